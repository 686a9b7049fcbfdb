package divergence

import (
	"slices"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var groupQueries = []string{
	"thread_rank", "thread_index", "size", "num_threads", "group_index", "group_dim", "dim_threads", "meta_group_rank", "meta_group_size",
}

// isHarmless reports whether an inactive thread may evaluate the code: it reads no memory, changes nothing and cannot trap.
func (a *analysis) isHarmless(c code) bool {
	if c.Sym(c.First) == syntax.LBracket && c.Sym(c.End-1) == syntax.RBrace {
		return true // a lambda, which is not called here
	}
	for m := range c.expand {
		switch sym := m.sym(); {
		case sym == syntax.Assign && m.p > 0 && m.Tokens[m.p-1].Is(syntax.Declares):
		case sym == syntax.LBracket || sym == syntax.KwNew || sym == syntax.KwAsm || isAssignment(sym) || isStep(sym),
			sym == syntax.Arrow && m.Sym(m.p-1) != syntax.KwThis,
			sym == syntax.Star && isUnary(m.Unit, m.p),
			(sym == syntax.Slash || sym == syntax.Percent) && !a.isConstant(m, m.p+1),
			sym.IsName() && !a.isHarmlessName(m):
			return false
		}
	}
	return true
}

func (a *analysis) isHarmlessName(m mention) bool {
	v, isVariable := m.variable()
	if m.arguments() == syntax.NoPos || m.macros() != nil {
		return !isVariable || !v.isPrivate() || !v.isReference() || a.groupOfName(v, nil) != 0
	}
	if m.IsMember(m.p) {
		return slices.Contains(groupQueries, m.text()) && a.groupOf(code{m.Unit, syntax.Range{First: operandStart(m.Unit, m.p), End: m.p}}, nil) != 0
	}
	if rule := m.RuleAt(operandStart(m.Unit, m.p)); rule != nil {
		name := strings.TrimPrefix(rule.Name, groupsPrefix)
		return !rule.Effects.Has(rules.Varying) && (groupNames[name] != 0 || rule.Area == "vectors" || slices.Contains([]string{"min", "max", "__mul24", "__umul24"}, name)) || name == "__syncwarp"
	}
	if functions := m.functions(); len(functions) > 0 {
		return !slices.ContainsFunc(functions, func(r *index.Routine) bool { return !isFormula(r) })
	}
	return strings.HasSuffix(m.text(), "_cast") || strings.HasSuffix(m.text(), "_t") || v.decl != nil && !v.isPrivate()
}

// isFormula recognises a constexpr function that reads nothing but its arguments.
func isFormula(r *index.Routine) bool {
	head := code{r.Unit, r.Function.Head}
	return head.holds(syntax.KwConstexpr) && !head.holds(syntax.Star, syntax.Amp, syntax.LBracket)
}

// isConstant reports whether the operand at p, beside a mention, names no variable whose value comes at run time.
func (a *analysis) isConstant(beside mention, p syntax.Pos) bool {
	operand := code{beside.Unit, syntax.Range{First: p, End: beside.Skip(p)}}
	if beside.inMacro() && slices.ContainsFunc(beside.Macro().Params, func(sym syntax.Sym) bool { return operand.holds(sym) }) {
		operand = mentionAt(beside.host, beside.at).use()
	}
	return a.namesNoVariable(operand)
}

func (a *analysis) namesNoVariable(c code) bool {
	for m := range c.expand {
		v, ok := m.variable()
		if ok && (v.isField() || v.isPrivate() && (v.decl.Kind == syntax.ParameterDecl || !v.isConst() ||
			v.decl.Init.Has(m.at) || !a.namesNoVariable(v.initial()))) {
			return false
		}
	}
	return true
}

// isHarmlessPlace reports whether an inactive thread may bind a reference to the code.
func (a *analysis) isHarmlessPlace(c code) bool {
	p := c.First
	if c.Sym(p) == syntax.Star && c.End == p+2 {
		return true
	}
	if !c.Sym(p).IsName() || mentionAt(c.Unit, p).macros() != nil {
		return a.isHarmless(c)
	}
	v, _ := mentionAt(c.Unit, p).variable()
	dimensions := 1
	if v.decl != nil {
		for d := c.Skip(v.decl.Name + 1); v.isArray() && c.Sym(d) == syntax.LBracket; d = c.Skip(d) {
			dimensions++
		}
	}
	for p++; dimensions > 0 && p < c.End && c.Opens(p, syntax.LBracket); p, dimensions = c.Skip(p), dimensions-1 {
		if !a.isHarmless(code{c.Unit, c.Inside(p)}) {
			return false
		}
	}
	if p == c.First+1 && c.Sym(p) == syntax.Arrow {
		p += 2
	}
	return a.isHarmless(c.part(p, c.End)) && (p > c.First+1 || c.Sym(p) != syntax.LParen)
}
