// Building a kernel from SPIR-V.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_KERNEL_COMPILER_SPIRV)
#error "this helper needs the sycl_ext_oneapi_kernel_compiler_spirv extension"
#endif

namespace syclify::backend {

inline sycl::kernel build_kernel(const sycl::context &context, const std::vector<std::byte> &binary,
                                 const char *name) {
  namespace ext = sycl::ext::oneapi::experimental;
  auto source = ext::create_kernel_bundle_from_source(context, ext::source_language::spirv, binary);
  return ext::build(source).ext_oneapi_get_kernel(name);
}

} // namespace syclify::backend
