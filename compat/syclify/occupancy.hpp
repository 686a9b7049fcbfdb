// A kernel's attributes, and how many of its blocks a device runs at once.
#pragma once

#include <syclify/device.hpp>
#include <syclify/kernel_pointer.hpp>
#include <syclify/properties.hpp>

namespace syclify {
namespace types {

/// What a kernel can be launched with. A kernel is compiled at its first launch, so its own use of
/// registers and of static local, constant and private memory is not known, and reads as 0.
struct kernel_attributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA;
  int maxDynamicSharedSizeBytes, preferredShmemCarveout;
  int clusterDimMustBeSet, requiredClusterWidth, requiredClusterHeight, requiredClusterDepth;
  int clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed;
};

/// The attributes of a kernel that a program can set.
enum kernel_setting { max_dynamic_local_bytes = 8, preferred_local_carveout = 9 };

/// Values for preferred_local_carveout.
enum local_carveout { carveout_default = -1, carveout_max_l1 = 0, carveout_max_local = 100 };

} // namespace types

/// Flags for the occupancy calculations, which do not depend on them.
inline constexpr int occupancy_default = 0, occupancy_disable_caching_override = 1;

namespace detail {

inline const device_properties &current_properties() { return properties_of(current_device_number()); }

// A kernel's launch bound, or 0 if it has none or its type is not known.
template <class... Parameters> unsigned launch_bound(void (*kernel)(launch_config, Parameters...)) {
  return kernel ? bound_erased<Parameters...>(reinterpret_cast<const void *>(kernel)) : 0;
}
template <class Kernel> unsigned launch_bound(const Kernel &kernel) {
  if constexpr (std::is_convertible_v<Kernel, const void *>) {
    kernel_table &table = backend::process_wide<kernel_table>();
    std::lock_guard<std::mutex> hold(table.lock);
    if (auto found = table.signatures.find(kernel); found != table.signatures.end() && found->second.bound)
      return found->second.bound(kernel);
  }
  return 0;
}

template <class Kernel> int most_block_items(const Kernel &kernel) {
  const int bound = launch_bound(kernel), most = current_properties().maxThreadsPerBlock;
  return bound ? std::min(bound, most) : most;
}

inline int resident_blocks(int block_items, size_t local_bytes) {
  const device_properties &p = current_properties();
  require(block_items > 0);
  const size_t by_items = p.maxThreadsPerMultiProcessor / round_up(block_items, p.warpSize);
  const size_t by_memory = p.sharedMemPerMultiprocessor / std::max<size_t>(local_bytes, 1);
  return int(std::min({by_items, by_memory, size_t(p.maxBlocksPerMultiProcessor)}));
}

} // namespace detail

/// Gives a kernel's attributes on the current device.
template <class Kernel> status kernel_get_attributes(kernel_attributes *attributes, const Kernel &kernel) {
  return detail::guarded([&] {
    const device_properties &p = detail::current_properties();
    kernel_attributes found = {};
    found.maxThreadsPerBlock = detail::most_block_items(kernel);
    found.ptxVersion = found.binaryVersion = 10 * p.major + p.minor;
    found.maxDynamicSharedSizeBytes = detail::saturate(p.sharedMemPerBlock);
    found.preferredShmemCarveout = carveout_default;
    return detail::give(attributes, found);
  });
}

/// Checks a setting against the device. Every kernel can have all the local memory without asking.
template <class Kernel> status kernel_set_attribute(const Kernel &, kernel_setting setting, int value) {
  return detail::guarded([&] {
    const bool fits =
        setting == max_dynamic_local_bytes && size_t(value) <= detail::current_device().local_bytes;
    const bool is_share =
        setting == preferred_local_carveout && value >= carveout_default && value <= carveout_max_local;
    return fits || is_share ? success : error_invalid_value;
  });
}

/// Take hints on a kernel's on-chip memory, which SYCL has no use for.
template <class Kernel> status kernel_set_cache_preference(const Kernel &, cache_preference) {
  return success;
}
template <class Kernel> status kernel_set_bank_size(const Kernel &, bank_size) { return success; }

/// Gives how many blocks a multiprocessor runs at once, from their size and dynamic local memory.
template <class Kernel>
status max_active_blocks(int *blocks, const Kernel &kernel, int block_items, size_t local_bytes,
                         unsigned = occupancy_default) {
  return detail::guarded([&] {
    const bool fits = block_items <= detail::most_block_items(kernel);
    return detail::give(blocks, fits ? detail::resident_blocks(block_items, local_bytes) : 0);
  });
}

/// Give the block size that keeps most work-items resident, and the smallest grid that fills the device.
/// `local_bytes_for` takes a block size, and a `limit` of 0 is none.
template <class Kernel, class Sizer>
status best_block_size_for(int *grid, int *block, const Kernel &kernel, Sizer local_bytes_for, int limit = 0,
                           unsigned = occupancy_default) {
  return detail::guarded([&] {
    const device_properties &p = detail::current_properties();
    detail::require(grid && block && limit >= 0);
    limit = std::min(limit == 0 ? INT_MAX : limit, detail::most_block_items(kernel));
    int best_items = 0, best_blocks = 0;
    for (int items = limit; items > 0; items = (items - 1) / p.warpSize * p.warpSize)
      if (int blocks = detail::resident_blocks(items, local_bytes_for(items));
          blocks * items > best_blocks * best_items)
        best_items = items, best_blocks = blocks;
    *grid = best_blocks * p.multiProcessorCount, *block = best_items;
    return success;
  });
}
template <class Kernel>
status best_block_size(int *grid, int *block, const Kernel &kernel, size_t local_bytes = 0, int limit = 0,
                       unsigned flags = occupancy_default) {
  return best_block_size_for(grid, block, kernel, [=](int) { return local_bytes; }, limit, flags);
}

/// Gives the dynamic local memory that each block can have while `blocks` of them share a multiprocessor.
template <class Kernel>
status available_local_bytes(size_t *bytes, const Kernel &, int blocks, int block_items) {
  return detail::guarded([&] {
    detail::require(blocks > 0 && block_items > 0);
    return detail::give(bytes, detail::current_properties().sharedMemPerMultiprocessor / blocks);
  });
}

} // namespace syclify
