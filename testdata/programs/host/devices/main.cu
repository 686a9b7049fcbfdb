// Every error code and device attribute has CUDA's value; settings are kept until a reset; occupancy is consistent.
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <cuda_runtime.h>
#include <set>
#include <string>

#if !defined(__DRIVER_TYPES_H__) || !defined(__CUDA_RUNTIME_H__) || !defined(__CUDA_RUNTIME_API_H__) || CUDART_VERSION < 12000 || CUDA_VERSION < 12000
#error "tests of the version and the include guards take the wrong arm"
#endif

template <int N> __global__ void architecture(int *out) {
#ifdef __CUDA_ARCH__
  *out = __CUDA_ARCH__;
#endif
}

static void errors() {
  std::set<std::string> texts;
#define ERROR_CODE(name, value) EXPECT(name == value && texts.insert(cudaGetErrorString(name)).second && texts.insert(cudaGetErrorName(name)).second);
#include "errors.inc"
}

static void attributes(const cudaDeviceProp &p) {
  int value;
#define ATTRIBUTE(name, number, expected) EXPECT(name == number && !cudaDeviceGetAttribute(&value, name, 0) && value == int(expected));
#include "attributes.inc"
  EXPECT(cudaDeviceGetAttribute(&value, cudaDeviceAttr(0), 0) == cudaErrorInvalidValue);
  EXPECT(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99) == cudaErrorInvalidDevice);
  EXPECT(p.computeMode == cudaComputeModeDefault && cudaComputeModeProhibited == 2 && cudaComputeModeExclusive == 1 && cudaComputeModeExclusiveProcess == 3);
  EXPECT(!cudaChooseDevice(&value, &p) && value == 0);
  EXPECT(!cudaRuntimeGetVersion(&value) && value == CUDART_VERSION && !cudaDriverGetVersion(&value) && value >= CUDART_VERSION);
}

static void settings() {
  size_t size = 0, usual = 0;
  unsigned flags = 0;
  cudaFuncCache cache;
  cudaSharedMemConfig banks;
  OK(cudaInitDevice(0, cudaDeviceScheduleSpin, cudaInitDeviceFlagsAreValid));
  EXPECT(!cudaGetDeviceFlags(&flags) && (flags & cudaDeviceScheduleMask) == cudaDeviceScheduleSpin);
  OK(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync | cudaDeviceMapHost | cudaDeviceLmemResizeToMax));
  EXPECT(!cudaGetDeviceFlags(&flags) && flags == 0x1c);
  EXPECT(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield | cudaDeviceScheduleAuto) == cudaErrorInvalidValue);
  OK(cudaDeviceGetLimit(&usual, cudaLimitStackSize));
  for (cudaLimit limit : {cudaLimitStackSize, cudaLimitDevRuntimePendingLaunchCount})
    EXPECT(!cudaDeviceSetLimit(limit, 4096) && !cudaDeviceGetLimit(&size, limit) && size == 4096);
  for (cudaLimit limit : {cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize})
    EXPECT(!cudaThreadSetLimit(limit, 16 << 20) && !cudaThreadGetLimit(&size, limit) && size == 16 << 20);
  for (cudaFuncCache wanted : {cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferEqual})
    EXPECT(!cudaDeviceSetCacheConfig(wanted) && !cudaDeviceGetCacheConfig(&cache) && cache == wanted);
  EXPECT(!cudaThreadSetCacheConfig(cudaFuncCachePreferL1) && !cudaThreadGetCacheConfig(&cache) && cache == cudaFuncCachePreferL1);
  EXPECT(!cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeDefault) && !cudaDeviceGetSharedMemConfig(&banks) && banks == cudaSharedMemBankSizeFourByte);
  EXPECT(!cudaThreadExit() && !cudaDeviceGetLimit(&size, cudaLimitStackSize) && size == usual);
}

static void kernels(const cudaDeviceProp &p) {
  cudaFuncAttributes kernel;
  int grid = 0, block = 0, blocks = 0, *out;
  size_t bytes = 0;
  EXPECT(!cudaFuncGetAttributes(&kernel, architecture<1>) && kernel.maxThreadsPerBlock == p.maxThreadsPerBlock);
  OK(cudaFuncSetAttribute(architecture<1>, cudaFuncAttributeMaxDynamicSharedMemorySize, p.sharedMemPerBlockOptin));
  EXPECT(cudaFuncSetAttribute(architecture<1>, cudaFuncAttributeMaxDynamicSharedMemorySize, p.sharedMemPerBlockOptin + 1) == cudaErrorInvalidValue);
  OK(cudaFuncSetAttribute((const void *)architecture<1>, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared));
  OK(cudaFuncSetCacheConfig(architecture<1>, cudaFuncCachePreferL1));
  OK(cudaFuncSetSharedMemConfig(architecture<1>, cudaSharedMemBankSizeEightByte));
  EXPECT(!cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, architecture<1>, 32, p.sharedMemPerBlockOptin, cudaOccupancyDefault) && blocks == 1);
  EXPECT(!cudaOccupancyMaxPotentialBlockSizeWithFlags(&grid, &block, architecture<1>, 0, 100, cudaOccupancyDisableCachingOverride) && block > 0 && block <= 100);
  auto perThread = [&](int threads) { return threads * (p.sharedMemPerBlockOptin / 200); };
  EXPECT(!cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, architecture<1>, perThread) && block == 192 && grid == p.multiProcessorCount);
  EXPECT(!cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(&grid, &block, architecture<1>, perThread, 64, 0) && block <= 64);
  EXPECT(!cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, architecture<1>, 1, 32) && bytes == p.sharedMemPerBlockOptin);

  cudaGetLastError();
  OK(cudaMallocManaged(&out, sizeof *out));
  architecture<1><<<1, 1, p.sharedMemPerBlockOptin + 1>>>(out);
  EXPECT(cudaGetLastError() == cudaErrorInvalidValue);
  architecture<1><<<1, 1, bytes>>>(out);
  EXPECT(!cudaGetLastError() && !cudaDeviceSynchronize() && *out == 100 * p.major + 10 * p.minor);
}

int main() {
  cudaDeviceProp properties;
  OK(cudaGetDeviceProperties(&properties, 0));
  errors();
  attributes(properties);
  settings();
  kernels(properties);
  return verdict();
}
