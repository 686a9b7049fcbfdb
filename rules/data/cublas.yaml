area: cublas
defaults: {include: library_status.hpp}
rules:
  cublasStatus_t: syclify::blas::status
  cublasStatus: syclify::blas::status
  CUBLAS_STATUS_SUCCESS: syclify::blas::status_success
  CUBLAS_STATUS_NOT_INITIALIZED: syclify::blas::status_not_initialized
  CUBLAS_STATUS_ALLOC_FAILED: syclify::blas::status_alloc_failed
  CUBLAS_STATUS_INVALID_VALUE: syclify::blas::status_invalid_value
  CUBLAS_STATUS_ARCH_MISMATCH: syclify::blas::status_arch_mismatch
  CUBLAS_STATUS_MAPPING_ERROR: syclify::blas::status_mapping_error
  CUBLAS_STATUS_EXECUTION_FAILED: syclify::blas::status_execution_failed
  CUBLAS_STATUS_INTERNAL_ERROR: syclify::blas::status_internal_error
  CUBLAS_STATUS_NOT_SUPPORTED: syclify::blas::status_not_supported
  CUBLAS_STATUS_LICENSE_ERROR: syclify::blas::status_license_error
---
area: cublas
defaults: {include: blas/types.hpp, drop: true}
rules:
  <cublas_v2.h>:
  <cublas.h>: {include: blas/legacy.hpp}
  <cublas_api.h>:
  <cublasLt.h>:
---
area: cublas
defaults: {include: blas/types.hpp}
rules:
  CUBLAS_VER_MAJOR: {to: SYCLIFY_BLAS_MAJOR, value: 12}
  CUBLAS_VER_MINOR: {to: SYCLIFY_BLAS_MINOR, value: 9}
  CUBLAS_VER_PATCH: {to: SYCLIFY_BLAS_PATCH, value: 2}
  CUBLAS_VERSION: {to: SYCLIFY_BLAS_VERSION, value: 120902}
---
# Code tests these to learn whether the library's header was included.
area: cublas
rules:
  CUBLAS_API_H_: SYCLIFY_BLAS
  CUBLAS_V2_H_: SYCLIFY_BLAS
---
area: cublas
defaults: {include: blas/types.hpp}
rules:
  cublasOperation_t: syclify::blas::operation
  CUBLAS_OP_N: syclify::blas::op_n
  CUBLAS_OP_T: syclify::blas::op_t
  CUBLAS_OP_C: syclify::blas::op_c
  CUBLAS_OP_HERMITAN: syclify::blas::op_hermitan
  CUBLAS_OP_CONJG: syclify::blas::op_conjg
  cublasFillMode_t: syclify::blas::fill_mode
  CUBLAS_FILL_MODE_LOWER: syclify::blas::fill_mode_lower
  CUBLAS_FILL_MODE_UPPER: syclify::blas::fill_mode_upper
  CUBLAS_FILL_MODE_FULL: syclify::blas::fill_mode_full
  cublasDiagType_t: syclify::blas::diag_type
  CUBLAS_DIAG_NON_UNIT: syclify::blas::diag_non_unit
  CUBLAS_DIAG_UNIT: syclify::blas::diag_unit
  cublasSideMode_t: syclify::blas::side_mode
  CUBLAS_SIDE_LEFT: syclify::blas::side_left
  CUBLAS_SIDE_RIGHT: syclify::blas::side_right
  cublasPointerMode_t: syclify::blas::pointer_mode
  CUBLAS_POINTER_MODE_HOST: syclify::blas::pointer_mode_host
  CUBLAS_POINTER_MODE_DEVICE: syclify::blas::pointer_mode_device
  cublasAtomicsMode_t: syclify::blas::atomics_mode
  CUBLAS_ATOMICS_NOT_ALLOWED: syclify::blas::atomics_not_allowed
  CUBLAS_ATOMICS_ALLOWED: syclify::blas::atomics_allowed
  cublasMath_t: syclify::blas::math_mode
  CUBLAS_DEFAULT_MATH: syclify::blas::default_math
  CUBLAS_TENSOR_OP_MATH: syclify::blas::tensor_op_math
  CUBLAS_PEDANTIC_MATH: syclify::blas::pedantic_math
  CUBLAS_TF32_TENSOR_OP_MATH: syclify::blas::tf32_tensor_op_math
  CUBLAS_FP32_EMULATED_BF16X9_MATH: syclify::blas::fp32_emulated_bf16x9_math
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: syclify::blas::math_disallow_reduced_precision_reduction
  cublasComputeType_t: syclify::blas::compute_type
  CUBLAS_COMPUTE_16F: syclify::blas::compute_16f
  CUBLAS_COMPUTE_16F_PEDANTIC: syclify::blas::compute_16f_pedantic
  CUBLAS_COMPUTE_32F: syclify::blas::compute_32f
  CUBLAS_COMPUTE_32F_PEDANTIC: syclify::blas::compute_32f_pedantic
  CUBLAS_COMPUTE_32F_FAST_16F: syclify::blas::compute_32f_fast_16f
  CUBLAS_COMPUTE_32F_FAST_16BF: syclify::blas::compute_32f_fast_16bf
  CUBLAS_COMPUTE_32F_FAST_TF32: syclify::blas::compute_32f_fast_tf32
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9: syclify::blas::compute_32f_emulated_16bfx9
  CUBLAS_COMPUTE_64F: syclify::blas::compute_64f
  CUBLAS_COMPUTE_64F_PEDANTIC: syclify::blas::compute_64f_pedantic
  CUBLAS_COMPUTE_32I: syclify::blas::compute_32i
  CUBLAS_COMPUTE_32I_PEDANTIC: syclify::blas::compute_32i_pedantic
  cublasGemmAlgo_t: syclify::blas::gemm_algorithm
  CUBLAS_GEMM_DFALT: syclify::blas::gemm_dfalt
  CUBLAS_GEMM_DEFAULT: syclify::blas::gemm_default
  CUBLAS_GEMM_ALGO0: syclify::blas::gemm_algo0
  CUBLAS_GEMM_ALGO1: syclify::blas::gemm_algo1
  CUBLAS_GEMM_ALGO2: syclify::blas::gemm_algo2
  CUBLAS_GEMM_ALGO3: syclify::blas::gemm_algo3
  CUBLAS_GEMM_ALGO4: syclify::blas::gemm_algo4
  CUBLAS_GEMM_ALGO5: syclify::blas::gemm_algo5
  CUBLAS_GEMM_ALGO6: syclify::blas::gemm_algo6
  CUBLAS_GEMM_ALGO7: syclify::blas::gemm_algo7
  CUBLAS_GEMM_ALGO8: syclify::blas::gemm_algo8
  CUBLAS_GEMM_ALGO9: syclify::blas::gemm_algo9
  CUBLAS_GEMM_ALGO10: syclify::blas::gemm_algo10
  CUBLAS_GEMM_ALGO11: syclify::blas::gemm_algo11
  CUBLAS_GEMM_ALGO12: syclify::blas::gemm_algo12
  CUBLAS_GEMM_ALGO13: syclify::blas::gemm_algo13
  CUBLAS_GEMM_ALGO14: syclify::blas::gemm_algo14
  CUBLAS_GEMM_ALGO15: syclify::blas::gemm_algo15
  CUBLAS_GEMM_ALGO16: syclify::blas::gemm_algo16
  CUBLAS_GEMM_ALGO17: syclify::blas::gemm_algo17
  CUBLAS_GEMM_ALGO18: syclify::blas::gemm_algo18
  CUBLAS_GEMM_ALGO19: syclify::blas::gemm_algo19
  CUBLAS_GEMM_ALGO20: syclify::blas::gemm_algo20
  CUBLAS_GEMM_ALGO21: syclify::blas::gemm_algo21
  CUBLAS_GEMM_ALGO22: syclify::blas::gemm_algo22
  CUBLAS_GEMM_ALGO23: syclify::blas::gemm_algo23
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: syclify::blas::gemm_default_tensor_op
  CUBLAS_GEMM_DFALT_TENSOR_OP: syclify::blas::gemm_dfalt_tensor_op
  CUBLAS_GEMM_ALGO0_TENSOR_OP: syclify::blas::gemm_algo0_tensor_op
  CUBLAS_GEMM_ALGO1_TENSOR_OP: syclify::blas::gemm_algo1_tensor_op
  CUBLAS_GEMM_ALGO2_TENSOR_OP: syclify::blas::gemm_algo2_tensor_op
  CUBLAS_GEMM_ALGO3_TENSOR_OP: syclify::blas::gemm_algo3_tensor_op
  CUBLAS_GEMM_ALGO4_TENSOR_OP: syclify::blas::gemm_algo4_tensor_op
  CUBLAS_GEMM_ALGO5_TENSOR_OP: syclify::blas::gemm_algo5_tensor_op
  CUBLAS_GEMM_ALGO6_TENSOR_OP: syclify::blas::gemm_algo6_tensor_op
  CUBLAS_GEMM_ALGO7_TENSOR_OP: syclify::blas::gemm_algo7_tensor_op
  CUBLAS_GEMM_ALGO8_TENSOR_OP: syclify::blas::gemm_algo8_tensor_op
  CUBLAS_GEMM_ALGO9_TENSOR_OP: syclify::blas::gemm_algo9_tensor_op
  CUBLAS_GEMM_ALGO10_TENSOR_OP: syclify::blas::gemm_algo10_tensor_op
  CUBLAS_GEMM_ALGO11_TENSOR_OP: syclify::blas::gemm_algo11_tensor_op
  CUBLAS_GEMM_ALGO12_TENSOR_OP: syclify::blas::gemm_algo12_tensor_op
  CUBLAS_GEMM_ALGO13_TENSOR_OP: syclify::blas::gemm_algo13_tensor_op
  CUBLAS_GEMM_ALGO14_TENSOR_OP: syclify::blas::gemm_algo14_tensor_op
  CUBLAS_GEMM_ALGO15_TENSOR_OP: syclify::blas::gemm_algo15_tensor_op
