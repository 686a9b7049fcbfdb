// What kind of memory a pointer is in, how much memory is free, and registering host memory.
#pragma once

#include <syclify/backend/device.hpp>
#include <syclify/detail/allocations.hpp>

namespace syclify {
namespace types {

/// The kinds of memory.
enum memory_type { memory_unregistered, memory_host, memory_device, memory_shared };

/// What get_pointer_attributes gives. The last two fields are those of CUDA 10 and earlier.
struct pointer_attributes {
  memory_type type;
  int device;
  void *devicePointer, *hostPointer;
  memory_type memoryType;
  int isManaged;
};

} // namespace types

/// Flags for registering host memory.
inline constexpr int host_register_default = 0, host_register_portable = 1, host_register_mapped = 2,
                     host_register_io_memory = 4, host_register_read_only = 8;

/// Device numbers that stand for the host, and for no device.
inline constexpr int host_device_id = -1, invalid_device_id = -2;

namespace detail {

inline allocation host_allocation(const void *pointer) {
  const std::optional<allocation> found = allocations().find(pointer);
  require(found && found->is_host());
  return *found;
}

inline bool kernels_reach(const allocation &memory) {
  return memory.kind != sycl::usm::alloc::unknown ||
         backend::reaches_pageable_memory(current_device().device);
}

// Describes memory that hand-written SYCL allocated too, though its extent is not known.
inline std::optional<allocation> identify(const void *pointer) {
  if (std::optional<allocation> known = allocations().find(pointer))
    return known;
  device_state *owner = &current_device();
  const sycl::usm::alloc kind = sycl::get_pointer_type(pointer, owner->context);
  if (kind == sycl::usm::alloc::unknown)
    return std::nullopt;
  for (device_state *device : devices())
    if (device->device == sycl::get_pointer_device(pointer, owner->context))
      owner = device;
  return allocation{nullptr, 0, kind, owner};
}

} // namespace detail

/// Gives the current device's free and total bytes. Where the device cannot tell what is free, this
/// process's allocations are taken from the total.
inline status get_memory_info(size_t *free_bytes, size_t *total_bytes) {
  return detail::guarded([&] {
    const detail::device_state &device = detail::current_device();
    const size_t total = device.device.get_info<sycl::info::device::global_mem_size>();
    size_t used = 0;
    for (const detail::allocation &held : detail::allocations().on(device))
      used += held.is_host() ? 0 : detail::round_up(held.bytes, detail::allocation_alignment);
    if (free_bytes)
      *free_bytes = backend::free_memory(device.device).value_or(total - std::min(used, total));
    if (total_bytes)
      *total_bytes = total;
    return success;
  });
}

/// Tells what kind of memory a pointer is in.
inline status get_pointer_attributes(pointer_attributes *attributes, const void *pointer) {
  return detail::guarded([&] {
    void *address = const_cast<void *>(pointer);
    const std::optional<detail::allocation> found = detail::identify(pointer);
    if (!found)
      return detail::give(attributes, pointer_attributes{memory_unregistered, invalid_device_id, nullptr,
                                                         address, memory_unregistered, 0});
    const bool shared = found->kind == sycl::usm::alloc::shared;
    const memory_type side = found->is_host() ? memory_host : memory_device;
    return detail::give(attributes,
                        pointer_attributes{shared ? memory_shared : side, found->device->number,
                                           detail::kernels_reach(*found) ? address : nullptr,
                                           shared || found->is_host() ? address : nullptr, side, shared});
  });
}

/// Lets copies to and from host memory be asynchronous. Mapping it needs a device that can use pageable
/// memory.
inline status host_register(void *pointer, size_t bytes, unsigned flags) {
  return detail::guarded([&] {
    detail::require(pointer && bytes > 0 && flags < 2 * host_register_read_only);
    detail::device_state &device = detail::current_device();
    const detail::allocation registered{
        static_cast<char *>(pointer),
        bytes,
        sycl::usm::alloc::unknown,
        &device,
        flags,
        [pointer, &device](stream) { backend::pin(pointer, 0, device.context); }};
    detail::require(!(flags & host_register_io_memory), error_not_supported);
    detail::require(!(flags & host_register_mapped) || detail::kernels_reach(registered),
                    error_not_supported);
    detail::require(detail::allocations().add(registered), error_host_memory_already_registered);
    return backend::pin(pointer, bytes, device.context), success;
  });
}

/// Waits for the devices, and ends a registration.
inline status host_unregister(void *pointer) {
  auto is_registered = [](const detail::allocation &found) {
    return found.kind == sycl::usm::alloc::unknown;
  };
  return pointer ? detail::wait_and_free(pointer, is_registered, error_host_memory_not_registered)
                 : detail::fail(error_invalid_value);
}

/// Gives the pointer by which kernels use pinned or registered host memory, which is the same pointer.
template <class Element = void>
status host_get_device_pointer(Element **on_device, void *pointer, unsigned flags) {
  return detail::guarded([&] {
    const std::optional<detail::allocation> found = detail::identify(pointer);
    detail::require(flags == 0 && found && found->kind != sycl::usm::alloc::device);
    detail::require(detail::kernels_reach(*found), error_not_supported);
    return detail::give(on_device, pointer);
  });
}

/// Gives the flags with which host memory was allocated or registered.
inline status host_get_flags(unsigned *flags, void *pointer) {
  return detail::guarded([&] { return detail::give(flags, detail::host_allocation(pointer).flags); });
}

} // namespace syclify
