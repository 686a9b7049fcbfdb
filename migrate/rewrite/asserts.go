package rewrite

import (
	"path"
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var fatalAssert = finding.Define(finding.Kind{
	ID: "assert-ends-program", Severity: finding.Warning, Title: "a failed assert ends the program, and the host expects an error",
	Meaning: "Host code tests for the error of a failed device assert. SYCL can stop a thread only by returning from its kernel, " +
		"so an assert in a function that the kernel calls, or among threads that wait for each other, ends the program instead.",
	Fix: "If the program must survive this failure, record it in device memory and return from the kernel.",
})

func init() { engine.Pass("asserts", mapSurvivableAsserts) }

// assertWatchers lists the files that test for the error of a failed assert. A table of all errors is no such test.
var assertWatchers = index.PerProgram(func(p *index.Program) (files []*index.File) {
	for _, file := range p.Files {
		for _, name := range []string{"cudaErrorAssert", "CUDA_ERROR_ASSERT"} {
			for _, u := range file.Units {
				for at := range occurrences(u, file.Syntax.Sym(name)) {
					if u.Sym(at-1) != syntax.KwCase && u.Sym(at-1) != syntax.LBrace && u.Sym(at+1) != syntax.Assign {
						files = append(files, file)
					}
				}
			}
		}
	}
	return files
})

// mapSurvivableAsserts makes asserts fail the next wait where the host looks for that. Others stay SYCL's own, which cost less.
func mapSurvivableAsserts(c *engine.Context) {
	assert := c.File.Sym("assert")
	if !assert.IsName() || !slices.ContainsFunc(assertWatchers(c.In.Program), func(watcher *index.File) bool {
		return path.Dir(watcher.Path) == path.Dir(c.In.Path) || len(watcher.Includers) == 0 && watcher.Sees(c.In)
	}) {
		return
	}
	for p := range occurrences(c.Unit, assert) {
		if !c.Opens(p+1, syntax.LParen) || !c.OnDevice(p) || c.IsMember(p) {
			continue
		}
		if !c.DeviceRoutine(p).Effects.Has(rules.Warp) && canLeaveKernelAt(c, syntax.Range{First: p, End: c.Skip(p + 1)}) {
			c.Need(p, "kernel_assert.hpp")
			c.ReplaceToken(p, "SYCLIFY_KERNEL_ASSERT")
		} else {
			c.Report(fatalAssert, syntax.Range{First: p, End: p + 1}, engine.Problem{Subject: "assert", Message: "this assert ends the program if it fails"})
		}
	}
}

// canLeaveKernelAt reports whether code is a whole statement of a kernel's own body, in a kernel with no barrier.
func canLeaveKernelAt(c *engine.Context, code syntax.Range) bool {
	r := c.DeviceRoutine(code.First)
	if !r.IsKernel() || r.Function != c.FunctionAt(code.First) || r.Effects.Has(rules.Barrier|rules.GridSync) {
		return false
	}
	for _, s := range statementsAround(r, code.First) {
		if s.Range == (syntax.Range{First: code.First, End: code.End + 1}) {
			return true
		}
	}
	return false
}
