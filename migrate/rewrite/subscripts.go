package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// A GPU addresses shared memory with 32 bits, so an unsigned subscript that has wrapped round steps back from a
// pointer into it. With 64 bits that lands gigabytes away. No subscript there needs more than an int.
func init() {
	engine.Pass("shared-subscripts", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.Space.OnDevice() && r.Function.Decl >= 0 && c.Find(r.Function.Body, syntax.KwShared) != syntax.NoPos {
				signSubscripts(c, r.Function.Body)
			}
		}
	})
}

func signSubscripts(c *engine.Context, body syntax.Range) {
	for p := body.First; p < body.End; p++ {
		if !c.Opens(p, syntax.LBracket) || !c.Sym(p-1).IsName() || c.IsMember(p-1) {
			continue
		}
		subscript := c.Inside(p)
		if c.Find(subscript, syntax.Minus) == syntax.NoPos && c.Find(subscript, syntax.Tilde) == syntax.NoPos {
			continue
		}
		if d := c.LocalDecl(p - 1); d != nil && d.Name != p-1 && hasOffset(c.Unit, d) && pointsIntoShared(c.Unit, d) && showsUnsigned(c.Unit, subscript) {
			c.InsertAfter(p, "int(")
			c.InsertBefore(subscript.End, ")")
		}
	}
}

func hasOffset(u *index.Unit, pointer *syntax.Decl) bool {
	return u.Find(pointer.Init, syntax.Plus) != syntax.NoPos || u.Find(pointer.Init, syntax.Amp) != syntax.NoPos
}

// showsUnsigned reports whether an expression names an id or a variable that is an unsigned int.
func showsUnsigned(u *index.Unit, r syntax.Range) bool {
	for p := r.First; p < r.End; p++ {
		if !u.Sym(p).IsName() || u.IsMember(p) {
			continue
		}
		if d := u.LocalDecl(p); d == nil {
			if u.Text(p) == "threadIdx" || u.Text(p) == "blockDim" {
				return true
			}
		} else if integerType(u, d.Specifiers, 0) == (integer{32, true}) || u.Find(d.Specifiers, syntax.KwAuto) != syntax.NoPos && dependsOnThread(u, d.Init) {
			return true
		}
	}
	return false
}
