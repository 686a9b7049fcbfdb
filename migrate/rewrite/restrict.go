package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// restrictedParameters returns a kernel's __restrict__ pointers, if its lambda is to take them as parameters.
// That pays where a loop may store through one. Threads that cooperate do share such memory, whatever they declare.
func restrictedParameters(c *engine.Context, kernel *index.Routine) (pointers []*syntax.Decl) {
	const cooperation = rules.Barrier | rules.Warp | rules.GridSync | rules.Locks | rules.Waits
	if c.File.Sym("__restrict__") == syntax.EOF && c.File.Sym("__restrict") == syntax.EOF || kernel.Effects.Has(cooperation) {
		return nil
	}
	pays := false
	for _, parameter := range c.Params(kernel.Function) {
		if name := parameter.Name; strings.HasPrefix(c.Text(name-1), "__restrict") && name == parameter.Declarator.End-1 &&
			c.Find(kernel.Function.Body, c.Sym(name)) != syntax.NoPos {
			pointers, pays = append(pointers, parameter), pays || storesInLoop(kernel, name) || handsToLoop(kernel, parameter)
		}
	}
	if !pays || c.Find(kernel.Range, syntax.KwVolatile) != syntax.NoPos || c.Macro() != nil || !listable(c, kernel.Function) || prefersLockStep(kernel) ||
		len(kernel.Readings()) > 1 {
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

// handsToLoop reports whether a pointer to what is not const is passed to a function that reaches a loop.
func handsToLoop(r *index.Routine, pointer *syntax.Decl) bool {
	u := r.Unit
	if u.Find(pointer.Specifiers, syntax.KwConst) != syntax.NoPos {
		return false
	}
	for open := range u.Occurrences(r.Function.Body, syntax.LParen) {
		callee := calledName(u, open)
		if callee == syntax.NoPos || !passesOn(u, open, u.Sym(pointer.Name)) {
			continue
		}
		for u.Sym(callee+1) == syntax.Scoped {
			callee += 2
		}
		if slices.ContainsFunc(u.In.Callable(u.Text(callee)), reachesLoop) {
			return true
		}
	}
	return false
}

// passesOn reports whether a call's arguments hold a pointer itself or an element's address, and not just an element.
func passesOn(u *index.Unit, open syntax.Pos, pointer syntax.Sym) bool {
	for p := open + 1; u.Opens(open, syntax.LParen) && p < u.Inside(open).End; p = u.Skip(p) {
		if u.Sym(p) == pointer && (u.Sym(p+1) != syntax.LBracket || u.Sym(p-1) == syntax.Amp) {
			return true
		}
	}
	return false
}

var reachesLoop = index.Reaching(func(r *index.Routine) bool {
	first, end := statementsOf(r)
	return slices.ContainsFunc(r.Unit.Stmts[first:end], isLoop)
})
