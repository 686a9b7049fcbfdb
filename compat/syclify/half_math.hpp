// Arithmetic, comparisons and math functions on the 16-bit floating-point types. A pair works half by half.
#pragma once
// Generated from helpers/families/templates/half_math.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/half.hpp>

namespace syclify {
namespace detail {

// The larger number, where +0 is above -0 and a NaN loses.
inline float larger(float a, float b) { return a > b || std::isnan(b) || (a == b && std::signbit(b)) ? a : b; }

// For a few operands, a function's value is so close to a tie that its float rounds the wrong way. Each such
// case has the operand's bits in its high half, and the right result's in its low half.
template <class Number, class... Cases> Number except_ties(Number operand, float value, Cases... cases) {
  Number result = value;
  ((result.bits = operand.bits == cases >> 16 ? uint16_t(cases) : result.bits), ...);
  return result;
}

} // namespace detail

/// Each result is rounded once. `_sat` clamps it to [0, 1] and turns NaN into 0, and `_relu` clamps it to 0 or more.
/// In a maximum or minimum a NaN loses, or with `_nan` wins.
template <class = void> half2 hadd2(half2 a, half2 b) { return {hadd(a.x, b.x), hadd(a.y, b.y)}; }
template <class = void> bfloat162 hadd2(bfloat162 a, bfloat162 b) { return {hadd(a.x, b.x), hadd(a.y, b.y)}; }
template <class = void> half hadd_rn(half a, half b) { return float(a) + float(b); }
template <class = void> half2 hadd2_rn(half2 a, half2 b) { return {hadd_rn(a.x, b.x), hadd_rn(a.y, b.y)}; }
template <class = void> bfloat16 hadd_rn(bfloat16 a, bfloat16 b) { return float(a) + float(b); }
template <class = void> bfloat162 hadd2_rn(bfloat162 a, bfloat162 b) { return {hadd_rn(a.x, b.x), hadd_rn(a.y, b.y)}; }
template <class = void> half hadd_sat(half a, half b) { return detail::clamp_to_unit(float(a) + float(b)); }
template <class = void> half2 hadd2_sat(half2 a, half2 b) { return {hadd_sat(a.x, b.x), hadd_sat(a.y, b.y)}; }
template <class = void> bfloat16 hadd_sat(bfloat16 a, bfloat16 b) { return detail::clamp_to_unit(float(a) + float(b)); }
template <class = void> bfloat162 hadd2_sat(bfloat162 a, bfloat162 b) { return {hadd_sat(a.x, b.x), hadd_sat(a.y, b.y)}; }
template <class = void> half hsub(half a, half b) { return float(a) - float(b); }
template <class = void> half2 hsub2(half2 a, half2 b) { return {hsub(a.x, b.x), hsub(a.y, b.y)}; }
template <class = void> bfloat16 hsub(bfloat16 a, bfloat16 b) { return float(a) - float(b); }
template <class = void> bfloat162 hsub2(bfloat162 a, bfloat162 b) { return {hsub(a.x, b.x), hsub(a.y, b.y)}; }
template <class = void> half hsub_rn(half a, half b) { return float(a) - float(b); }
template <class = void> half2 hsub2_rn(half2 a, half2 b) { return {hsub_rn(a.x, b.x), hsub_rn(a.y, b.y)}; }
template <class = void> bfloat16 hsub_rn(bfloat16 a, bfloat16 b) { return float(a) - float(b); }
template <class = void> bfloat162 hsub2_rn(bfloat162 a, bfloat162 b) { return {hsub_rn(a.x, b.x), hsub_rn(a.y, b.y)}; }
template <class = void> half hsub_sat(half a, half b) { return detail::clamp_to_unit(float(a) - float(b)); }
template <class = void> half2 hsub2_sat(half2 a, half2 b) { return {hsub_sat(a.x, b.x), hsub_sat(a.y, b.y)}; }
template <class = void> bfloat16 hsub_sat(bfloat16 a, bfloat16 b) { return detail::clamp_to_unit(float(a) - float(b)); }
template <class = void> bfloat162 hsub2_sat(bfloat162 a, bfloat162 b) { return {hsub_sat(a.x, b.x), hsub_sat(a.y, b.y)}; }
template <class = void> half hmul(half a, half b) { return float(a) * float(b); }
template <class = void> half2 hmul2(half2 a, half2 b) { return {hmul(a.x, b.x), hmul(a.y, b.y)}; }
template <class = void> bfloat16 hmul(bfloat16 a, bfloat16 b) { return float(a) * float(b); }
template <class = void> bfloat162 hmul2(bfloat162 a, bfloat162 b) { return {hmul(a.x, b.x), hmul(a.y, b.y)}; }
template <class = void> half hmul_rn(half a, half b) { return float(a) * float(b); }
template <class = void> half2 hmul2_rn(half2 a, half2 b) { return {hmul_rn(a.x, b.x), hmul_rn(a.y, b.y)}; }
template <class = void> bfloat16 hmul_rn(bfloat16 a, bfloat16 b) { return float(a) * float(b); }
template <class = void> bfloat162 hmul2_rn(bfloat162 a, bfloat162 b) { return {hmul_rn(a.x, b.x), hmul_rn(a.y, b.y)}; }
template <class = void> half hmul_sat(half a, half b) { return detail::clamp_to_unit(float(a) * float(b)); }
template <class = void> half2 hmul2_sat(half2 a, half2 b) { return {hmul_sat(a.x, b.x), hmul_sat(a.y, b.y)}; }
template <class = void> bfloat16 hmul_sat(bfloat16 a, bfloat16 b) { return detail::clamp_to_unit(float(a) * float(b)); }
template <class = void> bfloat162 hmul2_sat(bfloat162 a, bfloat162 b) { return {hmul_sat(a.x, b.x), hmul_sat(a.y, b.y)}; }
template <class = void> half hdiv(half a, half b) { return float(a) / float(b); }
template <class = void> half2 h2div(half2 a, half2 b) { return {hdiv(a.x, b.x), hdiv(a.y, b.y)}; }
template <class = void> bfloat16 hdiv(bfloat16 a, bfloat16 b) { return float(a) / float(b); }
template <class = void> bfloat162 h2div(bfloat162 a, bfloat162 b) { return {hdiv(a.x, b.x), hdiv(a.y, b.y)}; }
template <class = void> half hfma(half a, half b, half c) { return detail::odd_fma(a, b, c); }
template <class = void> half2 hfma2(half2 a, half2 b, half2 c) { return {hfma(a.x, b.x, c.x), hfma(a.y, b.y, c.y)}; }
template <class = void> bfloat16 hfma(bfloat16 a, bfloat16 b, bfloat16 c) { return detail::odd_fma(a, b, c); }
template <class = void> bfloat162 hfma2(bfloat162 a, bfloat162 b, bfloat162 c) { return {hfma(a.x, b.x, c.x), hfma(a.y, b.y, c.y)}; }
template <class = void> half hfma_sat(half a, half b, half c) { return detail::clamp_to_unit(detail::odd_fma(a, b, c)); }
template <class = void> half2 hfma2_sat(half2 a, half2 b, half2 c) { return {hfma_sat(a.x, b.x, c.x), hfma_sat(a.y, b.y, c.y)}; }
template <class = void> bfloat16 hfma_sat(bfloat16 a, bfloat16 b, bfloat16 c) { return detail::clamp_to_unit(detail::odd_fma(a, b, c)); }
template <class = void> bfloat162 hfma2_sat(bfloat162 a, bfloat162 b, bfloat162 c) { return {hfma_sat(a.x, b.x, c.x), hfma_sat(a.y, b.y, c.y)}; }
template <class = void> half hneg(half a) { return detail::negative(float(a)); }
template <class = void> half2 hneg2(half2 a) { return {hneg(a.x), hneg(a.y)}; }
template <class = void> bfloat16 hneg(bfloat16 a) { return detail::negative(float(a)); }
template <class = void> bfloat162 hneg2(bfloat162 a) { return {hneg(a.x), hneg(a.y)}; }
template <class = void> half habs(half a) { return std::fabs(float(a)); }
template <class = void> half2 habs2(half2 a) { return {habs(a.x), habs(a.y)}; }
template <class = void> bfloat16 habs(bfloat16 a) { return std::fabs(float(a)); }
template <class = void> bfloat162 habs2(bfloat162 a) { return {habs(a.x), habs(a.y)}; }
template <class = void> half hmax(half a, half b) { return detail::larger(a, b); }
template <class = void> half2 hmax2(half2 a, half2 b) { return {hmax(a.x, b.x), hmax(a.y, b.y)}; }
template <class = void> bfloat16 hmax(bfloat16 a, bfloat16 b) { return detail::larger(a, b); }
template <class = void> bfloat162 hmax2(bfloat162 a, bfloat162 b) { return {hmax(a.x, b.x), hmax(a.y, b.y)}; }
template <class = void> half hmin(half a, half b) { return -detail::larger(-float(a), -float(b)); }
template <class = void> half2 hmin2(half2 a, half2 b) { return {hmin(a.x, b.x), hmin(a.y, b.y)}; }
template <class = void> bfloat16 hmin(bfloat16 a, bfloat16 b) { return -detail::larger(-float(a), -float(b)); }
template <class = void> bfloat162 hmin2(bfloat162 a, bfloat162 b) { return {hmin(a.x, b.x), hmin(a.y, b.y)}; }
template <class = void> half hmax_nan(half a, half b) { return std::isnan(float(a)) || std::isnan(float(b)) ? NAN : float(hmax(a, b)); }
template <class = void> half2 hmax2_nan(half2 a, half2 b) { return {hmax_nan(a.x, b.x), hmax_nan(a.y, b.y)}; }
template <class = void> bfloat16 hmax_nan(bfloat16 a, bfloat16 b) { return std::isnan(float(a)) || std::isnan(float(b)) ? NAN : float(hmax(a, b)); }
template <class = void> bfloat162 hmax2_nan(bfloat162 a, bfloat162 b) { return {hmax_nan(a.x, b.x), hmax_nan(a.y, b.y)}; }
template <class = void> half hmin_nan(half a, half b) { return std::isnan(float(a)) || std::isnan(float(b)) ? NAN : float(hmin(a, b)); }
template <class = void> half2 hmin2_nan(half2 a, half2 b) { return {hmin_nan(a.x, b.x), hmin_nan(a.y, b.y)}; }
template <class = void> bfloat16 hmin_nan(bfloat16 a, bfloat16 b) { return std::isnan(float(a)) || std::isnan(float(b)) ? NAN : float(hmin(a, b)); }
template <class = void> bfloat162 hmin2_nan(bfloat162 a, bfloat162 b) { return {hmin_nan(a.x, b.x), hmin_nan(a.y, b.y)}; }
template <class = void> half hfma_relu(half a, half b, half c) { return hmax_nan(hfma(a, b, c), decltype(a)()); }
template <class = void> half2 hfma2_relu(half2 a, half2 b, half2 c) { return {hfma_relu(a.x, b.x, c.x), hfma_relu(a.y, b.y, c.y)}; }
template <class = void> bfloat16 hfma_relu(bfloat16 a, bfloat16 b, bfloat16 c) { return hmax_nan(hfma(a, b, c), decltype(a)()); }
template <class = void> bfloat162 hfma2_relu(bfloat162 a, bfloat162 b, bfloat162 c) { return {hfma_relu(a.x, b.x, c.x), hfma_relu(a.y, b.y, c.y)}; }

/// `a * b + c` for complex numbers, with x real and y imaginary.
template <class = void> half2 hcmadd(half2 a, half2 b, half2 c) { return {hfma(hneg(a.y), b.y, hfma(a.x, b.x, c.x)), hfma(a.y, b.x, hfma(a.x, b.y, c.y))}; }
template <class = void> bfloat162 hcmadd(bfloat162 a, bfloat162 b, bfloat162 c) { return {hfma(hneg(a.y), b.y, hfma(a.x, b.x, c.x)), hfma(a.y, b.x, hfma(a.x, b.y, c.y))}; }

/// A comparison with NaN is false, or with a final `u` true. For pairs, each half of the result is 1 or 0, or with
/// `_mask` has all or no bits set, and the `hb` forms say whether it holds for both halves.
template <class = void> bool heq(half a, half b) { const float x = a, y = b; return x == y; }
template <class = void> half2 heq2(half2 a, half2 b) { return {float(heq(a.x, b.x)), float(heq(a.y, b.y))}; }
template <class = void> unsigned heq2_mask(half2 a, half2 b) { return heq(a.x, b.x) * 0xffffu | heq(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbeq2(half2 a, half2 b) { return heq(a.x, b.x) && heq(a.y, b.y); }
template <class = void> bool heq(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x == y; }
template <class = void> bfloat162 heq2(bfloat162 a, bfloat162 b) { return {float(heq(a.x, b.x)), float(heq(a.y, b.y))}; }
template <class = void> unsigned heq2_mask(bfloat162 a, bfloat162 b) { return heq(a.x, b.x) * 0xffffu | heq(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbeq2(bfloat162 a, bfloat162 b) { return heq(a.x, b.x) && heq(a.y, b.y); }
template <class = void> bool hle(half a, half b) { const float x = a, y = b; return x <= y; }
template <class = void> half2 hle2(half2 a, half2 b) { return {float(hle(a.x, b.x)), float(hle(a.y, b.y))}; }
template <class = void> unsigned hle2_mask(half2 a, half2 b) { return hle(a.x, b.x) * 0xffffu | hle(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hble2(half2 a, half2 b) { return hle(a.x, b.x) && hle(a.y, b.y); }
template <class = void> bool hle(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x <= y; }
template <class = void> bfloat162 hle2(bfloat162 a, bfloat162 b) { return {float(hle(a.x, b.x)), float(hle(a.y, b.y))}; }
template <class = void> unsigned hle2_mask(bfloat162 a, bfloat162 b) { return hle(a.x, b.x) * 0xffffu | hle(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hble2(bfloat162 a, bfloat162 b) { return hle(a.x, b.x) && hle(a.y, b.y); }
template <class = void> bool hge(half a, half b) { const float x = a, y = b; return x >= y; }
template <class = void> half2 hge2(half2 a, half2 b) { return {float(hge(a.x, b.x)), float(hge(a.y, b.y))}; }
template <class = void> unsigned hge2_mask(half2 a, half2 b) { return hge(a.x, b.x) * 0xffffu | hge(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbge2(half2 a, half2 b) { return hge(a.x, b.x) && hge(a.y, b.y); }
template <class = void> bool hge(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x >= y; }
template <class = void> bfloat162 hge2(bfloat162 a, bfloat162 b) { return {float(hge(a.x, b.x)), float(hge(a.y, b.y))}; }
template <class = void> unsigned hge2_mask(bfloat162 a, bfloat162 b) { return hge(a.x, b.x) * 0xffffu | hge(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbge2(bfloat162 a, bfloat162 b) { return hge(a.x, b.x) && hge(a.y, b.y); }
template <class = void> bool hlt(half a, half b) { const float x = a, y = b; return x < y; }
template <class = void> half2 hlt2(half2 a, half2 b) { return {float(hlt(a.x, b.x)), float(hlt(a.y, b.y))}; }
template <class = void> unsigned hlt2_mask(half2 a, half2 b) { return hlt(a.x, b.x) * 0xffffu | hlt(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hblt2(half2 a, half2 b) { return hlt(a.x, b.x) && hlt(a.y, b.y); }
template <class = void> bool hlt(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x < y; }
template <class = void> bfloat162 hlt2(bfloat162 a, bfloat162 b) { return {float(hlt(a.x, b.x)), float(hlt(a.y, b.y))}; }
template <class = void> unsigned hlt2_mask(bfloat162 a, bfloat162 b) { return hlt(a.x, b.x) * 0xffffu | hlt(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hblt2(bfloat162 a, bfloat162 b) { return hlt(a.x, b.x) && hlt(a.y, b.y); }
template <class = void> bool hgt(half a, half b) { const float x = a, y = b; return x > y; }
template <class = void> half2 hgt2(half2 a, half2 b) { return {float(hgt(a.x, b.x)), float(hgt(a.y, b.y))}; }
template <class = void> unsigned hgt2_mask(half2 a, half2 b) { return hgt(a.x, b.x) * 0xffffu | hgt(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgt2(half2 a, half2 b) { return hgt(a.x, b.x) && hgt(a.y, b.y); }
template <class = void> bool hgt(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x > y; }
template <class = void> bfloat162 hgt2(bfloat162 a, bfloat162 b) { return {float(hgt(a.x, b.x)), float(hgt(a.y, b.y))}; }
template <class = void> unsigned hgt2_mask(bfloat162 a, bfloat162 b) { return hgt(a.x, b.x) * 0xffffu | hgt(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgt2(bfloat162 a, bfloat162 b) { return hgt(a.x, b.x) && hgt(a.y, b.y); }
template <class = void> bool hequ(half a, half b) { const float x = a, y = b; return !(x < y) && !(x > y); }
template <class = void> half2 hequ2(half2 a, half2 b) { return {float(hequ(a.x, b.x)), float(hequ(a.y, b.y))}; }
template <class = void> unsigned hequ2_mask(half2 a, half2 b) { return hequ(a.x, b.x) * 0xffffu | hequ(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbequ2(half2 a, half2 b) { return hequ(a.x, b.x) && hequ(a.y, b.y); }
template <class = void> bool hequ(bfloat16 a, bfloat16 b) { const float x = a, y = b; return !(x < y) && !(x > y); }
template <class = void> bfloat162 hequ2(bfloat162 a, bfloat162 b) { return {float(hequ(a.x, b.x)), float(hequ(a.y, b.y))}; }
template <class = void> unsigned hequ2_mask(bfloat162 a, bfloat162 b) { return hequ(a.x, b.x) * 0xffffu | hequ(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbequ2(bfloat162 a, bfloat162 b) { return hequ(a.x, b.x) && hequ(a.y, b.y); }
template <class = void> bool hneu(half a, half b) { const float x = a, y = b; return x != y; }
template <class = void> half2 hneu2(half2 a, half2 b) { return {float(hneu(a.x, b.x)), float(hneu(a.y, b.y))}; }
template <class = void> unsigned hneu2_mask(half2 a, half2 b) { return hneu(a.x, b.x) * 0xffffu | hneu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbneu2(half2 a, half2 b) { return hneu(a.x, b.x) && hneu(a.y, b.y); }
template <class = void> bool hneu(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x != y; }
template <class = void> bfloat162 hneu2(bfloat162 a, bfloat162 b) { return {float(hneu(a.x, b.x)), float(hneu(a.y, b.y))}; }
template <class = void> unsigned hneu2_mask(bfloat162 a, bfloat162 b) { return hneu(a.x, b.x) * 0xffffu | hneu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbneu2(bfloat162 a, bfloat162 b) { return hneu(a.x, b.x) && hneu(a.y, b.y); }
template <class = void> bool hleu(half a, half b) { const float x = a, y = b; return !(x > y); }
template <class = void> half2 hleu2(half2 a, half2 b) { return {float(hleu(a.x, b.x)), float(hleu(a.y, b.y))}; }
template <class = void> unsigned hleu2_mask(half2 a, half2 b) { return hleu(a.x, b.x) * 0xffffu | hleu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbleu2(half2 a, half2 b) { return hleu(a.x, b.x) && hleu(a.y, b.y); }
template <class = void> bool hleu(bfloat16 a, bfloat16 b) { const float x = a, y = b; return !(x > y); }
template <class = void> bfloat162 hleu2(bfloat162 a, bfloat162 b) { return {float(hleu(a.x, b.x)), float(hleu(a.y, b.y))}; }
template <class = void> unsigned hleu2_mask(bfloat162 a, bfloat162 b) { return hleu(a.x, b.x) * 0xffffu | hleu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbleu2(bfloat162 a, bfloat162 b) { return hleu(a.x, b.x) && hleu(a.y, b.y); }
template <class = void> bool hgeu(half a, half b) { const float x = a, y = b; return !(x < y); }
template <class = void> half2 hgeu2(half2 a, half2 b) { return {float(hgeu(a.x, b.x)), float(hgeu(a.y, b.y))}; }
template <class = void> unsigned hgeu2_mask(half2 a, half2 b) { return hgeu(a.x, b.x) * 0xffffu | hgeu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgeu2(half2 a, half2 b) { return hgeu(a.x, b.x) && hgeu(a.y, b.y); }
template <class = void> bool hgeu(bfloat16 a, bfloat16 b) { const float x = a, y = b; return !(x < y); }
template <class = void> bfloat162 hgeu2(bfloat162 a, bfloat162 b) { return {float(hgeu(a.x, b.x)), float(hgeu(a.y, b.y))}; }
template <class = void> unsigned hgeu2_mask(bfloat162 a, bfloat162 b) { return hgeu(a.x, b.x) * 0xffffu | hgeu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgeu2(bfloat162 a, bfloat162 b) { return hgeu(a.x, b.x) && hgeu(a.y, b.y); }
template <class = void> bool hltu(half a, half b) { const float x = a, y = b; return !(x >= y); }
template <class = void> half2 hltu2(half2 a, half2 b) { return {float(hltu(a.x, b.x)), float(hltu(a.y, b.y))}; }
template <class = void> unsigned hltu2_mask(half2 a, half2 b) { return hltu(a.x, b.x) * 0xffffu | hltu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbltu2(half2 a, half2 b) { return hltu(a.x, b.x) && hltu(a.y, b.y); }
template <class = void> bool hltu(bfloat16 a, bfloat16 b) { const float x = a, y = b; return !(x >= y); }
template <class = void> bfloat162 hltu2(bfloat162 a, bfloat162 b) { return {float(hltu(a.x, b.x)), float(hltu(a.y, b.y))}; }
template <class = void> unsigned hltu2_mask(bfloat162 a, bfloat162 b) { return hltu(a.x, b.x) * 0xffffu | hltu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbltu2(bfloat162 a, bfloat162 b) { return hltu(a.x, b.x) && hltu(a.y, b.y); }
template <class = void> bool hgtu(half a, half b) { const float x = a, y = b; return !(x <= y); }
template <class = void> half2 hgtu2(half2 a, half2 b) { return {float(hgtu(a.x, b.x)), float(hgtu(a.y, b.y))}; }
template <class = void> unsigned hgtu2_mask(half2 a, half2 b) { return hgtu(a.x, b.x) * 0xffffu | hgtu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgtu2(half2 a, half2 b) { return hgtu(a.x, b.x) && hgtu(a.y, b.y); }
template <class = void> bool hgtu(bfloat16 a, bfloat16 b) { const float x = a, y = b; return !(x <= y); }
template <class = void> bfloat162 hgtu2(bfloat162 a, bfloat162 b) { return {float(hgtu(a.x, b.x)), float(hgtu(a.y, b.y))}; }
template <class = void> unsigned hgtu2_mask(bfloat162 a, bfloat162 b) { return hgtu(a.x, b.x) * 0xffffu | hgtu(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbgtu2(bfloat162 a, bfloat162 b) { return hgtu(a.x, b.x) && hgtu(a.y, b.y); }
template <class = void> bool hne(half a, half b) { const float x = a, y = b; return x < y || x > y; }
template <class = void> half2 hne2(half2 a, half2 b) { return {float(hne(a.x, b.x)), float(hne(a.y, b.y))}; }
template <class = void> unsigned hne2_mask(half2 a, half2 b) { return hne(a.x, b.x) * 0xffffu | hne(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbne2(half2 a, half2 b) { return hne(a.x, b.x) && hne(a.y, b.y); }
template <class = void> bool hne(bfloat16 a, bfloat16 b) { const float x = a, y = b; return x < y || x > y; }
template <class = void> bfloat162 hne2(bfloat162 a, bfloat162 b) { return {float(hne(a.x, b.x)), float(hne(a.y, b.y))}; }
template <class = void> unsigned hne2_mask(bfloat162 a, bfloat162 b) { return hne(a.x, b.x) * 0xffffu | hne(a.y, b.y) * 0xffff0000u; }
template <class = void> bool hbne2(bfloat162 a, bfloat162 b) { return hne(a.x, b.x) && hne(a.y, b.y); }

/// Tests for NaN and infinity. hisinf gives the sign of an infinity, and otherwise 0.
template <class = void> bool hisnan(half a) { return std::isnan(float(a)); }
template <class = void> half2 hisnan2(half2 a) { return {float(hisnan(a.x)), float(hisnan(a.y))}; }
template <class = void> int hisinf(half a) { return (float(a) == INFINITY) - (float(a) == -INFINITY); }
template <class = void> bool hisnan(bfloat16 a) { return std::isnan(float(a)); }
template <class = void> bfloat162 hisnan2(bfloat162 a) { return {float(hisnan(a.x)), float(hisnan(a.y))}; }
template <class = void> int hisinf(bfloat16 a) { return (float(a) == INFINITY) - (float(a) == -INFINITY); }

/// Math functions, computed in float and rounded to nearest.
template <class = void> half hceil(half a) { const float x = a; return sycl::ceil(x); }
template <class = void> half2 h2ceil(half2 a) { return {hceil(a.x), hceil(a.y)}; }
template <class = void> bfloat16 hceil(bfloat16 a) { const float x = a; return sycl::ceil(x); }
template <class = void> bfloat162 h2ceil(bfloat162 a) { return {hceil(a.x), hceil(a.y)}; }
template <class = void> half hfloor(half a) { const float x = a; return sycl::floor(x); }
template <class = void> half2 h2floor(half2 a) { return {hfloor(a.x), hfloor(a.y)}; }
template <class = void> bfloat16 hfloor(bfloat16 a) { const float x = a; return sycl::floor(x); }
template <class = void> bfloat162 h2floor(bfloat162 a) { return {hfloor(a.x), hfloor(a.y)}; }
template <class = void> half hrint(half a) { const float x = a; return sycl::rint(x); }
template <class = void> half2 h2rint(half2 a) { return {hrint(a.x), hrint(a.y)}; }
template <class = void> bfloat16 hrint(bfloat16 a) { const float x = a; return sycl::rint(x); }
template <class = void> bfloat162 h2rint(bfloat162 a) { return {hrint(a.x), hrint(a.y)}; }
template <class = void> half htrunc(half a) { const float x = a; return sycl::trunc(x); }
template <class = void> half2 h2trunc(half2 a) { return {htrunc(a.x), htrunc(a.y)}; }
template <class = void> bfloat16 htrunc(bfloat16 a) { const float x = a; return sycl::trunc(x); }
template <class = void> bfloat162 h2trunc(bfloat162 a) { return {htrunc(a.x), htrunc(a.y)}; }
template <class = void> half hsqrt(half a) { const float x = a; return sycl::sqrt(x); }
template <class = void> half2 h2sqrt(half2 a) { return {hsqrt(a.x), hsqrt(a.y)}; }
template <class = void> bfloat16 hsqrt(bfloat16 a) { const float x = a; return sycl::sqrt(x); }
template <class = void> bfloat162 h2sqrt(bfloat162 a) { return {hsqrt(a.x), hsqrt(a.y)}; }
template <class = void> half hrsqrt(half a) { const float x = a; return sycl::rsqrt(x); }
template <class = void> half2 h2rsqrt(half2 a) { return {hrsqrt(a.x), hrsqrt(a.y)}; }
template <class = void> bfloat16 hrsqrt(bfloat16 a) { const float x = a; return sycl::rsqrt(x); }
template <class = void> bfloat162 h2rsqrt(bfloat162 a) { return {hrsqrt(a.x), hrsqrt(a.y)}; }
template <class = void> half hrcp(half a) { const float x = a; return 1 / float(x); }
template <class = void> half2 h2rcp(half2 a) { return {hrcp(a.x), hrcp(a.y)}; }
template <class = void> bfloat16 hrcp(bfloat16 a) { const float x = a; return 1 / float(x); }
template <class = void> bfloat162 h2rcp(bfloat162 a) { return {hrcp(a.x), hrcp(a.y)}; }
template <class = void> half hexp(half a) { const float x = a; return detail::except_ties(a, sycl::exp(x), 0x1f793c07u, 0x25cf3c17u); }
template <class = void> half2 h2exp(half2 a) { return {hexp(a.x), hexp(a.y)}; }
template <class = void> bfloat16 hexp(bfloat16 a) { const float x = a; return sycl::exp(x); }
template <class = void> bfloat162 h2exp(bfloat162 a) { return {hexp(a.x), hexp(a.y)}; }
template <class = void> half hexp2(half a) { const float x = a; return detail::except_ties(a, sycl::exp2(x), 0x11c53c01u); }
template <class = void> half2 h2exp2(half2 a) { return {hexp2(a.x), hexp2(a.y)}; }
template <class = void> bfloat16 hexp2(bfloat16 a) { const float x = a; return sycl::exp2(x); }
template <class = void> bfloat162 h2exp2(bfloat162 a) { return {hexp2(a.x), hexp2(a.y)}; }
template <class = void> half hexp10(half a) { const float x = a; return detail::except_ties(a, sycl::exp10(x), 0xbf0a2473u); }
template <class = void> half2 h2exp10(half2 a) { return {hexp10(a.x), hexp10(a.y)}; }
template <class = void> bfloat16 hexp10(bfloat16 a) { const float x = a; return detail::except_ties(a, sycl::exp10(x), 0xbc953f75u); }
template <class = void> bfloat162 h2exp10(bfloat162 a) { return {hexp10(a.x), hexp10(a.y)}; }
template <class = void> half hlog(half a) { const float x = a; return detail::except_ties(a, sycl::log(x), 0x1d78c53bu); }
template <class = void> half2 h2log(half2 a) { return {hlog(a.x), hlog(a.y)}; }
template <class = void> bfloat16 hlog(bfloat16 a) { const float x = a; return sycl::log(x); }
template <class = void> bfloat162 h2log(bfloat162 a) { return {hlog(a.x), hlog(a.y)}; }
template <class = void> half hlog2(half a) { const float x = a; return sycl::log2(x); }
template <class = void> half2 h2log2(half2 a) { return {hlog2(a.x), hlog2(a.y)}; }
template <class = void> bfloat16 hlog2(bfloat16 a) { const float x = a; return sycl::log2(x); }
template <class = void> bfloat162 h2log2(bfloat162 a) { return {hlog2(a.x), hlog2(a.y)}; }
template <class = void> half hlog10(half a) { const float x = a; return detail::except_ties(a, sycl::log10(x), 0x338fb903u, 0x33f8b8d5u, 0x57e14033u, 0x69d042f3u, 0x719d440fu); }
template <class = void> half2 h2log10(half2 a) { return {hlog10(a.x), hlog10(a.y)}; }
template <class = void> bfloat16 hlog10(bfloat16 a) { const float x = a; return sycl::log10(x); }
template <class = void> bfloat162 h2log10(bfloat162 a) { return {hlog10(a.x), hlog10(a.y)}; }
template <class = void> half hsin(half a) { const float x = a; return detail::except_ties(a, sycl::sin(x), 0x32b332a7u, 0x5816bb72u, 0x5cb0bbffu, 0xb2b3b2a7u, 0xd8163b72u, 0xdcb03bffu); }
template <class = void> half2 h2sin(half2 a) { return {hsin(a.x), hsin(a.y)}; }
template <class = void> bfloat16 hsin(bfloat16 a) { const float x = a; return sycl::sin(x); }
template <class = void> bfloat162 h2sin(bfloat162 a) { return {hsin(a.x), hsin(a.y)}; }
template <class = void> half hcos(half a) { const float x = a; return detail::except_ties(a, sycl::cos(x), 0x2b7c3bfdu, 0xab7c3bfdu); }
template <class = void> half2 h2cos(half2 a) { return {hcos(a.x), hcos(a.y)}; }
template <class = void> bfloat16 hcos(bfloat16 a) { const float x = a; return sycl::cos(x); }
template <class = void> bfloat162 h2cos(bfloat162 a) { return {hcos(a.x), hcos(a.y)}; }
template <class = void> half htanh(half a) { const float x = a; return sycl::tanh(x); }
template <class = void> half2 h2tanh(half2 a) { return {htanh(a.x), htanh(a.y)}; }
template <class = void> bfloat16 htanh(bfloat16 a) { const float x = a; return sycl::tanh(x); }
template <class = void> bfloat162 h2tanh(bfloat162 a) { return {htanh(a.x), htanh(a.y)}; }
template <class = void> half htanh_approx(half a) { const float x = a; return sycl::tanh(x); }
template <class = void> half2 h2tanh_approx(half2 a) { return {htanh_approx(a.x), htanh_approx(a.y)}; }
template <class = void> bfloat16 htanh_approx(bfloat16 a) { const float x = a; return sycl::tanh(x); }
template <class = void> bfloat162 h2tanh_approx(bfloat162 a) { return {htanh_approx(a.x), htanh_approx(a.y)}; }

} // namespace syclify
