package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// DPC++ converts an integer that a condition makes -1 or 0 to floating point as if it were 1 or 0, and so
// gets `sign(x) * y` wrong. It does not if it cannot see the -1.
func init() {
	engine.Pass("signs", func(c *engine.Context) {
		for p := range deviceMinuses(c.Unit) {
			number := syntax.Range{First: p, End: p + 2}
			switch isOne, isPrefix := c.Text(p+1) == "1", beginsOperand(c.Unit, p); {
			case isPrefix && isOne && hasZeroAlternative(c.Unit, number) && !mayBeTested(c.Unit):
				hideFromOptimiser(c, number)
			case isPrefix && isComparison(c.Unit, p+1) && !mayBeTested(c.Unit):
				c.Need(p, "negation.hpp")
				c.InsertAfter(p, "syclify::per_thread")
			case !isPrefix && isOne && c.Sym(p-1) == syntax.RParen && isLoneComparison(c.Unit, c.Tokens[p-1].Match) && !mayBeTested(c.Unit):
				hideFromOptimiser(c, one(p+1))
			}
		}
	})
}

// outcome is a literal that stands alone as an arm of `?:`, a result or an assigned value.
type outcome struct {
	// taker is Question for an arm, KwReturn for a result, or else the variable that is assigned.
	taker syntax.Sym
	// among is the code that holds the other outcomes.
	among syntax.Range
}

func outcomeOf(u *index.Unit, literal syntax.Range) (outcome, bool) {
	literal = withParentheses(u, literal)
	before, after := u.Sym(literal.First-1), u.Sym(literal.End)
	if after != syntax.Colon && after != syntax.Semicolon && after != syntax.Comma && after != syntax.EOF && !after.IsCloser() {
		return outcome{}, false
	}
	r := u.DeviceRoutine(literal.First)
	switch {
	case r == nil:
		return outcome{}, false
	case before == syntax.Question || before == syntax.Colon:
		among := r.Range
		for _, s := range statementsAround(r, literal.First) {
			among = s.Range
		}
		return outcome{syntax.Question, among}, true
	case before == syntax.Assign:
		return outcome{u.Sym(literal.First - 2), r.Range}, u.Sym(literal.First - 2).IsName()
	}
	return outcome{before, r.Range}, before == syntax.KwReturn
}

// hasZeroAlternative reports whether what may be this number may also be 0.
func hasZeroAlternative(u *index.Unit, number syntax.Range) bool {
	const farthest = 200 // tokens: a function for a sign is short
	own, ok := outcomeOf(u, number)
	if !ok {
		return false
	}
	near := syntax.Range{First: max(own.among.First, number.First-farthest), End: min(own.among.End, number.End+farthest)}
	for p := range u.Occurrences(near, syntax.Number) {
		if u.Text(p) != "0" {
			continue
		}
		if other, ok := outcomeOf(u, one(p)); ok && other == own {
			return true
		}
	}
	return false
}

// isLoneComparison tells the `(a < b)` of `(a < b) - 1` from that of `2 * (a < b) - 1`, or of a call.
func isLoneComparison(u *index.Unit, p syntax.Pos) bool {
	return isComparison(u, p) && u.Sym(p-1) != syntax.Star && !u.Sym(p-1).IsName()
}

// isComparison recognises `(a < b)` at p.
func isComparison(u *index.Unit, p syntax.Pos) bool {
	if !u.Opens(p, syntax.LParen) {
		return false
	}
	var operators []syntax.Sym
	for q := p + 1; q < u.Inside(p).End; q = u.Skip(q) {
		if u.Sym(q) == syntax.Less && u.SkipAngles(q) != syntax.NoPos || u.Sym(q) == syntax.Greater && u.Sym(q+1) == syntax.Greater ||
			u.Sym(q) == syntax.Question || u.Sym(q) == syntax.Comma {
			return false
		}
		operators = append(operators, u.Sym(q))
	}
	return slices.ContainsFunc(operators, func(sym syntax.Sym) bool { return syntax.Less <= sym && sym <= syntax.NotEqual })
}
