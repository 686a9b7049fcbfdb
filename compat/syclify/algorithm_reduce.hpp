// Algorithms that give one answer about a range: sums, counts, extremes and searches.
#pragma once

#include <syclify/detail/primitives.hpp>

namespace syclify::detail {

// On a device, Thrust accumulates numbers in the type that the operator gives, and converts only the total.
template <class T, bool OnDevice, class Value, class Combine>
T total_of(algorithms::policy<OnDevice> on, ptrdiff_t count, Value value, T initial, Combine combine) {
  using Item = decltype(value(0));
  if constexpr (OnDevice && std::is_arithmetic_v<T> && std::is_arithmetic_v<Item>)
    return T(detail::fold(on, count, value,
                          std::decay_t<std::invoke_result_t<Combine &, T &, Item &>>(initial), combine));
  else
    return detail::fold(on, count, value, initial, combine);
}

// The index of the first item that no other precedes.
template <bool OnDevice, class In, class Less>
ptrdiff_t least_index(algorithms::policy<OnDevice> on, In first, ptrdiff_t count, Less less) {
  return detail::fold(on, count, algorithms::identity<>(), ptrdiff_t(0),
                      [item = detail::items_of(first), less](ptrdiff_t a, ptrdiff_t b) mutable {
                        const ptrdiff_t early = std::min(a, b), late = std::max(a, b);
                        return detail::call_with(less, item(late), item(early)) ? late : early;
                      });
}

template <class Less> auto reversed(Less less) {
  return [less](auto &a, auto &b) mutable { return less(b, a); };
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// Combines the items, or what a functor makes of them. The order differs from Thrust's, so the last bits of
/// a floating-point sum can too.
template <bool D, class In, class T = detail::value_of<In>, class Combine = std::plus<T>>
T reduce(policy<D> on, In first, In last, T initial = T(), Combine combine = {}) {
  return detail::total_of(on, last - first, detail::items_of(first), initial, combine);
}
template <bool D, class In, class Functor, class T, class Combine>
T transform_reduce(policy<D> on, In first, In last, Functor functor, T initial, Combine combine) {
  return detail::total_of(on, last - first, detail::applied(functor, first), initial, combine);
}
template <bool D, class In, class Other, class T, class Combine = std::plus<T>,
          class Multiply = std::multiplies<T>>
T inner_product(policy<D> on, In first, In last, Other other, T initial, Combine combine = {},
                Multiply multiply = {}) {
  return detail::total_of(on, last - first, detail::applied(multiply, first, other), initial, combine);
}

/// The number of items that pass a test, or equal a value.
template <bool D, class In, class Test> ptrdiff_t count_if(policy<D> on, In first, In last, Test test) {
  return algorithms::transform_reduce(
      on, first, last, [test](auto &item) mutable { return bool(test(item)); }, ptrdiff_t(0), std::plus<>());
}
template <bool D, class In, class T> ptrdiff_t count(policy<D> on, In first, In last, T value) {
  return algorithms::count_if(on, first, last, detail::equals<T>{value});
}

/// The first of the least items, the first of the greatest, or both.
template <bool D, class In, class Less = std::less<>>
In min_element(policy<D> on, In first, In last, Less less = {}) {
  return first + detail::least_index(on, first, last - first, less);
}
template <bool D, class In, class Less = std::less<>>
In max_element(policy<D> on, In first, In last, Less less = {}) {
  return algorithms::min_element(on, first, last, detail::reversed(less));
}
template <bool D, class In, class Less = std::less<>>
std::pair<In, In> minmax_element(policy<D> on, In first, In last, Less less = {}) {
  return {algorithms::min_element(on, first, last, less), algorithms::max_element(on, first, last, less)};
}

/// The first item that passes a test, fails it, or equals a value.
template <bool D, class In, class Test> In find_if(policy<D> on, In first, In last, Test test) {
  return first + detail::first_index(on, last - first, detail::applied(test, first));
}
template <bool D, class In, class Test> In find_if_not(policy<D> on, In first, In last, Test test) {
  return algorithms::find_if(on, first, last, std::not_fn(test));
}
template <bool D, class In, class T> In find(policy<D> on, In first, In last, T value) {
  return algorithms::find_if(on, first, last, detail::equals<T>{value});
}
template <bool D, class In, class Test> In partition_point(policy<D> on, In first, In last, Test test) {
  return algorithms::find_if_not(on, first, last, test);
}

/// Whether every item passes a test, any does, none does, or all that do come first.
template <bool D, class In, class Test> bool all_of(policy<D> on, In first, In last, Test test) {
  return algorithms::find_if_not(on, first, last, test) == last;
}
template <bool D, class In, class Test> bool any_of(policy<D> on, In first, In last, Test test) {
  return algorithms::find_if(on, first, last, test) != last;
}
template <bool D, class In, class Test> bool none_of(policy<D> on, In first, In last, Test test) {
  return !algorithms::any_of(on, first, last, test);
}
template <bool D, class In, class Test> bool is_partitioned(policy<D> on, In first, In last, Test test) {
  return algorithms::none_of(on, algorithms::find_if_not(on, first, last, test), last, test);
}

/// Where two ranges first differ, and whether they nowhere do.
template <bool D, class In, class Other, class Equal = std::equal_to<>>
std::pair<In, Other> mismatch(policy<D> on, In first, In last, Other other, Equal same = {}) {
  const ptrdiff_t i = detail::first_index(on, last - first, detail::applied(std::not_fn(same), first, other));
  return {first + i, other + i};
}
template <bool D, class In, class Other, class Equal = std::equal_to<>>
bool equal(policy<D> on, In first, In last, Other other, Equal same = {}) {
  return algorithms::mismatch(on, first, last, other, same).first == last;
}

/// The end of the sorted items at the start of a range, and whether that is its end.
template <bool D, class In, class Less = std::less<>>
In is_sorted_until(policy<D> on, In first, In last, Less less = {}) {
  return first +
         detail::first_index(on, last - first, [item = detail::items_of(first), less](ptrdiff_t i) mutable {
           return i > 0 && detail::call_with(less, item(i), item(i - 1));
         });
}
template <bool D, class In, class Less = std::less<>>
bool is_sorted(policy<D> on, In first, In last, Less less = {}) {
  return algorithms::is_sorted_until(on, first, last, less) == last;
}

SYCLIFY_CHOOSE_POLICY(reduce)
SYCLIFY_CHOOSE_POLICY(transform_reduce)
SYCLIFY_CHOOSE_POLICY(inner_product)
SYCLIFY_CHOOSE_POLICY(count_if)
SYCLIFY_CHOOSE_POLICY(count)
SYCLIFY_CHOOSE_POLICY(min_element)
SYCLIFY_CHOOSE_POLICY(max_element)
SYCLIFY_CHOOSE_POLICY(minmax_element)
SYCLIFY_CHOOSE_POLICY(find_if)
SYCLIFY_CHOOSE_POLICY(find_if_not)
SYCLIFY_CHOOSE_POLICY(find)
SYCLIFY_CHOOSE_POLICY(partition_point)
SYCLIFY_CHOOSE_POLICY(all_of)
SYCLIFY_CHOOSE_POLICY(any_of)
SYCLIFY_CHOOSE_POLICY(none_of)
SYCLIFY_CHOOSE_POLICY(is_partitioned)
SYCLIFY_CHOOSE_POLICY(mismatch)
SYCLIFY_CHOOSE_POLICY(equal)
SYCLIFY_CHOOSE_POLICY(is_sorted_until)
SYCLIFY_CHOOSE_POLICY(is_sorted)

} // namespace syclify::algorithms
