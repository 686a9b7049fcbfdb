package rewrite

import (
	"fmt"

	"syclify/migrate/engine"
	"syclify/migrate/index"
)

func init() {
	// Thrust's tuples and functors become the standard library's. With one as an argument, an unqualified call
	// would find the algorithm of the same name in std, and run on the host.
	engine.Rewrite("qualified-call", func(c *engine.Context, ref index.Ref) {
		switch arguments, _ := c.Arguments(ref.Name.End); {
		case ref.Name.End-ref.Name.First > 1 || ref.Overloaded:
			c.Map(ref)
		case len(arguments) >= 2: // as each algorithm has, unlike C's remove
			c.Replace(ref.Name, ref.Rule.To)
		case ref.Through != nil:
			c.Map(ref)
		}
	})
	engine.Rewrite("algorithm-system", compilerMacro(func(_ *engine.Context, ref index.Ref) string {
		return fmt.Sprintf("%d /* a system's number in Thrust */", *ref.Rule.Value)
	}))
}
