package csource

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var notCpp = finding.Define(finding.Kind{
	ID: "c-only-construct", Severity: finding.Blocker, Title: "C that has no meaning in C++",
	Meaning: "A .c file that calls CUDA becomes C++, and C++ refuses this construct or gives it another meaning.",
	Fix:     "Rewrite it in the C that is also C++, or move the CUDA calls to a file of their own.",
})

// reserved are the words that C++ reserves and C leaves free. C has the other operator words, and bool, as macros.
var reserved = strings.Fields(`catch class concept const_cast consteval constinit decltype delete dynamic_cast explicit export friend mutable
	namespace new noexcept operator private protected public reinterpret_cast requires static_cast template this throw try typeid typename
	using virtual`)

var respellings = map[string]string{"restrict": "__restrict", "_Bool": "bool"}

// respell renames the names that C++ reserves, and spells C's keywords as C++ does.
func respell(c *engine.Context) {
	for p := syntax.Pos(0); int(p) < len(c.Tokens); p++ {
		switch sym, word := c.Sym(p), c.Text(p); {
		case c.Tokens[p].Is(syntax.Repeated):
		case sym == syntax.Char && (c.Sym(p-1) == syntax.KwSizeof || c.Sym(p-2) == syntax.KwSizeof && c.Sym(p+1) == syntax.RParen):
			c.InsertBefore(p, "+") // a character constant is an int in C
		case sym == syntax.LBrace && c.Sym(p-1) == syntax.RParen:
			checkCompoundLiteral(c, p)
		case sym == syntax.LBrace && c.Sym(p-1) == syntax.Semicolon && c.FunctionAt(p) == nil && c.Kind == syntax.Reading:
			c.Block(notCpp, syntax.Range{First: p, End: p + 1}, engine.Problem{Message: "this function is defined without a prototype", Fix: "Move the parameters' types into the parentheses."})
		case !sym.IsWord() || c.MacroParam(sym) >= 0:
		case respellings[word] != "" && !c.In.HasMacro(word):
			c.ReplaceToken(p, respellings[word])
		case (slices.Contains(reserved, word) || isOwnBoolean(c.In, word)) && !c.In.HasMacro(word) && !isForCpp(c.File, c.Tokens[p].Start):
			for word += "_"; c.File.Sym(word) != syntax.EOF && len(c.In.Program.Definitions(word)) > 0; {
				word += "_"
			}
			c.ReplaceToken(p, word)
		}
	}
}

func hasReservedWord(file *index.File) bool {
	return slices.ContainsFunc(reserved, func(word string) bool { return file.Syntax.Sym(word) != syntax.EOF }) || file.Syntax.Sym("_Bool") != syntax.EOF
}

// isOwnBoolean recognises the words of `typedef enum { false, true } bool;`.
func isOwnBoolean(file *index.File, word string) bool {
	if word == "true" || word == "false" {
		return len(file.Program.Definitions(word)) > 0
	}
	return word == "bool" && definesBool(file.Program)
}

var definesBool = index.PerProgram(func(p *index.Program) bool {
	for file := range conversions(p).files {
		u := file.Units[0]
		for q := range u.Tokens {
			if u.Text(syntax.Pos(q)) == "bool" && u.Sym(syntax.Pos(q+1)) == syntax.Semicolon {
				return true
			}
		}
	}
	return false
})

// isForCpp reports whether an offset is in an arm that a test for C++ or CUDA keeps from C.
func isForCpp(file *syntax.File, offset int32) bool {
	for arm := file.ArmAt(offset); arm != nil; arm = arm.Parent {
		test, negated := arm.Directive, false
		if test.Kind == syntax.Else && arm.Previous != nil {
			test, negated = arm.Previous.Directive, true
		}
		if testsCpp(file, test) && negated == (test.Kind == syntax.Ifndef || len(test.Operands) > 0 && test.Operands[0].Sym == syntax.Not) {
			return true
		}
	}
	return false
}

