// Timing a point in a queue's order.
#pragma once

#include <syclify/backend/queue.hpp>

#include <optional>

namespace syclify::backend {

// Like mark, but the event tells when it completed. Profiling a whole queue would slow each launch, so
// where the device has no tags, the queue's order takes a detour through `clock`, which is profiled.
inline sycl::event timed_mark(sycl::queue &queue, std::optional<sycl::queue> &clock) {
#ifdef SYCL_EXT_ONEAPI_PROFILING_TAG
  if (queue.get_device().has(sycl::aspect::ext_oneapi_queue_profiling_tag))
    return sycl::ext::oneapi::experimental::submit_profiling_tag(queue);
#endif
  // A busy clock would make this queue wait for the work of another.
  if (!clock || !is_idle(*clock))
    clock.emplace(
        queue.get_context(), queue.get_device(),
        sycl::property_list{sycl::property::queue::in_order(), sycl::property::queue::enable_profiling()});
  wait_on_device(*clock, mark(queue));
  sycl::event stamp = mark(*clock);
  wait_on_device(queue, stamp);
  return stamp;
}

} // namespace syclify::backend
