// The driver API beside the runtime: contexts, memory, virtual memory, streams, functions and graphs.
#include "check.h"
#include <algorithm>
#include <cstring>
#include <cuda.h>
#include <cuda_runtime.h>
#include <numeric>
#include <set>
#include <string>

__global__ void affine(char scale, int *data, short shift) { data[threadIdx.x] = data[threadIdx.x] * scale + shift; }

static int kindOf(cudaError_t) { return 1; }
static int kindOf(CUresult) { return 2; }

static CUstream stream;
static CUcontext context;

static int at(CUdeviceptr address, size_t index = 0) {
  int value = -1;
  OK(cuMemcpyDtoH(&value, address + 4 * index, 4));
  return value;
}

static void devices() {
  cudaDeviceProp p;
  CUuuid uuid;
  CUdevice device = -1;
  char address[16];
  int value, major, minor;
  const char *text, *name;
  EXPECT(!cuInit(0) && !cudaGetDeviceProperties(&p, 0) && !cuDriverGetVersion(&value) && value >= CUDA_VERSION);
  EXPECT(!cuDeviceComputeCapability(&major, &minor, 0) && major == p.major && minor == p.minor);
  EXPECT(!cuDeviceGetUuid(&uuid, 0) && !memcmp(&uuid, &p.uuid, 16) && !cuDeviceCanAccessPeer(&value, 0, 0) && !value);
  EXPECT(!cuDeviceGetPCIBusId(address, 16, 0) && !cuDeviceGetByPCIBusId(&device, address) && device == 0);
  EXPECT(cuDeviceGet(&device, 99) == CUDA_ERROR_INVALID_DEVICE && cudaGetLastError() == cudaSuccess && kindOf(cuInit(0)) != kindOf(cudaSuccess));
  EXPECT(cuGetErrorString(CUresult(12345), &text) == CUDA_ERROR_INVALID_VALUE && !text);
  std::set<std::string> texts;
#define RESULT(code, number) EXPECT(code == number && !cuGetErrorString(code, &text) && !cuGetErrorName(code, &name) && texts.insert(text).second && texts.insert(name).second);
#define ATTRIBUTE(attribute, number, expected) EXPECT(attribute == number && !cuDeviceGetAttribute(&value, attribute, 0) && value == int(expected));
#include "constants.inc"
  EXPECT(p.computeMode == CU_COMPUTEMODE_DEFAULT);
}

static void contexts() {
  CUcontext primary, inner, current;
  CUdeviceptr memory;
  CUdevice device;
  CUfunc_cache cache;
  CUsharedconfig banks;
  unsigned flags;
  unsigned long long ids[2];
  size_t limit;
  int active;
  EXPECT(!cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD) && !cuDevicePrimaryCtxRetain(&primary, 0) && !cuCtxSetCurrent(primary));
  EXPECT(!cuDevicePrimaryCtxGetState(0, &flags, &active) && flags == CU_CTX_SCHED_YIELD && active && !cuCtxGetId(primary, &ids[0]));
  EXPECT(!cuCtxCreate(&inner, CU_CTX_SCHED_SPIN | CU_CTX_MAP_HOST, 0) && !cuCtxGetCurrent(&current) && current == inner);
  EXPECT(!cuCtxGetFlags(&flags) && flags == 9 && !cuCtxSetFlags(CU_CTX_SCHED_BLOCKING_SYNC) && !cuCtxGetFlags(&flags) && flags & 4);
  EXPECT(!cuCtxGetDevice(&device) && device == 0 && !cuCtxGetId(inner, &ids[1]) && ids[0] != ids[1] && !cuCtxGetApiVersion(inner, &flags) && flags >= 3020);
  EXPECT(!cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2048) && !cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE) && limit == 2048);
  EXPECT(!cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1) && !cuCtxGetCacheConfig(&cache) && cache == CU_FUNC_CACHE_PREFER_L1);
  EXPECT(!cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE) && !cuCtxGetSharedMemConfig(&banks) && banks == 1);
  EXPECT(!cuMemAlloc(&memory, 64) && !cuPointerGetAttribute(&current, CU_POINTER_ATTRIBUTE_CONTEXT, memory) && current == inner);
  EXPECT(!cuCtxDestroy(inner) && !cuCtxGetCurrent(&current) && current == primary && cuMemFree(memory) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuCtxCreate(&inner, 0, 0) && !cuCtxDetach(inner) && !cuCtxGetCurrent(&current) && current == primary);
  EXPECT(!cuMemAlloc(&memory, 64) && !cuDevicePrimaryCtxReset(0) && cuMemFree(memory) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuCtxSetCurrent(nullptr) && !cuCtxGetCurrent(&current) && !current && cuCtxPopCurrent(&current) == CUDA_ERROR_INVALID_CONTEXT);
  CUctxCreateParams options = {};
  OK(cuCtxCreate_v4(&context, &options, CU_CTX_SCHED_AUTO, 0));
}

