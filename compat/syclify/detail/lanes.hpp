// A 32-bit word as one, two or four integers side by side.
#pragma once

#include <syclify/core.hpp>

#include <limits>

namespace syclify::detail {

template <class Lane> inline constexpr int lane_count = 4 / sizeof(Lane);

template <class Lane> constexpr int lane(unsigned word, int i) { return Lane(word >> 8 * sizeof(Lane) * i); }

// Applies an operation to each lane of the words, and packs the low bits of the results.
template <class Lane, class Operation, class... Words>
constexpr unsigned each_lane(Operation operation, Words... words) {
  unsigned packed = 0;
  for (int i = 0; i < lane_count<Lane>; ++i)
    packed |= unsigned(std::make_unsigned_t<Lane>(operation(lane<Lane>(words, i)...)))
              << 8 * sizeof(Lane) * i;
  return packed;
}

template <class Lane> constexpr int clamp_to(int x) {
  return std::clamp<int>(x, std::numeric_limits<Lane>::min(), std::numeric_limits<Lane>::max());
}

constexpr int distance(int a, int b) { return a > b ? a - b : b - a; }

template <class Lane> constexpr unsigned sum_of_distances(unsigned a, unsigned b) {
  unsigned sum = 0;
  for (int i = 0; i < lane_count<Lane>; ++i)
    sum += distance(lane<Lane>(a, i), lane<Lane>(b, i));
  return sum;
}

// Adds the products of a's lanes and b's low bytes to sum, which wraps.
template <class Lane, class Byte> constexpr unsigned dot_product(unsigned a, unsigned b, unsigned sum) {
  for (int i = 0; i < lane_count<Lane>; ++i)
    sum += lane<Lane>(a, i) * lane<Byte>(b, i);
  return sum;
}

} // namespace syclify::detail
