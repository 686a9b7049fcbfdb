// Directed rounding, from operations that round to nearest. SYCL has no rounding modes for arithmetic.
#pragma once

#include <syclify/core.hpp>

#include <limits>

namespace syclify::detail {

// To nearest even, toward zero, up and down.
enum rounding { rn, rz, ru, rd };

template <class Real> using bits_of = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;

// Whether rounding in a directed mode moves a value of this sign away from zero.
template <rounding Mode> constexpr bool rounds_outward(bool negative) { return Mode == (negative ? rd : ru); }

// Corrects a result that was rounded to nearest, given whether the exact one is above or below it.
template <rounding Mode, class Real> Real redirect(Real nearest, bool above, bool below) {
  if constexpr (Mode == rn)
    return nearest;
  const auto bits = sycl::bit_cast<bits_of<Real>>(nearest);
  const bool negative = bits >> (8 * sizeof(Real) - 1);
  const bool farther = negative ? below : above, nearer = negative ? above : below;
  return sycl::bit_cast<Real>(rounds_outward<Mode>(negative) ? bits + farther : bits - nearer);
}

template <class Integer, rounding Mode, class Real> Integer to_integer(Real x) {
  const Real rounded = Mode == rn   ? sycl::rint(x)
                       : Mode == ru ? sycl::ceil(x)
                       : Mode == rd ? sycl::floor(x)
                                    : x;
  return backend::truncate_saturating<Integer>(rounded);
}

template <class Real, rounding Mode, class Integer> Real from_integer(Integer x) {
  const Real nearest = Real(x);
  if (nearest >= backend::integer_bound<Integer, Real>)
    return redirect<Mode>(nearest, false, true);
  return redirect<Mode>(nearest, x > Integer(nearest), x < Integer(nearest));
}

// NaN gives 0.
inline float clamp_to_unit(float x) { return x > 0 ? (x < 1 ? x : 1.0f) : 0.0f; }

template <rounding Mode> float to_float(double x) {
  const float nearest = float(x);
  return redirect<Mode>(nearest, x > nearest, x < nearest);
}

} // namespace syclify::detail
