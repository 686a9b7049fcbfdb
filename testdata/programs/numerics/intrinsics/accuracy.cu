// Math functions, each within its own bound from the tables of the CUDA C++ Programming Guide.
#include "check.cuh"

#include <climits>
#include <complex>
#include <cuComplex.h>

static const wide PI = 4 * atanl(1);
static wide sin_pi(wide x) {
    const wide r = remainderl(x, 2);
    if (r == rintl(r)) return copysignl(0, x);
    return sinl(PI * (fabsl(r) > 0.5 ? copysignl(1, r) - r : r));
}
static wide cos_pi(wide x) { return sin_pi(0.5 - fabsl(remainderl(x, 2))); }
static wide exponent(wide x) { return std::isinf(x) ? INT_MAX : x == 0 || std::isnan(x) ? INT_MIN : ilogbl(x); }
static wide length(wide x, wide y, wide z = 0, wide w = 0) { return hypotl(hypotl(x, y), hypotl(z, w)); }

// Bisects, on a logarithmic scale, for the positive x at which `below` stops holding.
template <class Test> wide boundary(Test below) {
    wide low = 0x1p-1100L, high = 30;
    for (int step = 0; step < 72; ++step) {
        const wide middle = sqrtl(low * high);
        (below(middle) ? low : high) = middle;
    }
    return low;
}
static wide inverse_erfc(wide y);
static wide inverse_erf(wide y) {
    if (!(fabsl(y) <= 0.5)) return copysignl(inverse_erfc(1 - fabsl(y)), y);
    return y ? copysignl(boundary([=](wide x) { return erfl(x) < fabsl(y); }), y) : y;
}
static wide inverse_erfc(wide y) {
    if (!(y > 0 && y < 2)) return y == 0 ? INFINITY : y == 2 ? -INFINITY : NAN;
    return y > 1.5 ? -inverse_erfc(2 - y) : y >= 0.5 ? inverse_erf(1 - y) : boundary([=](wide x) { return erfcl(x) > y; });
}
static wide scaled_erfc(wide x) {
    if (!(x > 4)) return expl(x * x) * erfcl(x);
    wide fraction = x;
    for (int n = 80; n > 0; --n) fraction = x + n / 2.0L / fraction;
    return 1 / (fraction * sqrtl(PI));
}
static wide bessel_i(int order, wide x) {
    wide term = order ? x / 2 : 1, sum = term;
    for (int n = 1; n < 1000 && !(fabsl(term) <= 1e-22L * fabsl(sum)) && std::isfinite(sum); ++n) sum += term *= x * x / 4 / n / (n + order);
    return sum;
}

template <class Pair> std::complex<wide> wide_of(Pair z) { return {z.x, z.y}; }
#define COMPLEX(X, expression, reference, error) \
    X(expression.x, (reference).real(), ANY_ZERO, error * std::abs(reference)) \
    X(expression.y, (reference).imag(), ANY_ZERO, error * std::abs(reference))
#define COMPLEX_OPERANDS \
    const cuFloatComplex f1 = make_cuFloatComplex(i % 999 / 64.0f, j % 999 / 7.0f); \
    const cuComplex f2 = make_cuComplex(k % 99 / 8.0f, in.h[4] % 99 + 1); \
    const cuDoubleComplex d1 = make_cuDoubleComplex(i / 1024.0, j / 8.0), d2 = make_cuDoubleComplex(k, in.h[4] + 1)

// What CUDA specifies of the quotient that remquo has left in n: its sign and three bits.
#define QUOTIENT(dividend, divisor) (std::isfinite(dividend) && fabs(divisor) > 0 ? n % 8 : 0)
// The Bessel functions have a relative bound below some size, and an absolute one from there on.
#define BESSEL(X, call, reference, operand, size, ulps, absolute) X(call, reference, ulps, fabs(operand) < size ? 0 : absolute)

