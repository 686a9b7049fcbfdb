// Arithmetic on two 16-bit or four 8-bit integers in one word, and their dot products.
#pragma once
// Generated from helpers/families/templates/simd.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/lanes.hpp>
#include <syclify/vector_types.hpp>

namespace syclify {

/// Lane by lane, for 2 or 4 signed (s) or unsigned (u) lanes. Results wrap, or saturate (ss, us).
template <class = void> constexpr unsigned vabs2(unsigned xs) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x) { return x < 0 ? -x : x; }, xs);
}
template <class = void> constexpr unsigned vabs4(unsigned xs) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x) { return x < 0 ? -x : x; }, xs);
}
template <class = void> constexpr unsigned vabsss2(unsigned xs) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x) { return detail::clamp_to<lane>(x < 0 ? -x : x); }, xs);
}
template <class = void> constexpr unsigned vabsss4(unsigned xs) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x) { return detail::clamp_to<lane>(x < 0 ? -x : x); }, xs);
}
template <class = void> constexpr unsigned vneg2(unsigned xs) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x) { return -x; }, xs);
}
template <class = void> constexpr unsigned vneg4(unsigned xs) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x) { return -x; }, xs);
}
template <class = void> constexpr unsigned vnegss2(unsigned xs) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x) { return detail::clamp_to<lane>(-x); }, xs);
}
template <class = void> constexpr unsigned vnegss4(unsigned xs) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x) { return detail::clamp_to<lane>(-x); }, xs);
}
template <class = void> constexpr unsigned vadd2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return x + y; }, xs, ys);
}
template <class = void> constexpr unsigned vadd4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return x + y; }, xs, ys);
}
template <class = void> constexpr unsigned vaddss2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x + y); }, xs, ys);
}
template <class = void> constexpr unsigned vaddss4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x + y); }, xs, ys);
}
template <class = void> constexpr unsigned vaddus2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x + y); }, xs, ys);
}
template <class = void> constexpr unsigned vaddus4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x + y); }, xs, ys);
}
template <class = void> constexpr unsigned vsub2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return x - y; }, xs, ys);
}
template <class = void> constexpr unsigned vsub4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return x - y; }, xs, ys);
}
template <class = void> constexpr unsigned vsubss2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x - y); }, xs, ys);
}
template <class = void> constexpr unsigned vsubss4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x - y); }, xs, ys);
}
template <class = void> constexpr unsigned vsubus2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x - y); }, xs, ys);
}
template <class = void> constexpr unsigned vsubus4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::clamp_to<lane>(x - y); }, xs, ys);
}
template <class = void> constexpr unsigned vabsdiffs2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::distance(x, y); }, xs, ys);
}
template <class = void> constexpr unsigned vabsdiffs4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::distance(x, y); }, xs, ys);
}
template <class = void> constexpr unsigned vabsdiffu2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::distance(x, y); }, xs, ys);
}
template <class = void> constexpr unsigned vabsdiffu4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return detail::distance(x, y); }, xs, ys);
}
template <class = void> constexpr unsigned vavgs2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y + (x + y >= 0)) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vavgs4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y + (x + y >= 0)) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vavgu2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y + 1) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vavgu4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y + 1) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vhaddu2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vhaddu4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return (x + y) >> 1; }, xs, ys);
}
template <class = void> constexpr unsigned vmaxs2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return x > y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vmaxs4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return x > y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vmaxu2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return x > y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vmaxu4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return x > y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vmins2(unsigned xs, unsigned ys) {
  using lane = int16_t;
  return detail::each_lane<lane>([](int x, int y) { return x < y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vmins4(unsigned xs, unsigned ys) {
  using lane = int8_t;
  return detail::each_lane<lane>([](int x, int y) { return x < y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vminu2(unsigned xs, unsigned ys) {
  using lane = uint16_t;
  return detail::each_lane<lane>([](int x, int y) { return x < y ? x : y; }, xs, ys);
}
template <class = void> constexpr unsigned vminu4(unsigned xs, unsigned ys) {
  using lane = uint8_t;
  return detail::each_lane<lane>([](int x, int y) { return x < y ? x : y; }, xs, ys);
}

/// Compares each lane. Where it holds, the lane is 1 (vset) or has every bit set (vcmp).
template <class = void> constexpr unsigned vseteq2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x == y; }, a, b); }
template <class = void> constexpr unsigned vcmpeq2(unsigned a, unsigned b) { return vseteq2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vseteq4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x == y; }, a, b); }
template <class = void> constexpr unsigned vcmpeq4(unsigned a, unsigned b) { return vseteq4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetne2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x != y; }, a, b); }
template <class = void> constexpr unsigned vcmpne2(unsigned a, unsigned b) { return vsetne2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetne4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x != y; }, a, b); }
template <class = void> constexpr unsigned vcmpne4(unsigned a, unsigned b) { return vsetne4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetges2(unsigned a, unsigned b) { return detail::each_lane<int16_t>([](int x, int y) { return x >= y; }, a, b); }
template <class = void> constexpr unsigned vcmpges2(unsigned a, unsigned b) { return vsetges2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetges4(unsigned a, unsigned b) { return detail::each_lane<int8_t>([](int x, int y) { return x >= y; }, a, b); }
template <class = void> constexpr unsigned vcmpges4(unsigned a, unsigned b) { return vsetges4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetgeu2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x >= y; }, a, b); }
template <class = void> constexpr unsigned vcmpgeu2(unsigned a, unsigned b) { return vsetgeu2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetgeu4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x >= y; }, a, b); }
template <class = void> constexpr unsigned vcmpgeu4(unsigned a, unsigned b) { return vsetgeu4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetgts2(unsigned a, unsigned b) { return detail::each_lane<int16_t>([](int x, int y) { return x > y; }, a, b); }
template <class = void> constexpr unsigned vcmpgts2(unsigned a, unsigned b) { return vsetgts2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetgts4(unsigned a, unsigned b) { return detail::each_lane<int8_t>([](int x, int y) { return x > y; }, a, b); }
template <class = void> constexpr unsigned vcmpgts4(unsigned a, unsigned b) { return vsetgts4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetgtu2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x > y; }, a, b); }
template <class = void> constexpr unsigned vcmpgtu2(unsigned a, unsigned b) { return vsetgtu2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetgtu4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x > y; }, a, b); }
template <class = void> constexpr unsigned vcmpgtu4(unsigned a, unsigned b) { return vsetgtu4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetles2(unsigned a, unsigned b) { return detail::each_lane<int16_t>([](int x, int y) { return x <= y; }, a, b); }
template <class = void> constexpr unsigned vcmples2(unsigned a, unsigned b) { return vsetles2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetles4(unsigned a, unsigned b) { return detail::each_lane<int8_t>([](int x, int y) { return x <= y; }, a, b); }
template <class = void> constexpr unsigned vcmples4(unsigned a, unsigned b) { return vsetles4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetleu2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x <= y; }, a, b); }
template <class = void> constexpr unsigned vcmpleu2(unsigned a, unsigned b) { return vsetleu2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetleu4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x <= y; }, a, b); }
template <class = void> constexpr unsigned vcmpleu4(unsigned a, unsigned b) { return vsetleu4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetlts2(unsigned a, unsigned b) { return detail::each_lane<int16_t>([](int x, int y) { return x < y; }, a, b); }
template <class = void> constexpr unsigned vcmplts2(unsigned a, unsigned b) { return vsetlts2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetlts4(unsigned a, unsigned b) { return detail::each_lane<int8_t>([](int x, int y) { return x < y; }, a, b); }
template <class = void> constexpr unsigned vcmplts4(unsigned a, unsigned b) { return vsetlts4(a, b) * uint8_t(-1); }
template <class = void> constexpr unsigned vsetltu2(unsigned a, unsigned b) { return detail::each_lane<uint16_t>([](int x, int y) { return x < y; }, a, b); }
template <class = void> constexpr unsigned vcmpltu2(unsigned a, unsigned b) { return vsetltu2(a, b) * uint16_t(-1); }
template <class = void> constexpr unsigned vsetltu4(unsigned a, unsigned b) { return detail::each_lane<uint8_t>([](int x, int y) { return x < y; }, a, b); }
template <class = void> constexpr unsigned vcmpltu4(unsigned a, unsigned b) { return vsetltu4(a, b) * uint8_t(-1); }

/// The sum of the lanes' absolute differences.
template <class = void> constexpr unsigned vsads2(unsigned a, unsigned b) { return detail::sum_of_distances<int16_t>(a, b); }
template <class = void> constexpr unsigned vsads4(unsigned a, unsigned b) { return detail::sum_of_distances<int8_t>(a, b); }
template <class = void> constexpr unsigned vsadu2(unsigned a, unsigned b) { return detail::sum_of_distances<uint16_t>(a, b); }
template <class = void> constexpr unsigned vsadu4(unsigned a, unsigned b) { return detail::sum_of_distances<uint8_t>(a, b); }

/// For dynamic programming: the extreme of three values, or of `a + b` and `c`, at least 0 with `_relu`.
/// The vib forms say in each flag whether `a` was chosen.
template <class = void> constexpr int vimax3_s32(int a, int b, int c) { return std::max(std::max(a, b), c); }
template <class = void> constexpr int viaddmax_s32(int a, int b, int c) { return std::max<int>(unsigned(a) + unsigned(b), c); }
template <class = void> constexpr int vibmax_s32(int a, int b, bool *flag) { return (*flag = a >= b) ? a : b; }
template <class = void> constexpr unsigned vimax3_s16x2(unsigned a, unsigned b, unsigned c) { return vmaxs2(vmaxs2(a, b), c); }
template <class = void> constexpr unsigned viaddmax_s16x2(unsigned a, unsigned b, unsigned c) { return vmaxs2(vadd2(a, b), c); }
template <class = void> constexpr unsigned vibmax_s16x2(unsigned a, unsigned b, bool *high, bool *low) {
  const unsigned chosen = vmaxs2(a, b);
  *high = chosen >> 16 == a >> 16, *low = uint16_t(chosen) == uint16_t(a);
  return chosen;
}
template <class = void> constexpr unsigned vimax3_u32(unsigned a, unsigned b, unsigned c) { return std::max(std::max(a, b), c); }
template <class = void> constexpr unsigned viaddmax_u32(unsigned a, unsigned b, unsigned c) { return std::max<unsigned>(unsigned(a) + unsigned(b), c); }
template <class = void> constexpr unsigned vibmax_u32(unsigned a, unsigned b, bool *flag) { return (*flag = a >= b) ? a : b; }
template <class = void> constexpr unsigned vimax3_u16x2(unsigned a, unsigned b, unsigned c) { return vmaxu2(vmaxu2(a, b), c); }
template <class = void> constexpr unsigned viaddmax_u16x2(unsigned a, unsigned b, unsigned c) { return vmaxu2(vadd2(a, b), c); }
template <class = void> constexpr unsigned vibmax_u16x2(unsigned a, unsigned b, bool *high, bool *low) {
  const unsigned chosen = vmaxu2(a, b);
  *high = chosen >> 16 == a >> 16, *low = uint16_t(chosen) == uint16_t(a);
  return chosen;
}
template <class = void> constexpr int vimax_s32_relu(int a, int b) { return std::max(std::max(a, b), 0); }
template <class = void> constexpr unsigned vimax_s16x2_relu(unsigned a, unsigned b) { return vmaxs2(vmaxs2(a, b), 0); }
template <class = void> constexpr int vimax3_s32_relu(int a, int b, int c) { return std::max(vimax3_s32(a, b, c), 0); }
template <class = void> constexpr unsigned vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return vmaxs2(vimax3_s16x2(a, b, c), 0); }
template <class = void> constexpr int viaddmax_s32_relu(int a, int b, int c) { return std::max(viaddmax_s32(a, b, c), 0); }
template <class = void> constexpr unsigned viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) { return vmaxs2(viaddmax_s16x2(a, b, c), 0); }
template <class = void> constexpr int vimin3_s32(int a, int b, int c) { return std::min(std::min(a, b), c); }
template <class = void> constexpr int viaddmin_s32(int a, int b, int c) { return std::min<int>(unsigned(a) + unsigned(b), c); }
template <class = void> constexpr int vibmin_s32(int a, int b, bool *flag) { return (*flag = a <= b) ? a : b; }
template <class = void> constexpr unsigned vimin3_s16x2(unsigned a, unsigned b, unsigned c) { return vmins2(vmins2(a, b), c); }
template <class = void> constexpr unsigned viaddmin_s16x2(unsigned a, unsigned b, unsigned c) { return vmins2(vadd2(a, b), c); }
template <class = void> constexpr unsigned vibmin_s16x2(unsigned a, unsigned b, bool *high, bool *low) {
  const unsigned chosen = vmins2(a, b);
  *high = chosen >> 16 == a >> 16, *low = uint16_t(chosen) == uint16_t(a);
  return chosen;
}
template <class = void> constexpr unsigned vimin3_u32(unsigned a, unsigned b, unsigned c) { return std::min(std::min(a, b), c); }
template <class = void> constexpr unsigned viaddmin_u32(unsigned a, unsigned b, unsigned c) { return std::min<unsigned>(unsigned(a) + unsigned(b), c); }
template <class = void> constexpr unsigned vibmin_u32(unsigned a, unsigned b, bool *flag) { return (*flag = a <= b) ? a : b; }
template <class = void> constexpr unsigned vimin3_u16x2(unsigned a, unsigned b, unsigned c) { return vminu2(vminu2(a, b), c); }
template <class = void> constexpr unsigned viaddmin_u16x2(unsigned a, unsigned b, unsigned c) { return vminu2(vadd2(a, b), c); }
template <class = void> constexpr unsigned vibmin_u16x2(unsigned a, unsigned b, bool *high, bool *low) {
  const unsigned chosen = vminu2(a, b);
  *high = chosen >> 16 == a >> 16, *low = uint16_t(chosen) == uint16_t(a);
  return chosen;
}
template <class = void> constexpr int vimin_s32_relu(int a, int b) { return std::max(std::min(a, b), 0); }
template <class = void> constexpr unsigned vimin_s16x2_relu(unsigned a, unsigned b) { return vmaxs2(vmins2(a, b), 0); }
template <class = void> constexpr int vimin3_s32_relu(int a, int b, int c) { return std::max(vimin3_s32(a, b, c), 0); }
template <class = void> constexpr unsigned vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return vmaxs2(vimin3_s16x2(a, b, c), 0); }
template <class = void> constexpr int viaddmin_s32_relu(int a, int b, int c) { return std::max(viaddmin_s32(a, b, c), 0); }
template <class = void> constexpr unsigned viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) { return vmaxs2(viaddmin_s16x2(a, b, c), 0); }

