// CUDA's rules for addressing and filtering, on plain memory.
#pragma once

#include <syclify/detail/cubemap.hpp>

SYCLIFY_BEGIN_INLINING

namespace syclify::detail::portable_images {

inline int clamp_index(int i, int size) { return std::min(std::max(i, 0), size - 1); }

// A coordinate in texels, within the texture and its mirror image, or just beyond. A NaN goes before the
// first.
inline float in_texels(const sampler &s, int axis, int size, float x) {
  if (s.normalized) {
    if (s.address[axis] == address_wrap)
      x -= sycl::floor(x);
    else if (s.address[axis] == address_mirror)
      x -= 2 * sycl::floor(x * 0.5f);
    x *= float(size);
  }
  return std::min(float(2 * size + 1), std::max(-1.0f, x));
}

inline uint64_t stride(const sampler &s, const image_level &level, int axis) {
  return axis == 0 ? s.texel_bytes : axis == 1 ? level.pitch : level.slice_pitch;
}

// The texels that one read draws on: one, or two along each axis. Bit `a` of an index is its side on axis
// `a`.
template <int Dimensions, int Count> struct footprint {
  uint64_t address[Count];
  bool outside[Count];
  float weight[Dimensions];
};

template <int Count, int Dimensions>
footprint<Dimensions, Count> find_texels(const sampler &s, const image_level &level,
                                         coordinates<Dimensions> place, int slice) {
  footprint<Dimensions, Count> found = {};
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis) {
    const int size = level.size[axis];
    const float x = in_texels(s, axis, size, place.at[axis]);
    const blend_start start = Count > 1 ? blend_start_at(x) : blend_start{int(sycl::floor(x)), 0};
    const bool wraps = Count > 1 && s.address[axis] == address_wrap;
    found.weight[axis] = start.weight;
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      const int wanted = start.first + (i >> axis & 1), nearest = clamp_index(wanted, size);
      unsigned taken = nearest;
      if (wraps)
        taken = wanted != nearest ? size - 1 - nearest : nearest;
      else if (s.address[axis] == address_mirror)
        taken = clamp_index(std::min(wanted, 2 * size - 1 - wanted), size);
      if (axis == 0)
        found.address[i] = level.address + unsigned(slice) * level.slice_pitch;
      found.address[i] += taken * stride(s, level, axis);
      found.outside[i] |= (wanted != nearest) & (s.address[axis] == address_border);
    }
  }
  return found;
}

template <bool Real, int Channels, int Dimensions, int Count>
void read_texels(const sampler &s, const footprint<Dimensions, Count> &from,
                 texel<Channels> (&texels)[Count]) {
  load_texels<Real>(s, from.address, texels);
  if (s.has_border)
    each_channel(texels, [&](uint32_t bits, int i, int c) {
      const uint32_t border = s.border[c];
      return from.outside[i] ? border : bits;
    });
}

// A texel with no weight has no effect, even if it is not finite.
template <int Channels> texel<Channels> blend(texel<Channels> a, const texel<Channels> &b, float weight) {
#pragma unroll
  for (int c = 0; c < Channels; ++c) {
    const float mixed = sycl::fma(weight, as_float(b.bits[c]), (1 - weight) * as_float(a.bits[c]));
    a.bits[c] = weight == 0 ? a.bits[c] : as_bits(mixed);
  }
  return a;
}

template <int Channels, int Dimensions, int Count>
texel<Channels> filter(const sampler &s, const footprint<Dimensions, Count> &from) {
  texel<Channels> texels[Count] = {};
  read_texels<true>(s, from, texels);
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis)
#pragma unroll
    for (int i = 0; i < Count / 2; ++i)
      if (i < Count >> (axis + 1))
        texels[i] = blend(texels[2 * i], texels[2 * i + 1], from.weight[axis]);
  return texels[0];
}

template <bool Real, int Channels, int Dimensions, bool Layered>
texel<Channels> sample_level(const sampler &s, const image_level &level, lookup<Dimensions, Layered> where) {
  const int slice = Layered ? clamp_index(where.layer, level.size[2]) : 0;
  if (Real && s.linear)
    return filter<Channels>(s, find_texels<1 << Dimensions>(s, level, where.place, slice));
  texel<Channels> nearest[1] = {};
  read_texels<Real>(s, find_texels<1>(s, level, where.place, slice), nearest);
  return nearest[0];
}

