package rewrite

import (
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

func init() { index.FindEffects(findSpinLock) }

// takesTurns reports whether a kernel's lanes must run one after another. Run together, those that wait
// for a lock keep the one that holds it from going on. Lanes that cooperate cannot take turns.
func takesTurns(kernel *index.Routine) bool {
	return kernel.Effects.Has(rules.Locks) && !kernel.Effects.Has(rules.Barrier|rules.Warp|rules.GridSync)
}

// runsOneByOne is takesTurns for a kernel with barriers, whose launch has to part the lanes.
func runsOneByOne(kernel *index.Routine) bool {
	return kernel.Effects.Has(rules.Barrier) && !kernel.Effects.Has(rules.Warp) && lanesContend(kernel)
}

// lanesContend reports whether a routine reaches a lock other than under a test that lets one lane in.
func lanesContend(r *index.Routine) bool {
	return r.Effects.Has(rules.Locks) && contending(r.Unit.In.Program)[r]
}

var contending = index.PerProgram(func(p *index.Program) map[*index.Routine]bool {
	found := map[*index.Routine]bool{}
	var reach func(r *index.Routine, at syntax.Pos)
	reach = func(r *index.Routine, at syntax.Pos) {
		if found[r] || r.Function != nil && isUnderLeaderTest(r, at) {
			return
		}
		found[r] = true
		for _, caller := range r.Callers {
			for call := range caller.Unit.Occurrences(caller.Range, caller.Unit.File.Sym(r.Name)) {
				reach(caller, call)
			}
		}
	}
	for r := range p.Routines() {
		if r.Effects.Has(rules.Locks) {
			for _, at := range spinLocks(r) {
				reach(r, at)
			}
		}
	}
	return found
})

func findSpinLock(r *index.Routine) rules.Effect {
	if spinLocks(r) == nil {
		return 0
	}
	return rules.Locks
}

// spinLocks finds the loops that swap in a constant until they succeed, or wait for their ticket. A lock-free update swaps in a computed value.
func spinLocks(r *index.Routine) (swaps []syntax.Pos) {
	u := r.Unit
	for _, ref := range u.RefsIn(r.Range) {
		arguments := swapArguments(u, ref)
		if len(arguments) < 2 || !spellsConstant(u, arguments[1]) {
			continue
		}
		isConstant := spellsConstant(u, arguments[len(arguments)-1]) // or else it may be the owner's number
		if loop, found := openLoopAround(u, ref.Name.First); found &&
			(isIdle(u, loop, ref.Name.First) || isConstant && (onlyWaits(u, loop) || releases(u, syntax.Range{First: arguments[0].End, End: loop.End}, arguments[0]))) {
			swaps = append(swaps, ref.Name.First)
		}
	}
	for l := range openLoops(r) {
		for p := l.condition.First; p < l.condition.End; p++ {
			if (swapsInConstant(u, p) || isTicket(u, p) && l.polls()) && onlyWaits(u, l.Range) {
				swaps = append(swaps, p)
			}
		}
	}
	return swaps
}

// isIdle reports whether a `while` has the token at p in its condition, and does nothing but sleep.
func isIdle(u *index.Unit, loop syntax.Range, p syntax.Pos) bool {
	body := syntax.Range{First: u.Skip(loop.First + 1), End: loop.End}
	return u.Sym(loop.First) == syntax.KwWhile && p < body.First && (body.End-body.First <= 2 || u.Find(body, u.File.Sym("__nanosleep")) != syntax.NoPos)
}

// swapsInConstant recognises libcu++'s `exchange(1)`, `compare_exchange_weak(seen, 1)` and `test_and_set()`.
func swapsInConstant(u *index.Unit, p syntax.Pos) bool {
	if !u.Opens(p+1, syntax.LParen) || !u.IsMember(p) {
		return false
	}
	name, arguments := u.Text(p), u.SplitList(u.Inside(p+1))
	return name == "test_and_set" || name == "exchange" && len(arguments) > 0 && spellsConstant(u, arguments[0]) ||
		strings.HasPrefix(name, "compare_exchange") && len(arguments) > 1 && spellsConstant(u, arguments[1])
}

// isTicket recognises a variable that starts as a thread's number from a counter.
func isTicket(u *index.Unit, p syntax.Pos) bool {
	if !u.Sym(p).IsName() || u.Sym(p-1) != syntax.NotEqual && u.Sym(p-1) != syntax.Less && u.Sym(p+1) != syntax.NotEqual {
		return false
	}
	d := u.LocalDecl(p)
	if d == nil {
		return false
	}
	source := u.Spelling(d.Init)
	return strings.HasPrefix(source, "=atomicAdd(") || strings.HasPrefix(source, "=atomicInc(") || strings.Contains(source, "fetch_add(")
}

// swapArguments returns the arguments of a call of atomicCAS or atomicExch, or nil.
func swapArguments(u *index.Unit, ref index.Ref) []syntax.Range {
	if ref.Rule == nil || !strings.HasPrefix(ref.Rule.Name, "atomicCAS") && !strings.HasPrefix(ref.Rule.Name, "atomicExch") || !u.Opens(ref.Name.End, syntax.LParen) {
		return nil
	}
	return u.SplitList(u.Inside(ref.Name.End))
}

// spellsConstant goes by the last token, so that a sign or a cast does not matter.
func spellsConstant(u *index.Unit, r syntax.Range) bool {
	text := u.Text(r.End - 1)
	return r.End-r.First <= 5 && u.Find(r, syntax.Plus) == syntax.NoPos &&
		(u.Sym(r.End-1) == syntax.Number || text == "true" || text == "false" || u.Sym(r.End-1).IsName() && text == strings.ToUpper(text))
}

// openLoopAround returns the innermost loop around p that has no count of its own.
func openLoopAround(u *index.Unit, p syntax.Pos) (loop syntax.Range, found bool) {
	for innermost := range u.Around(p) {
		for _, s := range statementsAround(innermost, p) {
			if isLoop(s) && (s.Kind != syntax.ForStmt || u.Sym(u.Skip(s.Range.First+1)-2) == syntax.Semicolon) {
				loop, found = s.Range, true
			}
		}
		break
	}
	return loop, found
}

// onlyWaits reports whether a loop's body is one statement at most.
func onlyWaits(u *index.Unit, loop syntax.Range) bool {
	body := syntax.Range{First: u.Skip(loop.First + 1), End: loop.End}
	if u.Sym(loop.First) == syntax.KwDo {
		body = syntax.Range{First: loop.First, End: loop.End - 1}
	}
	body.First = max(body.First, u.Find(body, syntax.Semicolon)+1)
	return u.Find(body, syntax.Semicolon) == syntax.NoPos
}

// releases reports whether code swaps or assigns the word at an address.
func releases(u *index.Unit, code, address syntax.Range) bool {
	for _, ref := range u.RefsIn(code) {
		if arguments := swapArguments(u, ref); len(arguments) > 0 && u.Spelling(arguments[0]) == u.Spelling(address) {
			return true
		}
	}
	for p := range u.Occurrences(code, syntax.Assign) {
		target := syntax.Range{First: operandStart(u, p), End: p}
		if word := u.Spelling(syntax.Range{First: operandStart(u, address.End), End: address.End}); word != "" && u.Spelling(target) == word {
			return true
		}
	}
	return false
}
