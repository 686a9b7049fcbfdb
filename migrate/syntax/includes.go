package syntax

import (
	"iter"
	"slices"
	"strings"
)

// IncludeOperands yields the operand, with its quotes or brackets, of each line that looks like an #include, in
// a comment or not. It is far quicker than Parse, which decides later what is included.
func IncludeOperands(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for at := 0; len(text) <= MaxFileSize; {
			n := strings.IndexByte(text[at:], '#')
			if n < 0 {
				return
			}
			at += n + 1
			rest, isInclude := strings.CutPrefix(strings.TrimLeft(text[at:], " \t"), "include")
			if !isInclude || !mayStartDirective(text[:at-1]) {
				continue
			}
			const longestLine = 4096
			line := rest[:min(len(rest), longestLine)]
			open := strings.IndexAny(line, "\"<\r\n")
			if open < 0 || line[open] == '\r' || line[open] == '\n' {
				continue
			}
			sym, start := String, len(text)-len(rest)+open
			if line[open] == '<' {
				sym = HeaderName
			}
			if length := strings.IndexAny(line[open+1:], "\">\r\n"); length > 0 && !yield(newToken(sym, start, start+length+2, 0)) {
				return
			}
		}
	}
}

// mayStartDirective reports whether a text ends where a line begins, or with what may be the end of a comment.
func mayStartDirective(before string) bool {
	before = strings.TrimRight(before, " \t\f\v")
	return before == "" || before == BOM || strings.ContainsAny(before[len(before)-1:], "\r\n/")
}

// IncludesOf returns a File that holds only what IncludeOperands finds.
func IncludesOf(text string) *File {
	operands := slices.Collect(IncludeOperands(text))
	file, directives := &File{Text: text, Directives: make([]*Directive, len(operands))}, make([]Directive, len(operands))
	for i := range operands {
		directives[i] = Directive{Kind: Include, Operands: operands[i : i+1]}
		file.Directives[i] = &directives[i]
	}
	return file
}
