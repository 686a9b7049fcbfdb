// Memory that the allocation nodes of graphs hold.
#pragma once

#include <syclify/detail/allocations.hpp>

namespace syclify::detail {

// Memory at one address for as long as a graph has its node, or a launch has left it allocated.
struct graph_memory {
  // The bytes that graphs hold on each device, now and at most.
  struct totals {
    std::mutex lock;
    std::map<int, std::pair<uint64_t, uint64_t>> by_device;
  };

  graph_memory(size_t bytes, device_state &device)
      : base(obtain(std::max<size_t>(bytes, 1), sycl::usm::alloc::device, device)), bytes(bytes),
        device(device) {
    count(bytes);
  }
  graph_memory(const graph_memory &) = delete;
  ~graph_memory() {
    guarded([&] { return wait_for_queues(device), sycl::free(base, device.context), success; });
    count(-int64_t(bytes));
  }

  void count(int64_t change) const {
    totals &all = backend::process_wide<totals>();
    std::lock_guard<std::mutex> hold(all.lock);
    auto &[now, most] = all.by_device[device.number];
    most = std::max(most, now += change);
  }

  char *const base;
  const size_t bytes;
  device_state &device;
};

inline char *capture_allocation(size_t bytes, device_state &device, stream_state &on) {
  const auto memory = std::make_shared<graph_memory>(bytes, device);
  enqueue(
      on,
      [memory](sycl::queue &) {
        allocations().add(
            {memory->base, memory->bytes, sycl::usm::alloc::device, &memory->device, 0, [memory](stream) {}});
      },
      allocation_node);
  return memory->base;
}

} // namespace syclify::detail
