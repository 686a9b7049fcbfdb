package engine

import (
	"cmp"
	"strings"

	"syclify/migrate/edit"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// Poison is an undeclared name that keeps a blocked line from compiling.
const Poison = "syclify_blocked"

// Problem is what one finding says. Subject defaults to the source text, and Fix to the kind's.
type Problem struct {
	Subject, Message, Fix string
	// Undeclared says that the line cannot compile as it stands, so a comment is marker enough.
	Undeclared bool
}

// Report records a note or a warning.
func (c *Context) Report(kind *finding.Kind, r syntax.Range, problem Problem) {
	c.ReportSpan(kind, c.Span(r), problem)
}

// ReportSpan is Report for bytes.
func (c *Context) ReportSpan(kind *finding.Kind, span syntax.Span, problem Problem) {
	severity := kind.Severity
	if c.In.Unbuilt(span.Start) {
		if severity != finding.Blocker {
			return
		}
		severity = finding.Note
	}
	if problem.Subject == "" {
		problem.Subject = finding.Quote(c.File.Text, span)
	}
	c.outcome.Findings = appendDoubling(c.outcome.Findings, finding.Finding{
		Kind: kind, Severity: severity, Path: c.In.Path, Span: span,
		Subject: problem.Subject, Message: problem.Message, Fix: cmp.Or(problem.Fix, kind.Fix),
	})
}

// Block records that r cannot be migrated, marks it in the output, and withdraws the rewrite at work.
func (c *Context) Block(kind *finding.Kind, r syntax.Range, problem Problem) {
	c.BlockSpan(kind, c.Span(r), problem)
}

// BlockSpan is Block for bytes.
func (c *Context) BlockSpan(kind *finding.Kind, span syntax.Span, problem Problem) {
	c.ReportSpan(kind, span, problem)
	marker := edit.Edit{Span: syntax.Span{Start: span.Start, End: span.Start}, Side: edit.Before, Rule: kind.ID}
	text := "/* syclify: " + kind.ID + " */ "
	if !problem.Undeclared || c.Kind == syntax.Condition {
		text = Poison + " " + text
	}
	if c.In.LivenessAt(span.Start) != index.Dead && !strings.HasSuffix(c.File.Text[:span.Start], text) {
		marker.Parts = []edit.Part{{Text: text}}
	}
	c.markers = append(c.markers, marker)
	c.flushMarkers()
}
