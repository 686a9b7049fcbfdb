// CUB's device-wide sorts and merges. All are stable.
#pragma once

#include <syclify/algorithm_merge.hpp>
#include <syclify/detail/radix_order.hpp>
#include <syclify/detail/two_calls.hpp>

namespace syclify::detail {

// The arrays of a radix sort. It has no values if their type is null_type.
template <class Key, class Value = collectives::null_type> struct sorted_arrays {
  static constexpr bool has_values = !std::is_same_v<Value, collectives::null_type>;
  const Key *keys;
  Key *keys_out;
  const Value *values = nullptr;
  Value *values_out = nullptr;

  // Sets place `i` of the output from place `order[i]` of the input, if `wanted(i)`. The two may be one
  // array.
  template <class Wanted>
  void gather(const on_device &on, ptrdiff_t count, const ptrdiff_t *order, Wanted wanted) const {
    const auto move = [&](auto *from, auto *to) {
      const scratch<value_of<decltype(to)>, true> kept(on, count);
      detail::copy_array(on, from, count, kept.get());
      detail::each_index(on, count, [from = kept.get(), to, order, wanted](ptrdiff_t i) {
        if (wanted(i))
          to[i] = from[order[i]];
      });
    };
    move(keys, keys_out);
    if constexpr (has_values)
      move(values, values_out);
  }

  template <bool Descending>
  void sort(const on_device &on, ptrdiff_t count, int begin_bit, int end_bit) const {
    if constexpr (std::is_integral_v<Key>) {
      if (begin_bit == 0 && end_bit >= int(8 * sizeof(Key))) {
        const std::conditional_t<Descending, std::greater<>, std::less<>> order;
        detail::copy_array(on, keys, count, keys_out);
        if constexpr (has_values)
          return detail::copy_array(on, values, count, values_out),
                 detail::sort_range(on, count, order, keys_out, values_out);
        else
          return detail::sort_range(on, count, order, keys_out);
      }
    }
    const radix_digits<Key> digits_of(Descending, begin_bit, end_bit);
    const scratch<typename radix_digits<Key>::Bits, true> digits(on, count, detail::applied(digits_of, keys));
    const scratch<ptrdiff_t, true> order(on, count, algorithms::identity<>());
    detail::sort_range(on, count, std::less<>(), digits.get(), order.get());
    gather(on, count, order.get(), [](ptrdiff_t) { return true; });
  }

  // One sort by segment and then by key. An item in no segment is ordered by its own index, so it stays put.
  template <bool Descending, class Begins, class Ends>
  void sort(const on_device &on, ptrdiff_t count, ptrdiff_t segments, Begins begins, Ends ends, int begin_bit,
            int end_bit) const {
    using Rank = std::pair<ptrdiff_t, typename radix_digits<Key>::Bits>;
    const scratch<Rank, true> ranks(on, count, [](ptrdiff_t i) { return Rank(2 * i + 1, 0); });
    const scratch<ptrdiff_t, true> order(on, count, algorithms::identity<>());
    detail::each_segment(
        on, segments, begins, ends,
        [to = ranks.get(), digits = detail::applied(radix_digits<Key>(Descending, begin_bit, end_bit), keys)](
            ptrdiff_t, ptrdiff_t begin, ptrdiff_t end) mutable {
          for (ptrdiff_t i = begin + local_linear_id(); i < end; i += segment_group)
            to[i] = {2 * begin, digits(i)};
        });
    detail::sort_range(on, count, std::less<>(), ranks.get(), order.get());
    gather(on, count, order.get(), [rank = ranks.get()](ptrdiff_t i) { return rank[i].first % 2 == 0; });
  }
};

template <bool Descending, class Arrays>
status radix_sort(void *storage, size_t &bytes, Arrays arrays, ptrdiff_t count, int begin_bit, int end_bit,
                  stream s) {
  return detail::two_calls(storage, bytes, s,
                           [=](auto on) { arrays.template sort<Descending>(on, count, begin_bit, end_bit); });
}

template <bool Descending, class Arrays, class Begins, class Ends>
status radix_sort(void *storage, size_t &bytes, Arrays arrays, ptrdiff_t count, ptrdiff_t segments,
                  Begins begins, Ends ends, int begin_bit, int end_bit, stream s) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    arrays.template sort<Descending>(on, count, segments, begins, ends, begin_bit, end_bit);
  });
}

} // namespace syclify::detail

// Declares the four forms of a sort: of keys and of pairs, between arrays and within double buffers. A family
// defines SYCLIFY_TYPES and SYCLIFY_REST, what follows the arrays, and SYCLIFY_PASS, what goes on to
// radix_sort.
#define SYCLIFY_SORTS(keys_name, pairs_name, descending)                                                     \
  template <class Key SYCLIFY_TYPES>                                                                         \
  status keys_name(void *storage, size_t &bytes, const Key *keys, Key *keys_out, SYCLIFY_REST) {             \
    return detail::radix_sort<descending>(storage, bytes, detail::sorted_arrays<Key>{keys, keys_out},        \
                                          SYCLIFY_PASS);                                                     \
  }                                                                                                          \
  template <class Key SYCLIFY_TYPES>                                                                         \
  status keys_name(void *storage, size_t &bytes, double_buffer<Key> &keys, SYCLIFY_REST) {                   \
    return detail::radix_sort<descending>(                                                                   \
        storage, bytes, detail::sorted_arrays<Key>{keys.Current(), keys.Current()}, SYCLIFY_PASS);           \
  }                                                                                                          \
  template <class Key, class Value SYCLIFY_TYPES>                                                            \
  status pairs_name(void *storage, size_t &bytes, const Key *keys, Key *keys_out, const Value *values,       \
                    Value *values_out, SYCLIFY_REST) {                                                       \
    return detail::radix_sort<descending>(                                                                   \
        storage, bytes, detail::sorted_arrays<Key, Value>{keys, keys_out, values, values_out},               \
        SYCLIFY_PASS);                                                                                       \
  }                                                                                                          \
  template <class Key, class Value SYCLIFY_TYPES>                                                            \
  status pairs_name(void *storage, size_t &bytes, double_buffer<Key> &keys, double_buffer<Value> &values,    \
                    SYCLIFY_REST) {                                                                          \
    return detail::radix_sort<descending>(storage, bytes,                                                    \
                                          detail::sorted_arrays<Key, Value>{keys.Current(), keys.Current(),  \
                                                                            values.Current(),                \
                                                                            values.Current()},               \
                                          SYCLIFY_PASS);                                                     \
  }
