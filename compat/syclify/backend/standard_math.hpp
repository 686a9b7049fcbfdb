// Definitions, for device code, of the C library's functions that a SPIR-V device computes less accurately
// than CUDA documents. They take the place of the compiler's own, so the code that calls them stays as it is.
#pragma once

#include <sycl/sycl.hpp>

#include <limits.h>
#include <math.h>

// Begins a block whose operations each round once, whatever the flags.
#define SYCLIFY_EXACT_ARITHMETIC _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")

// These use mad and not fma, which is hundreds of times slower on a CPU that lacks the instruction.
namespace syclify::backend {

// The coefficients begin with that of the highest power. Those in this library are Chebyshev fits.
template <class Real, class... Reals>
[[gnu::always_inline]] inline Real polynomial(Real x, Real highest, Reals... others) {
  ((highest = sycl::mad(highest, x, others)), ...);
  return highest;
}

#ifdef __SPIR__

// e^2x + 1, for x from 0 to 20. For float, a call of the device's exp would make tanhf slow.
[[gnu::always_inline]] inline double tanh_divisor(double x) { return sycl::exp(2 * x) + 1; }
[[gnu::always_inline]] inline float tanh_divisor(float x) {
  SYCLIFY_EXACT_ARITHMETIC
  constexpr float shifter = 0x1.8p23f + 127; // a sum with it has a biased exponent in its low bits
  const float shifted = sycl::mad(x, 2.88539008f, shifter);
  const float rest = sycl::mad(shifted - shifter, -0.346573591f, x);
  return sycl::mad(polynomial(rest, 0.089129135f, 0.267623544f, 0.666664839f, 1.3333261f, 2.0f, 2.0f, 1.0f),
                   sycl::bit_cast<float>(sycl::bit_cast<unsigned>(shifted) << 23), 1.0f);
}

// A polynomial serves below `split`, where the exponential's error would grow by cancellation.
template <class Real, class... Reals>
[[gnu::always_inline]] inline Real hyperbolic_tangent(Real x, Real split, Reals... coefficients) {
  SYCLIFY_EXACT_ARITHMETIC
  const Real size = sycl::fabs(x) > 20 ? 20 : sycl::fabs(x), square = size * size;
  const Real below = sycl::mad(size * square, polynomial(square, coefficients...), size);
  const Real above = 1 - 2 / tanh_divisor(size);
  return sycl::copysign(size < split ? below : above, x);
}

// With |x| = n ln 2 + r, this is 2^(n - 1) (e^r + 4^-n e^-r).
[[gnu::always_inline]] inline double hyperbolic_cosine(double x) {
  SYCLIFY_EXACT_ARITHMETIC
  constexpr double shifter = 0x1.8p52; // a sum with it has the nearest integer in its low bits
  const double size = sycl::fabs(x) > 720 ? 720 : sycl::fabs(x);
  const double shifted = sycl::mad(size, 1.4426950408889634, shifter), n = shifted - shifter;
  const double r = sycl::mad(n, -0x1.ef35793c76730p-45, sycl::mad(n, -0x1.62e42fefa38p-1, size)),
               square = r * r;
  const double odd = sycl::mad(r * square,
                               polynomial(square, 2.51004725056954e-08, 2.7557268276905696e-06,
                                          0.00019841269863171557, 0.008333333333330039, 0.16666666666666669),
                               r);
  const double even =
      square * polynomial(square, 2.0911298765940485e-09, 2.7557282838800484e-07, 2.4801587317228724e-05,
                          0.0013888888888886537, 0.041666666666666664, 0.5);
  const uint64_t power = sycl::bit_cast<uint64_t>(shifted) & 0xfff;
  const double weight = power < 32 ? sycl::bit_cast<double>((1023 - 2 * power) << 52) : 0;
  const double sum = 1 + (sycl::mad(odd, 1 - weight, even * (1 + weight)) + weight);
  return sum * 0x1p31 * sycl::bit_cast<double>((1023 - 32 + power) << 52); // 2^n alone may overflow
}

// The size of an angle, as some quarter turns and a rest of at most pi/4 in two parts.
struct reduced_angle {
  // Past this the products below would round. There the device's own sine and cosine are accurate.
  static constexpr double largest = 0x1p26;
  uint64_t quarters;
  double high, low, square;

  [[gnu::always_inline]] explicit reduced_angle(double x) {
    SYCLIFY_EXACT_ARITHMETIC
    constexpr double shifter = 0x1.8p52;
    const double shifted = sycl::mad(sycl::fabs(x), 0.6366197723675814, shifter), n = shifted - shifter;
    const double rest = sycl::mad(n, 0x1.dde974p-27, sycl::mad(n, -0x1.921fb58p0, sycl::fabs(x)));
    quarters = sycl::bit_cast<uint64_t>(shifted);
    const double near = sycl::mad(n, -0x1.1a6263p-54, rest);
    const double tail = sycl::mad(n, -0x1.8a2e03707344ap-81, sycl::mad(n, -0x1.1a6263p-54, rest - near));
    high = near + tail, low = tail - (high - near);
    square = high * high;
  }

