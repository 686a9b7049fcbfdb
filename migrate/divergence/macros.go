package divergence

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

const twinSuffix, twinParameter = "_OR_CLEAR", "syclify_flag"

// macro plans a macro's body. It gains no declaration where it is used, so one that would need to is refused.
func (r *restructuring) macro() {
	if r.entered {
		r.push(&flag{name: isActive, scope: r.root, partial: true})
	}
	statements := r.root.children
	r.statements(statements)
	r.refused = r.refused || !r.isWholeStatements() || slices.ContainsFunc(statements, func(n *node) bool {
		return len(n.declarations()) > 0 || n.kind != syntax.BlockStmt && n.kind != syntax.DoStmt && len(r.names) > 0
	})
}

// isWholeStatements reports whether every use of the macro is a statement, and passes only what an inactive thread may evaluate.
func (r *restructuring) isWholeStatements() bool {
	return !slices.ContainsFunc(r.callsOf(r.routine), func(use call) bool {
		n := r.bodyAt(use.Unit, use.p).at(use.p)
		return n.First != use.p || len(n.children) > 0 || use.use().End < n.End-1 ||
			slices.ContainsFunc(use.arguments, func(argument syntax.Range) bool {
				return r.isEvaluatedByAll() && !r.isHarmless(code{use.Unit, argument})
			})
	})
}

// isEvaluatedByAll reports whether the macro has code outside guards that its arguments could end up in.
func (r *restructuring) isEvaluatedByAll() bool {
	for n := range r.root.all {
		if n.kind == syntax.DeclStmt || n.waits && n.kind != syntax.BlockStmt && !isPlainBarrier(n) && slices.ContainsFunc(r.Macro().Params, func(sym syntax.Sym) bool {
			return n.header.holds(sym) || len(n.children) == 0
		}) {
			return true
		}
	}
	return false
}

// canShareMacro reports whether the statement is a macro that can let inactive threads through.
func (r *restructuring) canShareMacro(n *node) bool {
	s := n.sites[0]
	return len(n.sites) == 1 && s.kind == macroSite && s.First == n.First &&
		!slices.ContainsFunc(s.callees, func(macro *index.Routine) bool { return r.enteredPlan(macro) == nil })
}

func (r *restructuring) shareMacro(n *node) {
	r.callees = append(r.callees, n.sites[0].callees...)
	r.before(n.First, "{ auto "+r.newName("scope")+" = syclify::as_active("+r.top().name+"); ")
	r.after(n.End-1, terminator(n)+" }")
}

// terminator returns the semicolon that a macro's last statement leaves to its user, if the statement is that.
func terminator(n *node) string {
	if last := n.Sym(n.End - 1); last == syntax.Semicolon || last == syntax.RBrace {
		return ""
	}
	return ";"
}

// softenHidden deals with a macro that may return. It runs within a lambda, so that it leaves only the lambda.
// One that declares names cannot, and gives way to a twin that clears the flags instead.
func (r *restructuring) softenHidden(jump *node, cleared, skip string) {
	if skip != "" {
		skip = " if (!" + r.top().name + ")" + skip
	}
	switch {
	case jump.jump != syntax.ReturnStmt || r.result != "" || len(jump.children) > 0:
		r.refused = true
	case len(r.declaredBy(jump)) == 0:
		r.before(jump.First, "{ "+cleared+"false; [&] { ")
		r.after(jump.End-1, " "+cleared+"true; }();"+skip+" }")
	default:
		r.useTwin(jump, strings.TrimSuffix(cleared, " = "), skip)
	}
}

func (r *restructuring) useTwin(jump *node, flags, skip string) {
	name := mentionAt(r.Unit, jump.First)
	macros := name.macros()
	if len(macros) != 1 || name.use().End < jump.End-1 || skip != "" || r.finalReturn(macros[0].Body) == syntax.NoPos {
		r.refused = true
		return
	}
	r.twins = append(r.twins, macros[0].Body)
	switch open, head := name.arguments(), name.text()+twinSuffix+"("+flags; {
	case !macros[0].Macro().FunctionLike:
		r.replace(syntax.Range{First: name.p, End: name.p + 1}, head+")")
	case r.Inside(open).Empty():
		r.replace(syntax.Range{First: name.p, End: open + 1}, head)
	default:
		r.replace(syntax.Range{First: name.p, End: open + 1}, head+", ")
	}
}

// finalReturn returns a macro's only `return`, if nothing of the macro comes after it.
func (a *analysis) finalReturn(macro *index.Routine) syntax.Pos {
	b := a.bodyOf(macro)
	if len(b.jumps) != 1 || b.jumps[0].kind != syntax.ReturnStmt || !endsStatement(b.jumps[0], b.root) || !endsExpression(b.Sym(b.jumps[0].First+1)) {
		return syntax.NoPos
	}
	return b.jumps[0].First
}

// defineTwin adds, after a macro, a copy that takes a flag first and clears it where the macro returns.
func defineTwin(c *engine.Context, returns syntax.Pos) {
	macro, parameters := c.Macro(), ")"
	if head := c.File.Text[macro.Name.End():c.Tokens[0].Start]; len(macro.Params) > 0 {
		parameters = ", " + head[1:strings.IndexByte(head, ')')+1]
	}
	end := syntax.Span{Start: c.Directive.Span.End, End: c.Directive.Span.End}
	c.ReplaceSpan(end, c.File.Newline()+"#define "+c.Body.Name+twinSuffix+"("+twinParameter+parameters+" ",
		syntax.Span{Start: c.Tokens[0].Start, End: c.Tokens[returns].Start}, twinParameter+" = false",
		syntax.Span{Start: c.Tokens[returns].End(), End: c.Tokens[len(c.Tokens)-1].End()})
}
