// Two devices: each thread has its own current one, and memory, events and streams cross between them.
#include "check.h"
#include <cuda.h>
#include <cuda_runtime.h>
#include <thread>

__global__ void addSlowly(int *to, const int *from, int amount) {
  for (volatile int i = 0; i < 100000; i = i + 1) {
  }
  to[threadIdx.x] = from[threadIdx.x] + amount;
}

static int lastOf(const int *device) {
  int value = -1;
  OK(cudaMemcpy(&value, device + 63, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

int main() {
#if __has_include(<syclify/device.hpp>)
  // The halves of one CPU stand in for two GPUs.
  const sycl::device whole(sycl::cpu_selector_v);
  const size_t half = whole.get_info<sycl::info::device::max_compute_units>() / 2;
  auto halves = whole.create_sub_devices<sycl::info::partition_property::partition_equally>(half);
  OK(syclify::use_devices({halves[0], halves[1]}));
#endif
  int count = 0, current = -1, answer = -1, *data[2];
  cudaStream_t streams[2];
  cudaEvent_t done;
  EXPECT(!cudaGetDeviceCount(&count) && count == 2);
  for (int device : {0, 1}) {
    char address[16];
    cudaPointerAttributes at;
    EXPECT(!cudaSetDevice(device) && !cudaMalloc(&data[device], 256) && !cudaMemset(data[device], 0, 256));
    EXPECT(!cudaStreamCreate(&streams[device]) && !cudaStreamGetDevice(streams[device], &answer) && answer == device);
    EXPECT(!cudaPointerGetAttributes(&at, data[device]) && at.device == device);
    EXPECT(!cudaDeviceGetPCIBusId(address, sizeof address, device) && !cudaDeviceGetByPCIBusId(&answer, address) && answer == device);
  }
  std::thread([&] { cudaGetDevice(&answer); }).join();
  EXPECT(!cudaGetDevice(&current) && current == 1 && answer == 0);

  addSlowly<<<1, 64, 0, streams[1]>>>(data[1], data[1], 1);
  EXPECT(!cudaEventCreate(&done) && !cudaEventRecord(done, streams[1]));
  EXPECT(cudaEventRecord(done, streams[0]) == cudaErrorInvalidResourceHandle);
  EXPECT(!cudaSetDevice(0) && !cudaStreamWaitEvent(streams[0], done));
  EXPECT(!cudaMemcpyPeerAsync(data[0], 0, data[1], 1, 256, streams[0]) && lastOf(data[0]) == 1);

  EXPECT(!cudaDeviceCanAccessPeer(&answer, 0, 0) && answer == 0 && !cudaDeviceCanAccessPeer(&answer, 0, 1) && answer == 1);
  for (cudaDeviceP2PAttr link : {cudaDevP2PAttrAccessSupported, cudaDevP2PAttrNativeAtomicSupported, cudaDevP2PAttrCudaArrayAccessSupported})
    EXPECT(!cudaDeviceGetP2PAttribute(&answer, link, 0, 1) && answer == 1);
  EXPECT(!cudaDeviceGetP2PAttribute(&answer, cudaDevP2PAttrPerformanceRank, 0, 1) && answer == 0);
  EXPECT(!cudaDeviceEnablePeerAccess(1, cudaPeerAccessDefault) && cudaDeviceEnablePeerAccess(1, 0) == cudaErrorPeerAccessAlreadyEnabled);
  addSlowly<<<1, 64>>>(data[0], data[1], 10);
  EXPECT(!cudaSetDevice(1) && lastOf(data[0]) == 11 && !cudaSetDevice(0));
  addSlowly<<<1, 64>>>(data[0], data[0], 100);
  EXPECT(!cudaMemcpyPeer(data[1], 1, data[0], 0, 256) && lastOf(data[1]) == 111);
  EXPECT(!cudaDeviceDisablePeerAccess(1) && cudaDeviceDisablePeerAccess(1) == cudaErrorPeerAccessNotEnabled);

  CUcontext second;
  EXPECT(!cuDevicePrimaryCtxRetain(&second, 1) && !cuDeviceGetP2PAttribute(&answer, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, 0, 1) && answer == 1);
  EXPECT(!cuCtxEnablePeerAccess(second, 0) && cudaDeviceEnablePeerAccess(1, 0) == cudaErrorPeerAccessAlreadyEnabled && !cuCtxDisablePeerAccess(second));
  EXPECT(!cuCtxPushCurrent(second) && !cudaGetDevice(&current) && current == 1 && !cuCtxPopCurrent(&second));
  EXPECT(!cudaGetDevice(&current) && current == 0);

  cudaMemcpy3DPeerParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(data[0], 64, 64, 2);
  copy.dstPtr = make_cudaPitchedPtr(data[1], 64, 64, 2);
  copy.dstDevice = 1;
  copy.dstPos = make_cudaPos(60, 0, 0);
  copy.extent = make_cudaExtent(4, 2, 2);
  EXPECT(!cudaMemset(data[0], 0, 256) && !cudaMemcpy3DPeer(&copy) && lastOf(data[1]) == 0);
  EXPECT(!cudaMemset(data[0], 1, 256) && !cudaMemcpy3DPeerAsync(&copy, 0) && !cudaDeviceSynchronize() && lastOf(data[1]) == 0x01010101);

  EXPECT(!cudaDeviceReset() && cudaFree(data[0]) == cudaErrorInvalidValue && !cudaFree(data[1]));
  return verdict();
}
