// The description of a texel.
#pragma once

namespace syclify::types {

/// What a texel's channels hold. The unorm and snorm kinds are always read as floats.
enum channel_kind {
  channel_signed,
  channel_unsigned,
  channel_float,
  channel_none,
  channel_unorm_8x1 = 5,
  channel_unorm_8x2,
  channel_unorm_8x4,
  channel_unorm_16x1,
  channel_unorm_16x2,
  channel_unorm_16x4,
  channel_snorm_8x1,
  channel_snorm_8x2,
  channel_snorm_8x4,
  channel_snorm_16x1,
  channel_snorm_16x2,
  channel_snorm_16x4
};

/// The bits in each channel, and their kind.
struct channel_format {
  int x, y, z, w;
  channel_kind f;
};

} // namespace syclify::types
