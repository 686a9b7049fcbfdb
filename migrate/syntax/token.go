// Package syntax reads C++ and CUDA without preprocessing it.
//
// A parsed File depends on nothing but its own text and is never changed, so
// files are parsed in parallel and shared. Every byte belongs to a token or to
// the white space and comments between tokens. The parser knows no types: it
// finds declarations, scopes and statements by their shape, and what it cannot
// read costs only that construct. What a name means is left to package index.
package syntax

// Span is a half-open range of bytes in a file.
type Span struct{ Start, End int32 }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Pos is the position of a token in its Unit.
type Pos int32

// NoPos stands for a token that is absent.
const NoPos Pos = -1

// Range is a half-open run of tokens.
type Range struct{ First, End Pos }

// Empty reports whether r holds no token.
func (r Range) Empty() bool { return r.First >= r.End }

// Has reports whether the token at p is in r.
func (r Range) Has(p Pos) bool { return r.First <= p && p < r.End }

// Flag is a fact about a token.
type Flag uint32

const (
	// LineStart marks the first token of a line.
	LineStart Flag = 1 << iota
	// Declares marks the name in a declaration.
	Declares
	// Repeated marks a token that an earlier reading of the file also holds.
	Repeated
	// Pasted marks a whole `a##b` in a macro body, held as one identifier.
	Pasted

	flagBits = iota
)

// Token is 16 bytes, since a project's tokens are all in memory at once.
type Token struct {
	Start int32
	Sym   Sym
	// Match is the other bracket of a pair, or NoPos.
	Match          Pos
	lengthAndFlags uint32
}

func newToken(sym Sym, start, end int, flags Flag) Token {
	return Token{Start: int32(start), Sym: sym, Match: NoPos, lengthAndFlags: uint32(end-start)<<flagBits | uint32(flags)}
}

// End is the offset just past the token.
func (t Token) End() int32 { return t.Start + int32(t.lengthAndFlags>>flagBits) }

// Span is the token's bytes.
func (t Token) Span() Span { return Span{t.Start, t.End()} }

// Is reports whether the token has the flag.
func (t Token) Is(flag Flag) bool { return t.lengthAndFlags&uint32(flag) != 0 }

func (t *Token) set(flag Flag) { t.lengthAndFlags |= uint32(flag) }
