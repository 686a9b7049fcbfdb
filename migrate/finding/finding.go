// Package finding describes what a migration has to tell its user.
//
// Each Kind is defined beside the code that reports it. Its ID never changes,
// because baselines and suppressions store it.
package finding

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"syclify/migrate/syntax"
)

// Severity says how much a finding matters.
type Severity uint8

const (
	// Note needs no action.
	Note Severity = iota
	// Warning marks code that migrates, and may hurt on some devices.
	Warning
	// Blocker marks code that does not migrate.
	Blocker
)

func (s Severity) String() string { return [...]string{"note", "warning", "blocker"}[s] }

// Kind is one cause of findings.
type Kind struct {
	ID       string
	Severity Severity
	// Title names the cause in a few words, and Meaning gives its consequence.
	Title, Meaning string
	// Fix says what to do, where the finding has nothing more exact.
	Fix string
}

var kinds = map[string]*Kind{}

// Define registers a kind while the program initialises.
func Define(kind Kind) *Kind {
	if kinds[kind.ID] != nil {
		panic("finding " + kind.ID + " is defined twice")
	}
	kinds[kind.ID] = &kind
	return &kind
}

// Lookup returns the kind with an ID, or nil.
func Lookup(id string) *Kind { return kinds[id] }

// Kinds returns every kind, in order of ID.
func Kinds() []*Kind {
	return slices.SortedFunc(maps.Values(kinds), func(a, b *Kind) int { return cmp.Compare(a.ID, b.ID) })
}

// Finding is one thing to say about one place.
type Finding struct {
	Kind *Kind
	// Severity is the kind's, or Note in code that cannot be compiled.
	Severity Severity
	Path     string
	Span     syntax.Span
	// Line and Column count from 1, the column in bytes. Both are 0 for a whole file.
	Line, Column int
	SourceLine   string
	// Subject is the CUDA name or construct at fault.
	Subject      string
	Message, Fix string
}

// Quote returns the start of a span on one line, as the subject of a finding that names no other.
func Quote(text string, span syntax.Span) string {
	const longest = 60
	return strings.Join(strings.Fields(text[span.Start:min(span.End, span.Start+longest)]), " ")
}

// Locate fills in the line, column and source line from the span.
func (f *Finding) Locate(lines *syntax.Lines) {
	f.Line = lines.Line(f.Span.Start)
	f.Column = int(max(f.Span.Start-lines.Start(f.Line), 0)) + 1
	f.SourceLine = lines.Text(f.Line)
}

// Sort orders findings by place and drops repeats.
func Sort(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Span.Start, b.Span.Start),
			cmp.Compare(a.Kind.ID, b.Kind.ID), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(findings)
}

// Count returns how many findings have a severity.
func Count(findings []Finding, severity Severity) int {
	count := 0
	for i := range findings {
		if findings[i].Severity == severity {
			count++
		}
	}
	return count
}
