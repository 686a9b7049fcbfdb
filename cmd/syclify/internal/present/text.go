// Package present writes findings for people and for other tools. Source text and file names stay text in every format.
package present

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"syclify/migrate/finding"
)

// Printable spells out what a terminal or a CI log would act on: control characters,
// bytes that are not UTF-8, marks that reorder text, and the start of a runner's command.
func Printable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '#' }) {
		return text
	}
	var out strings.Builder
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case r == '\t':
			out.WriteByte(' ')
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r) || r == '[' && strings.HasSuffix(text[:at], "##")):
			fmt.Fprintf(&out, `\x%02x`, text[at])
		case r >= utf8.RuneSelf && !unicode.IsGraphic(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		at += size
	}
	return out.String()
}

// pathOf returns a finding's path from the working directory.
func pathOf(root string, f *finding.Finding) string {
	path := filepath.ToSlash(filepath.Join(root, f.Path))
	if strings.HasPrefix(strings.TrimSpace(path), "::") { // a runner would read the line as a command
		return "./" + path
	}
	return path
}

// palette wraps text in a terminal's colours, if it is true.
type palette bool

// IsTerminal reports whether what is written is shown on a terminal that understands escape codes.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (p palette) paint(code, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Text writes findings as a compiler would, with paths below root.
func Text(w io.Writer, root string, findings []finding.Finding) error {
	out, colours := bufio.NewWriterSize(w, 64<<10), palette(IsTerminal(w) && os.Getenv("TERM") != "" && os.Getenv("NO_COLOR") == "")
	for i := range findings {
		f := &findings[i]
		place, colour := Printable(pathOf(root, f)), [...]string{"1;36", "1;33", "1;31"}[f.Severity]
		if f.Line > 0 {
			place += fmt.Sprintf(":%d:%d", f.Line, max(f.Column, 1))
		}
		fmt.Fprintf(out, "%s: %s: %s [%s]\n", colours.paint("1", place), colours.paint(colour, f.Severity.String()), Printable(f.Message), f.Kind.ID)
		if line, indent, width := excerpt(f); line != "" {
			fmt.Fprintf(out, "%6d | %s\n       | %*s%s\n", f.Line, line, indent, "", colours.paint(colour, "^"+strings.Repeat("~", max(width-1, 0))))
		}
		if f.Fix != "" {
			fmt.Fprintf(out, "       = %s\n", Printable(strings.Join(strings.Fields(f.Fix), " ")))
		}
	}
	return out.Flush()
}

// excerpt returns a finding's line, cut to fit a terminal, with where the finding begins in it and how wide it is.
func excerpt(f *finding.Finding) (line string, indent, width int) {
	const reach = 80
	start := min(max(f.Column-1, 0), len(f.SourceLine))
	end := min(start+int(f.Span.End-f.Span.Start), start+reach, len(f.SourceLine))
	before, after := strings.TrimLeft(f.SourceLine[:start], " \t"), strings.TrimRight(f.SourceLine[start:], " \t")
	if len(before) > reach {
		before = "..." + strings.ToValidUTF8(before[len(before)-reach:], "")
	}
	if len(after) > reach {
		after = strings.ToValidUTF8(after[:reach], "") + "..."
	}
	return Printable(before + after), utf8.RuneCountInString(Printable(before)), utf8.RuneCountInString(Printable(f.SourceLine[start:end]))
}

// Plural writes a count with its noun.
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
