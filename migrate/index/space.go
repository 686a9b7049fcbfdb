package index

import (
	"slices"

	"syclify/migrate/syntax"
)

// Space is a set of CUDA's execution and memory space specifiers.
type Space uint8

// The specifiers, in the order of their keywords.
const (
	Global Space = 1 << iota
	Device
	Host
	Shared
	Constant
	Managed
)

// Has reports whether s holds any of other.
func (s Space) Has(other Space) bool { return s&other != 0 }

// OnDevice reports whether a function with these specifiers is compiled for the device.
func (s Space) OnDevice() bool { return s.Has(Global | Device) }

// SpaceOf returns the specifiers in r, written out or reached through macros.
func (u *Unit) SpaceOf(r syntax.Range) Space {
	var space Space
	for p := r.First; p < r.End; p = u.Skip(p) {
		switch sym := u.Sym(p); {
		case syntax.KwGlobal <= sym && sym <= syntax.KwManaged:
			space |= 1 << (sym - syntax.KwGlobal)
		case sym.IsName() && !u.Tokens[p].Is(syntax.Declares) && u.In.Program.maySpecify:
			for d := range u.In.VisibleWord(u.Word(p)) {
				if d.Decl == nil {
					space |= d.Routine.specifies()
				}
			}
		}
	}
	return space
}

// specifies returns what a macro such as `#define KERNEL __global__ void` adds to a declaration.
func (r *Routine) specifies() Space {
	if u := r.Unit; !r.specifiersKnown {
		r.specifiersKnown = true
		if u.Find(u.All(), syntax.Semicolon) == syntax.NoPos && u.Find(u.All(), syntax.LBrace) == syntax.NoPos {
			r.specifiers = u.SpaceOf(u.All())
		}
	}
	return r.specifiers
}

// spellsSpaceInMacro reports whether a specifier stands in the body of any of the file's macros.
func (f *File) spellsSpaceInMacro() bool {
	return slices.ContainsFunc(f.Units, func(u *Unit) bool {
		return u.Body != nil && slices.ContainsFunc(u.Tokens, func(t syntax.Token) bool { return syntax.KwGlobal <= t.Sym && t.Sym <= syntax.KwManaged })
	})
}

func (p *Program) findSpaces() {
	p.maySpecify = slices.ContainsFunc(p.Files, (*File).spellsSpaceInMacro)
	for _, file := range p.Files {
		for _, u := range file.Units {
			if u.Body != nil {
				u.Body.specifies()
			}
			for _, r := range u.Routines {
				r.Space = u.SpaceOf(r.specifierRange())
				if r.Function.Decl < 0 && r.Space.OnDevice() {
					lambda := &Definition{Unit: u, Routine: r, Decl: &syntax.Decl{Kind: syntax.FunctionDecl, Name: syntax.NoPos, Whole: r.Range}}
					operators := p.names.At(syntax.NewWord(operatorName))
					*operators = name{definitions: append(operators.definitions, lambda)}
				}
			}
		}
	}
	for _, known := range p.names.All() {
		for _, d := range known.definitions {
			if d.Decl != nil && d.Decl.Kind == syntax.VariableDecl && d.Class == "" {
				d.Space = d.Unit.VariableSpace(d.Decl)
			}
		}
		inheritSpaces(known.definitions)
	}
}

// specifierRange also takes in macros on the lines before a function, which the parser reads as items of their own.
func (r *Routine) specifierRange() syntax.Range {
	head, u := r.Function.Head, r.Unit
	for r.Function.Decl >= 0 && u.Sym(head.First-1).IsName() {
		head.First--
	}
	return head
}

// inheritSpaces gives `void A::f() {...}` the specifiers of its declaration in the class.
func inheritSpaces(definitions []*Definition) {
	var classes map[string]Space
	for _, d := range definitions {
		if d.Class != "" && d.Routine != nil && d.Routine.Space != 0 && d.Routine.Function.Body.Empty() {
			if classes == nil {
				classes = map[string]Space{}
			}
			classes[d.Class] |= d.Routine.Space &^ Global
		}
	}
	for _, d := range definitions {
		if classes != nil && d.Decl != nil && d.Routine != nil && d.Routine.Space == 0 && !d.Decl.Qualifier.Empty() {
			d.Routine.Space = classes[d.Class]
		}
	}
}
