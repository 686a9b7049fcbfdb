// Graphs run their nodes in the order of their edges, with the parameters that they had when made or updated.
#include "check.h"
#include <algorithm>
#include <cstring>
#include <cuda_runtime.h>
#include <numeric>
#include <random>
#include <vector>

__device__ int setting[2];
__global__ void append(int *number, int digit) { *number = *number * 10 + digit; }
__global__ void stamp(int *clock, int *time) { *time = ++*clock; }
__global__ void addSettings() { setting[1] += setting[0]; }
__global__ void countDown(cudaGraphConditionalHandle condition, int *left) { cudaGraphSetConditional(condition, --*left > 0); }

static cudaStream_t stream, side;
static int *v;

static int launch(cudaGraphExec_t exec) {
  v[0] = 0;
  EXPECT(!cudaGraphLaunch(exec, stream) && !cudaStreamSynchronize(stream));
  return v[0];
}

// Runs a graph once, and returns the number that it leaves in v[0].
static int run(cudaGraph_t graph) {
  cudaGraphExec_t exec;
  OK(cudaGraphInstantiate(&exec, graph));
  const int number = launch(exec);
  OK(cudaGraphExecDestroy(exec));
  return number;
}

static cudaGraph_t emptyGraph() {
  cudaGraph_t graph;
  OK(cudaGraphCreate(&graph, 0));
  return graph;
}