static void streams() {
  CUevent start, stop;
  CUstream plain;
  CUcontext owner;
  CUdevice device;
  int least, greatest, priority, calls = 0;
  unsigned flags;
  unsigned long long ids[2];
  float milliseconds = -1;
  EXPECT(!cuCtxGetStreamPriorityRange(&least, &greatest) && !cuStreamCreateWithPriority(&stream, CU_STREAM_DEFAULT, greatest));
  EXPECT(!cuStreamGetPriority(stream, &priority) && priority == greatest && !cuStreamGetCtx(stream, &owner) && owner == context);
  EXPECT(!cuStreamCreate(&plain, CU_STREAM_NON_BLOCKING) && !cuStreamGetFlags(plain, &flags) && flags == 1 && !cuStreamGetDevice(plain, &device) && !device);
  EXPECT(!cuStreamGetId(plain, &ids[0]) && !cuStreamGetId(CU_STREAM_LEGACY, &ids[1]) && ids[0] != ids[1]);
  EXPECT(!cuEventCreate(&start, CU_EVENT_DEFAULT) && !cuEventCreate(&stop, CU_EVENT_BLOCKING_SYNC));
  OK(cuLaunchHostFunc(stream, [](void *count) { *static_cast<int *>(count) += 1; }, &calls));
  EXPECT(!cuEventRecordWithFlags(start, stream, CU_EVENT_RECORD_DEFAULT) && !cuStreamWaitEvent(plain, start, CU_EVENT_WAIT_DEFAULT));
  OK(cuStreamAddCallback(plain, [](CUstream, CUresult state, void *count) { *static_cast<int *>(count) *= state ? 0 : 5; }, &calls, 0));
  EXPECT(!cuEventRecord(stop, plain) && !cuStreamSynchronize(plain) && !cuEventQuery(stop) && calls == 5);
  EXPECT(!cuEventElapsedTime(&milliseconds, start, stop) && milliseconds >= 0);
}

