// The 16-bit floating-point types and their pairs, with CUDA's conversions and operators.
#pragma once
// Generated from helpers/families/templates/half.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/atomic.hpp>
#include <syclify/detail/small_float.hpp>
#include <syclify/negation.hpp>
#include <syclify/vector_types.hpp>

// The structs are global, as CUDA's are, so that the user's global operators on them are found from any namespace.
// Operators and functions are templates so that the user's own overload wins, and does not clash.
struct syclify_bfloat16;

struct syclify_half_raw { unsigned short x; };
struct alignas(4) syclify_half2_raw { unsigned short x, y; };

struct syclify_half {
  unsigned short bits;

  syclify_half() = default;
  constexpr syclify_half(const syclify_half_raw &raw) : bits(raw.x) {}
  syclify_half(float x) : bits(syclify::detail::half_format::narrow<syclify::detail::rn>(x)) {}
  syclify_half(double x) : syclify_half(syclify::detail::odd_float(x)) {}
  template <class Integer, syclify::detail::if_integer<Integer> = 0> syclify_half(Integer x) : syclify_half(syclify::detail::half_format::from_integer(+x)) {}
  explicit syclify_half(syclify_bfloat16 x);

  // A volatile number is read and written through its raw form.
  template <class = void> syclify_half &operator=(const syclify_half_raw &raw) { return bits = raw.x, *this; }
  template <class = void> void operator=(const syclify_half_raw &raw) volatile { bits = raw.x; }
  template <class = void> void operator=(const volatile syclify_half_raw &raw) volatile { bits = raw.x; }
  constexpr operator syclify_half_raw() const { return {bits}; }
  operator syclify_half_raw() const volatile { return {bits}; }

  operator float() const { return syclify::detail::half_format::widen(bits); }
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0> operator Integer() const {
    if constexpr (std::is_same_v<Integer, bool>)
      return bits & 0x7fff;
    else
      return syclify::detail::to_integer<Integer, syclify::detail::rz>(float(*this));
  }
};

struct alignas(4) syclify_half2 {
  syclify_half x, y;

  syclify_half2() = default;
  constexpr syclify_half2(const syclify_half &x, const syclify_half &y) : x(x), y(y) {}
  constexpr syclify_half2(const syclify_half2_raw &raw) : x(syclify_half_raw{raw.x}), y(syclify_half_raw{raw.y}) {}
  constexpr operator syclify_half2_raw() const { return {x.bits, y.bits}; }
};

