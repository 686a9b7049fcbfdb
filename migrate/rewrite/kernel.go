package rewrite

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"syclify/migrate/divergence"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var unreadKernel = finding.Define(finding.Kind{
	ID: "unparsed-kernel", Severity: finding.Blocker, Title: "a kernel's definition could not be followed",
	Meaning: "A kernel gains a launch parameter and a wrapper round its body. Here its head, parameters and body are not all in one place.",
	Fix:     "Write the kernel's head and body together, in the file or in one macro.",
})

func init() {
	engine.Pass("kernel", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.IsKernel() && !r.Function.Params.Empty() {
				c.Atomically(func() { rewriteKernel(c, r) })
			}
		}
	})
	engine.Rewrite("kernel-specifier", dropKernelSpecifier)
}

// dropKernelSpecifier removes `__global__`, unless no kernel was found for it.
func dropKernelSpecifier(c *engine.Context, ref index.Ref) {
	p := ref.Name.First
	inSpecifierMacro := c.Macro() != nil && c.Find(c.All(), syntax.LBrace) == syntax.NoPos
	last := sort.Search(len(c.Functions), func(i int) bool { return c.Functions[i].Head.First > p }) - 1
	if !inSpecifierMacro && (last < 0 || !c.Functions[last].Head.Has(p)) {
		c.Block(unreadKernel, ref.Name, engine.Problem{Message: "no kernel could be read after __global__", Undeclared: true})
		return
	}
	c.Remove(ref.Name)
}

// rewriteKernel makes a kernel its own launcher, so that every call keeps its overloads, deduction and defaults.
func rewriteKernel(c *engine.Context, kernel *index.Routine) {
	f := kernel.Function
	const parameter = "syclify::launch_config"
	launch := unusedName(c, kernel.Range, "launch")
	c.Need(f.Params.First, "launch.hpp")
	switch {
	case hidesBody(c, kernel):
		c.Block(unreadKernel, f.Head, engine.Problem{Subject: kernel.Name, Message: "a macro stands between the head of " + kernel.Name + " and its body"})
	case hasHeadInMacro(c, kernel):
		launch = sharedLaunchName
	case takesBody(kernel):
		addFirstParameter(c, f.Params.First, parameter+" "+sharedLaunchName)
		opening, closing := launchCall(c, kernel, sharedLaunchName)
		c.InsertBefore(f.Head.End-1, "{ "+opening)
		c.InsertAfter(f.Head.End-1, closing+" }")
	case endsMacro(kernel):
		addFirstParameter(c, f.Params.First, parameter+" "+sharedLaunchName)
	case f.Body.Empty():
		addFirstParameter(c, f.Params.First, parameter)
	default:
		addFirstParameter(c, f.Params.First, parameter+" "+launch)
	}
	if f.Body.Empty() {
		return
	}
	if !c.Opens(f.Body.First, syntax.LBrace) {
		c.Block(unreadKernel, f.Head, engine.Problem{Subject: kernel.Name, Message: "the body of " + kernel.Name + " does not end where it can be seen"})
		return
	}
	nameKernel(c, kernel)
	opening, closing := launchCall(c, kernel, launch)
	wrapBody(c, f.Body, opening+"{", "}"+closing)
}

// launchCall returns what goes before and after the braces of a kernel's body to launch it.
func launchCall(c *engine.Context, kernel *index.Routine, launch string) (opening, closing string) {
	at := kernel.Function.Params.First
	opening, closing = kernelLambda(c, kernel)
	if inAnyReading(kernel, takesTurns) {
		c.Need(at, "turns.hpp")
		opening, closing = "syclify::in_turns("+opening, closing+")"
	}
	if inAnyReading(kernel, hasEffect(rules.Waits)) {
		c.Need(at, waitingHeader)
		opening, closing = "syclify::watched("+opening, closing+")"
	}
	if inAnyReading(kernel, needsHeap) {
		c.Need(at, heapHeader)
		launch = "syclify::with_heap(" + launch + ")"
	}
	return "syclify::parallel_for" + launchNeeds(c, kernel) + "(" + launch + ", " + opening, closing + ");"
}

// inAnyReading reports whether a kernel passes a test with some choice of the arms that split it. One launch serves them all.
func inAnyReading(kernel *index.Routine, test func(*index.Routine) bool) bool {
	return slices.ContainsFunc(kernel.Readings(), test)
}

func hasEffect(effect rules.Effect) func(*index.Routine) bool {
	return func(r *index.Routine) bool { return r.Effects.Has(effect) }
}

