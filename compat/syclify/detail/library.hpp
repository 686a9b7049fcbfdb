// What the helpers for CUDA's numerical libraries share: failures, scalars and temporary memory.
#pragma once

#include <syclify/detail/runtime.hpp>
#include <syclify/library_status.hpp>
#include <syclify/library_types.hpp>

#include <array>
#include <memory>
#include <mutex>
#include <vector>

namespace syclify::detail::library {

using detail::current_device;
using detail::enqueue;
using detail::resolve;
using detail::synchronize;

// Why a call failed. Each library has its own code for each of these.
enum class failure { not_initialized, allocation, invalid_value, not_supported, execution };

inline void require(bool holds, failure otherwise = failure::invalid_value) {
  if (!holds)
    throw otherwise;
}

// Runs the body of a library call, which may throw a failure or one of the library's own codes. As in CUDA,
// the thread's last error is left alone.
template <class Status, class Body> Status library_call(const std::array<Status, 5> &codes, Body &&body) {
  const auto code = [&](failure why) { return codes[static_cast<size_t>(why)]; };
  try {
    body();
    return Status();
  } catch (Status own) {
    return own;
  } catch (failure why) {
    return code(why);
  } catch (...) {
    const status error = current_status();
    return code(error == error_no_device           ? failure::not_initialized
                : error == error_memory_allocation ? failure::allocation
                                                   : failure::execution);
  }
}

template <class T> T &initialized(T *handle) { return require(handle, failure::not_initialized), *handle; }

template <class T> T &pointee(T *pointer) { return require(pointer), *pointer; }

inline bool spans(int64_t leading, int64_t rows) {
  return rows >= 0 && leading >= std::max<int64_t>(1, rows);
}

struct memory_in_use {
  using entry = std::pair<sycl::event, std::shared_ptr<const void>>;
  std::mutex lock;
  std::vector<entry> held;
};

// Holds memory that submitted work still uses. It is released by a later call, since a host task that
// did so would stall the queue.
inline void keep_until(const sycl::event &done, std::shared_ptr<const void> memory) {
  auto &[lock, held] = backend::process_wide<memory_in_use>();
  const auto finished = [](const memory_in_use::entry &e) { return backend::is_complete(e.first); };
  std::lock_guard<std::mutex> hold(lock);
  // A host that runs far ahead of the device would otherwise hold memory without limit.
  constexpr size_t most_held = 32;
  if (held.size() >= most_held)
    held.front().first.wait();
  held.erase(std::remove_if(held.begin(), held.end(), finished), held.end());
  held.emplace_back(done, std::move(memory));
}

// Memory that stays valid for all the work that is submitted to a queue while this object lives.
template <class T> class temporary {
public:
  temporary(sycl::queue &queue, size_t count, sycl::usm::alloc kind = sycl::usm::alloc::device)
      : queue(queue), memory(sycl::malloc<T>(std::max<size_t>(count, 1), queue, kind),
                             [context = queue.get_context()](T *p) { sycl::free(p, context); }) {
    require(bool(memory), failure::allocation);
  }
  temporary(const temporary &) = delete;
  ~temporary() {
    try {
      keep_until(backend::mark(queue), memory);
    } catch (const sycl::exception &) { // the queue has failed, so nothing uses the memory
    }
  }
  T *get() const { return memory.get(); }
  std::shared_ptr<T> share() const { return memory; }

private:
  sycl::queue &queue;
  std::shared_ptr<T> memory;
};

// Waits for a queue, and returns a copy of device memory.
template <class T> std::vector<T> download(sycl::queue &queue, const T *from, size_t count) {
  std::vector<T> copy(count);
  if (count)
    queue.memcpy(copy.data(), from, count * sizeof(T)).wait_and_throw();
  return copy;
}

template <class T> void upload(sycl::queue &queue, T *to, const std::vector<T> &from) {
  if (!from.empty())
    queue.memcpy(to, from.data(), from.size() * sizeof(T)).wait_and_throw();
}

// A coefficient such as alpha. One on the host is read at the call, and one on the device in stream order.
template <class T> struct scalar {
  T value;
  const T *on_device = nullptr;

  static scalar at(const void *pointer, bool device_mode) {
    const T *typed = &pointee(static_cast<const T *>(pointer));
    return device_mode ? scalar{T(), typed} : scalar{*typed};
  }
  T in_kernel() const { return on_device ? *on_device : value; }
  // A coefficient of zero discards even a NaN.
  T times(T x) const { return in_kernel() == T() ? T() : in_kernel() * x; }
  T on_host(sycl::queue &queue) const { return on_device ? download(queue, on_device, 1)[0] : value; }
};

// Runs body(i) for each i below count.
template <class Body> void for_each_index(sycl::queue &queue, int64_t count, const Body &body) {
  if (count > 0)
    queue.parallel_for(sycl::range<1>(count), [=](sycl::id<1> i) { body(int64_t(i)); });
}

// Runs body(row, column, matrix) for each element of a batch of matrices.
template <class Body>
void for_each_element(sycl::queue &queue, int64_t rows, int64_t columns, int64_t batch, const Body &body) {
  if (rows > 0 && columns > 0 && batch > 0)
    queue.parallel_for(sycl::range<3>(batch, columns, rows),
                       [=](sycl::id<3> at) { body(int64_t(at[2]), int64_t(at[1]), int64_t(at[0])); });
}

template <class T> struct tag {
  using type = T;
};

} // namespace syclify::detail::library