template <class = void> syclify_half operator+(const syclify_half &a, const syclify_half &b) { return float(a) + float(b); }
template <class = void> syclify_half2 operator+(const syclify_half2 &a, const syclify_half2 &b) { return {float(a.x) + float(b.x), float(a.y) + float(b.y)}; }
template <class = void> syclify_half &operator+=(syclify_half &a, const syclify_half &b) { return a = a + b; }
template <class = void> syclify_half2 &operator+=(syclify_half2 &a, const syclify_half2 &b) { return a = a + b; }
template <class = void> syclify_half operator-(const syclify_half &a, const syclify_half &b) { return float(a) - float(b); }
template <class = void> syclify_half2 operator-(const syclify_half2 &a, const syclify_half2 &b) { return {float(a.x) - float(b.x), float(a.y) - float(b.y)}; }
template <class = void> syclify_half &operator-=(syclify_half &a, const syclify_half &b) { return a = a - b; }
template <class = void> syclify_half2 &operator-=(syclify_half2 &a, const syclify_half2 &b) { return a = a - b; }
template <class = void> syclify_half operator*(const syclify_half &a, const syclify_half &b) { return float(a) * float(b); }
template <class = void> syclify_half2 operator*(const syclify_half2 &a, const syclify_half2 &b) { return {float(a.x) * float(b.x), float(a.y) * float(b.y)}; }
template <class = void> syclify_half &operator*=(syclify_half &a, const syclify_half &b) { return a = a * b; }
template <class = void> syclify_half2 &operator*=(syclify_half2 &a, const syclify_half2 &b) { return a = a * b; }
template <class = void> syclify_half operator/(const syclify_half &a, const syclify_half &b) { return float(a) / float(b); }
template <class = void> syclify_half2 operator/(const syclify_half2 &a, const syclify_half2 &b) { return {float(a.x) / float(b.x), float(a.y) / float(b.y)}; }
template <class = void> syclify_half &operator/=(syclify_half &a, const syclify_half &b) { return a = a / b; }
template <class = void> syclify_half2 &operator/=(syclify_half2 &a, const syclify_half2 &b) { return a = a / b; }
template <class = void> syclify_half operator+(const syclify_half &a) { return a; }
template <class = void> syclify_half2 operator+(const syclify_half2 &a) { return {+a.x, +a.y}; }
template <class = void> syclify_half &operator++(syclify_half &a) { return a += syclify_half(1.0f); }
template <class = void> syclify_half2 &operator++(syclify_half2 &a) { return a += syclify_half2(1.0f, 1.0f); }
template <class = void> syclify_half operator++(syclify_half &a, int) { return std::exchange(a, a + syclify_half(1.0f)); }
template <class = void> syclify_half2 operator++(syclify_half2 &a, int) { return std::exchange(a, a + syclify_half2(1.0f, 1.0f)); }
template <class = void> syclify_half operator-(const syclify_half &a) { return syclify::detail::negative(float(a)); }
template <class = void> syclify_half2 operator-(const syclify_half2 &a) { return {-a.x, -a.y}; }
template <class = void> syclify_half &operator--(syclify_half &a) { return a -= syclify_half(1.0f); }
template <class = void> syclify_half2 &operator--(syclify_half2 &a) { return a -= syclify_half2(1.0f, 1.0f); }
template <class = void> syclify_half operator--(syclify_half &a, int) { return std::exchange(a, a - syclify_half(1.0f)); }
template <class = void> syclify_half2 operator--(syclify_half2 &a, int) { return std::exchange(a, a - syclify_half2(1.0f, 1.0f)); }
template <class = void> bool operator==(const syclify_half &a, const syclify_half &b) { return float(a) == float(b); }
template <class = void> bool operator==(const syclify_half2 &a, const syclify_half2 &b) { return a.x == b.x && a.y == b.y; }
template <class = void> bool operator!=(const syclify_half &a, const syclify_half &b) { return float(a) != float(b); }
template <class = void> bool operator!=(const syclify_half2 &a, const syclify_half2 &b) { return a.x != b.x && a.y != b.y; }
template <class = void> bool operator<(const syclify_half &a, const syclify_half &b) { return float(a) < float(b); }
template <class = void> bool operator<(const syclify_half2 &a, const syclify_half2 &b) { return a.x < b.x && a.y < b.y; }
template <class = void> bool operator<=(const syclify_half &a, const syclify_half &b) { return float(a) <= float(b); }
template <class = void> bool operator<=(const syclify_half2 &a, const syclify_half2 &b) { return a.x <= b.x && a.y <= b.y; }
template <class = void> bool operator>(const syclify_half &a, const syclify_half &b) { return float(a) > float(b); }
template <class = void> bool operator>(const syclify_half2 &a, const syclify_half2 &b) { return a.x > b.x && a.y > b.y; }
template <class = void> bool operator>=(const syclify_half &a, const syclify_half &b) { return float(a) >= float(b); }
template <class = void> bool operator>=(const syclify_half2 &a, const syclify_half2 &b) { return a.x >= b.x && a.y >= b.y; }

struct syclify_bfloat16_raw { unsigned short x; };
struct alignas(4) syclify_bfloat162_raw { unsigned short x, y; };

struct syclify_bfloat16 {
  unsigned short bits;

  syclify_bfloat16() = default;
  constexpr syclify_bfloat16(const syclify_bfloat16_raw &raw) : bits(raw.x) {}
  syclify_bfloat16(float x) : bits(syclify::detail::bfloat16_format::narrow<syclify::detail::rn>(x)) {}
  syclify_bfloat16(double x) : syclify_bfloat16(syclify::detail::odd_float(x)) {}
  template <class Integer, syclify::detail::if_integer<Integer> = 0> syclify_bfloat16(Integer x) : syclify_bfloat16(syclify::detail::bfloat16_format::from_integer(+x)) {}
  explicit syclify_bfloat16(syclify_half x);

  // A volatile number is read and written through its raw form.
  template <class = void> syclify_bfloat16 &operator=(const syclify_bfloat16_raw &raw) { return bits = raw.x, *this; }
  template <class = void> void operator=(const syclify_bfloat16_raw &raw) volatile { bits = raw.x; }
  template <class = void> void operator=(const volatile syclify_bfloat16_raw &raw) volatile { bits = raw.x; }
  constexpr operator syclify_bfloat16_raw() const { return {bits}; }
  operator syclify_bfloat16_raw() const volatile { return {bits}; }

