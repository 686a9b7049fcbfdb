// Package lint decides which of a migration's findings a check reports: it adds CUDA that has
// crept into a migrated tree, and takes away what is suppressed, disabled or in a baseline.
package lint

import (
	"slices"

	"syclify/migrate"
	"syclify/migrate/finding"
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
func Check(p *plan.Plan, disabled []string) *Result {
	result := &Result{Files: len(p.Result.Files)}
	files := make(map[string]*migrate.File, len(p.Result.Files))
	found := slices.Clone(p.Findings)
	var suppressions []*suppression
	byPath := map[string][]*suppression{}
	for _, file := range p.Result.Files {
		if files[file.Path] = file; file.Index == nil {
			continue
		}
		if p.Tree.Migrated {
			found = append(append(found, creptBack(file)...), unresolved(file)...)
		}
		byPath[file.Path] = suppressionsIn(file)
		suppressions = append(suppressions, byPath[file.Path]...)
	}
	found = slices.DeleteFunc(found, func(f finding.Finding) bool {
		hidden := slices.ContainsFunc(byPath[f.Path], func(s *suppression) bool { return s.hides(&f) })
		if hidden {
			result.Suppressed++
		}
		return hidden
	})
	for _, s := range suppressions {
		found = append(found, s.faults()...)
	}
	var lines *syntax.Lines
	for _, f := range finding.Sort(found) {
		if p.Tree.Excluded[f.Path] || slices.Contains(disabled, f.Kind.ID) {
			continue
		}
		file := files[f.Path]
		if n := len(result.Findings); file != nil && (n == 0 || result.Findings[n-1].Path != f.Path) {
			lines = syntax.NewLines(file.Text)
		}
		result.Findings = append(result.Findings, complete(f, file, lines))
	}
	return result
}

// complete places and identifies a finding. The file is nil for one that is in no source.
func complete(f finding.Finding, file *migrate.File, lines *syntax.Lines) Finding {
	if file == nil || file.Index == nil || f.Span == (syntax.Span{}) {
		return Finding{
			Finding: f, EndLine: f.Line, EndColumn: f.Column, Characters: f.Column, EndCharacters: f.Column, Identity: identifyLine(&f),
		}
	}
	f.Locate(lines)
	end := finding.Finding{Span: syntax.Span{Start: f.Span.End}}
	end.Locate(lines)
	return Finding{
		Finding: f, EndLine: end.Line, EndColumn: end.Column, Characters: characters(&f), EndCharacters: characters(&end),
		Identity: identify(&f, file.Index.Syntax),
	}
}

func characters(f *finding.Finding) int {
	return len([]rune(f.SourceLine[:min(f.Column-1, len(f.SourceLine))])) + 1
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
