package rewrite

import (
	"fmt"
	"strconv"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() {
	engine.Rewrite("architecture", compilerMacro(func(c *engine.Context, ref index.Ref) string {
		return fmt.Sprintf("(%s * %d)", ref.Rule.To, c.Config().Architecture) // 0 in an #if on the host
	}))
	engine.Rewrite("architecture-list", compilerMacro(func(c *engine.Context, _ index.Ref) string {
		return strconv.Itoa(c.Config().Architecture)
	}))
	engine.Rewrite("compiler-version", compilerMacro(func(_ *engine.Context, ref index.Ref) string {
		return fmt.Sprintf("%d /* nvcc's version */", *ref.Rule.Value)
	}))
	engine.Rewrite("library-version", compilerMacro(func(_ *engine.Context, ref index.Ref) string {
		return fmt.Sprintf("%d /* %s's version */", *ref.Rule.Value, ref.Rule.Area)
	}))
	engine.Rewrite("drop-attribute", dropAttribute)
	engine.Rewrite("no-inline", func(c *engine.Context, ref index.Ref) {
		if before := c.Sym(ref.Name.First - 1); before != syntax.LParen && before != syntax.Comma && before != syntax.Scoped {
			c.Remove(ref.Name) // GCC's attribute has this spelling too
		}
	})
	engine.Pass("specifier-tests", mapSpecifierTests)
}

// compilerMacro returns the rewrite for a macro that nvcc defines. A test of whether it is defined
// becomes a test of the rule's macro, and any other use its value, so that neither needs a header.
func compilerMacro(value func(*engine.Context, index.Ref) string) func(*engine.Context, index.Ref) {
	return func(c *engine.Context, ref index.Ref) {
		if isDefinedTest(c, ref.Name.First) {
			c.Replace(ref.Name, ref.Rule.To)
		} else {
			c.Replace(ref.Name, value(c, ref))
		}
	}
}

func isDefinedTest(c *engine.Context, p syntax.Pos) bool {
	return c.Kind == syntax.Condition && (c.Directive.Kind == syntax.Ifdef || c.Directive.Kind == syntax.Ifndef) ||
		c.Text(p-1) == "defined" || c.Sym(p-1) == syntax.LParen && c.Text(p-2) == "defined"
}

// mapSpecifierTests keeps `#ifdef __device__` true. CUDA's specifiers are macros.
func mapSpecifierTests(c *engine.Context) {
	if c.Kind != syntax.Condition {
		return
	}
	for _, ref := range c.Refs {
		if p := ref.Name.First; !c.Sym(p).IsName() || ref.Rule != nil && ref.Rule.Drop {
			if c.Claim(ref.Name); isDefinedTest(c, p) {
				c.Replace(ref.Name, "SYCL_LANGUAGE_VERSION")
			}
		}
	}
}

// dropAttribute removes a name with its arguments.
func dropAttribute(c *engine.Context, ref index.Ref) {
	whole := syntax.Range{First: ref.Name.First, End: c.Skip(ref.Name.End)}
	switch {
	case !c.Opens(ref.Name.End, syntax.LParen):
		c.Map(ref) // which reports that no form fits
	case c.HoldsDirective(whole):
		for p := whole.First; p < whole.End; p++ {
			c.ReplaceToken(p)
		}
	default:
		c.Remove(whole)
	}
}
