// Package engine applies rules to an indexed program, and gives edits and findings.
//
// A name's rule is applied from its record. Whatever a record cannot state is a
// Go function that package rewrite registers. A rewrite lands whole or not at
// all: if it blocks, its edits are withdrawn.
package engine

import (
	"fmt"
	"slices"
	"strings"

	"syclify/migrate/edit"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
)

var (
	rewrites = map[string]func(*Context, index.Ref){}
	passes   []pass
)

type pass struct {
	name string
	run  func(*Context)
}

// Rewrite registers, while the program initialises, the function that a rule's `rewrite` field names.
func Rewrite(name string, rewrite func(c *Context, ref index.Ref)) { rewrites[name] = rewrite }

// HasRewrite reports whether a rule may name a rewrite.
func HasRewrite(name string) bool { return rewrites[name] != nil }

// Pass registers a function that looks at each unit before its names are mapped.
// It is for constructs that no single name marks, such as a kernel. Their edits are in order of name, and they may run at the same time.
func Pass(name string, run func(c *Context)) {
	passes = append(passes, pass{name, run})
	slices.SortFunc(passes, func(a, b pass) int { return strings.Compare(a.name, b.name) })
}

// Status is what became of a construct.
type Status uint8

// The statuses. An Excluded construct is in code that cannot be compiled.
const (
	Migrated Status = iota
	Noted
	Excluded
	Blocked
)

// Construct is one use of CUDA.
type Construct struct {
	Span       syntax.Span
	Name, Area string
	Status     Status
}

// Outcome is the migration of one file.
type Outcome struct {
	File       *index.File
	Script     edit.Script
	Findings   []finding.Finding
	Constructs []Construct
	// Needs lists the headers that the file's new text needs, as in rules.Rule.Include.
	Needs []string

	// preamble holds lines that go after the includes at the top of each translation unit with this file.
	preamble []string
	// superseded holds the replacements that stand in for everything else within their spans.
	superseded []edit.Edit
}

var (
	internalFault = finding.Define(finding.Kind{
		ID: "internal-fault", Severity: finding.Blocker, Title: "syclify failed on this file",
		Meaning: "A fault in syclify stopped the migration of this file. The file is copied unchanged, and the others are not affected.",
		Fix:     "Report the fault with the file, and migrate the file by hand meanwhile.",
	})
	tooComplex = finding.Define(finding.Kind{
		ID: "expansion-limit", Severity: finding.Blocker, Title: "macros or rules multiply past a limit",
		Meaning: "Macros, overloads or rules that repeat an argument multiply each other here far more than in real code. The code is left as it is.",
		Fix:     "Nest them less deeply, or leave the files out with --exclude.",
	})
	clashingRewrites = finding.Define(finding.Kind{
		ID: "clashing-rewrites", Severity: finding.Blocker, Title: "two rewrites overlap",
		Meaning: "Two rules want to change overlapping text, and neither holds the other.",
		Fix:     "Split the expression into separate statements, or keep it within one arm of an #if.",
	})
)

func isLimit(fault any) bool {
	_, is := fault.(index.LimitError)
	return is
}

// Fault returns the findings of a file whose migration panicked.
func Fault(path string, fault any) []finding.Finding {
	if isLimit(fault) {
		return []finding.Finding{{Kind: tooComplex, Severity: finding.Blocker, Path: path, Message: fmt.Sprint(fault), Fix: tooComplex.Fix}}
	}
	message := fmt.Sprint("syclify failed on this file: ", fault)
	return []finding.Finding{{Kind: internalFault, Severity: finding.Blocker, Path: path, Message: message, Fix: internalFault.Fix}}
}

// Run migrates an analysed program. The outcomes parallel its files.
func Run(program *index.Program) []*Outcome {
	defer program.LiftLimit()
	outcomes := make([]*Outcome, len(program.Files))
	parallel.Each(program.Files, func(i int, file *index.File) { outcomes[i] = rewriteFile(file) })
	byFile := make(map[*index.File]*Outcome, len(outcomes))
	for _, outcome := range outcomes {
		byFile[outcome.File] = outcome
	}
	parallel.Each(outcomes, func(_ int, outcome *Outcome) {
		outcome.addIncludes(byFile)
		outcome.finish()
	})
	return outcomes
}

// RunFile migrates one file of an analysed program. Its script lacks the includes to add, which depend on other files.
func RunFile(file *index.File) *Outcome {
	defer file.Program.LiftLimit()
	outcome := rewriteFile(file)
	outcome.finish()
	return outcome
}

func rewriteFile(file *index.File) (outcome *Outcome) {
	outcome = &Outcome{File: file, Script: edit.Script{Source: file.Syntax.Text}}
	defer func() {
		if fault := recover(); isLimit(fault) {
			panic(fault) // which file comes to the limit is chance, so it stops them all
		} else if fault != nil {
			*outcome = Outcome{File: file, Script: edit.Script{Source: file.Syntax.Text}, Findings: Fault(file.Path, fault)}
		}
	}()
	refs := 0
	for _, u := range file.Units {
		refs += len(u.Refs)
	}
	outcome.Script.Edits, outcome.Constructs = slices.Grow(outcome.Script.Edits, refs), slices.Grow(outcome.Constructs, refs)
	c := &Context{Unit: file.Units[0], outcome: outcome, claimed: map[int32]bool{}}
	c.mapIncludes()
	for _, c.Unit = range file.Units {
		c.runPasses()
	}
	for _, c.Unit = range file.Units {
		for _, ref := range c.Refs {
			if !c.Tokens[ref.Name.First].Is(syntax.Repeated) {
				c.applyRef(ref)
			}
		}
	}
	outcome.supersede()
	return outcome
}

func (o *Outcome) finish() {
	c := &Context{Unit: o.File.Units[0], outcome: o}
	for clashes := o.Script.Settle(); len(clashes) > 0; clashes = o.Script.Settle() {
		for _, clash := range clashes {
			span := syntax.Span{Start: min(clash.Kept.Span.Start, clash.Dropped.Span.Start), End: clash.Dropped.Span.End}
			c.BlockSpan(clashingRewrites, span, Problem{Message: "the rewrites of " + clash.Kept.Rule + " and " + clash.Dropped.Rule + " overlap"})
		}
	}
	slices.SortStableFunc(o.Constructs, func(a, b Construct) int { return int(a.Span.Start - b.Span.Start) })
	if len(o.Findings) == 0 {
		return
	}
	lines := syntax.NewLines(o.Script.Source)
	for i := range o.Findings {
		o.Findings[i].Locate(lines)
	}
	o.Findings = finding.Sort(o.Findings)
	o.gradeConstructs()
}

// gradeConstructs charges each finding to the construct at which it begins, or counts it as one of its own.
func (o *Outcome) gradeConstructs() {
	known := len(o.Constructs)
	for _, f := range o.Findings {
		if f.Kind.Severity == finding.Warning {
			continue
		}
		status := Noted
		if f.Severity == finding.Blocker {
			status = Blocked
		} else if o.File.Unbuilt(f.Span.Start) {
			status = Excluded
		}
		if i, found := slices.BinarySearchFunc(o.Constructs[:known], f.Span.Start, func(c Construct, at int32) int { return int(c.Span.Start - at) }); found {
			o.Constructs[i].Status = max(o.Constructs[i].Status, status)
		} else {
			o.Constructs = append(o.Constructs, Construct{Span: f.Span, Name: f.Subject, Area: "language", Status: status})
		}
	}
	slices.SortStableFunc(o.Constructs, func(a, b Construct) int { return int(a.Span.Start - b.Span.Start) })
}
