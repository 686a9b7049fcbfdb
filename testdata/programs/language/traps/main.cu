// Code that a SYCL compiler builds with another meaning, or refuses, unless the migration takes care.
#define N 4
#define warp_size 7
#include <climits>
#include <cstdio>

static int failures = 0;
#define EXPECT(ok) ((ok) ? 0 : (printf("failed: %s\n", #ok), ++failures))

__global__ void armsDiffer(int *out, int first, int second) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600 && __CUDACC_VER_MAJOR__ >= 9
    *out = 10 * second + first;
#else
    *out = first - second;
#endif
}

struct Functor {
    __device__ int operator()() { return 1; }
    __device__ int operator()() const { return 2; }
};
__global__ void callsFunctor(int *out, Functor f) { *out = f(); }

__global__ void arithmetic(int *out, float big, float zero) {
    out[0] = (big + 1) - big;
    out[1] = big * 250;
    out[2] = zero / zero;
    long double wide = 1.5L;
    out[3] = wide * N + warp_size + warpSize;
}

// CUDA copies an argument's bytes. Its constructors and destructor run on the host alone.
struct Owner {
    static int alive;
    int value;
    Owner(int value) : value(value) { ++alive; }
    Owner(const Owner &other) : value(other.value) { ++alive; }
    ~Owner() { --alive; }
};
int Owner::alive = 0;
__global__ void readsOwner(int *out, Owner owner) { out[threadIdx.x] = owner.value += threadIdx.x; }

template <class F> __global__ void forEach(F f) { f(threadIdx.x); }

struct __builtin_align__(32) Wide { char c; };

__device__ __forceinline__ int total(const int *__restrict__ in, int n) {
    __builtin_assume(n > 0);
    in = (const int *)__builtin_assume_aligned(in, 4);
    int sum = 0;
#pragma nv_diag_suppress 177
#pragma unroll -1
    for (register int i = 0; i < n; ++i) sum += in[i];
#pragma unroll n
    for (int i = 0; i < n; ++i) sum += 0;
#pragma unroll
    if (__builtin_expect(sum < 0, 0)) __trap();
    __nanosleep(100);
    return sum;
}

__global__ void __maxnreg__(32) sums(int *out, const __grid_constant__ int n) {
    cudaGridDependencySynchronize();
    cudaTriggerProgrammaticLaunchCompletion();
    out[0] = total(out, n);
}

__device__ int weight = 3;
__device__ int countOdd() {
    if (threadIdx.x == 10 * weight + 9) {
        __trap();
        __builtin_unreachable();
    }
    return __popc(__ballot_sync(~0u, threadIdx.x & 1));
}
__device__ void meet() { __syncthreads(); }
__global__ void includesItsBody(int *out) {
#include "votes.inc"
}

#define KERNEL(name, body) __global__ void name(int *out) body
#define FOR_ALL(threads, ...) forEach<<<1, threads>>>([=] __device__(int i) { __VA_ARGS__ })
KERNEL(isAnArgument, { *out = weight * countOdd(); })

__host__ __device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__host__ __device__ int countDown(int n) {
    if (n == 0) return 0;
    return 1 + countDown(n - 1);
}

__device__ int primes[] = {2, 3, 5}, *somePrimes[] = {&primes[2], nullptr, primes};
__device__ const char *words[] = {"first", "second"};

__global__ void oddities(int *out) {
    if (threadIdx.x != 13) asm volatile("exit;");
    if (somePrimes[1] || somePrimes[2] != primes) __trap();
    out[0] = 2 * fibonacci(threadIdx.x) + countDown(61);
    static const char *letters[] = {"xd", "dx"};
    asm volatile("nanosleep.u32 20;");
    out[1] = __func__[1] == letters[threadIdx.x % 2][0] ? 'd' : 0;
    out[2] = *somePrimes[0] + words[1][2];
}

#define BOUNDED(threads) __global__ __launch_bounds__(threads)
BOUNDED(96) void accumulates(int *__restrict__ sum, const int *__restrict in, int n) {
    for (int i = 0; i < n; ++i) sum[threadIdx.x] += in[i];
}
__device__ void doubleOften(int *value, int times) {
    while (times-- > 0) *value *= 2;
}
__global__ void doubles(int *__restrict__ values, int times) { doubleOften(values + threadIdx.x, times); }
__global__ void __launch_bounds__(64) boundOnPrototype();
__global__ void boundOnPrototype() {}

static void runThrough(void (*kernel)(int *, int), int *out);

