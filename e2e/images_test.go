//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var compileBindless = []string{"icpx", "-fsycl", "-DSYCLIFY_BINDLESS_IMAGES", "-Wall", "-Wextra", "-Werror", "-I../compat"}

func TestBindlessKernelsCompile(t *testing.T) {
	t.Parallel()
	code := filepath.Join(t.TempDir(), "kernels.spv")
	run(t, ".", slices.Concat(compileBindless, []string{"-fsycl-device-only", "-fsycl-device-obj=spirv", "../testdata/bindless/kernels.cpp", "-o", code})...)
	if words, err := os.ReadFile(code); err != nil || !strings.Contains(string(words), "SPV_INTEL_bindless_images") {
		t.Errorf("the kernels do not use bindless images (%v)", err)
	}
}

func TestBuildScriptsChooseTheImagePath(t *testing.T) {
	t.Parallel()
	const macro = "-DSYCLIFY_BINDLESS_IMAGES"
	out := migrate(t, "../testdata/programs/build/makefile")
	if strings.Contains(run(t, out, "make", "-n", "app"), macro) || !strings.Contains(run(t, out, "make", "-n", "app", "SYCL_IMAGES=bindless"), macro) {
		t.Error("Make must define the macro when it is asked to, and only then")
	}
	out = migrate(t, "../testdata/programs/build/cmake")
	for path, want := range map[string]bool{"portable": false, "bindless": true} {
		run(t, out, "cmake", "-S", ".", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DSYCL_IMAGES="+path)
		if commands, _ := os.ReadFile(filepath.Join(out, "build", "compile_commands.json")); strings.Contains(string(commands), macro) != want {
			t.Errorf("with SYCL_IMAGES=%s, CMake gives:\n%s", path, commands)
		}
	}
}

// With -rdynamic, the SYCL runtime calls the program's stand-ins in place of its own image functions.
func TestBindlessHostCalls(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "host")
	run(t, ".", slices.Concat(compileBindless, []string{"-O0", "-rdynamic", "../testdata/bindless/host.cpp", "-ldl", "-o", program})...)
	expectPass(t, program)
}

// BenchmarkPortableSampler reports the time of kernels that sample a texture over that of one that loads from memory.
func BenchmarkPortableSampler(b *testing.B) {
	reportRatios(b, "../testdata/benchmarks/images", "loads")
}
