package divergence

import (
	"slices"

	"syclify/migrate/syntax"
)

// branch plans an `if` with barriers.
func (r *restructuring) branch(n *node) {
	then, c := n.children[0], n.condition
	switch {
	case n.isConstexpr():
		r.arms(n)
	case slices.ContainsFunc(n.children, func(arm *node) bool { return arm.waits }) && !r.decidesApart(n):
		r.agree(n, false)
		r.arms(n)
	case len(n.children) == 1 || canPrecede(then, n.children[1]):
		r.divide(n, false)
	case canPrecede(n.children[1], then) && (n.children[1].kind == syntax.BlockStmt || !n.children[1].waits):
		r.divide(n, true)
	default:
		r.checked = append(r.checked, c.Range)
		r.before(c.First, "syclify::checked_uniform(")
		if r.partial() {
			r.conjoin(n, c, r.top().name)
			r.after(c.End-1, ", "+r.top().name)
		}
		r.after(c.End-1, ")")
		r.arms(n)
	}
}

// canPrecede reports whether one arm of an `if` may run wholly before the other. A GPU pairs the barriers
// of the two, so neither's work may cross a barrier of the other's.
func canPrecede(first, second *node) bool {
	steps := func(arm *node) (kinds []bool) { // true for a barrier, false for work
		for n := range arm.all {
			switch {
			case n.loops && n.waits || len(n.sites) > 0 && !isPlainBarrier(n):
				kinds = append(kinds, false, true, false)
			case len(n.children) == 0 && n.kind != syntax.BlockStmt && n.jump != n.kind || n.kind == syntax.ExprStmt:
				kinds = append(kinds, n.waits)
			}
		}
		return kinds
	}
	follows := func(kinds []bool, earlier bool) bool {
		at := slices.Index(kinds, earlier)
		return at >= 0 && slices.Contains(kinds[at:], !earlier)
	}
	worksAfterBarrier, worksBeforeBarrier := follows(steps(first), true), follows(steps(second), false)
	return !worksAfterBarrier || second.waits && !worksBeforeBarrier
}

// divide runs the arms of an `if` one after the other, each for the threads that take it.
func (r *restructuring) divide(n *node, elseFirst bool) {
	c, then, next := n.condition, n.children[0], r.separator(n.First)
	taken, others := r.newName("taken"), ""
	assigns := " = "
	if r.Tokens[c.First].Start > r.Tokens[c.First-1].End() {
		assigns = " ="
	}
	r.replace(syntax.Range{First: n.First, End: c.First}, "bool "+taken+assigns)
	if r.partial() {
		r.conjoin(n, c, r.top().name)
		others = r.top().name + " && "
	}
	closing := syntax.Range{First: c.End, End: c.End + 1}
	if len(n.children) == 1 {
		r.replaceTrimmed(closing, ";", next, test(then, taken))
		r.labelEnd(then, r.takenArm(then, taken))
		return
	}
	otherwise, notTaken := n.children[1], r.newName("not_taken")
	elseToken := syntax.Range{First: otherwise.First - 1, End: otherwise.First}
	r.refused = r.refused || !r.sameArm(n.First, elseToken.First) || !r.sameArm(n.First, otherwise.First)
	declaration := ", " + notTaken + " = " + others + "!" + taken + ";"
	if elseFirst {
		r.replaceTrimmed(closing, declaration, next, test(otherwise, notTaken)+" ", otherwise.Range, r.takenArm(otherwise, notTaken), next, test(then, taken))
		r.labelEnd(then, r.takenArm(then, taken))
		r.replaceTrimmed(syntax.Range{First: elseToken.First, End: otherwise.End})
		return
	}
	r.replaceTrimmed(closing, declaration, next, test(then, taken))
	label := r.takenArm(then, taken)
	if r.startsLine(elseToken.First) {
		next = ""
	}
	r.replaceTrimmed(elseToken, label, next, test(otherwise, notTaken))
	r.labelEnd(otherwise, r.takenArm(otherwise, notTaken))
}

// test returns the `if` that all threads pass if any takes an arm with barriers, and only those do otherwise.
func test(arm *node, flag string) string {
	if arm.waits {
		return "if (" + anyInGroup + flag + "))"
	}
	return "if (" + flag + ")"
}

// takenArm plans an arm for the threads that have a flag. It returns a label that must follow the arm, if one must.
func (r *restructuring) takenArm(arm *node, name string) (label string) {
	if !arm.waits {
		return r.softenJumps(arm)
	}
	r.push(&flag{name: name, scope: arm, partial: true})
	defer r.pop()
	r.arm(arm)
	return ""
}
