package rewrite

import (
	"slices"
	"strings"
	"sync"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var hiddenParameters = finding.Define(finding.Kind{
	ID: "hidden-kernel-parameters", Severity: finding.Blocker, Title: "a kernel's parameters cannot be listed",
	Meaning: "The parameters come from a macro or an #if, and the body differs between host and device. The two compilers could then lay the arguments out differently.",
	Fix:     "Write the parameters out, or move the code that tests __CUDA_ARCH__ into a __device__ function.",
})

// kernelLambda returns what goes before and after the braces of a kernel's body to make it a function object.
func kernelLambda(c *engine.Context, kernel *index.Routine) (opening, closing string) {
	captured := captures(c, kernel)
	var parameters []string
	for _, pointer := range restrictedParameters(c, kernel) {
		name := c.Text(pointer.Name)
		captured, closing = slices.DeleteFunc(captured, func(other string) bool { return other == name }), closing+", "+name
		parameters = append(parameters, "decltype("+name+") "+name)
	}
	opening = "[" + strings.Join(captured, ", ") + "](" + strings.Join(parameters, ", ") + ") mutable "
	if parameters == nil {
		return opening, ""
	}
	c.Need(kernel.Function.Body.First, "restricted.hpp")
	return "syclify::restricted(" + opening, closing + ")"
}

// captures returns the capture list of a kernel's lambda. With `[=]`, host and device arms that
// use the parameters in different orders would swap them silently, so it is the last resort.
func captures(c *engine.Context, kernel *index.Routine) []string {
	f := kernel.Function
	if !listable(c, f) || hasHeadInMacro(c, kernel) {
		if testsArchitecture(kernel) {
			c.Block(hiddenParameters, f.Params, engine.Problem{Subject: kernel.Name, Message: "the parameters of " + kernel.Name + " cannot be listed"})
		}
		return []string{"="}
	}
	used := mentionedNames(c, kernel)
	var names []string
	for _, parameter := range c.Params(f) {
		if parameter.Name == syntax.NoPos || !used(c.Text(parameter.Name)) {
			continue
		}
		name := c.Text(parameter.Name)
		if c.Sym(parameter.Name-1) == syntax.Ellipsis {
			name += "..."
		}
		names = append(names, name)
	}
	return names
}

// listable reports whether every parameter is written out, the same for each build.
func listable(c *engine.Context, f *syntax.Function) bool {
	if c.HoldsDirective(syntax.Range{First: f.Params.First, End: f.Body.First + 1}) {
		return false
	}
	for _, parameter := range c.Params(f) {
		if parameter.Name != syntax.NoPos && c.Sym(parameter.Name+1) != syntax.LParen {
			continue
		}
		for p := parameter.Whole.First; p < parameter.Whole.End; p++ {
			if c.MacroParam(c.Sym(p)) >= 0 || c.In.HasMacro(c.Text(p)) {
				return false
			}
		}
	}
	return true
}

// mentionedNames returns a test of whether a kernel's body, in any arm or through any macro, may use a name.
func mentionedNames(c *engine.Context, kernel *index.Routine) func(name string) bool {
	body := kernel.Function.Body
	opaque := c.Kind == syntax.MacroBody || c.HoldsDirective(body)
	macros := sync.OnceValue(func() []*index.Routine { return macrosReached(kernel) })
	return func(name string) bool {
		if opaque || c.Find(body, c.File.Sym(name)) != syntax.NoPos {
			return true
		}
		for _, macro := range macros() {
			text := macro.Unit.File.Slice(macro.Unit.Directive.Span)
			if strings.Contains(text, name) || strings.Contains(text, "##") {
				return true
			}
		}
		return false
	}
}

// macrosReached returns the macros that expand within a routine's own body.
func macrosReached(r *index.Routine) []*index.Routine {
	reached, seen := []*index.Routine{r}, map[*index.Routine]bool{r: true}
	for i := 0; i < len(reached); i++ {
		for _, callee := range reached[i].Callees {
			if callee == callee.Unit.Body && callee.Unit.Macro() != nil && !seen[callee] {
				reached, seen[callee] = append(reached, callee), true
			}
		}
	}
	return reached[1:]
}

func testsArchitecture(kernel *index.Routine) bool {
	u := kernel.Unit
	for _, d := range u.File.DirectivesIn(u.Span(kernel.Function.Body)) {
		if strings.Contains(u.File.Slice(d.Span), "__CUDA_ARCH__") {
			return true
		}
	}
	return false
}
