area: cublas
defaults: {include: blas/matmul_types.hpp}
rules:
  cublasLtOrder_t: syclify::blas::matrix_order
  CUBLASLT_ORDER_COL: syclify::blas::order_col
  CUBLASLT_ORDER_ROW: syclify::blas::order_row
  cublasLtPointerMode_t: syclify::blas::matmul_pointer_mode
  CUBLASLT_POINTER_MODE_HOST: syclify::blas::matmul_pointer_mode_host
  CUBLASLT_POINTER_MODE_DEVICE: syclify::blas::matmul_pointer_mode_device
  cublasLtEpilogue_t: syclify::blas::epilogue
  CUBLASLT_EPILOGUE_DEFAULT: syclify::blas::epilogue_default
  CUBLASLT_EPILOGUE_RELU: syclify::blas::epilogue_relu
  CUBLASLT_EPILOGUE_BIAS: syclify::blas::epilogue_bias
  CUBLASLT_EPILOGUE_RELU_BIAS: syclify::blas::epilogue_relu_bias
  CUBLASLT_EPILOGUE_GELU: syclify::blas::epilogue_gelu
  CUBLASLT_EPILOGUE_GELU_AUX: syclify::blas::epilogue_gelu_aux
  CUBLASLT_EPILOGUE_GELU_BIAS: syclify::blas::epilogue_gelu_bias
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: syclify::blas::epilogue_gelu_aux_bias
  CUBLASLT_EPILOGUE_DGELU: syclify::blas::epilogue_dgelu
  CUBLASLT_EPILOGUE_DGELU_BGRAD: syclify::blas::epilogue_dgelu_bgrad
  CUBLASLT_EPILOGUE_BGRADA: syclify::blas::epilogue_bgrada
  CUBLASLT_EPILOGUE_BGRADB: syclify::blas::epilogue_bgradb
  cublasLtMatrixLayoutAttribute_t: syclify::blas::matrix_layout_attribute
  CUBLASLT_MATRIX_LAYOUT_TYPE: syclify::blas::matrix_layout_type
  CUBLASLT_MATRIX_LAYOUT_ORDER: syclify::blas::matrix_layout_order
  CUBLASLT_MATRIX_LAYOUT_ROWS: syclify::blas::matrix_layout_rows
  CUBLASLT_MATRIX_LAYOUT_COLS: syclify::blas::matrix_layout_cols
  CUBLASLT_MATRIX_LAYOUT_LD: syclify::blas::matrix_layout_ld
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: syclify::blas::matrix_layout_batch_count
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: syclify::blas::matrix_layout_strided_batch_offset
  cublasLtMatmulDescAttributes_t: syclify::blas::matmul_attribute
  CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: syclify::blas::matmul_desc_compute_type
  CUBLASLT_MATMUL_DESC_SCALE_TYPE: syclify::blas::matmul_desc_scale_type
  CUBLASLT_MATMUL_DESC_POINTER_MODE: syclify::blas::matmul_desc_pointer_mode
  CUBLASLT_MATMUL_DESC_TRANSA: syclify::blas::matmul_desc_transa
  CUBLASLT_MATMUL_DESC_TRANSB: syclify::blas::matmul_desc_transb
  CUBLASLT_MATMUL_DESC_EPILOGUE: syclify::blas::matmul_desc_epilogue
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: syclify::blas::matmul_desc_bias_pointer
  CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: syclify::blas::matmul_desc_bias_batch_stride
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: syclify::blas::matmul_desc_epilogue_aux_pointer
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: syclify::blas::matmul_desc_epilogue_aux_ld
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: syclify::blas::matmul_desc_epilogue_aux_batch_stride
  CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: syclify::blas::matmul_desc_sm_count_target
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: syclify::blas::matmul_desc_a_scale_pointer
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: syclify::blas::matmul_desc_b_scale_pointer
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: syclify::blas::matmul_desc_c_scale_pointer
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: syclify::blas::matmul_desc_d_scale_pointer
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: syclify::blas::matmul_desc_amax_d_pointer
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: syclify::blas::matmul_desc_epilogue_aux_data_type
  CUBLASLT_MATMUL_DESC_FAST_ACCUM: syclify::blas::matmul_desc_fast_accum
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: syclify::blas::matmul_desc_bias_data_type
  cublasLtMatmulPreferenceAttributes_t: syclify::blas::preference_attribute
  CUBLASLT_MATMUL_PREF_SEARCH_MODE: syclify::blas::matmul_pref_search_mode
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: syclify::blas::matmul_pref_max_workspace_bytes
  CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: syclify::blas::matmul_pref_reduction_scheme_mask
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: syclify::blas::matmul_pref_min_alignment_a_bytes
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: syclify::blas::matmul_pref_min_alignment_b_bytes
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: syclify::blas::matmul_pref_min_alignment_c_bytes
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: syclify::blas::matmul_pref_min_alignment_d_bytes
  CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: syclify::blas::matmul_pref_max_waves_count
  CUBLASLT_MATMUL_PREF_IMPL_MASK: syclify::blas::matmul_pref_impl_mask
