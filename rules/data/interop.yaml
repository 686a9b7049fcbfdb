area: interop
defaults: {blocker: "SYCL cannot share a buffer or a texture with OpenGL, Direct3D, EGL or VDPAU. Compute into memory from cudaMallocHost, and upload it with the graphics API, as with glBufferSubData."}
rules:
  "cudaGraphics*":
  "cuGraphics*":
  "CUgraphics*":
  "CU_GRAPHICS_*":
  "cudaGL*":
  "cuGL*":
  "CUGL*":
  "CU_GL_*":
  "cudaWGL*":
  "cuWGL*":
  "cudaD3D*":
  "cuD3D*":
  "cudaEGL*":
  "cudaEgl*":
  "cuEGL*":
  "CUegl*":
  "CU_EGL_*":
  cudaEventCreateFromEGLSync:
  cuEventCreateFromEGLSync:
  "cudaVDPAU*":
  "cuVDPAU*":
  <cuda_gl_interop.h>:
  <cudaGL.h>:
  <cuda_egl_interop.h>:
  <cudaEGL.h>:
  <cuda_vdpau_interop.h>:
  <cudaVDPAU.h>:
  <cuda_d3d9_interop.h>:
  <cuda_d3d10_interop.h>:
  <cuda_d3d11_interop.h>:
  <cudaD3D9.h>:
  <cudaD3D10.h>:
  <cudaD3D11.h>:
---
area: interop
defaults: {blocker: "SYCL 2020 cannot import another API's memory or semaphores. Copy through host memory, or write this part by hand with sycl_ext_oneapi_bindless_images on the queue from syclify::get_queue."}
rules:
  "cudaExternal*":
  "cudaImportExternal*":
  "cudaDestroyExternal*":
  "cudaSignalExternal*":
  "cudaWaitExternal*":
  "cudaGraphAddExternal*":
  "cudaGraphExternal*":
  "cudaGraphExecExternal*":
  "cudaNvSci*":
  cudaDeviceGetNvSciSyncAttributes:
  "cuExternal*":
  "cuImportExternal*":
  "cuDestroyExternal*":
  "cuSignalExternal*":
  "cuWaitExternal*":
  "cuGraphAddExternal*":
  "cuGraphExternal*":
  "cuGraphExecExternal*":
  cuDeviceGetNvSciSyncAttributes:
  "CUexternal*":
  "CU_EXTERNAL_*":
  "CUDA_EXTERNAL_*":
  "CUDA_EXT_SEM_*":
---
area: interop
defaults: {blocker: "SYCL cannot share device memory or events between processes. Use threads of one process, or pass the data through shared host memory."}
rules:
  "cudaIpc*":
  "cuIpc*":
  "CUipc*":
  "CU_IPC_*":
  CUDA_IPC_HANDLE_SIZE:
  "cudaMemPoolExport*":
  "cudaMemPoolImport*":
  cudaMemPoolPtrExportData:
  cudaMemFabricHandle_t:
  "cuMemPoolExport*":
  "cuMemPoolImport*":
  cuMemExportToShareableHandle:
  cuMemImportFromShareableHandle:
  cuMemGetHandleForAddressRange:
  CUmemFabricHandle:
---
area: interop
defaults: {blocker: "This compiles or links CUDA code while the program runs, where it cannot be migrated. Move the kernel's source to a .cu file, and launch it directly or load it with cuModuleLoad."}
rules:
  "nvrtc*":
  "NVRTC_*":
  "nvJitLink*":
  "NVJITLINK_*":
  "nvPTXCompile*":
  "NVPTXCOMPILE_*":
  "nvFatbin*":
  "nvvm*":
  "cuLink*":
  CUlinkState:
  CUjitInputType:
  "CU_JIT_INPUT_*":
  <nvrtc.h>:
  <nvJitLink.h>:
  <nvPTXCompiler.h>:
  <nvFatbin.h>:
  <nvvm.h>:
---
area: interop
defaults: {blocker: "NVML manages NVIDIA hardware alone. Take what you need from cudaGetDeviceProperties and cudaMemGetInfo, or from your device's own management library."}
rules:
  "nvml*":
  "NVML_*":
  <nvml.h>:
---
area: profiling
defaults: {blocker: "CUPTI profiles NVIDIA hardware alone. Time the work with events, or use your device's own profiler."}
rules:
  "cupti*":
  "CUpti*":
  "CUPTI_*":
  <cupti.h>:
---
area: driver
defaults: {blocker: "The helpers are not a library whose functions can be found by name. Call the function directly."}
rules:
  "cuGetProcAddress*":
  cuGetExportTable:
  "cudaGetDriverEntryPoint*":
  cudaGetExportTable:
  "cudaDriverEntryPoint*":
  "CUdriverProcAddress*":
  "CU_GET_PROC_ADDRESS_*":
  "PFN_cu*":
  <cudaTypedefs.h>:
---
area: driver
defaults: {blocker: "Libraries are not mapped. Load the same file with cuModuleLoad, and find its kernels with cuModuleGetFunction."}
rules:
  "cuLibrary*":
  "cuKernel*":
  "CUlibrary*":
  CUkernel:
  "cudaLibrary*":
  cudaKernel_t:
  cudaGetKernel:
  cudaKernelSetAttributeForDevice:
