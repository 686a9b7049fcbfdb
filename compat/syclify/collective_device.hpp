// CUB's device-wide loops, transforms, copies and differences, and its host utilities. None needs oneDPL.
#pragma once

#include <syclify/algorithm_elementwise.hpp>
#include <syclify/collective_histogram.hpp>
#include <syclify/detail/two_calls.hpp>

/// Ends the program with a message if a status is an error.
#define SYCLIFY_EXIT_ON_ERROR(call) ::syclify::detail::exit_on_error((call), __FILE__, __LINE__)

namespace syclify::detail {

inline void exit_on_error(status result, const char *file, int line) {
  if (result == success)
    return;
  fprintf(stderr, "%s:%d: %s\n", file, line, error_string(result));
  exit(1);
}

// Copies `sizes[i]` items from `from[i]` to `to[i]`, each of which `items` turns into an iterator.
template <class From, class To, class Sizes, class Items>
status copy_each(void *storage, size_t &bytes, From from, To to, Sizes sizes, ptrdiff_t count, stream s,
                 Items items) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::each_segment(on, count, algorithms::constant_iterator<int>(0), sizes,
                         [from, to, items](ptrdiff_t which, ptrdiff_t, ptrdiff_t size) {
                           const auto in = items(detail::at(from, which));
                           const auto out = items(detail::at(to, which));
                           for (ptrdiff_t i = backend::item().get_local_id(2); i < size; i += segment_group)
                             detail::at(out, i) = detail::at(in, i);
                         });
  });
}

} // namespace syclify::detail

namespace syclify::collectives {

/// Allocates device memory. It keeps no cache, so freeing waits for the device.
struct caching_device_allocator {
  template <class... Limits> caching_device_allocator(Limits...) {}
  status DeviceAllocate(void **address, size_t bytes, stream = nullptr) {
    return malloc_device(address, bytes);
  }
  status DeviceFree(void *address) { return free_device(address); }
  status DeviceAllocate(int device, void **address, size_t bytes, stream = nullptr) {
    int &current = detail::current_device_number();
    const int before = std::exchange(current, device < 0 ? current : device);
    const status outcome = malloc_device(address, bytes);
    return current = before, outcome;
  }
  status DeviceFree(int /*device*/, void *address) { return free_device(address); }
  status SetMaxCachedBytes(size_t) { return success; }
  status FreeAllCached() { return success; }
};

namespace device_for {

/// Calls a functor with each item or index. The storage may be left out.
template <class In, class Functor>
status for_each_n(In first, ptrdiff_t count, Functor functor, stream s = nullptr) {
  return detail::on_stream(s, [=](auto on) { algorithms::for_each_n(on, first, count, functor); });
}
template <class In, class Functor> status for_each(In first, In last, Functor functor, stream s = nullptr) {
  return device_for::for_each_n(first, last - first, functor, s);
}
template <class Count, class Functor> status bulk(Count count, Functor functor, stream s = nullptr) {
  return device_for::for_each_n(algorithms::counting_iterator<Count>(0), count, functor, s);
}
template <class In, class Functor>
status for_each_n(void *storage, size_t &bytes, In first, ptrdiff_t count, Functor functor,
                  stream s = nullptr) {
  return detail::two_calls(storage, bytes, s,
                           [=](auto on) { algorithms::for_each_n(on, first, count, functor); });
}
template <class In, class Functor>
status for_each(void *storage, size_t &bytes, In first, In last, Functor functor, stream s = nullptr) {
  return device_for::for_each_n(storage, bytes, first, last - first, functor, s);
}
template <class Count, class Functor>
status bulk(void *storage, size_t &bytes, Count count, Functor functor, stream s = nullptr) {
  return device_for::for_each_n(storage, bytes, algorithms::counting_iterator<Count>(0), count, functor, s);
}

} // namespace device_for

namespace device_adjacent_difference {

/// Writes each item's difference from the one to its left or right, in a copy or in place.
template <class In, class Out, class Functor = difference_op>
status subtract_left_copy(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, Functor functor = {},
                          stream s = nullptr, bool = false) {
  return detail::two_calls(
      storage, bytes, s, [=](auto on) { algorithms::adjacent_difference(on, in, in + count, out, functor); });
}
template <class In, class Out, class Functor = difference_op>
status subtract_right_copy(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count,
                           Functor functor = {}, stream s = nullptr, bool = false) {
  return device_adjacent_difference::subtract_left_copy(
      storage, bytes, algorithms::make_reverse_iterator(in + count),
      algorithms::make_reverse_iterator(out + count), count, functor, s);
}
template <class Items, class Functor = difference_op>
status subtract_left(void *storage, size_t &bytes, Items items, ptrdiff_t count, Functor functor = {},
                     stream s = nullptr, bool = false) {
  return device_adjacent_difference::subtract_left_copy(storage, bytes, items, items, count, functor, s);
}
template <class Items, class Functor = difference_op>
status subtract_right(void *storage, size_t &bytes, Items items, ptrdiff_t count, Functor functor = {},
                      stream s = nullptr, bool = false) {
  return device_adjacent_difference::subtract_right_copy(storage, bytes, items, items, count, functor, s);
}

} // namespace device_adjacent_difference

namespace device_transform {

/// Writes what a functor makes of each item, or of the items that a tuple of iterators has at each index.
template <class... In, class Out, class Functor>
status transform(std::tuple<In...> inputs, Out out, ptrdiff_t count, Functor functor, stream s = nullptr) {
  const auto value = std::apply([&](auto... each) { return detail::applied(functor, each...); }, inputs);
  return detail::on_stream(s, [=](auto on) { detail::write_each(on, out, count, value); });
}
template <class In, class Out, class Functor>
status transform(In in, Out out, ptrdiff_t count, Functor functor, stream s = nullptr) {
  return device_transform::transform(std::tuple(in), out, count, functor, s);
}

} // namespace device_transform

namespace device_copy {

/// Makes many copies at once: of items between iterators, or of bytes between pointers.
template <class From, class To, class Sizes>
status batched(void *storage, size_t &bytes, From from, To to, Sizes sizes, ptrdiff_t count,
               stream s = nullptr) {
  return detail::copy_each(storage, bytes, from, to, sizes, count, s, algorithms::identity<>());
}
template <class From, class To, class Sizes>
status batched_bytes(void *storage, size_t &bytes, From from, To to, Sizes sizes, ptrdiff_t count,
                     stream s = nullptr) {
  return detail::copy_each(storage, bytes, from, to, sizes, count, s,
                           [](const void *start) { return static_cast<char *>(const_cast<void *>(start)); });
}

} // namespace device_copy
} // namespace syclify::collectives
