package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

// nvcc accepts `A<T>::f<N>()` without the `template` that C++ asks for where T is a template's parameter.
func init() {
	engine.Pass("dependent-template", func(c *engine.Context) {
		if !c.In.Nvcc {
			return
		}
		for p := syntax.Pos(1); int(p) < len(c.Tokens); p++ {
			if c.Tokens[p].Sym == syntax.Scoped && c.Sym(p+2) == syntax.Less && c.Sym(p+1).IsName() && !c.Tokens[p+1].Is(syntax.Declares) &&
				c.Sym(c.SkipAngles(p+2)) == syntax.LParen && isDependent(c, p-1) && isMemberTemplate(c, c.Text(p+1)) {
				c.InsertBefore(p+1, "template ")
			}
		}
	})
}

// isDependent reports whether the name that ends at last, with any template arguments, mentions a template's parameter.
func isDependent(c *engine.Context, last syntax.Pos) bool {
	first := last
	if c.Sym(last) == syntax.Greater {
		first = c.SkipAnglesBack(last)
	}
	for p := first; p != syntax.NoPos && p <= last; p++ {
		if d := c.LocalDecl(p); d != nil && d.Kind == syntax.TemplateParameterDecl {
			return true
		}
	}
	return false
}

func isMemberTemplate(c *engine.Context, name string) bool {
	for d := range c.In.Visible(name) {
		if d.Class != "" && d.Decl.Kind == syntax.FunctionDecl && d.Unit.Sym(d.Decl.Whole.First) == syntax.KwTemplate {
			return true
		}
	}
	return false
}
