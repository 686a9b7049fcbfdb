// Conversions between numbers with a stated rounding, and between numbers and their bits.
#pragma once
// Generated from helpers/families/templates/convert.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/rounding.hpp>

namespace syclify {

/// The same bits as another type.
template <class = void> int float_as_int(float x) { return sycl::bit_cast<int>(x); }
template <class = void> unsigned float_as_uint(float x) { return sycl::bit_cast<unsigned>(x); }
template <class = void> float int_as_float(int x) { return sycl::bit_cast<float>(x); }
template <class = void> float uint_as_float(unsigned x) { return sycl::bit_cast<float>(x); }
template <class = void> long long double_as_longlong(double x) { return sycl::bit_cast<long long>(x); }
template <class = void> double longlong_as_double(long long x) { return sycl::bit_cast<double>(x); }

/// A double's high or low 32 bits, and a double from both.
template <class = void> int double2hiint(double x) { return int(double_as_longlong(x) >> 32); }
template <class = void> int double2loint(double x) { return int(double_as_longlong(x)); }
template <class = void> double hiloint2double(int high, int low) { return sycl::bit_cast<double>(uint64_t(high) << 32 | unsigned(low)); }

/// Rounds to an integer: to the nearest even (rn), toward zero (rz), up (ru) or down (rd). The result saturates.
/// As in CUDA, NaN gives 0 from float to 32 bits, and otherwise only the top bit set.
template <class = void> int float2int_rn(float x) { return detail::to_integer<int, detail::rn>(x); }
template <class = void> int float2int_rz(float x) { return detail::to_integer<int, detail::rz>(x); }
template <class = void> int float2int_ru(float x) { return detail::to_integer<int, detail::ru>(x); }
template <class = void> int float2int_rd(float x) { return detail::to_integer<int, detail::rd>(x); }
template <class = void> unsigned float2uint_rn(float x) { return detail::to_integer<unsigned, detail::rn>(x); }
template <class = void> unsigned float2uint_rz(float x) { return detail::to_integer<unsigned, detail::rz>(x); }
template <class = void> unsigned float2uint_ru(float x) { return detail::to_integer<unsigned, detail::ru>(x); }
template <class = void> unsigned float2uint_rd(float x) { return detail::to_integer<unsigned, detail::rd>(x); }
template <class = void> long long float2ll_rn(float x) { return detail::to_integer<long long, detail::rn>(x); }
template <class = void> long long float2ll_rz(float x) { return detail::to_integer<long long, detail::rz>(x); }
template <class = void> long long float2ll_ru(float x) { return detail::to_integer<long long, detail::ru>(x); }
template <class = void> long long float2ll_rd(float x) { return detail::to_integer<long long, detail::rd>(x); }
template <class = void> unsigned long long float2ull_rn(float x) { return detail::to_integer<unsigned long long, detail::rn>(x); }
template <class = void> unsigned long long float2ull_rz(float x) { return detail::to_integer<unsigned long long, detail::rz>(x); }
template <class = void> unsigned long long float2ull_ru(float x) { return detail::to_integer<unsigned long long, detail::ru>(x); }
template <class = void> unsigned long long float2ull_rd(float x) { return detail::to_integer<unsigned long long, detail::rd>(x); }
template <class = void> int double2int_rn(double x) { return detail::to_integer<int, detail::rn>(x); }
template <class = void> int double2int_rz(double x) { return detail::to_integer<int, detail::rz>(x); }
template <class = void> int double2int_ru(double x) { return detail::to_integer<int, detail::ru>(x); }
template <class = void> int double2int_rd(double x) { return detail::to_integer<int, detail::rd>(x); }
template <class = void> unsigned double2uint_rn(double x) { return detail::to_integer<unsigned, detail::rn>(x); }
template <class = void> unsigned double2uint_rz(double x) { return detail::to_integer<unsigned, detail::rz>(x); }
template <class = void> unsigned double2uint_ru(double x) { return detail::to_integer<unsigned, detail::ru>(x); }
template <class = void> unsigned double2uint_rd(double x) { return detail::to_integer<unsigned, detail::rd>(x); }
template <class = void> long long double2ll_rn(double x) { return detail::to_integer<long long, detail::rn>(x); }
template <class = void> long long double2ll_rz(double x) { return detail::to_integer<long long, detail::rz>(x); }
template <class = void> long long double2ll_ru(double x) { return detail::to_integer<long long, detail::ru>(x); }
template <class = void> long long double2ll_rd(double x) { return detail::to_integer<long long, detail::rd>(x); }
template <class = void> unsigned long long double2ull_rn(double x) { return detail::to_integer<unsigned long long, detail::rn>(x); }
template <class = void> unsigned long long double2ull_rz(double x) { return detail::to_integer<unsigned long long, detail::rz>(x); }
template <class = void> unsigned long long double2ull_ru(double x) { return detail::to_integer<unsigned long long, detail::ru>(x); }
template <class = void> unsigned long long double2ull_rd(double x) { return detail::to_integer<unsigned long long, detail::rd>(x); }

/// Rounds an integer or a double to a type that may not hold it exactly.
template <class = void> float int2float_rn(int x) { return detail::from_integer<float, detail::rn>(x); }
template <class = void> float int2float_rz(int x) { return detail::from_integer<float, detail::rz>(x); }
template <class = void> float int2float_ru(int x) { return detail::from_integer<float, detail::ru>(x); }
template <class = void> float int2float_rd(int x) { return detail::from_integer<float, detail::rd>(x); }
template <class = void> float uint2float_rn(unsigned x) { return detail::from_integer<float, detail::rn>(x); }
template <class = void> float uint2float_rz(unsigned x) { return detail::from_integer<float, detail::rz>(x); }
template <class = void> float uint2float_ru(unsigned x) { return detail::from_integer<float, detail::ru>(x); }
template <class = void> float uint2float_rd(unsigned x) { return detail::from_integer<float, detail::rd>(x); }
template <class = void> float ll2float_rn(long long x) { return detail::from_integer<float, detail::rn>(x); }
template <class = void> float ll2float_rz(long long x) { return detail::from_integer<float, detail::rz>(x); }
template <class = void> float ll2float_ru(long long x) { return detail::from_integer<float, detail::ru>(x); }
template <class = void> float ll2float_rd(long long x) { return detail::from_integer<float, detail::rd>(x); }
template <class = void> float ull2float_rn(unsigned long long x) { return detail::from_integer<float, detail::rn>(x); }
template <class = void> float ull2float_rz(unsigned long long x) { return detail::from_integer<float, detail::rz>(x); }
template <class = void> float ull2float_ru(unsigned long long x) { return detail::from_integer<float, detail::ru>(x); }
template <class = void> float ull2float_rd(unsigned long long x) { return detail::from_integer<float, detail::rd>(x); }
template <class = void> double int2double_rn(int x) { return detail::from_integer<double, detail::rn>(x); }
template <class = void> double uint2double_rn(unsigned x) { return detail::from_integer<double, detail::rn>(x); }
template <class = void> double ll2double_rn(long long x) { return detail::from_integer<double, detail::rn>(x); }
template <class = void> double ll2double_rz(long long x) { return detail::from_integer<double, detail::rz>(x); }
template <class = void> double ll2double_ru(long long x) { return detail::from_integer<double, detail::ru>(x); }
template <class = void> double ll2double_rd(long long x) { return detail::from_integer<double, detail::rd>(x); }
template <class = void> double ull2double_rn(unsigned long long x) { return detail::from_integer<double, detail::rn>(x); }
template <class = void> double ull2double_rz(unsigned long long x) { return detail::from_integer<double, detail::rz>(x); }
template <class = void> double ull2double_ru(unsigned long long x) { return detail::from_integer<double, detail::ru>(x); }
template <class = void> double ull2double_rd(unsigned long long x) { return detail::from_integer<double, detail::rd>(x); }
template <class = void> float double2float_rn(double x) { return detail::to_float<detail::rn>(x); }
template <class = void> float double2float_rz(double x) { return detail::to_float<detail::rz>(x); }
template <class = void> float double2float_ru(double x) { return detail::to_float<detail::ru>(x); }
template <class = void> float double2float_rd(double x) { return detail::to_float<detail::rd>(x); }

} // namespace syclify
