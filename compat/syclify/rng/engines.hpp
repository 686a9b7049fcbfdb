// The states of cuRAND's pseudorandom generators. Each gives cuRAND's numbers for the same seed, sequence and
// offset.
#pragma once

#include <syclify/vector_types.hpp>

namespace syclify::rng {
namespace detail {

// Box and Muller's method makes two values, and the second is kept here. The double is held as bits, so that
// a kernel that never asks for one runs on a device that has none.
struct spare_normals {
  enum kind { none, normal, log_normal } float_kind, double_kind;
  float as_float;
  uint64_t double_bits;
};

// A polynomial over GF(2), of degree below 160.
struct polynomial {
  uint64_t words[3];
  constexpr bool has(int power) const { return words[power / 64] >> power % 64 & 1; }
};

// The product modulo the characteristic polynomial of XORWOW's step.
constexpr polynomial multiply(const polynomial &a, const polynomial &b) {
  uint64_t low = 0, middle = 0, high = 0;
  for (int power = 159; power >= 0; --power) {
    high = high << 1 | middle >> 63, middle = middle << 1 | low >> 63, low <<= 1;
    if (high >> 32)
      low ^= 0x861003000060001, middle ^= 0xf3c003500062121, high ^= 0x100000f0e;
    if (b.has(power))
      low ^= a.words[0], middle ^= a.words[1], high ^= a.words[2];
  }
  return {{low, middle, high}};
}

// Element i is x to the power 2^i. With the step in place of x, it is a jump of 2^i steps.
template <int Count> struct jump_table {
  polynomial jumps[Count]{{{2, 0, 0}}};
  constexpr jump_table() {
    for (int i = 1; i < Count; ++i)
      jumps[i] = multiply(jumps[i - 1], jumps[i - 1]);
  }
};
template <int Count> inline constexpr jump_table<Count> xorwow_jumps{};

// A 3 by 3 matrix modulo Modulus.
template <uint64_t Modulus> struct transition {
  uint32_t at[3][3];

  static constexpr uint32_t dot(const uint32_t (&row)[3], uint64_t x, uint64_t y, uint64_t z) {
    return (row[0] * x % Modulus + row[1] * y % Modulus + row[2] * z % Modulus) % Modulus;
  }
  constexpr transition squared(int times = 1) const {
    transition power = *this;
    for (; times > 0; --times) {
      const transition m = power;
      for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j)
          power.at[i][j] = dot(m.at[i], m.at[0][j], m.at[1][j], m.at[2][j]);
    }
    return power;
  }
  void apply(uint32_t (&v)[3], uint64_t times) const {
    for (transition m = *this; times; times >>= 1, m = m.squared())
      if (times & 1) {
        const uint32_t x = v[0], y = v[1], z = v[2];
        for (int i = 0; i < 3; ++i)
          v[i] = dot(m.at[i], x, y, z);
      }
  }
};

} // namespace detail

namespace types {

/// Marsaglia's XORWOW, which is cuRAND's default. Sequences are 2^67 values apart.
struct xorwow {
  uint32_t d, v[5];
  detail::spare_normals spare;

  void seed(uint64_t seed) {
    const uint32_t a = (uint32_t(seed) ^ 0xaad26b49u) * 1099087573u,
                   b = (uint32_t(seed >> 32) ^ 0xf7dcefddu) * 2591861531u;
    *this = {6615241 + a + b, {123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a}, {}};
  }
  uint32_t next() { return shift(), v[4] + (d += weyl_step); }
  void skip(uint64_t n) { jump(n, 0), d += weyl_step * uint32_t(n); }
  void skip_sequences(uint64_t n) { jump(n, sequence_bits); }

private:
  static constexpr uint32_t weyl_step = 362437;
  static constexpr int sequence_bits = 67;

  void shift() {
    const uint32_t t = v[0] ^ v[0] >> 2;
    v[0] = v[1], v[1] = v[2], v[2] = v[3], v[3] = v[4], v[4] ^= v[4] << 4 ^ t ^ t << 1;
  }
  void jump(uint64_t n, int first_bit) {
    for (int bit = first_bit; n; n >>= 1, ++bit) {
      if (!(n & 1))
        continue;
      const detail::polynomial &by = detail::xorwow_jumps<sequence_bits + 64>.jumps[bit];
      uint32_t sum[5] = {};
      for (int power = 0; power < 160; ++power, shift())
        for (int i = 0; i < 5; ++i)
          sum[i] ^= by.has(power) ? v[i] : 0;
      for (int i = 0; i < 5; ++i)
        v[i] = sum[i];
    }
  }
};

/// Philox4x32-10, of Salmon and others. The sequence is the upper half of its counter.
struct philox {
  uint64_t counter, sequence;
  uint4 block;
  uint64_t key;
  uint32_t used;
  detail::spare_normals spare;

