area: language
defaults: {drop: true}
rules:
  __device__:
  __host__:
  __grid_constant__:
  __device_builtin__:
  register: {plain: true, differs: "nvcc accepts this keyword, which C++17 removed."}
  CUDART_CB:
  CUDARTAPI:
---
area: language
rules:
  __global__:
    rewrite: kernel-specifier
    example: "__global__ void scale(float *v, float k) { v[threadIdx.x] *= k; }"
  "<<<":
    rewrite: launch
    include: launch.hpp
    example: "void run(float *v) { scale<<<4, 256>>>(v, 2); }"
  __shared__:
    rewrite: memory-space
    example: "__device__ void stage() { __shared__ float tile[16][16]; extern __shared__ int rest[]; }"
  __constant__:
    rewrite: memory-space
    differs: "The variable is in global memory, with no 64 KiB limit."
    example: |
      __constant__ float taps[4];
      __device__ float first() { return taps[0]; }
  __managed__:
    rewrite: memory-space
    example: |
      __managed__ int count = 1;
      int next() { return ++count; }
  __forceinline__: {to: inline, differs: "The compiler chooses whether to inline."}
  __noinline__: {rewrite: no-inline, differs: "The hint is dropped: the CPU device can skip a call that follows a barrier unless it is inlined."}
  __inline_hint__: {drop: true}
  __align__: {calls: {1: "__attribute__((aligned($1)))"}}
  __builtin_align__: {calls: {1: "__attribute__((aligned($1)))"}}
  __launch_bounds__:
    rewrite: drop-attribute
    differs: "The most threads of a block is kept where the host knows it, and the least blocks of a multiprocessor is dropped."
  __maxnreg__: {rewrite: drop-attribute, differs: "The limit guides nvcc's register allocation, and is dropped."}
  __cluster_dims__:
    blocker: "SYCL has no clusters of work-groups. Exchange the data through global memory, in two launches."
  __assume: {to: __builtin_assume, plain: true, device: true, function: true}
  dim3: {to: syclify::dim3, include: dim3.hpp}
---
area: language
defaults: {include: ids.hpp}
rules:
  threadIdx: {to: "syclify::local_id()", rewrite: global-id, effects: [varying]}
  blockIdx: syclify::group_id()
  blockDim: {to: "syclify::local_range()"}
  gridDim: syclify::group_range()
---
area: language
defaults: {drop: true, include: core.hpp}
rules:
  <cuda.h>:
  <cuda_runtime.h>:
  <cuda_runtime_api.h>:
  <device_launch_parameters.h>:
---
area: language
defaults: {to: SYCL_LANGUAGE_VERSION, value: 1}
rules:
  __CUDACC__: {differs: "It is defined in every file that is compiled as SYCL, and not only in those that were .cu files."}
  __NVCC__:
  __CUDACC_EXTENDED_LAMBDA__:
  __CUDACC_RELAXED_CONSTEXPR__:
---
area: language
defaults: {to: SYCL_LANGUAGE_VERSION, rewrite: compiler-version}
rules:
  __CUDACC_VER_MAJOR__: {value: 12}
  __CUDACC_VER_MINOR__: {value: 9}
  __CUDACC_VER_BUILD__: {value: 86}
---
area: language
rules:
  __CUDA_ARCH__:
    to: __SYCL_DEVICE_ONLY__
    rewrite: architecture
    differs: "Its value is the configured architecture, whatever the device."
    example: |
      #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
      #endif
  __CUDA_ARCH_LIST__: {to: SYCL_LANGUAGE_VERSION, rewrite: architecture-list}
