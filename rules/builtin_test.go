package rules

import (
	"io/fs"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The built-in rules are found by their layout, and each is parsed alone. This shows that parsing whole files agrees.
func TestBuiltinRulesAreValidAndUnique(t *testing.T) {
	files, _ := fs.Glob(data, "data/*.yaml")
	seen := map[string]*Rule{}
	for _, file := range files {
		text, _ := data.ReadFile(file)
		parsed, err := Parse(file, string(text))
		if err != nil {
			t.Error(err)
		}
		for _, rule := range parsed {
			if first := seen[rule.Name]; first != nil {
				t.Errorf("%s:%d: %s also has a rule at %s:%d", file, rule.Line, rule.Name, first.File, first.Line)
				continue
			}
			if seen[rule.Name] = rule; !cmp.Equal(rule, Builtin().Lookup(rule.Name)) {
				t.Errorf("%s:%d: %s", file, rule.Line, cmp.Diff(rule, Builtin().Lookup(rule.Name)))
			}
		}
	}
	if got := len(Builtin().All()); got != len(seen) {
		t.Errorf("the scan found %d rules, and the parser %d", got, len(seen))
	}
}

func TestCatalogueNameWithNoRuleIsUnmapped(t *testing.T) {
	empty := new(Set)
	if rule := empty.Lookup("cudaMalloc"); rule == nil || !rule.Unmapped {
		t.Errorf("cudaMalloc gave %+v", rule)
	}
	if rule := empty.Lookup("cudaMallocCount"); rule != nil {
		t.Errorf("a user's name gave %+v", rule)
	}
	if entry, _ := Catalogued("cudaErrorNotReady"); entry.Value != "600" {
		t.Errorf("cudaErrorNotReady is %+v", entry)
	}
}