static void copies() {
  CUdeviceptr a, b, base;
  size_t pitch, bytes;
  EXPECT(!cuMemAllocPitch(&a, &pitch, 16, 4, 4) && !cuMemAllocManaged(&b, 256, CU_MEM_ATTACH_GLOBAL) && cuMemAlloc(&base, 0) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuMemGetAddressRange(&base, &bytes, a + 5) && base == a && bytes == 4 * pitch);
  const size_t row = pitch / 4;
  EXPECT(!cuMemsetD32Async(a, 7, 4 * row, stream) && !cuMemsetD16Async(a + 4, 1, 2, stream) && !cuMemsetD8Async(a + 8, 2, 1, stream));
  EXPECT(at(a) == 7 && at(a, 1) == 0x10001 && at(a, 2) == 2 && cuMemsetD32(a + 1, 0, 1) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuMemsetD2D32(a, pitch, 9, 2, 2) && at(a, row + 1) == 9 && at(a, row + 2) == 7 && at(a, 2 * row) == 7);
  EXPECT(!cuMemsetD2D16(a, pitch, 3, 1, 2) && at(a, row) == 3 && !cuMemsetD2D8(a + 1, pitch, 1, 1, 2) && at(a, row) == 0x103);
  EXPECT(!cuMemsetD2D32Async(a, pitch, 4, 1, 4, stream) && !cuMemsetD2D16Async(a + 2, pitch, 5, 1, 4, stream));
  EXPECT(!cuMemsetD2D8Async(a + 1, pitch, 6, 1, 4, stream) && at(a, 3 * row) == 0x50604);
  EXPECT(!cuStreamWriteValue32(stream, a, 11, CU_STREAM_WRITE_VALUE_DEFAULT) && !cuStreamWriteValue64(stream, a + 8, 13ull << 32 | 12, 0));
  EXPECT(!cuMemcpy(b, a, 4) && at(b) == 11 && !cuMemcpyAsync(b, a + 8, 4, stream) && at(b) == 12 && !cuMemcpyDtoDAsync(b, a + 12, 4, stream) && at(b) == 13);
  EXPECT(!cuMemcpyPeer(b, context, a, context, 4) && at(b) == 11 && !cuMemcpyPeerAsync(b, context, a + 8, context, 4, stream) && at(b) == 12);
  EXPECT(!cuMemAdvise(b, 256, CU_MEM_ADVISE_SET_READ_MOSTLY, 0) && !cuMemPrefetchAsync(b, 256, CU_DEVICE_CPU, stream));
  EXPECT(!cuStreamAttachMemAsync(stream, b, 0, CU_MEM_ATTACH_SINGLE) && at(b) == 12);

  int host[2][2][4];
  std::iota(&host[0][0][0], &host[0][0][0] + 16, 100);
  CUDA_MEMCPY2D plane = {};
  plane.srcMemoryType = CU_MEMORYTYPE_HOST, plane.srcHost = host, plane.srcPitch = 16, plane.srcXInBytes = 4;
  plane.dstMemoryType = CU_MEMORYTYPE_DEVICE, plane.dstDevice = a, plane.dstPitch = pitch, plane.dstY = 1, plane.WidthInBytes = 8, plane.Height = 2;
  EXPECT(!cuMemcpy2D(&plane) && at(a, 2 * row + 1) == 106 && !cuMemcpy2DUnaligned(&(plane.srcY = 1, plane)) && at(a, row) == 105);
  EXPECT(!cuMemcpy2DAsync(&(plane.srcY = 2, plane), stream) && at(a, row) == 109);
  CUDA_MEMCPY3D box = {};
  box.srcMemoryType = CU_MEMORYTYPE_HOST, box.srcHost = host, box.srcPitch = 16, box.srcHeight = 2, box.srcY = 1;
  box.dstMemoryType = CU_MEMORYTYPE_UNIFIED, box.dstDevice = b, box.dstPitch = 8, box.dstHeight = 1, box.WidthInBytes = 8, box.Height = 1, box.Depth = 2;
  EXPECT(!cuMemcpy3D(&box) && at(b, 3) == 113 && !cuMemcpy3DAsync(&(box.srcY = 0, box), stream) && at(b, 3) == 109);

  unsigned type = 0, managed = 0, flags = 0;
  int device = -1;
  CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void *answers[] = {&type, &managed, &device, &base, &bytes}, *pinned;
  EXPECT(!cuPointerGetAttributes(5, asked, answers, b + 9) && CUmemorytype(type) == CU_MEMORYTYPE_DEVICE && managed && !device && base == b && bytes == 256);
  EXPECT(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CUdeviceptr(host)) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuMemHostRegister(host, sizeof host, CU_MEMHOSTREGISTER_DEVICEMAP) && !cuMemHostGetDevicePointer(&base, host, 0) && at(base) == 100 && !cuMemHostUnregister(host));
  EXPECT(!cuMemHostAlloc(&pinned, 8, CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP) && !cuMemHostGetFlags(&flags, pinned) && flags == 3);
  EXPECT(!cuMemGetInfo(&pitch, &bytes) && pitch < bytes);
}

