package helpers_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"syclify/helpers"
	"syclify/rules"
)

var update = flag.Bool("update", false, "rewrite generated files")

func TestReferencePageIsCurrent(t *testing.T) {
	const path = "../docs/helpers.md"
	page := helpers.Reference(rules.Builtin())
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, _ := os.ReadFile(path); string(stored) != page {
		t.Error("docs/helpers.md is stale: run `make generate`")
	}
}

func TestAProjectGetsOnlyWhatItUses(t *testing.T) {
	library, err := helpers.Select([]string{"ids.hpp"})
	if err != nil {
		t.Fatal(err)
	}
	if library["syclify/core.hpp"] == "" || library["syclify/memory.hpp"] != "" || library.Flags().Link != nil {
		t.Errorf("ids.hpp brought %v and %v", library.Paths(), library.Flags())
	}
	if _, err := helpers.Select([]string{"missing.hpp"}); err == nil {
		t.Error("a header that does not exist was selected")
	}
}

func TestOnlyTheBackEndUsesExtensions(t *testing.T) {
	extension := regexp.MustCompile(`(?m)^[^/\n]*(sycl::ext::|\bext_(oneapi|intel|codeplay)_|__builtin_sycl)`)
	for path, text := range helpers.All() {
		if found := extension.FindString(text); found != "" && !strings.Contains(path, "/backend/") {
			t.Errorf("%s: %s", path, strings.TrimSpace(found))
		}
	}
}

func TestEachFlagIsOnALineOfItsOwn(t *testing.T) {
	for path, text := range helpers.All() {
		for _, step := range []string{"syclify-compile:", "syclify-link:"} {
			if strings.Count(text, step) != strings.Count(text, "\n// "+step) {
				t.Errorf("%s has a %s that will not be seen", path, step)
			}
		}
	}
}
