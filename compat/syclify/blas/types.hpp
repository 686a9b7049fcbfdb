// cuBLAS's enumerations.
#pragma once

#include <syclify/library_status.hpp>
#include <syclify/library_types.hpp>

/// Defined where the CUDA library's header was included, with the version that these helpers follow.
#define SYCLIFY_BLAS
#define SYCLIFY_BLAS_MAJOR 12
#define SYCLIFY_BLAS_MINOR 9
#define SYCLIFY_BLAS_PATCH 2
#define SYCLIFY_BLAS_VERSION 120902

namespace syclify::blas::types {

/// How a matrix is read.
enum operation : int { op_n = 0, op_t = 1, op_c = 2, op_hermitan = 2, op_conjg = 3 };
enum fill_mode : int { fill_mode_lower = 0, fill_mode_upper = 1, fill_mode_full = 2 };
enum diag_type : int { diag_non_unit = 0, diag_unit = 1 };
enum side_mode : int { side_left = 0, side_right = 1 };

/// A handle's modes.
enum pointer_mode : int { pointer_mode_host = 0, pointer_mode_device = 1 };
enum atomics_mode : int { atomics_not_allowed = 0, atomics_allowed = 1 };
enum math_mode : int {
  default_math = 0,
  tensor_op_math = 1,
  pedantic_math = 2,
  tf32_tensor_op_math = 3,
  fp32_emulated_bf16x9_math = 4,
  math_disallow_reduced_precision_reduction = 16
};

/// The precision of a product.
enum compute_type : int {
  compute_16f = 64,
  compute_16f_pedantic = 65,
  compute_32f = 68,
  compute_32f_pedantic = 69,
  compute_32f_fast_16f = 74,
  compute_32f_fast_16bf = 75,
  compute_32f_fast_tf32 = 77,
  compute_32f_emulated_16bfx9 = 78,
  compute_64f = 70,
  compute_64f_pedantic = 71,
  compute_32i = 72,
  compute_32i_pedantic = 73
};

/// A choice of algorithm, which oneMKL makes for itself.
enum gemm_algorithm : int {
  gemm_dfalt = -1,
  gemm_default = -1,
  gemm_algo0 = 0,
  gemm_algo1 = 1,
  gemm_algo2 = 2,
  gemm_algo3 = 3,
  gemm_algo4 = 4,
  gemm_algo5 = 5,
  gemm_algo6 = 6,
  gemm_algo7 = 7,
  gemm_algo8 = 8,
  gemm_algo9 = 9,
  gemm_algo10 = 10,
  gemm_algo11 = 11,
  gemm_algo12 = 12,
  gemm_algo13 = 13,
  gemm_algo14 = 14,
  gemm_algo15 = 15,
  gemm_algo16 = 16,
  gemm_algo17 = 17,
  gemm_algo18 = 18,
  gemm_algo19 = 19,
  gemm_algo20 = 20,
  gemm_algo21 = 21,
  gemm_algo22 = 22,
  gemm_algo23 = 23,
  gemm_default_tensor_op = 99,
  gemm_dfalt_tensor_op = 99,
  gemm_algo0_tensor_op = 100,
  gemm_algo1_tensor_op = 101,
  gemm_algo2_tensor_op = 102,
  gemm_algo3_tensor_op = 103,
  gemm_algo4_tensor_op = 104,
  gemm_algo5_tensor_op = 105,
  gemm_algo6_tensor_op = 106,
  gemm_algo7_tensor_op = 107,
  gemm_algo8_tensor_op = 108,
  gemm_algo9_tensor_op = 109,
  gemm_algo10_tensor_op = 110,
  gemm_algo11_tensor_op = 111,
  gemm_algo12_tensor_op = 112,
  gemm_algo13_tensor_op = 113,
  gemm_algo14_tensor_op = 114,
  gemm_algo15_tensor_op = 115
};

} // namespace syclify::blas::types

namespace syclify::blas::detail {

struct status_text {
  const char *name, *description;
};

inline status_text text_of(status code) {
  switch (code) {
  case status_success:
    return {"CUBLAS_STATUS_SUCCESS", "success"};
  case status_not_initialized:
    return {"CUBLAS_STATUS_NOT_INITIALIZED", "the handle is not initialised"};
  case status_alloc_failed:
    return {"CUBLAS_STATUS_ALLOC_FAILED", "an allocation failed"};
  case status_invalid_value:
    return {"CUBLAS_STATUS_INVALID_VALUE", "an argument is invalid"};
  case status_arch_mismatch:
    return {"CUBLAS_STATUS_ARCH_MISMATCH", "the device lacks a feature"};
  case status_mapping_error:
    return {"CUBLAS_STATUS_MAPPING_ERROR", "a copy failed"};
  case status_execution_failed:
    return {"CUBLAS_STATUS_EXECUTION_FAILED", "the routine failed to run"};
  case status_internal_error:
    return {"CUBLAS_STATUS_INTERNAL_ERROR", "an internal error occurred"};
  case status_not_supported:
    return {"CUBLAS_STATUS_NOT_SUPPORTED", "the operation is not supported"};
  case status_license_error:
    return {"CUBLAS_STATUS_LICENSE_ERROR", "the licence check failed"};
  }
  return {"<unknown>", "an unknown status"};
}

} // namespace syclify::blas::detail