static cudaGraph_t appending(std::vector<int> digits, cudaGraph_t into = nullptr) {
  OK(into ? cudaStreamBeginCaptureToGraph(stream, into, nullptr, nullptr, 0, cudaStreamCaptureModeRelaxed) : cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  for (int digit : digits)
    append<<<1, 1, 0, stream>>>(v, digit);
  OK(cudaStreamEndCapture(stream, &into));
  return into;
}

static void randomEdges() {
  constexpr int N = 24;
  std::mt19937 random(2);
  cudaGraph_t graph = emptyGraph();
  cudaGraphNode_t nodes[N], from[N * N], to[N * N];
  int rank[N];
  for (int i = 0; i < N; ++i) {
    int *time = v + 1 + i;
    void *arguments[] = {&v, &time};
    cudaKernelNodeParams kernel = {(void *)stamp, 1, 1, 0, arguments, nullptr};
    OK(cudaGraphAddKernelNode(&nodes[i], graph, nullptr, 0, &kernel));
  }
  std::iota(rank, rank + N, 0);
  std::shuffle(rank, rank + N, random);
  std::vector<std::pair<int, int>> edges;
  for (int a = 0; a < N; ++a)
    for (int b = 0; b < N; ++b)
      if (rank[a] < rank[b] && random() % 5 == 0) {
        edges.emplace_back(a, b);
        OK(cudaGraphAddDependencies_v2(graph, &nodes[a], &nodes[b], nullptr, 1));
      }
  EXPECT(run(graph) == N);
  for (auto [a, b] : edges)
    EXPECT(v[1 + a] < v[1 + b]);
  size_t count = N * N;
  EXPECT(!cudaGraphGetEdges(graph, from, to, &count) && count == edges.size() && !from[count]);
  cudaGraphExec_t exec;
  EXPECT(cudaGraphAddDependencies(graph, from, to, 1) == cudaErrorInvalidValue);
  EXPECT(!cudaGraphAddDependencies(graph, to, from, 1) && cudaGraphInstantiate(&exec, graph, 0) == cudaErrorInvalidValue);
  EXPECT(!cudaGraphRemoveDependencies(graph, to, from, 1) && !cudaGraphRemoveDependencies_v2(graph, from, to, nullptr, count));
  EXPECT(!cudaGraphGetRootNodes(graph, nullptr, &count) && count == N && !cudaGraphDestroy(graph));
}

static void editing() {
  cudaGraph_t graph = appending({1, 2, 3}), clone, child;
  cudaGraphNode_t nodes[3], found, empty, nested;
  cudaGraphNodeType type;
  cudaGraphEdgeData edge;
  size_t count = 3;
  EXPECT(!cudaGraphGetNodes(graph, nodes, &count) && !cudaGraphNodeGetType(nodes[0], &type) && type == cudaGraphNodeTypeKernel);
  EXPECT(!cudaGraphNodeGetDependencies(nodes[1], &found, &(count = 1)) && found == nodes[0]);
  EXPECT(!cudaGraphNodeGetDependentNodes(nodes[1], &found, &count) && found == nodes[2]);
  EXPECT(!cudaGraphNodeGetDependencies_v2(nodes[2], &found, &edge, &count) && found == nodes[1] && edge.type == 0);
  EXPECT(!cudaGraphNodeGetDependentNodes_v2(nodes[2], nullptr, nullptr, &count) && count == 0);
  EXPECT(!cudaGraphClone(&clone, graph) && !cudaGraphNodeFindInClone(&found, nodes[0], clone) && !cudaGraphDestroyNode(found));
  EXPECT(run(clone) == 23 && !cudaGraphGetEdges_v2(clone, nullptr, nullptr, nullptr, &count) && count == 1);
  EXPECT(!cudaGraphAddEmptyNode(&empty, graph, &nodes[2], 1) && !cudaGraphAddChildGraphNode(&nested, graph, &empty, 1, clone));
  EXPECT(!cudaGraphDestroy(clone) && run(graph) == 12323 && !cudaGraphChildGraphNodeGetGraph(nested, &child) && run(child) == 23);

  cudaGraphExec_t exec;
  cudaGraphInstantiateParams options = {cudaGraphInstantiateFlagAutoFreeOnLaunch};
  unsigned long long flags = 0;
  unsigned enabled = 1;
  EXPECT(!cudaGraphInstantiateWithParams(&exec, graph, &options) && options.result_out == cudaGraphInstantiateSuccess);
  EXPECT(!cudaGraphExecGetFlags(exec, &flags) && flags == options.flags && !cudaGraphUpload(exec, stream));
  EXPECT(!cudaGraphNodeSetEnabled(exec, nodes[1], 0) && !cudaGraphNodeGetEnabled(exec, nodes[1], &enabled) && !enabled);
  EXPECT(!cudaGraphExecChildGraphNodeSetParams(exec, nested, appending({8, 9})) && launch(exec) == 1389 && run(graph) == 12323);

  cudaGraphExecUpdateResultInfo report;
  cudaGraphExecUpdateResult result;
  OK(cudaGraphInstantiate(&exec, appending({1, 2})));
  EXPECT(!cudaGraphExecUpdate(exec, appending({4, 5}), &report) && report.result == cudaGraphExecUpdateSuccess && launch(exec) == 45);
  EXPECT(cudaGraphExecUpdate(exec, appending({6}), &found, &result) == cudaErrorGraphExecUpdateFailure);
  EXPECT(result == cudaGraphExecUpdateErrorTopologyChanged && launch(exec) == 45);
  v[0] = 0;
  EXPECT(!cudaGraphLaunch(exec, stream) && !cudaGraphLaunch(exec, side) && !cudaStreamSynchronize(side) && v[0] == 4545);

  char text[512] = "";
  OK(cudaGraphDebugDotPrint(graph, "graph.dot", cudaGraphDebugDotFlagsVerbose));
  FILE *file = fopen("graph.dot", "r");
  EXPECT(file && fread(text, 1, sizeof text - 1, file) && strstr(text, "digraph") && strstr(text, "->"));
}

static void parameters() {
  cudaGraph_t graph = emptyGraph();
  cudaGraphNode_t fill, copy, kernel, host;
  cudaMemsetParams fills = {v + 1, 8, 7, 4, 1, 2};
  cudaMemcpy3DParms copies = {};
  copies.srcPtr = make_cudaPitchedPtr(v + 3, 4, 4, 1), copies.dstPtr = make_cudaPitchedPtr(v, 4, 4, 1);
  copies.extent = make_cudaExtent(4, 1, 1), copies.kind = cudaMemcpyDefault;
  int digit = 1;
  void *arguments[] = {&v, &digit};
  cudaKernelNodeParams launches = {(void *)append, 1, 1, 0, arguments, nullptr}, kept;
  cudaHostNodeParams calls = {[](void *number) { *static_cast<int *>(number) *= -1; }, v};
  EXPECT(!cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &fills) && !cudaGraphAddMemcpyNode(&copy, graph, &fill, 1, &copies));
  EXPECT(!cudaGraphAddKernelNode(&kernel, graph, &copy, 1, &launches) && !cudaGraphAddHostNode(&host, graph, &kernel, 1, &calls));
  v[2] = 5, v[4] = 6, digit = 2;
  EXPECT(run(graph) == -71 && v[2] == 5);
  EXPECT(!cudaGraphKernelNodeGetParams(kernel, &kept) && kept.func == launches.func && *(int *)kept.kernelParams[1] == 1);
  EXPECT(!cudaGraphMemsetNodeGetParams(fill, &(fills = {})) && fills.value == 7 && !cudaGraphHostNodeGetParams(host, &(calls = {})));
  EXPECT(!cudaGraphMemcpyNodeGetParams(copy, &(copies = {})) && cudaGraphMemcpyNodeGetParams(fill, &copies) == cudaErrorInvalidValue);
  fills.value = 8, calls.userData = v + 9, kept.kernelParams[1] = &digit;
  EXPECT(!cudaGraphMemsetNodeSetParams(fill, &fills) && !cudaGraphKernelNodeSetParams(kernel, &kept) && !cudaGraphHostNodeSetParams(host, &calls));
  EXPECT(run(graph) == 82 && !cudaGraphMemcpyNodeSetParams1D(copy, v, v + 2, 4, cudaMemcpyDefault) && run(graph) == 52);
  EXPECT(!cudaGraphMemcpyNodeSetParams(copy, &copies) && cudaGraphMemcpyNodeSetParams(fill, &copies) == cudaErrorInvalidValue);

  cudaGraphExec_t exec;
  fills.value = 9, calls.userData = v;
  EXPECT(!cudaGraphInstantiate(&exec, graph) && !cudaGraphExecMemsetNodeSetParams(exec, fill, &fills) && launch(exec) == 92);
  EXPECT(!cudaGraphExecMemcpyNodeSetParams1D(exec, copy, v, v + 4, 4, cudaMemcpyDefault) && launch(exec) == 62);
  EXPECT(!cudaGraphExecMemcpyNodeSetParams(exec, copy, &copies) && !cudaGraphExecHostNodeSetParams(exec, host, &calls) && launch(exec) == -92);
  cudaGraphNodeParams any = {cudaGraphNodeTypeKernel};
  any.kernel.func = (void *)append, any.kernel.gridDim = any.kernel.blockDim = 1, any.kernel.kernelParams = arguments, digit = 3;
  EXPECT(!cudaGraphExecNodeSetParams(exec, kernel, &any) && launch(exec) == -93 && !cudaGraphNodeSetParams(kernel, &any) && run(graph) == 83);
}

