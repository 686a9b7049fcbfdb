package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

// The CPU device can skip a call that follows a barrier unless it is inlined, so GCC's spelling of __noinline__ goes too.
func init() {
	engine.Pass("inlining", func(c *engine.Context) {
		if c.File.Sym("noinline") == syntax.EOF && c.File.Sym("__noinline__") == syntax.EOF {
			return
		}
		for p := range c.All().End {
			if !c.Sym(p).IsAttribute() || !c.Opens(p+1, syntax.LParen) {
				continue
			}
			attribute := syntax.Range{First: p, End: c.Skip(p + 1)}
			if text := c.Spelling(c.Inside(p + 1)); (text == "(noinline)" || text == "(__noinline__)") && isOnDeviceFunction(c, p) {
				c.Claim(attribute)
				c.Remove(attribute)
			}
		}
	})
}

func isOnDeviceFunction(c *engine.Context, p syntax.Pos) bool {
	for _, r := range c.Routines {
		if r.Function.Head.Has(p) {
			return r.Space.OnDevice()
		}
	}
	return c.Body != nil && c.Body.Space.OnDevice()
}
