// Reductions and scans over a block or a warp.
#pragma once

#include <syclify/detail/teams.hpp>

namespace syclify::detail {

// A work-item passes a collective either one item or an array of them. A call may state the array's length,
// which the leading `int` of each member template takes.
template <class Items> constexpr int item_count = std::is_array_v<Items> ? std::extent_v<Items> : 1;

template <class Items> auto &item_at(Items &items, [[maybe_unused]] int i) {
  if constexpr (std::is_array_v<Items>)
    return items[i];
  else
    return items;
}

template <class T, class Items, class Operation> T fold_items(const Items &items, Operation &combine) {
  T total = detail::item_at(items, 0);
  for (int i = 1; i < item_count<Items>; ++i) {
    T next = detail::item_at(items, i);
    total = combine(total, next);
  }
  return total;
}

template <class T, class Team> class team_reduce : public collective<typename Team::template room<T>> {
public:
  using team_reduce::collective::collective;

  template <int = 0, class Items = T, class Operation>
  T Reduce(const Items &items, Operation combine, int valid = Team::size) {
    return Team::reduce(this->room, detail::fold_items<T>(items, combine), combine, valid);
  }
  template <int = 0, class Items = T> T Sum(const Items &items, int valid = Team::size) {
    return Reduce(items, std::plus<>(), valid);
  }
};

// The last argument of each scan, if any, is a `T` that takes the total, or a functor that is given the total
// and returns the prefix of the whole tile.
template <class T, class Team> class team_scan : public collective<typename Team::template room<T>> {
  template <class Operation> using if_combines = std::enable_if_t<std::is_invocable_v<Operation &, T &, T &>>;

public:
  using team_scan::collective::collective;

  template <int = 0, class In, class Out, class... Last>
  void InclusiveSum(const In &in, Out &out, Last &...last) {
    InclusiveScan(in, out, std::plus<>(), last...);
  }
  template <int = 0, class In, class Out, class... Last>
  void ExclusiveSum(const In &in, Out &out, Last &...last) {
    ExclusiveScan(in, out, T{}, std::plus<>(), last...);
  }
  template <int = 0, class In, class Out, class Operation, class = if_combines<Operation>, class... Last>
  void InclusiveScan(const In &in, Out &out, Operation combine, Last &...last) {
    scan<true, false>(in, out, item_at(in, 0), combine, last...);
  }
  template <int = 0, class In, class Out, class Operation, class = if_combines<Operation>, class... Last>
  void InclusiveScan(const In &in, Out &out, T initial, Operation combine, Last &...last) {
    scan<true, true>(in, out, initial, combine, last...);
  }
  template <int = 0, class In, class Out, class Operation, class = if_combines<Operation>, class... Last>
  void ExclusiveScan(const In &in, Out &out, Operation combine, Last &...last) {
    scan<false, false>(in, out, item_at(in, 0), combine, last...);
  }
  template <int = 0, class In, class Out, class Operation, class = if_combines<Operation>, class... Last>
  void ExclusiveScan(const In &in, Out &out, T initial, Operation combine, Last &...last) {
    scan<false, true>(in, out, initial, combine, last...);
  }

private:
  // Each says whether it gave a seed.
  bool report(const T &, T &) { return false; }
  bool report(const T &total, T &, T &aggregate) { return aggregate = total, false; }
  template <class Callback> bool report(T total, T &seed, Callback &prefix_of_tile) {
    if (Team::rank() < warp_size)
      seed = prefix_of_tile(total);
    Team::sync();
    seed = Team::broadcast(this->room, seed, 0);
    return true;
  }

  template <bool Inclusive, bool Seeded, class In, class Out, class Operation, class... Last>
  void scan(const In &given, Out &out, T seed, Operation &combine, Last &...last) {
    // One item is copied, since its variable may also take the total.
    const std::conditional_t<std::is_array_v<In>, const In &, T> in = given;
    scanned<T> team = Team::scan(this->room, detail::fold_items<T>(in, combine), combine);
    const bool seeded = report(team.total, seed, last...) || Seeded;
    T running = team.before;
    if (seeded)
      running = Team::rank() == 0 ? seed : T(combine(seed, running));
    for (int i = 0; i < item_count<Out>; ++i) {
      T next = item_at(in, i);
      if (seeded || i > 0 || Team::rank() > 0)
        next = combine(running, next);
      item_at(out, i) = Inclusive ? next : running;
      running = next;
    }
  }
};

} // namespace syclify::detail