// CUDA gives no bound for lgamma among its negative zeros, nor for norm and rnorm: those here are our own.
#define STANDARD(X) \
    X(acosf(a), acosl(a), 2) X(acos(x), acosl(x), 2) \
    X(acoshf(a), acoshl(a), 4) X(acosh(x), acoshl(x), 3) \
    X(asinf(a), asinl(a), 2) X(asin(x), asinl(x), 2) \
    X(asinhf(a), asinhl(a), 3) X(asinh(x), asinhl(x), 3) \
    X(atanf(a), atanl(a), 2) X(atan(x), atanl(x), 2) \
    X(atanhf(a), atanhl(a), 3) X(atanh(x), atanhl(x), 2) \
    X(cbrtf(a), cbrtl(a), 1) X(cbrt(x), cbrtl(x), 1) \
    X(ceilf(a), ceill(a)) X(ceil(x), ceill(x)) \
    X(cosf(a), cosl(a), 2) X(cos(x), cosl(x), 2) \
    X(coshf(a), coshl(a), 2) X(cosh(x), coshl(x), 1) \
    X(erff(a), erfl(a), 2) X(erf(x), erfl(x), 2) \
    X(erfcf(a), erfcl(a), 4) X(erfc(x), erfcl(x), 5) \
    X(expf(a), expl(a), 2) X(exp(x), expl(x), 1) \
    X(exp2f(a), exp2l(a), 2) X(exp2(x), exp2l(x), 1) \
    X(exp10f(a), exp10l(a), 2) X(exp10(x), exp10l(x), 1) \
    X(expm1f(a), expm1l(a), 1) X(expm1(x), expm1l(x), 1) \
    X(fabsf(a), fabsl(a)) X(fabs(x), fabsl(x)) \
    X(floorf(a), floorl(a)) X(floor(x), floorl(x)) \
    X(logf(a), logl(a), 1) X(log(x), logl(x), 1) \
    X(log10f(a), log10l(a), 2) X(log10(x), log10l(x), 1) \
    X(log1pf(a), log1pl(a), 1) X(log1p(x), log1pl(x), 1) \
    X(log2f(a), log2l(a), 1) X(log2(x), log2l(x), 1) \
    X(logbf(a), logbl(a)) X(logb(x), logbl(x)) \
    X(nearbyintf(a), nearbyintl(a)) X(nearbyint(x), nearbyintl(x)) \
    X(rintf(a), rintl(a)) X(rint(x), rintl(x)) \
    X(roundf(a), roundl(a)) X(round(x), roundl(x)) \
    X(sinf(a), sinl(a), 2) X(sin(x), sinl(x), 2) \
    X(sinhf(a), sinhl(a), 3) X(sinh(x), sinhl(x), 2) \
    X(sqrtf(a), std::sqrt(a)) X(sqrt(x), std::sqrt(x)) \
    X(tanf(a), tanl(a), 4) X(tan(x), tanl(x), 2) \
    X(tanhf(a), tanhl(a), 2) X(tanh(x), tanhl(x), 1) \
    X(tgammaf(a), tgammal(a), 5) X(tgamma(x), tgammal(x), 10) \
    X(truncf(a), truncl(a)) X(trunc(x), truncl(x)) \
    X(lgammaf(a), lgammal(a), 6, a > -10.001 && a < -2.264 ? 2e-6 : 0) X(lgamma(x), lgammal(x), 4, x > -23.0001 && x < -2.2637 ? 2e-14 : 0) \
    X(atan2f(a, b), atan2l(a, b), 3) X(atan2(x, y), atan2l(x, y), 2) \
    X(copysignf(a, b), copysignl(a, b)) X(copysign(x, y), copysignl(x, y)) \
    X(fdimf(a, b), fdim(a, b)) X(fdim(x, y), fdim(x, y)) \
    X(fmaxf(a, b), fmaxl(a, b), ANY_ZERO) X(fmax(x, y), fmaxl(x, y), ANY_ZERO) \
    X(fminf(a, b), fminl(a, b), ANY_ZERO) X(fmin(x, y), fminl(x, y), ANY_ZERO) \
    X(fmodf(a, b), fmodl(a, b)) X(fmod(x, y), fmodl(x, y)) \
    X(hypotf(a, b), hypotl(a, b), 3) X(hypot(x, y), hypotl(x, y), 2) \
    X(remainderf(a, b), remainderl(a, b)) X(remainder(x, y), remainderl(x, y)) \
    X(powf(a, b), powl(fmodl(b, 2) == 0 ? fabs(a) : a, b), 4) X(pow(x, y), powl(fmodl(y, 2) == 0 ? fabs(x) : x, y), 2) \
    X(nextafterf(a, b), std::nextafter(a, b)) X(nextafter(x, y), std::nextafter(x, y)) \
    X(fmaf(a, b, c), std::fma(a, b, c)) X(fma(x, y, z), std::fma(x, y, z)) \
    X(ldexpf(a, i % 300), ldexpl(a, i % 300)) X(ldexp(x, i % 2200), ldexpl(x, i % 2200)) \
    X(scalbnf(a, i % 300), ldexpl(a, i % 300)) X(scalbn(x, i), ldexpl(x, i)) \
    X(scalblnf(a, (long)p), scalblnl(a, (long)p)) X(scalbln(x, (long)p), scalblnl(x, (long)p)) \
    X(ilogbf(a), exponent(a)) X(ilogb(x), exponent(x)) \
    X(frexpf(a, &n), frexpl(a, &n)) X(std::isfinite(a) ? n : 0, std::isfinite(a) ? n : 0) \
    X(frexp(x, &n), frexpl(x, &n)) X(std::isfinite(x) ? n : 0, std::isfinite(x) ? n : 0) \
    X(modff(a, &f[0]), modfl(a, &part)) X(f[0], part) X(modf(x, &d[0]), modfl(x, &part)) X(d[0], part) \
    X(remquof(a, b, &n), remquol(a, b, &n)) X(QUOTIENT(a, b), QUOTIENT(a, b)) \
    X(remquo(x, y, &n), remquol(x, y, &n)) X(QUOTIENT(x, y), QUOTIENT(x, y)) \
    X(isnan(a), a != a) X(isinf(x), fabs(x) == INFINITY) X(isfinite(a), fabs(a) < INFINITY) X(signbit(x), result(x).bits >> 63) \
    X(!!__isnanf(a), a != a) X(!!__isinff(a), fabs(a) == INFINITY) X(!!__finitef(a), fabs(a) < INFINITY) X(!!__signbitf(a), result(a).bits >> 31) \
    X(!!__isnan(x), x != x) X(!!__isinf(x), fabs(x) == INFINITY) X(!!__finite(x), fabs(x) < INFINITY) X(!!__signbit(x), result(x).bits >> 63) \
    X(nanf(""), NAN) X(nan(""), NAN) X(sizeof(sqrt(a)), 4) X(sizeof(rsqrt(a)), 4) X(sizeof(exp10(a)), 4) X(abs(a), fabsl(a)) \
    X(std::tanh(a), tanhl(a), 2) X(std::erf(3.6f + u % 4096 / 1e4f), erfl(3.6f + u % 4096 / 1e4f), 2) X(std::ilogb(a), exponent(a))

