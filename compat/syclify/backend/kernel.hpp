// Submitting a kernel, with local memory whose size is known only at the launch.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_WORK_GROUP_SCRATCH_MEMORY) && !defined(SYCL_EXT_ONEAPI_WORK_GROUP_STATIC)
#error "syclify's helpers need the sycl_ext_oneapi_work_group_scratch_memory extension"
#endif

namespace syclify::backend {

constexpr uint64_t hash(const char *text) {
  uint64_t sum = 14695981039346656037ull;
  for (; *text; ++text)
    sum = (sum ^ static_cast<unsigned char>(*text)) * 1099511628211ull;
  return sum;
}

// Kernels are found by name, so two static kernels of one name in different files need this to tell them
// apart.
static constexpr int unit_anchor = 0;
static constexpr uint64_t this_unit = hash(__builtin_sycl_unique_stable_id(unit_anchor));

inline void assume(bool fact) { __builtin_assume(fact); }

// A kernel that derives from this has sub-groups of that size, and work-groups no larger. 0 leaves either
// open.
template <unsigned SubGroup, unsigned MostItems> struct shaped {
  auto get(sycl::ext::oneapi::experimental::properties_tag) const {
    namespace ext = sycl::ext::oneapi::experimental;
    if constexpr (MostItems == 0)
      return ext::properties{ext::sub_group_size<SubGroup>};
    else if constexpr (SubGroup == 0)
      return ext::properties{ext::max_linear_work_group_size<MostItems>};
    else
      return ext::properties{ext::sub_group_size<SubGroup>, ext::max_linear_work_group_size<MostItems>};
  }
};
template <> struct shaped<0, 0> {};

template <bool SyncsGrid, class Kernel>
void launch(sycl::queue &queue, const sycl::nd_range<3> &range, size_t local_bytes, const Kernel &kernel) {
  namespace ext = sycl::ext::oneapi::experimental;
  // A size of 0 fails the launch of a kernel that asks for the memory's address.
  const ext::work_group_scratch_size scratch(local_bytes ? local_bytes : 1);
  if constexpr (SyncsGrid)
    ext::nd_launch(queue, ext::launch_config(range, ext::properties{scratch, ext::use_root_sync}), kernel);
  else
    ext::nd_launch(queue, ext::launch_config(range, ext::properties{scratch}), kernel);
}

} // namespace syclify::backend
