// Block reductions and loops that use shared memory again with no barrier between, as much real code does.
#include <cstdio>

constexpr int THREADS = 128, ROUNDS = 3;

__device__ int warpSum(int v) {
    for (int step = 16; step; step /= 2) v += __shfl_xor_sync(~0u, v, step);
    return v;
}

__device__ int sumByWarps(int v) {
    __shared__ int partial[32];
    v = warpSum(v);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = v;
    __syncthreads();
    return warpSum(threadIdx.x % 32 < THREADS / 32 ? partial[threadIdx.x % 32] : 0);
}

__device__ int sumByTree(int v, int *room) {
    room[threadIdx.x] = v;
    __syncthreads();
    for (int half = THREADS / 2; half; half /= 2) {
        if (threadIdx.x < half) room[threadIdx.x] += room[threadIdx.x + half];
        __syncthreads();
    }
    return room[0];
}

__global__ void twice(int *out) { out[threadIdx.x] = sumByWarps(sumByWarps(1)); }

__global__ void inALoop(int *out, int active) {
    __shared__ int room[THREADS];
    room[threadIdx.x] = 0;
    if (threadIdx.x >= active) return;
    for (int round = 0; round < ROUNDS; ++round) atomicAdd(out + threadIdx.x, sumByTree(round, room));
}

__global__ void overTiles(int *out, int active) {
    __shared__ int tile[THREADS];
    tile[threadIdx.x] = 0;
    if (threadIdx.x >= active) return;
    int sum = 0;
    for (int round = 1; round <= ROUNDS; ++round) {
        tile[threadIdx.x] = round;
        __syncthreads();
        for (int i = 0; i < THREADS; ++i) sum += tile[i];
    }
    out[threadIdx.x] = sum;
}

__global__ void untilSettled(int *out) {
    __shared__ bool again;
    int rounds = 0;
    do {
        if (threadIdx.x == 0) again = false;
        __syncthreads();
        if (++rounds < ROUNDS && threadIdx.x == THREADS - 1) again = true;
        __syncthreads();
    } while (again);
    out[threadIdx.x] += rounds;
}

__global__ void secondUse(int *out) {
    __shared__ int rows[ROUNDS][THREADS];
    for (int i = 0; i < ROUNDS; ++i) rows[i][threadIdx.x] = 1;
    __syncthreads();
    int sum = 0;
    for (int i = 0; i < THREADS; ++i) sum += rows[0][i];
    for (int i = 0; i < ROUNDS; ++i) {
        rows[i][threadIdx.x] = 2;
        __syncthreads();
        sum += rows[i][0];
    }
    out[threadIdx.x] = sum;
}

int main() {
    int *out, wrong = 0;
    cudaMallocManaged(&out, THREADS * sizeof *out);
    twice<<<1, THREADS>>>(out);
    inALoop<<<1, THREADS>>>(out, 100);
    wrong += cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < THREADS; ++i) wrong += out[i] != THREADS * THREADS + (i < 100 ? 100 * ROUNDS * (ROUNDS - 1) / 2 : 0);
    overTiles<<<1, THREADS>>>(out, 100);
    untilSettled<<<1, THREADS>>>(out);
    wrong += cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < 100; ++i) wrong += out[i] != 100 * ROUNDS * (ROUNDS + 1) / 2 + ROUNDS;
    secondUse<<<1, THREADS>>>(out);
    wrong += cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < THREADS; ++i) wrong += out[i] != THREADS + 2 * ROUNDS;
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