static void pools() {
  CUmemPoolProps properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_NONE, {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  CUmemAccessDesc wanted = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemAccess_flags access;
  CUmemoryPool pool, other;
  CUdeviceptr a, b;
  cuuint64_t bytes = 1 << 30;
  EXPECT(!cuMemPoolCreate(&pool, &properties) && !cuDeviceSetMemPool(0, pool) && !cuDeviceGetMemPool(&other, 0) && other == pool);
  EXPECT(!cuDeviceGetDefaultMemPool(&other, 0) && other != pool && !cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &bytes));
  EXPECT(!cuMemPoolSetAccess(pool, &wanted, 1) && !cuMemPoolGetAccess(&access, pool, &wanted.location) && access == wanted.flags);
  EXPECT(!cuMemAllocAsync(&a, 1024, stream) && !cuMemAllocFromPoolAsync(&b, 1024, pool, stream) && !cuMemsetD32Async(b, 5, 256, stream) && at(b, 255) == 5);
  EXPECT(!cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &bytes) && bytes == 2048);
  EXPECT(!cuMemFreeAsync(a, stream) && !cuMemFreeAsync(b, stream) && !cuStreamSynchronize(stream) && !cuMemPoolTrimTo(pool, 0));
  EXPECT(!cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, &bytes) && bytes == 0 && !cuMemPoolDestroy(pool));
}

// One piece of memory is mapped twice, so a write through one address shows at the other.
static void virtualMemory() {
  CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_NONE, {CU_MEM_LOCATION_TYPE_DEVICE, 0}}, kept;
  CUmemAccessDesc wanted = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle handle, again;
  CUdeviceptr start;
  size_t unit;
  int supported = 0;
  unsigned long long access = 1;
  EXPECT(!cuDeviceGetAttribute(&supported, CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED, 0) && supported);
  EXPECT(!cuMemGetAllocationGranularity(&unit, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM) && cuMemCreate(&handle, unit + 1, &properties, 0) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuMemAddressReserve(&start, 2 * unit, 64 * unit, 0, 0) && start % (64 * unit) == 0 && !cuMemCreate(&handle, unit, &properties, 0));
  EXPECT(!cuMemMap(start, unit, 0, handle, 0) && !cuMemMap(start + unit, unit, 0, handle, 0) && cuMemMap(start, unit, 0, handle, 0) && cuMemMap(start + 2 * unit, unit, 0, handle, 0));
  EXPECT(!cuMemGetAllocationPropertiesFromHandle(&kept, handle) && kept.type == properties.type && !cuMemRelease(handle));
  EXPECT(!cuMemGetAccess(&access, &wanted.location, start) && access == CU_MEM_ACCESS_FLAGS_PROT_NONE && !cuMemSetAccess(start, 2 * unit, &wanted, 1));
  EXPECT(!cuMemsetD32(start, 4, 8) && !cuMemsetD8(start + 4, 5, 1));
  affine<<<1, 8>>>(2, reinterpret_cast<int *>(start), 1);
  EXPECT(at(start + unit) == 9 && at(start + unit, 1) == 11 && !cuMemRetainAllocationHandle(&again, (void *)start) && again == handle && !cuMemRelease(again));
  EXPECT(cuMemAddressFree(start, 2 * unit) && !cuMemUnmap(start, 2 * unit) && !cuMemAddressFree(start, 2 * unit));
}

