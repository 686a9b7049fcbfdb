//go:build sycl

package e2e

import (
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
	out := migrateText(t, source)
	output, err := try(t, out, compile(t, out))
	if err == nil || !strings.Contains(output, "pipeline.hpp") || strings.Contains(output, "carried on") {
		t.Errorf("the program did not stop at the barrier: %v\n%s", err, output)
	}
}
