// Graphs: their nodes and edges, and the objects that they keep alive.
#pragma once

#include <syclify/detail/graph.hpp>

namespace syclify {
namespace types {

struct user_object_state {
  void release(unsigned count) {
    if ((references -= count) == 0)
      destroy(data), delete this;
  }
  void *data;
  void (*destroy)(void *);
  std::atomic<unsigned> references;
};

/// A resource that is destroyed when neither the user nor any graph holds it.
using user_object = user_object_state *;

} // namespace types

/// The flag that a new user object needs, and the one that moves the caller's references to a graph.
inline constexpr int user_object_no_sync = 1, user_object_move = 1;

/// Asks graph_print for all that it knows, which it always prints.
inline constexpr int graph_print_verbose = 1;

namespace detail {

// Answers as CUDA's queries do: with the count alone if there is no array, or else with as many as fit.
inline status give_nodes(const std::vector<graph_node> &found, graph_node *nodes, size_t *count) {
  const size_t room = given(count);
  for (size_t i = 0; nodes && i < room; ++i)
    nodes[i] = i < found.size() ? found[i] : nullptr;
  return give(count, nodes ? std::min(room, found.size()) : found.size());
}

template <class Test> std::vector<graph_node> select_nodes(graph among, Test wanted) {
  std::vector<graph_node> found;
  for (const auto &node : given(among).nodes)
    if (wanted(*node))
      found.push_back(node.get());
  return found;
}

inline bool depends_on(const graph_node_state &node, graph_node other) {
  return std::find(node.dependencies.begin(), node.dependencies.end(), other) != node.dependencies.end();
}

inline void drop_dependency(graph_node_state &node, graph_node other) {
  node.dependencies.erase(std::remove(node.dependencies.begin(), node.dependencies.end(), other),
                          node.dependencies.end());
}

inline status set_edges(graph in, const graph_node *from, const graph_node *to, size_t count, bool present) {
  return guarded([&] {
    require(in && ((from && to) || count == 0));
    for (size_t i = 0; i < count; ++i) {
      require(&given(from[i]).owner == in && &given(to[i]).owner == in && from[i] != to[i] &&
              depends_on(*to[i], from[i]) != present);
      present ? to[i]->dependencies.push_back(from[i]) : drop_dependency(*to[i], from[i]);
    }
    return success;
  });
}

inline status clear_edge_data(status query, graph_edge_data *edges, const size_t *count) {
  if (query == success && edges)
    std::fill_n(edges, *count, graph_edge_data{});
  return query;
}

// Adds the node whose action `make` returns.
template <class Make>
status add_node(graph_node *made, graph to, const graph_node *dependencies, size_t count, Make make) {
  return guarded(
      [&] { return require(made && to), give(made, to->add(make(), node_list(dependencies, count))); });
}

inline const char *node_type_name(graph_node_type type) {
  constexpr const char *names[graph_node_type_count] = {"kernel",   "copy", "fill",   "host",       "graph",
                                                        "empty",    "wait", "record", "",           "",
                                                        "allocate", "free", "",       "conditional"};
  return names[type];
}

} // namespace detail

/// Make, copy and destroy a graph.
inline status graph_create(graph *made, unsigned flags) {
  return detail::guarded(
      [&] { return detail::require(made && flags == 0), detail::give(made, new graph_state); });
}
inline status graph_clone(graph *made, graph original) {
  return detail::guarded(
      [&] { return detail::require(made && original), detail::give(made, original->clone().release()); });
}
inline status graph_destroy(graph g) {
  return detail::guarded([&] { return delete &detail::given(g), success; });
}

/// Gives a clone's copy of a node.
inline status graph_find_in_clone(graph_node *twin, graph_node original, graph clone) {
  return detail::guarded([&] { return detail::give(twin, detail::given(clone).twin_of(original)); });
}

/// Add a node that does nothing, or one that runs a copy of another graph.
inline status graph_add_empty(graph_node *made, graph to, const graph_node *dependencies, size_t count) {
  return detail::add_node(made, to, dependencies, count, [] { return detail::node_action{}; });
}
inline status graph_add_child(graph_node *made, graph to, const graph_node *dependencies, size_t count,
                              graph child) {
  return detail::add_node(made, to, dependencies, count,
                          [&] { return detail::child_action(detail::given(child).clone()); });
}

/// Gives the graph that a child node owns.
inline status graph_get_child(graph_node node, graph *child) {
  return detail::guarded([&] {
    detail::require(detail::given(node).action.type == child_graph_node);
    return detail::give(child, node->action.bodies[0].get());
  });
}

/// Removes a node and its edges.
inline status graph_destroy_node(graph_node node) {
  return detail::guarded([&] {
    graph_state &owner = detail::given(node).owner;
    const size_t place = node->index;
    for (const auto &other : owner.nodes) {
      detail::drop_dependency(*other, node);
      other->index -= other->index > place;
    }
    for (auto twin = owner.twins.begin(); twin != owner.twins.end();)
      twin = twin->second == node ? owner.twins.erase(twin) : std::next(twin);
    return owner.nodes.erase(owner.nodes.begin() + place), success;
  });
}

/// Add and remove the edges from each `from[i]` to `to[i]`.
inline status graph_add_edges(graph in, const graph_node *from, const graph_node *to, size_t count) {
  return detail::set_edges(in, from, to, count, true);
}
inline status graph_add_edges(graph in, const graph_node *from, const graph_node *to, const graph_edge_data *,
                              size_t count) {
  return detail::set_edges(in, from, to, count, true);
}
inline status graph_remove_edges(graph in, const graph_node *from, const graph_node *to, size_t count) {
  return detail::set_edges(in, from, to, count, false);
}
inline status graph_remove_edges(graph in, const graph_node *from, const graph_node *to,
                                 const graph_edge_data *, size_t count) {
  return detail::set_edges(in, from, to, count, false);
}

/// Give a graph's nodes, roots or edges. With no array, they give only the count.
inline status graph_get_nodes(graph of, graph_node *nodes, size_t *count) {
  return detail::guarded([&] {
    return detail::give_nodes(detail::select_nodes(of, [](auto &) { return true; }), nodes, count);
  });
}
inline status graph_get_roots(graph of, graph_node *nodes, size_t *count) {
  auto is_root = [](const graph_node_state &node) { return node.dependencies.empty(); };
  return detail::guarded([&] { return detail::give_nodes(detail::select_nodes(of, is_root), nodes, count); });
}
inline status graph_get_edges(graph of, graph_node *from, graph_node *to, size_t *count) {
  return detail::guarded([&] {
    std::vector<graph_node> sources, targets;
    for (const auto &node : detail::given(of).nodes)
      for (graph_node dependency : node->dependencies)
        sources.push_back(dependency), targets.push_back(node.get());
    size_t room = detail::given(count);
    return detail::give_nodes(sources, from, &room), detail::give_nodes(targets, to, count);
  });
}
inline status graph_get_edges(graph of, graph_node *from, graph_node *to, graph_edge_data *edges,
                              size_t *count) {
  return detail::clear_edge_data(graph_get_edges(of, from, to, count), edges, count);
}

/// Give the nodes that a node follows, and those that follow it.
inline status graph_get_dependencies(graph_node of, graph_node *nodes, size_t *count) {
  return detail::guarded([&] { return detail::give_nodes(detail::given(of).dependencies, nodes, count); });
}
inline status graph_get_dependencies(graph_node of, graph_node *nodes, graph_edge_data *edges,
                                     size_t *count) {
  return detail::clear_edge_data(graph_get_dependencies(of, nodes, count), edges, count);
}
inline status graph_get_dependents(graph_node of, graph_node *nodes, size_t *count) {
  auto follows = [of](const graph_node_state &node) { return detail::depends_on(node, of); };
  return detail::guarded([&] {
    return detail::give_nodes(detail::select_nodes(&detail::given(of).owner, follows), nodes, count);
  });
}
inline status graph_get_dependents(graph_node of, graph_node *nodes, graph_edge_data *edges, size_t *count) {
  return detail::clear_edge_data(graph_get_dependents(of, nodes, count), edges, count);
}

/// Gives a node's type. Captured work of a library is a kernel node.
inline status graph_get_node_type(graph_node node, graph_node_type *type) {
  return detail::guarded([&] { return detail::give(type, detail::given(node).action.type); });
}

/// Writes a graph's nodes, by type, and its edges in Graphviz's language.
inline status graph_print(graph g, const char *path, unsigned) {
  return detail::guarded([&] {
    detail::require(g && path);
    FILE *file = fopen(path, "w");
    detail::require(file, error_operating_system);
    fputs("digraph {\n", file);
    for (const auto &node : g->nodes) {
      fprintf(file, "  n%zu [label=\"%s\"]\n", node->index, detail::node_type_name(node->action.type));
      for (graph_node dependency : node->dependencies)
        fprintf(file, "  n%zu -> n%zu\n", dependency->index, node->index);
    }
    const bool written = fputs("}\n", file) >= 0;
    return fclose(file) == 0 && written ? success : error_operating_system;
  });
}

/// Make a user object, and take and drop the caller's references to it.
inline status user_object_create(user_object *made, void *data, void (*destroy)(void *), unsigned references,
                                 unsigned flags) {
  return detail::guarded([&] {
    detail::require(made && destroy && references > 0 && flags == user_object_no_sync);
    return detail::give(made, new user_object_state{data, destroy, {references}});
  });
}
inline status user_object_retain(user_object object, unsigned count = 1) {
  return detail::guarded([&] { return detail::given(object).references += count, success; });
}
inline status user_object_release(user_object object, unsigned count = 1) {
  return detail::guarded([&] { return detail::given(object).release(count), success; });
}

/// Take and drop a graph's references to a user object. Its clones and executables share them.
inline status graph_retain(graph g, user_object object, unsigned count = 1, unsigned flags = 0) {
  return detail::guarded([&] {
    detail::require(g && object);
    object->references += flags & user_object_move ? 0 : count;
    while (count-- > 0)
      g->held.emplace_back(object, [](user_object held) { held->release(1); });
    return success;
  });
}
inline status graph_release(graph g, user_object object, unsigned count = 1) {
  return detail::guarded([&] {
    for (auto &held = detail::given(g).held; count > 0; --count) {
      const auto found =
          std::find_if(held.begin(), held.end(), [&](const auto &one) { return one.get() == object; });
      detail::require(found != held.end());
      held.erase(found);
    }
    return success;
  });
}

} // namespace syclify
