// Algorithms that treat each item alone: copies, fills, transforms, gathers and scatters.
//
// Here and in the other algorithm headers, each algorithm may be called without its policy.
#pragma once

#include <syclify/algorithm_functors.hpp>
#include <syclify/detail/steps.hpp>

namespace syclify::detail {

template <bool OnDevice, class Out, class Value>
Out write_each(algorithms::policy<OnDevice> on, Out out, ptrdiff_t count, Value value) {
  detail::each_index(on, count, [out, value](ptrdiff_t i) mutable { detail::at(out, i) = value(i); });
  return out + std::max<ptrdiff_t>(count, 0);
}

template <class A, class B> void swap_items(A a, B b) {
  const value_of<A> held = detail::at(a, 0);
  detail::at(a, 0) = detail::at(b, 0);
  detail::at(b, 0) = held;
}

template <class T> void copy_array(const on_device &on, const T *from, ptrdiff_t count, T *to) {
  if (count <= 0 || to == from)
    return;
  if (to < from + count && from < to + count) { // SYCL refuses arrays that overlap
    const scratch<T, true> staged(on, count);
    detail::copy_array(early(on), from, count, staged.get());
    return detail::copy_array(on, staged.get(), count, to);
  }
  detail::submit_to<true>(on, [=](sycl::queue &queue) { queue.memcpy(to, from, count * sizeof(T)); });
}

template <class In, class Out> Out copy_on(in_thread, In first, In last, Out out) {
  for (; first != last; ++first, ++out)
    *out = *first;
  return out;
}

template <class In, class Out> Out copy_on(const on_device &on, In first, In last, Out out) {
  using T = value_of<In>;
  if constexpr (is_array_of<T, In> && is_array_of<T, Out> && std::is_trivially_copyable_v<T>)
    return detail::copy_array<T>(on, detail::array_of(first), last - first, detail::array_of(out)),
           out + (last - first);
  else
    return detail::write_each(on, out, last - first, detail::items_of(first));
}

// Each side that is not an array of the source's type goes through one.
template <class In, class Out> Out copy_to_host(In first, In last, Out out) {
  using T = value_of<In>;
  const ptrdiff_t count = last - first;
  if constexpr (!is_array_of<T, In>) {
    const scratch<T, true> staged({}, count, detail::items_of(first));
    return detail::copy_to_host(staged.get(), staged.get() + count, out);
  } else if constexpr (is_array_of<T, Out> && std::is_trivially_copyable_v<T>) {
    return detail::copy_on(on_device(), first, last, out);
  } else {
    const std::unique_ptr<carrier<T>[]> staged(new carrier<T>[count]);
    T *items = reinterpret_cast<T *>(staged.get());
    detail::copy_array<T>({}, detail::array_of(first), count, items);
    return detail::copy_on(in_thread(), items, items + count, out);
  }
}

template <class In, class Out> Out copy_to_device(In first, In last, Out out) {
  using T = value_of<In>;
  if constexpr (!is_array_of<T, In>) {
    std::vector<boxed<T>> staged;
    for (; first != last; ++first)
      staged.push_back(T(*first));
    const T *items = reinterpret_cast<T *>(staged.data());
    return detail::copy_to_device(items, items + staged.size(), out);
  } else if constexpr (is_array_of<T, Out>) {
    return detail::copy_array<T>({}, detail::array_of(first), last - first, detail::array_of(out)),
           out + (last - first);
  } else {
    const scratch<T, true> staged({}, last - first);
    detail::copy_array<T>({}, detail::array_of(first), last - first, staged.get());
    return detail::copy_on(on_device(), staged.get(), staged.get() + (last - first), out);
  }
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// Copies items. Without a policy, one side may be on the host and the other on the device.
template <bool D, class In, class Out> Out copy(policy<D> on, In first, In last, Out out) {
  return detail::copy_on(on, first, last, out);
}
template <class In, class Out> Out copy(In first, In last, Out out) {
  if constexpr (detail::any_in<device_system_tag, In> && detail::any_in<host_system_tag, Out>)
    return detail::copy_to_host(first, last, out);
  else if constexpr (detail::any_in<host_system_tag, In> && detail::any_in<device_system_tag, Out>)
    return detail::copy_to_device(first, last, out);
  else
    return detail::copy_on(detail::policy_for<In, Out>(), first, last, out);
}
template <bool D, class In, class Out> Out copy_n(policy<D> on, In first, ptrdiff_t count, Out out) {
  return algorithms::copy(on, first, std::next(first, count), out);
}
template <class In, class Out> Out copy_n(In first, ptrdiff_t count, Out out) {
  return algorithms::copy(first, std::next(first, count), out);
}

/// Calls a functor with each item.
template <bool D, class In, class Functor>
In for_each_n(policy<D> on, In first, ptrdiff_t count, Functor functor) {
  detail::each_index(on, count, [first, functor](ptrdiff_t i) mutable {
    auto &&item = detail::at(first, i);
    if constexpr (std::is_invocable_v<Functor &, decltype((item))>)
      functor(item);
    else
      functor(std::forward<decltype(item)>(item));
  });
  return first + std::max<ptrdiff_t>(count, 0);
}
template <bool D, class In, class Functor> In for_each(policy<D> on, In first, In last, Functor functor) {
  return algorithms::for_each_n(on, first, last - first, functor);
}

/// Sets each item to a value, to what a functor gives, or to what a functor makes of its index.
template <bool D, class Out, class T> Out fill_n(policy<D> on, Out out, ptrdiff_t count, T value) {
  return detail::write_each(on, out, count, [value](ptrdiff_t) { return value; });
}
template <bool D, class Out, class T> void fill(policy<D> on, Out first, Out last, T value) {
  algorithms::fill_n(on, first, last - first, value);
}
template <bool D, class Out, class Functor>
Out generate_n(policy<D> on, Out out, ptrdiff_t count, Functor functor) {
  return detail::write_each(on, out, count, [functor](ptrdiff_t) mutable { return functor(); });
}
template <bool D, class Out, class Functor>
void generate(policy<D> on, Out first, Out last, Functor functor) {
  algorithms::generate_n(on, first, last - first, functor);
}
template <bool D, class Out, class Functor>
void tabulate(policy<D> on, Out first, Out last, Functor functor) {
  detail::write_each(on, first, last - first, functor);
}
template <bool D, class Out, class T = detail::value_of<Out>>
void sequence(policy<D> on, Out first, Out last, T initial = T(0), T step = T(1)) {
  algorithms::tabulate(on, first, last, [initial, step](ptrdiff_t i) { return T(initial + step * T(i)); });
}

/// Constructs items in memory that holds none.
template <bool D, class Out, class T>
Out uninitialized_fill_n(policy<D> on, Out out, ptrdiff_t count, T value) {
  return algorithms::for_each_n(
      on, out, count, [value](auto &item) { new (std::addressof(item)) detail::value_of<Out>(value); });
}
template <bool D, class Out, class T> void uninitialized_fill(policy<D> on, Out first, Out last, T value) {
  algorithms::uninitialized_fill_n(on, first, last - first, value);
}
template <bool D, class In, class Out>
Out uninitialized_copy_n(policy<D> on, In first, ptrdiff_t count, Out out) {
  detail::each_index(on, count, [first, out](ptrdiff_t i) {
    new (std::addressof(detail::at(out, i))) detail::value_of<Out>(detail::at(first, i));
  });
  return out + count;
}
template <bool D, class In, class Out> Out uninitialized_copy(policy<D> on, In first, In last, Out out) {
  return algorithms::uninitialized_copy_n(on, first, last - first, out);
}

/// Writes what a functor makes of each item, or of each pair of items.
template <bool D, class In, class Out, class Functor>
Out transform(policy<D> on, In first, In last, Out out, Functor functor) {
  return detail::write_each(on, out, last - first, detail::applied(functor, first));
}
template <bool D, class In, class Other, class Out, class Functor>
Out transform(policy<D> on, In first, In last, Other other, Out out, Functor functor) {
  return detail::write_each(on, out, last - first, detail::applied(functor, first, other));
}

/// A transform of only the items that pass a test, or whose items in a stencil do.
template <bool D, class In, class Other, class Stencil, class Out, class Functor, class Test>
Out transform_if(policy<D> on, In first, In last, Other other, Stencil stencil, Out out, Functor functor,
                 Test test) {
  detail::each_index(on, last - first,
                     [out, value = detail::applied(functor, first, other),
                      passes = detail::applied(test, stencil)](ptrdiff_t i) mutable {
                       if (passes(i))
                         detail::at(out, i) = value(i);
                     });
  return out + (last - first);
}
template <bool D, class In, class Stencil, class Out, class Functor, class Test>
Out transform_if(policy<D> on, In first, In last, Stencil stencil, Out out, Functor functor, Test test) {
  return algorithms::transform_if(
      on, first, last, first, stencil, out, [functor](auto &item, auto &) mutable { return functor(item); },
      test);
}
template <bool D, class In, class Out, class Functor, class Test>
Out transform_if(policy<D> on, In first, In last, Out out, Functor functor, Test test) {
  return algorithms::transform_if(on, first, last, first, out, functor, test);
}

/// Replaces the items that equal a value or pass a test, in place or in a copy.
template <bool D, class In, class Stencil, class Test, class T>
void replace_if(policy<D> on, In first, In last, Stencil stencil, Test test, T value) {
  algorithms::transform_if(on, first, last, stencil, first, [value](auto &) { return value; }, test);
}
template <bool D, class In, class Test, class T>
void replace_if(policy<D> on, In first, In last, Test test, T value) {
  algorithms::replace_if(on, first, last, first, test, value);
}
template <bool D, class In, class T> void replace(policy<D> on, In first, In last, T old, T value) {
  algorithms::replace_if(on, first, last, detail::equals<T>{old}, value);
}
template <bool D, class In, class Stencil, class Out, class Test, class T>
Out replace_copy_if(policy<D> on, In first, In last, Stencil stencil, Out out, Test test, T value) {
  return algorithms::transform(on, first, last, stencil, out, [test, value](auto &item, auto &flag) mutable {
    return test(flag) ? detail::value_of<Out>(value) : detail::value_of<Out>(item);
  });
}
template <bool D, class In, class Out, class Test, class T>
Out replace_copy_if(policy<D> on, In first, In last, Out out, Test test, T value) {
  return algorithms::replace_copy_if(on, first, last, first, out, test, value);
}
template <bool D, class In, class Out, class T>
Out replace_copy(policy<D> on, In first, In last, Out out, T old, T value) {
  return algorithms::replace_copy_if(on, first, last, out, detail::equals<T>{old}, value);
}

/// Sets `out[i]` to `in[map[i]]`, for every index or for those whose items in a stencil pass a test.
template <bool D, class Map, class Stencil, class In, class Out, class Test = identity<>>
Out gather_if(policy<D> on, Map map, Map map_end, Stencil stencil, In in, Out out, Test test = {}) {
  return algorithms::transform_if(on, map, map_end, stencil, out, detail::items_of(in), test);
}
template <bool D, class Map, class In, class Out>
Out gather(policy<D> on, Map map, Map map_end, In in, Out out) {
  return algorithms::transform(on, map, map_end, out, detail::items_of(in));
}

/// Sets `out[map[i]]` to `in[i]`, for every index or for those whose items in a stencil pass a test.
template <bool D, class In, class Map, class Stencil, class Out, class Test = identity<>>
void scatter_if(policy<D> on, In first, In last, Map map, Stencil stencil, Out out, Test test = {}) {
  detail::each_index(on, last - first,
                     [first, map, out, passes = detail::applied(test, stencil)](ptrdiff_t i) mutable {
                       if (passes(i))
                         detail::at(out, detail::at(map, i)) = detail::at(first, i);
                     });
}
template <bool D, class In, class Map, class Out>
void scatter(policy<D> on, In first, In last, Map map, Out out) {
  algorithms::scatter_if(on, first, last, map, map, out, [](auto &) { return true; });
}

/// Exchanges the items of two ranges, or those of one range end for end.
template <bool D, class A, class B> B swap_ranges(policy<D> on, A first, A last, B other) {
  detail::each_index(on, last - first,
                     [first, other](ptrdiff_t i) { detail::swap_items(first + i, other + i); });
  return other + (last - first);
}
template <bool D, class In> void reverse(policy<D> on, In first, In last) {
  detail::each_index(on, (last - first) / 2,
                     [first, last](ptrdiff_t i) { detail::swap_items(first + i, last - (i + 1)); });
}
template <bool D, class In, class Out> Out reverse_copy(policy<D> on, In first, In last, Out out) {
  return detail::write_each(on, out, last - first,
                            [last](ptrdiff_t i) { return detail::items_of(last)(-i - 1); });
}

/// Writes the first item, and then each item's difference from the one before. `out` may be `first`.
template <bool D, class In, class Out, class Functor = std::minus<detail::value_of<In>>>
Out adjacent_difference(policy<D> on, In first, In last, Out out, Functor functor = {}) {
  using T = detail::value_of<In>;
  detail::scratch<T, D> kept(on, last - first, detail::items_of(first));
  detail::each_index(on, last - first, [in = kept.get(), out, functor](ptrdiff_t i) mutable {
    if (i == 0)
      detail::at(out, i) = in[i];
    else
      detail::at(out, i) = functor(in[i], in[i - 1]);
  });
  return out + (last - first);
}

SYCLIFY_CHOOSE_POLICY(for_each_n)
SYCLIFY_CHOOSE_POLICY(for_each)
SYCLIFY_CHOOSE_POLICY(fill_n)
SYCLIFY_CHOOSE_POLICY(fill)
SYCLIFY_CHOOSE_POLICY(generate_n)
SYCLIFY_CHOOSE_POLICY(generate)
SYCLIFY_CHOOSE_POLICY(tabulate)
SYCLIFY_CHOOSE_POLICY(sequence)
SYCLIFY_CHOOSE_POLICY(uninitialized_fill_n)
SYCLIFY_CHOOSE_POLICY(uninitialized_fill)
SYCLIFY_CHOOSE_POLICY(uninitialized_copy_n)
SYCLIFY_CHOOSE_POLICY(uninitialized_copy)
SYCLIFY_CHOOSE_POLICY(transform)
SYCLIFY_CHOOSE_POLICY(transform_if)
SYCLIFY_CHOOSE_POLICY(replace_if)
SYCLIFY_CHOOSE_POLICY(replace)
SYCLIFY_CHOOSE_POLICY(replace_copy_if)
SYCLIFY_CHOOSE_POLICY(replace_copy)
SYCLIFY_CHOOSE_POLICY(gather_if)
SYCLIFY_CHOOSE_POLICY(gather)
SYCLIFY_CHOOSE_POLICY(scatter_if)
SYCLIFY_CHOOSE_POLICY(scatter)
SYCLIFY_CHOOSE_POLICY(swap_ranges)
SYCLIFY_CHOOSE_POLICY(reverse)
SYCLIFY_CHOOSE_POLICY(reverse_copy)
SYCLIFY_CHOOSE_POLICY(adjacent_difference)

} // namespace syclify::algorithms
