package syntax

import (
	"slices"
	"strings"
)

// Lines converts between byte offsets and lines of a text. LF, CRLF and CR all end a line.
type Lines struct {
	text   string
	starts []int32
}

// NewLines indexes text.
func NewLines(text string) *Lines {
	starts := make([]int32, 1, strings.Count(text, "\n")+1)
	if strings.HasPrefix(text, BOM) {
		starts[0] = int32(len(BOM))
	}
	if !strings.Contains(text, "\r") { // the usual case, which a search does many times faster
		at := 0
		for line := range strings.Lines(text) {
			if at += len(line); text[at-1] == '\n' {
				starts = append(starts, int32(at))
			}
		}
		return &Lines{text, starts}
	}
	for i := range len(text) {
		if c := text[i]; c == '\n' || c == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			starts = append(starts, int32(i+1))
		}
	}
	return &Lines{text, starts}
}

// Count is the number of lines. Text that ends in a newline has an empty last line.
func (l *Lines) Count() int { return len(l.starts) }

// Line returns the line, from 1, that holds offset.
func (l *Lines) Line(offset int32) int {
	i, _ := slices.BinarySearch(l.starts, offset+1)
	return max(i, 1)
}

// Start returns the offset at which a line begins.
func (l *Lines) Start(line int) int32 { return l.starts[line-1] }

// Text returns a line without its ending.
func (l *Lines) Text(line int) string {
	end := len(l.text)
	if line < len(l.starts) {
		end = int(l.starts[line])
	}
	return strings.TrimRight(l.text[l.starts[line-1]:end], "\r\n")
}
