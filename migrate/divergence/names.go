package divergence

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// mention is a token of some code, or of a macro that the code uses.
type mention struct {
	*index.Unit
	p syntax.Pos
	// host and at say where in the code itself the token ends up.
	host *index.Unit
	at   syntax.Pos
}

func mentionAt(u *index.Unit, p syntax.Pos) mention { return mention{u, p, u, p} }

func (m mention) sym() syntax.Sym { return m.Sym(m.p) }
func (m mention) text() string    { return m.Text(m.p) }
func (m mention) inMacro() bool   { return m.Unit != m.host }

// expand yields the tokens that the code evaluates, and those of its macros.
func (c code) expand(yield func(mention) bool) {
	// seen holds, for each macro, one more than the last place where it was expanded.
	seen := map[*index.Unit]syntax.Pos{}
	var visit func(in code, at syntax.Pos) bool
	visit = func(in code, at syntax.Pos) bool {
		for p := in.First; p < in.End; p++ {
			if in.Unit == c.Unit {
				at = p
			}
			m := mention{in.Unit, p, c.Unit, at}
			if !yield(m) {
				return false
			}
			// Neither a size nor the result of a counting barrier takes its value from the operand.
			if sym := m.sym(); in.Opens(p+1, syntax.LParen) && (sym == syntax.KwSizeof || sym == syntax.KwDecltype || isCounting(in.RuleAt(p))) {
				p = in.Skip(p+1) - 1
			}
			for _, macro := range m.macros() {
				if macro != c.Unit && seen[macro] <= at {
					if seen[macro] = at + 1; !visit(code{macro, macro.All()}, at) {
						return false
					}
				}
			}
		}
		return true
	}
	visit(c, c.First)
}

// expandsTo reports whether any of the symbols is among the tokens, or those of their macros.
func (c code) expandsTo(symbols ...syntax.Sym) bool {
	for m := range c.expand {
		if slices.Contains(symbols, m.sym()) {
			return true
		}
	}
	return false
}

// macros returns the bodies that the token may expand to.
func (m mention) macros() []*index.Unit {
	if !m.sym().IsName() || m.isMacroParameter() {
		return nil
	}
	var bodies []*index.Unit
	for d := range m.host.In.VisibleWord(m.Word(m.p)) {
		if next := m.Sym(m.p + 1); d.Decl == nil && (!d.Unit.Macro().FunctionLike || next == syntax.LParen || next == syntax.EOF) {
			bodies = append(bodies, d.Unit)
		}
	}
	return bodies
}

func (m mention) isMacroParameter() bool { return m.MacroParam(m.sym()) >= 0 }

// arguments returns the `(` of the call that the name begins, or NoPos.
func (m mention) arguments() syntax.Pos {
	open := m.p + 1
	if m.Sym(open) == syntax.Less {
		open = m.SkipAngles(open)
	}
	if open == syntax.NoPos || !m.Opens(open, syntax.LParen) || m.Tokens[m.p].Is(syntax.Declares) {
		return syntax.NoPos
	}
	return open
}

// use returns the name with its arguments, if it has any.
func (m mention) use() code {
	end := m.p + 1
	if open := m.arguments(); open != syntax.NoPos {
		end = m.Skip(open)
	}
	return code{m.Unit, syntax.Range{First: m.p, End: end}}
}

// functions returns the device functions that the call which the name begins may reach.
func (m mention) functions() []*index.Routine {
	open := m.arguments()
	if !m.sym().IsName() || open == syntax.NoPos && (m.Kind != syntax.MacroBody || m.Sym(m.p+1) != syntax.EOF) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.host.In.Callable(m.text())), func(r *index.Routine) bool {
		return r.Function == nil || open != syntax.NoPos && !code{r.Unit, r.Function.Params}.holds(syntax.Ellipsis) &&
			len(m.SplitList(m.Inside(open))) > len(r.Unit.SplitList(r.Unit.Inside(r.Function.Params.First)))
	})
}

// variable is a name within a function. It has no declaration if a macro declares it, or nothing there does.
type variable struct {
	in   *index.Unit
	decl *syntax.Decl
	name string
	// owner stands in for the declaration's scope where there is none.
	owner *syntax.Function
}

// variable returns what the token names in the code that it ends up in.
func (m mention) variable() (variable, bool) {
	if !m.sym().IsName() || m.IsMember(m.p) || m.Sym(m.p-1) == syntax.Scoped || m.Sym(m.p+1) == syntax.Scoped ||
		m.inMacro() && (m.isMacroParameter() || m.LocalDecl(m.p) != nil) {
		return variable{}, false
	}
	v := variable{in: m.host, name: m.text()}
	if sym := m.host.File.Sym(v.name); sym != syntax.EOF {
		v.decl = m.host.LocalDeclOf(sym, m.at)
	}
	if v.decl == nil {
		v.owner = m.host.FunctionAt(m.at)
	}
	return v, true
}

func (v variable) specifiers() code { return code{v.in, v.decl.Specifiers} }
func (v variable) initial() code    { return code{v.in, v.decl.Init} }

// prefix returns the `*` and `&` before the declared name.
func (v variable) prefix() code {
	prefix := code{v.in, v.decl.Declarator}
	if v.decl.Name != syntax.NoPos {
		prefix.End = v.decl.Name
	}
	return prefix
}

func (v variable) isReference() bool { return v.prefix().holds(syntax.Amp, syntax.AndAnd) }
func (v variable) isArray() bool     { return v.in.Sym(v.decl.Name+1) == syntax.LBracket }
func (v variable) isConst() bool     { return v.specifiers().holds(syntax.KwConst) }

