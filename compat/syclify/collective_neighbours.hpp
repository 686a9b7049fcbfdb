// Comparing each item of a block's tile with its neighbours, and counting items.
#pragma once

#include <syclify/detail/teams.hpp>

namespace syclify::detail {

template <class T, int Size> class block_neighbours : public collective<T[Size]> {
public:
  using block_neighbours::collective::collective;

protected:
  // What the work-item `distance` ranks on passes, or the caller's own value if there is none.
  T from_rank(const T &value, int distance) {
    const int rank = local_linear_id();
    barrier();
    this->room[rank] = value;
    barrier();
    return unsigned(rank + distance) < Size ? this->room[rank + distance] : value;
  }

  // Sets each result to `between(item, neighbour, place)`, where the neighbour is `Step` places on. At the
  // end of the tile that is `beyond`; without one, and past `valid`, the result is `alone(item)`.
  template <int Step, int Items, class Out, class Between, class Alone>
  void pair_up(const T (&in)[Items], Out (&out)[Items], Between between, Alone alone, const T *beyond,
               int valid = INT_MAX) {
    const int rank = local_linear_id();
    const bool outermost = rank == (Step < 0 ? 0 : Size - 1);
    T edge = from_rank(in[Step < 0 ? Items - 1 : 0], Step);
    if (outermost && beyond)
      edge = *beyond;
    // This order reads each neighbour before it is overwritten, where `out` is `in`.
    for (int done = 0; done < Items; ++done) {
      const int i = Step < 0 ? Items - 1 - done : done, place = rank * Items + i;
      const bool at_edge = done == Items - 1;
      T item = in[i], neighbour = at_edge ? edge : in[i + Step];
      if ((at_edge && outermost && !beyond) || std::max(place, place + Step) >= valid)
        out[i] = alone(item);
      else
        out[i] = between(item, neighbour, place);
    }
  }
};

} // namespace syclify::detail

namespace syclify::collectives {

/// The difference of each item from the one to its left or right: `SubtractLeft`, `SubtractRight` and their
/// partial forms.
template <class T, int SizeX, int SizeY = 1, int SizeZ = 1, int = 0>
class block_adjacent_difference : public detail::block_neighbours<T, SizeX * SizeY * SizeZ> {
public:
  using block_adjacent_difference::block_neighbours::block_neighbours;