static void functionsAndGraphs() {
  CUfunction function;
  struct { char scale; CUdeviceptr data; short shift; } packed = {3, 0, 1};
  size_t bytes = sizeof packed, offset;
  void *arguments[] = {&packed.scale, &packed.data, &packed.shift};
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &bytes, CU_LAUNCH_PARAM_END};
  EXPECT(!cudaGetFuncBySymbol(&function, (const void *)affine) && !cuMemAlloc(&packed.data, 32) && !cuMemsetD32(packed.data, 0, 8));
  EXPECT(!cuLaunchCooperativeKernel(function, 1, 1, 1, 8, 1, 1, 0, stream, arguments) && !cuLaunchKernel(function, 1, 1, 1, 8, 1, 1, 0, stream, nullptr, extra));
  CUlaunchConfig launch = {1, 1, 1, 8, 1, 1, 0, stream};
  EXPECT(!cuLaunchKernelEx(&launch, function, arguments, nullptr) && at(packed.data, 7) == 13);
  EXPECT(cuLaunchKernel(function, 0, 1, 1, 8, 1, 1, 0, stream, arguments, nullptr) == CUDA_ERROR_INVALID_VALUE && !cudaGetLastError());
  EXPECT(!cuFuncGetParamInfo(function, 2, &offset, &bytes) && offset == 16 && bytes == 2);
  EXPECT(cuLaunchKernel(function, 1, 1, 1, 8, 1, 1, 0, stream, nullptr, extra) == CUDA_ERROR_INVALID_VALUE);
  int most = 0, grid, block, blocks[2];
  EXPECT(!cuFuncGetAttribute(&most, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function) && !cuOccupancyMaxPotentialBlockSize(&grid, &block, function, nullptr, 0, 0) && block == most);
  EXPECT(!cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks[0], function, block, 0) && blocks[0] >= 1);
  EXPECT(!cuOccupancyAvailableDynamicSMemPerBlock(&bytes, function, 1, 32) && !cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes));
  EXPECT(!cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks[1], function, 32, bytes + 1, CU_OCCUPANCY_DEFAULT) && blocks[1] == 0);
  EXPECT(!cuFuncSetCacheConfig(function, CU_FUNC_CACHE_PREFER_SHARED) && !cuFuncSetSharedMemConfig(function, CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE));

  CUgraph captured, outer, clone, child;
  CUgraphNode empty, nested, twin, kernel;
  CUgraphNodeType type;
  CUgraphExec exec;
  CUstreamCaptureStatus state;
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  unsigned enabled = 1;
  size_t count = 1;
  EXPECT(!cuThreadExchangeStreamCaptureMode(&mode) && mode == CU_STREAM_CAPTURE_MODE_GLOBAL && !cuStreamBeginCapture(stream, mode));
  EXPECT(!cuLaunchKernelEx(&launch, function, arguments, nullptr) && !cuStreamIsCapturing(stream, &state) && state == CU_STREAM_CAPTURE_STATUS_ACTIVE);
  EXPECT(!cuStreamEndCapture(stream, &captured) && !cuGraphGetNodes(captured, &kernel, &count) && !cuGraphNodeGetType(kernel, &type) && type == CU_GRAPH_NODE_TYPE_KERNEL);
  EXPECT(!cuGraphInstantiate(&exec, captured, 0) && !cuGraphNodeSetEnabled(exec, kernel, 0) && !cuGraphNodeGetEnabled(exec, kernel, &enabled) && !enabled);
  EXPECT(!cuGraphLaunch(exec, stream) && at(packed.data) == 13 && !cuGraphExecDestroy(exec));
  EXPECT(!cuGraphCreate(&outer, 0) && !cuGraphAddEmptyNode(&empty, outer, nullptr, 0) && !cuGraphAddChildGraphNode(&nested, outer, &empty, 1, captured));
  EXPECT(!cuGraphChildGraphNodeGetGraph(nested, &child) && child != captured && !cuGraphClone(&clone, outer) && !cuGraphNodeFindInClone(&twin, empty, clone));
  EXPECT(!cuGraphDestroyNode(twin) && !cuGraphGetRootNodes(clone, &twin, &count) && !cuGraphNodeGetType(twin, &type) && type == CU_GRAPH_NODE_TYPE_GRAPH);
  EXPECT(!cuGraphInstantiateWithFlags(&exec, clone, 0) && !cuGraphDestroy(clone) && !cuGraphUpload(exec, stream) && !cuGraphLaunch(exec, stream) && at(packed.data) == 40);
}