// A texel beyond the edge of a face is the one that its centre points at, on the next face.
inline footprint<2, 4> find_across_seams(const sampler &s, const image_level &level, lookup<2, true> where) {
  const int size = level.size[0], face = where.layer % 6;
  const blend_start x = blend_start_at(in_texels(s, 0, size, where.place.at[0])),
                    y = blend_start_at(in_texels(s, 1, size, where.place.at[1]));
  footprint<2, 4> found = {{}, {}, {x.weight, y.weight}};
  auto centre = [&](int i) { return float(2 * i + 1 - size) / float(size); };
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    const auto there =
        project(direction_of(face, centre(x.first + i % 2), centre(y.first + i / 2)), where.layer - face);
    found.address[i] = find_texels<1>(s, level, there.place, there.layer).address[0];
  }
  return found;
}

template <bool Real, int Channels, bool Layered>
texel<Channels> sample_level(const sampler &s, const image_level &level, lookup<3, Layered, true> where) {
  const lookup<2, true> flat = on_face(where, level);
  if (Real && s.linear && s.seamless)
    return filter<Channels>(s, find_across_seams(s, level, flat));
  return sample_level<Real, Channels>(s, level, flat);
}

template <bool Real, int Channels, class Lookup> texel<Channels> sample(uint64_t handle, Lookup where) {
  const sampler &s = sampler_at(handle);
  return sample_level<Real, Channels>(s, s.base, where);
}

template <bool Real, int Channels, class Lookup>
texel<Channels> sample(uint64_t handle, Lookup where, float detail) {
  const sampler &s = sampler_at(handle);
  detail = std::min(s.highest_level, std::max(s.lowest_level, detail + s.level_bias));
  const bool blends = Real && s.blends_levels;
  const blend_start start = blends ? blend_start_at(detail + 0.5f) : blend_start{int(detail + 0.5f), 0};
  texel<Channels> result = {};
  // A loop, so that the kernel holds one copy of the sampler.
#pragma nounroll
  for (int next = 0; next <= int(blends); ++next) {
    const image_level level = level_at(handle, start.first + (next && start.weight != 0));
    const texel<Channels> found = sample_level<Real, Channels>(s, level, where);
    result = next ? blend(result, found, start.weight) : found;
  }
  return result;
}

// The square of the number of texels that a step of the coordinates crosses.
template <int Dimensions, bool Layered, bool Cube>
float squared_texels(const sampler &s, const image_level &level, lookup<Dimensions, Layered, Cube> where,
                     coordinates<Dimensions> step) {
  if constexpr (Cube) {
    const int face = face_of(where.place);
    const coordinates<3> v = relative_to(face, where.place), d = relative_to(face, step);
    auto slope = [&](int axis) { return 0.5f * (d.at[axis] - v.at[axis] * d.at[2] / v.at[2]) / v.at[2]; };
    step = {slope(0), slope(1), 0};
  }
  float sum = 0;
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis) {
    const float texels = s.normalized ? step.at[axis] * float(level.size[axis]) : step.at[axis];
    sum += texels * texels;
  }
  return sum;
}

template <bool Real, int Channels, class Lookup, int Dimensions>
texel<Channels> sample(uint64_t handle, Lookup where, coordinates<Dimensions> across,
                       coordinates<Dimensions> down) {
  auto length = [&](auto step) {
    return squared_texels(sampler_at(handle), level_at(handle, 0), where, step);
  };
  return sample<Real, Channels>(handle, where, 0.5f * sycl::log2(std::max(length(across), length(down))));
}

// The four texels that a linear filter would blend, in a footprint's order.
template <bool Real> void gather(uint64_t handle, coordinates<2> place, texel<4> (&texels)[4]) {
  const sampler &s = sampler_at(handle);
  read_texels<Real>(s, find_texels<4>(s, s.base, place, 0), texels);
}

// Surfaces are untyped: a value of any size is copied at a byte of a row.
template <class T> T *surface_value(const sampler &s, int x, int y, int z) {
  return &global_at<T>(s.base.address + unsigned(z) * s.base.slice_pitch +
                       uint64_t(unsigned(y)) * s.base.pitch + unsigned(x));
}

template <class T, int Dimensions, bool Layered> T read_surface(const sampler &s, int x, int y, int z) {
  T value;
  __builtin_memcpy(&value, surface_value<T>(s, x, y, z), sizeof value);
  return value;
}

template <int Dimensions, bool Layered, class T>
void write_surface(const sampler &s, int x, int y, int z, T value) {
  __builtin_memcpy(surface_value<T>(s, x, y, z), &value, sizeof value);
}

} // namespace syclify::detail::portable_images

SYCLIFY_END_INLINING
