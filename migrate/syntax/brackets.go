package syntax

import "fmt"

// longestTemplateArguments bounds the search for a `>`, which `a < b` never finds.
const longestTemplateArguments = 2000

// matchBrackets pairs brackets. A `}` abandons any `(` or `[` left open inside it.
func (u *Unit) matchBrackets() error {
	var open []Pos
	braces := 0
	for i := range u.Tokens {
		sym := u.Tokens[i].Sym
		if sym.IsOpener() {
			if open = append(open, Pos(i)); len(open) > MaxNesting {
				return fmt.Errorf("brackets nest deeper than the limit of %d", MaxNesting)
			}
			if sym == LBrace {
				braces++
			}
		}
		if !sym.IsCloser() {
			continue
		}
		if sym == RBrace && braces > 0 {
			for braces--; u.Tokens[open[len(open)-1]].Sym != LBrace; {
				open = open[:len(open)-1]
			}
		}
		if top := len(open) - 1; top >= 0 && u.Tokens[open[top]].Sym == sym-RParen+LParen {
			u.Tokens[i].Match, u.Tokens[open[top]].Match = open[top], Pos(i)
			open = open[:top]
		}
	}
	return nil
}

// Skip returns the position after the token at p or, if it opens a bracket, after the pair.
func (u *Unit) Skip(p Pos) Pos {
	if uint(p) < uint(len(u.Tokens)) && u.Tokens[p].Match > p {
		return u.Tokens[p].Match + 1
	}
	return p + 1
}

// Opens reports whether the token at p is the given bracket and is closed.
func (u *Unit) Opens(p Pos, bracket Sym) bool { return u.Sym(p) == bracket && u.Tokens[p].Match > p }

// Inside returns the tokens between the bracket at p and its match.
func (u *Unit) Inside(p Pos) Range { return Range{p + 1, max(p+1, u.Tokens[p].Match)} }

// SkipAngles returns the position after the template arguments that open at p,
// or NoPos if the `<` does not close as a template's would.
func (u *Unit) SkipAngles(p Pos) Pos {
	depth, firstClose := 0, NoPos
	for i, steps := p, 0; steps < longestTemplateArguments; i, steps = u.Skip(i), steps+1 {
		switch sym := u.Sym(i); {
		case sym == Less && (i == p || u.Sym(i-1).IsWord()):
			depth++
		case sym == Greater:
			if depth--; depth == 0 {
				return i + 1
			}
			if next := u.Sym(i + 1); firstClose == NoPos && next.IsWord() {
				firstClose = i + 1
			}
		case sym == EOF || sym == Semicolon || sym == LaunchOpen || sym.IsCloser():
			steps = longestTemplateArguments
		}
	}
	if u.Sym(p-1) == KwTemplate {
		return firstClose // template <int N, bool Small = N < 4> struct A;
	}
	return NoPos
}

// SkipAnglesBack returns the `<` that the `>` at p closes, or NoPos.
func (u *Unit) SkipAnglesBack(p Pos) Pos {
	depth := 0
	for i := p; i >= 0 && p-i < longestTemplateArguments; i-- {
		switch token := u.Tokens[i]; {
		case token.Sym == Greater:
			depth++
		case token.Sym == Less:
			if depth--; depth == 0 {
				return i
			}
		case token.Sym.IsCloser() && token.Match != NoPos:
			i = token.Match
		case token.Sym == Semicolon || token.Sym.IsOpener():
			return NoPos
		}
	}
	return NoPos
}

// skipOperand is Skip that also passes `name<A, B>`. It takes `a < b, c > d` for
// comparisons unless the text is known to hold types.
func (u *Unit) skipOperand(p Pos, types bool) Pos {
	if u.Sym(p+1) == Less && (u.Sym(p).IsName() || u.Sym(p) == KwTemplate) {
		if end := u.SkipAngles(p + 1); end != NoPos {
			if next := u.Sym(end); types || !next.IsWord() && !next.IsLiteral() && next != Greater && next != Minus {
				return end
			}
		}
	}
	return u.Skip(p)
}

// SplitList divides a list of expressions at its commas.
func (u *Unit) SplitList(r Range) []Range { return u.split(r, false) }

// SplitTypes divides a list of parameters or template arguments at its commas.
func (u *Unit) SplitTypes(r Range) []Range { return u.split(r, true) }

func (u *Unit) split(r Range, types bool) []Range {
	if r.Empty() {
		return nil
	}
	var items []Range
	first := r.First
	for p := first; p < r.End; p = u.skipOperand(p, types) {
		if u.Sym(p) == Comma {
			items, first = append(items, Range{first, p}), p+1
		}
	}
	return append(items, Range{first, r.End})
}

// MacroArguments divides the arguments of the macro call whose `(` is at p.
// As in the preprocessor, only parentheses protect a comma.
func (u *Unit) MacroArguments(p Pos) []Range {
	var arguments []Range
	inside := u.Inside(p)
	first := inside.First
	for i := first; i < inside.End; i++ {
		switch u.Sym(i) {
		case LParen:
			i = u.Skip(i) - 1
		case Comma:
			arguments, first = append(arguments, Range{first, i}), i+1
		}
	}
	return append(arguments, Range{first, inside.End})
}
