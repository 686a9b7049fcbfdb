package rewrite

import (
	"syclify/migrate/index"
	"syclify/rules"
)

// markCallers adds a routine, and all that reach it.
func markCallers(marked map[*index.Routine]bool, r *index.Routine) {
	if !marked[r] {
		marked[r] = true
		for _, caller := range r.Callers {
			markCallers(marked, caller)
		}
	}
}

// isReachedWith reports whether a routine, or one that may reach it, has any of the effects.
// No name shows who calls an operator or a device lambda, so any kernel in sight may.
func isReachedWith(r *index.Routine, effects rules.Effect) bool {
	callers, unnamed := map[*index.Routine]bool{}, false
	markCallers(callers, r)
	for caller := range callers {
		if caller.Effects.Has(effects) {
			return true
		}
		unnamed = unnamed || caller.Function != nil && (caller.Name == "operator" || caller.Name == "")
	}
	for kernel := range r.Unit.In.Program.Routines() {
		if !unnamed || kernel.IsKernel() && kernel.Effects.Has(effects) && kernel.Unit.In.Sees(r.Unit.In) {
			return unnamed
		}
	}
	return false
}
