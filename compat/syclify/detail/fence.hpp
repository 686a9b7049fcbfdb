// A memory fence that survives beside a barrier.
#pragma once

#include <syclify/core.hpp>

namespace syclify::detail {

inline constexpr int fence_separator = 0;

// icpx 2025.3 merges a fence with a barrier next to it, and keeps only one of the two. It leaves them
// alone if memory is read between them.
inline void fence(sycl::memory_order order, sycl::memory_scope scope) {
  const volatile int *separator = &fence_separator;
  (void)*separator;
  sycl::atomic_fence(order, scope);
  (void)*separator;
}

} // namespace syclify::detail
