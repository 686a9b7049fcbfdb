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
---
area: cusparse
defaults: {include: sparse/types.hpp, drop: true}
rules:
  <cusparse.h>:
  <cusparse_v2.h>:
---
area: cusparse
defaults: {include: sparse/types.hpp}
rules:
  CUSPARSE_VER_MAJOR: {to: SYCLIFY_SPARSE_MAJOR, value: 12}
  CUSPARSE_VER_MINOR: {to: SYCLIFY_SPARSE_MINOR, value: 5}
  CUSPARSE_VER_PATCH: {to: SYCLIFY_SPARSE_PATCH, value: 10}
  CUSPARSE_VERSION: {to: SYCLIFY_SPARSE_VERSION, value: 12510}
---
# Code tests these to learn whether the library's header was included.
area: cusparse
rules:
  CUSPARSEAPI: SYCLIFY_SPARSE
  CUSPARSE_H_: SYCLIFY_SPARSE
---
area: cusparse
defaults: {include: sparse/types.hpp}
rules:
  cusparseFormat_t: syclify::sparse::format
  CUSPARSE_FORMAT_CSR: syclify::sparse::format_csr
  CUSPARSE_FORMAT_CSC: syclify::sparse::format_csc
  CUSPARSE_FORMAT_COO: syclify::sparse::format_coo
  cusparseOrder_t: syclify::sparse::order
  CUSPARSE_ORDER_COL: syclify::sparse::order_col
  CUSPARSE_ORDER_ROW: syclify::sparse::order_row
  cusparseIndexType_t: syclify::sparse::index_type
  CUSPARSE_INDEX_16U: syclify::sparse::index_16u
  CUSPARSE_INDEX_32I: syclify::sparse::index_32i
  CUSPARSE_INDEX_64I: syclify::sparse::index_64i
  cusparseIndexBase_t: syclify::sparse::index_base
  CUSPARSE_INDEX_BASE_ZERO: syclify::sparse::index_base_zero
  CUSPARSE_INDEX_BASE_ONE: syclify::sparse::index_base_one
  cusparseOperation_t: syclify::sparse::operation
  CUSPARSE_OPERATION_NON_TRANSPOSE: syclify::sparse::operation_non_transpose
  CUSPARSE_OPERATION_TRANSPOSE: syclify::sparse::operation_transpose
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: syclify::sparse::operation_conjugate_transpose
  cusparseMatrixType_t: syclify::sparse::matrix_type
  CUSPARSE_MATRIX_TYPE_GENERAL: syclify::sparse::matrix_type_general
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: syclify::sparse::matrix_type_symmetric
  CUSPARSE_MATRIX_TYPE_HERMITIAN: syclify::sparse::matrix_type_hermitian
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: syclify::sparse::matrix_type_triangular
  cusparseFillMode_t: syclify::sparse::fill_mode
  CUSPARSE_FILL_MODE_LOWER: syclify::sparse::fill_mode_lower
  CUSPARSE_FILL_MODE_UPPER: syclify::sparse::fill_mode_upper
  cusparseDiagType_t: syclify::sparse::diag_type
  CUSPARSE_DIAG_TYPE_NON_UNIT: syclify::sparse::diag_type_non_unit
  CUSPARSE_DIAG_TYPE_UNIT: syclify::sparse::diag_type_unit
  cusparseSpMatAttribute_t: syclify::sparse::attribute
  CUSPARSE_SPMAT_FILL_MODE: syclify::sparse::spmat_fill_mode
  CUSPARSE_SPMAT_DIAG_TYPE: syclify::sparse::spmat_diag_type
  cusparsePointerMode_t: syclify::sparse::pointer_mode
  CUSPARSE_POINTER_MODE_HOST: syclify::sparse::pointer_mode_host
  CUSPARSE_POINTER_MODE_DEVICE: syclify::sparse::pointer_mode_device
  cusparseAction_t: syclify::sparse::action
  CUSPARSE_ACTION_SYMBOLIC: syclify::sparse::action_symbolic
  CUSPARSE_ACTION_NUMERIC: syclify::sparse::action_numeric
  cusparseDirection_t: syclify::sparse::direction
  CUSPARSE_DIRECTION_ROW: syclify::sparse::direction_row
  CUSPARSE_DIRECTION_COLUMN: syclify::sparse::direction_column
  cusparseSolvePolicy_t: syclify::sparse::solve_policy
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: syclify::sparse::solve_policy_no_level
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: syclify::sparse::solve_policy_use_level
  cusparseSpMVAlg_t: syclify::sparse::spmv_algorithm
  CUSPARSE_SPMV_ALG_DEFAULT: syclify::sparse::spmv_alg_default
  CUSPARSE_SPMV_CSR_ALG1: syclify::sparse::spmv_csr_alg1
  CUSPARSE_SPMV_CSR_ALG2: syclify::sparse::spmv_csr_alg2
  CUSPARSE_SPMV_COO_ALG1: syclify::sparse::spmv_coo_alg1
  CUSPARSE_SPMV_COO_ALG2: syclify::sparse::spmv_coo_alg2
  CUSPARSE_MV_ALG_DEFAULT: syclify::sparse::mv_alg_default
  cusparseSpMMAlg_t: syclify::sparse::spmm_algorithm
  CUSPARSE_SPMM_ALG_DEFAULT: syclify::sparse::spmm_alg_default
  CUSPARSE_SPMM_COO_ALG1: syclify::sparse::spmm_coo_alg1
  CUSPARSE_SPMM_COO_ALG2: syclify::sparse::spmm_coo_alg2
  CUSPARSE_SPMM_COO_ALG3: syclify::sparse::spmm_coo_alg3
  CUSPARSE_SPMM_COO_ALG4: syclify::sparse::spmm_coo_alg4
  CUSPARSE_SPMM_CSR_ALG1: syclify::sparse::spmm_csr_alg1
  CUSPARSE_SPMM_CSR_ALG2: syclify::sparse::spmm_csr_alg2
  CUSPARSE_SPMM_CSR_ALG3: syclify::sparse::spmm_csr_alg3
  cusparseSpSVAlg_t: syclify::sparse::spsv_algorithm
  CUSPARSE_SPSV_ALG_DEFAULT: syclify::sparse::spsv_alg_default
  cusparseSpSMAlg_t: syclify::sparse::spsm_algorithm
  CUSPARSE_SPSM_ALG_DEFAULT: syclify::sparse::spsm_alg_default
  cusparseSpGEMMAlg_t: syclify::sparse::spgemm_algorithm
  CUSPARSE_SPGEMM_DEFAULT: syclify::sparse::spgemm_default
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: syclify::sparse::spgemm_csr_alg_determinitic
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: syclify::sparse::spgemm_csr_alg_nondeterminitic
  CUSPARSE_SPGEMM_ALG1: syclify::sparse::spgemm_alg1
  CUSPARSE_SPGEMM_ALG2: syclify::sparse::spgemm_alg2
  CUSPARSE_SPGEMM_ALG3: syclify::sparse::spgemm_alg3
  cusparseSDDMMAlg_t: syclify::sparse::sddmm_algorithm
  CUSPARSE_SDDMM_ALG_DEFAULT: syclify::sparse::sddmm_alg_default
  cusparseSparseToDenseAlg_t: syclify::sparse::sparse_to_dense_algorithm
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: syclify::sparse::sparsetodense_alg_default
  cusparseDenseToSparseAlg_t: syclify::sparse::dense_to_sparse_algorithm
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: syclify::sparse::densetosparse_alg_default
  cusparseCsr2CscAlg_t: syclify::sparse::csr_to_csc_algorithm
  CUSPARSE_CSR2CSC_ALG_DEFAULT: syclify::sparse::csr2csc_alg_default
  CUSPARSE_CSR2CSC_ALG1: syclify::sparse::csr2csc_alg1
