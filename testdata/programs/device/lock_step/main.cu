// Code with no barrier and no volatile that works on a GPU because a warp's lanes run together, and
// a lock that works there because they need not.
#include <cstdio>

__global__ void permute(float3 *points) {
    __shared__ float3 staged[32];
    __shared__ int places[32];
    const int t = threadIdx.x;
    if (t < 32) staged[t] = points[t], places[t] = t * 5 % 32;
    __syncthreads();
    if (t < 32) staged[places[t]] = staged[t];
    __syncthreads();
    if (t < 32) points[t] = staged[t];
}

__device__ void fill(int *words) { words[threadIdx.x] = threadIdx.x + 1; }

__global__ void leaderAdds(int *words, int *sum, int count) {
    fill(words);
    if (threadIdx.x == 0)
        for (int i = 0; i < count; ++i) *sum += words[i];
}

__global__ void mirror(int *values, int last) {
    __shared__ int staged[32];
    const int t = threadIdx.y * blockDim.x + threadIdx.x;
    staged[t] = values[t];
    values[t] = staged[last - t];
}

__device__ void runningSum(int *line, int step) {
    for (int i = 1; i < 8; ++i) line[i * step] += line[(i - 1) * step];
}

__global__ void sumsOfRectangles(int *values) {
    __shared__ int tiles[4 * 64];
    const int offset = threadIdx.y * 64 + threadIdx.x;
    int *column = tiles + offset;
    for (int i = 0; i < 8; ++i) column[i * 8] = values[offset + i * 8];
    runningSum(column + 7 * threadIdx.x, 1);
    runningSum(column, 8);
    for (int i = 0; i < 8; ++i) values[offset + i * 8] = column[i * 8];
}

struct Lock {
    int held;
    __device__ void take() {
        while (atomicCAS(&held, 0, 1) != 0) {}
        __threadfence();
    }
    __device__ void release() {
        __threadfence();
        atomicExch(&held, 0);
    }
};

__global__ void addUnderLock(Lock *lock, volatile int *sum) {
    __shared__ int base;
    if (threadIdx.x + threadIdx.y == 0) base = 1000 * blockIdx.y;
    __syncthreads();
    lock->take();
    *sum = *sum + base + threadIdx.y * blockDim.x + threadIdx.x;
    lock->release();
}

int main() {
    float3 *points;
    int *words;
    cudaMallocManaged(&points, 32 * sizeof(float3));
    cudaMallocManaged(&words, 256 * sizeof(int));
    for (int i = 0; i < 32; ++i) points[i] = make_float3(i, 2 * i, 3 * i), words[i] = 0;
    words[32] = 0;
    permute<<<1, 64>>>(points);
    leaderAdds<<<1, 32>>>(words, words + 32, 32);
    mirror<<<1, dim3(8, 4)>>>(words, 31);
    bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess && words[32] == 32 * 33 / 2;
    for (int i = 0; i < 32; ++i) ok &= points[i * 5 % 32].x == i && points[i * 5 % 32].z == 3 * i && words[i] == 32 - i;
    for (int i = 0; i < 256; ++i) words[i] = 1;
    sumsOfRectangles<<<1, dim3(8, 4)>>>(words);
    ok &= cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 256; ++i) ok &= words[i] == (i % 8 + 1) * (i / 8 % 8 + 1);
    words[0] = words[1] = 0;
    addUnderLock<<<dim3(1, 2), dim3(16, 4)>>>((Lock *)words, words + 1);
    ok &= cudaDeviceSynchronize() == cudaSuccess && words[1] == 64 * 1000 + 63 * 64;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
