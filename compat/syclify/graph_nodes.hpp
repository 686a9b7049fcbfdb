// Building a graph node by node, and changing what its nodes do.
#pragma once

#include <syclify/event.hpp>
#include <syclify/graph.hpp>
#include <syclify/graph_executable.hpp>
#include <syclify/kernel_pointer.hpp>
#include <syclify/pitched.hpp>
#include <syclify/pool.hpp>
#include <syclify/stream.hpp>
#include <syclify/symbol.hpp>

namespace syclify {
namespace types {

/// A launch. The node copies the arguments.
struct kernel_node_parameters {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

/// A fill of `height` rows of `width` elements, each of 1, 2 or 4 bytes.
struct fill_node_parameters {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

/// A call of host code.
struct host_node_parameters {
  host_function fn;
  void *userData;
};

/// An allocation, whose address is stored in `dptr`. The memory is held for as long as the graph.
struct allocation_node_parameters {
  pool_properties poolProps;
  const access_description *accessDescs;
  size_t accessDescCount, bytesize;
  void *dptr;
};

/// A value that kernels set and a conditional node reads.
using graph_condition = unsigned long long;

/// A node that runs one of its `size` bodies, or its one body again and again. It stores their graphs'
/// address.
enum condition_type { condition_if, condition_while, condition_switch };
struct conditional_node_parameters {
  graph_condition handle;
  condition_type type;
  unsigned size;
  graph *phGraph_out;
};

/// The parameters of the other types of node.
struct copy_node_parameters {
  int flags, reserved[3];
  copy_3d_parameters copyParams;
};
struct child_node_parameters {
  types::graph graph;
};
struct event_node_parameters {
  types::event event;
};
struct free_node_parameters {
  void *dptr;
};

/// A node of any type.
struct node_parameters {
  graph_node_type type;
  int reserved0[3];
  union {
    long long reserved1[29];
    kernel_node_parameters kernel;
    copy_node_parameters memcpy;
    fill_node_parameters memset;
    host_node_parameters host;
    child_node_parameters graph;
    event_node_parameters eventWait, eventRecord;
    allocation_node_parameters alloc;
    free_node_parameters free;
    conditional_node_parameters conditional;
  };
};

/// The counts of memory that graphs hold. All that is reserved counts as used.
enum graph_memory_attribute {
  graph_used_bytes,
  graph_most_used_bytes,
  graph_reserved_bytes,
  graph_most_reserved_bytes
};

} // namespace types

/// Gives a condition its first value again at each launch.
inline constexpr int condition_assign_default = 1;

namespace detail {

// Makes a node of what a helper would add to a stream, so that both check and do the same.
template <class Submit> node_action action_from(graph_node_type type, std::any parameters, Submit submit) {
  struct taker final : recorder {
    void record(stream_state &, graph_node_type, command work) override { taken = std::move(work); }
    void join(stream_state &) override {}
    command taken;
  };
  device_state &device = current_device();
  const auto capture = std::make_shared<taker>();
  stream_state stand_in{device, device.default_stream.queue, false};
  stand_in.capture = capture;
  const status outcome = submit(&stand_in);
  require(outcome == success, outcome);
  return {type, &device, capture->taken, std::move(parameters)};
}

// Copies of a kernel's arguments, which the node's own parameters point to.
struct argument_copies {
  std::vector<std::vector<std::max_align_t>> values;
  std::vector<void *> pointers;
};

inline void **keep_arguments(node_action &action, const kernel_signature &signature, void **arguments) {
  const auto copies = std::make_shared<argument_copies>();
  for (size_t bytes : signature.argument_bytes) {
    void *copy = copies->values.emplace_back(bytes / sizeof(std::max_align_t) + 1).data();
    copies->pointers.push_back(memcpy(copy, arguments[copies->pointers.size()], bytes));
  }
  return action.keeps = copies, copies->pointers.data();
}

inline node_action action_for(const kernel_node_parameters &launch) {
  require(!launch.extra, error_not_supported);
  node_action action = action_from(kernel_node, {}, [&](stream s) {
    return launch_kernel(launch.func, launch.gridDim, launch.blockDim, launch.kernelParams,
                         launch.sharedMemBytes, s);
  });
  kernel_node_parameters own = launch;
  own.kernelParams = keep_arguments(action, signature_of(launch.func), launch.kernelParams);
  action.parameters = own;
  return action;
}

inline node_action action_for(const copy_3d_parameters &copy) {
  return action_from(copy_node, copy, [&](stream s) { return copy_3d_async(&copy, s); });
}

inline node_action action_for(const fill_node_parameters &fill) {
  return action_from(fill_node, fill, [&](stream s) {
    auto with = [&](auto pattern) {
      return fill_plane(fill.dst, fill.pitch, pattern, fill.width, fill.height, s, timing::asynchronous);
    };
    const unsigned size = fill.elementSize;
    return size == 1   ? with(uint8_t(fill.value))
           : size == 2 ? with(uint16_t(fill.value))
           : size == 4 ? with(fill.value)
                       : error_invalid_value;
  });
}

inline node_action action_for(const host_node_parameters &call) {
  return action_from(host_node, call,
                     [&](stream s) { return launch_host_function(s, call.fn, call.userData); });
}

inline node_action event_action(graph_node_type type, event e) {
  return {type, nullptr, type == event_wait_node ? command::of(wait_work(e)) : command::of(record_work(e)),
          e};
}

inline node_action action_for(allocation_node_parameters &wanted) {
  require(wanted.poolProps.handleTypes == share_none, error_not_supported);
  device_state &device = given(device_of(wanted.poolProps.location));
  for (size_t i = 0; i < wanted.accessDescCount; ++i)
    open_to(device_of(given(wanted.accessDescs + i).location), device, wanted.accessDescs[i].flags);
  node_action action = action_from(allocation_node, {}, [&](stream s) {
    return wanted.dptr = capture_allocation(wanted.bytesize, device, *s), success;
  });
  return action.parameters = wanted, action;
}

inline node_action action_for(const free_node_parameters &memory) {
  return action_from(free_node, memory.dptr, [&](stream s) { return free_async(memory.dptr, s); });
}

inline node_action action_for(conditional_node_parameters &wanted) {
  const condition_type type = wanted.type;
  require(wanted.handle && wanted.size > 0 &&
          (type == condition_switch || wanted.size <= (type == condition_if ? 2 : 1)));
  node_action action{conditional_node};
  const auto handles = std::make_shared<std::vector<graph>>();
  for (unsigned i = 0; i < wanted.size; ++i)
    handles->push_back(action.bodies.emplace_back(std::make_shared<graph_state>()).get());
  wanted.phGraph_out = handles->data(), action.keeps = handles;
  action.choose_body = [type, value = reinterpret_cast<const unsigned *>(wanted.handle)](
                           sycl::queue &queue, size_t done) -> size_t {
    if (done > 0 && type != condition_while)
      return SIZE_MAX;
    queue.wait_and_throw();
    return type == condition_switch ? *value : *value == 0;
  };
  return action;
}

inline node_action action_for(node_parameters &any) {
  switch (any.type) {
  case kernel_node:
    return action_for(any.kernel);
  case copy_node:
    return action_for(any.memcpy.copyParams);
  case fill_node:
    return action_for(any.memset);
  case host_node:
    return action_for(any.host);
  case child_graph_node:
    return child_action(given(any.graph.graph).clone());
  case empty_node:
    return {};
  case event_wait_node:
    return event_action(any.type, any.eventWait.event);
  case event_record_node:
    return event_action(any.type, any.eventRecord.event);
  case allocation_node:
    return action_for(any.alloc);
  case free_node:
    return action_for(any.free);
  case conditional_node:
    return action_for(any.conditional);
  default:
    throw error_invalid_value;
  }
}

// A copy in one dimension, in each of the forms that a node takes.
inline node_action linear_action(void *to, const void *from, size_t bytes, copy_kind kind) {
  return action_for(plane_copy(to, bytes, from, bytes, bytes, 1, kind));
}
inline node_action to_symbol_action(symbol to, const void *from, size_t bytes, size_t offset,
                                    copy_kind kind) {
  return linear_action(symbol_address(to, offset, bytes, current_device()), from, bytes, kind);
}
inline node_action from_symbol_action(void *to, symbol from, size_t bytes, size_t offset, copy_kind kind) {
  return linear_action(to, symbol_address(from, offset, bytes, current_device()), bytes, kind);
}

// Gives a node the action that `make` returns, in its graph or in an executable.
template <class Make> status change_node(graph_node node, Make make) {
  return guarded([&] { return set_action(node, make()), success; });
}
template <class Make> status change_node(executable e, graph_node node, Make make) {
  return guarded([&] { return change_node(planned(e, node), make); });
}

} // namespace detail

/// Add a node, whose type follows from that of its parameters.
template <class Parameters>
status graph_add_node(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                      Parameters *parameters) {
  return detail::add_node(made, to, dependencies, count,
                          [&] { return detail::action_for(detail::given(parameters)); });
}
inline status graph_add_node(graph_node *made, graph to, const graph_node *dependencies,
                             const graph_edge_data *, size_t count, node_parameters *parameters) {
  return graph_add_node(made, to, dependencies, count, parameters);
}

/// Change a node's parameters, in its graph or in an executable.
template <class Parameters> status graph_set_parameters(graph_node node, Parameters *parameters) {
  return detail::change_node(node, [&] { return detail::action_for(detail::given(parameters)); });
}
template <class Parameters>
status executable_set_parameters(executable e, graph_node node, Parameters *parameters) {
  return detail::change_node(e, node, [&] { return detail::action_for(detail::given(parameters)); });
}

/// Gives a node's parameters, its event or the address that it frees. A captured node keeps none, and gives
/// error_not_supported.
template <class Parameters> status graph_get_parameters(graph_node node, Parameters *parameters) {
  return detail::guarded([&] {
    const std::any &kept = detail::given(node).action.parameters;
    detail::require(kept.has_value(), error_not_supported);
    return detail::give(parameters, detail::given(std::any_cast<Parameters>(&kept)));
  });
}

/// Add and change a node that copies a run of bytes.
inline status graph_add_copy(graph_node *made, graph g, const graph_node *dependencies, size_t count,
                             void *to, const void *from, size_t bytes, copy_kind kind) {
  return detail::add_node(made, g, dependencies, count,
                          [&] { return detail::linear_action(to, from, bytes, kind); });
}
inline status graph_set_copy(graph_node node, void *to, const void *from, size_t bytes, copy_kind kind) {
  return detail::change_node(node, [&] { return detail::linear_action(to, from, bytes, kind); });
}
inline status executable_set_copy(executable e, graph_node node, void *to, const void *from, size_t bytes,
                                  copy_kind kind) {
  return detail::change_node(e, node, [&] { return detail::linear_action(to, from, bytes, kind); });
}

/// Add and change a node that copies into a device variable.
inline status graph_add_copy_to_symbol(graph_node *made, graph g, const graph_node *dependencies,
                                       size_t count, symbol to, const void *from, size_t bytes, size_t offset,
                                       copy_kind kind) {
  return detail::add_node(made, g, dependencies, count,
                          [&] { return detail::to_symbol_action(to, from, bytes, offset, kind); });
}
inline status graph_set_copy_to_symbol(graph_node node, symbol to, const void *from, size_t bytes,
                                       size_t offset, copy_kind kind) {
  return detail::change_node(node, [&] { return detail::to_symbol_action(to, from, bytes, offset, kind); });
}
inline status executable_set_copy_to_symbol(executable e, graph_node node, symbol to, const void *from,
                                            size_t bytes, size_t offset, copy_kind kind) {
  return detail::change_node(e, node,
                             [&] { return detail::to_symbol_action(to, from, bytes, offset, kind); });
}

/// Add and change a node that copies out of a device variable.
inline status graph_add_copy_from_symbol(graph_node *made, graph g, const graph_node *dependencies,
                                         size_t count, void *to, symbol from, size_t bytes, size_t offset,
                                         copy_kind kind) {
  return detail::add_node(made, g, dependencies, count,
                          [&] { return detail::from_symbol_action(to, from, bytes, offset, kind); });
}
inline status graph_set_copy_from_symbol(graph_node node, void *to, symbol from, size_t bytes, size_t offset,
                                         copy_kind kind) {
  return detail::change_node(node, [&] { return detail::from_symbol_action(to, from, bytes, offset, kind); });
}
inline status executable_set_copy_from_symbol(executable e, graph_node node, void *to, symbol from,
                                              size_t bytes, size_t offset, copy_kind kind) {
  return detail::change_node(e, node,
                             [&] { return detail::from_symbol_action(to, from, bytes, offset, kind); });
}

/// Add a node that records an event or waits for one, and change the event of either.
inline status graph_add_event_record(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                                     event e) {
  return detail::add_node(made, to, dependencies, count,
                          [&] { return detail::event_action(event_record_node, e); });
}
inline status graph_add_event_wait(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                                   event e) {
  return detail::add_node(made, to, dependencies, count,
                          [&] { return detail::event_action(event_wait_node, e); });
}
inline status graph_set_event(graph_node node, event e) {
  return detail::change_node(node, [&] {
    return detail::event_action(
        detail::given(node).action.type == event_wait_node ? event_wait_node : event_record_node, e);
  });
}
inline status executable_set_event(executable changed, graph_node node, event e) {
  return detail::guarded([&] { return graph_set_event(detail::planned(changed, node), e); });
}

/// Adds a node that frees the memory of an allocation node.
inline status graph_add_free(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                             void *pointer) {
  const free_node_parameters parameters = {pointer};
  return graph_add_node(made, to, dependencies, count, &parameters);
}

/// Makes a condition for a node of a graph.
inline status graph_create_condition(graph_condition *made, graph owner, unsigned first = 0,
                                     unsigned flags = 0) {
  return detail::guarded([&] {
    detail::require(made && owner);
    detail::device_state &device = detail::current_device();
    auto *value = new (detail::obtain(sizeof first, sycl::usm::alloc::host, device)) unsigned(first);
    owner->held.emplace_back(value, [&device](unsigned *unused) { sycl::free(unused, device.context); });
    if (flags & condition_assign_default)
      owner->prologue.push_back(
          detail::command::of([=](sycl::queue &queue) { queue.fill(value, first, 1); }));
    return detail::give(made, reinterpret_cast<uintptr_t>(value));
  });
}

/// Sets a condition, from a kernel.
inline void graph_set_condition(graph_condition condition, unsigned value) {
  *reinterpret_cast<unsigned *>(condition) = value;
}

/// Give a count of the memory that graphs hold on a device, and reset a peak.
inline status get_graph_memory(int device, graph_memory_attribute which, void *value) {
  return detail::guarded([&] {
    auto &totals = backend::process_wide<detail::graph_memory::totals>();
    std::lock_guard<std::mutex> hold(totals.lock);
    const auto [now, most] = totals.by_device[detail::device_at(device).number];
    return detail::give(static_cast<uint64_t *>(value), which % 2 ? most : now);
  });
}
inline status set_graph_memory(int device, graph_memory_attribute which, void *value) {
  return detail::guarded([&] {
    detail::require(which % 2 && detail::given(static_cast<uint64_t *>(value)) == 0);
    auto &totals = backend::process_wide<detail::graph_memory::totals>();
    std::lock_guard<std::mutex> hold(totals.lock);
    auto &[now, most] = totals.by_device[detail::device_at(device).number];
    return most = now, success;
  });
}

/// Checks the device. Graphs keep no spare memory to give back.
inline status trim_graph_memory(int device) {
  return detail::guarded([&] { return detail::device_at(device), success; });
}

} // namespace syclify
