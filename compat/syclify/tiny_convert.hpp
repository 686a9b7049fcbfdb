// Conversions to and from the bits of floating-point numbers of 8, 6 and 4 bits.
#pragma once
// Generated from helpers/families/templates/tiny_convert.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/tiny_float.hpp>

namespace syclify {

/// Rounds one number, or two, to fp8.
inline uint8_t double_to_fp8(double x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, x); }
inline uint8_t float_to_fp8(float x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, x); }
inline uint8_t halfraw_to_fp8(half_raw x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, half(x)); }
inline uint8_t bfloat16raw_to_fp8(bfloat16_raw x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, bfloat16(x)); }
inline uint16_t double2_to_fp8x2(double2 x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, x.x, x.y); }
inline uint16_t float2_to_fp8x2(float2 x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, x.x, x.y); }
inline uint16_t halfraw2_to_fp8x2(half2_raw x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, half2(x).x, half2(x).y); }
inline uint16_t bfloat16raw2_to_fp8x2(bfloat162_raw x, saturation saturate, tiny_format format) { return detail::encode(format, saturate, round_nearest, bfloat162(x).x, bfloat162(x).y); }

/// Widens one number, or two, exactly.
inline half_raw fp8_to_halfraw(uint8_t x, tiny_format format) { return half(detail::decode(format, x)); }
inline half2_raw fp8x2_to_halfraw2(uint16_t x, tiny_format format) { return half2(detail::decode(format, x), detail::decode(format, x, 1)); }

/// Rounds one number, or two, to fp6.
inline uint8_t double_to_fp6(double x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x); }
inline uint8_t float_to_fp6(float x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x); }
inline uint8_t halfraw_to_fp6(half_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, half(x)); }
inline uint8_t bfloat16raw_to_fp6(bfloat16_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, bfloat16(x)); }
inline uint16_t double2_to_fp6x2(double2 x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x.x, x.y); }
inline uint16_t float2_to_fp6x2(float2 x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x.x, x.y); }
inline uint16_t halfraw2_to_fp6x2(half2_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, half2(x).x, half2(x).y); }
inline uint16_t bfloat16raw2_to_fp6x2(bfloat162_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, bfloat162(x).x, bfloat162(x).y); }

/// Widens one number, or two, exactly.
inline half_raw fp6_to_halfraw(uint8_t x, tiny_format format) { return half(detail::decode(format, x)); }
inline half2_raw fp6x2_to_halfraw2(uint16_t x, tiny_format format) { return half2(detail::decode(format, x), detail::decode(format, x, 1)); }

/// Rounds one number, or two, to fp4.
inline uint8_t double_to_fp4(double x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x); }
inline uint8_t float_to_fp4(float x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x); }
inline uint8_t halfraw_to_fp4(half_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, half(x)); }
inline uint8_t bfloat16raw_to_fp4(bfloat16_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, bfloat16(x)); }
inline uint8_t double2_to_fp4x2(double2 x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x.x, x.y); }
inline uint8_t float2_to_fp4x2(float2 x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, x.x, x.y); }
inline uint8_t halfraw2_to_fp4x2(half2_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, half2(x).x, half2(x).y); }
inline uint8_t bfloat16raw2_to_fp4x2(bfloat162_raw x, tiny_format format, round_mode mode) { return detail::encode(format, saturate_finite, mode, bfloat162(x).x, bfloat162(x).y); }

/// Widens one number, or two, exactly.
inline half_raw fp4_to_halfraw(uint8_t x, tiny_format format) { return half(detail::decode(format, x)); }
inline half2_raw fp4x2_to_halfraw2(uint8_t x, tiny_format format) { return half2(detail::decode(format, x), detail::decode(format, x, 1)); }

/// Rounds one number, or two, to e8m0.
inline uint8_t double_to_e8m0(double x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, x); }
inline uint8_t float_to_e8m0(float x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, x); }
inline uint8_t bfloat16raw_to_e8m0(bfloat16_raw x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, bfloat16(x)); }
inline uint16_t double2_to_e8m0x2(double2 x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, x.x, x.y); }
inline uint16_t float2_to_e8m0x2(float2 x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, x.x, x.y); }
inline uint16_t bfloat162raw_to_e8m0x2(bfloat162_raw x, saturation saturate, round_mode mode) { return detail::encode(e8m0, saturate, mode, bfloat162(x).x, bfloat162(x).y); }

/// Widens one number, or two, exactly.
inline bfloat16_raw e8m0_to_bf16raw(uint8_t x) { return bfloat16(detail::decode(e8m0, x)); }
inline bfloat162_raw e8m0x2_to_bf162raw(uint16_t x) { return bfloat162(detail::decode(e8m0, x), detail::decode(e8m0, x, 1)); }

namespace types {

/// One, two or four numbers of each format.
using fp8_e4m3 = tiny_float<e4m3>;
using fp8x2_e4m3 = tiny_float2<e4m3>;
using fp8x4_e4m3 = tiny_float4<e4m3>;
using fp8_e5m2 = tiny_float<e5m2>;
using fp8x2_e5m2 = tiny_float2<e5m2>;
using fp8x4_e5m2 = tiny_float4<e5m2>;
using fp8_e8m0 = tiny_float<e8m0>;
using fp8x2_e8m0 = tiny_float2<e8m0>;
using fp8x4_e8m0 = tiny_float4<e8m0>;
using fp6_e2m3 = tiny_float<e2m3>;
using fp6x2_e2m3 = tiny_float2<e2m3>;
using fp6x4_e2m3 = tiny_float4<e2m3>;
using fp6_e3m2 = tiny_float<e3m2>;
using fp6x2_e3m2 = tiny_float2<e3m2>;
using fp6x4_e3m2 = tiny_float4<e3m2>;
using fp4_e2m1 = tiny_float<e2m1>;
using fp4x2_e2m1 = tiny_float2<e2m1>;
using fp4x4_e2m1 = tiny_float4<e2m1>;

} // namespace types
} // namespace syclify
