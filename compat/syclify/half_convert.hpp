// Conversions to and from the 16-bit floating-point types, and between a pair and its halves.
#pragma once
// Generated from helpers/families/templates/half_convert.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/half.hpp>

namespace syclify {

/// Rounds once to half: to the nearest even (rn, or no suffix), toward zero (rz), up (ru) or down (rd).
template <class = void> half float2half(float x) { return x; }
template <class = void> half double2half(double x) { return x; }
template <class = void> half float2half_rn(float x) { return half_raw{detail::half_format::narrow<detail::rn>(x)}; }
template <class = void> half short2half_rn(short x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half ushort2half_rn(unsigned short x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half int2half_rn(int x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half uint2half_rn(unsigned x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half ll2half_rn(long long x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half ull2half_rn(unsigned long long x) { return float2half_rn(detail::half_format::from_integer(x)); }
template <class = void> half float2half_rz(float x) { return half_raw{detail::half_format::narrow<detail::rz>(x)}; }
template <class = void> half short2half_rz(short x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half ushort2half_rz(unsigned short x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half int2half_rz(int x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half uint2half_rz(unsigned x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half ll2half_rz(long long x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half ull2half_rz(unsigned long long x) { return float2half_rz(detail::half_format::from_integer(x)); }
template <class = void> half float2half_ru(float x) { return half_raw{detail::half_format::narrow<detail::ru>(x)}; }
template <class = void> half short2half_ru(short x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half ushort2half_ru(unsigned short x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half int2half_ru(int x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half uint2half_ru(unsigned x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half ll2half_ru(long long x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half ull2half_ru(unsigned long long x) { return float2half_ru(detail::half_format::from_integer(x)); }
template <class = void> half float2half_rd(float x) { return half_raw{detail::half_format::narrow<detail::rd>(x)}; }
template <class = void> half short2half_rd(short x) { return float2half_rd(detail::half_format::from_integer(x)); }
template <class = void> half ushort2half_rd(unsigned short x) { return float2half_rd(detail::half_format::from_integer(x)); }
template <class = void> half int2half_rd(int x) { return float2half_rd(detail::half_format::from_integer(x)); }
template <class = void> half uint2half_rd(unsigned x) { return float2half_rd(detail::half_format::from_integer(x)); }
template <class = void> half ll2half_rd(long long x) { return float2half_rd(detail::half_format::from_integer(x)); }
template <class = void> half ull2half_rd(unsigned long long x) { return float2half_rd(detail::half_format::from_integer(x)); }

/// Converts a half. An integer saturates, and NaN gives 0, or only the top bit set if there are 64.
template <class = void> float half2float(half x) { return x; }
template <class = void> signed char half2char_rz(half x) { return x; }
template <class = void> unsigned char half2uchar_rz(half x) { return x; }
template <class = void> short half2short_rn(half x) { return detail::to_integer<short, detail::rn>(float(x)); }
template <class = void> unsigned short half2ushort_rn(half x) { return detail::to_integer<unsigned short, detail::rn>(float(x)); }
template <class = void> int half2int_rn(half x) { return detail::to_integer<int, detail::rn>(float(x)); }
template <class = void> unsigned half2uint_rn(half x) { return detail::to_integer<unsigned, detail::rn>(float(x)); }
template <class = void> long long half2ll_rn(half x) { return detail::to_integer<long long, detail::rn>(float(x)); }
template <class = void> unsigned long long half2ull_rn(half x) { return detail::to_integer<unsigned long long, detail::rn>(float(x)); }
template <class = void> short half2short_rz(half x) { return detail::to_integer<short, detail::rz>(float(x)); }
template <class = void> unsigned short half2ushort_rz(half x) { return detail::to_integer<unsigned short, detail::rz>(float(x)); }
template <class = void> int half2int_rz(half x) { return detail::to_integer<int, detail::rz>(float(x)); }
template <class = void> unsigned half2uint_rz(half x) { return detail::to_integer<unsigned, detail::rz>(float(x)); }
template <class = void> long long half2ll_rz(half x) { return detail::to_integer<long long, detail::rz>(float(x)); }
template <class = void> unsigned long long half2ull_rz(half x) { return detail::to_integer<unsigned long long, detail::rz>(float(x)); }
template <class = void> short half2short_ru(half x) { return detail::to_integer<short, detail::ru>(float(x)); }
template <class = void> unsigned short half2ushort_ru(half x) { return detail::to_integer<unsigned short, detail::ru>(float(x)); }
template <class = void> int half2int_ru(half x) { return detail::to_integer<int, detail::ru>(float(x)); }
template <class = void> unsigned half2uint_ru(half x) { return detail::to_integer<unsigned, detail::ru>(float(x)); }
template <class = void> long long half2ll_ru(half x) { return detail::to_integer<long long, detail::ru>(float(x)); }
template <class = void> unsigned long long half2ull_ru(half x) { return detail::to_integer<unsigned long long, detail::ru>(float(x)); }
template <class = void> short half2short_rd(half x) { return detail::to_integer<short, detail::rd>(float(x)); }
template <class = void> unsigned short half2ushort_rd(half x) { return detail::to_integer<unsigned short, detail::rd>(float(x)); }
template <class = void> int half2int_rd(half x) { return detail::to_integer<int, detail::rd>(float(x)); }
template <class = void> unsigned half2uint_rd(half x) { return detail::to_integer<unsigned, detail::rd>(float(x)); }
template <class = void> long long half2ll_rd(half x) { return detail::to_integer<long long, detail::rd>(float(x)); }
template <class = void> unsigned long long half2ull_rd(half x) { return detail::to_integer<unsigned long long, detail::rd>(float(x)); }

/// The same bits as another type.
template <class = void> constexpr short half_as_short(half x) { return x.bits; }
template <class = void> constexpr half short_as_half(short x) { return half_raw{uint16_t(x)}; }
template <class = void> constexpr unsigned short half_as_ushort(half x) { return x.bits; }
template <class = void> constexpr half ushort_as_half(unsigned short x) { return half_raw{uint16_t(x)}; }

/// Builds a pair of half, or takes one apart. The low half is x.
template <class = void> half2 make_half2(half x, half y) { return {x, y}; }
template <class = void> half2 halves2half2(half x, half y) { return {x, y}; }
template <class = void> half2 half2half2(half x) { return {x, x}; }
template <class = void> half2 float2half2_rn(float x) { return {x, x}; }
template <class = void> half2 floats2half2_rn(float x, float y) { return {x, y}; }
template <class = void> half2 float22half2_rn(float2 v) { return {v.x, v.y}; }
template <class = void> float2 half22float2(half2 v) { return {v.x, v.y}; }
template <class = void> half2 lowhigh2highlow(half2 v) { return {v.y, v.x}; }
template <class = void> float low2float(half2 v) { return v.x; }
template <class = void> half low2half(half2 v) { return v.x; }
template <class = void> half2 low2half2(half2 v) { return {v.x, v.x}; }
template <class = void> half2 lows2half2(half2 a, half2 b) { return {a.x, b.x}; }
template <class = void> float high2float(half2 v) { return v.y; }
template <class = void> half high2half(half2 v) { return v.y; }
template <class = void> half2 high2half2(half2 v) { return {v.y, v.y}; }
template <class = void> half2 highs2half2(half2 a, half2 b) { return {a.y, b.y}; }

/// Rounds once to bfloat16: to the nearest even (rn, or no suffix), toward zero (rz), up (ru) or down (rd).
template <class = void> bfloat16 float2bfloat16(float x) { return x; }
template <class = void> bfloat16 double2bfloat16(double x) { return x; }
template <class = void> bfloat16 float2bfloat16_rn(float x) { return bfloat16_raw{detail::bfloat16_format::narrow<detail::rn>(x)}; }
template <class = void> bfloat16 short2bfloat16_rn(short x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ushort2bfloat16_rn(unsigned short x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 int2bfloat16_rn(int x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 uint2bfloat16_rn(unsigned x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ll2bfloat16_rn(long long x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ull2bfloat16_rn(unsigned long long x) { return float2bfloat16_rn(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 float2bfloat16_rz(float x) { return bfloat16_raw{detail::bfloat16_format::narrow<detail::rz>(x)}; }
template <class = void> bfloat16 short2bfloat16_rz(short x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ushort2bfloat16_rz(unsigned short x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 int2bfloat16_rz(int x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 uint2bfloat16_rz(unsigned x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ll2bfloat16_rz(long long x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ull2bfloat16_rz(unsigned long long x) { return float2bfloat16_rz(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 float2bfloat16_ru(float x) { return bfloat16_raw{detail::bfloat16_format::narrow<detail::ru>(x)}; }
template <class = void> bfloat16 short2bfloat16_ru(short x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ushort2bfloat16_ru(unsigned short x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 int2bfloat16_ru(int x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 uint2bfloat16_ru(unsigned x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ll2bfloat16_ru(long long x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ull2bfloat16_ru(unsigned long long x) { return float2bfloat16_ru(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 float2bfloat16_rd(float x) { return bfloat16_raw{detail::bfloat16_format::narrow<detail::rd>(x)}; }
template <class = void> bfloat16 short2bfloat16_rd(short x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ushort2bfloat16_rd(unsigned short x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 int2bfloat16_rd(int x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 uint2bfloat16_rd(unsigned x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ll2bfloat16_rd(long long x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }
template <class = void> bfloat16 ull2bfloat16_rd(unsigned long long x) { return float2bfloat16_rd(detail::bfloat16_format::from_integer(x)); }

/// Converts a bfloat16. An integer saturates, and NaN gives 0, or only the top bit set if there are 64.
template <class = void> float bfloat162float(bfloat16 x) { return x; }
template <class = void> signed char bfloat162char_rz(bfloat16 x) { return x; }
template <class = void> unsigned char bfloat162uchar_rz(bfloat16 x) { return x; }
template <class = void> short bfloat162short_rn(bfloat16 x) { return detail::to_integer<short, detail::rn>(float(x)); }
template <class = void> unsigned short bfloat162ushort_rn(bfloat16 x) { return detail::to_integer<unsigned short, detail::rn>(float(x)); }
template <class = void> int bfloat162int_rn(bfloat16 x) { return detail::to_integer<int, detail::rn>(float(x)); }
template <class = void> unsigned bfloat162uint_rn(bfloat16 x) { return detail::to_integer<unsigned, detail::rn>(float(x)); }
template <class = void> long long bfloat162ll_rn(bfloat16 x) { return detail::to_integer<long long, detail::rn>(float(x)); }
template <class = void> unsigned long long bfloat162ull_rn(bfloat16 x) { return detail::to_integer<unsigned long long, detail::rn>(float(x)); }
template <class = void> short bfloat162short_rz(bfloat16 x) { return detail::to_integer<short, detail::rz>(float(x)); }
template <class = void> unsigned short bfloat162ushort_rz(bfloat16 x) { return detail::to_integer<unsigned short, detail::rz>(float(x)); }
template <class = void> int bfloat162int_rz(bfloat16 x) { return detail::to_integer<int, detail::rz>(float(x)); }
template <class = void> unsigned bfloat162uint_rz(bfloat16 x) { return detail::to_integer<unsigned, detail::rz>(float(x)); }
template <class = void> long long bfloat162ll_rz(bfloat16 x) { return detail::to_integer<long long, detail::rz>(float(x)); }
template <class = void> unsigned long long bfloat162ull_rz(bfloat16 x) { return detail::to_integer<unsigned long long, detail::rz>(float(x)); }
template <class = void> short bfloat162short_ru(bfloat16 x) { return detail::to_integer<short, detail::ru>(float(x)); }
template <class = void> unsigned short bfloat162ushort_ru(bfloat16 x) { return detail::to_integer<unsigned short, detail::ru>(float(x)); }
template <class = void> int bfloat162int_ru(bfloat16 x) { return detail::to_integer<int, detail::ru>(float(x)); }
template <class = void> unsigned bfloat162uint_ru(bfloat16 x) { return detail::to_integer<unsigned, detail::ru>(float(x)); }
template <class = void> long long bfloat162ll_ru(bfloat16 x) { return detail::to_integer<long long, detail::ru>(float(x)); }
template <class = void> unsigned long long bfloat162ull_ru(bfloat16 x) { return detail::to_integer<unsigned long long, detail::ru>(float(x)); }
template <class = void> short bfloat162short_rd(bfloat16 x) { return detail::to_integer<short, detail::rd>(float(x)); }
template <class = void> unsigned short bfloat162ushort_rd(bfloat16 x) { return detail::to_integer<unsigned short, detail::rd>(float(x)); }
template <class = void> int bfloat162int_rd(bfloat16 x) { return detail::to_integer<int, detail::rd>(float(x)); }
template <class = void> unsigned bfloat162uint_rd(bfloat16 x) { return detail::to_integer<unsigned, detail::rd>(float(x)); }
template <class = void> long long bfloat162ll_rd(bfloat16 x) { return detail::to_integer<long long, detail::rd>(float(x)); }
template <class = void> unsigned long long bfloat162ull_rd(bfloat16 x) { return detail::to_integer<unsigned long long, detail::rd>(float(x)); }

/// The same bits as another type.
template <class = void> constexpr short bfloat16_as_short(bfloat16 x) { return x.bits; }
template <class = void> constexpr bfloat16 short_as_bfloat16(short x) { return bfloat16_raw{uint16_t(x)}; }
template <class = void> constexpr unsigned short bfloat16_as_ushort(bfloat16 x) { return x.bits; }
template <class = void> constexpr bfloat16 ushort_as_bfloat16(unsigned short x) { return bfloat16_raw{uint16_t(x)}; }

/// Builds a pair of bfloat16, or takes one apart. The low half is x.
template <class = void> bfloat162 make_bfloat162(bfloat16 x, bfloat16 y) { return {x, y}; }
template <class = void> bfloat162 halves2bfloat162(bfloat16 x, bfloat16 y) { return {x, y}; }
template <class = void> bfloat162 bfloat162bfloat162(bfloat16 x) { return {x, x}; }
template <class = void> bfloat162 float2bfloat162_rn(float x) { return {x, x}; }
template <class = void> bfloat162 floats2bfloat162_rn(float x, float y) { return {x, y}; }
template <class = void> bfloat162 float22bfloat162_rn(float2 v) { return {v.x, v.y}; }
template <class = void> float2 bfloat1622float2(bfloat162 v) { return {v.x, v.y}; }
template <class = void> bfloat162 lowhigh2highlow(bfloat162 v) { return {v.y, v.x}; }
template <class = void> float low2float(bfloat162 v) { return v.x; }
template <class = void> bfloat16 low2bfloat16(bfloat162 v) { return v.x; }
template <class = void> bfloat162 low2bfloat162(bfloat162 v) { return {v.x, v.x}; }
template <class = void> bfloat162 lows2bfloat162(bfloat162 a, bfloat162 b) { return {a.x, b.x}; }
template <class = void> float high2float(bfloat162 v) { return v.y; }
template <class = void> bfloat16 high2bfloat16(bfloat162 v) { return v.y; }
template <class = void> bfloat162 high2bfloat162(bfloat162 v) { return {v.y, v.y}; }
template <class = void> bfloat162 highs2bfloat162(bfloat162 a, bfloat162 b) { return {a.y, b.y}; }

} // namespace syclify
