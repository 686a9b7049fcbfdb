// Work-group local memory, from anywhere in device code.
#pragma once

#include <syclify/backend/work_item.hpp>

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

// Intel's CPU runtime loops for ever while it builds a kernel that carries this address round a loop, be it
// one of the runtime's own. The volatile store keeps it out of those, and the sum out of the kernel's. To
// read the volatile back would make every access a gather.
inline void *local_scratch() {
  namespace ext = sycl::ext::oneapi::experimental;
  using local_pointer = sycl::decorated_local_ptr<char>::pointer;
  const auto address = uintptr_t(local_pointer(ext::get_work_group_scratch_memory()));
  [[maybe_unused]] volatile uintptr_t kept = address;
  return local_pointer(address + unknown_zero());
}

} // namespace syclify::backend
