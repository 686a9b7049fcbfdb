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

/// The runtime's calls on executables.
inline constexpr auto &graph_instantiate_with_flags =
    detail::driver_call<syclify::graph_instantiate_with_flags>;
inline constexpr auto &graph_launch = detail::driver_call<syclify::graph_launch>;
inline constexpr auto &graph_upload = detail::driver_call<syclify::graph_upload>;
inline constexpr auto &executable_destroy = detail::driver_call<syclify::executable_destroy>;
inline constexpr auto &executable_set_enabled = detail::driver_call<syclify::executable_set_enabled>;
inline constexpr auto &executable_get_enabled = detail::driver_call<syclify::executable_get_enabled>;

} // namespace syclify::driver
