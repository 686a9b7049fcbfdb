// The calling work-item, from anywhere in device code.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_FREE_FUNCTION_QUERIES) || !defined(SYCL_EXT_ONEAPI_SUB_GROUP_MASK)
#error "syclify's helpers need the sycl_ext_oneapi_free_function_queries and sub_group_mask extensions"
#endif

namespace syclify::backend {

inline sycl::nd_item<3> item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }

inline sycl::sub_group sub_group() { return sycl::ext::oneapi::this_work_item::get_sub_group(); }

// A bit for each lane of the sub-group that makes this call with a true predicate.
inline unsigned ballot(bool predicate) {
  unsigned lanes = 0;
  sycl::ext::oneapi::group_ballot(sub_group(), predicate).extract_bits(lanes);
  return lanes;
}

// A launch can carry one number that every function of the kernel can read with no parameter. It travels
// as the range's offset in the slowest dimension, so it shifts the global ids there.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
inline sycl::nd_range<3> tagged_range(sycl::range<3> global, sycl::range<3> local, unsigned tag) {
  return {global, local, sycl::id<3>(tag, 0, 0)};
}

inline size_t launch_tag() { return item().get_offset()[0]; }
#pragma GCC diagnostic pop

} // namespace syclify::backend
