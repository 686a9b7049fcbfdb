// Every form of __shared__ declaration.
#include <cstdio>

#define SHARED __shared__
#define STAGE(name, value) __shared__ int name[32]; name[threadIdx.x] = value
#define ALIGN(n) __align__(n)

struct Cell {
    int value;
    __device__ Cell() {}
    __device__ ~Cell() {}
};

__shared__ int atFileScope[32];
extern __shared__ int pool[];

__device__ __noinline__ int *once() {
    __shared__ int slots[32];
    return slots;
}

__global__ void declare(int *out, int mode) {
    const int t = threadIdx.x, o = 31 - t;
    __shared__ int first[32], second[32],
                   *rows[2], scalar;
    static volatile __shared__ short flags[32];
    float SHARED ALIGN(128) aligned[3];
    __shared__ union { int whole[32]; char bytes[128]; } both;
    __shared__ Cell cells[32];
    __shared__ int captured[32];
    __shared__ union { int words[32]; unsigned bits[32]; };
    words[t] = 13 * t;
    STAGE(staged, 7 * t);
    first[t] = t, second[t] = 2 * t, flags[t] = 3 * t, both.whole[t] = 4 * t, cells[t].value = 5 * t;
    [=] { captured[t] = 6 * t; }();
    atFileScope[t] = 8 * t, pool[t] = 9 * t, once()[t] = 10 * t;
    if (t == 0) rows[1] = second, scalar = 1000;
    __syncthreads();
    int sum = first[o] + rows[1][o] + flags[o] + both.bytes[4 * o] + cells[o].value + captured[o] + staged[o] +
              atFileScope[o] + pool[o] + once()[o] + bits[o] + scalar + (size_t)aligned % 128;
    switch (mode) {
    case 0:
        __shared__ int inCase[32];
        inCase[t] = 11 * t;
        __syncthreads();
        sum += inCase[o];
        break;
    default:
        sum = 0;
    }
    if (mode) goto done;
    __shared__ int skipped[32];
    skipped[t] = 12 * t;
    __syncthreads();
    sum += skipped[o];
done:
    out[blockIdx.x * 32 + t] = sum;
}

__global__ void noneAskedFor(int *out) {
    extern __shared__ int unused[];
    *out = out[1] < 0 ? unused[0] : 77;
}

int main() {
    int *out, failures = 0;
    cudaMallocManaged(&out, 96 * sizeof(int));
    declare<<<3, 32, 32 * sizeof(int)>>>(out, 0);
    cudaDeviceSynchronize();
    for (int i = 0; i < 96; ++i) failures += out[i] != 91 * (31 - i % 32) + 1000;
    noneAskedFor<<<1, 1, 0>>>(out);
    failures += cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess || *out != 77;
    puts(failures ? "FAIL" : "PASS");
    return failures;
}
