// Kernels from outside migrated code, as functions that driver::launch_kernel launches.
#pragma once

#include <syclify/backend/spirv.hpp>
#include <syclify/driver_function.hpp>

namespace syclify {
namespace detail {

template <class... Parameters>
void launch_foreign(const void *kernel, const launch_config &launch, void **arguments) {
  guarded([&] {
    stream_state &on = resolve(launch.stream);
    if (status refusal = check(launch, on.device))
      return refusal;
    require(launch.local_bytes == 0, error_not_supported);
    const sycl::range<3> groups(launch.grid.z, launch.grid.y, launch.grid.x),
        items(launch.block.z, launch.block.y, launch.block.x);
    const std::tuple<Parameters...> values{*static_cast<Parameters *>(*arguments++)...};
    enqueue(on, [=](sycl::queue &queue) {
      queue.submit([&](sycl::handler &group) {
        std::apply([&](auto... value) { group.set_args(value...); }, values);
        group.parallel_for(sycl::nd_range<3>(groups * items, items),
                           *static_cast<const sycl::kernel *>(kernel));
      });
    });
    return success;
  });
}

} // namespace detail

/// Makes a function of a kernel in the context of `get_queue()`, such as one from sycl::make_kernel, given
/// its parameters' types. A launch is one submission, and can have no dynamic local memory.
template <class... Parameters> status function_from_kernel(function *made, const sycl::kernel &kernel) {
  static const detail::kernel_signature signature = {
      detail::launch_foreign<Parameters...>, {sizeof(Parameters)...}, {alignof(Parameters)...}};
  return detail::guarded([&] {
    detail::require(made && kernel.get_context() == detail::current_device().context);
    return detail::give(made, new function_state{new sycl::kernel(kernel), signature,
                                                 kernel.get_info<sycl::info::kernel::function_name>()});
  });
}

/// Makes a function of a kernel in a SPIR-V binary, in the same way.
template <class... Parameters>
status function_from_spirv(function *made, const void *binary, size_t bytes, const char *name) {
  return detail::guarded([&] {
    detail::require(binary && name);
    const auto *first = static_cast<const std::byte *>(binary);
    return function_from_kernel<Parameters...>(
        made, backend::build_kernel(detail::current_device().context, {first, first + bytes}, name));
  });
}

} // namespace syclify
