// Reading the time in a kernel.
#pragma once

#include <syclify/backend/clock.hpp>

namespace syclify {

/// The device's count of cycles. A device without cl_khr_kernel_clock fails the launch. On the host it is
/// `clock()`.
inline long long cycle_count() { return backend::cycles(); }

} // namespace syclify
