// Allocating and freeing in a stream's order, from pools that reuse memory.
#pragma once

#include <syclify/detail/graph_memory.hpp>
#include <syclify/location.hpp>

namespace syclify {
namespace types {

/// A pool's settings and counts. The first three are ints, and the rest 64 bits wide.
enum pool_attribute {
  pool_reuse_after_events = 1,
  pool_reuse_when_idle,
  pool_reuse_by_waiting,
  pool_release_threshold,
  pool_reserved_bytes,
  pool_most_reserved_bytes,
  pool_used_bytes,
  pool_most_used_bytes
};

/// What a new pool holds. A `maxSize` of 0 is no limit.
struct pool_properties {
  allocation_type allocType;
  share_handle_type handleTypes;
  memory_location location;
  void *win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
};

struct pool_state {
  // Freed memory. Another stream can have it once `last_use` is complete.
  struct spare_block {
    char *base;
    stream freed_on;
    uint64_t stream_id;
    sycl::event last_use;
  };

  pool_state(detail::device_state &device, sycl::usm::alloc kind, size_t limit)
      : device(device), kind(kind), limit(limit) {}

  void count(pool_attribute which, int64_t change) {
    values[which] += change;
    values[which + 1] = std::max(values[which + 1], values[which]);
  }

  // Frees spare blocks that no work uses, while the pool holds more than `keep`.
  void trim(uint64_t keep) {
    for (auto block = spare.begin(); block != spare.end() && values[pool_reserved_bytes] > keep;) {
      if (!backend::is_complete(block->second.last_use)) {
        ++block;
        continue;
      }
      sycl::free(block->second.base, device.context);
      count(pool_reserved_bytes, -int64_t(block->first));
      block = spare.erase(block);
    }
  }

  // Returns a spare block of at least `bytes` and at most twice that, and its size through `bytes`.
  char *reuse(size_t &bytes, const stream_state &on) {
    for (auto block = spare.lower_bound(bytes); block != spare.end() && block->first / 2 <= bytes; ++block)
      if (const spare_block &found = block->second;
          (found.freed_on == &on && found.stream_id == on.id) ||
          (values[pool_reuse_when_idle] && backend::is_complete(found.last_use))) {
        bytes = block->first;
        return spare.extract(block).mapped().base;
      }
    return nullptr;
  }

  void keep(char *base, size_t bytes, stream on) {
    sycl::event last_use;
    if (on)
      detail::enqueue(*on, [&](sycl::queue &queue) { last_use = backend::mark(queue); });
    std::lock_guard<std::mutex> hold(lock);
    spare.emplace(bytes, spare_block{base, on, on ? on->id : 0, last_use});
    count(pool_used_bytes, -int64_t(bytes));
    if (!on)
      trim(values[pool_release_threshold]);
  }

  detail::device_state &device;
  const sycl::usm::alloc kind;
  const size_t limit;
  std::mutex lock;
  uint64_t values[pool_most_used_bytes + 1] = {0, 1, 1, 1};
  std::multimap<size_t, spare_block> spare;
  std::map<const detail::device_state *, memory_access> access;
};

/// A store of memory for stream-ordered allocation.
using memory_pool = pool_state *;

} // namespace types

namespace detail {

// Pools are never deleted, since their memory can outlive their handles.
struct pool_table {
  pool_table() {
    for (device_state *device : devices())
      current.push_back(add(*device, sycl::usm::alloc::device, 0));
    allocations().reclaim = [] {
      pool_table &table = backend::process_wide<pool_table>();
      std::lock_guard<std::mutex> hold(table.lock);
      for (memory_pool pool : table.all) {
        std::lock_guard<std::mutex> hold_pool(pool->lock);
        for (auto &block : pool->spare)
          block.second.last_use.wait();
        pool->trim(0);
      }
    };
  }

  memory_pool add(device_state &device, sycl::usm::alloc kind, size_t limit) {
    std::lock_guard<std::mutex> hold(lock);
    return all.emplace_back(new pool_state(device, kind, limit));
  }

  // A device's default pool, or the one that it allocates from.
  memory_pool of(int device, bool default_one) {
    std::lock_guard<std::mutex> hold(lock);
    return (default_one ? all : current)[device_at(device).number];
  }

  std::mutex lock;
  // The devices' default pools come first.
  std::vector<memory_pool> all, current;
};

inline pool_table &pools() { return backend::process_wide<pool_table>(); }

template <class Body> status with_pool(memory_pool pool, Body body) {
  return guarded([&] {
    std::lock_guard<std::mutex> hold(given(pool).lock);
    return body(*pool);
  });
}

inline char *allocate_from(pool_state &pool, size_t bytes, const stream_state &on) {
  require(bytes <= PTRDIFF_MAX, error_memory_allocation);
  size_t size = round_up(bytes, allocation_alignment);
  std::unique_lock<std::mutex> hold(pool.lock);
  require(pool.limit == 0 || pool.values[pool_used_bytes] + size <= pool.limit, error_memory_allocation);
  char *base = pool.reuse(size, on);
  if (!base) {
    pool.trim(pool.values[pool_release_threshold]);
    hold.unlock();
    base = obtain(size, pool.kind, pool.device);
    hold.lock();
    pool.count(pool_reserved_bytes, size);
  }
  pool.count(pool_used_bytes, size);
  allocations().add({base, bytes, pool.kind, &pool.device, 0,
                     [&pool, base, size](stream last) { pool.keep(base, size, last); }});
  return base;
}

inline void free_after(void *pointer, stream_state &on) {
  const allocation taken = allocations().take(pointer, [](const allocation &found) {
    return found.kind != sycl::usm::alloc::unknown && (found.give_back || !found.is_host());
  });
  if (taken.give_back)
    return taken.give_back(&on);
  synchronize(on);
  release(taken);
}

} // namespace detail

/// Allocate memory for a stream's later work, from a pool or from the device's current one.
template <class Element = void>
status malloc_async(Element **pointer, size_t bytes, memory_pool pool, stream s) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    detail::require(pool && pointer);
    *pointer = nullptr;
    if (bytes == 0)
      return success;
    void *base = on.capture ? detail::capture_allocation(bytes, pool->device, on)
                            : detail::allocate_from(*pool, bytes, on);
    return detail::give(pointer, base);
  });
}
template <class Element = void> status malloc_async(Element **pointer, size_t bytes, stream s) {
  return detail::guarded([&] {
    return malloc_async(pointer, bytes, detail::pools().of(detail::resolve(s).device.number, false), s);
  });
}

