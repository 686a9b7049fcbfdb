// Dynamic shared memory named after a barrier or swapped in a loop, which has hung a SYCL runtime's compiler.
#include <cstdio>

constexpr int BLOCK = 128;

struct Terms {
    int values[24];
};

__device__ int *window() {
    extern __shared__ int cells[];
    return cells;
}

__global__ void reverse(int *out, bool skip) {
    if (skip) return;
    window()[threadIdx.x] = 3 * threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = window()[BLOCK - 1 - threadIdx.x];
}

__global__ void afterACopy(int *out, const Terms *given) {
    __shared__ Terms terms;
    if (threadIdx.x == 0) terms = *given;
    __syncthreads();
    window()[threadIdx.x] = terms.values[threadIdx.x % 24] + threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = window()[BLOCK - 1 - threadIdx.x];
}

__global__ void inBranches(int *out, int rounds) {
    if (threadIdx.x % 3 == 1) window()[threadIdx.x] = 1;
    else if (rounds > 0) window()[threadIdx.x] = 2;
    for (int round = 0; round < rounds; ++round) {
        __syncthreads();
        if (threadIdx.x % 2 == round % 2) window()[threadIdx.x] += window()[threadIdx.x ^ 1];
    }
    out[threadIdx.x] = window()[threadIdx.x];
}

__global__ void pingPong(int *out, int rounds) {
    int *from = window(), *to = window() + BLOCK;
    from[threadIdx.x] = threadIdx.x;
    for (int round = 0; round < rounds; ++round) {
        to[threadIdx.x] = from[threadIdx.x] + 1;
        int *const spent = from;
        from = to, to = spent;
    }
    out[threadIdx.x] = from[threadIdx.x];
}

__global__ void misalignment(int *out) {
    extern __shared__ char bytes[];
    bytes[threadIdx.x] = 0;
    __syncthreads();
    *out = reinterpret_cast<size_t>(bytes) % 16 + bytes[0];
}

int main() {
    int *out;
    Terms *terms;
    cudaMallocManaged(&out, (4 * BLOCK + 1) * sizeof(int));
    cudaMallocManaged(&terms, sizeof *terms);
    for (int i = 0; i < 24; ++i) terms->values[i] = 1000 * i;
    reverse<<<1, BLOCK, BLOCK * sizeof(int)>>>(out, false);
    afterACopy<<<1, BLOCK, BLOCK * sizeof(int)>>>(out + BLOCK, terms);
    inBranches<<<1, BLOCK, BLOCK * sizeof(int)>>>(out + 2 * BLOCK, 2);
    pingPong<<<1, BLOCK, 2 * BLOCK * sizeof(int)>>>(out + 3 * BLOCK, 5);
    misalignment<<<1, 1, 3>>>(out + 4 * BLOCK);
    bool ok = cudaDeviceSynchronize() == cudaSuccess && out[4 * BLOCK] == 0;
    for (int i = 0; i < BLOCK; ++i) {
        const int mirror = BLOCK - 1 - i, even = (i & ~1) % 3 == 1 ? 1 : 2, odd = (i | 1) % 3 == 1 ? 1 : 2;
        ok &= out[i] == 3 * mirror && out[BLOCK + i] == mirror % 24 * 1000 + mirror;
        ok &= out[2 * BLOCK + i] == even + odd + i % 2 * odd && out[3 * BLOCK + i] == i + 5;
    }
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
