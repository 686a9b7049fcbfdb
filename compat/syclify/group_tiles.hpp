// Cooperative groups within a block: tiles, coalesced groups and partitions.
#pragma once

#include <syclify/groups.hpp>
#include <syclify/local_memory.hpp>
#include <syclify/warp.hpp>

namespace syclify::detail {

// One of the parts that a parent group was cut into.
class subgroup : public groups::thread_group {
public:
  unsigned meta_group_rank() const { return part_; }
  unsigned meta_group_size() const { return parts_; }

protected:
  subgroup(span reach, unsigned rank, unsigned size, unsigned part, unsigned parts)
      : thread_group(reach, rank, size), part_(part), parts_(parts) {}

private:
  unsigned part_, parts_;
};

// The votes of a group within one warp. `Group` gives its lanes, and turns a mask of lanes into one of ranks.
template <class Group> class lane_votes {
public:
  static void sync() { warp_barrier(); }
  int any(int predicate) const { return vote_any(self().lanes(), predicate); }
  int all(int predicate) const { return vote_all(self().lanes(), predicate); }
  unsigned ballot(int predicate) const { return self().ranks_of(syclify::ballot(self().lanes(), predicate)); }

  template <class Value> unsigned match_any(Value value) const {
    return self().ranks_of(syclify::match_any(self().lanes(), value));
  }
  template <class Value> unsigned match_all(Value value, int &agreed) const {
    return self().ranks_of(syclify::match_all(self().lanes(), value, &agreed));
  }

private:
  const Group &self() const { return static_cast<const Group &>(*this); }
};

template <unsigned Size> class narrow_tile : public subgroup, public lane_votes<narrow_tile<Size>> {
public:
  using lane_votes<narrow_tile>::sync;

  static unsigned lanes() { return all_lanes >> (warp_size - Size) << (lane_id() & -Size); }
  static unsigned ranks_of(unsigned lanes) { return lanes >> (lane_id() & -Size); }

  template <class Value> static Value shfl(Value value, int rank) {
    return from_lane(value, lane_at(rank, Size));
  }
  template <class Value> static Value shfl_up(Value value, unsigned delta) {
    return from_lane(value, lane_below(delta, Size));
  }
  template <class Value> static Value shfl_down(Value value, unsigned delta) {
    return from_lane(value, lane_above(delta, Size));
  }
  template <class Value> static Value shfl_xor(Value value, unsigned bits) {
    return from_lane(value, lane_across(bits, Size));
  }

protected:
  narrow_tile(unsigned part, unsigned parts)
      : subgroup(span::warp, local_linear_id() % Size, Size, part, parts) {}
};

// SYCL has no barrier for some of a work-group's warps, so all the block's tiles act together.
template <unsigned Size> class wide_tile : public subgroup {
public:
  static constexpr unsigned warps = Size / warp_size;

  static void sync() { barrier(); }
  static int any(int predicate) {
    return fold(vote_any(all_lanes, predicate), 0, warps, sycl::bit_or<int>());
  }
  static int all(int predicate) { return !any(!predicate); }

  template <class Value> static Value shfl(Value value, unsigned rank) {
    const unsigned warp = rank % Size / warp_size;
    return fold(from_lane(value, rank % warp_size), warp, warp + 1, [](Value first, Value) { return first; });
  }

  // Combines what the last lanes of the tile's warps in [first, end) pass. An empty range gives warp
  // `first`'s.
  template <class Value, class Operation>
  static Value fold(Value value, unsigned first, unsigned end, Operation combine) {
    Value *const passed = local_memory<Value[1024 / warp_size]>(&tag) + (warp_id() & -warps);
    if (lane_id() == warp_size - 1)
      passed[warp_id() % warps] = value;
    barrier();
    Value total = passed[first];
    for (unsigned warp = first + 1; warp < end; ++warp)
      total = combine(total, passed[warp]);
    barrier();
    return total;
  }

protected:
  wide_tile(unsigned part, unsigned parts)
      : subgroup(span::block, local_linear_id() % Size, Size, part, parts) {}

private:
  static constexpr struct exchange {
  } tag{};
};

template <unsigned Size>
using tile = std::conditional_t<(Size > warp_size), wide_tile<Size>, narrow_tile<Size>>;

} // namespace syclify::detail

