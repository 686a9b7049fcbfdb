// cuBLASLt's enumerations.
#pragma once

#include <syclify/blas/types.hpp>

namespace syclify::blas::types {

/// Whether a matrix is stored by columns or by rows.
enum matrix_order : int { order_col = 0, order_row = 1 };

/// Where alpha and beta are.
enum matmul_pointer_mode : int { matmul_pointer_mode_host = 0, matmul_pointer_mode_device = 1 };

/// The steps that follow a product.
enum epilogue : int {
  epilogue_default = 1,
  epilogue_relu = 2,
  epilogue_bias = 4,
  epilogue_relu_bias = 6,
  epilogue_gelu = 32,
  epilogue_gelu_aux = 160,
  epilogue_gelu_bias = 36,
  epilogue_gelu_aux_bias = 164,
  epilogue_dgelu = 192,
  epilogue_dgelu_bgrad = 208,
  epilogue_bgrada = 256,
  epilogue_bgradb = 512
};

/// The attributes of each descriptor.
enum matrix_layout_attribute : int {
  matrix_layout_type = 0,
  matrix_layout_order = 1,
  matrix_layout_rows = 2,
  matrix_layout_cols = 3,
  matrix_layout_ld = 4,
  matrix_layout_batch_count = 5,
  matrix_layout_strided_batch_offset = 6
};
enum matmul_attribute : int {
  matmul_desc_compute_type = 0,
  matmul_desc_scale_type = 1,
  matmul_desc_pointer_mode = 2,
  matmul_desc_transa = 3,
  matmul_desc_transb = 4,
  matmul_desc_epilogue = 7,
  matmul_desc_bias_pointer = 8,
  matmul_desc_bias_batch_stride = 10,
  matmul_desc_epilogue_aux_pointer = 11,
  matmul_desc_epilogue_aux_ld = 12,
  matmul_desc_epilogue_aux_batch_stride = 13,
  matmul_desc_sm_count_target = 15,
  matmul_desc_a_scale_pointer = 17,
  matmul_desc_b_scale_pointer = 18,
  matmul_desc_c_scale_pointer = 19,
  matmul_desc_d_scale_pointer = 20,
  matmul_desc_amax_d_pointer = 21,
  matmul_desc_epilogue_aux_data_type = 22,
  matmul_desc_fast_accum = 25,
  matmul_desc_bias_data_type = 26
};
enum preference_attribute : int {
  matmul_pref_search_mode = 0,
  matmul_pref_max_workspace_bytes = 1,
  matmul_pref_reduction_scheme_mask = 3,
  matmul_pref_min_alignment_a_bytes = 5,
  matmul_pref_min_alignment_b_bytes = 6,
  matmul_pref_min_alignment_c_bytes = 7,
  matmul_pref_min_alignment_d_bytes = 8,
  matmul_pref_max_waves_count = 9,
  matmul_pref_impl_mask = 12
};

} // namespace syclify::blas::types
