// Binary searches of a sorted range, for one value or for each of many.
#pragma once

#include <syclify/algorithm_elementwise.hpp>

namespace syclify::detail {

enum class bound { lower, upper, found };

// A functor that gives a value's bound in a sorted range, or whether the range has the value.
template <bound Which, class In, class Less> auto searcher(In first, ptrdiff_t count, Less less) {
  return [item = detail::items_of(first), count, less](auto &&value) mutable -> ptrdiff_t {
    ptrdiff_t low = 0;
    for (ptrdiff_t high = count; low < high;) {
      const ptrdiff_t middle = low + (high - low) / 2;
      bool later;
      if constexpr (Which == bound::upper)
        later = !detail::call_with(less, value, item(middle));
      else
        later = detail::call_with(less, item(middle), value);
      if (later)
        low = middle + 1;
      else
        high = middle;
    }
    if constexpr (Which == bound::found)
      return low < count && !detail::call_with(less, value, item(low));
    return low;
  };
}

template <bound Which, bool OnDevice, class In, class T, class Less>
ptrdiff_t search_one(algorithms::policy<OnDevice> on, In first, In last, T value, Less less) {
  auto search = [find = detail::searcher<Which>(first, last - first, less), value](ptrdiff_t) mutable {
    return find(value);
  };
  if constexpr (OnDevice)
    return scratch<ptrdiff_t, true>(on, 1, search).read(0);
  else
    return search(0);
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// The first item that is not less than a value, the first that is greater, both, or whether they differ.
template <bool D, class In, class T, class Less = std::less<>>
In lower_bound(policy<D> on, In first, In last, T value, Less less = {}) {
  return first + detail::search_one<detail::bound::lower>(on, first, last, value, less);
}
template <bool D, class In, class T, class Less = std::less<>>
In upper_bound(policy<D> on, In first, In last, T value, Less less = {}) {
  return first + detail::search_one<detail::bound::upper>(on, first, last, value, less);
}
template <bool D, class In, class T, class Less = std::less<>>
std::pair<In, In> equal_range(policy<D> on, In first, In last, T value, Less less = {}) {
  return {algorithms::lower_bound(on, first, last, value, less),
          algorithms::upper_bound(on, first, last, value, less)};
}
template <bool D, class In, class T, class Less = std::less<>>
bool binary_search(policy<D> on, In first, In last, T value, Less less = {}) {
  return detail::search_one<detail::bound::found>(on, first, last, value, less);
}

/// Writes the index of each value's bound, or whether the range has the value.
template <bool D, class In, class Values, class Out, class Less = std::less<>>
Out lower_bound(policy<D> on, In first, In last, Values values, Values values_end, Out out, Less less = {}) {
  return algorithms::transform(on, values, values_end, out,
                               detail::searcher<detail::bound::lower>(first, last - first, less));
}
template <bool D, class In, class Values, class Out, class Less = std::less<>>
Out upper_bound(policy<D> on, In first, In last, Values values, Values values_end, Out out, Less less = {}) {
  return algorithms::transform(on, values, values_end, out,
                               detail::searcher<detail::bound::upper>(first, last - first, less));
}
template <bool D, class In, class Values, class Out, class Less = std::less<>>
Out binary_search(policy<D> on, In first, In last, Values values, Values values_end, Out out,
                  Less less = {}) {
  return algorithms::transform(on, values, values_end, out,
                               detail::searcher<detail::bound::found>(first, last - first, less));
}

SYCLIFY_CHOOSE_POLICY(lower_bound)
SYCLIFY_CHOOSE_POLICY(upper_bound)
SYCLIFY_CHOOSE_POLICY(equal_range)
SYCLIFY_CHOOSE_POLICY(binary_search)

} // namespace syclify::algorithms