  void seed(uint64_t seed) { *this = {0, 0, {}, seed, 0, {}}; }
  uint32_t next() {
    const uint32_t value = used == 0 ? block.x : used == 1 ? block.y : used == 2 ? block.z : block.w;
    if (++used == 4)
      used = 0, advance(1);
    return value;
  }
  uint4 next4() {
    if (used != 0)
      return {next(), next(), next(), next()};
    const uint4 whole = block;
    return advance(1), whole;
  }
  void skip(uint64_t n) { advance(n / 4 + (used + n % 4) / 4), used = (used + n) % 4; }
  void skip_sequences(uint64_t n) { sequence += n, advance(0); }

  static uint4 encrypt(uint4 x, uint2 key) {
    for (int round = 0; round < 10; ++round, key.x += 0x9e3779b9, key.y += 0xbb67ae85) {
      const uint64_t p = uint64_t(0xd2511f53) * x.x, q = uint64_t(0xcd9e8d57) * x.z;
      x = {uint32_t(q >> 32) ^ x.y ^ key.x, uint32_t(q), uint32_t(p >> 32) ^ x.w ^ key.y, uint32_t(p)};
    }
    return x;
  }

private:
  void advance(uint64_t blocks) {
    counter += blocks, sequence += counter < blocks;
    block =
        encrypt({uint32_t(counter), uint32_t(counter >> 32), uint32_t(sequence), uint32_t(sequence >> 32)},
                {uint32_t(key), uint32_t(key >> 32)});
  }
};

/// L'Ecuyer's MRG32k3a. Subsequences are 2^76 values apart, and sequences 2^127. It needs double precision.
struct mrg32k3a {
  uint32_t s1[3], s2[3];
  detail::spare_normals spare;

  void seed(uint64_t seed) {
    const uint64_t a = 12345 * (seed ? uint64_t(uint32_t(seed) ^ 0x55555555) : 1),
                   b = 12345 * (seed ? seed >> 32 ^ 0xaaaaaaaa : 1);
    *this = {{uint32_t(a % m1), uint32_t(b % m1), uint32_t(a % m1)},
             {uint32_t(b % m2), uint32_t(a % m2), uint32_t(b % m2)},
             {}};
  }
  // From 1 to m1.
  uint32_t draw() {
    const uint32_t p = (1403580 * uint64_t(s1[1]) + 810728 * (m1 - s1[0])) % m1;
    const uint32_t q = (527612 * uint64_t(s2[2]) + 1370589 * (m2 - s2[0])) % m2;
    s1[0] = s1[1], s1[1] = s1[2], s1[2] = p, s2[0] = s2[1], s2[1] = s2[2], s2[2] = q;
    return p > q ? p - q : p - q + m1;
  }
  uint32_t next() { return uint32_t(draw() * 1.000000048662); }
  void skip(uint64_t n) { jump<0>(n); }
  void skip_subsequences(uint64_t n) { jump<76>(n); }
  void skip_sequences(uint64_t n) { jump<127>(n); }

private:
  static constexpr uint64_t m1 = 4294967087, m2 = 4294944443;

  template <int Bits> void jump(uint64_t n) {
    constexpr auto first =
        detail::transition<m1>{{{0, 1, 0}, {0, 0, 1}, {m1 - 810728, 1403580, 0}}}.squared(Bits);
    constexpr auto second =
        detail::transition<m2>{{{0, 1, 0}, {0, 0, 1}, {m2 - 1370589, 0, 527612}}}.squared(Bits);
    first.apply(s1, n), second.apply(s2, n);
  }
};

/// Sobol's quasirandom sequence in one dimension, with an optional scramble. Word is its width.
template <class Word, bool Scrambled> struct sobol {
  Word i, x, c, direction_vectors[8 * sizeof(Word)];

  void start(const Word *directions, Word scramble, Word offset) {
    for (size_t bit = 0; bit < 8 * sizeof(Word); ++bit)
      direction_vectors[bit] = directions[bit];
    i = 0, c = scramble, skip(offset);
  }
  Word next() {
    const Word value = x;
    return x ^= direction_vectors[sycl::ctz(Word(~i)) % (8 * sizeof(Word))], ++i, value;
  }
  void skip(Word n) { i += n, x = c ^ point(direction_vectors, i); }

  static Word point(const Word *directions, Word index) {
    Word sum = 0;
    for (Word gray = index ^ index >> 1; gray; gray >>= 1, ++directions)
      sum ^= gray & 1 ? *directions : 0;
    return sum;
  }
};
using sobol32 = sobol<unsigned, false>;
using sobol64 = sobol<unsigned long long, false>;
using scrambled_sobol32 = sobol<unsigned, true>;
using scrambled_sobol64 = sobol<unsigned long long, true>;

} // namespace types
using namespace types;

} // namespace syclify::rng