---
area: cublas
defaults: {include: blas.hpp}
rules:
  cublasHandle_t: syclify::blas::handle
  cublasLtHandle_t: syclify::blas::handle
  cublasContext: syclify::blas::handle_state
  cublasCreate: syclify::blas::create
  cublasCreate_v2: syclify::blas::create
  cublasLtCreate: syclify::blas::create
  cublasDestroy: syclify::blas::destroy
  cublasDestroy_v2: syclify::blas::destroy
  cublasLtDestroy: syclify::blas::destroy
  cublasSetStream: syclify::blas::set_stream
  cublasSetStream_v2: syclify::blas::set_stream
  cublasGetStream: syclify::blas::get_stream
  cublasGetStream_v2: syclify::blas::get_stream
  cublasSetPointerMode: syclify::blas::set_pointer_mode
  cublasSetPointerMode_v2: syclify::blas::set_pointer_mode
  cublasGetPointerMode: syclify::blas::get_pointer_mode
  cublasGetPointerMode_v2: syclify::blas::get_pointer_mode
  cublasGetMathMode: syclify::blas::get_math_mode
  cublasSetAtomicsMode: syclify::blas::set_atomics_mode
  cublasGetAtomicsMode: syclify::blas::get_atomics_mode
  cublasSetWorkspace: syclify::blas::set_workspace
  cublasSetWorkspace_v2: syclify::blas::set_workspace
  cublasGetVersion:
    to: syclify::blas::get_version
    calls: {1: "syclify::blas::get_version(nullptr, $1)"}
  cublasGetVersion_v2: syclify::blas::get_version
  cublasSetVector: syclify::blas::copy_vector
  cublasSetVector_64: syclify::blas::copy_vector
  cublasGetVector: syclify::blas::copy_vector
  cublasGetVector_64: syclify::blas::copy_vector
  cublasSetMatrix: syclify::blas::copy_matrix
  cublasSetMatrix_64: syclify::blas::copy_matrix
  cublasGetMatrix: syclify::blas::copy_matrix
  cublasGetMatrix_64: syclify::blas::copy_matrix
  cublasSetVectorAsync: syclify::blas::copy_vector_async
  cublasSetVectorAsync_64: syclify::blas::copy_vector_async
  cublasGetVectorAsync: syclify::blas::copy_vector_async
  cublasGetVectorAsync_64: syclify::blas::copy_vector_async
  cublasSetMatrixAsync: syclify::blas::copy_matrix_async
  cublasSetMatrixAsync_64: syclify::blas::copy_matrix_async
  cublasGetMatrixAsync: syclify::blas::copy_matrix_async
  cublasGetMatrixAsync_64: syclify::blas::copy_matrix_async
  cublasGetStatusName: syclify::blas::status_name
  cublasLtGetStatusName: syclify::blas::status_name
  cublasGetStatusString:
    to: syclify::blas::status_string
    differs: The wording is not cuBLAS's.
  cublasLtGetStatusString:
    to: syclify::blas::status_string
    differs: The wording is not cuBLAS's.
  cublasSetMathMode:
    to: syclify::blas::set_math_mode
    differs: Products keep full precision in every mode.
  cublasLoggerConfigure:
    to: syclify::blas::configure_logger
    differs: Turning the log on returns an error. Set MKL_VERBOSE=1 instead.
---
area: cublas
defaults: {include: blas/legacy.hpp}
rules:
  cublasInit: syclify::blas::initialize
  cublasShutdown: syclify::blas::shut_down
  cublasGetError: syclify::blas::get_error
  cublasSetKernelStream: syclify::blas::set_legacy_stream
  cublasAlloc: syclify::blas::allocate
  cublasFree: syclify::blas::release
