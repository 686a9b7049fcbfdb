// Device calls that only affect when work runs.
#pragma once

#include <syclify/core.hpp>

namespace syclify {

/// Returns at once, which is within CUDA's range of 0 to twice the time asked for.
inline void sleep_for_nanoseconds(unsigned) {}

/// Do nothing, since a kernel never starts before the one ahead of it in its stream has ended.
inline void wait_for_earlier_kernel() {}
inline void allow_next_kernel() {}

} // namespace syclify
