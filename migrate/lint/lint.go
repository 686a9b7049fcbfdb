// Package lint decides which of a migration's findings a check reports: it adds CUDA that has
// crept into a migrated tree, and takes away what is suppressed, disabled or in a baseline.
package lint

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/internal/parallel"
	"syclify/migrate/plan"
	"syclify/migrate/syntax"
)

// Finding is a finding with what is needed to know it again.
type Finding struct {
	finding.Finding
	// EndLine and EndColumn are just past the finding. Characters and EndCharacters are the columns in code points.
	EndLine, EndColumn        int
	Characters, EndCharacters int
	Identity                  Identity
}

// Result is what a check reports.
type Result struct {
	// Findings is in order of place.
	Findings []Finding
	// Files counts the sources analysed.
	Files int
	// Suppressed counts the findings that comments hide, and Known those that the baseline does.
	Suppressed, Known int
	// Resolved counts the baseline's findings that are gone.
	Resolved int
}

// Check returns what lint reports for a plan, without the kinds whose IDs are disabled.
// The plan may be lean unless its tree is a migrated one: the few files that have findings are parsed again.
func Check(p *plan.Plan, disabled []string) *Result {
	files, byPath := map[string]*migrate.File{}, map[string][]finding.Finding{}
	for _, file := range p.Result.Files {
		files[file.Path], byPath[file.Path] = file, nil
	}
	for _, f := range p.Findings {
		byPath[f.Path] = append(byPath[f.Path], f)
	}
	paths := slices.Sorted(maps.Keys(byPath))
	reported, hidden := make([][]Finding, len(paths)), make([]int, len(paths))
	parallel.Each(paths, func(i int, path string) {
		file, found := files[path], byPath[path]
		if file != nil && file.Index != nil && file.Index.Syntax == nil && (len(found) > 0 || strings.Contains(file.Text, marker)) {
			file.Index.Syntax, _ = syntax.Parse(file.Text) // it has been parsed once
			defer func() { file.Index.Syntax = nil }()
		}
		if file != nil && file.Index != nil && file.Index.Syntax != nil {
			if p.Tree.Migrated {
				found = finding.Sort(slices.Concat(found, creptBack(file), unresolved(file)))
			}
			found, hidden[i] = suppress(file, found)
		}
		if !p.Tree.Excluded[path] {
			reported[i] = completeAll(slices.DeleteFunc(found, func(f finding.Finding) bool { return slices.Contains(disabled, f.Kind.ID) }), file)
		}
	})
	result := &Result{Files: len(p.Result.Files), Findings: slices.Concat(reported...)}
	for _, count := range hidden {
		result.Suppressed += count
	}
	return result
}

func completeAll(found []finding.Finding, file *migrate.File) []Finding {
	var places *placer
	if file != nil && len(found) > 0 {
		places = &placer{Lines: syntax.NewLines(file.Text), text: file.Text}
	}
	completed := make([]Finding, 0, len(found))
	for _, f := range finding.Sort(found) {
		completed = append(completed, complete(f, file, places))
	}
	return completed
}

// complete places and identifies a finding. The file is nil for one that is in no source.
func complete(f finding.Finding, file *migrate.File, places *placer) Finding {
	if file == nil || file.Index == nil || f.Span == (syntax.Span{}) {
		return Finding{
			Finding: f, EndLine: f.Line, EndColumn: f.Column, Characters: f.Column, EndCharacters: f.Column, Identity: identityOf(&f, f.SourceLine),
		}
	}
	f.Locate(places.Lines)
	end := finding.Finding{Span: syntax.Span{Start: f.Span.End}}
	end.Locate(places.Lines)
	return Finding{
		Finding: f, EndLine: end.Line, EndColumn: end.Column, Characters: places.characters(&f), EndCharacters: places.characters(&end),
		Identity: identify(&f, file.Index.Syntax),
	}
}

// placer counts code points from the last place that it was asked about, so that a long line is not read again for each finding.
type placer struct {
	*syntax.Lines
	text         string
	line, column int
	offset       int32
}

func (p *placer) characters(f *finding.Finding) int {
	if f.Line != p.line {
		p.line, p.column, p.offset = f.Line, 1, p.Start(f.Line)
	}
	if to := f.Span.Start; to >= p.offset {
		p.column += utf8.RuneCountInString(p.text[p.offset:to])
	} else {
		p.column -= utf8.RuneCountInString(p.text[to:p.offset])
	}
	p.offset = f.Span.Start
	return max(p.column, 1)
}

// Plain returns the findings without what lint adds to them.
func (r *Result) Plain() []finding.Finding {
	plain := make([]finding.Finding, len(r.Findings))
	for i, f := range r.Findings {
		plain[i] = f.Finding
	}
	return plain
}

// Fails reports whether a finding is at or above a level: note, warning, blocker or never.
func (r *Result) Fails(level string) bool {
	for severity := finding.Note; severity <= finding.Blocker; severity++ {
		if severity.String() == level {
			return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Severity >= severity })
		}
	}
	return false
}

// findingAt leaves the line and column for complete.
func findingAt(kind *finding.Kind, file *migrate.File, span syntax.Span, subject, message string) finding.Finding {
	return finding.Finding{Kind: kind, Severity: kind.Severity, Path: file.Path, Span: span, Subject: subject, Message: message, Fix: kind.Fix}
}
