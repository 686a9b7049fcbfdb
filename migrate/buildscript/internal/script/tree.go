// Package script holds what the migration of every kind of build script shares:
// the tree as scripts see it, what its sources need, and lists of words.
package script

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"
)

// Tree gives the files of a source tree, by paths relative to its root.
type Tree struct {
	paths []string
	read  func(path string) (string, error)

	mutex sync.Mutex
	err   error
	// wide holds the scripts that were saved as UTF-16.
	wide map[string]bool
}

// NewTree wraps a list of files, and a way to read one.
func NewTree(paths []string, read func(path string) (string, error)) *Tree {
	return &Tree{paths: slices.Sorted(slices.Values(paths)), read: read, wide: map[string]bool{}}
}

// Paths returns every file, in order.
func (t *Tree) Paths() []string { return t.paths }

// Read returns a script's text. A failure is kept for Err.
// Neither make nor CMake ends a line at a lone CR, so a script that was saved so is given LF.
func (t *Tree) Read(file string) string {
	text, err := t.read(file)
	if wide := strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff"); wide || err != nil {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.wide[file], t.err = wide, cmp.Or(t.err, err)
		return ""
	}
	if strings.Count(text, "\r") > 2*strings.Count(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// IsWide reports whether Read gave no text for a script because it was saved as UTF-16.
func (t *Tree) IsWide(file string) bool { return t.wide[file] }

// Peek is Read for a file that is only copied, such as an installer too large to read. A failure gives no text.
func (t *Tree) Peek(file string) string {
	text, _ := t.read(file)
	return text
}

// Err returns why a file could not be read, if one could not.
func (t *Tree) Err() error { return t.err }

// Has reports whether a file exists.
func (t *Tree) Has(file string) bool {
	_, found := slices.BinarySearch(t.paths, file)
	return found
}

// Under returns the files in a directory, at any depth.
func (t *Tree) Under(dir string) []string {
	if dir == "." {
		return t.paths
	}
	first, _ := slices.BinarySearch(t.paths, dir+"/")
	last, _ := slices.BinarySearch(t.paths, dir+string(rune('/'+1)))
	return t.paths[first:last]
}

// Glob returns the files that a name or a shell pattern stands for in a directory.
func (t *Tree) Glob(dir, pattern string) []string {
	if path.IsAbs(pattern) {
		return nil
	}
	wild := strings.IndexAny(pattern, "*?[")
	if wild < 0 {
		if file := path.Join(dir, pattern); t.Has(file) {
			return []string{file}
		}
		return nil
	}
	cut := strings.LastIndexByte(pattern[:wild], '/') + 1
	dir = path.Join(dir, pattern[:cut])
	var files []string
	for _, file := range t.Under(dir) {
		if matches, _ := path.Match(pattern[cut:], Relative(dir, file)); matches {
			files = append(files, file)
		}
	}
	return files
}

// Relative returns the way from a directory to a path.
func Relative(dir, file string) string {
	up := ""
	for ; dir != "."; dir = path.Dir(dir) {
		if rest, inside := strings.CutPrefix(file+"/", dir+"/"); inside {
			return path.Clean(up + strings.TrimSuffix(rest, "/"))
		}
		up += "../"
	}
	return path.Clean(up + file)
}

// Hints is what one script reveals of how sources are compiled.
type Hints struct {
	// Dir holds the script, and the sources that IncludeDirs apply to.
	Dir         string
	IncludeDirs []string
	// CUDAFiles are compiled as CUDA whatever their names.
	CUDAFiles []string
}

// AddIncludeDir records a directory, given relative to the script, if it is in the tree or leads out of it.
func (h *Hints) AddIncludeDir(t *Tree, dir string) {
	if dir == "" || path.IsAbs(dir) {
		return
	}
	if dir = path.Join(h.Dir, dir); (len(t.Under(dir)) > 0 || strings.HasPrefix(dir+"/", "../")) && !slices.Contains(h.IncludeDirs, dir) {
		h.IncludeDirs = append(h.IncludeDirs, dir)
	}
}
