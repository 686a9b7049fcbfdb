// Streams, and waiting for them.
#pragma once

#include <syclify/detail/runtime.hpp>

namespace syclify {

/// Waits for every stream of the current device.
inline status device_synchronize() {
  return detail::guarded([] { return detail::synchronize(detail::current_device()), success; });
}

} // namespace syclify
