// Kernels that take spin locks.
#pragma once

#include <syclify/backend/work_item.hpp>

namespace syclify {

/// Wraps a kernel's body so that the lanes of a sub-group run it one after another, and none waits for a
/// lock that another of them holds. The body must reach no barrier and no warp operation.
template <class Body> auto in_turns(Body body) {
  return [body]() mutable {
    const sycl::sub_group lanes = backend::sub_group();
    for (unsigned turn = 0; turn < lanes.get_local_linear_range(); ++turn) {
      if (lanes.get_local_linear_id() == turn)
        body();
      sycl::group_barrier(lanes);
    }
  };
}

} // namespace syclify
