// Matrix tiles that a warp holds and multiplies together, through sub-group shuffles and on any device.
#pragma once

#include <syclify/half.hpp>
#include <syclify/warp.hpp>

#include <limits>

namespace syclify::tensor::warp_matrix {

/// What a fragment is in `d = a * b + c`, and how an operand lies in memory.
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;

/// How an accumulator lies in memory.
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
/// A float of which a product uses the first ten bits of the fraction.
struct tf32;
} // namespace precision

namespace experimental {
namespace precision {
/// Elements of four bits or of one, packed in words.
struct u4;
struct s4;
struct b1;
} // namespace precision

/// How bmma_sync combines two bits, and what it does with the results.
enum bit_operation { bit_operation_xor = 1, bit_operation_and = 2 };
enum bit_total { bit_total_count = 1 };
} // namespace experimental

} // namespace syclify::tensor::warp_matrix

namespace syclify::detail {

namespace wm = tensor::warp_matrix;

template <class Word, int PerWord> struct packing {
  using word = Word;
  static constexpr int per_word = PerWord;
};

template <class Element> struct packing_of : packing<Element, 1> {};
template <> struct packing_of<wm::precision::tf32> : packing<float, 1> {};
template <> struct packing_of<wm::experimental::precision::u4> : packing<unsigned, 8> {};
template <> struct packing_of<wm::experimental::precision::s4> : packing<int, 8> {};
template <> struct packing_of<wm::experimental::precision::b1> : packing<unsigned, 32> {};

// A warp is 8 quads of 4 lanes. Quad q holds rows q, q + 8 and so on of `a` and of an accumulator, and those
// columns of `b`. Its lanes take turns along the row: by one word in an operand, and by two in an
// accumulator.
inline unsigned quad() { return lane_id() / 4; }
inline unsigned lane_in_quad() { return lane_id() % 4; }

template <int Rows> size_t accumulator_offset(int index, unsigned stride, wm::layout_t layout) {
  const size_t row = quad() + index / 2 % (Rows / 8) * 8,
               column = 2 * lane_in_quad() + index % 2 + index / (Rows / 4) * 8;
  return layout == wm::mem_row_major ? row * stride + column : column * stride + row;
}

// The type in which an element is multiplied.
template <class Element, class Word> auto widened(Word word) {
  if constexpr (std::is_same_v<Element, wm::precision::tf32>)
    return sycl::bit_cast<float>(sycl::bit_cast<uint32_t>(word) & ~0x1fffu);
  else if constexpr (std::is_arithmetic_v<Word>)
    return +word;
  else
    return float(word);
}

template <class Element, class Sum, class Word> Sum add_product(Sum sum, Word a, Word b) {
  if constexpr (std::is_floating_point_v<Word>) {
    return sycl::fma(a, b, sum);
  } else {
    constexpr int bits = 32 / packing_of<Element>::per_word;
    for (int shift = 0; shift < 32; shift += bits)
      sum += (Word(unsigned(a) << shift) >> (32 - bits)) * (Word(unsigned(b) << shift) >> (32 - bits));
    return sum;
  }
}

template <class Result, class Sum> Result saturated(Sum sum) {
  constexpr int largest_half = 65504;
  Sum largest = Sum(largest_half), lowest = -largest;
  if constexpr (std::is_arithmetic_v<Result>)
    largest = std::numeric_limits<Result>::max(), lowest = std::numeric_limits<Result>::lowest();
  return Result(sum != sum ? 0 : sum < lowest ? lowest : sum > largest ? largest : sum);
}

} // namespace syclify::detail

namespace syclify::tensor::warp_matrix {

/// One lane's share of a tile. It has as many elements as in CUDA, where their places are unspecified too.
template <class Use, int Rows, int Columns, int Depth, class Element, class Layout = void>
struct alignas(8) fragment {
  using element_type = Element;
  using storage_element_type = typename detail::packing_of<Element>::word;

  static constexpr int per_word = detail::packing_of<Element>::per_word;
  static constexpr int bands = (std::is_same_v<Use, matrix_a> ? Rows : Columns) / 8;
  static constexpr int distinct_words =
      std::is_same_v<Use, accumulator> ? Rows * Columns / warp_size : bands * Depth / per_word / 4;
  // CUDA's operands of half precision hold each element more than once.
  static constexpr bool repeats = !std::is_same_v<Use, accumulator> && std::is_same_v<Element, half>;

  enum { num_storage_elements = repeats ? 16 : distinct_words };
  enum { num_elements = num_storage_elements * per_word };

