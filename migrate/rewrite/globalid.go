package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() { engine.Rewrite("global-id", foldGlobalID) }

// foldGlobalID turns `blockIdx.x * blockDim.x + threadIdx.x`, in any order, into one id.
// The compiler vectorises accesses by that id, and not by the 32-bit sum.
func foldGlobalID(c *engine.Context, ref index.Ref) {
	at := ref.Name.First
	axis := c.Text(at + 2)
	is := func(p syntax.Pos, name string) bool {
		rule := c.RuleAt(p)
		return rule != nil && rule.Name == name && c.Sym(p+1) == syntax.Dot && c.Text(p+2) == axis
	}
	isProduct := func(p syntax.Pos) bool {
		return c.Sym(p+3) == syntax.Star && (is(p, "blockIdx") && is(p+4, "blockDim") || is(p, "blockDim") && is(p+4, "blockIdx"))
	}
	const idLength, productLength = 3, 7
	for _, parentheses := range []syntax.Pos{0, 1} {
		length := productLength + 2*parentheses
		for _, first := range []syntax.Pos{at - 1 - length, at + idLength + 1} {
			plus, sum := at-1, syntax.Range{First: first, End: at + idLength}
			if first > at {
				plus, sum = first-1, syntax.Range{First: at, End: first + length}
			}
			enclosed := parentheses == 0 || c.Opens(first, syntax.LParen) && c.Skip(first) == first+length
			if is(at, "threadIdx") && c.Sym(plus) == syntax.Plus && enclosed && isProduct(first+parentheses) && standsAlone(c, sum) {
				c.Replace(sum, "syclify::global_id()."+axis)
				return
			}
		}
	}
	c.Map(ref)
}

// standsAlone reports whether a sum is evaluated by itself, in 32 bits, and holds nothing but its tokens.
func standsAlone(c *engine.Context, sum syntax.Range) bool {
	for p := sum.First; p+1 < sum.End; p++ {
		if !onlyBlanks(c, p, p+1) {
			return false
		}
	}
	switch c.Sym(sum.End) {
	case syntax.Star, syntax.Slash, syntax.Percent, syntax.LBracket, syntax.LParen:
		return false
	case syntax.EOF: // the operators round a macro's use would bind to the sum's terms
		return false
	}
	switch c.Sym(sum.First - 1) {
	case syntax.Assign, syntax.CompoundAssign, syntax.LParen, syntax.LBracket, syntax.LBrace, syntax.Comma,
		syntax.Semicolon, syntax.Question, syntax.Colon, syntax.KwReturn, syntax.AndAnd, syntax.OrOr:
		return !isMacroArgument(c, sum)
	default:
		return false
	}
}

// isMacroArgument reports whether r is directly within a macro's arguments, where the body's operators may bind into it.
func isMacroArgument(c *engine.Context, r syntax.Range) bool {
	if before := c.Sym(r.First - 1); before != syntax.LParen && before != syntax.Comma {
		return false
	}
	p := r.End
	for c.Sym(p) != syntax.EOF && c.Sym(p) != syntax.Semicolon && !c.Sym(p).IsCloser() {
		p = c.Skip(p)
	}
	if c.Sym(p) == syntax.RParen {
		for range c.In.Macros(c.Text(c.Tokens[p].Match - 1)) {
			return true
		}
	}
	return false
}