---
area: cusparse
defaults: {include: sparse.hpp}
rules:
  cusparseHandle_t: syclify::sparse::handle
  cusparseContext: syclify::sparse::handle_state
  cusparseMatDescr_t: syclify::sparse::properties
  cusparseSpMatDescr_t: syclify::sparse::matrix
  cusparseConstSpMatDescr_t: syclify::sparse::const_matrix
  cusparseSpVecDescr_t: syclify::sparse::vector
  cusparseConstSpVecDescr_t: syclify::sparse::const_vector
  cusparseDnVecDescr_t: syclify::sparse::dense_vector
  cusparseConstDnVecDescr_t: syclify::sparse::const_dense_vector
  cusparseDnMatDescr_t: syclify::sparse::dense_matrix
  cusparseConstDnMatDescr_t: syclify::sparse::const_dense_matrix
  cusparseCreate: syclify::sparse::create
  cusparseCreateMatDescr: syclify::sparse::create
  cusparseSpSV_createDescr: syclify::sparse::create
  cusparseSpSM_createDescr: syclify::sparse::create
  cusparseSpGEMM_createDescr: syclify::sparse::create
  cusparseCreateCsrilu02Info: syclify::sparse::create
  cusparseCreateCsric02Info: syclify::sparse::create
  cusparseDestroy: syclify::sparse::destroy
  cusparseDestroyMatDescr: syclify::sparse::destroy
  cusparseDestroySpMat: syclify::sparse::destroy
  cusparseDestroySpVec: syclify::sparse::destroy
  cusparseDestroyDnVec: syclify::sparse::destroy
  cusparseDestroyDnMat: syclify::sparse::destroy
  cusparseSpSV_destroyDescr: syclify::sparse::destroy
  cusparseSpSM_destroyDescr: syclify::sparse::destroy
  cusparseSpGEMM_destroyDescr: syclify::sparse::destroy
  cusparseDestroyCsrilu02Info: syclify::sparse::destroy
  cusparseDestroyCsric02Info: syclify::sparse::destroy
  cusparseSetStream: syclify::sparse::set_stream
  cusparseGetStream: syclify::sparse::get_stream
  cusparseSetPointerMode: syclify::sparse::set_pointer_mode
  cusparseGetPointerMode: syclify::sparse::get_pointer_mode
  cusparseGetVersion: syclify::sparse::get_version
  cusparseGetErrorName: syclify::sparse::status_name
  cusparseGetErrorString: syclify::sparse::status_string
  cusparseSetMatType: syclify::sparse::set_type
  cusparseSetMatFillMode: syclify::sparse::set_fill_mode
  cusparseSetMatDiagType: syclify::sparse::set_diag_type
  cusparseSetMatIndexBase: syclify::sparse::set_index_base
  cusparseGetMatType: syclify::sparse::type_of
  cusparseGetMatFillMode: syclify::sparse::fill_mode_of
  cusparseGetMatDiagType: syclify::sparse::diag_type_of
  cusparseGetMatIndexBase: syclify::sparse::index_base_of
  cusparseCreateCsr: syclify::sparse::create_csr
  cusparseCreateConstCsr: syclify::sparse::create_csr
  cusparseCreateCsc: syclify::sparse::create_csc
  cusparseCreateConstCsc: syclify::sparse::create_csc
  cusparseCreateCoo: syclify::sparse::create_coo
  cusparseCreateConstCoo: syclify::sparse::create_coo
  cusparseCreateSpVec: syclify::sparse::create_vector
  cusparseCreateConstSpVec: syclify::sparse::create_vector
  cusparseCreateDnVec: syclify::sparse::create_dense_vector
  cusparseCreateConstDnVec: syclify::sparse::create_dense_vector
  cusparseCreateDnMat: syclify::sparse::create_dense_matrix
  cusparseCreateConstDnMat: syclify::sparse::create_dense_matrix
  cusparseSpMatSetValues: syclify::sparse::set_values
  cusparseSpVecSetValues: syclify::sparse::set_values
  cusparseDnVecSetValues: syclify::sparse::set_values
  cusparseDnMatSetValues: syclify::sparse::set_values
  cusparseSpMatGetValues: syclify::sparse::get_values
  cusparseSpVecGet: syclify::sparse::get_vector
  cusparseConstSpVecGet: syclify::sparse::get_vector
  cusparseSpMatGetStridedBatch: syclify::sparse::get_batch
  cusparseDnMatGetStridedBatch: syclify::sparse::get_dense_batch
  cusparseSpVecGetValues: syclify::sparse::get_values
  cusparseDnVecGetValues: syclify::sparse::get_values
  cusparseDnMatGetValues: syclify::sparse::get_values
  cusparseConstSpMatGetValues: syclify::sparse::get_values
  cusparseConstSpVecGetValues: syclify::sparse::get_values
  cusparseConstDnVecGetValues: syclify::sparse::get_values
  cusparseConstDnMatGetValues: syclify::sparse::get_values
  cusparseSpMatGetIndexBase: syclify::sparse::get_index_base
  cusparseSpVecGetIndexBase: syclify::sparse::get_index_base
  cusparseCsrSetPointers: syclify::sparse::set_pointers
  cusparseCscSetPointers: syclify::sparse::set_pointers
  cusparseCooSetPointers: syclify::sparse::set_pointers
  cusparseSpMatGetFormat: syclify::sparse::get_format
  cusparseSpMatGetSize: syclify::sparse::get_size
  cusparseCsrGet: syclify::sparse::get_compressed
  cusparseCscGet: syclify::sparse::get_compressed
  cusparseConstCsrGet: syclify::sparse::get_compressed
  cusparseConstCscGet: syclify::sparse::get_compressed
  cusparseCooGet: syclify::sparse::get_coo
  cusparseConstCooGet: syclify::sparse::get_coo
  cusparseDnVecGet: syclify::sparse::get_dense_vector
  cusparseConstDnVecGet: syclify::sparse::get_dense_vector
  cusparseDnMatGet: syclify::sparse::get_dense_matrix
  cusparseConstDnMatGet: syclify::sparse::get_dense_matrix
  cusparseCsrSetStridedBatch: syclify::sparse::set_csr_batch
  cusparseCooSetStridedBatch: syclify::sparse::set_coo_batch
  cusparseDnMatSetStridedBatch: syclify::sparse::set_dense_batch
  cusparseSpMatSetAttribute: syclify::sparse::set_attribute
  cusparseSpMatGetAttribute: syclify::sparse::get_attribute
  cusparseSpMV_preprocess: syclify::sparse::analyse
  cusparseSpMM_preprocess: syclify::sparse::analyse
  cusparseSDDMM_preprocess: syclify::sparse::analyse
  cusparseSpSV_analysis: syclify::sparse::analyse
  cusparseSpSM_analysis: syclify::sparse::analyse
