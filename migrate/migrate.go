// Package migrate turns CUDA sources into SYCL sources. It takes texts and gives
// texts and findings: it neither reads, prints nor writes.
package migrate

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"

	_ "syclify/migrate/custom" // registers the passes for users' rules and for headers that the tree lacks
	"syclify/migrate/csource"
	"syclify/migrate/edit"
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
	_ "syclify/migrate/portability" // registers the warnings about other devices
	_ "syclify/migrate/rewrite"     // registers the structural rewrites
	"syclify/migrate/syntax"
	"syclify/rules"
)

// DefaultArchitecture is the value of __CUDA_ARCH__ that selects arms unless another is configured.
const DefaultArchitecture = 800

// Source is one C, C++ or CUDA file.
type Source struct {
	// Path is relative to the tree's root, with forward slashes.
	Path string
	Text string
}

// Options adjusts a migration. The zero value is the default.
type Options struct {
	index.Config
	// Progress is called, from any goroutine, as files are finished.
	Progress func(done, total int)
}

// File is the migration of one source.
type File struct {
	Source
	OutputPath string
	// Script holds the edits, and maps the output back to the source.
	Script     *edit.Script
	Findings   []finding.Finding
	Constructs []engine.Construct
	// Needs lists the headers that the migration has added to the file.
	Needs []string
	// Index is nil for a file that could not be parsed.
	Index *index.File
}

// Output returns the migrated text.
func (f *File) Output() string { return f.Script.Render() }

// Result is the migration of a tree.
type Result struct {
	// Files parallels the sources.
	Files []*File
	// Findings holds those of every file, in order of place.
	Findings []finding.Finding
	// Helpers lists the headers of the helper library that the output includes.
	Helpers []string
}

// HoldsCUDA reports whether there was anything to migrate.
func (r *Result) HoldsCUDA() bool {
	return slices.ContainsFunc(r.Files, func(f *File) bool { return len(f.Constructs) > 0 || f.OutputPath != f.Path })
}

var unreadableSource = finding.Define(finding.Kind{
	ID: "unreadable-source", Severity: finding.Blocker, Title: "a source file could not be read",
	Meaning: "The file is not text that a SYCL compiler reads, or is past one of syclify's limits. It is copied unchanged.",
	Fix:     "Save the file as UTF-8, split it, or exclude it.",
})

// Run migrates sources. The result depends on nothing but its arguments.
func Run(sources []Source, options Options) *Result {
	config := options.Config
	config.Architecture = cmp.Or(config.Architecture, DefaultArchitecture)
	if config.Rules == nil {
		config.Rules = rules.Builtin()
	}
	result := &Result{Files: make([]*File, len(sources))}
	paths, parsed, byPath := make([]string, len(sources)), make([]*syntax.File, len(sources)), make(map[string]*File, len(sources))
	parallel.Each(sources, func(i int, source Source) { result.Files[i], parsed[i] = parse(source) })
	for i, file := range result.Files {
		paths[i], byPath[file.Path] = file.Path, file
	}
	programs := index.Link(paths, parsed, &config).Programs
	outcomes := make([][]*engine.Outcome, len(programs))
	var done atomic.Int64
	parallel.Each(programs, func(i int, program *index.Program) {
		program.Analyse()
		if outcomes[i] = engine.Run(program); options.Progress != nil {
			options.Progress(int(done.Add(int64(len(program.Files)))), len(sources))
		}
	})
	helpers := map[string]bool{}
	for _, outcome := range slices.Concat(outcomes...) {
		file := byPath[outcome.File.Path]
		if file.Findings == nil {
			file.Script, file.Findings, file.Constructs, file.Index = &outcome.Script, outcome.Findings, outcome.Constructs, outcome.File
			file.Needs, file.OutputPath = outcome.Needs, csource.OutputPath(outcome.File)
		}
		result.Findings = append(result.Findings, file.Findings...)
		for _, header := range outcome.Needs {
			if engine.IsHelper(header) {
				helpers[header] = true
			}
		}
	}
	result.Findings, result.Helpers = finding.Sort(result.Findings), slices.Sorted(maps.Keys(helpers))
	return result
}

// parse stands an empty file in for one that cannot be read, so that includes of it still resolve.
func parse(source Source) (*File, *syntax.File) {
	file := &File{Source: source, OutputPath: index.OutputPath(source.Path), Script: &edit.Script{Source: source.Text}}
	parsed, err := syntax.Parse(source.Text)
	if err != nil {
		file.Findings = []finding.Finding{{
			Kind: unreadableSource, Severity: finding.Blocker, Path: source.Path, Message: err.Error(), Fix: unreadableSource.Fix,
		}}
		parsed, _ = syntax.Parse("")
	}
	return file, parsed
}
