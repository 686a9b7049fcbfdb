// Sorts, all of them stable, and shuffles.
#pragma once

#include <syclify/detail/primitives.hpp>

namespace syclify::algorithms {

/// Sorts items, or keys and the values beside them. Within a kernel it takes time quadratic in their number.
template <bool D, class In, class Less = std::less<>>
void sort(policy<D> on, In first, In last, Less less = {}) {
  detail::sort_range(on, last - first, less, first);
}
template <bool D, class Keys, class Values, class Less = std::less<>>
void sort_by_key(policy<D> on, Keys keys, Keys keys_end, Values values, Less less = {}) {
  detail::sort_range(on, keys_end - keys, less, keys, values);
}

/// Puts items in a random order. One generator state gives one order on host and device, but not Thrust's.
template <bool D, class In, class Generator>
void shuffle(policy<D> on, In first, In last, Generator &&generator) {
  uint64_t seed = generator();
  seed = seed << 32 ^ generator();
  // The output function of SplitMix64, which gives distinct keys for distinct indices.
  detail::scratch<uint64_t, D> keys(on, last - first, [seed](ptrdiff_t i) {
    uint64_t bits = seed + (i + 1) * 0x9e3779b97f4a7c15ull;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ull;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebull;
    return bits ^ bits >> 31;
  });
  detail::sort_range(on, last - first, std::less<>(), keys.get(), first);
}
template <class In, class Generator> void shuffle(In first, In last, Generator &&generator) {
  algorithms::shuffle(detail::policy_for<In>(), first, last, generator);
}
template <bool D, class In, class Out, class Generator>
void shuffle_copy(policy<D> on, In first, In last, Out out, Generator &&generator) {
  algorithms::shuffle(on, out, algorithms::copy(on, first, last, out), generator);
}
template <class In, class Out, class Generator>
void shuffle_copy(In first, In last, Out out, Generator &&generator) {
  algorithms::shuffle_copy(detail::policy_for<In, Out>(), first, last, out, generator);
}

SYCLIFY_CHOOSE_POLICY(sort)
SYCLIFY_CHOOSE_POLICY(sort_by_key)

/// The same algorithms, by the names that promise to keep the order of equal keys.
template <class... Arguments> void stable_sort(Arguments... arguments) { algorithms::sort(arguments...); }
template <class... Arguments> void stable_sort_by_key(Arguments... arguments) {
  algorithms::sort_by_key(arguments...);
}

} // namespace syclify::algorithms
