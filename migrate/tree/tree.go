// Package tree reads a source tree from disk. What cannot be read is a finding, and the rest is still read.
package tree

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/index"
)

// Entry is a file, a symbolic link or an empty directory. A link to a source is read through, and so is a file here.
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
	// Findings says what was left out against the user's likely wish.
	Findings []finding.Finding
	// Excluded holds the sources that the globs leave out, and that are read because another includes them.
	Excluded map[string]bool
	// Aliases maps a path through a linked directory to the source that it reaches.
	Aliases map[string]string
	// Outside holds the included headers that are found beyond the root.
	Outside map[index.IncludeKey]Header
	// Ignored counts the files and directories that .gitignore leaves out.
	Ignored int
	// Migrated says that syclify wrote the tree.
	Migrated bool
}

// Options says what to leave out.
type Options struct {
	// Skip lists directories that are not input, such as the output tree.
	Skip []string
	// Include, if given, selects the sources. Exclude leaves out files of any kind.
	Include, Exclude []Glob
	// IncludeDirs are where headers are looked for, relative to the root. They may lead out of it.
	IncludeDirs []string
	// CUDAFiles are sources whatever their names.
	CUDAFiles map[string]bool
	// NoIgnore reads what .gitignore leaves out.
	NoIgnore bool
	// FollowLinks reads through symbolic links that lead out of the tree.
	FollowLinks bool
	// Unsaved holds an editor's texts by absolute path without links. They stand for the files, which need not exist.
	Unsaved map[string]string
}

var (
	unreadableFile = finding.Define(finding.Kind{
		ID: "unreadable-file", Severity: finding.Blocker, Title: "a file or directory could not be opened",
		Meaning: "It is missing from the output, and any CUDA in it is not migrated. The other files are not affected.",
		Fix:     "Make it readable, or leave it out with --exclude.",
	})
	skippedFile = finding.Define(finding.Kind{
		ID: "skipped-file", Severity: finding.Note, Title: "a file is not read",
		Meaning: "The file is a device, a pipe or a socket, or a link that leads nowhere or out of the tree.",
		Fix:     "Nothing, unless the build needs the file.",
	})
	outsideLink = finding.Define(finding.Kind{
		ID: "outside-link", Severity: finding.Blocker, Title: "a link leads to CUDA outside the tree",
		Meaning: "Nothing outside the tree is copied unasked, so the link is kept and what it leads to is not migrated.",
		Fix:     "Pass --follow-links, or migrate a directory that holds the link's target too.",
	})
)

// RootOf returns the directory that a tree's paths are relative to, and whether source is a single file.
func RootOf(source string) (root string, single bool, err error) {
	info, err := os.Stat(source)
	switch {
	case err != nil:
		return "", false, fmt.Errorf("%s: %w", source, cause(err))
	case info.IsDir():
		return source, false, nil
	case !info.Mode().IsRegular():
		return "", false, fmt.Errorf("%s is neither a directory nor a regular file", source)
	}
	return filepath.Dir(source), true, nil
}

// loader holds the state of one Load.
type loader struct {
	Options
	*Tree
	// real is the root as an absolute path without links.
	real    string
	skipped []fs.FileInfo
	// unwalked lists the excluded directories, and spare the files that only an #include brings in.
	unwalked []directory
	spare    []Entry
	links    map[string]string
}

