package syntax

import (
	"fmt"
	"iter"
	"strings"
	"sync"
)

// Limits on input, far above real code.
const (
	MaxFileSize = 128 << 20
	MaxNesting  = 1000
)

// File is one parsed source file.
type File struct {
	Text       string
	Comments   []Span
	Directives []*Directive
	// Arms holds every arm of every conditional, in order of their starts.
	Arms []*Arm
	// Units holds the readings of the file, the first being the main one, then
	// the arms that are read alone, and the bodies of macros and conditions.
	Units []*Unit
	// IsStatements says that the readings were parsed as part of a function's body.
	IsStatements bool

	// names holds, from FirstName on, the index of each Sym among syms.
	names []int32
	syms  Dictionary[Sym]
	// declares is by Sym.
	declares []bool
}

// workspace holds slices that grow while a file is read. The file keeps copies of just the right size.
type workspace struct {
	code, reading []Token
	comments      []Span
	scopes        []Scope
	decls         []Decl
	functions     []Function
	stmts         []Stmt
}

// largestPooled is the size of text above which a workspace is not kept, as it would double what the file costs.
const largestPooled = 4 << 20

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Parse reads text. It fails only for input past a limit, or that is not text.
func Parse(text string) (*File, error) { return parse(text, false) }

// ParseStatements is Parse for a file that is included in a function's body.
func ParseStatements(text string) (*File, error) { return parse(text, true) }

func parse(text string, isStatements bool) (*File, error) {
	if len(text) > MaxFileSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return nil, fmt.Errorf("the file is saved as UTF-16 or UTF-32, which SYCL compilers do not read")
	}
	if strings.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("the file holds NUL bytes, so it is binary or UTF-16")
	}
	work := workspaces.Get().(*workspace)
	defer func() {
		if len(text) <= largestPooled {
			workspaces.Put(work)
		}
	}()
	file := &File{Text: text, IsStatements: isStatements}
	words := min(len(text)/64, 255+len(text)/128, 4095)
	file.syms.Reserve(words)
	file.names = make([]int32, 0, words)
	lex(file, work)
	if err := file.addReadings(work); err != nil {
		return nil, err
	}
	for _, directive := range file.Directives {
		file.addDirectiveUnit(directive)
	}
	file.declares = make([]bool, file.SymCount())
	for _, unit := range file.Units {
		if err := unit.parse(work); err != nil {
			return nil, err
		}
	}
	return file, nil
}

func (f *File) intern(text string) Sym {
	sym := f.syms.At(NewWord(text))
	if *sym == EOF {
		if *sym = keywords[text]; *sym == EOF {
			*sym = FirstName + Sym(len(f.names))
			f.names = append(f.names, int32(len(f.syms.entries)-1))
		}
	}
	return *sym
}

// SymCount is one more than the largest Sym in the file.
func (f *File) SymCount() int { return int(FirstName) + len(f.names) }

// Name spells a Sym for which IsName holds.
func (f *File) Name(sym Sym) string { return f.Word(sym).Text }

// Word is Name, ready to be looked up.
func (f *File) Word(sym Sym) Word {
	e := &f.syms.entries[f.names[sym-FirstName]]
	return Word{e.text, e.hash}
}

// WordOf is Word for any token.
func (f *File) WordOf(t Token) Word {
	if t.Sym.IsName() {
		return f.Word(t.Sym)
	}
	return NewWord(f.TokenText(t))
}

// Sym returns the Sym of a word, or EOF if the file does not hold that word.
func (f *File) Sym(word string) Sym { return f.syms.Get(NewWord(word)) }

// Words yields each distinct keyword and name in the file.
func (f *File) Words() iter.Seq2[Word, Sym] { return f.syms.All() }

// WordsAmong yields the file's words that are in a set, at the cost of the smaller of the two.
func (f *File) WordsAmong(set *WordSet) iter.Seq2[string, Sym] {
	return func(yield func(string, Sym) bool) {
		if len(set.words.entries) < len(f.syms.entries) {
			for word := range set.words.All() {
				if sym := f.syms.Get(word); sym != EOF && !yield(word.Text, sym) {
					return
				}
			}
			return
		}
		for word, sym := range f.syms.All() {
			if set.words.Get(word) && !yield(word.Text, sym) {
				return
			}
		}
	}
}

// Marks says, by Sym, which of the file's words are in a set.
func (f *File) Marks(set *WordSet) []bool {
	marks := make([]bool, f.SymCount())
	for _, sym := range f.WordsAmong(set) {
		marks[sym] = true
	}
	return marks
}

// Slice returns the text of a span.
func (f *File) Slice(s Span) string { return f.Text[s.Start:s.End] }

// TokenText returns the text of a token.
func (f *File) TokenText(t Token) string { return f.Text[t.Start:t.End()] }

// Newline is the line ending that the file uses.
func (f *File) Newline() string {
	switch i := strings.IndexAny(f.Text, "\r\n"); {
	case i < 0 || f.Text[i] == '\n':
		return "\n"
	case strings.HasPrefix(f.Text[i:], "\r\n"):
		return "\r\n"
	}
	return "\r"
}

// LineStart returns the offset at which the line holding offset begins.
func (f *File) LineStart(offset int32) int32 {
	start := int32(strings.LastIndexAny(f.Text[:offset], "\r\n") + 1)
	if start == 0 && offset >= int32(len(BOM)) && strings.HasPrefix(f.Text, BOM) {
		return int32(len(BOM))
	}
	return start
}

// Indent returns the blanks that begin the line holding offset.
func (f *File) Indent(offset int32) string {
	line := f.Text[f.LineStart(offset):offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
