// The properties and attributes of a device.
#pragma once

#include <syclify/backend/device.hpp>
#include <syclify/detail/attributes.hpp>
#include <syclify/detail/runtime.hpp>

namespace syclify {
namespace types {

/// A device's unique identifier, or zeros if it has none.
struct device_uuid {
  char bytes[16];
};

/// Who may use a device. A SYCL device is always in the default mode.
enum compute_mode {
  compute_mode_default,
  compute_mode_exclusive,
  compute_mode_prohibited,
  compute_mode_exclusive_process
};

/// A device's properties, with the fields of CUDA 8 to 13. Limits are what migrated code can really launch
/// with, the compute capability is 8.0, and what the device cannot tell or do is 0.
struct device_properties {
  char name[256];
  device_uuid uuid;
  char luid[8];
  unsigned luidDeviceNodeMask;
  int major, minor, computeMode, integrated, tccDriver, isMultiGpuBoard, multiGpuBoardGroupID, mpsEnabled;
  int pciBusID, pciDeviceID, pciDomainID;
  unsigned gpuPciDeviceID, gpuPciSubsystemID;
  int deviceNumaConfig, deviceNumaId, hostNumaId;

  int multiProcessorCount, clockRate, warpSize, regsPerBlock, regsPerMultiprocessor,
      singleToDoublePrecisionPerfRatio;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], maxThreadsPerMultiProcessor,
      maxBlocksPerMultiProcessor;
  int deviceOverlap, asyncEngineCount, concurrentKernels, streamPrioritiesSupported, kernelExecTimeoutEnabled;
  int computePreemptionSupported, cooperativeLaunch, cooperativeMultiDeviceLaunch, clusterLaunch,
      unifiedFunctionPointers;

  size_t totalGlobalMem, totalConstMem, memPitch;
  size_t sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, reservedSharedMemPerBlock;
  int memoryClockRate, memoryBusWidth, ECCEnabled;
  int l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize, globalL1CacheSupported,
      localL1CacheSupported;
  int unifiedAddressing, canMapHostMemory, managedMemory, concurrentManagedAccess,
      directManagedMemAccessFromHost;
  int pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables, hostNativeAtomicSupported;
  int hostRegisterSupported, hostRegisterReadOnlySupported, canUseHostPointerForRegisteredMem;
  int memoryPoolsSupported, virtualMemorySupported;
  unsigned memoryPoolSupportedHandleTypes, gpuDirectRDMAFlushWritesOptions;
  int gpuDirectRDMASupported, gpuDirectRDMAWritesOrdering, ipcEventSupported, hostNumaMultinodeIpcSupported;
  int timelineSemaphoreInteropSupported, sparseCudaArraySupported, deferredMappingCudaArraySupported;

  size_t textureAlignment, texturePitchAlignment, surfaceAlignment;
  int maxTexture1D, maxTexture1DMipmap, maxTexture1DLinear, maxTexture1DLayered[2];
  int maxTexture2D[2], maxTexture2DMipmap[2], maxTexture2DLinear[3], maxTexture2DGather[2],
      maxTexture2DLayered[3];
  int maxTexture3D[3], maxTexture3DAlt[3], maxTextureCubemap, maxTextureCubemapLayered[2];
  int maxSurface1D, maxSurface1DLayered[2], maxSurface2D[2], maxSurface2DLayered[3], maxSurface3D[3];
  int maxSurfaceCubemap, maxSurfaceCubemapLayered[2];
};

/// One number among a device's properties, with CUDA's values.
enum device_attribute : int { SYCLIFY_ATTRIBUTES(SYCLIFY_ENUMERATOR) };

} // namespace types

