package divergence

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// hasWaitingObjects reports whether the program may have a function object or a lambda with a barrier in it.
// No name leads from a template to those, so its effects do not show that it waits.
var hasWaitingObjects = index.PerProgram(func(p *index.Program) bool {
	for r := range p.Routines() {
		if r.Function == nil || r.Function.Decl >= 0 && r.Name != "operator" {
			continue
		}
		if r.Effects.Has(rules.Barrier) || r.Function.Decl < 0 && namesBarrier(r) {
			return true
		}
	}
	return false
})

// namesBarrier decides for a lambda in a device function, which has no effects of its own.
func namesBarrier(lambda *index.Routine) bool {
	owner := lambda.Unit.DeviceRoutine(lambda.Range.First)
	return owner != nil && owner.Effects.Has(rules.Barrier) && newAnalysis(false).waits(lambda)
}

// objectSite decides for a call of a function object.
func (a *analysis) objectSite(s site, v variable) (site, bool) {
	if !a.waitingObjects {
		return s, false
	}
	operators := a.operatorsOf(v, map[*syntax.Decl]bool{})
	s.callees = slices.DeleteFunc(slices.Clone(operators), func(r *index.Routine) bool { return !a.waits(r) })
	if len(s.callees) == len(operators) && v.isPrivate() { // one with no barrier would run in inactive threads
		s.kind = callSite
	}
	return s, len(s.callees) > 0
}

// operatorsOf follows a variable or a type parameter back to the lambdas and call operators that it may have.
func (a *analysis) operatorsOf(v variable, seen map[*syntax.Decl]bool) (operators []*index.Routine) {
	if v.decl == nil || seen[v.decl] {
		return nil
	}
	seen[v.decl] = true
	sources := []code{v.specifiers()}
	switch {
	case v.decl.Kind == syntax.TemplateParameterDecl:
		sources = nil
		for _, argument := range v.in.TemplateArguments(v.decl) {
			sources = append(sources, code(argument))
		}
	case !v.hasOpenType():
	case v.decl.Kind == syntax.ParameterDecl:
		sources = append(sources, a.writtenFor(v)...)
	default:
		sources = append(sources, v.initial())
	}
	for _, source := range sources {
		operators = append(operators, a.operatorsIn(source, seen)...)
	}
	return operators
}

func (a *analysis) operatorsIn(c code, seen map[*syntax.Decl]bool) (operators []*index.Routine) {
	for _, r := range c.Routines {
		if r.Function.Decl < 0 && c.Has(r.Range.First) {
			return []*index.Routine{r}
		}
	}
	for m := range c.expand {
		if !m.sym().IsName() {
			continue
		}
		for d := range m.host.In.Visible("operator") {
			if d.Routine != nil && d.Class == m.text() && d.Unit.Sym(d.Decl.Name+1) == syntax.LParen && !d.Routine.Function.Body.Empty() {
				operators = append(operators, d.Routine)
			}
		}
		if v, ok := m.variable(); ok {
			operators = append(operators, a.operatorsOf(v, seen)...)
		}
	}
	return operators
}

// hasOpenType reports whether the type is `auto` or a template's parameter.
func (v variable) hasOpenType() bool {
	for p := v.decl.Specifiers.First; p < v.decl.Specifiers.End; p++ {
		if d := v.in.LocalDecl(p); v.in.Sym(p) == syntax.KwAuto || d != nil && d.Kind == syntax.TemplateParameterDecl {
			return true
		}
	}
	return false
}

// writtenFor returns what calls and launches pass for a parameter.
func (a *analysis) writtenFor(v variable) []code {
	arguments, _ := a.passed(v)
	b := a.bodyAt(v.in, v.decl.Name)
	if b == nil || !b.routine.IsKernel() {
		return arguments
	}
	position := slices.Index(v.in.Params(b.routine.Function), v.decl)
	for u, p := range v.in.Mentions(b.routine.Decl()) {
		for ; u.Sym(p) != syntax.Semicolon && u.Sym(p) != syntax.EOF; p = u.Skip(p) {
			if !u.Opens(p, syntax.LParen) || u.Sym(p-1) != syntax.Greater || u.Sym(p-3) != syntax.Greater {
				continue
			}
			if written := u.SplitList(u.Inside(p)); 0 <= position && position < len(written) {
				arguments = append(arguments, code{u, written[position]})
			}
		}
	}
	return arguments
}
