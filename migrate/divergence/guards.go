package divergence

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// guard keeps inactive threads out of statements that hold no barrier. A declaration whose
// name is needed later stays in its scope, and has only its value guarded.
func (r *restructuring) guard(list []*node) {
	exposed, end := make([]bool, len(list)), list[len(list)-1].End
	for i, n := range slices.Backward(list) {
		exposed[i] = r.Sym(n.First) == syntax.KwUsing || slices.ContainsFunc(r.declaredBy(n), func(name string) bool { return r.last[name] >= end })
		if exposed[i] {
			end = n.First
		}
	}
	for i := 0; i < len(list); {
		n, count := list[i], 1
		switch {
		case exposed[i]:
			r.declaration(n)
		case n.End == n.First+1 && r.Sym(n.First) == syntax.Semicolon:
		default:
			for i+count < len(list) && !exposed[i+count] {
				count++
			}
			r.guardRun(list[i : i+count])
		}
		i += count
	}
}

func (r *restructuring) guardRun(run []*node) {
	first, last, test := run[0], run[len(run)-1], "if ("+r.top().name+") "
	simple := first.kind == syntax.ExprStmt || first.kind == first.jump || first.kind == syntax.AsmStmt
	if len(run) == 1 && simple && r.Sym(last.End-1) == syntax.Semicolon && !first.expandsToStatements() {
		r.before(first.First, test)
		r.softenJumps(first)
		return
	}
	r.enclose(first, last, test+"{")
	r.soften(last)
	r.closeBrace(first, last, first.First)
}

func (n *node) expandsToStatements() bool {
	for m := range n.expand {
		if m.inMacro() && (m.sym() == syntax.Semicolon || m.sym() == syntax.LBrace || m.sym() == syntax.KwIf) {
			return true
		}
	}
	return false
}

// declarations returns what a statement declares in the block that holds it.
func (n *node) declarations() []*syntax.Decl {
	var declared []*syntax.Decl
	for p := n.First; p < n.End && n.kind == syntax.DeclStmt; p++ {
		if d := n.DeclNamedAt(p); d != nil && n.Tokens[p].Is(syntax.Declares) && (d.Scope == 0 || n.Scopes[d.Scope].Range.First < n.First) {
			declared = append(declared, d)
		}
	}
	return declared
}

// declaredBy returns the names that a statement declares, itself or through a macro.
func (r *restructuring) declaredBy(n *node) []string {
	var names []string
	for _, d := range n.declarations() {
		names = append(names, r.Text(d.Name))
	}
	if len(n.children) > 0 {
		return names
	}
	for m := range n.expand {
		if !m.inMacro() || !m.Tokens[m.p].Is(syntax.Declares) || m.DeclNamedAt(m.p) == nil || m.DeclNamedAt(m.p).Scope != 0 {
			continue
		}
		names = append(names, m.text())
		for p := n.First; p < n.End && (m.isMacroParameter() || m.Tokens[m.p].Is(syntax.Pasted)); p++ {
			if v, ok := mentionAt(r.Unit, p).variable(); ok && v.decl == nil && p > n.First {
				names = append(names, v.name)
			}
		}
	}
	return names
}

// declaration gives each variable its value in active threads only.
func (r *restructuring) declaration(n *node) {
	declared := n.declarations()
	if len(declared) == 0 && !r.isHarmless(n.code) && !n.expandsTo(syntax.KwShared) {
		r.refused = true
	}
	r.softenJumps(n)
	for _, d := range declared {
		v := variable{in: r.Unit, decl: d}
		if !v.isPrivate() {
			continue
		}
		value := v.initial()
		if r.Sym(value.First) == syntax.Assign {
			value.First++
		}
		switch {
		case r.isConstructed(v):
			r.refused = true
		case value.Empty() || r.groupOfName(v, nil)&^libraryCollective != 0 && len(r.sitesIn(n, value)) == 0 && !value.holds(syntax.LBracket):
		case v.isReference():
			r.refused = r.refused || !r.isHarmlessPlace(value)
		case r.Sym(d.Init.First) == syntax.LParen:
			r.values(n, r.Inside(value.First))
		default:
			r.value(n, value)
		}
	}
}

// isConstructed reports whether declaring the variable runs a constructor of the user's that may do harm.
func (r *restructuring) isConstructed(v variable) bool {
	if v.prefix().holds(syntax.Star, syntax.Amp) || r.Sym(v.decl.Init.First) == syntax.Assign {
		return false
	}
	for p := v.decl.Specifiers.First; p < v.decl.Specifiers.End; p++ {
		if r.Sym(p).IsName() && slices.ContainsFunc(r.In.Callable(r.Text(p)), func(constructor *index.Routine) bool {
			if constructor.Function == nil {
				return false
			}
			work := code{constructor.Unit, syntax.Range{First: constructor.Function.Params.End, End: constructor.Range.End}}
			return work.holds(syntax.LBracket, syntax.Arrow) || len(constructor.Callees) > 1
		}) {
			return true
		}
	}
	return false
}

