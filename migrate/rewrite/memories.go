package rewrite

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// deepestDerivation bounds how many initialisers are followed back from a name.
const deepestDerivation = 4

// derivesFrom reports whether a token of r passes a test, or one in the initialiser of a local variable that r names.
func derivesFrom(u *index.Unit, r syntax.Range, test func(syntax.Pos) bool) bool {
	var search func(r syntax.Range, depth int) bool
	search = func(r syntax.Range, depth int) bool {
		for p := r.First; p < r.End; p++ {
			if !u.Sym(p).IsName() || u.IsMember(p) {
				continue
			}
			if test(p) {
				return true
			}
			if d := u.LocalDecl(p); d != nil && depth < deepestDerivation && d.Init.End <= p && search(d.Init, depth+1) {
				return true
			}
		}
		return false
	}
	return search(r, 0)
}

func dependsOnThread(u *index.Unit, r syntax.Range) bool {
	return derivesFrom(u, r, func(p syntax.Pos) bool { return u.Text(p) == "threadIdx" })
}

// sharedVariableAt returns the __shared__ variable that the name at p stands for, or nil.
func sharedVariableAt(u *index.Unit, p syntax.Pos) *syntax.Decl {
	if d := u.LocalDecl(p); d != nil {
		if d.Kind == syntax.VariableDecl && u.SpaceOf(d.Specifiers).Has(index.Shared) {
			return d
		}
		return nil
	}
	if refs := u.RefsIn(one(p)); len(refs) > 0 && refs[0].Variable != nil && refs[0].Variable.Space.Has(index.Shared) {
		return refs[0].Variable.Decl
	}
	return nil
}

func isPointer(u *index.Unit, d *syntax.Decl) bool {
	return u.Find(d.Declarator, syntax.Star) != syntax.NoPos || d.Kind == syntax.ParameterDecl && u.Sym(d.Name+1) == syntax.LBracket
}

// pointsIntoShared recognises a local pointer that is initialised from shared memory, or from another such pointer.
func pointsIntoShared(u *index.Unit, d *syntax.Decl) bool {
	for range deepestDerivation {
		if d == nil || d.Kind != syntax.VariableDecl || !isPointer(u, d) || u.SpaceOf(d.Specifiers).Has(index.Shared) {
			return false
		}
		var base *syntax.Decl
		for p := d.Init.First; p < d.Init.End && base == nil; p++ {
			if u.Sym(p).IsName() && u.Sym(nameEnd(u, p)) == syntax.LParen && givesShared(u.In, u.Text(p)) {
				return true
			}
			if !u.Sym(p).IsName() || u.IsMember(p) {
				continue
			}
			if sharedVariableAt(u, p) != nil {
				return u.Sym(p+1) != syntax.LBracket || u.Sym(p-1) == syntax.Amp || u.Sym(p-2) == syntax.Amp
			}
			if local := u.LocalDecl(p); local != nil && isPointer(u, local) {
				base = local
			}
		}
		d = base
	}
	return false
}

// givesShared recognises the usual wrappers of `extern __shared__`: a function, or a class that converts to a pointer.
func givesShared(file *index.File, name string) bool {
	for d := range file.Visible("operator") {
		if d.Class == name && d.Routine != nil && namesShared(d.Routine) {
			return true
		}
	}
	return slices.ContainsFunc(file.Callable(name), namesShared)
}
