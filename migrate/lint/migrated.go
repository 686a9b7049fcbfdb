package lint

import (
	"slices"
	"strings"

	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/tree"
)

var (
	cudaInSYCL = finding.Define(finding.Kind{
		ID: "cuda-in-sycl", Severity: finding.Blocker, Title: "a migrated tree holds CUDA",
		Meaning: "syclify wrote this tree, and it holds a CUDA name that a SYCL compiler does not know.",
		Fix:     "Write the SYCL that `syclify explain NAME` shows, or make the change in the CUDA original and migrate again.",
	})
	unresolvedBlocker = finding.Define(finding.Kind{
		ID: "unresolved-blocker", Severity: finding.Blocker, Title: "a migrated tree has a blocker's marker",
		Meaning: "The migration could not handle this code and marked it, so it does not compile where it is used.",
		Fix:     "Port the code as `syclify explain ID` advises, then remove the marker.",
	})
)

// creptBack leaves out blocked constructs, which have findings of their own.
func creptBack(file *migrate.File) (found []finding.Finding) {
	for _, c := range file.Constructs {
		if (c.Status == engine.Migrated || c.Status == engine.Noted) && tree.Foreign(file, c) && !isMacro(file, c.Name) {
			found = append(found, findingAt(cudaInSYCL, file, c.Span, c.Name, c.Name+" is CUDA, in a tree that has been migrated"))
		}
	}
	return found
}

// isMacro reports whether the project defines a name itself, if only for some builds.
func isMacro(file *migrate.File, name string) bool {
	for range file.Index.Macros(name) {
		return true
	}
	return false
}

// unresolved leaves out a marker whose code has just given a finding of its own again.
func unresolved(file *migrate.File) (found []finding.Finding) {
	for _, comment := range file.Index.Syntax.Comments {
		id, marks := strings.CutPrefix(strings.TrimSuffix(file.Index.Syntax.Slice(comment), " */"), "/* syclify: ")
		if !marks || finding.Lookup(id) == nil || file.Index.Unbuilt(comment.Start) {
			continue
		}
		if _, again := slices.BinarySearchFunc(file.Findings, comment.End+1, func(f finding.Finding, at int32) int { return int(f.Span.Start - at) }); !again {
			found = append(found, findingAt(unresolvedBlocker, file, comment, id, "the blocker "+id+" is still marked here"))
		}
	}
	return found
}
