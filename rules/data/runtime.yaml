area: runtime
defaults: {include: version.hpp}
rules:
  cudaRuntimeGetVersion:
    to: syclify::get_api_version
    differs: It gives 12090, the version whose interface the helpers follow.
  cudaDriverGetVersion:
    to: syclify::get_api_version
    differs: It gives 12090, the version whose interface the helpers follow.
  CUDART_VERSION: {to: SYCLIFY_API_VERSION, value: 12090}
  CUDA_VERSION: {to: SYCLIFY_API_VERSION, value: 12090}
  __CUDART_API_VERSION: {to: SYCLIFY_API_VERSION, value: 12090}
  # Programs test these include guards to see whether the API is declared.
  __CUDA_RUNTIME_H__: {to: SYCLIFY_API_VERSION, value: 12090}
  __CUDA_RUNTIME_API_H__: {to: SYCLIFY_API_VERSION, value: 12090}
  __DRIVER_TYPES_H__: {to: SYCLIFY_API_VERSION, value: 12090}
  __cuda_cuda_h__: {to: SYCLIFY_API_VERSION, value: 12090}
---
area: runtime
defaults: {include: stream.hpp}
rules:
  cudaStream_t: syclify::stream
  CUstream_st: syclify::stream_state
  cudaDeviceSynchronize: syclify::device_synchronize
  cudaThreadSynchronize: syclify::device_synchronize
  cudaStreamCreate:
    to: syclify::stream_create
    example: |
      cudaStream_t stream;
      cudaStreamCreate(&stream);
  cudaStreamCreateWithFlags: syclify::stream_create
  cudaStreamCreateWithPriority:
    to: syclify::stream_create_with_priority
    differs: There are two priorities, 0 and -1.
  cudaStreamDestroy: syclify::stream_destroy
  cudaStreamSynchronize: syclify::stream_synchronize
  cudaStreamQuery: syclify::stream_query
  cudaStreamGetFlags: syclify::stream_get_flags
  cudaStreamGetPriority: syclify::stream_get_priority
  cudaStreamGetDevice: syclify::stream_get_device
  cudaStreamGetId: syclify::stream_get_id
  cudaDeviceGetStreamPriorityRange: syclify::get_stream_priority_range
  cudaStreamDefault: syclify::stream_default
  cudaStreamNonBlocking: syclify::stream_non_blocking
  cudaStreamLegacy: syclify::legacy_stream
  cudaStreamPerThread: syclify::per_thread_stream
  cudaLaunchHostFunc: syclify::launch_host_function
  cudaHostFn_t: syclify::host_function
  cudaStreamAddCallback: syclify::stream_add_callback
  cudaStreamCallback_t: syclify::stream_callback
---
area: runtime
defaults: {include: event.hpp}
rules:
  cudaEvent_t: syclify::event
  CUevent_st: syclify::event_state
  cudaEventCreate: syclify::event_create
  cudaEventCreateWithFlags: syclify::event_create
  cudaEventDestroy: syclify::event_destroy
  cudaEventRecord: syclify::event_record
  cudaEventRecordWithFlags: syclify::event_record_with_flags
  cudaEventSynchronize: syclify::event_synchronize
  cudaEventQuery: syclify::event_query
  cudaEventElapsedTime:
    to: syclify::event_elapsed_time
    example: |
      cudaEventRecord(stop);
      cudaEventSynchronize(stop);
      cudaEventElapsedTime(&milliseconds, start, stop);
  cudaEventElapsedTime_v2: syclify::event_elapsed_time
  cudaStreamWaitEvent: syclify::stream_wait_event
  cudaEventDefault: syclify::event_default
  cudaEventRecordDefault: syclify::event_default
  cudaEventWaitDefault: syclify::event_default
  cudaEventBlockingSync: syclify::event_blocking_sync
  cudaEventDisableTiming: syclify::event_disable_timing
  cudaEventInterprocess:
    to: syclify::event_interprocess
    differs: Making such an event returns an error.
  cudaEventRecordExternal: syclify::event_external
  cudaEventWaitExternal: syclify::event_external
