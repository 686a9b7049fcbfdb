package rewrite

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func one(p syntax.Pos) syntax.Range { return syntax.Range{First: p, End: p + 1} }

// place is a token of some unit.
type place struct {
	unit *index.Unit
	at   syntax.Pos
}

// occurrences yields each place where the unit holds a name.
func occurrences(u *index.Unit, sym syntax.Sym) func(yield func(syntax.Pos) bool) {
	if !sym.IsWord() {
		return u.Occurrences(syntax.Range{}, sym)
	}
	return u.Occurrences(u.All(), sym)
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

// isCounted reports whether the operand from p to end has an increment, a decrement or a compound assignment.
func isCounted(u *index.Unit, p, end syntax.Pos) bool {
	isStep := func(sym syntax.Sym) bool { return sym == syntax.Increment || sym == syntax.Decrement }
	return isStep(u.Sym(end)) || isStep(u.Sym(p-1)) || u.Sym(end) == syntax.CompoundAssign
}

// onlyBlanks reports whether two tokens are on one line with no comment between them.
func onlyBlanks(c *engine.Context, left, right syntax.Pos) bool {
	if c.Sym(left) == syntax.EOF || c.Sym(right) == syntax.EOF {
		return false
	}
	for _, b := range []byte(c.File.Text[c.Tokens[left].End():c.Tokens[right].Start]) {
		if b != ' ' && b != '\t' {
			return false
		}
	}
	return true
}

// spacedSpelling returns tokens on one line, with no comments.
func spacedSpelling(u *index.Unit, r syntax.Range) string {
	var text strings.Builder
	for p := r.First; p < r.End; p++ {
		if p > r.First && u.Tokens[p].Start > u.Tokens[p-1].End() {
			text.WriteByte(' ')
		}
		text.WriteString(u.Text(p))
	}
	return text.String()
}
