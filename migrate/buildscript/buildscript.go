// Package buildscript migrates a tree's Make and CMake scripts, changing only what is CUDA's.
// It neither runs them nor writes.
package buildscript

import (
	"embed"
	"maps"
	"path"
	"slices"
	"strings"

	"syclify/migrate"
	"syclify/migrate/buildscript/internal/makefile"
	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/index"
)

//go:embed support
var support embed.FS

// Output holds the scripts that change, the files that they need, and their findings.
type Output = script.Output

// Scripts are the parsed build scripts of a tree.
type Scripts struct {
	tree *script.Tree
	make *makefile.Scripts
}

// Read parses the build scripts among a tree's files.
func Read(paths []string, read func(path string) (string, error)) (*Scripts, error) {
	tree := script.NewTree(paths, read)
	return &Scripts{tree: tree, make: makefile.Read(tree)}, tree.Err()
}

// Configure adds to a configuration what the scripts reveal of how sources are compiled.
func (s *Scripts) Configure(config *index.Config) {
	dirs, files := map[string][]string{}, map[string]bool{}
	maps.Copy(files, config.CUDAFiles)
	for _, hints := range s.make.Hints() {
		dirs[hints.Dir] = append(dirs[hints.Dir], hints.IncludeDirs...)
		for _, file := range hints.CUDAFiles {
			files[file] = true
		}
	}
	config.LocalIncludeDirs, config.CUDAFiles = dirs, files
}

// Migrate rewrites the scripts for the migrated sources.
func (s *Scripts) Migrate(result *migrate.Result) Output {
	sources := script.NewSources(s.tree, result)
	output := s.make.Migrate(sources)
	if len(output.Files) > 0 {
		output.Files = append(output.Files, supportFile(makefile.SupportFile, sources))
	}
	if slices.ContainsFunc(output.Files, func(file script.File) bool { return strings.Contains(file.Text, "SYCL_COMPILES_C = ") }) {
		output.Files = append(output.Files, supportFile("with-c.sh", sources))
	}
	return output
}

func supportFile(name string, sources *script.Sources) script.File {
	text, _ := support.ReadFile("support/" + name)
	return script.File{Path: path.Join(script.SupportDir, name), Text: strings.Replace(string(text), "@FLAGS@", strings.Join(sources.BaseFlags(), " "), 1)}
}
