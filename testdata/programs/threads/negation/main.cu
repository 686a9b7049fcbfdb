// Each thread keeps its own negated values across a barrier, and an integer -1 stays negative as a float.
#include <cmath>
#include <cstdio>
#include <cuComplex.h>
#include <cuda_fp16.h>

constexpr int threads = 64, rounds = 4, results = 11;

#define TURNED(v) make_float2(-v.y, v.x)

__device__ float2 operator-(const float2 &v) { return make_float2(-v.x, -v.y); }
template <class Real> __host__ __device__ constexpr Real opposite(Real x) { return -x; }
static_assert(opposite(2.0) == -2.0 && opposite(3) == -3);

__global__ void keep(const float *in, float (*out)[results], int count) {
    __shared__ float weights[threads];
    const int t = threadIdx.x;
    const float *own = in + t;
    weights[t] = t;
    const float plain = -own[0], decayed = expf(-(own[threads] + 1));
    const double wide = opposite(double(own[2 * threads]));
    const float2 first = make_float2(own[3 * threads], own[4 * threads]), second = make_float2(0, own[5 * threads]);
    const float2 mirrored = -first, turned = TURNED(second);
    const float narrow = __half2float(-__float2half(own[6 * threads]));
    const float conjugate = cuConjf(make_cuFloatComplex(0, own[7 * threads])).y;
    const float factor = own[8 * threads], addend = own[9 * threads], moved = own[10 * threads];
    float reduced = 0, shifted = 0, hoisted = 0, sums[7] = {};
    for (int i = 0; i < count; ++i) {
        __syncthreads();
        const float w = weights[i];
        reduced -= factor * w;
        shifted += w * w - addend;
        hoisted += fmaf(-moved, w, 0);
        // A sign cannot be folded into a minimum, as it can into a product.
        sums[0] += fminf(plain, w), sums[1] += w * decayed, sums[2] += fmin(wide, double(w)), sums[3] += fminf(mirrored.y, w);
        sums[4] += fminf(turned.x, w), sums[5] += fminf(narrow, w), sums[6] += fminf(conjugate, w);
    }
    for (int i = 0; i < 7; ++i) out[t][i] = sums[i];
    out[t][7] = reduced, out[t][8] = shifted, out[t][9] = hoisted, out[t][10] = plain;
}

#define OPPOSITE(x) (-(x))
#define DISTANCE(x) ((x) < 0 ? -(x) : (x))
#if DISTANCE(-1) != 1
#error "a macro that #if expands must stay as it is"
#endif

// The optimiser makes a negation of each of these.
__global__ void multiply(const float *in, float (*out)[results], int count) {
    __shared__ float weights[threads];
    const int t = threadIdx.x;
    weights[t] = t;
    float kept[] = {-1.0f * in[t], in[t + threads] * -1, in[t + 2 * threads], (-1.f) * in[t + 3 * threads], OPPOSITE(in[t + 4 * threads])};
    kept[2] *= -1;
    float sums[5] = {};
    for (int i = 0; i < DISTANCE(count); ++i) {
        __syncthreads();
        for (int k = 0; k < 5; ++k) sums[k] += fminf(kept[k], weights[i]);
    }
    for (int k = 0; k < 5; ++k) out[t][k] = sums[k];
}

// The flag that spares `c - a * b` a negation must not fuse what asks to be rounded twice.
__global__ void roundTwice(float *v) {
    const float a = v[threadIdx.x], minusOne = v[threads];
    const __half h = __float2half(v[threads + 1]);
    __syncthreads();
    v[threadIdx.x] = __fadd_rn(__fmul_rn(a, a), minusOne) + (__fmul_rn(a, a) + minusOne) + __fadd_rn(a * a, minusOne) +
                     float(__dadd_rn(__dmul_rn(a - 0x1p-12 + 0x1p-27, a - 0x1p-12 + 0x1p-27), minusOne) != 0x1p-26) +
                     __half2float(__hadd_rn(__hmul_rn(h, h), __float2half(minusOne)));
}

#define SIGN(x) ((x) > 0 ? 1 : ((x) < 0 ? (-1) : 0))
__device__ int sign(float x) {
    if (x > 0) return 1;
    if (x < 0) return -1;
    return 0;
}

__global__ void signs(float *v) {
    int side = 0;
    if (v[0] < 0) side = -1;
    v[0] = side;
    v[1] = sign(v[1]) * 1.0f;
    v[2] = SIGN(v[2]);
    v[3] = -(v[3] < 0);
    v[4] = double(v[4] >= 0 ? 0 : -1);
    v[5] = (v[5] > 0) - 1;
}

int main() {
    float *in, (*out)[results];
    cudaMallocManaged(&in, results * threads * sizeof *in);
    cudaMallocManaged(&out, threads * sizeof *out);
    for (int i = 0; i < results * threads; ++i) in[i] = i % threads / 8.0f;
    keep<<<1, threads>>>(in, out, rounds);
    bool ok = cudaDeviceSynchronize() == cudaSuccess && std::signbit(out[0][10]);
    for (int t = 0; t < threads; ++t) {
        const float x = in[t], sum = -4 * x;
        const float expected[results] = {sum, 6 * std::exp(-x - 1), sum, sum, sum, sum, sum, -6 * x, 14 - 4 * x, -6 * x, -x};
        for (int i = 0; i < results; ++i)
            if (std::fabs(out[t][i] - expected[i]) > 1e-4f) ok = false, printf("thread %d, result %d\n", t, i);
    }
    multiply<<<1, threads>>>(in, out, rounds);
    ok &= cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < threads * 5; ++i)
        if (out[i / 5][i % 5] != -rounds * in[i / 5]) ok = false, printf("thread %d, product %d\n", i / 5, i % 5);
    for (int t = 0; t < threads; ++t) in[t] = 1 + 0x1p-12f;
    in[threads] = -1, in[threads + 1] = 1 + 0x1p-6f;
    roundTwice<<<1, threads>>>(in);
    if (cudaDeviceSynchronize() != cudaSuccess || in[threads - 1] != 3 * 0x1p-11f + 0x1p-5f) ok = false, printf("fused: %a\n", in[threads - 1]);
    for (int i = 0; i < 6; ++i) in[i] = -2;
    signs<<<1, 1>>>(in);
    ok &= cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 6; ++i)
        if (in[i] != -1) ok = false, printf("sign %d\n", i);
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
