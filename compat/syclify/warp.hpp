// Warp operations, for kernels launched `with_warps`.
//
// The lanes of a sub-group run in lock-step, so those that reach a call together take part in it, and a
// mask selects among them. Lanes that name each other must therefore meet at one call, not at two.
//
// Such a kernel comes in two layouts, each slow to compile at run time, so only those that run are compiled.
// syclify-link: -fsycl-device-code-split=per_kernel
#pragma once

#include <syclify/backend/local_storage.hpp>
#include <syclify/ids.hpp>

namespace syclify {

/// The mask that names every lane of a warp.
inline constexpr unsigned all_lanes = 0xffffffffu;

/// The work-item's place in its warp.
inline unsigned lane_id() { return backend::sub_group().get_local_linear_id(); }

/// The warp's place in its work-group.
inline unsigned warp_id() { return backend::sub_group().get_group_linear_id(); }

/// The lanes that make this call together.
inline unsigned active_mask() { return backend::ballot(true); }

/// Waits for the lanes of the mask, and makes their writes visible to each other.
inline void warp_barrier(unsigned /*mask*/ = all_lanes) { sycl::group_barrier(backend::sub_group()); }

/// Reads a value, and waits until the other lanes here have read theirs.
template <class Value> Value read_in_step(const Value &shared) {
  Value own = shared;
  warp_barrier();
  return own;
}

namespace detail {

template <class Word> Word word_from_lane(Word word, unsigned lane) {
  const size_t exchange = backend::tags().exchange_offset;
  if (exchange == 0)
    return sycl::select_from_group(backend::sub_group(), word, lane);
  Word *const slots = reinterpret_cast<Word *>(static_cast<char *>(backend::local_scratch()) + exchange +
                                               warp_id() * warp_size * sizeof(uint64_t));
  slots[lane_id()] = word;
  warp_barrier();
  word = slots[lane % warp_size];
  warp_barrier();
  return active_mask() >> lane % warp_size & 1 ? word : 0; // never what an earlier shuffle left
}

// The value that another lane passes. It may be of any type that can be copied as bytes.
template <class Value> Value from_lane(Value value, unsigned lane) {
  using word = std::conditional_t<sizeof(Value) % 8 == 0, uint64_t, uint32_t>;
  word words[(sizeof(Value) + sizeof(word) - 1) / sizeof(word)] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof value);
#pragma unroll
  for (word &part : words)
    part = word_from_lane(part, lane);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof value);
  return value;
}

// The lane that each kind of shuffle reads. As in the hardware, an operand counts by its low five bits.
inline unsigned lane_at(unsigned index, unsigned width) {
  return (lane_id() & -width) | (index & (width - 1));
}

inline unsigned lane_below(unsigned delta, unsigned width) {
  return (lane_id() & (width - 1)) >= delta % warp_size ? lane_id() - delta % warp_size : lane_id();
}

inline unsigned lane_above(unsigned delta, unsigned width) {
  return (lane_id() & (width - 1)) + delta % warp_size < width ? lane_id() + delta % warp_size : lane_id();
}

// It may lie in an earlier segment, but not in a later one.
inline unsigned lane_across(unsigned bits, unsigned width) {
  const unsigned other = lane_id() ^ (bits % warp_size);
  return other <= (lane_id() | (width - 1)) ? other : lane_id();
}

// CUDA has no shuffle of an integer narrower than int.
template <class Value>
using shuffled = std::conditional_t<std::is_integral_v<Value> && sizeof(Value) < sizeof(int), int, Value>;

// Combines the values of a mask's lanes, and gives each of them the result. Other lanes may be here too
// with masks of their own, so only what all of them share decides a branch.
template <class Value, class Operation> Value reduce_lanes(unsigned mask, Value value, Operation combine) {
  if (backend::ballot(mask == all_lanes) == all_lanes) {
#pragma unroll
    for (unsigned step = warp_size / 2; step > 0; step /= 2)
      value = combine(value, from_lane(value, lane_id() ^ step));
    return value;
  }
  const unsigned here = active_mask(), first = sycl::ctz(mask & here);
  Value total = from_lane(value, first);
  for (unsigned rest = here; rest != 0; rest &= rest - 1) {
    const unsigned lane = sycl::ctz(rest);
    const Value next = from_lane(value, lane);
    if (lane != first && (mask >> lane & 1))
      total = combine(total, next);
  }
  return total;
}

// A match compares bits, so 0.0 differs from -0.0 and a NaN equals itself.
template <class Value> auto match_key(Value value) {
  static_assert(sizeof(Value) <= sizeof(uint64_t), "a match compares at most 64 bits");
  std::conditional_t<(sizeof(Value) > 4), uint64_t, uint32_t> key = 0;
  __builtin_memcpy(&key, &value, sizeof value);
  return key;
}

} // namespace detail

