// The driver API's arrays, textures and surfaces. Its handles are the runtime's.
#pragma once

#include <syclify/detail/driver_call.hpp>
#include <syclify/image_copy.hpp>
#include <syclify/image_object.hpp>

namespace syclify {
namespace types {

/// The type of a texel's channels. A unorm or snorm format gives their number too.
enum array_format {
  format_uint8 = 1,
  format_uint16,
  format_uint32,
  format_int8 = 8,
  format_int16,
  format_int32,
  format_half = 0x10,
  format_float = 0x20,
  format_unorm_8x1 = 0xc0,
  format_unorm_8x2,
  format_unorm_8x4,
  format_unorm_16x1,
  format_unorm_16x2,
  format_unorm_16x4,
  format_snorm_8x1,
  format_snorm_8x2,
  format_snorm_8x4,
  format_snorm_16x1,
  format_snorm_16x2,
  format_snorm_16x4
};

/// The order of a cubemap's faces.
enum cubemap_face {
  face_positive_x,
  face_negative_x,
  face_positive_y,
  face_negative_y,
  face_positive_z,
  face_negative_z
};

/// The shape and format of an array.
struct driver_array_2d {
  size_t Width, Height;
  array_format Format;
  unsigned NumChannels;
};
struct driver_array_3d {
  size_t Width, Height, Depth;
  array_format Format;
  unsigned NumChannels, Flags;
};

/// The driver's forms of resource_description and texture_description.
struct driver_resource {
  resource_type resType;
  union {
    struct {
      image_array *hArray;
    } array;
    struct {
      mipmapped_array *hMipmappedArray;
    } mipmap;
    struct {
      detail::device_address devPtr;
      array_format format;
      unsigned numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      detail::device_address devPtr;
      array_format format;
      unsigned numChannels;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
  unsigned flags;
};
struct driver_sampling {
  address_mode addressMode[3];
  filter_mode filterMode;
  unsigned flags, maxAnisotropy;
  filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor[4];
};

} // namespace types

/// Flags of driver_sampling. Without the first, 8- and 16-bit integers are read as normalised floats.
inline constexpr unsigned sampling_integers = 1, sampling_normalized_coordinates = 2, sampling_srgb = 0x10,
                          sampling_exact_trilinear = 0x20, sampling_seamless = 0x40;

namespace detail {

inline channel_format format_of(array_format format, unsigned channels) {
  require(channels == 1 || channels == 2 || channels == 4);
  if (format >= format_unorm_8x1 && format <= format_snorm_16x4)
    return normalized_format(channel_kind(channel_unorm_8x1 + (format - format_unorm_8x1)));
  if (format == format_half || format == format_float)
    return uniform_format(format == format_half ? 16 : 32, int(channels), channel_float);
  const bool has_sign = format >= format_int8;
  const unsigned place = format - (has_sign ? format_int8 : format_uint8);
  require(place < 3);
  return uniform_format(8 << place, int(channels), has_sign ? channel_signed : channel_unsigned);
}

inline array_format driver_format(const channel_format &format) {
  if (is_normalized(format.f))
    return array_format(format_unorm_8x1 + (format.f - channel_unorm_8x1));
  if (format.f == channel_float)
    return format.x == 16 ? format_half : format_float;
  return array_format((is_signed(format.f) ? format_int8 : format_uint8) + format.x / 16);
}

inline status create_array_3d(image_array **array, const driver_array_3d *shape) {
  const channel_format format = format_of(given(shape).Format, shape->NumChannels);
  return malloc_array_3d(array, &format, {shape->Width, shape->Height, shape->Depth}, shape->Flags);
}

inline status create_array_2d(image_array **array, const driver_array_2d *shape) {
  const driver_array_3d whole = {given(shape).Width, shape->Height, 0, shape->Format, shape->NumChannels, 0};
  return create_array_3d(array, &whole);
}

inline status create_mipmap(mipmapped_array **mipmap, const driver_array_3d *shape, unsigned levels) {
  const channel_format format = format_of(given(shape).Format, shape->NumChannels);
  return malloc_mipmap(mipmap, &format, {shape->Width, shape->Height, shape->Depth}, levels, shape->Flags);
}

inline status describe_array_3d(driver_array_3d *shape, const image_array *array) {
  const extent_3d size = known(array)->extent;
  return give(shape, driver_array_3d{size.width, size.height, size.depth, driver_format(array->format),
                                     unsigned(channel_count(array->format)), array->flags});
}

inline status describe_array_2d(driver_array_2d *shape, const image_array *array) {
  driver_array_3d whole;
  describe_array_3d(&whole, array);
  require(whole.Depth == 0);
  return give(shape, driver_array_2d{whole.Width, whole.Height, whole.Format, whole.NumChannels});
}

inline resource_description runtime_form(const driver_resource &from) {
  resource_description to = {from.resType, {}, from.flags};
  if (from.resType == resource_array)
    to.res.array = {from.res.array.hArray};
  else if (from.resType == resource_mipmap)
    to.res.mipmap = {from.res.mipmap.hMipmappedArray};
  else if (const auto &run = from.res.linear; from.resType == resource_linear)
    to.res.linear = {pointer_at(run.devPtr), format_of(run.format, run.numChannels), run.sizeInBytes};
  else if (const auto &plane = from.res.pitch2D; from.resType == resource_pitched)
    to.res.pitch2D = {pointer_at(plane.devPtr), format_of(plane.format, plane.numChannels), plane.width,
                      plane.height, plane.pitchInBytes};
  return to;
}

template <bool IsSurface> status describe_resource(driver_resource *resource, uint64_t handle) {
  const resource_description from = object_at(handle, IsSurface).resource;
  driver_resource to = {from.resType, {}, from.flags};
  if (from.resType == resource_array)
    to.res.array = {from.res.array.array};
  else if (from.resType == resource_mipmap)
    to.res.mipmap = {from.res.mipmap.mipmap};
  else if (const auto &run = from.res.linear; from.resType == resource_linear)
    to.res.linear = {uintptr_t(run.devPtr), driver_format(run.desc), unsigned(channel_count(run.desc)),
                     run.sizeInBytes};
  else if (const auto &plane = from.res.pitch2D; from.resType == resource_pitched)
    to.res.pitch2D = {uintptr_t(plane.devPtr),
                      driver_format(plane.desc),
                      unsigned(channel_count(plane.desc)),
                      plane.width,
                      plane.height,
                      plane.pitchInBytes};
  return give(resource, to);
}

inline status create_driver_texture(texture_object *texture, const driver_resource *resource,
                                    const driver_sampling *sampling, const view_description *view) {
  const resource_description memory = runtime_form(given(resource));
  const unsigned flags = given(sampling).flags;
  texture_description how = {};
  copy_shared_settings(how, *sampling);
  std::copy_n(sampling->borderColor, 4, how.borderColor);
  how.readMode = flags & sampling_integers ? read_element : read_normalized;
  how.normalizedCoords = bool(flags & sampling_normalized_coordinates);
  how.sRGB = bool(flags & sampling_srgb);
  how.disableTrilinearOptimization = bool(flags & sampling_exact_trilinear);
  how.seamlessCubemap = bool(flags & sampling_seamless);
  return create_texture(texture, &memory, &how, view);
}

inline status describe_sampling(driver_sampling *sampling, texture_object texture) {
  const texture_description how = object_at(texture, false).sampling;
  copy_shared_settings(given(sampling), how);
  std::copy_n(how.borderColor, 4, sampling->borderColor);
  sampling->flags = (how.readMode == read_element ? sampling_integers : 0) |
                    (how.normalizedCoords ? sampling_normalized_coordinates : 0) |
                    (how.sRGB ? sampling_srgb : 0) |
                    (how.disableTrilinearOptimization ? sampling_exact_trilinear : 0) |
                    (how.seamlessCubemap ? sampling_seamless : 0);
  return success;
}

inline status create_driver_surface(surface_object *surface, const driver_resource *resource) {
  const resource_description memory = runtime_form(given(resource));
  return create_surface(surface, &memory);
}

inline status put_now(image_array *to, size_t x, const void *from, size_t bytes) {
  return copy_to_array(to, x, 0, from, bytes, any_direction);
}
inline status put_later(image_array *to, size_t x, const void *from, size_t bytes, stream s) {
  return copy_to_array_async(to, x, 0, from, bytes, any_direction, s);
}
inline status take_now(void *to, const image_array *from, size_t x, size_t bytes) {
  return copy_from_array(to, from, x, 0, bytes, any_direction);
}
inline status take_later(void *to, const image_array *from, size_t x, size_t bytes, stream s) {
  return copy_from_array_async(to, from, x, 0, bytes, any_direction, s);
}
inline status pass_now(image_array *to, size_t to_x, const image_array *from, size_t from_x, size_t bytes) {
  return copy_between_arrays(to, to_x, 0, from, from_x, 0, bytes);
}

} // namespace detail

namespace driver {

/// Make, describe and destroy arrays and mipmapped arrays.
inline constexpr auto &array_create = detail::driver_call<detail::create_array_2d>;
inline constexpr auto &array_3d_create = detail::driver_call<detail::create_array_3d>;
inline constexpr auto &array_describe = detail::driver_call<detail::describe_array_2d>;
inline constexpr auto &array_3d_describe = detail::driver_call<detail::describe_array_3d>;
inline constexpr auto &array_destroy = detail::driver_call<syclify::free_array>;
inline constexpr auto &mipmap_create = detail::driver_call<detail::create_mipmap>;
inline constexpr auto &mipmap_get_level = detail::driver_call<syclify::get_mipmap_level>;
inline constexpr auto &mipmap_destroy = detail::driver_call<syclify::free_mipmap>;

/// Copy bytes to, from and between 1-D arrays, from a byte offset on.
inline constexpr auto &copy_host_to_array = detail::driver_call<detail::put_now>;
inline constexpr auto &copy_host_to_array_async = detail::driver_call<detail::put_later>;
inline constexpr auto &copy_array_to_host = detail::driver_call<detail::take_now>;
inline constexpr auto &copy_array_to_host_async = detail::driver_call<detail::take_later>;
inline constexpr auto &copy_device_to_array =
    detail::driver_call_taking<detail::put_now, image_array *, size_t, detail::device_address, size_t>;
inline constexpr auto &copy_array_to_device =
    detail::driver_call_taking<detail::take_now, detail::device_address, const image_array *, size_t, size_t>;
inline constexpr auto &copy_between_arrays = detail::driver_call<detail::pass_now>;

/// Make, describe and destroy textures and surfaces.
inline constexpr auto &create_texture = detail::driver_call<detail::create_driver_texture>;
inline constexpr auto &get_texture_resource = detail::driver_call<detail::describe_resource<false>>;
inline constexpr auto &get_texture_description = detail::driver_call<detail::describe_sampling>;
inline constexpr auto &get_texture_view = detail::driver_call<syclify::get_texture_view>;
inline constexpr auto &destroy_texture = detail::driver_call<syclify::destroy_texture>;
inline constexpr auto &create_surface = detail::driver_call<detail::create_driver_surface>;
inline constexpr auto &get_surface_resource = detail::driver_call<detail::describe_resource<true>>;
inline constexpr auto &destroy_surface = detail::driver_call<syclify::destroy_surface>;

} // namespace driver
} // namespace syclify