#define EXTRA(X) \
    X(rsqrtf(a), 1 / sqrtl(a), 2) X(rsqrt(x), 1 / sqrtl(x), 1) \
    X(sinpif(a), sin_pi(a), 1) X(sinpi(x), sin_pi(x), 2) \
    X(cospif(a), cos_pi(a), 1) X(cospi(x), cos_pi(x), 2) \
    X(rcbrtf(a), 1 / cbrtl(a), 1) X(rcbrt(x), 1 / cbrtl(x), 1) \
    X((sincosf(a, f, f + 1), f[0]), sinl(a), 2) X(f[1], cosl(a), 2) \
    X((sincos(x, d, d + 1), d[0]), sinl(x), 2) X(d[1], cosl(x), 2) \
    X((sincospif(a, f, f + 1), f[0]), sin_pi(a), 1) X(f[1], cos_pi(a), 1) X((sincospi(x, d, d + 1), d[0]), sin_pi(x), 2) X(d[1], cos_pi(x), 2) \
    X(fdividef(a, b), (wide)a / b) X(fdivide(x, y), x / y) \
    X(__expf(a), expl(a), 2) X(__exp10f(a), exp10l(a), 2) X(__tanhf(a), tanhl(a), 0, 0x1p-11 * fabsl(tanhl(a))) X(__tanf(a), tanl(a), 4) \
    X(__logf(a), logl(a), 3) X(__log2f(a), log2l(a), 2) X(__log10f(a), log10l(a), 3) \
    X(__sinf(a), sinl(a), 0, 0x1p-22) X(__cosf(a), cosl(a), 0, 0x1p-22) \
    X((__sincosf(a, f, f + 1), f[0]), sinl(a), 0, 0x1p-22) X(f[1], cosl(a), 0, 0x1p-22) \
    X(__powf(a, fmodf(b, 0.75f)), exp2l(fmodf(b, 0.75f) * log2l(a)), 3 + 3 * fabs(b * log2(a))) \
    X(__fdividef(a, b), fabsf(b) > 0x1p126f ? a / (b * INFINITY) : (wide)a / b, 2)

