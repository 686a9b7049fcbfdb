package engine

import (
	"slices"

	"syclify/migrate/edit"
	"syclify/migrate/finding"
	"syclify/migrate/syntax"
)

// Supersede replaces a whole definition. What other rewrites change or find within it is discarded.
func (c *Context) Supersede(span syntax.Span, text string) {
	c.outcome.superseded = append(c.outcome.superseded, edit.Edit{Span: span, Side: edit.Over, Parts: []edit.Part{{Text: text}}, Rule: c.rule})
}

// A finding about the replacement itself is one that covers exactly its span.
func (o *Outcome) supersede() {
	for _, replacement := range o.superseded {
		span := replacement.Span
		o.Findings = slices.DeleteFunc(o.Findings, func(f finding.Finding) bool { return span.Contains(f.Span) && f.Span != span })
		o.Script.Edits = append(slices.DeleteFunc(o.Script.Edits, func(e edit.Edit) bool {
			overlaps := e.Span.Start < span.End && e.Span.End > span.Start
			marks := slices.ContainsFunc(o.Findings, func(f finding.Finding) bool { return f.Span == span && f.Kind.ID == e.Rule })
			return overlaps || span.Contains(e.Span) && !marks && (e.Side == edit.Before) == (e.Span.Start == span.Start)
		}), replacement)
		o.Script.Indents = slices.DeleteFunc(o.Script.Indents, func(i edit.Indentation) bool { return span.Contains(i.Span) })
	}
}
