package syntax

import "sort"

// PosAt returns the first token that starts at or after an offset.
func (u *Unit) PosAt(offset int32) Pos {
	return Pos(sort.Search(len(u.Tokens), func(i int) bool { return u.Tokens[i].Start >= offset }))
}

// TokensIn returns the tokens that start within span.
func (u *Unit) TokensIn(span Span) []Token { return u.Tokens[u.PosAt(span.Start):u.PosAt(span.End)] }
