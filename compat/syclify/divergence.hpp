// Bringing every work-item to a barrier that some CUDA threads would have left before.
//
// A work-item that would have returned, or stayed out of a branch or a loop, goes on inactive: it takes part
// in the barriers, and does nothing else.
#pragma once

#include <syclify/backend/diagnostics.hpp>
#include <syclify/ids.hpp>
#include <syclify/local_memory.hpp>

namespace syclify {
namespace detail {

struct blank {
  template <class Value> operator Value() const {
    if constexpr (std::is_default_constructible_v<Value>) {
      return Value{};
    } else {
      alignas(Value) char bytes[sizeof(Value)] = {};
      return std::move(*reinterpret_cast<Value *>(bytes));
    }
  }
};

// Functions keep their signatures, so a caller says here whether it is active.
inline int &activity() { return var(local_variable<struct activity_tag, int[1024]>{})[local_linear_id()]; }

struct activity_scope {
  int outer;
  ~activity_scope() { activity() = outer; }
};

inline void fail_divergence(const char *file, unsigned line, const char *function) {
  backend::fail("all the work-items of a group reach the barrier", file, line, function);
}

} // namespace detail

/// Converts to any type. An inactive work-item takes it in place of a value that it must not compute.
inline constexpr detail::blank skipped{};

/// Whether the condition holds in any work-item of the work-group. All of them must ask.
inline bool any_in_group(bool condition) {
  return sycl::any_of_group(backend::item().get_group(), condition);
}

/// Returns the condition, and fails the kernel as `trap` does unless all the active work-items agree on it.
template <class Condition>
bool checked_uniform(const Condition &condition, bool active = true, const char *file = __builtin_FILE(),
                     unsigned line = __builtin_LINE(), const char *function = __builtin_FUNCTION()) {
  const bool holds = any_in_group(active && condition);
  if (holds && active && !condition)
    detail::fail_divergence(file, line, function);
  return holds;
}

/// Returns the value, and fails the kernel as `trap` does unless all the work-items agree on it.
template <class Value>
Value checked_uniform_value(Value value, const char *file = __builtin_FILE(),
                            unsigned line = __builtin_LINE(), const char *function = __builtin_FUNCTION()) {
  const auto first = Value(sycl::group_broadcast(backend::item().get_group(), static_cast<long long>(value)));
  if (value != first)
    detail::fail_divergence(file, line, function);
  return first;
}

/// Begins each kernel that reaches `is_active`.
inline void activate() { detail::activity() = true; }

/// Whether the caller of a function with barriers is active.
inline bool is_active() { return detail::activity(); }

/// Says what `is_active` gives for the rest of an expression: `as_active(alive), reduce(x);`.
inline detail::activity_scope as_active(bool active) { return {std::exchange(detail::activity(), active)}; }

} // namespace syclify
