// Algorithms that keep some items: copies of a selection, removals, partitions and runs. All are stable.
#pragma once

#include <syclify/algorithm_reduce.hpp>
#include <syclify/iterators.hpp>

namespace syclify::detail {

// Moves the items that pass a test to the front. A thread reads each item before it overwrites it.
template <bool OnDevice, class In, class Test>
In compact(algorithms::policy<OnDevice> on, In first, In last, Test passes) {
  if constexpr (OnDevice) {
    const scratch<value_of<In>, true> kept(on, last - first, detail::items_of(first));
    return detail::write_chosen(on, last - first, passes, detail::items_of(kept.get()), first);
  } else {
    return detail::write_chosen(on, last - first, passes, detail::items_of(first), first);
  }
}

// Programs select from an array into itself. That is not allowed, but on a GPU it works, so such an array is
// read from a copy.
template <bool OnDevice, class In, class Test, class Out>
Out copy_chosen(algorithms::policy<OnDevice> on, In first, ptrdiff_t count, Test passes, Out out) {
  using T = value_of<In>;
  if constexpr (OnDevice && is_array_of<T, In> && is_array_of<T, Out>) {
    const T *from = detail::array_of(first), *to = detail::array_of(out);
    std::optional<scratch<T, true>> kept;
    if (to < from + count && from < to + count) {
      T *copy = kept.emplace(on, count).get();
      detail::copy_array(early(on), std::exchange(from, copy), count, copy);
    }
    return detail::write_chosen(on, count, passes, detail::items_of(from), out);
  } else {
    return detail::write_chosen(on, count, passes, detail::items_of(first), out);
  }
}

template <class A, class B> std::pair<A, B> unzipped(const algorithms::zip_iterator<std::tuple<A, B>> &both) {
  return {std::get<0>(both.get_iterator_tuple()), std::get<1>(both.get_iterator_tuple())};
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// Copies the items that pass a test, or whose items in a stencil do.
template <bool D, class In, class Stencil, class Out, class Test>
Out copy_if(policy<D> on, In first, In last, Stencil stencil, Out out, Test test) {
  if constexpr (std::is_void_v<detail::value_of<Out>> &&
                !D) { // such as std::back_inserter, which cannot jump
    for (; first != last; ++first, ++stencil)
      if (detail::call_with(test, *stencil))
        *out++ = *first;
    return out;
  } else {
    return detail::copy_chosen(on, first, last - first, detail::applied(test, stencil), out);
  }
}
template <bool D, class In, class Out, class Test>
Out copy_if(policy<D> on, In first, In last, Out out, Test test) {
  return algorithms::copy_if(on, first, last, first, out, test);
}

/// Drops the items that pass a test or equal a value, in place or in a copy.
template <bool D, class In, class Stencil, class Test>
In remove_if(policy<D> on, In first, In last, Stencil stencil, Test test) {
  return detail::compact(on, first, last, detail::applied(std::not_fn(test), stencil));
}
template <bool D, class In, class Test> In remove_if(policy<D> on, In first, In last, Test test) {
  return algorithms::remove_if(on, first, last, first, test);
}
template <bool D, class In, class T> In remove(policy<D> on, In first, In last, T value) {
  return algorithms::remove_if(on, first, last, detail::equals<T>{value});
}
template <bool D, class In, class Stencil, class Out, class Test>
Out remove_copy_if(policy<D> on, In first, In last, Stencil stencil, Out out, Test test) {
  return algorithms::copy_if(on, first, last, stencil, out, std::not_fn(test));
}
template <bool D, class In, class Out, class Test>
Out remove_copy_if(policy<D> on, In first, In last, Out out, Test test) {
  return algorithms::remove_copy_if(on, first, last, first, out, test);
}
template <bool D, class In, class Out, class T>
Out remove_copy(policy<D> on, In first, In last, Out out, T value) {
  return algorithms::remove_copy_if(on, first, last, out, detail::equals<T>{value});
}

/// Keeps the first item of each run of equal ones, in place or in a copy, or counts the runs.
template <bool D, class In, class Equal = std::equal_to<>>
In unique(policy<D> on, In first, In last, Equal same = {}) {
  return detail::compact(on, first, last, detail::run_heads(first, same));
}
template <bool D, class In, class Out, class Equal = std::equal_to<>>
Out unique_copy(policy<D> on, In first, In last, Out out, Equal same = {}) {
  return detail::copy_chosen(on, first, last - first, detail::run_heads(first, same), out);
}
template <bool D, class In, class Equal = std::equal_to<>>
ptrdiff_t unique_count(policy<D> on, In first, In last, Equal same = {}) {
  return detail::fold(on, last - first, detail::run_heads(first, same), ptrdiff_t(0), std::plus<>());
}
template <bool D, class Keys, class Values, class Equal = std::equal_to<>>
std::pair<Keys, Values> unique_by_key(policy<D> on, Keys keys, Keys keys_end, Values values,
                                      Equal same = {}) {
  const auto both = algorithms::make_zip_iterator(keys, values);
  return detail::unzipped(detail::compact(on, both, both + (keys_end - keys), detail::run_heads(keys, same)));
}
template <bool D, class Keys, class Values, class KeysOut, class Out, class Equal = std::equal_to<>>
std::pair<KeysOut, Out> unique_by_key_copy(policy<D> on, Keys keys, Keys keys_end, Values values,
                                           KeysOut keys_out, Out out, Equal same = {}) {
  return detail::unzipped(detail::write_chosen(on, keys_end - keys, detail::run_heads(keys, same),
                                               detail::items_of(algorithms::make_zip_iterator(keys, values)),
                                               algorithms::make_zip_iterator(keys_out, out)));
}

/// Copies the items that pass a test to one output, and the rest to another.
template <bool D, class In, class Stencil, class Passed, class Failed, class Test>
std::pair<Passed, Failed> partition_copy(policy<D> on, In first, In last, Stencil stencil, Passed passed,
                                         Failed failed, Test test) {
  const ptrdiff_t count = detail::split(on, last - first, detail::applied(test, stencil),
                                        [first, passed, failed](ptrdiff_t i, ptrdiff_t rank, bool passes) {
                                          if (passes)
                                            detail::at(passed, rank) = detail::at(first, i);
                                          else
                                            detail::at(failed, rank) = detail::at(first, i);
                                        });
  return {passed + count, failed + (last - first - count)};
}
template <bool D, class In, class Passed, class Failed, class Test>
std::pair<Passed, Failed> partition_copy(policy<D> on, In first, In last, Passed passed, Failed failed,
                                         Test test) {
  return algorithms::partition_copy(on, first, last, first, passed, failed, test);
}

/// Moves the items that pass a test before the rest, and returns the first of the rest.
template <bool D, class In, class Stencil, class Test>
In partition(policy<D> on, In first, In last, Stencil stencil, Test test) {
  const ptrdiff_t count = last - first;
  detail::scratch<detail::value_of<In>, D> kept(on, count, detail::items_of(first));
  detail::scratch<bool, D> passes(on, count, detail::applied(test, stencil));
  const In middle =
      algorithms::copy_if(on, kept.get(), kept.get() + count, passes.get(), first, identity<>());
  algorithms::remove_copy_if(on, kept.get(), kept.get() + count, passes.get(), middle, identity<>());
  return middle;
}
template <bool D, class In, class Test> In partition(policy<D> on, In first, In last, Test test) {
  return algorithms::partition(on, first, last, first, test);
}

SYCLIFY_CHOOSE_POLICY(copy_if)
SYCLIFY_CHOOSE_POLICY(remove_if)
SYCLIFY_CHOOSE_POLICY(remove)
SYCLIFY_CHOOSE_POLICY(remove_copy_if)
SYCLIFY_CHOOSE_POLICY(remove_copy)
SYCLIFY_CHOOSE_POLICY(unique)
SYCLIFY_CHOOSE_POLICY(unique_copy)
SYCLIFY_CHOOSE_POLICY(unique_count)
SYCLIFY_CHOOSE_POLICY(unique_by_key)
SYCLIFY_CHOOSE_POLICY(unique_by_key_copy)
SYCLIFY_CHOOSE_POLICY(partition_copy)
SYCLIFY_CHOOSE_POLICY(partition)

/// The same algorithms, by the names that promise to keep the order.
template <class... Arguments> auto stable_partition(Arguments... arguments) {
  return algorithms::partition(arguments...);
}
template <class... Arguments> auto stable_partition_copy(Arguments... arguments) {
  return algorithms::partition_copy(arguments...);
}

} // namespace syclify::algorithms
