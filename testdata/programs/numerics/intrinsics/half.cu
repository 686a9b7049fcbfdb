// half and bfloat16. The operands are e, f and g, with values E, F and G; a pair's second half has a 2.
#include "check.cuh"

static wide unit(wide x) { return x > 0 ? fminl(x, 1) : 0; }
static wide larger(wide x, wide y) { return x == 0 && y == 0 ? x + y : fmaxl(x, y); }
// Where long double cannot hold the sum, a nudge keeps it on the right side of a tie.
static wide fused(wide x, wide y, wide z) {
    const wide sum = x * y + z, lost = fabsl(z) > fabsl(x * y) ? x * y - (sum - z) : z - (sum - x * y);
    return std::isfinite(sum) && lost ? nextafterl(sum, lost * INFINITY) : sum;
}

#define PAIR(X, expression, low, high) X(expression.x, low) X(expression.y, high)
#define SECOND(reference) [E = E2, F = F2, G = G2] { return reference; }()
#define BOTH(X, one, two, arguments, pairs, reference, ...) \
    X(one arguments, reference, ##__VA_ARGS__) X(two pairs.x, reference, ##__VA_ARGS__) X(two pairs.y, SECOND(reference), ##__VA_ARGS__)
#define COMPARE(X, one, two, mask, all, reference) \
    BOTH(X, one, two, (e, f), (e2, f2), reference) \
    X(mask(e2, f2), (reference) * 0xffffu + SECOND(reference) * 0xffff0000u) X(all(e2, f2), (reference) && SECOND(reference))

#define NUMBERS(Type, Pair, Raw, RawPair) \
    typedef Type T; \
    [[maybe_unused]] T e = Raw{in.h[0]}, f = Raw{in.h[1]}, g = Raw{in.h[2]}, t; \
    [[maybe_unused]] Pair e2 = RawPair{in.h[0], in.h[3]}, f2 = RawPair{in.h[1], in.h[4]}, g2 = RawPair{in.h[2], in.h[5]}, t2
#define VALUES(FORMAT) \
    const Format format = FORMAT; \
    const wide E = value_of(in.h[0], format), F = value_of(in.h[1], format), G = value_of(in.h[2], format), \
               E2 = value_of(in.h[3], format), F2 = value_of(in.h[4], format), G2 = value_of(in.h[5], format)

#define HALF_CONVERSIONS(X) \
    MODES(X, __float2half_rn, __float2half_rz, __float2half_ru, __float2half_rd, (a), rounded(a, HALF, mode)) \
    X(__float2half(a), a) X(__double2half(x), x) X(__half2float(e), E) \
    MODES(X, __short2half_rn, __short2half_rz, __short2half_ru, __short2half_rd, ((short)i), rounded((short)i, HALF, mode)) \
    MODES(X, __half2short_rn, __half2short_rz, __half2short_ru, __half2short_rd, (e), saturated(whole(E, mode), 16, true, false)) \
    MODES(X, __ushort2half_rn, __ushort2half_rz, __ushort2half_ru, __ushort2half_rd, ((unsigned short)u), rounded((unsigned short)u, HALF, mode)) \
    MODES(X, __half2ushort_rn, __half2ushort_rz, __half2ushort_ru, __half2ushort_rd, (e), saturated(whole(E, mode), 16, false, false)) \
    MODES(X, __int2half_rn, __int2half_rz, __int2half_ru, __int2half_rd, (i), rounded(i, HALF, mode)) \
    MODES(X, __half2int_rn, __half2int_rz, __half2int_ru, __half2int_rd, (e), saturated(whole(E, mode), 32, true, false)) \
    MODES(X, __uint2half_rn, __uint2half_rz, __uint2half_ru, __uint2half_rd, (u), rounded(u, HALF, mode)) \
    MODES(X, __half2uint_rn, __half2uint_rz, __half2uint_ru, __half2uint_rd, (e), saturated(whole(E, mode), 32, false, false)) \
    MODES(X, __ll2half_rn, __ll2half_rz, __ll2half_ru, __ll2half_rd, ((long long)p), rounded((long long)p, HALF, mode)) \
    MODES(X, __half2ll_rn, __half2ll_rz, __half2ll_ru, __half2ll_rd, (e), saturated(whole(E, mode), 64, true, true)) \
    MODES(X, __ull2half_rn, __ull2half_rz, __ull2half_ru, __ull2half_rd, (p), rounded(p, HALF, mode)) \
    MODES(X, __half2ull_rn, __half2ull_rz, __half2ull_ru, __half2ull_rd, (e), saturated(whole(E, mode), 64, false, true)) \
    X(__half2char_rz(e), saturated(truncl(E), 8, true, false)) X(__half2uchar_rz(e), saturated(truncl(E), 8, false, false)) \
    X(__half_as_short(e), (short)in.h[0]) X(__half_as_ushort(e), in.h[0]) \
    X(__short_as_half(in.h[0]), E) X(__ushort_as_half(in.h[0]), E) \
    PAIR(X, make_half2(e, f), E, F) PAIR(X, __halves2half2(e, f), E, F) PAIR(X, __half2half2(e), E, E) \
    PAIR(X, __float2half2_rn(a), a, a) PAIR(X, __floats2half2_rn(a, b), a, b) \
    PAIR(X, __float22half2_rn(make_float2(a, b)), a, b) PAIR(X, __half22float2(e2), E, E2) \
    X(__low2half(e2), E) PAIR(X, __low2half2(e2), E, E) PAIR(X, __lows2half2(e2, f2), E, F) \
    X(__high2half(e2), E2) PAIR(X, __high2half2(e2), E2, E2) PAIR(X, __highs2half2(e2, f2), E2, F2) \
    X(CUDART_INF_FP16, INFINITY) X(CUDART_NAN_FP16, NAN) X(CUDART_MAX_NORMAL_FP16, 65504) X(CUDART_MIN_DENORM_FP16, 0x1p-24) \
    X(CUDART_NEG_ZERO_FP16, -0.0) X(CUDART_ZERO_FP16, 0) X(CUDART_ONE_FP16, 1)

#define BFLOAT_CONVERSIONS(X) \
    MODES(X, __float2bfloat16_rn, __float2bfloat16_rz, __float2bfloat16_ru, __float2bfloat16_rd, (a), rounded(a, BFLOAT, mode)) \
    X(__float2bfloat16(a), a) X(__double2bfloat16(x), x) X(__bfloat162float(e), E) \
    MODES(X, __short2bfloat16_rn, __short2bfloat16_rz, __short2bfloat16_ru, __short2bfloat16_rd, ((short)i), rounded((short)i, BFLOAT, mode)) \
    MODES(X, __bfloat162short_rn, __bfloat162short_rz, __bfloat162short_ru, __bfloat162short_rd, (e), saturated(whole(E, mode), 16, true, false)) \
    MODES(X, __ushort2bfloat16_rn, __ushort2bfloat16_rz, __ushort2bfloat16_ru, __ushort2bfloat16_rd, ((unsigned short)u), rounded((unsigned short)u, BFLOAT, mode)) \
    MODES(X, __bfloat162ushort_rn, __bfloat162ushort_rz, __bfloat162ushort_ru, __bfloat162ushort_rd, (e), saturated(whole(E, mode), 16, false, false)) \
    MODES(X, __int2bfloat16_rn, __int2bfloat16_rz, __int2bfloat16_ru, __int2bfloat16_rd, (i), rounded(i, BFLOAT, mode)) \
    MODES(X, __bfloat162int_rn, __bfloat162int_rz, __bfloat162int_ru, __bfloat162int_rd, (e), saturated(whole(E, mode), 32, true, false)) \
    MODES(X, __uint2bfloat16_rn, __uint2bfloat16_rz, __uint2bfloat16_ru, __uint2bfloat16_rd, (u), rounded(u, BFLOAT, mode)) \
    MODES(X, __bfloat162uint_rn, __bfloat162uint_rz, __bfloat162uint_ru, __bfloat162uint_rd, (e), saturated(whole(E, mode), 32, false, false)) \
    MODES(X, __ll2bfloat16_rn, __ll2bfloat16_rz, __ll2bfloat16_ru, __ll2bfloat16_rd, ((long long)p), rounded((long long)p, BFLOAT, mode)) \
    MODES(X, __bfloat162ll_rn, __bfloat162ll_rz, __bfloat162ll_ru, __bfloat162ll_rd, (e), saturated(whole(E, mode), 64, true, true)) \
    MODES(X, __ull2bfloat16_rn, __ull2bfloat16_rz, __ull2bfloat16_ru, __ull2bfloat16_rd, (p), rounded(p, BFLOAT, mode)) \
    MODES(X, __bfloat162ull_rn, __bfloat162ull_rz, __bfloat162ull_ru, __bfloat162ull_rd, (e), saturated(whole(E, mode), 64, false, true)) \
    X(__bfloat162char_rz(e), saturated(truncl(E), 8, true, false)) X(__bfloat162uchar_rz(e), saturated(truncl(E), 8, false, false)) \
    X(__bfloat16_as_short(e), (short)in.h[0]) X(__bfloat16_as_ushort(e), in.h[0]) \
    X(__short_as_bfloat16(in.h[0]), E) X(__ushort_as_bfloat16(in.h[0]), E) \
    PAIR(X, make_bfloat162(e, f), E, F) PAIR(X, __halves2bfloat162(e, f), E, F) PAIR(X, __bfloat162bfloat162(e), E, E) \
    PAIR(X, __float2bfloat162_rn(a), a, a) PAIR(X, __floats2bfloat162_rn(a, b), a, b) \
    PAIR(X, __float22bfloat162_rn(make_float2(a, b)), a, b) PAIR(X, __bfloat1622float2(e2), E, E2) \
    X(__low2bfloat16(e2), E) PAIR(X, __low2bfloat162(e2), E, E) PAIR(X, __lows2bfloat162(e2, f2), E, F) \
    X(__high2bfloat16(e2), E2) PAIR(X, __high2bfloat162(e2), E2, E2) PAIR(X, __highs2bfloat162(e2, f2), E2, F2) \
    X(CUDART_INF_BF16, INFINITY) X(CUDART_NAN_BF16, NAN) X(CUDART_MAX_NORMAL_BF16, 0x1.fep127) X(CUDART_MIN_DENORM_BF16, 0x1p-133) \
    X(CUDART_NEG_ZERO_BF16, -0.0) X(CUDART_ZERO_BF16, 0) X(CUDART_ONE_BF16, 1)

#define OPERATIONS(X) \
    X(__low2float(e2), E) X(__high2float(e2), E2) PAIR(X, __lowhigh2highlow(e2), E2, E) \
    X(T(a), a) X(T(x), x) X(T(i), i) X(T(p), p) X(T(__half(a)), rounded(a, HALF)) X(T(__nv_bfloat16(a)), rounded(a, BFLOAT)) \
    X((float)e, E) X((double)e, E) X((bool)e, E != 0) X((int)e, saturated(truncl(E), 32, true, false)) \
    X((unsigned long)e, saturated(truncl(E), 64, false, true)) \
    X(e + f, E + F) X((t = e, t += f), E + F) PAIR(X, (e2 + f2), E + F, E2 + F2) PAIR(X, (t2 = e2, t2 += f2), E + F, E2 + F2) \
    BOTH(X, __hadd, __hadd2, (e, f), (e2, f2), E + F) \
    BOTH(X, __hadd_rn, __hadd2_rn, (e, f), (e2, f2), E + F) \
    BOTH(X, __hadd_sat, __hadd2_sat, (e, f), (e2, f2), unit(E + F)) \
    X(e - f, E - F) X((t = e, t -= f), E - F) PAIR(X, (e2 - f2), E - F, E2 - F2) PAIR(X, (t2 = e2, t2 -= f2), E - F, E2 - F2) \
    BOTH(X, __hsub, __hsub2, (e, f), (e2, f2), E - F) \
    BOTH(X, __hsub_rn, __hsub2_rn, (e, f), (e2, f2), E - F) \
    BOTH(X, __hsub_sat, __hsub2_sat, (e, f), (e2, f2), unit(E - F)) \
    X(e * f, E * F) X((t = e, t *= f), E * F) PAIR(X, (e2 * f2), E * F, E2 * F2) PAIR(X, (t2 = e2, t2 *= f2), E * F, E2 * F2) \
    BOTH(X, __hmul, __hmul2, (e, f), (e2, f2), E * F) \
    BOTH(X, __hmul_rn, __hmul2_rn, (e, f), (e2, f2), E * F) \
    BOTH(X, __hmul_sat, __hmul2_sat, (e, f), (e2, f2), unit(E * F)) \
    X(e / f, E / F) X((t = e, t /= f), E / F) PAIR(X, (e2 / f2), E / F, E2 / F2) PAIR(X, (t2 = e2, t2 /= f2), E / F, E2 / F2) \
    BOTH(X, __hdiv, __h2div, (e, f), (e2, f2), E / F) \
    X(-e, -E) X(+e, E) X((t = e, ++t), E + 1) X((t = e, t--), E) X(t, E - 1) PAIR(X, (-e2), -E, -E2) PAIR(X, (t2 = e2, --t2), E - 1, E2 - 1) \
    BOTH(X, __hneg, __hneg2, (e), (e2), -E) BOTH(X, __habs, __habs2, (e), (e2), fabsl(E)) \
    BOTH(X, __hmax, __hmax2, (e, f), (e2, f2), larger(E, F)) BOTH(X, __hmin, __hmin2, (e, f), (e2, f2), -larger(-E, -F)) \
    BOTH(X, __hmax_nan, __hmax2_nan, (e, f), (e2, f2), std::isunordered(E, F) ? NAN : larger(E, F)) \
    BOTH(X, __hmin_nan, __hmin2_nan, (e, f), (e2, f2), std::isunordered(E, F) ? NAN : -larger(-E, -F)) \
    BOTH(X, __hisnan, __hisnan2, (e), (e2), E != E) X(__hisinf(e), std::isinf(E) ? copysignl(1, E) : 0) \
    X(e == f, E == F) X(e2 == f2, E == F && E2 == F2) \
    COMPARE(X, __heq, __heq2, __heq2_mask, __hbeq2, std::isunordered(E, F) ? false : E == F) \
    COMPARE(X, __hequ, __hequ2, __hequ2_mask, __hbequ2, std::isunordered(E, F) ? true : E == F) \
    X(e != f, E != F) X(e2 != f2, E != F && E2 != F2) \
    COMPARE(X, __hne, __hne2, __hne2_mask, __hbne2, std::isunordered(E, F) ? false : E != F) \
    COMPARE(X, __hneu, __hneu2, __hneu2_mask, __hbneu2, std::isunordered(E, F) ? true : E != F) \
    X(e <= f, E <= F) X(e2 <= f2, E <= F && E2 <= F2) \
    COMPARE(X, __hle, __hle2, __hle2_mask, __hble2, std::isunordered(E, F) ? false : E <= F) \
    COMPARE(X, __hleu, __hleu2, __hleu2_mask, __hbleu2, std::isunordered(E, F) ? true : E <= F) \
    X(e >= f, E >= F) X(e2 >= f2, E >= F && E2 >= F2) \
    COMPARE(X, __hge, __hge2, __hge2_mask, __hbge2, std::isunordered(E, F) ? false : E >= F) \
    COMPARE(X, __hgeu, __hgeu2, __hgeu2_mask, __hbgeu2, std::isunordered(E, F) ? true : E >= F) \
    X(e < f, E < F) X(e2 < f2, E < F && E2 < F2) \
    COMPARE(X, __hlt, __hlt2, __hlt2_mask, __hblt2, std::isunordered(E, F) ? false : E < F) \
    COMPARE(X, __hltu, __hltu2, __hltu2_mask, __hbltu2, std::isunordered(E, F) ? true : E < F) \
    X(e > f, E > F) X(e2 > f2, E > F && E2 > F2) \
    COMPARE(X, __hgt, __hgt2, __hgt2_mask, __hbgt2, std::isunordered(E, F) ? false : E > F) \
    COMPARE(X, __hgtu, __hgtu2, __hgtu2_mask, __hbgtu2, std::isunordered(E, F) ? true : E > F)

// CUDA has these only on the device, and rounds all but the last to the nearest.
#define UNARY(X) \
    X(hceil, h2ceil, ceill(E)) \
    X(hfloor, h2floor, floorl(E)) \
    X(hrint, h2rint, rintl(E)) \
    X(htrunc, h2trunc, truncl(E)) \
    X(hsqrt, h2sqrt, sqrtl(E)) \
    X(hrcp, h2rcp, 1 / E) \
    X(hrsqrt, h2rsqrt, 1 / sqrtl(E)) \
    X(hexp, h2exp, expl(E)) \
    X(hexp2, h2exp2, exp2l(E)) \
    X(hexp10, h2exp10, exp10l(E)) \
    X(hlog, h2log, logl(E)) \
    X(hlog2, h2log2, log2l(E)) \
    X(hlog10, h2log10, log10l(E)) \
    X(hsin, h2sin, sinl(E)) \
    X(hcos, h2cos, cosl(E)) \
    X(htanh, h2tanh, tanhl(E)) \
    X(htanh_approx, h2tanh_approx, tanhl(E), 1)

#define COUNT_BOTH(one, two, ...) BOTH(COUNT, one, two, (e), (e2), __VA_ARGS__)
#define EVALUATE_BOTH(one, two, ...) BOTH(EVALUATE, one, two, (e), (e2), __VA_ARGS__)
#define VERIFY_BOTH(one, two, ...) BOTH(VERIFY, one, two, (e), (e2), __VA_ARGS__)

#define FUNCTIONS(X) \
    BOTH(X, __hfma, __hfma2, (e, f, g), (e2, f2, g2), fused(E, F, G)) \
    BOTH(X, __hfma_sat, __hfma2_sat, (e, f, g), (e2, f2, g2), unit(fused(E, F, G))) \
    BOTH(X, __hfma_relu, __hfma2_relu, (e, f, g), (e2, f2, g2), fused(E, F, G) <= 0 ? 0 : fused(E, F, G)) \
    PAIR(X, __hcmadd(e2, f2, g2), fused(-E2, F2, rounded(fused(E, F, G), format)), fused(E2, F, rounded(fused(E, F2, G2), format))) \
    UNARY(X##_BOTH)

#define HALF_LIST(X) HALF_CONVERSIONS(X) OPERATIONS(X) FUNCTIONS(X)
#define BFLOAT_LIST(X) BFLOAT_CONVERSIONS(X) OPERATIONS(X) FUNCTIONS(X)
__device__ void binary16(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    NUMBERS(__half, __half2, __half_raw, __half2_raw);
    HALF_LIST(EVALUATE)
}
TEST_LIST(binary16, HALF_LIST, VALUES(HALF))

__device__ void brain16(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    NUMBERS(__nv_bfloat16, __nv_bfloat162, __nv_bfloat16_raw, __nv_bfloat162_raw);
    BFLOAT_LIST(EVALUATE)
}
TEST_LIST(brain16, BFLOAT_LIST, VALUES(BFLOAT))

#define EVALUATE_ONE(one, two, ...) EVALUATE(one(e))
#define VERIFY_ONE(one, two, ...) VERIFY(one(e), __VA_ARGS__)
template <class Type, class Raw> __global__ void every_operand(Result *out) {
    const unsigned short bits = blockIdx.x * blockDim.x + threadIdx.x;
    const Type e = Raw{bits};
    out += bits * (0 UNARY(COUNT));
    UNARY(EVALUATE_ONE)
}
template <class Type, class Raw> static void test_every_operand(Format format) {
    Result *results;
    cudaMallocManaged(&results, 65536 * (0 UNARY(COUNT)) * sizeof(Result));
    every_operand<Type, Raw><<<256, 256>>>(results);
    expect(cudaDeviceSynchronize() == cudaSuccess, "every operand");
    const Result *out = results;
    Operands in = {};
    do {
        const wide E = value_of(in.h[0], format);
        UNARY(VERIFY_ONE)
    } while (++in.h[0]);
    cudaFree(results);
}
static int every_operand_added = add_test([] {
    test_every_operand<__half, __half_raw>(HALF);
    test_every_operand<__nv_bfloat16, __nv_bfloat16_raw>(BFLOAT);
});
