// Habits that C++ leaves undefined and that nvcc compiles as meant: reading through another type, shuffling
// a variable that only one lane has set, ending a function without its result, and overflowing on the host.
#include <cstdio>

__global__ void doubleInPacks(float *values) {
    uint4 in = reinterpret_cast<const uint4 *>(values)[threadIdx.x], out;
    for (int i = 0; i < 4; ++i) reinterpret_cast<float *>(&out)[i] = 2 * reinterpret_cast<const float *>(&in)[i];
    reinterpret_cast<uint4 *>(values)[threadIdx.x] = out;
}

__global__ void takeTicket(int *next, int *taken) {
    int ticket;
    if (threadIdx.x % 32 == 0) ticket = atomicAdd(next, 1);
    taken[threadIdx.x] = __shfl_sync(0xffffffff, ticket, 0);
}

__device__ int storeAndForget(int *to) { *to = 7; }
__global__ void forgetResult(int *to) { storeAndForget(to); }

static bool wraps(int most) { return most + 1 < most; }

int main(int count, char **) {
    float *values;
    int *tickets;
    cudaMallocManaged(&values, 256 * sizeof(float));
    cudaMallocManaged(&tickets, 65 * sizeof(int));
    for (int i = 0; i < 256; ++i) values[i] = i;
    tickets[64] = 0;
    doubleInPacks<<<1, 64>>>(values);
    takeTicket<<<1, 64>>>(tickets + 64, tickets);
    bool ok = cudaDeviceSynchronize() == cudaSuccess && tickets[64] == 2 && tickets[0] + tickets[32] == 1;
    for (int i = 0; i < 256; ++i) ok &= values[i] == 2 * i && tickets[i / 4] == tickets[i / 128 * 32];
    forgetResult<<<1, 1>>>(tickets);
    ok &= cudaDeviceSynchronize() == cudaSuccess && tickets[0] == 7 && wraps(2147483646 + count);
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