// nameKernel spells out __func__, which in the lambda would be "operator()".
func nameKernel(c *engine.Context, kernel *index.Routine) {
	for _, word := range []string{"__func__", "__FUNCTION__"} {
		for p := range c.Occurrences(kernel.Function.Body, c.File.Sym(word)) {
			if c.Macro() == nil && c.FunctionAt(p) == kernel.Function && !hasHeadInMacro(c, kernel) {
				c.ReplaceToken(p, strconv.Quote(kernel.Name))
			}
		}
	}
}

// launchNeeds returns the template argument that says what a kernel needs of its launch, if anything.
func launchNeeds(c *engine.Context, kernel *index.Routine) string {
	var needs []string
	if inAnyReading(kernel, hasEffect(rules.Warp)) {
		needs = append(needs, "syclify::with_warps")
	}
	if inAnyReading(kernel, prefersLockStep) {
		needs = append(needs, "syclify::in_lock_step")
	}
	if inAnyReading(kernel, runsOneByOne) {
		needs = append(needs, "syclify::one_by_one")
	}
	if inAnyReading(kernel, divergence.SyncsGrid) {
		needs = append(needs, "syclify::with_grid_sync")
	}
	if bound := launchBound(c, kernel); bound != "" {
		needs = append(needs, "syclify::at_most("+bound+")")
	}
	if needs == nil {
		return ""
	}
	return "<" + strings.Join(needs, " | ") + ">"
}

// addFirstParameter puts a parameter first in the list that opens at open.
func addFirstParameter(c *engine.Context, open syntax.Pos, parameter string) {
	switch inside := c.Inside(open); {
	case inside.Empty():
		c.InsertAfter(open, parameter)
	case inside.End == inside.First+1 && c.Sym(inside.First) == syntax.KwVoid:
		c.Replace(inside, parameter)
	case c.Tokens[inside.First].Is(syntax.LineStart) && !c.HoldsDirective(syntax.Range{First: open, End: open + 2}):
		c.InsertBefore(inside.First, parameter+","+c.File.Newline()+c.File.Indent(c.Tokens[inside.First].Start))
	default:
		c.InsertAfter(open, parameter+", ")
	}
}

// unusedName returns name, or a variant of it, that neither r nor a macro spells.
func unusedName(c *engine.Context, r syntax.Range, name string) string {
	for n, candidate := 2, name; ; n, candidate = n+1, name+strconv.Itoa(n) {
		if c.Find(r, c.File.Sym(candidate)) == syntax.NoPos && !c.In.HasMacro(candidate) {
			return candidate
		}
	}
}

// wrapBody puts the statements of a body between an opening and a closing line, and indents them to match.
func wrapBody(c *engine.Context, body syntax.Range, opening, closing string) {
	first, last := body.First, body.End-1
	if c.Kind == syntax.MacroBody || !c.Tokens[last].Is(syntax.LineStart) {
		c.InsertAfter(first, " "+opening)
		c.InsertBefore(last, closing+" ")
		return
	}
	newline, outer := c.File.Newline(), c.File.Indent(c.Tokens[last].Start)
	step, indents := bodyIndentation(c, body)
	c.InsertAfter(first, newline+outer+step+opening)
	c.InsertBefore(last, step+closing+newline+outer)
	if indents {
		c.Indent(bodyLines(c, body), step)
	}
}

func bodyLines(c *engine.Context, body syntax.Range) syntax.Span {
	return syntax.Span{Start: c.Tokens[body.First].End(), End: c.File.LineStart(c.Tokens[body.End-1].Start) - 1}
}

// bodyIndentation returns a body's step of indentation, and whether its lines can take one more.
func bodyIndentation(c *engine.Context, body syntax.Range) (step string, indents bool) {
	first, last := c.Tokens[body.First+1], c.Tokens[body.End-1]
	outer, step := c.File.Indent(last.Start), "  "
	if inner := c.File.Indent(first.Start); len(inner) > len(outer) && first.Is(syntax.LineStart) {
		step = inner[len(outer):]
	}
	lines := bodyLines(c, body)
	return step, c.Kind != syntax.MacroBody && last.Is(syntax.LineStart) && lines.End > lines.Start &&
		!spansLines(c, body) && !strings.Contains(c.File.Slice(lines), "\\"+c.File.Newline())
}

// spansLines reports whether r holds a literal of several lines, which indenting would change.
func spansLines(c *engine.Context, r syntax.Range) bool {
	for _, token := range c.Tokens[r.First:r.End] {
		if token.Sym == syntax.String && strings.Contains(c.File.TokenText(token), "\n") {
			return true
		}
	}
	return false
}
