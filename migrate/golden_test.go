package migrate_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"syclify/migrate"
	"syclify/migrate/portability"
)

var update = flag.Bool("update", false, "rewrite the expected part of each golden case that is run")

// A golden case holds sources, then what they become under out/, then their findings.
// Warnings about other devices are listed only by the cases that are named for them.
func goldenCases(t testing.TB) map[string]*txtar.Archive {
	paths, _ := filepath.Glob("../testdata/golden/*.txtar")
	cases := map[string]*txtar.Archive{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		cases[path] = archive
	}
	return cases
}

func sourcesOf(archive *txtar.Archive) []migrate.Source {
	var sources []migrate.Source
	for _, file := range archive.Files {
		if !strings.HasPrefix(file.Name, "out/") && file.Name != "findings" {
			sources = append(sources, migrate.Source{Path: file.Name, Text: string(file.Data)})
		}
	}
	return sources
}

func TestGolden(t *testing.T) {
	for path, want := range goldenCases(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			sources := sourcesOf(want)
			result := migrate.Run(sources, migrate.Options{})
			got := &txtar.Archive{Comment: want.Comment}
			for _, source := range sources {
				got.Files = append(got.Files, txtar.File{Name: source.Path, Data: []byte(source.Text)})
			}
			for _, file := range result.Files {
				if output := file.Output(); output != file.Text {
					got.Files = append(got.Files, txtar.File{Name: "out/" + file.OutputPath, Data: []byte(output)})
				}
			}
			var findings []byte
			for _, f := range result.Findings {
				if portability.Reports(f.Kind) && !strings.Contains(t.Name(), "portability") {
					continue
				}
				findings = fmt.Appendf(findings, "%s:%d:%d: %s: %s [%s]\n", f.Path, f.Line, f.Column, f.Severity, f.Message, f.Kind.ID)
			}
			if findings != nil {
				got.Files = append(got.Files, txtar.File{Name: "findings", Data: findings})
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(txtar.Format(want)), string(txtar.Format(got))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}
