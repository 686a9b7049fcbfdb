// Package report writes the assessment of a tree as one self-contained page.
package report

import (
	"fmt"
	"slices"
	"strings"

	"syclify/cmd/syclify/internal/present"
	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/plan"
	"syclify/migrate/syntax"
)

// Counts holds a number of constructs for each engine.Status.
type Counts [4]int

func (c Counts) String() string {
	return fmt.Sprintf("%s: %d migrated, %d with a note, %d excluded, %d blocked",
		present.Plural(c[0]+c[1]+c[2]+c[3], "construct"), c[engine.Migrated], c[engine.Noted], c[engine.Excluded], c[engine.Blocked])
}

// Assessment is the data that the page's script shows. Offsets are in UTF-16 code units, as the script counts.
type Assessment struct {
	Title   string `json:"title"`
	Version string `json:"version"`
	Totals  Counts `json:"totals"`
	// Sources counts every file analysed, and Files holds those that have something to show.
	Sources int    `json:"sources"`
	Files   []File `json:"files"`
	// Names holds the name and the area of each sort of construct.
	Names    [][2]string          `json:"names"`
	Kinds    map[string][2]string `json:"kinds"`
	Findings []Finding            `json:"findings"`
	Kernels  []Kernel             `json:"kernels"`
	Blockers []*Blocker           `json:"blockers"`
	// Units counts the translation units that hold CUDA, and BlockedUnits those that hold a blocker.
	Units        int      `json:"units"`
	BlockedUnits int      `json:"blockedUnits"`
	Link         []string `json:"link"`

	names map[[2]string]int32
	files map[*index.File]int
}

// File is a source, and how its output is made from it.
type File struct {
	Path   string `json:"path"`
	Output string `json:"output"`
	Text   string `json:"text"`
	// Pieces are the output in order: a string is new text, and a pair a range of the source.
	Pieces []any `json:"pieces"`
	// Constructs holds the start, the end, the index into Names and the status of each.
	Constructs [][4]int32 `json:"constructs"`
}

// Finding is a finding, with the file that it is in or -1.
type Finding struct {
	File     int    `json:"file"`
	Path     string `json:"path"`
	Line     int    `json:"line"`
	Severity string `json:"severity"`
	ID       string `json:"id"`
	Subject  string `json:"subject"`
	Message  string `json:"message"`
	Fix      string `json:"fix"`
}

// Assess gathers what the page shows.
func Assess(p *plan.Plan, title, version string) *Assessment {
	a := &Assessment{
		Title: title, Version: version, Sources: len(p.Result.Files),
		Kinds: map[string][2]string{}, names: map[[2]string]int32{}, files: map[*index.File]int{},
	}
	for _, flag := range p.Build.Link {
		if library, ok := strings.CutPrefix(flag, "-l"); ok {
			a.Link = insert(a.Link, library)
		}
	}
	sources := map[string]*migrate.File{}
	for _, file := range p.Result.Files {
		if file.Index != nil && len(file.Constructs)+len(file.Findings) > 0 {
			sources[file.Path], a.files[file.Index] = file, len(a.Files)
			a.Files = append(a.Files, a.fileOf(file))
		}
	}
	for _, f := range p.Findings {
		shown := Finding{-1, f.Path, f.Line, f.Severity.String(), f.Kind.ID, f.Subject, f.Message, f.Fix}
		if source := sources[f.Path]; source != nil {
			shown.File = a.files[source.Index]
		}
		a.Findings, a.Kinds[f.Kind.ID] = append(a.Findings, shown), [2]string{f.Kind.Title, f.Kind.Meaning}
	}
	a.addReach(p, sources)
	return a
}

func (a *Assessment) fileOf(file *migrate.File) File {
	shown, units := File{Path: file.Path, Output: file.OutputPath, Text: file.Text}, codeUnits(file.Text)
	for _, c := range file.Constructs {
		key := [2]string{c.Name, c.Area}
		if strings.Contains(c.Name, "*") { // a family
			key[0] = finding.Quote(file.Text, c.Span)
		}
		if _, known := a.names[key]; !known {
			a.names[key], a.Names = int32(len(a.Names)), append(a.Names, key)
		}
		shown.Constructs = append(shown.Constructs, [4]int32{units(c.Span.Start), units(c.Span.End), a.names[key], int32(c.Status)})
		a.Totals[c.Status]++
	}
	output, segments := file.Output(), file.Script.Segments()
	for i, segment := range segments {
		end := int32(len(output))
		if i+1 < len(segments) {
			end = segments[i+1].Output
		}
		if segment.Rule == "" && end-segment.Output == segment.Source.End-segment.Source.Start {
			shown.Pieces = append(shown.Pieces, [2]int32{units(segment.Source.Start), units(segment.Source.End)})
		} else {
			shown.Pieces = append(shown.Pieces, output[segment.Output:end])
		}
	}
	return shown
}

// codeUnits returns the conversion from a text's byte offsets to those of the text once it is JSON.
func codeUnits(text string) func(int32) int32 {
	var ends, saved []int32
	total := int32(0)
	for at, r := range text {
		if r >= 0x80 && strings.HasPrefix(text[at:], string(r)) {
			size := int32(len(string(r)))
			total += size - max(1, size-2)
			ends, saved = append(ends, int32(at)+size), append(saved, total)
		}
	}
	return func(offset int32) int32 {
		if i, _ := slices.BinarySearch(ends, offset+1); i > 0 {
			return offset - saved[i-1]
		}
		return offset
	}
}

func constructsIn(file *migrate.File, span syntax.Span) []engine.Construct {
	from := func(offset int32) int {
		i, _ := slices.BinarySearchFunc(file.Constructs, offset, func(c engine.Construct, at int32) int { return int(c.Span.Start - at) })
		return i
	}
	return file.Constructs[from(span.Start):from(span.End)]
}
