package divergence

import (
	"slices"

	"syclify/migrate/syntax"
)

// isSettled reports whether the code is harmless, and has one value in all threads, inactive ones too.
func (r *restructuring) isSettled(c code) bool { return r.settled(c, nil) }

func (r *restructuring) settled(c code, assumed []variable) bool {
	if !r.isHarmless(c) || r.varies(c) {
		return false
	}
	guarded := syntax.Range{First: r.since, End: r.flags[0].scope.End}
	for m := range c.expand {
		v, ok := m.variable()
		if !ok || m.macros() != nil || v.decl != nil && !v.isPrivate() || slices.Contains(assumed, v) {
			continue
		}
		if r.comesFromCaller(v) && r.groupOfName(v, nil) == 0 {
			return false // an inactive caller may have only a blank for it
		}
		owner := r.ownerOf(v, m.at)
		writes, _ := reaching(owner, r.writesOf(v, owner), m.at)
		if slices.ContainsFunc(writes, func(w write) bool {
			return guarded.Has(w.at) && (!r.isUnguarded(v, w, m.at) || !r.settled(assigned(w.source), append(assumed, v)))
		}) {
			return false
		}
	}
	return true
}

// comesFromCaller reports whether callers that may be inactive supply the variable: as an argument, as a
// lambda's capture, or as a name that a macro takes from the code around it.
func (r *restructuring) comesFromCaller(v variable) bool {
	if !r.entered || v.decl != nil {
		return r.entered && (v.decl.Kind == syntax.ParameterDecl || !r.routine.Range.Has(v.decl.Name))
	}
	for range r.In.Visible(v.name) {
		return r.MacroParam(r.File.Sym(v.name)) >= 0
	}
	return r.Macro() != nil && r.In.Program.Config.Rules.Lookup(v.name) == nil
}

// isUnguarded reports whether inactive threads make a write too: it declares the variable, or counts a loop round the read.
func (r *restructuring) isUnguarded(v variable, w write, read syntax.Pos) bool {
	n := r.at(w.at)
	start, _, step, counted := n.forParts()
	if v.decl != nil && w.at == v.decl.Name && (counted || n.kind == syntax.DeclStmt) {
		return true
	}
	return counted && n.Has(read) && (start.Has(w.at) && r.onlyCounts(start, n) || step.Has(w.at) && r.onlyCounts(step, n))
}

// assigned returns what follows the operator of an assignment or an increment.
func assigned(c code) code {
	for p := c.First; p < c.End; p = c.Skip(p) {
		if isAssignment(c.Sym(p)) || isStep(c.Sym(p)) {
			return c.part(p+1, c.End)
		}
	}
	return c
}
