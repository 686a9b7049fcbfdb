// Forcing the functions in part of a header to be inlined in kernels.
#pragma once

// The CPU device runs a call that is left in a kernel one work-item at a time, and not as a vector. The
// user's functions that hold these grow too large to be inlined unasked.
// syclify-compile: -Xarch_device -mllvm=-inline-threshold=100000
#if defined(__SYCL_DEVICE_ONLY__) && defined(__clang__)
#define SYCLIFY_BEGIN_INLINING                                                                               \
  _Pragma("clang attribute push(__attribute__((always_inline)), apply_to = function)")
#define SYCLIFY_END_INLINING _Pragma("clang attribute pop")
#else
#define SYCLIFY_BEGIN_INLINING
#define SYCLIFY_END_INLINING
#endif
