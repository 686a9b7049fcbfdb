// What a kernel knows of a texture or a surface, and how it reads texels from plain memory.
#pragma once

#include <syclify/backend/inlining.hpp>
#include <syclify/detail/small_float.hpp>
#include <syclify/image_types.hpp>

SYCLIFY_BEGIN_INLINING

namespace syclify::detail {

struct image_level {
  uint64_t address, slice_pitch;
  uint32_t pitch;
  // Layers and faces are the third.
  int size[3];
};

// An object's handle is the address of one of these in device memory. Its levels follow it there.
struct sampler {
  // What a read with no level of detail uses.
  image_level base;
  uint32_t texel_bytes;
  int channels, channel_bits;
  // Whether to extend integers' signs, and to widen 16-bit floats.
  int is_signed, is_half;
  // The integer that is read as 1, and its reciprocal; 0 if integers are read as they are.
  float largest, reciprocal;
  // The address of the linear values of the 256 sRGB codes, or 0.
  uint64_t srgb_table;
  address_mode address[3];
  int linear, normalized, seamless, has_border;
  uint32_t border[4];
  int blends_levels;
  float level_bias, lowest_level, highest_level;
  // The native path's handle of the image.
  uint64_t hardware;
};

template <class T> T &global_at(uint64_t address) {
  using global = sycl::multi_ptr<T, sycl::access::address_space::global_space, sycl::access::decorated::yes>;
  return *global((typename global::pointer)address).get_raw();
}

inline const sampler &sampler_at(uint64_t handle) { return global_at<const sampler>(handle); }

inline const image_level &level_at(uint64_t handle, int level) {
  return global_at<const image_level>(handle + sizeof(sampler) + level * sizeof(image_level));
}

// Each channel is an integer of 32 bits, or the bits of a float.
template <int Channels> struct texel {
  uint32_t bits[Channels];
};

inline float as_float(uint32_t bits) { return sycl::bit_cast<float>(bits); }
inline uint32_t as_bits(float x) { return sycl::bit_cast<uint32_t>(x); }

// It leaves sycl::half alone, since a kernel that names that type needs a device that has it.
inline uint32_t widen_half(uint32_t bits) {
  const uint32_t magnitude = bits & 0x7fff;
  return (bits & 0x8000) << 16 | (magnitude >= 0x7c00 ? magnitude << 13 | 0x7f800000
                                                      : as_bits(magnitudes<5, 10>::to_float(magnitude)));
}

// One step of Newton's method makes the product the correctly rounded quotient.
inline uint32_t normalize(const sampler &s, uint32_t bits) {
  const float whole = float(int(bits)), guess = whole * s.reciprocal;
  return as_bits(std::max(sycl::fma(sycl::fma(-guess, s.largest, whole), s.reciprocal, guess), -1.0f));
}

template <int Channels, int Count, class Change>
void each_channel(texel<Channels> (&texels)[Count], Change change) {
#pragma unroll
  for (int i = 0; i < Count * Channels; ++i) {
    uint32_t &bits = texels[i / Channels].bits[i % Channels];
    bits = change(bits, i / Channels, i % Channels);
  }
}

// Reads several texels at once, so that each branch on the format, which all work-items take alike, is taken
// once. Only aligned words are read, because a CPU has no vector instruction that gathers anything smaller.
template <bool Real, int Channels, int Count>
void load_texels(const sampler &s, const uint64_t (&at)[Count], texel<Channels> (&texels)[Count]) {
  auto word = [](uint64_t address) { return global_at<const uint32_t>(address); };
  const int width = s.channel_bits, channels = s.channels;
  if (width == 32)
    return each_channel(
        texels, [&](uint32_t, int i, int c) { return c == 0 || c < channels ? word(at[i] + 4 * c) : 0; });
  each_channel(texels, [&](uint32_t, int i, int c) {
    return c == 0 ? word(at[i] & ~uint64_t(3)) >> 8 * (uint32_t(at[i]) & 3) : texels[i].bits[0];
  });
  if (Channels > 2 && s.texel_bytes == 8)
    each_channel(texels, [&](uint32_t bits, int i, int c) { return c < 2 ? bits : word(at[i] + 4); });
  const uint32_t mask = (1u << width) - 1, sign = s.is_signed ? 1u << (width - 1) : 0;
  each_channel(texels, [&](uint32_t bits, int, int c) {
    return ((bits >> c * width % 32 & (c < channels ? mask : 0)) ^ sign) - sign;
  });
  if constexpr (Real) {
    if (s.srgb_table)
      each_channel(texels, [&](uint32_t bits, int, int c) {
        return c < 3 ? word(s.srgb_table + 4 * bits) : normalize(s, bits);
      });
    else if (s.largest != 0)
      each_channel(texels, [&](uint32_t bits, int, int) { return normalize(s, bits); });
    else if (s.is_half)
      each_channel(texels, [](uint32_t bits, int, int) { return widen_half(bits); });
  }
}

// The texel of a 1-D texture, or zeros if there is none at `x`.
template <bool Real, int Channels> texel<Channels> fetch_texel(const sampler &s, int x) {
  const bool inside = unsigned(x) < unsigned(s.base.size[0]);
  texel<Channels> found[1] = {};
  load_texels<Real>(s, {s.base.address + uint64_t(inside ? unsigned(x) : 0) * s.texel_bytes}, found);
  each_channel(found, [&](uint32_t bits, int, int) { return inside ? bits : 0; });
  return found[0];
}

// A place in a texture of so many dimensions, or a direction in a cubemap.
template <int Dimensions> struct coordinates {
  float at[Dimensions];
};

// Where a texture is read.
template <int Dimensions, bool Layered = false, bool Cube = false> struct lookup {
  coordinates<Dimensions> place;
  int layer = 0;
};

// Where two or more texels blend along one axis: the first of them, and the share of the second.
struct blend_start {
  int first;
  float weight;
};

// CUDA keeps eight bits of each weight.
inline blend_start blend_start_at(float texels) {
  const float shifted = texels - (0.5f - 1.0f / 512), first = sycl::floor(shifted);
  return {int(first), sycl::floor((shifted - first) * 256) * (1.0f / 256)};
}

} // namespace syclify::detail

SYCLIFY_END_INLINING
