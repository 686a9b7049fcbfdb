// The geometry of a cubemap, whose faces are stored as layers.
#pragma once

#include <syclify/detail/texels.hpp>

SYCLIFY_BEGIN_INLINING

namespace syclify::detail {

// The face that a direction points at. They come in the order +x, -x, +y, -y, +z, -z.
inline int face_of(coordinates<3> direction) {
  const float *d = direction.at, x = sycl::fabs(d[0]), y = sycl::fabs(d[1]), z = sycl::fabs(d[2]);
  return z >= x && z >= y ? 4 + (d[2] < 0) : y >= x ? 2 + (d[1] < 0) : d[0] < 0;
}

// A vector's parts across a face, down it, and out through it.
inline coordinates<3> relative_to(int face, coordinates<3> vector) {
  const float x = vector.at[0], y = vector.at[1], z = vector.at[2], sign = face & 1 ? -1.0f : 1.0f;
  return face < 2   ? coordinates<3>{-sign * z, -y, sign * x}
         : face < 4 ? coordinates<3>{x, sign * z, sign * y}
                    : coordinates<3>{sign * x, -y, sign * z};
}

// The direction of a point on a face's plane, on which the face spans [-1, 1].
inline coordinates<3> direction_of(int face, float across, float down) {
  const float sign = face & 1 ? -1.0f : 1.0f;
  return face < 2   ? coordinates<3>{sign, -down, -sign * across}
         : face < 4 ? coordinates<3>{across, sign, sign * down}
                    : coordinates<3>{sign * across, -down, sign};
}

inline lookup<2, true> project(coordinates<3> direction, int first_face) {
  const int face = face_of(direction);
  const coordinates<3> v = relative_to(face, direction);
  return {{(v.at[0] / v.at[2] + 1) * 0.5f, (v.at[1] / v.at[2] + 1) * 0.5f}, first_face + face};
}

template <bool Layered> lookup<2, true> on_face(lookup<3, Layered, true> where, const image_level &level) {
  return project(where.place, Layered ? 6 * std::clamp(where.layer, 0, level.size[2] / 6 - 1) : 0);
}

} // namespace syclify::detail

SYCLIFY_END_INLINING
