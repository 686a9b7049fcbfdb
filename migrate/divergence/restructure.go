package divergence

import (
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// flag is a variable of the output that is true in the threads which CUDA would have in a statement.
type flag struct {
	name string
	// scope is what a thread has left when the flag is false, and clearedBy the jump that leaves it.
	scope     *node
	clearedBy syntax.StmtKind
	// partial says that the flag may be false by now.
	partial bool
}

// restructuring plans the flags and guards of one function or macro.
type restructuring struct {
	*analysis
	*plan
	// flags runs from the outermost. A thread that clears one clears those after it, so the last alone needs testing.
	flags []*flag
	// entered says that callers may bring inactive threads. since is where threads may first be inactive.
	entered bool
	since   syntax.Pos
	// result names what an inactive thread of a function returns, if it left by a return.
	result string
	// names counts the uses of each name for a flag, and last says where each of the user's names is last mentioned.
	names   map[string]int
	last    map[string]syntax.Pos
	refused bool
}

// restructure returns the plan for a body, or nil if it cannot be written.
// `entered` says that callers may bring inactive threads.
func (a *analysis) restructure(b *body, entered bool) *plan {
	f := b.routine.Function
	if f == nil && (len(b.jumps) > 0 || len(b.root.children) == 0) || f != nil && f.Stmt < 0 || b.hasGoto || a.isReadTwice(b) ||
		len(b.inclusions) > 0 || b.File.IsStatements && f == nil && b.Macro() == nil {
		return nil
	}
	r := &restructuring{analysis: a, entered: entered, plan: &plan{script: script{body: b}}, names: map[string]int{}, last: map[string]syntax.Pos{}}
	for m := range (code{b.Unit, b.routine.Range}).expand {
		if m.sym().IsName() {
			r.last[m.text()] = m.at
		}
	}
	switch {
	case f == nil:
		r.macro()
	case entered:
		if _, ok := r.returnType(); !ok || b.Tokens[b.root.First].Match == syntax.NoPos {
			return nil
		}
		r.declareAlive(b.root.First+1, isActive)
		r.top().partial = true
		r.function()
	default:
		r.function()
	}
	if r.refused {
		return nil
	}
	return r.plan
}

// isReadTwice reports whether an #if divides a statement of the body, so that no one plan fits every build.
func (a *analysis) isReadTwice(b *body) bool {
	span := b.Span(b.root.Range)
	if b.Kind == syntax.MacroBody || len(b.File.DirectivesIn(span)) == 0 {
		return false
	}
	for _, u := range b.In.Units {
		if u == b.Unit || u.Kind != syntax.Reading {
			continue
		}
		for _, other := range u.Routines {
			if tokens := other.Function.Body; !tokens.Empty() && (u.Span(tokens).Start == span.Start || u.Span(tokens).End == span.End) &&
				!slices.EqualFunc(u.Tokens[tokens.First:tokens.End], b.Tokens[b.root.First:b.root.End], func(x, y syntax.Token) bool { return x.Start == y.Start }) {
				return true
			}
		}
	}
	return false
}

func (r *restructuring) top() *flag {
	if len(r.flags) == 0 {
		return &flag{name: "true"}
	}
	return r.flags[len(r.flags)-1]
}

func (r *restructuring) partial() bool { return r.top().partial }

func (r *restructuring) push(f *flag) {
	if len(r.flags) == 0 {
		r.since = f.scope.First
	}
	r.flags, r.flagged = append(r.flags, f), true
}

func (r *restructuring) pop() { r.flags = r.flags[:len(r.flags)-1] }

// newName returns a name that neither the function nor a macro uses.
func (r *restructuring) newName(wanted string) string {
	for {
		name := wanted
		if r.names[wanted]++; r.names[wanted] > 1 {
			name += strconv.Itoa(r.names[wanted])
		}
		if _, taken := r.last[name]; !taken && !r.In.HasMacro(name) {
			return name
		}
	}
}

// sameArm reports whether every build that has one token has the other.
func (r *restructuring) sameArm(p, q syntax.Pos) bool {
	return r.File.ArmAt(r.Tokens[p].Start) == r.File.ArmAt(r.Tokens[q].Start)
}

// leaving returns the jumps that leave a statement and skip a barrier.
func (r *restructuring) leaving(n *node) []*node {
	return slices.DeleteFunc(slices.Clone(r.jumpsIn(n)), func(jump *node) bool { return n.contains(jump.target) || !r.skipsBarrier(r.body, jump) })
}

// declareAlive declares the function's own flag before a statement.
func (r *restructuring) declareAlive(p syntax.Pos, value string) {
	alive := &flag{name: r.newName("alive"), scope: r.root, clearedBy: syntax.ReturnStmt}
	declaration := []any{"bool " + alive.name + " = " + value + ";"}
	if resultType, ok := r.returnType(); len(r.leaving(r.root)) > 0 && (!ok || resultType != nil) {
		r.result, r.refused = r.newName("result"), r.refused || !ok
		declaration = slices.Concat(declaration, []any{r.separator(p)}, resultType, []any{r.result + " = syclify::skipped;"})
	}
	r.push(alive)
	if r.since = p; r.sameArm(p, r.root.First) {
		r.lineBefore(p, declaration...)
	} else {
		r.after(r.root.First, append([]any{lineBreak(p)}, declaration...)...)
	}
}

// returnType returns the pieces of a function's result type, which are none for void. It must be one that can be declared.
func (r *restructuring) returnType() (pieces []any, ok bool) {
	d := r.routine.Decl()
	if r.routine.IsKernel() || d == nil {
		return nil, d != nil || !r.returnsValue()
	}
	name := d.Name
	if !d.Qualifier.Empty() {
		name = d.Qualifier.First
	}
	written := code{r.Unit, syntax.Range{First: d.Specifiers.First, End: name}}
	isImplicit := r.Sym(d.Name) == syntax.KwOperator && r.Sym(d.Name+1) != syntax.LParen // no call of it can be found
	if !r.returnsValue() {
		return nil, written.expandsTo(syntax.KwVoid) && !isImplicit
	}
	typed := syntax.Range{First: name, End: name}
	for p := name - 1; p >= written.First; p-- {
		sym := r.Sym(p)
		if sym.IsSpecifier() && sym != syntax.KwConst && sym != syntax.KwVolatile || r.SpaceOf(syntax.Range{First: p, End: p + 1}) != 0 ||
			sym == syntax.RParen || written.part(p, p+1).expandsTo(syntax.KwInline, syntax.KwStatic) {
			break
		}
		typed.First = p
	}
	if typed.Empty() || (code{r.Unit, typed}).holds(syntax.KwAuto, syntax.Amp, syntax.AndAnd) || isImplicit {
		return nil, false
	}
	if r.Sym(typed.First) == syntax.KwConst && !(code{r.Unit, typed}).holds(syntax.Star) {
		typed.First++
	}
	return []any{typed, " "}, !(code{r.Unit, typed}).holds(syntax.KwVoid) || r.Sym(name-1) == syntax.Star
}

func (r *restructuring) returnsValue() bool {
	return slices.ContainsFunc(r.jumps, func(jump *node) bool { return jump.kind == syntax.ReturnStmt && jump.End > jump.First+2 })
}

// function plans the outermost statements. Past the last barrier, inactive threads can really return.
func (r *restructuring) function() {
	statements := r.root.children
	tail := len(statements)
	for tail > 0 && !statements[tail-1].waits {
		tail--
	}
	for tail < len(statements) && !r.sameArm(statements[tail].First, r.root.First) {
		tail++
	}
	first := 0
	if len(r.flags) == 0 {
		first = slices.IndexFunc(statements, func(n *node) bool {
			return slices.ContainsFunc(r.leaving(n), func(jump *node) bool { return r.diverges(r.body, jump) })
		})
		if first < 0 {
			r.statements(statements)
			return
		}
		r.statements(statements[:first])
		r.declareAlive(statements[first].First, "true")
	}
	r.statements(statements[first:tail])
	exit := "return;"
	if r.result != "" {
		exit = "return " + r.result + ";"
	} else if r.returnsValue() {
		exit = "return syclify::skipped;"
	}
	if last := statements[len(statements)-1]; tail < len(statements) {
		r.lineBefore(statements[tail].First, "if (!"+r.top().name+") "+exit)
	} else if exit != "return;" && (last.kind != syntax.ReturnStmt || !r.sameArm(last.First, r.root.First)) {
		r.lineBefore(r.root.End-1, exit)
	}
}

// statements plans a sequence of statements in a block.
func (r *restructuring) statements(list []*node) {
	for len(list) > 0 && !r.refused {
		n, count := list[0], 1
		switch {
		case !r.partial() && !r.isUnsafe(r.body, n):
		case !r.sameArm(n.First, n.End-1) || n.kind == syntax.LabelStmt:
			r.refused = true
		case n.waits:
			r.waiting(n)
		case !r.partial():
			r.soften(n)
		default:
			for count < len(list) && r.continuesRun(list[count-1], list[count]) {
				count++
			}
			r.guard(list[:count])
		}
		list = list[count:]
	}
}

func (r *restructuring) continuesRun(previous, next *node) bool {
	return !next.waits && next.kind != syntax.LabelStmt && r.sameArm(previous.First, next.First) && r.sameArm(next.First, next.End-1) &&
		len(r.leaving(previous)) == 0
}

// arm plans the statement that an `if` or a loop controls, and gives it braces if it may become several.
func (r *restructuring) arm(n *node, opening ...any) {
	switch {
	case n.kind == syntax.BlockStmt:
		if opening != nil {
			r.after(n.First, append([]any{r.separator(n.First + 1)}, opening...)...)
		}
		r.statements(n.children)
	case opening == nil && (isPlainBarrier(n) || !r.partial() && !r.isUnsafe(r.body, n)):
	case !r.sameArm(n.First-1, n.End-1):
		r.refused = true
	default:
		r.after(n.First-1, " {")
		if opening != nil {
			r.lineBefore(n.First, opening...)
		}
		r.statements([]*node{n})
		r.closeBrace(n, n, n.First-1)
	}
}

// soften turns the jumps out of a statement with no barrier into cleared flags.
func (r *restructuring) soften(n *node) { r.labelEnd(n, r.softenJumps(n)) }

// labelEnd puts a label after a statement, if there is one.
func (r *restructuring) labelEnd(n *node, label string) {
	if label != "" {
		r.lineAfter(n, n.First, label)
	}
}

// softenJumps returns a label that must follow the statement, if some jump has more of it to skip.
func (r *restructuring) softenJumps(n *node) (label string) {
	next := ""
	for _, jump := range r.leaving(n) {
		cleared, skip := r.clear(jump), ""
		if !endsStatement(jump, n) {
			if next == "" {
				next = r.newName("left")
			}
			skip = " goto " + next + ";"
		}
		switch value := jump.part(jump.First+1, jump.End-1); {
		case jump.hidesJump():
			r.softenHidden(jump, cleared, skip)
		case r.Sym(jump.End-1) != syntax.Semicolon || !r.sameArm(jump.First, jump.End-1):
			r.refused = true
		case !value.Empty():
			r.replace(syntax.Range{First: jump.First, End: jump.First + 1}, "{ "+r.result+" =")
			r.after(jump.End-1, " "+cleared+"false;"+skip+" }")
		case skip != "" && jump.parent.kind != syntax.BlockStmt:
			r.replace(jump.Range, "{ "+cleared+"false;"+skip+" }")
		default:
			r.replace(jump.Range, cleared+"false;"+skip)
		}
	}
	if next == "" {
		return ""
	}
	return next + ":;"
}

// clear returns the start of an assignment to the flags of all that a jump leaves, such as `looping = alive = `.
func (r *restructuring) clear(jump *node) string {
	var assignment strings.Builder
	for _, f := range slices.Backward(r.flags) {
		assignment.WriteString(f.name + " = ")
		if f.partial = true; f.clearedBy == jump.jump && (f.scope == jump.target || f.scope.parent == jump.target) {
			return assignment.String()
		}
	}
	r.refused = true
	return ""
}

// endsStatement reports whether nothing of a statement would run after the jump, were the jump not there.
func endsStatement(jump, statement *node) bool {
	for n := jump; n != statement; n = n.parent {
		parent := n.parent
		if parent.kind != syntax.IfStmt && (parent.kind != syntax.BlockStmt || n != parent.children[len(parent.children)-1]) {
			return false
		}
	}
	return true
}

// enteredPlan returns the plan by which a function lets inactive threads through, or nil.
func (a *analysis) enteredPlan(function *index.Routine) *plan {
	p, known := a.entered[function]
	if !known {
		a.entered[function] = nil
		b := a.bodyOf(function)
		a.markSites(b)
		p = a.restructure(b, true)
		a.entered[function] = p
	}
	return p
}
