package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var unreadLaunch = finding.Define(finding.Kind{
	ID: "unparsed-launch", Severity: finding.Blocker, Title: "a launch could not be followed",
	Meaning: "The launch configuration becomes the kernel's first argument, and here it is not followed by the argument list.",
	Fix:     "Write the arguments, in their parentheses, straight after `<<<...>>>`.",
})

func init() { engine.Rewrite("launch", rewriteLaunch) }

// rewriteLaunch turns `k<<<grid, block>>>(x)` into `k({grid, block}, x)`.
func rewriteLaunch(c *engine.Context, ref index.Ref) {
	open := ref.Name.First
	closer := launchCloser(c, open)
	arguments := closer + 3
	// A macro may leave the arguments to its use, or take them whole as a parameter.
	deferred := closer != syntax.NoPos && c.Kind == syntax.MacroBody && (c.Sym(arguments) == syntax.EOF || c.Macro().Param(c.Sym(arguments)) >= 0)
	if !deferred && (closer == syntax.NoPos || c.Sym(arguments) != syntax.LParen || c.Sym(arguments+1) == syntax.EOF) {
		c.Block(unreadLaunch, ref.Name, engine.Problem{Message: "this launch has no argument list after it", Undeclared: true})
		return
	}
	opening, closing := c.Tokens[open].Span(), c.Span(syntax.Range{First: closer, End: arguments})
	if onlyBlanks(c, open-1, open) {
		opening.Start = c.Tokens[open-1].End()
	}
	if onlyBlanks(c, open, open+1) {
		opening.End = c.Tokens[open+1].Start
	}
	if onlyBlanks(c, closer-1, closer) {
		closing.Start = c.Tokens[closer-1].End()
	}
	c.ReplaceSpan(opening, "({")
	if deferred {
		replacement := "} SYCLIFY_THEN_ARGUMENTS"
		if c.Sym(arguments) != syntax.EOF && c.Tokens[arguments].Start == closing.End {
			replacement += " "
		}
		c.ReplaceSpan(closing, replacement)
		return
	}
	separator := ", "
	switch next := arguments + 1; {
	case c.Sym(next) == syntax.RParen:
		separator = ""
	case c.Kind == syntax.MacroBody && c.Macro().Variadic && c.Macro().Param(c.Sym(next)) == len(c.Macro().Params)-1:
		separator = ", ##" // a kernel may take no arguments
	case c.Tokens[next].Start > c.Tokens[arguments].End():
		separator = ","
	}
	if onlyBlanks(c, closer+2, arguments) {
		closing.End = c.Tokens[arguments].End()
		c.ReplaceSpan(closing, "}"+separator)
		return
	}
	c.ReplaceSpan(closing, "}"+separator[:min(1, len(separator))])
	c.ReplaceToken(arguments, separator[min(2, len(separator)):])
}

// launchCloser returns the first `>` of the `>>>` that ends the configuration, or NoPos.
func launchCloser(c *engine.Context, open syntax.Pos) syntax.Pos {
	for p := open + 1; c.Sym(p) != syntax.EOF && c.Sym(p) != syntax.Semicolon && c.Sym(p) != syntax.LaunchOpen; p = c.Skip(p) {
		if c.Sym(p) == syntax.Greater && c.Sym(p+1) == syntax.Greater && c.Sym(p+2) == syntax.Greater && c.Sym(p+3) != syntax.Greater {
			return p
		}
	}
	return syntax.NoPos
}
