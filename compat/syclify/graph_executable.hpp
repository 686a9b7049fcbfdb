// Making a graph executable, updating it and launching it.
#pragma once

#include <syclify/detail/graph.hpp>

namespace syclify {
namespace types {

struct executable_state {
  // Its own copy of the graph, scheduled.
  std::shared_ptr<graph_state> plan;
  unsigned long long flags;
  // Where it was last launched, since its launches never overlap.
  std::optional<sycl::queue> last_queue = {};
};

/// A snapshot of a graph that can be launched.
using executable = executable_state *;

/// Why an executable could not take a graph's parameters, and at which node.
enum update_result {
  update_success,
  update_error,
  update_topology_changed,
  update_node_type_changed,
  update_function_changed,
  update_parameters_changed,
  update_not_supported,
  update_unsupported_function_change,
  update_attributes_changed
};
struct update_report {
  update_result result;
  graph_node errorNode, errorFromNode;
};

/// The options and the outcome of making a graph executable.
enum instantiate_result { instantiate_success, instantiate_error, instantiate_invalid_structure };
struct instantiate_parameters {
  unsigned long long flags;
  stream uploadStream;
  graph_node errNode_out;
  instantiate_result result_out;
};

} // namespace types

/// Flags for an executable. They change nothing: a launch may always find its allocations live.
inline constexpr int instantiate_auto_free = 1, instantiate_upload = 2, instantiate_node_priority = 8;

namespace detail {

// Nodes are paired in the order in which they were added.
inline update_report compare(const graph_state &plan, const graph_state &wanted) {
  if (plan.nodes.size() != wanted.nodes.size())
    return {update_topology_changed, nullptr, nullptr};
  for (const auto &node : wanted.nodes) {
    const graph_node_state &old = *plan.nodes[node->index];
    if (!std::equal(old.dependencies.begin(), old.dependencies.end(), node->dependencies.begin(),
                    node->dependencies.end(),
                    [](graph_node a, graph_node b) { return a->index == b->index; }))
      return {update_topology_changed, node.get(), nullptr};
    if (old.action.type != node->action.type)
      return {update_node_type_changed, node.get(), nullptr};
  }
  return {update_success, nullptr, nullptr};
}

inline void set_action(graph_node node, node_action action) {
  require(given(node).action.type == action.type);
  for (const auto &body : action.bodies)
    body->schedule();
  node->action = std::move(action);
}

inline graph_node planned(executable e, graph_node node) { return given(e).plan->twin_of(node); }

// A user object must outlast the launches that may use it.
inline void finish_with_objects(executable e) {
  if (!given(e).plan->held.empty() && e->last_queue)
    e->last_queue->wait();
}

} // namespace detail

/// Make a graph executable. A cycle is an error.
inline status graph_instantiate_with_flags(executable *made, graph g, unsigned long long flags = 0) {
  return detail::guarded([&] {
    detail::require(made && g &&
                    !(flags & ~(instantiate_auto_free | instantiate_upload | instantiate_node_priority)));
    std::shared_ptr<graph_state> plan = g->clone();
    plan->schedule();
    return detail::give(made, new executable_state{plan, flags});
  });
}
inline status graph_instantiate(executable *made, graph g, unsigned long long flags = 0) {
  return graph_instantiate_with_flags(made, g, flags);
}
inline status graph_instantiate(executable *made, graph g, graph_node *faulty, char *log, size_t log_bytes) {
  if (faulty)
    *faulty = nullptr;
  if (log && log_bytes > 0)
    *log = '\0';
  return graph_instantiate(made, g);
}
inline status graph_instantiate_with(executable *made, graph g, instantiate_parameters *parameters) {
  return detail::guarded([&] {
    const status outcome = graph_instantiate(made, g, detail::given(parameters).flags);
    parameters->errNode_out = nullptr;
    parameters->result_out = outcome == success ? instantiate_success : instantiate_error;
    return outcome;
  });
}

/// Destroys an executable. Its launches still finish.
inline status executable_destroy(executable e) {
  return detail::guarded([&] { return detail::finish_with_objects(e), delete e, success; });
}

/// Adds a graph's work to a stream, one node after another. At a conditional node, it waits for the value.
inline status graph_launch(executable e, stream s) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    std::shared_ptr<graph_state> plan = detail::given(e).plan;
    if (on.capture) {
      plan = plan->clone();
      plan->schedule();
    } else if (auto earlier = std::exchange(e->last_queue, on.queue); earlier && *earlier != on.queue) {
      backend::wait_on_device(on.queue, backend::mark(*earlier));
    }
    detail::enqueue(on, [plan, &device = on.device](sycl::queue &queue) { plan->run(queue, device); });
    return success;
  });
}

/// Checks its arguments. An executable needs nothing on the device before its launch.
inline status graph_upload(executable e, stream s) {
  return detail::guarded([&] { return detail::require(e), detail::resolve(s), success; });
}

/// Give an executable the work of a graph with the same nodes and edges. Anything else may differ.
inline status executable_update(executable e, graph g, update_report *report) {
  return detail::guarded([&] {
    detail::give(report, detail::compare(*detail::given(e).plan, detail::given(g)));
    detail::require(report->result == update_success, error_graph_exec_update_failure);
    detail::finish_with_objects(e);
    const std::unique_ptr<graph_state> fresh = g->clone();
    for (const auto &node : fresh->nodes)
      detail::set_action(e->plan->nodes[node->index].get(), std::move(node->action));
    e->plan->prologue = fresh->prologue, e->plan->held = fresh->held;
    return success;
  });
}
inline status executable_update(executable e, graph g, graph_node *faulty, update_result *result) {
  update_report report = {update_error, nullptr, nullptr};
  const status outcome = executable_update(e, g, &report);
  if (faulty)
    *faulty = report.errorNode;
  if (result)
    *result = report.result;
  return outcome;
}

/// Gives an executable's child node a copy of another graph.
inline status executable_set_child(executable e, graph_node node, graph child) {
  return detail::guarded([&] {
    return detail::set_action(detail::planned(e, node), detail::child_action(detail::given(child).clone())),
           success;
  });
}

/// Set and give whether an executable runs a node.
inline status executable_set_enabled(executable e, graph_node node, unsigned enabled) {
  return detail::guarded([&] { return detail::planned(e, node)->enabled = enabled, success; });
}
inline status executable_get_enabled(executable e, graph_node node, unsigned *enabled) {
  return detail::guarded([&] { return detail::give(enabled, detail::planned(e, node)->enabled); });
}

/// Gives the flags with which an executable was made.
inline status executable_get_flags(executable e, unsigned long long *flags) {
  return detail::guarded([&] { return detail::give(flags, detail::given(e).flags & ~instantiate_upload); });
}

} // namespace syclify
