package index

import "syclify/migrate/syntax"

// VariableSpace returns a variable's memory space. A texture or surface reference is a device variable by its type alone.
func (u *Unit) VariableSpace(d *syntax.Decl) Space {
	space := u.SpaceOf(d.Specifiers)
	if namesImageReferences(u.In.Program) && u.In.mayBeCUDA() && u.hasImageReferenceType(d, maxAliasDepth) &&
		u.FunctionAt(d.Name) == nil && (len(u.Scopes) == 0 || u.Scopes[u.ScopeAt(d.Name)].Kind != syntax.ClassScope) {
		space |= Device
	}
	return space
}

// mayBeCUDA stands in for Nvcc, which is not settled until memory spaces are.
func (f *File) mayBeCUDA() bool {
	return f.Nvcc || f.Syntax.Sym("__global__") != syntax.EOF || f.Syntax.Sym("__device__") != syntax.EOF
}

// maxAliasDepth ends the search where aliases refer to each other.
const maxAliasDepth = 3

// hasImageReferenceType recognises `texture<float, 2> t`, `surface<void, 2> s`, and the same through an alias or a macro.
func (u *Unit) hasImageReferenceType(d *syntax.Decl, depth int) bool {
	if d.Kind == syntax.VariableDecl && (d.Name == syntax.NoPos || d.Name != d.Declarator.First) {
		return false
	}
	return u.spellsImageReference(d.Specifiers, depth) || d.Kind == syntax.AliasDecl && u.spellsImageReference(d.Init, depth)
}

func (u *Unit) spellsImageReference(r syntax.Range, depth int) bool {
	for p := r.First; p < r.End && u.Sym(p) != syntax.Less; p = u.Skip(p) {
		if !u.Sym(p).IsName() || u.Sym(p-1) == syntax.Scoped {
			continue
		}
		defined := false
		for d := range u.In.VisibleWord(u.Word(p)) {
			switch {
			case depth > 0 && d.Decl == nil && d.Unit.spellsImageReference(d.Unit.All(), depth-1),
				depth > 0 && d.Decl != nil && d.Decl.Kind == syntax.AliasDecl && d.Unit.hasImageReferenceType(d.Decl, depth-1):
				return true
			case d.Decl == nil || u.inScope(p, d):
				defined = true
			}
		}
		if !defined && u.opensImageReference(p) {
			return true
		}
	}
	return false
}

func (u *Unit) opensImageReference(p syntax.Pos) bool {
	return u.Sym(p+1) == syntax.Less && (u.Text(p) == "texture" || u.Text(p) == "surface")
}

// namesImageReferences spares most programs the search.
var namesImageReferences = PerProgram(func(p *Program) bool {
	for _, f := range p.Files {
		if f.mayBeCUDA() && (f.Syntax.Sym("texture").IsName() || f.Syntax.Sym("surface").IsName()) {
			return true
		}
	}
	return false
})
