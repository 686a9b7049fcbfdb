// Creating, querying and destroying texture and surface objects.
#pragma once

#include <syclify/image_array.hpp>

namespace syclify {
namespace detail {

inline constexpr size_t longest_linear_texture = INT_MAX;

// What an object was made with.
struct image_object {
  bool is_surface;
  resource_description resource;
  texture_description sampling;
  view_description view;
  // Owns the native path's handle.
  std::shared_ptr<void> hardware = {};
};

// Copies what every form of a texture's settings has under the same name.
template <class To, class From> void copy_shared_settings(To &to, const From &from) {
  std::copy_n(from.addressMode, 3, to.addressMode);
  to.filterMode = from.filterMode;
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapFilterMode = from.mipmapFilterMode;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
}

// The memory that an object reads.
struct viewed_memory {
  channel_format format;
  std::vector<image_level> levels;
  unsigned array_flags = 0;
};

inline viewed_memory view_rows(void *start, const channel_format &format, size_t width, size_t height,
                               size_t pitch) {
  const size_t element = texel_bytes(format);
  require(width > 0 && height > 0 && (uintptr_t(start) | pitch) % element == 0 && pitch <= UINT_MAX);
  const size_t bytes = (height - 1) * pitch + width * element;
  require(locate(start, bytes) != residence::pageable ||
          backend::reaches_pageable_memory(current_device().device));
  return {format, {{uintptr_t(start), 0, uint32_t(pitch), {int(width), int(height), 1}}}};
}

inline channel_format format_of(view_format format) {
  require(unsigned(format) <= view_float4, error_not_supported);
  const int place = format - view_uchar1;
  if (format >= view_half1)
    return uniform_format(format < view_float1 ? 16 : 32, channels_at(place), channel_float);
  return uniform_format(8 << place / 6, channels_at(place),
                        place / 3 % 2 ? channel_signed : channel_unsigned);
}

inline viewed_memory view_levels(const image_array *levels, size_t count, const view_description *view) {
  viewed_memory seen = {levels->format, {}, levels->flags};
  size_t first_slice = 0, last_slice = SIZE_MAX;
  if (view) {
    if (view->format != view_none)
      seen.format = format_of(view->format);
    require(texel_bytes(seen.format) == levels->element_bytes && view->width == levels->extent.width);
    require(view->firstMipmapLevel <= view->lastMipmapLevel && view->lastMipmapLevel < count);
    if (levels->flags & array_layered) {
      const size_t faces = levels->flags & array_cubemap ? 6 : 1;
      require(view->firstLayer <= view->lastLayer && view->lastLayer < levels->slices / faces);
      first_slice = view->firstLayer * faces;
      last_slice = view->lastLayer * faces + faces - 1;
    }
    levels += view->firstMipmapLevel;
    count = view->lastMipmapLevel - view->firstMipmapLevel + 1;
  }
  for (const image_array *level = levels; level < levels + count; ++level) {
    const pitched_pointer &rows = level->rows;
    const size_t slice_pitch = rows.pitch * rows.ysize,
                 slices = std::min(last_slice, level->slices - 1) + 1 - first_slice;
    seen.levels.push_back({uintptr_t(rows.ptr) + first_slice * slice_pitch,
                           slice_pitch,
                           uint32_t(rows.pitch),
                           {int(level->extent.width), int(rows.ysize), int(slices)}});
  }
  return seen;
}

inline viewed_memory view_resource(const resource_description &resource, const view_description *view) {
  switch (resource.resType) {
  case resource_array:
    return view_levels(known(resource.res.array.array).get(), 1, view);
  case resource_mipmap: {
    const auto &levels = known(resource.res.mipmap.mipmap)->levels;
    return view_levels(levels.data(), levels.size(), view);
  }
  case resource_linear: {
    const auto &run = resource.res.linear;
    // CUDA lets the size run past the allocation, and a reference's does by default.
    const std::optional<allocation> holder = allocations().find(run.devPtr);
    const size_t room = holder ? holder->base + holder->bytes - static_cast<char *>(run.devPtr) : SIZE_MAX;
    const size_t width = std::min(run.sizeInBytes, room) / texel_bytes(run.desc);
    require(!view && width <= longest_linear_texture);
    return view_rows(run.devPtr, run.desc, width, 1, 0);
  }
  case resource_pitched: {
    const auto &plane = resource.res.pitch2D;
    require(!view && std::max(plane.width, plane.height) <= longest_image_side &&
            plane.width * texel_bytes(plane.desc) <= plane.pitchInBytes);
    return view_rows(plane.devPtr, plane.desc, plane.width, plane.height, plane.pitchInBytes);
  }
  }
  throw error_invalid_value;
}

inline void set_format(sampler &s, const channel_format &format, read_mode mode) {
  s.texel_bytes = uint32_t(texel_bytes(format));
  s.channels = channel_count(format);
  s.channel_bits = format.x;
  s.is_signed = is_signed(format.f);
  s.is_half = format.f == channel_float && format.x == 16;
  if (is_normalized(format.f) || (mode == read_normalized && format.f != channel_float && format.x < 32)) {
    s.largest = float((1 << (format.x - s.is_signed)) - 1);
    s.reciprocal = 1 / s.largest;
  }
}

inline void set_addressing(sampler &s, const texture_description &how, bool is_cubemap) {
  require(is_cubemap || !how.seamlessCubemap);
  s.seamless = how.seamlessCubemap;
  s.normalized = how.normalizedCoords || is_cubemap;
  for (int axis = 0; axis < 3; ++axis) {
    const address_mode mode = how.addressMode[axis];
    require(unsigned(mode) <= address_border);
    s.address[axis] = !s.seamless && (s.normalized || mode == address_border) ? mode : address_clamp;
    s.has_border |= s.address[axis] == address_border;
  }
  memcpy(s.border, how.borderColor, sizeof s.border);
}

inline sampler make_sampler(const viewed_memory &memory, resource_type type, const texture_description &how) {
  require(unsigned(how.filterMode) <= filter_linear && unsigned(how.mipmapFilterMode) <= filter_linear &&
          unsigned(how.readMode) <= read_normalized);
  sampler s = {};
  set_format(s, memory.format, how.readMode);
  set_addressing(s, how, memory.array_flags & array_cubemap);
  require(s.normalized || type != resource_mipmap);
  s.linear = how.filterMode == filter_linear && type != resource_linear;
  require(!s.linear || s.largest != 0 || memory.format.f == channel_float, error_invalid_filter_setting);
  s.blends_levels = how.mipmapFilterMode == filter_linear && memory.levels.size() > 1;
  s.level_bias = how.mipmapLevelBias;
  s.highest_level = std::min(float(memory.levels.size() - 1), std::max(0.0f, how.maxMipmapLevelClamp));
  s.lowest_level = std::min(s.highest_level, std::max(0.0f, how.minMipmapLevelClamp));
  s.base = memory.levels[size_t(std::min(s.highest_level, std::max(s.lowest_level, s.level_bias)) + 0.5f)];
  return s;
}

inline float srgb_to_linear(int code) {
  const double x = code / 255.0;
  return float(x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4));
}

inline uint64_t create_image_object(image_object object, bool has_view, device_state &device) {
  const viewed_memory memory = view_resource(object.resource, has_view ? &object.view : nullptr);
  sampler s = make_sampler(memory, object.resource.resType, object.sampling);

#ifdef SYCLIFY_BINDLESS_IMAGES
  object.hardware = object.is_surface
                        ? image_path::open_surface(s, *object.resource.res.array.array, device)
                        : image_path::open_texture(s, object.resource, object.sampling, has_view, device);
#endif
  std::vector<float> srgb(object.sampling.sRGB && s.largest == 255 ? 256 : 0);
  for (size_t code = 0; code < srgb.size(); ++code)
    srgb[code] = srgb_to_linear(int(code));

  const size_t table_at = sizeof s + memory.levels.size() * sizeof(image_level);
  std::vector<char> bytes(table_at + srgb.size() * sizeof(float));
  char *address = allocate_image_memory(
      bytes.size(), device, [](char *freed) { image_table<image_object>::get().remove(uintptr_t(freed)); });
  if (!srgb.empty()) {
    s.srgb_table = uintptr_t(address) + table_at;
    memcpy(&bytes[table_at], srgb.data(), bytes.size() - table_at);
  }
  memcpy(&bytes[0], &s, sizeof s);
  memcpy(&bytes[sizeof s], memory.levels.data(), table_at - sizeof s);
  upload(device, address, bytes.data(), bytes.size());
  image_table<image_object>::get().add(uintptr_t(address), std::make_shared<image_object>(object));
  return uintptr_t(address);
}

inline image_object object_at(uint64_t handle, bool is_surface) {
  const image_object found = *image_table<image_object>::get().find(handle, error_invalid_value);
  return require(found.is_surface == is_surface), found;
}

inline status destroy_image_object(uint64_t handle, bool is_surface) {
  return guarded([&] {
    if (handle == 0)
      return success;
    object_at(handle, is_surface);
    return free_device(reinterpret_cast<void *>(handle));
  });
}

} // namespace detail

