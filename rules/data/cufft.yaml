area: cufft
defaults: {include: library_status.hpp}
rules:
  cufftResult: syclify::fft::status
  cufftResult_t: syclify::fft::status
  CUFFT_SUCCESS: syclify::fft::success
  CUFFT_INVALID_PLAN: syclify::fft::invalid_plan
  CUFFT_ALLOC_FAILED: syclify::fft::alloc_failed
  CUFFT_INVALID_TYPE: syclify::fft::invalid_type
  CUFFT_INVALID_VALUE: syclify::fft::invalid_value
  CUFFT_INTERNAL_ERROR: syclify::fft::internal_error
  CUFFT_EXEC_FAILED: syclify::fft::exec_failed
  CUFFT_SETUP_FAILED: syclify::fft::setup_failed
  CUFFT_INVALID_SIZE: syclify::fft::invalid_size
  CUFFT_UNALIGNED_DATA: syclify::fft::unaligned_data
  CUFFT_INCOMPLETE_PARAMETER_LIST: syclify::fft::incomplete_parameter_list
  CUFFT_INVALID_DEVICE: syclify::fft::invalid_device
  CUFFT_PARSE_ERROR: syclify::fft::parse_error
  CUFFT_NO_WORKSPACE: syclify::fft::no_workspace
  CUFFT_NOT_IMPLEMENTED: syclify::fft::not_implemented
  CUFFT_LICENSE_ERROR: syclify::fft::license_error
  CUFFT_NOT_SUPPORTED: syclify::fft::not_supported
  CUFFT_MISSING_DEPENDENCY: syclify::fft::missing_dependency
  CUFFT_NVRTC_FAILURE: syclify::fft::nvrtc_failure
  CUFFT_NVJITLINK_FAILURE: syclify::fft::nvjitlink_failure
  CUFFT_NVSHMEM_FAILURE: syclify::fft::nvshmem_failure
---
area: cufft
defaults: {include: fft/types.hpp, drop: true}
rules:
  <cufft.h>:
  <cufftXt.h>:
---
area: cufft
defaults: {include: fft/types.hpp}
rules:
  CUFFT_VER_MAJOR: {to: SYCLIFY_FFT_MAJOR, value: 11}
  CUFFT_VER_MINOR: {to: SYCLIFY_FFT_MINOR, value: 4}
  CUFFT_VER_PATCH: {to: SYCLIFY_FFT_PATCH, value: 1}
  CUFFT_VERSION: {to: SYCLIFY_FFT_VERSION, value: 11401}
---
# Code tests these to learn whether the library's header was included.
area: cufft
rules:
  _CUFFT_H_: SYCLIFY_FFT
---
area: cufft
defaults: {include: fft/types.hpp}
rules:
  cufftType: syclify::fft::kind
  cufftType_t: syclify::fft::kind
  CUFFT_R2C: syclify::fft::r2c
  CUFFT_C2R: syclify::fft::c2r
  CUFFT_C2C: syclify::fft::c2c
  CUFFT_D2Z: syclify::fft::d2z
  CUFFT_Z2D: syclify::fft::z2d
  CUFFT_Z2Z: syclify::fft::z2z
  cufftHandle: syclify::fft::handle
  CUFFT_FORWARD: {to: syclify::fft::forward, value: -1}
  CUFFT_INVERSE: {to: syclify::fft::inverse, value: 1}
---
area: cufft
defaults: {include: complex.hpp}
rules:
  cufftComplex: syclify::float_complex
  cufftDoubleComplex: syclify::double_complex
---
area: cufft
rules:
  cufftReal: float
  cufftDoubleReal: double
---
area: cufft
defaults: {include: fft.hpp}
rules:
  cufftPlan1d:
    to: syclify::fft::plan_1d
    example: |
      cufftHandle plan;
      cufftPlan1d(&plan, n, CUFFT_C2C, batch);
      cufftExecC2C(plan, data, data, CUFFT_FORWARD);
  cufftCreate: syclify::fft::create
  cufftDestroy: syclify::fft::destroy
  cufftPlan2d: syclify::fft::plan_2d
  cufftPlan3d: syclify::fft::plan_3d
  cufftPlanMany: syclify::fft::plan_many
  cufftMakePlan1d: syclify::fft::make_plan_1d
  cufftMakePlan2d: syclify::fft::make_plan_2d
  cufftMakePlan3d: syclify::fft::make_plan_3d
  cufftMakePlanMany: syclify::fft::make_plan_many
  cufftMakePlanMany64: syclify::fft::make_plan_many_64
  cufftSetWorkArea: syclify::fft::set_work_area
  cufftSetAutoAllocation: syclify::fft::set_auto_allocation
  cufftSetStream: syclify::fft::set_stream
  cufftXtExec: syclify::fft::execute
  cufftGetVersion: syclify::fft::get_version
  cufftExecC2C: syclify::fft::execute_c2c
  cufftExecZ2Z: syclify::fft::execute_z2z
  cufftExecR2C: syclify::fft::execute_r2c
  cufftExecD2Z: syclify::fft::execute_d2z
  cufftExecC2R: syclify::fft::execute_c2r
  cufftExecZ2D: syclify::fft::execute_z2d
  cufftXtMakePlanMany:
    to: syclify::fft::make_typed_plan
    differs: Types of 16 bits return the status for not supported.
  cufftGetSize:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftGetSize1d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftGetSize2d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftGetSize3d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftGetSizeMany:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftGetSizeMany64:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftXtGetSizeMany:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftEstimate1d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftEstimate2d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftEstimate3d:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
  cufftEstimateMany:
    to: syclify::fft::work_size
    differs: The size is 0, since oneMKL allocates its own work area.
---
area: cufft
defaults:
  blocker: oneMKL's DFT has no callbacks. Apply the function in a kernel before or after the transform.
rules:
  "cufftXtSetCallback*":
  cufftXtClearCallback:
  cufftXtSetJITCallback:
  "cufftXtCallbackType*":
  "cufftCallback*":
  "CUFFT_CB_*":
---
area: cufft
defaults:
  blocker: A oneMKL DFT runs on one device. Keep the data in one allocation, and run the plan on that.
rules:
  "cufftXt*":
  "cudaLibXtDesc*":
  "cudaXtDesc*":
  "CUFFT_XT_*":
  "CUFFT_COPY_*":
  <cudalibxt.h>:
---
area: cufft
defaults:
  blocker: oneMKL has the FFTW interface too. Include <fftw3.h> from its include/fftw folder.
rules:
  <cufftw.h>:
---
area: cufft
defaults:
  blocker: CUDA has removed this setting. Remove the call, and pad real data for a transform in place as FFTW does.
rules:
  cufftSetCompatibilityMode:
