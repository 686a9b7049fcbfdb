package script

import "strings"

// Word is one argument, with the layout before it.
type Word struct {
	Gap, Text string
	// Offset is where Text began in the script.
	Offset int
}

// Join puts words back together. One whose text has been emptied takes its gap with it, but the
// list still starts as it did, and a line break or a comment stays if anything else needs it.
func Join(words []Word) string {
	var text strings.Builder
	held, holding, started := "", false, false
	for _, word := range words {
		gap := word.Gap
		switch {
		case !holding:
		case strings.Contains(gap, "#"):
			// A comment after a word that had a line to itself was about that word.
			if _, later, ends := strings.Cut(gap, "\n"); ends && strings.Contains(held, "\n") && !strings.Contains(gap, "#[") {
				gap = strings.TrimRight(held, " \t") + later
			}
		case !started || strings.Contains(held, "#") || strings.Contains(held, "\n") && !strings.Contains(gap, "\n"):
			gap = held
		}
		if held, holding = gap, word.Text == ""; !holding {
			text.WriteString(gap)
			text.WriteString(word.Text)
			started = true
		}
	}
	if holding && strings.Contains(held, "#") {
		text.WriteString(held)
	}
	return text.String()
}

// LineEnd returns the line ending that a script uses.
func LineEnd(text string) string {
	if at := strings.IndexByte(text, '\n'); at > 0 && text[at-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// ByteOrderMark may start a script, and stays first.
const ByteOrderMark = "\uFEFF"

// IsNameByte reports whether a byte can be part of an identifier.
func IsNameByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// MapWords returns a list with a change made to each word.
func MapWords(words []string, change func(string) string) []string {
	mapped := make([]string, len(words))
	for i, word := range words {
		mapped[i] = change(word)
	}
	return mapped
}
