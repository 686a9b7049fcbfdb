// Launches in quick succession, while the SYCL runtime is still handing a kernel its many variables.
#include <cstdio>

template <int N> __device__ int term = N;

template <int N> __device__ int sum() {
    if constexpr (N == 0) return 0;
    else return term<N> + sum<N - 1>();
}

__global__ void add(int *total) { *total += sum<100>(); }

int main() {
    int *total;
    cudaMallocManaged(&total, sizeof *total);
    *total = 0;
    for (int i = 0; i < 200; ++i) add<<<1, 1>>>(total);
    bool ok = cudaDeviceSynchronize() == cudaSuccess && cudaGetLastError() == cudaSuccess && *total == 200 * 5050;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
