package lsp

import (
	"slices"
	"sort"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/lint"
	"syclify/migrate/plan"
	"syclify/migrate/project"
)

// analysis is what lint finds in a snapshot of a workspace. It is never changed.
type analysis struct {
	project  *project.Project
	plan     *plan.Plan
	baseline *lint.Baseline
	// found includes what the baseline accepts.
	found []lint.Finding
}

// snapshot is all that an analysis needs of the server.
type snapshot struct {
	request project.Request
	// texts holds the open files by their paths in the tree.
	texts    map[string]string
	previous *analysis
	// reread says that more than those texts may have changed since the previous analysis.
	reread   bool
	progress func(done, total int)
}

func (s snapshot) analyse() (*analysis, error) {
	a, err := s.read()
	if err != nil {
		return nil, err
	}
	planner := *a.project // the copy that is kept must not hold on to earlier results
	if planner.Options.Progress = s.progress; s.previous != nil {
		planner.Options.Previous = s.previous.plan.Result
	}
	if a.plan, err = planner.Plan(); err != nil {
		return nil, err
	}
	a.found = lint.Check(a.plan, a.project.Lint.Disable).Findings
	return a, nil
}

func (s snapshot) read() (a *analysis, err error) {
	if s.reread || s.previous == nil || s.previous.plan.Result.IncludesDiffer(s.texts) {
		a = &analysis{}
		if a.project, err = project.Open(s.request); err == nil && a.project.Lint.Baseline != "" {
			a.baseline, err = lint.ReadBaseline(a.project.Lint.Baseline)
		}
		return a, err
	}
	p, t := *s.previous.project, *s.previous.project.Tree
	p.Tree, t.Sources = &t, slices.Clone(t.Sources)
	for i, source := range t.Sources {
		if text, open := s.texts[source.Path]; open {
			t.Sources[i].Text = text
		}
	}
	return &analysis{project: &p, baseline: s.previous.baseline}, nil
}

// reported takes away what the baseline accepts, and groups the rest by path.
func (a *analysis) reported(found []lint.Finding) map[string][]lint.Finding {
	if a.baseline != nil {
		result := lint.Result{Findings: slices.Clone(found)}
		result.Subtract(a.baseline)
		found = result.Findings
	}
	byPath := map[string][]lint.Finding{}
	for _, f := range found {
		byPath[f.Path] = append(byPath[f.Path], f)
	}
	return byPath
}

// revise returns what lint reports for one file once the open files have other texts, unless that takes a whole analysis.
func (a *analysis) revise(path string, texts map[string]string) (found []lint.Finding, ok bool) {
	file := a.plan.Result.Revise(path, texts)
	if file == nil {
		return nil, false
	}
	// The tree and its build scripts can have findings in a source too, about the whole file.
	var others []finding.Finding
	for _, f := range a.plan.Findings {
		if f.Path == path && !slices.Contains(a.plan.Result.File(path).Findings, f) {
			others = append(others, f)
		}
	}
	alone := &plan.Plan{Tree: a.plan.Tree, Result: &migrate.Result{Files: []*migrate.File{file}}, Findings: finding.Sort(append(others, file.Findings...))}
	found = lint.Check(alone, a.project.Lint.Disable).Findings
	if a.baseline == nil {
		return found, true
	}
	from := func(beyond func(string) bool) int {
		return sort.Search(len(a.found), func(i int) bool { return beyond(a.found[i].Path) })
	}
	first, end := from(func(p string) bool { return p >= path }), from(func(p string) bool { return p > path })
	return a.reported(slices.Concat(a.found[:first], found, a.found[end:]))[path], true
}
