// Math functions that CUDA adds to the standard ones, or that SYCL's device code lacks.
#pragma once
// Generated from helpers/families/templates/math.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/rounding.hpp>

namespace syclify {
namespace detail {

#ifdef __SYCL_DEVICE_ONLY__
// The device's own functions for float are less accurate than CUDA's.
[[gnu::always_inline]] inline float sine_of_half_turns(float size, unsigned more_quarters) {
  SYCLIFY_EXACT_ARITHMETIC
  const float bounded = size < 0x1p24f ? size : 0, whole = sycl::rint(2 * bounded);
  const float rest = bounded - whole / 2 + size * 0, square = rest * rest; // NaN if the size is not finite
  const float sine = sycl::fma(rest, 3.14159274f, rest * backend::polynomial(square, -0.591611743f, 2.54998493f, -5.16771221f, -0x1.777a5cp-24f));
  const float cosine = backend::polynomial(square, 0.232125416f, -1.33513784f, 4.05871058f, -4.93480206f, 1.0f);
  const unsigned quarters = backend::truncate_in_range<int>(whole) + more_quarters;
  const float chosen = quarters & 1 ? cosine : sine;
  return quarters & 2 ? 0 - chosen : chosen;
}
inline float sinpi(float x) { return sine_of_half_turns(sycl::fabs(x), 0) * sycl::copysign(1.0f, x); }
inline float cospi(float x) { return sine_of_half_turns(sycl::fabs(x), 1); }
inline double sinpi(double x) { return sycl::sinpi(x); }
inline double cospi(double x) { return sycl::cospi(x); }
#else
// SYCL's host versions multiply by pi first, and so miss the zeros.
inline long double sinpi(long double x) {
  const long double turn = std::remainder(x, 2.0L);
  if (std::fabs(turn) == 1) return 0 * x;
  return std::sin(std::acos(-1.0L) * (std::fabs(turn) > 0.5L ? std::copysign(1.0L, turn) - turn : turn));
}
inline long double cospi(long double x) { return sinpi(0.5L - std::fabs(std::remainder(x, 2.0L))); }
#endif
using sycl::rsqrt;

} // namespace detail

// Each is a template so that the user's own overload wins, and does not clash.

/// `1 / sqrt(x)`, `sin(pi * x)` and `cos(pi * x)`.
template <class = void> double rsqrt(double x) { return detail::rsqrt(x); }
template <class = void> float rsqrt(float x) { return detail::rsqrt(x); }
template <class = void> float rsqrtf(float x) { return detail::rsqrt(x); }
template <class = void> double sinpi(double x) { return detail::sinpi(x); }
template <class = void> float sinpi(float x) { return detail::sinpi(x); }
template <class = void> float sinpif(float x) { return detail::sinpi(x); }
template <class = void> double cospi(double x) { return detail::cospi(x); }
template <class = void> float cospi(float x) { return detail::cospi(x); }
template <class = void> float cospif(float x) { return detail::cospi(x); }

/// The sine and the cosine of `pi * x`.
template <class = void> void sincospi(double x, double *sine, double *cosine) { *sine = detail::sinpi(x), *cosine = detail::cospi(x); }
template <class = void> void sincospi(float x, float *sine, float *cosine) { *sine = detail::sinpi(x), *cosine = detail::cospi(x); }
template <class = void> void sincospif(float x, float *sine, float *cosine) { *sine = detail::sinpi(x), *cosine = detail::cospi(x); }

/// `a / b`.
template <class = void> float fdividef(float a, float b) { return a / b; }
template <class = void> double fdivide(double a, double b) { return a / b; }

/// Ten to the power x.
template <class = void> double exp10(double x) { return sycl::exp10(x); }
template <class = void> float exp10(float x) { return sycl::exp10(x); }
template <class = void> float exp10f(float x) { return sycl::exp10(x); }

/// The sine and the cosine.
template <class = void> void sincos(double x, double *sine, double *cosine) { *sine = std::sin(x), *cosine = std::cos(x); }
template <class = void> void sincos(float x, float *sine, float *cosine) { *sine = std::sin(x), *cosine = std::cos(x); }
template <class = void> void sincosf(float x, float *sine, float *cosine) { *sine = std::sin(x), *cosine = std::cos(x); }

/// The nearest integer, with ties to even (rint) or away from zero (round). It saturates.
template <class Real> long lrint(Real x) { return detail::to_integer<long, detail::rz>(std::rint(x)); }
template <class = void> long lrintf(float x) { return syclify::lrint(x); }
template <class Real> long lround(Real x) { return detail::to_integer<long, detail::rz>(std::round(x)); }
template <class = void> long lroundf(float x) { return syclify::lround(x); }
template <class Real> long long llrint(Real x) { return detail::to_integer<long long, detail::rz>(std::rint(x)); }
template <class = void> long long llrintf(float x) { return syclify::llrint(x); }
template <class Real> long long llround(Real x) { return detail::to_integer<long long, detail::rz>(std::round(x)); }
template <class = void> long long llroundf(float x) { return syclify::llround(x); }

/// A quiet NaN. The tag does not choose its payload.
template <class = void> double nan(const char *) { return std::numeric_limits<double>::quiet_NaN(); }
template <class = void> float nanf(const char *) { return std::numeric_limits<float>::quiet_NaN(); }

/// Fast intrinsics. They have full precision, since sycl::native can be far outside CUDA's error bounds.
template <class = void> float fast_exp(float x) { return sycl::exp(x); }
template <class = void> float fast_exp10(float x) { return sycl::exp10(x); }
template <class = void> float fast_log(float x) { return sycl::log(x); }
template <class = void> float fast_log2(float x) { return sycl::log2(x); }
template <class = void> float fast_log10(float x) { return sycl::log10(x); }
template <class = void> float fast_sin(float x) { return sycl::sin(x); }
template <class = void> float fast_cos(float x) { return sycl::cos(x); }
template <class = void> float fast_tan(float x) { return sycl::tan(x); }
template <class = void> float fast_tanh(float x) { return sycl::tanh(x); }
template <class = void> void fast_sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

/// `exp2(y * log2(x))`, so a negative x gives NaN.
template <class = void> float fast_pow(float x, float y) { return sycl::exp2(y * sycl::log2(x)); }

/// `a / b`, where a divisor above 2^126 counts as infinite.
template <class = void> float fast_divide(float a, float b) { return a / (sycl::fabs(b) > 0x1p126f ? b * 4 : b); }

/// x clamped to [0, 1]. NaN gives 0.
template <class = void> float saturatef(float x) { return detail::clamp_to_unit(x); }

} // namespace syclify
