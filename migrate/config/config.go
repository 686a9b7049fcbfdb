// Package config reads syclify.yaml, a project's checked-in settings.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"syclify/migrate/tree"
	"syclify/rules"
)

// FileName is what Find looks for. docs/syclify.schema.json describes the file.
const FileName = "syclify.yaml"

// Version is that of the format.
const Version = 1

// Settings are those of a file, or of a command line. The zero value is the default.
type Settings struct {
	// Dir is what the paths are relative to. It is empty for the working directory.
	Dir string `yaml:"-"`

	Version         int      `yaml:"version"`
	Include         []string `yaml:"include"`
	Exclude         []string `yaml:"exclude"`
	NoIgnore        bool     `yaml:"no_ignore"`
	FollowLinks     bool     `yaml:"follow_links"`
	IncludeDirs     []string `yaml:"include_dirs"`
	Defines         []string `yaml:"defines"`
	Undefines       []string `yaml:"undefines"`
	CUDAFiles       []string `yaml:"cuda_files"`
	Architecture    int      `yaml:"arch"`
	CompileCommands string   `yaml:"compile_commands"`
	Rules           []string `yaml:"rules"`
	Lint            Lint     `yaml:"lint"`
}

// Lint holds the settings of `syclify lint`.
type Lint struct {
	FailOn   string   `yaml:"fail_on"`
	Baseline string   `yaml:"baseline"`
	Disable  []string `yaml:"disable"`
}

// FailLevels are the values of Lint.FailOn.
var FailLevels = []string{"note", "warning", "blocker", "never"}

// Path returns where a path in the settings leads.
func (s *Settings) Path(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.Dir, filepath.FromSlash(path))
}

// Find returns the file in a directory or the nearest above it, within its git repository, or an empty string.
func Find(dir string) string {
	absolute, err := tree.RealPath(dir)
	if err != nil {
		return ""
	}
	for _, above := range tree.Ancestors(absolute) {
		file := filepath.Join(above, FileName)
		if _, err := os.Lstat(file); err == nil {
			return file
		}
	}
	return ""
}

// Read opens and checks a file. Errors begin with the file and, where there is one, the line.
func Read(file string) (*Settings, error) {
	data, err := ReadYAML(file)
	if err != nil {
		return nil, err
	}
	settings := &Settings{Dir: filepath.Dir(file)}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	err = decoder.Decode(settings)
	switch {
	case settings.Version != 0 && settings.Version != Version: // before any field that a later version adds
		return nil, fmt.Errorf("%s: this syclify reads version %d of the format, not %d", file, Version, settings.Version)
	case err != nil && !errors.Is(err, io.EOF):
		return nil, rules.Located(file, err)
	}
	if err := settings.Check(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return settings, nil
}

// Check refuses values that the fields' types allow.
func (s *Settings) Check() error {
	if s.Architecture != 0 && (s.Architecture < 200 || s.Architecture%10 != 0) {
		return fmt.Errorf("arch is %d, and must be a value of __CUDA_ARCH__, such as 800 for sm_80", s.Architecture)
	}
	if s.Lint.FailOn != "" && !slices.Contains(FailLevels, s.Lint.FailOn) {
		return fmt.Errorf("the level to fail on is %q, and must be note, warning, blocker or never", s.Lint.FailOn)
	}
	return nil
}
