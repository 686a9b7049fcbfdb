// What warp-wide, block-wide and device-wide collectives share: operators, small types and constants.
#pragma once

#include <syclify/standard.hpp>

#include <functional>
#include <limits>

/// The release of CUB whose interface the collectives have, for code that chooses by it.
#define SYCLIFY_COLLECTIVES_VERSION 200802

/// The greater or lesser of two values, and a quotient rounded in several ways.
#define SYCLIFY_MAX(a, b) ((a) < (b) ? (b) : (a))
#define SYCLIFY_MIN(a, b) ((b) < (a) ? (b) : (a))
#define SYCLIFY_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define SYCLIFY_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#define SYCLIFY_ROUND_UP(x, y) (SYCLIFY_QUOTIENT_CEILING(x, y) * (y))
#define SYCLIFY_ROUND_DOWN(x, y) (SYCLIFY_QUOTIENT_FLOOR(x, y) * (y))

namespace syclify::collectives {

/// The type of the values of a sort that has only keys.
struct null_type {};

/// A key with its value. The result of a search for an extreme has the index as its key.
template <class K, class V> struct key_value_pair {
  using Key = K;
  using Value = V;
  key_value_pair() = default;
  key_value_pair(const K &key, const V &value) : key(key), value(value) {}
  bool operator==(const key_value_pair &other) const { return key == other.key && value == other.value; }
  bool operator!=(const key_value_pair &other) const { return !(*this == other); }
  K key;
  V value;
};

/// Two arrays, of which a sort may use both. `Current()` is the one that holds the data.
template <class T> struct double_buffer {
  double_buffer() = default;
  double_buffer(T *current, T *alternate) : d_buffers{current, alternate} {}
  T *Current() const { return d_buffers[selector]; }
  T *Alternate() const { return d_buffers[selector ^ 1]; }
  T *d_buffers[2] = {};
  int selector = 0;
};

/// Room for a `T` that no constructor has run on.
template <class T> struct uninitialized {
  T &Alias() { return *reinterpret_cast<T *>(storage); }
  alignas(T) unsigned char storage[sizeof(T)];
};

/// Operators on values of any type.
using sum_op = std::plus<>;
using difference_op = std::minus<>;
using division_op = std::divides<>;
using equality_op = std::equal_to<>;
using inequality_op = std::not_equal_to<>;
struct max_op {
  template <class A, class B> constexpr std::common_type_t<A, B> operator()(const A &a, const B &b) const {
    return SYCLIFY_MAX(a, b);
  }
};
struct min_op {
  template <class A, class B> constexpr std::common_type_t<A, B> operator()(const A &a, const B &b) const {
    return SYCLIFY_MIN(a, b);
  }
};

/// The pair with the greater, or the lesser, value. Of two equal values, the one with the lesser key wins.
struct arg_max_op {
  template <class Pair> Pair operator()(const Pair &a, const Pair &b) const {
    return b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};
struct arg_min_op {
  template <class Pair> Pair operator()(const Pair &a, const Pair &b) const {
    return b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};

/// Converts its argument to `To`.
template <class To> struct cast_op {
  template <class From> To operator()(From &&value) const { return (To)value; }
};

/// The opposite of a test for equality.
template <class Equal> struct inequality_wrapper {
  inequality_wrapper(Equal op) : op(op) {}
  template <class A, class B> bool operator()(A &&a, B &&b) { return !op(a, b); }
  Equal op;
};

/// Combines the values of two pairs that have one key, and otherwise gives the second pair.
template <class Combine> struct reduce_by_key_op {
  reduce_by_key_op(Combine op = {}) : op(op) {}
  template <class Pair> Pair operator()(const Pair &a, const Pair &b) {
    return a.key == b.key ? Pair(b.key, op(a.value, b.value)) : b;
  }
  Combine op;
};

/// Numbers as types.
template <int Number> struct int_type {
  static constexpr int VALUE = Number;
};
template <int Number> struct log2_ceiling : int_type<1 + log2_ceiling<(Number + 1) / 2>::VALUE> {};
template <> struct log2_ceiling<1> : int_type<0> {};
template <int Number> struct power_of_two : int_type<(Number & (Number - 1)) == 0> {};

/// The extremes of a type, and a change to its bits, and back, after which they sort as its values do.
template <class T> struct numeric_traits {
  using UnsignedBits = detail::unsigned_of_size<sizeof(T)>;

  static constexpr T Max() { return scoped::numeric_limits<T>::max(); }
  static constexpr T Lowest() { return scoped::numeric_limits<T>::lowest(); }
  static constexpr UnsignedBits TwiddleIn(UnsignedBits bits) { return bits ^ flipped(bits & sign); }
  static constexpr UnsignedBits TwiddleOut(UnsignedBits bits) { return bits ^ flipped(!(bits & sign)); }

private:
  static constexpr UnsignedBits sign = UnsignedBits(1) << (8 * sizeof(UnsignedBits) - 1);
  static constexpr UnsignedBits flipped(bool negative) {
    return std::is_unsigned_v<T> ? 0 : negative && !std::is_integral_v<T> ? ~UnsignedBits(0) : sign;
  }
};

/// `n / d`, rounded up.
template <class Count, class Divisor> constexpr Count divide_and_round_up(Count n, Divisor d) {
  return Count(n / d + (n % d != 0));
}

/// Hints for CUDA's caches. Only those that read or write memory afresh change anything.
enum cache_load_modifier { load_default, load_ca, load_cg, load_cs, load_cv, load_ldg, load_volatile };
enum cache_store_modifier { store_default, store_wb, store_cg, store_cs, store_wt, store_volatile };

} // namespace syclify::collectives