---
# A call with one argument fewer has no handle, and is cublas.h's.
area: cublas
defaults: {include: blas/level1.hpp}
rules:
  cublasIsamax:
    to: syclify::blas::iamax<float>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamax<float>, $*)"}
  cublasIsamax_v2: syclify::blas::iamax<float>
  cublasIsamax_64: syclify::blas::iamax_64<float>
  cublasIsamax_v2_64: syclify::blas::iamax_64<float>
  cublasIsamin:
    to: syclify::blas::iamin<float>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamin<float>, $*)"}
  cublasIsamin_v2: syclify::blas::iamin<float>
  cublasIsamin_64: syclify::blas::iamin_64<float>
  cublasIsamin_v2_64: syclify::blas::iamin_64<float>
  cublasIdamax:
    to: syclify::blas::iamax<double>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamax<double>, $*)"}
  cublasIdamax_v2: syclify::blas::iamax<double>
  cublasIdamax_64: syclify::blas::iamax_64<double>
  cublasIdamax_v2_64: syclify::blas::iamax_64<double>
  cublasIdamin:
    to: syclify::blas::iamin<double>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamin<double>, $*)"}
  cublasIdamin_v2: syclify::blas::iamin<double>
  cublasIdamin_64: syclify::blas::iamin_64<double>
  cublasIdamin_v2_64: syclify::blas::iamin_64<double>
  cublasIcamax:
    to: syclify::blas::iamax<syclify::float2>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamax<syclify::float2>, $*)"}
  cublasIcamax_v2: syclify::blas::iamax<syclify::float2>
  cublasIcamax_64: syclify::blas::iamax_64<syclify::float2>
  cublasIcamax_v2_64: syclify::blas::iamax_64<syclify::float2>
  cublasIcamin:
    to: syclify::blas::iamin<syclify::float2>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamin<syclify::float2>, $*)"}
  cublasIcamin_v2: syclify::blas::iamin<syclify::float2>
  cublasIcamin_64: syclify::blas::iamin_64<syclify::float2>
  cublasIcamin_v2_64: syclify::blas::iamin_64<syclify::float2>
  cublasIzamax:
    to: syclify::blas::iamax<syclify::double2>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamax<syclify::double2>, $*)"}
  cublasIzamax_v2: syclify::blas::iamax<syclify::double2>
  cublasIzamax_64: syclify::blas::iamax_64<syclify::double2>
  cublasIzamax_v2_64: syclify::blas::iamax_64<syclify::double2>
  cublasIzamin:
    to: syclify::blas::iamin<syclify::double2>
    calls: {3: "syclify::blas::legacy(syclify::blas::iamin<syclify::double2>, $*)"}
  cublasIzamin_v2: syclify::blas::iamin<syclify::double2>
  cublasIzamin_64: syclify::blas::iamin_64<syclify::double2>
  cublasIzamin_v2_64: syclify::blas::iamin_64<syclify::double2>
  cublasSasum:
    to: syclify::blas::asum<float>
    calls: {3: "syclify::blas::legacy(syclify::blas::asum<float>, $*)"}
  cublasSasum_v2: syclify::blas::asum<float>
  cublasSasum_64: syclify::blas::asum<float>
  cublasSasum_v2_64: syclify::blas::asum<float>
  cublasSnrm2:
    to: syclify::blas::nrm2<float>
    calls: {3: "syclify::blas::legacy(syclify::blas::nrm2<float>, $*)"}
  cublasSnrm2_v2: syclify::blas::nrm2<float>
  cublasSnrm2_64: syclify::blas::nrm2<float>
  cublasSnrm2_v2_64: syclify::blas::nrm2<float>
  cublasDasum:
    to: syclify::blas::asum<double>
    calls: {3: "syclify::blas::legacy(syclify::blas::asum<double>, $*)"}
  cublasDasum_v2: syclify::blas::asum<double>
  cublasDasum_64: syclify::blas::asum<double>
  cublasDasum_v2_64: syclify::blas::asum<double>
  cublasDnrm2:
    to: syclify::blas::nrm2<double>
    calls: {3: "syclify::blas::legacy(syclify::blas::nrm2<double>, $*)"}
  cublasDnrm2_v2: syclify::blas::nrm2<double>
  cublasDnrm2_64: syclify::blas::nrm2<double>
  cublasDnrm2_v2_64: syclify::blas::nrm2<double>
  cublasScasum:
    to: syclify::blas::asum<syclify::float2>
    calls: {3: "syclify::blas::legacy(syclify::blas::asum<syclify::float2>, $*)"}
  cublasScasum_v2: syclify::blas::asum<syclify::float2>
  cublasScasum_64: syclify::blas::asum<syclify::float2>
  cublasScasum_v2_64: syclify::blas::asum<syclify::float2>
  cublasScnrm2:
    to: syclify::blas::nrm2<syclify::float2>
    calls: {3: "syclify::blas::legacy(syclify::blas::nrm2<syclify::float2>, $*)"}
  cublasScnrm2_v2: syclify::blas::nrm2<syclify::float2>
  cublasScnrm2_64: syclify::blas::nrm2<syclify::float2>
  cublasScnrm2_v2_64: syclify::blas::nrm2<syclify::float2>
  cublasDzasum:
    to: syclify::blas::asum<syclify::double2>
    calls: {3: "syclify::blas::legacy(syclify::blas::asum<syclify::double2>, $*)"}
  cublasDzasum_v2: syclify::blas::asum<syclify::double2>
  cublasDzasum_64: syclify::blas::asum<syclify::double2>
  cublasDzasum_v2_64: syclify::blas::asum<syclify::double2>
  cublasDznrm2:
    to: syclify::blas::nrm2<syclify::double2>
    calls: {3: "syclify::blas::legacy(syclify::blas::nrm2<syclify::double2>, $*)"}
  cublasDznrm2_v2: syclify::blas::nrm2<syclify::double2>
  cublasDznrm2_64: syclify::blas::nrm2<syclify::double2>
  cublasDznrm2_v2_64: syclify::blas::nrm2<syclify::double2>
  cublasCsscal:
    to: syclify::blas::scal_real<syclify::float2>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal_real<syclify::float2>, $*)"}
  cublasCsscal_v2: syclify::blas::scal_real<syclify::float2>
  cublasCsscal_64: syclify::blas::scal_real<syclify::float2>
  cublasCsscal_v2_64: syclify::blas::scal_real<syclify::float2>
  cublasCsrot:
    to: syclify::blas::rot_real<syclify::float2>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot_real<syclify::float2>, $*)"}
  cublasCsrot_v2: syclify::blas::rot_real<syclify::float2>
  cublasCsrot_64: syclify::blas::rot_real<syclify::float2>
  cublasCsrot_v2_64: syclify::blas::rot_real<syclify::float2>
  cublasZdscal:
    to: syclify::blas::scal_real<syclify::double2>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal_real<syclify::double2>, $*)"}
  cublasZdscal_v2: syclify::blas::scal_real<syclify::double2>
  cublasZdscal_64: syclify::blas::scal_real<syclify::double2>
  cublasZdscal_v2_64: syclify::blas::scal_real<syclify::double2>
  cublasZdrot:
    to: syclify::blas::rot_real<syclify::double2>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot_real<syclify::double2>, $*)"}
  cublasZdrot_v2: syclify::blas::rot_real<syclify::double2>
  cublasZdrot_64: syclify::blas::rot_real<syclify::double2>
  cublasZdrot_v2_64: syclify::blas::rot_real<syclify::double2>
  cublasSdot:
    to: syclify::blas::dot<float>
    calls: {5: "syclify::blas::legacy(syclify::blas::dot<float>, $*)"}
  cublasSdot_v2: syclify::blas::dot<float>
  cublasSdot_64: syclify::blas::dot<float>
  cublasSdot_v2_64: syclify::blas::dot<float>
  cublasDdot:
    to: syclify::blas::dot<double>
    calls: {5: "syclify::blas::legacy(syclify::blas::dot<double>, $*)"}
  cublasDdot_v2: syclify::blas::dot<double>
  cublasDdot_64: syclify::blas::dot<double>
  cublasDdot_v2_64: syclify::blas::dot<double>
  cublasCdotu:
    to: syclify::blas::dot<syclify::float2>
    calls: {5: "syclify::blas::legacy(syclify::blas::dot<syclify::float2>, $*)"}
  cublasCdotu_v2: syclify::blas::dot<syclify::float2>
  cublasCdotu_64: syclify::blas::dot<syclify::float2>
  cublasCdotu_v2_64: syclify::blas::dot<syclify::float2>
  cublasZdotu:
    to: syclify::blas::dot<syclify::double2>
    calls: {5: "syclify::blas::legacy(syclify::blas::dot<syclify::double2>, $*)"}
  cublasZdotu_v2: syclify::blas::dot<syclify::double2>
  cublasZdotu_64: syclify::blas::dot<syclify::double2>
  cublasZdotu_v2_64: syclify::blas::dot<syclify::double2>
  cublasCdotc:
    to: syclify::blas::dotc<syclify::float2>
    calls: {5: "syclify::blas::legacy(syclify::blas::dotc<syclify::float2>, $*)"}
  cublasCdotc_v2: syclify::blas::dotc<syclify::float2>
  cublasCdotc_64: syclify::blas::dotc<syclify::float2>
  cublasCdotc_v2_64: syclify::blas::dotc<syclify::float2>
  cublasZdotc:
    to: syclify::blas::dotc<syclify::double2>
    calls: {5: "syclify::blas::legacy(syclify::blas::dotc<syclify::double2>, $*)"}
  cublasZdotc_v2: syclify::blas::dotc<syclify::double2>
  cublasZdotc_64: syclify::blas::dotc<syclify::double2>
  cublasZdotc_v2_64: syclify::blas::dotc<syclify::double2>
  cublasSaxpy:
    to: syclify::blas::axpy<float>
    calls: {6: "syclify::blas::legacy(syclify::blas::axpy<float>, $*)"}
  cublasSaxpy_v2: syclify::blas::axpy<float>
  cublasSaxpy_64: syclify::blas::axpy<float>
  cublasSaxpy_v2_64: syclify::blas::axpy<float>
  cublasDaxpy:
    to: syclify::blas::axpy<double>
    calls: {6: "syclify::blas::legacy(syclify::blas::axpy<double>, $*)"}
  cublasDaxpy_v2: syclify::blas::axpy<double>
  cublasDaxpy_64: syclify::blas::axpy<double>
  cublasDaxpy_v2_64: syclify::blas::axpy<double>
  cublasCaxpy:
    to: syclify::blas::axpy<syclify::float2>
    calls: {6: "syclify::blas::legacy(syclify::blas::axpy<syclify::float2>, $*)"}
  cublasCaxpy_v2: syclify::blas::axpy<syclify::float2>
  cublasCaxpy_64: syclify::blas::axpy<syclify::float2>
  cublasCaxpy_v2_64: syclify::blas::axpy<syclify::float2>
  cublasZaxpy:
    to: syclify::blas::axpy<syclify::double2>
    calls: {6: "syclify::blas::legacy(syclify::blas::axpy<syclify::double2>, $*)"}
  cublasZaxpy_v2: syclify::blas::axpy<syclify::double2>
  cublasZaxpy_64: syclify::blas::axpy<syclify::double2>
  cublasZaxpy_v2_64: syclify::blas::axpy<syclify::double2>
  cublasSscal:
    to: syclify::blas::scal<float>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal<float>, $*)"}
  cublasSscal_v2: syclify::blas::scal<float>
  cublasSscal_64: syclify::blas::scal<float>
  cublasSscal_v2_64: syclify::blas::scal<float>
  cublasDscal:
    to: syclify::blas::scal<double>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal<double>, $*)"}
  cublasDscal_v2: syclify::blas::scal<double>
  cublasDscal_64: syclify::blas::scal<double>
  cublasDscal_v2_64: syclify::blas::scal<double>
  cublasCscal:
    to: syclify::blas::scal<syclify::float2>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal<syclify::float2>, $*)"}
  cublasCscal_v2: syclify::blas::scal<syclify::float2>
  cublasCscal_64: syclify::blas::scal<syclify::float2>
  cublasCscal_v2_64: syclify::blas::scal<syclify::float2>
  cublasZscal:
    to: syclify::blas::scal<syclify::double2>
    calls: {4: "syclify::blas::legacy(syclify::blas::scal<syclify::double2>, $*)"}
  cublasZscal_v2: syclify::blas::scal<syclify::double2>
  cublasZscal_64: syclify::blas::scal<syclify::double2>
  cublasZscal_v2_64: syclify::blas::scal<syclify::double2>
  cublasScopy:
    to: syclify::blas::copy<float>
    calls: {5: "syclify::blas::legacy(syclify::blas::copy<float>, $*)"}
  cublasScopy_v2: syclify::blas::copy<float>
  cublasScopy_64: syclify::blas::copy<float>
  cublasScopy_v2_64: syclify::blas::copy<float>
  cublasDcopy:
    to: syclify::blas::copy<double>
    calls: {5: "syclify::blas::legacy(syclify::blas::copy<double>, $*)"}
  cublasDcopy_v2: syclify::blas::copy<double>
  cublasDcopy_64: syclify::blas::copy<double>
  cublasDcopy_v2_64: syclify::blas::copy<double>
  cublasCcopy:
    to: syclify::blas::copy<syclify::float2>
    calls: {5: "syclify::blas::legacy(syclify::blas::copy<syclify::float2>, $*)"}
  cublasCcopy_v2: syclify::blas::copy<syclify::float2>
  cublasCcopy_64: syclify::blas::copy<syclify::float2>
  cublasCcopy_v2_64: syclify::blas::copy<syclify::float2>
  cublasZcopy:
    to: syclify::blas::copy<syclify::double2>
    calls: {5: "syclify::blas::legacy(syclify::blas::copy<syclify::double2>, $*)"}
  cublasZcopy_v2: syclify::blas::copy<syclify::double2>
  cublasZcopy_64: syclify::blas::copy<syclify::double2>
  cublasZcopy_v2_64: syclify::blas::copy<syclify::double2>
  cublasSswap:
    to: syclify::blas::swap<float>
    calls: {5: "syclify::blas::legacy(syclify::blas::swap<float>, $*)"}
  cublasSswap_v2: syclify::blas::swap<float>
  cublasSswap_64: syclify::blas::swap<float>
  cublasSswap_v2_64: syclify::blas::swap<float>
  cublasDswap:
    to: syclify::blas::swap<double>
    calls: {5: "syclify::blas::legacy(syclify::blas::swap<double>, $*)"}
  cublasDswap_v2: syclify::blas::swap<double>
  cublasDswap_64: syclify::blas::swap<double>
  cublasDswap_v2_64: syclify::blas::swap<double>
  cublasCswap:
    to: syclify::blas::swap<syclify::float2>
    calls: {5: "syclify::blas::legacy(syclify::blas::swap<syclify::float2>, $*)"}
  cublasCswap_v2: syclify::blas::swap<syclify::float2>
  cublasCswap_64: syclify::blas::swap<syclify::float2>
  cublasCswap_v2_64: syclify::blas::swap<syclify::float2>
  cublasZswap:
    to: syclify::blas::swap<syclify::double2>
    calls: {5: "syclify::blas::legacy(syclify::blas::swap<syclify::double2>, $*)"}
  cublasZswap_v2: syclify::blas::swap<syclify::double2>
  cublasZswap_64: syclify::blas::swap<syclify::double2>
  cublasZswap_v2_64: syclify::blas::swap<syclify::double2>
  cublasSrot:
    to: syclify::blas::rot<float>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot<float>, $*)"}
  cublasSrot_v2: syclify::blas::rot<float>
  cublasSrot_64: syclify::blas::rot<float>
  cublasSrot_v2_64: syclify::blas::rot<float>
  cublasDrot:
    to: syclify::blas::rot<double>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot<double>, $*)"}
  cublasDrot_v2: syclify::blas::rot<double>
  cublasDrot_64: syclify::blas::rot<double>
  cublasDrot_v2_64: syclify::blas::rot<double>
  cublasCrot:
    to: syclify::blas::rot<syclify::float2>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot<syclify::float2>, $*)"}
  cublasCrot_v2: syclify::blas::rot<syclify::float2>
  cublasCrot_64: syclify::blas::rot<syclify::float2>
  cublasCrot_v2_64: syclify::blas::rot<syclify::float2>
  cublasZrot:
    to: syclify::blas::rot<syclify::double2>
    calls: {7: "syclify::blas::legacy(syclify::blas::rot<syclify::double2>, $*)"}
  cublasZrot_v2: syclify::blas::rot<syclify::double2>
  cublasZrot_64: syclify::blas::rot<syclify::double2>
  cublasZrot_v2_64: syclify::blas::rot<syclify::double2>
  cublasSrotg:
    to: syclify::blas::rotg<float>
    calls: {4: "syclify::blas::legacy(syclify::blas::rotg<float>, $*)"}
  cublasSrotg_v2: syclify::blas::rotg<float>
  cublasDrotg:
    to: syclify::blas::rotg<double>
    calls: {4: "syclify::blas::legacy(syclify::blas::rotg<double>, $*)"}
  cublasDrotg_v2: syclify::blas::rotg<double>
  cublasCrotg:
    to: syclify::blas::rotg<syclify::float2>
    calls: {4: "syclify::blas::legacy(syclify::blas::rotg<syclify::float2>, $*)"}
  cublasCrotg_v2: syclify::blas::rotg<syclify::float2>
  cublasZrotg:
    to: syclify::blas::rotg<syclify::double2>
    calls: {4: "syclify::blas::legacy(syclify::blas::rotg<syclify::double2>, $*)"}
  cublasZrotg_v2: syclify::blas::rotg<syclify::double2>
  cublasSrotm:
    to: syclify::blas::rotm<float>
    calls: {6: "syclify::blas::legacy(syclify::blas::rotm<float>, $*)"}
  cublasSrotm_v2: syclify::blas::rotm<float>
  cublasSrotm_64: syclify::blas::rotm<float>
  cublasSrotm_v2_64: syclify::blas::rotm<float>
  cublasDrotm:
    to: syclify::blas::rotm<double>
    calls: {6: "syclify::blas::legacy(syclify::blas::rotm<double>, $*)"}
  cublasDrotm_v2: syclify::blas::rotm<double>
  cublasDrotm_64: syclify::blas::rotm<double>
  cublasDrotm_v2_64: syclify::blas::rotm<double>
  cublasSrotmg:
    to: syclify::blas::rotmg<float>
    calls: {5: "syclify::blas::legacy(syclify::blas::rotmg<float>, $*)"}
  cublasSrotmg_v2: syclify::blas::rotmg<float>
  cublasDrotmg:
    to: syclify::blas::rotmg<double>
    calls: {5: "syclify::blas::legacy(syclify::blas::rotmg<double>, $*)"}
  cublasDrotmg_v2: syclify::blas::rotmg<double>
