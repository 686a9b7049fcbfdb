// The native path's host side: arrays and their copies, and the handles behind textures and surfaces.
#pragma once

#include <syclify/detail/texels.hpp>

#if !defined(SYCL_EXT_ONEAPI_BINDLESS_IMAGES)
#error "SYCLIFY_BINDLESS_IMAGES needs the sycl_ext_oneapi_bindless_images extension"
#endif

namespace syclify::backend::bindless {

namespace images = sycl::ext::oneapi::experimental;

// A status cannot say what is lacking, and many programs check none.
inline void require_support(bool supported, const char *what) {
  if (!supported) {
    fprintf(stderr, "syclify: bindless images cannot give %s here; build without SYCLIFY_BINDLESS_IMAGES\n",
            what);
    throw error_not_supported;
  }
}

inline sycl::image_channel_type channel_type(const channel_format &format, bool normalized) {
  using type = sycl::image_channel_type;
  static constexpr type integers[2][2][3] = {
      {{type::unsigned_int8, type::unsigned_int16, type::unsigned_int32},
       {type::signed_int8, type::signed_int16, type::signed_int32}},
      {{type::unorm_int8, type::unorm_int16}, {type::snorm_int8, type::snorm_int16}}};
  if (format.f == channel_float)
    return format.x == 16 ? type::fp16 : type::fp32;
  return integers[normalized || detail::is_normalized(format.f)][detail::is_signed(format.f)][format.x / 16];
}

inline images::image_descriptor describe(const channel_format &format, extent_3d size, unsigned flags = 0,
                                         size_t levels = 1) {
  images::image_descriptor made;
  made.width = size.width;
  made.height = size.height;
  made.num_channels = detail::channel_count(format);
  made.channel_type = channel_type(format, false);
  made.num_levels = unsigned(levels);
  if (flags & (array_layered | array_cubemap)) {
    require_support(levels == 1, "mipmapped layers or cubemaps");
    made.type = images::image_type::array;
    // The extension refuses an array of one layer.
    made.array_size = std::max(unsigned(size.depth), 2u);
  } else {
    made.type = levels > 1 ? images::image_type::mipmap : images::image_type::standard;
    made.depth = size.depth;
  }
  return made;
}

// One level of an array, or all of them.
struct image final : detail::opaque_array {
  image(images::image_mem_handle memory, const images::image_descriptor &shape, const channel_format &format)
      : memory(memory), shape(shape), format(format) {}
  status copy(const copy_3d_parameters &copy, extent_3d size, stream s, detail::timing when) const override;

