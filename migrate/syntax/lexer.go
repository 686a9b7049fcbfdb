package syntax

import (
	"slices"
	"strings"
)

// BOM is the UTF-8 byte order mark.
const BOM = "\xef\xbb\xbf"

// lexer splits text into the tokens of code and the tokens of directives.
type lexer struct {
	file        *File
	work        *workspace
	text        string
	at          int
	lineStart   bool
	inDirective bool
}

// lex leaves the tokens outside directives in work.code, and fills in the file's directives and comments.
func lex(file *File, work *workspace) {
	l := lexer{file: file, work: work, text: file.Text, lineStart: true}
	if strings.HasPrefix(l.text, BOM) {
		l.at = len(BOM)
	}
	code := work.code[:0]
	work.comments = work.comments[:0]
	for {
		if code = l.plainTokens(code); !l.skipTrivia(false) {
			break
		}
		if len(code) == cap(code) {
			code = slices.Grow(code, l.tokensToCome(len(code)))
		}
		if l.lineStart && l.text[l.at] == '#' {
			count := len(code)
			l.inDirective = true
			code, l.inDirective = l.directive(code), false
			file.addDirective(slices.Clone(code[count:]), Pos(count), l.at)
			code = code[:count]
			continue
		}
		code = append(code, l.token(code))
	}
	work.code, file.Comments = code, slices.Clone(work.comments)
}

// plainTokens appends words and one-byte operators, which are nearly all of code, until anything else comes or the slice is full.
func (l *lexer) plainTokens(code []Token) []Token {
	text, at, flags := l.text, l.at, Flag(0)
	if l.lineStart {
		flags = LineStart
	}
	for at+1 < len(text) && len(code) < cap(code) {
		start, c := at, text[at]
		if at++; c == ' ' || c == '\t' {
			continue
		}
		sym := singles[c]
		if c == '\n' {
			flags = LineStart
			continue
		} else if wordBytes[c] && !isDigit(c) {
			if at = wordEnd(text, at); at == len(text) || text[at] == '"' || text[at] == '\'' {
				at = start
				break
			}
			sym = l.file.intern(text[start:at])
		} else if !alone[c] && (!mostlyAlone[c] || continues[text[at]] || isDigit(text[at])) {
			at = start
			break
		}
		code, flags = append(code, newToken(sym, start, at, flags)), 0
	}
	l.at, l.lineStart = at, flags != 0
	return code
}

func wordEnd(text string, at int) int {
	for at < len(text) && wordBytes[text[at]] {
		at++
	}
	return at
}

// tokensToCome estimates the rest from the tokens so far, so that a huge file's are not copied again and again.
func (l *lexer) tokensToCome(count int) int {
	const first, mostGrowth = 4096, 16
	return first + min(mostGrowth*count, int(int64(count)*int64(len(l.text)-l.at)/int64(l.at+1)))
}

// directive appends the tokens up to the end of the logical line.
func (l *lexer) directive(tokens []Token) []Token {
	first := len(tokens)
	for l.skipTrivia(true) {
		if len(tokens) == first+2 && l.text[l.at] == '<' && directiveKinds[l.file.TokenText(tokens[first+1])] == Include {
			if n := strings.IndexAny(l.text[l.at:], ">\r\n"); n > 0 && l.text[l.at+n] == '>' {
				tokens = append(tokens, newToken(HeaderName, l.at, l.at+n+1, 0))
				l.at += n + 1
				continue
			}
		}
		tokens = append(tokens, l.token(tokens))
	}
	return tokens
}

// skipTrivia moves to the next token and reports whether there is one.
func (l *lexer) skipTrivia(withinLine bool) bool {
	text := l.text
	for l.at < len(text) {
		switch c := text[l.at]; {
		case c == ' ':
			at := l.at + 1
			for at < len(text) && text[at] == ' ' {
				at++
			}
			l.at = at
		case c > '/' && c != '\\':
			return true
		case c == '\t' || c == '\f' || c == '\v' || c == 0x1a:
			l.at++
		case c == '\n' || c == '\r':
			if withinLine {
				return false
			}
			l.lineStart = true
			l.at++
		case c == '\\' && l.splice(l.at) > l.at:
			l.at = l.splice(l.at)
		case c == '/' && l.peek(1) == '/':
			l.comment(l.lineEnd(l.at))
		case c == '/' && l.peek(1) == '*':
			end := len(text)
			if n := strings.Index(text[l.at+2:], "*/"); n >= 0 {
				end = l.at + n + 4
			}
			l.comment(end)
		default:
			return true
		}
	}
	return false
}

func (l *lexer) comment(end int) {
	l.work.comments = append(l.work.comments, Span{int32(l.at), int32(end)})
	l.at = end
}

func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.text) {
		return l.text[l.at+ahead]
	}
	return 0
}

// splice returns the offset past the backslash-newline at i, or i if there is none.
// Like GCC and Clang, it allows blanks after the backslash.
func (l *lexer) splice(i int) int {
	rest := strings.TrimLeft(l.text[i+1:], " \t")
	switch {
	case strings.HasPrefix(rest, "\r\n"):
		return len(l.text) - len(rest) + 2
	case rest != "" && (rest[0] == '\n' || rest[0] == '\r'):
		return len(l.text) - len(rest) + 1
	}
	return i
}

func (l *lexer) lineEnd(i int) int {
	for text := l.text; i < len(text); i++ {
		if c := text[i]; c == '\n' || c == '\r' {
			break
		} else if c == '\\' {
			i = max(i, l.splice(i)-1)
		}
	}
	return i
}

var wordBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= 0x80 || c == '_' || c == '$' || isDigit(byte(c)) || 'a' <= c|0x20 && c|0x20 <= 'z'
	}
	return table
}()

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (l *lexer) token(before []Token) Token {
	start, flags := l.at, Flag(0)
	if l.lineStart {
		flags, l.lineStart = LineStart, false
	}
	var sym Sym
	switch c := l.text[start]; {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		if sym = l.number(); !l.inDirective && inTable(before) {
			l.restOfTable()
		}
	case wordBytes[c]:
		sym = l.word()
	case c == '"' || c == '\'':
		sym = l.quoted()
	case c == '<' && l.peek(1) == '<' && l.peek(2) != '=':
		sym = l.shiftOrLaunch(len(before) > 0 && before[len(before)-1].Sym == KwOperator)
	default:
		sym = l.punctuation()
	}
	return newToken(sym, start, l.at, flags)
}

func (l *lexer) word() Sym {
	start := l.at
	l.at = wordEnd(l.text, start)
	word := l.text[start:l.at]
	if quote := l.peek(0); quote == '"' || quote == '\'' {
		switch word {
		case "L", "u", "U", "u8":
			return l.quoted()
		case "R", "LR", "uR", "UR", "u8R":
			if quote == '"' {
				return l.rawString()
			}
		}
	}
	return l.file.intern(word)
}

func (l *lexer) number() Sym {
	for l.at++; l.at < len(l.text); l.at++ {
		c, previous := l.text[l.at], l.text[l.at-1]|0x20
		exponentSign := (c == '+' || c == '-') && (previous == 'e' || previous == 'p')
		if !wordBytes[c] && c != '.' && !exponentSign && (c != '\'' || !wordBytes[l.peek(1)]) {
			break
		}
	}
	return Number
}

// inTable reports whether many numbers and commas have come in a row, more than any call takes.
func inTable(before []Token) bool {
	const shortest = 256
	for i := len(before) - 1; i >= 0 && len(before) >= shortest; i-- {
		if sym := before[i].Sym; sym != Number && sym != Comma && sym != Minus {
			break
		} else if len(before)-i == shortest || sym == Number && before[i].End()-before[i].Start > shortest {
			return true
		}
	}
	return false
}

// restOfTable makes the numbers that follow part of this one. Tables of data are most of some projects' tokens.
func (l *lexer) restOfTable() {
	for {
		next := l.at
		for next < len(l.text) && tableSeparators[l.text[next]] {
			next++
		}
		if next == l.at || next == len(l.text) || !isDigit(l.text[next]) || strings.Count(l.text[l.at:next], ",") != 1 {
			return
		}
		l.at = next
		l.number()
	}
}

var tableSeparators = [256]bool{',': true, '-': true, ' ': true, '\t': true, '\r': true, '\n': true}

// quoted reads a string or a character. One left open, as in `#error don't`, takes the rest of its line.
func (l *lexer) quoted() Sym {
	quote := l.text[l.at]
	for l.at++; l.at < len(l.text); l.at++ {
		switch l.text[l.at] {
		case quote:
			l.at++
			if quote == '"' {
				return String
			}
			return Char
		case '\\':
			l.at = min(max(l.at+1, l.splice(l.at)-1), len(l.text)-1)
		case '\n', '\r':
			return Stray
		}
	}
	return Stray
}

func (l *lexer) rawString() Sym {
	const longestDelimiter = 16
	rest := l.text[l.at+1:]
	open := strings.IndexByte(rest[:min(len(rest), longestDelimiter+1)], '(')
	if open < 0 {
		return l.quoted()
	}
	closing := ")" + rest[:open] + `"`
	n := strings.Index(rest[open:], closing)
	if n < 0 {
		l.at = len(l.text)
		return Stray
	}
	l.at += 1 + open + n + len(closing)
	return String
}

// shiftOrLaunch also accepts `<< <`, which Visual Studio's formatter writes. `operator<< <T>` is a shift.
func (l *lexer) shiftOrLaunch(afterOperator bool) Sym {
	l.at += 2
	rest := strings.TrimLeft(l.text[l.at:], " \t")
	if afterOperator || !strings.HasPrefix(rest, "<") || strings.HasPrefix(rest, "<<") {
		return ShiftLeft
	}
	l.at = len(l.text) - len(rest) + 1
	return LaunchOpen
}

type operator struct {
	text string
	sym  Sym
}

// singles holds the one-byte operators, and longer the others, by first byte and longest first.
// continues holds the bytes that come second in one.
var singles, longer, continues = func() (single [256]Sym, longer [256][]operator, second [256]bool) {
	for c := range single {
		single[c] = Stray
	}
	for text, sym := range punctuation {
		if first := text[0]; len(text) == 1 {
			single[first] = sym
		} else {
			longer[first], second[text[1]] = append(longer[first], operator{text, sym}), true
			slices.SortFunc(longer[first], func(a, b operator) int { return len(b.text) - len(a.text) })
		}
	}
	return single, longer, second
}()

// alone holds the operators that begin no longer one.
var alone = [256]bool{'(': true, ')': true, '[': true, ']': true, '{': true, '}': true, ';': true, ',': true}

// mostlyAlone holds those that begin nothing but longer operators and numbers.
var mostlyAlone = [256]bool{'=': true, '*': true, '+': true, '-': true, '.': true, '<': true, '>': true, '&': true, '!': true, ':': true, '?': true}

func (l *lexer) punctuation() Sym {
	if continues[l.peek(1)] {
		for _, operator := range longer[l.text[l.at]] {
			if strings.HasPrefix(l.text[l.at:], operator.text) {
				l.at += len(operator.text)
				return operator.sym
			}
		}
	}
	l.at++
	return singles[l.text[l.at-1]]
}
