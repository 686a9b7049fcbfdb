package rewrite

import (
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var splitWarp = finding.Define(finding.Kind{
	ID: "split-warp-operation", Severity: finding.Blocker, Title: "the lanes of a warp meet at two different calls",
	Meaning: "Since Volta, a shuffle or a vote in one arm of an `if` pairs with that in the other if its mask names their lanes. A sub-group runs the arms one after the other.",
	Fix:     "Choose the operands in the arms, and make one call after them.",
})

func init() {
	engine.Pass("split-warps", func(c *engine.Context) {
		for _, r := range c.Routines {
			if !r.Space.OnDevice() || !r.Effects.Has(rules.Warp) {
				continue
			}
			for i, end := statementsOf(r); i < end; i++ {
				if s := c.Stmts[i]; s.Kind == syntax.IfStmt && s.Next > i+1 && c.Opens(s.Range.First+1, syntax.LParen) {
					blockSplitWarp(c, i)
				}
			}
		}
	})
}

func blockSplitWarp(c *engine.Context, statement int32) {
	whole := c.Stmts[statement].Range
	if c.Stmts[statement+1].Next == c.Stmts[statement].Next { // no `else`
		return
	}
	arms := c.Children(statement)
	if len(arms) != 2 || len(wholeWarpCalls(c.Unit, c.Stmts[arms[0]].Range)) == 0 || !partsLanes(c.Unit, c.Inside(whole.First+1)) {
		return
	}
	others := wholeWarpCalls(c.Unit, c.Stmts[arms[1]].Range)
	for _, call := range wholeWarpCalls(c.Unit, c.Stmts[arms[0]].Range) {
		if slices.ContainsFunc(others, func(other index.Ref) bool { return other.Rule == call.Rule }) {
			c.Block(splitWarp, one(whole.First), engine.Problem{Subject: call.Rule.Name, Message: "both arms call " + call.Rule.Name + " for the whole warp"})
			return
		}
	}
}

// wholeWarpCalls returns the shuffles and votes whose mask is written as all ones.
func wholeWarpCalls(u *index.Unit, code syntax.Range) (calls []index.Ref) {
	for _, ref := range u.RefsIn(code) {
		if ref.Rule == nil || !strings.HasSuffix(ref.Rule.Name, "_sync") || !u.Opens(ref.Name.End, syntax.LParen) || u.Inside(ref.Name.End).Empty() {
			continue
		}
		mask := strings.TrimRight(strings.ToLower(u.Spelling(u.SplitList(u.Inside(ref.Name.End))[0])), "u")
		if mask == "0xffffffff" || mask == "~0" || mask == "-1" || strings.Contains(mask, "full") {
			calls = append(calls, ref)
		}
	}
	return calls
}

// partsLanes recognises a condition on `threadIdx.x % 2` or `threadIdx.x & 31`, which differs within a warp.
func partsLanes(u *index.Unit, condition syntax.Range) bool {
	const warpSize = 32
	small := derivesFrom(u, condition, func(p syntax.Pos) bool {
		operator := operandEnd(u, p)
		n, err := strconv.ParseUint(u.Text(operator+1), 0, 8)
		return err == nil && n > 0 && (u.Sym(operator) == syntax.Percent && n > 1 && n <= warpSize || u.Sym(operator) == syntax.Amp && n < warpSize) &&
			u.Spelling(syntax.Range{First: p, End: operator}) == "threadIdx.x"
	})
	return small && !derivesFrom(u, condition, func(p syntax.Pos) bool {
		next := u.Sym(operandEnd(u, p))
		return next == syntax.Slash || next == syntax.Greater && u.Sym(operandEnd(u, p)+1) == syntax.Greater || strings.HasSuffix(u.Text(p), "_sync")
	})
}
