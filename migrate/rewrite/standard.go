package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// missingOnDevice are the functions of <cmath> that SYCL's device code cannot call.
var missingOnDevice = []string{"lrint", "lrintf", "llrint", "llrintf", "lround", "lroundf", "llround", "llroundf", "nan", "nanf"}

// mapStandardLibrary turns cuda::std::name into std::name.
func mapStandardLibrary(c *engine.Context, ref index.Ref) {
	last := ref.Name.End - 1
	switch {
	case slices.Contains(missingOnDevice, c.Text(last)):
		mapAsUnqualified(c, ref.Name)
	case ref.Through == nil || ref.Through.Name != "cuda::std": // the user's alias of it now leads to std
		c.Replace(syntax.Range{First: ref.Name.First, End: last}, "std::")
	}
}

// mapStandardMath gives std::lround and its like in device code the helpers that the plain names have.
func mapStandardMath(c *engine.Context) {
	if !c.In.Nvcc || c.Find(c.All(), syntax.Scoped) == syntax.NoPos {
		return
	}
	for _, name := range missingOnDevice {
		for p := range occurrences(c.Unit, c.File.Sym(name)) {
			if c.Sym(p-1) != syntax.Scoped || c.Text(p-2) != "std" || !c.OnDevice(p) {
				continue
			}
			if nested := c.Sym(p-3) == syntax.Scoped && c.Sym(p-4).IsName(); !nested {
				mapAsUnqualified(c, syntax.Range{First: p - 2, End: p + 1})
			}
		}
	}
}

func mapAsUnqualified(c *engine.Context, name syntax.Range) {
	if rule := c.Config().Rules.Lookup(c.Text(name.End - 1)); rule.To != "" {
		c.Need(name.First, rule.Include)
		c.Replace(name, rule.To)
	}
}

func init() {
	engine.Rewrite("standard-library", mapStandardLibrary)
	engine.Pass("standard-math", mapStandardMath)
}
