// PTX's warp-wide matrix instructions, by shuffles. They do not use matrix hardware.
//
// A word of a fragment belongs to an 8-row tile: lane `4 * row + quarter` holds that quarter of the row.
#pragma once

#include <syclify/ptx.hpp>
#include <syclify/warp.hpp>

#include <array>

namespace syclify::ptx {

/// Elements that are the high bits of a float.
struct bf16 {
  uint16_t bits;
  operator float() const { return as_f32(uint32_t(bits) << 16); }
};
struct tf32 {
  uint32_t bits;
  operator float() const { return as_f32(bits & 0xffffe000u); }
};

/// `a * b + c`, for the words of each fragment that the calling lane holds.
template <class Sum, class A, class B, size_t WordsA, size_t WordsB, size_t WordsC>
std::array<uint32_t, WordsC> multiply_matrices(const uint32_t (&a)[WordsA], const uint32_t (&b)[WordsB],
                                               const uint32_t (&c)[WordsC]) {
  using wide = std::conditional_t<std::is_integral_v<Sum>, uint32_t, float>;
  constexpr size_t tiles = WordsA / WordsB, per_word = 4 / sizeof(A);
  const auto own_a = __builtin_bit_cast(std::array<A, WordsA * per_word>, a);
  const auto own_b = __builtin_bit_cast(std::array<B, WordsB * per_word>, b);
  auto sums = __builtin_bit_cast(std::array<Sum, 2 * tiles>, c);
  std::array<wide, 2 * tiles> wide_sums;
  for (size_t at = 0; at < 2 * tiles; ++at)
    wide_sums[at] = sums[at];
  const unsigned row = lane_id() / 4, first_column = lane_id() % 4 * 2;
  // Kernels unroll hundreds of these products, and a device's compiler labours over every shuffle in them.
#pragma nounroll
  for (unsigned quarter = 0; quarter < 4; ++quarter) {
    const auto left = active_shuffle(own_a, 4 * row + quarter);
    for (unsigned column = 0; column < 2; ++column) {
      const auto right = active_shuffle(own_b, 4 * (first_column + column) + quarter);
      for (size_t tile = 0; tile < tiles; ++tile)
        for (size_t i = 0; i < right.size(); ++i)
          wide_sums[2 * tile + column] +=
              wide(left[(i / per_word * tiles + tile) * per_word + i % per_word]) * wide(right[i]);
    }
  }
  for (size_t at = 0; at < 2 * tiles; ++at)
    sums[at] = Sum(wide_sums[at]);
  return __builtin_bit_cast(std::array<uint32_t, WordsC>, sums);
}

/// Transposes a tile of 16-bit elements.
inline std::array<uint32_t, 1> transpose_matrix(uint32_t word) {
  const unsigned row = lane_id() / 4, source = lane_id() % 4 * 8 + row / 2, shift = row % 2 * 16;
  const uint32_t low = active_shuffle(word, source), high = active_shuffle(word, source + 4);
  return {(low >> shift & 0xffff) | high >> shift << 16};
}

/// Loads tiles of 16-bit elements. Lane `8 * tile + row` gives the address of that row.
template <size_t Tiles, bool Transposed> std::array<uint32_t, Tiles> load_matrices(uint64_t address) {
  std::array<uint32_t, Tiles> words;
  for (size_t tile = 0; tile < Tiles; ++tile) {
    words[tile] = load<uint32_t>(active_shuffle(address, 8 * tile + lane_id() / 4), lane_id() % 4);
    if constexpr (Transposed)
      words[tile] = transpose_matrix(words[tile])[0];
  }
  return words;
}

} // namespace syclify::ptx
