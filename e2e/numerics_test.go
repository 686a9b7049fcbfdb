//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// SYCL cannot make half a block wait, so such a barrier must stop the program and not give a wrong answer.
func TestBarrierForPartOfABlockStops(t *testing.T) {
	t.Parallel()
	const source = `#include <cstdio>
#include <cuda/barrier>
__global__ void halfWaits() {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  if (threadIdx.x == 0) init(&barrier, blockDim.x / 2);
  __syncthreads();
}
int main() {
  halfWaits<<<1, 64>>>();
  if (cudaDeviceSynchronize() == cudaSuccess) puts("carried on");
}
`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.cu"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	output, err := try(t, dir, compile(t, migrate(t, dir)))
	if err == nil || !strings.Contains(output, "pipeline.hpp") || strings.Contains(output, "carried on") {
		t.Errorf("the program did not stop at the barrier: %v\n%s", err, output)
	}
}
