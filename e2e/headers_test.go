//go:build sycl

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"syclify/helpers"
	"syclify/migrate/engine"
	"syclify/rules"
)

// checkSyntax compiles a source against the library, with every warning an error.
func checkSyntax(t *testing.T, source string, flags ...string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "check.cpp")
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, ".", append([]string{"icpx", "-fsycl", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-I../compat", file}, flags...)...)
}

// Each header compiles alone and declares the helpers that rules find in it, and a constant has CUDA's value.
func TestHeadersAloneAgreeWithRules(t *testing.T) {
	qualifiedName := regexp.MustCompile(`^syclify(::\w+)+$`)
	checks := map[string]string{}
	for i, rule := range rules.Builtin().All() {
		if !qualifiedName.MatchString(rule.To) || rule.Namespace || rule.Include == "" || !engine.IsHelper(rule.Include) {
			continue
		}
		check := fmt.Sprintf("namespace n%d { using %s; }\n", i, rule.To)
		if entry, _ := rules.Catalogued(rule.Name); entry.Kind == "constant" && rule.Differs == "" {
			check = fmt.Sprintf("static_assert(unsigned(%s) == unsigned(%sll), %q);\n", rule.To, entry.Value, rule.Name)
		}
		checks[rule.Include] += check
	}
	for _, path := range helpers.All().Paths() {
		header := strings.TrimPrefix(path, "syclify/")
		t.Run(header, func(t *testing.T) {
			t.Parallel()
			checkSyntax(t, "#include <syclify/"+header+">\n"+checks[header], "-fsycl-device-only", "-ferror-limit=0")
		})
	}
}
