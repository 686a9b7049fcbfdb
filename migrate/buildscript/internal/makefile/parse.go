// Package makefile migrates GNU Make scripts.
package makefile

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

type kind uint8

const (
	blank kind = iota
	// other is a directive that only names things, or a call that expands to statements.
	other
	assignment
	rule
	recipe
	include
	conditional
)

// statement is one logical line. Its head, body and tail make up its text.
type statement struct {
	kind kind
	// head is what comes before the value, the prerequisites or the command, and tail the comment and line end.
	head, body, tail string
	offset           int
	// variable is what an assignment sets, or what a line between define and endef is part of.
	variable, operator string
	// rule is the one that a recipe belongs to, or nil.
	rule *statement
	// guarded says that the statement is inside a conditional.
	guarded bool
}

func (s *statement) bodyOffset() int { return s.offset + len(s.head) }

// evaluated returns some of a recipe as it will be run. One in a definition is expanded once more, by eval.
func (s *statement) evaluated(text string) string {
	if s.variable == "" {
		return text
	}
	return strings.ReplaceAll(text, "$$", "$")
}

// targets returns the text before a rule's colon.
func (s *statement) targets() string { return strings.TrimRight(s.head, ":&") }

// file is a parsed script.
type file struct {
	path, text string
	statements []*statement
}

type parser struct {
	file
	rule *statement
	// defining names the variable whose definition is open, and nesting counts the open definitions.
	defining            string
	nesting, conditions int
}

// parse never fails: a line that it cannot classify is kept as it is.
func parse(path, text string) *file {
	p := parser{file: file{path: path, text: text}}
	offset := 0
	if strings.HasPrefix(text, script.ByteOrderMark) {
		offset = len(script.ByteOrderMark)
		p.add(&statement{tail: script.ByteOrderMark})
	}
	for offset < len(text) {
		line := logicalLine(text[offset:])
		p.line(line, offset)
		offset += len(line)
	}
	return &p.file
}

// logicalLine returns the first line of a text, with those that backslashes join to it.
func logicalLine(text string) string {
	for end := 0; ; {
		at := strings.IndexByte(text[end:], '\n')
		if at < 0 {
			return text
		}
		line := strings.TrimSuffix(text[end:end+at], "\r")
		if end += at + 1; (len(line)-len(strings.TrimRight(line, `\`)))%2 == 0 {
			return text[:end]
		}
	}
}

func (p *parser) add(s *statement) {
	s.guarded = p.conditions > 0
	p.statements = append(p.statements, s)
}

func (p *parser) recipe(line string, offset, start int) {
	end := max(start, len(strings.TrimRight(line, "\r\n")))
	start = end - len(strings.TrimLeft(line[start:end], " \t@+"))
	if rest := line[start:end]; p.nesting == 0 || strings.HasPrefix(rest, "-$") {
		start = end - len(strings.TrimLeft(rest, " \t@+-"))
	}
	p.add(&statement{kind: recipe, head: line[:start], body: line[start:end], tail: line[end:], offset: offset, rule: p.rule, variable: p.defining})
}

func (p *parser) line(line string, offset int) {
	code := strings.TrimRight(line[:commentStart(line)], "\r\n")
	keyword, rest := directive(code)
	s := &statement{kind: other, body: code, tail: line[len(code):], offset: offset}
	switch {
	case p.nesting > 0 && (keyword != "endef" || p.nesting > 1):
		p.nesting += map[string]int{"define": 1, "endef": -1}[keyword]
		p.recipe(line, offset, 0)
		return
	case line[0] == '\t' && p.rule != nil:
		p.recipe(line, offset, 0)
		return
	case strings.TrimSpace(code) == "":
		s.kind = blank
	case keyword == "define":
		p.defining, p.nesting, p.rule, s.kind = strings.Trim(rest, " \t:+?="), 1, nil, blank
	case keyword == "endef":
		p.defining, p.nesting, s.kind = "", 0, blank
	case keyword == "endif":
		p.conditions, s.kind = max(p.conditions-1, 0), blank
	case keyword == "else" || strings.HasPrefix(keyword, "if"):
		if s.kind = conditional; keyword != "else" {
			p.conditions++
		}
	case strings.HasSuffix(keyword, "include"):
		s.kind, s.head, s.body, p.rule = include, code[:len(code)-len(rest)], rest, nil
	default:
		if inline := p.classify(s); inline > 0 {
			p.add(s)
			p.recipe(line[inline:], offset+inline, 1)
			return
		}
	}
	p.add(s)
}

var keywords = []string{"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif", "define", "endef", "include", "-include", "sinclude"}

// directive returns the keyword that starts a line, if any, and what follows it.
func directive(code string) (keyword, rest string) {
	code = strings.TrimLeft(code, " \t")
	end := strings.IndexAny(code, " \t(")
	if end < 0 {
		end = len(code)
	}
	keyword, rest = code[:end], code[end:]
	if keyword == "override" || keyword == "export" {
		return directive(rest)
	}
	if !slices.Contains(keywords, keyword) || strings.HasPrefix(strings.TrimLeft(rest, " \t:+?"), "=") {
		return "", code
	}
	return keyword, rest
}

// classify tells an assignment from a rule. It returns where a recipe starts on the rule's own line, or 0.
func (p *parser) classify(s *statement) (inline int) {
	code := s.body
	p.rule = nil
	colon, equals, semicolon := indexOutside(code, ":"), indexOutside(code, "="), indexOutside(code, ";")
	if equals >= 0 && (colon < 0 || semicolon < 0 || equals < semicolon) {
		name := strings.TrimRight(code[:equals], ":+?!")
		s.kind, s.head, s.body, s.operator = assignment, code[:equals+1], code[equals+1:], code[len(name):equals+1]
		name = strings.TrimRight(name, " \t")
		s.variable = name[strings.LastIndexAny(name, " \t:")+1:]
		if colon >= 0 && colon < len(name) {
			s.operator = "+=" // A target's own value is one more that the variable may have.
		}
		return 0
	}
	if colon < 0 {
		return 0
	}
	colon = len(code) - len(strings.TrimLeft(code[colon:], ":"))
	s.kind, s.head, s.body, p.rule = rule, code[:colon], code[colon:], s
	if semicolon >= colon {
		s.body, s.tail = code[colon:semicolon], ""
		return semicolon
	}
	return 0
}

func commentStart(line string) int {
	if at := indexOutside(line, "#"); at >= 0 {
		return at
	}
	return len(line)
}

// indexOutside finds the first of some bytes that is neither escaped nor inside a reference.
func indexOutside(text, bytes string) int {
	if !strings.ContainsAny(text, bytes) {
		return -1
	}
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '$':
			i += referenceLength(text[i:]) - 1
		case strings.IndexByte(bytes, text[i]) >= 0:
			return i
		}
	}
	return -1
}