---
area: cublas
defaults: {include: blas/matmul.hpp}
rules:
  cublasLtMatrixLayout_t: syclify::blas::matrix_layout
  cublasLtMatrixLayoutOpaque_t: syclify::blas::matrix_layout_state
  cublasLtMatmulDesc_t: syclify::blas::matmul_descriptor
  cublasLtMatmulDescOpaque_t: syclify::blas::matmul_descriptor_state
  cublasLtMatmulPreference_t: syclify::blas::matmul_preference
  cublasLtMatmulPreferenceOpaque_t: syclify::blas::matmul_preference_state
  cublasLtMatmulAlgo_t: syclify::blas::matmul_algorithm
  cublasLtMatmulHeuristicResult_t: syclify::blas::matmul_heuristic
  cublasLtMatrixLayoutInit: syclify::blas::init_matrix_layout
  cublasLtMatmulDescInit: syclify::blas::init_matmul_descriptor
  cublasLtMatmulPreferenceInit: syclify::blas::init_matmul_preference
  cublasLtMatrixLayoutCreate: syclify::blas::create_matrix_layout
  cublasLtMatmulDescCreate: syclify::blas::create_matmul_descriptor
  cublasLtMatmulPreferenceCreate: syclify::blas::create_matmul_preference
  cublasLtMatrixLayoutDestroy: syclify::blas::destroy_descriptor
  cublasLtMatmulDescDestroy: syclify::blas::destroy_descriptor
  cublasLtMatmulPreferenceDestroy: syclify::blas::destroy_descriptor
  cublasLtMatrixLayoutSetAttribute: syclify::blas::set_attribute
  cublasLtMatmulDescSetAttribute: syclify::blas::set_attribute
  cublasLtMatmulPreferenceSetAttribute: syclify::blas::set_attribute
  cublasLtMatrixLayoutGetAttribute: syclify::blas::get_attribute
  cublasLtMatmulDescGetAttribute: syclify::blas::get_attribute
  cublasLtMatmulPreferenceGetAttribute: syclify::blas::get_attribute
  cublasLtMatmulAlgoGetHeuristic:
    to: syclify::blas::find_matmul_algorithms
    differs: It finds one algorithm, which needs no workspace.
  cublasLtMatmul:
    to: syclify::blas::matmul
    differs: An epilogue is a second kernel, over a temporary of the result's size.
---
area: cublas
defaults:
  blocker: oneMKL chooses its own algorithms, tiles and layouts. Remove the tuning and keep the algorithm that the heuristic gives, with matrices in rows or columns.
rules:
  "cublasLtMatmulAlgoConfig*":
  "cublasLtMatmulAlgoCap*":
  cublasLtMatmulAlgoInit:
  cublasLtMatmulAlgoGetIds:
  cublasLtMatmulAlgoCheck:
  "CUBLASLT_ALGO_*":
  "CUBLASLT_MATMUL_TILE_*":
  "CUBLASLT_MATMUL_STAGES_*":
  "CUBLASLT_ORDER_COL32*":
  "CUBLASLT_ORDER_COL4*":
---
area: cublas
defaults:
  blocker: oneMKL has no such epilogue. Run the plain product and follow it with a kernel, or use oneDNN's matmul with post-ops.
rules:
  "CUBLASLT_EPILOGUE_*":
