//go:build sycl

package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"syclify/helpers"
	"syclify/migrate/engine"
	"syclify/rules"
)

var strictly = []string{"icpx", "-Wall", "-Wextra", "-Werror", "-ferror-limit=0", "-I../compat"}

// checkSyntax compiles a source against the library, with every warning an error.
func checkSyntax(t *testing.T, source string, flags ...string) {
	t.Helper()
	run(t, ".", slices.Concat(strictly, []string{"-fsycl", "-fsyntax-only", sourceFile(t, "check.cpp", source)}, flags)...)
}

// claimsOfRules returns, by header, code that compiles if each helper is there and each constant has CUDA's value.
func claimsOfRules() map[string]string {
	qualifiedName := regexp.MustCompile(`^syclify(::\w+)+$`)
	claims := map[string]string{}
	all, namespaces := rules.Builtin().All(), map[string]bool{}
	for _, rule := range all {
		namespaces[rule.To] = namespaces[rule.To] || rule.Namespace
	}
	for i, rule := range all {
		if !qualifiedName.MatchString(rule.To) || namespaces[rule.To] || rule.Include == "" || !engine.IsHelper(rule.Include) {
			continue
		}
		claim := fmt.Sprintf("namespace n%d { using %s; }\n", i, rule.To)
		if entry, _ := rules.Catalogued(rule.Name); entry.Kind == "constant" && entry.Value != "" && rule.Differs == "" {
			claim = fmt.Sprintf("static_assert(unsigned(%s) == unsigned(%sll), %q);\n", rule.To, entry.Value, rule.Name)
		}
		claims["syclify/"+rule.Include] += claim
	}
	return claims
}

func TestHeadersAloneAgreeWithRules(t *testing.T) {
	t.Parallel()
	// SYCL's own header would be most of the time taken, and only the host's pass can precompile it.
	compiler, err := exec.LookPath("icpx")
	if err != nil {
		t.Fatal(err)
	}
	hostPass := slices.Concat(strictly, []string{"-Xclang", "-fsycl-is-host", "-isystem", filepath.Join(compiler, "../../include")})
	precompiled := filepath.Join(t.TempDir(), "sycl.pch")
	run(t, ".", slices.Concat(hostPass, []string{"-x", "c++-header", sourceFile(t, "sycl.hpp", "#include <sycl/sycl.hpp>\n"), "-o", precompiled})...)
	claims := claimsOfRules()
	core, _ := helpers.Select([]string{"core.hpp"})
	for path, text := range helpers.All() {
		t.Run(strings.TrimPrefix(path, "syclify/"), func(t *testing.T) {
			t.Parallel()
			alone, _ := helpers.Select([]string{strings.TrimPrefix(path, "syclify/")})
			if alone["syclify/core.hpp"] == "" && core[path] == "" && strings.Contains(text, "sycl::") {
				t.Error("the header neither includes core.hpp nor is part of it")
			}
			source := sourceFile(t, "alone.cpp", "#include <"+path+">\n"+claims[path])
			run(t, ".", slices.Concat(hostPass, []string{"-fsyntax-only", "-include-pch", precompiled, source})...)
		})
	}
}

func TestHeadersCompileTogetherForTheDevice(t *testing.T) {
	t.Parallel()
	checkSyntax(t, "#include <"+strings.Join(helpers.All().Paths(), ">\n#include <")+">\n", "-fsycl-device-only")
}
