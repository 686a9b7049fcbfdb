package csource

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"modernc.org/cc/v4"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// model is a translation unit as the C type checker is shown it. Each file keeps its offsets, and is named by its
// position. No header outside the tree is read, so code that depends on one is left out of the model.
type model struct {
	files []*index.File
	texts [][]byte
}

// asWritten leaves the choice of arms to the conditions, with no macro from the build.
const asWritten = -1

// newModel takes the nth arm of each conditional, or the last if it has fewer.
func newModel(files []*index.File, nth int) *model {
	m := &model{files: files}
	for i, file := range files {
		text := []byte(file.Syntax.Text)
		for at, b := range text {
			if b == '\r' || b >= 0x7f {
				text[at] = ' '
			}
		}
		m.texts = append(m.texts, text)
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
		if nth != asWritten {
			m.chooseArms(i, nth)
		}
		m.unwrapMacros(i)
		m.emptyTables(i)
		m.texts[i] = append(text, '\n')
	}
	return m
}

func (m *model) chooseArms(i, nth int) {
	file := m.files[i]
	position, followed := map[*syntax.Arm]int{}, map[*syntax.Arm]bool{}
	for _, arm := range file.Syntax.Arms {
		if arm.Previous != nil {
			position[arm], followed[arm.Previous] = position[arm.Previous]+1, true
		}
	}
	for _, arm := range file.Syntax.Arms {
		d := arm.Directive
		if d.Kind == syntax.Else || testsCpp(file.Syntax, d) || isGuard(file.Syntax, d) {
			continue
		}
		keyword, taken := "#if ", "0"
		if d.Kind == syntax.Elif {
			keyword = "#elif "
		}
		if file.LivenessAt(d.Span.End) != index.Dead && (position[arm] >= nth || !followed[arm]) {
			taken = "1"
		}
		m.overwrite(i, d.Span, keyword+taken)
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

// isGuard recognises `#ifndef X` before `#define X`.
func isGuard(file *syntax.File, d *syntax.Directive) bool {
	next := file.DirectivesIn(syntax.Span{Start: d.Span.End, End: int32(len(file.Text))})
	return len(next) > 0 && next[0].Macro != nil && slices.ContainsFunc(d.Operands, func(t syntax.Token) bool { return t.Sym == next[0].Macro.Name.Sym })
}

// overwrite blanks a span but for its line ends, and begins it with a text. It reports whether anything changed.
func (m *model) overwrite(file int, span syntax.Span, with string) bool {
	text := m.texts[file][span.Start:span.End]
	before := string(text)
	for at, b := range text {
		if b != '\n' {
			text[at] = ' '
		}
	}
	copy(text, with)
	return before != string(text)
}

// prelude declares the library, and makes a type or a constant of each name that no file declares.
func (m *model) prelude() string {
	known := map[string]bool{}
	for _, word := range regexp.MustCompile(`\w+`).FindAllString(library+builtinWords, -1) {
		known[word] = true
	}
	declarations := map[string]string{}
	for name, value := range m.files[0].Program.Config.Defines {
		declarations[name], known[name] = "#define "+name+" "+value, true
	}
	for _, file := range m.files {
		for _, u := range file.Units {
			for p := syntax.Pos(0); int(p) < len(u.Tokens) && u.Kind != syntax.Condition; p++ {
				word, before := u.Text(p), u.Sym(p-1)
				switch {
				case !u.Sym(p).IsName() || u.IsMember(p) || known[word] || file.HasMacro(word) || u.Body != nil && u.Macro().Param(u.Sym(p)) >= 0:
				case before == syntax.KwStruct || before == syntax.KwUnion || before == syntax.KwEnum:
					if !isDeclared(file, word) && u.Sym(p+1) != syntax.LBrace {
						declarations[u.Text(p-1)+" "+word] = unknownTag(u.Text(p-1), word)
					}
				case u.LocalDecl(p) != nil || isDeclared(file, word) || u.Tokens[p].Is(syntax.Declares) || u.Tokens[p].Is(syntax.Pasted):
				case isDecoration(u, p) && declarations[word] == "":
					declarations[word] = "#define " + word
				case strings.HasPrefix(declarations[word], "#"):
				case isTypePosition(u, p):
					declarations[word] = "typedef int " + word + ";"
				case declarations[word] == "":
					declarations[word] = unknownValue(word, u.Sym(p+1) == syntax.LParen, len(declarations))
				}
			}
		}
	}
	text := library
	for _, key := range slices.Sorted(maps.Keys(declarations)) {
		text += declarations[key] + "\n"
	}
	return text
}

func isDeclared(file *index.File, name string) bool {
	for range file.Visible(name) {
		return true
	}
	return false
}

func unknownTag(key, name string) string {
	if key == "enum" {
		return "enum " + name + " { " + name + "_unknown };"
	}
	return key + " " + name + " { int unknown; };"
}

func unknownValue(name string, called bool, number int) string {
	switch {
	case slices.Contains(untypedResults, name):
		return "void *" + name + "();"
	case slices.Contains(constantStrippers, name):
		return "const char *" + name + "();"
	case slices.Contains(doubleFunctions, name):
		return "double " + name + "();"
	case called:
		return "int " + name + "();"
	}
	return fmt.Sprintf("enum { %s = %d };", name, number+1)
}

// isDecoration recognises the macro in `int API f()` and `void (API *f)()`.
func isDecoration(u *index.Unit, p syntax.Pos) bool {
	before, after := u.Sym(p-1), u.Sym(p+1)
	return (before.IsName() || before.IsTypeKeyword()) && !u.Tokens[p].Is(syntax.LineStart) && (after.IsName() || after == syntax.Star) ||
		before == syntax.LParen && after == syntax.Star && u.Sym(p+3) == syntax.RParen && u.Sym(p+4) == syntax.LParen
}

// isTypePosition recognises `T x`, `T *x;`, `(T *)` and `(T)x`.
func isTypePosition(u *index.Unit, p syntax.Pos) bool {
	next := p + 1
	for u.Sym(next) == syntax.Star {
		next++
	}
	switch sym := u.Sym(next); {
	case next == p+1 && sym == syntax.RParen:
		after := u.Sym(next + 1)
		return u.Sym(p-1) == syntax.LParen && !u.Sym(p-2).IsWord() && (after.IsName() || after.IsLiteral() || after == syntax.LBrace)
	case next == p+1:
		return sym.IsWord() || sym == syntax.LParen && u.Sym(next+1) == syntax.Star && u.Sym(u.Skip(next)) == syntax.LParen
	default:
		return sym == syntax.RParen || sym == syntax.Comma || sym.IsSpecifier() || sym.IsName() && u.Tokens[next].Is(syntax.Declares)
	}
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
		tree[strconv.Itoa(i)] = &fstest.MapFile{Data: text}
	}
	config := &cc.Config{ABI: abi, FS: tree, FSOnly: true, IncludePaths: []string{"."}, IgnoreStaticAssert: true, ExpansionLimit: mostExpansion}
	return cc.Translate(config, []cc.Source{
		{Name: "<predefined>", Value: "#define __SIZE_TYPE__ unsigned long\n#define __WCHAR_TYPE__ int\n#define __PTRDIFF_TYPE__ long\nint __predefined_declarator;\n"},
		{Name: "<builtin>", Value: prelude},
		{Name: "0", Value: m.texts[0]},
	})
}

// site is an offset in one of the model's files.
type site struct {
	file   int
	offset int32
}

// sitesOf returns the place of the checker's first error on each line. The others tend to follow from it.
func (m *model) sitesOf(err error) []site {
	var sites []site
	lines, seen := map[int]*syntax.Lines{}, map[[2]int]bool{}
	for message := range strings.Lines(err.Error()) {
		var file, line, column int
		if n, _ := fmt.Sscanf(message, "%d:%d:%d:", &file, &line, &column); n == 3 && file < len(m.files) && !seen[[2]int{file, line}] {
			if seen[[2]int{file, line}] = true; lines[file] == nil {
				lines[file] = syntax.NewLines(string(m.texts[file]))
			}
			sites = append(sites, site{file, min(lines[file].Start(line)+int32(column-1), int32(len(m.files[file].Syntax.Text)))})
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
