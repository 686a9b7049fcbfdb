package rewrite

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// nvcc converts a float to a char or a short by way of 32 bits, so 257.0f becomes 1, where the SYCL
// compiler would saturate. With no types to go by, the step is written out where declarations show
// both sides. It changes nothing for a value that is an integer already.
func init() {
	engine.Pass("narrowing", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.Space.OnDevice() && r.Function.Decl >= 0 && !r.Function.Body.Empty() {
				widenConversions(c, r.Function.Body)
			}
		}
	})
}

func widenConversions(c *engine.Context, body syntax.Range) {
	for p := body.First; p < body.End; p++ {
		switch sym := c.Sym(p); {
		case sym == syntax.Assign:
			if wide := assignedType(c, p); wide != "" {
				widen(c, syntax.Range{First: p + 1, End: expressionEnd(c, p+1)}, wide)
			}
		case sym == syntax.RParen && c.Opens(p+1, syntax.LParen) && c.Tokens[p].Match > 0 && c.Sym(c.Tokens[p].Match-1) != syntax.KwSizeof:
			if wide := widerType(c.Unit, c.Inside(c.Tokens[p].Match), 0); wide != "" && !c.Sym(c.Skip(p+1)).IsWord() {
				widen(c, c.Inside(p+1), wide) // (unsigned char)(x * 255)
			}
		case sym == syntax.Less && c.Text(p-1) == "static_cast" && c.Opens(c.SkipAngles(p), syntax.LParen):
			open := c.SkipAngles(p)
			if wide := widerType(c.Unit, syntax.Range{First: p + 1, End: open - 1}, 0); wide != "" {
				widen(c, c.Inside(open), wide)
			}
		}
	}
}

func widen(c *engine.Context, value syntax.Range, wide string) {
	if !value.Empty() && showsFloat(c, value) && !c.HoldsDirective(value) {
		c.InsertBefore(value.First, wide+"(")
		c.InsertAfter(value.End-1, ")")
	}
}

func expressionEnd(c *engine.Context, p syntax.Pos) syntax.Pos {
	for first := p; ; p = c.Skip(p) {
		switch sym := c.Sym(p); {
		case sym == syntax.Semicolon || sym.IsCloser():
			return p
		case sym == syntax.Comma || sym == syntax.Assign || sym == syntax.LBrace || sym == syntax.EOF:
			return first // a list, a chain or template arguments
		}
	}
}

// assignedType returns the 32-bit type for the `v =` or `v[i] =` at p, if that is a char or a short.
func assignedType(c *engine.Context, p syntax.Pos) string {
	subscripts := 0
	for p--; c.Sym(p) == syntax.RBracket && c.Tokens[p].Match > 0; p = c.Tokens[p].Match - 1 {
		subscripts++
	}
	if !c.Sym(p).IsName() || c.IsMember(p) {
		return ""
	}
	d := c.LocalDecl(p)
	if d == nil || d.Name == p && subscripts > 0 || indirections(c.Unit, d) != subscripts {
		return ""
	}
	return widerType(c.Unit, d.Specifiers, 0)
}

func indirections(u *index.Unit, d *syntax.Decl) int {
	count := 0
	for p := d.Declarator.First; p < d.Declarator.End; p = u.Skip(p) {
		if sym := u.Sym(p); sym == syntax.Star || sym == syntax.LBracket || sym == syntax.LParen {
			count++
		}
	}
	return count
}

// widerType returns `int` or `unsigned` if r spells a char or a short, and otherwise nothing.
func widerType(u *index.Unit, r syntax.Range, depth int) string {
	const deepestAlias = 4
	narrow, wide := false, "int"
	for p := r.First; p < r.End; p++ {
		switch word := u.Text(p); {
		case word == "char" || word == "short" || word == "int8_t" || word == "int16_t":
			narrow = true
		case word == "uchar" || word == "ushort" || word == "uint8_t" || word == "uint16_t":
			narrow, wide = true, "unsigned"
		case word == "unsigned":
			wide = word
		case u.Sym(p).IsSpecifier() || word == "int" || word == "signed" || word == "std" || word == "::":
		case u.Sym(p).IsName() && p == r.End-1 && depth < deepestAlias:
			return aliasedType(u, word, depth)
		default:
			return ""
		}
	}
	if !narrow {
		return ""
	}
	return wide
}

// aliasedType is widerType for a typedef that has one definition.
func aliasedType(u *index.Unit, name string, depth int) (wide string) {
	count := 0
	for d := range u.In.Visible(name) {
		if count++; count > 1 || d.Decl == nil || d.Decl.Kind != syntax.AliasDecl || d.Class != "" || indirections(d.Unit, d.Decl) > 0 {
			return ""
		}
		if wide = widerType(d.Unit, d.Decl.Specifiers, depth+1); d.Decl.Specifiers.Empty() {
			wide = widerType(d.Unit, d.Decl.Init, depth+1)
		}
	}
	return wide
}

// showsFloat reports whether an expression holds a floating literal or variable, and is not a cast already.
func showsFloat(c *engine.Context, r syntax.Range) bool {
	if c.Text(r.First) == "static_cast" || c.Sym(r.First).IsTypeKeyword() ||
		c.Opens(r.First, syntax.LParen) && widerType(c.Unit, c.Inside(r.First), 0) != "" && c.Skip(c.Skip(r.First)) == r.End {
		return false
	}
	for p := r.First; p < r.End; p++ {
		switch sym := c.Sym(p); {
		case sym == syntax.LBracket:
			p = c.Skip(p) - 1
		case sym == syntax.Number && strings.Contains(c.Text(p), "."):
			return true
		case sym.IsName() && !c.IsMember(p):
			if d := c.LocalDecl(p); d != nil && (c.Text(d.Specifiers.End-1) == "float" || c.Text(d.Specifiers.End-1) == "double") {
				return true
			}
		}
	}
	return false
}
