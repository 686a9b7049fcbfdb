package divergence

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var (
	restructured = finding.Define(finding.Kind{
		ID: "barrier-restructured", Severity: finding.Note, Title: "threads that would miss a barrier now reach it",
		Meaning: "A SYCL barrier waits for every work-item, even one that has returned. Threads that would leave this function, loop or branch early clear a flag instead, and skip all but the barriers.",
	})
	checkedBarrier = finding.Define(finding.Kind{
		ID: "barrier-checked", Severity: finding.Warning, Title: "a barrier is checked at run time",
		Meaning: "Nothing shows that all the threads of a block reach this barrier, and the code could not be restructured so that they do. If they part here, the kernel fails with a message.",
		Fix:     "If the threads of a block can part here, move the barrier out of the condition.",
	})
	divergentBarrier = finding.Define(finding.Kind{
		ID: "divergent-barrier", Severity: finding.Blocker, Title: "some threads may miss a barrier",
		Meaning: "A SYCL barrier waits for every work-item. The condition that decides which threads reach this one is hidden in a macro, a declaration or an operator, so it can be neither rewritten nor checked.",
		Fix:     "Write the condition as a plain `if` or loop in the function that has the barrier.",
	})
)

// plan is what one function or macro needs.
type plan struct {
	script
	// callees are the functions to which it may bring inactive threads.
	callees []*index.Routine
	// twins are the macros that it needs copies of.
	twins            []*index.Routine
	checked, blocked []syntax.Range
	flagged          bool
}

// plans is what a program needs.
type plans struct {
	of map[*index.Routine]*plan
	// activating holds the kernels that reach a function which asks whether its thread is active.
	activating map[*index.Routine]bool
	syncsGrid  map[*index.Routine]bool
	// twins holds where each macro that needs a copy returns.
	twins map[*index.Routine]syntax.Pos
}

var plansOf = index.PerProgram(func(program *index.Program) *plans {
	a := newAnalysis(hasWaitingObjects(program))
	all := &plans{
		of: map[*index.Routine]*plan{}, activating: map[*index.Routine]bool{},
		syncsGrid: map[*index.Routine]bool{}, twins: map[*index.Routine]syntax.Pos{},
	}
	var entered []*index.Routine
	for r := range program.Routines() {
		if !mayWait(r) || !a.waits(r) {
			continue
		}
		all.syncsGrid[r] = r.IsKernel() && r.Effects.Has(rules.GridSync) && a.syncsGrid(r)
		b := a.bodyOf(r)
		if a.markSites(b); !a.isUnsafe(b, b.root) {
			continue
		}
		p := a.restructure(b, false)
		if p == nil {
			p = a.check(b)
		}
		all.of[r], entered = p, append(entered, p.callees...)
	}
	for i := 0; i < len(entered); i++ {
		if r, p := entered[i], a.enteredPlan(entered[i]); all.of[r] != p {
			all.of[r], entered = p, append(entered, p.callees...)
			all.activateCallers(r, program)
		}
	}
	for _, p := range all.of {
		for _, macro := range p.twins {
			all.twins[macro] = a.finalReturn(macro)
		}
	}
	return all
})

// mayWait is a quick test for device code that reaches a barrier.
func mayWait(r *index.Routine) bool {
	owner := r
	if r.Function != nil && r.Function.Decl < 0 && !r.Space.OnDevice() {
		owner = r.Unit.DeviceRoutine(r.Range.First)
	}
	return owner != nil && !r.IsArgument() && owner.Space.OnDevice() && (owner.Effects.Has(rules.Barrier) || hasWaitingObjects(r.Unit.In.Program))
}

// activateCallers marks the kernels that reach a function. No name shows who calls an operator, so any kernel may.
func (all *plans) activateCallers(function *index.Routine, program *index.Program) {
	callers := func(r *index.Routine) []*index.Routine {
		if _, done := all.activating[r]; done {
			return nil
		}
		if r.Function != nil && r.Function.Decl < 0 {
			return slices.Collect(r.Unit.Around(r.Range.First))
		}
		return r.Callers
	}
	for caller := range reachable(function, callers) {
		all.activating[caller] = caller.IsKernel()
		if caller.Function == nil || !caller.Space.OnDevice() || caller.Name != "" && caller.Name != "operator" {
			continue
		}
		for r := range program.Routines() {
			if r.IsKernel() && r.Effects.Has(rules.Barrier) && r.Unit.In.Sees(caller.Unit.In) {
				all.activating[r] = true
			}
		}
	}
}

// SyncsGrid reports whether a kernel may wait for its whole grid.
func SyncsGrid(kernel *index.Routine) bool {
	return kernel.Effects.Has(rules.GridSync) && plansOf(kernel.Unit.In.Program).syncsGrid[kernel]
}

// CheckArgument blocks a return among barriers in a macro's argument, where statements are not followed.
func CheckArgument(c *engine.Context, argument *index.Routine) {
	if !slices.ContainsFunc(argument.Callers, func(receiver *index.Routine) bool { return receiver.Effects.Has(rules.Barrier) }) {
		return
	}
	for p := range c.Occurrences(argument.Range, syntax.KwReturn) {
		if c.Sym(p+1) == syntax.Semicolon && c.FunctionAt(p) == c.FunctionAt(argument.Range.First) {
			c.Block(divergentBarrier, syntax.Range{First: p, End: p + 1}, engine.Problem{
				Subject: "__syncthreads", Message: "only some threads of a block may reach a barrier because of this return in a macro's argument",
			})
		}
	}
}

// Rewrite makes the threads of a function or a macro reach its barriers together.
// `margin` is asked for the indentation that another rewrite adds to its lines.
func Rewrite(c *engine.Context, r *index.Routine, margin func() string) {
	if r.Function == nil && r.Space.OnDevice() && c.Find(r.Range, syntax.KwReturn) != syntax.NoPos {
		if returns, needed := plansOf(c.In.Program).twins[r]; needed {
			defineTwin(c, returns)
		}
	}
	if !mayWait(r) {
		return
	}
	all := plansOf(c.In.Program)
	p := all.of[r]
	if all.activating[r] && !r.Function.Body.Empty() {
		first := r.Function.Body.First
		start := script{body: &body{Unit: c.Unit}}
		start.after(first, start.separator(first+1), "syclify::activate();")
		defer start.apply(c, margin())
		c.Need(first, "divergence.hpp")
	}
	if p == nil {
		return
	}
	subject := engine.Problem{Subject: "__syncthreads"}
	report := func(ranges []syntax.Range, message string, how func(*finding.Kind, syntax.Range, engine.Problem), kind *finding.Kind) {
		for _, where := range slices.Compact(ranges) {
			subject.Message = message
			how(kind, where, subject)
		}
	}
	if report(p.blocked, "only some threads of a block may reach a barrier because of this", c.Block, divergentBarrier); len(p.blocked) > 0 {
		return
	}
	report(p.checked, "the kernel fails if the threads of a block part here, before a barrier", c.Report, checkedBarrier)
	if p.flagged {
		name := syntax.Range{First: r.Range.First, End: r.Range.First + 1}
		if d := r.Decl(); d != nil {
			name = syntax.Range{First: d.Name, End: d.Name + 1}
		}
		report([]syntax.Range{name}, "restructured so that every thread reaches each barrier", c.Report, restructured)
	}
	c.Need(r.Range.First, "divergence.hpp")
	p.apply(c, margin())
}