/// Makes a texture. It is a view: later writes to its memory show through it.
inline status create_texture(texture_object *texture, const resource_description *resource,
                             const texture_description *sampling, const view_description *view) {
  return detail::guarded([&] {
    detail::given(texture) = 0;
    const detail::image_object object = {false, detail::given(resource), detail::given(sampling),
                                         view ? *view : view_description{}};
    return detail::give(texture, detail::create_image_object(object, view, detail::current_device()));
  });
}

/// Makes a surface over an array.
inline status create_surface(surface_object *surface, const resource_description *resource) {
  return detail::guarded([&] {
    detail::given(surface) = 0;
    detail::require(detail::given(resource).resType == resource_array);
    return detail::give(
        surface, detail::create_image_object({true, *resource, {}, {}}, false, detail::current_device()));
  });
}

/// Wait for the devices, and destroy an object. Its memory stays.
inline status destroy_texture(texture_object texture) { return detail::destroy_image_object(texture, false); }
inline status destroy_surface(surface_object surface) { return detail::destroy_image_object(surface, true); }

/// Give what an object was made with. A texture made without a view has one of zeros.
inline status get_texture_resource(resource_description *resource, texture_object texture) {
  return detail::guarded([&] { return detail::give(resource, detail::object_at(texture, false).resource); });
}
inline status get_texture_description(texture_description *sampling, texture_object texture) {
  return detail::guarded([&] { return detail::give(sampling, detail::object_at(texture, false).sampling); });
}
inline status get_texture_view(view_description *view, texture_object texture) {
  return detail::guarded([&] { return detail::give(view, detail::object_at(texture, false).view); });
}
inline status get_surface_resource(resource_description *resource, surface_object surface) {
  return detail::guarded([&] { return detail::give(resource, detail::object_at(surface, true).resource); });
}

/// Gives the most texels that a texture over linear memory can have.
inline status get_longest_linear_texture(size_t *texels, const channel_format *format, int device) {
  return detail::guarded([&] {
    detail::device_at(device);
    detail::texel_bytes(detail::given(format));
    return detail::give(texels, detail::longest_linear_texture);
  });
}

} // namespace syclify
