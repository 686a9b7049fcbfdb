// The devices of the process, their streams, and the order between streams.
#pragma once

#include <syclify/backend/queue.hpp>
#include <syclify/status.hpp>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace syclify::detail {
struct device_state;
}

namespace syclify::types {

struct stream_state {
  detail::device_state &device;
  sycl::queue queue;
  // Whether the stream and the device's default stream wait for each other.
  bool blocking;
  // Whether it has work that the default stream has not been ordered after.
  std::atomic<bool> unseen_work{false};
  // How much of the default stream's work it has been ordered after.
  std::atomic<uint64_t> seen_default_work{0};
};

/// An in-order queue of work on one device. A null stream is the current device's default stream.
using stream = stream_state *;

} // namespace syclify::types

namespace syclify::detail {

struct device_state {
  explicit device_state(const sycl::device &chosen)
      : device(chosen), default_stream{*this, sycl::queue(chosen, sycl::property::queue::in_order()), false},
        context(default_stream.queue.get_context()),
        max_block_items(std::min<size_t>(1024, chosen.get_info<sycl::info::device::max_work_group_size>())),
        local_bytes(usable_local_bytes(chosen)) {}

  // The CPU runtime keeps a little of what it reports for itself.
  static size_t usable_local_bytes(const sycl::device &device) {
    return device.get_info<sycl::info::device::local_mem_size>() - (device.is_cpu() ? 1024 : 0);
  }

  sycl::device device;
  stream_state default_stream;
  sycl::context context;
  size_t max_block_items, local_bytes;

  std::atomic<uint64_t> default_work{0};
  std::atomic<bool> unseen_work{false};
  std::mutex streams_lock;
  std::vector<std::shared_ptr<stream_state>> streams;
};

// The default device, then the others of its platform and type. They are never destroyed, since the SYCL
// runtime may be gone by the time that static objects are.
SYCLIFY_PROCESS_WIDE inline std::vector<device_state *> &devices() {
  static auto *all = [] {
    auto *found = new std::vector<device_state *>;
    try {
      sycl::device first;
      found->push_back(new device_state(first));
      for (auto &other : first.get_platform().get_devices(first.get_info<sycl::info::device::device_type>()))
        if (other != first)
          found->push_back(new device_state(other));
    } catch (const sycl::exception &) { // every later call reports that there is no device
    }
    return found;
  }();
  return *all;
}

SYCLIFY_PROCESS_WIDE inline int &current_device_number() {
  thread_local int number = 0;
  return number;
}

inline device_state &current_device() {
  if (devices().empty())
    throw error_no_device;
  return *devices()[current_device_number()];
}

inline stream_state &resolve(stream s) { return s ? *s : current_device().default_stream; }

// Makes the next work on a stream wait as CUDA's default stream requires. Only a change of stream takes a
// lock.
inline void order(stream_state &s) {
  device_state &device = s.device;
  if (&s == &device.default_stream && device.unseen_work) {
    std::lock_guard<std::mutex> hold(device.streams_lock);
    device.unseen_work = false;
    for (auto &other : device.streams)
      if (other->unseen_work.exchange(false))
        backend::wait_on_device(s.queue, backend::mark(other->queue));
  } else if (uint64_t work = device.default_work; s.blocking && s.seen_default_work != work) {
    backend::wait_on_device(s.queue, backend::mark(device.default_stream.queue));
    s.seen_default_work = work;
  }
}

// Adds work to a stream. Every helper submits through here. `work` takes the queue, and owns what it needs.
template <class Work> void enqueue(stream_state &s, Work &&work) {
  order(s);
  work(s.queue);
  if (&s == &s.device.default_stream) {
    ++s.device.default_work;
  } else if (s.blocking) {
    s.unseen_work = true;
    s.device.unseen_work = true;
  }
}

inline void synchronize(stream_state &s) {
  order(s);
  s.queue.wait_and_throw();
}

inline void synchronize(device_state &device) {
  std::unique_lock<std::mutex> hold(device.streams_lock);
  auto streams = device.streams;
  hold.unlock();
  for (auto &s : streams)
    s->queue.wait_and_throw();
  device.default_stream.queue.wait_and_throw();
}

} // namespace syclify::detail
