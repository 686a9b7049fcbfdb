package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// A block reduction that is called twice, or a loop over tiles, often has no barrier between one round's last read and
// the next round's first write. A GPU's warps keep close enough for that to work. The CPU device runs each to its next barrier.
func init() {
	engine.Pass("reused-memory", func(c *engine.Context) {
		for _, r := range c.Routines {
			if !r.Space.OnDevice() || !r.Effects.Has(rules.Barrier) || r.Function.Stmt < 0 {
				continue
			}
			if r.Space.Has(index.Device) && overwritesLastResult(c, r) && repeats(r, map[*index.Routine]bool{}) {
				beginWithBarrier(c, r.Function.Body, "an earlier call may still be reading")
			}
			for i, end := statementsOf(r); i < end; i++ {
				if isLoop(c.Stmts[i]) {
					partRounds(c, r, i)
				}
			}
		}
	})
}

func beginWithBarrier(c *engine.Context, block syntax.Range, reason string) {
	gap := " "
	if first := c.Tokens[block.First+1]; c.Kind != syntax.MacroBody && first.Is(syntax.LineStart) {
		gap = c.File.Newline() + kernelMargin(c, block.First) + c.File.Indent(first.Start)
	}
	c.Need(block.First, "barrier.hpp")
	c.InsertAfter(block.First, gap+"syclify::barrier(); /* "+reason+" */")
}

// partRounds adds a barrier to a loop whose rounds meet in shared memory: after one's last barrier and before the next one's first.
func partRounds(c *engine.Context, r *index.Routine, loop int32) {
	whole := c.Stmts[loop].Range
	first, last := blockBarriersIn(r, whole)
	if first == syntax.NoPos || c.FunctionAt(first) != r.Function || c.Liveness(first) == index.Dead {
		return
	}
	// Every thread that begins a round reaches a barrier that is a statement of the body, and so the new one too.
	var body syntax.Range
	depth := 0
	for _, s := range statementsHolding(c.Unit, loop+1, c.Stmts[loop].Next, first) {
		if depth++; depth == 1 && s.Kind == syntax.BlockStmt {
			body = s.Range
		}
	}
	if body.Empty() || depth != 2 || c.File.ArmAt(c.Tokens[first].Start) != c.File.ArmAt(c.Tokens[body.First].Start) {
		return
	}
	early := sharedAccessesIn(r, syntax.Range{First: body.First, End: first})
	if len(early) == 0 {
		return
	}
	late := append(sharedAccessesIn(r, syntax.Range{First: last, End: whole.End}), sharedAccessesIn(r, syntax.Range{First: whole.First, End: body.First})...)
	for _, next := range early {
		if slices.ContainsFunc(late, func(previous access) bool { return roundsMeet(r, loop, previous, next) }) {
			beginWithBarrier(c, body, "the last round may still be using shared memory")
			return
		}
	}
	if overwritesSweep(r, whole, early) {
		beginWithBarrier(c, body, "the loop before may still be reading")
	}
}

// overwritesSweep reports whether a loop stores to an array that an earlier loop has read since the last barrier.
func overwritesSweep(r *index.Routine, loop syntax.Range, early []access) bool {
	before := syntax.Range{First: r.Function.Body.First, End: loop.First}
	for _, ref := range slices.Backward(r.Unit.RefsIn(before)) {
		if ref.Rule != nil && ref.Rule.Name == "__syncthreads" { // nothing earlier matters
			before.First = ref.Name.First
			break
		}
	}
	_, last := blockBarriersIn(r, before)
	if last == syntax.NoPos {
		return false
	}
	for _, read := range sharedAccessesIn(r, syntax.Range{First: last, End: loop.First}) {
		if read.writes || !slices.ContainsFunc(early, func(next access) bool { return next.writes && !next.reads && next.memory == read.memory }) {
			continue
		}
		for _, s := range statementsAround(r, read.First) {
			if isLoop(s) && s.Range.First > last && s.Range.End <= loop.First {
				return true
			}
		}
	}
	return false
}

// blockBarriersIn returns the first and the last place where code may wait for the block, if the first is a __syncthreads.
func blockBarriersIn(r *index.Routine, code syntax.Range) (first, last syntax.Pos) {
	u := r.Unit
	var places []syntax.Pos
	for _, ref := range u.RefsIn(code) {
		if ref.Rule != nil && ref.Rule.Effects.Has(rules.Barrier) {
			places = append(places, ref.Name.First)
		}
	}
	if places == nil {
		return syntax.NoPos, syntax.NoPos
	}
	places = slices.AppendSeq(places, u.Occurrences(code, u.File.Sym("sync")))
	for _, callee := range r.Callees {
		if callee.Effects.Has(rules.Barrier) {
			places = slices.AppendSeq(places, u.Occurrences(code, u.File.Sym(callee.Name)))
		}
	}
	if first = slices.Min(places); u.Text(first) != "__syncthreads" {
		return syntax.NoPos, syntax.NoPos
	}
	return first, slices.Max(places)
}

