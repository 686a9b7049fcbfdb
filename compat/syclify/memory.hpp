// Allocating, copying and filling memory.
#pragma once

#include <syclify/backend/copy.hpp>
#include <syclify/detail/allocations.hpp>

namespace syclify {
namespace types {

/// The direction of a copy. SYCL tells it from the pointers.
enum copy_kind : int { host_to_host, host_to_device, device_to_host, device_to_device, any_direction };

} // namespace types

/// Flags for host memory. All of it is portable and mapped, and none is write-combined.
inline constexpr int host_alloc_default = 0, host_alloc_portable = 1, host_alloc_mapped = 2,
                     host_alloc_write_combined = 4;

/// Which streams may use shared memory. In SYCL all of them may.
inline constexpr int attach_global = 1, attach_host = 2, attach_single = 4;

namespace detail {

inline void require_direction(copy_kind kind) {
  require(kind >= host_to_host && kind <= any_direction, error_invalid_memcpy_direction);
}

inline status copy_linear(void *to, const void *from, size_t bytes, copy_kind kind, stream s, timing when) {
  return guarded([&] {
    require_direction(kind);
    if (bytes == 0)
      return success;
    return transfer(s, kind == host_to_host && !resolve(s).capture ? timing::synchronous : when, copy_node,
                    std::min(locate(to, bytes, when), locate(from, bytes, when)),
                    [=](sycl::queue &queue) { backend::copy_run(queue, to, from, bytes); });
  });
}

inline status fill_linear(void *to, int value, size_t bytes, stream s, timing when) {
  return guarded([&] {
    if (bytes == 0)
      return success;
    return transfer(s, when, fill_node, locate(to, bytes, when),
                    [=](sycl::queue &queue) { queue.memset(to, value, bytes); });
  });
}

} // namespace detail

/// Allocates device memory, aligned to 256 bytes.
template <class Element = void> status malloc_device(Element **pointer, size_t bytes) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::device);
}

/// Allocates memory that both the host and the device can use.
template <class Element = void>
status malloc_shared(Element **pointer, size_t bytes, unsigned flags = attach_global) {
  if (flags != attach_global && flags != attach_host)
    return detail::fail(error_invalid_value);
  return detail::allocate(pointer, bytes, sycl::usm::alloc::shared);
}

/// Allocates pinned host memory, which kernels can use too.
template <class Element = void>
status malloc_host(Element **pointer, size_t bytes, unsigned flags = host_alloc_default) {
  if (flags >= 2 * host_alloc_write_combined)
    return detail::fail(error_invalid_value);
  return detail::allocate(pointer, bytes, sycl::usm::alloc::host, flags);
}

/// Waits for the devices, and frees device or shared memory. Any other pointer but null is an error.
inline status free_device(void *pointer) {
  return detail::wait_and_free(pointer, [](const detail::allocation &found) { return !found.is_host(); });
}

/// Waits for the devices, and frees pinned host memory. Any other pointer but null is an error.
inline status free_host(void *pointer) {
  return detail::wait_and_free(
      pointer, [](const detail::allocation &found) { return found.kind == sycl::usm::alloc::host; });
}

/// Copies on the default stream, and waits unless both sides are device memory.
inline status copy_bytes(void *to, const void *from, size_t bytes, copy_kind kind) {
  return detail::copy_linear(to, from, bytes, kind, nullptr, detail::timing::synchronous);
}

/// Copies on a stream. It waits if either side is pageable, so that memory is free for use on return.
inline status copy_bytes_async(void *to, const void *from, size_t bytes, copy_kind kind, stream s = nullptr) {
  return detail::copy_linear(to, from, bytes, kind, s, detail::timing::asynchronous);
}

/// Sets bytes on the default stream, and waits if the host can see them.
inline status fill_bytes(void *to, int value, size_t bytes) {
  return detail::fill_linear(to, value, bytes, nullptr, detail::timing::synchronous);
}

/// Sets bytes on a stream.
inline status fill_bytes_async(void *to, int value, size_t bytes, stream s = nullptr) {
  return detail::fill_linear(to, value, bytes, s, detail::timing::asynchronous);
}

} // namespace syclify
