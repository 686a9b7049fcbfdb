package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"syclify/migrate/plan"
)

// What syclify keeps for itself in an output tree.
const (
	ownDir = "syclify"
	// RecordPath is where an output tree holds its record.
	RecordPath = ownDir + "/record.json"
	basePath   = ownDir + "/base.txt"
	ignorePath = ownDir + "/.gitignore"
	lockPath   = ownDir + "/lock"
	pendingDir = ownDir + "/pending"

	// ignored first undoes the project's own patterns, which often take in *.txt or *.cmake.
	ignored = "!*\n/lock\n/pending/\n"
)

// formatVersion covers the record, the base and the journal.
const formatVersion = 1

// Record says how to build an output tree.
type Record struct {
	Version int        `json:"version"`
	Build   plan.Build `json:"build"`
}

// ReadRecord opens the record of an output tree.
func ReadRecord(out string) (*Record, error) {
	record := new(Record)
	err := readVersioned(filepath.Join(out, RecordPath), record)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, notOursError(out)
	}
	return record, err
}

type notOursError string

func (out notOursError) Error() string {
	return fmt.Sprintf("%s is not a tree that `syclify migrate` wrote: it has no %s", string(out), RecordPath)
}

// readVersioned decodes a JSON file, unless a later syclify wrote it.
func readVersioned(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var head struct{ Version int }
	if err = json.Unmarshal(text, &head); err == nil && head.Version > formatVersion {
		return fmt.Errorf("%s has format %d, and this syclify reads up to %d: use a newer syclify", path, head.Version, formatVersion)
	}
	if err = json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s is damaged (%w): restore it from version control", path, err)
	}
	return nil
}

func (r *Record) text() string {
	text, _ := json.MarshalIndent(r, "", "  ")
	return string(text) + "\n"
}

// CompileFlags returns the flags for compiling a source of the tree at out.
func (r *Record) CompileFlags(out string) []string {
	flags := slices.Clone(r.Build.Compile)
	for _, dir := range r.Build.IncludeDirs {
		flags = append(flags, "-I"+filepath.Join(out, dir))
	}
	for _, dir := range r.Build.SearchDirs {
		flags = append(flags, "-idirafter"+filepath.Join(out, dir))
	}
	return flags
}
