// CUB's device-wide loops, differences and histograms, and its host utilities. None needs oneDPL.
#pragma once

#include <syclify/algorithm_search.hpp>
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

// Counts each sample in bin `bin_of(sample)`, if there is one.
template <class In, class Counter, class Bin>
void count_samples(const on_device &on, In in, ptrdiff_t count, Counter *bins, int levels, Bin bin_of) {
  algorithms::fill_n(on, bins, levels - 1, Counter());
  algorithms::for_each_n(on, in, count, [bins, levels, bin_of](auto &sample) mutable {
    if (const ptrdiff_t bin = bin_of(sample); bin >= 0 && bin < levels - 1)
      sycl::atomic_ref<Counter, sycl::memory_order::relaxed, sycl::memory_scope::device>(bins[bin]) += 1;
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
                          stream s = nullptr) {
  return detail::two_calls(
      storage, bytes, s, [=](auto on) { algorithms::adjacent_difference(on, in, in + count, out, functor); });
}
template <class In, class Out, class Functor = difference_op>
status subtract_right_copy(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count,
                           Functor functor = {}, stream s = nullptr) {
  return device_adjacent_difference::subtract_left_copy(
      storage, bytes, algorithms::make_reverse_iterator(in + count),
      algorithms::make_reverse_iterator(out + count), count, functor, s);
}
template <class Items, class Functor = difference_op>
status subtract_left(void *storage, size_t &bytes, Items items, ptrdiff_t count, Functor functor = {},
                     stream s = nullptr) {
  return device_adjacent_difference::subtract_left_copy(storage, bytes, items, items, count, functor, s);
}
template <class Items, class Functor = difference_op>
status subtract_right(void *storage, size_t &bytes, Items items, ptrdiff_t count, Functor functor = {},
                      stream s = nullptr) {
  return device_adjacent_difference::subtract_right_copy(storage, bytes, items, items, count, functor, s);
}

} // namespace device_adjacent_difference

namespace device_histogram {

/// Counts samples in the `levels - 1` bins between levels that are evenly spread, or are given.
template <class In, class Counter, class Level>
status histogram_even(void *storage, size_t &bytes, In in, Counter *bins, int levels, Level lower,
                      Level upper, ptrdiff_t count, stream s = nullptr) {
  using T = std::common_type_t<Level, detail::value_of<In>>;
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::count_samples(
        on, in, count, bins, levels, [levels, lower = T(lower), upper = T(upper)](T sample) -> ptrdiff_t {
          if (!(sample >= lower && sample < upper))
            return -1;
          if constexpr (std::is_integral_v<T>)
            return (uint64_t(sample) - uint64_t(lower)) * (levels - 1) / (uint64_t(upper) - uint64_t(lower));
          else // rounding can reach the upper level
            return std::min<ptrdiff_t>((sample - lower) * (T(levels - 1) / (upper - lower)), levels - 2);
        });
  });
}
template <class In, class Counter, class Level>
status histogram_range(void *storage, size_t &bytes, In in, Counter *bins, int levels, const Level *bounds,
                       ptrdiff_t count, stream s = nullptr) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::count_samples(on, in, count, bins, levels,
                          [above = detail::searcher<detail::bound::upper>(bounds, levels, std::less<>())](
                              Level sample) mutable { return above(sample) - 1; });
  });
}

} // namespace device_histogram
} // namespace syclify::collectives
