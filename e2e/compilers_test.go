//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// Together these programs reach each header that uses a compiler extension.
var oldestCompilerPrograms = strings.Fields(`core/multi_file core/device_properties core/streams_events
	language/shared language/variables language/printf device/qualifiers device/partial_warps device/half_precision
	threads/groups host/graphs host/driver_module host/several_devices image/array_sampling library/cub_block`)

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
	// A test that sets the environment cannot have parallel subtests, but it can run several at once.
	slots, done := make(chan struct{}, runtime.GOMAXPROCS(0)), sync.WaitGroup{}
	for _, name := range oldestCompilerPrograms {
		slots <- struct{}{}
		done.Go(func() {
			defer func() { <-slots }()
			t.Run(name, func(t *testing.T) {
				source := filepath.Join("../testdata/programs", name)
				expectPass(t, build(t, source, migrate(t, source)))
			})
		})
	}
	done.Wait()
}

func TestOlderCompilerGetsOneError(t *testing.T) {
	t.Parallel()
	output, err := try(t, ".", "icpx", "-fsycl", "-fsyntax-only", "-I../compat", "-x", "c++", "../compat/syclify/launch.hpp",
		"-U__INTEL_LLVM_COMPILER", "-D__INTEL_LLVM_COMPILER=20250004")
	if err == nil || strings.Count(output, "error: ") != 1 || !strings.Contains(output, "need Intel DPC++ 2025.1 or later") {
		t.Errorf("%v:\n%s", err, output)
	}
}
