package divergence

import (
	"slices"
	"sort"
	"strings"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// varies reports whether the code may have different values for threads of a block that evaluate it together.
// Memory read at one address is taken to give one value, unless it is volatile and other blocks can write it.
func (a *analysis) varies(c code) bool {
	return !c.Empty() && a.varying.ask(c, func() bool {
		for m := range c.expand {
			if a.mentionVaries(m) {
				return true
			}
		}
		return false
	})
}

func (a *analysis) mentionVaries(m mention) bool {
	if sym := m.sym(); !sym.IsName() {
		return sym == syntax.KwThis || sym == syntax.KwAsm || sym == syntax.KwVolatile
	}
	if rule := m.RuleAt(m.p); rule != nil && (rule.Effects.Has(rules.Varying) || strings.HasPrefix(rule.Name, "clock") || rule.Area == "curand") {
		return true
	}
	if memberEffects(m.Unit, m.p).Has(rules.Varying) {
		return true
	}
	for _, function := range m.functions() {
		if function.Effects.Has(rules.Varying) {
			return true
		}
	}
	v, ok := m.variable()
	return ok && m.macros() == nil && a.variableVaries(v, m.at)
}

// read is a variable at one place.
type read struct {
	variable
	at syntax.Pos
}

func (a *analysis) variableVaries(v variable, at syntax.Pos) bool {
	switch {
	case v.isField():
		return true
	case v.decl != nil && !v.isPrivate():
		return false
	}
	b := a.ownerOf(v, at)
	return b != nil && a.varying.ask(read{v, at}, func() bool {
		all := a.writesOf(v, b)
		writes, origin := reaching(b, all, at)
		return slices.ContainsFunc(all, func(w write) bool { return w.untraceable }) ||
			origin == syntax.NoPos && a.arrivesVarying(v, b) || a.writesVary(v, b, writes, origin)
	})
}

// writesVary decides for the writes since an origin. Later reads share the answers for earlier ones.
func (a *analysis) writesVary(v variable, b *body, writes []write, origin syntax.Pos) bool {
	type question struct {
		read
		count int
	}
	return len(writes) > 0 && a.varying.ask(question{read{v, origin}, len(writes)}, func() bool {
		w := writes[len(writes)-1]
		return a.writesVary(v, b, writes[:len(writes)-1], origin) || a.varies(w.source) || a.varies(guardOf(b.at(w.at).code, w.at)) ||
			w.at != origin && (a.splitsBefore(b, w.at, func(n *node) bool { return n.Has(origin) }) || a.hasDivergentGoto(b))
	})
}

// ownerOf returns the body that a variable belongs to.
func (a *analysis) ownerOf(v variable, at syntax.Pos) *body {
	if v.decl != nil {
		at = v.decl.Name
	}
	return a.bodyAt(v.in, at)
}

// arrivesVarying decides for the value that a name has when its function or macro begins.
func (a *analysis) arrivesVarying(v variable, b *body) bool {
	if v.decl == nil {
		return v.in.Body != nil && slices.ContainsFunc(a.callsOf(v.in.Body), func(use call) bool { return a.variesAtUse(v, use) })
	}
	if b.routine.IsKernel() {
		return v.specifiers().holds(syntax.KwVolatile)
	}
	arguments, complete := a.passed(v)
	return !complete || slices.ContainsFunc(arguments, a.varies)
}

// variesAtUse decides for a macro's parameter, or for a name that it takes from the code around it.
func (a *analysis) variesAtUse(v variable, use call) bool {
	if position := v.in.MacroParam(v.in.File.Sym(v.name)); position >= 0 {
		if v.in.Macro().Variadic || position >= len(use.arguments) {
			return a.varies(use.use())
		}
		return a.varies(code{use.Unit, use.arguments[position]})
	}
	outer, ok := mention{v.in, v.in.Find(v.in.All(), v.in.File.Sym(v.name)), use.Unit, use.p}.variable()
	return ok && a.variableVaries(outer, use.p)
}

// reaching returns the writes whose values may be read at a place. If every path there passes one that
// replaces the whole value, origin is the last such. Otherwise it is NoPos.
func reaching(b *body, writes []write, at syntax.Pos) (reach []write, origin syntax.Pos) {
	from := func(p syntax.Pos) int { return sort.Search(len(writes), func(i int) bool { return writes[i].at >= p }) }
	origin = syntax.NoPos
	for _, w := range slices.Backward(writes[:from(at)]) {
		if w.whole && w.source.End <= at && (b.Tokens[w.at].Is(syntax.Declares) || alwaysPrecedes(b, w.at, at)) {
			origin = w.at
			break
		}
	}
	end := b.at(at).End
	if statement := b.at(at); len(statement.children) > 0 {
		end = statement.header.End
	}
	for n := b.at(at); n != nil; n = n.parent {
		if n.loops && (origin < n.First || n.header.Has(origin)) {
			end = n.End
		}
	}
	if b.hasGoto || b.FunctionAt(at) != b.routine.Function {
		end = b.root.End
	}
	return writes[from(origin):max(from(origin), from(end))], origin
}

// alwaysPrecedes reports whether an assignment is a statement of its own, or starts a loop, on every path to a place.
func alwaysPrecedes(b *body, assignment, at syntax.Pos) bool {
	n := b.at(assignment)
	if b.hasGoto || b.FunctionAt(at) != b.routine.Function {
		return false
	}
	if start, _, _, ok := n.forParts(); ok {
		return start.Has(assignment) && n.Has(at) && guardOf(start, assignment).Empty()
	}
	block := n.parent
	return n.First == assignment && block != nil && block.kind == syntax.BlockStmt && block.Has(at) &&
		(block.parent == nil || block.parent.kind != syntax.SwitchStmt)
}

// splitsBefore reports whether threads that enter the first statement around p that `stop` accepts may part before p.
func (a *analysis) splitsBefore(b *body, p syntax.Pos, stop func(*node) bool) bool {
	for n := b.at(p); n != nil; n = n.parent {
		if !n.header.Has(p) && slices.ContainsFunc(n.exits, func(exit *node) bool {
			return exit.jump == syntax.ContinueStmt && !exit.Has(p) && (exit.First < p || a.skipsBarrier(b, exit)) && a.diverges(b, exit)
		}) {
			return true
		}
		if stop(n) {
			return false
		}
		if (n.loops || !n.header.Has(p)) && a.splits(b, n) {
			return true
		}
	}
	return false
}

// splits reports whether threads may take different arms of a statement, or leave a loop in different rounds.
func (a *analysis) splits(b *body, n *node) bool {
	return a.decidesApart(n) || slices.ContainsFunc(n.exits, func(exit *node) bool { return exit.jump == syntax.BreakStmt && a.diverges(b, exit) })
}

// decidesApart reports whether the statement's own condition varies.
func (a *analysis) decidesApart(n *node) bool { return !n.isConstexpr() && a.varies(n.condition) }

// diverges reports whether only some of the threads in a jump's target may take it.
func (a *analysis) diverges(b *body, jump *node) bool {
	return a.varying.ask(jump, func() bool {
		return a.hidesVaryingJump(jump) || a.splitsBefore(b, jump.First, func(n *node) bool { return n == jump.target })
	})
}

// hidesVaryingJump reports whether a statement's macro, or its file, may make only some threads jump.
func (a *analysis) hidesVaryingJump(n *node) bool {
	return n.hidesJump() && (a.varies(n.code) || slices.ContainsFunc(n.includedJumps(), func(jump *node) bool { return a.diverges(n.included, jump) }))
}

func (a *analysis) hasDivergentGoto(b *body) bool {
	return b.hasGoto && slices.ContainsFunc(b.jumps, func(jump *node) bool { return jump.jump == syntax.GotoStmt && a.diverges(b, jump) })
}

// skipsBarrier reports whether a thread that takes a jump may miss a barrier that the others reach.
func (a *analysis) skipsBarrier(b *body, jump *node) bool {
	a.markSites(b)
	if jump.jump == syntax.GotoStmt {
		return crossesBarrier(b, jump)
	}
	if jump.jump == syntax.BreakStmt && jump.target != nil && jump.target.loops {
		return jump.target.waits
	}
	for n := jump; n.parent != jump.target && n.parent != nil; n = n.parent {
		parent := n.parent
		if parent.loops && parent.waits || slices.ContainsFunc(parent.children, func(other *node) bool {
			if parent.kind == syntax.IfStmt {
				return other != n && other.waits && a.decidesApart(parent)
			}
			return other != n && other.First >= n.End && other.waits
		}) {
			return true
		}
	}
	return false
}

func crossesBarrier(b *body, jump *node) bool {
	between := syntax.Range{First: jump.First, End: b.root.End}
	for n := range b.root.all {
		if n.kind == syntax.LabelStmt && b.Sym(n.First) == b.Sym(jump.First+1) {
			between = syntax.Range{First: min(n.First, jump.First), End: max(n.First, jump.First)}
		}
	}
	for n := range b.root.all {
		leavesLoop := n.loops && n.waits && n.contains(jump) && (!n.Has(between.First) || !n.Has(between.End))
		if leavesLoop || len(n.sites) > 0 && between.Has(n.First) {
			return true
		}
	}
	return false
}

// strands reports whether a jump may leave some threads waiting at a barrier for others.
func (a *analysis) strands(b *body, jump *node) bool {
	return a.skipsBarrier(b, jump) && a.diverges(b, jump)
}

// guardedApart returns a barrier of the statement that an operator's varying operand decides on.
func (a *analysis) guardedApart(n *node) (site, bool) {
	for _, s := range n.sites {
		if a.varies(guardOf(n.code, s.First)) {
			return s, true
		}
	}
	return site{}, false
}

// isUnsafe reports whether some threads that enter a statement may miss a barrier because of it.
func (a *analysis) isUnsafe(b *body, statement *node) bool {
	for n := range statement.all {
		_, guarded := a.guardedApart(n)
		inside := n.waits && n.loops || slices.ContainsFunc(n.children, func(child *node) bool { return child.waits })
		if guarded || inside && a.decidesApart(n) || n.jump != syntax.ExprStmt && !n.dead() && a.strands(b, n) {
			return true
		}
	}
	return false
}
