// Image memory: arrays, layered arrays, cubemaps and mipmaps.
#pragma once

#include <syclify/detail/image_path.hpp>
#include <syclify/detail/image_table.hpp>

namespace syclify {
namespace detail {

// Beyond this a float cannot name every texel's centre.
inline constexpr size_t longest_image_side = size_t(1) << 22;

inline std::shared_ptr<const image_array> known(const image_array *array) {
  return image_table<const image_array>::get().find(uintptr_t(array), error_invalid_resource_handle);
}
inline std::shared_ptr<mipmapped_array> known(const mipmapped_array *mipmap) {
  return image_table<mipmapped_array>::get().find(uintptr_t(mipmap), error_invalid_resource_handle);
}

inline bool has_layers(unsigned flags) { return flags & (array_layered | array_cubemap); }

inline void require_array_shape(extent_3d size, unsigned flags) {
  require(flags < 2 * array_gather && size.width > 0);
  require(std::max({size.width, size.height, size.depth}) <= longest_image_side);
  require(has_layers(flags) ? size.depth > 0 : size.height > 0 || size.depth == 0);
  if (flags & array_cubemap)
    require(size.width == size.height && (flags & array_layered ? size.depth % 6 == 0 : size.depth == 6));
  if (flags & array_gather)
    require(size.height > 0 && size.depth == 0);
}

// The levels from `size` down, as many as are wanted and can be made. They have no memory yet.
inline std::vector<image_array> plan_levels(const channel_format &format, extent_3d size, unsigned flags,
                                            unsigned wanted, const mipmapped_array *owner) {
  const size_t element = texel_bytes(format);
  require_array_shape(size, flags);
  auto halve = [](size_t &side) { return side > 1 && (side /= 2); };
  std::vector<image_array> levels;
  for (bool smaller = true; smaller && levels.size() < std::max(wanted, 1u);) {
    const size_t row = size.width * element;
    levels.push_back({{nullptr, row, row, std::max<size_t>(size.height, 1)},
                      std::max<size_t>(size.depth, 1),
                      element,
                      format,
                      size,
                      flags,
                      owner});
    smaller = halve(size.width);
    smaller |= halve(size.height);
    smaller |= !has_layers(flags) && halve(size.depth);
  }
  return levels;
}

// A level in image memory has a little plain memory too, through which a reset of the device finds it.
inline size_t level_bytes(const image_array &level) {
  if (level.opaque)
    return allocation_alignment;
  return round_up(checked_product(level.rows.pitch * level.rows.ysize, level.slices, error_memory_allocation),
                  allocation_alignment);
}

inline mipmapped_array *allocate_levels(const channel_format *format, extent_3d size, unsigned flags,
                                        unsigned wanted, bool has_mipmaps) {
  const auto made = std::make_shared<mipmapped_array>();
  *made = {plan_levels(given(format), size, flags, wanted, made.get()), has_mipmaps};

#ifdef SYCLIFY_BINDLESS_IMAGES
  image_path::allocate(*made, current_device());
#endif
  size_t bytes = 0;
  for (const image_array &level : made->levels)
    bytes += level_bytes(level);
  char *memory = allocate_image_memory(bytes, current_device(), [made](char *) {
    for (const image_array &level : made->levels)
      image_table<const image_array>::get().remove(uintptr_t(&level));
    image_table<mipmapped_array>::get().remove(uintptr_t(made.get()));
  });
  for (image_array &level : made->levels) {
    level.rows.ptr = std::exchange(memory, memory + level_bytes(level));
    image_table<const image_array>::get().add(uintptr_t(&level), {made, &level});
  }
  image_table<mipmapped_array>::get().add(uintptr_t(made.get()), made);
  return made.get();
}

} // namespace detail

/// Allocate an array. Sizes count texels, and 0 stands for a dimension that it lacks.
inline status malloc_array_3d(image_array **array, const channel_format *format, extent_3d size,
                              unsigned flags = array_default) {
  return detail::guarded([&] {
    detail::given(array) = nullptr;
    return detail::give(array, detail::allocate_levels(format, size, flags, 1, false)->levels.data());
  });
}
inline status malloc_array(image_array **array, const channel_format *format, size_t width, size_t height = 0,
                           unsigned flags = array_default) {
  return malloc_array_3d(array, format, {width, height, 0}, flags);
}

/// Allocates a mipmapped array, with at least one level and none after that of a single texel.
inline status malloc_mipmap(mipmapped_array **mipmap, const channel_format *format, extent_3d size,
                            unsigned levels, unsigned flags = array_default) {
  return detail::guarded([&] {
    detail::given(mipmap) = nullptr;
    return detail::give(mipmap, detail::allocate_levels(format, size, flags, levels, true));
  });
}

/// Gives a level as an array, which lives as long as the mipmapped array.
inline status get_mipmap_level(image_array **array, const mipmapped_array *mipmap, unsigned level) {
  return detail::guarded([&] {
    auto &levels = detail::known(mipmap)->levels;
    detail::require(level < levels.size());
    return detail::give(array, &levels[level]);
  });
}

/// Wait for the devices, and free image memory. A level of a mipmapped array stays until that is freed.
inline status free_mipmap(mipmapped_array *mipmap) {
  return detail::guarded(
      [&] { return free_device(mipmap ? detail::known(mipmap)->levels[0].rows.ptr : nullptr); });
}
inline status free_array(image_array *array) {
  return detail::guarded([&] {
    return free_device(array && !detail::known(array)->owner->has_mipmaps ? array->rows.ptr : nullptr);
  });
}

/// Give what an array was made with. get_array_info skips a null pointer.
inline status get_array_info(channel_format *format, extent_3d *size, unsigned *flags,
                             const image_array *array) {
  return detail::guarded([&] {
    detail::known(array);
    if (format)
      *format = array->format;
    if (size)
      *size = array->extent;
    if (flags)
      *flags = array->flags;
    return success;
  });
}
inline status get_channel_format(channel_format *format, const image_array *array) {
  return detail::guarded([&] { return detail::give(format, detail::known(array)->format); });
}

} // namespace syclify
