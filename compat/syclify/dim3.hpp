// The shape of a grid or a block.
#pragma once

#include <syclify/core.hpp>

/// Three indices. It is global, as CUDA's vector types are, so that the user's operators on it are found.
struct syclify_uint3 {
  unsigned x, y, z;
};

namespace syclify::types {

using uint3 = ::syclify_uint3;

/// Three extents, each 1 unless given. x varies fastest, so it is SYCL's last dimension.
struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};

} // namespace syclify::types
