// Barriers for a whole work-group.
#pragma once

#include <syclify/backend/work_item.hpp>

namespace syclify {

/// Waits for every work-item of the work-group, and makes their writes visible to each other.
inline void barrier() { sycl::group_barrier(backend::item().get_group()); }

} // namespace syclify