---
area: cusparse
defaults: {include: sparse.hpp, to: syclify::sparse::buffer_size, differs: "The size is a token, since the helpers allocate what they need."}
rules:
  cusparseSpMV_bufferSize:
  cusparseSpMM_bufferSize:
  cusparseSpSV_bufferSize:
  cusparseSpSM_bufferSize:
  cusparseSDDMM_bufferSize:
  cusparseSpVV_bufferSize:
  cusparseSparseToDense_bufferSize:
  cusparseDenseToSparse_bufferSize:
  cusparseCsr2cscEx2_bufferSize:
  cusparseXcoosort_bufferSizeExt:
  cusparseSgtsv2_bufferSizeExt:
  cusparseDgtsv2_bufferSizeExt:
  cusparseCgtsv2_bufferSizeExt:
  cusparseZgtsv2_bufferSizeExt:
  cusparseSgtsv2_nopivot_bufferSizeExt:
  cusparseDgtsv2_nopivot_bufferSizeExt:
  cusparseCgtsv2_nopivot_bufferSizeExt:
  cusparseZgtsv2_nopivot_bufferSizeExt:
  cusparseSgtsv2StridedBatch_bufferSizeExt:
  cusparseDgtsv2StridedBatch_bufferSizeExt:
  cusparseCgtsv2StridedBatch_bufferSizeExt:
  cusparseZgtsv2StridedBatch_bufferSizeExt:
  cusparseSgtsvInterleavedBatch_bufferSizeExt:
  cusparseDgtsvInterleavedBatch_bufferSizeExt:
  cusparseCgtsvInterleavedBatch_bufferSizeExt:
  cusparseZgtsvInterleavedBatch_bufferSizeExt:
  cusparseXcsrsort_bufferSizeExt:
  cusparseXcscsort_bufferSizeExt:
  cusparseScsrilu02_bufferSize:
  cusparseDcsrilu02_bufferSize:
  cusparseCcsrilu02_bufferSize:
  cusparseZcsrilu02_bufferSize:
  cusparseScsric02_bufferSize:
  cusparseDcsric02_bufferSize:
  cusparseCcsric02_bufferSize:
  cusparseZcsric02_bufferSize:
  cusparseScsrgeam2_bufferSizeExt:
  cusparseDcsrgeam2_bufferSizeExt:
  cusparseCcsrgeam2_bufferSizeExt:
  cusparseZcsrgeam2_bufferSizeExt:
