// Every kind of texture read against reference.h, over seeded random formats, sizes, modes and coordinates.
// An argument gives the number of textures.
#include "reference.h"
#include <cstdio>
#include <cstdlib>
#include <random>

#define CHECK(call) \
  if (int status_ = (call)) { \
    printf("%s gave %d\nFAIL\n", #call, status_); \
    exit(1); \
  }

static int failures = 0;
#define EXPECT(condition) \
  if (!(condition)) printf("line %d: %s\n", __LINE__, #condition), ++failures

enum Shape { Line, Plane, Volume, Lines, Planes, Cube, Cubes, Shapes };
enum Read { Plain, Lod, Grad, Gather, Fetch };
constexpr int PROBES = 64;

struct Probe {
  float4 across, down;
  float x, y, z, lod;
  int layer;
};

template <class T> __global__ void readPlain(cudaTextureObject_t t, Shape shape, const Probe *probes, float4 *out) {
  const Probe p = probes[threadIdx.x];
  T &to = *reinterpret_cast<T *>(out + threadIdx.x);
  switch (shape) {
  case Line: to = tex1D<T>(t, p.x); break;
  case Plane: to = tex2D<T>(t, p.x, p.y); break;
  case Volume: to = tex3D<T>(t, p.x, p.y, p.z); break;
  case Lines: to = tex1DLayered<T>(t, p.x, p.layer); break;
  case Planes: to = tex2DLayered<T>(t, p.x, p.y, p.layer); break;
  case Cube: to = texCubemap<T>(t, p.x, p.y, p.z); break;
  default: to = texCubemapLayered<T>(t, p.x, p.y, p.z, p.layer);
  }
}

template <class T> __global__ void readUnfiltered(cudaTextureObject_t t, Read read, int channel, const Probe *probes, T *out) {
  const Probe p = probes[threadIdx.x];
  out[threadIdx.x] = read == Gather ? tex2Dgather<T>(t, p.x, p.y, channel) : tex1Dfetch<T>(t, int(p.x));
}

__global__ void readLod(cudaTextureObject_t t, Shape shape, const Probe *probes, float4 *out) {
  const Probe p = probes[threadIdx.x];
  float *to = &out[threadIdx.x].x;
  switch (shape) {
  case Line: return tex1DLod(to, t, p.x, p.lod);
  case Plane: return tex2DLod(to, t, p.x, p.y, p.lod);
  case Volume: return tex3DLod(to, t, p.x, p.y, p.z, p.lod);
  case Lines: return tex1DLayeredLod(to, t, p.x, p.layer, p.lod);
  case Planes: return tex2DLayeredLod(to, t, p.x, p.y, p.layer, p.lod);
  case Cube: return texCubemapLod(to, t, p.x, p.y, p.z, p.lod);
  default: return texCubemapLayeredLod(to, t, p.x, p.y, p.z, p.layer, p.lod);
  }
}

__global__ void readGrad(cudaTextureObject_t t, Shape shape, const Probe *probes, float4 *out) {
  const Probe p = probes[threadIdx.x];
  const float2 across = {p.across.x, p.across.y}, down = {p.down.x, p.down.y};
  float &to = out[threadIdx.x].x;
  switch (shape) {
  case Line: to = tex1DGrad<float>(t, p.x, across.x, down.x); break;
  case Plane: to = tex2DGrad<float>(t, p.x, p.y, across, down); break;
  case Volume: to = tex3DGrad<float>(t, p.x, p.y, p.z, p.across, p.down); break;
  case Lines: to = tex1DLayeredGrad<float>(t, p.x, p.layer, across.x, down.x); break;
  case Planes: to = tex2DLayeredGrad<float>(t, p.x, p.y, p.layer, across, down); break;
  case Cube: to = texCubemapGrad<float>(t, p.x, p.y, p.z, p.across, p.down); break;
  default: to = texCubemapLayeredGrad<float>(t, p.x, p.y, p.z, p.layer, p.across, p.down);
  }
}

static std::mt19937 generator(5);
static int below(int limit) { return generator() % limit; }
static float between(double low, double high) { return low + (high - low) * ldexp(generator(), -32); }

static Reference randomTexture(Shape shape, Read read) {
  Reference r = {};
  r.dimensions = shape == Line || shape == Lines ? 1 : shape == Plane || shape == Planes ? 2 : 3;
  r.cube = shape >= Cube;
  r.layered = shape == Lines || shape == Planes || shape == Cubes;
  r.channels = 1 << below(3);
  const cudaChannelFormatKind kinds[] = {cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat};
  r.kind = kinds[below(3)];
  const bool mipmapped = read == Lod || read == Grad;
  r.bits = r.kind == cudaChannelFormatKindFloat ? 16 << below(2) : 8 << below(mipmapped ? 2 : 3);
  cudaTextureDesc &d = r.desc;
  d.readMode = r.kind != cudaChannelFormatKindFloat && r.bits < 32 && (mipmapped || below(2)) ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  d.filterMode = r.givesFloats() && below(3) ? cudaFilterModeLinear : cudaFilterModePoint;
  d.normalizedCoords = read != Fetch && (mipmapped || r.cube || below(3));
  d.sRGB = below(3) == 0;
  d.seamlessCubemap = r.cube && below(2);
  for (cudaTextureAddressMode &mode : d.addressMode)
    mode = cudaTextureAddressMode(below(4));
  for (float &part : d.borderColor) {
    const int whole = below(100);
    part = between(0, 1);
    if (!r.givesFloats())
      memcpy(&part, &whole, 4);
  }
  if (mipmapped) {
    d.mipmapFilterMode = cudaTextureFilterMode(below(2));
    d.mipmapLevelBias = between(-1, 1);
    d.minMipmapLevelClamp = below(2) * between(0, 1);
    d.maxMipmapLevelClamp = between(1, 6);
    d.disableTrilinearOptimization = 1;
  }
  const int width = 1 + below(19), layers = 1 + below(3);
  Level level = {{width, r.cube ? width : r.dimensions > 1 ? 1 + below(11) : 1,
                  shape == Volume ? 1 + below(7) : (r.layered ? layers : 1) * (r.cube ? 6 : 1)}, {}};
  for (;;) {
    level.bytes.resize(level.size[0] * level.size[1] * level.size[2] * r.channels * r.bits / 8);
    for (size_t i = 0; i < level.bytes.size(); i += r.bits / 8) {
      unsigned raw = generator();
      if (const float real = between(-2, 2); r.kind == cudaChannelFormatKindFloat && r.bits == 32)
        memcpy(&raw, &real, 4);
      else if (r.kind == cudaChannelFormatKindFloat)
        raw &= 0xbfff; // below 2, and sometimes subnormal
      memcpy(&level.bytes[i], &raw, r.bits / 8);
    }
    r.levels.push_back(level);
    if (!mipmapped || level.size[0] * level.size[1] * (shape == Volume ? level.size[2] : 1) == 1)
      return r;
    for (int axis = 0; axis < (shape == Volume ? 3 : 2); ++axis)
      level.size[axis] = std::max(level.size[axis] / 2, 1);
  }
}

static void fill(cudaArray_t array, const Level &level) {
  cudaMemcpy3DParms copy = {};
  const size_t row = level.bytes.size() / level.size[1] / level.size[2];
  copy.srcPtr = make_cudaPitchedPtr((void *)level.bytes.data(), row, row, level.size[1]);
  copy.dstArray = array;
  copy.extent = make_cudaExtent(level.size[0], level.size[1], level.size[2]);
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
}

static cudaResourceDesc upload(const Reference &r, Shape shape, Read read, char *scratch) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc(r.bits, r.channels > 1 ? r.bits : 0, r.channels > 2 ? r.bits : 0, r.channels > 2 ? r.bits : 0, r.kind);
  const Level &top = r.levels[0];
  const cudaExtent extent = make_cudaExtent(top.size[0], r.dimensions > 1 ? top.size[1] : 0, shape >= Volume ? top.size[2] : 0);
  const unsigned flags = (r.layered ? cudaArrayLayered : 0) | (r.cube ? cudaArrayCubemap : 0) | (read == Gather ? cudaArrayTextureGather : 0);
  cudaResourceDesc resource = {};
  if (read == Fetch || (read == Plain && shape == Plane && below(2))) {
    const size_t row = top.bytes.size() / top.size[1], pitch = 512;
    CHECK(cudaMemcpy2D(scratch, pitch, top.bytes.data(), row, row, top.size[1], cudaMemcpyHostToDevice));
    resource.resType = read == Fetch ? cudaResourceTypeLinear : cudaResourceTypePitch2D;
    if (read == Fetch)
      resource.res.linear = {scratch, format, row};
    else
      resource.res.pitch2D = {scratch, format, extent.width, extent.height, pitch};
  } else if (read == Lod || read == Grad) {
    resource.resType = cudaResourceTypeMipmappedArray;
    CHECK(cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, extent, r.levels.size(), flags));
    for (size_t i = 0; i < r.levels.size(); ++i) {
      cudaArray_t array;
      CHECK(cudaGetMipmappedArrayLevel(&array, resource.res.mipmap.mipmap, i));
      fill(array, r.levels[i]);
    }
  } else {
    CHECK(cudaMalloc3DArray(&resource.res.array.array, &format, extent, flags));
    fill(resource.res.array.array, top);
  }
  return resource;
}

