package rewrite

import (
	"syclify/migrate/divergence"
	"syclify/migrate/engine"
	"syclify/migrate/index"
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
			divergence.Rewrite(c, r, func() string { return kernelMargin(c, r) })
		}
	})
}

// kernelMargin returns the indentation that a routine's lines gain because they are within a kernel.
func kernelMargin(c *engine.Context, r *index.Routine) string {
	for around := range c.Around(r.Function.Body.First) {
		if around.IsKernel() {
			if step, indents := bodyIndentation(c, around.Function.Body); indents {
				return step
			}
		}
	}
	return ""
}
