// How CUB's device-wide algorithms are called: once for the size of their storage, and again to run.
#pragma once

#include <syclify/detail/steps.hpp>
#include <syclify/iterators.hpp>

namespace syclify::detail {

// Runs `work` with a policy for the stream. A capture keeps it, so it owns what it needs.
template <class Work> status on_stream(stream s, Work work) {
  return guarded([&] {
    enqueue(resolve(s), [work](sycl::queue &queue) { work(on_device{nullptr, false, &queue}); });
    return success;
  });
}

// oneDPL allocates for itself, so the caller's storage only tells the second call from the first. The size is
// one that no rounding makes 0.
template <class Work> status two_calls(void *storage, size_t &bytes, stream s, Work work) {
  constexpr size_t asked = 256;
  if (!storage)
    return bytes = asked, success;
  return bytes < asked ? fail(error_invalid_value) : detail::on_stream(s, work);
}

template <class Out, class T> void put(const on_device &on, Out out, const T &value) {
  detail::each_index(on, 1, [out, value](ptrdiff_t) { detail::at(out, 0) = value; });
}

// The type of an output's items, or `Otherwise` if it takes any.
template <class Out, class Otherwise>
using output_value =
    std::conditional_t<std::is_void_v<value_of<Out>> || std::is_same_v<value_of<Out>, discarded>, Otherwise,
                       value_of<Out>>;

// CUB accumulates in the type that the operator gives.
template <class Combine, class Initial, class In>
using accumulator = std::decay_t<std::invoke_result_t<Combine &, Initial &, value_of<In> &>>;

// Calls `body(segment, begin, end)` in every work-item of a work-group of its own for each segment.
inline constexpr int segment_group = 64;
template <class Begins, class Ends, class Body>
void each_segment(const on_device &on, ptrdiff_t segments, Begins begins, Ends ends, Body body) {
  static constexpr ptrdiff_t launch = 1 << 24;
  const auto call = detail::make_portable<bool>([begins, ends, body](ptrdiff_t segment) mutable {
    return body(segment, ptrdiff_t(detail::at(begins, segment)), ptrdiff_t(detail::at(ends, segment))), true;
  });
  for (ptrdiff_t first = 0; first < segments; first += launch)
    detail::launch_groups(*on.queue, std::min(segments - first, launch), segment_group,
                          [call, first] { call(ptrdiff_t(first + backend::item().get_group(2))); });
}

} // namespace syclify::detail
