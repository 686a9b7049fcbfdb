package syntax

// IsJumpedOver reports whether a jump enters the scope of v, which may then not have an initialiser.
func (u *Unit) IsJumpedOver(v *Decl) bool {
	scope := u.Scopes[v.Scope].Range
	rest := Range{v.Whole.End, scope.End}
	labelled := u.Find(rest, KwCase) != NoPos || u.Find(rest, KwDefault) != NoPos
	for p := rest.First; labelled && p < rest.End; p++ {
		switch sym := u.Sym(p); {
		case sym == KwSwitch:
			p = u.Skip(u.Skip(p+1)) - 1 // its labels are reached from within the scope
		case sym == KwCase || sym == KwDefault && u.Sym(p+1) == Colon:
			return true
		}
	}
	f := u.FunctionAt(v.Name)
	if f == nil {
		return false
	}
	for p := range u.Occurrences(f.Body, KwGoto) {
		if (p < v.Name || p >= scope.End) && u.hasLabel(Range{First: v.Name, End: scope.End}, u.Sym(p+1)) {
			return true
		}
	}
	return false
}

func (u *Unit) hasLabel(r Range, name Sym) bool {
	for p := range u.Occurrences(r, name) {
		if u.Sym(p+1) == Colon {
			return true
		}
	}
	return false
}
