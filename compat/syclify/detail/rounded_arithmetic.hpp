// Single IEEE operations in any rounding mode. Each finds the nearest result and the sign of its error.
#pragma once

#include <syclify/detail/rounding.hpp>

namespace syclify::detail {

template <rounding Mode, class Real> Real redirect(Real nearest, Real error) {
  return redirect<Mode>(nearest, error > 0, error < 0);
}

// a + b - sum, exactly, where sum is a + b rounded to nearest.
template <class Real> Real sum_error(Real a, Real b, Real sum) {
  SYCLIFY_EXACT_ARITHMETIC
  return sycl::fabs(a) > sycl::fabs(b) ? b - (sum - a) : a - (sum - b);
}

// A number as fraction * 2^exponent. Errors are found on fractions, where they cannot underflow.
template <class Real> struct split_real {
  explicit split_real(Real x)
      : exponent(x != 0 && sycl::isfinite(x) ? sycl::ilogb(x) : 0), fraction(sycl::ldexp(x, -exponent)) {}
  int exponent;
  Real fraction;
};

template <rounding Mode, class Real> Real rounded_add(Real a, Real b) {
  SYCLIFY_EXACT_ARITHMETIC
  const Real sum = Mode == rd ? -(-a - b) : a + b; // rounding down, x - x is -0
  return redirect<Mode>(sum, sum_error(a, b, sum));
}

template <rounding Mode, class Real> Real rounded_sub(Real a, Real b) { return rounded_add<Mode>(a, -b); }

template <rounding Mode, class Real> Real rounded_mul(Real a, Real b) {
  SYCLIFY_EXACT_ARITHMETIC
  const Real product = a * b;
  if constexpr (Mode == rn)
    return product;
  const split_real x(a), y(b);
  return redirect<Mode>(product,
                        sycl::fma(x.fraction, y.fraction, -sycl::ldexp(product, -x.exponent - y.exponent)));
}

template <rounding Mode, class Real> Real rounded_div(Real a, Real b) {
  SYCLIFY_EXACT_ARITHMETIC
  const Real quotient = a / b;
  if constexpr (Mode == rn)
    return quotient;
  const split_real x(a), y(b);
  const Real remainder = sycl::fma(-sycl::ldexp(quotient, y.exponent - x.exponent), y.fraction, x.fraction);
  return redirect<Mode>(quotient, b < 0 ? -remainder : remainder);
}

template <rounding Mode, class Real> Real rounded_rcp(Real x) { return rounded_div<Mode>(Real(1), x); }

template <rounding Mode, class Real> Real rounded_sqrt(Real x) {
  const Real root = sycl::sqrt(x), scale = x < 1 ? Real(0x1p60f) : Real(1);
  if constexpr (Mode == rn)
    return root;
  return redirect<Mode>(root, sycl::fma(-root * scale, root * scale, x * scale * scale));
}

template <rounding Mode, class Real> Real rounded_fma(Real a, Real b, Real c) {
  SYCLIFY_EXACT_ARITHMETIC
  const Real result = Mode == rd ? -sycl::fma(-a, b, -c) : sycl::fma(a, b, c);
  if (Mode == rn || a == 0 || b == 0 || !sycl::isfinite(c))
    return result;
  const split_real x(a), y(b), z(c);
  const Real high = x.fraction * y.fraction, low = sycl::fma(x.fraction, y.fraction, -high);
  // Of two terms that are far apart, only the smaller one's sign matters.
  constexpr int far = 2 * std::numeric_limits<Real>::digits + 4;
  const int scale = x.exponent + y.exponent;
  if (c != 0 && z.exponent - scale > far)
    return sycl::isfinite(high) ? redirect<Mode>(result, high) : result;
  const Real addend = sycl::ldexp(z.fraction, sycl::max(z.exponent - scale, -far));
  const Real tail = addend + low, head = high + tail;
  const Real error = (head - sycl::ldexp(result, -scale)) + sum_error(high, tail, head);
  return redirect<Mode>(result, error + sum_error(addend, low, tail));
}

// One step of Halley's method on an exact residual, which is enough to round every float correctly.
inline float rounded_rsqrt(float x) {
  SYCLIFY_EXACT_ARITHMETIC
  const float guess = sycl::rsqrt(x), root = x * guess;
  const float residual = sycl::fma(-sycl::fma(x, guess, -root), guess, sycl::fma(-root, guess, 1.0f));
  const float step = sycl::fma(0.375f * residual, residual, 0.5f * residual);
  return sycl::isfinite(step) ? sycl::fma(guess, step, guess) : guess;
}

} // namespace syclify::detail
