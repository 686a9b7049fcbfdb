// Floating-point formats of 16 bits or fewer, as bits. All arithmetic on them is done in float.
#pragma once

#include <syclify/detail/rounded_arithmetic.hpp>

namespace syclify::detail {

// The finite magnitudes of a binary format.
template <int ExponentBits, int FractionBits> struct magnitudes {
  // The biased exponent, as a float, of the smallest normal number.
  static constexpr int lowest = 129 - (1 << (ExponentBits - 1));

  // The result may be beyond the format's largest number.
  static unsigned from_float(float x, rounding mode) {
    const unsigned bits = sycl::bit_cast<unsigned>(x), magnitude = bits & 0x7fffffff;
    const int exponent = std::max(int(magnitude >> 23), 1);
    const unsigned digits = magnitude - (unsigned(exponent - 1) << 23);
    const int shift = std::min(23 - FractionBits + std::max(lowest - exponent, 0), 31);
    const unsigned kept = digits >> shift, rest = digits & ((1u << shift) - 1);
    const bool up =
        mode == rn ? rest + (kept & 1) > 1u << (shift - 1) : rest && mode == (bits >> 31 ? rd : ru);
    return (std::max(exponent - lowest, 0) << FractionBits) + kept + up;
  }

  static float to_float(unsigned magnitude) {
    if (magnitude >> FractionBits == 0)
      return float(magnitude) * sycl::bit_cast<float>((lowest - FractionBits) << 23);
    return sycl::bit_cast<float>((magnitude << (23 - FractionBits)) + ((lowest - 1) << 23));
  }
};

// Rounds to odd: of the two floats around an inexact value, the one whose last bit is set. Rounding that
// to a narrower format gives what rounding the value itself would.
inline float odd_float(float nearest, bool above, bool below) {
  return sycl::bit_cast<float>(sycl::bit_cast<unsigned>(redirect<rz>(nearest, above, below)) |
                               (above || below));
}
inline float odd_float(float x) { return x; }
inline float odd_float(double x) { return odd_float(float(x), x > float(x), x < float(x)); }
template <class Integer> float odd_float(Integer x) {
  const float truncated = from_integer<float, rz>(x);
  return sycl::bit_cast<float>(sycl::bit_cast<unsigned>(truncated) | (Integer(truncated) != x));
}

inline constexpr uint16_t nan16 = 0x7fff;

template <int ExponentBits, rounding Mode> uint16_t round_to_16_bits(float x) {
  constexpr unsigned infinity = ((1 << ExponentBits) - 1) << (15 - ExponentBits);
  const bool negative = sycl::bit_cast<int>(x) < 0;
  const bool may_overflow = Mode == rn || rounds_outward<Mode>(negative) || std::isinf(x);
  const unsigned magnitude = magnitudes<ExponentBits, 15 - ExponentBits>::from_float(x, Mode);
  return std::isnan(x) ? nan16 : negative << 15 | std::min(magnitude, infinity - !may_overflow);
}

struct half_format {
  template <rounding Mode> static uint16_t narrow(float x) {
#ifdef __SYCL_DEVICE_ONLY__
    if constexpr (Mode == rn)
      return sycl::isnan(x) ? nan16 : sycl::bit_cast<uint16_t>(sycl::half(x));
#endif
    return round_to_16_bits<5, Mode>(x);
  }
  static float widen(uint16_t bits) { return sycl::bit_cast<sycl::half>(bits); }
  // An integer that float cannot hold is far beyond the largest half.
  template <class Integer> static float from_integer(Integer x) { return float(x); }
};

struct bfloat16_format {
  template <rounding Mode> static uint16_t narrow(float x) {
    const unsigned bits = sycl::bit_cast<unsigned>(x);
    if constexpr (Mode == rn)
      return std::isnan(x) ? nan16 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    return round_to_16_bits<8, Mode>(x);
  }
  static float widen(uint16_t bits) { return sycl::bit_cast<float>(unsigned(bits) << 16); }
  template <class Integer> static float from_integer(Integer x) { return odd_float(x); }
};

// For operands of 16 bits, whose product a float holds exactly.
inline float odd_fma(float a, float b, float c) {
  SYCLIFY_EXACT_ARITHMETIC
  const float product = a * b, nearest = sycl::fma(a, b, c), error = sum_error(product, c, nearest);
  const bool finite = sycl::isfinite(product);
  return odd_float(nearest, finite && error > 0, finite && error < 0);
}

// What converts to a 16-bit float as an integer does.
template <class T>
using if_integer =
    std::enable_if_t<std::is_integral_v<T> || (std::is_enum_v<T> && std::is_convertible_v<T, int>), int>;

} // namespace syclify::detail
