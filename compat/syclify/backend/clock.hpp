// The device's counter of cycles.
#pragma once

#include <syclify/core.hpp>

#ifdef __SYCL_DEVICE_ONLY__
// OpenCL's cl_khr_kernel_clock. The CPU device has this function, and refuses SPIR-V's instruction for it.
extern SYCL_EXTERNAL unsigned long clock_read_device();
#endif

namespace syclify::backend {

inline uint64_t cycles() {
#ifdef __SYCL_DEVICE_ONLY__
  return clock_read_device();
#else
  return ::clock();
#endif
}

} // namespace syclify::backend