static void symbolsAndEvents() {
  cudaGraph_t graph = emptyGraph();
  cudaGraphNode_t wait, in, add, out, record;
  cudaEvent_t events[2], kept;
  cudaKernelNodeParams kernel = {(void *)addSettings, 1, 1};
  EXPECT(!cudaEventCreate(&events[0]) && !cudaEventCreate(&events[1]) && !cudaGraphAddEventWaitNode(&wait, graph, nullptr, 0, events[1]));
  OK(cudaGraphAddMemcpyNodeToSymbol(&in, graph, &wait, 1, setting, v + 1, 8, 0, cudaMemcpyHostToDevice));
  OK(cudaGraphAddKernelNode(&add, graph, &in, 1, &kernel));
  OK(cudaGraphAddMemcpyNodeFromSymbol(&out, graph, &add, 1, v, setting, 4, 4, cudaMemcpyDeviceToHost));
  OK(cudaGraphAddEventRecordNode(&record, graph, &out, 1, events[0]));
  v[1] = 1, v[2] = 20, v[3] = 300, v[4] = 4000;
  EXPECT(run(graph) == 21 && !cudaGraphMemcpyNodeSetParamsToSymbol(in, setting, v + 2, 8, 0, cudaMemcpyHostToDevice) && run(graph) == 320);
  EXPECT(!cudaGraphMemcpyNodeSetParamsFromSymbol(out, v, setting, 4, 0, cudaMemcpyDeviceToHost) && run(graph) == 20);
  EXPECT(!cudaGraphEventWaitNodeSetEvent(wait, events[0]) && !cudaGraphEventWaitNodeGetEvent(wait, &kept) && kept == events[0]);
  EXPECT(!cudaGraphEventRecordNodeSetEvent(record, events[1]) && !cudaGraphEventRecordNodeGetEvent(record, &kept) && kept == events[1]);

  cudaGraphExec_t exec;
  OK(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphExecMemcpyNodeSetParamsToSymbol(exec, in, setting, v + 3, 8, 0, cudaMemcpyHostToDevice));
  OK(cudaGraphExecMemcpyNodeSetParamsFromSymbol(exec, out, v, setting, 4, 4, cudaMemcpyDeviceToHost));
  EXPECT(!cudaGraphExecEventWaitNodeSetEvent(exec, wait, events[1]) && !cudaGraphExecEventRecordNodeSetEvent(exec, record, events[0]));
  append<<<1, 1, 0, side>>>(v + 3, 5);
  EXPECT(!cudaEventRecord(events[1], side) && !cudaGraphLaunch(exec, stream) && !cudaEventSynchronize(events[0]) && v[0] == 7005);
}