namespace detail {

inline int saturate(uint64_t value) { return int(std::min<uint64_t>(value, INT_MAX)); }

inline void describe_execution(device_properties &p, const device_state &state,
                               const backend::hardware &hardware) {
  namespace info = sycl::info::device;
  p.major = 8; // as the architecture macro of migrated device code says
  p.multiProcessorCount =
      state.device.get_info<info::max_compute_units>() / std::max(1u, hardware.units_per_core);
  p.clockRate = saturate(state.device.get_info<info::max_clock_frequency>() * uint64_t(1000));
  p.warpSize = 32;
  // Registers never limit a launch, so this leaves room for the largest block.
  p.regsPerBlock = p.regsPerMultiprocessor = 65536;
  p.maxThreadsPerBlock = p.maxThreadsPerMultiProcessor = int(state.max_block_items);
  p.maxThreadsDim[0] = p.maxThreadsDim[1] = p.maxThreadsPerBlock;
  p.maxThreadsDim[2] = std::min(64, p.maxThreadsPerBlock);
  p.maxGridSize[0] = INT_MAX;
  p.maxGridSize[1] = p.maxGridSize[2] = 65535;
  // A CPU core runs one work-group to its end before it starts the next.
  p.maxBlocksPerMultiProcessor = state.device.is_cpu() ? 1 : std::max(1, p.maxThreadsPerBlock / p.warpSize);
  // A CPU promises to run only one work-group at once, and programs size such a grid by the multiprocessors.
  p.cooperativeLaunch = !state.device.is_cpu() || p.multiProcessorCount == 1;
  p.deviceOverlap = p.asyncEngineCount = p.concurrentKernels = p.streamPrioritiesSupported = 1;
}

inline void describe_memory(device_properties &p, const device_state &state,
                            const backend::hardware &hardware) {
  namespace info = sycl::info::device;
  const sycl::device &device = state.device;
  p.totalGlobalMem = device.get_info<info::global_mem_size>();
  p.totalConstMem = 65536;
  p.memPitch = INT_MAX;
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = p.sharedMemPerMultiprocessor = state.local_bytes;
  p.memoryClockRate = saturate(hardware.memory_megahertz * uint64_t(1000));
  p.memoryBusWidth = saturate(hardware.memory_bus_bits);
  p.ECCEnabled = device.get_info<info::error_correction_support>();
  p.l2CacheSize = saturate(device.get_info<info::global_mem_cache_size>());
  p.globalL1CacheSupported = p.localL1CacheSupported = p.l2CacheSize > 0;
  p.integrated = p.directManagedMemAccessFromHost = p.pageableMemoryAccessUsesHostPageTables =
      device.is_cpu();
  p.unifiedAddressing = p.memoryPoolsSupported = p.hostRegisterSupported = p.hostRegisterReadOnlySupported =
      1;
  p.canMapHostMemory = device.has(sycl::aspect::usm_host_allocations);
  p.managedMemory = device.has(sycl::aspect::usm_shared_allocations);
  p.concurrentManagedAccess = device.has(sycl::aspect::usm_atomic_shared_allocations);
  p.hostNativeAtomicSupported = device.has(sycl::aspect::usm_atomic_host_allocations);
  p.pageableMemoryAccess = p.canUseHostPointerForRegisteredMem = backend::reaches_pageable_memory(device);
  p.virtualMemorySupported = backend::has_virtual_memory(device);
  p.deviceNumaId = p.hostNumaId = -1;
}

// Images are plain memory, which could be larger still.
inline void describe_images(device_properties &p) {
  constexpr int side = 32768, volume_side = 16384, layers = 2048;
  p.textureAlignment = p.surfaceAlignment = 256;
  p.texturePitchAlignment = 32;
  p.maxTexture1D = p.maxTexture1DMipmap = p.maxTextureCubemap = p.maxSurface1D = p.maxSurfaceCubemap = side;
  p.maxTexture1DLinear = 1 << 28;
  for (int *plane : {p.maxTexture2D, p.maxTexture2DMipmap, p.maxTexture2DLinear, p.maxTexture2DGather,
                     p.maxTexture2DLayered, p.maxSurface2D, p.maxSurface2DLayered})
    plane[0] = plane[1] = side;
  for (int *stack :
       {p.maxTexture1DLayered, p.maxTextureCubemapLayered, p.maxSurface1DLayered, p.maxSurfaceCubemapLayered})
    stack[0] = side, stack[1] = layers;
  for (int *volume : {p.maxTexture3D, p.maxTexture3DAlt, p.maxSurface3D})
    volume[0] = volume[1] = volume[2] = volume_side;
  p.maxTexture2DLayered[2] = p.maxSurface2DLayered[2] = layers;
  p.maxTexture2DLinear[2] = 1 << 21;
}

// Programs ask for attributes before each launch, so the devices are asked only once.
struct property_table {
  property_table() {
    for (const device_state *state : devices()) {
      device_properties &p = all.emplace_back();
      const backend::hardware hardware = backend::describe(state->device);
      state->device.get_info<sycl::info::device::name>().copy(p.name, sizeof p.name - 1);
      memcpy(p.uuid.bytes, hardware.uuid.data(), sizeof p.uuid.bytes);
      p.pciDeviceID = state->number; // tells apart devices that have no address
      read_pci_address(hardware.pci_address.c_str(), p);
      describe_execution(p, *state, hardware);
      describe_memory(p, *state, hardware);
      describe_images(p);
    }
  }

