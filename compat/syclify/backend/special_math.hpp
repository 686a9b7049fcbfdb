// Special functions that SYCL 2020 lacks, for float and double.
#pragma once

#include <syclify/core.hpp>

#if defined(__SPIR__)
#include <sycl/ext/intel/math.hpp>

namespace syclify::backend {
namespace special = sycl::ext::intel::math;
}

#else
#include <cmath>

// For the host, in long double.
namespace syclify::backend::special {

using wide = long double;
inline constexpr wide root_pi = 1.772453850905516027298167483341145183L;
inline constexpr wide root_two = 1.414213562373095048801688724209698079L;

inline wide erfcx(wide x) {
  if (!(x > 26))
    return std::exp(x * x) * std::erfc(x);
  wide series = 1;
  for (int odd = 17; odd > 0; odd -= 2)
    series = 1 - odd * series / (2 * x * x);
  return series / (x * root_pi);
}

// Solves erf(x) = y by Newton's method. `rest` is 1 - |y|, which holds the digits of a y near 1.
inline wide invert_erf(wide y, wide rest) {
  if (!(rest > 0))
    return rest == 0 ? y * INFINITY : NAN;
  wide x = rest > 0.5 ? 0 : std::sqrt(-std::log(rest));
  for (int step = 0; step < 8; ++step)
    x += root_pi / 2 *
         (rest > 0.5 ? (std::fabs(y) - std::erf(x)) * std::exp(x * x)
                     : std::log(std::erfc(x) / rest) * erfcx(x));
  return std::copysign(x, y);
}

inline wide erfinv(wide y) { return invert_erf(y, 1 - std::fabs(y)); }
inline wide erfcinv(wide y) { return invert_erf(1 - y, y > 1 ? 2 - y : y); }
inline wide normcdf(wide x) { return std::erfc(-x / root_two) / 2; }
inline wide normcdfinv(wide p) { return 0 - root_two * erfcinv(2 * p); }
inline wide rcbrt(wide x) { return 1 / std::cbrt(x); }
inline wide cyl_bessel_i0(wide x) { return std::cyl_bessel_i(0.0L, std::fabs(x)); }
inline wide cyl_bessel_i1(wide x) { return std::copysign(std::cyl_bessel_i(1.0L, std::fabs(x)), x); }
using ::j0, ::j1, ::jn, ::y0, ::y1, ::yn;

template <class Real> wide norm(int count, const Real *coordinates) {
  wide length = 0;
  for (int i = 0; i < count; ++i)
    length = std::hypot(length, wide(coordinates[i]));
  return length;
}
template <class Real> wide rnorm(int count, const Real *coordinates) { return 1 / norm(count, coordinates); }
inline wide rhypot(wide x, wide y) { return 1 / std::hypot(x, y); }
inline wide norm3d(wide x, wide y, wide z) { return std::hypot(std::hypot(x, y), z); }
inline wide rnorm3d(wide x, wide y, wide z) { return 1 / norm3d(x, y, z); }
inline wide norm4d(wide x, wide y, wide z, wide w) { return std::hypot(norm3d(x, y, z), w); }
inline wide rnorm4d(wide x, wide y, wide z, wide w) { return 1 / norm4d(x, y, z, w); }

} // namespace syclify::backend::special
#endif
