// Integer intrinsics: counting and moving bits, and parts of products and sums.
#pragma once

#include <syclify/core.hpp>

namespace syclify {

// Each is a template so that the user's own overload wins, and does not clash.

/// The number of bits that are set.
template <class = void> int popc(unsigned x) { return sycl::popcount(x); }
template <class = void> int popcll(unsigned long long x) { return int(sycl::popcount(x)); }

/// The number of zeros above the highest set bit.
template <class = void> int clz(int x) { return sycl::clz(x); }
template <class = void> int clzll(long long x) { return int(sycl::clz(x)); }

/// The place of the lowest set bit, counted from 1, or 0 if there is none.
template <class = void> int find_first_set(int x) { return x ? sycl::ctz(x) + 1 : 0; }
template <class = void> int find_first_set_ll(long long x) { return x ? int(sycl::ctz(x)) + 1 : 0; }

/// The place of the set bit that is `offset` set bits from `base`, which counts as the first, or ~0u.
template <class = void> unsigned find_nth_set(unsigned mask, unsigned base, int offset) {
  if (offset == 0)
    return mask >> base & 1 ? base : ~0u;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned place = base; place < 32; place += step)
    if (mask >> place & 1 && (offset -= step) == 0)
      return place;
  return ~0u;
}

/// The bytes in reverse order.
template <class = void> unsigned short bswap16(unsigned short x) { return uint16_t(x << 8 | x >> 8); }
template <class = void> unsigned bswap32(unsigned x) {
  return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}
template <class = void> unsigned long long bswap64(unsigned long long x) {
  return uint64_t(bswap32(unsigned(x))) << 32 | bswap32(unsigned(x >> 32));
}

/// The bits in reverse order.
template <class = void> unsigned brev(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  return bswap32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}
template <class = void> unsigned long long brevll(unsigned long long x) {
  return uint64_t(brev(unsigned(x))) << 32 | brev(unsigned(x >> 32));
}

/// Four of the eight bytes of `high:low`, each chosen by the low three bits of a nibble of `selector`.
template <class = void> unsigned byte_perm(unsigned low, unsigned high, unsigned selector) {
  unsigned chosen = 0;
  for (int i = 0; i < 4; ++i, selector >>= 4)
    chosen |= ((selector & 4 ? high : low) >> 8 * (selector & 3) & 0xff) << 8 * i;
  return chosen;
}

/// Shifts `high:low`, and gives its high word (l) or low word (r). The count wraps at 32, or is clamped (c).
template <class = void> unsigned funnelshift_lc(unsigned low, unsigned high, unsigned count) {
  return unsigned((uint64_t(high) << 32 | low) << (count < 32 ? count : 32) >> 32);
}
template <class = void> unsigned funnelshift_rc(unsigned low, unsigned high, unsigned count) {
  return unsigned((uint64_t(high) << 32 | low) >> (count < 32 ? count : 32));
}
template <class = void> unsigned funnelshift_l(unsigned low, unsigned high, unsigned count) {
  return funnelshift_lc(low, high, count % 32);
}
template <class = void> unsigned funnelshift_r(unsigned low, unsigned high, unsigned count) {
  return funnelshift_rc(low, high, count % 32);
}

/// The product of the low 24 bits of each operand. Unlike sycl::mul24, it is defined for any operands.
template <class = void> constexpr int mul24(int a, int b) {
  return int(unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8));
}
template <class = void> constexpr unsigned umul24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}

/// The high half of the product.
template <class = void> int mulhi(int a, int b) { return int(int64_t(a) * b >> 32); }
template <class = void> unsigned umulhi(unsigned a, unsigned b) { return unsigned(uint64_t(a) * b >> 32); }
template <class = void> long long mul64hi(long long a, long long b) { return sycl::mul_hi(a, b); }
template <class = void> unsigned long long umul64hi(unsigned long long a, unsigned long long b) {
  return sycl::mul_hi(a, b);
}

/// The average, with no overflow, rounded down or (r) up.
template <class = void> int hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
template <class = void> int rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
template <class = void> unsigned uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
template <class = void> unsigned urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }

/// `|a - b| + sum`.
template <class = void> unsigned sad(int a, int b, unsigned sum) {
  return sum + (a > b ? unsigned(a) - unsigned(b) : unsigned(b) - unsigned(a));
}
template <class = void> unsigned usad(unsigned a, unsigned b, unsigned sum) {
  return sum + (a > b ? a - b : b - a);
}

} // namespace syclify
