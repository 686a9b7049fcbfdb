// Reading textures in kernels.
#pragma once

#include <syclify/detail/image_path.hpp>

SYCLIFY_BEGIN_INLINING

namespace syclify {
namespace detail {

// What reads of a texture give. A handle needs to be told, and a reference knows.
template <class T, class Texture, class = void> struct texture_traits {};
template <class T, class Texture>
struct texture_traits<T, Texture, std::enable_if_t<std::is_convertible_v<Texture, texture_object>>> {
  using texel_type = T;
  using gathered_type = T;
  static constexpr bool may_be_unbound = false;
  static texture_object handle(texture_object texture) { return texture; }
};

template <class T, class Texture> using texel_type = typename texture_traits<T, Texture>::texel_type;

template <class T> inline constexpr bool is_real = std::is_same_v<typename channels_of<T>::type, float>;

template <class T, int Channels> T from_texel(const texel<Channels> &found) {
  using channel = typename channels_of<T>::type;
  static_assert(std::is_arithmetic_v<channel> && sizeof(channel) <= 4 && Channels != 3,
                "a texture is read as 1, 2 or 4 floats or integers of up to 32 bits");
  auto at = [&](int c) {
    if constexpr (is_real<T>)
      return as_float(found.bits[c]);
    else
      return channel(found.bits[c]);
  };
  if constexpr (Channels == 1)
    return T{at(0)};
  else if constexpr (Channels == 2)
    return {at(0), at(1)};
  else
    return {at(0), at(1), at(2), at(3)};
}

// Calls `read` with a texture's handle. A reference that was never bound gives zeros.
template <class Result, class Texture, class Read> Result read_through(const Texture &texture, Read read) {
  using traits = texture_traits<Result, Texture>;
  const texture_object handle = traits::handle(texture);
  return traits::may_be_unbound && handle == 0 ? Result{} : from_texel<Result>(read(handle));
}

template <class T, class Texture, class Lookup, class... Detail>
texel_type<T, Texture> sample(const Texture &texture, Lookup where, Detail... detail) {
  using result = texel_type<T, Texture>;
  return read_through<result>(texture, [&](texture_object handle) {
    return image_path::sample<is_real<result>, channels_of<result>::count>(handle, where, detail...);
  });
}

inline coordinates<1> gradient(float step) { return {step}; }
inline coordinates<2> gradient(float2 step) { return {step.x, step.y}; }
inline coordinates<3> gradient(float4 step) { return {step.x, step.y, step.z}; }

} // namespace detail

/// Reads linear memory at an index, with no filter. Outside it, it gives zeros.
template <class T = void, class Texture>
detail::texel_type<T, Texture> fetch_1d(const Texture &texture, int x) {
  using result = detail::texel_type<T, Texture>;
  return detail::read_through<result>(texture, [&](texture_object handle) {
    return detail::fetch_texel<detail::is_real<result>, detail::channels_of<result>::count>(
        detail::sampler_at(handle), x);
  });
}

/// Sample a texture object, as a `T`, or a texture reference. A layer out of range is clamped.
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d(const Texture &texture, float x) {
  return detail::sample<T>(texture, detail::lookup<1>{{x}});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d(const Texture &texture, float x, float y) {
  return detail::sample<T>(texture, detail::lookup<2>{{x, y}});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_3d(const Texture &texture, float x, float y, float z) {
  return detail::sample<T>(texture, detail::lookup<3>{{x, y, z}});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d_layered(const Texture &texture, float x, int layer) {
  return detail::sample<T>(texture, detail::lookup<1, true>{{x}, layer});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d_layered(const Texture &texture, float x, float y, int layer) {
  return detail::sample<T>(texture, detail::lookup<2, true>{{x, y}, layer});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap(const Texture &texture, float x, float y, float z) {
  return detail::sample<T>(texture, detail::lookup<3, false, true>{{x, y, z}});
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap_layered(const Texture &texture, float x, float y, float z,
                                                      int layer) {
  return detail::sample<T>(texture, detail::lookup<3, true, true>{{x, y, z}, layer});
}

/// Sample a mipmapped texture at a level of detail.
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d_lod(const Texture &texture, float x, float level) {
  return detail::sample<T>(texture, detail::lookup<1>{{x}}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d_lod(const Texture &texture, float x, float y, float level) {
  return detail::sample<T>(texture, detail::lookup<2>{{x, y}}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_3d_lod(const Texture &texture, float x, float y, float z, float level) {
  return detail::sample<T>(texture, detail::lookup<3>{{x, y, z}}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d_layered_lod(const Texture &texture, float x, int layer,
                                                     float level) {
  return detail::sample<T>(texture, detail::lookup<1, true>{{x}, layer}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d_layered_lod(const Texture &texture, float x, float y, int layer,
                                                     float level) {
  return detail::sample<T>(texture, detail::lookup<2, true>{{x, y}, layer}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap_lod(const Texture &texture, float x, float y, float z,
                                                  float level) {
  return detail::sample<T>(texture, detail::lookup<3, false, true>{{x, y, z}}, level);
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap_layered_lod(const Texture &texture, float x, float y, float z,
                                                          int layer, float level) {
  return detail::sample<T>(texture, detail::lookup<3, true, true>{{x, y, z}, layer}, level);
}

/// Sample a mipmapped texture at the level on which the longer of two steps crosses one texel.
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d_grad(const Texture &texture, float x, float across, float down) {
  return detail::sample<T>(texture, detail::lookup<1>{{x}}, detail::gradient(across), detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d_grad(const Texture &texture, float x, float y, float2 across,
                                              float2 down) {
  return detail::sample<T>(texture, detail::lookup<2>{{x, y}}, detail::gradient(across),
                           detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_3d_grad(const Texture &texture, float x, float y, float z,
                                              float4 across, float4 down) {
  return detail::sample<T>(texture, detail::lookup<3>{{x, y, z}}, detail::gradient(across),
                           detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_1d_layered_grad(const Texture &texture, float x, int layer,
                                                      float across, float down) {
  return detail::sample<T>(texture, detail::lookup<1, true>{{x}, layer}, detail::gradient(across),
                           detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_2d_layered_grad(const Texture &texture, float x, float y, int layer,
                                                      float2 across, float2 down) {
  return detail::sample<T>(texture, detail::lookup<2, true>{{x, y}, layer}, detail::gradient(across),
                           detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap_grad(const Texture &texture, float x, float y, float z,
                                                   float4 across, float4 down) {
  return detail::sample<T>(texture, detail::lookup<3, false, true>{{x, y, z}}, detail::gradient(across),
                           detail::gradient(down));
}
template <class T = void, class Texture>
detail::texel_type<T, Texture> sample_cubemap_layered_grad(const Texture &texture, float x, float y, float z,
                                                           int layer, float4 across, float4 down) {
  return detail::sample<T>(texture, detail::lookup<3, true, true>{{x, y, z}, layer}, detail::gradient(across),
                           detail::gradient(down));
}

/// Gives one channel of the four texels around a point: (i, j + 1), (i + 1, j + 1), (i + 1, j) and (i, j).
template <class T = void, class Texture>
typename detail::texture_traits<T, Texture>::gathered_type gather_2d(const Texture &texture, float x, float y,
                                                                     int channel = 0) {
  using result = typename detail::texture_traits<T, Texture>::gathered_type;
  return detail::read_through<result>(texture, [&, c = channel & 3](texture_object handle) {
    detail::texel<4> found[4] = {};
    detail::image_path::gather<detail::is_real<result>>(handle, {x, y}, found);
    return detail::texel<4>{found[2].bits[c], found[3].bits[c], found[1].bits[c], found[0].bits[c]};
  });
}

/// Reads that tell whether their texels are resident. They always are, since no array is sparse.
#define SYCLIFY_SPREAD(...) __VA_ARGS__
#define SYCLIFY_RESIDENT_FORM(read, parameters, ...)                                                         \
  template <class T> T read(texture_object texture, float x, SYCLIFY_SPREAD parameters, bool *resident) {    \
    return *resident = true, syclify::read<T>(texture, x, __VA_ARGS__);                                      \
  }
SYCLIFY_RESIDENT_FORM(sample_2d, (float y), y)
SYCLIFY_RESIDENT_FORM(sample_3d, (float y, float z), y, z)
SYCLIFY_RESIDENT_FORM(sample_2d_layered, (float y, int layer), y, layer)
SYCLIFY_RESIDENT_FORM(sample_2d_lod, (float y, float level), y, level)
SYCLIFY_RESIDENT_FORM(sample_3d_lod, (float y, float z, float level), y, z, level)
SYCLIFY_RESIDENT_FORM(sample_2d_layered_lod, (float y, int layer, float level), y, layer, level)
SYCLIFY_RESIDENT_FORM(sample_2d_grad, (float y, float2 across, float2 down), y, across, down)
SYCLIFY_RESIDENT_FORM(sample_3d_grad, (float y, float z, float4 across, float4 down), y, z, across, down)
SYCLIFY_RESIDENT_FORM(sample_2d_layered_grad, (float y, int layer, float2 across, float2 down), y, layer,
                      across, down)
#undef SYCLIFY_RESIDENT_FORM
#undef SYCLIFY_SPREAD
template <class T> T gather_2d(texture_object texture, float x, float y, bool *resident, int channel = 0) {
  return *resident = true, gather_2d<T>(texture, x, y, channel);
}

/// Each read has a form that stores through its first argument, and so needs no `<T>`.
#define SYCLIFY_STORING_FORM(read)                                                                           \
  template <class T, class... Arguments>                                                                     \
  void read(T *result, texture_object texture, Arguments... arguments) {                                     \
    *result = syclify::read<T>(texture, arguments...);                                                       \
  }
SYCLIFY_STORING_FORM(fetch_1d)
SYCLIFY_STORING_FORM(gather_2d)
SYCLIFY_STORING_FORM(sample_1d)
SYCLIFY_STORING_FORM(sample_2d)
SYCLIFY_STORING_FORM(sample_3d)
SYCLIFY_STORING_FORM(sample_1d_layered)
SYCLIFY_STORING_FORM(sample_2d_layered)
SYCLIFY_STORING_FORM(sample_cubemap)
SYCLIFY_STORING_FORM(sample_cubemap_layered)
SYCLIFY_STORING_FORM(sample_1d_lod)
SYCLIFY_STORING_FORM(sample_2d_lod)
SYCLIFY_STORING_FORM(sample_3d_lod)
SYCLIFY_STORING_FORM(sample_1d_layered_lod)
SYCLIFY_STORING_FORM(sample_2d_layered_lod)
SYCLIFY_STORING_FORM(sample_cubemap_lod)
SYCLIFY_STORING_FORM(sample_cubemap_layered_lod)
SYCLIFY_STORING_FORM(sample_1d_grad)
SYCLIFY_STORING_FORM(sample_2d_grad)
SYCLIFY_STORING_FORM(sample_3d_grad)
SYCLIFY_STORING_FORM(sample_1d_layered_grad)
SYCLIFY_STORING_FORM(sample_2d_layered_grad)
SYCLIFY_STORING_FORM(sample_cubemap_grad)
SYCLIFY_STORING_FORM(sample_cubemap_layered_grad)
#undef SYCLIFY_STORING_FORM

} // namespace syclify

SYCLIFY_END_INLINING
