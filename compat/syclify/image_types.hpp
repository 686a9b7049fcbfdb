// Descriptions of image memory, and of how it is sampled.
#pragma once

#include <syclify/channel_format.hpp>
#include <syclify/pitched.hpp>

namespace syclify {
namespace types {

/// Arrays that halve in size from one level to the next. An array on its own is the only level of one.
struct mipmapped_array {
  std::vector<image_array> levels;
  bool has_mipmaps;
  // Owns the native path's image memory.
  std::shared_ptr<void> hardware = {};
};

/// Handles of image memory.
using array_handle = image_array *;
using const_array_handle = const image_array *;
using mipmap_handle = mipmapped_array *;
using const_mipmap_handle = const mipmapped_array *;

/// Handles that kernels read and write through. They are integers, as in CUDA, and never 0.
using texture_object = unsigned long long;
using surface_object = unsigned long long;

/// What a texture gives outside its edges. Wrap and mirror need normalised coordinates, and else clamp.
enum address_mode { address_wrap, address_clamp, address_mirror, address_border };

/// Whether a read takes the nearest texel or level, or blends those around it.
enum filter_mode { filter_point, filter_linear };

/// Whether 8- and 16-bit integers are read as they are, or as floats in [0, 1] or [-1, 1].
enum read_mode { read_element, read_normalized };

/// What a surface does outside its edges. boundary_trap ends the program, as trap does.
enum boundary_mode { boundary_zero, boundary_clamp, boundary_trap };

/// The memory behind a texture or a surface.
enum resource_type { resource_array, resource_mipmap, resource_linear, resource_pitched };
struct resource_description {
  resource_type resType;
  union {
    struct {
      image_array *array;
    } array;
    struct {
      mipmapped_array *mipmap;
    } mipmap;
    struct {
      void *devPtr;
      channel_format desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      channel_format desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
  unsigned flags;
};

/// How a texture is sampled. The portable path filters isotropically, whatever maxAnisotropy is.
struct texture_description {
  address_mode addressMode[3];
  filter_mode filterMode;
  read_mode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

/// Another format of the same size for an array's texels, and a range of its levels and layers.
enum view_format {
  view_none,
  view_uchar1,
  view_uchar2,
  view_uchar4,
  view_char1,
  view_char2,
  view_char4,
  view_ushort1,
  view_ushort2,
  view_ushort4,
  view_short1,
  view_short2,
  view_short4,
  view_uint1,
  view_uint2,
  view_uint4,
  view_int1,
  view_int2,
  view_int4,
  view_half1,
  view_half2,
  view_half4,
  view_float1,
  view_float2,
  view_float4
};
struct view_description {
  view_format format;
  size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
};

} // namespace types

/// Flags of an array. Any array can be a surface, or be gathered from.
inline constexpr unsigned array_default = 0, array_layered = 1, array_surface = 2, array_cubemap = 4,
                          array_gather = 8;

} // namespace syclify