#define ON(threads) <<< 1, threads >>>
#define ONCE(kernel) kernel<<<1, 1>>>
#define WITH(kernel, arguments) kernel<<<1, 1>>>arguments
#define AS_IS(statement) statement
#define APPENDER(name, ...) __global__ void name(int *out, __VA_ARGS__)
APPENDER(appendTwo, int launch, int second);
APPENDER(appendTwo, int launch, int second) { *out = 100 * *out + 10 * launch + second; }
template <void Kernel(int *, int, int)> void runTemplated(int *out) { Kernel<<<1, 1>>>(out, 4, 5); }
__global__ void idle() {}
__global__ void append(int *out, int digit, const int *unless = NULL) { *out = unless ? -1 : 10 * *out + digit; }

int main() {
    int *out;
    cudaMallocManaged(&out, N * sizeof(int));
    auto first = [&] { return cudaDeviceSynchronize() == cudaSuccess && cudaGetLastError() == cudaSuccess ? out[0] : -1; };
    int one = 1, sized[one + 1] = {0};
    dim3 narrowed{one, one};
    armsDiffer<<<narrowed, 1>>>(out, 1 + sized[1], 2);
    EXPECT(first() == 21);
    callsFunctor<<<1, 1>>>(out, Functor());
    EXPECT(first() == 1);
    arithmetic<<<1, 1>>>(out, 1e8f, 0);
    EXPECT(first() == 0 && out[1] == INT_MAX && out[2] == 0 && out[3] == 45);
    readsOwner<<<1, N>>>(out, Owner(5));
    EXPECT(Owner::alive == 0 && first() == 5 && out[3] == 8);
    includesItsBody<<<1, dim3(8, 8)>>>(out);
    EXPECT(first() == 96);
    isAnArgument<<<1, dim3(8, 4)>>>(out);
    EXPECT(first() == 48);
    FOR_ALL(1, out[i] = weight;);
    EXPECT(first() == 3);
    oddities<<<1, 20>>>(out);
    EXPECT(first() == 2 * 233 + 1 + 60 && out[1] == 'd' && out[2] == 5 + 'c' && countDown(1000) == 1000);
    accumulates<<<1, 1>>>(out, out + 1, 2);
    EXPECT(first() == 527 + 'd' + 5 + 'c');
    doubles<<<1, 1>>>(out, 3);
    EXPECT(first() == (527 + 'd' + 5 + 'c') * 8);
    int grid, block, blocks;
    cudaFuncAttributes limits;
    cudaOccupancyMaxPotentialBlockSize(&grid, &block, accumulates);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, accumulates, 128, 0);
    cudaFuncGetAttributes(&limits, (const void *)boundOnPrototype);
    EXPECT(block == 96 && blocks == 0 && limits.maxThreadsPerBlock == 64);
    forEach<<<1, N>>>([=] __device__(int i) { out[i] = i + 1; });
    runThrough(sums, out);
    EXPECT(first() == 10 && alignof(Wide) == 32);

    idle ON(1) ();
    append ON(1) (out, 1, NULL);
    AS_IS(ONCE(append)(out, 2));
    WITH(append, (out, 3));
    runTemplated<appendTwo>(out);
    EXPECT(first() == 1012345);
    out[0] = 10;

    cudaLaunchAttribute attributes[5] = {};
    cudaLaunchAttributeID ids[] = {cudaLaunchAttributeIgnore, cudaLaunchAttributeProgrammaticStreamSerialization, cudaLaunchAttributePriority,
                                   cudaLaunchAttributePreferredSharedMemoryCarveout, cudaLaunchAttributeCooperative};
    for (int i = 0; i < 5; ++i) attributes[i].id = ids[i];
    cudaLaunchConfig_t config = {1, 1, 0, 0, attributes, 5};
    EXPECT(cudaLaunchKernelEx(&config, sums, out, 2L) == cudaSuccess && first() == 12);
    int three = 3;
    void *arguments[] = {&out, &three}, *erased = reinterpret_cast<void *>(&sums);
    cudaLaunchAttributeValue single;
    single.clusterDim.x = single.clusterDim.y = single.clusterDim.z = 1;
    attributes[0].id = cudaLaunchAttributeClusterDimension, attributes[0].val = single;
    EXPECT(cudaLaunchKernelExC(&config, erased, arguments) == cudaSuccess && first() == 17);
    EXPECT(cudaLaunchKernel(sums, 1, 2048, arguments) == cudaErrorInvalidConfiguration && cudaGetLastError() == cudaErrorInvalidConfiguration);
    EXPECT(cudaLaunchKernel((void *)out, 1, 1, arguments) == cudaErrorInvalidDeviceFunction);
    puts(failures ? "FAIL" : "PASS");
    return failures;
}

static void runThrough(void (*kernel)(int *, int), int *out) { kernel<<<1, 1>>>(out, N); }
