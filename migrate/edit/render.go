package edit

import (
	"sort"
	"strings"

	"syclify/migrate/syntax"
)

// Segment says where a run of the output came from. It ends where the next begins.
type Segment struct {
	Output int32
	Source syntax.Span
	// Rule is empty for a run that is copied byte for byte.
	Rule string
}

// Render returns the edited text.
func (s *Script) Render() string {
	if len(s.Edits) == 0 {
		return s.Source
	}
	r := renderer{Script: s}
	r.out.Grow(len(s.Source) + len(s.Source)/16 + 24*len(s.Edits))
	r.run()
	return r.out.String()
}

// Segments maps the edited text back to the source, in order of the output.
func (s *Script) Segments() []Segment {
	r := renderer{Script: s, segments: make([]Segment, 0, 1+4*len(s.Edits))}
	r.run()
	return r.segments
}

// renderer writes the text, or only its segments if it is given room for them.
type renderer struct {
	*Script
	out      strings.Builder
	segments []Segment
	length   int32
	// ended says that the output so far ends a line.
	ended bool
	// active marks the edits being written, so that one can copy its own span.
	active []bool
}

func (r *renderer) run() {
	r.active = make([]bool, len(r.Edits))
	r.span(syntax.Span{End: int32(len(r.Source))}, nil)
}

// span writes part of the source with the edits inside it, for the edit that asks or for the whole text.
func (r *renderer) span(span syntax.Span, asker *Edit) {
	at := span.Start
	first := sort.Search(len(r.Edits), func(i int) bool { return r.Edits[i].Span.Start >= span.Start })
	for i := first; i < len(r.Edits) && r.Edits[i].Span.Start <= span.End; i++ {
		e := &r.Edits[i]
		if r.active[i] || e.Span.Start < at || e.Span.End > span.End || asker != nil && !e.belongsTo(span, asker) {
			continue
		}
		r.copy(syntax.Span{Start: at, End: e.Span.Start})
		r.active[i] = true
		for _, part := range e.Parts {
			if part.Span.End > part.Span.Start {
				r.span(part.Span, e)
			} else {
				r.write(part.Text, e.Span, e.Rule)
			}
		}
		r.active[i], at = false, e.Span.End
	}
	r.copy(syntax.Span{Start: at, End: span.End})
}

// belongsTo decides for an insertion at either end of a copied span. One at the asker's own ends is written outside it.
func (e *Edit) belongsTo(span syntax.Span, asker *Edit) bool {
	switch at := e.Span.Start; e.Side {
	case Before:
		return at < span.End && (at != asker.Span.Start || asker.Side != Over)
	case After:
		return at > span.Start && (at != asker.Span.End || asker.Side != Over)
	default:
		return true
	}
}

func (r *renderer) write(text string, source syntax.Span, rule string) {
	if text == "" {
		return
	}
	if r.segments != nil {
		r.segments = append(r.segments, Segment{r.length, source, rule})
	} else {
		r.out.WriteString(text)
	}
	r.length, r.ended = r.length+int32(len(text)), text[len(text)-1] == '\n'
}

func (r *renderer) copy(span syntax.Span) {
	for i := max(0, sort.Search(len(r.Indents), func(i int) bool { return r.Indents[i].Span.Start > span.Start })-1); i < len(r.Indents); i++ {
		indent := r.Indents[i]
		if indent.Span.Start >= span.End {
			break
		}
		if span.Start > indent.Span.Start && span.Start < indent.Span.End && r.ended && r.indentable(span.Start) {
			r.write(indent.Prefix, syntax.Span{Start: span.Start, End: span.Start}, "indent") // the line before was removed
		}
		for at, end := max(span.Start, indent.Span.Start), min(span.End, indent.Span.End); at < end; {
			n := strings.IndexByte(r.Source[at:end], '\n')
			if n < 0 {
				break
			}
			if at += int32(n) + 1; r.indentable(at) {
				r.write(r.Source[span.Start:at], syntax.Span{Start: span.Start, End: at}, "")
				r.write(indent.Prefix, syntax.Span{Start: at, End: at}, "indent")
				span.Start = at
			}
		}
	}
	r.write(r.Source[span.Start:span.End], span, "")
}

// indentable reports whether a line begins at the offset, and is neither blank nor a directive.
func (r *renderer) indentable(at int32) bool {
	return int(at) < len(r.Source) && r.Source[at-1] == '\n' && !strings.ContainsAny(r.Source[at:at+1], "\r\n#")
}
