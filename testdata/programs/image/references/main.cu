// Texture and surface references, which CUDA had until version 12.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) \
  if (int status_ = (call)) { \
    printf("%s gave %d\nFAIL\n", #call, status_); \
    exit(1); \
  }

static int failures = 0;
#define EXPECT(condition) \
  if (!(condition)) printf("line %d: %s\n", __LINE__, #condition), ++failures

typedef texture<uchar2, cudaTextureType2D, cudaReadModeNormalizedFloat> Picture;

texture<float> run, unbound;
static texture<int2, cudaTextureType1D, cudaReadModeElementType> pairs, others;
Picture picture;
namespace scene {
texture<float, cudaTextureType2D> plane(0, cudaFilterModePoint, cudaAddressModeBorder), pyramid;
}
texture<short, cudaTextureType3D> volume;
texture<float, cudaTextureType1DLayered> lines;
texture<float, cudaTextureType2DLayered> planes;
texture<float, cudaTextureTypeCubemap> cube;
texture<float, cudaTextureTypeCubemapLayered> cubes;
surface<void, cudaSurfaceType2D> canvas;

#define RUN(i) tex1Dfetch(run, i)

template <class T> __device__ T first(texture<T, 1> t) { return tex1Dfetch(t, 0); }

__global__ void add(float *to, int count) {
  to[threadIdx.x] = RUN(threadIdx.x) + RUN(count + 1000) + tex1Dfetch(unbound, 0) + 1;
}
__global__ void readPairs(float *out) { *out = first(pairs).y + 100 * tex1Dfetch(others, 1).x; }
__global__ void readPicture(float *out, float x, float y) {
  out[0] = tex2D(picture, x, y).y;
  out[1] = tex2Dgather(picture, 1.0f, 1.0f, 1).x;
}
__global__ void paint() {
  float old;
  surf2Dread(&old, canvas, 4 * threadIdx.x, 1);
  surf2Dwrite(2 * old, canvas, 4 * threadIdx.x, 1);
}
__global__ void readShapes(float *out) {
  using namespace scene;
  out[0] = tex2D(plane, 1.5f, 1.5f) + tex2D(scene::plane, -1.0f, 0.0f);
  out[1] = tex2DLod(pyramid, 0.5f, 0.5f, 1.0f);
  out[2] = tex3D(volume, 1, 0, 1);
  out[3] = tex1DLayered(lines, 1.5f, 2);
  out[4] = tex2DLayered(planes, 0.5f, 1.5f, 1);
  out[5] = texCubemap(cube, 0, -1, 0);
  out[6] = texCubemapLayered(cubes, 0, 0, 1, 1);
}

// An array whose texels count up from 0.
template <class T> cudaArray *counting(size_t width, size_t height, size_t depth, unsigned flags = 0) {
  T values[64];
  for (int i = 0; i < 64; ++i) values[i] = i;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaMemcpy3DParms copy = {0};
  cudaArray *array;
  CHECK(cudaMalloc3DArray(&array, &format, make_cudaExtent(width, height, depth), flags));
  copy.dstArray = array;
  copy.extent = make_cudaExtent(width, height ? height : 1, depth ? depth : 1);
  copy.srcPtr = make_cudaPitchedPtr(values, width * sizeof(T), width, copy.extent.height);
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
  return array;
}

static void linearMemory(float *out) {
  float *buffers[2];
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  for (int i = 0; i < 2; ++i) {
    CHECK(cudaMalloc(&buffers[i], 8 * sizeof(float)));
    CHECK(cudaMemset(buffers[i], 0, 8 * sizeof(float)));
  }
  // Each launch keeps the binding that it was made with.
  for (int turn = 0; turn < 10; ++turn) {
    CHECK(turn % 2 ? cudaBindTexture(NULL, run, buffers[1], 8 * sizeof(float)) : cudaBindTexture(0, run, buffers[0]));
    add<<<1, 8>>>(buffers[1 - turn % 2], 8);
    CHECK(cudaUnbindTexture(run));
  }
  CHECK(cudaMemcpy(out, buffers[0], 8 * sizeof(float), cudaMemcpyDefault));
  EXPECT(out[0] == 10 && out[7] == 10);

  const int numbers[] = {1, 2, 3, 4, 5, 6};
  size_t offset = 1;
  const textureReference *untyped;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int2>();
  CHECK(cudaMemcpy(buffers[0], numbers, sizeof numbers, cudaMemcpyHostToDevice));
  CHECK(cudaGetTextureReference(&untyped, &others));
  EXPECT(cudaGetTextureAlignmentOffset(&offset, pairs) == cudaErrorInvalidTextureBinding);
  CHECK(cudaBindTexture(&offset, pairs, buffers[0], format, sizeof numbers));
  CHECK(cudaBindTexture(nullptr, untyped, buffers[0], &format, sizeof numbers));
  CHECK(cudaGetTextureAlignmentOffset(&offset, pairs));
  cudaGetLastError();
  readPairs<<<1, 1, 0, stream>>>(out);
  CHECK(cudaDeviceSynchronize());
  EXPECT(offset == 0 && out[0] == 302);
}

static void settingsAfterBinding(float *out) {
  const uchar2 texels[2][2] = {{{0, 0}, {0, 255}}, {{0, 51}, {0, 102}}};
  void *memory;
  size_t pitch;
  CHECK(cudaMallocPitch(&memory, &pitch, sizeof texels[0], 2));
  CHECK(cudaMemcpy2D(memory, pitch, texels, sizeof texels[0], sizeof texels[0], 2, cudaMemcpyHostToDevice));
  CHECK(cudaBindTexture2D(0, picture, memory, 2, 2, pitch));
  readPicture<<<1, 1>>>(out, 1.25f, 0.5f);
  picture.filterMode = cudaFilterModeLinear;
  readPicture<<<1, 1>>>(out + 2, 1.25f, 0.5f);
  picture.normalized = true;
  picture.addressMode[0] = cudaAddressModeWrap;
  readPicture<<<1, 1>>>(out + 4, 1.0f, 0.25f);
  CHECK(cudaDeviceSynchronize());
  EXPECT(out[0] == 1 && out[1] == 0.2f && out[2] == 0.75f && out[4] == 0.5f);
  // A reference whose memory has gone must not fail other kernels.
  CHECK(cudaFree(memory));
  picture.normalized = false;
}

static void arrays(float *out) {
  cudaArray *plane = counting<float>(4, 2, 0, cudaArraySurfaceLoadStore), *level;
  const surfaceReference *untyped;
  cudaMipmappedArray_t levels;
  const float coarse = 9;
  CHECK(cudaGetSurfaceReference(&untyped, &canvas));
  CHECK(cudaBindSurfaceToArray(untyped, plane, &run.channelDesc));
  CHECK(cudaBindSurfaceToArray(canvas, plane));
  CHECK(cudaBindTextureToArray(scene::plane, plane, run.channelDesc));
  CHECK(cudaMallocMipmappedArray(&levels, &run.channelDesc, make_cudaExtent(2, 2, 0), 2));
  CHECK(cudaGetMipmappedArrayLevel(&level, levels, 1));
  CHECK(cudaMemcpyToArray(level, 0, 0, &coarse, sizeof coarse, cudaMemcpyHostToDevice));
  scene::pyramid.normalized = 1;
  scene::pyramid.maxMipmapLevelClamp = 1;
  CHECK(cudaBindTextureToMipmappedArray(scene::pyramid, levels));
  CHECK(cudaBindTextureToArray(volume, counting<short>(2, 2, 2)));
  CHECK(cudaBindTextureToArray(lines, counting<float>(3, 0, 3, cudaArrayLayered)));
  CHECK(cudaBindTextureToArray(planes, counting<float>(2, 2, 2, cudaArrayLayered)));
  CHECK(cudaBindTextureToArray(cube, counting<float>(1, 1, 6, cudaArrayCubemap)));
  CHECK(cudaBindTextureToArray(cubes, counting<float>(1, 1, 12, cudaArrayCubemap | cudaArrayLayered)));
  paint<<<1, 4>>>();
  readShapes<<<1, 1>>>(out);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  EXPECT(out[0] == 10 && out[1] == 9 && out[2] == 5 && out[3] == 7 && out[4] == 6 && out[5] == 3 && out[6] == 10);
}

int main() {
  // References are bound again after a reset, whose memory may have the old addresses.
  for (int round = 0; round < 2; ++round) {
    float *out;
    CHECK(cudaMallocManaged(&out, 8 * sizeof(float)));
    picture.filterMode = cudaFilterModePoint;
    linearMemory(out);
    settingsAfterBinding(out);
    arrays(out);
    CHECK(cudaDeviceReset());
  }
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
