// Runs a list of expressions on the device, on edge and seeded random operands, and checks each on the host.
// A list is a macro of entries X(expression, reference[, ulps[, absolute error]]).
#pragma once

#include <cfenv>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <type_traits>
#include <vector>

typedef long double wide;
typedef unsigned long long u64;

struct Operands {
    float a, b, c;
    double x, y, z;
    unsigned u, v, w;
    u64 p, q;
    unsigned short h[6];
};
const std::vector<Operands> &operands();

// A binary floating-point format, or an integer if digits is 0.
struct Format { int digits, min_exponent, max_exponent; };
constexpr Format INTEGER{0, 0, 0}, FLOAT{24, -126, 127}, DOUBLE{53, -1022, 1023}, HALF{11, -14, 15}, BFLOAT{8, -126, 127};

wide rounded(wide exact, Format format, int mode = FE_TONEAREST);
wide whole(wide x, int mode);
// The value of a format's bits, if it has infinities.
wide value_of(u64 bits, Format format);
// CUDA's conversion to an integer of the given width.
wide saturated(wide x, int bits, bool is_signed, bool nan_sets_top_bit);

struct Result {
    u64 bits;
    enum Kind { Signed, Unsigned, Float, Double, Half, Bfloat } kind;
};
template <class T> __host__ __device__ Result result(T x) {
    if constexpr (std::is_integral_v<T>) {
        return {(u64)x, std::is_signed_v<T> ? Result::Signed : Result::Unsigned};
    } else {
        u64 bits = 0;
        memcpy(&bits, &x, sizeof x);
        return {bits, std::is_same_v<T, float> ? Result::Float : std::is_same_v<T, double> ? Result::Double
                      : std::is_same_v<T, __half> ? Result::Half : Result::Bfloat};
    }
}

// As in CUDA's tables, the error is the distance from the correctly rounded result. An exact zero must have
// the right sign, unless there is an absolute error or the bound is ANY_ZERO.
constexpr double ANY_ZERO = 0.1;
void verify(const char *expression, const Operands &in, Result got, wide reference, double ulps = 0, double absolute = 0);
void expect(bool ok, const char *what);
int add_test(void (*test)());

#define NAME_OPERANDS(in) \
    [[maybe_unused]] const float a = in.a, b = in.b, c = in.c; \
    [[maybe_unused]] const double x = in.x, y = in.y, z = in.z; \
    [[maybe_unused]] const unsigned u = in.u, v = in.v, w = in.w; \
    [[maybe_unused]] const int i = u, j = v, k = w; \
    [[maybe_unused]] const u64 p = in.p, q = in.q;
#define COUNT(...) +1
#define EVALUATE(expression, ...) *out++ = result(expression);
#define VERIFY(expression, ...) verify(#expression, in, *out++, __VA_ARGS__);

// `name` is the device function that evaluates the list. ON_HOST declares any more names that the references use.
#define TEST_LIST(name, LIST, ON_HOST) \
    __global__ void name##_kernel(const Operands *all, Result *out) { \
        const int index = blockIdx.x * blockDim.x + threadIdx.x; \
        name(all[index], out + index * (0 LIST(COUNT))); \
    } \
    static int name##_added = add_test([] { \
        const size_t count = operands().size(); \
        Operands *all; \
        Result *results; \
        cudaMallocManaged(&all, count * sizeof(Operands)); \
        cudaMallocManaged(&results, count * (0 LIST(COUNT)) * sizeof(Result)); \
        memcpy(all, operands().data(), count * sizeof(Operands)); \
        name##_kernel<<<count / 64, 64>>>(all, results); \
        expect(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, #name); \
        const Result *out = results; \
        for (const Operands &in : operands()) { \
            NAME_OPERANDS(in) \
            ON_HOST; \
            LIST(VERIFY) \
        } \
        cudaFree(all); \
        cudaFree(results); \
    });

// Four entries, one a rounding mode. The reference finds the mode in `mode`.
#define MODES(X, rn, rz, ru, rd, arguments, reference) \
    X(rn arguments, (mode = FE_TONEAREST, reference)) X(rz arguments, (mode = FE_TOWARDZERO, reference)) \
    X(ru arguments, (mode = FE_UPWARD, reference)) X(rd arguments, (mode = FE_DOWNWARD, reference))
inline int mode;
