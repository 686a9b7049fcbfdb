// Array copies, every shape of surface, views, queries and errors, in the runtime's forms and the driver's.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda.h>
#include <cuda_runtime.h>
#include <numeric>
#include <vector>

#define CHECK(call) \
  if (int status_ = (call)) { \
    printf("%s gave %d\nFAIL\n", #call, status_); \
    exit(1); \
  }

static int failures = 0;
#define EXPECT(condition) \
  if (!(condition)) printf("line %d: %s\n", __LINE__, #condition), ++failures

using Bytes = std::vector<unsigned char>;

static Bytes counting(size_t count) {
  Bytes made(count);
  std::iota(made.begin(), made.end(), 1);
  return made;
}

static bool same(cudaChannelFormatDesc a, cudaChannelFormatDesc b) { return memcmp(&a, &b, sizeof a) == 0; }

static cudaResourceDesc arrayOf(cudaChannelFormatDesc format, cudaExtent size, unsigned flags = cudaArrayDefault) {
  cudaResourceDesc resource = {};
  CHECK(cudaMalloc3DArray(&resource.res.array.array, &format, size, flags));
  return resource;
}

static void formats() {
  EXPECT(same(cudaCreateChannelDesc<short2>(), {16, 16, 0, 0, cudaChannelFormatKindSigned}));
  EXPECT(cudaCreateChannelDesc<float3>().f == cudaChannelFormatKindNone && cudaCreateChannelDesc<double>().x == 0);
  EXPECT(same(cudaCreateChannelDescHalf(), cudaCreateChannelDescHalf1()) && cudaCreateChannelDescHalf2().y == 16);
  EXPECT(same(cudaCreateChannelDescHalf4(), {16, 16, 16, 16, cudaChannelFormatKindFloat}));
  EXPECT(same(cudaCreateChannelDesc<cudaChannelFormatKindSignedNormalized16X2>(), {16, 16, 0, 0, cudaChannelFormatKindSignedNormalized16X2}));
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc(8, 8, 8, 0, cudaChannelFormatKindUnsigned);
  EXPECT(cudaMallocArray(&array, &format, 4, 4) == cudaErrorInvalidChannelDescriptor);
  format = cudaCreateChannelDesc<int>();
  EXPECT(cudaMalloc3DArray(&array, &format, {4, 3, 6}, cudaArrayCubemap) == cudaErrorInvalidValue);
  size_t longest = 0;
  CHECK(cudaDeviceGetTexture1DLinearMaxWidth(&longest, &format, 0));
  EXPECT(longest >= 1 << 27);
}

// Rows of 12 bytes and of 20, against the same copies on the host.
static void copies(cudaStream_t stream) {
  cudaArray_t narrow = arrayOf(cudaCreateChannelDesc<uchar4>(), {3, 5, 0}).res.array.array;
  cudaArray_t wide = arrayOf(cudaCreateChannelDesc<uchar4>(), {5, 3, 0}).res.array.array;
  const Bytes source = counting(200);
  Bytes inNarrow(source.begin(), source.begin() + 60), inWide(source.begin() + 60, source.begin() + 120), got(60);
  void *device;
  CHECK(cudaMalloc(&device, 200));
  CHECK(cudaMemcpy(device, source.data(), 200, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyToArray(narrow, 0, 0, source.data(), 60, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy2DToArrayAsync(wide, 0, 0, (char *)device + 60, 20, 20, 3, cudaMemcpyDeviceToDevice, stream));
  CHECK(cudaMemcpyToArrayAsync(narrow, 8, 0, &source[150], 36, cudaMemcpyHostToDevice, stream));
  memcpy(&inNarrow[8], &source[150], 36);
  CHECK(cudaMemcpyArrayToArray(wide, 4, 0, narrow, 8, 1, 40));
  memcpy(&inWide[4], &inNarrow[20], 40);
  CHECK(cudaMemcpy2DArrayToArray(narrow, 4, 3, wide, 12, 1, 8, 2));
  for (int y = 0; y < 2; ++y)
    memcpy(&inNarrow[(3 + y) * 12 + 4], &inWide[(1 + y) * 20 + 12], 8);
  CHECK(cudaMemcpyFromArray(got.data(), narrow, 0, 0, 60, cudaMemcpyDeviceToHost));
  EXPECT(got == inNarrow);
  CHECK(cudaMemcpy2DFromArrayAsync(got.data(), 20, wide, 0, 0, 20, 3, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT(got == inWide);
  CHECK(cudaMemcpyFromArrayAsync(got.data(), wide, 16, 0, 28, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT(memcmp(got.data(), &inWide[16], 28) == 0);
  EXPECT(cudaMemcpyToArray(narrow, 4, 0, source.data(), 60, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy2DToArray(narrow, 4, 0, source.data(), 12, 12, 1, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpyToArray(narrow, 0, 0, source.data(), 4, cudaMemcpyDeviceToHost) == cudaErrorInvalidMemcpyDirection);
  CHECK(cudaFreeArray(narrow));
  EXPECT(cudaMemcpyFromArray(got.data(), narrow, 0, 0, 4, cudaMemcpyDeviceToHost) != cudaSuccess);
}

struct Surfaces {
  cudaSurfaceObject_t of[6];
};

// Adds a hundred to one texel of each surface, and counts the right reads beyond the edges.
__global__ void touch(Surfaces s, float *out) {
  surf1Dwrite(short(surf1Dread<short>(s.of[0], 2) + 100), s.of[0], 2);
  surf3Dwrite(short(surf3Dread<short>(s.of[1], 2, 0, 1) + 100), s.of[1], 2, 0, 1, cudaBoundaryModeTrap);
  surf1DLayeredwrite(short(surf1DLayeredread<short>(s.of[2], 0, 2) + 100), s.of[2], 0, 2);
  surf2DLayeredwrite(short(surf2DLayeredread<short>(s.of[3], 2, 1, 1) + 100), s.of[3], 2, 1, 1);
  surfCubemapwrite(short(surfCubemapread<short>(s.of[4], 0, 1, 4) + 100), s.of[4], 0, 1, 4);
  surfCubemapLayeredwrite(short(surfCubemapLayeredread<short>(s.of[5], 2, 0, 9) + 100), s.of[5], 2, 0, 9);
  surf3Dwrite(short(-1), s.of[1], 0, 0, 2, cudaBoundaryModeZero);
  *out = (surf3Dread<short>(s.of[1], 40, -3, 0, cudaBoundaryModeClamp) == 1) + (surf1Dread<short>(s.of[0], -2, cudaBoundaryModeZero) == 0);
}

static void surfaces(float *out) {
  const struct { cudaExtent size; unsigned flags; int touched; } shapes[] = {
      {{2, 0, 0}, 0, 1}, {{2, 2, 2}, 0, 5}, {{2, 0, 3}, cudaArrayLayered, 4}, {{2, 2, 2}, cudaArrayLayered, 7},
      {{2, 2, 6}, cudaArrayCubemap, 18}, {{2, 2, 12}, cudaArrayCubemap | cudaArrayLayered, 37}};
  Surfaces made;
  short values[48];
  auto transfer = [&](int i, cudaMemcpyKind kind) {
    cudaResourceDesc resource;
    CHECK(cudaGetSurfaceObjectResourceDesc(&resource, made.of[i]));
    cudaMemcpy3DParms copy = {};
    copy.extent = {2, std::max<size_t>(shapes[i].size.height, 1), std::max<size_t>(shapes[i].size.depth, 1)};
    (kind == cudaMemcpyHostToDevice ? copy.dstArray : copy.srcArray) = resource.res.array.array;
    (kind == cudaMemcpyHostToDevice ? copy.srcPtr : copy.dstPtr) = make_cudaPitchedPtr(values, 4, 2, copy.extent.height);
    copy.kind = kind;
    const cudaArray_t array = kind == cudaMemcpyHostToDevice ? copy.dstArray : copy.srcArray;
    EXPECT(array == resource.res.array.array);
    CHECK(cudaMemcpy3D(&copy));
  };
  for (int i = 0; i < 6; ++i) {
    const cudaResourceDesc resource = arrayOf(cudaCreateChannelDesc<short>(), shapes[i].size, shapes[i].flags | cudaArraySurfaceLoadStore);
    CHECK(cudaCreateSurfaceObject(&made.of[i], &resource));
    std::iota(values, values + 48, 0);
    transfer(i, cudaMemcpyHostToDevice);
  }
  touch<<<1, 1>>>(made, out);
  for (int i = 0; i < 6; ++i) {
    std::iota(values, values + 48, 0);
    transfer(i, cudaMemcpyDeviceToHost);
    for (int k = 0; k < 48; ++k)
      EXPECT(values[k] == k + 100 * (k == shapes[i].touched));
  }
  EXPECT(*out == 2);
}

__global__ void readLayer(cudaTextureObject_t texture, float x, float *out) { *out = tex1DLayered<float2>(texture, x, 0).y; }
__global__ void readLine(cudaTextureObject_t texture, float x, float *out) { *out = tex1D<float>(texture, x); }

static void views(float *out) {
  const Bytes source = counting(12);
  const cudaResourceDesc resource = arrayOf(cudaCreateChannelDesc<short>(), {2, 0, 3}, cudaArrayLayered);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr((void *)source.data(), 4, 2, 1);
  copy.dstArray = resource.res.array.array;
  copy.extent = {2, 1, 3};
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
  cudaTextureDesc sampling = {}, givenSampling;
  cudaTextureObject_t texture;
  sampling.filterMode = cudaFilterModeLinear;
  EXPECT(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr) == cudaErrorInvalidFilterSetting);
  sampling.readMode = cudaReadModeNormalizedFloat;
  cudaResourceViewDesc view = {cudaResViewFormatUnsignedChar2, 2, 0, 3, 0, 0, 1, 2}, givenView;
  CHECK(cudaCreateTextureObject(&texture, &resource, &sampling, &view));
  readLayer<<<1, 1>>>(texture, 1.5f, out);
  cudaResourceDesc givenResource;
  cudaChannelFormatDesc format;
  CHECK(cudaGetTextureObjectResourceDesc(&givenResource, texture));
  CHECK(cudaGetTextureObjectTextureDesc(&givenSampling, texture));
  CHECK(cudaGetTextureObjectResourceViewDesc(&givenView, texture));
  CHECK(cudaGetChannelDesc(&format, givenResource.res.array.array));
  EXPECT(format.x == 16 && givenSampling.filterMode == cudaFilterModeLinear && givenView.firstLayer == 1);
  CHECK(cudaDeviceSynchronize());
  EXPECT(*out == 8 / 255.0f);
  CHECK(cudaDestroyTextureObject(texture));
  EXPECT(cudaGetTextureObjectTextureDesc(&givenSampling, texture) != cudaSuccess);
}

static void driver(float *out, CUstream stream) {
  const Bytes source = counting(8);
  CUDA_ARRAY_DESCRIPTOR line = {8, 0, CU_AD_FORMAT_UNSIGNED_INT8, 1}, givenLine;
  CUarray a, b;
  CUdeviceptr device;
  CHECK(cuArrayCreate(&a, &line));
  CHECK(cuArrayCreate(&b, &line));
  CHECK(cuArrayGetDescriptor(&givenLine, b));
  EXPECT(memcmp(&line, &givenLine, sizeof line) == 0);
  CHECK(cuMemAlloc(&device, 8));
  CHECK(cuMemcpyHtoA(a, 0, source.data(), 8));
  CHECK(cuMemcpyHtoAAsync(b, 0, source.data(), 8, stream));
  CHECK(cuMemcpyAtoA(b, 1, a, 5, 2));
  CHECK(cuMemcpyAtoD(device, a, 0, 2));
  CHECK(cuMemcpyDtoA(b, 6, device, 2));
  Bytes got(8);
  CHECK(cuMemcpyAtoH(got.data(), b, 0, 4));
  CHECK(cuMemcpyAtoHAsync(&got[4], b, 4, 4, stream));
  CHECK(cuStreamSynchronize(stream));
  EXPECT((got == Bytes{1, 6, 7, 4, 5, 6, 1, 2}));

  CUDA_RESOURCE_DESC resource = {}, givenResource;
  resource.resType = CU_RESOURCE_TYPE_ARRAY;
  resource.res.array.hArray = b;
  CUDA_TEXTURE_DESC sampling = {}, givenSampling;
  sampling.addressMode[0] = CU_TR_ADDRESS_MODE_MIRROR;
  sampling.flags = CU_TRSF_NORMALIZED_COORDINATES;
  CUDA_RESOURCE_VIEW_DESC view = {CU_RES_VIEW_FORMAT_SINT_1X8, 8}, givenView;
  CUtexObject texture;
  CHECK(cuTexObjectCreate(&texture, &resource, &sampling, &view));
  readLine<<<1, 1>>>(texture, -2.5f / 8, out);
  CHECK(cuTexObjectGetResourceDesc(&givenResource, texture));
  CHECK(cuTexObjectGetTextureDesc(&givenSampling, texture));
  CHECK(cuTexObjectGetResourceViewDesc(&givenView, texture));
  CHECK(cudaDeviceSynchronize());
  EXPECT(*out == 7 / 127.0f && givenResource.res.array.hArray == b && givenSampling.flags == sampling.flags && givenView.width == 8);
  CHECK(cuTexObjectDestroy(texture));
  CHECK(cuArrayDestroy(a));

  CUDA_ARRAY3D_DESCRIPTOR box = {8, 4, 2, CU_AD_FORMAT_HALF, 2, CUDA_ARRAY3D_SURFACE_LDST}, givenBox;
  CUmipmappedArray pyramid;
  CHECK(cuMipmappedArrayCreate(&pyramid, &box, 9));
  CHECK(cuMipmappedArrayGetLevel(&a, pyramid, 2));
  CHECK(cuArray3DGetDescriptor(&givenBox, a));
  EXPECT(givenBox.Width == 2 && givenBox.Height == 1 && givenBox.Depth == 1 && givenBox.Format == CU_AD_FORMAT_HALF);
  EXPECT(cuMipmappedArrayGetLevel(&a, pyramid, 4) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMipmappedArrayDestroy(pyramid));
  CUsurfObject surface;
  CHECK(cuArray3DCreate(&resource.res.array.hArray, &box));
  CHECK(cuSurfObjectCreate(&surface, &resource));
  CHECK(cuSurfObjectGetResourceDesc(&givenResource, surface));
  EXPECT(givenResource.res.array.hArray == resource.res.array.hArray);
  CHECK(cuSurfObjectDestroy(surface));
}

int main() {
  float *out;
  cudaStream_t stream;
  CHECK(cudaMallocManaged(&out, sizeof *out));
  CHECK(cudaStreamCreate(&stream));
  formats();
  copies(stream);
  surfaces(out);
  views(out);
  driver(out, stream);
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
