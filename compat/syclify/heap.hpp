// Memory that kernels allocate.
//
// Each device has one pool. A block is a power of two in size, and a freed block is kept for the next request
// of that size. Nothing takes a lock, since the lanes of a sub-group cannot wait for each other.
#pragma once

#include <syclify/device.hpp>
#include <syclify/launch.hpp>
#include <syclify/variable.hpp>

namespace syclify {
namespace detail {

// It precedes each block, which it also aligns.
struct alignas(16) heap_header {
  uint64_t bytes;
  uint32_t size_class, next_free;
};

struct heap_state {
  heap_header *pool;
  // `capacity` and `carved` count headers, which are the unit of the pool. `limit` and `live` count bytes.
  uint64_t capacity, carved, limit, live;
  // For each size: a count of changes, which shows a stale top, above the place of the first free block.
  uint64_t free_lists[32];
};

inline heap_state device_heap{};

template <class Word> auto shared_word(Word &word) {
  return sycl::atomic_ref<Word, sycl::memory_order::acq_rel, sycl::memory_scope::device>(word);
}

// Adds to a count unless that takes it past a limit.
inline bool take(uint64_t &count, uint64_t amount, uint64_t limit, uint64_t &before) {
  for (before = shared_word(count).load(); amount <= limit - before;)
    if (shared_word(count).compare_exchange_weak(before, before + amount))
      return true;
  return false;
}

inline uint64_t next_top(uint64_t top, uint32_t place) { return ((top >> 32) + 1) << 32 | place; }

// These give a block's place in the pool, or 0.
inline uint32_t reuse(heap_state &heap, uint32_t size_class) {
  const auto list = shared_word(heap.free_lists[size_class]);
  uint64_t top = list.load();
  while (uint32_t(top) != 0 &&
         !list.compare_exchange_weak(top,
                                     next_top(top, shared_word(heap.pool[uint32_t(top)].next_free).load()))) {
  }
  return uint32_t(top);
}

inline uint32_t carve(heap_state &heap, uint32_t size_class) {
  uint64_t place = 0;
  if (!take(heap.carved, 1 + (uint64_t(1) << size_class), heap.capacity, place))
    return 0;
  heap.pool[place].size_class = size_class;
  return place;
}

inline void *allocate_in(heap_state &heap, size_t bytes) {
  uint64_t before = 0;
  if (!heap.pool || !take(heap.live, bytes, heap.limit, before))
    return nullptr;
  uint32_t size_class = 0;
  while (sizeof(heap_header) << size_class < bytes)
    ++size_class;
  uint32_t place = reuse(heap, size_class);
  if (place == 0)
    place = carve(heap, size_class);
  while (place == 0 && ++size_class < std::size(heap.free_lists))
    place = reuse(heap, size_class);
  if (place == 0) {
    shared_word(heap.live) -= bytes;
    return nullptr;
  }
  heap.pool[place].bytes = bytes;
  return heap.pool + place + 1;
}

inline void free_in(heap_state &heap, const void *memory) {
  const uint32_t place = static_cast<const heap_header *>(memory) - 1 - heap.pool;
  heap_header &header = heap.pool[place];
  shared_word(heap.live) -= header.bytes;
  const auto list = shared_word(heap.free_lists[header.size_class]);
  uint64_t top = list.load();
  do
    shared_word(header.next_free).store(uint32_t(top));
  while (!list.compare_exchange_weak(top, next_top(top, place)));
}

struct heap_table {
  std::mutex lock;
  std::map<int, std::atomic<bool>> ready;
};

inline void set_up_heap(device_state &device) {
  (void)&registered<device_heap, false>;
  heap_table &table = backend::process_wide<heap_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  std::atomic<bool> &ready = table.ready[device.number];
  if (ready)
    return;
  heap_state heap{};
  with_settings(device.number, [&](auto &settings) {
    return heap.limit = settings.limits[limit_malloc_heap_size], success;
  });
  // Rounding can double a block, and freed blocks are never joined.
  constexpr uint64_t slack = 4;
  heap.capacity = std::min<uint64_t>(slack * (heap.limit / sizeof(heap_header) + 1), INT32_MAX);
  heap.limit = std::min(heap.limit, heap.capacity * sizeof(heap_header));
  heap.carved = 1;
  const size_t bytes = heap.capacity * sizeof(heap_header);
  char *const pool = obtain(bytes, sycl::usm::alloc::device, device);
  heap.pool = reinterpret_cast<heap_header *>(pool);
  allocations().add({pool, bytes, sycl::usm::alloc::device, &device, 0, [&ready, &device, pool](stream) {
                       sycl::free(pool, device.context);
                       ready = false;
                     }});
  char *const copy = variable_table::get().address(describe<device_heap, false>(), device);
  device.make_queue(false).memcpy(copy, &heap, sizeof heap).wait();
  ready = true;
}

} // namespace detail

namespace types {

/// The type of `on_heap`.
struct heap_placement {};

} // namespace types

/// Gives the launch's device a heap of limit_malloc_heap_size bytes, if it has none yet. A kernel that
/// allocates needs it.
inline const launch_config &with_heap(const launch_config &launch) {
  detail::guarded([&] { return detail::set_up_heap(detail::resolve(launch.stream).device), success; });
  return launch;
}

/// `malloc` and `free`. In a kernel the memory comes from the heap, and is null once that is full.
inline void *heap_allocate(size_t bytes) {
#ifdef __SYCL_DEVICE_ONLY__
  return detail::allocate_in(var<detail::device_heap>(), bytes);
#else
  return malloc(bytes);
#endif
}
inline void heap_free(void *memory) {
#ifdef __SYCL_DEVICE_ONLY__
  if (memory)
    detail::free_in(var<detail::device_heap>(), memory);
#else
  free(memory);
#endif
}

/// `new (on_heap) T` is `new T` in a kernel too, where it gives null once the heap is full.
inline constexpr heap_placement on_heap{};

/// `delete` and `delete[]`, in a kernel too.
template <class T> void heap_delete(T *object) {
#ifdef __SYCL_DEVICE_ONLY__
  if constexpr (!std::is_void_v<T>)
    if (object)
      object->~T();
  heap_free(const_cast<std::remove_cv_t<T> *>(object));
#else
  delete object;
#endif
}
template <class T> void heap_delete_array(T *first) {
#ifdef __SYCL_DEVICE_ONLY__
  char *memory = (char *)first;
  if constexpr (!std::is_trivially_destructible_v<T>) {
    if (!first)
      return;
    // `new[]` has put the count just before the elements.
    for (size_t count = reinterpret_cast<size_t *>(memory)[-1]; count > 0; --count)
      first[count - 1].~T();
    memory -= std::max(sizeof(size_t), alignof(T));
  }
  heap_free(memory);
#else
  delete[] first;
#endif
}

} // namespace syclify

#ifdef __SYCL_DEVICE_ONLY__
inline void *operator new(size_t bytes, syclify::heap_placement) noexcept {
  return syclify::heap_allocate(bytes);
}
inline void *operator new[](size_t bytes, syclify::heap_placement) noexcept {
  return syclify::heap_allocate(bytes);
}
#else
inline void *operator new(size_t bytes, syclify::heap_placement) { return operator new(bytes); }
inline void *operator new[](size_t bytes, syclify::heap_placement) { return operator new[](bytes); }
#endif
