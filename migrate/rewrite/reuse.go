package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// A block reduction that is called twice often has no barrier between one call's last read and the next call's
// first write. A GPU's warps keep close enough for that to work. The CPU device runs each to its next barrier.
func init() {
	engine.Pass("reused-memory", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.Space.Has(index.Device) && r.Effects.Has(rules.Barrier) && r.Function.Stmt >= 0 && overwritesLastResult(c, r) && repeats(r, map[*index.Routine]bool{}) {
				body, gap := r.Function.Body, " "
				if first := c.Tokens[body.First+1]; c.Kind != syntax.MacroBody && first.Is(syntax.LineStart) {
					gap = c.File.Newline() + c.File.Indent(first.Start)
				}
				c.InsertAfter(body.First, gap+"syclify::barrier(); /* an earlier call may still be reading */")
			}
		}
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

func isInLoop(r *index.Routine, p syntax.Pos) bool {
	for _, s := range statementsAround(r, p) {
		if isLoop(s) {
			return true
		}
	}
	return false
}
