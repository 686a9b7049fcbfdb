// What a GPU does where C++ promises nothing, and what a kernel's attributes promise.
#include <cassert>
#include <cstdio>

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok) printf("failed: %s\n", what), ++failures;
}

#define FULL 0xffffffffu
__global__ void shifts(unsigned *out, int width, int none, unsigned high, int negative) {
    out[0] = (1u << width) - 1;
    out[1] = FULL >> (32 - none);
    out[2] = ~0u << width;
    out[3] = (5u << none) | (high >> (32 - none));
    out[4] = negative >> (32 - none);
    out[5] = (high << none) | (high >> (32 - none));
    out[6] = (1u << none) - 1;
    out[7] = ((1ull << (2 * width)) - 1) >> 40;
}

__global__ void stepBack(int *out) {
    __shared__ int padded[64];
    int *values = padded + 32;
    padded[threadIdx.x] = 100 + threadIdx.x;
    values[threadIdx.x] = threadIdx.x;
    __syncthreads();
    unsigned t = threadIdx.x;
    __builtin_assume(__isShared(values));
    assert(__isGlobal(out));
    out[t] = values[t - 1] + values[~t];
}

constexpr int warp = 32;
template <int Warps> __global__ void __launch_bounds__(Warps * warp, 2) bounded(int *out) { out[0] = blockDim.x * blockDim.y; }

#if __CUDA_ARCH__ >= 700
#define MOST 128
#else
#define MOST 32
#endif
__global__ void __launch_bounds__(MOST) boundedByArchitecture(int *out) { out[0] = blockDim.x; }

// The second loop over `kept` must end before the third begins.
__attribute__((noinline)) void rotate(const float *in, float *out) {
    float kept[128], next[128];
    for (int t = 0; t < 128; ++t) kept[t] = t, next[t] = 1;
    for (int t = 0; t < 128; ++t)
        if (in[t] > 0) kept[t] = in[t] * 2;
    for (int t = 0; t < 128; ++t)
        if (in[t] < 500) next[t] = kept[(t + 1) & 127];
    for (int t = 0; t < 128; ++t) out[t] = next[t];
}

int main() {
    int *out;
    cudaMallocManaged(&out, 32 * sizeof(int));
    auto finished = [] { return cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess; };

    shifts<<<1, 1>>>((unsigned *)out, 32, 0, 0x80000002u, -77);
    const unsigned want[8] = {~0u, 0, 0, 5, ~0u, 0x80000002u, 0, 0xffffff};
    expect(finished() && memcmp(out, want, sizeof want) == 0, "shifts by the width");

    float ring[2 * 128];
    for (int t = 0; t < 128; ++t) ring[t] = t + 100;
    rotate(ring, ring + 128);
    bool rotated = true;
    for (int t = 128; t < 2 * 128; ++t) rotated &= ring[t] == 2 * ring[(t + 1) % 128];
    expect(rotated, "the host's loops stay in order");

    stepBack<<<1, 32>>>(out);
    bool same = finished();
    for (int t = 0; t < 32; ++t) same &= out[t] == (t ? t - 1 : 131) + 131 - t;
    expect(same, "an unsigned subscript that wraps round in shared memory");

    bounded<2><<<1, dim3(8, 8)>>>(out);
    expect(finished() && out[0] == 64, "a block at its bound");
    bounded<2><<<1, 65>>>(out);
    expect(cudaGetLastError() == cudaErrorInvalidValue && finished() && out[0] == 64, "a block past its bound");
    boundedByArchitecture<<<1, 128>>>(out);
    expect(finished() && out[0] == 128, "a bound that the host sees differently");

    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
