// Device variables of every kind and linkage, and device functions in another file. nvcc needs -rdc=true.
#include <cstdio>
#include <type_traits>
#include "state.cuh"

static int failures = 0;
#define EXPECT(ok) ((ok) ? 0 : (printf("failed: %s\n", #ok), ++failures))
#define UPLOAD(symbol, from) cudaMemcpyToSymbol(symbol, from, sizeof(symbol))
#define MANAGED __managed__

struct Limits { int low = -4, high = 9; };
static __device__ int own = 1;
__device__ Limits limits;
__constant__ char word[] = "abc", unread[8];
__constant__ const int primes[] = {2, 3, 5};
__device__ __align__(64) volatile int flag;
template <class T> __constant__ T unit = T(1.5);
namespace { namespace inner { __device__ struct { int id; } ext = {7}; } }
MANAGED int hits = 3, grid[2][2];
__device__ float unnamed[4];
__constant__ int onlyInArm = 11;

__host__ __device__ int side() {
#ifdef __CUDA_ARCH__
    return onlyInArm;
#else
    return -1;
#endif
}

__device__ int ticket() {
    static int next = 50;
    return next++;
}

__global__ void inspect(int *out, const float *through) {
    static __device__ int calls;
    static_assert(std::is_same<decltype(word), char[4]>::value && sizeof(primes) == 12, "types are kept");
    const int *pointer = &limits.low;
    out[0] = own + *pointer + limits.high;
    out[1] = word[2] + primes[out[0] % 4];
    out[2] = unit<int> + 2 * unit<float>;
    out[3] = inner::ext.id + side() + (size_t)&flag % 64;
    out[4] = weigh(1) + weights[2] + Scaler(3)(total);
    out[5] = ticket() + 1000 * ++calls;
    out[6] = through ? through[3] : 0;
    grid[1][0] = ++hits;
}

__global__ void early(int *out) { *out = own + 40; }
struct BeforeMain {
    int seen = 0;
    BeforeMain() {
        int *out;
        cudaMalloc(&out, sizeof seen);
        early<<<1, 1>>>(out);
        cudaMemcpy(&seen, out, sizeof seen, cudaMemcpyDeviceToHost);
    }
} beforeMain;

template <class T> cudaError_t download(T &to, const T &symbol) { return cudaMemcpyFromSymbol(&to, symbol, sizeof(T)); }

int main() {
    int *out, value = 0;
    EXPECT(beforeMain.seen == 41);
    cudaMallocManaged(&out, 8 * sizeof(int));
    hits += 10;
    inspect<<<1, 1>>>(out, nullptr);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    EXPECT(out[0] == 6 && out[1] == 'c' + 5 && out[2] == 4 && out[3] == 18 && out[4] == 65 && out[5] == 1050);
    EXPECT(hits == 14 && grid[1][0] == 14 && grid[0][0] == 0 && side() == -1);

    addElsewhere(out);
    EXPECT(download(value, total) == cudaSuccess && value == 105 && out[0] == 2);

    const float half = 0.5f, four[] = {1, 2, 3, 4};
    void *address = nullptr;
    EXPECT(UPLOAD(word, "xyz") == cudaSuccess && UPLOAD(unread, "1234567") == cudaSuccess);
    EXPECT(cudaMemcpyToSymbol(unit<float>, &half, sizeof half) == cudaSuccess);
    EXPECT(cudaMemcpyToSymbol((const void *)&unnamed, four, sizeof four) == cudaSuccess);
    EXPECT(cudaGetSymbolAddress(&address, unnamed) == cudaSuccess);
    inspect<<<1, 1>>>(out, (const float *)address);
    EXPECT(cudaMemcpyFromSymbolAsync(&value, hits, sizeof value) == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess);
    EXPECT(value == 15 && out[1] == 'z' + 5 && out[2] == 2 && out[5] == 2051 && out[6] == 4);

    EXPECT(cudaMemcpyToSymbol(value, four, sizeof value) == cudaErrorInvalidSymbol);
    EXPECT(cudaMemcpyToSymbol(unnamed, four, sizeof four, 4) == cudaErrorInvalidValue);
    EXPECT(cudaMemcpyToSymbol(unnamed, four, 4, 0, cudaMemcpyDeviceToHost) == cudaErrorInvalidMemcpyDirection);

    cudaDeviceReset();
    EXPECT(download(value, total) == cudaSuccess && value == 5);
    puts(failures ? "FAIL" : "PASS");
    return failures;
}
