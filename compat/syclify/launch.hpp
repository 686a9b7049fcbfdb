// Launching kernels.
#pragma once

#include <syclify/backend/grid.hpp>
#include <syclify/backend/kernel.hpp>
#include <syclify/detail/runtime.hpp>
#include <syclify/detail/storage.hpp>
#include <syclify/ids.hpp>

/// Ends a launch whose configuration is in a macro, and whose arguments follow that macro's use.
#define SYCLIFY_THEN_ARGUMENTS(...) , ##__VA_ARGS__)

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
  // Whether the launch must fail unless all its work-groups can run at once.
  bool cooperative = false;
  // If this is set, the kernel only writes its bound here.
  unsigned *bound_wanted = nullptr;
};

} // namespace types

/// What a kernel needs of its launch, as parallel_for's template argument. `with_warps` gives 32-wide
/// sub-groups that are CUDA's warps; on a device with none the launch fails with error_not_supported.
inline constexpr unsigned with_warps = 1;

/// `with_grid_sync` lets a kernel synchronise its grid. The launch fails with
/// error_cooperative_launch_too_large if it has more work-groups than the device promises to run at once.
inline constexpr unsigned with_grid_sync = 2;

/// `in_lock_step` is `with_warps` on a device that has 32-wide sub-groups, and nothing on any other.
inline constexpr unsigned in_lock_step = 4;

/// `one_by_one` keeps a CPU from running work-items in lock-step, so that each can spin on a lock.
inline constexpr unsigned one_by_one = 8;

/// The launch fails with error_invalid_value if a work-group has more work-items than this. 0 is no bound.
constexpr unsigned at_most(size_t items) { return std::min<size_t>(items, 1024) << 8; }