func (r *restructuring) values(n *node, list syntax.Range) {
	for _, item := range r.SplitList(list) {
		r.value(n, code{r.Unit, item})
	}
}

// value makes an expression fit for inactive threads. They get a blank instead of a value that could do harm.
func (r *restructuring) value(n *node, c code) {
	switch {
	case c.Empty():
	case r.Opens(c.First, syntax.LBrace) && r.Skip(c.First) == c.End:
		r.values(n, r.Inside(c.First))
	case r.Sym(c.First) == syntax.Dot || r.Sym(c.End-1) == syntax.Ellipsis || !r.sameArm(c.First, c.End-1):
		r.refused = r.refused || !r.isHarmless(c)
	case len(r.sitesIn(n, c)) > 0 && r.canShare(n, c):
		r.share(n, c, true)
	case len(r.sitesIn(n, c)) > 0:
		r.blank(c, r.checkedFlag(n))
	case !r.isHarmless(c):
		r.blank(c, r.top().name)
	}
}

// blank replaces a value with a blank where a condition is false.
func (r *restructuring) blank(c code, condition string) {
	r.before(c.First, condition+" ? ")
	r.after(c.End-1, " : syclify::skipped")
}

// checkedFlag is a condition for work that cannot leave some threads out. It fails the kernel if it has to.
func (r *restructuring) checkedFlag(n *node) string {
	r.checked = append(r.checked, n.Range)
	return "syclify::checked_uniform(" + r.top().name + ")"
}

// sitesIn returns the outermost barriers in part of a statement.
func (r *restructuring) sitesIn(n *node, c code) []site {
	var sites []site
	for _, s := range n.sites {
		if c.Has(s.name.p) && (len(sites) == 0 || s.name.p >= sites[len(sites)-1].End) {
			sites = append(sites, s)
		}
	}
	return sites
}

// canShare reports whether inactive threads can be taken through the barriers of an expression.
func (r *restructuring) canShare(n *node, c code) bool {
	at := c.First
	for _, s := range r.sitesIn(n, c) {
		if s.kind >= macroSite || !r.isHarmless(c.part(at, s.First)) || !guardOf(c, s.First).Empty() && !r.isSettled(guardOf(c, s.First)) {
			return false
		}
		if at = s.End; s.kind == plainSite {
			continue
		}
		if s.name.arguments() == syntax.NoPos || slices.ContainsFunc(s.callees, func(callee *index.Routine) bool { return r.enteredPlan(callee) == nil }) {
			return false
		}
		for i, argument := range s.arguments() {
			nested := len(r.sitesIn(n, argument)) > 0
			if nested && !r.canShare(n, argument) || !nested && s.binds(i, false) && !r.isHarmlessPlace(argument) {
				return false
			}
		}
	}
	return r.isHarmless(c.part(at, c.End))
}

func (s site) arguments() []code {
	var arguments []code
	for _, argument := range s.SplitList(s.Inside(s.name.arguments())) {
		arguments = append(arguments, code{s.Unit, argument})
	}
	return arguments
}

// binds reports whether a callee takes an argument by reference.
func (s site) binds(position int, orConst bool) bool {
	return slices.ContainsFunc(s.callees, func(callee *index.Routine) bool {
		parameter, ok := parameterOf(callee, position)
		return ok && parameter.isReference() && (orConst || !parameter.isConst())
	})
}

// share takes every thread through the barriers of an expression, and tells the functions that it calls which are active.
func (r *restructuring) share(n *node, c code, parenthesise bool) {
	sites := r.sitesIn(n, c)
	calls := slices.ContainsFunc(sites, func(s site) bool { return s.kind == callSite })
	if calls {
		if parenthesise {
			r.before(c.First, "(")
		}
		r.before(c.First, "syclify::as_active("+r.top().name+"), ")
	}
	for _, s := range sites {
		if r.callees = append(r.callees, s.callees...); s.kind == plainSite {
			continue
		}
		for i, argument := range s.arguments() {
			switch {
			case s.kind == countingSite:
				r.predicate(n, s, argument)
			case s.kind == reductionSite && i == 0:
				r.refused = r.refused || len(r.sitesIn(n, argument)) > 0
				r.blank(argument, r.top().name)
			case !s.binds(i, true) || !r.isHarmlessPlace(argument):
				r.value(n, argument)
			}
		}
	}
	if calls && parenthesise {
		r.after(c.End-1, ")")
	}
}

// predicate leaves inactive threads out of a counting barrier's result, as CUDA leaves out those that have exited.
func (r *restructuring) predicate(n *node, s site, argument code) {
	if s.name.text() != "__syncthreads_and" {
		r.conjoin(n, argument, r.top().name)
		return
	}
	r.refused = r.refused || len(r.sitesIn(n, argument)) > 0
	r.before(argument.First, "!"+r.top().name+" || (")
	r.after(argument.End-1, ")")
}