  static bool read_pci_address(const char *text, device_properties &p) {
    unsigned parts[3] = {};
    const int count = sscanf(text, "%x:%x:%x", &parts[0], &parts[1], &parts[2]);
    if (count < 2)
      return false;
    p.pciDomainID = count == 3 ? parts[0] : 0, p.pciBusID = parts[count - 2],
    p.pciDeviceID = parts[count - 1];
    return true;
  }

  std::vector<device_properties> all;
};

inline const device_properties &properties_of(int device) {
  return backend::process_wide<property_table>().all[device_at(device).number];
}

} // namespace detail

/// Gives a device's properties.
inline status get_device_properties(device_properties *properties, int device) {
  return detail::guarded([&] { return detail::give(properties, detail::properties_of(device)); });
}

/// Gives one of a device's properties.
inline status device_get_attribute(int *value, device_attribute attribute, int device) {
  return detail::guarded([&] {
    const device_properties &p = detail::properties_of(device);
    switch (attribute) {
#define SYCLIFY_ATTRIBUTE_CASE(name, number, answer)                                                         \
  case name:                                                                                                 \
    return detail::give(value, answer);
      SYCLIFY_ATTRIBUTES(SYCLIFY_ATTRIBUTE_CASE)
    }
    return error_invalid_value;
  });
}

/// Gives the first device with the memory and the multiprocessors wanted, or else device 0.
inline status choose_device(int *device, const device_properties *wanted) {
  return detail::guarded([&] {
    detail::require(wanted);
    for (const detail::device_state *state : detail::devices())
      if (const device_properties &p = detail::properties_of(state->number);
          p.totalGlobalMem >= wanted->totalGlobalMem && p.multiProcessorCount >= wanted->multiProcessorCount)
        return detail::give(device, state->number);
    return detail::give(device, detail::device_at(0).number);
  });
}

/// Go between a device and its PCI address. A device with none is on bus 0, under its own number.
inline status device_get_pci_address(char *text, int capacity, int device) {
  return detail::guarded([&] {
    const device_properties &p = detail::properties_of(device);
    detail::require(text && capacity > 0);
    return snprintf(text, capacity, "%04x:%02x:%02x.0", p.pciDomainID, p.pciBusID, p.pciDeviceID), success;
  });
}
inline status device_from_pci_address(int *device, const char *text) {
  return detail::guarded([&] {
    device_properties wanted;
    detail::require(text && detail::property_table::read_pci_address(text, wanted));
    for (const detail::device_state *state : detail::devices())
      if (const device_properties &p = detail::properties_of(state->number);
          p.pciDomainID == wanted.pciDomainID && p.pciBusID == wanted.pciBusID &&
          p.pciDeviceID == wanted.pciDeviceID)
        return detail::give(device, state->number);
    return error_invalid_device;
  });
}

} // namespace syclify
