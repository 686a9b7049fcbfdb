// Arithmetic with a stated rounding: to nearest even (rn), toward zero (rz), up (ru) or down (rd).
#pragma once
// Generated from helpers/families/templates/rounded.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/rounded_arithmetic.hpp>
#include <syclify/vector_types.hpp>

namespace syclify {

/// `a + b`, rounded once, and never fused with another operation.
template <class = void> float fadd_rn(float a, float b) { return detail::rounded_add<detail::rn>(a, b); }
template <class = void> float fadd_rz(float a, float b) { return detail::rounded_add<detail::rz>(a, b); }
template <class = void> float fadd_ru(float a, float b) { return detail::rounded_add<detail::ru>(a, b); }
template <class = void> float fadd_rd(float a, float b) { return detail::rounded_add<detail::rd>(a, b); }
template <class = void> double dadd_rn(double a, double b) { return detail::rounded_add<detail::rn>(a, b); }
template <class = void> double dadd_rz(double a, double b) { return detail::rounded_add<detail::rz>(a, b); }
template <class = void> double dadd_ru(double a, double b) { return detail::rounded_add<detail::ru>(a, b); }
template <class = void> double dadd_rd(double a, double b) { return detail::rounded_add<detail::rd>(a, b); }
template <class = void> float2 fadd2_rn(float2 a, float2 b) { return {fadd_rn(a.x, b.x), fadd_rn(a.y, b.y)}; }
template <class = void> float2 fadd2_rz(float2 a, float2 b) { return {fadd_rz(a.x, b.x), fadd_rz(a.y, b.y)}; }
template <class = void> float2 fadd2_ru(float2 a, float2 b) { return {fadd_ru(a.x, b.x), fadd_ru(a.y, b.y)}; }
template <class = void> float2 fadd2_rd(float2 a, float2 b) { return {fadd_rd(a.x, b.x), fadd_rd(a.y, b.y)}; }

/// `a - b`, rounded once, and never fused with another operation.
template <class = void> float fsub_rn(float a, float b) { return detail::rounded_sub<detail::rn>(a, b); }
template <class = void> float fsub_rz(float a, float b) { return detail::rounded_sub<detail::rz>(a, b); }
template <class = void> float fsub_ru(float a, float b) { return detail::rounded_sub<detail::ru>(a, b); }
template <class = void> float fsub_rd(float a, float b) { return detail::rounded_sub<detail::rd>(a, b); }
template <class = void> double dsub_rn(double a, double b) { return detail::rounded_sub<detail::rn>(a, b); }
template <class = void> double dsub_rz(double a, double b) { return detail::rounded_sub<detail::rz>(a, b); }
template <class = void> double dsub_ru(double a, double b) { return detail::rounded_sub<detail::ru>(a, b); }
template <class = void> double dsub_rd(double a, double b) { return detail::rounded_sub<detail::rd>(a, b); }

/// `a * b`, rounded once, and never fused with another operation.
template <class = void> float fmul_rn(float a, float b) { return detail::rounded_mul<detail::rn>(a, b); }
template <class = void> float fmul_rz(float a, float b) { return detail::rounded_mul<detail::rz>(a, b); }
template <class = void> float fmul_ru(float a, float b) { return detail::rounded_mul<detail::ru>(a, b); }
template <class = void> float fmul_rd(float a, float b) { return detail::rounded_mul<detail::rd>(a, b); }
template <class = void> double dmul_rn(double a, double b) { return detail::rounded_mul<detail::rn>(a, b); }
template <class = void> double dmul_rz(double a, double b) { return detail::rounded_mul<detail::rz>(a, b); }
template <class = void> double dmul_ru(double a, double b) { return detail::rounded_mul<detail::ru>(a, b); }
template <class = void> double dmul_rd(double a, double b) { return detail::rounded_mul<detail::rd>(a, b); }
template <class = void> float2 fmul2_rn(float2 a, float2 b) { return {fmul_rn(a.x, b.x), fmul_rn(a.y, b.y)}; }
template <class = void> float2 fmul2_rz(float2 a, float2 b) { return {fmul_rz(a.x, b.x), fmul_rz(a.y, b.y)}; }
template <class = void> float2 fmul2_ru(float2 a, float2 b) { return {fmul_ru(a.x, b.x), fmul_ru(a.y, b.y)}; }
template <class = void> float2 fmul2_rd(float2 a, float2 b) { return {fmul_rd(a.x, b.x), fmul_rd(a.y, b.y)}; }

/// `a / b`, rounded once, and never fused with another operation.
template <class = void> float fdiv_rn(float a, float b) { return detail::rounded_div<detail::rn>(a, b); }
template <class = void> float fdiv_rz(float a, float b) { return detail::rounded_div<detail::rz>(a, b); }
template <class = void> float fdiv_ru(float a, float b) { return detail::rounded_div<detail::ru>(a, b); }
template <class = void> float fdiv_rd(float a, float b) { return detail::rounded_div<detail::rd>(a, b); }
template <class = void> double ddiv_rn(double a, double b) { return detail::rounded_div<detail::rn>(a, b); }
template <class = void> double ddiv_rz(double a, double b) { return detail::rounded_div<detail::rz>(a, b); }
template <class = void> double ddiv_ru(double a, double b) { return detail::rounded_div<detail::ru>(a, b); }
template <class = void> double ddiv_rd(double a, double b) { return detail::rounded_div<detail::rd>(a, b); }

/// `1 / x`, rounded once, and never fused with another operation.
template <class = void> float frcp_rn(float x) { return detail::rounded_rcp<detail::rn>(x); }
template <class = void> float frcp_rz(float x) { return detail::rounded_rcp<detail::rz>(x); }
template <class = void> float frcp_ru(float x) { return detail::rounded_rcp<detail::ru>(x); }
template <class = void> float frcp_rd(float x) { return detail::rounded_rcp<detail::rd>(x); }
template <class = void> double drcp_rn(double x) { return detail::rounded_rcp<detail::rn>(x); }
template <class = void> double drcp_rz(double x) { return detail::rounded_rcp<detail::rz>(x); }
template <class = void> double drcp_ru(double x) { return detail::rounded_rcp<detail::ru>(x); }
template <class = void> double drcp_rd(double x) { return detail::rounded_rcp<detail::rd>(x); }

/// `sqrt(x)`, rounded once, and never fused with another operation.
template <class = void> float fsqrt_rn(float x) { return detail::rounded_sqrt<detail::rn>(x); }
template <class = void> float fsqrt_rz(float x) { return detail::rounded_sqrt<detail::rz>(x); }
template <class = void> float fsqrt_ru(float x) { return detail::rounded_sqrt<detail::ru>(x); }
template <class = void> float fsqrt_rd(float x) { return detail::rounded_sqrt<detail::rd>(x); }
template <class = void> double dsqrt_rn(double x) { return detail::rounded_sqrt<detail::rn>(x); }
template <class = void> double dsqrt_rz(double x) { return detail::rounded_sqrt<detail::rz>(x); }
template <class = void> double dsqrt_ru(double x) { return detail::rounded_sqrt<detail::ru>(x); }
template <class = void> double dsqrt_rd(double x) { return detail::rounded_sqrt<detail::rd>(x); }

/// `a * b + c`, rounded once, and never fused with another operation.
template <class = void> float fmaf_rn(float a, float b, float c) { return detail::rounded_fma<detail::rn>(a, b, c); }
template <class = void> float fmaf_rz(float a, float b, float c) { return detail::rounded_fma<detail::rz>(a, b, c); }
template <class = void> float fmaf_ru(float a, float b, float c) { return detail::rounded_fma<detail::ru>(a, b, c); }
template <class = void> float fmaf_rd(float a, float b, float c) { return detail::rounded_fma<detail::rd>(a, b, c); }
template <class = void> double fma_rn(double a, double b, double c) { return detail::rounded_fma<detail::rn>(a, b, c); }
template <class = void> double fma_rz(double a, double b, double c) { return detail::rounded_fma<detail::rz>(a, b, c); }
template <class = void> double fma_ru(double a, double b, double c) { return detail::rounded_fma<detail::ru>(a, b, c); }
template <class = void> double fma_rd(double a, double b, double c) { return detail::rounded_fma<detail::rd>(a, b, c); }
template <class = void> float2 ffma2_rn(float2 a, float2 b, float2 c) { return {fmaf_rn(a.x, b.x, c.x), fmaf_rn(a.y, b.y, c.y)}; }
template <class = void> float2 ffma2_rz(float2 a, float2 b, float2 c) { return {fmaf_rz(a.x, b.x, c.x), fmaf_rz(a.y, b.y, c.y)}; }
template <class = void> float2 ffma2_ru(float2 a, float2 b, float2 c) { return {fmaf_ru(a.x, b.x, c.x), fmaf_ru(a.y, b.y, c.y)}; }
template <class = void> float2 ffma2_rd(float2 a, float2 b, float2 c) { return {fmaf_rd(a.x, b.x, c.x), fmaf_rd(a.y, b.y, c.y)}; }

/// `1 / sqrt(x)`, rounded once.
template <class = void> float frsqrt_rn(float x) { return detail::rounded_rsqrt(x); }

} // namespace syclify
