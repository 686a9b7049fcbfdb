package output

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"github.com/sergi/go-diff/diffmatchpatch"
)

const (
	conflictStart  = "<<<<<<< edited by hand"
	conflictMiddle = "======="
	conflictEnd    = ">>>>>>> migrated by syclify"
)

// conflictLine returns the line of the first conflict marker, or 0.
func conflictLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.HasPrefix(line, conflictStart) || strings.HasPrefix(line, conflictEnd) {
			return number
		}
	}
	return 0
}

// hunk replaces the lines from start to end of one text by those from newStart to newEnd of another.
type hunk struct{ start, end, newStart, newEnd int }

// diffLines compares two lists of fingerprints.
func diffLines(before, after []string) []hunk {
	// The library compares characters, so each distinct line is given one, above the surrogates.
	const unseen = 0xE000
	letters := map[string]rune{}
	a, b := make([]rune, len(before)), make([]rune, len(after))
	for i, print := range before {
		if letters[print] == 0 {
			letters[print] = unseen + 1 + rune(len(letters))
		}
		a[i] = letters[print]
	}
	for i, print := range after {
		b[i] = max(letters[print], unseen)
	}
	differ := diffmatchpatch.New()
	// Past this the hunks grow coarser, which can only add conflicts.
	differ.DiffTimeout = 10 * time.Second
	var hunks []hunk
	var at, newAt int
	for _, part := range differ.DiffMainRunes(a, b, false) {
		h, count := hunk{start: at, newStart: newAt}, utf8.RuneCountInString(part.Text)
		if part.Type != diffmatchpatch.DiffInsert {
			at += count
		}
		if part.Type != diffmatchpatch.DiffDelete {
			newAt += count
		}
		if part.Type == diffmatchpatch.DiffEqual || count == 0 {
			continue
		}
		if last := len(hunks) - 1; last >= 0 && hunks[last].end == h.start {
			h, hunks = hunks[last], hunks[:last]
		}
		h.end, h.newEnd = at, newAt
		hunks = append(hunks, h)
	}
	return hunks
}

// edit gives h in positions that count the gaps between lines as well as the lines. Two insertions into
// one gap then overlap, and changes to neighbouring lines do not.
func (h hunk) edit(side lines) udiff.Edit {
	e := udiff.Edit{Start: 2*h.start + 1, End: 2 * h.end, New: strings.Join(side.text[h.newStart:h.newEnd], "")}
	if h.start == h.end {
		e.Start, e.End = 2*h.start, 2*h.start+1
	}
	return e
}

// side is one of the two descendants of the base, as a merge walks through it.
type side struct {
	lines
	hunks []hunk
	// shift is how far the hunks taken so far have moved the lines after them.
	shift int
	// taken holds the edits of the region at hand.
	taken []udiff.Edit
}

func newSide(base []string, text string) *side {
	s := &side{lines: splitLines(text)}
	s.hunks = diffLines(base, s.prints)
	return s
}

// begins reports whether the next hunk begins before a position.
func (s *side) begins(before int) bool {
	return len(s.hunks) > 0 && s.hunks[0].position() < before
}

func (h hunk) position() int { return 2*h.start + min(h.end-h.start, 1) }

// take adds the next hunk to the region, and returns the position at which it ends.
func (s *side) take() int {
	h := s.hunks[0]
	s.hunks, s.shift, s.taken = s.hunks[1:], h.newEnd-h.end, append(s.taken, h.edit(s.lines))
	return s.taken[len(s.taken)-1].End
}

// merge combines hand edits and newly generated text, given the fingerprints of the text that both came from.
// The library merges the edits; it is asked one region at a time, so that a conflict is no wider than it must be.
func merge(base []string, edited, generated string) string {
	newline := lineEnding(edited, generated)
	if newline != lineEnding(generated) {
		generated = strings.ReplaceAll(strings.ReplaceAll(generated, "\r\n", "\n"), "\n", newline)
	}
	ours, theirs := newSide(base, edited), newSide(base, generated)
	var merged strings.Builder
	write := func(texts ...string) {
		for _, text := range texts {
			// Either side may have made a line the last, without an ending, and the other may have added more.
			if text != "" && merged.Len() > 0 && !strings.HasSuffix(merged.String(), "\n") {
				merged.WriteString(newline)
			}
			merged.WriteString(text)
		}
	}
	copied := 0
	for len(ours.hunks)+len(theirs.hunks) > 0 {
		first := ours
		if len(ours.hunks) == 0 || theirs.begins(ours.hunks[0].position()) {
			first = theirs
		}
		ourStart, theirStart := first.hunks[0].start+ours.shift, first.hunks[0].start+theirs.shift
		ours.taken, theirs.taken = nil, nil
		end := first.take()
		for ours.begins(end) || theirs.begins(end) {
			if ours.begins(end) {
				end = max(end, ours.take())
			} else {
				end = max(end, theirs.take())
			}
		}
		write(ours.text[copied:ourStart]...)
		copied = end/2 + ours.shift
		if edits, clean := udiff.Merge(ours.taken, theirs.taken); clean {
			for _, e := range edits {
				write(e.New)
			}
		} else {
			write(markConflict(ours.text[ourStart:copied], theirs.text[theirStart:end/2+theirs.shift], newline)...)
		}
	}
	write(ours.text[copied:]...)
	return merged.String()
}

// markConflict returns the lines of both versions between markers, with what they share at either end outside.
func markConflict(ours, theirs []string, newline string) []string {
	head, tail, shorter := 0, 0, min(len(ours), len(theirs))
	if slices.Equal(ours, theirs) {
		return ours
	}
	for head < shorter && ours[head] == theirs[head] {
		head++
	}
	for head+tail < shorter && ours[len(ours)-1-tail] == theirs[len(theirs)-1-tail] {
		tail++
	}
	return slices.Concat(ours[:head],
		[]string{conflictStart + newline}, ours[head:len(ours)-tail],
		[]string{conflictMiddle + newline}, theirs[head:len(theirs)-tail],
		[]string{conflictEnd + newline}, ours[len(ours)-tail:])
}

// markDeleted makes a conflict of a whole file, with nothing on the generated side.
func markDeleted(edited string) string {
	newline := lineEnding(edited)
	if edited != "" && !strings.HasSuffix(edited, "\n") {
		edited += newline
	}
	return conflictStart + newline + edited + conflictMiddle + newline + conflictEnd + newline
}

// unmarkDeleted undoes markDeleted, if all its markers are still in place.
func unmarkDeleted(text string) (string, bool) {
	newline := lineEnding(text)
	text, starts := strings.CutPrefix(text, conflictStart+newline)
	text, ends := strings.CutSuffix(text, conflictMiddle+newline+conflictEnd+newline)
	return text, starts && ends
}

// lineEnding returns the commoner ending in the first of the texts that has any.
func lineEnding(texts ...string) string {
	for _, text := range texts {
		if count := strings.Count(text, "\n"); 2*strings.Count(text, "\r\n") > count {
			return "\r\n"
		} else if count > 0 {
			break
		}
	}
	return "\n"
}