/// Frees memory after a stream's work so far. For memory that came from no pool, it waits for that work.
inline status free_async(void *pointer, stream s) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    if (pointer && on.capture)
      detail::enqueue(
          on,
          [pointer](sycl::queue &) {
            detail::allocations().take(pointer,
                                       [](const detail::allocation &found) { return bool(found.give_back); });
          },
          free_node);
    else if (pointer)
      detail::free_after(pointer, on);
    return success;
  });
}

/// Give a device's default pool, and give and set the one that it allocates from.
inline status get_default_pool(memory_pool *pool, int device) {
  return detail::guarded([&] { return detail::give(pool, detail::pools().of(device, true)); });
}
inline status get_current_pool(memory_pool *pool, int device) {
  return detail::guarded([&] { return detail::give(pool, detail::pools().of(device, false)); });
}
inline status set_current_pool(int device, memory_pool pool) {
  return detail::guarded([&] {
    detail::require(&detail::given(pool).device == &detail::device_at(device));
    std::lock_guard<std::mutex> hold(detail::pools().lock);
    return detail::pools().current[device] = pool, success;
  });
}

/// Makes a pool of device or host memory. One that other processes could share is refused.
inline status pool_create(memory_pool *made, const pool_properties *properties) {
  return detail::guarded([&] {
    detail::require(made && detail::given(properties).allocType == allocation_pinned);
    detail::require(properties->handleTypes == share_none, error_not_supported);
    detail::device_state *device = detail::device_of(properties->location);
    *made =
        detail::pools().add(device ? *device : detail::current_device(),
                            device ? sycl::usm::alloc::device : sycl::usm::alloc::host, properties->maxSize);
    return success;
  });
}

/// Frees a pool's spare memory until it holds no more than `keep` bytes.
inline status pool_trim(memory_pool pool, size_t keep) {
  return detail::with_pool(pool, [&](pool_state &state) { return state.trim(keep), success; });
}

/// Destroys a pool. Memory from it stays valid until it is freed.
inline status pool_destroy(memory_pool pool) {
  return detail::guarded([&] {
    const int device = detail::given(pool).device.number;
    const memory_pool default_one = detail::pools().of(device, true);
    detail::require(pool != default_one);
    if (detail::pools().of(device, false) == pool)
      set_current_pool(device, default_one);
    return detail::with_pool(pool, [](pool_state &state) {
      return state.trim(state.values[pool_release_threshold] = 0), success;
    });
  });
}

/// Set and give a pool's attribute. Memory over the release threshold goes when the pool next grows or is
/// asked.
inline status pool_set_attribute(memory_pool pool, pool_attribute which, void *value) {
  return detail::with_pool(pool, [&](pool_state &state) {
    detail::require(value && which >= pool_reuse_after_events && which <= pool_most_used_bytes);
    const uint64_t wanted =
        which < pool_release_threshold ? *static_cast<int *>(value) : *static_cast<uint64_t *>(value);
    const bool is_peak = which == pool_most_reserved_bytes || which == pool_most_used_bytes;
    detail::require(which <= pool_release_threshold || (is_peak && wanted == 0));
    return state.values[which] = is_peak ? state.values[which - 1] : wanted, success;
  });
}
inline status pool_get_attribute(memory_pool pool, pool_attribute which, void *value) {
  return detail::with_pool(pool, [&](pool_state &state) {
    detail::require(which >= pool_reuse_after_events && which <= pool_most_used_bytes);
    state.trim(state.values[pool_release_threshold]);
    return which < pool_release_threshold ? detail::give(static_cast<int *>(value), state.values[which])
                                          : detail::give(static_cast<uint64_t *>(value), state.values[which]);
  });
}

/// Set and give which devices may use a pool's memory. SYCL opens all of a device's memory to a peer at once.
inline status pool_set_access(memory_pool pool, const access_description *wanted, size_t count) {
  return detail::with_pool(pool, [&](pool_state &state) {
    for (size_t i = 0; i < count; ++i) {
      const detail::device_state *user = detail::device_of(detail::given(wanted + i).location);
      if (state.kind == sycl::usm::alloc::device)
        detail::open_to(user, state.device, wanted[i].flags);
      state.access[user] = wanted[i].flags;
    }
    return success;
  });
}
inline status pool_get_access(memory_access *access, memory_pool pool, const memory_location *location) {
  return detail::with_pool(pool, [&](pool_state &state) {
    const detail::device_state *user = detail::device_of(detail::given(location));
    const bool is_home = state.kind == sycl::usm::alloc::device ? user == &state.device : !user;
    return detail::give(access, is_home ? access_read_write : state.access[user]);
  });
}

} // namespace syclify
