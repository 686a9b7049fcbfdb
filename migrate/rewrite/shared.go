package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

const localMemoryHeader = "local_memory.hpp"

// rewriteShared makes each __shared__ variable of a function a reference to local memory. Where a
// reference would mean something else, the variable stays static and each use reaches through it.
func rewriteShared(c *engine.Context, d *declaration) {
	head := d.variables[0]
	c.Need(head.Name, localMemoryHeader)
	attributes := slices.DeleteFunc(slices.Clone(d.kept), func(r syntax.Range) bool { return attributeEnd(c.Unit, r.First) != r.End })
	d.split(c, func(v *syntax.Decl, base []any) []any {
		typ, name, local := abstractType(c, v, base), nameOf(v), c.IsLocal(v)
		if local && !wrapLocalUses(c, v, "syclify::var(", ")") {
			helper := slices.Concat([]any{"local_memory<"}, d.aligned(c, v, typ), []any{">([] {})"})
			if isUnbounded(c.Unit, v) {
				helper = slices.Concat([]any{"dynamic_local_memory<"}, typ, []any{">()"})
			}
			return slices.Concat(spaced(attributes), []any{"auto &", name, " = syclify::"}, helper)
		}
		tag, lead := "struct "+derivedName(c, v, "_tag"), ""
		if local { // or it could name the tag of an outer variable
			lead = tag + "; "
		}
		return slices.Concat([]any{lead + "static constexpr syclify::local_variable<" + tag + ", "}, d.aligned(c, v, typ), []any{"> ", name, "{}"})
	})
}

// wrapLocalUses reaches through v at each use, if v cannot be a reference, and reports whether it did.
func wrapLocalUses(c *engine.Context, v *syntax.Decl, opening, closing string) bool {
	scope := syntax.Range{First: v.Declarator.End, End: c.Scopes[v.Scope].Range.End}
	owner := c.FunctionAt(v.Name)
	var uses []syntax.Pos
	static := c.IsJumpedOver(v)
	for p := range c.Occurrences(scope, c.Sym(v.Name)) {
		if c.IsMember(p) || c.Sym(p-1) == syntax.Scoped || c.LocalDecl(p) != v {
			continue
		}
		uses = append(uses, p)
		// A lambda does not capture a __shared__ variable. It would copy what a reference refers to.
		for f := range c.Enclosing(p) {
			if f == owner {
				break
			}
			static = static || f.Decl >= 0 || c.Sym(f.Head.First+1) != syntax.Amp || c.Sym(f.Head.First+2).IsName()
		}
		static = static || c.Sym(p-2) == syntax.KwDecltype && c.Sym(p+1) == syntax.RParen
	}
	for _, p := range uses {
		if static {
			wrapUse(c, one(p), opening, closing)
		}
	}
	return static
}

// rewriteAnonymousUnion makes a reference of each member of `__shared__ union {...};`, whose specifier is at p.
// It reports whether that is what it found.
func rewriteAnonymousUnion(c *engine.Context, p syntax.Pos) bool {
	open := p + 2
	if c.Sym(p+1) != syntax.KwUnion || !c.Opens(open, syntax.LBrace) || c.Sym(c.Skip(open)) != syntax.Semicolon || c.FunctionAt(p) == nil ||
		c.Sym(p-1).IsSpecifier() || c.HoldsDirective(c.Inside(open)) {
		return false
	}
	var object, references string
	for i := range c.Decls {
		member := &c.Decls[i]
		if member.Kind == syntax.VariableDecl && member.Name != syntax.NoPos && member.Scope == c.ScopeAt(open) {
			if object == "" {
				object = derivedName(c, member, "_union")
			}
			references += " auto &" + c.Text(member.Name) + " = " + object + "." + c.Text(member.Name) + ";"
		}
	}
	if object == "" {
		return false
	}
	c.Need(p, localMemoryHeader)
	c.Remove(one(p))
	c.InsertAfter(p+1, " "+object)
	c.InsertAfter(c.Skip(open), " auto &"+object+" = syclify::local_memory<union "+object+">([] {});"+references)
	return true
}
