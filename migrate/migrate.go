// Package migrate turns CUDA sources into SYCL sources. It takes texts and gives
// texts and findings: it neither reads, prints nor writes.
package migrate

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"

	"syclify/migrate/csource"
	_ "syclify/migrate/custom" // registers the passes for users' rules and for headers that the tree lacks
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
	// Lean frees each program's syntax once it is migrated, so File.Index keeps only paths and includes.
	Lean bool
	// Previous is an earlier result that was not lean. What still holds of it is used again.
	Previous *Result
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

	// parsed is kept for the next migration, unless this one is lean.
	parsed *syntax.File
	// earlier is the index of the same text in the last migration, until this one is linked.
	earlier *index.File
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

	config *index.Config
	// groups holds the files that were migrated together, by the path of each.
	groups map[string][]*File
	byPath map[string]*File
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
	for _, source := range sources {
		if index.LanguageOf(source.Path) == index.CUDA {
			config.CUDASources++
		}
	}
	result := &Result{Files: make([]*File, len(sources)), config: &config, groups: map[string][]*File{}, byPath: map[string]*File{}}
	previous := cmp.Or(options.Previous, &Result{})
	sameConfig := previous.hasConfig(config)
	var done atomic.Int64
	partitioned := partition(sources, &config)
	groups := make([][]*File, len(partitioned))
	parallel.Each(partitioned, func(g int, members []int) {
		files := make([]*File, len(members))
		for i, member := range members {
			files[i] = previous.newFile(sources[member])
		}
		if before := previous.groups[files[0].Path]; sameConfig && slices.EqualFunc(before, files, sameSource) {
			files = before
		} else {
			migrateGroup(files, &config, options.Lean)
		}
		for i, member := range members {
			result.Files[member] = files[i]
		}
		if groups[g] = files; options.Progress != nil {
			options.Progress(int(done.Add(int64(len(files)))), len(sources))
		}
	})
	for _, files := range groups {
		for _, file := range files {
			result.groups[file.Path], result.byPath[file.Path] = files, file
		}
	}
	helpers := map[string]bool{}
	for _, file := range result.Files {
		result.Findings = append(result.Findings, file.Findings...)
		for _, header := range file.Needs {
			if engine.IsHelper(header) {
				helpers[header] = true
			}
		}
	}
	result.Findings, result.Helpers = finding.Sort(result.Findings), slices.Sorted(maps.Keys(helpers))
	return result
}

// migrateGroup fills in files that are migrated together. A fault of syclify's costs only them.
func migrateGroup(files []*File, config *index.Config, lean bool) {
	defer func() {
		if fault := recover(); fault != nil {
			for _, file := range files {
				*file = File{Source: file.Source, OutputPath: file.OutputPath, Script: &edit.Script{Source: file.Text}, Findings: engine.Fault(file.Path, fault)}
			}
		}
	}()
	byPath := make(map[string]*File, len(files))
	for _, file := range files {
		byPath[file.Path] = file
	}
	for _, program := range link(files, config).Programs {
		program.Analyse()
		for _, outcome := range engine.Run(program) {
			byPath[outcome.File.Path].take(outcome)
		}
		if lean {
			for _, file := range program.Files {
				byPath[file.Path].parsed = nil
			}
			program.Release()
		}
	}
}

func link(files []*File, config *index.Config) *index.Project {
	paths, parsed := make([]string, len(files)), make([]*syntax.File, len(files))
	parallel.Each(files, func(i int, file *File) { paths[i], parsed[i] = file.Path, file.parse() })
	linked := index.Link(paths, parsed, config)
	for i, file := range files {
		linked.Files[i].Inherit(file.earlier)
		file.earlier = nil
	}
	return linked
}

func (f *File) take(outcome *engine.Outcome) {
	if f.Findings == nil {
		f.Script, f.Findings, f.Constructs = &outcome.Script, outcome.Findings, outcome.Constructs
		f.Needs, f.Index, f.OutputPath = outcome.Needs, outcome.File, csource.OutputPath(outcome.File)
	}
}

// parse stands an empty file in for one that cannot be read, so that includes of it still resolve.
func (f *File) parse() *syntax.File {
	if f.parsed != nil {
		return f.parsed
	}
	parsed, err := syntax.Parse(f.Text)
	if f.parsed = parsed; err != nil {
		f.Findings = []finding.Finding{{
			Kind: unreadableSource, Severity: finding.Blocker, Path: f.Path, Message: err.Error(), Fix: unreadableSource.Fix,
		}}
		parsed, _ = syntax.Parse("")
	}
	return parsed
}
