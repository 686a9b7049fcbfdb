// The texture fetching formulas of CUDA's programming guide, in doubles and with no regard for speed.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <cuda_runtime.h>
#include <vector>

using Point = std::array<double, 3>;

struct Level {
  int size[3];
  std::vector<unsigned char> bytes;
};

struct Reference {
  int dimensions, channels, bits;
  bool layered, cube;
  cudaChannelFormatKind kind;
  cudaTextureDesc desc;
  std::vector<Level> levels;
  // Set when a coordinate is so near a step that a float could fall on either side.
  bool doubtful;

  bool givesFloats() const { return kind == cudaChannelFormatKindFloat || (desc.readMode == cudaReadModeNormalizedFloat && bits < 32); }

  double stored(const Level &level, int x, int y, int z, int c) const {
    unsigned raw = 0;
    memcpy(&raw, &level.bytes[(((z * level.size[1] + y) * level.size[0] + x) * channels + c) * bits / 8], bits / 8);
    if (kind == cudaChannelFormatKindFloat && bits == 32) {
      float value;
      return memcpy(&value, &raw, 4), value;
    }
    if (kind == cudaChannelFormatKindFloat) {
      const int exponent = raw >> 10 & 31, fraction = raw & 1023;
      return (raw >> 15 ? -1 : 1) * (exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24));
    }
    const bool sign = kind == cudaChannelFormatKindSigned;
    const double whole = sign && raw >> (bits - 1) ? raw - ldexp(1, bits) : raw;
    if (!givesFloats())
      return whole;
    const double unit = std::max(whole / (ldexp(1, bits - sign) - 1), -1.0);
    if (desc.sRGB && bits == 8 && !sign && c < 3)
      return unit <= 0.04045 ? unit / 12.92 : pow((unit + 0.055) / 1.055, 2.4);
    return unit;
  }

  double stepOf(double x, double margin) {
    doubtful |= fabs(x - round(x)) < margin;
    return floor(x);
  }

  // -1 stands for the border.
  int address(int i, int size, int axis) const {
    cudaTextureAddressMode mode = desc.seamlessCubemap ? cudaAddressModeClamp : desc.addressMode[axis];
    if (!desc.normalizedCoords && mode != cudaAddressModeBorder)
      mode = cudaAddressModeClamp;
    const int folded = (i % (2 * size) + 2 * size) % (2 * size);
    switch (mode) {
    case cudaAddressModeWrap: return folded % size;
    case cudaAddressModeMirror: return folded < size ? folded : 2 * size - 1 - folded;
    case cudaAddressModeClamp: return std::clamp(i, 0, size - 1);
    default: return i < 0 || i >= size ? -1 : i;
    }
  }

  // For each face: the axis and the sign of its s, of its t, and of its normal.
  static constexpr int faces[6][3][2] = {{{2, -1}, {1, -1}, {0, 1}}, {{2, 1}, {1, -1}, {0, -1}}, {{0, 1}, {2, 1}, {1, 1}},
                                         {{0, 1}, {2, -1}, {1, -1}}, {{0, 1}, {1, -1}, {2, 1}},  {{0, -1}, {1, -1}, {2, -1}}};
  static int faceOf(Point d) {
    const int axis = std::max_element(d.begin(), d.end(), [](double a, double b) { return fabs(a) < fabs(b); }) - d.begin();
    return 2 * axis + (d[axis] < 0);
  }
  static Point onFace(int face, Point d) {
    auto part = [&](int k) { return d[faces[face][k][0]] * faces[face][k][1]; };
    return {(part(0) / part(2) + 1) / 2, (part(1) / part(2) + 1) / 2, 0};
  }

  // Bends a texel that is off its face round the cube's edge.
  void crossSeam(int size, int (&i)[3]) {
    const int outside = (i[0] < 0 || i[0] >= size) + (i[1] < 0 || i[1] >= size), face = i[2] % 6;
    doubtful |= outside == 2;
    if (outside != 1)
      return;
    Point d;
    for (int k = 0; k < 3; ++k)
      d[faces[face][k][0]] = faces[face][k][1] * (k == 2 ? 1 - 1.0 / size : std::clamp((2 * i[k] + 1.0) / size - 1, -1.0, 1.0));
    const Point there = onFace(faceOf(d), d);
    i[0] = there[0] * size, i[1] = there[1] * size, i[2] += faceOf(d) - face;
  }

  double texel(const Level &level, int x, int y, int z, int c) {
    int i[3] = {x, y, z};
    if (desc.seamlessCubemap)
      crossSeam(level.size[0], i);
    for (int axis = 0; axis < (cube ? 2 : dimensions); ++axis)
      if ((i[axis] = address(i[axis], level.size[axis], axis)) < 0) {
        int whole;
        memcpy(&whole, &desc.borderColor[c], 4);
        return givesFloats() ? double(desc.borderColor[c]) : whole;
      }
    return stored(level, i[0], i[1], i[2], c);
  }

  // The first texel on each axis, and the weight of the second, which has eight fractional bits.
  void locate(const Level &level, Point p, bool linear, int (&first)[3], Point &weight) {
    for (int axis = 0; axis < (cube ? 2 : dimensions); ++axis) {
      const double u = desc.normalizedCoords ? p[axis] * level.size[axis] : p[axis];
      const double at = linear ? stepOf((u - 0.5) * 256 + 0.5, 4e-3) / 256 : stepOf(u, 1e-4);
      first[axis] = floor(at);
      weight[axis] = at - floor(at);
    }
  }

  double sampleLevel(const Level &level, Point p, int layer, int c) {
    int first[3] = {0, 0, layered ? std::clamp(layer, 0, level.size[2] / (cube ? 6 : 1) - 1) : 0};
    if (cube) {
      first[2] = 6 * first[2] + faceOf(p);
      p = onFace(faceOf(p), p);
    }
    Point weight = {};
    locate(level, p, desc.filterMode == cudaFilterModeLinear, first, weight);
    double sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
      double share = 1;
      for (int axis = 0; axis < 3; ++axis)
        share *= corner >> axis & 1 ? weight[axis] : 1 - weight[axis];
      if (share > 0)
        sum += share * texel(level, first[0] + (corner & 1), first[1] + (corner >> 1 & 1), first[2] + (corner >> 2), c);
    }
    return sum;
  }

  double sample(Point p, int layer, double lod, int c) {
    lod = std::clamp<double>(lod + desc.mipmapLevelBias, desc.minMipmapLevelClamp, desc.maxMipmapLevelClamp);
    lod = std::min(lod, levels.size() - 1.0);
    lod = desc.mipmapFilterMode == cudaFilterModeLinear ? stepOf(lod * 256 + 0.5, 4e-3) / 256 : stepOf(lod + 0.5, 1e-4);
    const double above = lod - floor(lod);
    return (1 - above) * sampleLevel(levels[floor(lod)], p, layer, c) + above * sampleLevel(levels[ceil(lod)], p, layer, c);
  }

  double texelsCrossed(Point p, Point step) const {
    if (cube) {
      const Point a = onFace(faceOf(p), p), b = onFace(faceOf(p), {p[0] + step[0] * 1e-7, p[1] + step[1] * 1e-7, p[2] + step[2] * 1e-7});
      step = {(b[0] - a[0]) * 1e7, (b[1] - a[1]) * 1e7, 0};
    }
    double sum = 0;
    for (int axis = 0; axis < dimensions; ++axis)
      sum += pow(step[axis] * levels[0].size[axis], 2);
    return sqrt(sum);
  }

  double gather(Point p, int corner, int c) {
    int first[3] = {};
    Point weight;
    locate(levels[0], p, true, first, weight);
    return texel(levels[0], first[0] + (corner == 1 || corner == 2), first[1] + (corner < 2), 0, c);
  }
};