// Load reads a directory, or a single file with the headers that it includes.
func Load(source string, options Options) (*Tree, error) {
	root, single, err := RootOf(source)
	if err != nil {
		return nil, err
	}
	l := &loader{Options: options, links: map[string]string{}, Tree: &Tree{
		Root: root, Excluded: map[string]bool{}, Aliases: map[string]string{}, Outside: map[index.IncludeKey]Header{},
	}}
	if l.real, err = RealPath(root); err != nil {
		return nil, err
	}
	if err := validate(slices.Concat(options.Include, options.Exclude)); err != nil {
		return nil, err
	}
	for _, dir := range options.Skip {
		if info, err := os.Stat(dir); err == nil {
			l.skipped = append(l.skipped, info)
		}
	}
	l.Migrated = OutputAround(l.real) != ""
	var found listing
	if single {
		found = l.readSingle(filepath.Base(source))
	} else {
		found = l.walk([]directory{{path: ".", ignore: l.outerIgnores(), followed: []string{l.real}}})
	}
	if len(found.findings) == 1 && found.findings[0].Path == "." {
		return nil, fmt.Errorf("%s: %s", source, found.findings[0].Message)
	}
	l.take(found)
	if !single {
		l.take(l.neverSaved())
	}
	l.followIncludes()
	slices.SortFunc(l.Entries, func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) })
	slices.SortFunc(l.Sources, func(a, b migrate.Source) int { return cmp.Compare(a.Path, b.Path) })
	l.Findings = finding.Sort(l.Findings)
	return l.Tree, nil
}

func (l *loader) readSingle(name string) (found listing) {
	if info, err := os.Stat(l.onDisk(name)); err != nil {
		found.unreadable(name, err)
	} else {
		l.read(&found, Entry{Path: name, Mode: info.Mode()})
	}
	return found
}

func (l *loader) take(found listing) {
	l.Entries, l.Sources = append(l.Entries, found.entries...), append(l.Sources, found.sources...)
	l.Findings, l.spare = append(l.Findings, found.findings...), append(l.spare, found.spare...)
	l.unwalked, l.Ignored = append(l.unwalked, found.unwalked...), l.Ignored+found.ignored
	for _, link := range found.links {
		l.links[link[0]] = link[1]
	}
}

func (l *loader) onDisk(file string) string { return filepath.Join(l.real, filepath.FromSlash(file)) }

// read adds a source to a listing.
func (l *loader) read(to *listing, entry Entry) {
	text, unsaved := l.Unsaved[l.onDisk(entry.Path)]
	if !unsaved {
		var err error
		if text, err = ReadText(l.onDisk(entry.Path)); err != nil {
			to.unreadable(entry.Path, err)
			return
		}
	}
	to.entries, to.sources = append(to.entries, entry), append(to.sources, migrate.Source{Path: entry.Path, Text: text})
}

// neverSaved lists the sources that only an editor has.
func (l *loader) neverSaved() (found listing) {
	for onDisk := range l.Unsaved {
		if file, inside := Relative(l.real, onDisk); inside && index.LanguageOf(file) != index.NotSource && !exists(onDisk) && l.selects(file) {
			l.read(&found, Entry{Path: file, Mode: 0o644})
		}
	}
	return found
}

// cause drops the operation and the absolute path from an error of the file system.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// RealPath makes a path absolute and resolves its links.
func RealPath(file string) (string, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// Relative returns the path of file from dir, with forward slashes, and whether it stays within dir. Both are absolute.
func Relative(dir, file string) (relative string, inside bool) {
	relative, err := filepath.Rel(dir, file)
	if err != nil {
		return filepath.ToSlash(file), false
	}
	return filepath.ToSlash(relative), filepath.IsLocal(relative)
}

// Ancestors returns an absolute directory and those above it, as far as the top of its git repository.
func Ancestors(dir string) []string {
	dirs := []string{dir}
	for !exists(dir, ".git") && filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
		dirs = append(dirs, dir)
	}
	return dirs
}

func exists(elements ...string) bool {
	_, err := os.Lstat(filepath.Join(elements...))
	return err == nil
}

// ownDir holds the helper library and the record in a tree that syclify wrote.
const ownDir = "syclify"

// OutputAround returns the root of the tree that syclify wrote and that holds an absolute directory, or an empty string.
func OutputAround(dir string) string {
	for _, above := range Ancestors(dir) {
		if isOutput(above) {
			return above
		}
	}
	return ""
}

func isOutput(dir string) bool { return exists(dir, ownDir, "record.json") }

func isCUDA(file string) bool {
	language := index.LanguageOf(path.Base(file))
	return language == index.CUDA || language == index.CUDAHeader
}