static uint64_t graphBytes(cudaGraphMemAttributeType which) {
  uint64_t bytes = 1;
  OK(cudaDeviceGetGraphMemAttribute(0, which, &bytes));
  return bytes;
}

static void memory() {
  cudaGraph_t graph = emptyGraph();
  cudaGraphNode_t allocate, release;
  cudaMemAllocNodeParams wanted = {}, kept;
  wanted.poolProps.allocType = cudaMemAllocationTypePinned, wanted.poolProps.location.type = cudaMemLocationTypeDevice, wanted.bytesize = 4096;
  void *freed;
  EXPECT(!cudaGraphAddMemAllocNode(&allocate, graph, nullptr, 0, &wanted) && !cudaGraphMemAllocNodeGetParams(allocate, &kept) && kept.dptr == wanted.dptr);
  EXPECT(!cudaGraphAddMemFreeNode(&release, graph, &allocate, 1, wanted.dptr) && !cudaGraphMemFreeNodeGetParams(release, &freed) && freed == wanted.dptr);
  EXPECT(run(graph) == 0 && graphBytes(cudaGraphMemAttrReservedMemCurrent) >= 4096 && !cudaGraphDestroy(graph));
  uint64_t zero = 0;
  EXPECT(!cudaDeviceGraphMemTrim(0) && graphBytes(cudaGraphMemAttrUsedMemCurrent) == 0 && graphBytes(cudaGraphMemAttrReservedMemHigh) >= 4096);
  EXPECT(!cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &zero) && graphBytes(cudaGraphMemAttrUsedMemHigh) == 0);

  // Memory that a graph does not free outlives it.
  int *scratch, *result;
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  EXPECT(!cudaMallocAsync(&scratch, 4, stream) && !cudaMallocAsync(&result, 4, stream) && !cudaMemsetAsync(scratch, 0, 4, stream));
  append<<<1, 1, 0, stream>>>(scratch, 6);
  EXPECT(!cudaMemcpyAsync(result, scratch, 4, cudaMemcpyDeviceToDevice, stream) && !cudaFreeAsync(scratch, stream));
  EXPECT(!cudaStreamEndCapture(stream, &graph) && run(graph) == 0 && !cudaGraphDestroy(graph));
  EXPECT(!cudaMemcpy(v, result, 4, cudaMemcpyDeviceToHost) && v[0] == 6 && !cudaFree(result));

  cudaUserObject_t object;
  cudaGraphExec_t exec;
  graph = appending({1}), v[1] = 0;
  OK(cudaUserObjectCreate(&object, v + 1, [](void *count) { ++*static_cast<int *>(count); }, 1, cudaUserObjectNoDestructorSync));
  EXPECT(!cudaUserObjectRetain(object) && !cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
  EXPECT(!cudaGraphRetainUserObject(graph, object) && !cudaGraphReleaseUserObject(graph, object) && !cudaUserObjectRelease(object));
  EXPECT(!cudaGraphInstantiate(&exec, graph) && !cudaGraphDestroy(graph) && v[1] == 0 && !cudaGraphExecDestroy(exec) && v[1] == 1);
}

