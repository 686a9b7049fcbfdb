area: language
defaults: {drop: true}
rules:
  __device__:
  __host__:
  __constant__:
  __managed__:
  __grid_constant__:
  register: {plain: true, differs: "nvcc accepts this keyword, which C++17 removed."}
  CUDART_CB:
  CUDARTAPI:
---
area: language
rules:
  __global__: {rewrite: kernel-specifier}
  "<<<": {rewrite: launch, include: launch.hpp}
  __forceinline__: inline
  __shared__: {rewrite: memory-space}
  dim3: {to: syclify::dim3, include: dim3.hpp}
  __CUDACC__: {to: SYCL_LANGUAGE_VERSION, value: 1}
---
area: language
defaults: {include: ids.hpp}
rules:
  threadIdx: {to: "syclify::local_id()", rewrite: global-id, effects: [varying, thread-id]}
  blockIdx: syclify::group_id()
  blockDim: {to: "syclify::local_range()", effects: [thread-id]}
  gridDim: syclify::group_range()
---
area: language
defaults: {drop: true, include: core.hpp}
rules:
  <cuda.h>:
  <cuda_runtime.h>:
  <cuda_runtime_api.h>:
  <device_launch_parameters.h>:
