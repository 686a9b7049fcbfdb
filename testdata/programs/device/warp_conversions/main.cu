// Conversions from float to integer saturate in a kernel with warps too.
#include <climits>
#include <cmath>
#include <cstdio>

__device__ int truncated(double x) { return x; }

__global__ void convert(long long *out, const float *in) {
    float x = __shfl_xor_sync(~0u, in[threadIdx.x % 4], 4);
    int assigned = x * 2;
    unsigned char narrow = x;
    long long *mine = out + 6 * threadIdx.x;
    mine[0] = assigned;
    mine[1] = (unsigned)x;
    mine[2] = int(floorf(x));
    mine[3] = truncated(x);
    mine[4] = narrow;
    mine[5] = static_cast<long long>(x * 0.5f);
}

typedef float real;
struct Sample { real weight; };
__device__ real halved(real x) { return x / 2; }

// None of these shows its type where it is converted.
template <class T> __global__ void convertIndirectly(int *out, const T *in) {
    const T x = __shfl_sync(~0u, in[2], 0);
    const Sample sample = {x};
    const float2 pair = {x, -x};
    const auto copy = pair.y;
    out[0] = x;
    out[1] = (int)sample.weight;
    out[2] = halved(sample.weight);
    out[3] = (unsigned)copy + (unsigned)(pair.y * 1e-9f);
}

int main() {
    const float values[4] = {257.5f, -2.5f, 0x1p40f, -0x1p40f};
    const long long want[4][6] = {{515, 257, 257, 257, 1, 128},
                                  {-5, 0, -3, -2, 0, -1},
                                  {INT_MAX, UINT_MAX, INT_MAX, INT_MAX, 255, 1ll << 39},
                                  {INT_MIN, 0, INT_MIN, INT_MIN, 0, -(1ll << 39)}};
    long long *out;
    float *in;
    cudaMallocManaged(&out, 32 * sizeof want[0]);
    cudaMallocManaged(&in, sizeof values);
    memcpy(in, values, sizeof values);
    convert<<<1, 32>>>(out, in);
    bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 32 * 6; ++i) ok &= out[i] == want[i / 6 % 4][i % 6];
    int *indirect = (int *)out;
    convertIndirectly<<<1, 32>>>(indirect, in);
    ok &= cudaDeviceSynchronize() == cudaSuccess && indirect[0] == INT_MAX && indirect[1] == INT_MAX && indirect[2] == INT_MAX && indirect[3] == 0;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
