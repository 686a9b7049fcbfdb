// Streams, waiting for them, and host functions in their order.
#pragma once

#include <syclify/detail/runtime.hpp>

namespace syclify {
namespace types {

/// Host code that runs in a stream's order. It must call no helper.
using host_function = void (*)(void *data);
using stream_callback = void (*)(stream on, status state, void *data);

/// The type of stream_default.
struct default_flag {
  constexpr operator int() const { return 0; }
  constexpr operator stream() const { return nullptr; }
};

} // namespace types

/// Flags for a new stream. A non-blocking stream and the default stream do not wait for each other. CUDA's
/// first flag is a literal 0, so `stream_default` also converts to the null stream.
inline constexpr default_flag stream_default;
inline constexpr int stream_non_blocking = 1;

/// The current device's default stream, and the calling thread's own stream on that device.
inline const stream legacy_stream = reinterpret_cast<stream>(detail::legacy_handle),
                    per_thread_stream = reinterpret_cast<stream>(detail::per_thread_handle);

namespace detail {

inline constexpr int least_priority = 0, greatest_priority = -1;

template <class Function> auto host_work(Function function) {
  return [=](sycl::queue &queue) { backend::run_on_host(queue, function); };
}

template <class Function> status enqueue_on_host(stream s, bool valid, Function function) {
  return guarded(
      [&] { return require(valid), enqueue(resolve(s), host_work(function), host_node), success; });
}

template <class Code>
status add_callback(stream s, void (*callback)(stream, Code, void *), void *data, unsigned flags) {
  return guarded([&] {
    stream_state &on = resolve(s);
    refuse_capture(on);
    return enqueue_on_host(s, callback && flags == 0,
                           [=, device = &on.device] { callback(s, Code(device->failure.load()), data); });
  });
}

} // namespace detail

/// Makes a stream on the current device. There are two priorities: 0, and the more urgent -1.
inline status stream_create_with_priority(stream *made, unsigned flags, int priority) {
  return detail::guarded([&] {
    detail::require(made && flags <= stream_non_blocking);
    detail::device_state &device = detail::current_device();
    priority = std::clamp(priority, detail::greatest_priority, detail::least_priority);
    *made =
        detail::add_stream(device, device.make_queue(priority < 0), flags != stream_non_blocking, priority);
    return success;
  });
}
inline status stream_create(stream *made, unsigned flags = stream_default) {
  return stream_create_with_priority(made, flags, detail::least_priority);
}

/// Makes a stream of your own in-order queue, which must have the context of `get_queue()`. Work that you
/// submit to the queue directly is in the stream's order, but not in the default stream's.
inline status stream_from_queue(stream *made, const sycl::queue &queue, unsigned flags = stream_default) {
  return detail::guarded([&] {
    detail::require(made && flags <= stream_non_blocking && queue.is_in_order());
    for (detail::device_state *device : detail::devices())
      if (device->device == queue.get_device() && device->context == queue.get_context())
        return *made = detail::add_stream(*device, queue, flags != stream_non_blocking), success;
    return error_invalid_device;
  });
}

/// Returns a stream's queue, for hand-written SYCL, or throws a status. Call it for each submission, which
/// then keeps the default stream's order. A capturing stream has no queue.
inline sycl::queue &get_queue(stream s = nullptr) {
  stream_state &state = detail::resolve(s);
  detail::refuse_capture(state);
  detail::order(state);
  detail::announce(state);
  return state.queue;
}

/// Destroys a stream. Its work still finishes.
inline status stream_destroy(stream s) {
  return detail::guarded([&] {
    detail::require(reinterpret_cast<uintptr_t>(s) > detail::per_thread_handle && !s->destroyed,
                    error_invalid_resource_handle);
    return detail::retire(*s), success;
  });
}

/// Waits for a stream.
inline status stream_synchronize(stream s) {
  return detail::guarded([&] { return detail::synchronize(detail::resolve(s)), success; });
}

/// Waits for every stream of the current device.
inline status device_synchronize() {
  return detail::guarded([] { return detail::synchronize(detail::current_device()), success; });
}

/// Gives error_not_ready while a stream has unfinished work.
inline status stream_query(stream s) {
  return detail::guarded([&] {
    stream_state &state = detail::resolve(s);
    detail::refuse_capture(state);
    bool idle = backend::is_idle(state.queue);
    if (&state == &state.device.default_stream) {
      std::lock_guard<std::mutex> hold(state.device.streams_lock);
      for (auto &other : state.device.streams)
        idle = idle && (!other->blocking || backend::is_idle(other->queue));
    }
    state.queue.throw_asynchronous();
    detail::require_success_so_far(state.device);
    return idle ? success : error_not_ready;
  });
}

/// Give what a stream was made with, its device, and a number that no other stream of that device has.
inline status stream_get_flags(stream s, unsigned *flags) {
  return detail::guarded([&] {
    const stream_state &state = detail::resolve(s);
    return detail::give(flags, state.blocking || &state == &state.device.default_stream
                                   ? stream_default
                                   : stream_non_blocking);
  });
}
inline status stream_get_priority(stream s, int *priority) {
  return detail::guarded([&] { return detail::give(priority, detail::resolve(s).priority); });
}
inline status stream_get_device(stream s, int *device) {
  return detail::guarded([&] { return detail::give(device, detail::resolve(s).device.number); });
}
inline status stream_get_id(stream s, unsigned long long *id) {
  return detail::guarded([&] { return detail::give(id, detail::resolve(s).id); });
}

/// Gives the range of stream priorities. Either pointer may be null.
inline status get_stream_priority_range(int *least, int *greatest) {
  if (least)
    *least = detail::least_priority;
  if (greatest)
    *greatest = detail::greatest_priority;
  return success;
}

// As templates, these two cost little to compile in the many files that do not call them.

/// Run host code after a stream's work so far, and before its later work.
template <class = void> status launch_host_function(stream s, host_function function, void *data) {
  return detail::enqueue_on_host(s, function, [=] { function(data); });
}
template <class = void>
status stream_add_callback(stream s, stream_callback callback, void *data, unsigned flags) {
  return detail::add_callback(s, callback, data, flags);
}

} // namespace syclify
