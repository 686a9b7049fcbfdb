package makefile

import (
	"iter"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// maxDepth bounds the nesting of references that is followed. Deeper ones are left as they are.
const maxDepth = 32

// referenceLength measures the reference that starts a text. One that is never closed runs to the end.
func referenceLength(text string) int {
	if len(text) < 2 || text[1] != '(' && text[1] != '{' {
		return min(2, len(text))
	}
	opener, closer, depth := text[1], byte(')'), 0
	if opener == '{' {
		closer = '}'
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// reference is `$(name)`, `$(name:from=to)` or `$(function arguments)`, in either kind of bracket, or `$x`.
type reference struct {
	// opening and closing surround the name or the arguments.
	opening, closing string
	name, from, to   string
	substitutes      bool
	function         string
	arguments        []string
}

// argumentCounts gives the functions whose last argument may hold commas.
var argumentCounts = map[string]int{
	"subst": 3, "patsubst": 3, "foreach": 3, "if": 3, "wordlist": 3, "filter": 2, "filter-out": 2, "findstring": 2,
	"addprefix": 2, "addsuffix": 2, "join": 2, "word": 2, "call": -1, "or": -1, "and": -1,
}

func parseReference(text string) reference {
	if len(text) < 3 || !strings.ContainsAny(text[len(text)-1:], ")}") {
		return reference{opening: text[:1], name: text[1:]}
	}
	r := reference{opening: text[:2], name: text[2 : len(text)-1], closing: text[len(text)-1:]}
	at := indexOutside(r.name, " \t:")
	switch {
	case at < 0:
	case r.name[at] == ':':
		if equals := indexOutside(r.name[at:], "="); equals >= 0 {
			r.name, r.from, r.to, r.substitutes = r.name[:at], r.name[at+1:at+equals], r.name[at+equals+1:], true
		}
	default:
		r.function, r.opening = r.name[:at], text[:at+3]
		rest := r.name[at+1:]
		for count := argumentCounts[r.function]; count < 0 || len(r.arguments) < count-1; {
			comma := indexOutside(rest, ",")
			if comma < 0 {
				break
			}
			r.arguments, rest = append(r.arguments, rest[:comma]), rest[comma+1:]
		}
		r.name, r.arguments = "", append(r.arguments, rest)
	}
	return r
}

func (r reference) String() string {
	if r.substitutes {
		return r.opening + r.name + ":" + r.from + "=" + r.to + r.closing
	}
	return r.opening + r.name + strings.Join(r.arguments, ",") + r.closing
}

// soleReference parses a word that is one reference and nothing else.
func soleReference(word string) (reference, bool) {
	if !strings.HasPrefix(word, "$") || referenceLength(word) != len(word) {
		return reference{}, false
	}
	return parseReference(word), true
}

// mapReferences replaces each outermost reference in a text.
func mapReferences(text string, replace func(reference string, at int) string) string {
	if !strings.Contains(text, "$") {
		return text
	}
	var mapped strings.Builder
	for at := 0; at < len(text); {
		length := strings.IndexByte(text[at:], '$')
		switch {
		case length < 0:
			length = len(text) - at
			fallthrough
		case length > 0:
			mapped.WriteString(text[at : at+length])
		default:
			length = referenceLength(text[at:])
			mapped.WriteString(replace(text[at:at+length], at))
		}
		at += length
	}
	return mapped.String()
}

// gapLength measures the blanks and continuations that start a text.
func gapLength(text string) int {
	for i := 0; ; i++ {
		if i == len(text) || !isBlank(text[i]) && (text[i] != '\\' || i+1 == len(text) || text[i+1] != '\n' && text[i+1] != '\r') {
			return i
		}
	}
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }

// eachWord cuts a text into words as the shell would, keeping references whole.
func eachWord(text string) iter.Seq[script.Word] {
	return func(yield func(script.Word) bool) {
		for at := 0; ; {
			start := at + gapLength(text[at:])
			if start == len(text) {
				return
			}
			end := start + wordLength(text[start:])
			if !yield(script.Word{Gap: text[at:start], Text: text[start:end], Offset: start}) {
				return
			}
			at = end
		}
	}
}

// split returns the words of a text that starts at an offset, and the blanks that end it.
func split(text string, offset int) (words []script.Word, rest string) {
	words, rest = make([]script.Word, 0, min(len(text)/4, 16)), text
	for word := range eachWord(text) {
		rest = text[word.Offset+len(word.Text):]
		word.Offset += offset
		words = append(words, word)
	}
	return words, rest
}

func wordLength(text string) int {
	if text[0] == ';' || text[0] == ')' {
		return 1
	}
	if strings.HasPrefix(text, "&&") {
		return 2
	}
	var quote byte
	open := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case script.IsNameByte(c):
		case c == '$':
			i += referenceLength(text[i:]) - 1
		case quote == 0 && (c == ';' || c == ')' && open == 0 || strings.HasPrefix(text[i:], "&&") || gapLength(text[i:min(i+2, len(text))]) > 0):
			return i
		case quote == 0 && c == '(':
			open++
		case quote == 0 && c == ')':
			open--
		case c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\'') && strings.IndexByte(text[i+1:], c) >= 0:
			quote = c
		}
	}
	return len(text)
}

// commands cuts the words of a recipe at the shell's operators, which belong to no command.
func commands(words []script.Word) [][]script.Word {
	var list [][]script.Word
	start := 0
	for i, word := range words {
		if word.Text == ";" || word.Text == ")" || word.Text == "&&" || word.Text == "||" || word.Text == "|" {
			list, start = append(list, words[start:i]), i+1
		}
	}
	return append(list, words[start:])
}
