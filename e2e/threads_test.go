//go:build sycl

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestDebugBuilds runs programs with -O0 -g, which must not reach device code: warps with partial masks go wrong there.
func TestDebugBuilds(t *testing.T) {
	for _, name := range []string{
		"cooperative_groups", "early_return", "half_precision", "inline_ptx", "kernel_pointers",
		"math_intrinsics", "partial_warps", "qualifiers", "warp_shuffle",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectPass(t, compile(t, migrate(t, filepath.Join("../testdata/programs/device", name)), "-O0", "-g"))
		})
	}
}

func TestThreadsThatPartAtACheckedBarrierFailTheProgram(t *testing.T) {
	t.Parallel()
	out := migrateText(t, `#include <cstdio>
__global__ void part(int *out) {
  if (threadIdx.x > 7) goto done;
  __syncthreads();
  out[threadIdx.x] = 1;
done:;
}
int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  part<<<1, 64>>>(out);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  puts("finished");
}
`)
	printed, err := try(t, out, compile(t, out, "-O2", "-DNDEBUG"))
	if err == nil || strings.Contains(printed, "finished") || !strings.Contains(printed, "reach the barrier") || !strings.Contains(printed, "main.sycl.cpp:") {
		t.Errorf("want a failure that names its place, got %v:\n%s", err, printed)
	}
}

func TestRecursionPastItsDepthFailsTheProgram(t *testing.T) {
	t.Parallel()
	out := migrateText(t, `#include <cstdio>
__device__ int down(int n) { return n ? down(n - 1) + 1 : 0; }
__global__ void dive(int *out, int n) { out[threadIdx.x] = down(threadIdx.x == 5 ? n : 1); }
int main() {
  setbuf(stdout, nullptr);
  int *out;
  cudaMallocManaged(&out, 64 * sizeof(int));
  for (int n : {3, 4}) {
    dive<<<1, 64>>>(out, n);
    if (cudaDeviceSynchronize() == cudaSuccess) printf("reached %d\n", out[5]);
  }
}
`)
	printed, err := try(t, out, compile(t, out, "-O2", "-DSYCLIFY_RECURSION_DEPTH=4"))
	if err == nil || strings.Count(printed, "reached") != 1 || !strings.Contains(printed, "reached 3") || !strings.Contains(printed, "SYCLIFY_RECURSION_DEPTH") {
		t.Errorf("want four calls to work and five to fail with the limit's name, got %v:\n%s", err, printed)
	}
}

// With a limit of a second, the waits that end take longer than a stall is allowed.
func TestOnlyAWaitThatCannotEndFailsTheProgram(t *testing.T) {
	t.Parallel()
	out := migrateText(t, `#include <cstdio>
#include <unistd.h>
__global__ void waitsForHost(volatile int *flag) { while (!*flag) {} }
__global__ void waitsForSlowBlock(volatile int *flag, int *tickets, const volatile int *mayEnd) {
  if (threadIdx.x > 0) return;
  if (atomicAdd(tickets, 1) > 0) { while (!*flag) {} return; }
  for (long long n = 0; n >= 0 && !*mayEnd; ++n) {}
  *flag = 1;
}
__global__ void waitsForAll(int *arrived) {
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {} // never ends
  }
  __syncthreads();
}
#include <thread>
int main() {
  int *words;
  cudaMallocManaged(&words, 5 * sizeof(int));
  for (int i = 0; i < 5; ++i) words[i] = 0;
  std::thread later([=] { sleep(4); *(volatile int *)&words[2] = 1; });
  waitsForSlowBlock<<<2, 64>>>(words, words + 1, words + 2);
  cudaDeviceSynchronize();
  later.join();
  waitsForHost<<<1, 64>>>(words + 3);
  sleep(4);
  *(volatile int *)&words[3] = 1;
  if (cudaDeviceSynchronize() == cudaSuccess) puts("two waits ended");
  waitsForAll<<<5000, 64>>>(words + 4);
  cudaDeviceSynchronize();
  puts("finished");
}
`)
	source, _ := os.ReadFile(filepath.Join(out, "main.sycl.cpp"))
	before, _, _ := strings.Cut(string(source), "never ends")
	place := fmt.Sprintf("main.sycl.cpp:%d: syclify: this loop waits", strings.Count(before, "\n")+1)
	printed, err := try(t, out, "env", "SYCLIFY_WAIT_LIMIT=1", compile(t, out, "-O2"))
	if err == nil || !strings.Contains(printed, "two waits ended") || strings.Contains(printed, "finished") || !strings.Contains(printed, place) {
		t.Errorf("want two waits to end, and a failure at %q, got %v:\n%s", place, err, printed)
	}
}

// The test device has 32-wide sub-groups, so the library is made to ask for a width that it lacks.
func TestADeviceWithoutWarpsRefusesOnlyKernelsThatNeedThem(t *testing.T) {
	t.Parallel()
	out := migrateText(t, `#include <cstdio>
__global__ void ordinary(unsigned *out) { out[threadIdx.x] = warpSize; }
__global__ void votes(unsigned *out) { out[threadIdx.x] = __activemask(); }
int main() {
  unsigned *out;
  cudaMalloc(&out, 32 * sizeof(unsigned));
  ordinary<<<1, 32>>>(out);
  const bool ran = cudaGetLastError() == cudaSuccess;
  votes<<<1, 32>>>(out);
  puts(ran && cudaGetLastError() == cudaErrorNotSupported ? "PASS" : "FAIL");
}
`)
	header := filepath.Join(out, "syclify/include/syclify/launch.hpp")
	text, err := os.ReadFile(header)
	if err == nil {
		err = os.WriteFile(header, []byte(strings.Replace(string(text), "has_warps(Layout) ? warp_size : 0", "has_warps(Layout) ? 128 : 0", 1)), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if printed := expectPass(t, compile(t, out, "-O2")); !strings.Contains(printed, "Sub-group size 128") {
		t.Errorf("the message does not name the size:\n%s", printed)
	}
}