namespace syclify::collectives {

/// CUB's ways to reduce and to scan. All give the same results, and the helpers choose their own.
enum block_reduce_algorithm {
  block_reduce_raking_commutative_only,
  block_reduce_raking,
  block_reduce_warp_reductions
};
enum block_scan_algorithm { block_scan_raking, block_scan_raking_memoize, block_scan_warp_scans };

/// Combines the items of a block's work-items, with `Sum` or `Reduce`.
template <class T, int SizeX, block_reduce_algorithm = block_reduce_warp_reductions, int SizeY = 1,
          int SizeZ = 1, int = 0>
struct block_reduce : detail::team_reduce<T, detail::block_team<SizeX * SizeY * SizeZ>> {
  using block_reduce::team_reduce::team_reduce;
};

/// Prefixes of the items of a block's work-items: `InclusiveSum`, `ExclusiveScan` and the like.
template <class T, int SizeX, block_scan_algorithm = block_scan_raking, int SizeY = 1, int SizeZ = 1, int = 0>
struct block_scan : detail::team_scan<T, detail::block_team<SizeX * SizeY * SizeZ>> {
  using block_scan::team_scan::team_scan;
};

/// Combines the items of `Lanes` lanes, or of each flagged segment of them. The first lane gets the result.
template <class T, int Lanes = warp_size, int = 0>
struct warp_reduce : detail::team_reduce<T, detail::warp_team<Lanes>> {
  using warp_reduce::team_reduce::team_reduce;

  T Max(T value, int valid = Lanes) { return this->Reduce(value, max_op(), valid); }
  T Min(T value, int valid = Lanes) { return this->Reduce(value, min_op(), valid); }
  template <class Flag, class Operation> T HeadSegmentedReduce(T value, Flag head, Operation combine) {
    return this->Reduce(value, combine, segment_end(backend::ballot(bool(head)) >> 1));
  }
  template <class Flag, class Operation> T TailSegmentedReduce(T value, Flag tail, Operation combine) {
    return this->Reduce(value, combine, segment_end(backend::ballot(bool(tail))));
  }
  template <class Flag> T HeadSegmentedSum(T value, Flag head) {
    return HeadSegmentedReduce(value, head, sum_op());
  }
  template <class Flag> T TailSegmentedSum(T value, Flag tail) {
    return TailSegmentedReduce(value, tail, sum_op());
  }

private:
  static int segment_end(unsigned tails) {
    return detail::warp_team<Lanes>::rank() + sycl::ctz(tails >> lane_id()) + 1;
  }
};

/// Prefixes of the items of `Lanes` lanes.
template <class T, int Lanes = warp_size, int = 0>
struct warp_scan : detail::team_scan<T, detail::warp_team<Lanes>> {
  using warp_scan::team_scan::team_scan;

  template <class... Rest> void Scan(T value, T &inclusive, T &exclusive, Rest... initial_and_operation) {
    this->InclusiveScan(value, inclusive, initial_and_operation...);
    this->ExclusiveScan(value, exclusive, initial_and_operation...);
  }
  T Broadcast(T value, unsigned lane) { return detail::warp_team<Lanes>::broadcast(this->room, value, lane); }
};

/// Combines one work-item's array, after a prefix if one is given.
template <class T, int Items, class Operation> auto thread_reduce(T (&items)[Items], Operation combine) {
  return detail::fold_items<std::decay_t<decltype(combine(items[0], items[0]))>>(items, combine);
}
template <class T, int Items, class Operation, class Prefix>
auto thread_reduce(T (&items)[Items], Operation combine, Prefix prefix) {
  std::decay_t<decltype(combine(prefix, items[0]))> total = prefix;
  for (T &item : items)
    total = combine(total, item);
  return total;
}

} // namespace syclify::collectives
