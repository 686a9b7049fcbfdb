// What CUB gives a single work-item: its place, shuffles, and loads and stores with hints.
#pragma once

#include <syclify/cache_hints.hpp>
#include <syclify/collectives.hpp>
#include <syclify/warp.hpp>

namespace syclify::collectives {

/// The work-item's rank in a block of this shape.
inline int row_major_id(int size_x, int size_y, int size_z) {
  const uint3 id = local_id();
  return (size_z == 1 ? 0 : id.z * size_x * size_y) + (size_y == 1 ? 0 : id.y * size_x) + id.x;
}

/// A bit for each lane below the caller's, up to it, above it, or from it on.
inline unsigned lanes_below() { return (1u << lane_id()) - 1; }
inline unsigned lanes_up_to() { return (2u << lane_id()) - 1; }
inline unsigned lanes_above() { return ~lanes_up_to(); }
inline unsigned lanes_from() { return ~lanes_below(); }

/// The lanes of one of a warp's teams of `Lanes`.
template <int Lanes, int = 0> unsigned warp_mask(unsigned team) {
  return all_lanes >> (warp_size - Lanes)
                          << (power_of_two<Lanes>::VALUE && Lanes < warp_size ? team * Lanes : 0);
}

/// The value of another lane of a team of `Lanes`, or the caller's own if that is past `first` or `last`.
template <int Lanes, class T> T shuffle_team_up(T value, int distance, int first, unsigned /*mask*/) {
  return detail::from_lane(value, lane_id() - (int(lane_id() % Lanes) - distance >= first ? distance : 0));
}
template <int Lanes, class T> T shuffle_team_down(T value, int distance, int last, unsigned /*mask*/) {
  return detail::from_lane(value,
                           lane_id() + (int(lane_id() % Lanes) + distance <= last % Lanes ? distance : 0));
}
template <int Lanes, class T> T shuffle_team_index(T value, int source, unsigned /*mask*/) {
  return detail::from_lane(value, detail::lane_at(source, Lanes));
}

/// Reads an item, from memory each time if the hint asks for that.
template <cache_load_modifier Hint, class Iterator> auto thread_load(Iterator from) {
  using T = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;
  if constexpr (std::is_pointer_v<Iterator> && (Hint == load_cg || Hint == load_cv || Hint == load_volatile))
    return detail::load_afresh(const_cast<const T *>(from));
  else
    return T(*from);
}

/// Writes an item. With a hint, the compiler may not put the write off.
template <cache_store_modifier Hint, class Iterator, class T> void thread_store(Iterator to, T value) {
  if constexpr (Hint != store_default && std::is_pointer_v<Iterator> && std::is_scalar_v<T>)
    *const_cast<volatile std::remove_pointer_t<Iterator> *>(to) = value;
  else
    *to = value;
}

} // namespace syclify::collectives
