package rewrite

import (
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
	for p := code.First; p < code.End; p++ {
		if u.Sym(p) == syntax.KwVolatile && u.Sym(p-1) != syntax.KwAsm {
			if reachesShared(r) {
				return rules.Warp
			}
			break
		}
	}
	return 0
}

// reachesShared reports whether a routine, or one that calls it, declares, names or asks a callee for shared memory.
func reachesShared(r *index.Routine) bool {
	pending, seen := []*index.Routine{r}, map[*index.Routine]bool{r: true}
	for i := 0; i < len(pending); i++ {
		if namesShared(pending[i], pending[i].Callees) {
			return true
		}
		for _, caller := range pending[i].Callers {
			if !seen[caller] {
				pending, seen[caller] = append(pending, caller), true
			}
		}
	}
	// No name leads to the conversion operator of the usual `SharedMemory<T>` wrapper.
	for d := range r.Unit.In.Visible("operator") {
		if d.Routine != nil && namesShared(d.Routine, nil) {
			return true
		}
	}
	return false
}

func namesShared(r *index.Routine, callees []*index.Routine) bool {
	for _, ref := range r.Unit.RefsIn(r.Range) {
		if ref.Variable != nil && ref.Variable.Space.Has(index.Shared) {
			return true
		}
	}
	for _, callee := range callees {
		if namesShared(callee, nil) {
			return true
		}
	}
	return r.Unit.Find(r.Range, syntax.KwShared) != syntax.NoPos
}
