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

// nameEnd returns the position after the name at p and any template arguments.
func nameEnd(u *index.Unit, p syntax.Pos) syntax.Pos {
	if u.Sym(p+1) == syntax.Less {
		return max(p+1, u.SkipAngles(p+1))
	}
	return p + 1
}

// operandStart returns where the postfix expression that ends before end begins.
func operandStart(u *index.Unit, end syntax.Pos) syntax.Pos {
	for p := end - 1; ; p-- {
		switch sym := u.Sym(p); {
		case sym == syntax.Greater && u.SkipAnglesBack(p) != syntax.NoPos:
			p = u.SkipAnglesBack(p)
		case (sym == syntax.RParen || sym == syntax.RBracket) && u.Tokens[p].Match != syntax.NoPos:
			if u.Sym(p+1).IsName() && p+1 < end { // a condition or a cast
				return p + 1
			}
			p = u.Tokens[p].Match
		case sym.IsName() && (p+1 == end || !u.Sym(p+1).IsName()), sym == syntax.Dot, sym == syntax.Arrow, sym == syntax.Scoped:
		default:
			return p + 1
		}
	}
}

// operandEnd returns where the operand of a cast that begins at p ends.
func operandEnd(u *index.Unit, p syntax.Pos) syntax.Pos {
	for u.Sym(p) == syntax.Amp || u.Sym(p) == syntax.Star {
		p++
	}
	for {
		switch sym := u.Sym(p); {
		case sym.IsName():
			p = nameEnd(u, p)
		case sym == syntax.Dot || sym == syntax.Arrow || sym == syntax.Scoped || sym == syntax.LParen || sym == syntax.LBracket:
			p = u.Skip(p)
		default:
			return p
		}
	}
}
