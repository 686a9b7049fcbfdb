package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
)

// joinOverloads is for a function such as min or pow, to which CUDA only adds overloads. The call stays as
// it is and the helpers join the global set, so those of std, of the user and of the arguments' namespaces still compete.
func joinOverloads(c *engine.Context, ref index.Ref) {
	c.Preamble("using " + ref.Rule.To + ";")
}

func init() { engine.Rewrite("join-overloads", joinOverloads) }
