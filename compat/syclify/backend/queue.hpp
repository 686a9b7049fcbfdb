// Queue operations that SYCL 2020 lacks.
#pragma once

#include <syclify/core.hpp>

#include <chrono>
#include <thread>

#if !defined(SYCL_EXT_ONEAPI_ENQUEUE_BARRIER) || !defined(SYCL_EXT_ONEAPI_QUEUE_EMPTY)
#error "syclify's helpers need the sycl_ext_oneapi_enqueue_barrier and sycl_ext_oneapi_queue_empty extensions"
#endif

namespace syclify::backend {

// Returns an event that completes after all that has been submitted to an in-order queue. The queue's own
// shortcut can return a host task's event or an empty one, which another queue cannot wait for.
inline sycl::event mark(sycl::queue &queue) {
  return queue.submit([](sycl::handler &group) { group.ext_oneapi_barrier(); });
}

// Makes later work on an in-order queue wait for an event.
inline void wait_on_device(sycl::queue &queue, const sycl::event &event) {
  queue.submit([&](sycl::handler &group) {
    // The barrier alone would hold up the calling thread while a host task is ahead of the event.
    group.depends_on(event);
    group.ext_oneapi_barrier({event});
  });
}

// Kernels are submitted without events, and not every runtime orders a host task after those unasked.
template <class Function> void run_on_host(sycl::queue &queue, const Function &function) {
  const sycl::event earlier = mark(queue);
  queue.submit([&](sycl::handler &group) { group.depends_on(earlier), group.host_task(function); });
}

inline bool is_complete(const sycl::event &e) {
  return e.get_info<sycl::info::event::command_execution_status>() ==
         sycl::info::event_command_status::complete;
}

inline bool is_idle(sycl::queue &queue) {
  try {
    return queue.ext_oneapi_empty();
  } catch (const sycl::exception &) {
    // Some back ends can tell only from an event. This one, given a moment here, serves later calls too.
    const sycl::event end = mark(queue);
    for (int waits = 0; waits < 100 && !is_complete(end); ++waits)
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    return is_complete(end);
  }
}

inline sycl::property_list in_order([[maybe_unused]] bool urgent) {
#ifdef SYCL_EXT_ONEAPI_QUEUE_PRIORITY
  if (urgent)
    return {sycl::property::queue::in_order(), sycl::ext::oneapi::property::queue::priority_high()};
#endif
  return {sycl::property::queue::in_order()};
}

} // namespace syclify::backend