  operator float() const { return syclify::detail::bfloat16_format::widen(bits); }
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0> operator Integer() const {
    if constexpr (std::is_same_v<Integer, bool>)
      return bits & 0x7fff;
    else
      return syclify::detail::to_integer<Integer, syclify::detail::rz>(float(*this));
  }
};

struct alignas(4) syclify_bfloat162 {
  syclify_bfloat16 x, y;

  syclify_bfloat162() = default;
  constexpr syclify_bfloat162(const syclify_bfloat16 &x, const syclify_bfloat16 &y) : x(x), y(y) {}
  constexpr syclify_bfloat162(const syclify_bfloat162_raw &raw) : x(syclify_bfloat16_raw{raw.x}), y(syclify_bfloat16_raw{raw.y}) {}
  constexpr operator syclify_bfloat162_raw() const { return {x.bits, y.bits}; }
};

template <class = void> syclify_bfloat16 operator+(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) + float(b); }
template <class = void> syclify_bfloat162 operator+(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return {float(a.x) + float(b.x), float(a.y) + float(b.y)}; }
template <class = void> syclify_bfloat16 &operator+=(syclify_bfloat16 &a, const syclify_bfloat16 &b) { return a = a + b; }
template <class = void> syclify_bfloat162 &operator+=(syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a = a + b; }
template <class = void> syclify_bfloat16 operator-(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) - float(b); }
template <class = void> syclify_bfloat162 operator-(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return {float(a.x) - float(b.x), float(a.y) - float(b.y)}; }
template <class = void> syclify_bfloat16 &operator-=(syclify_bfloat16 &a, const syclify_bfloat16 &b) { return a = a - b; }
template <class = void> syclify_bfloat162 &operator-=(syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a = a - b; }
template <class = void> syclify_bfloat16 operator*(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) * float(b); }
template <class = void> syclify_bfloat162 operator*(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return {float(a.x) * float(b.x), float(a.y) * float(b.y)}; }
template <class = void> syclify_bfloat16 &operator*=(syclify_bfloat16 &a, const syclify_bfloat16 &b) { return a = a * b; }
template <class = void> syclify_bfloat162 &operator*=(syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a = a * b; }
template <class = void> syclify_bfloat16 operator/(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) / float(b); }
template <class = void> syclify_bfloat162 operator/(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return {float(a.x) / float(b.x), float(a.y) / float(b.y)}; }
template <class = void> syclify_bfloat16 &operator/=(syclify_bfloat16 &a, const syclify_bfloat16 &b) { return a = a / b; }
template <class = void> syclify_bfloat162 &operator/=(syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a = a / b; }
template <class = void> syclify_bfloat16 operator+(const syclify_bfloat16 &a) { return a; }
template <class = void> syclify_bfloat162 operator+(const syclify_bfloat162 &a) { return {+a.x, +a.y}; }
template <class = void> syclify_bfloat16 &operator++(syclify_bfloat16 &a) { return a += syclify_bfloat16(1.0f); }
template <class = void> syclify_bfloat162 &operator++(syclify_bfloat162 &a) { return a += syclify_bfloat162(1.0f, 1.0f); }
template <class = void> syclify_bfloat16 operator++(syclify_bfloat16 &a, int) { return std::exchange(a, a + syclify_bfloat16(1.0f)); }
template <class = void> syclify_bfloat162 operator++(syclify_bfloat162 &a, int) { return std::exchange(a, a + syclify_bfloat162(1.0f, 1.0f)); }
template <class = void> syclify_bfloat16 operator-(const syclify_bfloat16 &a) { return syclify::detail::negative(float(a)); }
template <class = void> syclify_bfloat162 operator-(const syclify_bfloat162 &a) { return {-a.x, -a.y}; }
template <class = void> syclify_bfloat16 &operator--(syclify_bfloat16 &a) { return a -= syclify_bfloat16(1.0f); }
template <class = void> syclify_bfloat162 &operator--(syclify_bfloat162 &a) { return a -= syclify_bfloat162(1.0f, 1.0f); }
template <class = void> syclify_bfloat16 operator--(syclify_bfloat16 &a, int) { return std::exchange(a, a - syclify_bfloat16(1.0f)); }
template <class = void> syclify_bfloat162 operator--(syclify_bfloat162 &a, int) { return std::exchange(a, a - syclify_bfloat162(1.0f, 1.0f)); }
template <class = void> bool operator==(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) == float(b); }
template <class = void> bool operator==(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x == b.x && a.y == b.y; }
template <class = void> bool operator!=(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) != float(b); }
template <class = void> bool operator!=(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x != b.x && a.y != b.y; }
template <class = void> bool operator<(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) < float(b); }
template <class = void> bool operator<(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x < b.x && a.y < b.y; }
template <class = void> bool operator<=(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) <= float(b); }
template <class = void> bool operator<=(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x <= b.x && a.y <= b.y; }
template <class = void> bool operator>(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) > float(b); }
template <class = void> bool operator>(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x > b.x && a.y > b.y; }
template <class = void> bool operator>=(const syclify_bfloat16 &a, const syclify_bfloat16 &b) { return float(a) >= float(b); }
template <class = void> bool operator>=(const syclify_bfloat162 &a, const syclify_bfloat162 &b) { return a.x >= b.x && a.y >= b.y; }

