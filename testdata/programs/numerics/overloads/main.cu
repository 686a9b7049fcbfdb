// A program that adds its own overloads to CUDA's functions and types, as vector-math headers do.
#include <algorithm>
#include <cstdio>
#include <cuda_fp16.h>
#include <string>

using namespace std;
using std::max;

float sum_on_host(const half *values, int count);

#ifndef __CUDACC__
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline int min(int a, int b) { return a < b ? a : b; }
#endif
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *address, double value) { return *address += value; }
#endif

inline __host__ __device__ float3 make_float3(float s) { return make_float3(s, s, s); }
inline __host__ __device__ float3 make_float3(float4 v) { return make_float3(v.x, v.y, v.z); }
inline __host__ __device__ int2 min(int2 a, int2 b) { return make_int2(min(a.x, b.x), min(a.y, b.y)); }
inline __host__ __device__ float2 fmaxf(float2 a, float2 b) { return make_float2(fmaxf(a.x, b.x), fmaxf(a.y, b.y)); }
inline __host__ __device__ float2 operator-(float2 a) { return {-a.x, -a.y}; }
inline __device__ float2 rsqrtf(float2 v) { return {rsqrtf(v.x), rsqrtf(v.y)}; }
inline __device__ half operator%(half a, half b) { return fmodf(a, b); }

// It has the name of the helper that atomicAdd becomes.
__device__ double atomic_add(double *address, double value) { return atomicAdd(address, 2 * value); }

// So has this one, and the program overloads atomicMin too.
__device__ float atomicMin(float *address, float value) { return __int_as_float(atomicMin((int *)address, __float_as_int(value))); }
__device__ float atomic_min(float *address, float value) { return atomicMin(address, value / 2); }

// The template serves only the types that CUDA lacks.
template <class T> __device__ T atomicMax(T *address, T value) { return __int_as_float(atomicMax((int *)address, __float_as_int(value))); }

namespace geometry {
struct Angle { int degrees; };
__host__ __device__ Angle max(Angle a, Angle b) { return a.degrees > b.degrees ? a : b; }
template <class T> __device__ T negated(T v) { return -v; }
}

union Packed {
    struct { half low, high; } parts;
    half2 both;
};
enum { SEVEN = 7 };

#define FACTS(X) \
    X(make_float3(one).z == 1 && make_float3(make_float4(1, 2, 3, 4)).z == 3 && min(make_int2(one, 5), make_int2(2, 3)).y == 3) \
    X(fmaxf(make_float2(one, 5), make_float2(2, 3)).x == 2 && rsqrtf(make_float2(one, 4)).y == 0.5f) \
    X(min(-one, 1u) == 1 && max(one * 0.5f, 0.25) == 0.5 && max(NAN, one * 1.0f) == 1 && min((size_t)one, sizeof one) == 1) \
    X(max(geometry::Angle{one}, geometry::Angle{90}).degrees == 90 && geometry::negated(make_float2(one, 2)).y == -2) \
    X((float)(half(SEVEN) % half(one * 4)) == 3 && (float)packed.both.y == 2 && (float)(half)cell == 2) \
    X((atomic_add(total, one), *total) == 2 && (atomicMax(largest, one * 2.5f), *largest) == 2.5f) \
    X((atomic_min(largest, one), *largest) == 0.5f)
#define EVALUATE(condition) *passed++ = (condition);
#define DESCRIBE(condition) #condition,

__global__ void facts(bool *passed, double *total, float *largest, int one) {
    Packed packed;
    packed.parts.low = 0;
    packed.parts.high = 2.0 * one;
    __shared__ volatile half cell;
    cell = packed.parts.high;
    FACTS(EVALUATE)
}

int main() {
    const char *names[] = {FACTS(DESCRIBE)};
    struct Memory { bool passed[sizeof names / sizeof *names]; double total; float largest; } *m;
    cudaMallocManaged(&m, sizeof *m);
    *m = {};
    facts<<<1, 1>>>(m->passed, &m->total, &m->largest, 1);
    bool ok = cudaDeviceSynchronize() == cudaSuccess;
    for (size_t i = 0; i < sizeof m->passed; ++i)
        if (!m->passed[i]) ok = !printf("failed: %s\n", names[i]);
    const half values[] = {0.5f, 2, 0.25};
    ok &= min(string("b"), string("a")) == "a" && max({1, 3, 2}) == 3 && min<long>(1, 2u) == 1 && sum_on_host(values, 3) == 2.75f;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
