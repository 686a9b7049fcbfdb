// Cooperative groups: the block, the grid, and a handle to any group.
#pragma once

#include <syclify/backend/grid.hpp>
#include <syclify/barrier.hpp>
#include <syclify/ids.hpp>

// The types share a namespace with the functions, so that argument-dependent lookup finds what it did in
// CUDA.
namespace syclify::groups {

/// A handle to a group of any kind.
class thread_group {
public:
  unsigned long long thread_rank() const { return rank_; }
  unsigned long long num_threads() const { return size_; }
  unsigned long long size() const { return size_; }

  void sync() const {
    if (span_ == span::warp)
      sycl::group_barrier(backend::sub_group());
    else if (span_ == span::block)
      barrier();
    else
      backend::grid_barrier();
  }

protected:
  // The narrowest barrier that holds the group.
  enum class span { warp, block, grid };

  thread_group(span reach, unsigned long long rank, unsigned long long size)
      : span_(reach), rank_(rank), size_(size) {}

private:
  friend thread_group tiled_partition(const thread_group &parent, unsigned size);

  span span_;
  unsigned long long rank_, size_;
};

/// The work-group. Its split barrier does all its waiting in `barrier_wait`.
class thread_block : public thread_group {
public:
  struct arrival_token {};

  thread_block() : thread_group(span::block, thread_rank(), size()) {}

  static void sync() { barrier(); }
  static arrival_token barrier_arrive() { return {}; }
  static void barrier_wait(arrival_token &&) { barrier(); }

  static unsigned thread_rank() { return local_linear_id(); }
  static unsigned num_threads() { return local_linear_range(); }
  static unsigned size() { return num_threads(); }
  static dim3 thread_index() { return local_id(); }
  static dim3 group_index() { return group_id(); }
  static dim3 dim_threads() { return local_range(); }
  static dim3 group_dim() { return local_range(); }
};

/// Stands for the memory that CUDA wants for tiles of several warps. Those tiles bring their own.
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

/// The caller's work-group.
inline thread_block this_thread_block() { return {}; }
template <unsigned MaxBlockSize> thread_block this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return {};
}

/// Every work-item of the kernel. Only a kernel launched `with_grid_sync` may synchronise it.
class grid_group : public thread_group {
public:
  using arrival_token = unsigned;

  grid_group() : thread_group(span::grid, thread_rank(), size()) {}

  static bool is_valid() { return true; }
  static void sync() { backend::grid_barrier(); }
  static arrival_token barrier_arrive() { return 0; }
  static void barrier_wait(arrival_token &&) { sync(); }

  static unsigned long long block_rank() { return backend::item().get_group_linear_id(); }
  static unsigned long long num_blocks() { return backend::item().get_group_range().size(); }
  static unsigned long long thread_rank() { return block_rank() * local_linear_range() + local_linear_id(); }
  static unsigned long long num_threads() { return num_blocks() * local_linear_range(); }
  static unsigned long long size() { return num_threads(); }
  static dim3 thread_index() { return global_id(); }
  static dim3 block_index() { return group_id(); }
  static dim3 dim_blocks() { return group_range(); }
  static dim3 group_dim() { return group_range(); }
  static dim3 dim_threads() {
    const dim3 grid = group_range(), block = local_range();
    return {grid.x * block.x, grid.y * block.y, grid.z * block.z};
  }
};

/// The caller's grid.
inline grid_group this_grid() { return {}; }

/// The caller's part when a block or a tile is cut into parts of `size`, a power of two up to 32.
inline thread_group tiled_partition(const thread_group &parent, unsigned size) {
  const unsigned long long rank = parent.rank_ % size;
  return {thread_group::span::warp, rank,
          sycl::min<unsigned long long>(size, parent.size_ - (parent.rank_ - rank))};
}

/// Waits for the group's work-items, and makes their writes visible to each other.
template <class Group> void sync(const Group &group) { group.sync(); }

/// The caller's rank in a group, and the group's size.
template <class Group> auto thread_rank(const Group &group) { return group.thread_rank(); }
template <class Group> auto group_size(const Group &group) { return group.num_threads(); }

} // namespace syclify::groups
