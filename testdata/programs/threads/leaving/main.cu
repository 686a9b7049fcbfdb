// Threads that leave before barriers: through macros, before calls of functions with barriers, from
// grid-stride loops, and in arms whose barriers pair up. No thread that has left may touch memory.
#include <cooperative_groups.h>
#include <cub/block/block_reduce.cuh>

#include <cstdio>

namespace cg = cooperative_groups;

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok && ++failures < 20) printf("failed: %s\n", what);
}

constexpr int BLOCK = 64, N = 150, CELLS = 3 * BLOCK;

#define SYNC() __syncthreads()
#define RETURN_IF(condition) do { if (condition) return; } while (0)
#define INDEX_BELOW(i, n) const int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= (n)) return

struct Pair { int first, second; };

// A thread past the end would read through a null pointer.
__global__ void throughMacros(int *const *cells, int n) {
    __shared__ int staged[BLOCK];
    INDEX_BELOW(i, n);
    const int mine = *cells[i], rank = threadIdx.x;
    Pair pair = {*cells[i] + 1, rank};
    int &slot = staged[rank];
    slot = pair.first;
    SYNC();
    RETURN_IF(rank % 2);
    auto next = staged[pair.second + 1];
    SYNC();
    *cells[i] = mine + next;
}

template <class T> __device__ T sumOfFirst(T value, int count, T *scratch, const cg::thread_block &block) {
    const int t = block.thread_rank();
    scratch[t] = value;
    block.sync();
    for (int step = BLOCK / 2; step > 0; step /= 2) {
        if (t < step && t + step < count) scratch[t] += scratch[t + step];
        cg::sync(block);
    }
    T sum = scratch[0];
    block.sync();
    return sum;
}

__device__ int neighbourOrMinusOne(int value, int count, int *scratch) {
    scratch[threadIdx.x] = value;
    if (threadIdx.x + 1 == count) return -1;
    __syncthreads();
    return scratch[threadIdx.x + 1];
}

__global__ void beforeCalls(int *const *cells, int n) {
    __shared__ int scratch[BLOCK];
    const int first = blockIdx.x * BLOCK, i = first + threadIdx.x, count = min(BLOCK, n - first);
    if (i >= n) return;
    const auto block = cg::this_thread_block();
    const int sum = sumOfFirst(*cells[i], count, scratch, block);
    const int odd = __syncthreads_count(*cells[i] % 2), all = __syncthreads_and(*cells[i] < n);
    *cells[i] = neighbourOrMinusOne(*cells[i], count, scratch);
    *cells[i] += 1000 * sum + 200 * all + odd;
}

// The same function, with every thread active.
__global__ void wholeBlock(int *out) {
    __shared__ int scratch[BLOCK];
    out[threadIdx.x] = sumOfFirst(1, BLOCK, scratch, cg::this_thread_block());
}

__global__ void gridStride(int *data, int n) {
    __shared__ int staged[BLOCK];
    int i;
#pragma unroll 2
    for (i = threadIdx.x; i < n; i += blockDim.x) {
        staged[threadIdx.x] = data[i];
        __syncthreads();
        data[i] = staged[threadIdx.x ^ 1] + __shfl_xor_sync(__activemask(), i, 1);
        __syncthreads();
    }
    if (threadIdx.x == 40) data[n] = i;
}

__global__ void pairedArms(int *data) {
    __shared__ int staged[BLOCK], again[BLOCK];
    const int t = threadIdx.x;
    if (t < 32) {
        __syncthreads();
        data[t] = staged[t + 32];
    } else {
        staged[t] = t * t;
        __syncthreads();
    }
    if (t < 32) {
        again[t] = 1;
        __syncthreads();
        data[t] += again[t + 32];
    } else {
        again[t] = t;
    }
}

#define FOLD(partial, step) do { if (t < (step) && t + (step) < count) partial[t] += partial[t + (step)]; __syncthreads(); } while (0)
#define PUBLISH(value) staged[t] = value; __syncthreads()

