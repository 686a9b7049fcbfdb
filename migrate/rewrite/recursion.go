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
	Meaning: "SYCL kernels cannot recurse. A function is given a fixed depth only if it calls itself directly, has no prototype, " +
		"default argument or static variable, and is not reached from a kernel with barriers or warp operations.",
	Fix: "Rewrite it as a loop, with an array for a stack if it needs one, or make the depth a template parameter and end it with `if constexpr`.",
})

// checkRecursion bounds the depth of a recursive function, or else blocks its calls.
func checkRecursion(c *engine.Context, r *index.Routine) {
	cycles := cyclesOf(c.In.Program)
	if cycles[r] == 0 {
		return
	}
	calls := slices.DeleteFunc(certainCalls(r), func(call certainCall) bool { return cycles[call.callee] != cycles[r] })
	if len(calls) > 0 && canBoundDepth(r, calls) {
		boundDepth(c, r, calls)
		return
	}
	for _, call := range calls {
		c.Block(deviceRecursion, one(call.at), engine.Problem{Message: r.Name + " is recursive"})
	}
}

type certainCall struct {
	at     syntax.Pos
	callee *index.Routine
}

// certainCalls returns the calls in r whose name has one meaning: a function with no overload.
func certainCalls(r *index.Routine) []certainCall {
	var calls []certainCall
	u := r.Unit
	for _, callee := range r.Callees {
		if !isSoleFunction(callee) {
			continue
		}
		for p := range u.Occurrences(r.Function.Body, u.File.Sym(callee.Name)) {
			if u.Opens(nameEnd(u, p), syntax.LParen) && u.Sym(p-1) != syntax.Scoped && isSameInstance(r, callee, p) && u.RuleAt(p) == nil &&
				u.In.LivenessAt(u.Tokens[p].Start) != index.Dead && (u.LocalDecl(p) == nil || u.LocalDecl(p).Kind == syntax.FunctionDecl) {
				calls = append(calls, certainCall{p, callee})
			}
		}
	}
	return calls
}

// isSameInstance tells recursion from a template that calls another instance of itself, and from a member of
// another class: `f<T, N>` and `child->f`, and not `f<T, N - 1>` or `inner.f`.
func isSameInstance(caller, callee *index.Routine, p syntax.Pos) bool {
	u := caller.Unit
	if u.IsMember(p) {
		return callee == caller && callee.Unit.Scopes[callee.Decl().Scope].Kind == syntax.ClassScope && u.Sym(p-1) == syntax.Arrow &&
			slices.ContainsFunc(holdersAt(u, p-2), func(h holder) bool {
				return h.says(u.Text(u.Decls[u.Scopes[callee.Decl().Scope].Owner].Name)) && h.unit.Find(h.decl.Specifiers, syntax.Less) == syntax.NoPos
			})
	}
	if !isTemplate(callee.Unit, callee.Decl()) {
		return true
	}
	if callee != caller || u.Find(caller.Range, syntax.Ellipsis) != syntax.NoPos || u.Find(caller.Range, syntax.KwConstexpr) != syntax.NoPos {
		return false
	}
	for q := p + 2; q < nameEnd(u, p)-1; q++ {
		if d := u.LocalDecl(q); u.Sym(q) != syntax.Comma && (d == nil || d.Kind != syntax.TemplateParameterDecl) {
			return false
		}
	}
	return true
}

func isSoleFunction(r *index.Routine) bool {
	decl := r.Decl()
	if decl == nil || isConstructor(r) || r.Unit.Find(decl.Specifiers, syntax.KwConstexpr) != syntax.NoPos ||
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

// cyclesOf numbers the functions that may recurse, so that two have one number if each is sure to lead to the other.
var cyclesOf = index.PerProgram(func(p *index.Program) map[*index.Routine]int {
	suspects, cycles := mayRecurse(p), map[*index.Routine]int{}
	order := map[*index.Routine]int{}
	var open []*index.Routine
	var visit func(r *index.Routine) (lowest int) // Tarjan's strongly connected components
	visit = func(r *index.Routine) int {
		if order[r] > 0 {
			return order[r]
		}
		lowest, depth := len(order)+1, len(open)
		order[r], open = lowest, append(open, r)
		for _, call := range certainCalls(r) {
			if suspects[call.callee] && cycles[call.callee] == 0 {
				lowest = min(lowest, visit(call.callee))
			}
		}
		for ; lowest == order[r] && len(open) > depth; open = open[:len(open)-1] {
			cycles[open[len(open)-1]] = lowest
		}
		return lowest
	}
	for r := range suspects {
		visit(r)
	}
	return cycles
})

// mayRecurse returns the functions that device code reaches and that may be on a cycle: what is left when
// those that call nothing are taken away, again and again.
func mayRecurse(p *index.Program) map[*index.Routine]bool {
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
}
