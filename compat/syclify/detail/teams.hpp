// The work-items that run a collective together: a block, or some lanes of a warp.
#pragma once

#include <syclify/barrier.hpp>
#include <syclify/collectives.hpp>
#include <syclify/local_memory.hpp>
#include <syclify/warp.hpp>

namespace syclify::detail {

// A member's prefix without its own value, which the first member lacks, and the team's total.
template <class T> struct scanned {
  T before, total;
};

// SYCL's own operation where it means the same as `Operation` on `T`, or void.
template <class T, class Operation> auto group_operation() {
  if constexpr (!std::is_arithmetic_v<T> || sizeof(T) < sizeof(int))
    return;
  else if constexpr (std::is_same_v<Operation, std::plus<>> || std::is_same_v<Operation, std::plus<T>>)
    return sycl::plus<T>();
  else if constexpr (std::is_same_v<Operation, collectives::max_op>)
    return sycl::maximum<T>();
  else if constexpr (std::is_same_v<Operation, collectives::min_op>)
    return sycl::minimum<T>();
}

// It makes no use of sub-groups, so a kernel needs no particular size of them.
template <int Size> struct block_team {
  static constexpr int size = Size;
  static int rank() { return local_linear_id(); }
  static void sync() { barrier(); }

  // The number of values that one work-item folds. It is odd, which spreads the reads over memory's banks.
  static constexpr int run = Size > 256 ? 33 : Size > 64 ? 17 : 9;
  template <class T> struct room {
    T values[Size], runs[(Size + run - 1) / run], shared;
  };

  template <class T, class Operation> static T reduce(room<T> &room, T value, Operation &combine, int count) {
    using Native = decltype(group_operation<T, Operation>());
    if constexpr (std::is_void_v<Native>) {
      return rake(room, value, combine, count);
    } else {
      sync();
      return sycl::reduce_over_group(backend::item().get_group(),
                                     rank() < count ? value : sycl::known_identity_v<Native, T>, Native());
    }
  }

  template <class T, class Operation> static scanned<T> scan(room<T> &room, T value, Operation &combine) {
    using Native = decltype(group_operation<T, Operation>());
    const int count = std::min<int>(Size, local_linear_range());
    if constexpr (std::is_void_v<Native>) {
      const T total = rake(room, value, combine, count);
      if (rank() == 0)
        return {value, total};
      const int last = rank() - 1;
      T before = room.values[last];
      if (last >= run)
        before = combine(room.runs[last / run - 1], before);
      return {before, total};
    } else {
      sync();
      const T before = sycl::exclusive_scan_over_group(backend::item().get_group(), value, Native());
      return {before, broadcast(room, Native()(before, value), count - 1)};
    }
  }

  template <class T> static T broadcast(room<T> &room, T value, int source) {
    if (rank() == source)
      room.shared = value;
    sync();
    return room.shared;
  }

private:
  template <class T, class Operation> static void scan_in_place(T *values, int count, Operation &combine) {
    for (int i = 1; i < count; ++i)
      values[i] = combine(values[i - 1], values[i]);
  }

  // Scans each run of values and then the runs' totals, keeping the operands in order.
  template <class T, class Operation> static T rake(room<T> &room, T value, Operation &combine, int count) {
    count = std::clamp(count, 1, Size);
    const int runs = (count + run - 1) / run, first = rank() * run;
    sync();
    if (rank() < count)
      room.values[rank()] = value;
    sync();
    if (rank() < runs) {
      const int length = std::min(run, count - first);
      scan_in_place(room.values + first, length, combine);
      room.runs[rank()] = room.values[first + length - 1];
    }
    sync();
    if (rank() == 0)
      scan_in_place(room.runs, runs, combine);
    sync();
    return room.runs[runs - 1];
  }
};

// A warp holds several teams if their size is a power of two, and otherwise one.
template <int Size> struct warp_team {
  static constexpr int size = Size;
  static constexpr int stride = Size & (Size - 1) ? warp_size : Size;
  static int rank() { return lane_id() % stride; }
  static void sync() { warp_barrier(); }

  template <class T> struct room {};

  // Each member gets the combination of the values from its own up to that of member `end`.
  template <class T, class Operation> static T reduce(room<T> &, T value, Operation &combine, int end) {
#pragma unroll
    for (int step = 1; step < Size; step *= 2) {
      const bool counts = rank() + step < std::min(end, Size);
      T later = from_lane(value, lane_id() + (counts ? step : 0));
      if (counts)
        value = combine(value, later);
    }
    return value;
  }

  template <class T, class Operation> static scanned<T> scan(room<T> &room, T value, Operation &combine) {
#pragma unroll
    for (int step = 1; step < Size; step *= 2) {
      T earlier = from_lane(value, lane_below(step, stride));
      if (rank() >= step)
        value = combine(earlier, value);
    }
    return {from_lane(value, lane_below(1, stride)), broadcast(room, value, Size - 1)};
  }

  template <class T> static T broadcast(room<T> &, T value, int source) {
    return from_lane(value, lane_at(source, stride));
  }
};

// What every collective has: the caller's storage, or else storage of its own.
template <class Room> class collective {
public:
  struct TempStorage : collectives::uninitialized<Room> {};
  collective() : collective(local_memory<TempStorage>(static_cast<Room *>(nullptr))) {}
  collective(TempStorage &storage) : room(storage.Alias()) {}

protected:
  Room &room;
};

// Where a member's items lie in its team's tile.
struct blocked {
  int rank, items;
  int operator()(int item) const { return rank * items + item; }
};
struct striped {
  int rank, members;
  int operator()(int item) const { return item * members + rank; }
};
struct warp_striped {
  int rank, items, lanes = warp_size;
  int operator()(int item) const {
    return rank / warp_size * warp_size * items + item * lanes + rank % warp_size;
  }
};

// Writes each item to place `to(i)` of the tile, unless that is negative, and reads it from place `from(i)`.
template <class Team, class T, class In, class Out, int Items, class To, class From>
void rearrange(T *tile, In (&in)[Items], Out (&out)[Items], To to, From from) {
  Team::sync();
  for (int i = 0; i < Items; ++i)
    if (const int place = to(i); place >= 0)
      tile[place] = in[i];
  Team::sync();
  for (int i = 0; i < Items; ++i)
    out[i] = tile[from(i)];
}

} // namespace syclify::detail
