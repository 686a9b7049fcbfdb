area: cublas
defaults: {include: blas/host_matrices.hpp}
rules:
  <cublasXt.h>: {drop: true, include: blas/types.hpp}
  cublasXtHandle_t: syclify::blas::xt::handle
  cublasXtCreate: syclify::blas::xt::create
  cublasXtDestroy: syclify::blas::xt::destroy
  cublasXtDeviceSelect: {to: syclify::blas::xt::select_devices, differs: The first device does all the work.}
  cublasXtSetBlockDim: syclify::blas::xt::set_tile_size
  cublasXtGetBlockDim: syclify::blas::xt::get_tile_size
  cublasXtPinnedMemMode_t: syclify::blas::xt::pinning_mode
  CUBLASXT_PINNING_DISABLED: syclify::blas::xt::pinning_disabled
  CUBLASXT_PINNING_ENABLED: syclify::blas::xt::pinning_enabled
  cublasXtSetPinningMemMode: syclify::blas::xt::set_pinning_mode
  cublasXtGetPinningMemMode: syclify::blas::xt::get_pinning_mode
---
area: cublas
defaults: {include: blas/host_matrices.hpp, differs: "The matrices are copied whole to one device, so they must fit in its memory."}
rules:
  cublasXtSgemm: syclify::blas::xt::gemm<float>
  cublasXtDgemm: syclify::blas::xt::gemm<double>
  cublasXtCgemm: syclify::blas::xt::gemm<syclify::float2>
  cublasXtZgemm: syclify::blas::xt::gemm<syclify::double2>
  cublasXtSsymm: syclify::blas::xt::symm<float>
  cublasXtDsymm: syclify::blas::xt::symm<double>
  cublasXtCsymm: syclify::blas::xt::symm<syclify::float2>
  cublasXtZsymm: syclify::blas::xt::symm<syclify::double2>
  cublasXtChemm: syclify::blas::xt::hemm<syclify::float2>
  cublasXtZhemm: syclify::blas::xt::hemm<syclify::double2>
  cublasXtSsyrk: syclify::blas::xt::syrk<float>
  cublasXtDsyrk: syclify::blas::xt::syrk<double>
  cublasXtCsyrk: syclify::blas::xt::syrk<syclify::float2>
  cublasXtZsyrk: syclify::blas::xt::syrk<syclify::double2>
  cublasXtCherk: syclify::blas::xt::herk<syclify::float2>
  cublasXtZherk: syclify::blas::xt::herk<syclify::double2>
  cublasXtSsyr2k: syclify::blas::xt::syr2k<float>
  cublasXtDsyr2k: syclify::blas::xt::syr2k<double>
  cublasXtCsyr2k: syclify::blas::xt::syr2k<syclify::float2>
  cublasXtZsyr2k: syclify::blas::xt::syr2k<syclify::double2>
  cublasXtCher2k: syclify::blas::xt::her2k<syclify::float2>
  cublasXtZher2k: syclify::blas::xt::her2k<syclify::double2>
  cublasXtSsyrkx: syclify::blas::xt::syrkx<float>
  cublasXtDsyrkx: syclify::blas::xt::syrkx<double>
  cublasXtCsyrkx: syclify::blas::xt::syrkx<syclify::float2>
  cublasXtZsyrkx: syclify::blas::xt::syrkx<syclify::double2>
  cublasXtStrsm: syclify::blas::xt::trsm<float>
  cublasXtDtrsm: syclify::blas::xt::trsm<double>
  cublasXtCtrsm: syclify::blas::xt::trsm<syclify::float2>
  cublasXtZtrsm: syclify::blas::xt::trsm<syclify::double2>
  cublasXtStrmm: syclify::blas::xt::trmm<float>
  cublasXtDtrmm: syclify::blas::xt::trmm<double>
  cublasXtCtrmm: syclify::blas::xt::trmm<syclify::float2>
  cublasXtZtrmm: syclify::blas::xt::trmm<syclify::double2>
---
area: cublas
defaults:
  blocker: One device does all of cuBLASXt's work, with the routines that oneMKL has. Remove a call that shares the work out, and write a packed or herkx product with symm or gemm.
rules:
  "cublasXt*":
  "CUBLASXT_*":
