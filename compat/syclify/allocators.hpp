// Allocators of device, shared and pinned memory, and making objects in device memory.
#pragma once

#include <syclify/algorithm_elementwise.hpp>

namespace syclify::detail {

template <template <class> class Allocator, class T, class Pointer, class ConstPointer, sycl::usm::alloc Kind>
struct usm_allocator {
  using value_type = T;
  using pointer = Pointer;
  using const_pointer = ConstPointer;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = reference_of<Pointer>;
  using const_reference = reference_of<ConstPointer>;
  template <class U> struct rebind {
    using other = Allocator<U>;
  };

  usm_allocator() = default;
  template <class U> usm_allocator(const Allocator<U> &) {}

  size_t max_size() const { return PTRDIFF_MAX / sizeof(T); }

  pointer allocate(size_t count) {
    T *address = nullptr;
    throw_unless_success(count > max_size() ? error_memory_allocation
                                            : detail::allocate(&address, count * sizeof(T), Kind));
    return pointer(address);
  }
  // It runs in destructors. A failure of the device stays for the next call to report.
  void deallocate(pointer address, size_t) noexcept {
    (Kind == sycl::usm::alloc::host ? free_host : free_device)(algorithms::raw_pointer_cast(address));
  }
  bool operator==(const usm_allocator &) const { return true; }
  bool operator!=(const usm_allocator &) const { return false; }
};

} // namespace syclify::detail

namespace syclify::algorithms {

/// Allocators of device, shared and pinned host memory.
template <class T>
struct device_allocator : detail::usm_allocator<device_allocator, T, device_ptr<T>, device_ptr<const T>,
                                                sycl::usm::alloc::device> {
  using device_allocator::usm_allocator::usm_allocator;
};
template <class T>
struct universal_allocator : detail::usm_allocator<universal_allocator, T, universal_ptr<T>,
                                                   universal_ptr<const T>, sycl::usm::alloc::shared> {
  using universal_allocator::usm_allocator::usm_allocator;
};
template <class T>
struct pinned_allocator : detail::usm_allocator<pinned_allocator, T, T *, const T *, sycl::usm::alloc::host> {
  using pinned_allocator::usm_allocator::usm_allocator;
};

/// Makes objects on the device: in the memory given or in new memory, and from an example or from nothing.
template <class T> device_ptr<T> device_new(device_ptr<void> place, const T &example, size_t count = 1) {
  const device_ptr<T> first(place);
  return algorithms::uninitialized_fill_n(device, first, count, example), first;
}
template <class T> device_ptr<T> device_new(device_ptr<void> place, size_t count = 1) {
  const device_ptr<T> first(place);
  return algorithms::for_each_n(device, first, count, [](T &item) { new (std::addressof(item)) T(); }), first;
}
template <class T> device_ptr<T> device_new(size_t count = 1) {
  return algorithms::device_new<T>(algorithms::device_malloc<T>(count), count);
}

/// Destroys objects on the device, and frees their memory.
template <class T> void device_delete(device_ptr<T> first, size_t count = 1) {
  if constexpr (!std::is_trivially_destructible_v<T>)
    algorithms::for_each_n(device, first, count, [](T &item) { item.~T(); });
  algorithms::device_free(first);
}

} // namespace syclify::algorithms
