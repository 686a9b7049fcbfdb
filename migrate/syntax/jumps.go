package syntax

// IsJumpedOver reports whether a jump enters the scope of v, which may then not have an initialiser.
func (u *Unit) IsJumpedOver(v *Decl) bool {
	scope := u.Scopes[v.Scope].Range
	for p := v.Whole.End; p < scope.End; p++ {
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
	for p := f.Body.First; p < f.Body.End; p++ {
		if u.Sym(p) == KwGoto && (p < v.Name || p >= scope.End) && u.hasLabel(Range{First: v.Name, End: scope.End}, u.Sym(p+1)) {
			return true
		}
	}
	return false
}

func (u *Unit) hasLabel(r Range, name Sym) bool {
	for p := r.First; p < r.End; p++ {
		if u.Sym(p) == name && u.Sym(p+1) == Colon {
			return true
		}
	}
	return false
}
