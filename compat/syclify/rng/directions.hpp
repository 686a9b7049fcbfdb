// Direction vectors for Sobol sequences. The first 16 dimensions are Joe and Kuo's, as cuRAND's are. The
// others have their primitive polynomials and pseudorandom initial numbers.
#pragma once

#include <syclify/rng/engines.hpp>
#include <syclify/rng/types.hpp>

#include <vector>

namespace syclify::rng {
namespace detail {

constexpr unsigned most_dimensions = 20000;

// Whether x generates every non-zero element modulo p, a polynomial over GF(2).
inline bool is_primitive(uint32_t p, int degree) {
  const auto times = [=](uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (; b; b >>= 1, a <<= 1) {
      a ^= a >> degree ? p : 0;
      product ^= b & 1 ? a : 0;
    }
    return product;
  };
  const auto power_of_x = [&](uint32_t exponent) {
    uint32_t power = 1;
    for (uint32_t base = times(2, 1); exponent; exponent >>= 1, base = times(base, base))
      power = exponent & 1 ? times(power, base) : power;
    return power;
  };
  const uint32_t order = (1u << degree) - 1;
  if (power_of_x(order) != 1)
    return false;
  for (uint32_t factor = 3; factor * factor <= order; factor += 2)
    if (order % factor == 0 && (power_of_x(factor) == 1 || power_of_x(order / factor) == 1))
      return false;
  return true;
}

inline uint64_t arbitrary_bits(unsigned dimension, unsigned index) {
  const uint4 bits = philox::encrypt({dimension, index, 0, 0}, {0, 0});
  return uint64_t(bits.x) << 32 | bits.y;
}

template <class Word> std::vector<Word> scrambles(unsigned dimensions) {
  std::vector<Word> all(dimensions);
  for (unsigned d = 0; d < dimensions; ++d)
    all[d] = Word(arbitrary_bits(d, ~0u));
  return all;
}

// One vector for each bit of Word, for each dimension in turn.
template <class Word> std::vector<Word> directions(unsigned dimensions) {
  constexpr int bits = 8 * sizeof(Word);
  constexpr unsigned char published[][6] = {{},
                                            {1},
                                            {1, 3},
                                            {1, 3, 1},
                                            {1, 1, 1},
                                            {1, 1, 3, 3},
                                            {1, 3, 5, 13},
                                            {1, 1, 5, 5, 17},
                                            {1, 1, 5, 5, 5},
                                            {1, 1, 7, 11, 19},
                                            {1, 1, 5, 1, 1},
                                            {1, 1, 1, 3, 11},
                                            {1, 3, 5, 5, 31},
                                            {1, 3, 3, 9, 7, 49},
                                            {1, 1, 1, 15, 21, 21},
                                            {1, 3, 1, 13, 27, 49}};
  std::vector<Word> all(size_t(dimensions) * bits);
  for (int i = 0; i < bits; ++i)
    all[i] = Word(1) << (bits - 1 - i);
  uint32_t p = 1;
  for (unsigned d = 1; d < dimensions; ++d) {
    int degree;
    do
      p += 2, degree = 31 - sycl::clz(p);
    while (!is_primitive(p, degree));
    Word *v = &all[size_t(d) * bits];
    for (int i = 0; i < degree; ++i)
      v[i] = Word(d < std::size(published) ? published[d][i] : arbitrary_bits(d, i) | 1) << (bits - 1 - i);
    for (int i = degree; i < bits; ++i) {
      v[i] = v[i - degree] >> degree;
      for (int back = 1; back <= degree; ++back)
        v[i] ^= p >> (degree - back) & 1 ? v[i - back] : 0;
    }
  }
  return all;
}

} // namespace detail

/// Gives direction vectors for 20000 dimensions, on the host. A scrambled set has the same vectors as a plain
/// one.
template <class Word>
status get_direction_vectors(Word (**vectors)[8 * sizeof(Word)], direction_vector_set set) {
  if (sizeof(Word) == 4
          ? set != direction_vectors_32_joekuo6 && set != scrambled_direction_vectors_32_joekuo6
          : set != direction_vectors_64_joekuo6 && set != scrambled_direction_vectors_64_joekuo6)
    return status_out_of_range;
  static auto all = detail::directions<Word>(detail::most_dimensions);
  return *vectors = reinterpret_cast<Word(*)[8 * sizeof(Word)]>(all.data()), status_success;
}

/// Gives a scramble for each of 20000 dimensions, on the host. They are not cuRAND's.
template <class Word> status get_scramble_constants(Word **constants) {
  static auto all = detail::scrambles<Word>(detail::most_dimensions);
  return *constants = all.data(), status_success;
}

} // namespace syclify::rng
