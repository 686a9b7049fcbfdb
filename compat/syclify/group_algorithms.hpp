// What a cooperative group computes together: reductions, scans and copies.
#pragma once

#include <syclify/group_tiles.hpp>

namespace syclify::detail {

template <class Operation, class Value>
using combined = std::decay_t<std::invoke_result_t<Operation &, Value &, Value &>>;

template <class Group> constexpr bool is_coalesced = std::is_same_v<Group, groups::coalesced_group>;

template <class Group> constexpr bool is_wide() {
  if constexpr (is_coalesced<Group>)
    return false;
  else
    return Group::size() > warp_size;
}

inline groups::thread_block_tile<warp_size> this_warp() { return {0, 1}; }

// Each work-item's prefix, without and with its own value. The first has no prefix without it.
template <class Value> struct prefixes {
  Value exclusive, inclusive;
};

template <class Group, class Value, class Operation>
prefixes<Value> scan(const Group &group, Value value, Operation &combine) {
  if constexpr (is_wide<Group>()) {
    const prefixes<Value> own = detail::scan(this_warp(), value, combine);
    const unsigned warp = group.thread_rank() / warp_size;
    const Value before = group.fold(own.inclusive, 0, warp, combine);
    if (warp == 0)
      return own;
    return {lane_id() == 0 ? before : Value(combine(before, own.exclusive)), combine(before, own.inclusive)};
  } else {
    for (unsigned step = 1; step < group.size(); step *= 2) {
      Value before = group.shfl_up(value, step);
      if (group.thread_rank() >= step)
        value = combine(before, value);
    }
    return {group.shfl_up(value, 1), value};
  }
}

// Combines a value into an atomic object, and returns what that held.
template <class Atomic, class Value, class Operation>
Value update(Atomic &target, Value value, Operation &combine) {
  auto held = target.load();
  while (!target.compare_exchange_weak(held, combine(held, value))) {
  }
  return held;
}

// Adds the group's total to an atomic object, and returns the prefixes counted from what that held.
template <class Group, class Atomic, class Value, class Operation>
prefixes<Value> scan_update(const Group &group, Atomic &target, Value value, Operation &combine) {
  const prefixes<Value> own = detail::scan(group, value, combine);
  const unsigned last = group.size() - 1;
  const Value held =
      group.shfl(group.thread_rank() == last ? detail::update(target, own.inclusive, combine) : value, last);
  return {group.thread_rank() == 0 ? held : Value(combine(held, own.exclusive)),
          combine(held, own.inclusive)};
}

template <class Atomic> using held_by = decltype(std::declval<Atomic &>().load());

template <class Word, class Group>
void copy_words(const Group &group, void *to, const void *from, size_t bytes) {
  for (size_t at = group.thread_rank() * sizeof(Word); at < bytes; at += group.size() * sizeof(Word))
    __builtin_memcpy(__builtin_assume_aligned(static_cast<char *>(to) + at, sizeof(Word)),
                     __builtin_assume_aligned(static_cast<const char *>(from) + at, sizeof(Word)),
                     sizeof(Word));
}

} // namespace syclify::detail