---
area: cublas
defaults: {include: blas/level2.hpp}
rules:
  cublasSgemv:
    to: syclify::blas::gemv<float>
    calls: {11: "syclify::blas::legacy(syclify::blas::gemv<float>, $*)"}
  cublasSgemv_v2: syclify::blas::gemv<float>
  cublasSgemv_64: syclify::blas::gemv<float>
  cublasSgemv_v2_64: syclify::blas::gemv<float>
  cublasDgemv:
    to: syclify::blas::gemv<double>
    calls: {11: "syclify::blas::legacy(syclify::blas::gemv<double>, $*)"}
  cublasDgemv_v2: syclify::blas::gemv<double>
  cublasDgemv_64: syclify::blas::gemv<double>
  cublasDgemv_v2_64: syclify::blas::gemv<double>
  cublasCgemv:
    to: syclify::blas::gemv<syclify::float2>
    calls: {11: "syclify::blas::legacy(syclify::blas::gemv<syclify::float2>, $*)"}
  cublasCgemv_v2: syclify::blas::gemv<syclify::float2>
  cublasCgemv_64: syclify::blas::gemv<syclify::float2>
  cublasCgemv_v2_64: syclify::blas::gemv<syclify::float2>
  cublasZgemv:
    to: syclify::blas::gemv<syclify::double2>
    calls: {11: "syclify::blas::legacy(syclify::blas::gemv<syclify::double2>, $*)"}
  cublasZgemv_v2: syclify::blas::gemv<syclify::double2>
  cublasZgemv_64: syclify::blas::gemv<syclify::double2>
  cublasZgemv_v2_64: syclify::blas::gemv<syclify::double2>
  cublasSgbmv:
    to: syclify::blas::gbmv<float>
    calls: {13: "syclify::blas::legacy(syclify::blas::gbmv<float>, $*)"}
  cublasSgbmv_v2: syclify::blas::gbmv<float>
  cublasSgbmv_64: syclify::blas::gbmv<float>
  cublasSgbmv_v2_64: syclify::blas::gbmv<float>
  cublasDgbmv:
    to: syclify::blas::gbmv<double>
    calls: {13: "syclify::blas::legacy(syclify::blas::gbmv<double>, $*)"}
  cublasDgbmv_v2: syclify::blas::gbmv<double>
  cublasDgbmv_64: syclify::blas::gbmv<double>
  cublasDgbmv_v2_64: syclify::blas::gbmv<double>
  cublasCgbmv:
    to: syclify::blas::gbmv<syclify::float2>
    calls: {13: "syclify::blas::legacy(syclify::blas::gbmv<syclify::float2>, $*)"}
  cublasCgbmv_v2: syclify::blas::gbmv<syclify::float2>
  cublasCgbmv_64: syclify::blas::gbmv<syclify::float2>
  cublasCgbmv_v2_64: syclify::blas::gbmv<syclify::float2>
  cublasZgbmv:
    to: syclify::blas::gbmv<syclify::double2>
    calls: {13: "syclify::blas::legacy(syclify::blas::gbmv<syclify::double2>, $*)"}
  cublasZgbmv_v2: syclify::blas::gbmv<syclify::double2>
  cublasZgbmv_64: syclify::blas::gbmv<syclify::double2>
  cublasZgbmv_v2_64: syclify::blas::gbmv<syclify::double2>
  cublasSsymv:
    to: syclify::blas::symv<float>
    calls: {10: "syclify::blas::legacy(syclify::blas::symv<float>, $*)"}
  cublasSsymv_v2: syclify::blas::symv<float>
  cublasSsymv_64: syclify::blas::symv<float>
  cublasSsymv_v2_64: syclify::blas::symv<float>
  cublasDsymv:
    to: syclify::blas::symv<double>
    calls: {10: "syclify::blas::legacy(syclify::blas::symv<double>, $*)"}
  cublasDsymv_v2: syclify::blas::symv<double>
  cublasDsymv_64: syclify::blas::symv<double>
  cublasDsymv_v2_64: syclify::blas::symv<double>
  cublasCsymv: syclify::blas::symv<syclify::float2>
  cublasCsymv_v2: syclify::blas::symv<syclify::float2>
  cublasCsymv_64: syclify::blas::symv<syclify::float2>
  cublasCsymv_v2_64: syclify::blas::symv<syclify::float2>
  cublasZsymv: syclify::blas::symv<syclify::double2>
  cublasZsymv_v2: syclify::blas::symv<syclify::double2>
  cublasZsymv_64: syclify::blas::symv<syclify::double2>
  cublasZsymv_v2_64: syclify::blas::symv<syclify::double2>
  cublasChemv:
    to: syclify::blas::hemv<syclify::float2>
    calls: {10: "syclify::blas::legacy(syclify::blas::hemv<syclify::float2>, $*)"}
  cublasChemv_v2: syclify::blas::hemv<syclify::float2>
  cublasChemv_64: syclify::blas::hemv<syclify::float2>
  cublasChemv_v2_64: syclify::blas::hemv<syclify::float2>
  cublasZhemv:
    to: syclify::blas::hemv<syclify::double2>
    calls: {10: "syclify::blas::legacy(syclify::blas::hemv<syclify::double2>, $*)"}
  cublasZhemv_v2: syclify::blas::hemv<syclify::double2>
  cublasZhemv_64: syclify::blas::hemv<syclify::double2>
  cublasZhemv_v2_64: syclify::blas::hemv<syclify::double2>
  cublasSsbmv:
    to: syclify::blas::sbmv<float>
    calls: {11: "syclify::blas::legacy(syclify::blas::sbmv<float>, $*)"}
  cublasSsbmv_v2: syclify::blas::sbmv<float>
  cublasSsbmv_64: syclify::blas::sbmv<float>
  cublasSsbmv_v2_64: syclify::blas::sbmv<float>
  cublasDsbmv:
    to: syclify::blas::sbmv<double>
    calls: {11: "syclify::blas::legacy(syclify::blas::sbmv<double>, $*)"}
  cublasDsbmv_v2: syclify::blas::sbmv<double>
  cublasDsbmv_64: syclify::blas::sbmv<double>
  cublasDsbmv_v2_64: syclify::blas::sbmv<double>
  cublasChbmv:
    to: syclify::blas::hbmv<syclify::float2>
    calls: {11: "syclify::blas::legacy(syclify::blas::hbmv<syclify::float2>, $*)"}
  cublasChbmv_v2: syclify::blas::hbmv<syclify::float2>
  cublasChbmv_64: syclify::blas::hbmv<syclify::float2>
  cublasChbmv_v2_64: syclify::blas::hbmv<syclify::float2>
  cublasZhbmv:
    to: syclify::blas::hbmv<syclify::double2>
    calls: {11: "syclify::blas::legacy(syclify::blas::hbmv<syclify::double2>, $*)"}
  cublasZhbmv_v2: syclify::blas::hbmv<syclify::double2>
  cublasZhbmv_64: syclify::blas::hbmv<syclify::double2>
  cublasZhbmv_v2_64: syclify::blas::hbmv<syclify::double2>
  cublasSspmv:
    to: syclify::blas::spmv<float>
    calls: {9: "syclify::blas::legacy(syclify::blas::spmv<float>, $*)"}
  cublasSspmv_v2: syclify::blas::spmv<float>
  cublasSspmv_64: syclify::blas::spmv<float>
  cublasSspmv_v2_64: syclify::blas::spmv<float>
  cublasDspmv:
    to: syclify::blas::spmv<double>
    calls: {9: "syclify::blas::legacy(syclify::blas::spmv<double>, $*)"}
  cublasDspmv_v2: syclify::blas::spmv<double>
  cublasDspmv_64: syclify::blas::spmv<double>
  cublasDspmv_v2_64: syclify::blas::spmv<double>
  cublasChpmv:
    to: syclify::blas::hpmv<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::hpmv<syclify::float2>, $*)"}
  cublasChpmv_v2: syclify::blas::hpmv<syclify::float2>
  cublasChpmv_64: syclify::blas::hpmv<syclify::float2>
  cublasChpmv_v2_64: syclify::blas::hpmv<syclify::float2>
  cublasZhpmv:
    to: syclify::blas::hpmv<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::hpmv<syclify::double2>, $*)"}
  cublasZhpmv_v2: syclify::blas::hpmv<syclify::double2>
  cublasZhpmv_64: syclify::blas::hpmv<syclify::double2>
  cublasZhpmv_v2_64: syclify::blas::hpmv<syclify::double2>
  cublasStrmv:
    to: syclify::blas::trmv<float>
    calls: {8: "syclify::blas::legacy(syclify::blas::trmv<float>, $*)"}
  cublasStrmv_v2: syclify::blas::trmv<float>
  cublasStrmv_64: syclify::blas::trmv<float>
  cublasStrmv_v2_64: syclify::blas::trmv<float>
  cublasDtrmv:
    to: syclify::blas::trmv<double>
    calls: {8: "syclify::blas::legacy(syclify::blas::trmv<double>, $*)"}
  cublasDtrmv_v2: syclify::blas::trmv<double>
  cublasDtrmv_64: syclify::blas::trmv<double>
  cublasDtrmv_v2_64: syclify::blas::trmv<double>
  cublasCtrmv:
    to: syclify::blas::trmv<syclify::float2>
    calls: {8: "syclify::blas::legacy(syclify::blas::trmv<syclify::float2>, $*)"}
  cublasCtrmv_v2: syclify::blas::trmv<syclify::float2>
  cublasCtrmv_64: syclify::blas::trmv<syclify::float2>
  cublasCtrmv_v2_64: syclify::blas::trmv<syclify::float2>
  cublasZtrmv:
    to: syclify::blas::trmv<syclify::double2>
    calls: {8: "syclify::blas::legacy(syclify::blas::trmv<syclify::double2>, $*)"}
  cublasZtrmv_v2: syclify::blas::trmv<syclify::double2>
  cublasZtrmv_64: syclify::blas::trmv<syclify::double2>
  cublasZtrmv_v2_64: syclify::blas::trmv<syclify::double2>
  cublasStbmv:
    to: syclify::blas::tbmv<float>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbmv<float>, $*)"}
  cublasStbmv_v2: syclify::blas::tbmv<float>
  cublasStbmv_64: syclify::blas::tbmv<float>
  cublasStbmv_v2_64: syclify::blas::tbmv<float>
  cublasDtbmv:
    to: syclify::blas::tbmv<double>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbmv<double>, $*)"}
  cublasDtbmv_v2: syclify::blas::tbmv<double>
  cublasDtbmv_64: syclify::blas::tbmv<double>
  cublasDtbmv_v2_64: syclify::blas::tbmv<double>
  cublasCtbmv:
    to: syclify::blas::tbmv<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbmv<syclify::float2>, $*)"}
  cublasCtbmv_v2: syclify::blas::tbmv<syclify::float2>
  cublasCtbmv_64: syclify::blas::tbmv<syclify::float2>
  cublasCtbmv_v2_64: syclify::blas::tbmv<syclify::float2>
  cublasZtbmv:
    to: syclify::blas::tbmv<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbmv<syclify::double2>, $*)"}
  cublasZtbmv_v2: syclify::blas::tbmv<syclify::double2>
  cublasZtbmv_64: syclify::blas::tbmv<syclify::double2>
  cublasZtbmv_v2_64: syclify::blas::tbmv<syclify::double2>
  cublasStpmv:
    to: syclify::blas::tpmv<float>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpmv<float>, $*)"}
  cublasStpmv_v2: syclify::blas::tpmv<float>
  cublasStpmv_64: syclify::blas::tpmv<float>
  cublasStpmv_v2_64: syclify::blas::tpmv<float>
  cublasDtpmv:
    to: syclify::blas::tpmv<double>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpmv<double>, $*)"}
  cublasDtpmv_v2: syclify::blas::tpmv<double>
  cublasDtpmv_64: syclify::blas::tpmv<double>
  cublasDtpmv_v2_64: syclify::blas::tpmv<double>
  cublasCtpmv:
    to: syclify::blas::tpmv<syclify::float2>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpmv<syclify::float2>, $*)"}
  cublasCtpmv_v2: syclify::blas::tpmv<syclify::float2>
  cublasCtpmv_64: syclify::blas::tpmv<syclify::float2>
  cublasCtpmv_v2_64: syclify::blas::tpmv<syclify::float2>
  cublasZtpmv:
    to: syclify::blas::tpmv<syclify::double2>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpmv<syclify::double2>, $*)"}
  cublasZtpmv_v2: syclify::blas::tpmv<syclify::double2>
  cublasZtpmv_64: syclify::blas::tpmv<syclify::double2>
  cublasZtpmv_v2_64: syclify::blas::tpmv<syclify::double2>
  cublasStrsv:
    to: syclify::blas::trsv<float>
    calls: {8: "syclify::blas::legacy(syclify::blas::trsv<float>, $*)"}
  cublasStrsv_v2: syclify::blas::trsv<float>
  cublasStrsv_64: syclify::blas::trsv<float>
  cublasStrsv_v2_64: syclify::blas::trsv<float>
  cublasDtrsv:
    to: syclify::blas::trsv<double>
    calls: {8: "syclify::blas::legacy(syclify::blas::trsv<double>, $*)"}
  cublasDtrsv_v2: syclify::blas::trsv<double>
  cublasDtrsv_64: syclify::blas::trsv<double>
  cublasDtrsv_v2_64: syclify::blas::trsv<double>
  cublasCtrsv:
    to: syclify::blas::trsv<syclify::float2>
    calls: {8: "syclify::blas::legacy(syclify::blas::trsv<syclify::float2>, $*)"}
  cublasCtrsv_v2: syclify::blas::trsv<syclify::float2>
  cublasCtrsv_64: syclify::blas::trsv<syclify::float2>
  cublasCtrsv_v2_64: syclify::blas::trsv<syclify::float2>
  cublasZtrsv:
    to: syclify::blas::trsv<syclify::double2>
    calls: {8: "syclify::blas::legacy(syclify::blas::trsv<syclify::double2>, $*)"}
  cublasZtrsv_v2: syclify::blas::trsv<syclify::double2>
  cublasZtrsv_64: syclify::blas::trsv<syclify::double2>
  cublasZtrsv_v2_64: syclify::blas::trsv<syclify::double2>
  cublasStbsv:
    to: syclify::blas::tbsv<float>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbsv<float>, $*)"}
  cublasStbsv_v2: syclify::blas::tbsv<float>
  cublasStbsv_64: syclify::blas::tbsv<float>
  cublasStbsv_v2_64: syclify::blas::tbsv<float>
  cublasDtbsv:
    to: syclify::blas::tbsv<double>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbsv<double>, $*)"}
  cublasDtbsv_v2: syclify::blas::tbsv<double>
  cublasDtbsv_64: syclify::blas::tbsv<double>
  cublasDtbsv_v2_64: syclify::blas::tbsv<double>
  cublasCtbsv:
    to: syclify::blas::tbsv<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbsv<syclify::float2>, $*)"}
  cublasCtbsv_v2: syclify::blas::tbsv<syclify::float2>
  cublasCtbsv_64: syclify::blas::tbsv<syclify::float2>
  cublasCtbsv_v2_64: syclify::blas::tbsv<syclify::float2>
  cublasZtbsv:
    to: syclify::blas::tbsv<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::tbsv<syclify::double2>, $*)"}
  cublasZtbsv_v2: syclify::blas::tbsv<syclify::double2>
  cublasZtbsv_64: syclify::blas::tbsv<syclify::double2>
  cublasZtbsv_v2_64: syclify::blas::tbsv<syclify::double2>
  cublasStpsv:
    to: syclify::blas::tpsv<float>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpsv<float>, $*)"}
  cublasStpsv_v2: syclify::blas::tpsv<float>
  cublasStpsv_64: syclify::blas::tpsv<float>
  cublasStpsv_v2_64: syclify::blas::tpsv<float>
  cublasDtpsv:
    to: syclify::blas::tpsv<double>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpsv<double>, $*)"}
  cublasDtpsv_v2: syclify::blas::tpsv<double>
  cublasDtpsv_64: syclify::blas::tpsv<double>
  cublasDtpsv_v2_64: syclify::blas::tpsv<double>
  cublasCtpsv:
    to: syclify::blas::tpsv<syclify::float2>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpsv<syclify::float2>, $*)"}
  cublasCtpsv_v2: syclify::blas::tpsv<syclify::float2>
  cublasCtpsv_64: syclify::blas::tpsv<syclify::float2>
  cublasCtpsv_v2_64: syclify::blas::tpsv<syclify::float2>
  cublasZtpsv:
    to: syclify::blas::tpsv<syclify::double2>
    calls: {7: "syclify::blas::legacy(syclify::blas::tpsv<syclify::double2>, $*)"}
  cublasZtpsv_v2: syclify::blas::tpsv<syclify::double2>
  cublasZtpsv_64: syclify::blas::tpsv<syclify::double2>
  cublasZtpsv_v2_64: syclify::blas::tpsv<syclify::double2>
  cublasSger:
    to: syclify::blas::ger<float>
    calls: {9: "syclify::blas::legacy(syclify::blas::ger<float>, $*)"}
  cublasSger_v2: syclify::blas::ger<float>
  cublasSger_64: syclify::blas::ger<float>
  cublasSger_v2_64: syclify::blas::ger<float>
  cublasDger:
    to: syclify::blas::ger<double>
    calls: {9: "syclify::blas::legacy(syclify::blas::ger<double>, $*)"}
  cublasDger_v2: syclify::blas::ger<double>
  cublasDger_64: syclify::blas::ger<double>
  cublasDger_v2_64: syclify::blas::ger<double>
  cublasCgeru:
    to: syclify::blas::geru<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::geru<syclify::float2>, $*)"}
  cublasCgeru_v2: syclify::blas::geru<syclify::float2>
  cublasCgeru_64: syclify::blas::geru<syclify::float2>
  cublasCgeru_v2_64: syclify::blas::geru<syclify::float2>
  cublasZgeru:
    to: syclify::blas::geru<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::geru<syclify::double2>, $*)"}
  cublasZgeru_v2: syclify::blas::geru<syclify::double2>
  cublasZgeru_64: syclify::blas::geru<syclify::double2>
  cublasZgeru_v2_64: syclify::blas::geru<syclify::double2>
  cublasCgerc:
    to: syclify::blas::gerc<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::gerc<syclify::float2>, $*)"}
  cublasCgerc_v2: syclify::blas::gerc<syclify::float2>
  cublasCgerc_64: syclify::blas::gerc<syclify::float2>
  cublasCgerc_v2_64: syclify::blas::gerc<syclify::float2>
  cublasZgerc:
    to: syclify::blas::gerc<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::gerc<syclify::double2>, $*)"}
  cublasZgerc_v2: syclify::blas::gerc<syclify::double2>
  cublasZgerc_64: syclify::blas::gerc<syclify::double2>
  cublasZgerc_v2_64: syclify::blas::gerc<syclify::double2>
  cublasSsyr:
    to: syclify::blas::syr<float>
    calls: {7: "syclify::blas::legacy(syclify::blas::syr<float>, $*)"}
  cublasSsyr_v2: syclify::blas::syr<float>
  cublasSsyr_64: syclify::blas::syr<float>
  cublasSsyr_v2_64: syclify::blas::syr<float>
  cublasDsyr:
    to: syclify::blas::syr<double>
    calls: {7: "syclify::blas::legacy(syclify::blas::syr<double>, $*)"}
  cublasDsyr_v2: syclify::blas::syr<double>
  cublasDsyr_64: syclify::blas::syr<double>
  cublasDsyr_v2_64: syclify::blas::syr<double>
  cublasCsyr: syclify::blas::syr<syclify::float2>
  cublasCsyr_v2: syclify::blas::syr<syclify::float2>
  cublasCsyr_64: syclify::blas::syr<syclify::float2>
  cublasCsyr_v2_64: syclify::blas::syr<syclify::float2>
  cublasZsyr: syclify::blas::syr<syclify::double2>
  cublasZsyr_v2: syclify::blas::syr<syclify::double2>
  cublasZsyr_64: syclify::blas::syr<syclify::double2>
  cublasZsyr_v2_64: syclify::blas::syr<syclify::double2>
  cublasCher:
    to: syclify::blas::her<syclify::float2>
    calls: {7: "syclify::blas::legacy(syclify::blas::her<syclify::float2>, $*)"}
  cublasCher_v2: syclify::blas::her<syclify::float2>
  cublasCher_64: syclify::blas::her<syclify::float2>
  cublasCher_v2_64: syclify::blas::her<syclify::float2>
  cublasZher:
    to: syclify::blas::her<syclify::double2>
    calls: {7: "syclify::blas::legacy(syclify::blas::her<syclify::double2>, $*)"}
  cublasZher_v2: syclify::blas::her<syclify::double2>
  cublasZher_64: syclify::blas::her<syclify::double2>
  cublasZher_v2_64: syclify::blas::her<syclify::double2>
  cublasSspr:
    to: syclify::blas::spr<float>
    calls: {6: "syclify::blas::legacy(syclify::blas::spr<float>, $*)"}
  cublasSspr_v2: syclify::blas::spr<float>
  cublasSspr_64: syclify::blas::spr<float>
  cublasSspr_v2_64: syclify::blas::spr<float>
  cublasDspr:
    to: syclify::blas::spr<double>
    calls: {6: "syclify::blas::legacy(syclify::blas::spr<double>, $*)"}
  cublasDspr_v2: syclify::blas::spr<double>
  cublasDspr_64: syclify::blas::spr<double>
  cublasDspr_v2_64: syclify::blas::spr<double>
  cublasChpr:
    to: syclify::blas::hpr<syclify::float2>
    calls: {6: "syclify::blas::legacy(syclify::blas::hpr<syclify::float2>, $*)"}
  cublasChpr_v2: syclify::blas::hpr<syclify::float2>
  cublasChpr_64: syclify::blas::hpr<syclify::float2>
  cublasChpr_v2_64: syclify::blas::hpr<syclify::float2>
  cublasZhpr:
    to: syclify::blas::hpr<syclify::double2>
    calls: {6: "syclify::blas::legacy(syclify::blas::hpr<syclify::double2>, $*)"}
  cublasZhpr_v2: syclify::blas::hpr<syclify::double2>
  cublasZhpr_64: syclify::blas::hpr<syclify::double2>
  cublasZhpr_v2_64: syclify::blas::hpr<syclify::double2>
  cublasSsyr2:
    to: syclify::blas::syr2<float>
    calls: {9: "syclify::blas::legacy(syclify::blas::syr2<float>, $*)"}
  cublasSsyr2_v2: syclify::blas::syr2<float>
  cublasSsyr2_64: syclify::blas::syr2<float>
  cublasSsyr2_v2_64: syclify::blas::syr2<float>
  cublasDsyr2:
    to: syclify::blas::syr2<double>
    calls: {9: "syclify::blas::legacy(syclify::blas::syr2<double>, $*)"}
  cublasDsyr2_v2: syclify::blas::syr2<double>
  cublasDsyr2_64: syclify::blas::syr2<double>
  cublasDsyr2_v2_64: syclify::blas::syr2<double>
  cublasCsyr2: syclify::blas::syr2<syclify::float2>
  cublasCsyr2_v2: syclify::blas::syr2<syclify::float2>
  cublasCsyr2_64: syclify::blas::syr2<syclify::float2>
  cublasCsyr2_v2_64: syclify::blas::syr2<syclify::float2>
  cublasZsyr2: syclify::blas::syr2<syclify::double2>
  cublasZsyr2_v2: syclify::blas::syr2<syclify::double2>
  cublasZsyr2_64: syclify::blas::syr2<syclify::double2>
  cublasZsyr2_v2_64: syclify::blas::syr2<syclify::double2>
  cublasCher2:
    to: syclify::blas::her2<syclify::float2>
    calls: {9: "syclify::blas::legacy(syclify::blas::her2<syclify::float2>, $*)"}
  cublasCher2_v2: syclify::blas::her2<syclify::float2>
  cublasCher2_64: syclify::blas::her2<syclify::float2>
  cublasCher2_v2_64: syclify::blas::her2<syclify::float2>
  cublasZher2:
    to: syclify::blas::her2<syclify::double2>
    calls: {9: "syclify::blas::legacy(syclify::blas::her2<syclify::double2>, $*)"}
  cublasZher2_v2: syclify::blas::her2<syclify::double2>
  cublasZher2_64: syclify::blas::her2<syclify::double2>
  cublasZher2_v2_64: syclify::blas::her2<syclify::double2>
  cublasSspr2:
    to: syclify::blas::spr2<float>
    calls: {8: "syclify::blas::legacy(syclify::blas::spr2<float>, $*)"}
  cublasSspr2_v2: syclify::blas::spr2<float>
  cublasSspr2_64: syclify::blas::spr2<float>
  cublasSspr2_v2_64: syclify::blas::spr2<float>
  cublasDspr2:
    to: syclify::blas::spr2<double>
    calls: {8: "syclify::blas::legacy(syclify::blas::spr2<double>, $*)"}
  cublasDspr2_v2: syclify::blas::spr2<double>
  cublasDspr2_64: syclify::blas::spr2<double>
  cublasDspr2_v2_64: syclify::blas::spr2<double>
  cublasChpr2:
    to: syclify::blas::hpr2<syclify::float2>
    calls: {8: "syclify::blas::legacy(syclify::blas::hpr2<syclify::float2>, $*)"}
  cublasChpr2_v2: syclify::blas::hpr2<syclify::float2>
  cublasChpr2_64: syclify::blas::hpr2<syclify::float2>
  cublasChpr2_v2_64: syclify::blas::hpr2<syclify::float2>
  cublasZhpr2:
    to: syclify::blas::hpr2<syclify::double2>
    calls: {8: "syclify::blas::legacy(syclify::blas::hpr2<syclify::double2>, $*)"}
  cublasZhpr2_v2: syclify::blas::hpr2<syclify::double2>
  cublasZhpr2_64: syclify::blas::hpr2<syclify::double2>
  cublasZhpr2_v2_64: syclify::blas::hpr2<syclify::double2>
