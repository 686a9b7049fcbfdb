// Synchronising all the work-groups of a kernel.
#pragma once

#include <syclify/backend/work_item.hpp>

#if !defined(SYCL_EXT_ONEAPI_ROOT_GROUP)
#error "syclify's helpers need the sycl_ext_oneapi_root_group extension"
#endif

namespace syclify::backend {

inline void grid_barrier() { sycl::group_barrier(item().ext_oneapi_get_root_group()); }

// How many work-groups of a kernel the device promises to run at once.
inline size_t resident_groups(const sycl::queue &queue, sycl::kernel_id id, sycl::range<3> items,
                              size_t local_bytes) {
  namespace info = sycl::ext::oneapi::experimental::info;
  return sycl::get_kernel_bundle<sycl::bundle_state::executable>(queue.get_context(), {queue.get_device()},
                                                                 {id})
      .get_kernel(id)
      .ext_oneapi_get_info<info::kernel_queue_specific::max_num_work_groups>(queue, items, local_bytes);
}

} // namespace syclify::backend