---
area: cusparse
defaults: {include: sparse/products.hpp}
rules:
  cusparseSpSVDescr_t: syclify::sparse::spsv_record
  cusparseSpSMDescr_t: syclify::sparse::spsm_record
  cusparseSpMV:
    to: syclify::sparse::spmv
    differs: All operands must have the compute type, of 32 or 64 bits. Others return the status for not supported.
    example: |
      cusparseSpMV(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &alpha, a, x, &beta, y, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, buffer);
  cusparseSpMM:
    to: syclify::sparse::spmm
    differs: All operands must have the compute type, of 32 or 64 bits. Others return the status for not supported.
  cusparseSpSV_solve:
    to: syclify::sparse::spsv
    differs: All operands must have the compute type, of 32 or 64 bits. Others return the status for not supported.
  cusparseSpSM_solve:
    to: syclify::sparse::spsm
    differs: All operands must have the compute type, of 32 or 64 bits. Others return the status for not supported.
---
area: cusparse
defaults: {include: sparse/sparse_results.hpp}
rules:
  cusparseSpGEMMDescr_t: syclify::sparse::spgemm_record
  cusparseSpGEMM_workEstimation: syclify::sparse::spgemm_estimate
  cusparseSpGEMM_compute: syclify::sparse::spgemm_compute
  cusparseSpGEMM_copy: syclify::sparse::spgemm_copy
  cusparseSDDMM: syclify::sparse::sddmm
  cusparseXcsrgeam2Nnz: syclify::sparse::csrgeam_nnz
  cusparseScsrgeam2: syclify::sparse::csrgeam<float>
  cusparseDcsrgeam2: syclify::sparse::csrgeam<double>
  cusparseCcsrgeam2: syclify::sparse::csrgeam<syclify::float2>
  cusparseZcsrgeam2: syclify::sparse::csrgeam<syclify::double2>
