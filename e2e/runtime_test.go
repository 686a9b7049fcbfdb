//go:build sycl

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"syclify/helpers"
)

// TestRuntimeBesideOtherCode builds the programs of testdata/runtime, which use the helpers directly.
func TestRuntimeBesideOtherCode(t *testing.T) {
	t.Parallel()
	root, _ := filepath.Abs("..")
	source := func(name string) string { return filepath.Join(root, "testdata/runtime", name) }
	library, err := helpers.Select([]string{"interop.hpp", "memory.hpp", "stream.hpp"})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	icpx := func(arguments ...string) {
		command := append([]string{"icpx", "-O0", "-I" + filepath.Join(root, "compat")}, arguments...)
		run(t, dir, append(append(command, library.Flags().Compile...), library.Flags().Link...)...)
	}
	icpx("-shared", "-fPIC", "-fvisibility=hidden", source("plugin.cpp"), "-o", "first.so")
	run(t, dir, "cp", "first.so", "second.so")
	run(t, dir, "cc", source("loader.c"), "-o", "loader", "-ldl")
	expectPass(t, filepath.Join(dir, "loader"))

	tool := func(name string) string { return strings.TrimSpace(run(t, dir, "icpx", "-print-prog-name="+name)) }
	run(t, dir, tool("clang"), "-cc1", "-triple", "spir64", "-finclude-default-header", "-emit-llvm-bc", source("scale.cl"), "-o", "scale.bc")
	run(t, dir, tool("llvm-spirv"), "scale.bc", "-o", "scale.spv")
	icpx(source("host.cpp"), "-o", "host", "-ldl")
	if printed := expectPass(t, filepath.Join(dir, "host")); !strings.Contains(printed, "a failure on purpose") {
		t.Errorf("the cause of an asynchronous failure is not printed:\n%s", printed)
	}
}
