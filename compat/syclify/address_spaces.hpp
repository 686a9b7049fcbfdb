// Addresses as integers, for inline PTX.
#pragma once

#include <syclify/local_memory.hpp>

namespace syclify {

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