// conjoin makes a condition false where a flag is.
func (r *restructuring) conjoin(n *node, c code, name string) {
	open, closing := "", ""
	if c.expandsTo(syntax.OrOr, syntax.Question, syntax.Assign, syntax.CompoundAssign) || r.Kind == syntax.MacroBody {
		open, closing = "(", ")"
	}
	if len(r.sitesIn(n, c)) == 0 {
		r.before(c.First, name+" && "+open)
		r.after(c.End-1, closing)
		return
	}
	r.before(c.First, open)
	r.shareOrRefuse(n, c)
	r.after(c.End-1, closing+" && "+name)
}

func (r *restructuring) shareOrRefuse(n *node, c code) {
	if r.canShare(n, c) {
		r.share(n, c, true)
	} else {
		r.refused = true
	}
}

func isPlainBarrier(n *node) bool {
	if len(n.sites) != 1 || len(n.children) > 0 || n.sites[0].kind != plainSite {
		return false
	}
	s := n.sites[0]
	if n.Sym(s.End) == syntax.LParen { // a macro that stands for the barrier's name
		s.End = n.Skip(s.End)
	}
	return s.First == n.First && s.End >= n.End-1
}

// simple plans a statement that has barriers and no statements within it.
func (r *restructuring) simple(n *node) {
	_, guarded := r.guardedApart(n)
	whole := n.part(n.First, n.End-1)
	switch {
	case guarded || n.hidesJump() || n.kind == syntax.ReturnStmt && (len(r.flags) > 1 || r.result != "" || len(r.leaving(n)) > 0):
		r.refused = true
	case isPlainBarrier(n):
	case len(r.declaredBy(n)) > 0:
		r.declaration(n)
	case n.kind == syntax.ReturnStmt:
		r.value(n, whole.part(n.First+1, whole.End))
	case r.canShareMacro(n):
		r.shareMacro(n)
	case r.Sym(whole.End) != syntax.Semicolon:
		r.opaque(n)
	case r.canShare(n, whole):
		r.share(n, whole, false)
	default:
		r.assignment(n, whole)
	}
}

// assignment plans `target = value;` and `atomicAdd(target, value);` with barriers in the value.
func (r *restructuring) assignment(n *node, whole code) {
	operator := whole.First
	for operator < whole.End && !isAssignment(r.Sym(operator)) {
		operator = r.Skip(operator)
	}
	target, value := whole.part(whole.First, operator), whole.part(operator+1, whole.End)
	switch argument, isCall := r.waitingArgument(n, whole); {
	case isCall:
		name := r.newName("value")
		r.share(n, argument, true)
		r.replace(n.Range, "if (auto "+name+" = ", argument.Range, "; "+r.top().name+") ", syntax.Range{First: n.First, End: argument.First},
			" "+name, syntax.Range{First: argument.End, End: n.End})
	case operator >= whole.End || len(r.sitesIn(n, target)) > 0 || len(r.SplitList(whole.Range)) > 1 || !r.canShare(n, value):
		r.opaque(n)
	case r.isExpendable(target):
		r.share(n, value, true)
	default:
		name := r.newName("value")
		r.share(n, value, true)
		r.replace(n.Range, "if (auto "+name+" = ", value.Range, "; "+r.top().name+") ", target.Range, " "+r.Text(operator)+" "+name+";")
	}
}

// waitingArgument returns the one argument of a call of CUDA's that holds all the statement's barriers.
func (r *restructuring) waitingArgument(n *node, call code) (argument code, found bool) {
	callee := mentionAt(r.Unit, call.First)
	if r.RuleAt(call.First) == nil || callee.arguments() == syntax.NoPos || callee.use().End != call.End {
		return argument, false
	}
	for _, item := range r.SplitList(r.Inside(callee.arguments())) {
		if argument = (code{r.Unit, item}); !slices.ContainsFunc(n.sites, func(s site) bool { return !item.Has(s.name.p) }) {
			return argument, r.canShare(n, argument)
		}
	}
	return argument, false
}

// opaque runs a statement only if every thread is active.
func (r *restructuring) opaque(n *node) {
	r.enclose(n, n, "if ("+r.checkedFlag(n)+") {")
	r.closeBrace(n, n, n.First)
}

// isExpendable reports whether the code names a variable that no thread which is inactive now will need again.
func (r *restructuring) isExpendable(c code) bool {
	v, _ := mentionAt(r.Unit, c.First).variable()
	scope := r.top().scope
	return c.End == c.First+1 && v.isPrivate() && !v.isReference() && (scope.Has(v.decl.Name) || scope == r.root && r.routine.Range.Has(v.decl.Name))
}
