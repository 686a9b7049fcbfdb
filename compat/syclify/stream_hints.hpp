// A stream's attributes. All but its priority are hints, which are kept and have no effect.
#pragma once

#include <syclify/kernel_pointer.hpp>

namespace syclify {
namespace detail {

struct stream_hints {
  access_window window = {};
  wait_policy waiting = wait_auto;
};

struct hint_table {
  std::mutex lock;
  // By device and stream id.
  std::map<std::pair<int, uint64_t>, stream_hints> by_stream;
};

template <class Body> status with_hints(stream s, Body body) {
  return guarded([&] {
    const stream_state &on = resolve(s);
    hint_table &table = backend::process_wide<hint_table>();
    std::lock_guard<std::mutex> hold(table.lock);
    return body(table.by_stream[{on.device.number, on.id}]), success;
  });
}

} // namespace detail

/// Set, give and copy a stream's hints. Its priority can only be read.
inline status stream_set_attribute(stream s, launch_attribute_id which, const launch_attribute_value *value) {
  return detail::with_hints(s, [&](detail::stream_hints &hints) {
    detail::require(value && (which == launch_access_window || which == launch_wait_policy));
    which == launch_access_window ? void(hints.window = value->accessPolicyWindow)
                                  : void(hints.waiting = value->syncPolicy);
  });
}
inline status stream_get_attribute(stream s, launch_attribute_id which, launch_attribute_value *value) {
  return detail::with_hints(s, [&](const detail::stream_hints &hints) {
    detail::require(
        value && (which == launch_access_window || which == launch_wait_policy || which == launch_priority));
    if (which == launch_access_window)
      value->accessPolicyWindow = hints.window;
    else if (which == launch_wait_policy)
      value->syncPolicy = hints.waiting;
    else
      value->priority = detail::resolve(s).priority;
  });
}
inline status stream_copy_attributes(stream to, stream from) {
  detail::stream_hints copied;
  const status outcome = detail::with_hints(from, [&](const detail::stream_hints &hints) { copied = hints; });
  return outcome ? outcome : detail::with_hints(to, [&](detail::stream_hints &hints) { hints = copied; });
}

/// Checks that there is a device. No access window ever makes data persist in its cache.
inline status reset_persisting_cache() {
  return detail::guarded([] { return detail::current_device(), success; });
}

} // namespace syclify
