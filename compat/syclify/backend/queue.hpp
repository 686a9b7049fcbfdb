// Queue operations that SYCL 2020 lacks.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_ENQUEUE_BARRIER)
#error "syclify's helpers need the sycl_ext_oneapi_enqueue_barrier extension"
#endif

namespace syclify::backend {

// Returns an event that completes after all that has been submitted to an in-order queue.
inline sycl::event mark(sycl::queue &queue) { return queue.ext_oneapi_submit_barrier(); }

// Makes later work on an in-order queue wait for an event.
inline void wait_on_device(sycl::queue &queue, const sycl::event &event) {
  queue.ext_oneapi_submit_barrier({event});
}

} // namespace syclify::backend
