// The rule files beside this one replace a call, a function and a kernel.
#include <cstdio>

__device__ unsigned processor() {
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}

__device__ float clamp_unit(float v) { return v < 0 ? 0 : v > 1 ? 1 : v; }

__global__ void fill(float *v, float step) { v[threadIdx.x] = step * threadIdx.x - 1; }

__global__ void clamp_all(float *v, unsigned *where) {
  v[threadIdx.x] = clamp_unit(v[threadIdx.x]);
  where[threadIdx.x] = processor();
}

void finish() { cudaDeviceSynchronize(); }

int main() {
  const float want[] = {0, 0, 0, 0.5f, 1, 1};
  float *v;
  unsigned *where;
  cudaMallocManaged(&v, sizeof want);
  cudaMallocManaged(&where, 6 * sizeof(unsigned));
  fill<<<1, 6>>>(v, 0.5f);
  clamp_all<<<1, 6>>>(v, where);
  finish();
  bool right = true;
  for (int i = 0; i < 6; ++i)
    right = right && v[i] == want[i] && where[i] == where[0];
  puts(right ? "PASS" : "FAIL");
  return !right;
}