inline syclify_half::syclify_half(syclify_bfloat16 x) : syclify_half(float(x)) {}
inline syclify_bfloat16::syclify_bfloat16(syclify_half x) : syclify_bfloat16(float(x)) {}

namespace syclify {
namespace types {

/// A number, a pair `{x, y}`, and the bits of each. Every operation rounds once, to nearest even.
/// A comparison of pairs holds if it does for both halves.
using half_raw = ::syclify_half_raw;
using half2 = ::syclify_half2;
using half2_raw = ::syclify_half2_raw;
using half = ::syclify_half;

} // namespace types

namespace constants {

/// Special values of half.
inline constexpr half infinity_half = half_raw{0x7c00};
inline constexpr half not_a_number_half = half_raw{0x7fff};
inline constexpr half min_denorm_half = half_raw{1};
inline constexpr half max_normal_half = half_raw{0x7c00 - 1};
inline constexpr half negative_zero_half = half_raw{0x8000};
inline constexpr half zero_half = half_raw{0};
inline constexpr half one_half = half_raw{0x3c00};

} // namespace constants

/// `a + b`.
template <class = void> half hadd(half a, half b) { return a + b; }

/// Adds atomically among the device's work-items, and returns the old value.
template <class = void> half atomic_add(half *address, half value) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](half old) { return old + value; });
}
template <class = void> half2 atomic_add(half2 *address, half2 value) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](half2 old) { return old + value; });
}

namespace types {

/// A number, a pair `{x, y}`, and the bits of each. Every operation rounds once, to nearest even.
/// A comparison of pairs holds if it does for both halves.
using bfloat16_raw = ::syclify_bfloat16_raw;
using bfloat162 = ::syclify_bfloat162;
using bfloat162_raw = ::syclify_bfloat162_raw;
using bfloat16 = ::syclify_bfloat16;

} // namespace types

namespace constants {

/// Special values of bfloat16.
inline constexpr bfloat16 infinity_bfloat16 = bfloat16_raw{0x7f80};
inline constexpr bfloat16 not_a_number_bfloat16 = bfloat16_raw{0x7fff};
inline constexpr bfloat16 min_denorm_bfloat16 = bfloat16_raw{1};
inline constexpr bfloat16 max_normal_bfloat16 = bfloat16_raw{0x7f80 - 1};
inline constexpr bfloat16 negative_zero_bfloat16 = bfloat16_raw{0x8000};
inline constexpr bfloat16 zero_bfloat16 = bfloat16_raw{0};
inline constexpr bfloat16 one_bfloat16 = bfloat16_raw{0x3f80};

} // namespace constants

/// `a + b`.
template <class = void> bfloat16 hadd(bfloat16 a, bfloat16 b) { return a + b; }

/// Adds atomically among the device's work-items, and returns the old value.
template <class = void> bfloat16 atomic_add(bfloat16 *address, bfloat16 value) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](bfloat16 old) { return old + value; });
}
template <class = void> bfloat162 atomic_add(bfloat162 *address, bfloat162 value) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](bfloat162 old) { return old + value; });
}

} // namespace syclify
