package divergence

import (
	"slices"

	"syclify/migrate/syntax"
)

const anyInGroup, isActive = "syclify::any_in_group(", "syclify::is_active()"

// waiting plans a statement that holds a barrier.
func (r *restructuring) waiting(n *node) {
	_, guarded := r.guardedApart(n)
	switch {
	case len(n.children) == 0:
		r.simple(n)
	case n.kind == syntax.BlockStmt:
		r.statements(n.children)
	case guarded:
		r.refused = true
	case n.kind == syntax.IfStmt && (n.isConstexpr() || n.conditionIsExpression()):
		r.branch(n)
	case n.loops && n.conditionIsExpression():
		r.loop(n)
	case !r.isUnsafe(r.body, n) && len(r.leaving(n)) == 0:
		r.opaque(n)
	case !r.partial() && !r.splits(r.body, n) && len(r.leaving(n)) == 0 && len(n.exits) == 0 && n.kind != syntax.SwitchStmt:
		r.arms(n)
	default:
		r.refused = true
	}
}

func (r *restructuring) arms(n *node) {
	for _, child := range n.children {
		r.arm(child)
	}
}

// agree makes a condition that active threads agree on hold in inactive threads too.
func (r *restructuring) agree(n *node, always bool) {
	c := n.condition
	switch sites := r.sitesIn(n, c); {
	case !r.partial() || !always && r.isSettled(c):
	case c.Empty():
		r.after(c.First-1, " "+anyInGroup+r.top().name+")")
	case !always && len(sites) == 1 && sites[0].kind == countingSite && sites[0].Range == c.Range:
		r.shareOrRefuse(n, c)
	default:
		r.before(c.First, anyInGroup)
		r.conjoin(n, c, r.top().name)
		r.after(c.End-1, ")")
	}
}

// loop plans a loop with barriers. It goes round for as long as any thread would.
func (r *restructuring) loop(n *node) {
	exits := func(kind syntax.StmtKind, test func(*body, *node) bool) bool {
		return slices.ContainsFunc(n.exits, func(exit *node) bool { return exit.jump == kind && test(r.body, exit) })
	}
	leaving := r.leaving(n)
	if slices.ContainsFunc(leaving, func(jump *node) bool { return r.diverges(r.body, jump) }) {
		r.top().partial = true
	}
	thinned := r.partial() || exits(syntax.ContinueStmt, r.strands)
	ownFlag := r.splits(r.body, n) || thinned && exits(syntax.BreakStmt, r.skipsBarrier)
	start, _, step, _ := n.forParts()
	initial := "true"
	if r.partial() {
		initial = r.top().name
		r.start(n, start)
	}
	condition := func() { r.agree(n, len(leaving) > 0) }
	if ownFlag {
		looping := &flag{name: r.newName("looping"), scope: n, clearedBy: syntax.BreakStmt, partial: true}
		r.lineBefore(n.First, "bool "+looping.name+" = "+initial+";")
		r.push(looping)
		defer r.pop()
		initial, condition = looping.name, func() { r.renew(n, looping.name) }
	}
	if condition(); r.partial() && !step.Empty() && !r.onlyCounts(step, n) {
		r.onlyIfActive(n, step)
	}
	if (thinned || ownFlag) && exits(syntax.ContinueStmt, r.skipsBarrier) {
		round := &flag{name: r.newName("in_round"), scope: n.children[0], clearedBy: syntax.ContinueStmt, partial: r.partial()}
		r.push(round)
		defer r.pop()
		r.arm(n.children[0], "bool "+round.name+" = "+initial+";")
		return
	}
	r.arms(n)
}

// renew makes a loop's condition update its flag.
func (r *restructuring) renew(n *node, looping string) {
	c := n.condition
	if c.Empty() || c.End == c.First+1 && (r.Text(c.First) == "true" || r.Text(c.First) == "1") {
		if c.Empty() {
			r.after(c.First-1, " "+anyInGroup+looping+")")
		} else {
			r.replace(c.Range, anyInGroup+looping+")")
		}
		return
	}
	r.before(c.First, anyInGroup+looping+" = ")
	r.conjoin(n, c, looping)
	r.after(c.End-1, ")")
}

// start plans the first part of a `for`.
func (r *restructuring) start(n *node, start code) {
	if start.Empty() {
		return
	}
	header := &node{code: start, kind: syntax.DeclStmt, sites: n.sites}
	if len(header.declarations()) > 0 {
		r.declaration(header)
	} else if !r.onlyCounts(start, n) {
		r.onlyIfActive(n, start)
	}
}

// onlyCounts reports whether part of a `for` does nothing but harmless arithmetic on expendable variables.
func (r *restructuring) onlyCounts(c code, loop *node) bool {
	return !slices.ContainsFunc(r.SplitList(c.Range), func(item syntax.Range) bool {
		name, value := item.First, c.part(item.First+2, item.End)
		if isStep(r.Sym(name)) {
			name++
		} else if next := r.Sym(name + 1); !isStep(next) && !isAssignment(next) {
			return true
		}
		divides := r.Text(name+1) == "/=" || r.Text(name+1) == "%="
		v, _ := mentionAt(r.Unit, name).variable()
		own := v.isPrivate() && loop.header.Has(v.decl.Name) && !v.isReference()
		return !own && !r.isExpendable(c.part(name, name+1)) || !r.isHarmless(value) || divides && !r.namesNoVariable(value)
	})
}

func (r *restructuring) onlyIfActive(n *node, c code) {
	r.refused = r.refused || len(r.sitesIn(n, c)) > 0
	r.before(c.First, r.top().name+" ? (void)(")
	r.after(c.End-1, ") : void()")
}
