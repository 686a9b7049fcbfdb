// Recording the work of streams as a graph.
#pragma once

#include <syclify/detail/graph.hpp>

#include <thread>

namespace syclify {
namespace types {

/// Unless a capture is relaxed, the thread that began it must end it. No mode forbids other calls meanwhile.
enum capture_mode { capture_global, capture_thread_local, capture_relaxed };

/// Whether a stream is capturing.
enum capture_status { capture_none, capture_active, capture_invalidated };

/// Whether nodes join or replace those that a capturing stream's next work follows.
enum capture_update { capture_add_dependencies, capture_set_dependencies };

} // namespace types

namespace detail {

struct capture final : recorder {
  void record(stream_state &from, graph_node_type type, command work) override {
    require(!spoiled, error_stream_capture_invalidated);
    std::lock_guard<std::mutex> hold(lock);
    from.frontier = {target->add({type, &from.device, std::move(work)}, from.frontier)};
  }

  void join(stream_state &joining) override {
    if (&joining == &joining.device.default_stream)
      refuse(error_stream_capture_implicit);
    std::scoped_lock hold(lock, joining.device.streams_lock);
    members.push_back(&joining);
    joining.capture = self.lock();
    joining.device.blocking_captures += joining.blocking;
  }

  // Whether the first stream has waited for all the work of the others.
  bool is_joined() const {
    std::vector<bool> awaited(target->nodes.size());
    for (std::vector<graph_node> pending = members[0]->frontier; !pending.empty();) {
      const graph_node node = pending.back();
      pending.pop_back();
      if (!awaited[node->index])
        pending.insert(pending.end(), node->dependencies.begin(), node->dependencies.end());
      awaited[node->index] = true;
    }
    for (stream member : members)
      for (graph_node node : member->frontier)
        if (!awaited[node->index])
          return false;
    return true;
  }

  void end() {
    ended = true;
    for (stream member : members) {
      std::lock_guard<std::mutex> hold(member->device.streams_lock);
      member->capture = nullptr;
      member->frontier.clear();
      member->device.blocking_captures -= member->blocking;
    }
  }

  std::weak_ptr<capture> self;
  // The graph, which the capture owns unless the user gave it.
  graph target = nullptr;
  std::unique_ptr<graph_state> owned;
  capture_mode mode = capture_global;
  const std::thread::id thread = std::this_thread::get_id();
  const uint64_t number = new_graph_number();
  std::mutex lock;
  std::vector<stream> members;
};

inline std::shared_ptr<capture> capture_of(const stream_state &s) {
  return std::static_pointer_cast<capture>(s.capture);
}

inline capture &begin_capture(stream_state &on, capture_mode mode) {
  require(mode >= capture_global && mode <= capture_relaxed);
  require(&on != &on.device.default_stream, error_stream_capture_unsupported);
  require(!on.capture, error_illegal_state);
  const auto begun = std::make_shared<capture>();
  begun->self = begun, begun->mode = mode;
  begun->join(on);
  return *begun;
}

inline std::vector<graph_node> nodes_of(graph owner, const graph_node *nodes, size_t count) {
  std::vector<graph_node> list = node_list(nodes, count);
  for (graph_node node : list)
    require(&given(node).owner == owner);
  return list;
}

struct thread_capture_mode {
  capture_mode mode = capture_global;
};

} // namespace detail

/// Make a stream record its work in place of running it: in a new graph, or after some nodes of a given one.
inline status stream_begin_capture(stream s, capture_mode mode = capture_global) {
  return detail::guarded([&] {
    detail::capture &begun = detail::begin_capture(detail::resolve(s), mode);
    begun.owned = std::make_unique<graph_state>();
    return begun.target = begun.owned.get(), success;
  });
}
inline status stream_begin_capture_to(stream s, graph target, const graph_node *dependencies,
                                      const graph_edge_data *, size_t count, capture_mode mode) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    const std::vector<graph_node> frontier = detail::nodes_of(&detail::given(target), dependencies, count);
    detail::begin_capture(on, mode).target = target;
    return on.frontier = frontier, success;
  });
}

/// Ends the capture that began on a stream, and gives its graph, or null if the capture failed.
inline status stream_end_capture(stream s, graph *captured) {
  return detail::guarded([&] {
    const stream_state &on = detail::resolve(s);
    const auto capture = detail::capture_of(on);
    if (captured)
      *captured = nullptr;
    detail::require(capture != nullptr, error_illegal_state);
    detail::require(capture->members[0] == &on, error_stream_capture_unmatched);
    detail::require(capture->mode == capture_relaxed || capture->thread == std::this_thread::get_id(),
                    error_stream_capture_wrong_thread);
    const bool joined = capture->is_joined();
    capture->end();
    std::unique_ptr<graph_state> owned = std::move(capture->owned);
    detail::require(!capture->spoiled, error_stream_capture_invalidated);
    detail::require(joined, error_stream_capture_unjoined);
    if (captured)
      *captured = owned ? owned.release() : capture->target;
    return success;
  });
}

/// Tell whether a stream is capturing, and if so, what is asked for of the capture.
inline status stream_capture_info(stream s, capture_status *state, unsigned long long *id = nullptr,
                                  graph *target = nullptr, const graph_node **dependencies = nullptr,
                                  size_t *count = nullptr) {
  return detail::guarded([&] {
    const stream_state &on = detail::resolve(s);
    const auto capture = detail::capture_of(on);
    detail::give(state, !capture ? capture_none : capture->spoiled ? capture_invalidated : capture_active);
    if (capture && id)
      *id = capture->number;
    if (capture && target)
      *target = capture->target;
    if (capture && dependencies)
      *dependencies = on.frontier.data();
    if (capture && count)
      *count = on.frontier.size();
    return success;
  });
}
inline status stream_capture_info(stream s, capture_status *state, unsigned long long *id, graph *target,
                                  const graph_node **dependencies, const graph_edge_data **edges,
                                  size_t *count) {
  if (edges)
    *edges = nullptr;
  return stream_capture_info(s, state, id, target, dependencies, count);
}
inline status stream_is_capturing(stream s, capture_status *state) { return stream_capture_info(s, state); }

/// Change the nodes that a capturing stream's next work follows.
inline status stream_update_capture(stream s, const graph_node *dependencies, size_t count,
                                    unsigned how = capture_add_dependencies) {
  return detail::guarded([&] {
    stream_state &on = detail::resolve(s);
    detail::require(on.capture != nullptr, error_illegal_state);
    const std::vector<graph_node> nodes =
        detail::nodes_of(detail::capture_of(on)->target, dependencies, count);
    if (how == capture_set_dependencies)
      on.frontier.clear();
    return on.follow(nodes), success;
  });
}
inline status stream_update_capture(stream s, const graph_node *dependencies, const graph_edge_data *,
                                    size_t count, unsigned how = capture_add_dependencies) {
  return stream_update_capture(s, dependencies, count, how);
}

/// Swaps a mode with the calling thread's.
inline status exchange_capture_mode(capture_mode *mode) {
  return detail::guarded([&] {
    return std::swap(detail::given(mode), backend::per_thread<detail::thread_capture_mode>().mode), success;
  });
}

} // namespace syclify