/// `sum` plus the dot product of four bytes and four bytes, or of two halfwords and the low or high two bytes.
template <class = void> constexpr int dp4a(int a, int b, int sum) { return detail::dot_product<int8_t, int8_t>(a, b, sum); }
template <class = void> int dp4a(char4 a, char4 b, int sum) { return dp4a(sycl::bit_cast<int>(a), sycl::bit_cast<int>(b), sum); }
template <class = void> constexpr unsigned dp4a(unsigned a, unsigned b, unsigned sum) { return detail::dot_product<uint8_t, uint8_t>(a, b, sum); }
template <class = void> unsigned dp4a(uchar4 a, uchar4 b, unsigned sum) { return dp4a(sycl::bit_cast<unsigned>(a), sycl::bit_cast<unsigned>(b), sum); }
template <class = void> constexpr int dp2a_lo(int a, int b, int sum) { return detail::dot_product<int16_t, int8_t>(a, b, sum); }
template <class = void> int dp2a_lo(short2 a, char4 b, int sum) { return dp2a_lo(sycl::bit_cast<int>(a), sycl::bit_cast<int>(b), sum); }
template <class = void> constexpr unsigned dp2a_lo(unsigned a, unsigned b, unsigned sum) { return detail::dot_product<uint16_t, uint8_t>(a, b, sum); }
template <class = void> unsigned dp2a_lo(ushort2 a, uchar4 b, unsigned sum) { return dp2a_lo(sycl::bit_cast<unsigned>(a), sycl::bit_cast<unsigned>(b), sum); }
template <class = void> constexpr int dp2a_hi(int a, int b, int sum) { return detail::dot_product<int16_t, int8_t>(a, b >> 16, sum); }
template <class = void> int dp2a_hi(short2 a, char4 b, int sum) { return dp2a_hi(sycl::bit_cast<int>(a), sycl::bit_cast<int>(b), sum); }
template <class = void> constexpr unsigned dp2a_hi(unsigned a, unsigned b, unsigned sum) { return detail::dot_product<uint16_t, uint8_t>(a, b >> 16, sum); }
template <class = void> unsigned dp2a_hi(ushort2 a, uchar4 b, unsigned sum) { return dp2a_hi(sycl::bit_cast<unsigned>(a), sycl::bit_cast<unsigned>(b), sum); }

} // namespace syclify