  [[gnu::always_inline]] double sine(unsigned more_quarters) const {
    SYCLIFY_EXACT_ARITHMETIC
    const double odd =
        polynomial(square, 1.591810123027412e-10, -2.5051131455427946e-08, 2.755731610068303e-06,
                   -0.0001984126983675497, 0.008333333333330946, -0.16666666666666666);
    const double even =
        polynomial(square, -1.1382614868556325e-11, 2.0876146024689747e-09, -2.7557317270560326e-07,
                   2.4801587298763433e-05, -0.0013888888888887395, 0.041666666666666664, -0.5);
    const uint64_t turn = quarters + more_quarters;
    const double size =
        turn & 1 ? 1 + sycl::mad(square, even, -high * low) : high + sycl::mad(high * square, odd, low);
    return sycl::bit_cast<double>(sycl::bit_cast<uint64_t>(size) ^ turn >> 1 << 63);
  }

  // With u = 1 - r cot r, the tangent of r is r + r u / (1 - u), and a quarter turn later u / r - 1 / r.
  [[gnu::always_inline]] double tangent() const {
    SYCLIFY_EXACT_ARITHMETIC
    const double u_by_r =
        high * polynomial(square, 3.002417174061537e-09, 2.129708780160429e-08, 2.198470182307529e-07,
                          2.16418741527233e-06, 2.137784591103299e-05, 0.0002116402059969906,
                          0.002116402116742518, 0.02222222222221433, 0.33333333333333337);
    const double inverse = 1 / (quarters & 1 ? high : sycl::mad(-u_by_r, high, 1.0));
    return quarters & 1 ? sycl::mad(low * inverse, inverse, u_by_r) - inverse
                        : high + sycl::mad(square, u_by_r, low * inverse) * inverse;
  }
};

// Only the symbol has the standard name, so that nothing that the user declares clashes with it.
#define SYCLIFY_DEFINE(Result, name, ...)                                                                    \
  [[gnu::always_inline]] inline Result standard_##name(__VA_ARGS__) noexcept __asm__(#name);                 \
  inline Result standard_##name(__VA_ARGS__) noexcept

SYCLIFY_DEFINE(double, sin, double x) {
  if (sycl::fabs(x) > reduced_angle::largest)
    return sycl::sin(x);
  return reduced_angle(x).sine(0) * sycl::copysign(1.0, x);
}

SYCLIFY_DEFINE(double, cos, double x) {
  if (sycl::fabs(x) > reduced_angle::largest)
    return sycl::cos(x);
  return reduced_angle(x).sine(1);
}

SYCLIFY_DEFINE(double, tan, double x) {
  if (sycl::fabs(x) > reduced_angle::largest)
    return sycl::sin(x) / sycl::cos(x);
  return reduced_angle(x).tangent() * sycl::copysign(1.0, x);
}

SYCLIFY_DEFINE(double, cosh, double x) { return hyperbolic_cosine(x); }

SYCLIFY_DEFINE(double, tanh, double x) {
  return hyperbolic_tangent(x, 0.9, -1.1687858974363994e-07, 9.984237936252345e-07, -4.4045767985578085e-06,
                            1.4022087990402737e-05, -3.798830638076229e-05, 9.626974354984901e-05,
                            -0.00023889197007554948, 0.0005899641637897431, -0.0014558223594136497,
                            0.003592126459550889, -0.008863235394320356, 0.021869488529109107,
                            -0.05396825396806158, 0.13333333333333125, -0.3333333333333333);
}

SYCLIFY_DEFINE(float, tanhf, float x) {
  return hyperbolic_tangent(x, 0.625f, -0.00609671418f, 0.0209971797f, -0.0538509078f, 0.133327693f,
                            -0.333333284f);
}

// With AVX-512, the CPU device reaches 1 too soon. A parabola follows those last few steps.
SYCLIFY_DEFINE(float, erff, float x) {
  const float to_go = 4 - sycl::fabs(x), of_device = sycl::erf(x);
  return to_go > 0 && to_go < 0.4f ? sycl::copysign(1 - 2.2e-6f * to_go * to_go, x) : of_device;
}

// OpenCL may give INT_MAX for NaN.
SYCLIFY_DEFINE(int, ilogb, double x) { return sycl::isnan(x) ? INT_MIN : sycl::ilogb(x); }
SYCLIFY_DEFINE(int, ilogbf, float x) { return sycl::isnan(x) ? INT_MIN : sycl::ilogb(x); }

// The compiler's own drop the high bits of the power.
SYCLIFY_DEFINE(double, scalbln, double x, long power) {
  return sycl::ldexp(x, int(sycl::clamp(power, -4096L, 4096L)));
}
SYCLIFY_DEFINE(float, scalblnf, float x, long power) {
  return sycl::ldexp(x, int(sycl::clamp(power, -4096L, 4096L)));
}

#undef SYCLIFY_DEFINE
#endif

} // namespace syclify::backend
