package engine

import (
	"maps"

	"syclify/migrate/internal/parallel"
)

// runPasses runs every pass on the context's unit. Passes do not see each other's work, so for a long unit they
// run at the same time, and what they make is joined in their order.
func (c *Context) runPasses() {
	const longUnit = 10_000
	if len(c.Tokens) < longUnit {
		for _, p := range passes {
			c.rule = p.name
			p.run(c)
		}
		return
	}
	apart := make([]Context, len(passes))
	parallel.Each(passes, func(i int, p pass) {
		apart[i] = Context{Unit: c.Unit, outcome: &Outcome{File: c.In}, rule: p.name, claimed: map[int32]bool{}}
		p.run(&apart[i])
	})
	for _, other := range apart {
		c.join(&other)
	}
}

func (c *Context) join(other *Context) {
	to, from := c.outcome, other.outcome
	to.Script.Edits, to.Script.Indents = append(to.Script.Edits, from.Script.Edits...), append(to.Script.Indents, from.Script.Indents...)
	to.Findings, to.Constructs = append(to.Findings, from.Findings...), append(to.Constructs, from.Constructs...)
	to.superseded = append(to.superseded, from.superseded...)
	for _, header := range from.Needs {
		to.need(header)
	}
	for _, line := range from.preamble {
		c.Preamble(line)
	}
	maps.Copy(c.claimed, other.claimed)
}