---
area: runtime
defaults: {blocker: "CUDA has removed this way of launching. Call cudaLaunchKernel, which takes the shape and the arguments at once."}
rules:
  cudaConfigureCall:
  cudaSetupArgument:
  cudaLaunch:
---
area: driver
defaults: {blocker: "This way of launching is not mapped. Call cuLaunchKernel, which takes the shape and the arguments at once."}
rules:
  "cuParamSet*":
  cuFuncSetBlockShape:
  cuFuncSetSharedSize:
  cuLaunch:
  cuLaunchGrid:
  cuLaunchGridAsync:
---
area: driver
defaults: {blocker: "A SYCL queue cannot wait for a value in memory. Order the streams with an event."}
rules:
  "cuStreamWaitValue*":
  "cuStreamBatchMemOp*":
  "CUstreamBatchMemOp*":
  "CU_STREAM_WAIT_VALUE_*":
  "CU_STREAM_MEM_OP_*":
---
area: driver
defaults: {blocker: "The driver's form of this graph call is not mapped. Use the runtime's, which begins cudaGraph and takes the same handles, or capture the work from a stream."}
rules:
  "cuGraph*":
---
area: driver
defaults: {blocker: "SYCL cannot set aside part of a device's multiprocessors for a context. Use a stream, or pass sub-devices to syclify::use_devices."}
rules:
  "cuGreenCtx*":
  cuCtxFromGreenCtx:
  "cuDevResource*":
  "cuDevSmResource*":
  cuDeviceGetDevResource:
  cuCtxGetDevResource:
  cuCtxGetExecAffinity:
  cuStreamGetGreenCtx:
  cuCtxCreate_v3:
  cuDeviceGetExecAffinitySupport:
  CUgreenCtx:
  "CUdevResource*":
  "cudaGreenCtx*":
  "cudaExecutionCtx*":
  "cudaDevResource*":
  "cudaDevSmResource*":
---
area: driver
defaults: {blocker: "This needs NVIDIA hardware or driver services that SYCL cannot express. Guard it with an #if, and use plain memory and copies in the other arm."}
rules:
  "cuTensorMap*":
  "CUtensorMap*":
  "CU_TENSOR_MAP_*":
  "cuMulticast*":
  "CUmulticast*":
  "cuCheckpoint*":
  "cuCoredump*":
  cuMemBatchDecompressAsync:
  cuFlushGPUDirectRDMAWrites:
  cudaDeviceFlushGPUDirectRDMAWrites:
  "CU_MEM_ALLOCATION_COMP_*":
  "cuLogs*":
  "cudaLogs*":
  cuDeviceRegisterAsyncNotification:
  cuDeviceUnregisterAsyncNotification:
  cudaDeviceRegisterAsyncNotification:
  cudaDeviceUnregisterAsyncNotification:
---
area: runtime
defaults: {blocker: "SYCL cannot tell where shared memory lies, or what advice it has had. Keep that record in the program."}
rules:
  "cudaMemRange*":
  "cuMemRange*":
  "CU_MEM_RANGE_*":
---
area: runtime
defaults: {blocker: "SYCL has no clusters of work-groups. Size the launch with cudaOccupancyMaxActiveBlocksPerMultiprocessor, and use no cluster."}
rules:
  cudaOccupancyMaxActiveClusters:
  cudaOccupancyMaxPotentialClusterSize:
  cuOccupancyMaxActiveClusters:
  cuOccupancyMaxPotentialClusterSize:
  "cudaFuncAttributeRequiredCluster*":
  "cudaFuncAttributeCluster*":
  cudaFuncAttributeNonPortableClusterSizeAllowed:
---
area: runtime
defaults: {blocker: "Batches are not mapped. Make each copy or prefetch with a call of its own."}
rules:
  cudaMemcpyBatchAsync:
  "cudaMemcpy3DBatch*":
  cudaMemPrefetchBatchAsync:
  "cuMemcpyBatchAsync*":
  "cuMemcpy3DBatchAsync*":
  cuMemPrefetchBatchAsync:
---
area: runtime
defaults: {blocker: "This calculator models NVIDIA's hardware. Call cudaOccupancyMaxActiveBlocksPerMultiprocessor."}
rules:
  <cuda_occupancy.h>:
---
area: graphs
defaults: {blocker: "A SYCL kernel cannot launch a graph. Launch it from the host, or use a conditional node."}
rules:
  cudaGraphInstantiateFlagDeviceLaunch:
  "cudaStreamGraph*":
  cudaGetCurrentGraphExec:
---
area: runtime
defaults: {include: core.hpp, drop: true}
rules:
  <driver_types.h>:
  <driver_functions.h>:
  <builtin_types.h>:
  <device_types.h>:
  <host_defines.h>:
  <host_config.h>:
  <common_functions.h>:
  <cuda_device_runtime_api.h>:
  <cudart_platform.h>:
  <crt/host_defines.h>:
