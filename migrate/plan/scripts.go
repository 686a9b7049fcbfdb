package plan

import (
	"path/filepath"
	"slices"

	"syclify/migrate/buildscript"
	"syclify/migrate/finding"
	"syclify/migrate/tree"
)

func readScripts(t *tree.Tree) (*buildscript.Scripts, error) {
	paths := make([]string, 0, len(t.Entries))
	for _, entry := range t.Entries {
		if entry.Mode.IsRegular() {
			paths = append(paths, entry.Path)
		}
	}
	return buildscript.Read(paths, func(path string) (string, error) { return tree.ReadText(filepath.Join(t.Root, path)) })
}

// addScripts puts migrated build scripts in place of their originals, and adds the new ones.
func (p *Plan) addScripts(scripts buildscript.Output) {
	places := make(map[string]int, len(p.Files))
	for i, file := range p.Files {
		places[file.Path] = i
	}
	for _, script := range scripts.Files {
		text := func() string { return script.Text }
		if i, exists := places[script.Path]; exists {
			p.Files[i].Text = text
		} else {
			p.Files = append(p.Files, File{Path: script.Path, Mode: 0o644, Text: text})
		}
	}
	p.Findings = finding.Sort(slices.Concat(p.Findings, scripts.Findings))
}
