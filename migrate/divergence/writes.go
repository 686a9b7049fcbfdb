package divergence

import (
	"slices"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// write is something that may change a variable.
type write struct {
	at syntax.Pos
	// source is what the new value depends on.
	source code
	// whole says that nothing of the old value is left, and untraceable that the new one could be anything.
	whole, untraceable bool
}

type macroWrite struct {
	write
	// declares says that the macro assigns a variable of its own.
	declares bool
}

func (b *body) findMacroWrites() {
	for m := range b.root.expand {
		if m.inMacro() && m.sym().IsName() && !m.IsMember(m.p) && !m.isMacroParameter() && isAssigned(m.Unit, m.p) {
			made := write{at: m.at, source: mentionAt(m.host, m.at).use()}
			b.macroWrites[m.text()] = append(b.macroWrites[m.text()], macroWrite{made, m.LocalDecl(m.p) != nil})
		}
	}
	for _, n := range b.inclusions {
		b.addIncludedWrites(n.included, n.First)
	}
}

// selectorsEnd returns the end of the subscripts and members that follow the name at p.
func selectorsEnd(u *index.Unit, p syntax.Pos) syntax.Pos {
	for p++; ; {
		switch sym := u.Sym(p); {
		case u.Opens(p, syntax.LBracket):
			p = u.Skip(p)
		case (sym == syntax.Dot || sym == syntax.Arrow) && u.Sym(p+1).IsName():
			p += 2
		default:
			return p
		}
	}
}

// operand returns the name at p with its selectors, and any parentheses that only group them.
func operand(u *index.Unit, p syntax.Pos) code {
	whole := code{u, syntax.Range{First: p, End: selectorsEnd(u, p)}}
	for u.Sym(whole.First-1) == syntax.LParen && u.Sym(whole.End) == syntax.RParen &&
		!u.Sym(whole.First-2).IsWord() && u.Sym(whole.First-2) != syntax.Greater {
		whole.First, whole.End = whole.First-1, selectorsEnd(u, whole.End)
	}
	return whole
}

func isStep(sym syntax.Sym) bool       { return sym == syntax.Increment || sym == syntax.Decrement }
func isAssignment(sym syntax.Sym) bool { return sym == syntax.Assign || sym == syntax.CompoundAssign }

func isAssigned(u *index.Unit, p syntax.Pos) bool {
	target := operand(u, p)
	return isAssignment(u.Sym(target.End)) || isStep(u.Sym(target.End)) || isStep(u.Sym(target.First-1))
}

// isUnary reports whether the `*` or `&` at p has no operand on its left.
func isUnary(u *index.Unit, p syntax.Pos) bool {
	switch before, after := u.Sym(p-1), u.Sym(p+1); {
	case before.IsTypeKeyword() || before == syntax.KwConst || after == syntax.RParen || after == syntax.Greater || after.IsSpecifier():
		return false
	case before == syntax.RParen && u.Tokens[p-1].Match != syntax.NoPos:
		open, last := u.Tokens[p-1].Match, u.Sym(p-2)
		if keyword := u.Sym(open - 1); keyword == syntax.KwIf || keyword == syntax.KwFor || keyword == syntax.KwWhile {
			return true // after the header of a statement
		}
		v, _ := mentionAt(u, p-2).variable()
		isType := last.IsTypeKeyword() || last == syntax.Star || open == p-3 && last.IsName() && !v.isPrivate() && !mentionAt(u, p-2).isMacroParameter()
		return isType && (!u.Sym(open-1).IsWord() || u.Sym(open-1) == syntax.KwReturn)
	default:
		return !before.EndsOperand() && !isStep(before)
	}
}

// writesOf returns all that may change a variable, in order.
func (a *analysis) writesOf(v variable, b *body) []write {
	writes, known := a.writes[v]
	if known {
		return writes
	}
	u, scope := v.in, b.root.Range
	if v.decl != nil {
		scope = syntax.Range{First: v.decl.Name + 1, End: u.Scopes[v.decl.Scope].Range.End}
		if n := b.at(v.decl.Name); v.decl.Kind == syntax.VariableDecl {
			first := write{at: v.decl.Name, source: v.initial(), whole: true}
			if u.Sym(v.decl.Declarator.End) == syntax.Colon {
				first.source = n.part(v.decl.Declarator.End, n.header.End)
			}
			writes = append(writes, first)
		}
	}
	sym := u.File.Sym(v.name)
	for p := scope.First; p < scope.End; p++ {
		if u.Sym(p) != sym || u.IsMember(p) || u.LocalDecl(p) != v.decl {
			continue
		}
		if w, ok := writeAt(v, p); ok {
			w.untraceable = w.untraceable || v.decl != nil && u.FunctionAt(p) != b.routine.Function
			writes = append(writes, w)
		}
	}
	for _, w := range b.macroWrites[v.name] {
		if scope.Has(w.at) && (v.decl == nil || !w.declares) {
			writes = append(writes, w.write)
		}
	}
	slices.SortStableFunc(writes, func(x, y write) int { return int(x.at - y.at) })
	a.writes[v] = writes
	return writes
}

// leadsOutside reports whether the use of v at p reaches memory that v only points to.
func leadsOutside(v variable, target code) bool {
	dereferenced := target.Sym(target.First-1) == syntax.Star && isUnary(v.in, target.First-1) && !isStep(target.Sym(target.End))
	if v.decl == nil || v.isArray() && v.decl.Kind == syntax.VariableDecl {
		return v.decl == nil && (dereferenced || target.holds(syntax.LBracket, syntax.Arrow))
	}
	pointer := v.prefix().holds(syntax.Star) || v.isArray()
	return dereferenced || target.holds(syntax.Arrow) || pointer && target.holds(syntax.LBracket)
}

func writeAt(v variable, p syntax.Pos) (write, bool) {
	u := v.in
	target := operand(u, p)
	before, after := u.Sym(target.First-1), u.Sym(target.End)
	w := write{at: p, source: target}
	switch {
	case leadsOutside(v, target):
		return w, false
	case isAssignment(after):
		for w.source.End++; !endsExpression(u.Sym(w.source.End)); {
			if next := mentionAt(u, w.source.End); next.sym().IsName() {
				w.source.End = next.use().End
			} else {
				w.source.End = u.Skip(w.source.End)
			}
		}
		if w.whole = after == syntax.Assign && target.End == p+1; w.whole {
			w.source.First = target.End
		}
		return w, true
	case isStep(after) || isStep(before):
		return w, true
	case v.decl != nil && v.isConst() && !v.prefix().holds(syntax.Star):
		return w, false
	case after == syntax.LParen && target.End > p+1: // a member function may change its object
		w.source.End = u.Skip(target.End)
		return w, len(mentionAt(u, target.End-1).functions()) > 0
	}
	addressed := v.decl != nil && v.decl.Kind == syntax.VariableDecl && v.isArray() && !target.holds(syntax.LBracket) && u.Sym(p-2) != syntax.KwSizeof
	if before == syntax.Amp && isUnary(u, target.First-1) {
		addressed, target.First = true, target.First-1
	}
	if w, ok, isArgument := writeByCall(target, addressed); isArgument {
		return w, ok
	}
	w.untraceable = true
	if bound := u.DeclNamedAt(target.First - 2); bound != nil && before == syntax.Assign {
		alias := variable{in: u, decl: bound}
		addressed = addressed || alias.isReference() && !alias.isConst()
	}
	output := before == syntax.LParen && u.Sym(target.First-2) == syntax.String || u.Sym(target.First-1) == syntax.String
	return w, addressed || output && strings.ContainsAny(u.Text(target.First-1)+u.Text(target.First-2), "=+")
}

func endsExpression(sym syntax.Sym) bool {
	return sym == syntax.EOF || sym == syntax.Semicolon || sym == syntax.Comma || sym.IsCloser()
}

// writeByCall decides whether a function or a macro may change what it is passed.
func writeByCall(argument code, addressed bool) (w write, writes, isArgument bool) {
	u := argument.Unit
	if before := u.Sym(argument.First - 1); before != syntax.LParen && before != syntax.Comma || !endsExpression(u.Sym(argument.End)) {
		return w, false, false
	}
	open := enclosingBracket(u, argument.First)
	name := open - 1
	if u.Sym(name) == syntax.Greater {
		name = u.SkipAnglesBack(name) - 1
	}
	if u.Sym(open) != syntax.LParen || !u.Sym(name).IsName() || strings.HasSuffix(u.Text(name), "_cast") {
		return w, false, false
	}
	callee := mentionAt(u, name)
	w = write{at: argument.First, source: argument.part(operandStart(u, name), u.Skip(open))}
	position := slices.IndexFunc(u.SplitList(u.Inside(open)), func(r syntax.Range) bool { return r.Has(argument.First) })
	if macros := callee.macros(); macros != nil {
		return w, addressed || slices.ContainsFunc(macros, func(macro *index.Unit) bool { return assignsParameter(macro, position) }), true
	}
	if functions := callee.functions(); len(functions) > 0 {
		return w, slices.ContainsFunc(functions, func(r *index.Routine) bool {
			parameter, ok := parameterOf(r, position)
			return !ok || !parameter.isConst() && (addressed || parameter.isReference())
		}), true
	}
	object, _ := callee.variable()
	return w, addressed || u.IsMember(name) || object.isPrivate(), true
}

func parameterOf(r *index.Routine, position int) (variable, bool) {
	parameters := r.Unit.Params(r.Function)
	if position < 0 || position >= len(parameters) {
		return variable{}, false
	}
	return variable{in: r.Unit, decl: parameters[position]}, true
}

// assignsParameter reports whether a macro may assign one of its arguments, itself or through what it calls.
func assignsParameter(macro *index.Unit, position int) bool {
	parameters := macro.Macro().Params
	if position < 0 || position >= len(parameters) {
		return true
	}
	for p := range macro.All().End {
		if macro.Sym(p) != parameters[position] {
			continue
		}
		target := operand(macro, p)
		before := macro.Sym(target.First - 1)
		passedOn := endsExpression(macro.Sym(target.End)) && (before == syntax.Comma || before == syntax.LParen && macro.Sym(target.First-2).IsName())
		if isAssigned(macro, p) && !leadsOutside(variable{in: macro}, target) || passedOn || before == syntax.String || before == syntax.Amp && isUnary(macro, target.First-1) {
			return true
		}
	}
	return false
}
