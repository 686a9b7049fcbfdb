package project_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"syclify/migrate"
	"syclify/migrate/config"
	"syclify/migrate/project"
)

// FuzzRuleFile checks that a rule file is either refused by name, or applied without a fault.
func FuzzRuleFile(f *testing.F) {
	archive, err := txtar.ParseFile("../../testdata/cli/user_rules.txtar")
	if err != nil {
		f.Fatal(err)
	}
	var sources []migrate.Source
	for _, file := range archive.Files {
		switch filepath.Ext(file.Name) {
		case ".yaml":
			f.Add(file.Data)
		case ".cu", ".h":
			sources = append(sources, migrate.Source{Path: file.Name, Text: string(file.Data)})
		}
	}
	f.Add([]byte(`rules:
  legacy: {namespace: true, to: modern}
  "cuda*": {blocker: No., note: None.}
  CHECK: {rewrite: launch, effects: [warp], value: 1, function: true}
  clamp01: {drop: true, device: true}
  finish: {rewrite: printf}
replace:
  lane: [{drop: true, in: k.cu}]
`))
	dir := f.TempDir()
	file := filepath.Join(dir, "fuzzed.yaml")
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := os.WriteFile(file, text, 0o600); err != nil {
			t.Fatal(err)
		}
		p, err := project.Configure(project.Request{Source: dir, NoConfig: true, Overrides: config.Settings{Rules: []string{file}}})
		if err != nil {
			if !strings.HasPrefix(err.Error(), file) {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		for _, found := range migrate.Run(sources, p.Options).Findings {
			if found.Kind.ID == "internal-fault" {
				t.Fatalf("%s: %s", found.Path, found.Message)
			}
		}
	})
}