#define SPECIAL(X) \
    X(erfinvf(a), inverse_erf(a), 2) X(erfinv(x), inverse_erf(x), 5) \
    X(erfcinvf(a), inverse_erfc(a), 4) X(erfcinv(x), inverse_erfc(x), 6) \
    X(erfcxf(a), scaled_erfc(a), 4) X(erfcx(x), scaled_erfc(x), 4) \
    X(normcdff(a), erfcl(-a / sqrtl(2)) / 2, 5) X(normcdf(x), erfcl(-x / sqrtl(2)) / 2, 5) \
    X(normcdfinvf(a), 0 - sqrtl(2) * inverse_erfc(2.0L * a), 5) X(normcdfinv(x), 0 - sqrtl(2) * inverse_erfc(2.0L * x), 8) \
    X(cyl_bessel_i0f(a), bessel_i(0, a), 6) X(cyl_bessel_i0(x), bessel_i(0, x), 6) \
    X(cyl_bessel_i1f(a), bessel_i(1, a), 6) X(cyl_bessel_i1(x), bessel_i(1, x), 6) \
    BESSEL(X, j0f(a), j0l(a), a, 8, 9, 2.2e-6) BESSEL(X, j0(x), j0l(x), x, 8, 7, 5e-12) \
    BESSEL(X, j1f(a), j1l(a), a, 8, 9, 2.2e-6) BESSEL(X, j1(x), j1l(x), x, 8, 7, 5e-12) \
    BESSEL(X, y0f(a), y0l(a), a, 8, 9, 2.2e-6) BESSEL(X, y0(x), y0l(x), x, 8, 7, 5e-12) \
    BESSEL(X, y1f(a), y1l(a), a, 8, 9, 2.2e-6) BESSEL(X, y1(x), y1l(x), x, 8, 7, 5e-12) \
    X(jnf(3, a), jnl(3, a), 0, 2.2e-6) X(jn(3, x), jnl(3, x), 0, 5e-12) \
    X(jnf(128, a), jnl(128, a), 0, 2.2e-6) X(jn(128, x), jnl(128, x), 0, 5e-12) \
    BESSEL(X, ynf(3, a), ynl(3, a), a, 3, 10, 2.2e-6) X(yn(3, x), ynl(3, x), 10, 5e-12) \
    X(rhypotf(a, b), 1 / length(a, b), 2) X(rhypot(x, y), 1 / length(x, y), 1) \
    X(norm3df(a, b, c), length(a, b, c), 3) X(norm3d(x, y, z), length(x, y, z), 2) \
    X(rnorm3df(a, b, c), 1 / length(a, b, c), 2) X(rnorm3d(x, y, z), 1 / length(x, y, z), 1) \
    X(norm4df(a, b, c, 2), length(a, b, c, 2), 3) X(norm4d(x, y, z, 2), length(x, y, z, 2), 2) \
    X(rnorm4df(a, b, c, 2), 1 / length(a, b, c, 2), 2) X(rnorm4d(x, y, z, 2), 1 / length(x, y, z, 2), 1) \
    X((f[0] = a, f[1] = b, normf(2, f)), length(a, b), 3) X(rnormf(2, f), 1 / length(a, b), 3) \
    X((d[0] = x, d[1] = y, norm(2, d)), length(x, y), 3) X(rnorm(2, d), 1 / length(x, y), 3)

