area: runtime
defaults: {include: status.hpp}
rules:
  cudaError_t: syclify::status
  cudaError: syclify::status
  cudaSuccess: syclify::success
  cudaGetLastError: syclify::get_last_error
  cudaPeekAtLastError: syclify::peek_last_error
  cudaGetErrorString: syclify::error_string
---
area: runtime
defaults: {include: stream.hpp}
rules:
  cudaStream_t: syclify::stream
  cudaDeviceSynchronize: syclify::device_synchronize
---
area: runtime
defaults: {include: memory.hpp}
rules:
  cudaMalloc: syclify::malloc_device
  cudaMallocManaged: syclify::malloc_shared
  cudaFree: syclify::free_device
  cudaMemcpy: syclify::copy_bytes
  cudaMemset: syclify::fill_bytes
  cudaMemcpyKind: syclify::copy_kind
  cudaMemcpyHostToHost: syclify::host_to_host
  cudaMemcpyHostToDevice: syclify::host_to_device
  cudaMemcpyDeviceToHost: syclify::device_to_host
  cudaMemcpyDeviceToDevice: syclify::device_to_device
  cudaMemcpyDefault: syclify::any_direction
