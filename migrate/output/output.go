// Package output writes a planned tree, and keeps the record of what was written.
package output

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"syclify/migrate/plan"
)

// RecordPath is where an output tree holds its record.
const RecordPath = "syclify/record.json"

// Record is what syclify knows of an output tree.
type Record struct {
	Version int        `json:"version"`
	Build   plan.Build `json:"build"`
}

// ReadRecord opens the record of an output tree.
func ReadRecord(out string) (*Record, error) {
	text, err := os.ReadFile(filepath.Join(out, RecordPath))
	if err != nil {
		return nil, fmt.Errorf("%s is not a tree that syclify wrote: %w", out, err)
	}
	record := new(Record)
	return record, json.Unmarshal(text, record)
}

// Write creates the output tree.
func Write(p *plan.Plan, out string) error {
	if entries, _ := os.ReadDir(out); len(entries) > 0 {
		return fmt.Errorf("%s is not empty", out)
	}
	record, err := json.MarshalIndent(Record{Version: 1, Build: p.Build}, "", "  ")
	if err != nil {
		return err
	}
	for _, file := range append(p.Files, plan.File{Path: RecordPath, Mode: 0o644, Text: func() string { return string(record) }}) {
		if err := write(p, file, filepath.Join(out, file.Path)); err != nil {
			return err
		}
	}
	return nil
}

func write(p *plan.Plan, file plan.File, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	if file.Text != nil {
		return os.WriteFile(to, []byte(file.Text()), file.Mode.Perm())
	}
	from := filepath.Join(p.Tree.Root, file.Source)
	if target, err := os.Readlink(from); err == nil {
		return os.Symlink(target, to)
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, file.Mode.Perm())
}
