package rewrite

import (
	"regexp"
	"strings"
	"sync"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var runTimeFormat = finding.Define(finding.Kind{
	ID: "run-time-format", Severity: finding.Blocker, Title: "device printf has a format that is not fixed",
	Meaning: "In a SYCL kernel the format must be a literal, and a `*` for a width or a precision prints wrongly.",
	Fix:     "Write the format out with its widths and precisions, in one call for each that is needed.",
})

func init() {
	engine.Rewrite("printf", func(c *engine.Context, ref index.Ref) {
		if !ref.Overloaded {
			rewritePrintf(c, ref.Name, ref.Rule.To)
		}
	})
	engine.Pass("std-printf", func(c *engine.Context) {
		sym := c.File.Sym("printf")
		if !sym.IsName() || !c.In.Nvcc || c.File.Sym("std") == syntax.EOF {
			return
		}
		for p := range occurrences(c.Unit, sym) {
			if c.Sym(p-1) == syntax.Scoped && c.Text(p-2) == "std" && c.Sym(p-3) != syntax.Scoped && c.OnDevice(p) {
				rule := c.Config().Rules.Lookup("printf")
				c.Need(p, rule.Include)
				c.Atomically(func() { rewritePrintf(c, syntax.Range{First: p - 2, End: p + 1}, rule.To) })
			}
		}
	})
}

var conversion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+ #0]*[0-9.*]*.?`) })

// rewritePrintf maps the name, and writes into the format each width or precision that is a literal argument.
func rewritePrintf(c *engine.Context, name syntax.Range, to string) {
	c.Replace(name, to)
	arguments, _ := c.Arguments(name.End)
	if len(arguments) == 0 {
		return
	}
	format, next := arguments[0], 1
	if c.Sym(format.First).IsName() {
		if d := c.LocalDecl(format.First); d != nil && c.Find(d.Specifiers, syntax.KwConstexpr) == syntax.NoPos {
			c.Block(runTimeFormat, name, engine.Problem{Subject: "printf", Message: "the format is not a literal"})
		}
	}
	for p := format.First; p < format.End; p++ {
		if c.Sym(p) != syntax.String {
			continue
		}
		for _, match := range conversion().FindAllStringIndex(c.Text(p), -1) {
			specification := c.Text(p)[match[0]:match[1]]
			for i, char := range specification {
				if char != '*' {
					continue
				}
				if next >= len(arguments) || !isDecimal(c, arguments[next]) {
					c.Block(runTimeFormat, name, engine.Problem{Subject: "printf", Message: "the format takes a width or a precision from an argument"})
					return
				}
				at := c.Tokens[p].Start + int32(match[0]+i)
				c.ReplaceSpan(syntax.Span{Start: at, End: at + 1}, c.Text(arguments[next].First))
				c.Remove(syntax.Range{First: arguments[next].First, End: min(arguments[next].End+1, c.Skip(name.End)-1)})
				next++
			}
			if specification != "%%" {
				next++
			}
		}
	}
}

func isDecimal(c *engine.Context, r syntax.Range) bool {
	text := c.Text(r.First)
	return r.End == r.First+1 && strings.Trim(text, "0123456789") == "" && (text == "0" || text[0] != '0')
}
