// Complex numbers as pairs of floats or doubles, with x real and y imaginary.
#pragma once
// Generated from helpers/families/templates/complex.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/negation.hpp>
#include <syclify/vector_types.hpp>

namespace syclify {
namespace types {

/// The same types as float2 and double2.
using float_complex = float2;
using double_complex = double2;

} // namespace types

/// Arithmetic in float. The quotient and the magnitude do not overflow on the way.
template <class = void> constexpr float_complex make_float_complex(float real, float imaginary) { return {real, imaginary}; }
template <class = void> constexpr float complex_realf(float_complex z) { return z.x; }
template <class = void> constexpr float complex_imagf(float_complex z) { return z.y; }
template <class = void> constexpr float_complex complex_conjf(float_complex z) { return {z.x, detail::negative(z.y)}; }
template <class = void> constexpr float_complex complex_addf(float_complex a, float_complex b) { return {a.x + b.x, a.y + b.y}; }
template <class = void> constexpr float_complex complex_subf(float_complex a, float_complex b) { return {a.x - b.x, a.y - b.y}; }
template <class = void> constexpr float_complex complex_mulf(float_complex a, float_complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
template <class = void> constexpr float_complex complex_fmaf(float_complex a, float_complex b, float_complex c) { return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x}; }
template <class = void> float complex_absf(float_complex z) { return std::hypot(z.x, z.y); }
template <class = void> float_complex complex_divf(float_complex a, float_complex b) {
  const float scale = 1 / (std::fabs(b.x) + std::fabs(b.y));
  const float_complex divisor = {b.x * scale, b.y * scale};
  const float_complex product = complex_mulf({a.x * scale, a.y * scale}, complex_conjf(divisor));
  const float inverse = 1 / (divisor.x * divisor.x + divisor.y * divisor.y);
  return {product.x * inverse, product.y * inverse};
}

/// Arithmetic in double. The quotient and the magnitude do not overflow on the way.
template <class = void> constexpr double_complex make_double_complex(double real, double imaginary) { return {real, imaginary}; }
template <class = void> constexpr double complex_real(double_complex z) { return z.x; }
template <class = void> constexpr double complex_imag(double_complex z) { return z.y; }
template <class = void> constexpr double_complex complex_conj(double_complex z) { return {z.x, detail::negative(z.y)}; }
template <class = void> constexpr double_complex complex_add(double_complex a, double_complex b) { return {a.x + b.x, a.y + b.y}; }
template <class = void> constexpr double_complex complex_sub(double_complex a, double_complex b) { return {a.x - b.x, a.y - b.y}; }
template <class = void> constexpr double_complex complex_mul(double_complex a, double_complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
template <class = void> constexpr double_complex complex_fma(double_complex a, double_complex b, double_complex c) { return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x}; }
template <class = void> double complex_abs(double_complex z) { return std::hypot(z.x, z.y); }
template <class = void> double_complex complex_div(double_complex a, double_complex b) {
  const double scale = 1 / (std::fabs(b.x) + std::fabs(b.y));
  const double_complex divisor = {b.x * scale, b.y * scale};
  const double_complex product = complex_mul({a.x * scale, a.y * scale}, complex_conj(divisor));
  const double inverse = 1 / (divisor.x * divisor.x + divisor.y * divisor.y);
  return {product.x * inverse, product.y * inverse};
}

/// Converts both parts.
template <class = void> constexpr double_complex to_double_complex(float_complex z) { return {z.x, z.y}; }
template <class = void> constexpr float_complex to_float_complex(double_complex z) { return {float(z.x), float(z.y)}; }

} // namespace syclify