func testsCpp(file *syntax.File, d *syntax.Directive) bool {
	text := file.Slice(d.Span)
	return strings.Contains(text, "__cplusplus") || strings.Contains(text, "__CUDA") || strings.Contains(text, "__NVCC__")
}

// checkCompoundLiteral looks at `(T){...}`, whose brace is at p. In C++ it lasts only to the end of its statement.
func checkCompoundLiteral(c *engine.Context, p syntax.Pos) {
	open := c.Tokens[p-1].Match
	if before := c.Sym(open - 1); open == syntax.NoPos || before.IsWord() && before != syntax.KwReturn || before == syntax.RParen {
		return
	}
	first, pointer := open, c.Sym(p-2) == syntax.RBracket && c.Sym(c.Skip(p)) != syntax.LBracket
	if c.Sym(first-1) == syntax.Amp {
		first, pointer = first-1, true
	}
	if pointer && c.Sym(first-1) == syntax.Assign {
		c.Block(notCpp, syntax.Range{First: open, End: p}, engine.Problem{Message: "a pointer to this compound literal is kept", Fix: "Declare it as a variable."})
	}
}

// splitSkippedInitializers turns `int n = 1;` into `int n; n = 1;` where a jump passes it, which C++ refuses.
func splitSkippedInitializers(c *engine.Context) {
	for i := range c.Decls {
		v := &c.Decls[i]
		if v.Kind != syntax.VariableDecl || v.Name == syntax.NoPos || c.Sym(v.Init.First) != syntax.Assign || c.FunctionAt(v.Name) == nil ||
			c.Find(v.Specifiers, syntax.KwStatic) != syntax.NoPos || c.Sym(v.Whole.First-1) == syntax.LParen || !c.IsJumpedOver(v) {
			continue
		}
		pointer := c.Find(v.Declarator, syntax.Star) != syntax.NoPos
		constant := c.Sym(v.Name-1) == syntax.KwConst || !pointer && c.Find(v.Specifiers, syntax.KwConst) != syntax.NoPos
		if constant || c.Sym(v.Name+1) == syntax.LBracket || c.Sym(v.Init.First+1) == syntax.LBrace {
			c.Block(notCpp, v.Declarator, engine.Problem{
				Message: "a jump passes the initialisation of " + c.Text(v.Name), Fix: "Declare it before the jump, or put it in a block that ends before the label.",
			})
			continue
		}
		c.InsertAfter(v.Declarator.End-1, "; "+c.Text(v.Name))
		if c.Sym(v.Init.End) == syntax.Comma {
			c.ReplaceToken(v.Init.End, "; ", v.Specifiers)
		}
	}
}

// keepConstantsExternal says `extern` for a constant outside functions, which C++ would hide from other files.
func keepConstantsExternal(c *engine.Context) {
	for i := range c.Decls {
		v := &c.Decls[i]
		if v.Kind != syntax.VariableDecl || v.Scope != 0 || c.Kind != syntax.Reading || c.In.Language != index.C || v.Init.Empty() ||
			c.Find(v.Specifiers, syntax.KwStatic) != syntax.NoPos || c.Find(v.Specifiers, syntax.KwExtern) != syntax.NoPos {
			continue
		}
		if c.Sym(v.Name-1) == syntax.KwConst || c.Find(v.Specifiers, syntax.KwConst) != syntax.NoPos && c.Find(v.Declarator, syntax.Star) == syntax.NoPos {
			c.InsertBefore(v.Specifiers.First, "extern ")
		}
	}
}

// expressionEnd returns where the assignment expression that begins at p ends.
func expressionEnd(u *syntax.Unit, p syntax.Pos) syntax.Pos {
	for open := 0; ; p = u.Skip(p) {
		switch sym := u.Sym(p); {
		case sym == syntax.Question:
			open++
		case sym == syntax.Colon && open > 0:
			open--
		case sym == syntax.Colon || sym == syntax.Comma && open == 0 || sym == syntax.Semicolon || sym == syntax.EOF || sym.IsCloser():
			return p
		}
	}
}
