package lint

import (
	"syclify/migrate/syntax"
)

// statementAt returns the tokens of the directive or statement around an offset, which reformatting does not
// change, and the name of the function or macro that holds it. A statement ends at `;`, `{` or `}`.
func statementAt(file *syntax.File, offset int32) (tokens []syntax.Token, owner string) {
	const reach = 200 // a table may be one statement of any length
	if d := directiveAt(file, offset); d != nil {
		if d.Macro != nil {
			owner = file.TokenText(d.Macro.Name)
		}
		return d.Operands[:min(len(d.Operands), reach)], owner
	}
	for _, u := range file.Units {
		at := u.PosAt(offset)
		if u.Directive != nil || int(at) == len(u.Tokens) || u.Tokens[at].Start != offset {
			continue
		}
		first, last := at, at
		for first > max(at-reach, 0) && !endsStatement(u, first-1) {
			first--
		}
		for int(last) < min(int(at)+reach, len(u.Tokens)-1) && !endsStatement(u, last) {
			last++
		}
		for function := range u.Enclosing(at) {
			if function.Decl >= 0 {
				owner = u.Text(u.Decls[function.Decl].Name)
			}
		}
		return u.Tokens[first : last+1], owner
	}
	return nil, ""
}

func endsStatement(u *syntax.Unit, p syntax.Pos) bool {
	sym := u.Sym(p)
	return sym == syntax.Semicolon || sym == syntax.LBrace || sym == syntax.RBrace
}

func directiveAt(file *syntax.File, offset int32) *syntax.Directive {
	before := file.DirectivesIn(syntax.Span{End: offset + 1})
	if len(before) > 0 && offset < before[len(before)-1].Span.End {
		return before[len(before)-1]
	}
	return nil
}
