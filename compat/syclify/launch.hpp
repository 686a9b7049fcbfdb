// Launching kernels.
#pragma once

#include <syclify/backend/kernel.hpp>
#include <syclify/detail/runtime.hpp>
#include <syclify/dim3.hpp>

namespace syclify {
namespace types {

/// What CUDA writes between a launch's angle brackets. It is every migrated kernel's first parameter.
struct launch_config {
  // Braces would refuse a plain size_t the narrowing conversions that a launch allows.
  struct byte_count {
    size_t value;
    constexpr byte_count(size_t value) : value(value) {}
  };

  launch_config(dim3 grid, dim3 block, byte_count local_bytes = 0, types::stream stream = nullptr)
      : grid(grid), block(block), local_bytes(local_bytes.value), stream(stream) {}

  dim3 grid, block;
  size_t local_bytes;
  types::stream stream;
};

} // namespace types

namespace detail {

template <class Body, uint64_t Unit> struct kernel {
  Body body;
  // Each work-item calls its own copy, since a CUDA thread may change its parameters.
  void operator()(sycl::nd_item<3>) const {
    Body own = body;
    own();
  }
};

inline status check(const launch_config &launch, const device_state &device) {
  const dim3 grid = launch.grid, block = launch.block;
  const uint64_t items = uint64_t(block.x) * block.y * block.z;
  if (items == 0 || items > device.max_block_items || std::max(block.x, block.y) > 1024 || block.z > 64 ||
      std::min({grid.x, grid.y, grid.z}) == 0 || grid.x > INT_MAX || std::max(grid.y, grid.z) > 65535)
    return error_invalid_configuration;
  return launch.local_bytes > device.local_bytes ? error_invalid_value : success;
}

} // namespace detail

/// Runs `body` once for each work-item. An error is recorded for get_last_error, as a CUDA launch's is.
template <class Body, uint64_t Unit = backend::this_unit>
void parallel_for(const launch_config &launch, const Body &body) {
  detail::guarded([&] {
    stream_state &on = detail::resolve(launch.stream);
    if (status refusal = detail::check(launch, on.device))
      return refusal;
    const sycl::range<3> groups(launch.grid.z, launch.grid.y, launch.grid.x);
    const sycl::range<3> items(launch.block.z, launch.block.y, launch.block.x);
    detail::enqueue(on, [=, local_bytes = launch.local_bytes](sycl::queue &queue) {
      backend::launch(queue, {groups * items, items}, local_bytes, detail::kernel<Body, Unit>{body});
    });
    return success;
  });
}

} // namespace syclify

// CUDA copies a kernel's arguments byte for byte, whatever their constructors.
template <class Body, uint64_t Unit>
struct sycl::is_device_copyable<syclify::detail::kernel<Body, Unit>> : std::true_type {};