  images::image_mem_handle memory;
  images::image_descriptor shape;
  channel_format format;
};

// Whether the compiler has the extension's copies of a region that stay on the device.
template <class Queue, class = void> inline constexpr bool copies_on_device = false;
template <class Queue>
inline constexpr bool copies_on_device<
    Queue,
    std::void_t<decltype(std::declval<Queue>().ext_oneapi_copy(
        std::declval<const void *>(), sycl::range<3>(), images::image_descriptor(), size_t(),
        images::image_mem_handle(), sycl::range<3>(), images::image_descriptor(), sycl::range<3>()))>> = true;

// Moves rows between an image and plain memory, whose pitch is a number of whole texels.
template <class Queue>
void copy_plane(Queue &queue, bool inward, const image &array, sycl::range<3> at, const detail::box &plain,
                sycl::range<3> size) {
  const sycl::range<3> origin(0, 0, 0), whole(plain.pitch / detail::texel_bytes(array.format), size[1], 1);
  if (plain.where != detail::residence::device_only) {
    inward ? queue.ext_oneapi_copy(plain.start, origin, whole, array.memory, at, array.shape, size)
           : queue.ext_oneapi_copy(array.memory, at, array.shape, plain.start, origin, whole, size);
  } else if constexpr (copies_on_device<Queue>) {
    const auto rows = describe(array.format, {size[0], array.shape.height ? size[1] : 0, 0});
    inward
        ? queue.ext_oneapi_copy(plain.start, origin, rows, plain.pitch, array.memory, at, array.shape, size)
        : queue.ext_oneapi_copy(array.memory, at, array.shape, plain.start, origin, rows, plain.pitch, size);
  }
}

template <class Queue>
void copy_images(Queue &queue, const image &to, sycl::range<3> to_at, const image &from,
                 sycl::range<3> from_at, sycl::range<3> size) {
  if constexpr (copies_on_device<Queue>)
    queue.ext_oneapi_copy(from.memory, from_at, from.shape, to.memory, to_at, to.shape, size);
}

inline status image::copy(const copy_3d_parameters &copy, extent_3d size, stream s,
                          detail::timing when) const {
  const size_t texel = detail::texel_bytes(format);
  auto in_texels = [&](size_t bytes, size_t y, size_t z) {
    require_support(bytes % texel == 0, "a copy of part of a texel");
    return sycl::range<3>(bytes / texel, y, z);
  };
  auto place_in = [&](const image_array *array, const pitched_pointer &unused, position_3d at) {
    at = detail::place_in(*array, unused, at, size);
    return in_texels(at.x, at.y, at.z);
  };
  const sycl::range<3> texels = in_texels(size.width, size.height, size.depth);
  const bool inward = copy.dstArray;
  const sycl::range<3> at = inward ? place_in(copy.dstArray, copy.dstPtr, copy.dstPos)
                                   : place_in(copy.srcArray, copy.srcPtr, copy.srcPos);
  const image array = static_cast<const image &>(*(inward ? copy.dstArray : copy.srcArray)->opaque);

  if (copy.dstArray && copy.srcArray) {
    const image from = static_cast<const image &>(*copy.srcArray->opaque);
    const sycl::range<3> from_at = place_in(copy.srcArray, copy.srcPtr, copy.srcPos);
    require_support(copies_on_device<sycl::queue> &&
                        detail::texel_bytes(array.format) == detail::texel_bytes(from.format),
                    "this copy between arrays");
    return detail::transfer(s, when, copy_node, detail::residence::device_only, [=](sycl::queue &queue) {
      copy_images(queue, array, at, from, from_at, texels);
    });
  }

  const detail::box plain = inward ? detail::box_in(copy.srcPtr, copy.srcPos, size, when)
                                   : detail::box_in(copy.dstPtr, copy.dstPos, size, when);
  require_support(copies_on_device<sycl::queue> || plain.where != detail::residence::device_only,
                  "a copy between an array and device memory");
  // The extension has no slice pitch, and counts the host's row pitch in texels.
  const size_t rows = plain.pitch % texel == 0 ? size.height : 1, pitch = rows > 1 ? plain.pitch : size.width;
  return detail::transfer(s, when, copy_node, plain.where, [=](sycl::queue &queue) {
    for (size_t z = 0; z < size.depth; ++z)
      for (size_t y = 0; y < size.height; y += rows)
        copy_plane(queue, inward, array, at + sycl::range<3>(0, y, z),
                   {plain.start + z * plain.slice_pitch + y * plain.pitch, pitch, 0, plain.where},
                   {texels[0], rows, 1});
  });
}

// Calls `release` when the last copy of the result is gone.
template <class Release> std::shared_ptr<void> finally(Release release) {
  return {nullptr, [release](void *) mutable { detail::guarded([&] { return release(), success; }); }};
}

struct storage {
  image whole;
  std::shared_ptr<void> allocation;
  std::vector<image> levels = {};
};

// Gives image memory to the levels of an array.
inline void allocate(mipmapped_array &array, detail::device_state &device) {
  require_support(device.device.has(sycl::aspect::ext_oneapi_bindless_images), "any array");
  const image_array &first = array.levels[0];
  const auto shape = describe(first.format, first.extent, first.flags, array.levels.size());
  const auto memory = images::alloc_image_mem(shape, device.device, device.context);
  const std::shared_ptr<storage> made(new storage{
      {memory, shape, first.format},
      finally([=, &device] { images::free_image_mem(memory, shape.type, device.device, device.context); })});
  made->levels.reserve(array.levels.size());
  for (image_array &level : array.levels) {
    const auto part = shape.num_levels == 1
                          ? memory
                          : images::get_mip_level_mem_handle(memory, unsigned(made->levels.size()),
                                                             device.device, device.context);
    level.opaque =
        &made->levels.emplace_back(part, describe(level.format, level.extent, level.flags), level.format);
  }
  array.hardware = made;
}

inline images::bindless_image_sampler make_sampler(const detail::sampler &s, unsigned anisotropy) {
  using sycl::addressing_mode;
  static constexpr addressing_mode modes[] = {addressing_mode::repeat, addressing_mode::clamp_to_edge,
                                              addressing_mode::mirrored_repeat, addressing_mode::clamp};
  auto filter = [](bool linear) {
    return linear ? sycl::filtering_mode::linear : sycl::filtering_mode::nearest;
  };
  images::bindless_image_sampler made;
  for (int axis = 0; axis < 3; ++axis)
    made.addressing[axis] = modes[s.address[axis]];
  made.coordinate = s.normalized ? sycl::coordinate_normalization_mode::normalized
                                 : sycl::coordinate_normalization_mode::unnormalized;
  made.filtering = filter(s.linear);
  made.mipmap_filtering = filter(s.blends_levels);

  made.min_mipmap_level_clamp = s.lowest_level;
  made.max_mipmap_level_clamp = s.highest_level;
  made.max_anisotropy = float(std::clamp(anisotropy, 1u, 16u));
  return made;
}

template <class Handle>
std::shared_ptr<void> keep(detail::sampler &s, Handle handle, detail::device_state &device) {
  s.hardware = handle.raw_handle;
  return finally(
      [handle, &device]() mutable { images::destroy_image_handle(handle, device.device, device.context); });
}

// Surfaces are untyped, so the image is opened as unsigned integers of a texel's size.
inline std::shared_ptr<void> open_surface(detail::sampler &s, const image_array &array,
                                          detail::device_state &device) {
  const image &level = static_cast<const image &>(*array.opaque);
  const int bytes = int(s.texel_bytes);
  const auto shape =
      describe(detail::uniform_format(8 * std::min(bytes, 4), std::max(bytes / 4, 1), channel_unsigned),
               array.extent, array.flags);
  return keep(s, images::create_image(level.memory, shape, device.device, device.context), device);
}

// Linear memory needs no handle: it is never filtered, so kernels read it directly.
inline std::shared_ptr<void> open_texture(detail::sampler &s, const resource_description &resource,
                                          const texture_description &how, bool has_view,
                                          detail::device_state &device) {
  if (resource.resType == resource_linear)
    return nullptr;
  require_support(!has_view, "a resource view");
  require_support(!s.seamless || !s.linear, "filtering across a cubemap's seams");
  require_support(!how.sRGB || s.largest != 255, "sRGB decoding");
  require_support(!s.has_border || !(s.border[0] | s.border[1] | s.border[2] | s.border[3]),
                  "a border colour other than zero");
  const auto sampler = make_sampler(s, how.maxAnisotropy);
  if (resource.resType == resource_pitched) {
    require_support(device.device.has(sycl::aspect::ext_oneapi_bindless_images_2d_usm),
                    "a texture over pitched memory");
    const auto &plane = resource.res.pitch2D;
    auto shape = describe(plane.desc, {plane.width, plane.height, 0});
    shape.channel_type = channel_type(plane.desc, s.largest != 0);
    return keep(
        s,
        images::create_image(plane.devPtr, plane.pitchInBytes, sampler, shape, device.device, device.context),
        device);
  }
  image source = resource.resType == resource_array
                     ? static_cast<const image &>(*resource.res.array.array->opaque)
                     : static_cast<const storage *>(resource.res.mipmap.mipmap->hardware.get())->whole;
  source.shape.channel_type = channel_type(source.format, s.largest != 0);
  return keep(s, images::create_image(source.memory, sampler, source.shape, device.device, device.context),
              device);
}

} // namespace syclify::backend::bindless
