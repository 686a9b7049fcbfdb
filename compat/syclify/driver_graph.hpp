// The driver API's graphs, which are the runtime's.
#pragma once

#include <syclify/capture.hpp>
#include <syclify/detail/driver_call.hpp>
#include <syclify/graph.hpp>
#include <syclify/graph_executable.hpp>

namespace syclify::driver {

using namespace types::driver_codes;

/// The runtime's calls on captures.
inline constexpr auto &stream_begin_capture = detail::driver_call<syclify::stream_begin_capture>;
inline constexpr auto &stream_end_capture = detail::driver_call<syclify::stream_end_capture>;
inline constexpr auto &stream_is_capturing = detail::driver_call<syclify::stream_is_capturing>;
inline constexpr auto &exchange_capture_mode = detail::driver_call<syclify::exchange_capture_mode>;
inline constexpr auto &stream_begin_capture_to = detail::driver_call<syclify::stream_begin_capture_to>;
inline result stream_update_capture(stream s, const graph_node *nodes, size_t count, unsigned how) {
  return detail::as_driver([&] { return syclify::stream_update_capture(s, nodes, count, how); });
}
inline result stream_update_capture(stream s, const graph_node *nodes, const graph_edge_data *edges,
                                    size_t count, unsigned how) {
  return detail::as_driver([&] { return syclify::stream_update_capture(s, nodes, edges, count, how); });
}
inline result stream_capture_info(stream s, capture_status *state, uint64_t *id, graph *target,
                                  const graph_node **nodes, const graph_edge_data **edges, size_t *count) {
  unsigned long long number = id ? *id : 0;
  const result outcome = detail::as_driver(
      [&] { return syclify::stream_capture_info(s, state, &number, target, nodes, edges, count); });
  if (id)
    *id = number;
  return outcome;
}
inline result stream_capture_info(stream s, capture_status *state, uint64_t *id, graph *target = nullptr,
                                  const graph_node **nodes = nullptr, size_t *count = nullptr) {
  return stream_capture_info(s, state, id, target, nodes, nullptr, count);
}

/// The runtime's calls on graphs.
inline constexpr auto &graph_create = detail::driver_call<syclify::graph_create>;
inline constexpr auto &graph_clone = detail::driver_call<syclify::graph_clone>;
inline constexpr auto &graph_destroy = detail::driver_call<syclify::graph_destroy>;
inline constexpr auto &graph_find_in_clone = detail::driver_call<syclify::graph_find_in_clone>;
inline constexpr auto &graph_add_empty = detail::driver_call<syclify::graph_add_empty>;
inline constexpr auto &graph_add_child = detail::driver_call<syclify::graph_add_child>;
inline constexpr auto &graph_get_child = detail::driver_call<syclify::graph_get_child>;
inline constexpr auto &graph_destroy_node = detail::driver_call<syclify::graph_destroy_node>;
inline constexpr auto &graph_get_nodes = detail::driver_call<syclify::graph_get_nodes>;
inline constexpr auto &graph_get_roots = detail::driver_call<syclify::graph_get_roots>;
inline constexpr auto &graph_get_node_type = detail::driver_call<syclify::graph_get_node_type>;
inline constexpr auto &graph_print = detail::driver_call<syclify::graph_print>;

/// The runtime's calls on edges. The second form of each is CUDA 13's.
inline result graph_add_edges(graph in, const graph_node *from, const graph_node *to, size_t count) {
  return detail::as_driver([&] { return syclify::graph_add_edges(in, from, to, count); });
}
inline result graph_add_edges(graph in, const graph_node *from, const graph_node *to,
                              const graph_edge_data *edges, size_t count) {
  return detail::as_driver([&] { return syclify::graph_add_edges(in, from, to, edges, count); });
}
inline result graph_remove_edges(graph in, const graph_node *from, const graph_node *to, size_t count) {
  return detail::as_driver([&] { return syclify::graph_remove_edges(in, from, to, count); });
}
inline result graph_remove_edges(graph in, const graph_node *from, const graph_node *to,
                                 const graph_edge_data *edges, size_t count) {
  return detail::as_driver([&] { return syclify::graph_remove_edges(in, from, to, edges, count); });
}
inline result graph_get_edges(graph of, graph_node *from, graph_node *to, size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_edges(of, from, to, count); });
}
inline result graph_get_edges(graph of, graph_node *from, graph_node *to, graph_edge_data *edges,
                              size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_edges(of, from, to, edges, count); });
}
inline result graph_get_dependencies(graph_node of, graph_node *nodes, size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_dependencies(of, nodes, count); });
}
inline result graph_get_dependencies(graph_node of, graph_node *nodes, graph_edge_data *edges,
                                     size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_dependencies(of, nodes, edges, count); });
}
inline result graph_get_dependents(graph_node of, graph_node *nodes, size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_dependents(of, nodes, count); });
}
inline result graph_get_dependents(graph_node of, graph_node *nodes, graph_edge_data *edges, size_t *count) {
  return detail::as_driver([&] { return syclify::graph_get_dependents(of, nodes, edges, count); });
}

/// The runtime's calls on user objects.
inline constexpr auto &user_object_create = detail::driver_call<syclify::user_object_create>;
inline constexpr auto &user_object_retain = detail::driver_call<syclify::user_object_retain>;
inline constexpr auto &user_object_release = detail::driver_call<syclify::user_object_release>;
inline constexpr auto &graph_retain = detail::driver_call<syclify::graph_retain>;
inline constexpr auto &graph_release = detail::driver_call<syclify::graph_release>;

/// The runtime's calls on executables.
inline constexpr auto &graph_instantiate_with_flags =
    detail::driver_call<syclify::graph_instantiate_with_flags>;
inline constexpr auto &graph_launch = detail::driver_call<syclify::graph_launch>;
inline constexpr auto &graph_upload = detail::driver_call<syclify::graph_upload>;
inline constexpr auto &executable_destroy = detail::driver_call<syclify::executable_destroy>;
inline constexpr auto &executable_set_enabled = detail::driver_call<syclify::executable_set_enabled>;
inline constexpr auto &executable_get_enabled = detail::driver_call<syclify::executable_get_enabled>;
inline constexpr auto &executable_set_child = detail::driver_call<syclify::executable_set_child>;
inline result executable_update(executable e, graph g, update_report *report) {
  return detail::as_driver([&] { return syclify::executable_update(e, g, report); });
}
inline result executable_update(executable e, graph g, graph_node *faulty, update_result *outcome) {
  return detail::as_driver([&] { return syclify::executable_update(e, g, faulty, outcome); });
}

} // namespace syclify::driver
