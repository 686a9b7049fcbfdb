// The order in which a radix sort puts its keys.
#pragma once

#include <syclify/collectives.hpp>

namespace syclify::detail {

// A key's bits as an unsigned number that sorts as the key does. The two zeros of a float are equal.
template <class Key> auto ordered_bits(Key key) {
  using Bits = unsigned_of_size<sizeof(Key)>;
  constexpr Bits sign = Bits(1) << (8 * sizeof(Key) - 1);
  const Bits bits = __builtin_bit_cast(Bits, key);
  return collectives::numeric_traits<Key>::TwiddleIn(bits == sign && !std::is_integral_v<Key> ? 0 : bits);
}

// Gives the bits [begin, end) of a key, as a number to be sorted upwards.
template <class Key> struct radix_digits {
  using Bits = unsigned_of_size<sizeof(Key)>;
  radix_digits(bool descending, int begin, int end)
      : flip(descending ? ~Bits(0) : 0), mask(below(end) & ~below(begin)) {}
  Bits operator()(Key key) const { return (detail::ordered_bits(key) ^ flip) & mask; }
  bool operator()(Key a, Key b) const { return (*this)(a) < (*this)(b); }

  static Bits below(int bit) { return bit >= int(8 * sizeof(Key)) ? ~Bits(0) : (Bits(1) << bit) - 1; }
  Bits flip, mask;
};

} // namespace syclify::detail