---
area: cublas
defaults: {include: blas/level3.hpp}
rules:
  cublasSgemm:
    to: syclify::blas::gemm<float>
    calls: {13: "syclify::blas::legacy(syclify::blas::gemm<float>, $*)"}
    example: cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, m, n, k, &alpha, a, m, b, n, &beta, c, m);
  cublasSgemm_v2: syclify::blas::gemm<float>
  cublasSgemm_64: syclify::blas::gemm<float>
  cublasSgemm_v2_64: syclify::blas::gemm<float>
  cublasDgemm:
    to: syclify::blas::gemm<double>
    calls: {13: "syclify::blas::legacy(syclify::blas::gemm<double>, $*)"}
  cublasDgemm_v2: syclify::blas::gemm<double>
  cublasDgemm_64: syclify::blas::gemm<double>
  cublasDgemm_v2_64: syclify::blas::gemm<double>
  cublasCgemm:
    to: syclify::blas::gemm<syclify::float2>
    calls: {13: "syclify::blas::legacy(syclify::blas::gemm<syclify::float2>, $*)"}
  cublasCgemm_v2: syclify::blas::gemm<syclify::float2>
  cublasCgemm_64: syclify::blas::gemm<syclify::float2>
  cublasCgemm_v2_64: syclify::blas::gemm<syclify::float2>
  cublasZgemm:
    to: syclify::blas::gemm<syclify::double2>
    calls: {13: "syclify::blas::legacy(syclify::blas::gemm<syclify::double2>, $*)"}
  cublasZgemm_v2: syclify::blas::gemm<syclify::double2>
  cublasZgemm_64: syclify::blas::gemm<syclify::double2>
  cublasZgemm_v2_64: syclify::blas::gemm<syclify::double2>
  cublasCgemm3m: syclify::blas::gemm<syclify::float2>
  cublasCgemm3m_64: syclify::blas::gemm<syclify::float2>
  cublasZgemm3m: syclify::blas::gemm<syclify::double2>
  cublasZgemm3m_64: syclify::blas::gemm<syclify::double2>
  cublasSsymm:
    to: syclify::blas::symm<float>
    calls: {12: "syclify::blas::legacy(syclify::blas::symm<float>, $*)"}
  cublasSsymm_v2: syclify::blas::symm<float>
  cublasSsymm_64: syclify::blas::symm<float>
  cublasSsymm_v2_64: syclify::blas::symm<float>
  cublasDsymm:
    to: syclify::blas::symm<double>
    calls: {12: "syclify::blas::legacy(syclify::blas::symm<double>, $*)"}
  cublasDsymm_v2: syclify::blas::symm<double>
  cublasDsymm_64: syclify::blas::symm<double>
  cublasDsymm_v2_64: syclify::blas::symm<double>
  cublasCsymm:
    to: syclify::blas::symm<syclify::float2>
    calls: {12: "syclify::blas::legacy(syclify::blas::symm<syclify::float2>, $*)"}
  cublasCsymm_v2: syclify::blas::symm<syclify::float2>
  cublasCsymm_64: syclify::blas::symm<syclify::float2>
  cublasCsymm_v2_64: syclify::blas::symm<syclify::float2>
  cublasZsymm:
    to: syclify::blas::symm<syclify::double2>
    calls: {12: "syclify::blas::legacy(syclify::blas::symm<syclify::double2>, $*)"}
  cublasZsymm_v2: syclify::blas::symm<syclify::double2>
  cublasZsymm_64: syclify::blas::symm<syclify::double2>
  cublasZsymm_v2_64: syclify::blas::symm<syclify::double2>
  cublasChemm:
    to: syclify::blas::hemm<syclify::float2>
    calls: {12: "syclify::blas::legacy(syclify::blas::hemm<syclify::float2>, $*)"}
  cublasChemm_v2: syclify::blas::hemm<syclify::float2>
  cublasChemm_64: syclify::blas::hemm<syclify::float2>
  cublasChemm_v2_64: syclify::blas::hemm<syclify::float2>
  cublasZhemm:
    to: syclify::blas::hemm<syclify::double2>
    calls: {12: "syclify::blas::legacy(syclify::blas::hemm<syclify::double2>, $*)"}
  cublasZhemm_v2: syclify::blas::hemm<syclify::double2>
  cublasZhemm_64: syclify::blas::hemm<syclify::double2>
  cublasZhemm_v2_64: syclify::blas::hemm<syclify::double2>
  cublasSsyrk:
    to: syclify::blas::syrk<float>
    calls: {10: "syclify::blas::legacy(syclify::blas::syrk<float>, $*)"}
  cublasSsyrk_v2: syclify::blas::syrk<float>
  cublasSsyrk_64: syclify::blas::syrk<float>
  cublasSsyrk_v2_64: syclify::blas::syrk<float>
  cublasDsyrk:
    to: syclify::blas::syrk<double>
    calls: {10: "syclify::blas::legacy(syclify::blas::syrk<double>, $*)"}
  cublasDsyrk_v2: syclify::blas::syrk<double>
  cublasDsyrk_64: syclify::blas::syrk<double>
  cublasDsyrk_v2_64: syclify::blas::syrk<double>
  cublasCsyrk:
    to: syclify::blas::syrk<syclify::float2>
    calls: {10: "syclify::blas::legacy(syclify::blas::syrk<syclify::float2>, $*)"}
  cublasCsyrk_v2: syclify::blas::syrk<syclify::float2>
  cublasCsyrk_64: syclify::blas::syrk<syclify::float2>
  cublasCsyrk_v2_64: syclify::blas::syrk<syclify::float2>
  cublasZsyrk:
    to: syclify::blas::syrk<syclify::double2>
    calls: {10: "syclify::blas::legacy(syclify::blas::syrk<syclify::double2>, $*)"}
  cublasZsyrk_v2: syclify::blas::syrk<syclify::double2>
  cublasZsyrk_64: syclify::blas::syrk<syclify::double2>
  cublasZsyrk_v2_64: syclify::blas::syrk<syclify::double2>
  cublasCherk:
    to: syclify::blas::herk<syclify::float2>
    calls: {10: "syclify::blas::legacy(syclify::blas::herk<syclify::float2>, $*)"}
  cublasCherk_v2: syclify::blas::herk<syclify::float2>
  cublasCherk_64: syclify::blas::herk<syclify::float2>
  cublasCherk_v2_64: syclify::blas::herk<syclify::float2>
  cublasZherk:
    to: syclify::blas::herk<syclify::double2>
    calls: {10: "syclify::blas::legacy(syclify::blas::herk<syclify::double2>, $*)"}
  cublasZherk_v2: syclify::blas::herk<syclify::double2>
  cublasZherk_64: syclify::blas::herk<syclify::double2>
  cublasZherk_v2_64: syclify::blas::herk<syclify::double2>
  cublasSsyr2k:
    to: syclify::blas::syr2k<float>
    calls: {12: "syclify::blas::legacy(syclify::blas::syr2k<float>, $*)"}
  cublasSsyr2k_v2: syclify::blas::syr2k<float>
  cublasSsyr2k_64: syclify::blas::syr2k<float>
  cublasSsyr2k_v2_64: syclify::blas::syr2k<float>
  cublasDsyr2k:
    to: syclify::blas::syr2k<double>
    calls: {12: "syclify::blas::legacy(syclify::blas::syr2k<double>, $*)"}
  cublasDsyr2k_v2: syclify::blas::syr2k<double>
  cublasDsyr2k_64: syclify::blas::syr2k<double>
  cublasDsyr2k_v2_64: syclify::blas::syr2k<double>
  cublasCsyr2k:
    to: syclify::blas::syr2k<syclify::float2>
    calls: {12: "syclify::blas::legacy(syclify::blas::syr2k<syclify::float2>, $*)"}
  cublasCsyr2k_v2: syclify::blas::syr2k<syclify::float2>
  cublasCsyr2k_64: syclify::blas::syr2k<syclify::float2>
  cublasCsyr2k_v2_64: syclify::blas::syr2k<syclify::float2>
  cublasZsyr2k:
    to: syclify::blas::syr2k<syclify::double2>
    calls: {12: "syclify::blas::legacy(syclify::blas::syr2k<syclify::double2>, $*)"}
  cublasZsyr2k_v2: syclify::blas::syr2k<syclify::double2>
  cublasZsyr2k_64: syclify::blas::syr2k<syclify::double2>
  cublasZsyr2k_v2_64: syclify::blas::syr2k<syclify::double2>
  cublasCher2k:
    to: syclify::blas::her2k<syclify::float2>
    calls: {12: "syclify::blas::legacy(syclify::blas::her2k<syclify::float2>, $*)"}
  cublasCher2k_v2: syclify::blas::her2k<syclify::float2>
  cublasCher2k_64: syclify::blas::her2k<syclify::float2>
  cublasCher2k_v2_64: syclify::blas::her2k<syclify::float2>
  cublasZher2k:
    to: syclify::blas::her2k<syclify::double2>
    calls: {12: "syclify::blas::legacy(syclify::blas::her2k<syclify::double2>, $*)"}
  cublasZher2k_v2: syclify::blas::her2k<syclify::double2>
  cublasZher2k_64: syclify::blas::her2k<syclify::double2>
  cublasZher2k_v2_64: syclify::blas::her2k<syclify::double2>
  cublasSsyrkx: syclify::blas::syrkx<float>
  cublasSsyrkx_64: syclify::blas::syrkx<float>
  cublasDsyrkx: syclify::blas::syrkx<double>
  cublasDsyrkx_64: syclify::blas::syrkx<double>
  cublasCsyrkx: syclify::blas::syrkx<syclify::float2>
  cublasCsyrkx_64: syclify::blas::syrkx<syclify::float2>
  cublasZsyrkx: syclify::blas::syrkx<syclify::double2>
  cublasZsyrkx_64: syclify::blas::syrkx<syclify::double2>
  cublasStrsm:
    to: syclify::blas::trsm<float>
    calls: {11: "syclify::blas::legacy(syclify::blas::trsm<float>, $*)"}
  cublasStrsm_v2: syclify::blas::trsm<float>
  cublasStrsm_64: syclify::blas::trsm<float>
  cublasStrsm_v2_64: syclify::blas::trsm<float>
  cublasDtrsm:
    to: syclify::blas::trsm<double>
    calls: {11: "syclify::blas::legacy(syclify::blas::trsm<double>, $*)"}
  cublasDtrsm_v2: syclify::blas::trsm<double>
  cublasDtrsm_64: syclify::blas::trsm<double>
  cublasDtrsm_v2_64: syclify::blas::trsm<double>
  cublasCtrsm:
    to: syclify::blas::trsm<syclify::float2>
    calls: {11: "syclify::blas::legacy(syclify::blas::trsm<syclify::float2>, $*)"}
  cublasCtrsm_v2: syclify::blas::trsm<syclify::float2>
  cublasCtrsm_64: syclify::blas::trsm<syclify::float2>
  cublasCtrsm_v2_64: syclify::blas::trsm<syclify::float2>
  cublasZtrsm:
    to: syclify::blas::trsm<syclify::double2>
    calls: {11: "syclify::blas::legacy(syclify::blas::trsm<syclify::double2>, $*)"}
  cublasZtrsm_v2: syclify::blas::trsm<syclify::double2>
  cublasZtrsm_64: syclify::blas::trsm<syclify::double2>
  cublasZtrsm_v2_64: syclify::blas::trsm<syclify::double2>
  cublasStrmm:
    to: syclify::blas::trmm<float>
    calls: {11: "syclify::blas::legacy(syclify::blas::trmm_in_place<float>, $*)"}
  cublasStrmm_v2: syclify::blas::trmm<float>
  cublasStrmm_64: syclify::blas::trmm<float>
  cublasStrmm_v2_64: syclify::blas::trmm<float>
  cublasDtrmm:
    to: syclify::blas::trmm<double>
    calls: {11: "syclify::blas::legacy(syclify::blas::trmm_in_place<double>, $*)"}
  cublasDtrmm_v2: syclify::blas::trmm<double>
  cublasDtrmm_64: syclify::blas::trmm<double>
  cublasDtrmm_v2_64: syclify::blas::trmm<double>
  cublasCtrmm:
    to: syclify::blas::trmm<syclify::float2>
    calls: {11: "syclify::blas::legacy(syclify::blas::trmm_in_place<syclify::float2>, $*)"}
  cublasCtrmm_v2: syclify::blas::trmm<syclify::float2>
  cublasCtrmm_64: syclify::blas::trmm<syclify::float2>
  cublasCtrmm_v2_64: syclify::blas::trmm<syclify::float2>
  cublasZtrmm:
    to: syclify::blas::trmm<syclify::double2>
    calls: {11: "syclify::blas::legacy(syclify::blas::trmm_in_place<syclify::double2>, $*)"}
  cublasZtrmm_v2: syclify::blas::trmm<syclify::double2>
  cublasZtrmm_64: syclify::blas::trmm<syclify::double2>
  cublasZtrmm_v2_64: syclify::blas::trmm<syclify::double2>
  cublasSgeam: syclify::blas::geam<float>
  cublasSgeam_64: syclify::blas::geam<float>
  cublasDgeam: syclify::blas::geam<double>
  cublasDgeam_64: syclify::blas::geam<double>
  cublasCgeam: syclify::blas::geam<syclify::float2>
  cublasCgeam_64: syclify::blas::geam<syclify::float2>
  cublasZgeam: syclify::blas::geam<syclify::double2>
  cublasZgeam_64: syclify::blas::geam<syclify::double2>
  cublasSdgmm: syclify::blas::dgmm<float>
  cublasSdgmm_64: syclify::blas::dgmm<float>
  cublasDdgmm: syclify::blas::dgmm<double>
  cublasDdgmm_64: syclify::blas::dgmm<double>
  cublasCdgmm: syclify::blas::dgmm<syclify::float2>
  cublasCdgmm_64: syclify::blas::dgmm<syclify::float2>
  cublasZdgmm: syclify::blas::dgmm<syclify::double2>
  cublasZdgmm_64: syclify::blas::dgmm<syclify::double2>
