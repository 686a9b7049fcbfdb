// Merges and set operations on two sorted ranges, of keys alone or with values.
#pragma once

#include <syclify/algorithm_search.hpp>
#include <syclify/algorithm_select.hpp>

namespace syclify::detail {

// Which keys a set operation keeps. The nth of equal keys in one range is matched if the other has an nth.
enum { matched_first = 1, unmatched_first = 2, matched_second = 4, unmatched_second = 8, all_keys = 15 };

// Finds each key's place in the merge of the ranges, and writes the items of the keys that are kept.
template <int Kept, bool OnDevice, class A, class B, class Less, class ItemsA, class ItemsB, class Out>
Out merge_kept(algorithms::policy<OnDevice> on, A a, A a_end, B b, B b_end, Less less, ItemsA items_a,
               ItemsB items_b, Out out) {
  const ptrdiff_t count_a = a_end - a, count_b = b_end - b, count = count_a + count_b;
  // For each place, the index of its key in the two ranges end to end, or -1 if it is dropped.
  scratch<ptrdiff_t, OnDevice> sources(on, count, algorithms::identity<>());
  const auto place = [&](auto own, ptrdiff_t own_count, auto other, ptrdiff_t other_count, bool second) {
    detail::each_index(early(on), own_count,
                       [key = detail::items_of(own),
                        own_lower = detail::searcher<bound::lower>(own, own_count, less),
                        lower = detail::searcher<bound::lower>(other, other_count, less),
                        upper = detail::searcher<bound::upper>(other, other_count, less), second, count_a,
                        to = sources.get()](ptrdiff_t i) mutable {
                         const ptrdiff_t low = lower(key(i)), high = upper(key(i));
                         const bool matched = Kept == all_keys || i - own_lower(key(i)) < high - low;
                         const int kind = second    ? (matched ? matched_second : unmatched_second)
                                          : matched ? matched_first
                                                    : unmatched_first;
                         to[i + (second ? high : low)] = Kept & kind ? i + second * count_a : -1;
                       });
  };
  place(a, count_a, b, count_b, false);
  place(b, count_b, a, count_a, true);
  const auto write = [from = sources.get(), items_a, items_b, count_a, out](ptrdiff_t i, ptrdiff_t rank,
                                                                            bool kept) {
    if (kept && from[i] < count_a)
      detail::at(out, rank) = detail::at(items_a, from[i]);
    else if (kept)
      detail::at(out, rank) = detail::at(items_b, from[i] - count_a);
  };
  if constexpr (Kept == all_keys)
    return detail::each_index(on, count, [write](ptrdiff_t i) { write(i, i, true); }), out + count;
  else
    return out +
           detail::split(on, count, [from = sources.get()](ptrdiff_t i) { return from[i] >= 0; }, write);
}

} // namespace syclify::detail

namespace syclify::algorithms {

#define SYCLIFY_ON_KEYS(name, kept)                                                                          \
  template <bool D, class A, class B, class Out, class Less = std::less<>>                                   \
  Out name(policy<D> on, A a, A a_end, B b, B b_end, Out out, Less less = {}) {                              \
    return detail::merge_kept<kept>(on, a, a_end, b, b_end, less, a, b, out);                                \
  }                                                                                                          \
  SYCLIFY_CHOOSE_POLICY(name)
#define SYCLIFY_ON_PAIRS(name, kept)                                                                         \
  SYCLIFY_ON_KEYS(name, kept)                                                                                \
  template <bool D, class A, class B, class ValuesA, class ValuesB, class KeysOut, class Out,                \
            class Less = std::less<>>                                                                        \
  std::pair<KeysOut, Out> name##_by_key(policy<D> on, A a, A a_end, B b, B b_end, ValuesA values_a,          \
                                        ValuesB values_b, KeysOut keys_out, Out out, Less less = {}) {       \
    return detail::unzipped(detail::merge_kept<kept>(                                                        \
        on, a, a_end, b, b_end, less, algorithms::make_zip_iterator(a, values_a),                            \
        algorithms::make_zip_iterator(b, values_b), algorithms::make_zip_iterator(keys_out, out)));          \
  }                                                                                                          \
  SYCLIFY_CHOOSE_POLICY(name##_by_key)

/// `merge` and the set operations, as C++ has them. Each has a `_by_key` form, which carries values along.
SYCLIFY_ON_PAIRS(merge, detail::all_keys)
SYCLIFY_ON_PAIRS(set_union, detail::all_keys - detail::matched_second)
SYCLIFY_ON_PAIRS(set_difference, detail::unmatched_first)
SYCLIFY_ON_PAIRS(set_symmetric_difference, detail::unmatched_first | detail::unmatched_second)
SYCLIFY_ON_KEYS(set_intersection, detail::matched_first)
#undef SYCLIFY_ON_KEYS
#undef SYCLIFY_ON_PAIRS

/// An intersection takes values from the first range only.
template <bool D, class A, class B, class Values, class KeysOut, class Out, class Less = std::less<>>
std::pair<KeysOut, Out> set_intersection_by_key(policy<D> on, A a, A a_end, B b, B b_end, Values values,
                                                KeysOut keys_out, Out out, Less less = {}) {
  const auto items = algorithms::make_zip_iterator(a, values);
  return detail::unzipped(detail::merge_kept<detail::matched_first>(
      on, a, a_end, b, b_end, less, items, items, algorithms::make_zip_iterator(keys_out, out)));
}
SYCLIFY_CHOOSE_POLICY(set_intersection_by_key)

} // namespace syclify::algorithms
