// Computes y = a * x + y on the device, then sums y a block at a time.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

#define CHECK(call)                                                \
  do {                                                             \
    cudaError_t status = (call);                                   \
    if (status != cudaSuccess) {                                   \
      printf("%s: %s\n", #call, cudaGetErrorString(status));       \
      exit(1);                                                     \
    }                                                              \
  } while (0)

constexpr int threads = 256;

__global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

__global__ void sum(const float *y, float *total, int n) {
  __shared__ float partial[threads];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  partial[threadIdx.x] = i < n ? y[i] : 0;
  for (int step = threads / 2; step > 0; step /= 2) {
    __syncthreads();
    if (threadIdx.x < step) partial[threadIdx.x] += partial[threadIdx.x + step];
  }
  if (threadIdx.x == 0) atomicAdd(total, partial[0]);
}

int main() {
  const int n = 100000, blocks = (n + threads - 1) / threads;
  const size_t bytes = n * sizeof(float);
  std::vector<float> ones(n, 1);
  float *x, *y, *total, result;
  CHECK(cudaMalloc(&x, bytes));
  CHECK(cudaMalloc(&y, bytes));
  CHECK(cudaMalloc(&total, sizeof(float)));
  CHECK(cudaMemcpy(x, ones.data(), bytes, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(y, ones.data(), bytes, cudaMemcpyHostToDevice));
  CHECK(cudaMemset(total, 0, sizeof(float)));

  saxpy<<<blocks, threads>>>(2, x, y, n);
  sum<<<blocks, threads>>>(y, total, n);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&result, total, sizeof(float), cudaMemcpyDeviceToHost));

  CHECK(cudaFree(x));
  CHECK(cudaFree(y));
  CHECK(cudaFree(total));
  printf("sum = %.0f\n%s\n", result, result == 3.0f * n ? "PASS" : "FAIL");
  return result != 3.0f * n;
}
