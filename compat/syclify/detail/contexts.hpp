// The driver's contexts, each of which stands for a device.
#pragma once

#include <syclify/device.hpp>

#include <deque>

namespace syclify::types {

struct context_state {
  int device;
  // It is 0 for a primary context, and is the `flags` of the device memory allocated in any other.
  unsigned number = 0;
  unsigned flags = 0;
  // A context with no holder is destroyed, or if primary, inactive.
  std::atomic<int> holders{0};
};

} // namespace syclify::types

namespace syclify::detail {

using context = context_state *;

// Contexts are never deleted, since other threads may have them as current. The primary ones come first.
struct context_table {
  context_table() {
    for (const device_state *device : devices())
      all.emplace_back().device = device->number;
  }
  std::mutex lock;
  std::deque<context_state> all;
};

// The context of this number, or for 0, the device's primary one.
inline context owner_of(int device, unsigned number) {
  context_table &table = backend::process_wide<context_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  return &table.all[number ? number - 1 : device_at(device).number];
}

inline context primary_context(int device) { return owner_of(device, 0); }

// It has no destructor, so that static objects can still call the driver from theirs.
struct context_stack {
  context entries[64] = {};
  size_t depth = 0;
  // The runtime's device before the first push, which the last pop restores.
  int device_below = 0;
  // Until the thread sets a context, it has the primary one that the runtime would have made current.
  bool chosen = false;
};

inline context_stack &contexts() { return backend::per_thread<context_stack>(); }

inline context current_context() {
  context_stack &stack = contexts();
  if (stack.depth == 0)
    return stack.chosen ? nullptr : primary_context(current_device_number());
  context &top = stack.entries[stack.depth - 1];
  if (top->device != current_device_number()) // the runtime has chosen another device
    top = primary_context(current_device_number());
  return top;
}

inline context_state &live(context c) {
  require(c, error_device_uninitialized);
  require(c->number == 0 || c->holders > 0, error_context_is_destroyed);
  return *c;
}

inline status push_context(context c) {
  context_stack &stack = contexts();
  require(stack.depth < std::size(stack.entries), error_memory_allocation);
  if (stack.depth > 0)
    current_context();
  else
    stack.device_below = current_device_number();
  current_device_number() = live(c).device;
  stack.entries[stack.depth++] = c, stack.chosen = true;
  return success;
}

inline status pop_context(context *popped) {
  context_stack &stack = contexts();
  const context top = &given(current_context(), error_device_uninitialized);
  stack.chosen = true;
  if (stack.depth > 0)
    current_device_number() = --stack.depth > 0 ? stack.entries[stack.depth - 1]->device : stack.device_below;
  return popped ? give(popped, top) : success;
}

inline status set_context(context c) {
  if (c)
    live(c);
  if (current_context())
    pop_context(nullptr);
  return c ? push_context(c) : success;
}

inline status get_context(context *current) { return give(current, current_context()); }

inline status create_context(context *made, unsigned flags, int device) {
  require(made && flags <= device_flags_mask);
  device_at(device);
  context_table &table = backend::process_wide<context_table>();
  std::unique_lock<std::mutex> hold(table.lock);
  context_state &state = table.all.emplace_back();
  state.device = device, state.number = unsigned(table.all.size()), state.flags = flags, state.holders = 1;
  hold.unlock();
  return push_context(*made = &state);
}

inline status destroy_context(context c) {
  require(live(c).number != 0, error_device_uninitialized);
  device_state &device = device_at(c->device);
  wait_for_queues(device);
  for (const allocation &held : allocations().on(device))
    if (!held.is_host() && held.flags == c->number)
      release_at(held.base);
  c->holders = 0;
  return current_context() == c ? pop_context(nullptr) : success;
}

inline status retain_primary(context *primary, int device) {
  return give(primary, primary_context(device)), ++(*primary)->holders, success;
}

// The runtime is a holder too, so nothing is freed.
inline status release_primary(int device) {
  const context primary = primary_context(device);
  require(primary->holders > 0, error_device_uninitialized);
  return --primary->holders, success;
}

inline status primary_state(int device, unsigned *flags, int *active) {
  give(active, primary_context(device)->holders > 0);
  return with_settings(device, [&](device_settings &settings) { return give(flags, settings.flags); });
}

inline status context_device(int *device) { return give(device, live(current_context()).device); }

inline status context_flags(unsigned *flags) {
  const context_state &c = live(current_context());
  return c.number ? give(flags, c.flags) : get_device_flags(flags);
}

inline status set_context_flags(unsigned flags) {
  context_state &c = live(current_context());
  return c.number ? (c.flags = flags, success) : set_device_flags(flags);
}

inline status context_id(context c, unsigned long long *id) {
  const context_state &state = live(c ? c : current_context());
  return give(id, state.number ? state.number : state.device + 1);
}

inline status stream_context(stream s, context *owner) {
  const int device = resolve(s).device.number;
  const context current = current_context();
  return give(owner, current && current->device == device ? current : primary_context(device));
}

} // namespace syclify::detail
