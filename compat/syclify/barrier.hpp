// Barriers for a whole work-group, and memory fences.
#pragma once

// After `if (first) local = *global; barrier(); f();`, the CPU device's vectoriser skips f for one
// sub-group if f is a real call. So device functions are inlined, much as nvcc does.
// syclify-compile: -Xarch_device -mllvm=-inline-threshold=100000

// Contraction in the front end turns `c - a * b` into a negation, which the CPU device loses at a barrier
// (see negation.hpp). This leaves contraction to the back end, which fuses across statements, as nvcc does.
// syclify-compile: -Xarch_device -ffp-contract=fast -Wno-overriding-option

#include <syclify/backend/work_item.hpp>
#include <syclify/detail/fence.hpp>

namespace syclify {

/// Waits for every work-item of the work-group, and makes their writes visible to each other.
inline void barrier() { sycl::group_barrier(backend::item().get_group()); }

/// A barrier that returns the number of work-items whose predicate is not 0.
inline int barrier_count(int predicate) {
  barrier();
  return sycl::reduce_over_group(backend::item().get_group(), int(predicate != 0), sycl::plus<int>());
}

/// A barrier that returns whether every work-item's predicate is not 0.
inline int barrier_and(int predicate) {
  barrier();
  return sycl::all_of_group(backend::item().get_group(), predicate != 0);
}

/// A barrier that returns whether any work-item's predicate is not 0.
inline int barrier_or(int predicate) {
  barrier();
  return sycl::any_of_group(backend::item().get_group(), predicate != 0);
}

/// Orders the caller's memory accesses as seen by its work-group, its device or the whole system.
inline void fence_group() { detail::fence(sycl::memory_order::seq_cst, sycl::memory_scope::work_group); }
inline void fence_device() { detail::fence(sycl::memory_order::seq_cst, sycl::memory_scope::device); }
inline void fence_system() { detail::fence(sycl::memory_order::seq_cst, sycl::memory_scope::system); }

} // namespace syclify
