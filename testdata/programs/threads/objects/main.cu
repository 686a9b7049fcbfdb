// Warp operations and barriers that a kernel reaches only through a template's parameters.
#include <cooperative_groups.h>
#include <cstdio>

namespace cg = cooperative_groups;

__device__ int acrossWarp(int v) { return __shfl_xor_sync(~0u, v, 31); }

template <int (*Exchange)(int)> __global__ void exchange(int *out) { out[threadIdx.x] = Exchange(threadIdx.x); }

template <int Size> __global__ void rotateTiles(int *out, int count) {
    __shared__ int staged[256];
    auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
    const int t = threadIdx.x;
    if (t >= count) return;
    staged[t] = t;
    tile.sync();
    out[t] = staged[t / Size * Size + (t + 1) % Size];
}

struct Reverse {
    __device__ int operator()(int v, int count) const {
        __shared__ int staged[256];
        staged[threadIdx.x] = v;
        __syncthreads();
        return staged[count - 1 - threadIdx.x];
    }
};

template <class Operation> __global__ void apply(int *out, int count, Operation operation) {
    if (threadIdx.x >= count) return;
    out[threadIdx.x] = operation(3 * threadIdx.x, count);
}

struct Twice {
    __device__ int operator()(int v) const { return 2 * v; }
};

template <class Operation> __global__ void applyAlone(int *out, int count, Operation operation) {
    if (threadIdx.x < count) out[threadIdx.x] = operation(threadIdx.x);
}

int main() {
    int *out;
    cudaMallocManaged(&out, 4 * 256 * sizeof(int));
    exchange<acrossWarp><<<1, 64>>>(out);
    rotateTiles<64><<<1, 256>>>(out + 256, 128);
    apply<<<1, 128>>>(out + 512, 100, Reverse());
    applyAlone<<<1, 128>>>(out + 768, 100, Twice());
    bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 64; ++i) ok &= out[i] == (i ^ 31);
    for (int i = 0; i < 128; ++i) ok &= out[256 + i] == i / 64 * 64 + (i + 1) % 64;
    for (int i = 0; i < 100; ++i) ok &= out[512 + i] == 3 * (99 - i) && out[768 + i] == 2 * i;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
