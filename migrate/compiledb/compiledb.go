// Package compiledb reads what a compile_commands.json says of how a project is built.
package compiledb

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"syclify/migrate/internal/textfile"
)

// Hints is what holds for the files of one tree. Paths are absolute.
type Hints struct {
	IncludeDirs, CUDAFiles []string
	// Defines and Undefines hold what every command agrees on.
	Defines   map[string]string
	Undefines map[string]bool
	// Architecture is the newest that a command asks for, such as 800, or 0.
	Architecture int
}

type entry struct {
	Directory string   `json:"directory"`
	File      string   `json:"file"`
	Command   string   `json:"command"`
	Arguments []string `json:"arguments"`
}

// Read merges the commands for the files that inTree accepts. The path is the database's, or its directory's.
func Read(path string, inTree func(file string) bool) (*Hints, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "compile_commands.json")
	}
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	var entries []entry
	if err := json.Unmarshal(data, &entries); err != nil {
		if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("%s:%d: %w", path, 1+bytes.Count(data[:bad.Offset], []byte("\n")), err)
		}
		return nil, fmt.Errorf("%s: not a list of compile commands", path)
	}
	base, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	var merged *Hints
	for _, e := range entries {
		c := command{dir: from(base, e.Directory), Hints: Hints{Defines: map[string]string{}, Undefines: map[string]bool{}}}
		file := from(c.dir, e.File)
		if !inTree(file) {
			continue
		}
		if err := c.readEntry(e); err != nil {
			return nil, fmt.Errorf("%s: the command for %s: %w", path, e.File, err)
		}
		if c.cuda {
			c.CUDAFiles = []string{file}
		}
		merged = merged.merge(&c.Hints)
	}
	if merged == nil {
		return nil, fmt.Errorf("%s has no command for a file in the tree: was it written for a checkout at another path?", path)
	}
	return merged, nil
}

func from(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

func (h *Hints) merge(other *Hints) *Hints {
	if h == nil {
		return other
	}
	for _, dir := range other.IncludeDirs {
		if !slices.Contains(h.IncludeDirs, dir) {
			h.IncludeDirs = append(h.IncludeDirs, dir)
		}
	}
	h.CUDAFiles, h.Architecture = append(h.CUDAFiles, other.CUDAFiles...), max(h.Architecture, other.Architecture)
	maps.DeleteFunc(h.Defines, func(name, value string) bool { theirs, ok := other.Defines[name]; return !ok || theirs != value })
	maps.DeleteFunc(h.Undefines, func(name string, _ bool) bool { return !other.Undefines[name] })
	return h
}
