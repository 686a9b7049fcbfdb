package divergence

import (
	"slices"
	"sort"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// body is the statements of a function, a lambda or a macro.
type body struct {
	*index.Unit
	routine *index.Routine
	root    *node
	// jumps holds the statements that leave another, in order.
	jumps []*node
	// macroWrites holds the assignments that macros make to names which they were not passed.
	macroWrites map[string][]macroWrite
	hasGoto     bool
	// inclusions holds the nodes that stand for files of statements.
	inclusions []*node
	// marked says that the statements know their barriers.
	marked bool
}

// node is a statement.
type node struct {
	code
	kind     syntax.StmtKind
	parent   *node
	children []*node
	// header is what is between the parentheses of an `if`, a `switch` or a loop. Of any other statement
	// with children, it is what precedes them. condition is the part of it that decides.
	header, condition code
	loops             bool
	// included is the file of statements that the node stands for. It then has no tokens.
	included *body

	// jump is the kind of jump that the statement is, or that its macro hides. A return has no target.
	jump   syntax.StmtKind
	target *node
	// exits holds the breaks and continues whose target this is.
	exits []*node

	// sites are the barriers in the statement's own tokens. waits includes those of its children.
	sites []site
	waits bool
}

func (n *node) hidesJump() bool { return n.jump != syntax.ExprStmt && n.jump != n.kind }

func (n *node) contains(other *node) bool {
	return other != nil && n.First <= other.First && other.End <= n.End
}

func (n *node) dead() bool {
	return !n.Empty() && n.In.LivenessAt(n.Tokens[n.First].Start) == index.Dead
}

// all yields the statement and those within it, in order.
func (n *node) all(yield func(*node) bool) { n.walk(yield) }

func (n *node) walk(yield func(*node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.children, func(child *node) bool { return !child.walk(yield) })
}

// forParts divides the header of a `for`. One over a range has no parts.
func (n *node) forParts() (start, condition, step code, ok bool) {
	var cuts []syntax.Pos
	for p := n.header.First; p < n.header.End; p = n.Skip(p) {
		if n.Sym(p) == syntax.Semicolon {
			cuts = append(cuts, p)
		}
	}
	if n.kind != syntax.ForStmt || len(cuts) != 2 {
		return start, condition, step, false
	}
	return n.part(n.header.First, cuts[0]), n.part(cuts[0]+1, cuts[1]), n.part(cuts[1]+1, n.header.End), true
}

// isConstexpr recognises `if constexpr`.
func (n *node) isConstexpr() bool {
	return n.kind == syntax.IfStmt && n.Sym(n.header.First-2) != syntax.KwIf
}

// conditionIsExpression reports whether the condition can be passed to a function.
func (n *node) conditionIsExpression() bool {
	if _, _, _, counted := n.forParts(); !counted && !slices.Contains([]syntax.StmtKind{syntax.IfStmt, syntax.WhileStmt, syntax.DoStmt, syntax.SwitchStmt}, n.kind) {
		return false
	}
	for p := n.condition.First; p < n.condition.End; p = n.Skip(p) {
		if sym := n.Sym(p); sym == syntax.Semicolon || sym == syntax.Comma && len(n.SplitList(n.condition.Range)) > 1 ||
			n.Tokens[p].Is(syntax.Declares) && n.Sym(p+1) == syntax.Assign {
			return false
		}
	}
	return n.header.First > n.First
}

// bodyAt returns the innermost function, lambda or macro around p, or nil.
func (a *analysis) bodyAt(u *index.Unit, p syntax.Pos) *body {
	for r := range u.Around(p) {
		return a.bodyOf(r)
	}
	return nil
}

func (a *analysis) bodyOf(r *index.Routine) *body {
	if b := a.bodies[r]; b != nil {
		return b
	}
	b := &body{Unit: r.Unit, routine: r, macroWrites: map[string][]macroWrite{}}
	a.bodies[r] = b
	if f := r.Function; f != nil && f.Stmt >= 0 {
		b.root = b.read(f.Stmt, nil)
	} else {
		b.root = &node{code: code{r.Unit, r.Range}, kind: syntax.BlockStmt}
		for i := int32(0); r == r.Unit.Body && int(i) < len(b.Stmts); i = b.Stmts[i].Next {
			b.root.children = append(b.root.children, b.read(i, b.root))
		}
	}
	a.addInclusions(b)
	for n := range b.root.all {
		if n.included != nil || !n.Empty() && !n.dead() {
			b.findJump(n)
		}
	}
	b.findMacroWrites()
	return b
}

func (b *body) read(stmt int32, parent *node) *node {
	n := &node{code: code{b.Unit, b.Stmts[stmt].Range}, kind: b.Stmts[stmt].Kind, parent: parent}
	n.header = n.part(n.First, n.First)
	children := b.Children(stmt)
	switch n.kind {
	case syntax.IfStmt, syntax.SwitchStmt, syntax.ForStmt, syntax.WhileStmt:
		p := n.First
		for p < n.End && (b.Sym(p) != syntax.LParen || b.Sym(p-1).IsAttribute()) {
			p = b.Skip(p)
		}
		if p < n.End {
			n.header.Range = b.Inside(p)
		}
		children = slices.DeleteFunc(children, func(i int32) bool { return b.Stmts[i].Range.First < n.header.End })
	case syntax.DoStmt:
		if len(children) > 0 && b.Opens(b.Stmts[children[0]].Range.End+1, syntax.LParen) {
			n.header.Range, children = b.Inside(b.Stmts[children[0]].Range.End+1), children[:1]
		}
	case syntax.BlockStmt:
	default:
		if len(children) > 0 {
			n.header.End = b.Stmts[children[0]].Range.First
		}
	}
	n.condition = n.header
	if _, condition, _, ok := n.forParts(); ok {
		n.condition = condition
	}
	n.loops = n.kind == syntax.ForStmt || n.kind == syntax.WhileStmt || n.kind == syntax.DoStmt || n.header.expandsTo(syntax.KwFor, syntax.KwWhile)
	for _, child := range children {
		n.children = append(n.children, b.read(child, n))
	}
	return n
}

func (b *body) findJump(n *node) {
	switch n.kind {
	case syntax.ReturnStmt, syntax.BreakStmt, syntax.ContinueStmt, syntax.GotoStmt:
		n.jump = n.kind
	case syntax.ExprStmt, syntax.MacroStmt, syntax.DeclStmt:
		n.jump = hiddenJump(n)
		for _, jump := range n.includedJumps() {
			if n.jump != syntax.ReturnStmt {
				n.jump = jump.jump
			}
		}
	default:
	}
	if n.jump == syntax.ExprStmt {
		return
	}
	b.jumps, b.hasGoto = append(b.jumps, n), b.hasGoto || n.jump == syntax.GotoStmt
	if n.jump != syntax.BreakStmt && n.jump != syntax.ContinueStmt {
		return
	}
	for n.target = n.parent; n.target != nil; n.target = n.target.parent {
		if n.target.loops || n.target.kind == syntax.SwitchStmt && n.jump == syntax.BreakStmt {
			n.target.exits = append(n.target.exits, n)
			return
		}
	}
}

// hiddenJump returns the kind of jump that a statement's macros make out of it, or ExprStmt.
func hiddenJump(n *node) syntax.StmtKind {
	own, found, enclosed := n.code, syntax.ExprStmt, false
	if len(n.children) > 0 {
		own = n.header
	}
	for m := range own.expand {
		switch sym := m.sym(); {
		case !m.inMacro() || !sym.IsWord() || sym.IsName() || m.FunctionAt(m.p) != nil:
		case sym == syntax.KwReturn:
			return syntax.ReturnStmt
		case sym == syntax.KwFor || sym == syntax.KwWhile || sym == syntax.KwDo || sym == syntax.KwSwitch:
			enclosed = true
		case sym == syntax.KwBreak && !enclosed:
			found = syntax.BreakStmt
		case sym == syntax.KwContinue && !enclosed:
			found = syntax.ContinueStmt
		}
	}
	return found
}

// at returns the innermost statement that holds p.
func (b *body) at(p syntax.Pos) *node {
	for n := b.root; ; {
		i := sort.Search(len(n.children), func(i int) bool { return n.children[i].End > p })
		if i == len(n.children) || !n.children[i].Has(p) {
			return n
		}
		n = n.children[i]
	}
}

// jumpsIn returns the jumps within a statement.
func (b *body) jumpsIn(n *node) []*node {
	from := func(p syntax.Pos) int {
		return sort.Search(len(b.jumps), func(i int) bool { return b.jumps[i].First >= p })
	}
	return b.jumps[from(n.First):from(n.End)]
}
