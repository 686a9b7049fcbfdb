package present

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"syclify/migrate/finding"
	"syclify/migrate/lint"
)

// Check is the result of lint, with what its formats say of the run.
type Check struct {
	*lint.Result
	// Root is the path that the findings' paths are below, and Version is syclify's.
	Root, Version string
}

// Formats holds the writer of each value of --format.
var Formats = map[string]func(io.Writer, Check) error{
	"text":   func(w io.Writer, c Check) error { return Text(w, c.Root, c.Plain()) },
	"json":   writeJSON,
	"sarif":  writeSARIF,
	"github": writeAnnotations,
}

// Summary says in a line what was found.
func (c Check) Summary() string {
	plain := c.Plain()
	summary := fmt.Sprintf("%s, %s and %s in %s", Plural(finding.Count(plain, finding.Blocker), "blocker"),
		Plural(finding.Count(plain, finding.Warning), "warning"), Plural(finding.Count(plain, finding.Note), "note"), Plural(c.Files, "file"))
	for i, count := range []int{c.Suppressed, c.Known, c.Resolved} {
		if count > 0 {
			summary += fmt.Sprintf("; %d %s", count, [...]string{"suppressed", "in the baseline", "of the baseline's resolved"}[i])
		}
	}
	return summary
}

func encode(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

type jsonFinding struct {
	ID          string `json:"id"`
	Severity    string `json:"severity"`
	Path        string `json:"path"`
	Line        int    `json:"line"`
	Column      int    `json:"column"`
	EndLine     int    `json:"end_line"`
	EndColumn   int    `json:"end_column"`
	Subject     string `json:"subject"`
	Message     string `json:"message"`
	Consequence string `json:"consequence"`
	Fix         string `json:"fix"`
	Fingerprint string `json:"fingerprint"`
}

func writeJSON(w io.Writer, c Check) error {
	findings, plain := make([]jsonFinding, len(c.Findings)), c.Plain()
	for i, f := range c.Findings {
		findings[i] = jsonFinding{
			f.Kind.ID, f.Severity.String(), pathOf(c.Root, &f.Finding), f.Line, f.Column, f.EndLine, f.EndColumn,
			f.Subject, f.Message, f.Kind.Meaning, f.Fix, f.Identity.Fingerprint(),
		}
	}
	return encode(w, struct {
		Version  int            `json:"version"`
		Summary  map[string]int `json:"summary"`
		Findings []jsonFinding  `json:"findings"`
	}{1, map[string]int{
		"files": c.Files, "suppressed": c.Suppressed, "in_baseline": c.Known, "resolved": c.Resolved,
		"blockers": finding.Count(plain, finding.Blocker), "warnings": finding.Count(plain, finding.Warning), "notes": finding.Count(plain, finding.Note),
	}, findings})
}

// writeAnnotations writes the workflow commands of GitHub Actions.
func writeAnnotations(w io.Writer, c Check) error {
	data, property := strings.NewReplacer("%", "%25"), strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	for _, f := range c.Findings {
		fmt.Fprintf(out, "::%s file=%s", [...]string{"notice", "warning", "error"}[f.Severity], property.Replace(Printable(pathOf(c.Root, &f.Finding))))
		if f.Line > 0 {
			fmt.Fprintf(out, ",line=%d,endLine=%d", f.Line, f.EndLine)
		}
		if f.Line > 0 && f.Line == f.EndLine { // GitHub takes columns only within one line
			fmt.Fprintf(out, ",col=%d,endColumn=%d", f.Characters, f.EndCharacters)
		}
		fmt.Fprintf(out, ",title=%s::%s", property.Replace("syclify "+f.Kind.ID), data.Replace(Printable(f.Message)))
		if f.Fix != "" {
			fmt.Fprintf(out, "%%0A%s", data.Replace(Printable(strings.Join(strings.Fields(f.Fix), " "))))
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}
