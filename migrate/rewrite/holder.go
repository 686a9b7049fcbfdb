package rewrite

import (
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// holder is a declaration that has a type: a variable, a parameter, a type alias or a function's result.
type holder struct {
	unit *index.Unit
	decl *syntax.Decl
}

// holdersAt returns the declarations that the name at p may stand for. Without types, every member of its name counts.
func holdersAt(u *index.Unit, p syntax.Pos) []holder {
	member := u.IsMember(p)
	if local := u.LocalDecl(p); local != nil && !member {
		return []holder{{u, local}}
	}
	var found []holder
	for d := range u.In.Visible(u.Text(p)) {
		if d.Decl != nil && (!member || d.Class != "") && (d.Routine == nil || !d.Routine.IsKernel()) {
			found = append(found, holder{d.Unit, d.Decl})
		}
	}
	for i := 0; i < len(u.Decls) && member; i++ { // of a local class
		if d := &u.Decls[i]; u.Sym(d.Name) == u.Sym(p) && u.Scopes[d.Scope].Kind == syntax.ClassScope && u.IsLocal(d) {
			found = append(found, holder{u, d})
		}
	}
	return found
}

// typeRange returns the tokens that give the holder's type.
func (h holder) typeRange() syntax.Range {
	switch d := h.decl; {
	case d.Kind == syntax.AliasDecl && d.Specifiers.Empty():
		return d.Init
	case d.Kind == syntax.FunctionDecl:
		return syntax.Range{First: d.Specifiers.First, End: d.Name}
	case d.Kind == syntax.ClassDecl:
		return d.Whole
	default:
		return syntax.Range{First: d.Specifiers.First, End: max(d.Declarator.End, d.Specifiers.End)}
	}
}

// says reports whether the holder's type or specifiers hold a word.
func (h holder) says(word string) bool {
	sym, r := h.unit.File.Sym(word), h.typeRange()
	for p := r.First; p < r.End && sym != syntax.EOF; p++ {
		if h.unit.Sym(p) == sym && h.unit.Text(p) == word {
			return true
		}
	}
	return false
}

func (h holder) isVolatile() bool {
	return h.says("volatile") || h.says("atomic") || h.says("atomic_ref")
}
