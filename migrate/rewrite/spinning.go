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
		"and one work-group on each core. If it can never run the thread that is waited for, the program ends with a message.",
	Fix: "Wait only for blocks that have begun, such as those with an earlier ticket from atomicAdd. Otherwise use a barrier, or repeat the launch from the host.",
})

const waitingHeader = "waiting.hpp"

func init() {
	index.FindEffects(func(r *index.Routine) rules.Effect {
		for range waitsIn(r) {
			return rules.Waits
		}
		return 0
	})
	engine.Pass("spinning", func(c *engine.Context) {
		if c.Body != nil {
			watchWaits(c, c.Body)
		}
		for _, r := range c.Routines {
			watchWaits(c, r)
		}
	})
}

func watchWaits(c *engine.Context, r *index.Routine) {
	if !r.Effects.Has(rules.Waits|rules.Locks) || !r.Space.OnDevice() {
		return
	}
	if r.IsKernel() && r.Effects.Has(rules.Warp) && lanesContend(r) {
		c.Report(spinWait, one(r.Function.Params.First-1), engine.Problem{
			Subject: "while", Message: r.Name + " has warp operations, so two lanes of a warp must not want the same lock",
			Fix: "Take the lock in one lane of each warp.",
		})
	}
	for l := range waitsIn(r) {
		if c.DeviceRoutine(l.First) != r {
			continue
		}
		if !slices.ContainsFunc(spinLocks(r), l.Has) {
			c.Report(spinWait, one(l.First), engine.Problem{Subject: "while", Message: "this loop may end only if another thread runs meanwhile"})
		}
		if c.Need(l.First, waitingHeader); l.condition.Empty() { // as the step, since a barrier may need the condition's place
			c.InsertAfter(l.condition.End, " syclify::waiting(true)")
			continue
		}
		c.InsertBefore(l.condition.First, "syclify::waiting(")
		c.InsertAfter(l.condition.End-1, ")")
	}
}

// waitsIn yields the loops that read what other threads write, and may go round without getting any further.
// At run time a wait is told from a loop that is only long, so this errs towards waits.
func waitsIn(r *index.Routine) func(yield func(openLoop) bool) {
	return func(yield func(openLoop) bool) {
		for l := range openLoops(r) {
			if !l.advances() && l.polls() && l.In.LivenessAt(l.Tokens[l.First].Start) != index.Dead && !yield(l) {
				return
			}
		}
	}
}

// polls reports whether the loop looks at memory afresh, other than to retry a lock-free update or until a time.
func (l openLoop) polls() bool {
	found := false
	for p := l.First; p < l.End; p++ {
		switch name := l.Text(p); {
		case !l.Sym(p).IsWord():
		case swapsInConstant(l.Unit, p):
			found = true
		case strings.HasPrefix(name, "clock") || strings.HasPrefix(name, "compare_exchange") || l.swapsInWork(p):
			return false
		case !found:
			found = readsAfresh(l.Unit, p) && !l.isBlockFlag(p) && !l.claimsItems(p) || l.Sym(nameEnd(l.Unit, p)) == syntax.LParen && l.callsReader(name)
		}
	}
	return found
}

// swapsInWork recognises an atomicCAS that stores a result, as an update or an insertion does, and not a lock's owner.
func (l openLoop) swapsInWork(p syntax.Pos) bool {
	if !strings.HasPrefix(l.Text(p), "atomicCAS") || !l.Opens(p+1, syntax.LParen) {
		return false
	}
	arguments := l.SplitList(l.Inside(p + 1))
	return len(arguments) == 3 && !spellsConstant(l.Unit, arguments[2]) && l.Spelling(arguments[1]) != l.Spelling(arguments[2]) &&
		(!spellsConstant(l.Unit, arguments[1]) || !isIdle(l.Unit, l.Range, p))
}

// claimsItems recognises an atomic call in an inner loop, which is made once for each of that loop's items.
func (l openLoop) claimsItems(p syntax.Pos) bool {
	for _, s := range statementsHolding(l.Unit, l.statement+1, l.Stmts[l.statement].Next, p) {
		if isLoop(s) {
			return strings.HasPrefix(l.Text(p), "atomic")
		}
	}
	return false
}

// isBlockFlag recognises shared memory in a loop with a barrier, where the block's other threads do run.
func (l openLoop) isBlockFlag(p syntax.Pos) bool {
	return (sharedVariableAt(l.Unit, p) != nil || pointsIntoShared(l.Unit, l.LocalDecl(p))) &&
		slices.ContainsFunc(l.RefsIn(l.Range), func(ref index.Ref) bool { return ref.Rule != nil && ref.Rule.Effects.Has(rules.Barrier) })
}

// callsReader recognises a macro or a short function such as `load_acquire`.
func (l openLoop) callsReader(name string) bool {
	const mostTokens = 100
	doesMore := []syntax.Sym{syntax.KwWhile, syntax.KwFor, syntax.Increment, syntax.CompoundAssign}
	return slices.ContainsFunc(l.In.Callable(name), func(callee *index.Routine) bool {
		code := callee.Range
		if callee.Function != nil {
			code = callee.Function.Body
		}
		if code.End-code.First > mostTokens || slices.ContainsFunc(doesMore, func(sym syntax.Sym) bool { return callee.Unit.Find(code, sym) != syntax.NoPos }) {
			return false
		}
		reads := false
		for p := code.First; p < code.End; p++ {
			if callee.Unit.Sym(p) == syntax.RBracket && callee.Unit.Sym(p+1) == syntax.Assign {
				return false
			}
			reads = reads || readsAfresh(callee.Unit, p)
		}
		return reads
	})
}

var (
	pollingCalls = []string{"__nanosleep", "__ldcv", "__ldcg", "atomicCAS", "atomicExch"}
	pollingPTX   = []string{"ld.volatile", "ld.acquire", "ld.relaxed", ".cg.", ".cv."}
)

// readsAfresh reports whether the token at p reads memory in a way that sees another thread's writes.
func readsAfresh(u *index.Unit, p syntax.Pos) bool {
	switch sym, name := u.Sym(p), u.Text(p); {
	case sym == syntax.KwVolatile:
		return u.Sym(p-1) != syntax.KwAsm
	case sym == syntax.KwAsm:
		s, _ := readAsm(u, p)
		return slices.ContainsFunc(pollingPTX, func(opcode string) bool { return strings.Contains(s.text, opcode) })
	case !sym.IsName() || u.Tokens[p].Is(syntax.Declares):
		return false
	case !u.Opens(p+1, syntax.LParen):
		return u.Sym(operandEnd(u, p)) != syntax.Assign && u.Sym(p+1) != syntax.Dot && slices.ContainsFunc(holdersAt(u, p), holder.isVolatile)
	case u.IsMember(p):
		return name == "load" && (u.Inside(p+1).Empty() || strings.Contains(u.Spelling(u.Inside(p+1)), "memory_order"))
	default:
		arguments := u.SplitList(u.Inside(p + 1))
		name, _, _ = strings.Cut(strings.Replace(name, "_block", "_system", 1), "_system")
		isUsed := u.Sym(u.Skip(p+1)) != syntax.Semicolon || u.Sym(p-1) == syntax.Assign || u.Sym(p-1) == syntax.KwReturn || u.Sym(p-1) == syntax.Equal
		return slices.Contains(pollingCalls, name) && (isUsed || name == "__nanosleep") ||
			strings.HasPrefix(name, "atomic") && len(arguments) == 2 && strings.TrimRight(u.Spelling(arguments[1]), "uUlL") == "0" && isUsed
	}
}
