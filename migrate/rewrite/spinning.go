package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var spinWait = finding.Define(finding.Kind{
	ID: "spin-wait", Severity: finding.Warning, Title: "a thread waits in a loop for another",
	Meaning: "SYCL does not promise that other work-items run meanwhile. The CPU device runs one sub-group of a work-group at a time, " +
		"and one work-group on each core, so a wait for a thread that has not started never ends.",
	Fix: "Wait only for blocks that have begun, such as those with an earlier ticket from atomicAdd. Otherwise use a barrier, or repeat the launch from the host.",
})

func init() {
	engine.Pass("spinning", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.Space.OnDevice() && r.Function.Stmt >= 0 {
				reportSpinning(c, r)
			}
		}
	})
}

func reportSpinning(c *engine.Context, r *index.Routine) {
	if r.IsKernel() && r.Effects.Has(rules.Warp) && lanesContend(r) {
		c.Report(spinWait, one(r.Function.Params.First-1), engine.Problem{
			Subject: "while", Message: r.Name + " has warp operations, so two lanes of a warp must not want the same lock",
			Fix: "Take the lock in one lane of each warp.",
		})
	}
	for i := r.Function.Stmt; i < c.Stmts[r.Function.Stmt].Next; i++ {
		loop := c.Stmts[i]
		if (loop.Kind == syntax.WhileStmt || loop.Kind == syntax.DoStmt) && waitsForFlag(r, i) &&
			c.Liveness(loop.Range.First) != index.Dead && !slices.ContainsFunc(spinLocks(r), loop.Range.Has) {
			c.Report(spinWait, one(loop.Range.First), engine.Problem{Subject: "while", Message: "this loop ends only if another thread runs meanwhile"})
		}
	}
}

// waitsForFlag recognises a loop that does nothing but read what another thread writes, and one that
// repeats its work for as long as volatile global memory tells it to.
func waitsForFlag(r *index.Routine, statement int32) bool {
	u, loop := r.Unit, r.Unit.Stmts[statement].Range
	children := u.Children(statement)
	if len(children) == 0 {
		return false
	}
	body := u.Stmts[children[0]].Range
	condition := syntax.Range{First: loop.First, End: body.First}
	if u.Sym(loop.First) == syntax.KwDo {
		condition = syntax.Range{First: body.End, End: loop.End}
	}
	if isIdle(u, body) && !changesVariable(u, condition) {
		return readsAfresh(u, condition) && !isRetry(u, condition)
	}
	return r.IsKernel() && !r.Effects.Has(rules.Barrier) && namesOnlyFlags(u, condition, body) && readsVolatileParameter(u, body)
}

func isIdle(u *index.Unit, body syntax.Range) bool {
	for p := body.First; p < body.End; p++ {
		if name := u.Text(p); u.Sym(p).IsName() && name != "__nanosleep" && !strings.HasPrefix(name, "__threadfence") || u.Sym(p) == syntax.KwBreak {
			return false
		}
	}
	return true
}

func changesVariable(u *index.Unit, r syntax.Range) bool {
	return u.Find(r, syntax.Increment) != syntax.NoPos || u.Find(r, syntax.Decrement) != syntax.NoPos || u.Find(r, syntax.CompoundAssign) != syntax.NoPos
}

// isRetry recognises libcu++'s compare-and-swap, which updates its own expectation.
func isRetry(u *index.Unit, condition syntax.Range) bool {
	return strings.Contains(u.Spelling(condition), "compare_exchange")
}

func readsAfresh(u *index.Unit, r syntax.Range) bool {
	for p := r.First; p < r.End; p++ {
		if u.Sym(p) == syntax.KwVolatile || u.Sym(p+1) == syntax.LParen && (strings.HasPrefix(u.Text(p), "atomic") || u.Text(p) == "load") ||
			u.Sym(p).IsName() && slices.ContainsFunc(holdersAt(u, p), func(h holder) bool { return h.says("volatile") }) {
			return true
		}
	}
	return false
}

func namesOnlyFlags(u *index.Unit, condition, body syntax.Range) bool {
	flags := 0
	for p := condition.First; p < condition.End; p++ {
		if d := u.LocalDecl(p); d != nil {
			if flags++; !(holder{u, d}).says("bool") && !isOnlySetToNumbers(u, body, u.Sym(p)) {
				return false
			}
		}
	}
	return flags > 0
}

func isOnlySetToNumbers(u *index.Unit, code syntax.Range, name syntax.Sym) (isSet bool) {
	for p := range u.Occurrences(code, name) {
		if isSet = u.Sym(p+1) == syntax.Assign && u.Sym(p+2) == syntax.Number && u.Sym(p+3) == syntax.Semicolon; !isSet {
			break
		}
	}
	return isSet
}

func readsVolatileParameter(u *index.Unit, body syntax.Range) bool {
	for p := body.First; p < body.End; p++ {
		if u.Sym(p+1) != syntax.LBracket || u.Sym(u.Skip(p+1)) == syntax.Assign {
			continue
		}
		if d := u.LocalDecl(p); d != nil && d.Kind == syntax.ParameterDecl && (holder{u, d}).says("volatile") {
			return true
		}
	}
	return false
}
