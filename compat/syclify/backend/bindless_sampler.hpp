// The native path's device side: the portable sampler's interface, on the texture hardware.
#pragma once

#include <syclify/backend/bindless_memory.hpp>
#include <syclify/detail/cubemap.hpp>
#include <syclify/diagnostics.hpp>

namespace syclify::backend::bindless {

template <class T, int Count> using vector = std::conditional_t<Count == 1, T, sycl::vec<T, Count>>;

template <bool Real, int Channels> using value = vector<std::conditional_t<Real, float, uint32_t>, Channels>;

template <int Dimensions, class T> vector<T, Dimensions> make_vector(T x, T y, T z) {
  if constexpr (Dimensions == 1)
    return x;
  else if constexpr (Dimensions == 2)
    return {x, y};
  else
    return {x, y, z};
}

template <int Dimensions> vector<float, Dimensions> make_vector(detail::coordinates<Dimensions> place) {
  return make_vector<Dimensions>(place.at[0], place.at[1 % Dimensions], place.at[2 % Dimensions]);
}

// Only images with neither layers nor faces have mipmaps, so the others ignore the level or the gradients.
template <bool Real, int Channels, int Dimensions, bool Layered, class... Detail>
detail::texel<Channels> read(const detail::sampler &s, detail::lookup<Dimensions, Layered> where,
                             [[maybe_unused]] Detail... level_or_gradients) {
  using result = value<Real, Channels>;
  const images::sampled_image_handle handle(s.hardware);
  const auto place = make_vector(where.place);
  result found;
  if constexpr (Layered)
    found = images::sample_image_array<result>(handle, place, std::clamp(where.layer, 0, s.base.size[2] - 1));
  else if constexpr (sizeof...(Detail) > 0)
    found = images::sample_mipmap<result>(handle, place, level_or_gradients...);
  else
    found = images::sample_image<result>(handle, place);
  return sycl::bit_cast<detail::texel<Channels>>(found);
}

// The extension's own cubemaps have no layers, and sampling one does not compile for SPIR-V devices.
template <bool Real, int Channels, bool Layered, class... Detail>
detail::texel<Channels> read(const detail::sampler &s, detail::lookup<3, Layered, true> where, Detail...) {
  return read<Real, Channels>(s, detail::on_face(where, s.base));
}

template <bool Real, int Channels, class Lookup>
detail::texel<Channels> sample(uint64_t handle, Lookup where) {
  return read<Real, Channels>(detail::sampler_at(handle), where);
}

// The extension's sampler has no bias, so it is applied here.
template <bool Real, int Channels, class Lookup>
detail::texel<Channels> sample(uint64_t handle, Lookup where, float level) {
  const detail::sampler &s = detail::sampler_at(handle);
  return read<Real, Channels>(s, where, level + s.level_bias);
}

template <bool Real, int Channels, class Lookup, int Dimensions>
detail::texel<Channels> sample(uint64_t handle, Lookup where, detail::coordinates<Dimensions> across,
                               detail::coordinates<Dimensions> down) {
  const detail::sampler &s = detail::sampler_at(handle);
  const float scale = sycl::exp2(s.level_bias);
  return read<Real, Channels>(s, where, make_vector(across) * scale, make_vector(down) * scale);
}

// The extension's own gather gives zeros except on NVIDIA devices. At a texel's centre, any filter gives that
// texel.
template <bool Real>
void gather(uint64_t handle, detail::coordinates<2> place, detail::texel<4> (&texels)[4]) {
  const detail::sampler &s = detail::sampler_at(handle);
  auto centre = [&](int axis, int side) {
    const float scale = s.normalized ? float(s.base.size[axis]) : 1;
    return (float(detail::blend_start_at(place.at[axis] * scale).first + side) + 0.5f) / scale;
  };
  for (int i = 0; i < 4; ++i)
    texels[i] = read<Real, 4>(s, detail::lookup<2>{{centre(0, i % 2), centre(1, i / 2)}});
}

// The unsigned integers that open_surface gives for texels of a type's size.
template <class T>
using raw =
    std::conditional_t<sizeof(T) == 1, uint8_t,
                       std::conditional_t<sizeof(T) == 2, uint16_t, vector<uint32_t, (sizeof(T) + 3) / 4>>>;

// The hardware moves whole texels only.
template <class T, int Dimensions>
vector<int, Dimensions> surface_place(const detail::sampler &s, int x, int y, int z) {
  if (s.texel_bytes != sizeof(T))
    trap();
  return make_vector<Dimensions>(x / int(sizeof(T)), y, z);
}

template <class T, int Dimensions, bool Layered>
T read_surface(const detail::sampler &s, int x, int y, int z) {
  const images::unsampled_image_handle handle(s.hardware);
  const auto place = surface_place<T, Dimensions>(s, x, y, z);
  if constexpr (Layered)
    return sycl::bit_cast<T>(images::fetch_image_array<raw<T>>(handle, place, z));
  else
    return sycl::bit_cast<T>(images::fetch_image<raw<T>>(handle, place));
}

template <int Dimensions, bool Layered, class T>
void write_surface(const detail::sampler &s, int x, int y, int z, T texel) {
  const images::unsampled_image_handle handle(s.hardware);
  const auto place = surface_place<T, Dimensions>(s, x, y, z);
  if constexpr (Layered)
    images::write_image_array(handle, place, z, sycl::bit_cast<raw<T>>(texel));
  else
    images::write_image(handle, place, sycl::bit_cast<raw<T>>(texel));
}

} // namespace syclify::backend::bindless
