package script

import (
	"fmt"

	"syclify/migrate/finding"
	"syclify/migrate/syntax"
)

// SupportDir is where an output tree holds the files that its build scripts share.
const SupportDir = "syclify"

// File is a script in the output tree, migrated or new.
type File struct{ Path, Text string }

// Output is what the migration of some scripts gives.
type Output struct {
	Files    []File
	Findings []finding.Finding
}

// Add takes over another output.
func (o *Output) Add(other Output) {
	o.Files, o.Findings = append(o.Files, other.Files...), append(o.Findings, other.Findings...)
}

// The findings of build scripts.
var (
	DroppedFlag = finding.Define(finding.Kind{
		ID: "build-flag-dropped", Severity: finding.Note, Title: "a build setting of CUDA's was dropped",
		Meaning: "The flag, library or property means nothing to a SYCL compiler, or the migrated build does the same without it.",
		Fix:     "Nothing, unless you tuned the build with it: then look for the SYCL compiler's own option.",
	})
	UnsupportedStep = finding.Define(finding.Kind{
		ID: "build-step-unsupported", Severity: finding.Blocker, Title: "a build step has no SYCL counterpart",
		Meaning: "The script asks nvcc for something that a SYCL compiler does not do, such as writing PTX. The step is left as it was, and fails.",
		Fix:     "Compile the kernels into the program that launches them, and remove the step.",
	})
	UnmigratedScript = finding.Define(finding.Kind{
		ID: "build-script-not-migrated", Severity: finding.Warning, Title: "a build script or step was copied unchanged",
		Meaning: "The script or step builds CUDA, and is not one that syclify reads: only Make and CMake are migrated, and only their C and C++ compilers' commands.",
		Fix:     "Name the .sycl.cpp files in it, and compile them with icpx and the flags that `syclify flags OUT` prints.",
	})
)

// Reporter collects the findings of one script.
type Reporter struct {
	Path, Text string
	Findings   []finding.Finding
	lines      *syntax.Lines
}

// Report adds a finding about the subject, which starts at a word. The caller may give it a more exact Fix.
func (r *Reporter) Report(kind *finding.Kind, at Word, subject, format string, args ...any) *finding.Finding {
	if r.lines == nil {
		r.lines = syntax.NewLines(r.Text)
	}
	start := min(at.Offset, len(r.Text))
	f := finding.Finding{
		Kind: kind, Severity: kind.Severity, Path: r.Path, Subject: subject, Message: fmt.Sprintf(format, args...), Fix: kind.Fix,
		Span: syntax.Span{Start: int32(start), End: int32(min(start+len(at.Text), len(r.Text)))},
	}
	f.Locate(r.lines)
	r.Findings = append(r.Findings, f)
	return &r.Findings[len(r.Findings)-1]
}

// Drop reports that something was left out, and why.
func (r *Reporter) Drop(at Word, subject, why string) {
	r.Report(DroppedFlag, at, subject, "%s is dropped: %s", subject, why)
}