namespace syclify::groups {

/// `Size` work-items of consecutive ranks. If they fill several warps, every tile of the block must make the
/// same calls, since they wait at the block's barrier.
template <unsigned Size, class Parent = void> class thread_block_tile : public thread_block_tile<Size> {
  using thread_block_tile<Size>::thread_block_tile;
};

template <unsigned Size> class thread_block_tile<Size, void> : public detail::tile<Size> {
  static_assert(Size > 0 && (Size & (Size - 1)) == 0, "a tile's size is a power of two");

public:
  thread_block_tile(unsigned part, unsigned parts) : detail::tile<Size>(part, parts) {}

  static unsigned thread_rank() { return local_linear_id() % Size; }
  static constexpr unsigned num_threads() { return Size; }
  static constexpr unsigned size() { return Size; }
};

/// The caller's tile when a block or a larger tile is cut into tiles of `Size`.
template <unsigned Size, class Parent> thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return {unsigned(parent.thread_rank() / Size), unsigned((parent.num_threads() + Size - 1) / Size)};
}

/// The group that holds the caller alone.
inline thread_block_tile<1> this_thread() { return {0, 1}; }

/// Any lanes of one warp, ranked in the order of their lanes.
class coalesced_group : public detail::subgroup, public detail::lane_votes<coalesced_group> {
public:
  using lane_votes::sync;

  explicit coalesced_group(unsigned lanes, unsigned part = 0, unsigned parts = 1)
      : subgroup(span::warp, sycl::popcount(lanes & ((1u << lane_id()) - 1)), sycl::popcount(lanes), part,
                 parts),
        lanes_(lanes) {}

  template <unsigned Size>
  coalesced_group(const detail::narrow_tile<Size> &tile)
      : coalesced_group(tile.lanes(), tile.meta_group_rank(), tile.meta_group_size()) {}

  unsigned thread_rank() const { return thread_group::thread_rank(); }
  unsigned num_threads() const { return thread_group::size(); }
  unsigned size() const { return num_threads(); }

  unsigned lanes() const { return lanes_; }
  unsigned ranks_of(unsigned lanes) const {
    unsigned ranks = 0;
    for (; lanes != 0; lanes &= lanes - 1)
      ranks |= 1u << sycl::popcount(lanes_ & ((lanes & -lanes) - 1));
    return ranks;
  }

  template <class Value> Value shfl(Value value, unsigned rank) const {
    return detail::from_lane(value, lane_of(rank % size()));
  }
  template <class Value> Value shfl_up(Value value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class Value> Value shfl_down(Value value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

private:
  // The greatest lane with no more than `rank` of the group's lanes below it.
  unsigned lane_of(unsigned rank) const {
    unsigned lane = 0;
#pragma unroll
    for (unsigned step = warp_size / 2; step > 0; step /= 2)
      lane += sycl::popcount(lanes_ & ((1u << (lane + step)) - 1)) <= rank ? step : 0;
    return lane;
  }

  unsigned lanes_;
};

/// The lanes that make this call together.
inline coalesced_group coalesced_threads() { return coalesced_group(active_mask()); }

/// The caller's part when a coalesced group is cut into parts of `size`.
inline coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  const unsigned part = parent.thread_rank() / size;
  return coalesced_group(match_any(parent.lanes(), part), part, (parent.size() + size - 1) / size);
}

/// The lanes of a group that pass the same label as the caller.
template <class Label> coalesced_group labeled_partition(const coalesced_group &parent, Label label) {
  const unsigned lanes = match_any(parent.lanes(), label), first = sycl::ctz(lanes);
  const unsigned firsts = ballot(parent.lanes(), lane_id() == first);
  return coalesced_group(lanes, sycl::popcount(firsts & ((1u << first) - 1)), sycl::popcount(firsts));
}

/// The lanes of a group that pass the same predicate as the caller.
inline coalesced_group binary_partition(const coalesced_group &parent, bool predicate) {
  const unsigned set = ballot(parent.lanes(), predicate);
  if (set == 0 || set == parent.lanes())
    return coalesced_group(parent.lanes());
  return coalesced_group(predicate ? set : parent.lanes() & ~set, predicate, 2);
}

} // namespace syclify::groups
