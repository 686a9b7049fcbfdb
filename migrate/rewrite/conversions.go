package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// A compiler flag makes conversions from float to integer saturate, as CUDA's do. Two cases are left:
//
//   - nvcc converts to a char or a short by way of 32 bits, so 257.0f becomes 1.
//   - With that flag Intel's CPU runtime cannot build a kernel that has 32-wide sub-groups, so a
//     program with such a kernel goes without it. So may any other that is built with the flags of its tree.
//
// With no types to go by, those conversions are written out where declarations show both sides.
// What is written changes nothing for a value that is an integer already.
func init() {
	engine.Pass("conversions", func(c *engine.Context) {
		for _, r := range c.Routines {
			if !r.Space.OnDevice() || r.Function.Decl < 0 || r.Function.Body.Empty() {
				continue
			}
			if hasWarps(r) {
				c.Need(r.Range.First, "warp_conversions.hpp")
			}
			conversions{c, c.In.Program.CUDAElsewhere() || hasWarpKernel(c.In.Program)}.rewrite(r)
		}
	})
}

func hasWarps(r *index.Routine) bool {
	return r.IsKernel() && (r.Effects.Has(rules.Warp) || prefersLockStep(r))
}

var hasWarpKernel = index.PerProgram(func(p *index.Program) bool {
	for r := range p.Routines() {
		if hasWarps(r) {
			return true
		}
	}
	return false
})

// integer is what the spelling of a type shows. Its zero value is any other type.
type integer struct {
	bits     int
	unsigned bool
}

type conversions struct {
	*engine.Context
	// saturates says that the flag is not there to do so.
	saturates bool
}

func (c conversions) rewrite(r *index.Routine) {
	body := r.Function.Body
	for p := body.First; p < body.End; p++ {
		switch sym := c.Sym(p); {
		case sym == syntax.Assign:
			c.convert(assignedType(c.Context, p), func() syntax.Range { return c.through(p + 1) })
		case sym == syntax.KwReturn && r.Decl().Declarator.First == r.Decl().Name && c.FunctionAt(p) == r.Function:
			c.convert(integerType(c.Unit, r.Decl().Specifiers, 0), func() syntax.Range { return c.through(p + 1) })
		case sym == syntax.LParen && c.Sym(p-1).IsTypeKeyword() && !c.Sym(p-2).IsWord() && c.Opens(p, sym): // int(x)
			c.convertCast(one(p-1), one(p-1), func() syntax.Range { return c.Inside(p) })
		case sym == syntax.LParen && (!c.Sym(p-1).IsWord() || c.Sym(p-1) == syntax.KwReturn) && c.Opens(p, sym): // (int)x
			c.convertCast(syntax.Range{First: p, End: c.Skip(p)}, c.Inside(p), func() syntax.Range { return c.operand(c.Skip(p)) })
		case sym == syntax.Less && c.Text(p-1) == "static_cast" && c.Opens(c.SkipAngles(p), syntax.LParen):
			open := c.SkipAngles(p)
			c.convertCast(syntax.Range{First: p - 1, End: open}, syntax.Range{First: p + 1, End: open - 1}, func() syntax.Range { return c.Inside(open) })
		}
	}
}

// operandOf returns the value that is converted, or nothing if that need not be written out.
func (c conversions) operandOf(to integer, find func() syntax.Range) syntax.Range {
	if to.bits == 0 || to.bits >= 32 && !c.saturates {
		return syntax.Range{}
	}
	if value := find(); !value.Empty() && showsFloat(c.Unit, value, 0) && !c.HoldsDirective(value) {
		return value
	}
	return syntax.Range{}
}

// convertCast puts the helper in the place of a cast that it makes needless.
func (c conversions) convertCast(cast, typ syntax.Range, find func() syntax.Range) {
	to := integerType(c.Unit, typ, 0)
	if to.bits < 32 || len(c.RefsIn(cast)) > 0 || c.Find(typ, syntax.KwConst) != syntax.NoPos {
		c.convert(to, find)
		return
	}
	value := c.operandOf(to, find)
	if value.Empty() {
		return
	}
	c.Need(value.First, "saturate.hpp")
	c.Replace(cast, "syclify::saturate_cast<", typ, ">")
	if value.First == cast.End {
		c.InsertBefore(value.First, "(")
		c.InsertAfter(value.End-1, ")")
	}
}

func (c conversions) convert(to integer, find func() syntax.Range) {
	value := c.operandOf(to, find)
	if value.Empty() {
		return
	}
	wide := map[integer]string{{32, false}: "int", {32, true}: "unsigned", {64, false}: "int64_t", {64, true}: "uint64_t"}[integer{max(to.bits, 32), to.unsigned}]
	if c.saturates {
		wide = "syclify::saturate_cast<" + wide + ">"
		c.Need(value.First, "saturate.hpp")
	}
	c.InsertBefore(value.First, wide+"(")
	c.InsertAfter(value.End-1, ")")
}

// through returns the expression that begins at first, or nothing if it may be a list, a chain or a template's arguments.
func (c conversions) through(first syntax.Pos) syntax.Range {
	for p := first; ; p = c.Skip(p) {
		switch sym := c.Sym(p); {
		case sym == syntax.Semicolon || sym.IsCloser():
			return syntax.Range{First: first, End: p}
		case sym == syntax.Comma || sym == syntax.Assign || sym == syntax.LBrace || sym == syntax.EOF:
			return syntax.Range{}
		}
	}
}

// operand returns what a cast that ends before first applies to, if that is a group, a name, a call or an element.
func (c conversions) operand(first syntax.Pos) syntax.Range {
	if c.Sym(first) != syntax.LParen && !c.Sym(first).IsName() {
		return syntax.Range{}
	}
	if c.In.HasMacro(c.Text(first)) {
		return syntax.Range{}
	}
	p := c.Skip(first)
	if c.Sym(first).IsName() {
		p = operandEnd(c.Unit, first)
	}
	switch next := c.Sym(p); {
	case next.IsWord() || next.IsLiteral() || next.IsOpener() || next == syntax.Dot || next == syntax.Arrow || next == syntax.Scoped ||
		next == syntax.Less || next == syntax.Increment || next == syntax.Decrement:
		return syntax.Range{}
	case c.Sym(first) == syntax.LParen && c.Sym(p-2).IsTypeKeyword(): // (int)(float)-x
		return syntax.Range{}
	case c.Sym(first) == syntax.LParen:
		return c.Inside(first)
	}
	return syntax.Range{First: first, End: p}
}

// assignedType returns the type of the `v` or `v[i]` that the `=` at p assigns to.
func assignedType(c *engine.Context, p syntax.Pos) integer {
	subscripts := 0
	for p--; c.Sym(p) == syntax.RBracket && c.Tokens[p].Match > 0; p = c.Tokens[p].Match - 1 {
		subscripts++
	}
	if !c.Sym(p).IsName() || c.IsMember(p) {
		return integer{}
	}
	d := c.LocalDecl(p)
	if d == nil || d.Name == p && (subscripts > 0 || c.Sym(p-1) == syntax.Amp || c.Find(d.Specifiers, syntax.KwConstexpr) != syntax.NoPos) ||
		indirections(c.Unit, d) != subscripts {
		return integer{}
	}
	return integerType(c.Unit, d.Specifiers, 0)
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
