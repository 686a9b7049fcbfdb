// Events: points in a stream's order, to wait for and to time.
#pragma once

#include <syclify/backend/timing.hpp>
#include <syclify/detail/runtime.hpp>

namespace syclify {
namespace detail {

// Where an event was last recorded: in a queue, or in a capture.
struct event_point {
  std::optional<sycl::event> reached;
  std::optional<sycl::queue> queue;
  std::shared_ptr<recorder> capture;
  std::vector<graph_node_state *> frontier;
};

} // namespace detail

namespace types {

struct event_state : std::enable_shared_from_this<event_state> {
  event_state(detail::device_state &device, bool timed) : device(device), timed(timed) {}

  detail::event_point get() {
    std::lock_guard<std::mutex> hold(lock);
    return point;
  }
  void record(sycl::queue &queue) {
    std::lock_guard<std::mutex> hold(lock);
    point = {timed ? backend::timed_mark(queue, clock) : backend::mark(queue), queue, {}, {}};
  }
  void capture(const stream_state &s) {
    std::lock_guard<std::mutex> hold(lock);
    point = {{}, {}, s.capture, s.frontier};
  }

  detail::device_state &device;
  const bool timed;
  // The user's hold on the event. Graphs that record it or wait for it have their own.
  std::shared_ptr<event_state> handle;

private:
  std::mutex lock;
  detail::event_point point;
  std::optional<sycl::queue> clock;
};

/// A point in a stream's order.
using event = event_state *;

} // namespace types

/// Flags for a new event. The SYCL runtime chooses how to wait, and an interprocess event is refused.
inline constexpr int event_default = 0, event_blocking_sync = 1, event_disable_timing = 2,
                     event_interprocess = 4;

/// Makes a captured record or wait a node of the graph, where it would otherwise be only an edge.
inline constexpr int event_external = 1;

namespace detail {

inline event_state &resolve_event(event e) { return given(e, error_invalid_resource_handle); }

inline auto record_work(event e) {
  return [held = resolve_event(e).shared_from_this()](sycl::queue &queue) { held->record(queue); };
}

inline auto wait_work(event e) {
  return [held = resolve_event(e).shared_from_this()](sycl::queue &queue) {
    if (const auto reached = held->get().reached)
      backend::wait_on_device(queue, *reached);
  };
}

// The point of an event that the host asks about.
inline event_point settled_point(event e) {
  event_point point = resolve_event(e).get();
  if (point.capture && !point.capture->ended)
    point.capture->refuse(error_captured_event);
  return point;
}

inline status health(event e, event_point &point) {
  if (point.queue)
    point.queue->throw_asynchronous();
  return outcome_so_far(e->device);
}

} // namespace detail

/// Makes an event on the current device.
inline status event_create(event *made, unsigned flags = event_default) {
  return detail::guarded([&] {
    detail::require(made && flags < 2 * event_interprocess);
    detail::require(!(flags & event_interprocess), error_not_supported);
    auto state = std::make_shared<event_state>(detail::current_device(), !(flags & event_disable_timing));
    state->handle = state;
    return *made = state.get(), success;
  });
}

/// Destroys an event. Streams that wait for it still do.
inline status event_destroy(event e) {
  return detail::guarded([&] { return std::exchange(detail::resolve_event(e).handle, nullptr), success; });
}

/// Moves an event to the end of a stream's work so far.
inline status event_record_with_flags(event e, stream s = nullptr, unsigned flags = 0) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    detail::require(flags <= event_external);
    detail::require(&detail::resolve_event(e).device == &on.device, error_invalid_resource_handle);
    if (on.capture && flags != event_external)
      e->capture(on);
    else
      detail::enqueue(on, detail::record_work(e), event_record_node);
    return success;
  });
}
inline status event_record(event e, stream s = nullptr) { return event_record_with_flags(e, s); }

/// Makes a stream's later work wait for an event. If the event is in a capture, the stream joins that.
inline status stream_wait_event(stream s, event e, unsigned flags = 0) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    detail::require(flags <= event_external);
    const detail::event_point point = detail::resolve_event(e).get();
    if (flags == event_external || !point.capture || point.capture->ended) {
      if (!on.capture || flags == event_external)
        detail::enqueue(on, detail::wait_work(e), event_wait_node);
      else if (point.reached)
        on.capture->refuse(error_stream_capture_isolation);
      return success;
    }
    if (!on.capture)
      point.capture->join(on);
    else if (on.capture != point.capture)
      on.capture->refuse(error_stream_capture_merge);
    return on.follow(point.frontier), success;
  });
}

/// Waits for an event.
inline status event_synchronize(event e) {
  return detail::guarded([&] {
    detail::event_point point = detail::settled_point(e);
    if (const detail::host_wait waiting; point.reached)
      point.reached->wait();
    return detail::health(e, point);
  });
}

/// Gives error_not_ready until an event is reached.
inline status event_query(event e) {
  return detail::guarded([&] {
    detail::event_point point = detail::settled_point(e);
    return point.reached && !backend::is_complete(*point.reached) ? error_not_ready
                                                                  : detail::health(e, point);
  });
}

/// Gives the milliseconds between two events, by the device's clock.
inline status event_elapsed_time(float *milliseconds, event start, event end) {
  return detail::guarded([&] {
    const auto from = detail::settled_point(start).reached, to = detail::settled_point(end).reached;
    detail::require(from && to && start->timed && end->timed && &start->device == &end->device,
                    error_invalid_resource_handle);
    if (!backend::is_complete(*from) || !backend::is_complete(*to))
      return error_not_ready;
    using ended = sycl::info::event_profiling::command_end;
    const auto nanoseconds = int64_t(to->get_profiling_info<ended>() - from->get_profiling_info<ended>());
    return detail::give(milliseconds, double(nanoseconds) / 1e6);
  });
}

} // namespace syclify
