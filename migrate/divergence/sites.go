package divergence

import (
	"slices"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// siteKind says what it takes for a thread to pass a barrier and do nothing else.
type siteKind uint8

const (
	// plainSite takes nothing from the thread.
	plainSite siteKind = iota
	// countingSite takes a predicate.
	countingSite
	// reductionSite is a library's reduction whose result a zero from an inactive thread leaves alone.
	reductionSite
	// callSite calls the user's functions or lambdas.
	callSite
	// macroSite uses a macro that does more than wait.
	macroSite
	// opaqueSite is a function object or a library's collective, which does its work in any thread.
	opaqueSite
)

// site is an expression that waits for the whole block.
type site struct {
	code
	kind    siteKind
	name    mention
	callees []*index.Routine
	// group is what the group that it waits for may be.
	group groupKinds
}

const groupsPrefix = "cooperative_groups::"

func isCounting(rule *rules.Rule) bool {
	return rule != nil && strings.HasPrefix(rule.Name, "__syncthreads_")
}

// The members of cooperative groups have no rules, since only a type could tell them from the user's own.
var groupMembers = map[string]rules.Effect{
	"sync": rules.Barrier, "barrier_wait": rules.Barrier,
	"thread_rank": rules.Varying, "thread_index": rules.Varying, "meta_group_rank": rules.Varying,
	"shfl": rules.Varying | rules.Warp, "any": rules.Varying | rules.Warp, "all": rules.Varying | rules.Warp,
	"shfl_up": rules.Varying | rules.Warp, "shfl_down": rules.Varying | rules.Warp, "shfl_xor": rules.Varying | rules.Warp,
	"ballot": rules.Varying | rules.Warp, "match_any": rules.Varying | rules.Warp, "match_all": rules.Varying | rules.Warp,
}

func memberEffects(u *index.Unit, p syntax.Pos) rules.Effect {
	if before := u.Sym(p - 1); u.Sym(p+1) != syntax.LParen || before != syntax.Dot && before != syntax.Arrow && before != syntax.Scoped {
		return 0
	}
	return groupMembers[u.Text(p)]
}

func init() {
	index.FindEffects(func(r *index.Routine) rules.Effect {
		var effects rules.Effect
		for p := r.Range.First + 1; p < r.Range.End; p++ {
			if r.Unit.Tokens[p].Sym == syntax.LParen {
				effects |= memberEffects(r.Unit, p-1)
			}
		}
		for _, ref := range r.Unit.RefsIn(r.Range) {
			if ref.Rule != nil && ref.Rule.Area == "cooperative-groups" && (waitsForArgument(ref.Rule) || isWide(r.Unit, ref)) {
				effects |= rules.Barrier
			}
		}
		return effects &^ rules.Warp // that comes with the group
	})
}

func waitsForArgument(rule *rules.Rule) bool {
	name, ok := strings.CutPrefix(rule.Name, groupsPrefix)
	return ok && (name == "sync" || name == "wait" || name == "wait_prior")
}

// markSites finds the barriers of each statement.
func (a *analysis) markSites(b *body) {
	if b.marked {
		return
	}
	b.marked = true
	for s := range a.sitesOf(b.routine) {
		b.at(s.name.p).add(s)
	}
	for _, n := range b.inclusions {
		if a.waits(n.included.routine) {
			n.add(site{code: n.code, kind: opaqueSite})
		}
	}
}

func (n *node) add(s site) {
	for n.sites = append(n.sites, s); n != nil; n = n.parent {
		n.waits = true
	}
}

// waits reports whether a call of the routine may wait for the whole block.
func (a *analysis) waits(r *index.Routine) bool {
	isLambda := r.Function != nil && r.Function.Decl < 0
	return (isLambda || a.waitingObjects || r.Effects.Has(rules.Barrier)) && a.waiting.ask(r, func() bool {
		for range a.sitesOf(r) {
			return true
		}
		return slices.ContainsFunc(r.Unit.Inclusions, func(i index.Inclusion) bool { return i.From == r && a.waits(i.Body) })
	})
}

func (a *analysis) sitesOf(r *index.Routine) func(yield func(site) bool) {
	return func(yield func(site) bool) {
		u, tokens := r.Unit, r.Range
		if r.Function != nil {
			tokens = r.Function.Body
		}
		for p := tokens.First; p < tokens.End; p++ {
			s, ok := a.siteAt(mentionAt(u, p))
			if !ok || u.In.LivenessAt(u.Tokens[p].Start) == index.Dead {
				continue
			}
			if inner := u.FunctionAt(p); inner != r.Function {
				// A function that is only defined here waits where it is called.
				if inner.Decl >= 0 || u.Sym(inner.Head.First-1) == syntax.Assign {
					continue
				}
				s.kind = opaqueSite
			}
			if !yield(s) {
				return
			}
		}
	}
}

func (a *analysis) siteAt(m mention) (site, bool) {
	if m.sym() == syntax.KwAsm {
		return assemblySite(m)
	}
	if !m.sym().IsName() {
		return site{}, false
	}
	s := site{code: m.use(), name: m, kind: opaqueSite}
	if refs := m.RefsIn(syntax.Range{First: m.p, End: m.p + 1}); len(refs) > 0 && refs[0].Rule != nil && !refs[0].Overloaded {
		return a.cudaSite(s, refs[0])
	}
	if macros := m.macros(); macros != nil {
		if !slices.ContainsFunc(macros, func(macro *index.Unit) bool { return a.waits(macro.Body) }) {
			return s, false
		}
		if !slices.ContainsFunc(macros, func(macro *index.Unit) bool { return !a.onlyWaits(macro, 0) }) {
			s.kind = plainSite
			return s, true
		}
		s.kind = macroSite
		for _, macro := range macros {
			s.callees = append(s.callees, macro.Body)
		}
		return s, true
	}
	if m.arguments() == syntax.NoPos && m.Sym(m.p+1) != syntax.EOF {
		return s, false
	}
	if v, _ := m.variable(); v.isPrivate() {
		if lambda := lambdaOf(v); lambda != nil {
			s.kind, s.callees = callSite, []*index.Routine{lambda}
			return s, a.waits(lambda)
		}
		return a.objectSite(s, v)
	} else if v.decl != nil && v.decl.Kind == syntax.TemplateParameterDecl {
		if m.Sym(s.End) == syntax.LParen { // Operation()(x)
			return a.objectSite(s, v)
		}
		return s, slices.ContainsFunc(v.in.FunctionsFor(v.decl), a.waits)
	}
	functions := m.functions()
	if s.callees = slices.DeleteFunc(slices.Clone(functions), func(r *index.Routine) bool { return !a.waits(r) }); len(s.callees) > 0 {
		if len(s.callees) == len(functions) { // an overload with no barrier would run in inactive threads
			s.kind = callSite
		}
		return s, true
	}
	if len(functions) > 0 && memberEffects(m.Unit, m.p) == 0 || !m.IsMember(m.p) && m.Sym(m.p-1) != syntax.Scoped {
		return s, false
	}
	return a.memberSite(s, len(functions) > 0)
}

func assemblySite(m mention) (site, bool) {
	open := m.p + 1
	for m.Sym(open).IsSpecifier() {
		open++
	}
	s := site{code: m.use().part(m.p, m.Skip(open)), name: m}
	text := m.File.Slice(m.Span(s.Range))
	if strings.Contains(text, "bar.red") || strings.Contains(text, "barrier.red") {
		s.kind = opaqueSite
	}
	return s, s.kind == opaqueSite || strings.Contains(text, "bar.sync") || strings.Contains(text, "barrier.sync")
}

func (a *analysis) cudaSite(s site, ref index.Ref) (site, bool) {
	last := mentionAt(s.Unit, ref.Name.End-1)
	open := last.arguments()
	s.End = last.use().End
	switch {
	case isCounting(ref.Rule) && open != syntax.NoPos:
		s.kind = countingSite
	case ref.Rule.Effects.Has(rules.Barrier) && ref.Rule.Area == "synchronisation":
		if !isCounting(ref.Rule) {
			s.kind = plainSite
		}
	case open == syntax.NoPos || s.Inside(open).Empty() && !ref.Rule.Effects.Has(rules.Barrier):
		return s, false
	case waitsForArgument(ref.Rule):
		s.kind, s.group = plainSite, a.groupOf(code{s.Unit, s.Inside(open)}, nil)
		return s, s.group != warpGroup
	case ref.Rule.Area == "cooperative-groups":
		collective := strings.Contains(ref.Rule.Name, "reduce") || strings.Contains(ref.Rule.Name, "scan") || strings.HasSuffix(ref.Rule.Name, "broadcast")
		return s, collective && a.groupOf(code{s.Unit, s.SplitList(s.Inside(open))[0]}, nil)&wideTile != 0
	default:
		return s, ref.Rule.Effects.Has(rules.Barrier) && s.Sym(s.End) != syntax.Dot // or else its member waits
	}
	return s, true
}

func (a *analysis) memberSite(s site, userHasName bool) (site, bool) {
	m := s.name
	effects, name := memberEffects(m.Unit, m.p), m.text()
	isCollective := 'A' <= name[0] && name[0] <= 'Z' && m.IsMember(m.p) || strings.HasSuffix(name, "wait")
	if effects&(rules.Barrier|rules.Warp) == 0 && !isCollective {
		return s, false
	}
	s.First = operandStart(m.Unit, m.p)
	if rule := m.RuleAt(s.First); rule != nil && waitsForArgument(rule) {
		return s, false
	}
	s.group = a.groupOf(s.part(s.First, m.p), nil)
	switch {
	case s.group&libraryCollective != 0:
		if ignoresZero(s) {
			s.kind = reductionSite
		}
		return s, isCollective
	case effects.Has(rules.Barrier):
		s.kind = plainSite
		return s, s.group != warpGroup && (s.group != 0 || !userHasName)
	default:
		return s, effects.Has(rules.Warp) && s.group&wideTile != 0
	}
}

// ignoresZero recognises CUB's sum of one value a thread, and its reduction of a stated number of threads.
func ignoresZero(s site) bool {
	const withCount = 3
	if s.name.arguments() == syntax.NoPos || len(s.arguments()) == 0 {
		return false
	}
	value := s.arguments()[0]
	v, _ := mentionAt(s.Unit, value.First).variable()
	isArray := v.decl != nil && v.isArray() && value.End == value.First+1
	return !isArray && (s.name.text() == "Sum" || s.name.text() == "Reduce" && len(s.arguments()) == withCount)
}

// lambdaOf returns the lambda that a variable is declared to be, or nil.
func lambdaOf(v variable) *index.Routine {
	for r := range v.in.Around(max(v.decl.Init.End-1, v.decl.Name)) {
		if r.Function != nil && r.Range.First == v.decl.Init.First+1 {
			return r
		}
	}
	return nil
}

// onlyWaits recognises a macro that holds nothing but barriers and fences.
func (a *analysis) onlyWaits(macro *index.Unit, depth int) bool {
	const deepest = 8
	for p := syntax.Pos(0); p < macro.All().End; p++ {
		m := mentionAt(macro, p)
		switch sym, rule := m.sym(), macro.RuleAt(p); {
		case sym == syntax.KwAsm:
			s, ok := assemblySite(m)
			if p = s.End - 1; !ok || s.kind != plainSite {
				return false
			}
		case isAssignment(sym) || isStep(sym) || sym.IsWord() && !sym.IsName() && sym != syntax.KwDo && sym != syntax.KwWhile:
			return false
		case m.macros() != nil:
			if depth == deepest || slices.ContainsFunc(m.macros(), func(inner *index.Unit) bool { return !a.onlyWaits(inner, depth+1) }) {
				return false
			}
		case isCounting(rule) || rule != nil && rule.Area != "synchronisation" && rule.Area != "cooperative-groups":
			return false
		case rule == nil && sym.IsName() && macro.Sym(p-1) != syntax.Scoped && !memberEffects(macro, p).Has(rules.Barrier) &&
			(m.arguments() != syntax.NoPos || macro.Sym(p+1) == syntax.EOF):
			return false
		}
	}
	return true
}
