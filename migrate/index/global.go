package index

import "syclify/migrate/syntax"

// GlobalAt returns the user's declaration in the global namespace that the name at p stands for, if it can stand for no other.
func (u *Unit) GlobalAt(p syntax.Pos) *Definition {
	if u.Tokens[p].Is(syntax.Declares) || u.Sym(p-1) == syntax.Scoped || u.IsMember(p) || u.LocalDecl(p) != nil {
		return nil
	}
	var global *Definition
	for d := range u.In.VisibleWord(u.Word(p)) {
		switch {
		case d.Decl == nil || d.Decl.Kind == syntax.UsingDecl:
			return nil
		case d.Namespace != "" || d.Class != "":
			if u.inScope(p, d) {
				return nil
			}
		case d.Unit.In != u.In || d.Offset() < u.Tokens[p].Start:
			global = d
		}
	}
	return global
}

// OpensStd reports whether `using namespace std` may be in force at p.
func (u *Unit) OpensStd(p syntax.Pos) bool { return u.opens(p, "std::") }