static void addOne(void *count) { ++*(int *)count; }
static void addTen(void *count) { *(int *)count += 10; }

// A chain of a fill, a kernel, a copy and host code, which is built backwards and then changed.
static void graphNodes() {
  CUdeviceptr data;
  CUgraph graph;
  CUgraphExec exec;
  CUgraphNode chain[4], from[3], to[3];
  int *result, calls = 0;
  char scale = 3;
  short shift = 1;
  void *arguments[] = {&scale, &data, &shift};
  EXPECT(!cuMemAlloc(&data, 32) && !cuMemAllocHost((void **)&result, 32) && !cuGraphCreate(&graph, 0));
  CUDA_MEMSET_NODE_PARAMS fill = {data, 32, 2, 4, 8, 1};
  CUDA_KERNEL_NODE_PARAMS launch = {nullptr, 1, 1, 1, 8, 1, 1, 0, arguments};
  CUDA_HOST_NODE_PARAMS call = {addOne, &calls};
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_DEVICE, copy.srcDevice = data, copy.dstMemoryType = CU_MEMORYTYPE_HOST, copy.dstHost = result;
  copy.WidthInBytes = 32, copy.Height = copy.Depth = 1;
  OK(cudaGetFuncBySymbol(&launch.func, (const void *)affine));
  EXPECT(!cuGraphAddMemcpyNode(&chain[2], graph, NULL, 0, &copy, context) && !cuGraphAddHostNode(&chain[3], graph, &chain[2], 1, &call));
  EXPECT(!cuGraphAddKernelNode(&chain[1], graph, NULL, 0, &launch) && !cuGraphAddMemsetNode(&chain[0], graph, NULL, 0, &fill, context));
  scale = 100;
  size_t count = 3;
#if CUDA_VERSION < 13000
  EXPECT(!cuGraphAddDependencies(graph, chain, chain + 1, 2) && !cuGraphRemoveDependencies(graph, chain, chain + 1, 1));
  EXPECT(!cuGraphGetEdges(graph, from, to, &count) && count == 2 && !cuGraphRemoveDependencies_v2(graph, chain + 1, chain + 2, NULL, 1));
  EXPECT(!cuGraphNodeGetDependencies(chain[3], from, &count) && from[0] == chain[2] && !cuGraphNodeGetDependentNodes(chain[2], to, &count) && to[0] == chain[3]);
#endif
  CUgraphEdgeData edges[3];
  EXPECT(!cuGraphAddDependencies_v2(graph, chain, chain + 1, NULL, 2) && !cuGraphGetEdges_v2(graph, from, to, edges, &(count = 3)) && count == 3);
  EXPECT(!cuGraphNodeGetDependencies_v2(chain[1], from, edges, &count) && from[0] == chain[0]);
  EXPECT(!cuGraphNodeGetDependentNodes_v2(chain[1], to, edges, &count) && to[0] == chain[2]);
  auto run = [&] { return cuGraphLaunch(exec, stream) || cuStreamSynchronize(stream) ? -1 : result[7]; };
  EXPECT(!cuGraphInstantiate(&exec, graph, 0) && run() == 7 && calls == 1);

  CUDA_KERNEL_NODE_PARAMS kept;
  EXPECT(!cuGraphKernelNodeGetParams(chain[1], &kept) && kept.blockDimX == 8 && *(char *)kept.kernelParams[0] == 3);
  fill.value = 5, call.fn = addTen;
  EXPECT(!cuGraphExecKernelNodeSetParams(exec, chain[1], &launch) && !cuGraphExecMemsetNodeSetParams(exec, chain[0], &fill, context));
  EXPECT(!cuGraphExecHostNodeSetParams(exec, chain[3], &call) && run() == 501 && calls == 11);
  copy.WidthInBytes = 28, result[7] = 0;
  EXPECT(!cuGraphExecMemcpyNodeSetParams(exec, chain[2], &copy, context) && run() == 0);
  EXPECT(!cuGraphMemsetNodeGetParams(chain[0], &fill) && fill.value == 2 && !cuGraphHostNodeGetParams(chain[3], &call) && call.fn == addOne);
  EXPECT(!cuGraphMemcpyNodeGetParams(chain[2], &copy) && copy.WidthInBytes == 32);
  fill.value = 4, scale = 10, call.fn = addTen, copy.dstXInBytes = 28, copy.WidthInBytes = 4, calls = result[0] = 0;
  EXPECT(!cuGraphMemsetNodeSetParams(chain[0], &fill) && !cuGraphKernelNodeSetParams(chain[1], &launch));
  EXPECT(!cuGraphMemcpyNodeSetParams(chain[2], &copy) && !cuGraphHostNodeSetParams(chain[3], &call));
  CUgraphExecUpdateResultInfo report;
  EXPECT(!cuGraphExecUpdate(exec, graph, &report) && report.result == CU_GRAPH_EXEC_UPDATE_SUCCESS && run() == 41 && result[0] == 0 && calls == 10);

  CUevent events[2], held;
  CUgraphNode record, wait;
  EXPECT(!cuEventCreate(&events[0], 0) && !cuEventCreate(&events[1], 0));
  EXPECT(!cuGraphAddEventRecordNode(&record, graph, &chain[3], 1, events[0]) && !cuGraphAddEventWaitNode(&wait, graph, &record, 1, events[0]));
  EXPECT(!cuGraphEventRecordNodeSetEvent(record, events[1]) && !cuGraphEventRecordNodeGetEvent(record, &held) && held == events[1]);
  EXPECT(!cuGraphEventWaitNodeSetEvent(wait, events[1]) && !cuGraphEventWaitNodeGetEvent(wait, &held) && held == events[1]);
  EXPECT(cuGraphExecUpdate(exec, graph, &report) == CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE && report.result == CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED);

  CUstreamCaptureStatus state;
  cuuint64_t id = 0;
  CUgraph target;
  const CUgraphNode *frontier;
  OK(cuStreamBeginCaptureToGraph(stream, graph, &wait, NULL, 1, CU_STREAM_CAPTURE_MODE_RELAXED));
  OK(cuStreamUpdateCaptureDependencies_v2(stream, &chain[3], NULL, 1, CU_STREAM_ADD_CAPTURE_DEPENDENCIES));
  EXPECT(!cuStreamGetCaptureInfo_v3(stream, &state, &id, &target, &frontier, NULL, &count) && id != 0 && target == graph && count == 2);
  EXPECT(!cuMemsetD32Async(data, 9, 8, stream) && !cuStreamEndCapture(stream, &target) && !cuGraphInstantiate(&exec, graph, 0) && run() == 41 && at(data) == 9);

  CUstreamAttrValue hint = {}, seen;
  hint.accessPolicyWindow = {(void *)data, 32, 1, CU_ACCESS_PROPERTY_STREAMING, CU_ACCESS_PROPERTY_NORMAL};
  EXPECT(!cuStreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &hint) && !cuCtxResetPersistingL2Cache());
  EXPECT(!cuStreamGetAttribute(stream, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &seen) && seen.accessPolicyWindow.hitProp == CU_ACCESS_PROPERTY_STREAMING);
}

int main() {
  devices();
  contexts();
  streams();
  copies();
  pools();
  virtualMemory();
  functionsAndGraphs();
  graphNodes();
  return verdict();
}
