// Vector types, constants, and loads and stores with a cache hint.
#include "check.cuh"

#include <device_functions.h>
#include <math_constants.h>
#include <math_functions.h>
#include <vector_functions.h>
#include <vector_types.h>

static const wide PI = 4 * atanl(1);

#define LAYOUT(X, Vector, size, alignment) X(sizeof(Vector), size) X(alignof(Vector), alignment)
#define VECTORS(X, T, One, Two, Three, Four, make1, make2, make3, make4) \
    LAYOUT(X, One, sizeof(T), sizeof(T)) LAYOUT(X, Two, 2 * sizeof(T), 2 * sizeof(T)) \
    LAYOUT(X, Three, 3 * sizeof(T), sizeof(T)) LAYOUT(X, Four, 4 * sizeof(T), fmin(4 * sizeof(T), 16)) \
    X(make1(i).x, (T)i) X(make2(0, i).y, (T)i) X(make3(0, 0, i).z, (T)i) X(make4(0, 0, 0, i).w, (T)i)
// These are new in CUDA 13.
#define ALIGNED(X, Vector, make, alignment) LAYOUT(X, Vector, 32, alignment) X(make(0, 0, 0, u).w, u)

#define LAYOUTS(X) \
    VECTORS(X, signed char, char1, char2, char3, char4, make_char1, make_char2, make_char3, make_char4) \
    VECTORS(X, unsigned char, uchar1, uchar2, uchar3, uchar4, make_uchar1, make_uchar2, make_uchar3, make_uchar4) \
    VECTORS(X, short, short1, short2, short3, short4, make_short1, make_short2, make_short3, make_short4) \
    VECTORS(X, unsigned short, ushort1, ushort2, ushort3, ushort4, make_ushort1, make_ushort2, make_ushort3, make_ushort4) \
    VECTORS(X, int, int1, int2, int3, int4, make_int1, make_int2, make_int3, make_int4) \
    VECTORS(X, unsigned, uint1, uint2, uint3, uint4, make_uint1, make_uint2, make_uint3, make_uint4) \
    VECTORS(X, long, long1, long2, long3, long4, make_long1, make_long2, make_long3, make_long4) \
    VECTORS(X, unsigned long, ulong1, ulong2, ulong3, ulong4, make_ulong1, make_ulong2, make_ulong3, make_ulong4) \
    VECTORS(X, long long, longlong1, longlong2, longlong3, longlong4, make_longlong1, make_longlong2, make_longlong3, make_longlong4) \
    VECTORS(X, unsigned long long, ulonglong1, ulonglong2, ulonglong3, ulonglong4, make_ulonglong1, make_ulonglong2, make_ulonglong3, make_ulonglong4) \
    VECTORS(X, float, float1, float2, float3, float4, make_float1, make_float2, make_float3, make_float4) \
    VECTORS(X, double, double1, double2, double3, double4, make_double1, make_double2, make_double3, make_double4) \
    ALIGNED(X, long4_16a, make_long4_16a, 16) ALIGNED(X, long4_32a, make_long4_32a, 32) \
    ALIGNED(X, ulong4_16a, make_ulong4_16a, 16) ALIGNED(X, ulong4_32a, make_ulong4_32a, 32) \
    ALIGNED(X, longlong4_16a, make_longlong4_16a, 16) ALIGNED(X, longlong4_32a, make_longlong4_32a, 32) \
    ALIGNED(X, ulonglong4_16a, make_ulonglong4_16a, 16) ALIGNED(X, ulonglong4_32a, make_ulonglong4_32a, 32) \
    ALIGNED(X, double4_16a, make_double4_16a, 16) ALIGNED(X, double4_32a, make_double4_32a, 32)