---
area: cublas
defaults: {include: blas/batched.hpp}
rules:
  cublasSgemmBatched: syclify::blas::gemm_batched<float>
  cublasSgemmBatched_64: syclify::blas::gemm_batched<float>
  cublasDgemmBatched: syclify::blas::gemm_batched<double>
  cublasDgemmBatched_64: syclify::blas::gemm_batched<double>
  cublasCgemmBatched: syclify::blas::gemm_batched<syclify::float2>
  cublasCgemmBatched_64: syclify::blas::gemm_batched<syclify::float2>
  cublasZgemmBatched: syclify::blas::gemm_batched<syclify::double2>
  cublasZgemmBatched_64: syclify::blas::gemm_batched<syclify::double2>
  cublasSgemmStridedBatched: syclify::blas::gemm_strided_batched<float>
  cublasSgemmStridedBatched_64: syclify::blas::gemm_strided_batched<float>
  cublasDgemmStridedBatched: syclify::blas::gemm_strided_batched<double>
  cublasDgemmStridedBatched_64: syclify::blas::gemm_strided_batched<double>
  cublasCgemmStridedBatched: syclify::blas::gemm_strided_batched<syclify::float2>
  cublasCgemmStridedBatched_64: syclify::blas::gemm_strided_batched<syclify::float2>
  cublasZgemmStridedBatched: syclify::blas::gemm_strided_batched<syclify::double2>
  cublasZgemmStridedBatched_64: syclify::blas::gemm_strided_batched<syclify::double2>
  cublasSgemvBatched: syclify::blas::gemv_batched<float>
  cublasSgemvBatched_64: syclify::blas::gemv_batched<float>
  cublasDgemvBatched: syclify::blas::gemv_batched<double>
  cublasDgemvBatched_64: syclify::blas::gemv_batched<double>
  cublasCgemvBatched: syclify::blas::gemv_batched<syclify::float2>
  cublasCgemvBatched_64: syclify::blas::gemv_batched<syclify::float2>
  cublasZgemvBatched: syclify::blas::gemv_batched<syclify::double2>
  cublasZgemvBatched_64: syclify::blas::gemv_batched<syclify::double2>
  cublasSgemvStridedBatched: syclify::blas::gemv_strided_batched<float>
  cublasSgemvStridedBatched_64: syclify::blas::gemv_strided_batched<float>
  cublasDgemvStridedBatched: syclify::blas::gemv_strided_batched<double>
  cublasDgemvStridedBatched_64: syclify::blas::gemv_strided_batched<double>
  cublasCgemvStridedBatched: syclify::blas::gemv_strided_batched<syclify::float2>
  cublasCgemvStridedBatched_64: syclify::blas::gemv_strided_batched<syclify::float2>
  cublasZgemvStridedBatched: syclify::blas::gemv_strided_batched<syclify::double2>
  cublasZgemvStridedBatched_64: syclify::blas::gemv_strided_batched<syclify::double2>
  cublasStrsmBatched: syclify::blas::trsm_batched<float>
  cublasStrsmBatched_64: syclify::blas::trsm_batched<float>
  cublasDtrsmBatched: syclify::blas::trsm_batched<double>
  cublasDtrsmBatched_64: syclify::blas::trsm_batched<double>
  cublasCtrsmBatched: syclify::blas::trsm_batched<syclify::float2>
  cublasCtrsmBatched_64: syclify::blas::trsm_batched<syclify::float2>
  cublasZtrsmBatched: syclify::blas::trsm_batched<syclify::double2>
  cublasZtrsmBatched_64: syclify::blas::trsm_batched<syclify::double2>
