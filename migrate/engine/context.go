package engine

import (
	"fmt"
	"slices"
	"strings"

	"syclify/migrate/edit"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// Context is what a rewrite works with: one unit, and the changes to its file.
type Context struct {
	*index.Unit
	outcome *Outcome
	// rule names the rule or pass at work.
	rule    string
	claimed map[int32]bool
	// markers holds the edits that mark blockers, which outlast a withdrawn rewrite.
	markers []edit.Edit
	depth   int
	// copied holds the mapped calls around the name at work.
	copied []copied
}

// Config is the project's configuration.
func (c *Context) Config() *index.Config { return c.In.Program.Config }

// parts converts strings, which are literal, and ranges and spans, which are copied with their own edits.
func (c *Context) parts(pieces []any) []edit.Part {
	parts := make([]edit.Part, 0, len(pieces))
	for _, piece := range pieces {
		switch piece := piece.(type) {
		case string:
			parts = append(parts, edit.Part{Text: piece})
		case syntax.Span:
			parts = append(parts, edit.Part{Span: piece})
		case syntax.Range:
			if !piece.Empty() {
				parts = append(parts, edit.Part{Span: c.Span(piece)})
			}
		default:
			panic(fmt.Sprintf("a %T is not part of an edit", piece))
		}
	}
	return parts
}

func (c *Context) add(span syntax.Span, side edit.Side, pieces []any) {
	script := &c.outcome.Script
	script.Edits = appendDoubling(script.Edits, edit.Edit{Span: span, Side: side, Parts: c.parts(pieces), Rule: c.rule})
}

// appendDoubling is for lists that can be huge. Append grows a long one by a quarter, which allocates five times its size in all.
func appendDoubling[T any](items []T, item T) []T {
	if len(items) == cap(items) {
		items = slices.Grow(items, len(items))
	}
	return append(items, item)
}

// Replace replaces tokens. Each piece is a string, or a syntax.Range or syntax.Span to copy with its own edits.
func (c *Context) Replace(r syntax.Range, pieces ...any) { c.add(c.Span(r), edit.Over, pieces) }

// ReplaceToken replaces the token at p.
func (c *Context) ReplaceToken(p syntax.Pos, pieces ...any) {
	c.add(c.Tokens[p].Span(), edit.Over, pieces)
}

// ReplaceSpan replaces bytes. An empty span is an insertion before the text that follows.
func (c *Context) ReplaceSpan(span syntax.Span, pieces ...any) {
	if span.Start == span.End {
		c.add(span, edit.Before, pieces)
	} else {
		c.add(span, edit.Over, pieces)
	}
}

// InsertBefore adds text just before the token at p.
func (c *Context) InsertBefore(p syntax.Pos, pieces ...any) {
	c.add(syntax.Span{Start: c.Tokens[p].Start, End: c.Tokens[p].Start}, edit.Before, pieces)
}

// InsertAfter adds text just after the token at p.
func (c *Context) InsertAfter(p syntax.Pos, pieces ...any) {
	c.add(syntax.Span{Start: c.Tokens[p].End(), End: c.Tokens[p].End()}, edit.After, pieces)
}

// Remove deletes tokens with the blanks after them, and their line if they are all that it holds.
func (c *Context) Remove(r syntax.Range) { c.RemoveSpan(c.Span(r)) }

// RemoveSpan is Remove for bytes.
func (c *Context) RemoveSpan(span syntax.Span) {
	text := c.File.Text
	rest := strings.TrimLeft(text[span.End:], " \t")
	span.End = int32(len(text) - len(rest))
	if before := strings.TrimRight(text[:span.Start], " \t"); strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n") {
		if alone := before == "" || before == syntax.BOM || strings.HasSuffix(before, "\n"); alone && c.Kind != syntax.MacroBody {
			span = syntax.Span{Start: int32(len(before)), End: span.End + int32(strings.IndexByte(rest, '\n')) + 1}
		}
	}
	c.add(span, edit.Over, nil)
}

// Indent adds a prefix to each line that begins within span.
func (c *Context) Indent(span syntax.Span, prefix string) {
	c.outcome.Script.Indents = append(c.outcome.Script.Indents, edit.Indentation{Span: span, Prefix: prefix})
}

// Need asks for a header, named as in rules.Rule.Include, on behalf of the code at p.
func (c *Context) Need(p syntax.Pos, header string) {
	if c.Liveness(p) != index.Dead {
		c.outcome.need(header)
	}
}

func (o *Outcome) need(header string) {
	if header != "" && !slices.Contains(o.Needs, header) {
		o.Needs = append(o.Needs, header)
	}
}

// Preamble asks for a line after the includes at the top of each translation unit that holds this file.
func (c *Context) Preamble(line string) {
	if !slices.Contains(c.outcome.preamble, line) {
		c.outcome.preamble = append(c.outcome.preamble, line)
	}
}

// Liveness says whether the code at p is compiled.
func (c *Context) Liveness(p syntax.Pos) index.Liveness { return c.In.LivenessAt(c.Tokens[p].Start) }

// Claim says that the caller has dealt with the names in r, so their own rules do not run.
func (c *Context) Claim(r syntax.Range) {
	for _, ref := range c.RefsIn(r) {
		c.claimed[c.Tokens[ref.Name.First].Start] = true
	}
}

// Atomically runs one rewrite. If it blocks, its edits are withdrawn.
func (c *Context) Atomically(rewrite func()) {
	script := &c.outcome.Script
	edits, indents, markers := len(script.Edits), len(script.Indents), len(c.markers)
	c.depth++
	rewrite()
	if c.depth--; len(c.markers) > markers {
		script.Edits, script.Indents = script.Edits[:edits], script.Indents[:indents]
	}
	c.flushMarkers()
}

func (c *Context) flushMarkers() {
	if c.depth == 0 {
		written := slices.DeleteFunc(c.markers, func(marker edit.Edit) bool { return marker.Parts == nil })
		c.outcome.Script.Edits, c.markers = append(c.outcome.Script.Edits, written...), c.markers[:0]
	}
}

// Arguments returns the arguments of the call whose `(` is at open, and whether there is a call.
func (c *Context) Arguments(open syntax.Pos) ([]syntax.Range, bool) {
	if !c.Opens(open, syntax.LParen) {
		return nil, false
	}
	return c.SplitList(c.Inside(open)), true
}

// HoldsDirective reports whether a preprocessor line lies among the tokens of r, which then cannot be moved or dropped.
func (c *Context) HoldsDirective(r syntax.Range) bool {
	return !r.Empty() && len(c.File.DirectivesIn(c.Span(r))) > 0
}
