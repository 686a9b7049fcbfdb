// cuSPARSE's enumerations.
#pragma once

#include <syclify/library_status.hpp>
#include <syclify/library_types.hpp>

/// Defined where the CUDA library's header was included, with the version that these helpers follow.
#define SYCLIFY_SPARSE
#define SYCLIFY_SPARSE_MAJOR 12
#define SYCLIFY_SPARSE_MINOR 5
#define SYCLIFY_SPARSE_PATCH 10
#define SYCLIFY_SPARSE_VERSION 12510

namespace syclify::sparse::types {

/// How a matrix is stored and read.
enum format : int { format_csr = 1, format_csc = 2, format_coo = 3 };
enum order : int { order_col = 1, order_row = 2 };
enum index_type : int { index_16u = 1, index_32i = 2, index_64i = 3 };
enum index_base : int { index_base_zero = 0, index_base_one = 1 };
enum operation : int {
  operation_non_transpose = 0,
  operation_transpose = 1,
  operation_conjugate_transpose = 2
};
enum matrix_type : int {
  matrix_type_general = 0,
  matrix_type_symmetric = 1,
  matrix_type_hermitian = 2,
  matrix_type_triangular = 3
};
enum fill_mode : int { fill_mode_lower = 0, fill_mode_upper = 1 };
enum diag_type : int { diag_type_non_unit = 0, diag_type_unit = 1 };
enum attribute : int { spmat_fill_mode = 0, spmat_diag_type = 1 };

/// Options of a call.
enum pointer_mode : int { pointer_mode_host = 0, pointer_mode_device = 1 };
enum action : int { action_symbolic = 0, action_numeric = 1 };
enum direction : int { direction_row = 0, direction_column = 1 };
enum solve_policy : int { solve_policy_no_level = 0, solve_policy_use_level = 1 };

/// Choices of algorithm, which oneMKL makes for itself.
enum spmv_algorithm : int {
  spmv_alg_default = 0,
  spmv_csr_alg1 = 2,
  spmv_csr_alg2 = 3,
  spmv_coo_alg1 = 1,
  spmv_coo_alg2 = 4,
  mv_alg_default = 0
};
enum spmm_algorithm : int {
  spmm_alg_default = 0,
  spmm_coo_alg1 = 1,
  spmm_coo_alg2 = 2,
  spmm_coo_alg3 = 3,
  spmm_coo_alg4 = 5,
  spmm_csr_alg1 = 4,
  spmm_csr_alg2 = 6,
  spmm_csr_alg3 = 12
};
enum spsv_algorithm : int { spsv_alg_default = 0 };
enum spsm_algorithm : int { spsm_alg_default = 0 };
enum spgemm_algorithm : int {
  spgemm_default = 0,
  spgemm_csr_alg_determinitic = 1,
  spgemm_csr_alg_nondeterminitic = 2,
  spgemm_alg1 = 3,
  spgemm_alg2 = 4,
  spgemm_alg3 = 5
};
enum sddmm_algorithm : int { sddmm_alg_default = 0 };
enum sparse_to_dense_algorithm : int { sparsetodense_alg_default = 0 };
enum dense_to_sparse_algorithm : int { densetosparse_alg_default = 0 };
enum csr_to_csc_algorithm : int { csr2csc_alg_default = 1, csr2csc_alg1 = 1 };

} // namespace syclify::sparse::types

namespace syclify::sparse::detail {

struct status_text {
  const char *name, *description;
};

inline status_text text_of(status code) {
  switch (code) {
  case status_success:
    return {"CUSPARSE_STATUS_SUCCESS", "success"};
  case status_not_initialized:
    return {"CUSPARSE_STATUS_NOT_INITIALIZED", "the handle is not initialised"};
  case status_alloc_failed:
    return {"CUSPARSE_STATUS_ALLOC_FAILED", "an allocation failed"};
  case status_invalid_value:
    return {"CUSPARSE_STATUS_INVALID_VALUE", "an argument is invalid"};
  case status_arch_mismatch:
    return {"CUSPARSE_STATUS_ARCH_MISMATCH", "the device lacks a feature"};
  case status_mapping_error:
    return {"CUSPARSE_STATUS_MAPPING_ERROR", "a copy failed"};
  case status_execution_failed:
    return {"CUSPARSE_STATUS_EXECUTION_FAILED", "the routine failed to run"};
  case status_internal_error:
    return {"CUSPARSE_STATUS_INTERNAL_ERROR", "an internal error occurred"};
  case status_matrix_type_not_supported:
    return {"CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED", "the matrix type is not supported"};
  case status_zero_pivot:
    return {"CUSPARSE_STATUS_ZERO_PIVOT", "a pivot is zero"};
  case status_not_supported:
    return {"CUSPARSE_STATUS_NOT_SUPPORTED", "the operation is not supported"};
  case status_insufficient_resources:
    return {"CUSPARSE_STATUS_INSUFFICIENT_RESOURCES", "there are too few resources"};
  }
  return {"<unknown>", "an unknown status"};
}

} // namespace syclify::sparse::detail
