package report

import (
	"cmp"
	"slices"
	"sort"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/plan"
	"syclify/migrate/portability"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// Kernel is a kernel's definition, with what it needs and what holds it up in all that it reaches.
type Kernel struct {
	Name string `json:"name"`
	File int    `json:"file"`
	Line int    `json:"line"`
	// Counts is of the constructs in its own text.
	Counts    Counts   `json:"counts"`
	Needs     []string `json:"needs"`
	BlockedBy []string `json:"blockedBy"`
}

// Blocker is every blocking finding of one cause.
type Blocker struct {
	// Findings indexes Assessment.Findings.
	Findings []int `json:"findings"`
	// Units and Kernels count what it holds up.
	Units   int `json:"units"`
	Kernels int `json:"kernels"`

	subject  string
	files    []*index.File
	routines []*index.Routine
}

const subGroups = "sub-groups of 32"

// The device features that a warning, or a construct of an area, shows a kernel to need.
var (
	needsOfKind = map[*finding.Kind]string{portability.FP64: "fp64", portability.LocalMemory: "over 32 KiB of local memory"}
	needsOfArea = map[string]string{"half": "half precision"}
)

func (a *Assessment) addReach(p *plan.Plan, sources map[string]*migrate.File) {
	causes, blockers := map[string][]*index.Routine{}, map[[2]string]*Blocker{}
	for i, f := range p.Findings {
		source := sources[f.Path]
		var routines []*index.Routine
		if source != nil {
			routines = routinesAt(source.Index, f.Span.Start)
		}
		if need := needsOfKind[f.Kind]; need != "" {
			causes[need] = append(causes[need], routines...)
		}
		if f.Severity != finding.Blocker {
			continue
		}
		key := [2]string{f.Kind.ID, f.Message}
		if blockers[key] == nil {
			blockers[key] = &Blocker{subject: cmp.Or(f.Subject, f.Kind.ID)}
			a.Blockers = append(a.Blockers, blockers[key])
		}
		b := blockers[key]
		if b.Findings, b.routines = append(b.Findings, i), append(b.routines, routines...); source != nil {
			b.files = append(b.files, source.Index)
		}
	}
	kernels := a.addKernels(p.Result.Files, causes)
	for need, routines := range causes {
		for _, r := range withCallers(routines) {
			if i, ok := kernels[r]; ok {
				a.Kernels[i].Needs = insert(a.Kernels[i].Needs, need)
			}
		}
	}
	a.rankBlockers(kernels)
}

func insert(sorted []string, item string) []string {
	if at, found := slices.BinarySearch(sorted, item); !found {
		return slices.Insert(sorted, at, item)
	}
	return sorted
}

// addKernels lists the kernels, and adds to causes the routines whose own text needs a feature.
func (a *Assessment) addKernels(files []*migrate.File, causes map[string][]*index.Routine) map[*index.Routine]int {
	kernels := map[*index.Routine]int{}
	for _, file := range files {
		if file.Index != nil && file.Index == file.Index.Program.Files[0] {
			fp64 := needsOfKind[portability.FP64]
			causes[fp64] = append(causes[fp64], portability.AliasUsers(file.Index.Program)...)
		}
		shown, ok := a.files[file.Index]
		if !ok {
			continue
		}
		lines := syntax.NewLines(file.Text)
		for _, c := range file.Constructs {
			if need := needsOfArea[c.Area]; need != "" && file.Index.LivenessAt(c.Span.Start) != index.Dead {
				causes[need] = append(causes[need], routinesAt(file.Index, c.Span.Start)...)
			}
		}
		for _, u := range file.Index.Units {
			for _, r := range u.Routines {
				if !r.IsKernel() || r.Function.Body.Empty() || u.Tokens[r.Function.Body.First].Is(syntax.Repeated) {
					continue
				}
				span := u.Span(r.Range)
				if file.Index.LivenessAt(span.Start) == index.Dead {
					continue
				}
				kernel := Kernel{Name: r.Name, File: shown, Line: lines.Line(span.Start)}
				for _, c := range constructsIn(file, span) {
					kernel.Counts[c.Status]++
				}
				if r.Effects.Has(rules.Warp) {
					kernel.Needs = insert(kernel.Needs, subGroups)
				}
				if r.Effects.Has(rules.GridSync) {
					kernel.Needs = insert(kernel.Needs, "grid-wide barriers")
				}
				kernels[r], a.Kernels = len(a.Kernels), append(a.Kernels, kernel)
			}
		}
	}
	return kernels
}

func (a *Assessment) rankBlockers(kernels map[*index.Routine]int) {
	var shown, blocked []*index.File
	for file := range a.files {
		shown = append(shown, file)
	}
	for _, b := range a.Blockers {
		b.Units, blocked = unitsHolding(b.files), append(blocked, b.files...)
		for _, r := range withCallers(b.routines) {
			if i, ok := kernels[r]; ok {
				b.Kernels++
				a.Kernels[i].BlockedBy = insert(a.Kernels[i].BlockedBy, b.subject)
			}
		}
	}
	a.Units, a.BlockedUnits = unitsHolding(shown), unitsHolding(blocked)
	slices.SortStableFunc(a.Blockers, func(x, y *Blocker) int {
		return cmp.Or(y.Units-x.Units, y.Kernels-x.Kernels, len(y.Findings)-len(x.Findings))
	})
}

// routinesAt returns the functions, lambdas and macro whose text holds an offset.
func routinesAt(file *index.File, offset int32) (routines []*index.Routine) {
	// The units of directives come last, in order, and there can be as many as there are lines.
	code := sort.Search(len(file.Units), func(i int) bool { return file.Units[i].Directive != nil })
	next := code + sort.Search(len(file.Units)-code, func(i int) bool { return file.Units[code+i].Directive.Span.End > offset })
	for _, u := range slices.Concat(file.Units[:code], file.Units[next:min(next+1, len(file.Units))]) {
		if len(u.Tokens) == 0 || offset < u.Tokens[0].Start || offset >= u.Tokens[len(u.Tokens)-1].End() {
			continue
		}
		if at := u.PosAt(offset+1) - 1; offset < u.Tokens[at].End() {
			routines = slices.AppendSeq(routines, u.Around(at))
		}
	}
	return routines
}

// closure returns some nodes and all that next leads to from them, each once.
func closure[T comparable](start []T, next func(T) []T) (reached []T) {
	seen := map[T]bool{}
	for pending := slices.Clone(start); len(pending) > 0; {
		node := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !seen[node] {
			seen[node], reached, pending = true, append(reached, node), append(pending, next(node)...)
		}
	}
	return reached
}

func withCallers(routines []*index.Routine) []*index.Routine {
	return closure(routines, func(r *index.Routine) []*index.Routine { return r.Callers })
}

func unitsHolding(files []*index.File) int {
	holders := closure(files, func(f *index.File) []*index.File { return f.Includers })
	return len(slices.DeleteFunc(holders, func(f *index.File) bool { return !f.IsRoot() }))
}