#define COMPLEX_ARITHMETIC(X) \
    COMPLEX(X, cuCaddf(f1, f2), wide_of(f1) + wide_of(f2), 1e-6) \
    COMPLEX(X, cuCsubf(f1, f2), wide_of(f1) - wide_of(f2), 1e-6) \
    COMPLEX(X, cuCmulf(f1, f2), wide_of(f1) * wide_of(f2), 1e-6) \
    COMPLEX(X, cuCdivf(f1, f2), wide_of(f1) / wide_of(f2), 1e-6) \
    COMPLEX(X, cuCfmaf(f1, f2, f2), wide_of(f1) * wide_of(f2) + wide_of(f2), 100 * 1e-6) \
    COMPLEX(X, cuConjf(f1), std::conj(wide_of(f1)), 0) \
    X(cuCabsf(f1), length(f1.x, f1.y), 3) X(cuCrealf(f1), f1.x) X(cuCimagf(f1), f1.y) \
    COMPLEX(X, cuCadd(d1, d2), wide_of(d1) + wide_of(d2), 1e-15) \
    COMPLEX(X, cuCsub(d1, d2), wide_of(d1) - wide_of(d2), 1e-15) \
    COMPLEX(X, cuCmul(d1, d2), wide_of(d1) * wide_of(d2), 1e-15) \
    COMPLEX(X, cuCdiv(d1, d2), wide_of(d1) / wide_of(d2), 1e-15) \
    COMPLEX(X, cuCfma(d1, d2, d2), wide_of(d1) * wide_of(d2) + wide_of(d2), 100 * 1e-15) \
    COMPLEX(X, cuConj(d1), std::conj(wide_of(d1)), 0) \
    X(cuCabs(d1), length(d1.x, d1.y), 3) X(cuCreal(d1), d1.x) X(cuCimag(d1), d1.y) \
    COMPLEX(X, cuComplexFloatToDouble(f1), wide_of(f1), 0) COMPLEX(X, cuComplexDoubleToFloat(d1), wide_of(d1), 0) \
    X(cuCdivf(make_cuComplex(3e38f / 4, 0), make_cuComplex(0, 3e38f / 8)).y, -2, 4)

__device__ void standard(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    int n; float f[2]; double d[2];
    STANDARD(EVALUATE)
}
TEST_LIST(standard, STANDARD, int n; wide part)

__device__ void extra(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    float f[2]; double d[2];
    EXTRA(EVALUATE)
}
TEST_LIST(extra, EXTRA, )

__device__ void special(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    float f[2]; double d[2];
    SPECIAL(EVALUATE)
}
TEST_LIST(special, SPECIAL, )

__device__ void complex_arithmetic(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    COMPLEX_OPERANDS;
    COMPLEX_ARITHMETIC(EVALUATE)
}
TEST_LIST(complex_arithmetic, COMPLEX_ARITHMETIC, COMPLEX_OPERANDS)

// CUDA has these on the host too.
static int host_added = add_test([] {
    for (const Operands &in : operands()) {
        NAME_OPERANDS(in)
#define ON_HOST(expression, ...) verify("on the host, " #expression, in, result(expression), __VA_ARGS__);
        ON_HOST(erfinv(x), inverse_erf(x), 5) ON_HOST(erfcinv(x), inverse_erfc(x), 6) ON_HOST(erfcx(x), scaled_erfc(x), 4)
        ON_HOST(normcdff(a), erfcl(-a / sqrtl(2)) / 2, 5) ON_HOST(normcdfinvf(a), 0 - sqrtl(2) * inverse_erfc(2.0L * a), 5)
        ON_HOST(rsqrtf(a), 1 / sqrtl(a), 2) ON_HOST(rsqrt(x), 1 / sqrtl(x), 1) ON_HOST(rcbrt(x), 1 / cbrtl(x), 1)
        ON_HOST(sinpi(x), sin_pi(x), 2) ON_HOST(cospif(a), cos_pi(a), 1)
    }
});
