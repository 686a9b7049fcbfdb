// Reading and writing surfaces in kernels.
#pragma once

#include <syclify/detail/image_path.hpp>
#include <syclify/diagnostics.hpp>

namespace syclify {
namespace detail {

// Applies a boundary mode, and tells whether there is a value to read or write.
template <class T> bool reach(const sampler &s, int &x, int &y, int &z, boundary_mode mode) {
  const int last = s.base.size[0] * int(s.texel_bytes) - int(sizeof(T));
  const int near_x = std::max(std::min(x, last), 0) & -int(sizeof(T)),
            near_y = std::clamp(y, 0, s.base.size[1] - 1), near_z = std::clamp(z, 0, s.base.size[2] - 1);
  const bool inside = (x >= 0) & (x <= last) & (y == near_y) & (z == near_z);
  if (mode == boundary_trap && !inside)
    trap();
  x = near_x, y = near_y, z = near_z;
  return inside || (mode == boundary_clamp && last >= 0);
}

template <class T, int Dimensions, bool Layered>
T read_surface(surface_object surface, int x, int y, int z, boundary_mode mode) {
  const sampler &s = sampler_at(surface);
  return reach<T>(s, x, y, z, mode) ? image_path::read_surface<T, Dimensions, Layered>(s, x, y, z) : T{};
}

template <int Dimensions, bool Layered, class T>
void write_surface(T value, surface_object surface, int x, int y, int z, boundary_mode mode) {
  const sampler &s = sampler_at(surface);
  if (reach<T>(s, x, y, z, mode))
    image_path::write_surface<Dimensions, Layered>(s, x, y, z, value);
}

} // namespace detail

/// Read a surface object or reference. `x` counts bytes, and a cubemap's faces are layers.
template <class T> T surface_read_1d(surface_object surface, int x, boundary_mode mode = boundary_trap) {
  return detail::read_surface<T, 1, false>(surface, x, 0, 0, mode);
}
template <class T>
void surface_read_1d(T *value, surface_object surface, int x, boundary_mode mode = boundary_trap) {
  *value = detail::read_surface<T, 1, false>(surface, x, 0, 0, mode);
}
template <class T>
T surface_read_2d(surface_object surface, int x, int y, boundary_mode mode = boundary_trap) {
  return detail::read_surface<T, 2, false>(surface, x, y, 0, mode);
}
template <class T>
void surface_read_2d(T *value, surface_object surface, int x, int y, boundary_mode mode = boundary_trap) {
  *value = detail::read_surface<T, 2, false>(surface, x, y, 0, mode);
}
template <class T>
T surface_read_3d(surface_object surface, int x, int y, int z, boundary_mode mode = boundary_trap) {
  return detail::read_surface<T, 3, false>(surface, x, y, z, mode);
}
template <class T>
void surface_read_3d(T *value, surface_object surface, int x, int y, int z,
                     boundary_mode mode = boundary_trap) {
  *value = detail::read_surface<T, 3, false>(surface, x, y, z, mode);
}
template <class T>
T surface_read_1d_layered(surface_object surface, int x, int layer, boundary_mode mode = boundary_trap) {
  return detail::read_surface<T, 1, true>(surface, x, 0, layer, mode);
}
template <class T>
void surface_read_1d_layered(T *value, surface_object surface, int x, int layer,
                             boundary_mode mode = boundary_trap) {
  *value = detail::read_surface<T, 1, true>(surface, x, 0, layer, mode);
}
template <class T>
T surface_read_2d_layered(surface_object surface, int x, int y, int layer,
                          boundary_mode mode = boundary_trap) {
  return detail::read_surface<T, 2, true>(surface, x, y, layer, mode);
}
template <class T>
void surface_read_2d_layered(T *value, surface_object surface, int x, int y, int layer,
                             boundary_mode mode = boundary_trap) {
  *value = detail::read_surface<T, 2, true>(surface, x, y, layer, mode);
}

/// Write a surface object or reference. `x` counts bytes, and a cubemap's faces are layers.
template <class T>
void surface_write_1d(T value, surface_object surface, int x, boundary_mode mode = boundary_trap) {
  detail::write_surface<1, false>(value, surface, x, 0, 0, mode);
}
template <class T>
void surface_write_2d(T value, surface_object surface, int x, int y, boundary_mode mode = boundary_trap) {
  detail::write_surface<2, false>(value, surface, x, y, 0, mode);
}
template <class T>
void surface_write_3d(T value, surface_object surface, int x, int y, int z,
                      boundary_mode mode = boundary_trap) {
  detail::write_surface<3, false>(value, surface, x, y, z, mode);
}
template <class T>
void surface_write_1d_layered(T value, surface_object surface, int x, int layer,
                              boundary_mode mode = boundary_trap) {
  detail::write_surface<1, true>(value, surface, x, 0, layer, mode);
}
template <class T>
void surface_write_2d_layered(T value, surface_object surface, int x, int y, int layer,
                              boundary_mode mode = boundary_trap) {
  detail::write_surface<2, true>(value, surface, x, y, layer, mode);
}

} // namespace syclify
