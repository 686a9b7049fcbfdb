// Package cmake migrates CMake scripts.
package cmake

import (
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// command is one invocation, with the comments and blank lines before it.
type command struct {
	before string
	// word holds the name as it is written, and name is that in lower case.
	word script.Word
	name string
	// opening runs from the name to the bracket, and closing from the last argument through the other one.
	opening, closing string
	arguments        []script.Word
	// after is the rest of the line, where that holds no other command.
	after string

	removed bool
	// followers are new commands that come after this one.
	followers []string
}

// file is a parsed script.
type file struct {
	path, text string
	commands   []*command
	// rest follows the last command. It holds everything from the first syntax error on.
	rest string
}

func parse(path, text string) *file {
	f := &file{path: path, text: text}
	at := 0
	for {
		c, end := parseCommand(text, at)
		if c == nil {
			f.rest = text[at:]
			return f
		}
		f.commands, at = append(f.commands, c), end
	}
}

// isComplete reports whether the whole script was understood.
func (f *file) isComplete() bool {
	rest := strings.TrimPrefix(f.rest, script.ByteOrderMark)
	return skipGap(rest, 0) == len(rest)
}

func parseCommand(text string, from int) (*command, int) {
	start := from
	if from == 0 {
		start = len(text) - len(strings.TrimPrefix(text, script.ByteOrderMark))
	}
	start = skipGap(text, start)
	end := start
	for end < len(text) && script.IsNameByte(text[end]) {
		end++
	}
	at := len(text) - len(strings.TrimLeft(text[end:], " \t"))
	if end == start || !strings.HasPrefix(text[at:], "(") {
		return nil, 0
	}
	at++
	c := &command{before: text[from:start], word: script.Word{Text: text[start:end], Offset: start}, opening: text[end:at]}
	c.name = strings.ToLower(c.word.Text)
	for depth := 0; ; {
		for start = skipGap(text, at); strings.HasPrefix(text[start:], ";"); {
			start = skipGap(text, start+1)
		}
		if start == len(text) {
			return nil, 0
		}
		switch text[start] {
		case '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				c.closing, c.after = text[at:start+1], restOfLine(text[start+1:])
				return c, start + 1 + len(c.after)
			}
		}
		end = argumentEnd(text, start)
		c.arguments, at = append(c.arguments, script.Word{Gap: text[at:start], Text: text[start:end], Offset: start}), end
	}
}

func restOfLine(text string) string {
	rest := strings.TrimLeft(text, " \t\r")
	if rest != "" && rest[0] != '\n' && (rest[0] != '#' || bracketEnd(rest, 1) > 0) {
		return ""
	}
	if at := strings.IndexByte(text, '\n'); at >= 0 {
		return text[:at+1]
	}
	return text
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }

// skipGap passes blanks and comments.
func skipGap(text string, at int) int {
	for at < len(text) {
		switch {
		case isBlank(text[at]):
			at++
		case text[at] != '#':
			return at
		case bracketEnd(text, at+1) > 0:
			at = bracketEnd(text, at+1)
		default:
			for at < len(text) && text[at] != '\n' {
				at++
			}
		}
	}
	return at
}

// bracketEnd returns the end of the `[=[...]=]` that starts at an offset, or 0 if none does.
func bracketEnd(text string, at int) int {
	rest, opens := strings.CutPrefix(text[at:], "[")
	body := strings.TrimLeft(rest, "=")
	if !opens || !strings.HasPrefix(body, "[") {
		return 0
	}
	_, after, _ := strings.Cut(body, "]"+rest[:len(rest)-len(body)]+"]")
	return len(text) - len(after)
}

// argumentEnd keeps a generator expression in one argument, even where blanks cut it up for CMake.
func argumentEnd(text string, at int) int {
	if text[at] == '(' || text[at] == ')' {
		return at + 1
	}
	if end := bracketEnd(text, at); end > 0 {
		return end
	}
	quoted, depth := false, 0
	for i := at; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			if quoted = !quoted; !quoted && text[at] == '"' {
				return i + 1
			}
		case quoted:
		case strings.HasPrefix(text[i:], "$<"):
			depth++
		case c == '>' && depth > 0:
			depth--
		case c == '(' || c == ')' || depth == 0 && (c == '#' || c == ';' || isBlank(c)):
			return i
		case c == '#':
			i = skipGap(text, i) - 1
		}
	}
	return len(text)
}

