// The calling work-item, from anywhere in device code.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_FREE_FUNCTION_QUERIES)
#error "syclify's helpers need the sycl_ext_oneapi_free_function_queries extension"
#endif

namespace syclify::backend {

inline sycl::nd_item<3> item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }

} // namespace syclify::backend