---
area: cublas
defaults: {include: blas/mixed.hpp}
rules:
  cublasHgemm: syclify::blas::gemm<syclify::half>
  cublasHgemm_64: syclify::blas::gemm<syclify::half>
  cublasHgemmBatched: syclify::blas::gemm_batched<syclify::half>
  cublasHgemmBatched_64: syclify::blas::gemm_batched<syclify::half>
  cublasHgemmStridedBatched: syclify::blas::gemm_strided_batched<syclify::half>
  cublasHgemmStridedBatched_64: syclify::blas::gemm_strided_batched<syclify::half>
  cublasGemmEx: syclify::blas::gemm_ex
  cublasGemmEx_64: syclify::blas::gemm_ex
  cublasGemmBatchedEx: syclify::blas::gemm_batched_ex
  cublasGemmBatchedEx_64: syclify::blas::gemm_batched_ex
  cublasGemmStridedBatchedEx: syclify::blas::gemm_strided_batched_ex
  cublasGemmStridedBatchedEx_64: syclify::blas::gemm_strided_batched_ex
  cublasSgemmGroupedBatched: syclify::blas::gemm_grouped<float>
  cublasSgemmGroupedBatched_64: syclify::blas::gemm_grouped<float>
  cublasDgemmGroupedBatched: syclify::blas::gemm_grouped<double>
  cublasDgemmGroupedBatched_64: syclify::blas::gemm_grouped<double>
  cublasGemmGroupedBatchedEx: syclify::blas::gemm_grouped_ex<int>
  cublasGemmGroupedBatchedEx_64: syclify::blas::gemm_grouped_ex<int64_t>
  cublasSgemmEx: syclify::blas::gemm_single_ex
  cublasSgemmEx_64: syclify::blas::gemm_single_ex
  cublasCgemmEx: syclify::blas::gemm_single_ex
  cublasCgemmEx_64: syclify::blas::gemm_single_ex
