// Lanes, as inline PTX names them.
#pragma once

#include <syclify/warp.hpp>

namespace syclify::ptx {

/// The work-item's place in its warp, and the warp's in its work-group.
inline unsigned lane_number() { return lane_id(); }
inline unsigned lane_group() { return warp_id(); }

/// The lane that a shuffle reads, which is the caller's own if the one asked for is out of range.
struct shuffle_source {
  shuffle_source(int wanted, bool in_range) : lane(in_range ? wanted : int(lane_id())), in_range(in_range) {}
  int lane;
  bool in_range;
};

/// The bound that a shuffle's third operand sets: a clamp in bits 0 to 4, and a segment mask in bits 8 to 12.
inline int lane_bound(unsigned control) {
  const unsigned segment = control >> 8 & 31;
  return (lane_id() & segment) | (control & 31 & ~segment);
}

/// The source for each mode of shuffle.
inline shuffle_source lane_up(unsigned delta, unsigned control) {
  const int wanted = int(lane_id()) - int(delta & 31);
  return {wanted, wanted >= lane_bound(control)};
}
inline shuffle_source lane_down(unsigned delta, unsigned control) {
  const int wanted = lane_id() + (delta & 31);
  return {wanted, wanted <= lane_bound(control)};
}
inline shuffle_source lane_bfly(unsigned bits, unsigned control) {
  const int wanted = lane_id() ^ (bits & 31);
  return {wanted, wanted <= lane_bound(control)};
}
inline shuffle_source lane_idx(unsigned index, unsigned control) {
  const int wanted = lane_bound((control & ~31u) | (index & 31));
  return {wanted, wanted <= lane_bound(control)};
}

} // namespace syclify::ptx
