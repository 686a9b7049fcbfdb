package main

import (
	"io"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate/finding"
)

// printFindings writes findings as a compiler would, with paths below root.
func printFindings(w io.Writer, root string, findings []finding.Finding) {
	_ = present.Text(w, root, findings) // the exit status tells of the findings all the same
}
