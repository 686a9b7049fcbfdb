// Copying a run of bytes, between any two kinds of memory.
#pragma once

#include <syclify/backend/queue.hpp>

namespace syclify::backend {

// The OpenCL back end stages a copy between two devices' memory, and can deadlock as it frees the stage.
// The parts of a CPU need none, since the host can reach their memory.
inline bool host_must_copy(const sycl::queue &queue, const void *to, const void *from) {
  const sycl::context context = queue.get_context();
  auto is_on_device = [&](const void *p) {
    return sycl::get_pointer_type(p, context) == sycl::usm::alloc::device;
  };
  return context.get_devices().size() > 1 && queue.get_device().is_cpu() && is_on_device(to) &&
         is_on_device(from);
}

inline void copy_run(sycl::queue &queue, void *to, const void *from, size_t bytes) {
  if (to == from) // OpenCL refuses a copy onto itself
    return;
  if (host_must_copy(queue, to, from))
    run_on_host(queue, [=] { memmove(to, from, bytes); });
  else
    queue.memcpy(to, from, bytes);
}

} // namespace syclify::backend
