//go:build sycl

package e2e

import (
	"strings"
	"testing"
)

const compiledTwice = `#include <cstdio>
static __device__ int own = PART;
static __global__ void add(int *out) { *out += own * PART; }
#if PART == 10
void other(int *out) { add<<<1, 1>>>(out); }
#else
void other(int *out);
int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  *out = 0;
  add<<<1, 1>>>(out);
  other(out);
  cudaDeviceSynchronize();
  puts(*out == 104 ? "PASS" : "FAIL");
}
#endif
`

func TestFileCompiledTwiceKeepsItsStaticKernelsAndVariablesApart(t *testing.T) {
	t.Parallel()
	out := migrateText(t, compiledTwice)
	flags := strings.Fields(run(t, out, syclify, "flags", "."))
	run(t, out, append([]string{"icpx", "-O2", "-DPART=10", "-c", "main.sycl.cpp", "-o", "other.o"}, flags...)...)
	expectPass(t, compile(t, out, "-O2", "-DPART=2", "other.o"))
}

const failing = `#include <cassert>
#include <cstdio>
__global__ void fail(int how) {
  if (how == 1 && threadIdx.x == 3) __trap();
  if (how == 2 && threadIdx.x == 3) __brkpt();
  assert(how != 3 || threadIdx.x != 3);
  if (threadIdx.x == 0 && how == 0) printf("%d\n", 42);
}
int main(int count, char **) {
  fail<<<1, 4>>>(count - 1);
  return cudaDeviceSynchronize() != cudaSuccess;
}
`

func TestKernelFailuresNameTheirPlaceAndFailTheProgram(t *testing.T) {
	t.Parallel()
	out := migrateText(t, failing)
	for _, build := range []string{"-g", "-DNDEBUG"} {
		program := compile(t, out, build)
		for how, fails := range []bool{false, true, true, build != "-DNDEBUG"} {
			printed, err := try(t, out, append([]string{program}, strings.Fields(strings.Repeat("x ", how))...)...)
			located := strings.Contains(printed, "main.sycl.cpp:") && strings.Contains(printed, "local id: [3,0,0]")
			if (err != nil) != fails || located != fails || how == 0 && printed != "42\n" {
				t.Errorf("case %d built with %s: error %v, output %q", how, build, err, printed)
			}
		}
	}
}