static Probe randomProbe(const Reference &r) {
  auto place = [&](int axis) {
    const float x = r.cube ? between(-3, 3) : below(2) ? between(-0.1, 1.1) : between(-2.5, 3.5);
    return r.desc.normalizedCoords ? x : x * r.levels[0].size[axis];
  };
  const float reach = exp2(between(-5, 1));
  auto step = [&] { return float4{between(-reach, reach), between(-reach, reach), between(-reach, reach), 0}; };
  return {step(), step(), place(0), place(1), place(2), between(-1, 5), below(5) - 1};
}

static double expected(Reference &r, Read read, const Probe &p, int c, int gathered) {
  const Point at = {p.x, p.y, p.z};
  if (read == Fetch)
    return int(p.x) >= 0 && int(p.x) < r.levels[0].size[0] ? r.stored(r.levels[0], p.x, 0, 0, c) : 0;
  if (read == Gather)
    return r.gather(at, c, gathered);
  const double crossed = std::max(r.texelsCrossed(at, {p.across.x, p.across.y, p.across.z}), r.texelsCrossed(at, {p.down.x, p.down.y, p.down.z}));
  return r.sample(at, p.layer, read == Lod ? p.lod : read == Grad ? log2(crossed) : 0, c);
}

int main(int count, char **arguments) {
  Probe *probes;
  float4 *out;
  char *scratch;
  CHECK(cudaMallocManaged(&probes, PROBES * sizeof *probes));
  CHECK(cudaMallocManaged(&out, PROBES * sizeof *out));
  CHECK(cudaMalloc(&scratch, 1 << 13));
  long compared = 0, skipped = 0;
  for (int turn = 0; turn < (count > 1 ? atoi(arguments[1]) : 1200) && failures < 10; ++turn) {
    const Read reads[] = {Plain, Plain, Plain, Plain, Lod, Lod, Grad, Grad, Gather, Fetch}, read = reads[turn % 10];
    const Shape shape = read == Gather ? Plane : read == Fetch ? Line : Shape(below(Shapes));
    Reference r = randomTexture(shape, read);
    const cudaResourceDesc resource = upload(r, shape, read, scratch);
    cudaTextureObject_t texture;
    CHECK(cudaCreateTextureObject(&texture, &resource, &r.desc, nullptr));
    std::generate_n(probes, PROBES, [&] { return randomProbe(r); });
    const int gathered = below(r.channels);
    if (read == Lod || read == Grad)
      (read == Lod ? readLod : readGrad)<<<1, PROBES>>>(texture, shape, probes, out);
    else if (read == Plain && r.givesFloats())
      readPlain<float4><<<1, PROBES>>>(texture, shape, probes, out);
    else if (read == Plain)
      readPlain<int2><<<1, PROBES>>>(texture, shape, probes, out);
    else if (r.givesFloats())
      readUnfiltered<<<1, PROBES>>>(texture, read, gathered, probes, out);
    else
      readUnfiltered<<<1, PROBES>>>(texture, read, gathered, probes, (int4 *)out);
    CHECK(cudaDeviceSynchronize());

    const int parts = read == Gather ? 4 : read == Lod || read == Grad ? 1 : std::min(r.channels, read == Plain && !r.givesFloats() ? 2 : 4);
    for (int i = 0; i < PROBES * parts; ++i) {
      r.doubtful = false;
      const double want = expected(r, read, probes[i / parts], i % parts, gathered);
      const float real = (&out[i / parts].x)[i % parts];
      int whole;
      memcpy(&whole, &real, 4);
      const double got = r.givesFloats() ? real : r.kind == cudaChannelFormatKindSigned ? double(whole) : unsigned(whole);
      const bool blends = read == Lod || read == Grad || (read == Plain && r.desc.filterMode == cudaFilterModeLinear);
      ++(r.doubtful ? skipped : compared);
      if (!r.doubtful && !(blends ? fabs(got - want) < 1e-6 : got == (r.givesFloats() ? float(want) : want))) {
        printf("turn %d (shape %d, read %d), value %d: %.9g, not %.9g\n", turn, shape, read, i, got, want);
        ++failures;
        break;
      }
    }
    CHECK(cudaDestroyTextureObject(texture));
    if (resource.resType == cudaResourceTypeArray)
      CHECK(cudaFreeArray(resource.res.array.array));
    if (resource.resType == cudaResourceTypeMipmappedArray)
      CHECK(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
  }
  printf("%ld values compared, %ld too near a step\n", compared, skipped);
  EXPECT(skipped < compared / 10);
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