// isPrivate reports whether the name is a parameter or a local variable, of which each thread has its own.
func (v variable) isPrivate() bool {
	d := v.decl
	return d != nil && (d.Kind == syntax.ParameterDecl || d.Kind == syntax.VariableDecl && v.in.Scopes[d.Scope].Kind != syntax.ClassScope &&
		!v.specifiers().holds(syntax.KwConstexpr, syntax.KwStatic, syntax.KwExtern) && !v.in.SpaceOf(d.Specifiers).Has(index.Shared))
}

// isField reports whether the name may be a data member of the object that a function was called on.
func (v variable) isField() bool {
	isField := func(u *index.Unit, d *syntax.Decl) bool {
		return d != nil && d.Kind == syntax.VariableDecl && u.Scopes[d.Scope].Kind == syntax.ClassScope &&
			!code{u, d.Specifiers}.holds(syntax.KwStatic, syntax.KwConstexpr)
	}
	if v.decl != nil || v.owner == nil || v.owner.Decl < 0 {
		return isField(v.in, v.decl)
	}
	if d := v.in.Decls[v.owner.Decl]; d.Qualifier.Empty() && v.in.Scopes[d.Scope].Kind != syntax.ClassScope && v.in.Scopes[d.Scope].Kind != syntax.TemplateScope {
		return false
	}
	for d := range v.in.In.Visible(v.name) {
		if isField(d.Unit, d.Decl) {
			return true
		}
	}
	return false
}

// call is a place that names a function or a macro.
type call struct {
	mention
	arguments []syntax.Range
}

func (a *analysis) callsOf(r *index.Routine) []call {
	calls, known := a.calls[r]
	if known {
		return calls
	}
	for _, caller := range r.Callers {
		u, sym := caller.Unit, caller.Unit.File.Sym(r.Name)
		for _, inclusion := range u.Inclusions {
			if inclusion.Body == r {
				calls = append(calls, call{mention: mentionAt(u, min(inclusion.Before, u.All().End-1))})
			}
		}
		for p := range u.Occurrences(caller.Range, sym) {
			if u.Tokens[p].Is(syntax.Declares) {
				continue
			}
			found := call{mention: mentionAt(u, p)}
			switch open := found.mention.arguments(); {
			case open == syntax.NoPos:
			case r.Function == nil:
				found.arguments = u.MacroArguments(open)
			case !slices.Contains(found.functions(), r):
				continue
			default:
				found.arguments = u.SplitList(u.Inside(open))
			}
			calls = append(calls, found)
		}
	}
	a.calls[r] = calls
	return calls
}

// passed returns all that callers pass for a parameter, and whether every call can be seen.
func (a *analysis) passed(v variable) (arguments []code, complete bool) {
	b := a.bodyAt(v.in, v.decl.Name)
	if b == nil || b.routine.Function == nil || b.routine.Function.Decl < 0 {
		return nil, false
	}
	position, calls := slices.Index(v.in.Params(b.routine.Function), v.decl), a.callsOf(b.routine)
	complete = len(calls) > 0 && position >= 0
	for _, call := range calls {
		switch {
		case call.mention.arguments() == syntax.NoPos || position < 0:
			complete = false
		case v.prefix().holds(syntax.Ellipsis) || call.Kind == syntax.MacroBody && call.Macro().Variadic:
			arguments = append(arguments, code{call.Unit, call.Inside(call.mention.arguments())})
		case position < len(call.arguments):
			arguments = append(arguments, code{call.Unit, call.arguments[position]})
		}
	}
	return arguments, complete
}

// operandStart returns where the postfix expression that ends with the token at p begins.
func operandStart(u *index.Unit, p syntax.Pos) syntax.Pos {
	for p > 0 {
		switch sym, before := u.Sym(p), u.Sym(p-1); {
		case sym.IsCloser() && u.Tokens[p].Match != syntax.NoPos:
			p = u.Tokens[p].Match
		case sym == syntax.Greater && u.SkipAnglesBack(p) > 0:
			p = u.SkipAnglesBack(p) - 1
		case sym.IsOpener() && (before.IsName() || before == syntax.RBracket || before == syntax.Greater):
			p--
		case before == syntax.Dot || before == syntax.Arrow || before == syntax.Scoped && u.Sym(p-2).IsName():
			p -= 2
		default:
			return p
		}
	}
	return max(p, 0)
}

// enclosingBracket returns the opening bracket around p within its statement, or NoPos.
func enclosingBracket(u *index.Unit, p syntax.Pos) syntax.Pos {
	for p--; p >= 0 && u.Sym(p) != syntax.Semicolon; p-- {
		if u.Sym(p).IsOpener() {
			return p
		}
		if u.Sym(p).IsCloser() && u.Tokens[p].Match != syntax.NoPos {
			p = u.Tokens[p].Match
		}
	}
	return syntax.NoPos
}

// guardOf returns the `&&`, `||` or `?` that decides whether the token at p is evaluated, with all before it.
func guardOf(statement code, p syntax.Pos) code {
	beside := false // in another item of a list
	for p--; p >= statement.First && statement.Sym(p) != syntax.Semicolon; p-- {
		switch sym := statement.Sym(p); {
		case sym.IsCloser() && statement.Tokens[p].Match != syntax.NoPos:
			p = statement.Tokens[p].Match
		case sym == syntax.Comma || sym.IsOpener():
			beside = sym == syntax.Comma
		case !beside && (sym == syntax.AndAnd || sym == syntax.OrOr || sym == syntax.Question):
			return statement.part(statement.First, p)
		}
	}
	return statement.part(statement.First, statement.First)
}