---
area: cusparse
defaults: {include: sparse/convert.hpp}
rules:
  cusparseSparseToDense: syclify::sparse::sparse_to_dense
  cusparseDenseToSparse_analysis: syclify::sparse::dense_to_sparse_analysis
  cusparseDenseToSparse_convert: syclify::sparse::dense_to_sparse
  cusparseXcoo2csr: syclify::sparse::coo_to_csr
  cusparseXcsr2coo: syclify::sparse::csr_to_coo
  cusparseCreateIdentityPermutation: syclify::sparse::identity_permutation
  cusparseSnnz: syclify::sparse::count_nonzeros<float>
  cusparseDnnz: syclify::sparse::count_nonzeros<double>
  cusparseCnnz: syclify::sparse::count_nonzeros<syclify::float2>
  cusparseZnnz: syclify::sparse::count_nonzeros<syclify::double2>
---
area: cusparse
defaults: {include: sparse/convert.hpp, differs: "It runs on the host, and waits for its stream."}
rules:
  cusparseCsr2cscEx2: syclify::sparse::csr_to_csc
  cusparseXcoosortByRow: syclify::sparse::sort_coo_by_row
  cusparseXcoosortByColumn: syclify::sparse::sort_coo_by_column
  cusparseXcsrsort: syclify::sparse::sort_csr
  cusparseXcscsort: syclify::sparse::sort_csc
