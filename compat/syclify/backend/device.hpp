// What a device can tell or do beyond SYCL 2020.
#pragma once

#include <syclify/core.hpp>

#include <array>
#include <optional>
#include <string>

namespace syclify::backend {

// Each is zero or empty where the device does not say.
struct hardware {
  std::array<unsigned char, 16> uuid{};
  std::string pci_address;
  unsigned memory_megahertz = 0, memory_bus_bits = 0;
  // How many of SYCL's compute units share one local memory.
  unsigned units_per_core = 0;
};

inline hardware describe([[maybe_unused]] const sycl::device &device) {
  hardware found;
#ifdef SYCL_EXT_INTEL_DEVICE_INFO
  namespace info = sycl::ext::intel::info::device;
  if (device.has(sycl::aspect::ext_intel_device_info_uuid))
    found.uuid = device.get_info<info::uuid>();
  if (device.has(sycl::aspect::ext_intel_pci_address))
    found.pci_address = device.get_info<info::pci_address>();
  if (device.has(sycl::aspect::ext_intel_memory_clock_rate))
    found.memory_megahertz = device.get_info<info::memory_clock_rate>();
  if (device.has(sycl::aspect::ext_intel_memory_bus_width))
    found.memory_bus_bits = device.get_info<info::memory_bus_width>();
  if (device.has(sycl::aspect::ext_intel_gpu_eu_count_per_subslice))
    found.units_per_core = device.get_info<info::gpu_eu_count_per_subslice>();
#endif
  return found;
}

inline std::optional<size_t> free_memory([[maybe_unused]] const sycl::device &device) {
#ifdef SYCL_EXT_INTEL_DEVICE_INFO
  if (device.has(sycl::aspect::ext_intel_free_memory))
    return device.get_info<sycl::ext::intel::info::device::free_memory>();
#endif
  return std::nullopt;
}

// Whether kernels can use memory from malloc or new.
inline bool reaches_pageable_memory(const sycl::device &device) {
  return device.is_cpu() || device.has(sycl::aspect::usm_system_allocations);
}

inline bool has_virtual_memory([[maybe_unused]] const sycl::device &device) {
#ifdef SYCL_EXT_ONEAPI_VIRTUAL_MEM
  return device.is_cpu() || device.has(sycl::aspect::ext_oneapi_virtual_mem);
#else
  return false;
#endif
}

// Parts of one CPU share its memory, and the OpenCL back end has no peer calls.
inline bool is_peer(sycl::device device, const sycl::device &other, bool with_atomics) {
  if (device.is_cpu() || device.get_backend() == sycl::backend::opencl)
    return device.is_cpu();
  using access = sycl::ext::oneapi::peer_access;
  return device.ext_oneapi_can_access_peer(other, with_atomics ? access::atomics_supported
                                                               : access::access_supported);
}

inline void set_peer_access(sycl::device device, const sycl::device &other, bool enabled) {
  if (!device.is_cpu())
    enabled ? device.ext_oneapi_enable_peer_access(other) : device.ext_oneapi_disable_peer_access(other);
}

// Tells the runtime that host memory will be copied often, or with no bytes, that it no longer will.
inline void pin([[maybe_unused]] const void *memory, [[maybe_unused]] size_t bytes,
                [[maybe_unused]] const sycl::context &context) {
#ifdef SYCL_EXT_ONEAPI_COPY_OPTIMIZE
  namespace ext = sycl::ext::oneapi::experimental;
  if (context.get_backend() == sycl::backend::ext_oneapi_level_zero) // the others refuse, or do nothing
    bytes ? ext::prepare_for_device_copy(memory, bytes, context)
          : ext::release_from_device_copy(memory, context);
#endif
}

} // namespace syclify::backend
