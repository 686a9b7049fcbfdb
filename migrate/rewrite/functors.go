package rewrite

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// operatorTakers are the members of CUB's collectives that call an argument.
var operatorTakers = []string{
	"Reduce", "HeadSegmentedReduce", "TailSegmentedReduce", "Scan", "InclusiveScan", "ExclusiveScan", "Sort", "StableSort",
	"SubtractLeft", "SubtractLeftPartialTile", "SubtractRight", "SubtractRightPartialTile", "FlagHeads", "FlagTails", "FlagHeadsAndTails",
}

// addressAt returns the whole expression, such as `&space::add<int>`, for the function's name at p.
func addressAt(u *index.Unit, p syntax.Pos) syntax.Range {
	name := syntax.Range{First: operandStart(u, p+1), End: nameEnd(u, p)}
	if u.Sym(name.First-1) == syntax.Amp {
		name.First--
	}
	return name
}

// isGivenAsFunctor reports whether device code gives the function named at p to a template that calls it.
func isGivenAsFunctor(u *index.Unit, p syntax.Pos) bool {
	for d := range u.In.Visible(u.Text(p)) {
		if d.Routine == nil || d.Routine.Function == nil { // the name may be a variable's or a macro's here
			return false
		}
	}
	const deepestForwarding = 4
	return u.OnDevice(p) && isCalledByCallee(u, addressAt(u, p), deepestForwarding)
}

// isCalledByCallee reports whether an expression is a whole argument, which the callee calls or hands to one that does.
func isCalledByCallee(u *index.Unit, argument syntax.Range, depth int) bool {
	callee, position := calleeOf(u, argument)
	if callee == syntax.NoPos || depth == 0 {
		return false
	}
	rule := u.RuleAt(operandStart(u, callee+1))
	if u.IsMember(callee) && slices.Contains(operatorTakers, u.Text(callee)) ||
		rule != nil && slices.Contains([]string{"thrust", "cub", "cooperative-groups"}, rule.Area) {
		return position > 0
	}
	return slices.ContainsFunc(u.In.Callable(u.Text(callee)), func(r *index.Routine) bool {
		if r.Function == nil {
			return false
		}
		parameters := r.Unit.Params(r.Function)
		if position >= len(parameters) || !hasDeducedType(r.Unit, parameters[position]) {
			return false
		}
		for use := range r.Unit.Occurrences(r.Function.Body, r.Unit.Sym(parameters[position].Name)) {
			if argumentsThrough(r.Unit, use) != syntax.NoPos || isCalledByCallee(r.Unit, one(use), depth-1) {
				return true
			}
		}
		return false
	})
}

// calleeOf returns the name that is called with a whole argument, or NoPos, and the argument's place.
func calleeOf(u *index.Unit, argument syntax.Range) (callee syntax.Pos, position int) {
	if before := u.Sym(argument.First - 1); before != syntax.Comma && before != syntax.LParen {
		return syntax.NoPos, 0
	}
	const mostParameters = 256 // which keeps a long table from being read for each entry
	closing := argument.End
	for count := 0; u.Sym(closing) == syntax.Comma && count < mostParameters; count++ {
		for closing++; !slices.Contains([]syntax.Sym{syntax.Comma, syntax.RParen, syntax.RBrace, syntax.Semicolon, syntax.EOF}, u.Sym(closing)); {
			closing = u.Skip(closing)
		}
	}
	if u.Sym(closing) != syntax.RParen || u.Tokens[closing].Match <= 0 {
		return syntax.NoPos, 0
	}
	open := u.Tokens[closing].Match
	if callee = open - 1; u.Sym(callee) == syntax.Greater {
		callee = u.SkipAnglesBack(callee) - 1
	}
	if position = slices.Index(u.SplitTypes(u.Inside(open)), argument); position < 0 || !u.Sym(callee).IsName() {
		return syntax.NoPos, 0
	}
	return callee, position
}

// hasDeducedType reports whether a named parameter's type is `auto` or a template's, and not a pointer to one.
func hasDeducedType(u *index.Unit, parameter *syntax.Decl) bool {
	if parameter.Name == syntax.NoPos || u.Find(parameter.Declarator, syntax.Star) != syntax.NoPos || u.Sym(parameter.Declarator.End-1) == syntax.RParen {
		return false
	}
	if u.Find(parameter.Specifiers, syntax.Less) != syntax.NoPos { // as in a pointer's alias, `operation<T>`
		return false
	}
	for p := parameter.Specifiers.First; p < parameter.Specifiers.End; p++ {
		if d := u.LocalDecl(p); u.Sym(p) == syntax.KwAuto || d != nil && d.Kind == syntax.TemplateParameterDecl && u.Sym(p+1) != syntax.Scoped {
			return true
		}
	}
	return false
}
