package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// joinOverloads is for a function such as min or pow, to which CUDA only adds overloads. The call stays as
// it is and the helpers join the global set, so those of std, of the user and of the arguments' namespaces still compete.
func joinOverloads(c *engine.Context, ref index.Ref) {
	c.Preamble("using " + ref.Rule.To + ";")
}

// missingOnDevice are the functions of <cmath> that SYCL's device code cannot call.
var missingOnDevice = []string{"lrint", "lrintf", "llrint", "llrintf", "lround", "lroundf", "llround", "llroundf", "nan", "nanf"}

// mapStandardMath applies the rules of those functions where the source qualifies them with std.
func mapStandardMath(c *engine.Context) {
	if !c.In.Nvcc || len(c.Tokens) < 3 {
		return
	}
	for _, name := range missingOnDevice {
		sym := c.File.Sym(name)
		if !sym.IsName() {
			continue
		}
		for p := syntax.Pos(2); int(p) < len(c.Tokens); p++ {
			if c.Sym(p) != sym || c.Sym(p-1) != syntax.Scoped || c.Text(p-2) != "std" || !c.OnDevice(p) {
				continue
			}
			// cuda::std::lround has a rule of its own.
			if rule := c.Config().Rules.Lookup(name); c.Sym(p-3) != syntax.Scoped || !c.Sym(p-4).IsName() {
				c.Need(p, rule.Include)
				c.Replace(syntax.Range{First: p - 2, End: p + 1}, rule.To)
			}
		}
	}
}

func init() {
	engine.Rewrite("join-overloads", joinOverloads)
	engine.Pass("standard-math", mapStandardMath)
}
