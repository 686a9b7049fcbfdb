package explain

import (
	"slices"
	"strings"
	"testing"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/tree"
	"syclify/rules"
)

// Each example must use its name and migrate cleanly, and what it becomes must hold no CUDA.
func TestExamples(t *testing.T) {
	set := rules.Builtin()
	for _, rule := range set.All() {
		if rule.Example == "" {
			continue
		}
		t.Run(rule.Name, func(t *testing.T) {
			after, file := migrateExample(set, rule)
			if !uses(file, rule) {
				t.Fatalf("the example does not use the name:\n%s", file.Text)
			}
			if blocked := finding.Count(file.Findings, finding.Blocker) > 0; blocked != rule.Blocks() {
				t.Fatalf("findings: %+v", file.Findings)
			}
			if rule.Blocks() || rule.Keep {
				return
			}
			if after == "" || after == strings.TrimSpace(rule.Example) {
				t.Errorf("the example becomes %q", after)
			}
			again := migrate.Run([]migrate.Source{{Path: "again.cpp", Text: file.Output()}}, migrate.Options{}).Files[0]
			for _, c := range again.Constructs {
				if tree.Foreign(again, c) {
					t.Errorf("%s is left in:\n%s", c.Name, after)
				}
			}
		})
	}
}

func TestEveryMappingHasABeforeAndAfter(t *testing.T) {
	for _, rule := range rules.Builtin().All() {
		if rule.Example == "" && len(rule.Calls) > 0 && rule.Rewrite == "" && !strings.ContainsAny(rule.Name, ":*") && !rule.Borrowed {
			if before, after := schematic(rule.Name, rule); after == "" || after == before && !strings.HasPrefix(Outcome(rule), "becomes "+rule.Name) {
				t.Errorf("%s becomes %q", before, after)
			}
		}
	}
}

func TestNearMissesGetSuggestions(t *testing.T) {
	for query, want := range map[string]string{
		"cudaMaloc": "cudaMalloc", "cudamemcpy": "cudaMemcpy", "syncthreads": "__syncthreads", "unmaped-name": "unmapped-name", "fp64": "uses-fp64",
	} {
		if got := Suggest(rules.Builtin(), query); Lookup(rules.Builtin(), query) != nil || slices.Index(got, want) != 0 {
			t.Errorf("%s suggests %v, and %s is not first", query, got, want)
		}
	}
	if got := Suggest(rules.Builtin(), "qwertyuiop"); len(got) > 0 {
		t.Errorf("nonsense suggests %v", got)
	}
}
