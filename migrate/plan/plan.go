// Package plan decides what an output tree holds: migrated sources, the helper
// library, and copies of everything else. It writes nothing.
package plan

import (
	"io/fs"
	"path"
	"slices"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/tree"
)

// File is one file of the output tree.
type File struct {
	Path string
	// Source is the path in the source tree that the file comes from, or empty.
	Source string
	Mode   fs.FileMode
	// Text gives the contents. It is nil for a file that is copied from Source.
	Text func() string
}

// Build is how to compile the output tree.
type Build struct {
	helpers.Flags
	// IncludeDirs and SearchDirs are relative to the output tree. SearchDirs come after the system's.
	IncludeDirs, SearchDirs []string
}

// Plan is a whole migration.
type Plan struct {
	Tree   *tree.Tree
	Result *migrate.Result
	Files  []File
	Build  Build
	// Findings holds those of the sources, of the tree and of its build scripts, in order of place.
	Findings []finding.Finding
}

// New migrates a tree.
func New(t *tree.Tree, options migrate.Options) (*Plan, error) {
	scripts, err := readScripts(t)
	if err != nil {
		return nil, err
	}
	scripts.Configure(&options.Config)
	options.Outside = t.OutsideThrough(options.LocalIncludeDirs)
	result := migrate.Run(t.Sources, options)
	library, err := helpers.Select(result.Helpers)
	if err != nil {
		return nil, err
	}
	p := &Plan{Tree: t, Result: result, Findings: result.Findings}
	p.Build = Build{Flags: library.Flags(), IncludeDirs: []string{helpers.Dir}, SearchDirs: searchDirs(result)}
	migrated := make(map[string]*migrate.File, len(result.Files))
	for _, file := range result.Files {
		migrated[file.Path] = file
	}
	for _, entry := range t.Entries {
		file := File{Path: entry.Path, Source: entry.Path, Mode: entry.Mode}
		if source := migrated[entry.Path]; source != nil {
			file.Path, file.Text = source.OutputPath, source.Output
		}
		p.Files = append(p.Files, file)
	}
	p.addScripts(scripts.Migrate(result))
	for _, header := range library.Paths() {
		p.Files = append(p.Files, File{Path: path.Join(helpers.Dir, header), Mode: 0o644, Text: func() string { return library[header] }})
	}
	return p, nil
}

// searchDirs returns the directories through which the tree's includes were found.
func searchDirs(result *migrate.Result) []string {
	var dirs []string
	for _, file := range result.Files {
		if file.Index == nil {
			continue
		}
		for _, include := range file.Index.Includes {
			if include.Dir != "" {
				dirs = append(dirs, include.Dir)
			}
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}