__global__ void beforeMacrosAndLambdas(int *const *cells, int n) {
    __shared__ int staged[BLOCK];
    const int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
    if (i >= n) return;
    const int count = min(BLOCK, n - int(blockIdx.x) * BLOCK);
    auto finish = [&](int from) {
        for (int step = from; step > 0; step /= 2) FOLD(staged, step);
        *cells[i] = staged[0];
    };
    PUBLISH(*cells[i]);
    FOLD(staged, 32);
    finish(16);
}

__global__ void sumUnderACondition(int *const *cells, int n, int *sums) {
    typedef cub::BlockReduce<int, BLOCK> Reduce;
    __shared__ Reduce::TempStorage scratch;
    const int i = blockIdx.x * BLOCK + threadIdx.x;
    int sum = 0;
    if (i < n) sum = Reduce(scratch).Sum(*cells[i], min(BLOCK, n - int(blockIdx.x) * BLOCK));
    if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// These conditions come from threadIdx, and are the same for the whole block all the same.
__global__ void onlyChecked(int *data) {
    __shared__ int staged[BLOCK];
    switch (threadIdx.x / BLOCK) {
    case 0:
        staged[threadIdx.x] = threadIdx.x;
        __syncthreads();
    }
    if (threadIdx.y > 0) goto done;
    __syncthreads();
    data[threadIdx.x] = staged[BLOCK - 1 - threadIdx.x];
done:;
}

int main() {
    int *data, **cells;
    cudaMallocManaged(&data, CELLS * sizeof(int));
    cudaMallocManaged(&cells, CELLS * sizeof(int *));
    auto reset = [&] {
        for (int i = 0; i < CELLS; ++i) data[i] = i, cells[i] = i < N ? data + i : nullptr;
    };
    auto finish = [] { expect(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, "launch"); };

    reset(), throughMacros<<<3, BLOCK>>>(cells, N), finish();
    for (int i = 0; i < CELLS; ++i) expect(data[i] == (i < N && i % 2 == 0 ? 2 * i + 2 : i), "returns in macros");

    reset(), beforeCalls<<<3, BLOCK>>>(cells, N), finish();
    for (int i = 0; i < N; ++i) {
        const int first = i / BLOCK * BLOCK, end = first + BLOCK < N ? first + BLOCK : N, count = end - first;
        expect(data[i] == (i + 1 < end ? i + 1 : -1) + 500 * (first + end - 1) * count + 200 + count / 2, "returns before calls");
    }

    reset(), beforeMacrosAndLambdas<<<3, BLOCK>>>(cells, N), finish();
    expect(data[0] == 2016 && data[127] == 6112 && data[N - 1] == 3047 && data[N] == N, "returns before macros and lambdas with barriers");

    reset(), sumUnderACondition<<<3, BLOCK>>>(cells, N, data + N), finish();
    expect(data[N] == 2016 && data[N + 2] == 3047, "a library's sum that some threads stay out of");

    wholeBlock<<<1, BLOCK>>>(data), finish();
    expect(data[0] == BLOCK && data[BLOCK - 1] == BLOCK, "a shared function in a whole block");

    reset(), gridStride<<<1, BLOCK>>>(data, N), finish();
    for (int i = 0; i < N; ++i) expect(data[i] == 2 * (i ^ 1), "a loop that threads leave in different rounds");
    expect(data[N] == 168, "a thread that has left a loop stops counting");

    reset(), pairedArms<<<1, BLOCK>>>(data), finish();
    for (int t = 0; t < 32; ++t) expect(data[t] == (t + 32) * (t + 33), "barriers that pair across arms");

    reset(), onlyChecked<<<1, BLOCK>>>(data), finish();
    for (int t = 0; t < BLOCK; ++t) expect(data[t] == BLOCK - 1 - t, "conditions that are checked");

    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
