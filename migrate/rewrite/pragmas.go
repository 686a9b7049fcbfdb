package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("pragma", rewritePragmas) }

// rewritePragmas removes the pragmas that only steer nvcc's diagnostics, and those that nvcc ignores and Clang refuses.
func rewritePragmas(c *engine.Context) {
	if c.Unit != c.In.Units[0] || !c.In.Nvcc {
		return
	}
	for i, d := range c.File.Directives {
		if d.Kind != syntax.Pragma || len(d.Operands) == 0 {
			continue
		}
		name := c.File.TokenText(d.Operands[0])
		span := syntax.Span{Start: d.Span.Start, End: d.Operands[len(d.Operands)-1].End()}
		switch {
		case strings.HasPrefix(name, "nv_") || name == "hd_warning_disable":
			c.RemoveSpan(span)
		case (name == "unroll" || name == "nounroll") && !governsLoop(c, d, c.File.Directives[i+1:]):
			c.ReplaceSpan(syntax.Span{Start: span.Start, End: span.Start}, "// ignored by nvcc: ")
		}
	}
}

// governsLoop reports whether an unrolling pragma is one that takes effect.
func governsLoop(c *engine.Context, d *syntax.Directive, later []*syntax.Directive) bool {
	next := c.PosAt(d.Span.Start)
	if int(next) == len(c.Tokens) {
		return true
	}
	if len(later) > 0 && later[0].Span.Start < c.Tokens[next].Start {
		following := later[0] // the loop may be in another reading of the file
		return following.Kind != syntax.Pragma || len(following.Operands) == 0 || c.File.TokenText(following.Operands[0]) != "unroll" ||
			strings.TrimSpace(c.File.Text[d.Span.End:following.Span.Start]) != ""
	}
	if sym := c.Sym(next); sym != syntax.KwFor && sym != syntax.KwWhile && sym != syntax.KwDo && !mayBeMacro(c, next) {
		return false
	}
	count := slices.DeleteFunc(slices.Clone(d.Operands[1:]), func(t syntax.Token) bool { return t.Sym == syntax.LParen || t.Sym == syntax.RParen })
	if len(count) == 1 && count[0].Sym.IsName() && isRunTimeVariable(c, count[0].Sym, next) {
		return false
	}
	return len(count) == 0 || count[0].Sym != syntax.Minus && (len(count) > 1 || c.File.TokenText(count[0]) != "0")
}

func mayBeMacro(c *engine.Context, p syntax.Pos) bool {
	return c.In.HasMacro(c.Text(p)) || c.Sym(p).IsName() && c.Text(p) == strings.ToUpper(c.Text(p)) && c.LocalDecl(p) == nil
}
