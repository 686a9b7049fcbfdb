// Package portability warns of code that migrates, and that will not run on every SYCL device.
// A function has at most one warning of a kind, at the first place that causes it.
package portability

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// The kinds of warning.
var (
	WarpWidth = finding.Define(finding.Kind{
		ID: "warp-width", Severity: finding.Warning, Title: "code assumes warps of 32 threads",
		Meaning: "A kernel that reaches a warp operation asks for sub-groups of 32, so it does not launch on a device without them, " +
			"such as a GPU whose sub-groups are 64 wide. Without a warp operation, nothing keeps 32 threads in step.",
		Fix: "If such a device matters, use a SYCL group algorithm, or take the width from the sub-group.",
	})
	FP64 = finding.Define(finding.Kind{
		ID: "uses-fp64", Severity: finding.Warning, Title: "device code uses double precision",
		Meaning: "Double precision is optional in SYCL, and a kernel that uses it does not launch on a device without it, as many integrated and consumer GPUs are.",
		Fix:     "Use float where it is precise enough, or check the device for sycl::aspect::fp64.",
	})
	LargeBlock = finding.Define(finding.Kind{
		ID: "large-block", Severity: finding.Warning, Title: "a block has more than 512 threads",
		Meaning: "Some devices allow 512 work-items in a group or fewer, and the launch returns an error there.",
		Fix:     "Use a smaller block, or take its size from the device's maxThreadsPerBlock.",
	})
	LocalMemory = finding.Define(finding.Kind{
		ID: "heavy-local-memory", Severity: finding.Warning, Title: "a block uses more than 32 KiB of shared memory",
		Meaning: "SYCL promises a group only 32 KiB of local memory. The launch returns an error on a device with too little, and few groups run at once on others.",
		Fix:     "Use smaller tiles, or size them from the device's sharedMemPerBlock.",
	})
)

// Reports says whether a kind is one of this package's.
func Reports(kind *finding.Kind) bool {
	return kind == WarpWidth || kind == FP64 || kind == LargeBlock || kind == LocalMemory
}

func init() { engine.Pass("portability", check) }

func check(c *engine.Context) {
	checkLaunches(c)
	checkAliases(c)
	if c.Body != nil && c.Body.Space.OnDevice() {
		checkRoutine(c, c.Body)
		return
	}
	var done syntax.Pos // a lambda is part of the device function around it
	for _, r := range c.Routines {
		if r.Space.OnDevice() && !r.Function.Body.Empty() && r.Range.First >= done {
			checkRoutine(c, r)
			done = r.Range.End
		}
	}
}

func checkRoutine(c *engine.Context, r *index.Routine) {
	if r.Range.Empty() || c.Tokens[r.Range.First].Is(syntax.Repeated) && c.Tokens[r.Range.End-1].Is(syntax.Repeated) {
		return
	}
	if isUnused(r) {
		return
	}
	checkWarps(c, r)
	checkPrecision(c, r)
	checkLocalMemory(c, r)
}

var hasKernels = index.PerProgram(func(p *index.Program) bool {
	for r := range p.Routines() {
		if r.IsKernel() {
			return true
		}
	}
	return false
})

// isUnused recognises a host and device function that no device code names. In a library with no kernel, any may be used.
func isUnused(r *index.Routine) bool {
	return len(r.Callers) == 0 && !r.IsKernel() && r.Name != "" && r.Name != "operator" && r.Space.Has(index.Host) && hasKernels(r.Unit.In.Program)
}

func live(c *engine.Context, p syntax.Pos) bool { return c.Liveness(p) != index.Dead }

func at(p syntax.Pos) syntax.Range { return syntax.Range{First: p, End: p + 1} }

func nameOf(r *index.Routine) string {
	if r.Name == "" {
		return "a lambda"
	}
	return r.Name
}

func checkWarps(c *engine.Context, r *index.Routine) {
	for _, ref := range c.RefsIn(r.Range) {
		if ref.Rule != nil && ref.Rule.Effects.Has(rules.Warp) && live(c, ref.Name.First) {
			c.Report(WarpWidth, ref.Name, engine.Problem{
				Subject: "warp", Message: nameOf(r) + " uses " + ref.Rule.Name + ", so it runs only on devices with sub-groups of 32",
			})
			return
		}
	}
	if r.Effects.Has(rules.Warp) { // the function that has the operation is the cause
		return
	}
	for _, ref := range c.RefsIn(r.Range) {
		p := ref.Name.First
		if ref.Rule == nil || ref.Rule.Name != "threadIdx" || c.Sym(p-1) != syntax.Assign || !live(c, p) {
			continue
		}
		variable := strings.ToLower(c.Text(p - 2))
		if !strings.Contains(variable, "lane") && !strings.Contains(variable, "warp") && variable != "wid" {
			continue
		}
		for _, split := range []string{"%32;", "/32;", "&31;", "&0x1f;", ">>5;"} {
			if end := min(p+7, r.Range.End); p+3 < end && strings.HasPrefix(strings.ToLower(c.Spelling(syntax.Range{First: p + 3, End: end})), split) {
				c.Report(WarpWidth, at(p), engine.Problem{
					Subject: "warp", Message: nameOf(r) + " divides its threads into warps of 32, and on other devices those do not run in step",
					Fix: "Put __syncwarp() wherever one thread reads what another of its warp wrote.",
				})
				return
			}
		}
	}
}
