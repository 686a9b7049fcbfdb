// Work-group local memory, from anywhere in device code.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_WORK_GROUP_STATIC)
#error "syclify's helpers need the sycl_ext_oneapi_work_group_static extension"
#endif

#include <sycl/ext/oneapi/work_group_static.hpp>

namespace syclify::backend {

// Unlike group_local_memory, this gives one object however many calls reach it.
template <class T, class Declaration> T &local_static() {
  sycl::ext::oneapi::experimental::work_group_static<T> object;
  return *&object;
}

// Intel's CPU runtime can loop for ever while it follows the uses of this address, unless they end at a
// store.
inline void *local_scratch() {
  void *volatile address = sycl::ext::oneapi::experimental::get_work_group_scratch_memory();
  return address;
}

} // namespace syclify::backend