  storage_element_type x[num_storage_elements];
};

/// Gives every element one value.
template <class Fragment, class Value> void fill_fragment(Fragment &tile, const Value &value) {
  using Word = typename Fragment::storage_element_type;
  for (Word &word : tile.x) {
    if constexpr (Fragment::per_word == 1) {
      word = Word(value);
    } else {
      constexpr unsigned element = (1u << 32 / Fragment::per_word) - 1;
      word = Word((unsigned(value) & element) * (~0u / element));
    }
  }
}

/// Loads an operand whose rows, or columns, are `stride` elements apart.
template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
void load_matrix_sync(fragment<Use, Rows, Columns, Depth, Element, Layout> &tile, const void *from,
                      unsigned stride) {
  using Tile = fragment<Use, Rows, Columns, Depth, Element, Layout>;
  constexpr bool depth_is_contiguous = std::is_same_v<Use, matrix_a> == std::is_same_v<Layout, row_major>;
  const auto *words = static_cast<const typename Tile::storage_element_type *>(from);
  warp_barrier();
#pragma unroll
  for (int i = 0; i < Tile::num_storage_elements; ++i) {
    const int index = i % Tile::distinct_words;
    const size_t line = detail::quad() + index % Tile::bands * 8,
                 depth = detail::lane_in_quad() + index / Tile::bands * 4;
    tile.x[i] = words[depth_is_contiguous ? line * (stride / Tile::per_word) + depth : depth * stride + line];
  }
}

/// Loads an accumulator.
template <int Rows, int Columns, int Depth, class Element>
void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, Element> &tile, const Element *from,
                      unsigned stride, layout_t layout) {
  warp_barrier();
#pragma unroll
  for (int i = 0; i < tile.num_elements; ++i)
    tile.x[i] = from[detail::accumulator_offset<Rows>(i, stride, layout)];
}

/// Stores an accumulator.
template <int Rows, int Columns, int Depth, class Element>
void store_matrix_sync(Element *to, const fragment<accumulator, Rows, Columns, Depth, Element> &tile,
                       unsigned stride, layout_t layout) {
#pragma unroll
  for (int i = 0; i < tile.num_elements; ++i)
    to[detail::accumulator_offset<Rows>(i, stride, layout)] = tile.x[i];
  warp_barrier();
}

/// Rounds to the nearest tf32, with ties away from zero.
inline float round_to_tf32(float value) {
  return sycl::isfinite(value) ? sycl::bit_cast<float>((sycl::bit_cast<uint32_t>(value) + 0x1000) & ~0x1fffu)
                               : value;
}

} // namespace syclify::tensor::warp_matrix

namespace syclify::detail {

// Sets each element of d to what `add` makes of c's, with each pair of words from a's row and b's column.
template <class Result, class Left, class Right, class Addend, class Add>
void multiply(Result &d, const Left &a, const Right &b, const Addend &c, bool saturate, Add add) {
  using Element = typename Left::element_type;
  using Out = typename Result::element_type;
  using Sum = std::conditional_t<std::is_integral_v<Out>, long long, decltype(widened<void>(c.x[0]))>;
  Sum sums[Result::num_elements];
#pragma unroll
  for (int i = 0; i < Result::num_elements; ++i)
    sums[i] = widened<void>(c.x[i]);
#pragma unroll 1 // a copy of the shuffles for each step takes the device long to compile
  for (int depth = 0; depth < Left::distinct_words / Left::bands * 4; ++depth) {
    decltype(widened<Element>(a.x[0])) rows[Left::bands];
#pragma unroll
    for (int band = 0; band < Left::bands; ++band)
      rows[band] = from_lane(widened<Element>(a.x[depth / 4 * Left::bands + band]), quad() * 4 + depth % 4);
#pragma unroll
    for (int n = 0; n < 2 * Right::bands; ++n) {
      const auto column = from_lane(widened<Element>(b.x[depth / 4 * Right::bands + n / 2]),
                                    (2 * lane_in_quad() + n % 2) * 4 + depth % 4);
#pragma unroll
      for (int band = 0; band < Left::bands; ++band) {
        Sum &sum = sums[(n / 2 * Left::bands + band) * 2 + n % 2];
        sum = add(sum, rows[band], column);
      }
    }
  }
#pragma unroll
  for (int i = 0; i < Result::num_elements; ++i)
    d.x[i] = saturate ? saturated<Out>(sums[i]) : Out(sums[i]);
}

} // namespace syclify::detail

namespace syclify::tensor::warp_matrix {

/// `d = a * b + c`. Products are summed in order, in float unless they are doubles or integers. `saturate`
/// keeps the result finite, with 0 for NaN.
template <class Result, class Left, class Right, class Addend>
void mma_sync(Result &d, const Left &a, const Right &b, const Addend &c, bool saturate = false) {
  detail::multiply(d, a, b, c, saturate, [](auto sum, auto row, auto column) {
    return detail::add_product<typename Left::element_type>(sum, row, column);
  });
}

/// Adds to c the number of places where the bits of a's row and b's column differ, or are both set.
template <class Result, class Left, class Right>
void bmma_sync(Result &d, const Left &a, const Right &b, const Result &c,
               experimental::bit_operation operation = experimental::bit_operation_xor,
               experimental::bit_total = experimental::bit_total_count) {
  detail::multiply(d, a, b, c, false, [operation](auto sum, unsigned row, unsigned column) {
    return sum + sycl::popcount(operation == experimental::bit_operation_xor ? row ^ column : row & column);
  });
}

} // namespace syclify::tensor::warp_matrix
