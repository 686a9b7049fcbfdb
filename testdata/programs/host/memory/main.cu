// Memory of every kind: bad pointers are errors, pageable copies wait, pools reuse, and boxes are copied exactly.
#include "check.h"
#include <algorithm>
#include <cuda_runtime.h>
#include <random>
#include <vector>

__global__ void addSlowly(int *data, int amount) {
  for (volatile int i = 0; i < 20000; i = i + 1) {
  }
  data[threadIdx.x] += amount;
}

static int firstOf(const int *device) {
  int value = -1;
  OK(cudaMemcpy(&value, device, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

static void allocations() {
  size_t before, during, after, total;
  char *device, *pinned, *managed, local[8];
  OK(cudaMemGetInfo(&before, &total));
  OK(cudaMalloc(&device, 1 << 24));
  OK(cudaMemGetInfo(&during, &total));
  OK(cudaHostAlloc(&pinned, 3, cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined));
  OK(cudaMallocManaged(&managed, 5, cudaMemAttachHost));
  EXPECT((size_t(device) | size_t(pinned) | size_t(managed)) % 256 == 0);
  unsigned flags = cudaHostAllocDefault;
  EXPECT(!cudaHostGetFlags(&flags, pinned + 1) && flags == 7);

  cudaPointerAttributes at;
  EXPECT(!cudaPointerGetAttributes(&at, device + 9) && at.type == cudaMemoryTypeDevice && at.devicePointer == device + 9 && !at.hostPointer);
  EXPECT(!cudaPointerGetAttributes(&at, pinned) && at.type == cudaMemoryTypeHost && at.hostPointer == pinned);
  EXPECT(!cudaPointerGetAttributes(&at, managed) && at.type == cudaMemoryTypeManaged && at.device == 0);
  EXPECT(!cudaPointerGetAttributes(&at, local) && at.type == cudaMemoryType(cudaMemoryTypeUnregistered) && at.device == cudaInvalidDeviceId);

  EXPECT(cudaMemcpy(local, device + (1 << 24) - 4, 8, cudaMemcpyDeviceToHost) == cudaErrorInvalidValue);
  EXPECT(cudaMemset(device, 0, (1 << 24) + 1) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy(nullptr, device, 1, cudaMemcpyDeviceToHost) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy(local, device, 1, cudaMemcpyKind(7)) == cudaErrorInvalidMemcpyDirection);
  OK(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyDefault));
  OK(cudaMemcpy(device, device, 8, cudaMemcpyDeviceToDevice));
  EXPECT(!cudaMemcpyAsync(local, "pinned", 7, cudaMemcpyHostToHost) && local[5] == 'd');
  EXPECT(!cudaMemset(managed, 0x107, 5) && managed[4] == 7);
  EXPECT(cudaFree(device + 1) == cudaErrorInvalidValue && cudaFree(local) == cudaErrorInvalidValue);
  EXPECT(cudaFree(pinned) == cudaErrorInvalidValue && cudaFreeHost(device) == cudaErrorInvalidValue);
  EXPECT(!cudaFree(nullptr) && !cudaFree(device) && !cudaFree(managed) && !cudaFreeHost(pinned));
  EXPECT(cudaFree(device) == cudaErrorInvalidValue);
  EXPECT(!cudaMemGetInfo(&after, &total) && before - during >= 1 << 24 && after > during);
  EXPECT(!cudaMalloc(&device, 0) && !device && cudaMalloc(&device, size_t(-1)) == cudaErrorMemoryAllocation);
}

static void pageableAndRegistered(cudaStream_t stream) {
  std::vector<int> host(64, 5);
  int *device, *mapped;
  OK(cudaMalloc(&device, 256));
  addSlowly<<<1, 64, 0, stream>>>(device, 0);
  OK(cudaMemcpyAsync(device, host.data(), 256, cudaMemcpyHostToDevice, stream));
  std::fill(host.begin(), host.end(), -1);
  addSlowly<<<1, 64, 0, stream>>>(device, 2);
  OK(cudaMemcpyAsync(host.data(), device, 256, cudaMemcpyDeviceToHost, stream));
  EXPECT(host[63] == 7);

  OK(cudaHostRegister(host.data(), 256, cudaHostRegisterMapped | cudaHostRegisterPortable));
  EXPECT(cudaHostRegister(&host[63], 4, cudaHostRegisterDefault) == cudaErrorHostMemoryAlreadyRegistered);
  OK(cudaHostGetDevicePointer(&mapped, host.data(), 0));
  addSlowly<<<1, 64, 0, stream>>>(mapped, 3);
  EXPECT(!cudaStreamSynchronize(stream) && host[63] == 10);
  OK(cudaHostUnregister(host.data()));
  EXPECT(cudaHostUnregister(host.data()) == cudaErrorHostMemoryNotRegistered);
  OK(cudaFree(device));
}

static void hints(cudaStream_t stream) {
  int *managed, *device;
  OK(cudaMallocManaged(&managed, 256, cudaMemAttachGlobal));
  OK(cudaMalloc(&device, 256));
  managed[0] = 1;
  for (cudaMemoryAdvise advice : {cudaMemAdviseSetReadMostly, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
                                  cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy})
    OK(cudaMemAdvise(managed, 256, advice, 0));
  OK(cudaMemAdvise_v2(managed, 256, cudaMemAdviseSetAccessedBy, cudaMemLocation{cudaMemLocationTypeHost, 0}));
  OK(cudaStreamAttachMemAsync(stream, managed, 0, cudaMemAttachSingle));
  OK(cudaMemPrefetchAsync_v2(managed, 256, cudaMemLocation{cudaMemLocationTypeDevice, 0}, 0, stream));
  addSlowly<<<1, 64, 0, stream>>>(managed, 3);
  OK(cudaMemPrefetchAsync(managed, 256, cudaCpuDeviceId, stream));
  EXPECT(!cudaStreamSynchronize(stream) && managed[0] == 4);
  EXPECT(cudaMemPrefetchAsync(device, 256, 0, stream) == cudaErrorInvalidValue);
  EXPECT(cudaMemPrefetchAsync(managed, 256, 99, stream) == cudaErrorInvalidDevice);
  EXPECT(!cudaFree(managed) && !cudaFree(device));
}

static uint64_t countOf(cudaMemPool_t pool, cudaMemPoolAttr which) {
  uint64_t value = 1;
  OK(cudaMemPoolGetAttribute(pool, which, &value));
  return value;
}

static void pools(cudaStream_t stream) {
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.handleTypes = cudaMemHandleTypeNone;
  properties.location = {cudaMemLocationTypeDevice, 0};
  cudaMemPool_t pool, usual, current;
  uint64_t everything = UINT64_MAX, zero = 0;
  OK(cudaMemPoolCreate(&pool, &properties));
  OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &everything));
  for (cudaMemPoolAttr policy : {cudaMemPoolReuseFollowEventDependencies, cudaMemPoolReuseAllowOpportunistic, cudaMemPoolReuseAllowInternalDependencies}) {
    int allowed = 0;
    EXPECT(!cudaMemPoolGetAttribute(pool, policy, &allowed) && allowed == 1);
  }
  cudaMemAccessDesc description = {properties.location, cudaMemAccessFlagsProtReadWrite};
  cudaMemAccessFlags access = cudaMemAccessFlagsProtNone;
  OK(cudaMemPoolSetAccess(pool, &description, 1));
  EXPECT(!cudaMemPoolGetAccess(&access, pool, &properties.location) && access == cudaMemAccessFlagsProtReadWrite);
  EXPECT(!cudaDeviceGetDefaultMemPool(&usual, 0) && !cudaDeviceSetMemPool(0, pool));
  EXPECT(!cudaDeviceGetMemPool(&current, 0) && current == pool && usual != pool);

  // Work that is still queued when its memory is freed must not spoil another stream's allocation.
  int *first, *second, *other;
  cudaStream_t side;
  OK(cudaStreamCreate(&side));
  OK(cudaMallocAsync(&first, 4096, stream));
  for (int i = 0; i < 20; ++i)
    addSlowly<<<1, 64, 0, stream>>>(first, 1);
  OK(cudaFreeAsync(first, stream));
  OK(cudaMallocFromPoolAsync(&other, 4096, pool, side));
  OK(cudaMemsetAsync(other, 0, 4096, side));
  EXPECT(firstOf(other) == 0);
  OK(cudaMallocAsync(&second, 4096, stream));
  EXPECT(countOf(pool, cudaMemPoolAttrUsedMemCurrent) == 8192);
  EXPECT(!cudaFreeAsync(second, stream) && cudaFreeAsync(second, stream) == cudaErrorInvalidValue);
  EXPECT(!cudaMallocAsync(&first, 4096, stream) && first == second);
  EXPECT(!cudaFree(first) && !cudaFreeAsync(other, side) && !cudaDeviceSynchronize());
  EXPECT(countOf(pool, cudaMemPoolAttrUsedMemCurrent) == 0 && countOf(pool, cudaMemPoolAttrUsedMemHigh) == 8192);
  EXPECT(countOf(pool, cudaMemPoolAttrReservedMemCurrent) >= 8192);
  EXPECT(!cudaMemPoolTrimTo(pool, 0) && countOf(pool, cudaMemPoolAttrReservedMemCurrent) == 0);
  EXPECT(!cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReservedMemHigh, &zero) && countOf(pool, cudaMemPoolAttrReservedMemHigh) == 0);
  EXPECT(!cudaMemPoolDestroy(pool) && cudaMemPoolDestroy(usual) == cudaErrorInvalidValue);
  EXPECT(!cudaDeviceGetMemPool(&current, 0) && current == usual);
  EXPECT(!cudaMalloc(&first, 4) && !cudaFreeAsync(first, stream));
}

