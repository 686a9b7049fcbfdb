package rewrite

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// restrictedParameters returns a kernel's __restrict__ pointers, if its lambda is to take them as parameters.
// That pays where a loop stores through one. Threads that cooperate do share such memory, whatever they declare.
func restrictedParameters(c *engine.Context, kernel *index.Routine) (pointers []*syntax.Decl) {
	const cooperation = rules.Barrier | rules.Warp | rules.GridSync | rules.Locks | rules.Waits
	if c.File.Sym("__restrict__") == syntax.EOF && c.File.Sym("__restrict") == syntax.EOF || kernel.Effects.Has(cooperation) {
		return nil
	}
	pays := false
	for _, parameter := range c.Params(kernel.Function) {
		if name := parameter.Name; strings.HasPrefix(c.Text(name-1), "__restrict") && name == parameter.Declarator.End-1 &&
			c.Find(kernel.Function.Body, c.Sym(name)) != syntax.NoPos {
			pointers, pays = append(pointers, parameter), pays || storesInLoop(kernel, name)
		}
	}
	if !pays || c.Find(kernel.Range, syntax.KwVolatile) != syntax.NoPos || c.Macro() != nil || !listable(c, kernel.Function) || prefersLockStep(kernel) {
		return nil
	}
	return pointers
}

func storesInLoop(r *index.Routine, pointer syntax.Pos) bool {
	u := r.Unit
	for p := range u.Occurrences(r.Function.Body, u.Sym(pointer)) {
		if next := u.Sym(operandEnd(u, p)); u.Sym(p+1) == syntax.LBracket && (next == syntax.Assign || next == syntax.CompoundAssign) && isInLoop(r, p) {
			return true
		}
	}
	return false
}
