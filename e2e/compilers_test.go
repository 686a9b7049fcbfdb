//go:build sycl

package e2e

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"syclify/helpers"
)

// These use headers in ways that no program does, rest on how the compiler tells kernels and variables apart
// or converts floats, or have hung a runtime.
var alwaysOnOldestCompiler = []string{
	"TestRuntimeBesideOtherCode", "TestBindless", "TestFileCompiledTwice", "TestPrograms/language/(shared|variables|printf)",
	"TestPrograms/threads/late_shared", "TestPrograms/numerics/conversions",
}

// TestOldestCompiler runs this binary again with DPC++ 2025.1.0, on enough of the programs to use every header
// that needs neither oneMKL nor oneDPL.
func TestOldestCompiler(t *testing.T) {
	prefix := os.Getenv("SYCLIFY_OLDEST_COMPILER")
	if prefix == "" && os.Getenv("CI") != "true" {
		t.Skip("SYCLIFY_OLDEST_COMPILER names no DPC++ 2025.1.0")
	}
	t.Setenv("PATH", filepath.Join(prefix, "bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("LD_LIBRARY_PATH", filepath.Join(prefix, "lib"))
	if version := run(t, ".", "icpx", "--version"); !strings.Contains(version, "2025.1.0") {
		t.Fatalf("the compiler is %s", version)
	}
	chosen, unused := coverHeaders(t)
	t.Logf("running %v, and compiling only %v", chosen, unused)
	patterns := slices.Clone(alwaysOnOldestCompiler)
	for _, name := range chosen {
		patterns = append(patterns, "^TestPrograms$/^"+strings.Replace(name, "/", "$/^", 1)+"$")
	}
	printed, err := try(t, ".", os.Args[0], "-test.v", "-test.run", strings.Join(patterns, "|"))
	if err != nil || slices.ContainsFunc(chosen, func(name string) bool { return !strings.Contains(printed, "--- PASS: TestPrograms/"+name+" ") }) {
		t.Errorf("not every program passed (%v):\n%s", err, printed)
	}
	checkSyntax(t, "#include <"+strings.Join(append(unused, "syclify/core.hpp"), ">\n#include <")+">\n")
}

// A candidate is a program under testdata/programs, with the helper headers that it uses.
type candidate struct {
	name string
	// headers holds a header once if the program reaches it, and again in brackets if its own code includes it.
	headers map[string]bool
	// cost stands for the time to build it, in bytes of source.
	cost float64
}

var includedHelper = regexp.MustCompile(`<syclify/[^>]+>`)

func candidates(t *testing.T) (all []candidate) {
	const costOfAnyProgram = 8 << 10
	sources, _ := filepath.Glob("../testdata/programs/*/*")
	for _, source := range sources {
		c := candidate{name: filepath.Base(filepath.Dir(source)) + "/" + filepath.Base(source), headers: map[string]bool{}, cost: costOfAnyProgram}
		out := os.DirFS(migrate(t, source))
		err := fs.WalkDir(out, ".", func(path string, _ fs.DirEntry, err error) error {
			text, _ := fs.ReadFile(out, path) // a directory has none
			if header, isHelper := strings.CutPrefix(path, helpers.Dir+"/"); isHelper && len(text) > 0 {
				c.headers[header] = true
			} else if !strings.HasPrefix(path, "syclify/") && path[0] != '.' {
				c.cost += float64(len(text))
				for _, header := range includedHelper.FindAll(text, -1) {
					c.headers[string(header)] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

// coverHeaders picks programs, those that add most headers for their cost first. It also returns the headers that none uses.
func coverHeaders(t *testing.T) (chosen, unused []string) {
	var libraryFree []string
	for _, path := range helpers.All().Paths() {
		reached, _ := helpers.Select([]string{strings.TrimPrefix(path, "syclify/")})
		if !slices.ContainsFunc(reached.Paths(), func(path string) bool { return strings.Contains(reached[path], "#include <oneapi/") }) {
			libraryFree = append(libraryFree, path)
		}
	}
	usable := slices.DeleteFunc(candidates(t), func(c candidate) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(c.headers)), func(header string) bool {
			const needsNewerDevice = "syclify/clock.hpp" // the oldest CPU runtime has no clock
			return header == needsNewerDevice || !slices.Contains(libraryFree, strings.Trim(header, "<>"))
		})
	})
	for {
		best := slices.MaxFunc(usable, func(a, b candidate) int {
			return cmp.Compare(float64(len(a.headers))/a.cost, float64(len(b.headers))/b.cost)
		})
		covered := maps.Clone(best.headers)
		if len(covered) == 0 {
			return chosen, libraryFree
		}
		chosen = append(chosen, best.name)
		libraryFree = slices.DeleteFunc(libraryFree, func(header string) bool { return covered[header] })
		for _, c := range usable {
			maps.DeleteFunc(c.headers, func(header string, _ bool) bool { return covered[header] })
		}
	}
}

func TestOlderCompilerGetsOneError(t *testing.T) {
	t.Parallel()
	output, err := try(t, ".", "icpx", "-fsycl", "-fsyntax-only", "-I../compat", "-x", "c++", "../compat/syclify/launch.hpp",
		"-U__INTEL_LLVM_COMPILER", "-D__INTEL_LLVM_COMPILER=20250004")
	if err == nil || strings.Count(output, "error: ") != 1 || !strings.Contains(output, "need Intel DPC++ 2025.1 or later") {
		t.Errorf("%v:\n%s", err, output)
	}
}