---
area: cusparse
defaults: {include: sparse/legacy.hpp}
rules:
  cusparseScsrmv: syclify::sparse::csrmv<float>
  cusparseDcsrmv: syclify::sparse::csrmv<double>
  cusparseCcsrmv: syclify::sparse::csrmv<syclify::float2>
  cusparseZcsrmv: syclify::sparse::csrmv<syclify::double2>
  cusparseScsrmm: syclify::sparse::csrmm<float>
  cusparseDcsrmm: syclify::sparse::csrmm<double>
  cusparseCcsrmm: syclify::sparse::csrmm<syclify::float2>
  cusparseZcsrmm: syclify::sparse::csrmm<syclify::double2>
  cusparseScsrmm2: syclify::sparse::csrmm2<float>
  cusparseDcsrmm2: syclify::sparse::csrmm2<double>
  cusparseCcsrmm2: syclify::sparse::csrmm2<syclify::float2>
  cusparseZcsrmm2: syclify::sparse::csrmm2<syclify::double2>
  cusparseScsr2csc: syclify::sparse::csr2csc<float>
  cusparseDcsr2csc: syclify::sparse::csr2csc<double>
  cusparseCcsr2csc: syclify::sparse::csr2csc<syclify::float2>
  cusparseZcsr2csc: syclify::sparse::csr2csc<syclify::double2>
  cusparseSdense2csr: syclify::sparse::dense2csr<float>
  cusparseDdense2csr: syclify::sparse::dense2csr<double>
  cusparseCdense2csr: syclify::sparse::dense2csr<syclify::float2>
  cusparseZdense2csr: syclify::sparse::dense2csr<syclify::double2>
  cusparseSdense2csc: syclify::sparse::dense2csc<float>
  cusparseDdense2csc: syclify::sparse::dense2csc<double>
  cusparseCdense2csc: syclify::sparse::dense2csc<syclify::float2>
  cusparseZdense2csc: syclify::sparse::dense2csc<syclify::double2>
  cusparseScsr2dense: syclify::sparse::csr2dense<float>
  cusparseDcsr2dense: syclify::sparse::csr2dense<double>
  cusparseCcsr2dense: syclify::sparse::csr2dense<syclify::float2>
  cusparseZcsr2dense: syclify::sparse::csr2dense<syclify::double2>
  cusparseScsc2dense: syclify::sparse::csc2dense<float>
  cusparseDcsc2dense: syclify::sparse::csc2dense<double>
  cusparseCcsc2dense: syclify::sparse::csc2dense<syclify::float2>
  cusparseZcsc2dense: syclify::sparse::csc2dense<syclify::double2>
  cusparseSgthr: syclify::sparse::gthr<float>
  cusparseDgthr: syclify::sparse::gthr<double>
  cusparseCgthr: syclify::sparse::gthr<syclify::float2>
  cusparseZgthr: syclify::sparse::gthr<syclify::double2>
  cusparseSsctr: syclify::sparse::sctr<float>
  cusparseDsctr: syclify::sparse::sctr<double>
  cusparseCsctr: syclify::sparse::sctr<syclify::float2>
  cusparseZsctr: syclify::sparse::sctr<syclify::double2>
---
area: cusparse
defaults: {include: sparse/vectors.hpp}
rules:
  cusparseGather: syclify::sparse::gather
  cusparseScatter: syclify::sparse::scatter
  cusparseAxpby: syclify::sparse::axpby
  cusparseSpVV: syclify::sparse::spvv
