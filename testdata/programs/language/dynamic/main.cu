// Allocation and function pointers in device code.
#include <cstdio>

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok || cudaGetLastError() != cudaSuccess) printf("failed: %s\n", what), ++failures;
}

struct Node {
    int value;
    Node *next;
    __device__ Node(int value, Node *next) : value(value), next(next) {}
};

__global__ void makeLists(Node **lists) {
    Node *list = nullptr;
    for (int i = 0; i < threadIdx.x; ++i) list = new Node(i, list);
    lists[blockIdx.x * 64 + threadIdx.x] = list;
}

__global__ void addLists(Node **lists, int *sums) {
    const int i = blockIdx.x * 64 + threadIdx.x;
    sums[i] = 0;
    while (Node *node = lists[i]) {
        sums[i] += node->value, lists[i] = node->next;
        delete node;
    }
}

struct Counted {
    int *count;
    __device__ ~Counted() { ++*count; }
};

__global__ void allocate(int *out) {
    out[0] = out[1] = 0;
    for (int i = 0; i < 100; ++i) { // far more than the heap holds at once
        char *bytes = (char *)malloc(1 << 20);
        out[0] += bytes && (size_t)bytes % 16 == 0;
        free(bytes);
    }
    Counted *several = new Counted[5];
    for (int i = 0; i < 5; ++i) several[i].count = out + 1;
    delete[] several;
    void *large = malloc(12 << 20), *tooLarge = malloc(64 << 20);
    out[2] = large && !tooLarge;
    free(large), free(tooLarge);
}

typedef int (*Operation)(int, int);
__device__ int add(int a, int b) { return a + b; }
static __device__ int times(int a, int b) { return a * b + threadIdx.x; }
__device__ int subtract(int a, int b) { return a - b; }
__device__ Operation table[2] = {add, times};
__device__ Operation chosen = subtract;

__device__ int twice(Operation operation, int a) { return (*operation)(a, a); }

__global__ void operate(int *out, Operation fromHost) {
    const int t = threadIdx.x;
    out[t] = table[t % 2](t, 3) + 100 * fromHost(t, 1) + 10000 * twice(t < 2 ? add : &times, 5);
}

namespace steps {
__device__ int doubled(int a) { return 2 * a; }
__device__ int halved(int a) { return a / 2; }
}
typedef int (*Step)(int);
constexpr __device__ Step stepFor(bool up) { return up ? steps::doubled : steps::halved; }
template <bool Up> __global__ void chooseEarly(int *out) {
    using steps::halved;
    constexpr Step step = stepFor(Up);
    *out = step(5) + halved(2);
}

int main() {
    expect(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20) == cudaSuccess, "the heap's size");
    Node **lists;
    int *out;
    cudaMalloc(&lists, 256 * sizeof(Node *));
    cudaMallocManaged(&out, 256 * sizeof(int));
    for (int round = 0; round < 2; ++round) {
        makeLists<<<4, 64>>>(lists);
        addLists<<<4, 64>>>(lists, out);
        bool same = cudaDeviceSynchronize() == cudaSuccess;
        for (int i = 0; i < 256; ++i) same &= out[i] == i % 64 * (i % 64 - 1) / 2;
        expect(same, "lists that outlast a kernel");
    }
    allocate<<<1, 1>>>(out);
    expect(cudaDeviceSynchronize() == cudaSuccess && out[0] == 100 && out[1] == 5 && out[2], "reuse, arrays and the limit");

    Operation fromHost;
    cudaMemcpyFromSymbol(&fromHost, chosen, sizeof fromHost);
    operate<<<1, 32>>>(out, fromHost);
    bool same = cudaDeviceSynchronize() == cudaSuccess;
    for (int t = 0; t < 32; ++t) same &= out[t] == (t % 2 ? 4 * t : t + 3) + 100 * (t - 1) + 10000 * (t < 2 ? 10 : 25 + t);
    expect(same, "function pointers");
    chooseEarly<true><<<1, 1>>>(out);
    expect(cudaDeviceSynchronize() == cudaSuccess && out[0] == 11, "a pointer that the compiler chooses");

    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
