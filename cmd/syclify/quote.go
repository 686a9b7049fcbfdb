package main

import (
	"strings"
	"unicode"

	"al.essio.dev/pkg/shellescape"
)

// isPlainWord reports whether a shell leaves a word as it is. Letters of any script are plain.
func isPlainWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return r <= unicode.MaxASCII && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_@%+=:,./-", r)
	})
}

// shellWord quotes a word only if it must, because `$(...)` does not remove quotes.
func shellWord(word string) string {
	if isPlainWord(word) {
		return word
	}
	return shellescape.Quote(word)
}
