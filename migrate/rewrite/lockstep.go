package rewrite

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

func init() { index.FindEffects(findLockStep) }

// findLockStep recognises code that counts on a warp's lanes running together, with no call to say so.
// Such code has to reach its shared memory through `volatile`.
func findLockStep(r *index.Routine) rules.Effect {
	u, code := r.Unit, r.Range
	if u.File.Sym("volatile") == syntax.EOF {
		return 0
	}
	if r.IsKernel() {
		code = r.Function.Body // its parameters point to global memory
	}
	for p := range u.Occurrences(code, syntax.KwVolatile) {
		if u.Sym(p-1) != syntax.KwAsm {
			if reachesShared(r) {
				return rules.Warp
			}
			break
		}
	}
	return 0
}

// belowShared holds the routines that declare, name or ask a callee for shared memory, and all that they call.
var belowShared = index.PerProgram(func(p *index.Program) map[*index.Routine]bool {
	below := map[*index.Routine]bool{}
	for r := range p.Routines() {
		if (r.Function == nil || r.Space.OnDevice()) && namesShared(r) {
			markWithCallees(below, r)
			markWithCallees(below, r.Callers...)
		}
	}
	return below
})

func markWithCallees(marked map[*index.Routine]bool, routines ...*index.Routine) {
	for _, r := range routines {
		if !marked[r] {
			marked[r] = true
			markWithCallees(marked, r.Callees...)
		}
	}
}

// sharingOperators lists the files with an operator that names shared memory. No name leads to
// the conversion operator of the usual `SharedMemory<T>` wrapper.
var sharingOperators = index.PerProgram(func(p *index.Program) (files []*index.File) {
	for _, d := range p.Definitions("operator") {
		if d.Routine != nil && d.Liveness() != index.Dead && namesShared(d.Routine) {
			files = append(files, d.Unit.In)
		}
	}
	return slices.Compact(files)
})

func reachesShared(r *index.Routine) bool {
	in := r.Unit.In
	return belowShared(in.Program)[r] || slices.ContainsFunc(sharingOperators(in.Program), in.Sees)
}

func namesShared(r *index.Routine) bool {
	for _, ref := range r.Unit.RefsIn(r.Range) {
		if ref.Variable != nil && ref.Variable.Space.Has(index.Shared) {
			return true
		}
	}
	return r.Unit.File.Sym("__shared__") != syntax.EOF && r.Unit.Find(r.Range, syntax.KwShared) != syntax.NoPos
}
