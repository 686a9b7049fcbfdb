// Floating-point formats of 8, 6 and 4 bits, against a search of each format's values.
#include "check.cuh"

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

struct Tiny { int bits, fraction, bias; wide largest; bool has_infinity; };
static const Tiny E4M3{8, 3, 7, 448, false}, E5M2{8, 2, 15, 57344, true}, E2M3{6, 3, 1, 7.5, false}, E3M2{6, 2, 3, 28, false}, E2M1{4, 1, 1, 6, false};

static wide magnitude(int code, Tiny format) {
    const int one = 1 << format.fraction, exponent = code / one;
    return ldexpl(code % one + (exponent ? one : 0), (exponent ? exponent : 1) - format.bias - format.fraction);
}
static wide decoded(int code, Tiny format) {
    const int sign = 1 << (format.bits - 1);
    const wide size = magnitude(code % sign, format);
    return (size <= format.largest ? size : format.has_infinity && code % sign == 0x7c ? INFINITY : NAN) * (code & sign ? -1 : 1);
}
// A NaN of 8 bits is given as 0, since its sign and payload are not specified.
static int code(wide x, Tiny format, bool saturate, int mode = FE_TONEAREST) {
    const int sign = 1 << (format.bits - 1);
    if (std::isnan(x)) return format.bits == 8 ? 0 : sign - 1;
    wide size = fabsl(rounded(x, {format.fraction + 1, 1 - format.bias, 1000}, mode));
    if (size > format.largest && !saturate) return format.has_infinity ? 0x7c + std::signbit(x) * sign : 0;
    size = fminl(size, format.largest);
    int found = 0;
    for (int step = sign / 2; step; step /= 2)
        if (magnitude(found + step, format) <= size) found += step;
    return found + std::signbit(x) * sign;
}
static wide stored(wide x, Tiny format) { return std::isnan(x) && format.bits == 8 ? x : decoded(code(x, format, true), format); }
__host__ __device__ int nan_as_zero(int code, __nv_fp8_interpretation_t format) { return code % 128 > (format == __NV_E4M3 ? 0x7e : 0x7c) ? 0 : code; }

static wide scale(int code) { return code == 255 ? NAN : ldexpl(1, code - 127); }
static int scale_code(wide x, bool saturate, bool up) {
    if (std::isnan(x)) return 255;
    const wide exponent = logbl(x) + (up && fabsl(x) != exp2l(logbl(x)));
    return fminl(fmaxl(exponent + 127, 0), saturate || (!up && std::isfinite(x)) ? 254 : 255);
}

#define TYPES(X, One, Two, Four, Storage, format) \
    X(float(One(a)), stored(a, format)) X(double(One(x)), stored(x, format)) X(nv_half(One(e)), stored(E, format)) \
    X(nv_bfloat16(One(g)), stored(G, format)) X(int(One(i % 600)), truncl(stored(i % 600, format))) \
    X(float2(Two(make_float2(b, a))).y, stored(a, format)) X(nv_half2(Two(__nv_half2(e, f))).x, stored(E, format)) \
    X(float4(Four(make_float4(b, c, b, a))).w, stored(a, format)) X(float4(Four(half2(f, f), half2(e, f))).z, stored(E, format)) \
    X(sizeof(Four) == sizeof(Storage) && alignof(Four) == sizeof(Storage), 1)

#define CHOICES \
    const __nv_saturation_t saturate = v & 1 ? __NV_SATFINITE : __NV_NOSAT; \
    const __nv_fp8_interpretation_t fp8 = w & 1 ? __NV_E4M3 : __NV_E5M2; \
    const __nv_fp6_interpretation_t fp6 = w & 1 ? __NV_E2M3 : __NV_E3M2; \
    const __nv_fp4_interpretation_t fp4 = __NV_E2M1; \
    const cudaRoundMode rounding = u & 1 ? cudaRoundZero : cudaRoundNearest; \
    const cudaRoundMode direction = u & 8 ? cudaRoundPosInf : cudaRoundZero; \
    const __nv_half e = __nv_half_raw{in.h[0]}, f = half2(__nv_half2_raw{in.h[1], 0}).x; \
    const nv_bfloat16 g = __nv_bfloat16_raw{in.h[0]}