#define SYCLIFY_BOTH_WAYS                                                                                    \
  SYCLIFY_SORTS(sort_keys, sort_pairs, false) SYCLIFY_SORTS(sort_keys_descending, sort_pairs_descending, true)

namespace syclify::collectives {

#define SYCLIFY_TYPES
#define SYCLIFY_REST                                                                                         \
  ptrdiff_t count, int begin_bit = 0, int end_bit = 8 * sizeof(Key), stream s = nullptr, bool = false
#define SYCLIFY_PASS count, begin_bit, end_bit, s
/// `sort_keys`, `sort_pairs` and their `_descending` forms, by a range of bits. A double buffer keeps its
/// selector.
namespace device_radix_sort {
SYCLIFY_BOTH_WAYS
}
#undef SYCLIFY_TYPES
#undef SYCLIFY_REST
#undef SYCLIFY_PASS

#define SYCLIFY_TYPES , class Begins, class Ends
#define SYCLIFY_REST                                                                                         \
  ptrdiff_t count, ptrdiff_t segments, Begins begins, Ends ends,                                             \
      int begin_bit = 0, int end_bit = 8 * sizeof(Key), stream s = nullptr, bool = false
#define SYCLIFY_PASS count, segments, begins, ends, begin_bit, end_bit, s
/// The same for each segment `[begins[i], ends[i])`. Items in no segment are not written.
namespace device_segmented_radix_sort {
SYCLIFY_BOTH_WAYS
}
#undef SYCLIFY_REST
#undef SYCLIFY_PASS

#define SYCLIFY_REST                                                                                         \
  ptrdiff_t count, ptrdiff_t segments, Begins begins, Ends ends, stream s = nullptr, bool = false
#define SYCLIFY_PASS count, segments, begins, ends, 0, INT_MAX, s
/// The same by whole keys.
namespace device_segmented_sort {
SYCLIFY_BOTH_WAYS
}
#undef SYCLIFY_TYPES
#undef SYCLIFY_REST
#undef SYCLIFY_PASS
#undef SYCLIFY_SORTS
#undef SYCLIFY_BOTH_WAYS

namespace device_merge_sort {

/// Sorts by a comparison, in place or into a copy.
template <class Keys, class Less>
status sort_keys(void *storage, size_t &bytes, Keys keys, ptrdiff_t count, Less less, stream s = nullptr,
                 bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) { detail::sort_range(on, count, less, keys); });
}
template <class Keys, class Values, class Less>
status sort_pairs(void *storage, size_t &bytes, Keys keys, Values values, ptrdiff_t count, Less less,
                  stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s,
                           [=](auto on) { detail::sort_range(on, count, less, keys, values); });
}
template <class Keys, class KeysOut, class Less>
status sort_keys_copy(void *storage, size_t &bytes, Keys keys, KeysOut keys_out, ptrdiff_t count, Less less,
                      stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::copy_n(on, keys, count, keys_out);
    detail::sort_range(on, count, less, keys_out);
  });
}
template <class Keys, class Values, class KeysOut, class Out, class Less>
status sort_pairs_copy(void *storage, size_t &bytes, Keys keys, Values values, KeysOut keys_out, Out out,
                       ptrdiff_t count, Less less, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::copy_n(on, keys, count, keys_out), algorithms::copy_n(on, values, count, out);
    detail::sort_range(on, count, less, keys_out, out);
  });
}

} // namespace device_merge_sort

namespace device_merge {

/// Merges two sorted ranges.
template <class A, class B, class Out, class Less = std::less<>>
status merge_keys(void *storage, size_t &bytes, A a, ptrdiff_t count_a, B b, ptrdiff_t count_b, Out out,
                  Less less = {}, stream s = nullptr) {
  return detail::two_calls(
      storage, bytes, s, [=](auto on) { algorithms::merge(on, a, a + count_a, b, b + count_b, out, less); });
}
template <class A, class ValuesA, class B, class ValuesB, class KeysOut, class Out, class Less = std::less<>>
status merge_pairs(void *storage, size_t &bytes, A a, ValuesA values_a, ptrdiff_t count_a, B b,
                   ValuesB values_b, ptrdiff_t count_b, KeysOut keys_out, Out out, Less less = {},
                   stream s = nullptr) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::merge_by_key(on, a, a + count_a, b, b + count_b, values_a, values_b, keys_out, out, less);
  });
}

} // namespace device_merge
} // namespace syclify::collectives
