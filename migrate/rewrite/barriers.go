package rewrite

import (
	"syclify/migrate/divergence"
	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

// The pass runs before the kernel's, so that what it inserts lies within the kernel's wrapper.
func init() {
	engine.Pass("barriers", func(c *engine.Context) {
		if c.Body != nil {
			divergence.Rewrite(c, c.Body, func() string { return "" })
		}
		for _, argument := range c.Unit.Arguments {
			divergence.CheckArgument(c, argument)
		}
		for _, r := range c.Routines {
			divergence.Rewrite(c, r, func() string { return kernelMargin(c, r.Function.Body.First) })
		}
	})
}

// kernelMargin returns the indentation that the lines after p gain because they are within a kernel.
func kernelMargin(c *engine.Context, p syntax.Pos) string {
	for around := range c.Around(p) {
		if around.IsKernel() {
			if step, indents := bodyIndentation(c, around.Function.Body); indents {
				return step
			}
		}
	}
	return ""
}
