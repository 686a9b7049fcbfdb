package rewrite

import (
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// integer is what the spelling of a type shows. Its zero value is any other type.
type integer struct {
	bits     int
	unsigned bool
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

var integerWords = map[string]integer{
	"char": {8, false}, "int8_t": {8, false}, "uchar": {8, true}, "uint8_t": {8, true},
	"short": {16, false}, "int16_t": {16, false}, "ushort": {16, true}, "uint16_t": {16, true},
	"int": {32, false}, "signed": {32, false}, "int32_t": {32, false}, "unsigned": {32, true}, "uint": {32, true}, "uint32_t": {32, true},
	"long": {64, false}, "int64_t": {64, false}, "size_t": {64, true}, "uint64_t": {64, true},
}

func integerType(u *index.Unit, r syntax.Range, depth int) (found integer) {
	const deepestAlias = 4
	for p := r.First; p < r.End; p++ {
		sym := u.Sym(p)
		if sym.IsSpecifier() || sym == syntax.Scoped || u.Text(p) == "std" {
			continue
		}
		word, ok := integerWords[u.Text(p)]
		switch {
		case !ok && sym.IsName() && p == r.End-1 && found.bits == 0 && depth < deepestAlias && u.LocalDecl(p) == nil:
			return aliasedType(u, u.Text(p), depth)
		case !ok:
			return integer{}
		case word.bits != 32 || found.bits == 0:
			found.bits = word.bits
		}
		found.unsigned = found.unsigned || word.unsigned
	}
	return found
}

// aliasedType is integerType for a typedef that has one definition.
func aliasedType(u *index.Unit, name string, depth int) (found integer) {
	count := 0
	for d := range u.In.Visible(name) {
		if count++; count > 1 || d.Decl == nil || d.Decl.Kind != syntax.AliasDecl || d.Class != "" || indirections(d.Unit, d.Decl) > 0 {
			return integer{}
		}
		if found = integerType(d.Unit, d.Decl.Specifiers, depth+1); d.Decl.Specifiers.Empty() {
			found = integerType(d.Unit, d.Decl.Init, depth+1)
		}
	}
	return found
}