---
area: language
defaults: {undefined: true}
rules:
  __CUDACC_RTC__:
  __CUDACC_DEBUG__:
  __CUDACC_EWP__:
  __CUDA__:
  __CUDA_ARCH_SPECIFIC__:
  __CUDA_ARCH_FAMILY_SPECIFIC__:
  "__CUDA_ARCH_FEAT_*":
  __NVCC_DIAG_PRAGMA_SUPPORT__:
  __NVCOMPILER_CUDA__:
  _NVHPC_CUDA:
  __HIP__:
  __HIPCC__:
  __HIPCC_RTC__:
  __HCC__:
  __HIP_DEVICE_COMPILE__:
  __HIP_PLATFORM_AMD__:
  __HIP_PLATFORM_HCC__:
  __AMDGCN__:
  __AMDGPU__:
  "__gfx*":
  "__GFX*":
  __MUSA__:
  __MUSACC__:
  __MUSA_ARCH__:
  MUSART_VERSION:
  HIP_VERSION:
  HIP_VERSION_MAJOR:
  HIP_VERSION_MINOR:
  __OPENCL_VERSION__:
  __METAL_VERSION__:
---
area: language
defaults: {include: symbol.hpp}
rules:
  cudaMemcpyToSymbol:
    to: syclify::copy_to_symbol
    example: |
      __constant__ float taps[4];
      void set(const float *values) { cudaMemcpyToSymbol(taps, values, sizeof taps); }
  cudaMemcpyToSymbolAsync: syclify::copy_to_symbol_async
  cudaMemcpyFromSymbol: syclify::copy_from_symbol
  cudaMemcpyFromSymbolAsync: syclify::copy_from_symbol_async
  cudaGetSymbolAddress: syclify::get_symbol_address
  cudaGetSymbolSize: syclify::get_symbol_size
---
area: language
defaults: {include: kernel_pointer.hpp}
rules:
  cudaLaunchKernel:
    to: syclify::launch_kernel
    example: |
      __global__ void fill(int *v) { v[threadIdx.x] = 1; }
      void run(int *v) { void *arguments[] = {&v}; cudaLaunchKernel((void *)fill, 1, 32, arguments, 0, 0); }
  cudaLaunchKernelEx: {to: syclify::launch_described, differs: "A cluster of more than one block is refused."}
  cudaLaunchKernelExC: {to: syclify::launch_described_array, differs: "A cluster of more than one block is refused."}
  cudaLaunchConfig_t: syclify::launch_description
  cudaLaunchAttribute: syclify::launch_attribute
  cudaLaunchAttributeID: syclify::launch_attribute_id
  cudaLaunchAttributeValue: syclify::launch_attribute_value
  cudaLaunchAttributeIgnore: syclify::launch_ignore
  cudaLaunchAttributeCooperative: syclify::launch_cooperative
  cudaLaunchAttributeClusterDimension: syclify::launch_cluster_shape
  cudaLaunchAttributeProgrammaticStreamSerialization: {to: syclify::launch_early_start, differs: "The kernel still waits for the one before it."}
  cudaLaunchAttributePriority: {to: syclify::launch_priority, differs: "The launch has its stream's priority."}
  cudaLaunchAttributePreferredSharedMemoryCarveout: syclify::launch_local_carveout
---
area: language
defaults: {include: scheduling.hpp}
rules:
  __nanosleep: {to: syclify::sleep_for_nanoseconds, differs: "It returns at once, as CUDA allows."}
  cudaGridDependencySynchronize: syclify::wait_for_earlier_kernel
  cudaTriggerProgrammaticLaunchCompletion: syclify::allow_next_kernel
---
area: language
defaults: {include: diagnostics.hpp}
rules:
  printf:
    to: syclify::printf
    rewrite: printf
    plain: true
    device: true
    function: true
    differs: "The text is printed as the kernel runs, and the result is not the number of arguments."
    example: '__global__ void hello() { printf("from %u\n", threadIdx.x); }'
  __trap: {to: syclify::trap, effects: [fails], differs: "It ends the program, where CUDA fails the next synchronisation."}
  __brkpt: {to: syclify::trap, effects: [fails], differs: "It ends the program, as it does the kernel when no debugger is attached."}
---
area: language
defaults:
  include: clock.hpp
  differs: "It needs a device with cl_khr_kernel_clock, and counts at that device's rate."
rules:
  clock: {to: syclify::cycle_count, plain: true, device: true, function: true}
  clock64: {to: syclify::cycle_count, plain: true, function: true}
---
area: language
rules:
  <nvfunctional>:
    blocker: "nvstd::function calls through a pointer, which a SYCL kernel cannot. Pass the callable's type as a template argument."