// Random boxes are copied into and filled in a volume, and the same is done byte by byte on the host.
static void boxes(cudaStream_t stream) {
  constexpr size_t W = 256, H = 5, D = 4;
  static unsigned char source[D][H][W], model[D][H][W], got[D][H][W];
  std::mt19937 random(1);
  std::generate_n(&source[0][0][0], sizeof source, [&] { return random(); });
  const cudaExtent whole = make_cudaExtent(W, H, D);
  cudaPitchedPtr volume;
  OK(cudaMalloc3D(&volume, whole));
  OK(cudaMemset3DAsync(volume, 0, whole, stream));
  auto upTo = [&](size_t most) { return random() % 3 ? 1 + random() % most : most; };
  for (int round = 0; round < 60; ++round) {
    cudaMemcpy3DParms copy = {};
    const cudaExtent size = copy.extent = make_cudaExtent(upTo(W), upTo(H), upTo(D));
    auto anywhere = [&] { return make_cudaPos(upTo(W - size.width + 1) - 1, upTo(H - size.height + 1) - 1, upTo(D - size.depth + 1) - 1); };
    const cudaPos from = copy.srcPos = anywhere(), to = copy.dstPos = anywhere();
    copy.srcPtr = make_cudaPitchedPtr(source, W, W, H);
    copy.dstPtr = volume;
    copy.kind = cudaMemcpyHostToDevice;
    OK(cudaMemcpy3DAsync(&copy, stream));
    for (size_t z = 0; z < size.depth; ++z)
      for (size_t y = 0; y < size.height; ++y)
        std::copy_n(&source[from.z + z][from.y + y][from.x], size.width, &model[to.z + z][to.y + y][to.x]);
    OK(cudaMemset2DAsync((char *)volume.ptr + (from.z * H + from.y) * volume.pitch + from.x, volume.pitch, round, size.width, size.height, stream));
    for (size_t y = 0; y < size.height; ++y)
      std::fill_n(&model[from.z][from.y + y][from.x], size.width, round);
    OK(cudaMemcpy2DAsync(got, W, volume.ptr, volume.pitch, W, H * D, cudaMemcpyDeviceToHost, stream));
    EXPECT(std::equal(&got[0][0][0], &got[0][0][0] + sizeof got, &model[0][0][0]));
  }
  EXPECT(cudaMemcpy2D(got, 4, volume.ptr, volume.pitch, 8, 2, cudaMemcpyDeviceToHost) == cudaErrorInvalidPitchValue);
  EXPECT(cudaMemset2D(volume.ptr, volume.pitch, 0, W, H * D + 1) == cudaErrorInvalidValue);
  OK(cudaFree(volume.ptr));
}

int main() {
  cudaStream_t stream;
  OK(cudaStreamCreate(&stream));
  allocations();
  pageableAndRegistered(stream);
  hints(stream);
  pools(stream);
  boxes(stream);
  return verdict();
}
