// Which streams wait for which, seen by holding one back; timing; callbacks; many threads; profiler calls.
#include "check.h"
#include <atomic>
#include <chrono>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>
#include <thread>
#include <vector>

using namespace std::chrono_literals;

__global__ void appendDigit(int *number, int digit) { *number = (*number * 10 + digit) % 1000000; }

__global__ void spin(int *result, int turns) {
  unsigned state = *result;
  for (int i = 0; i < turns; ++i)
    state = state * state + 12345;
  *result = state;
}

// Holds a stream back until it is opened.
struct Gate {
  std::atomic<bool> open{false};
  explicit Gate(cudaStream_t stream) {
    cudaHostFn_t wait = [](void *gate) {
      while (!static_cast<Gate *>(gate)->open)
        std::this_thread::sleep_for(1ms);
    };
    OK(cudaLaunchHostFunc(stream, wait, this));
  }
};

static int *numbers;

// Holds `first` back, and returns whether work on `second` stays behind it.
static bool follows(cudaStream_t first, cudaStream_t second, cudaEvent_t link = nullptr) {
  numbers[0] = 0;
  Gate gate(first);
  appendDigit<<<1, 1, 0, first>>>(numbers, 1);
  if (link)
    EXPECT(!cudaEventRecordWithFlags(link, first, cudaEventRecordDefault) && !cudaStreamWaitEvent(second, link, cudaEventWaitDefault));
  appendDigit<<<1, 1, 0, second>>>(numbers, 2);
  std::this_thread::sleep_for(30ms);
  EXPECT(cudaStreamQuery(second) == cudaErrorNotReady && cudaGetLastError() == cudaSuccess);
  gate.open = true;
  OK(cudaDeviceSynchronize());
  return numbers[0] == 12;
}

static void ordering(cudaStream_t blocking, cudaStream_t apart) {
  cudaEvent_t link;
  OK(cudaEventCreateWithFlags(&link, cudaEventDisableTiming | cudaEventBlockingSync));
  EXPECT(follows(blocking, 0) && follows(0, blocking));
  EXPECT(follows(cudaStreamPerThread, cudaStreamLegacy) && follows(cudaStreamLegacy, cudaStreamPerThread));
  EXPECT(follows(apart, blocking, link) && follows(blocking, apart, link));

  Gate gate(apart);
  OK(cudaEventRecord(link, apart));
  appendDigit<<<1, 1>>>(numbers, 3);
  OK(cudaStreamSynchronize(0));
  EXPECT(cudaEventQuery(link) == cudaErrorNotReady && cudaStreamQuery(apart) == cudaErrorNotReady);
  gate.open = true;
  EXPECT(!cudaEventSynchronize(link) && !cudaEventQuery(link) && !cudaEventDestroy(link));
}

static void destroyedWhileBusy() {
  cudaStream_t stream;
  OK(cudaStreamCreateWithFlags(&stream, cudaStreamDefault));
  numbers[0] = 0;
  Gate gate(stream);
  appendDigit<<<1, 1, 0, stream>>>(numbers, 4);
  cudaStreamCallback_t callback = [](cudaStream_t, cudaError_t state, void *number) { *static_cast<int *>(number) += state ? 0 : 50; };
  OK(cudaStreamAddCallback(stream, callback, numbers, 0));
  OK(cudaStreamDestroy(stream));
  gate.open = true;
  EXPECT(!cudaThreadSynchronize() && numbers[0] == 54);
  EXPECT(cudaStreamDestroy(0) == cudaErrorInvalidResourceHandle && cudaGetLastError());
}

