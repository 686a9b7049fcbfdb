// Package edit applies replacements to a text and leaves every other byte as it is.
//
// A replacement is made of literal text and of spans of the source, which are
// copied with their own edits applied. That is how nested rewrites compose.
package edit

import (
	"cmp"
	"slices"

	"syclify/migrate/syntax"
)

// Part is literal text or, if Span is not empty, a span of the source.
type Part struct {
	Text string
	Span syntax.Span
}

// Side says which neighbour an insertion belongs to.
type Side uint8

// The sides, in the order in which edits at one offset are written.
const (
	// After follows the text on its left.
	After Side = iota
	// Before precedes the text on its right.
	Before
	// Over is not an insertion.
	Over
)

// Edit replaces a span, which is empty for an insertion.
type Edit struct {
	Span  syntax.Span
	Side  Side
	Parts []Part
	// Rule names the rule or rewrite that made the edit.
	Rule string
}

// Indentation adds a prefix to the lines that begin within a span.
type Indentation struct {
	Span   syntax.Span
	Prefix string
}

// Script is every change to one text.
type Script struct {
	Source  string
	Edits   []Edit
	Indents []Indentation
}

func (e *Edit) wraps() bool {
	return slices.ContainsFunc(e.Parts, func(p Part) bool { return p.Span == e.Span })
}

// Clash is a pair of edits that cannot both be applied.
type Clash struct{ Kept, Dropped Edit }

// Settle orders the edits, folds identical ones and drops those that clash. It must precede Render.
// Insertions at one place nest: the first made is the outermost.
func (s *Script) Settle() []Clash {
	order := make([]int, len(s.Edits))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &s.Edits[i], &s.Edits[j]
		if c := cmp.Or(int(a.Span.Start-b.Span.Start), int(a.Side)-int(b.Side), int(b.Span.End-a.Span.End)); c != 0 {
			return c
		}
		switch {
		case a.Side == After:
			return j - i
		case a.Side == Before || a.wraps() == b.wraps():
			return i - j
		case a.wraps():
			return -1
		}
		return 1
	})
	settled := make([]Edit, 0, len(order))
	var clashes []Clash
	var open []Edit
	for _, i := range order {
		e := s.Edits[i]
		if repeats(settled, e) {
			continue
		}
		for len(open) > 0 && open[len(open)-1].Span.End <= e.Span.Start {
			open = open[:len(open)-1]
		}
		if n := len(open) - 1; n >= 0 && (e.Span.End > open[n].Span.End || e.Span == open[n].Span && !open[n].wraps()) {
			clashes = append(clashes, Clash{open[n], e})
			continue
		}
		if settled = append(settled, e); e.Side == Over {
			open = append(open, e)
		}
	}
	s.Edits = settled
	slices.SortFunc(s.Indents, func(a, b Indentation) int { return int(a.Span.Start - b.Span.Start) })
	return clashes
}

// repeats reports whether e has been made already, as it is when two readings of a file hold the same code.
func repeats(settled []Edit, e Edit) bool {
	for i := len(settled) - 1; i >= 0 && settled[i].Span == e.Span; i-- {
		if settled[i].Side == e.Side && settled[i].Rule == e.Rule && slices.Equal(settled[i].Parts, e.Parts) {
			return true
		}
	}
	return false
}
