// Allocating, copying and filling memory.
#pragma once

#include <syclify/detail/runtime.hpp>

namespace syclify {
namespace types {

/// The direction of a copy. SYCL tells it from the pointers.
enum copy_kind { host_to_host, host_to_device, device_to_host, device_to_device, any_direction };

} // namespace types

namespace detail {

template <class T> status allocate(T **pointer, size_t bytes, sycl::usm::alloc kind) {
  return guarded([&] {
    if (!pointer)
      return error_invalid_value;
    constexpr size_t alignment = 256;
    void *memory = sycl::aligned_alloc(alignment, bytes, current_device().default_stream.queue, kind);
    *pointer = static_cast<T *>(memory);
    return memory || bytes == 0 ? success : error_memory_allocation;
  });
}

} // namespace detail

/// Allocates device memory, aligned to 256 bytes.
template <class T> status malloc_device(T **pointer, size_t bytes) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::device);
}

/// Allocates memory that both the host and the device can use.
template <class T> status malloc_shared(T **pointer, size_t bytes, unsigned = 1) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::shared);
}

/// Waits for the device, and frees memory.
inline status free_device(void *pointer) {
  return detail::guarded([&] {
    detail::synchronize(detail::current_device());
    return sycl::free(pointer, detail::current_device().context), success;
  });
}

/// Copies on the default stream, and waits.
inline status copy_bytes(void *to, const void *from, size_t bytes, copy_kind) {
  return detail::guarded([&] {
    detail::enqueue(detail::resolve(nullptr),
                    [=](sycl::queue &queue) { queue.memcpy(to, from, bytes).wait(); });
    return success;
  });
}

/// Sets bytes on the default stream.
inline status fill_bytes(void *to, int value, size_t bytes) {
  return detail::guarded([&] {
    detail::enqueue(detail::resolve(nullptr),
                    [=](sycl::queue &queue) { queue.memset(to, value, bytes).wait(); });
    return success;
  });
}

} // namespace syclify
