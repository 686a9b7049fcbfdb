// The driver API's graph nodes, whose parameters name functions, addresses and contexts.
#pragma once

#include <syclify/detail/driver_memory.hpp>
#include <syclify/driver_function.hpp>
#include <syclify/graph_nodes.hpp>

namespace syclify {
namespace types {

/// A launch of a function. The node copies the arguments. `kern` and `ctx` are unused.
struct driver_kernel_node {
  function func;
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  void **kernelParams, **extra;
  void *kern;
  detail::context ctx;
};

/// A fill of `height` rows of `width` elements, each of 1, 2 or 4 bytes.
struct driver_fill_node {
  detail::device_address dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

} // namespace types

namespace detail {

inline node_action driver_action(const driver_kernel_node &l) {
  node_action action = action_from(kernel_node, {}, [&](stream s) {
    return launch_function(l.func, l.gridDimX, l.gridDimY, l.gridDimZ, l.blockDimX, l.blockDimY, l.blockDimZ,
                           l.sharedMemBytes, s, l.kernelParams, l.extra);
  });
  std::vector<std::max_align_t> buffer;
  const kernel_signature &signature = l.func->signature;
  driver_kernel_node own = l;
  own.kernelParams =
      keep_arguments(action, signature, l.extra ? unpack(signature, l.extra, buffer).data() : l.kernelParams);
  own.extra = nullptr;
  return action.parameters = own, action;
}

inline node_action driver_action(const driver_copy_3d &copy) {
  return action_from(copy_node, copy, [&](stream s) { return copy_region_later(&copy, s); });
}

inline node_action driver_action(const driver_fill_node &fill) {
  node_action action = action_for(fill_node_parameters{pointer_at(fill.dst), fill.pitch, fill.value,
                                                       fill.elementSize, fill.width, fill.height});
  return action.parameters = fill, action;
}

// Copies and fills are also given a context. They need none, since all devices have one address space.
template <class Parameters, class... Context>
status add_driver_node(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                       const Parameters *parameters, Context...) {
  return add_node(made, to, dependencies, count, [&] { return driver_action(given(parameters)); });
}

template <class Parameters> status set_driver_node(graph_node node, const Parameters *parameters) {
  return change_node(node, [&] { return driver_action(given(parameters)); });
}

template <class Parameters, class... Context>
status set_planned_node(executable e, graph_node node, const Parameters *parameters, Context...) {
  return set_driver_node(planned(e, node), parameters);
}

} // namespace detail

namespace driver {

/// Add a node that launches a function, and give and change its parameters.
inline constexpr auto &graph_add_kernel = detail::driver_call<detail::add_driver_node<driver_kernel_node>>;
inline constexpr auto &graph_get_kernel = detail::driver_call<graph_get_parameters<driver_kernel_node>>;
inline constexpr auto &graph_set_kernel = detail::driver_call<detail::set_driver_node<driver_kernel_node>>;
inline constexpr auto &executable_set_kernel =
    detail::driver_call<detail::set_planned_node<driver_kernel_node>>;

/// The same for a node that copies.
inline constexpr auto &graph_add_copy =
    detail::driver_call<detail::add_driver_node<driver_copy_3d, detail::context>>;
inline constexpr auto &graph_get_copy = detail::driver_call<graph_get_parameters<driver_copy_3d>>;
inline constexpr auto &graph_set_copy = detail::driver_call<detail::set_driver_node<driver_copy_3d>>;
inline constexpr auto &executable_set_copy =
    detail::driver_call<detail::set_planned_node<driver_copy_3d, detail::context>>;

/// The same for a node that fills.
inline constexpr auto &graph_add_fill =
    detail::driver_call<detail::add_driver_node<driver_fill_node, detail::context>>;
inline constexpr auto &graph_get_fill = detail::driver_call<graph_get_parameters<driver_fill_node>>;
inline constexpr auto &graph_set_fill = detail::driver_call<detail::set_driver_node<driver_fill_node>>;
inline constexpr auto &executable_set_fill =
    detail::driver_call<detail::set_planned_node<driver_fill_node, detail::context>>;

/// The runtime's calls on nodes that run host code.
inline constexpr auto &graph_add_host = detail::driver_call<graph_add_node<const host_node_parameters>>;
inline constexpr auto &graph_get_host = detail::driver_call<graph_get_parameters<host_node_parameters>>;
inline constexpr auto &graph_set_host = detail::driver_call<graph_set_parameters<const host_node_parameters>>;
inline constexpr auto &executable_set_host =
    detail::driver_call<executable_set_parameters<const host_node_parameters>>;

/// The runtime's calls on nodes that record an event or wait for one.
inline constexpr auto &graph_add_event_record = detail::driver_call<syclify::graph_add_event_record>;
inline constexpr auto &graph_add_event_wait = detail::driver_call<syclify::graph_add_event_wait>;
inline constexpr auto &graph_get_event = detail::driver_call<graph_get_parameters<event>>;
inline constexpr auto &graph_set_event = detail::driver_call<syclify::graph_set_event>;
inline constexpr auto &executable_set_event = detail::driver_call<syclify::executable_set_event>;

} // namespace driver
} // namespace syclify
