// The arrays, textures and surfaces that exist, so that a stale handle is an error and a reset frees them.
#pragma once

#include <syclify/detail/allocations.hpp>

namespace syclify::detail {

template <class Record> class image_table {
public:
  static image_table &get() { return backend::process_wide<image_table>(); }

  void add(uint64_t handle, std::shared_ptr<Record> record) {
    std::lock_guard<std::mutex> hold(lock);
    records[handle] = std::move(record);
  }

  std::shared_ptr<Record> find(uint64_t handle, status otherwise) {
    std::lock_guard<std::mutex> hold(lock);
    const auto found = records.find(handle);
    require(found != records.end(), otherwise);
    return found->second;
  }

  void remove(uint64_t handle) {
    std::lock_guard<std::mutex> hold(lock);
    records.erase(handle);
  }

private:
  std::mutex lock;
  std::map<uint64_t, std::shared_ptr<Record>> records;
};

// Allocates device memory, and calls `forget` with it when it is freed, by free_device or by a reset.
template <class Forget> char *allocate_image_memory(size_t bytes, device_state &device, Forget forget) {
  require_healthy(device);
  // The sampler reads whole words.
  char *memory = obtain(round_up(bytes, 4), sycl::usm::alloc::device, device);
  allocations().add({memory, bytes, sycl::usm::alloc::device, &device, 0, [=, &device](stream) {
                       forget(memory);
                       sycl::free(memory, device.context);
                     }});
  return memory;
}

// Copies to the device and waits, apart from every stream and capture.
inline void upload(device_state &device, void *to, const void *from, size_t bytes) {
  device.make_queue(false).memcpy(to, from, bytes).wait_and_throw();
}

} // namespace syclify::detail
