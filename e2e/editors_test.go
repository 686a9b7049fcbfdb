//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"syclify/helpers"
)

var editedProgram = map[string]string{
	"syclify.yaml": "",
	"index.cuh":    "#pragma once\n__device__ inline int index_of_thread() { return blockIdx.x * blockDim.x + threadIdx.x; }\n",
	"check.cuh":    "#pragma once\ninline bool finished() { return cudaDeviceSynchronize() == cudaSuccess; }\n",
	"main.cu": `#include <cstdio>
#include "check.cuh"
#include "index.cuh"

__global__ void scale(int *v, int k) {
  v[index_of_thread()] = k * index_of_thread();
}

int main() {
  int *v;
  cudaMallocManaged(&v, 32 * sizeof(int));
  scale<<<1, 32>>>(v, 3);
  std::puts(finished() && v[1] == 3 && v[31] == 93 ? "PASS" : "FAIL");
}
`,
}

// TestNeovim migrates a program by code actions in a headless Neovim, and runs what the editor saved.
func TestNeovim(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my project")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range editedProgram {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(here, "../editors/nvim"), filepath.Join(dir, "../plugin")); err != nil {
		t.Fatal(err)
	}
	run(t, dir, "env", "PATH="+filepath.Dir(syclify)+":"+os.Getenv("PATH"), "XDG_STATE_HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir(),
		"nvim", "--clean", "--headless", "-n", "--cmd", "set runtimepath+=../plugin", "-l", filepath.Join(here, "testdata/neovim/session.lua"))
	run(t, dir, syclify, "helpers", "-o", "include")
	run(t, dir, append([]string{"icpx", "-Iinclude", "main.sycl.cpp", "-o", "app"}, helpers.Library{}.Flags().Compile...)...)
	expectPass(t, filepath.Join(dir, "app"))
}
