package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var addressSpaceTest = finding.Define(finding.Kind{
	ID: "address-space-test", Severity: finding.Blocker, Title: "code asks which memory a pointer points to",
	Meaning: "A CPU has one memory, so there every pointer passes every such test. That will do for an assumption or an assert, and not for a choice.",
	Fix:     "Pass the kind of memory as an argument or a template parameter.",
})

func init() {
	engine.Rewrite("address-space-test", func(c *engine.Context, ref index.Ref) {
		p := ref.Name.First
		around := c.Text(p - 2)
		isWholeArgument := c.Sym(p-1) == syntax.LParen && c.Tokens[p-1].Match == c.Skip(ref.Name.End)
		if !isWholeArgument || around != "assert" && around != "__builtin_assume" && around != "__assume" {
			c.Block(addressSpaceTest, ref.Name, engine.Problem{Message: "the result of " + ref.Rule.Name + " is used", Undeclared: true})
			return
		}
		c.Map(ref)
	})
}
