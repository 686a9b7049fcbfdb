area: cusparse
defaults: {include: library_status.hpp}
rules:
  cusparseStatus_t: syclify::sparse::status
  CUSPARSE_STATUS_SUCCESS: syclify::sparse::status_success
  CUSPARSE_STATUS_NOT_INITIALIZED: syclify::sparse::status_not_initialized
  CUSPARSE_STATUS_ALLOC_FAILED: syclify::sparse::status_alloc_failed
  CUSPARSE_STATUS_INVALID_VALUE: syclify::sparse::status_invalid_value
  CUSPARSE_STATUS_ARCH_MISMATCH: syclify::sparse::status_arch_mismatch
  CUSPARSE_STATUS_MAPPING_ERROR: syclify::sparse::status_mapping_error
  CUSPARSE_STATUS_EXECUTION_FAILED: syclify::sparse::status_execution_failed
  CUSPARSE_STATUS_INTERNAL_ERROR: syclify::sparse::status_internal_error
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: syclify::sparse::status_matrix_type_not_supported
  CUSPARSE_STATUS_ZERO_PIVOT: syclify::sparse::status_zero_pivot
  CUSPARSE_STATUS_NOT_SUPPORTED: syclify::sparse::status_not_supported
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: syclify::sparse::status_insufficient_resources