---
area: runtime
defaults: {include: memory.hpp}
rules:
  cudaMalloc:
    to: syclify::malloc_device
    example: |
      float *data;
      cudaMalloc(&data, count * sizeof(float));
  cudaMallocManaged: syclify::malloc_shared
  cudaMallocHost: syclify::malloc_host
  cudaHostAlloc: syclify::malloc_host
  cudaFree: syclify::free_device
  cudaFreeHost: syclify::free_host
  cudaMemcpy:
    to: syclify::copy_bytes
    example: |
      cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice);
  cudaMemcpyAsync:
    to: syclify::copy_bytes_async
    differs: A copy to or from pageable memory always waits for its stream, where CUDA only may.
  cudaMemset: syclify::fill_bytes
  cudaMemsetAsync: syclify::fill_bytes_async
  cudaMemcpyKind: syclify::copy_kind
  cudaMemcpyHostToHost: syclify::host_to_host
  cudaMemcpyHostToDevice: syclify::host_to_device
  cudaMemcpyDeviceToHost: syclify::device_to_host
  cudaMemcpyDeviceToDevice: syclify::device_to_device
  cudaMemcpyDefault: syclify::any_direction
  cudaHostAllocDefault: syclify::host_alloc_default
  cudaHostAllocPortable: syclify::host_alloc_portable
  cudaHostAllocMapped: syclify::host_alloc_mapped
  cudaHostAllocWriteCombined: syclify::host_alloc_write_combined
  cudaMemAttachGlobal: syclify::attach_global
  cudaMemAttachHost: syclify::attach_host
  cudaMemAttachSingle: syclify::attach_single
---
area: runtime
defaults: {include: pointers.hpp}
rules:
  cudaMemGetInfo:
    to: syclify::get_memory_info
    differs: Where the device cannot tell what is free, this process's allocations are taken from the total.
  cudaPointerGetAttributes: syclify::get_pointer_attributes
  cudaPointerAttributes: syclify::pointer_attributes
  cudaMemoryType: syclify::memory_type
  cudaMemoryTypeUnregistered: syclify::memory_unregistered
  cudaMemoryTypeHost: syclify::memory_host
  cudaMemoryTypeDevice: syclify::memory_device
  cudaMemoryTypeManaged: syclify::memory_shared
  cudaHostRegister:
    to: syclify::host_register
    differs: Mapping returns an error on a device that cannot use pageable memory.
  cudaHostUnregister: syclify::host_unregister
  cudaHostGetDevicePointer: syclify::host_get_device_pointer
  cudaHostGetFlags: syclify::host_get_flags
  cudaHostRegisterDefault: syclify::host_register_default
  cudaHostRegisterPortable: syclify::host_register_portable
  cudaHostRegisterMapped: syclify::host_register_mapped
  cudaHostRegisterIoMemory: syclify::host_register_io_memory
  cudaHostRegisterReadOnly: syclify::host_register_read_only
  cudaCpuDeviceId: syclify::host_device_id
  cudaInvalidDeviceId: syclify::invalid_device_id
---
area: runtime
defaults: {include: stream_hints.hpp}
rules:
  cudaStreamSetAttribute: {to: syclify::stream_set_attribute, differs: "The hint is kept and has no effect."}
  cudaStreamGetAttribute: syclify::stream_get_attribute
  cudaStreamCopyAttributes: syclify::stream_copy_attributes
  cudaCtxResetPersistingL2Cache: syclify::reset_persisting_cache
  cudaStreamAttrID: syclify::launch_attribute_id
  cudaStreamAttrValue: syclify::launch_attribute_value
  cudaStreamAttributeAccessPolicyWindow: syclify::launch_access_window
  cudaLaunchAttributeAccessPolicyWindow: syclify::launch_access_window
  cudaStreamAttributeSynchronizationPolicy: syclify::launch_wait_policy
  cudaLaunchAttributeSynchronizationPolicy: syclify::launch_wait_policy
  cudaStreamAttributePriority: syclify::launch_priority
  cudaAccessPolicyWindow: syclify::access_window
  cudaAccessProperty: syclify::access_property
  cudaAccessPropertyNormal: syclify::access_normal
  cudaAccessPropertyStreaming: syclify::access_streaming
  cudaAccessPropertyPersisting: syclify::access_persisting
  cudaSynchronizationPolicy: syclify::wait_policy
  cudaSyncPolicyAuto: syclify::wait_auto
  cudaSyncPolicySpin: syclify::wait_spin
  cudaSyncPolicyYield: syclify::wait_yield
  cudaSyncPolicyBlockingSync: syclify::wait_blocking
