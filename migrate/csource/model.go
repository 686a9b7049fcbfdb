package csource

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/cespare/xxhash/v2"
	"modernc.org/cc/v4"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// model is a translation unit as the C type checker is shown it. Each file keeps its lines and columns, and is named by its
// position. No header outside the tree is read, so code that depends on one is left out of the model.
type model struct {
	files []*index.File
	texts [][]byte
	lines map[int]*syntax.Lines
}

// asWritten leaves the choice of arms to the conditions, with no macro from the build.
const asWritten = -1

// newModel leaves out what the checker cannot read or does not need. The choice of arms is left to the conditions.
func newModel(used *usage) *model {
	files := used.files
	m := &model{files: files, lines: map[int]*syntax.Lines{}}
	for i, file := range files {
		text := append([]byte(file.Syntax.Text), '\n')
		m.texts = append(m.texts, text)
		for at, b := range text {
			if b == '\r' || b >= 0x7f {
				text[at] = ' '
			}
		}
		m.blankComments(i)
		for _, d := range file.Syntax.Directives {
			if d.Kind == syntax.Include || d.Kind == syntax.Pragma && !strings.Contains(file.Syntax.Slice(d.Span), "once") || d.Kind == syntax.OtherDirective {
				m.overwrite(i, d.Span, "")
			}
		}
		for _, include := range file.Includes {
			if target := slices.Index(files, include.Target); target > 0 {
				m.overwrite(i, include.Directive.Span, `#include"`+strconv.Itoa(target)+`"`)
			}
		}
		m.unwrapMacros(i)
		m.emptyTables(i)
	}
	for _, unused := range used.unused {
		for _, o := range unused {
			m.overwrite(o.file, o.span, "")
		}
	}
	return m
}

// withArms returns a copy that takes the nth arm of each conditional.
func (m *model) withArms(nth int) *model {
	copied := &model{files: m.files, lines: m.lines}
	for i, text := range m.texts {
		if copied.texts = append(copied.texts, bytes.Clone(text)); nth != asWritten {
			copied.chooseArms(i, nth)
		}
	}
	return copied
}

// blankComments leaves those in directives, which a bare line end would cut short.
func (m *model) blankComments(i int) {
	directives := m.files[i].Syntax.Directives
	for _, comment := range m.files[i].Syntax.Comments {
		for len(directives) > 0 && directives[0].Span.End <= comment.Start {
			directives = directives[1:]
		}
		if len(directives) == 0 || comment.Start < directives[0].Span.Start {
			m.overwrite(i, comment, "")
		}
	}
}

// unwrapMacros leaves only the arguments of a statement such as `CHECK(f(p));`. In an expansion they would lose their places.
func (m *model) unwrapMacros(i int) {
	u := m.files[i].Units[0]
	for _, statement := range u.Stmts {
		p := statement.Range.First
		if statement.Kind != syntax.ExprStmt || !u.Opens(p+1, syntax.LParen) || u.Sym(u.Skip(p+1)) != syntax.Semicolon || u.Inside(p+1).Empty() {
			continue
		}
		for macro := range u.In.Macros(u.Text(p)) {
			if macro.Macro().FunctionLike && !slices.ContainsFunc(macro.Decls, func(d syntax.Decl) bool { return d.Scope == 0 }) {
				m.overwrite(i, u.Tokens[p].Span(), "")
			}
		}
	}
}

// emptyTables leaves out long initialisers of plain numbers, which need no conversion and cost the checker dear.
func (m *model) emptyTables(i int) {
	const shortest = 64
	u := m.files[i].Units[0]
	for _, d := range u.Decls {
		if d.Init.End-d.Init.First < shortest || u.Sym(d.Init.First) != syntax.Assign || !u.Sym(d.Specifiers.End-1).IsTypeKeyword() {
			continue
		}
		table := syntax.Range{First: d.Init.First + 1, End: d.Init.End}
		if len(u.File.DirectivesIn(u.Span(table))) == 0 && !slices.ContainsFunc(u.Tokens[table.First:table.End], func(t syntax.Token) bool {
			return t.Sym != syntax.Number && t.Sym != syntax.Comma && t.Sym != syntax.Minus && t.Sym != syntax.LBrace && t.Sym != syntax.RBrace
		}) {
			m.overwrite(i, u.Span(table), "{0}")
		}
	}
}

// overwrite blanks a span but for its line ends, and begins it with a text. It reports whether anything changed.
func (m *model) overwrite(file int, span syntax.Span, with string) bool {
	text, changed := m.texts[file][span.Start:span.End], false
	for at, b := range text {
		if at < len(with) {
			text[at] = with[at]
		} else if b != '\n' {
			text[at] = ' '
		}
		changed = changed || text[at] != b
	}
	return changed
}

func (m *model) digest() uint64 {
	hash := xxhash.New()
	for _, text := range m.texts {
		_, _ = hash.Write(text) // it cannot fail
	}
	return hash.Sum64()
}

// translate type-checks the model. The checker panics on some code that it does not support.
func (m *model) translate(prelude string) (ast *cc.AST, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	const mostExpansion = 1 << 24
	abi, err := cc.NewABI("linux", "amd64")
	if err != nil {
		return nil, err
	}
	tree := fstest.MapFS{}
	for i, text := range m.texts {
		tree[strconv.Itoa(i)] = &fstest.MapFile{Data: withoutTrailingBlanks(text)}
	}
	config := &cc.Config{ABI: abi, FS: tree, FSOnly: true, IncludePaths: []string{"."}, IgnoreStaticAssert: true, ExpansionLimit: mostExpansion}
	return cc.Translate(config, []cc.Source{
		{Name: "<predefined>", Value: "#define __SIZE_TYPE__ unsigned long\n#define __WCHAR_TYPE__ int\n#define __PTRDIFF_TYPE__ long\nint __predefined_declarator;\n"},
		{Name: "<builtin>", Value: prelude},
		{Name: "0", Value: tree["0"].Data},
	})
}