// The bounds hold however loaded the machine is.
static void timing(cudaStream_t stream) {
  cudaEvent_t start, stop, untimed;
  float milliseconds = -1;
  EXPECT(!cudaEventCreate(&start) && !cudaEventCreateWithFlags(&stop, cudaEventDefault) && !cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  EXPECT(!cudaEventQuery(start) && cudaEventElapsedTime(&milliseconds, start, stop) == cudaErrorInvalidResourceHandle);
  const auto began = std::chrono::steady_clock::now();
  EXPECT(!cudaEventRecord(start, stream) && !cudaEventSynchronize(start));
  Gate gate(stream);
  EXPECT(!cudaEventRecord(stop, stream) && !cudaEventRecord(untimed, stream));
  EXPECT(cudaEventElapsedTime(&milliseconds, start, stop) == cudaErrorNotReady);
  std::this_thread::sleep_for(50ms);
  gate.open = true;
  EXPECT(!cudaEventSynchronize(untimed) && !cudaEventElapsedTime(&milliseconds, start, stop));
  const std::chrono::duration<float, std::milli> passed = std::chrono::steady_clock::now() - began;
  EXPECT(milliseconds >= 49 && milliseconds <= passed.count() + 1);
  EXPECT(cudaEventElapsedTime(&milliseconds, start, untimed) == cudaErrorInvalidResourceHandle && cudaGetLastError());

  // No device does twenty million dependent steps in a millisecond.
  OK(cudaEventRecord(start, stream));
  spin<<<1, 1, 0, stream>>>(numbers, 20000000);
  EXPECT(!cudaEventRecord(stop, stream) && !cudaEventSynchronize(stop));
  EXPECT(!cudaEventElapsedTime(&milliseconds, start, stop) && milliseconds > 1);
}

static void threads() {
  std::vector<std::thread> all;
  unsigned long long ids[4];
  cudaError_t errors[4];
  for (int t = 0; t < 4; ++t)
    all.emplace_back([&, t] {
      numbers[t] = 0;
      for (int i = 0; i < 300; ++i)
        appendDigit<<<1, 1, 0, i % 3 ? cudaStreamPerThread : cudaStreamLegacy>>>(numbers + t, i % 10);
      cudaStreamGetId(cudaStreamPerThread, &ids[t]);
      if (t == 0)
        cudaSetDevice(-5);
      errors[t] = cudaGetLastError();
    });
  for (std::thread &thread : all)
    thread.join();
  EXPECT(!cudaDeviceSynchronize() && !cudaPeekAtLastError());
  for (int t = 0; t < 4; ++t)
    EXPECT(numbers[t] == 456789 && ids[t] != ids[(t + 1) % 4] && errors[t] == (t ? cudaSuccess : cudaErrorInvalidDevice));
}

static void hints(cudaStream_t from, cudaStream_t to) {
  cudaStreamAttrValue set = {}, got = {};
  set.accessPolicyWindow = cudaAccessPolicyWindow{numbers, 0, 0.5f, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming};
  OK(cudaStreamSetAttribute(from, cudaStreamAttributeAccessPolicyWindow, &set));
  set.syncPolicy = cudaSyncPolicyYield;
  EXPECT(!cudaStreamSetAttribute(from, cudaStreamAttributeSynchronizationPolicy, &set) && !cudaStreamCopyAttributes(to, from));
  EXPECT(!cudaStreamGetAttribute(to, cudaStreamAttributeAccessPolicyWindow, &got) && got.accessPolicyWindow.hitRatio == 0.5f);
  EXPECT(!cudaStreamGetAttribute(to, cudaStreamAttributeSynchronizationPolicy, &got) && got.syncPolicy == cudaSyncPolicyYield);
  OK(cudaCtxResetPersistingL2Cache());
}

static void profiler() {
  nvtxEventAttributes_t attributes = {};
  attributes.version = NVTX_VERSION;
  attributes.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  attributes.colorType = NVTX_COLOR_ARGB;
  attributes.messageType = NVTX_MESSAGE_TYPE_ASCII;
  attributes.message.ascii = "range";
  nvtxDomainHandle_t domain = nvtxDomainCreateA("domain");
  OK(cudaProfilerStart());
  nvtxRangeId_t range = nvtxRangeStartA("whole");
  int evaluated = 0;
  nvtxMarkA(++evaluated ? "mark" : "");
  EXPECT(nvtxRangePushA("outer") < 0 && nvtxRangePushEx(&attributes) < 0 && nvtxDomainRangePushEx(domain, &attributes) < 0);
  EXPECT(nvtxDomainRangePop(domain) < 0 && nvtxRangePop() < 0 && nvtxRangePop() < 0 && evaluated == 1);
  nvtxRangeEnd(range);
  nvtxDomainDestroy(domain);
  OK(cudaProfilerStop());
}

int main() {
  cudaStream_t blocking, apart;
  int least, greatest, priority, device = -1;
  unsigned flags;
  OK(cudaMallocHost(&numbers, 4 * sizeof(int)));
  OK(cudaStreamCreate(&blocking));
  EXPECT(!cudaDeviceGetStreamPriorityRange(&least, &greatest) && greatest < least);
  OK(cudaStreamCreateWithPriority(&apart, cudaStreamNonBlocking, -100));
  EXPECT(!cudaStreamGetPriority(apart, &priority) && priority == greatest);
  EXPECT(!cudaStreamGetFlags(apart, &flags) && flags == cudaStreamNonBlocking);
  EXPECT(!cudaStreamGetFlags(0, &flags) && flags == cudaStreamDefault && !cudaStreamGetDevice(apart, &device) && device == 0);
  // The flag is a literal 0, so programs give it as a stream too.
  cudaStream_t usual = cudaStreamDefault;
  const unsigned either = priority ? cudaStreamDefault : cudaStreamNonBlocking;
  OK(cudaMemsetAsync(numbers, 0, sizeof(int), cudaStreamDefault));
  appendDigit<<<1, 1, 0, cudaStreamDefault>>>(numbers, 7);
  EXPECT(!cudaStreamSynchronize(cudaStreamDefault) && numbers[0] == 7 && usual == cudaStreamDefault && apart != cudaStreamDefault);
  EXPECT(either == 0 && (cudaStreamDefault | cudaStreamNonBlocking) == 1);
  ordering(blocking, apart);
  destroyedWhileBusy();
  timing(0);
  timing(apart);
  threads();
  hints(blocking, apart);
  profiler();
  return verdict();
}