  template <int = 0, class In, class Out, class Operation> void SubtractLeft(In &in, Out &out, Operation op) {
    subtract<-1>(in, out, op, nullptr, INT_MAX);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractLeft(In &in, Out &out, Operation op, T before) {
    subtract<-1>(in, out, op, &before, INT_MAX);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractLeftPartialTile(In &in, Out &out, Operation op, int valid) {
    subtract<-1>(in, out, op, nullptr, valid);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractLeftPartialTile(In &in, Out &out, Operation op, int valid, T before) {
    subtract<-1>(in, out, op, &before, valid);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractRight(In &in, Out &out, Operation op) {
    subtract<1>(in, out, op, nullptr, INT_MAX);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractRight(In &in, Out &out, Operation op, T after) {
    subtract<1>(in, out, op, &after, INT_MAX);
  }
  template <int = 0, class In, class Out, class Operation>
  void SubtractRightPartialTile(In &in, Out &out, Operation op, int valid) {
    subtract<1>(in, out, op, nullptr, valid);
  }

private:
  template <int Step, class In, class Out, class Operation>
  void subtract(In &in, Out &out, Operation &op, const T *beyond, int valid) {
    this->template pair_up<Step>(
        in, out, [&](T &item, T &neighbour, int) { return op(item, neighbour); },
        [](T &item) { return item; }, beyond, valid);
  }
};

/// Flags the items that begin or end a run: `FlagHeads`, `FlagTails` and `FlagHeadsAndTails`.
template <class T, int SizeX, int SizeY = 1, int SizeZ = 1, int = 0>
class block_discontinuity : public detail::block_neighbours<T, SizeX * SizeY * SizeZ> {
public:
  using block_discontinuity::block_neighbours::block_neighbours;

  template <int Items, class Flags, class Test> void FlagHeads(Flags &heads, T (&in)[Items], Test differ) {
    flag<-1>(heads, in, differ, nullptr);
  }
  template <int Items, class Flags, class Test>
  void FlagHeads(Flags &heads, T (&in)[Items], Test differ, T before) {
    flag<-1>(heads, in, differ, &before);
  }
  template <int Items, class Flags, class Test> void FlagTails(Flags &tails, T (&in)[Items], Test differ) {
    flag<1>(tails, in, differ, nullptr);
  }
  template <int Items, class Flags, class Test>
  void FlagTails(Flags &tails, T (&in)[Items], Test differ, T after) {
    flag<1>(tails, in, differ, &after);
  }
  template <int Items, class Flags, class Test>
  void FlagHeadsAndTails(Flags &heads, Flags &tails, T (&in)[Items], Test differ) {
    FlagHeads(heads, in, differ), FlagTails(tails, in, differ);
  }
  template <int Items, class Flags, class Test>
  void FlagHeadsAndTails(Flags &heads, Flags &tails, T after, T (&in)[Items], Test differ) {
    FlagHeads(heads, in, differ), FlagTails(tails, in, differ, after);
  }
  template <int Items, class Flags, class Test>
  void FlagHeadsAndTails(Flags &heads, T before, Flags &tails, T (&in)[Items], Test differ) {
    FlagHeads(heads, in, differ, before), FlagTails(tails, in, differ);
  }
  template <int Items, class Flags, class Test>
  void FlagHeadsAndTails(Flags &heads, T before, Flags &tails, T after, T (&in)[Items], Test differ) {
    FlagHeads(heads, in, differ, before), FlagTails(tails, in, differ, after);
  }

private:
  // The test takes the two items in order, and may also take the place of the second.
  template <int Step, class Flags, int Items, class Test>
  void flag(Flags &flags, T (&in)[Items], Test &differ, const T *beyond) {
    auto between = [&](T &item, T &neighbour, [[maybe_unused]] int place) {
      T &first = Step < 0 ? neighbour : item, &second = Step < 0 ? item : neighbour;
      if constexpr (std::is_invocable_v<Test &, T &, T &, int>)
        return differ(first, second, place + (Step > 0));
      else
        return differ(first, second);
    };
    this->template pair_up<Step>(in, flags, between, [](T &) { return 1; }, beyond);
  }
};

/// Moves items along a block: `Offset`, `Rotate`, `Up` and `Down`. An item with no source is left as it was.
template <class T, int SizeX, int SizeY = 1, int SizeZ = 1, int = 0>
class block_shuffle : public detail::block_neighbours<T, SizeX * SizeY * SizeZ> {
  static constexpr unsigned size = SizeX * SizeY * SizeZ;

public:
  using block_shuffle::block_neighbours::block_neighbours;

  void Offset(T in, T &out, int distance = 1) {
    const T moved = this->from_rank(in, distance);
    if (local_linear_id() + distance < size)
      out = moved;
  }
  void Rotate(T in, T &out, unsigned distance = 1) {
    out = this->from_rank(in, (local_linear_id() + distance) % size - local_linear_id());
  }
  template <int Items> void Up(T (&in)[Items], T (&out)[Items]) { shift<-1>(in, out, out[0]); }
  template <int Items> void Down(T (&in)[Items], T (&out)[Items]) { shift<1>(in, out, out[Items - 1]); }
  template <int Items> void Up(T (&in)[Items], T (&out)[Items], T &last) {
    Up(in, out), last = this->room[size - 1];
  }
  template <int Items> void Down(T (&in)[Items], T (&out)[Items], T &first) {
    Down(in, out), first = this->room[0];
  }

private:
  template <int Step, int Items> void shift(T (&in)[Items], T (&out)[Items], T kept) {
    this->template pair_up<Step>(
        in, out, [](T &, T &neighbour, int) { return neighbour; }, [](T &item) { return item; }, &kept);
  }
};

/// CUB's ways to count. Both give the same results.
enum block_histogram_algorithm { block_histogram_sort, block_histogram_atomic };

/// Counts a tile's items into `Bins` counters: `InitHistogram`, `Composite`, or both as `Histogram`.
template <class T, int SizeX, int Items, int Bins, block_histogram_algorithm = block_histogram_sort,
          int SizeY = 1, int SizeZ = 1, int = 0>
struct block_histogram : detail::collective<null_type> {
  using collective::collective;

  template <class Counter> void InitHistogram(Counter *bins) {
    for (int bin = local_linear_id(); bin < Bins; bin += SizeX * SizeY * SizeZ)
      bins[bin] = 0;
  }
  template <class Counter> void Composite(T (&items)[Items], Counter *bins) {
    barrier();
    for (T item : items)
      ++sycl::atomic_ref<Counter, sycl::memory_order::relaxed, sycl::memory_scope::device>(bins[item]);
    barrier();
  }
  template <class Counter> void Histogram(T (&items)[Items], Counter *bins) {
    InitHistogram(bins), Composite(items, bins);
  }
};

} // namespace syclify::collectives