// withoutTrailingBlanks spares the checker most of what has been overwritten.
func withoutTrailingBlanks(text []byte) (trimmed []byte) {
	for line := range bytes.Lines(text) {
		trimmed = append(append(trimmed, bytes.TrimRight(line[:len(line)-1], " ")...), '\n')
	}
	return trimmed
}

// offsetOf converts a place that the checker names.
func (m *model) offsetOf(file, line, column int) int32 {
	if m.lines[file] == nil {
		m.lines[file] = syntax.NewLines(string(m.texts[file]))
	}
	return min(m.lines[file].Start(line)+int32(column-1), int32(len(m.files[file].Syntax.Text)))
}

// site is an offset in one of the model's files.
type site struct {
	file   int
	offset int32
}

// sitesOf returns the place of the checker's first error on each line. The others tend to follow from it.
func (m *model) sitesOf(err error) []site {
	var sites []site
	seen := map[[2]int]bool{}
	for message := range strings.Lines(err.Error()) {
		var file, line, column int
		if n, _ := fmt.Sscanf(message, "%d:%d:%d:", &file, &line, &column); n == 3 && file < len(m.files) && !seen[[2]int{file, line}] {
			sites, seen[[2]int{file, line}] = append(sites, site{file, m.offsetOf(file, line, column)}), true
		}
	}
	return sites
}

// tokenAt returns the token of a file's code that holds an offset.
func tokenAt(file *index.File, offset int32) (*index.Unit, syntax.Pos) {
	for _, u := range file.Units {
		p, _ := slices.BinarySearchFunc(u.Tokens, offset, func(t syntax.Token, at int32) int { return int(t.End() - 1 - at) })
		if p < len(u.Tokens) && u.Tokens[p].Start <= offset {
			return u, syntax.Pos(p)
		}
	}
	return nil, syntax.NoPos
}

// leaveOut takes out the least code around an error that is still there, and reports whether there was any.
func (m *model) leaveOut(at site) bool {
	u, p := tokenAt(m.files[at.file], at.offset)
	if u == nil {
		return false
	}
	blank := func(r syntax.Range, with string) bool {
		if r.Empty() || len(u.File.DirectivesIn(u.Span(r))) > 0 {
			return false
		}
		return m.overwrite(at.file, u.Span(r), with)
	}
	if operand := operandAround(u, p); operand.End > operand.First+1 && u.FunctionAt(p) != nil && u.FunctionAt(p).Body.Has(p) && blank(operand, "_") {
		return true
	}
	for i := range u.Decls {
		if d := &u.Decls[i]; d.Kind == syntax.VariableDecl && d.Init.Has(p) && blank(d.Init, "") {
			return true
		}
	}
	for i := len(u.Stmts) - 1; i >= 0; i-- {
		statement := u.Stmts[i]
		if !statement.Range.Has(p) {
			continue
		}
		switch open := statement.Range.First + 1; {
		case statement.Kind == syntax.BlockStmt:
		case statement.Kind == syntax.ForStmt && u.Inside(open).Has(p) && blank(u.Inside(open), ";;"):
			return true
		case statement.Kind >= syntax.IfStmt && statement.Kind <= syntax.SwitchStmt && u.Inside(open).Has(p) && blank(u.Inside(open), "0"):
			return true
		case statement.Kind != syntax.LambdaStmt && blank(statement.Range, ";"):
			return true
		}
	}
	for i := len(u.Decls) - 1; i >= 0; i-- {
		if d := &u.Decls[i]; d.Whole.Has(p) && d.Kind != syntax.ParameterDecl && d.Kind != syntax.EnumeratorDecl && blank(d.Whole, "") {
			return true
		}
	}
	for q := p; q >= 0 && u.FunctionAt(p) == nil; q-- { // a macro that stands for declarations
		if u.Tokens[q].Is(syntax.LineStart) {
			return u.Opens(q+1, syntax.LParen) && blank(syntax.Range{First: q, End: u.Skip(q + 1)}, "")
		}
	}
	return false
}

// operandAround returns the chain of members and subscripts, such as `a.b[i]->c`, that holds p.
func operandAround(u *index.Unit, p syntax.Pos) syntax.Range {
	joins := func(q syntax.Pos) bool { return u.Sym(q) == syntax.Dot || u.Sym(q) == syntax.Arrow }
	r := syntax.Range{First: p, End: p}
	for joins(r.First) || joins(r.First-1) || u.Sym(r.First) == syntax.LBracket {
		if r.First--; u.Sym(r.First) == syntax.RBracket {
			r.First = u.Tokens[r.First].Match
		}
	}
	if !u.Sym(r.First).IsName() || u.Tokens[r.First].Is(syntax.Declares) {
		return syntax.Range{}
	}
	for r.End = r.First + 1; joins(r.End) || joins(r.End-1) || u.Sym(r.End) == syntax.LBracket; {
		r.End = u.Skip(r.End)
	}
	r.End = min(r.End, u.All().End)
	return r
}
