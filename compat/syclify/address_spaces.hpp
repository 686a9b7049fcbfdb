// Addresses as integers, for inline PTX.
#pragma once

#include <syclify/local_memory.hpp>

namespace syclify {
namespace detail {

template <sycl::access::address_space Space> bool may_be_in(const volatile void *pointer) {
  return sycl::address_space_cast<Space, sycl::access::decorated::no>(const_cast<void *>(pointer)) != nullptr;
}

} // namespace detail

/// False if the device can tell that the pointer is not to that memory. A CPU cannot.
[[gnu::pure]] inline bool may_be_local(const volatile void *pointer) {
  return detail::may_be_in<sycl::access::address_space::local_space>(pointer);
}
[[gnu::pure]] inline bool may_be_global(const volatile void *pointer) {
  return detail::may_be_in<sycl::access::address_space::global_space>(pointer);
}
[[gnu::pure]] inline bool may_be_private(const volatile void *pointer) {
  return detail::may_be_in<sycl::access::address_space::private_space>(pointer);
}

/// The address of local memory. Its low 32 bits are enough to find the memory again.
inline size_t local_address(const volatile void *pointer) {
  return uint32_t(reinterpret_cast<uintptr_t>(pointer));
}

/// The local memory at such an address.
inline void *local_pointer(size_t address) {
  // A work-group's local memory lies together, so any pointer into it supplies the high bits.
  const auto near = reinterpret_cast<uintptr_t>(&dynamic_local_memory<char[]>());
  return reinterpret_cast<void *>(near + int32_t(uint32_t(address) - uint32_t(near)));
}

/// The address of global memory, and the memory at such an address.
inline size_t global_address(const volatile void *pointer) { return reinterpret_cast<uintptr_t>(pointer); }
inline void *global_pointer(size_t address) { return reinterpret_cast<void *>(address); }

} // namespace syclify
