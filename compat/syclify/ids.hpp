// Where a work-item is. Every value is 32-bit unsigned, as in CUDA.
#pragma once

#include <syclify/backend/work_item.hpp>
#include <syclify/dim3.hpp>

namespace syclify {
namespace detail {

template <class Extents> uint3 xyz(const Extents &v) {
  return {unsigned(v[2]), unsigned(v[1]), unsigned(v[0])};
}

} // namespace detail

/// The work-item's place in its work-group.
inline uint3 local_id() { return detail::xyz(backend::item().get_local_id()); }

/// The work-group's place in the grid.
inline uint3 group_id() { return detail::xyz(backend::item().get_group().get_group_id()); }

/// The shape of a work-group.
inline dim3 local_range() { return detail::xyz(backend::item().get_local_range()); }

/// The number of work-groups in each dimension.
inline dim3 group_range() { return detail::xyz(backend::item().get_group_range()); }

/// `group_id() * local_range() + local_id()`, in a form that the compiler can vectorise.
inline uint3 global_id() { return detail::xyz(backend::item().get_global_id()); }

} // namespace syclify
