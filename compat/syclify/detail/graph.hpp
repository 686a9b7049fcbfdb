// Graphs as recorded commands and the edges between them, and running one on a queue.
#pragma once

#include <syclify/detail/runtime.hpp>

#include <any>
#include <functional>
#include <unordered_map>

namespace syclify::types {
struct graph_state;
}

namespace syclify::detail {

// What a node does, apart from its place in a graph.
struct node_action {
  graph_node_type type = empty_node;
  device_state *device = nullptr;
  command work = {};
  // What the node was made from, unless it was captured.
  std::any parameters = {};
  // What the parameters point to.
  std::shared_ptr<void> keeps = {};
  std::vector<std::shared_ptr<graph_state>> bodies = {};
  // Gives the body to run next, after `done` have run, or a number past the last.
  std::function<size_t(sycl::queue &, size_t done)> choose_body = {};
};

struct graph_numbers {
  std::atomic<uint64_t> issued{0};
};

inline uint64_t new_graph_number() { return ++backend::process_wide<graph_numbers>().issued; }

} // namespace syclify::detail

namespace syclify::types {

struct graph_node_state {
  graph_state &owner;
  // Its place among the owner's nodes.
  size_t index;
  detail::node_action action;
  std::vector<graph_node_state *> dependencies = {};
  bool enabled = true;
  uint64_t number = detail::new_graph_number();
};

/// One piece of a graph's work.
using graph_node = graph_node_state *;

struct graph_state {
  graph_node add(detail::node_action action, std::vector<graph_node> dependencies) {
    for (graph_node dependency : dependencies)
      detail::require(dependency && &dependency->owner == this);
    return nodes
        .emplace_back(new graph_node_state{*this, nodes.size(), std::move(action), std::move(dependencies)})
        .get();
  }

  std::unique_ptr<graph_state> clone() const {
    auto copy = std::make_unique<graph_state>();
    copy->prologue = prologue, copy->held = held;
    for (const auto &node : nodes) {
      const graph_node twin = copy->twins[node->number] = copy->add(node->action, {});
      for (auto &body : twin->action.bodies)
        body = body->clone();
    }
    for (const auto &node : nodes)
      for (graph_node dependency : node->dependencies)
        copy->nodes[node->index]->dependencies.push_back(copy->nodes[dependency->index].get());
    return copy;
  }

  // In a clone, the copy of a node of the original.
  graph_node twin_of(graph_node original) const {
    const auto found = twins.find(detail::given(original).number);
    detail::require(found != twins.end());
    return found->second;
  }

  // Orders the nodes so that each follows its dependencies, or fails if there is a cycle.
  void schedule() {
    std::vector<size_t> unmet(nodes.size());
    std::vector<std::vector<graph_node>> dependents(nodes.size());
    order.clear();
    for (const auto &node : nodes) {
      if ((unmet[node->index] = node->dependencies.size()) == 0)
        order.push_back(node.get());
      for (graph_node dependency : node->dependencies)
        dependents[dependency->index].push_back(node.get());
      for (const auto &body : node->action.bodies)
        body->schedule();
    }
    for (size_t i = 0; i < order.size(); ++i)
      for (graph_node next : dependents[order[i]->index])
        if (--unmet[next->index] == 0)
          order.push_back(next);
    detail::require(order.size() == nodes.size());
  }

  // Submits the nodes of a scheduled graph, one after another.
  void run(sycl::queue &queue, const detail::device_state &device) const {
    for (const detail::command &step : prologue)
      step(queue);
    for (graph_node node : order) {
      const detail::node_action &action = node->action;
      if (!node->enabled)
        continue;
      if (action.choose_body) {
        for (size_t done = 0, next; (next = action.choose_body(queue, done)) < action.bodies.size(); ++done)
          action.bodies[next]->run(queue, device);
      } else if (!action.device || action.device == &device) {
        action.work(queue);
      } else {
        sycl::queue elsewhere = action.device->make_queue(false);
        backend::wait_on_device(elsewhere, backend::mark(queue));
        action.work(elsewhere);
        backend::wait_on_device(queue, backend::mark(elsewhere));
      }
    }
  }

  std::vector<std::unique_ptr<graph_node_state>> nodes;
  std::vector<graph_node> order;
  std::unordered_map<uint64_t, graph_node> twins;
  // Work that comes before every node.
  std::vector<detail::command> prologue;
  // Objects that must last as long as the graph and its clones.
  std::vector<std::shared_ptr<void>> held;
};

/// Work and the order among it, to be made executable.
using graph = graph_state *;

/// The ports and type of an edge. Every edge here waits for the whole of its source.
struct graph_edge_data {
  unsigned char from_port, to_port, type, reserved[5];
};

} // namespace syclify::types

namespace syclify::detail {

inline std::vector<graph_node> node_list(const graph_node *nodes, size_t count) {
  require(nodes || count == 0);
  return {nodes, nodes + count};
}

inline node_action child_action(std::shared_ptr<graph_state> child) {
  return {child_graph_node,
          nullptr,
          {},
          {},
          {},
          {std::move(child)},
          [](sycl::queue &, size_t done) { return done; }};
}

} // namespace syclify::detail
