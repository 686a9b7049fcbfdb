// The formats of texels.
#pragma once

#include <syclify/channel_types.hpp>
#include <syclify/status.hpp>
#include <syclify/vector_types.hpp>

namespace syclify {
namespace detail {

// The type and the number of the channels in a number or a vector.
template <class T, class = void> struct channels_of {
  using type = std::remove_cv_t<T>;
  static constexpr int count = 1;
};
template <> struct channels_of<void> {
  using type = std::byte;
  static constexpr int count = 1;
};
template <class T> struct channels_of<T, std::void_t<decltype(T::x)>> {
  using type = decltype(T::x);
  static constexpr int count = sizeof(T) / sizeof(type);
};

constexpr channel_format uniform_format(int bits, int channels, channel_kind kind) {
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

// Lists of formats go through one, two and four channels for each type.
constexpr int channels_at(int place_in_list) { return 1 << place_in_list % 3; }

constexpr bool is_normalized(channel_kind kind) { return kind >= channel_unorm_8x1; }
constexpr bool is_signed(channel_kind kind) { return kind == channel_signed || kind >= channel_snorm_8x1; }

constexpr channel_format normalized_format(channel_kind kind) {
  const int place = kind - channel_unorm_8x1;
  return uniform_format(8 << place / 3 % 2, channels_at(place), kind);
}

constexpr int channel_count(const channel_format &format) { return format.w ? 4 : format.y ? 2 : 1; }

// Refuses a format that no texture can have.
inline size_t texel_bytes(const channel_format &format) {
  const channel_format right = is_normalized(format.f)
                                   ? normalized_format(format.f)
                                   : uniform_format(format.x, channel_count(format), format.f);
  require(memcmp(&format, &right, sizeof right) == 0 &&
              (format.x == 32 || format.x == 16 || (format.x == 8 && format.f != channel_float)) &&
              (unsigned(format.f) <= channel_float ||
               (is_normalized(format.f) && format.f <= channel_snorm_16x4)),
          error_invalid_channel_descriptor);
  return size_t(format.x / 8 * channel_count(format));
}

} // namespace detail

/// Make a format from its fields, from a texel's type, or from a unorm or snorm kind. A type that no texture
/// holds gives the kind channel_none.
constexpr channel_format make_channel_format(int x, int y, int z, int w, channel_kind kind) {
  return {x, y, z, w, kind};
}
template <class Texel> channel_format make_channel_format() {
  using channel = typename detail::channels_of<Texel>::type;
  constexpr int count = detail::channels_of<Texel>::count;
  if (!std::is_arithmetic_v<channel> || sizeof(channel) > 4 || count == 3 || count > 4)
    return {0, 0, 0, 0, channel_none};
  return detail::uniform_format(8 * sizeof(channel), count,
                                std::is_floating_point_v<channel> ? channel_float
                                : std::is_signed_v<channel>       ? channel_signed
                                                                  : channel_unsigned);
}
template <channel_kind Kind> channel_format make_channel_format() {
  return detail::is_normalized(Kind) ? detail::normalized_format(Kind)
                                     : channel_format{0, 0, 0, 0, channel_none};
}

/// Makes a format of 16-bit floats, which a texture reads as floats.
template <int Channels> constexpr channel_format make_half_format() {
  return detail::uniform_format(16, Channels, channel_float);
}

} // namespace syclify