#define REFERENCES \
    const bool saturate = v & 1; \
    const Tiny FP8 = w & 1 ? E4M3 : E5M2, FP6 = w & 1 ? E2M3 : E3M2; \
    const int MODE = u & 1 ? FE_TOWARDZERO : FE_TONEAREST; \
    const wide E = value_of(in.h[0], HALF), G = value_of(in.h[0], BFLOAT)

#define TINY(X) \
    X(nan_as_zero(__nv_cvt_double_to_fp8(x, saturate, fp8), fp8), code(x, FP8, saturate)) \
    X(nan_as_zero(__nv_cvt_double2_to_fp8x2(make_double2(y, x), saturate, fp8) >> 8, fp8), code(x, FP8, saturate)) \
    X(__nv_cvt_double_to_fp6(x, fp6, rounding), code(x, FP6, true, MODE)) \
    X(__nv_cvt_double2_to_fp6x2(make_double2(y, x), fp6, rounding) >> 8, code(x, FP6, true, MODE)) \
    X(__nv_cvt_double_to_fp4(x, fp4, rounding), code(x, E2M1, true, MODE)) \
    X(__nv_cvt_double2_to_fp4x2(make_double2(y, x), fp4, rounding) >> 4, code(x, E2M1, true, MODE)) \
    X(__nv_cvt_double_to_e8m0(x, saturate, direction), scale_code(x, saturate, u & 8)) \
    X(__nv_cvt_double2_to_e8m0x2(make_double2(y, x), saturate, direction) >> 8, scale_code(x, saturate, u & 8)) \
    X(nan_as_zero(__nv_cvt_float_to_fp8(a, saturate, fp8), fp8), code(a, FP8, saturate)) \
    X(nan_as_zero(__nv_cvt_float2_to_fp8x2(make_float2(b, a), saturate, fp8) >> 8, fp8), code(a, FP8, saturate)) \
    X(__nv_cvt_float_to_fp6(a, fp6, rounding), code(a, FP6, true, MODE)) \
    X(__nv_cvt_float2_to_fp6x2(make_float2(b, a), fp6, rounding) >> 8, code(a, FP6, true, MODE)) \
    X(__nv_cvt_float_to_fp4(a, fp4, rounding), code(a, E2M1, true, MODE)) \
    X(__nv_cvt_float2_to_fp4x2(make_float2(b, a), fp4, rounding) >> 4, code(a, E2M1, true, MODE)) \
    X(__nv_cvt_float2_to_fp4x2(make_float2(a, b), fp4, rounding) & 15, code(a, E2M1, true, MODE)) \
    X(nan_as_zero(__nv_cvt_float2_to_fp8x2(make_float2(a, b), saturate, fp8) & 255, fp8), code(a, FP8, saturate)) \
    X(__nv_cvt_float_to_e8m0(a, saturate, direction), scale_code(a, saturate, u & 8)) \
    X(__nv_cvt_float2_to_e8m0x2(make_float2(b, a), saturate, direction) >> 8, scale_code(a, saturate, u & 8)) \
    X(nan_as_zero(__nv_cvt_halfraw_to_fp8(__half_raw(e), saturate, fp8), fp8), code(E, FP8, saturate)) \
    X(nan_as_zero(__nv_cvt_halfraw2_to_fp8x2(__half2_raw(half2(f, e)), saturate, fp8) >> 8, fp8), code(E, FP8, saturate)) \
    X(__nv_cvt_halfraw_to_fp6(__half_raw(e), fp6, rounding), code(E, FP6, true, MODE)) \
    X(__nv_cvt_halfraw2_to_fp6x2(__half2_raw(half2(f, e)), fp6, rounding) >> 8, code(E, FP6, true, MODE)) \
    X(__nv_cvt_halfraw_to_fp4(__half_raw(e), fp4, rounding), code(E, E2M1, true, MODE)) \
    X(__nv_cvt_halfraw2_to_fp4x2(__half2_raw(half2(f, e)), fp4, rounding) >> 4, code(E, E2M1, true, MODE)) \
    X(nan_as_zero(__nv_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw(g), saturate, fp8), fp8), code(G, FP8, saturate)) \
    X(nan_as_zero(__nv_cvt_bfloat16raw2_to_fp8x2(__nv_bfloat162_raw(nv_bfloat162(g, g)), saturate, fp8) >> 8, fp8), code(G, FP8, saturate)) \
    X(__nv_cvt_bfloat16raw_to_fp6(__nv_bfloat16_raw(g), fp6, rounding), code(G, FP6, true, MODE)) \
    X(__nv_cvt_bfloat16raw2_to_fp6x2(__nv_bfloat162_raw(nv_bfloat162(g, g)), fp6, rounding) >> 8, code(G, FP6, true, MODE)) \
    X(__nv_cvt_bfloat16raw_to_fp4(__nv_bfloat16_raw(g), fp4, rounding), code(G, E2M1, true, MODE)) \
    X(__nv_cvt_bfloat16raw2_to_fp4x2(__nv_bfloat162_raw(nv_bfloat162(g, g)), fp4, rounding) >> 4, code(G, E2M1, true, MODE)) \
    X(__nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw(g), saturate, direction), scale_code(G, saturate, u & 8)) \
    X(__nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw(nv_bfloat162(g, g)), saturate, direction) >> 8, scale_code(G, saturate, u & 8)) \
    X(half(__nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t(q & 255), fp8)), decoded(q & 255, FP8)) \
    X(half2(__nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t((q & 255) << 8), fp8)).y, decoded(q & 255, FP8)) \
    X(half(__nv_cvt_fp6_to_halfraw(__nv_fp6_storage_t(q & 63), fp6)), decoded(q & 63, FP6)) \
    X(half2(__nv_cvt_fp6x2_to_halfraw2(__nv_fp6x2_storage_t((q & 63) << 8), fp6)).y, decoded(q & 63, FP6)) \
    X(half(__nv_cvt_fp4_to_halfraw(__nv_fp4_storage_t(q & 15), fp4)), decoded(q & 15, E2M1)) \
    X(half2(__nv_cvt_fp4x2_to_halfraw2(__nv_fp4x2_storage_t((q & 15) << 4), fp4)).y, decoded(q & 15, E2M1)) \
    X(nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(q)), scale(q & 255)) \
    X(nv_bfloat162(__nv_cvt_e8m0x2_to_bf162raw(q)).y, scale(q >> 8 & 255)) \
    TYPES(X, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, __nv_fp8x4_storage_t, E4M3) \
    TYPES(X, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, __nv_fp8x4_storage_t, E5M2) \
    TYPES(X, __nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3, __nv_fp6x4_storage_t, E2M3) \
    TYPES(X, __nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2, __nv_fp6x4_storage_t, E3M2) \
    TYPES(X, __nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1, __nv_fp4x4_storage_t, E2M1) \
    X((int)cudaRoundMinInf, 3) \
    X(float(__nv_fp8_e8m0(a)), scale(scale_code(a, true, true))) \
    X(float2(__nv_fp8x2_e8m0(make_float2(b, a))).y, scale(scale_code(a, true, true))) \
    X(float4(__nv_fp8x4_e8m0(make_float4(b, c, b, a))).w, scale(scale_code(a, true, true)))

__device__ void tiny(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    CHOICES;
    TINY(EVALUATE)
}
TEST_LIST(tiny, TINY, REFERENCES)
