package divergence

import "syclify/migrate/syntax"

// check plans a body that cannot be restructured. Every condition that could part the threads
// before a barrier fails the kernel if it does. By induction, all threads make each such check.
func (a *analysis) check(b *body) *plan {
	p := &plan{script: script{body: b}}
	done := map[*node]bool{}
	var controls func(inner *node, target *node)
	controls = func(inner, target *node) {
		for n := inner; n != nil; n = n.parent {
			for _, exit := range n.exits {
				if !done[exit] && exit != inner && (exit.jump == syntax.BreakStmt || exit.First < inner.First) && a.diverges(b, exit) {
					done[exit] = true
					controls(exit, exit.target)
				}
			}
			if n == target {
				break
			}
			if n == inner && a.hidesVaryingJump(n) && a.skipsBarrier(b, n) {
				p.blocked = append(p.blocked, n.place())
			}
			if (n != inner || n.loops) && !done[n] && a.decidesApart(n) {
				done[n] = true
				p.checkCondition(n)
			}
		}
	}
	for n := range b.root.all {
		if s, guarded := a.guardedApart(n); guarded {
			p.blocked = append(p.blocked, s.Range)
		}
		if len(n.sites) > 0 {
			controls(n, nil)
		}
		if n.jump != syntax.ExprStmt && !done[n] && a.strands(b, n) {
			done[n] = true
			controls(n, n.target)
		}
	}
	return p
}

func (p *plan) checkCondition(n *node) {
	c := n.condition
	if !n.conditionIsExpression() {
		p.blocked = append(p.blocked, n.Range)
		return
	}
	helper := "syclify::checked_uniform("
	if n.kind == syntax.SwitchStmt {
		helper = "syclify::checked_uniform_value("
	}
	p.checked = append(p.checked, c.Range)
	p.before(c.First, helper)
	p.after(c.End-1, ")")
}