func sharedAccessesIn(r *index.Routine, code syntax.Range) (accesses []access) {
	for p := code.First; p < code.End && len(accesses) < mostAccesses; p++ {
		if a, ok := accessAt(r, p); ok && a.shared && sharedVariableAt(r.Unit, p) != nil && (a.subscripts != nil || indirections(r.Unit, a.memory) == 0) {
			a.byLeader = isUnderLeaderTest(r, p)
			accesses = append(accesses, a)
		}
	}
	return accesses
}

// roundsMeet reports whether one thread may read in one round what another writes in the round beside it.
func roundsMeet(r *index.Routine, loop int32, previous, next access) bool {
	conflict := previous.reads && next.writes || previous.writes && next.reads
	if previous.memory != next.memory || !conflict || previous.byLeader && next.byLeader {
		return false
	}
	u := r.Unit
	if slices.Equal(previous.subscripts, next.subscripts) && dependsOnThread(u, next.Range) {
		return false // each thread has its own element
	}
	return (len(previous.subscripts) != len(next.subscripts) || !sharesOwnRow(u, previous, next)) && !movesWithRound(u, loop, next)
}

// movesWithRound recognises double buffering: a subscript that the loop's header, or a statement of its own body, changes.
func movesWithRound(u *index.Unit, loop int32, a access) bool {
	whole := u.Stmts[loop].Range
	return derivesFrom(u, syntax.Range{First: a.First + 1, End: a.End}, func(name syntax.Pos) bool {
		for p := range u.Occurrences(whole, u.Sym(name)) {
			if u.Tokens[p].Is(syntax.Declares) || u.Sym(p+1) != syntax.Assign && !isCounted(u, p, p+1) {
				continue
			}
			inner := false
			for _, s := range statementsHolding(u, loop+1, u.Stmts[loop].Next, p) {
				inner = inner || isLoop(s)
			}
			if !inner {
				return true
			}
		}
		return false
	})
}

// overwritesLastResult reports whether a function stores to an array before a barrier that every call reaches,
// and uses the array after its last barrier.
func overwritesLastResult(c *engine.Context, r *index.Routine) bool {
	u, body := r.Unit, r.Function.Body
	var barriers []syntax.Pos
	for _, ref := range u.RefsIn(body) {
		if ref.Rule != nil && ref.Rule.Name == "__syncthreads" {
			barriers = append(barriers, ref.Name.First)
		}
	}
	if barriers == nil {
		return false
	}
	before, after := syntax.Range{First: body.First, End: barriers[0]}, syntax.Range{First: barriers[len(barriers)-1], End: body.End}
	if !slices.ContainsFunc(u.Children(r.Function.Stmt), func(i int32) bool { return u.Stmts[i].Range.First == barriers[0] }) ||
		u.Find(before, syntax.KwReturn) != syntax.NoPos || c.HoldsDirective(syntax.Range{First: barriers[0] - 1, End: barriers[0] + 1}) {
		return false
	}
	for p := range u.Occurrences(before, syntax.Assign) {
		name := operandStart(u, p)
		if u.Sym(p-1) != syntax.RBracket || !u.Sym(name).IsName() || u.Find(after, u.Sym(name)) == syntax.NoPos {
			continue
		}
		if d := u.LocalDecl(name); d == nil || d.Name != name && (d.Kind == syntax.ParameterDecl || u.SpaceOf(d.Specifiers).Has(index.Shared) || u.Sym(d.Name-1) == syntax.Star) {
			return true
		}
	}
	return false
}

// repeats reports whether one thread may call a function more than once.
func repeats(r *index.Routine, seen map[*index.Routine]bool) bool {
	if seen[r] {
		return false
	}
	seen[r] = true
	for _, caller := range r.Callers {
		calls := slices.Collect(caller.Unit.Occurrences(caller.Range, caller.Unit.File.Sym(r.Name)))
		if len(calls) > 1 || len(calls) == 1 && caller.Function != nil && isInLoop(caller, calls[0]) || repeats(caller, seen) {
			return true
		}
	}
	return false
}
