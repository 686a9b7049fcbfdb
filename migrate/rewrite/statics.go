package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("static-locals", findStaticLocals) }

// findStaticLocals finds the mutable static variables of device functions, which are __device__ without saying so.
func findStaticLocals(c *engine.Context) {
	if c.File.Sym("static") == syntax.EOF {
		return
	}
	for i := range c.Decls {
		v := &c.Decls[i]
		if v.Kind != syntax.VariableDecl || v.Name == syntax.NoPos || isLaterDeclarator(v) || c.Find(v.Specifiers, syntax.KwStatic) == syntax.NoPos ||
			!c.IsLocal(v) || c.Scopes[v.Scope].Kind == syntax.ClassScope || isConstant(c.Unit, v) || c.SpaceOf(v.Specifiers) != 0 {
			continue
		}
		if r := c.DeviceRoutine(v.Name); r != nil && !r.Space.Has(index.Host) {
			if d := readDeclaration(c.Unit, i, index.Device); len(d.variables) == 1 && isFixedText(c, v) {
				c.InsertBefore(v.Name, "const ")
			} else {
				c.Atomically(func() { rewriteStaticLocals(c, d) })
			}
		}
	}
}

// isFixedText recognises `static const char *names[] = {"a", "b"}` that is only read, and so can be a constant.
func isFixedText(c *engine.Context, v *syntax.Decl) bool {
	if c.Sym(v.Name-1) != syntax.Star || c.Find(v.Init, syntax.String) == syntax.NoPos || c.Macro() != nil {
		return false
	}
	for p := range c.Occurrences(syntax.Range{First: v.Whole.End, End: c.Scopes[v.Scope].Range.End}, c.Sym(v.Name)) {
		end := operandEnd(c.Unit, p)
		if c.Sym(end) == syntax.Assign || isCounted(c.Unit, p, end) || c.Sym(p-1) == syntax.Amp || c.Sym(v.Name+1) == syntax.LBracket && end == p+1 {
			return false
		}
	}
	return true
}

// rewriteStaticLocals makes the variables of a declaration the members of a class, whose one object is on the device.
func rewriteStaticLocals(c *engine.Context, d *declaration) {
	head := d.variables[0]
	plain := isConstant(c.Unit, head) && !head.Init.Empty()
	for p := head.Specifiers.First; p < head.Specifiers.End; p = c.Skip(p) {
		if isMemorySpace(c.Sym(p)) || !plain && c.Sym(p) == syntax.KwStatic {
			c.Remove(one(p))
		}
	}
	if plain {
		return
	}
	if dependsOnPass(c.Unit, head.Name) {
		blockUnregistered(c, nameOf(head))
	}
	class := derivedName(c, head, "_storage")
	c.Need(head.Name, variableHeader)
	c.InsertBefore(head.Whole.First, "struct "+class+" { ")
	tail := " };"
	for _, v := range d.variables {
		if blockAddressInitializer(c, v); isUnbounded(c.Unit, v) || c.Sym(v.Init.First) == syntax.LParen || c.Sym(head.Whole.End-1) != syntax.Semicolon {
			c.Block(unreadVariable, head.Specifiers, engine.Problem{
				Subject: c.Text(v.Name), Message: "the static variable " + c.Text(v.Name) + " cannot be moved to device memory",
				Fix: "Declare it __device__, outside the function.",
			})
		}
		object := "syclify::static_local<" + class + ">()."
		if !wrapLocalUses(c, v, object, "") {
			tail += " auto &" + c.Text(v.Name) + " = " + object + c.Text(v.Name) + ";"
		}
	}
	c.InsertAfter(head.Whole.End-1, tail)
}