#define CONSTANTS(X) \
    X(CUDART_INF_F, INFINITY) X(CUDART_NAN_F, NAN) X(CUDART_MIN_DENORM_F, 0x1p-149) \
    X(CUDART_MAX_NORMAL_F, 0x1.fffffep127) X(CUDART_NEG_ZERO_F, -0.0) X(CUDART_ZERO_F, 0) \
    X(CUDART_ONE_F, 1) X(CUDART_SQRT_HALF_F, sqrtl(0.5)) X(CUDART_SQRT_HALF_HI_F, sqrtl(0.5)) \
    X(CUDART_SQRT_HALF_LO_F, sqrtl(0.5) - CUDART_SQRT_HALF_HI_F, 1, 3e-19) X(CUDART_SQRT_TWO_F, sqrtl(2)) X(CUDART_THIRD_F, 1 / 3.0L) \
    X(CUDART_PIO4_F, PI / 4) X(CUDART_PIO2_F, PI / 2) X(CUDART_3PIO4_F, PI * 3 / 4) \
    X(CUDART_2_OVER_PI_F, 2 / PI) X(CUDART_SQRT_2_OVER_PI_F, sqrtl(2 / PI)) X(CUDART_PI_F, PI) \
    X(CUDART_L2E_F, 1 / logl(2)) X(CUDART_L2T_F, log2l(10)) X(CUDART_LG2_F, log10l(2)) \
    X(CUDART_LGE_F, 1 / logl(10)) X(CUDART_LN2_F, logl(2)) X(CUDART_LNT_F, logl(10)) \
    X(CUDART_LNPI_F, logl(PI)) X(CUDART_TWO_TO_M126_F, 0x1p-126) X(CUDART_TWO_TO_126_F, 0x1p126) \
    X(CUDART_NORM_HUGE_F, 0x1.fffffep127) X(CUDART_TWO_TO_23_F, 0x1p23) X(CUDART_TWO_TO_24_F, 0x1p24) \
    X(CUDART_TWO_TO_31_F, 0x1p31) X(CUDART_TWO_TO_32_F, 0x1p32) X(CUDART_REMQUO_BITS_F, 3) \
    X(CUDART_REMQUO_MASK_F, 7) X(CUDART_TRIG_PLOSS_F, 105615) X(CUDART_INF, INFINITY) \
    X(CUDART_NAN, NAN) X(CUDART_NEG_ZERO, -0.0) X(CUDART_MIN_DENORM, 0x1p-1074) \
    X(CUDART_ZERO, 0) X(CUDART_ONE, 1) X(CUDART_SQRT_TWO, sqrtl(2)) \
    X(CUDART_SQRT_HALF, sqrtl(0.5)) X(CUDART_SQRT_HALF_HI, sqrtl(0.5)) X(CUDART_SQRT_HALF_LO, sqrtl(0.5) - CUDART_SQRT_HALF_HI, 1, 3e-19) \
    X(CUDART_THIRD, 1 / 3.0L) X(CUDART_TWOTHIRD, 2 / 3.0L) X(CUDART_PIO4, PI / 4) \
    X(CUDART_PIO4_HI, PI / 4) X(CUDART_PIO4_LO, PI / 4 - CUDART_PIO4_HI, 1, 3e-19) X(CUDART_PIO2, PI / 2) \
    X(CUDART_PIO2_HI, PI / 2) X(CUDART_PIO2_LO, PI / 2 - CUDART_PIO2_HI, 1, 3e-19) X(CUDART_3PIO4, PI * 3 / 4) \
    X(CUDART_2_OVER_PI, 2 / PI) X(CUDART_PI, PI) X(CUDART_PI_HI, PI) \
    X(CUDART_PI_LO, PI - CUDART_PI_HI, 1, 3e-19) X(CUDART_SQRT_2PI, sqrtl(2 * PI)) X(CUDART_SQRT_2PI_HI, sqrtl(2 * PI)) \
    X(CUDART_SQRT_2PI_LO, sqrtl(2 * PI) - CUDART_SQRT_2PI_HI, 1, 3e-19) X(CUDART_SQRT_PIO2, sqrtl(PI / 2)) X(CUDART_SQRT_PIO2_HI, sqrtl(PI / 2)) \
    X(CUDART_SQRT_PIO2_LO, sqrtl(PI / 2) - CUDART_SQRT_PIO2_HI, 1, 3e-19) X(CUDART_SQRT_2OPI, sqrtl(2 / PI)) X(CUDART_L2E, 1 / logl(2)) \
    X(CUDART_L2E_HI, 1 / logl(2)) X(CUDART_L2E_LO, 1 / logl(2) - CUDART_L2E_HI, 1, 3e-19) X(CUDART_L2T, log2l(10)) \
    X(CUDART_LG2, log10l(2)) X(CUDART_LG2_HI, log10l(2)) X(CUDART_LG2_LO, log10l(2) - CUDART_LG2_HI, 1, 3e-19) \
    X(CUDART_LGE, 1 / logl(10)) X(CUDART_LGE_HI, 1 / logl(10)) X(CUDART_LGE_LO, 1 / logl(10) - CUDART_LGE_HI, 1, 3e-19) \
    X(CUDART_LN2, logl(2)) X(CUDART_LN2_HI, logl(2)) X(CUDART_LN2_LO, logl(2) - CUDART_LN2_HI, 1, 3e-19) \
    X(CUDART_LNT, logl(10)) X(CUDART_LNT_HI, logl(10)) X(CUDART_LNT_LO, logl(10) - CUDART_LNT_HI, 1, 3e-19) \
    X(CUDART_LNPI, logl(PI)) X(CUDART_LN2_X_1024, logl(2) * 1024) X(CUDART_LN2_X_1025, logl(2) * 1025) \
    X(CUDART_LN2_X_1075, logl(2) * 1075) X(CUDART_LG2_X_1024, log10l(2) * 1024) X(CUDART_LG2_X_1075, log10l(2) * 1075) \
    X(CUDART_TWO_TO_23, 0x1p23) X(CUDART_TWO_TO_52, 0x1p52) X(CUDART_TWO_TO_53, 0x1p53) \
    X(CUDART_TWO_TO_54, 0x1p54) X(CUDART_TWO_TO_M54, 0x1p-54) X(CUDART_TWO_TO_M1022, 0x1p-1022) \
    X(CUDART_TRIG_PLOSS, 0x1p31) X(CUDART_DBL2INT_CVT, 0x1.8p52)

#define HINTS(X) \
    X((__stwb(&slot->bits, u), __ldg(&slot->bits)), u) X((__stcg(&slot->bits, v), __ldca(&slot->bits)), v) X((__stcs(&slot->bits, w), __ldcs(&slot->bits)), w) \
    X((__stwt(&slot->bits, p), __ldlu(&slot->bits)), p) X(__ldcg(&slot->bits), p) X(__ldcv((uint2 *)slot).y, p >> 32) \
    X(__ldcg((__half2 *)slot).y, value_of(p >> 16 & 0xffff, HALF)) X(__ldcv((unsigned char *)slot + 1), p >> 8 & 255) \
    X(0, 0)

// CUDA 12 dropped these.
#define OLD(X) \
    X(float_as_int(a), (int)result(a).bits) X(float_as_uint(a), result(a).bits) X(saturate(a), a > 0 ? fminl(a, 1) : 0) \
    X(int_as_float(i), value_of(u, FLOAT)) X(uint_as_float(u), value_of(u, FLOAT))

#define VALUES(X) LAYOUTS(X) CONSTANTS(X) OLD(X) HINTS(X)
__device__ void values(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    Result *slot = out + (0 VALUES(COUNT)) - 1;  // the last result, which is written last
    VALUES(EVALUATE)
}
TEST_LIST(values, VALUES, )
