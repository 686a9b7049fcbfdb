// Where a work-item is. Every value is 32-bit unsigned, as in CUDA.
#pragma once

#include <syclify/backend/work_item.hpp>
#include <syclify/dim3.hpp>

namespace syclify {
namespace detail {

// Asked for one dimension, SYCL tells the compiler that the value fits an int. Only x is asked for so, and
// only of ids that change from one work-item to the next. Without that promise, the CPU device gathers
// `v[id.x]`, whose elements lie side by side. With it for every value, the compiler makes `v[y * n + x]` an
// unsigned index, and the device gathers that, which takes three times as long.
template <class Triple> uint3 xyz(const Triple &all, size_t x) {
  return {unsigned(x), unsigned(all[1]), unsigned(all[0])};
}
template <class Triple> uint3 xyz(const Triple &all) { return xyz(all, all[2]); }

// A warp runs on from one row of a block into the next, and a sub-group need not. Such a block is launched
// folded into one row, with its shape in the launch's tags. Every other kernel tells the compiler that it
// is not, and the tests below vanish. A block whose threads take locks is folded into one column.
inline bool folded() { return backend::tags().folded_shape != 0; }

inline unsigned pack_shape(dim3 block) { return block.x | block.y << 11 | (block.z - 1) << 22; }

inline dim3 unpack_shape(unsigned tag) { return {tag & 2047, tag >> 11 & 2047, (tag >> 22) + 1}; }

} // namespace detail

/// The number of work-items in a warp.
inline constexpr int warp_size = 32;

/// The shape of a work-group.
inline dim3 local_range() {
  if (detail::folded())
    return detail::unpack_shape(backend::tags().folded_shape);
  return detail::xyz(backend::item().get_local_range());
}

/// The work-item's place in its work-group.
inline uint3 local_id() {
  const uint3 id = detail::xyz(backend::item().get_local_id(), backend::item().get_local_id(2));
  if (!detail::folded())
    return id;
  const dim3 block = local_range();
  const unsigned rank = id.x + id.y;
  return {rank % block.x, rank / block.x % block.y, rank / (block.x * block.y)};
}

/// The work-item's rank in its work-group, with x varying fastest, and the number of work-items there.
inline unsigned local_linear_id() { return backend::item().get_local_linear_id(); }
inline unsigned local_linear_range() { return backend::item().get_local_range().size(); }

/// The work-group's place in the grid.
inline uint3 group_id() { return detail::xyz(backend::item().get_group().get_group_id()); }

/// The number of work-groups in each dimension.
inline dim3 group_range() { return detail::xyz(backend::item().get_group_range()); }

/// `group_id() * local_range() + local_id()`, in a form that the compiler can vectorise.
inline uint3 global_id() {
  if (!detail::folded()) {
    const uint3 id = detail::xyz(backend::item().get_global_id(), backend::item().get_global_id(2));
    return {id.x, id.y - unsigned(backend::tags().exchange_offset), id.z};
  }
  const uint3 group = group_id(), block = local_range(), id = local_id();
  return {group.x * block.x + id.x, group.y * block.y + id.y, group.z * block.z + id.z};
}

} // namespace syclify