namespace detail {

// A CPU makes a sub-group of each row, so in a column every work-item runs alone.
enum class layout { any, column, warps, folded_warps };

constexpr bool has_warps(layout shape) { return shape == layout::warps || shape == layout::folded_warps; }
constexpr bool is_folded(layout shape) { return shape == layout::column || shape == layout::folded_warps; }

constexpr unsigned bound_of(unsigned needs) { return needs >> 8; }

template <class Body, uint64_t Unit, layout Layout, unsigned Bound>
struct kernel : backend::shaped<has_warps(Layout) ? warp_size : 0, Bound> {
  Body body;
  void operator()(sycl::nd_item<3>) const {
    // These let the compiler drop the other layouts from every id that the body reads.
    backend::assume(folded() == is_folded(Layout));
    backend::assume(has_warps(Layout) || backend::tags().exchange_offset == 0);
    // Each work-item calls its own copy, since a CUDA thread may change its parameters.
    Body own = body;
    own();
  }
};

// CUDA copies a kernel's arguments byte for byte, and runs their constructors and destructors on the host
// alone.
template <class Body> struct body_bytes {
  explicit body_bytes(const Body &body) { memcpy(copy.bytes, static_cast<const void *>(&body), sizeof body); }
  void operator()() { copy.object()(); }
  storage<Body, 1> copy;
};

template <class Body>
using copyable = std::conditional_t<std::is_trivially_copyable_v<Body>, Body, body_bytes<Body>>;

// A CPU passes values between lanes far faster through local memory than by a shuffle. This makes room for
// that after the kernel's own, and returns where it begins, or 0 if the kernel is to shuffle.
inline size_t add_exchange(size_t &local_bytes, size_t items, const device_state &device) {
  constexpr size_t line = 64, most_static_bytes = 48 << 10;
  const size_t start = (local_bytes / line + 1) * line, end = start + (items + warp_size) * sizeof(uint64_t);
  if (end + most_static_bytes > device.local_bytes || !device.device.is_cpu())
    return 0;
  local_bytes = end;
  return start;
}

// At a kernel's first launch, the SYCL runtime starts handing it the device variables. A second launch before
// all of that is done can fail, so an empty launch goes first, and is waited for.
template <class Kernel, class Launch>
void load_variables_once(device_state &device, const Launch &launch_empty) {
  static std::atomic<uint64_t> loaded_on{0};
  kernel_setup &setup = backend::process_wide<kernel_setup>();
  const uint64_t bit = uint64_t(1) << device.number % 64;
  if (setup.requests == 0 || loaded_on & bit)
    return;
  std::lock_guard<std::mutex> hold(setup.loading);
  set_up_for_kernels(device);
  sycl::queue queue = device.make_queue(false);
  try {
    launch_empty(queue);
    queue.wait();
  } catch (const sycl::exception &) { // the real launch reports it
  }
  loaded_on |= bit;
}

template <unsigned Needs, layout Layout, uint64_t Unit, class Body>
status submit(stream_state &on, const launch_config &launch, const Body &body) {
  using Kernel = kernel<copyable<Body>, Unit, Layout, bound_of(Needs)>;
  constexpr bool syncs_grid = Needs & with_grid_sync;
  const dim3 block = launch.block;
  const sycl::range<3> groups(launch.grid.z, launch.grid.y, launch.grid.x);
  sycl::range<3> items(block.z, block.y, block.x);
  backend::launch_tags tags{};
  size_t local_bytes = launch.local_bytes;
  if (has_warps(Layout))
    tags.exchange_offset = add_exchange(local_bytes, items.size(), on.device);
  if (is_folded(Layout)) {
    items =
        Layout == layout::column ? sycl::range<3>(1, items.size(), 1) : sycl::range<3>(1, 1, items.size());
    tags.folded_shape = pack_shape(block);
  }
  if ((syncs_grid || launch.cooperative) && groups.size() > 1 &&
      groups.size() > backend::resident_groups(on.queue, sycl::get_kernel_id<Kernel>(), items, local_bytes))
    return error_cooperative_launch_too_large;
  const Kernel work{{}, copyable<Body>(body)};
  load_variables_once<Kernel>(on.device, [&](sycl::queue &queue) {
    backend::launch<syncs_grid>(queue, {{0, 0, 0}, items}, local_bytes, work);
  });
  enqueue(on, [range = backend::tagged_range(groups * items, items, tags), local_bytes,
               work](sycl::queue &queue) {
    try {
      backend::launch<syncs_grid>(queue, range, local_bytes, work);
    } catch (const sycl::exception &refusal) {
      // No error code can say which feature the device lacks.
      fprintf(stderr, "syclify: a kernel could not be launched: %s\n", refusal.what());
      throw;
    }
  });
  return success;
}

inline bool warps_cross_rows(dim3 block) { return block.x % warp_size != 0 && block.y * block.z > 1; }

inline status check(const launch_config &launch, const device_state &device, unsigned bound = 0) {
  const dim3 grid = launch.grid, block = launch.block;
  const uint64_t items = uint64_t(block.x) * block.y * block.z;
  if (items == 0 || items > device.max_block_items || std::max(block.x, block.y) > 1024 || block.z > 64 ||
      std::min({grid.x, grid.y, grid.z}) == 0 || grid.x > INT_MAX || std::max(grid.y, grid.z) > 65535)
    return error_invalid_configuration;
  return launch.local_bytes > device.local_bytes || (bound != 0 && items > bound) ? error_invalid_value
                                                                                  : success;
}

} // namespace detail

/// Runs `body` once for each work-item. An error is recorded for get_last_error, as a CUDA launch's is.
template <unsigned Needs = 0, class Body, uint64_t Unit = backend::this_unit>
void parallel_for(const launch_config &launch, const Body &body) {
  if (launch.bound_wanted)
    return void(*launch.bound_wanted = detail::bound_of(Needs));
  detail::guarded([&] {
    stream_state &on = detail::resolve(launch.stream);
    if (status refusal = detail::check(launch, on.device, detail::bound_of(Needs)))
      return refusal;
    if constexpr (Needs & in_lock_step)
      if (!on.device.has_warps)
        return detail::submit<Needs, detail::layout::any, Unit>(on, launch, body);
    if constexpr (Needs & one_by_one)
      return detail::submit<Needs, detail::layout::column, Unit>(on, launch, body);
    else if constexpr (!(Needs & (with_warps | in_lock_step)))
      return detail::submit<Needs, detail::layout::any, Unit>(on, launch, body);
    else if (detail::warps_cross_rows(launch.block))
      return detail::submit<Needs, detail::layout::folded_warps, Unit>(on, launch, body);
    else
      return detail::submit<Needs, detail::layout::warps, Unit>(on, launch, body);
  });
}

} // namespace syclify
