// Package tree reads a source tree from disk.
package tree

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/index"
)

// Entry is a file or a symbolic link.
type Entry struct {
	// Path is relative to the tree's root, with forward slashes.
	Path string
	Mode fs.FileMode
}

// Tree is what is under a source directory.
type Tree struct {
	// Root is the directory that paths are relative to.
	Root string
	// Entries lists everything to mirror, sources included, in order of path.
	Entries []Entry
	Sources []migrate.Source
}

// Options says what to leave out.
type Options struct {
	// Skip lists directories that are not input, such as the output tree.
	Skip []string
}

// Load reads a directory, or a single file.
func Load(path string, options Options) (*Tree, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	t := &Tree{Root: path}
	if !info.IsDir() {
		t.Root = filepath.Dir(path)
	}
	err = filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".git" || slices.Contains(options.Skip, file)):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return t.add(file, entry)
	})
	return t, err
}

func (t *Tree) add(file string, entry fs.DirEntry) error {
	relative, err := filepath.Rel(t.Root, file)
	if err != nil {
		return err
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	relative = filepath.ToSlash(relative)
	t.Entries = append(t.Entries, Entry{Path: relative, Mode: info.Mode()})
	if index.LanguageOf(relative) == index.NotSource || !info.Mode().IsRegular() {
		return nil
	}
	text, err := os.ReadFile(file)
	t.Sources = append(t.Sources, migrate.Source{Path: relative, Text: string(text)})
	return err
}
