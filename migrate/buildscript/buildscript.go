// Package buildscript migrates a tree's Make and CMake scripts, changing only what is CUDA's.
// It neither runs them nor writes.
package buildscript

import (
	"embed"
	"maps"
	"path"
	"slices"
	"strings"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/buildscript/internal/cmake"
	"syclify/migrate/buildscript/internal/makefile"
	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/index"
	"syclify/migrate/internal/parallel"
)

//go:embed support
var support embed.FS

// Output holds the scripts that change, the files that they need, and their findings.
type Output = script.Output

// Scripts are the parsed build scripts of a tree.
type Scripts struct {
	tree  *script.Tree
	make  *makefile.Scripts
	cmake *cmake.Scripts
}

// Read parses the build scripts among a tree's files.
func Read(paths []string, read func(path string) (string, error)) (*Scripts, error) {
	tree := script.NewTree(paths, read)
	scripts := &Scripts{tree: tree, make: makefile.Read(tree), cmake: cmake.Read(tree)}
	return scripts, tree.Err()
}

// Configure adds to a configuration what the scripts reveal of how sources are compiled.
func (s *Scripts) Configure(config *index.Config) {
	dirs, files := map[string][]string{}, map[string]bool{}
	maps.Copy(files, config.CUDAFiles)
	for _, hints := range slices.Concat(s.make.Hints(), s.cmake.Hints()) {
		dirs[hints.Dir] = append(dirs[hints.Dir], hints.IncludeDirs...)
		for _, file := range hints.CUDAFiles {
			files[file] = true
		}
	}
	config.LocalIncludeDirs, config.CUDAFiles = dirs, files
}

// Migrate rewrites the scripts for the migrated sources, or writes one if the tree has none. Call it once.
func (s *Scripts) Migrate(result *migrate.Result) Output {
	sources := script.NewSources(s.tree, result)
	var output, lists Output
	parallel.Do(func() { output = s.make.Migrate(sources) }, func() { lists = s.cmake.Migrate(sources) })
	if len(output.Files)+len(lists.Files) == 0 && result.HoldsCUDA() {
		output.Files = makefile.Starter(sources)
	}
	if len(output.Files) > 0 {
		output.Files = append(output.Files, supportFile(makefile.SupportFile, sources))
	}
	if slices.ContainsFunc(output.Files, makefile.CompilesC) {
		output.Files = append(output.Files, supportFile("with-c.sh", sources))
	}
	if output.Add(lists); len(lists.Files) > 0 {
		output.Files = append(output.Files, supportFile(cmake.SupportFile, sources, "@SOURCE_LIBS@", cmake.SourceLibraries(sources)))
	}
	output.Findings = append(output.Findings, unmigrated(sources)...)
	return output
}

// supportFile fills in a file's placeholders: those that all have, and any further pairs of placeholder and text.
func supportFile(name string, sources *script.Sources, more ...string) script.File {
	text, _ := support.ReadFile("support/" + name)
	flags := sources.BaseFlags()
	fill := strings.NewReplacer(append(more, "@FLAGS@", strings.Join(flags.Compile, " "), "@LIBS@", strings.Join(flags.Link, " "),
		"@PRECISE@", helpers.PreciseMath, "@PRECISE_KERNELS@", nvcc.PreciseKernels, "@VERSION_LINE@", nvcc.VersionLine)...)
	return script.File{Path: path.Join(script.SupportDir, name), Text: fill.Replace(string(text))}
}
