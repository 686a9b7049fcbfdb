package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var unreadVariable = finding.Define(finding.Kind{
	ID: "unparsed-variable", Severity: finding.Blocker, Title: "a variable's declaration could not be followed",
	Meaning: "A __shared__, __constant__, __device__ or __managed__ variable gets a new type, and here its specifiers, type and name are not all in one place.",
	Fix:     "Write the whole declaration together, with a name, in the file or in one macro, and with any #if around it.",
})

func init() {
	engine.Pass("variables", rewriteVariables)
	engine.Rewrite("memory-space", dropMemorySpace)
	engine.Rewrite(engine.VariableRewrite, func(c *engine.Context, ref index.Ref) {
		if ref.Variable.Space.Has(index.Shared) {
			wrapUse(c, ref.Name)
		}
	})
}

func rewriteVariables(c *engine.Context) {
	for d := range declarationsIn(c.Unit, index.Shared) {
		c.Atomically(func() { rewriteShared(c, d) })
	}
}

// declaresLocally reports whether v is in a function.
func declaresLocally(u *index.Unit, v *syntax.Decl) bool { return u.IsLocal(v) }

// dropMemorySpace is reached by a specifier that no declaration has claimed.
func dropMemorySpace(c *engine.Context, ref index.Ref) {
	if c.Body == nil || c.Find(c.All(), syntax.Semicolon) != syntax.NoPos {
		c.Block(unreadVariable, ref.Name, engine.Problem{Message: "no variable could be read after " + ref.Rule.Name, Undeclared: true})
		return
	}
	c.Remove(ref.Name)
}

// wrapUse reaches the object that a variable holds.
func wrapUse(c *engine.Context, name syntax.Range) {
	if c.Sym(name.First-2) == syntax.KwDecltype && c.Sym(name.End) == syntax.RParen {
		c.Replace(syntax.Range{First: name.First - 2, End: name.End + 1}, "std::remove_reference_t<decltype(syclify::var(", name, "))>")
		return
	}
	c.Replace(name, "syclify::var(", name, ")")
}
