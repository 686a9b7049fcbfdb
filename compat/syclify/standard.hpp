// What libcu++ offers that the C++17 standard library does not.
#pragma once

#include <syclify/half.hpp>

namespace syclify {
namespace detail {

template <class T, int Digits, int MaxExponent> struct limits_of_16_bits : std::numeric_limits<float> {
  static constexpr int digits = Digits, digits10 = (Digits - 1) * 301 / 1000,
                       max_digits10 = 2 + Digits * 301 / 1000;
  static constexpr int max_exponent = MaxExponent, min_exponent = 3 - MaxExponent;
  static constexpr int max_exponent10 = MaxExponent * 301 / 1000,
                       min_exponent10 = (2 - MaxExponent) * 301 / 1000;

  static constexpr T denorm_min() { return of(1); }
  static constexpr T min() { return of(unit); }
  static constexpr T max() { return of(top - 1); }
  static constexpr T lowest() { return of(0x8000 + top - 1); }
  static constexpr T epsilon() { return of((MaxExponent - Digits) * unit); }
  static constexpr T round_error() { return of((MaxExponent - 2) * unit); }
  static constexpr T infinity() { return of(top); }
  static constexpr T quiet_NaN() { return of(nan16); }
  static constexpr T signaling_NaN() { return of(top + unit / 4); }

private:
  static constexpr int unit = 1 << (Digits - 1), top = (2 * MaxExponent - 1) * unit;
  static constexpr T of(int bits) { return __builtin_bit_cast(T, uint16_t(bits)); }
};

} // namespace detail

namespace scoped {

/// std::numeric_limits, for half and bfloat16 too.
template <class T> struct numeric_limits : std::numeric_limits<T> {};
template <> struct numeric_limits<half> : detail::limits_of_16_bits<half, 11, 16> {};
template <> struct numeric_limits<bfloat16> : detail::limits_of_16_bits<bfloat16, 8, 128> {};

/// C++20's traits and function object of these names.
template <class T> using remove_cvref = std::remove_cv<std::remove_reference_t<T>>;
template <class T> using remove_cvref_t = typename remove_cvref<T>::type;
template <class T> using type_identity = std::enable_if<true, T>;
template <class T> using type_identity_t = typename type_identity<T>::type;
struct identity {
  template <class T> constexpr T &&operator()(T &&value) const { return std::forward<T>(value); }
};

/// C++20's operations on the bits of an unsigned integer.
template <class T> constexpr int popcount(T x) { return __builtin_popcountll(x); }
template <class T> constexpr int bit_width(T x) { return x ? 64 - __builtin_clzll(x) : 0; }
template <class T> constexpr int countl_zero(T x) { return std::numeric_limits<T>::digits - bit_width(x); }
template <class T> constexpr int countr_zero(T x) {
  return x ? __builtin_ctzll(x) : std::numeric_limits<T>::digits;
}
template <class T> constexpr bool has_single_bit(T x) { return popcount(x) == 1; }
template <class T> constexpr T bit_floor(T x) { return x ? T(1) << (bit_width(x) - 1) : 0; }
template <class T> constexpr T bit_ceil(T x) { return x > 1 ? T(1) << bit_width(T(x - 1)) : 1; }

/// `a / b` rounded up, and `a` rounded to a multiple of `b`, for operands that are not negative.
template <class A, class B> constexpr std::common_type_t<A, B> ceil_div(A a, B b) {
  return a / b + (a % b != 0);
}
template <class A, class B> constexpr std::common_type_t<A, B> round_up(A a, B b) {
  return ceil_div(a, b) * b;
}
template <class A, class B> constexpr std::common_type_t<A, B> round_down(A a, B b) { return a / b * b; }

/// The larger or the smaller of two values.
template <class T = void> struct maximum {
  constexpr T operator()(const T &a, const T &b) const { return a < b ? b : a; }
};
template <> struct maximum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const {
    return a < b ? b : a;
  }
};
template <class T = void> struct minimum {
  constexpr T operator()(const T &a, const T &b) const { return a < b ? a : b; }
};
template <> struct minimum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const {
    return a < b ? a : b;
  }
};

/// The function itself: in SYCL the host can see a device lambda's return type.
template <class Result, class Function> Function proclaim_return_type(Function function) { return function; }

} // namespace scoped
} // namespace syclify
