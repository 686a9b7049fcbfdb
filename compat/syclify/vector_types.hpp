// Vectors of one to four numbers, with CUDA's members, size and alignment.
#pragma once
// Generated from helpers/families/templates/vector_types.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/dim3.hpp>

// The structs are global, as CUDA's are, so that the user's global operators on them are found from any namespace.
struct syclify_char1 { signed char x; };
struct alignas(2 * sizeof(signed char)) syclify_char2 { signed char x, y; };
struct syclify_char3 { signed char x, y, z; };
struct alignas(4 * sizeof(signed char)) syclify_char4 { signed char x, y, z, w; };
struct syclify_uchar1 { unsigned char x; };
struct alignas(2 * sizeof(unsigned char)) syclify_uchar2 { unsigned char x, y; };
struct syclify_uchar3 { unsigned char x, y, z; };
struct alignas(4 * sizeof(unsigned char)) syclify_uchar4 { unsigned char x, y, z, w; };
struct syclify_short1 { short x; };
struct alignas(2 * sizeof(short)) syclify_short2 { short x, y; };
struct syclify_short3 { short x, y, z; };
struct alignas(4 * sizeof(short)) syclify_short4 { short x, y, z, w; };
struct syclify_ushort1 { unsigned short x; };
struct alignas(2 * sizeof(unsigned short)) syclify_ushort2 { unsigned short x, y; };
struct syclify_ushort3 { unsigned short x, y, z; };
struct alignas(4 * sizeof(unsigned short)) syclify_ushort4 { unsigned short x, y, z, w; };
struct syclify_int1 { int x; };
struct alignas(2 * sizeof(int)) syclify_int2 { int x, y; };
struct syclify_int3 { int x, y, z; };
struct alignas(4 * sizeof(int)) syclify_int4 { int x, y, z, w; };
struct syclify_uint1 { unsigned x; };
struct alignas(2 * sizeof(unsigned)) syclify_uint2 { unsigned x, y; };
struct alignas(4 * sizeof(unsigned)) syclify_uint4 { unsigned x, y, z, w; };
struct syclify_long1 { long x; };
struct alignas(2 * sizeof(long)) syclify_long2 { long x, y; };
struct syclify_long3 { long x, y, z; };
struct alignas(16) syclify_long4 { long x, y, z, w; };
struct alignas(16) syclify_long4_16a { long x, y, z, w; };
struct alignas(32) syclify_long4_32a { long x, y, z, w; };
struct syclify_ulong1 { unsigned long x; };
struct alignas(2 * sizeof(unsigned long)) syclify_ulong2 { unsigned long x, y; };
struct syclify_ulong3 { unsigned long x, y, z; };
struct alignas(16) syclify_ulong4 { unsigned long x, y, z, w; };
struct alignas(16) syclify_ulong4_16a { unsigned long x, y, z, w; };
struct alignas(32) syclify_ulong4_32a { unsigned long x, y, z, w; };
struct syclify_longlong1 { long long x; };
struct alignas(2 * sizeof(long long)) syclify_longlong2 { long long x, y; };
struct syclify_longlong3 { long long x, y, z; };
struct alignas(16) syclify_longlong4 { long long x, y, z, w; };
struct alignas(16) syclify_longlong4_16a { long long x, y, z, w; };
struct alignas(32) syclify_longlong4_32a { long long x, y, z, w; };
struct syclify_ulonglong1 { unsigned long long x; };
struct alignas(2 * sizeof(unsigned long long)) syclify_ulonglong2 { unsigned long long x, y; };
struct syclify_ulonglong3 { unsigned long long x, y, z; };
struct alignas(16) syclify_ulonglong4 { unsigned long long x, y, z, w; };
struct alignas(16) syclify_ulonglong4_16a { unsigned long long x, y, z, w; };
struct alignas(32) syclify_ulonglong4_32a { unsigned long long x, y, z, w; };
struct syclify_float1 { float x; };
struct alignas(2 * sizeof(float)) syclify_float2 { float x, y; };
struct syclify_float3 { float x, y, z; };
struct alignas(4 * sizeof(float)) syclify_float4 { float x, y, z, w; };
struct syclify_double1 { double x; };
struct alignas(2 * sizeof(double)) syclify_double2 { double x, y; };
struct syclify_double3 { double x, y, z; };
struct alignas(16) syclify_double4 { double x, y, z, w; };
struct alignas(16) syclify_double4_16a { double x, y, z, w; };
struct alignas(32) syclify_double4_32a { double x, y, z, w; };

