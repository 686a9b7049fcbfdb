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
		all := spinsOf(c.In.Program)
		for _, r := range c.Routines {
			for _, loop := range all.waits[r] {
				c.Report(spinWait, one(loop), engine.Problem{Subject: "while", Message: "this loop ends only if another thread runs meanwhile"})
			}
			if r.IsKernel() && all.locking[r] && r.Effects.Has(rules.Warp) {
				c.Report(spinWait, one(r.Function.Params.First-1), engine.Problem{
					Subject: "while", Message: r.Name + " has warp operations, so two lanes of a warp must not want the same lock",
					Fix: "Take the lock in one lane of each warp.",
				})
			}
		}
	})
}

// spins holds the loops that wait for a flag, and the routines that reach a lock which any of their threads may take.
type spins struct {
	waits   map[*index.Routine][]syntax.Pos
	locking map[*index.Routine]bool
}

var spinsOf = index.PerProgram(func(p *index.Program) spins {
	found := spins{map[*index.Routine][]syntax.Pos{}, map[*index.Routine]bool{}}
	for r := range p.Routines() {
		if r.Function == nil || r.Function.Stmt < 0 || !r.Space.OnDevice() {
			continue
		}
		u := r.Unit
		for i := r.Function.Stmt; i < u.Stmts[r.Function.Stmt].Next; i++ {
			switch s := u.Stmts[i]; {
			case s.Kind != syntax.WhileStmt && s.Kind != syntax.DoStmt || u.In.LivenessAt(u.Tokens[s.Range.First].Start) == index.Dead:
			case takesLock(u, s.Range):
				if !isUnderLeaderTest(r, s.Range.First) {
					found.markLocking(r)
				}
			case waitsForFlag(r, i):
				found.waits[r] = append(found.waits[r], s.Range.First)
			}
		}
	}
	return found
})

func (s spins) markLocking(r *index.Routine) {
	if s.locking[r] {
		return
	}
	s.locking[r] = true
	for _, caller := range r.Callers {
		sym := caller.Unit.File.Sym(r.Name)
		for p := caller.Range.First; p < caller.Range.End; p++ {
			if caller.Unit.Sym(p) == sym && (caller.Function == nil || !isUnderLeaderTest(caller, p)) {
				s.markLocking(caller)
			}
		}
	}
}

// runsOneByOne reports whether a kernel's threads must not run in lock-step, where the holder of a lock would wait
// at the end of the loop for the lanes that spin on it.
func runsOneByOne(kernel *index.Routine) bool {
	return !kernel.Effects.Has(rules.Warp) && spinsOf(kernel.Unit.In.Program).locking[kernel]
}

// takesLock recognises an exchange of constants, as in `atomicCAS(&lock, 0, 1)`. Other such loops only retry, and always end.
func takesLock(u *index.Unit, loop syntax.Range) bool {
	const longestSpin = 64 // tokens; a longer loop does its work within, and no lane waits outside it
	for p := loop.First; p < loop.End && loop.End-loop.First <= longestSpin; p++ {
		if !u.Opens(p+1, syntax.LParen) {
			continue
		}
		switch name, arguments := u.Text(p), u.Inside(p+1); {
		case name == "test_and_set":
			return true
		case strings.HasPrefix(name, "atomicCAS") || strings.HasPrefix(name, "atomicExch") || strings.HasPrefix(name, "compare_exchange"):
			values := u.SplitList(arguments)
			if len(values) > 1 && !slices.ContainsFunc(values[1:], func(value syntax.Range) bool { return isVariable(u, value) }) {
				return true
			}
		case name == "exchange" && u.IsMember(p) && !isVariable(u, arguments):
			return true
		}
	}
	return false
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
	return r.IsKernel() && !r.Effects.Has(rules.Barrier) && namesOnlyFlags(u, condition) && readsVolatileParameter(u, body)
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

func namesOnlyFlags(u *index.Unit, condition syntax.Range) bool {
	flags := 0
	for p := condition.First; p < condition.End; p++ {
		if d := u.LocalDecl(p); d != nil {
			if flags++; !(holder{u, d}).says("bool") {
				return false
			}
		}
	}
	return flags > 0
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