---
area: cublas
defaults: {include: blas/mixed_level1.hpp}
rules:
  cublasDotEx: syclify::blas::dot_ex
  cublasDotEx_64: syclify::blas::dot_ex
  cublasDotcEx: syclify::blas::dotc_ex
  cublasDotcEx_64: syclify::blas::dotc_ex
  cublasNrm2Ex: syclify::blas::nrm2_ex
  cublasNrm2Ex_64: syclify::blas::nrm2_ex
  cublasAxpyEx: syclify::blas::axpy_ex
  cublasAxpyEx_64: syclify::blas::axpy_ex
  cublasScalEx: syclify::blas::scal_ex
  cublasScalEx_64: syclify::blas::scal_ex
---
area: cublas
defaults: {include: blas/factor.hpp, differs: It waits for its stream.}
rules:
  cublasSgetrfBatched: syclify::blas::getrf_batched<float>
  cublasDgetrfBatched: syclify::blas::getrf_batched<double>
  cublasCgetrfBatched: syclify::blas::getrf_batched<syclify::float2>
  cublasZgetrfBatched: syclify::blas::getrf_batched<syclify::double2>
  cublasSgetrsBatched: syclify::blas::getrs_batched<float>
  cublasDgetrsBatched: syclify::blas::getrs_batched<double>
  cublasCgetrsBatched: syclify::blas::getrs_batched<syclify::float2>
  cublasZgetrsBatched: syclify::blas::getrs_batched<syclify::double2>
  cublasSgetriBatched: syclify::blas::getri_batched<float>
  cublasDgetriBatched: syclify::blas::getri_batched<double>
  cublasCgetriBatched: syclify::blas::getri_batched<syclify::float2>
  cublasZgetriBatched: syclify::blas::getri_batched<syclify::double2>
  cublasSmatinvBatched: syclify::blas::matinv_batched<float>
  cublasDmatinvBatched: syclify::blas::matinv_batched<double>
  cublasCmatinvBatched: syclify::blas::matinv_batched<syclify::float2>
  cublasZmatinvBatched: syclify::blas::matinv_batched<syclify::double2>
  cublasSgeqrfBatched: syclify::blas::geqrf_batched<float>
  cublasDgeqrfBatched: syclify::blas::geqrf_batched<double>
  cublasCgeqrfBatched: syclify::blas::geqrf_batched<syclify::float2>
  cublasZgeqrfBatched: syclify::blas::geqrf_batched<syclify::double2>
  cublasSgelsBatched: syclify::blas::gels_batched<float>
  cublasDgelsBatched: syclify::blas::gels_batched<double>
  cublasCgelsBatched: syclify::blas::gels_batched<syclify::float2>
  cublasZgelsBatched: syclify::blas::gels_batched<syclify::double2>