namespace syclify {
namespace types {

/// Plain structs with members x, y, z and w, and no operators. A vector of three has no padding, unlike sycl::vec.
using char1 = ::syclify_char1;
using char2 = ::syclify_char2;
using char3 = ::syclify_char3;
using char4 = ::syclify_char4;
using uchar1 = ::syclify_uchar1;
using uchar2 = ::syclify_uchar2;
using uchar3 = ::syclify_uchar3;
using uchar4 = ::syclify_uchar4;
using short1 = ::syclify_short1;
using short2 = ::syclify_short2;
using short3 = ::syclify_short3;
using short4 = ::syclify_short4;
using ushort1 = ::syclify_ushort1;
using ushort2 = ::syclify_ushort2;
using ushort3 = ::syclify_ushort3;
using ushort4 = ::syclify_ushort4;
using int1 = ::syclify_int1;
using int2 = ::syclify_int2;
using int3 = ::syclify_int3;
using int4 = ::syclify_int4;
using uint1 = ::syclify_uint1;
using uint2 = ::syclify_uint2;
using uint3 = ::syclify_uint3;
using uint4 = ::syclify_uint4;
using long1 = ::syclify_long1;
using long2 = ::syclify_long2;
using long3 = ::syclify_long3;
using long4 = ::syclify_long4;
using long4_16a = ::syclify_long4_16a;
using long4_32a = ::syclify_long4_32a;
using ulong1 = ::syclify_ulong1;
using ulong2 = ::syclify_ulong2;
using ulong3 = ::syclify_ulong3;
using ulong4 = ::syclify_ulong4;
using ulong4_16a = ::syclify_ulong4_16a;
using ulong4_32a = ::syclify_ulong4_32a;
using longlong1 = ::syclify_longlong1;
using longlong2 = ::syclify_longlong2;
using longlong3 = ::syclify_longlong3;
using longlong4 = ::syclify_longlong4;
using longlong4_16a = ::syclify_longlong4_16a;
using longlong4_32a = ::syclify_longlong4_32a;
using ulonglong1 = ::syclify_ulonglong1;
using ulonglong2 = ::syclify_ulonglong2;
using ulonglong3 = ::syclify_ulonglong3;
using ulonglong4 = ::syclify_ulonglong4;
using ulonglong4_16a = ::syclify_ulonglong4_16a;
using ulonglong4_32a = ::syclify_ulonglong4_32a;
using float1 = ::syclify_float1;
using float2 = ::syclify_float2;
using float3 = ::syclify_float3;
using float4 = ::syclify_float4;
using double1 = ::syclify_double1;
using double2 = ::syclify_double2;
using double3 = ::syclify_double3;
using double4 = ::syclify_double4;
using double4_16a = ::syclify_double4_16a;
using double4_32a = ::syclify_double4_32a;

} // namespace types

/// A vector from its elements. Each is a template so that the user's own overload wins, and does not clash.
template <class = void> constexpr char1 make_char1(signed char x) { return {x}; }
template <class = void> constexpr char2 make_char2(signed char x, signed char y) { return {x, y}; }
template <class = void> constexpr char3 make_char3(signed char x, signed char y, signed char z) { return {x, y, z}; }
template <class = void> constexpr char4 make_char4(signed char x, signed char y, signed char z, signed char w) { return {x, y, z, w}; }
template <class = void> constexpr uchar1 make_uchar1(unsigned char x) { return {x}; }
template <class = void> constexpr uchar2 make_uchar2(unsigned char x, unsigned char y) { return {x, y}; }
template <class = void> constexpr uchar3 make_uchar3(unsigned char x, unsigned char y, unsigned char z) { return {x, y, z}; }
template <class = void> constexpr uchar4 make_uchar4(unsigned char x, unsigned char y, unsigned char z, unsigned char w) { return {x, y, z, w}; }
template <class = void> constexpr short1 make_short1(short x) { return {x}; }
template <class = void> constexpr short2 make_short2(short x, short y) { return {x, y}; }
template <class = void> constexpr short3 make_short3(short x, short y, short z) { return {x, y, z}; }
template <class = void> constexpr short4 make_short4(short x, short y, short z, short w) { return {x, y, z, w}; }
template <class = void> constexpr ushort1 make_ushort1(unsigned short x) { return {x}; }
template <class = void> constexpr ushort2 make_ushort2(unsigned short x, unsigned short y) { return {x, y}; }
template <class = void> constexpr ushort3 make_ushort3(unsigned short x, unsigned short y, unsigned short z) { return {x, y, z}; }
template <class = void> constexpr ushort4 make_ushort4(unsigned short x, unsigned short y, unsigned short z, unsigned short w) { return {x, y, z, w}; }
template <class = void> constexpr int1 make_int1(int x) { return {x}; }
template <class = void> constexpr int2 make_int2(int x, int y) { return {x, y}; }
template <class = void> constexpr int3 make_int3(int x, int y, int z) { return {x, y, z}; }
template <class = void> constexpr int4 make_int4(int x, int y, int z, int w) { return {x, y, z, w}; }
template <class = void> constexpr uint1 make_uint1(unsigned x) { return {x}; }
template <class = void> constexpr uint2 make_uint2(unsigned x, unsigned y) { return {x, y}; }
template <class = void> constexpr uint3 make_uint3(unsigned x, unsigned y, unsigned z) { return {x, y, z}; }
template <class = void> constexpr uint4 make_uint4(unsigned x, unsigned y, unsigned z, unsigned w) { return {x, y, z, w}; }
template <class = void> constexpr long1 make_long1(long x) { return {x}; }
template <class = void> constexpr long2 make_long2(long x, long y) { return {x, y}; }
template <class = void> constexpr long3 make_long3(long x, long y, long z) { return {x, y, z}; }
template <class = void> constexpr long4 make_long4(long x, long y, long z, long w) { return {x, y, z, w}; }
template <class = void> constexpr long4_16a make_long4_16a(long x, long y, long z, long w) { return {x, y, z, w}; }
template <class = void> constexpr long4_32a make_long4_32a(long x, long y, long z, long w) { return {x, y, z, w}; }
template <class = void> constexpr ulong1 make_ulong1(unsigned long x) { return {x}; }
template <class = void> constexpr ulong2 make_ulong2(unsigned long x, unsigned long y) { return {x, y}; }
template <class = void> constexpr ulong3 make_ulong3(unsigned long x, unsigned long y, unsigned long z) { return {x, y, z}; }
template <class = void> constexpr ulong4 make_ulong4(unsigned long x, unsigned long y, unsigned long z, unsigned long w) { return {x, y, z, w}; }
template <class = void> constexpr ulong4_16a make_ulong4_16a(unsigned long x, unsigned long y, unsigned long z, unsigned long w) { return {x, y, z, w}; }
template <class = void> constexpr ulong4_32a make_ulong4_32a(unsigned long x, unsigned long y, unsigned long z, unsigned long w) { return {x, y, z, w}; }
template <class = void> constexpr longlong1 make_longlong1(long long x) { return {x}; }
template <class = void> constexpr longlong2 make_longlong2(long long x, long long y) { return {x, y}; }
template <class = void> constexpr longlong3 make_longlong3(long long x, long long y, long long z) { return {x, y, z}; }
template <class = void> constexpr longlong4 make_longlong4(long long x, long long y, long long z, long long w) { return {x, y, z, w}; }
template <class = void> constexpr longlong4_16a make_longlong4_16a(long long x, long long y, long long z, long long w) { return {x, y, z, w}; }
template <class = void> constexpr longlong4_32a make_longlong4_32a(long long x, long long y, long long z, long long w) { return {x, y, z, w}; }
template <class = void> constexpr ulonglong1 make_ulonglong1(unsigned long long x) { return {x}; }
template <class = void> constexpr ulonglong2 make_ulonglong2(unsigned long long x, unsigned long long y) { return {x, y}; }
template <class = void> constexpr ulonglong3 make_ulonglong3(unsigned long long x, unsigned long long y, unsigned long long z) { return {x, y, z}; }
template <class = void> constexpr ulonglong4 make_ulonglong4(unsigned long long x, unsigned long long y, unsigned long long z, unsigned long long w) { return {x, y, z, w}; }
template <class = void> constexpr ulonglong4_16a make_ulonglong4_16a(unsigned long long x, unsigned long long y, unsigned long long z, unsigned long long w) { return {x, y, z, w}; }
template <class = void> constexpr ulonglong4_32a make_ulonglong4_32a(unsigned long long x, unsigned long long y, unsigned long long z, unsigned long long w) { return {x, y, z, w}; }
template <class = void> constexpr float1 make_float1(float x) { return {x}; }
template <class = void> constexpr float2 make_float2(float x, float y) { return {x, y}; }
template <class = void> constexpr float3 make_float3(float x, float y, float z) { return {x, y, z}; }
template <class = void> constexpr float4 make_float4(float x, float y, float z, float w) { return {x, y, z, w}; }
template <class = void> constexpr double1 make_double1(double x) { return {x}; }
template <class = void> constexpr double2 make_double2(double x, double y) { return {x, y}; }
template <class = void> constexpr double3 make_double3(double x, double y, double z) { return {x, y, z}; }
template <class = void> constexpr double4 make_double4(double x, double y, double z, double w) { return {x, y, z, w}; }
template <class = void> constexpr double4_16a make_double4_16a(double x, double y, double z, double w) { return {x, y, z, w}; }
template <class = void> constexpr double4_32a make_double4_32a(double x, double y, double z, double w) { return {x, y, z, w}; }

} // namespace syclify
