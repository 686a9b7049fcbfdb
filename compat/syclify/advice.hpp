// Hints on where shared memory should lie.
#pragma once

#include <syclify/location.hpp>
#include <syclify/memory.hpp>
#include <syclify/pointers.hpp>

namespace syclify {
namespace types {

/// How a range of shared memory will be used.
enum memory_advice {
  advise_read_mostly = 1,
  advise_not_read_mostly,
  advise_preferred_location,
  advise_no_preferred_location,
  advise_accessed_by,
  advise_not_accessed_by
};

} // namespace types

namespace detail {

inline memory_location location_of(int device) {
  return {device == host_device_id ? location_host : location_device, device};
}

// Returns whether a range is shared memory. Pageable memory takes hints too where kernels can use it.
inline bool takes_hints(const void *start, size_t bytes) {
  const std::optional<allocation> found = identify(start);
  require(start && (found ? found->kind != sycl::usm::alloc::device
                          : backend::reaches_pageable_memory(current_device().device)));
  locate(start, bytes);
  return found && found->kind == sycl::usm::alloc::shared;
}

} // namespace detail

/// Start moving shared memory to the stream's device. Towards any other place, it moves when it is used.
inline status prefetch_async(const void *start, size_t bytes, memory_location to, unsigned flags,
                             stream s = nullptr) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    const detail::device_state *device = detail::device_of(to);
    detail::require(flags == 0);
    if (bytes > 0 && detail::takes_hints(start, bytes) && device == &on.device)
      detail::enqueue(on, [=](sycl::queue &queue) { queue.prefetch(start, bytes); }, copy_node);
    return success;
  });
}
inline status prefetch_async(const void *start, size_t bytes, int device, stream s = nullptr) {
  return prefetch_async(start, bytes, detail::location_of(device), 0, s);
}

/// Check advice on shared memory. SYCL has no portable values for advice, so none is passed on.
inline status advise(const void *start, size_t bytes, memory_advice advice, memory_location where) {
  return detail::guarded([&] {
    detail::require(advice >= advise_read_mostly && advice <= advise_not_accessed_by);
    if (advice == advise_preferred_location || advice >= advise_accessed_by)
      detail::device_of(where);
    return detail::takes_hints(start, bytes), success;
  });
}
inline status advise(const void *start, size_t bytes, memory_advice advice, int device) {
  return advise(start, bytes, advice, detail::location_of(device));
}

/// Checks a promise that only some streams use shared memory. SYCL moves it on use, and needs none.
inline status stream_attach_memory(stream, const void *start, size_t bytes = 0,
                                   unsigned flags = attach_single) {
  return detail::guarded([&] {
    detail::require(flags == attach_global || flags == attach_host || flags == attach_single);
    return detail::takes_hints(start, bytes), success;
  });
}

} // namespace syclify
