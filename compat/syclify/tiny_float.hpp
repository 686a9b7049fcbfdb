// Floating-point numbers of 8, 6 and 4 bits, for storage. Arithmetic needs a conversion first.
#pragma once

#include <syclify/half.hpp>

namespace syclify {
namespace types {

/// A format, named by its exponent and fraction bits.
enum tiny_format { e4m3, e5m2, e2m3, e3m2, e2m1, e8m0 };

/// Whether a value that is too large becomes the largest finite one. Formats of 6 and 4 bits always saturate.
enum saturation { no_saturation, saturate_finite };

/// A rounding mode that is chosen at run time.
enum round_mode { round_nearest, round_toward_zero, round_upward, round_downward };

} // namespace types

namespace detail {

constexpr int stored_bits(tiny_format format) { return format == e2m1 ? 4 : 8; }

// Largest is the greatest finite magnitude. In a format of 8 bits, those above it are Overflow or NaN.
template <int ExponentBits, int FractionBits, unsigned Largest, unsigned Overflow = Largest>
struct tiny_codec {
  using finite = magnitudes<ExponentBits, FractionBits>;
  static constexpr unsigned sign = 1 << (ExponentBits + FractionBits), nan = sign - 1;

  static uint8_t encode(float x, saturation saturate, round_mode mode) {
    const unsigned magnitude = std::min(finite::from_float(x, rounding(mode)), saturate ? Largest : Overflow);
    return std::isnan(x) ? nan : magnitude | (std::signbit(x) ? sign : 0);
  }
  static float decode(unsigned bits) {
    const unsigned magnitude = bits & nan;
    const float special = magnitude == Overflow && Overflow != nan ? INFINITY : NAN;
    const float value = magnitude > Largest ? special : finite::to_float(magnitude);
    return bits & sign ? -value : value;
  }
};

// A power of two with no sign and no zero, for scaling blocks.
struct scale_codec {
  static uint8_t encode(float x, saturation saturate, round_mode mode) {
    const unsigned magnitude = sycl::bit_cast<unsigned>(x) & 0x7fffffff;
    const bool up = mode == round_upward && magnitude > 0x400000 && magnitude & 0x7fffff;
    return std::isnan(x) ? 0xff : std::min((magnitude >> 23) + up, saturate ? 0xfeu : 0xffu);
  }
  static float decode(unsigned bits) {
    return sycl::bit_cast<float>(bits == 0xff ? 0x7fffffff : bits ? bits << 23 : 0x400000);
  }
};

template <class Use> auto with_codec(tiny_format format, Use use) {
  switch (format) {
  case e4m3:
    return use(tiny_codec<4, 3, 0x7e, 0x7f>());
  case e5m2:
    return use(tiny_codec<5, 2, 0x7b, 0x7c>());
  case e2m3:
    return use(tiny_codec<2, 3, 0x1f>());
  case e3m2:
    return use(tiny_codec<3, 2, 0x1f>());
  case e2m1:
    return use(tiny_codec<2, 1, 0x7>());
  default:
    return use(scale_codec());
  }
}

inline float odd_float(half x) { return x; }
inline float odd_float(bfloat16 x) { return x; }

// Packs values from the low bits up.
template <class... Numbers>
unsigned encode(tiny_format format, saturation saturate, round_mode mode, Numbers... numbers) {
  unsigned packed = 0;
  int shift = 0;
  for (float x : {odd_float(numbers)...}) {
    packed |= unsigned(with_codec(format, [&](auto codec) { return codec.encode(x, saturate, mode); }))
              << shift;
    shift += stored_bits(format);
  }
  return packed;
}

// As the constructors convert.
template <tiny_format Format, class... Numbers> unsigned encode(Numbers... numbers) {
  return encode(Format, saturate_finite, Format == e8m0 ? round_upward : round_nearest, numbers...);
}

inline float decode(tiny_format format, unsigned packed, int index = 0) {
  return with_codec(format,
                    [&](auto codec) { return codec.decode(packed >> index * stored_bits(format) & 0xff); });
}

} // namespace detail

namespace types {

/// One number, whose bits are `__x`. Every conversion is explicit; one to this type saturates.
template <tiny_format Format> struct tiny_float {
  uint8_t __x;

  tiny_float() = default;
  explicit tiny_float(float x) : __x(detail::encode<Format>(x)) {}
  explicit tiny_float(double x) : __x(detail::encode<Format>(x)) {}
  explicit tiny_float(half x) : __x(detail::encode<Format>(x)) {}
  explicit tiny_float(bfloat16 x) : __x(detail::encode<Format>(x)) {}
  template <class Integer, detail::if_integer<Integer> = 0>
  explicit tiny_float(Integer x) : __x(detail::encode<Format>(+x)) {}

  explicit operator float() const { return detail::decode(Format, __x); }
  explicit operator double() const { return float(*this); }
  explicit operator half() const { return float(*this); }
  explicit operator bfloat16() const { return float(*this); }
  template <class Integer, detail::if_integer<Integer> = 0> explicit operator Integer() const {
    return bfloat16(float(*this));
  }
};

/// Two numbers, the first in the low bits.
template <tiny_format Format> struct tiny_float2 {
  detail::unsigned_of_size<detail::stored_bits(Format) / 4> __x;

  tiny_float2() = default;
  explicit tiny_float2(float2 v) : __x(detail::encode<Format>(v.x, v.y)) {}
  explicit tiny_float2(double2 v) : __x(detail::encode<Format>(v.x, v.y)) {}
  explicit tiny_float2(half2 v) : __x(detail::encode<Format>(v.x, v.y)) {}
  explicit tiny_float2(bfloat162 v) : __x(detail::encode<Format>(v.x, v.y)) {}

  explicit operator float2() const { return {at(0), at(1)}; }
  explicit operator half2() const { return {at(0), at(1)}; }
  explicit operator bfloat162() const { return {at(0), at(1)}; }

private:
  float at(int index) const { return detail::decode(Format, __x, index); }
};

/// Four numbers, the first in the low bits.
template <tiny_format Format> struct tiny_float4 {
  detail::unsigned_of_size<detail::stored_bits(Format) / 2> __x;

  tiny_float4() = default;
  explicit tiny_float4(float4 v) : __x(detail::encode<Format>(v.x, v.y, v.z, v.w)) {}
  explicit tiny_float4(double4 v) : __x(detail::encode<Format>(v.x, v.y, v.z, v.w)) {}
  explicit tiny_float4(half2 low, half2 high) : __x(detail::encode<Format>(low.x, low.y, high.x, high.y)) {}
  explicit tiny_float4(bfloat162 low, bfloat162 high)
      : __x(detail::encode<Format>(low.x, low.y, high.x, high.y)) {}

  explicit operator float4() const { return {at(0), at(1), at(2), at(3)}; }

private:
  float at(int index) const { return detail::decode(Format, __x, index); }
};

} // namespace types
} // namespace syclify
