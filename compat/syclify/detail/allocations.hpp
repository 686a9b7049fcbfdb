// The table of all memory that helpers have allocated or registered.
#pragma once

#include <syclify/detail/runtime.hpp>

#include <functional>
#include <map>
#include <optional>

namespace syclify::detail {

inline constexpr size_t allocation_alignment = 256;

inline constexpr size_t round_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

struct allocation {
  char *base;
  size_t bytes;
  // Registered host memory is `unknown` to SYCL.
  sycl::usm::alloc kind;
  device_state *device;
  unsigned flags = 0;
  // Stands in for sycl::free. It is told the stream whose work may still use the memory, if any.
  std::function<void(stream)> give_back = {};

  bool is_host() const { return kind == sycl::usm::alloc::host || kind == sycl::usm::alloc::unknown; }
  bool holds(const void *start, size_t count) const {
    return count <= bytes - size_t(static_cast<const char *>(start) - base);
  }
};

class allocation_table {
public:
  // Fails if the memory overlaps what is in the table.
  bool add(const allocation &made) {
    std::lock_guard<std::mutex> hold(lock);
    auto before = by_address.lower_bound(made.base + made.bytes - 1);
    if (before != by_address.end() && before->first + before->second.bytes > made.base)
      return false;
    return by_address.emplace(made.base, made).second;
  }

  // The allocation that a pointer is inside.
  std::optional<allocation> find(const void *pointer) {
    std::lock_guard<std::mutex> hold(lock);
    auto found = by_address.lower_bound(static_cast<const char *>(pointer));
    if (found == by_address.end() || pointer >= found->first + found->second.bytes)
      return std::nullopt;
    return found->second;
  }

  // Removes and returns the allocation that starts at a pointer, if `suits` accepts it.
  template <class Test>
  allocation take(const void *pointer, Test suits, status otherwise = error_invalid_value) {
    std::lock_guard<std::mutex> hold(lock);
    auto found = by_address.find(static_cast<const char *>(pointer));
    require(found != by_address.end() && suits(found->second), otherwise);
    return std::move(by_address.extract(found).mapped());
  }

  // A template, which only its few callers pay to compile.
  template <class List = std::vector<allocation>> List on(const device_state &device) {
    std::lock_guard<std::mutex> hold(lock);
    List found;
    for (const auto &entry : by_address)
      if (entry.second.device == &device)
        found.push_back(entry.second);
    return found;
  }

  // None is freed meanwhile.
  template <class Visit> void each(Visit visit) {
    std::lock_guard<std::mutex> hold(lock);
    for (const auto &entry : by_address)
      visit(entry.second);
  }

  // Frees what pools are keeping for later, once there are pools.
  std::atomic<void (*)()> reclaim{nullptr};

private:
  std::mutex lock;
  std::map<const char *, allocation, std::greater<const char *>> by_address;
};

inline allocation_table &allocations() { return backend::process_wide<allocation_table>(); }

// Allocates memory that is not yet in the table.
inline char *obtain(size_t bytes, sycl::usm::alloc kind, device_state &device) {
  require(bytes <= PTRDIFF_MAX, error_memory_allocation);
  auto attempt = [&] {
    return sycl::aligned_alloc(allocation_alignment, bytes, device.device, device.context, kind);
  };
  void *memory = attempt();
  if (void (*reclaim)() = allocations().reclaim; !memory && reclaim) {
    reclaim();
    memory = attempt();
  }
  require(memory, error_memory_allocation);
  return static_cast<char *>(memory);
}

template <class Element>
status allocate(Element **pointer, size_t bytes, sycl::usm::alloc kind, unsigned flags = 0) {
  return guarded([&] {
    given(pointer) = nullptr;
    device_state &device = current_device();
    require_healthy(device);
    if (bytes == 0)
      return success;
    char *memory = obtain(bytes, kind, device);
    allocations().add({memory, bytes, kind, &device, flags});
    return give(pointer, static_cast<void *>(memory));
  });
}

// Frees memory that has left the table, and that no work uses.
inline void release(const allocation &taken) {
  if (taken.give_back)
    taken.give_back(nullptr);
  else
    sycl::free(taken.base, taken.device->context);
}

inline void release_at(const void *base) {
  release(allocations().take(base, [](const allocation &) { return true; }));
}

// Any device may be using the memory, so this waits for them all.
template <class Test>
status wait_and_free(const void *pointer, Test suits, status otherwise = error_invalid_value) {
  return guarded([&] {
    device_state &current = current_device();
    if (pointer) {
      const allocation taken = allocations().take(pointer, suits, otherwise);
      for (device_state *device : devices())
        wait_for_queues(*device);
      release(taken);
    }
    return outcome_so_far(current);
  });
}

// Where one side of a copy lies, as far as waiting goes.
enum class residence { pageable, host_visible, device_only };

// Whether a call has "Async" in its CUDA name.
enum class timing { synchronous, asynchronous };

// Refuses a range that runs past the end of its allocation. A synchronous call is ordered with the default
// stream of the device that holds the memory too.
inline residence locate(const void *start, size_t bytes, timing when = timing::asynchronous) {
  require(start);
  const std::optional<allocation> known = allocations().find(start);
  require(!known || known->holds(start, bytes));
  if (when == timing::synchronous && known && !known->is_host() && known->device != &current_device())
    return synchronize(known->device->default_stream), residence::host_visible;
  const sycl::usm::alloc kind = known ? known->kind : sycl::get_pointer_type(start, current_device().context);
  if (kind == sycl::usm::alloc::device)
    return residence::device_only;
  return known || kind != sycl::usm::alloc::unknown ? residence::host_visible : residence::pageable;
}

// Adds a copy or a fill to a stream, and waits where CUDA does. A synchronous call waits unless only the
// device can see the memory, and an asynchronous one waits if any of it is pageable.
template <class Work>
status transfer(stream s, timing when, graph_node_type type, residence most_exposed, Work &&work) {
  stream_state &on = resolve(s);
  enqueue(on, std::forward<Work>(work), type);
  if (when == timing::synchronous ? most_exposed != residence::device_only
                                  : most_exposed == residence::pageable && !on.capture)
    synchronize(on);
  return success;
}

} // namespace syclify::detail
