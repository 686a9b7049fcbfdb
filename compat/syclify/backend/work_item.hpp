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

// What any function of a kernel can learn of its launch with no parameter. Both are 0 in most launches.
// They travel as the range's offsets in z and y, and so are added to those global ids.
struct launch_tags {
  size_t folded_shape, exchange_offset;
};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
inline sycl::nd_range<3> tagged_range(sycl::range<3> global, sycl::range<3> local, launch_tags tags) {
  return {global, local, sycl::id<3>(tags.folded_shape, tags.exchange_offset, 0)};
}

inline launch_tags tags() { return {item().get_offset()[0], item().get_offset()[1]}; }

// No compiler can tell that this is 0, and each can tell that all work-items get the same.
inline size_t unknown_zero() { return item().get_offset()[2]; }
#pragma GCC diagnostic pop

} // namespace syclify::backend
