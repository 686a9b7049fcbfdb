package main

import (
	"fmt"
	"io"
	"path/filepath"

	"syclify/migrate/finding"
)

// printFindings writes findings as a compiler would, with paths below root.
func printFindings(w io.Writer, root string, findings []finding.Finding) {
	for _, f := range findings {
		fmt.Fprintf(w, "%s:%d:%d: %s: %s [%s]\n    %s\n    %s\n", filepath.Join(root, f.Path), f.Line, f.Column, f.Severity, f.Message, f.Kind.ID, f.SourceLine, f.Fix)
	}
}
