// Package project puts together everything that a migration reads: settings,
// a compile database, users' rules and the source tree. Every front end starts here.
package project

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/compiledb"
	"syclify/migrate/config"
	"syclify/migrate/finding"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
	"syclify/rules"
)

// Request says what to open. Only Source is needed.
type Request struct {
	// Source is a directory or a file.
	Source string
	// ConfigFile is read in place of the syclify.yaml that would be found. NoConfig reads none.
	ConfigFile string
	NoConfig   bool
	// Overrides adds to the file's lists, and replaces its other settings. Its globs are relative to the source.
	Overrides config.Settings
	// Skip lists directories that are not input, such as the output tree.
	Skip []string
	// Unsaved is as in tree.Options.
	Unsaved map[string]string
}

// Project is a tree with what is needed to migrate it. An editor may change Tree.Sources, and plan again.
type Project struct {
	Tree    *tree.Tree
	Options migrate.Options
	// Lint holds the settings of lint, with the baseline's path ready to open.
	Lint config.Lint
	// Inputs lists the settings, compile database and rule files that were read.
	Inputs []string

	// root is absolute, and has no links.
	root     string
	reading  tree.Options
	findings []finding.Finding
}

// Configure reads all but the sources, and leaves Tree nil.
func Configure(request Request) (*Project, error) {
	root, _, err := tree.RootOf(request.Source)
	if err != nil {
		return nil, err
	}
	if err := request.Overrides.Check(); err != nil {
		return nil, err
	}
	p := &Project{reading: tree.Options{Skip: request.Skip, Unsaved: request.Unsaved}}
	if p.root, err = tree.RealPath(root); err != nil {
		return nil, err
	}
	p.Options.Rules, p.Options.Defines, p.Options.Undefines, p.Options.CUDAFiles = rules.Builtin(), map[string]string{}, map[string]bool{}, map[string]bool{}
	layers := []*config.Settings{&request.Overrides}
	if request.ConfigFile == "" && !request.NoConfig {
		request.ConfigFile = config.Find(root)
	}
	if request.ConfigFile != "" {
		settings, err := config.Read(request.ConfigFile)
		if err != nil {
			return nil, err
		}
		layers, p.Inputs = slices.Insert(layers, 0, settings), []string{request.ConfigFile}
	}
	for _, settings := range slices.Backward(layers) {
		if settings.CompileCommands != "" {
			if err := p.applyDatabase(settings.Path(settings.CompileCommands)); err != nil {
				return nil, err
			}
			break
		}
	}
	for _, settings := range layers {
		if err := p.apply(settings); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Open reads a project.
func Open(request Request) (*Project, error) {
	p, err := Configure(request)
	if err != nil {
		return nil, err
	}
	p.reading.CUDAFiles = p.Options.CUDAFiles
	if p.Tree, err = tree.Load(request.Source, p.reading); err != nil {
		return nil, err
	}
	p.Options.IncludeDirs = slices.DeleteFunc(slices.Clone(p.reading.IncludeDirs), func(dir string) bool { return !filepath.IsLocal(dir) })
	p.Options.Aliases, p.Options.Outside = p.Tree.Aliases, p.Tree.Outside
	if p.Tree.Migrated { // its definitions are the hand-written ones
		p.Options.Replacements = nil
	}
	return p, nil
}

// Plan migrates the project. The plan's findings include those of the tree and of the rule files.
func (p *Project) Plan() (*plan.Plan, error) {
	options := p.Options
	options.Lean = options.Lean && len(options.Replacements) == 0 // unused ones are looked for among the definitions
	planned, err := plan.New(p.Tree, options)
	if err != nil {
		return nil, err
	}
	planned.Findings = finding.Sort(slices.Concat(planned.Findings, p.Findings(planned.Result)))
	return planned, nil
}

// Findings returns those that belong to no source or build script.
func (p *Project) Findings(result *migrate.Result) []finding.Finding {
	return slices.Concat(p.Tree.Findings, p.findings, p.unusedReplacements(result))
}

// relative returns a path from the root, and whether it is in the tree.
func (p *Project) relative(path string) (string, bool) {
	resolved, err := tree.RealPath(path)
	if err != nil {
		resolved, _ = filepath.Abs(path)
	}
	return tree.Relative(p.root, resolved)
}

func (p *Project) applyDatabase(file string) error {
	hints, err := compiledb.Read(file, func(source string) bool { _, inside := p.relative(source); return inside })
	if err != nil {
		return err
	}
	p.Inputs = append(p.Inputs, file)
	maps.Copy(p.Options.Defines, hints.Defines)
	maps.Copy(p.Options.Undefines, hints.Undefines)
	return p.apply(&config.Settings{IncludeDirs: hints.IncludeDirs, CUDAFiles: hints.CUDAFiles, Architecture: hints.Architecture})
}

// apply lays settings over those applied before.
func (p *Project) apply(s *config.Settings) error {
	p.reading.Include, p.reading.Exclude = append(p.reading.Include, p.globs(s, s.Include)...), append(p.reading.Exclude, p.globs(s, s.Exclude)...)
	p.reading.NoIgnore, p.reading.FollowLinks = p.reading.NoIgnore || s.NoIgnore, p.reading.FollowLinks || s.FollowLinks
	p.Options.Architecture = cmp.Or(s.Architecture, p.Options.Architecture)
	var dirs []string
	for _, dir := range s.IncludeDirs {
		dirs = append(dirs, p.locate(s, dir))
	}
	p.reading.IncludeDirs = append(dirs, p.reading.IncludeDirs...)
	for _, file := range s.CUDAFiles {
		p.Options.CUDAFiles[p.locate(s, file)] = true
	}
	for _, operand := range s.Defines {
		name, value := compiledb.SplitDefine(operand)
		p.Options.Defines[name] = value
		delete(p.Options.Undefines, name)
	}
	for _, name := range s.Undefines {
		p.Options.Undefines[name] = true
		delete(p.Options.Defines, name)
	}
	for _, id := range s.Lint.Disable {
		if finding.Lookup(id) == nil {
			return fmt.Errorf("cannot disable %q: no finding has that ID", id)
		}
	}
	p.Lint.FailOn, p.Lint.Disable = cmp.Or(s.Lint.FailOn, p.Lint.FailOn), append(p.Lint.Disable, s.Lint.Disable...)
	if s.Lint.Baseline != "" {
		p.Lint.Baseline = s.Path(s.Lint.Baseline)
	}
	for _, file := range s.Rules {
		if err := p.addRules(s.Path(file)); err != nil {
			return err
		}
	}
	return nil
}

// locate returns a path of the settings from the root. One that names nothing from their directory may do so from the root.
func (p *Project) locate(s *config.Settings, path string) string {
	found := s.Path(path)
	if _, err := os.Stat(found); err != nil && !filepath.IsAbs(path) && s.Dir == "" {
		found = filepath.Join(p.root, path)
	}
	relative, _ := p.relative(found)
	return relative
}

// globs makes patterns relative to their file's directory, if the tree is under it.
func (p *Project) globs(s *config.Settings, patterns []string) (globs []tree.Glob) {
	var root string
	if dir, err := tree.RealPath(s.Dir); err == nil && s.Dir != "" {
		if relative, inside := tree.Relative(dir, p.root); inside {
			root = relative
		}
	}
	for _, pattern := range patterns {
		globs = append(globs, tree.Glob{Pattern: pattern, Root: root})
	}
	return globs
}
