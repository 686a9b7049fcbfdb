package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var deviceRecursion = finding.Define(finding.Kind{
	ID: "device-recursion", Severity: finding.Blocker, Title: "a device function calls itself",
	Meaning: "SYCL kernels cannot recurse.",
	Fix:     "Rewrite it as a loop, with an array for a stack if it needs one, or make the depth a template parameter and end it with `if constexpr`.",
})

// checkRecursion blocks each call in r that leads back to r.
func checkRecursion(c *engine.Context, r *index.Routine) {
	if !recursiveFunctions(c.In.Program)[r] {
		return
	}
	for _, call := range certainCalls(r) {
		if leadsTo(call.callee, r, map[*index.Routine]bool{}) {
			c.Block(deviceRecursion, one(call.at), engine.Problem{Message: r.Name + " is recursive"})
		}
	}
}

type certainCall struct {
	at     syntax.Pos
	callee *index.Routine
}

// certainCalls returns the calls in r whose name has one meaning: a function with no overload and no template.
func certainCalls(r *index.Routine) []certainCall {
	var calls []certainCall
	u := r.Unit
	for _, callee := range r.Callees {
		if !isSoleFunction(callee) {
			continue
		}
		sym := u.File.Sym(callee.Name)
		for p := r.Function.Body.First; p < r.Function.Body.End; p++ {
			if u.Sym(p) == sym && u.Sym(p+1) == syntax.LParen && u.Sym(p-1) != syntax.Scoped && !u.IsMember(p) && u.RuleAt(p) == nil &&
				u.In.LivenessAt(u.Tokens[p].Start) != index.Dead && (u.LocalDecl(p) == nil || u.LocalDecl(p).Kind == syntax.FunctionDecl) {
				calls = append(calls, certainCall{p, callee})
			}
		}
	}
	return calls
}

func isSoleFunction(r *index.Routine) bool {
	decl := r.Decl()
	if decl == nil || isConstructor(r) || isTemplate(r.Unit, decl) || r.Unit.Find(decl.Specifiers, syntax.KwConstexpr) != syntax.NoPos ||
		r.Unit.In.Program.Config.Rules.Lookup(r.Name) != nil {
		return false
	}
	for d := range r.Unit.In.Visible(r.Name) {
		if d.Routine != r && (d.Routine == nil || d.Decl == nil || !d.Routine.Function.Body.Empty()) {
			return false
		}
	}
	return true
}

func leadsTo(from, to *index.Routine, seen map[*index.Routine]bool) bool {
	if from == to || seen[from] {
		return from == to
	}
	seen[from] = true
	return slices.ContainsFunc(certainCalls(from), func(call certainCall) bool { return leadsTo(call.callee, to, seen) })
}

// recursiveFunctions holds the functions that device code reaches and that may be on a cycle: what is left when
// those that call nothing are taken away, again and again.
var recursiveFunctions = index.PerProgram(func(p *index.Program) map[*index.Routine]bool {
	callees := map[*index.Routine]int{}
	var reach func(r *index.Routine)
	var leaves []*index.Routine
	reach = func(r *index.Routine) {
		if _, seen := callees[r]; seen {
			return
		}
		if callees[r] = len(r.Callees); len(r.Callees) == 0 {
			leaves = append(leaves, r)
		}
		for _, callee := range r.Callees {
			reach(callee)
		}
	}
	for r := range p.Routines() {
		if r.Function != nil && r.Space.OnDevice() && !r.Space.Has(index.Host) {
			reach(r)
		}
	}
	for i := 0; i < len(leaves); i++ {
		for _, caller := range leaves[i].Callers {
			if callees[caller]--; callees[caller] == 0 {
				leaves = append(leaves, caller)
			}
		}
	}
	left := map[*index.Routine]bool{}
	for r, count := range callees {
		if count > 0 && r.Function != nil && isSoleFunction(r) {
			left[r] = true
		}
	}
	return left
})