---
area: cusparse
defaults: {include: sparse/incomplete.hpp}
rules:
  csrilu02Info_t: syclify::sparse::ilu_record
  csric02Info_t: syclify::sparse::ic_record
  cusparseXcsrilu02_zeroPivot: syclify::sparse::zero_pivot
  cusparseXcsric02_zeroPivot: syclify::sparse::zero_pivot
---
area: cusparse
defaults: {include: sparse/incomplete.hpp, differs: "It runs on the host, and waits for its stream."}
rules:
  cusparseScsrilu02_analysis: syclify::sparse::analyse_pivots
  cusparseDcsrilu02_analysis: syclify::sparse::analyse_pivots
  cusparseCcsrilu02_analysis: syclify::sparse::analyse_pivots
  cusparseZcsrilu02_analysis: syclify::sparse::analyse_pivots
  cusparseScsric02_analysis: syclify::sparse::analyse_pivots
  cusparseDcsric02_analysis: syclify::sparse::analyse_pivots
  cusparseCcsric02_analysis: syclify::sparse::analyse_pivots
  cusparseZcsric02_analysis: syclify::sparse::analyse_pivots
  cusparseScsrilu02: syclify::sparse::incomplete_factor<float>
  cusparseScsric02: syclify::sparse::incomplete_factor<float>
  cusparseDcsrilu02: syclify::sparse::incomplete_factor<double>
  cusparseDcsric02: syclify::sparse::incomplete_factor<double>
  cusparseCcsrilu02: syclify::sparse::incomplete_factor<syclify::float2>
  cusparseCcsric02: syclify::sparse::incomplete_factor<syclify::float2>
  cusparseZcsrilu02: syclify::sparse::incomplete_factor<syclify::double2>
  cusparseZcsric02: syclify::sparse::incomplete_factor<syclify::double2>
---
area: cusparse
defaults:
  blocker: Only CSR, CSC and COO matrices migrate. Store the matrix in one of those, or give its blocks to oneapi::mkl::sparse::set_bsr_data.
rules:
  cusparseCreateBsr:
  cusparseCreateConstBsr:
  cusparseCreateBlockedEll:
  cusparseCreateConstBlockedEll:
  cusparseCreateSlicedEll:
  cusparseCreateConstSlicedEll:
  "cusparseSbsr*":
  "cusparseSgebsr*":
  "cusparseDbsr*":
  "cusparseDgebsr*":
  "cusparseCbsr*":
  "cusparseCgebsr*":
  "cusparseZbsr*":
  "cusparseZgebsr*":
  "cusparseXbsr*":
  "cusparseXgebsr*":
---
area: cusparse
defaults:
  blocker: CUDA 11 and 12 removed this interface. Use the routine that replaced it, such as cusparseSpSV, cusparseSpGEMM or cusparseSgtsv2, which migrate.