/// The value of lane `source` of the caller's segment of `width` lanes.
template <class Value>
detail::shuffled<Value> shuffle(unsigned /*mask*/, Value value, int source, int width = warp_size) {
  return detail::from_lane(value, detail::lane_at(source, width));
}

/// The value of the lane `delta` below the caller, or its own if that is outside its segment.
template <class Value>
detail::shuffled<Value> shuffle_up(unsigned /*mask*/, Value value, unsigned delta, int width = warp_size) {
  return detail::from_lane(value, detail::lane_below(delta, width));
}

/// The value of the lane `delta` above the caller, or its own if that is outside its segment.
template <class Value>
detail::shuffled<Value> shuffle_down(unsigned /*mask*/, Value value, unsigned delta, int width = warp_size) {
  return detail::from_lane(value, detail::lane_above(delta, width));
}

/// The value of the lane that differs from the caller in `bits`, or its own if that is in a later segment.
template <class Value>
detail::shuffled<Value> shuffle_xor(unsigned /*mask*/, Value value, int bits, int width = warp_size) {
  return detail::from_lane(value, detail::lane_across(bits, width));
}

/// A bit for each lane of the mask whose predicate is not 0.
inline unsigned ballot(unsigned mask, int predicate) { return backend::ballot(predicate != 0) & mask; }

/// Whether the predicate holds in any lane of the mask, in all of them, or in either all or none.
inline int vote_any(unsigned mask, int predicate) { return ballot(mask, predicate) != 0; }
inline int vote_all(unsigned mask, int predicate) { return ballot(mask, !predicate) == 0; }
inline int vote_uniform(unsigned mask, int predicate) {
  return vote_all(mask, predicate) | vote_all(mask, !predicate);
}

/// The lanes of the mask whose value has the same bits as the caller's.
template <class Value> unsigned match_any(unsigned mask, Value value) {
  const auto key = detail::match_key(value);
  unsigned peers = 0;
  for (unsigned rest = active_mask(); rest != 0;) {
    const bool same = detail::from_lane(key, sycl::ctz(rest)) == key;
    const unsigned lanes = backend::ballot(same);
    peers = same ? lanes : peers;
    rest &= ~lanes;
  }
  return peers & mask;
}

/// The mask if all its lanes have the same value, and otherwise 0. `*agreed` says which.
template <class Value> unsigned match_all(unsigned mask, Value value, int *agreed) {
  const auto key = detail::match_key(value);
  *agreed = vote_all(mask, detail::from_lane(key, sycl::ctz(mask & active_mask())) == key);
  return *agreed ? mask : 0;
}

/// The sum, least or greatest of the values of the mask's lanes.
inline unsigned warp_reduce_add(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::plus<unsigned>());
}
inline int warp_reduce_add(unsigned mask, int value) { return warp_reduce_add(mask, unsigned(value)); }
inline unsigned warp_reduce_min(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::minimum<unsigned>());
}
inline int warp_reduce_min(unsigned mask, int value) {
  return detail::reduce_lanes(mask, value, sycl::minimum<int>());
}
inline unsigned warp_reduce_max(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::maximum<unsigned>());
}
inline int warp_reduce_max(unsigned mask, int value) {
  return detail::reduce_lanes(mask, value, sycl::maximum<int>());
}

/// The bitwise combination of the values of the mask's lanes.
inline unsigned warp_reduce_and(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::bit_and<unsigned>());
}
inline unsigned warp_reduce_or(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::bit_or<unsigned>());
}
inline unsigned warp_reduce_xor(unsigned mask, unsigned value) {
  return detail::reduce_lanes(mask, value, sycl::bit_xor<unsigned>());
}

/// The shuffles of CUDA before version 9, among whichever lanes make the call.
template <class Value> auto active_shuffle(Value value, int source, int width = warp_size) {
  return syclify::shuffle(all_lanes, value, source, width);
}
template <class Value> auto active_shuffle_up(Value value, unsigned delta, int width = warp_size) {
  return syclify::shuffle_up(all_lanes, value, delta, width);
}
template <class Value> auto active_shuffle_down(Value value, unsigned delta, int width = warp_size) {
  return syclify::shuffle_down(all_lanes, value, delta, width);
}
template <class Value> auto active_shuffle_xor(Value value, int bits, int width = warp_size) {
  return syclify::shuffle_xor(all_lanes, value, bits, width);
}

/// The votes of CUDA before version 9, among whichever lanes make the call.
inline unsigned active_ballot(int predicate) { return ballot(all_lanes, predicate); }
inline int active_any(int predicate) { return vote_any(all_lanes, predicate); }
inline int active_all(int predicate) { return vote_all(all_lanes, predicate); }

} // namespace syclify
