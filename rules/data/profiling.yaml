area: profiling
defaults: {include: profiling.hpp, differs: "No profiler sees it, as in CUDA when none is attached."}
rules:
  cudaProfilerStart: syclify::profiler_switch
  cudaProfilerStop: syclify::profiler_switch
  nvtxRangePush: syclify::trace_push
  nvtxRangePushA: syclify::trace_push
  nvtxRangePushW: syclify::trace_push
  nvtxRangePushEx: syclify::trace_push
  nvtxDomainRangePushEx: syclify::trace_push
  nvtxRangePop: syclify::trace_pop
  nvtxDomainRangePop: syclify::trace_pop
  nvtxRangeStart: syclify::trace_start
  nvtxRangeStartA: syclify::trace_start
  nvtxRangeStartW: syclify::trace_start
  nvtxRangeStartEx: syclify::trace_start
  nvtxDomainRangeStartEx: syclify::trace_start
  nvtxRangeEnd: syclify::trace_note
  nvtxDomainRangeEnd: syclify::trace_note
  nvtxMark: syclify::trace_note
  nvtxMarkA: syclify::trace_note
  nvtxMarkW: syclify::trace_note
  nvtxMarkEx: syclify::trace_note
  nvtxDomainMarkEx: syclify::trace_note
  nvtxDomainDestroy: syclify::trace_note
  nvtxInitialize: syclify::trace_note
  "nvtxName*": syclify::trace_note
  "nvtxDomainName*": syclify::trace_note
  nvtxDomainCreate: syclify::trace_make_domain
  nvtxDomainCreateA: syclify::trace_make_domain
  nvtxDomainCreateW: syclify::trace_make_domain
  nvtxDomainRegisterString: syclify::trace_register_text
  nvtxDomainRegisterStringA: syclify::trace_register_text
  nvtxDomainRegisterStringW: syclify::trace_register_text
  nvtx3::scoped_range: syclify::trace_scope
  nvtx3::mark: syclify::trace_note
  NVTX3_FUNC_RANGE: {calls: {0: "syclify::trace_note(__func__)"}}
---
area: profiling
defaults: {include: profiling.hpp}
rules:
  nvtx3: {namespace: true, to: syclify}
  nvtxRangeId_t: syclify::trace_range
  nvtxDomainHandle_t: syclify::trace_domain
  nvtxStringHandle_t: syclify::trace_text
  nvtxEventAttributes_t: syclify::trace_attributes
  NVTX_VERSION: syclify::trace_version
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: syclify::trace_attributes_size
  NVTX_NO_PUSH_POP_TRACKING: syclify::trace_untracked
  nvtxColorType_t: syclify::trace_colour_type
  NVTX_COLOR_UNKNOWN: syclify::trace_colour_unknown
  NVTX_COLOR_ARGB: syclify::trace_colour_argb
  nvtxMessageType_t: syclify::trace_message_type
  NVTX_MESSAGE_UNKNOWN: syclify::trace_message_unknown
  NVTX_MESSAGE_TYPE_ASCII: syclify::trace_message_ascii
  NVTX_MESSAGE_TYPE_UNICODE: syclify::trace_message_wide
  NVTX_MESSAGE_TYPE_REGISTERED: syclify::trace_message_registered
  nvtxPayloadType_t: syclify::trace_payload_type
  NVTX_PAYLOAD_UNKNOWN: syclify::trace_payload_unknown
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: syclify::trace_payload_uint64
  NVTX_PAYLOAD_TYPE_INT64: syclify::trace_payload_int64
  NVTX_PAYLOAD_TYPE_DOUBLE: syclify::trace_payload_double
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: syclify::trace_payload_uint32
  NVTX_PAYLOAD_TYPE_INT32: syclify::trace_payload_int32
  NVTX_PAYLOAD_TYPE_FLOAT: syclify::trace_payload_float
---
area: profiling
defaults: {include: core.hpp, drop: true}
rules:
  <cuda_profiler_api.h>:
  <cudaProfiler.h>:
  <nvToolsExt.h>:
  <nvToolsExtCuda.h>:
  <nvToolsExtCudaRt.h>:
  <nvtx3/nvToolsExt.h>:
  <nvtx3/nvToolsExtCuda.h>:
  <nvtx3/nvToolsExtCudaRt.h>:
  <nvtx3/nvtx3.hpp>:
