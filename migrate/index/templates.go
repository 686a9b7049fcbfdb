package index

import (
	"slices"

	"syclify/migrate/syntax"
)

// Code is a run of tokens in a unit.
type Code struct {
	*Unit
	syntax.Range
}

// Mentions yields each use of a declared name, in host code too, that can see the declaration.
func (u *Unit) Mentions(d *syntax.Decl) func(yield func(*Unit, syntax.Pos) bool) {
	return func(yield func(*Unit, syntax.Pos) bool) {
		for _, file := range u.In.Program.Files {
			sym := file.Syntax.Sym(u.Text(d.Name))
			if !sym.IsName() || !file.Sees(u.In) {
				continue
			}
			for _, in := range file.Units {
				for p := range in.Occurrences(in.All(), sym) {
					if !in.Tokens[p].Is(syntax.Declares) && !yield(in, p) {
						return
					}
				}
			}
		}
	}
}

// TemplateArguments returns the default of a template's parameter and all that is written for it, also by way of
// other templates' parameters. What is deduced is not found.
func (u *Unit) TemplateArguments(parameter *syntax.Decl) []Code {
	return u.templateArguments(parameter, map[*syntax.Decl]bool{})
}

func (u *Unit) templateArguments(parameter *syntax.Decl, seen map[*syntax.Decl]bool) (arguments []Code) {
	template, position := u.templateOf(parameter)
	if template == nil || seen[parameter] {
		return nil
	}
	if seen[parameter] = true; !parameter.Init.Empty() {
		arguments = append(arguments, Code{u, syntax.Range{First: parameter.Init.First + 1, End: parameter.Init.End}})
	}
	for in, p := range u.Mentions(template) {
		if in.Sym(p+1) != syntax.Less || in.SkipAngles(p+1) == syntax.NoPos {
			continue
		}
		written := in.SplitTypes(syntax.Range{First: p + 2, End: in.SkipAngles(p+1) - 1})
		if position >= len(written) {
			continue
		}
		argument := written[position]
		if outer := in.LocalDecl(argument.First); outer != nil && outer.Kind == syntax.TemplateParameterDecl && argument.End == argument.First+1 {
			arguments = append(arguments, in.templateArguments(outer, seen)...)
		} else {
			arguments = append(arguments, Code{in, argument})
		}
	}
	return arguments
}

// templateOf returns the function or class that a template parameter belongs to, and its place among the parameters.
func (u *Unit) templateOf(parameter *syntax.Decl) (template *syntax.Decl, position int) {
	for i := range u.Decls {
		switch d := &u.Decls[i]; {
		case d.Kind == syntax.TemplateParameterDecl && d.Scope == parameter.Scope && d.Whole.First < parameter.Whole.First:
			position++
		case (d.Kind == syntax.FunctionDecl || d.Kind == syntax.ClassDecl) && d.Name != syntax.NoPos && d.Whole.Has(parameter.Name) &&
			(template == nil || d.Whole.First > template.Whole.First):
			template = d
		}
	}
	return template, position
}

// FunctionsFor returns the device functions that are given for a template's parameter, as in `reduce<warpSum>`.
func (u *Unit) FunctionsFor(parameter *syntax.Decl) (functions []*Routine) {
	if first := u.Sym(parameter.Whole.First); first == syntax.KwTypename || first == syntax.KwClass || first == syntax.KwTemplate {
		return nil
	}
	for _, argument := range u.TemplateArguments(parameter) {
		for p := argument.First; p < argument.End; p++ {
			if argument.Sym(p).IsName() {
				functions = append(functions, argument.In.Callable(argument.Text(p))...)
			}
		}
	}
	return slices.DeleteFunc(functions, func(r *Routine) bool { return r.Function == nil })
}

// findTemplateCallees adds the calls that device functions make through their templates' parameters.
func (u *Unit) findTemplateCallees() {
	for i := range u.Decls {
		d := &u.Decls[i]
		if d.Kind != syntax.TemplateParameterDecl || d.Name == syntax.NoPos || u.Sym(d.Name-1) == syntax.KwTypename || u.Sym(d.Name-1) == syntax.KwClass ||
			u.Sym(d.Name-1).IsTypeKeyword() && u.Sym(d.Name-1) != syntax.KwAuto {
			continue
		}
		var last *Routine
		for p := range u.Occurrences(syntax.Range{First: d.Whole.End, End: u.Scopes[d.Scope].Range.End}, u.Sym(d.Name)) {
			if u.Sym(p+1) != syntax.LParen {
				continue
			}
			if r := u.DeviceRoutine(p); r != nil && r != last {
				r.Callees, last = append(r.Callees, u.FunctionsFor(d)...), r
			}
		}
	}
}