namespace syclify::groups {

/// Operations for reductions and scans. `less` gives the lesser value, and `greater` the greater.
template <class Value> struct plus {
  Value operator()(Value a, Value b) const { return a + b; }
};
template <class Value> struct less {
  Value operator()(Value a, Value b) const { return b < a ? b : a; }
};
template <class Value> struct greater {
  Value operator()(Value a, Value b) const { return a < b ? b : a; }
};
template <class Value> struct bit_and {
  Value operator()(Value a, Value b) const { return a & b; }
};
template <class Value> struct bit_or {
  Value operator()(Value a, Value b) const { return a | b; }
};
template <class Value> struct bit_xor {
  Value operator()(Value a, Value b) const { return a ^ b; }
};

/// Combines the values of a tile or a coalesced group, and gives every member the result.
template <class Group, class Value, class Operation>
detail::combined<Operation, Value> reduce(const Group &group, Value value, Operation combine) {
  detail::combined<Operation, Value> total = value;
  if constexpr (detail::is_coalesced<Group>) {
    return group.shfl(detail::scan(group, total, combine).inclusive, group.size() - 1);
  } else if constexpr (detail::is_wide<Group>()) {
    return group.fold(groups::reduce(detail::this_warp(), total, combine), 0, group.warps, combine);
  } else {
#pragma unroll
    for (unsigned step = Group::size() / 2; step > 0; step /= 2) {
      auto other = group.shfl_xor(total, step);
      total = combine(total, other);
    }
    return total;
  }
}

/// Combines the values of the members up to and including the caller.
template <class Group, class Value, class Operation = plus<Value>>
auto inclusive_scan(const Group &group, Value value, Operation combine = {}) {
  return detail::scan(group, detail::combined<Operation, Value>(value), combine).inclusive;
}

/// Combines the values of the members before the caller. The first gets a value-initialised result.
template <class Group, class Value, class Operation = plus<Value>>
auto exclusive_scan(const Group &group, Value value, Operation combine = {}) {
  using Result = detail::combined<Operation, Value>;
  const Result before = detail::scan(group, Result(value), combine).exclusive;
  return group.thread_rank() == 0 ? Result{} : before;
}

/// Scans that start from what an atomic object holds, and combine the group's total into it.
template <class Group, class Atomic, class Value, class Operation = plus<detail::held_by<Atomic>>>
auto inclusive_scan_update(const Group &group, Atomic &&target, Value value, Operation combine = {}) {
  return detail::scan_update(group, target, detail::held_by<Atomic>(value), combine).inclusive;
}
template <class Group, class Atomic, class Value, class Operation = plus<detail::held_by<Atomic>>>
auto exclusive_scan_update(const Group &group, Atomic &&target, Value value, Operation combine = {}) {
  return detail::scan_update(group, target, detail::held_by<Atomic>(value), combine).exclusive;
}

/// Combines the group's total into an atomic object.
template <class Group, class Atomic, class Value, class Operation>
void reduce_update_async(const Group &group, Atomic &&target, Value value, Operation combine) {
  const auto total = groups::reduce(group, value, combine);
  if (group.thread_rank() == 0)
    detail::update(target, total, combine);
}

/// Stores the group's total through a pointer, or in an atomic object.
template <class Group, class Target, class Value, class Operation>
void reduce_store_async(const Group &group, Target &&target, Value value, Operation combine) {
  const auto total = groups::reduce(group, value, combine);
  if (group.thread_rank() != 0)
    return;
  if constexpr (std::is_pointer_v<std::decay_t<Target>>)
    *target = total;
  else
    target.store(total);
}

/// Has one member of the group call a function.
template <class Group, class Function, class... Arguments>
void invoke_one(const Group &group, Function &&function, Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(std::forward<Arguments>(arguments)...);
}

/// Has one member of the group call a function, and gives every member the result.
template <class Group, class Function, class... Arguments>
auto invoke_one_broadcast(const Group &group, Function &&function, Arguments &&...arguments) {
  using Result = std::decay_t<std::invoke_result_t<Function, Arguments...>>;
  return group.shfl(
      group.thread_rank() == 0 ? Result(function(std::forward<Arguments>(arguments)...)) : Result{}, 0);
}

/// Shares a copy of `bytes`, or of the lesser of two element counts, among a group. Each member has done its
/// share when the call returns, and `wait` makes the whole visible.
template <class Group> void memcpy_async(const Group &group, void *to, const void *from, size_t bytes) {
  if ((reinterpret_cast<uintptr_t>(to) | reinterpret_cast<uintptr_t>(from) | bytes) % sizeof(uint32_t) == 0)
    detail::copy_words<uint32_t>(group, to, from, bytes);
  else
    detail::copy_words<uint8_t>(group, to, from, bytes);
}
template <class Group, class Element>
void memcpy_async(const Group &group, Element *to, size_t to_count, const Element *from, size_t from_count) {
  groups::memcpy_async(group, to, from, sycl::min(to_count, from_count) * sizeof(Element));
}

/// Waits for the group's copies. `wait_prior` waits for the latest ones too.
template <class Group> void wait(const Group &group) { group.sync(); }
template <unsigned Stages, class Group> void wait_prior(const Group &group) { group.sync(); }

} // namespace syclify::groups