// pieces cuts the inside of a string or of a generator expression at blanks and semicolons. It also returns those that end it.
func pieces(text string, offset int) (words []script.Word, rest string) {
	for at := 0; ; {
		start := at
		for start < len(text) && (isSeparator(text, start) || text[start] == ';') {
			start++
		}
		if start == len(text) {
			return words, text[at:]
		}
		end := pieceEnd(text, start)
		words, at = append(words, script.Word{Gap: text[at:start], Text: text[start:end], Offset: offset + start}), end
	}
}

func isSeparator(text string, at int) bool {
	return isBlank(text[at]) || text[at] == '\\' && at+1 < len(text) && (text[at+1] == '\n' || text[at+1] == '\r')
}

func pieceEnd(text string, at int) int {
	depth := 0
	var quote byte
	for i := at; i < len(text); i++ {
		switch c := text[i]; {
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'' && strings.Contains(text[i+1:], "'"):
			quote = c
		case strings.HasPrefix(text[i:], "$<"):
			depth++
		case c == '>' && depth > 0:
			depth--
		case depth == 0 && (c == ';' || isSeparator(text, i)):
			return i
		}
	}
	return len(text)
}

// splitGuard cuts `$<condition:body>` after its colon. It returns nothing for an expression that works on its body.
func splitGuard(word string) (guard, body string, ok bool) {
	if !strings.HasPrefix(word, "$<$") && !strings.HasPrefix(word, "$<BUILD_INTERFACE:") {
		return "", "", false
	}
	if parts := splitExpression(word, ':'); len(parts) > 1 {
		return "$<" + parts[0] + ":", strings.Join(parts[1:], ":"), true
	}
	return "", "", false
}

// splitExpression cuts the inside of a word that is one generator expression, at each separator that is in no other.
func splitExpression(word string, separator byte) (parts []string) {
	depth, start := 0, len("$<")
	for i := 0; i < len(word) && strings.HasPrefix(word, "$<"); i++ {
		switch {
		case strings.HasPrefix(word[i:], "$<"):
			depth++
		case word[i] == separator && depth == 1:
			parts, start = append(parts, word[start:i]), i+1
		case word[i] == '>':
			if depth--; depth == 0 && i == len(word)-1 {
				return append(parts, word[start:i])
			} else if depth == 0 {
				return nil
			}
		}
	}
	return nil
}

// unquote returns what is between an argument's quotes, and whether it has any.
func unquote(word string) (string, bool) {
	if len(word) >= 2 && word[0] == '"' && word[len(word)-1] == '"' {
		return word[1 : len(word)-1], true
	}
	return word, false
}

// argument returns an argument without its quotes, or nothing if there are too few.
func (c *command) argument(i int) string {
	if i >= len(c.arguments) {
		return ""
	}
	text, _ := unquote(c.arguments[i].Text)
	return text
}

// find returns the place of a keyword among the arguments, or -1.
func (c *command) find(keyword string) int {
	for i := range c.arguments {
		if c.argument(i) == keyword {
			return i
		}
	}
	return -1
}

// render writes a command out. One that is removed takes its line with it.
func (c *command) render(text *strings.Builder, newline string) {
	before := strings.TrimRight(c.before, " \t")
	if c.removed {
		text.WriteString(before)
		return
	}
	arguments, closing := script.Join(c.arguments), c.closing
	if last := len(c.arguments) - 1; last >= 0 && c.arguments[last].Text == "" && strings.HasPrefix(strings.TrimLeft(closing, " \t"), "#") {
		closing = closing[len(restOfLine(closing)):] // The comment was about the argument that has gone.
	}
	text.WriteString(c.before + c.word.Text + c.opening + arguments + closing + c.after)
	if len(c.followers) > 0 && !strings.HasSuffix(c.after, "\n") {
		text.WriteString(newline)
	}
	for _, follower := range c.followers {
		text.WriteString(c.before[len(before):] + follower + newline)
	}
}