static int branch(cudaGraphConditionalNodeType type, unsigned bodies, unsigned value) {
  cudaGraph_t graph = emptyGraph();
  cudaGraphNode_t node;
  cudaGraphNodeParams any = {cudaGraphNodeTypeConditional};
  any.conditional.type = type, any.conditional.size = bodies;
  OK(cudaGraphConditionalHandleCreate(&any.conditional.handle, graph, value, cudaGraphCondAssignDefault));
  OK(bodies > 1 ? cudaGraphAddNode(&node, graph, nullptr, 0, &any) : cudaGraphAddNode_v2(&node, graph, nullptr, nullptr, 0, &any));
  for (unsigned i = 0; i < bodies; ++i)
    appending({int(i) + 1}, any.conditional.phGraph_out[i]);
  if (type == cudaGraphCondTypeWhile) {
    int *left = &(v[1] = 3);
    void *arguments[] = {&any.conditional.handle, &left};
    cudaKernelNodeParams kernel = {(void *)countDown, 1, 1, 0, arguments};
    OK(cudaGraphAddKernelNode(&node, any.conditional.phGraph_out[0], nullptr, 0, &kernel));
  }
  return run(graph);
}

static void captures() {
  cudaGraph_t graph, target;
  cudaEvent_t fork;
  cudaStreamCaptureStatus state;
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  EXPECT(!cudaThreadExchangeStreamCaptureMode(&mode) && mode == cudaStreamCaptureModeGlobal && !cudaEventCreate(&fork));
  EXPECT(cudaStreamBeginCapture(0, mode) == cudaErrorStreamCaptureUnsupported && cudaStreamEndCapture(stream, &graph) == cudaErrorIllegalState);

  EXPECT(!cudaStreamBeginCapture(stream, mode) && cudaStreamSynchronize(stream) == cudaErrorStreamCaptureUnsupported);
  EXPECT(!cudaStreamIsCapturing(stream, &state) && state == cudaStreamCaptureStatusInvalidated);
  EXPECT(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated && !graph);
  EXPECT(!cudaStreamBeginCapture(stream, mode) && cudaMemsetAsync(v, 0, 4, 0) == cudaErrorStreamCaptureImplicit && cudaStreamEndCapture(stream, &graph));
  EXPECT(!cudaStreamBeginCapture(stream, mode) && !cudaEventRecord(fork, stream) && !cudaStreamWaitEvent(side, fork));
  append<<<1, 1, 0, side>>>(v, 1);
  EXPECT(cudaStreamEndCapture(side, &graph) == cudaErrorStreamCaptureUnmatched && cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureUnjoined);
  EXPECT(!cudaStreamGetCaptureInfo_v3(side, &state, nullptr, nullptr, nullptr, nullptr, nullptr) && state == cudaStreamCaptureStatusNone);

  // A node made by hand joins a capture.
  const cudaGraphNode_t *frontier;
  cudaGraphNode_t node;
  size_t count = 0;
  cudaGraph_t child = appending({2});
  OK(cudaStreamBeginCapture(stream, mode));
  append<<<1, 1, 0, stream>>>(v, 1);
  EXPECT(!cudaStreamGetCaptureInfo(stream, &state, nullptr, &target, &frontier, &count) && count == 1);
  EXPECT(!cudaGraphAddChildGraphNode(&node, target, frontier, count, child) && !cudaStreamUpdateCaptureDependencies(stream, &node, 1, cudaStreamSetCaptureDependencies));
  OK(cudaStreamUpdateCaptureDependencies_v2(stream, &node, nullptr, 1, cudaStreamAddCaptureDependencies));
  append<<<1, 1, 0, stream>>>(v, 3);
  EXPECT(!cudaStreamEndCapture(stream, &graph) && graph == target && run(graph) == 123);
}

int main() {
  EXPECT(!cudaStreamCreate(&stream) && !cudaStreamCreate(&side) && !cudaMallocHost(&v, 256));
  randomEdges();
  editing();
  parameters();
  symbolsAndEvents();
  memory();
  captures();
  EXPECT(branch(cudaGraphCondTypeIf, 1, 0) == 0 && branch(cudaGraphCondTypeIf, 2, 5) == 1 && branch(cudaGraphCondTypeIf, 2, 0) == 2);
  EXPECT(branch(cudaGraphCondTypeSwitch, 3, 2) == 3 && branch(cudaGraphCondTypeSwitch, 3, 3) == 0 && branch(cudaGraphCondTypeWhile, 1, 1) == 111);
  return verdict();
}