rules:
  "cusparseScsrsv*":
  "cusparseShyb*":
  cusparseScsrmv_mp:
  "cusparseScsrsm*":
  "cusparseScsrgemm*":
  cusparseScsrgeam:
  cusparseScsrilu0:
  cusparseScsric0:
  cusparseSgemmi:
  cusparseSgtsv:
  cusparseSgtsv_nopivot:
  cusparseSgtsvStridedBatch:
  cusparseSaxpyi:
  cusparseSdoti:
  cusparseSgthrz:
  cusparseScsr2hyb:
  cusparseSdense2hyb:
  "cusparseDcsrsv*":
  "cusparseDhyb*":
  cusparseDcsrmv_mp:
  "cusparseDcsrsm*":
  "cusparseDcsrgemm*":
  cusparseDcsrgeam:
  cusparseDcsrilu0:
  cusparseDcsric0:
  cusparseDgemmi:
  cusparseDgtsv:
  cusparseDgtsv_nopivot:
  cusparseDgtsvStridedBatch:
  cusparseDaxpyi:
  cusparseDdoti:
  cusparseDgthrz:
  cusparseDcsr2hyb:
  cusparseDdense2hyb:
  "cusparseCcsrsv*":
  "cusparseChyb*":
  cusparseCcsrmv_mp:
  "cusparseCcsrsm*":
  "cusparseCcsrgemm*":
  cusparseCcsrgeam:
  cusparseCcsrilu0:
  cusparseCcsric0:
  cusparseCgemmi:
  cusparseCgtsv:
  cusparseCgtsv_nopivot:
  cusparseCgtsvStridedBatch:
  cusparseCaxpyi:
  cusparseCdoti:
  cusparseCgthrz:
  cusparseCcsr2hyb:
  cusparseCdense2hyb:
  "cusparseZcsrsv*":
  "cusparseZhyb*":
  cusparseZcsrmv_mp:
  "cusparseZcsrsm*":
  "cusparseZcsrgemm*":
  cusparseZcsrgeam:
  cusparseZcsrilu0:
  cusparseZcsric0:
  cusparseZgemmi:
  cusparseZgtsv:
  cusparseZgtsv_nopivot:
  cusparseZgtsvStridedBatch:
  cusparseZaxpyi:
  cusparseZdoti:
  cusparseZgthrz:
  cusparseZcsr2hyb:
  cusparseZdense2hyb:
  "cusparseCsrmvEx*":
  "cusparseXcsrgemm*":
  cusparseXcsrgeamNnz:
  cusparseXcsrsv2_zeroPivot:
  cusparseXcsrsm2_zeroPivot:
  "cusparseHyb*":
  cusparseCreateHybMat:
  cusparseDestroyHybMat:
  "cusparseSolveAnalysisInfo*":
  cusparseCreateSolveAnalysisInfo:
  cusparseDestroySolveAnalysisInfo:
  cusparseCreateCsrsv2Info:
  cusparseCreateCsrsm2Info:
  cusparseDestroyCsrsv2Info:
  cusparseDestroyCsrsm2Info:
  cusparseCreateCsrgemm2Info:
  cusparseDestroyCsrgemm2Info:
  csrsv2Info_t:
  csrsm2Info_t:
  csrgemm2Info_t:
---
area: cusparse
defaults:
  blocker: oneMKL has no pentadiagonal solver for SYCL. Use LAPACK's gbsv on the host.
rules:
  "cusparseSgpsv*":
  "cusparseDgpsv*":
  "cusparseCgpsv*":
  "cusparseZgpsv*":
---
area: cusparse
defaults: {include: sparse/tridiagonal.hpp, differs: "One work-item solves each system, so a single long one is slow on a GPU."}
rules:
  cusparseSgtsv2: syclify::sparse::gtsv<float>
  cusparseDgtsv2: syclify::sparse::gtsv<double>
  cusparseCgtsv2: syclify::sparse::gtsv<syclify::float2>
  cusparseZgtsv2: syclify::sparse::gtsv<syclify::double2>
  cusparseSgtsv2_nopivot: syclify::sparse::gtsv<float>
  cusparseDgtsv2_nopivot: syclify::sparse::gtsv<double>
  cusparseCgtsv2_nopivot: syclify::sparse::gtsv<syclify::float2>
  cusparseZgtsv2_nopivot: syclify::sparse::gtsv<syclify::double2>
  cusparseSgtsv2StridedBatch: syclify::sparse::gtsv_strided<float>
  cusparseDgtsv2StridedBatch: syclify::sparse::gtsv_strided<double>
  cusparseCgtsv2StridedBatch: syclify::sparse::gtsv_strided<syclify::float2>
  cusparseZgtsv2StridedBatch: syclify::sparse::gtsv_strided<syclify::double2>
  cusparseSgtsvInterleavedBatch: syclify::sparse::gtsv_interleaved<float>
  cusparseDgtsvInterleavedBatch: syclify::sparse::gtsv_interleaved<double>
  cusparseCgtsvInterleavedBatch: syclify::sparse::gtsv_interleaved<syclify::float2>
  cusparseZgtsvInterleavedBatch: syclify::sparse::gtsv_interleaved<syclify::double2>
