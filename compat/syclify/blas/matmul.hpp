// cuBLASLt's matmul and its descriptors. There is one algorithm, and it needs no workspace.
#pragma once

#include <syclify/blas/matmul_types.hpp>
#include <syclify/detail/blas_product.hpp>

namespace syclify::blas {
namespace types {

/// The type, shape and batch of a matrix.
struct matrix_layout_state {
  data_type type;
  matrix_order order;
  int64_t rows, columns, ld, stride;
  int32_t batch;
};
using matrix_layout = matrix_layout_state *;

/// What a matmul does.
struct matmul_descriptor_state {
  compute_type compute;
  data_type scale;
  matmul_pointer_mode pointers;
  operation transa, transb;
  epilogue steps;
  const void *bias, *aux;
  int64_t bias_stride, aux_ld, aux_stride;
  // Negative for the type that follows from D's.
  int32_t bias_type, aux_type;
  const float *a_scale, *b_scale, *c_scale, *d_scale;
  float *d_largest;
  int8_t fast_accumulation;
  int32_t processors;
};
using matmul_descriptor = matmul_descriptor_state *;

/// Limits on the choice of an algorithm, all of which the one algorithm meets.
struct matmul_preference_state {
  uint64_t workspace_bytes, implementations;
  uint32_t search, reductions, alignments[4];
  float waves;
};
using matmul_preference = matmul_preference_state *;

/// An algorithm, and what a search says of it.
struct matmul_algorithm {
  uint64_t data[8];
};
struct matmul_heuristic {
  matmul_algorithm algo;
  size_t workspaceSize;
  status state;
  float wavesCount;
  int reserved[4];
};

} // namespace types

namespace detail {

struct field {
  template <class T> field(T &member) : at(&member), bytes(sizeof(T)) {}
  void *at;
  size_t bytes;
};

inline field field_of(matrix_layout_state &s, matrix_layout_attribute attribute) {
  switch (attribute) {
  case matrix_layout_type:
    return s.type;
  case matrix_layout_order:
    return s.order;
  case matrix_layout_rows:
    return s.rows;
  case matrix_layout_cols:
    return s.columns;
  case matrix_layout_ld:
    return s.ld;
  case matrix_layout_batch_count:
    return s.batch;
  case matrix_layout_strided_batch_offset:
    return s.stride;
  }
  throw failure::invalid_value;
}

inline field field_of(matmul_descriptor_state &s, matmul_attribute attribute) {
  switch (attribute) {
  case matmul_desc_compute_type:
    return s.compute;
  case matmul_desc_scale_type:
    return s.scale;
  case matmul_desc_pointer_mode:
    return s.pointers;
  case matmul_desc_transa:
    return s.transa;
  case matmul_desc_transb:
    return s.transb;
  case matmul_desc_epilogue:
    return s.steps;
  case matmul_desc_bias_pointer:
    return s.bias;
  case matmul_desc_bias_batch_stride:
    return s.bias_stride;
  case matmul_desc_bias_data_type:
    return s.bias_type;
  case matmul_desc_epilogue_aux_pointer:
    return s.aux;
  case matmul_desc_epilogue_aux_ld:
    return s.aux_ld;
  case matmul_desc_epilogue_aux_batch_stride:
    return s.aux_stride;
  case matmul_desc_epilogue_aux_data_type:
    return s.aux_type;
  case matmul_desc_a_scale_pointer:
    return s.a_scale;
  case matmul_desc_b_scale_pointer:
    return s.b_scale;
  case matmul_desc_c_scale_pointer:
    return s.c_scale;
  case matmul_desc_d_scale_pointer:
    return s.d_scale;
  case matmul_desc_amax_d_pointer:
    return s.d_largest;
  case matmul_desc_fast_accum:
    return s.fast_accumulation;
  case matmul_desc_sm_count_target:
    return s.processors;
  }
  throw failure::invalid_value;
}

inline field field_of(matmul_preference_state &s, preference_attribute attribute) {
  switch (attribute) {
  case matmul_pref_search_mode:
    return s.search;
  case matmul_pref_max_workspace_bytes:
    return s.workspace_bytes;
  case matmul_pref_reduction_scheme_mask:
    return s.reductions;
  case matmul_pref_min_alignment_a_bytes:
  case matmul_pref_min_alignment_b_bytes:
  case matmul_pref_min_alignment_c_bytes:
  case matmul_pref_min_alignment_d_bytes:
    return s.alignments[attribute - matmul_pref_min_alignment_a_bytes];
  case matmul_pref_max_waves_count:
    return s.waves;
  case matmul_pref_impl_mask:
    return s.implementations;
  }
  throw failure::invalid_value;
}

// Pointers to what a matmul reads and writes.
struct matmul_data {
  const void *a, *b, *c, *d;
};

inline product describe(const matmul_descriptor_state &what, const matmul_data &data, matrix_layout a,
                        matrix_layout b, matrix_layout c, matrix_layout d) {
  const matrix_layout_state &result = pointee(d);
  const auto shaped = [&](const void *at, matrix_layout layout, operation op, int64_t rows, int64_t columns,
                          const float *scale) {
    if (op != op_n)
      std::swap(rows, columns);
    require(pointee(layout).rows == rows && layout->columns == columns &&
            (layout->batch == result.batch || layout->batch == 1));
    return operand{at,
                   layout->type,
                   layout->ld,
                   layout->batch == 1 ? 0 : layout->stride,
                   op,
                   false,
                   layout->order == order_row,
                   scale};
  };
  const int64_t m = result.rows, n = result.columns,
                k = what.transa == op_n ? pointee(a).columns : pointee(a).rows;
  product p{m,
            n,
            k,
            result.batch,
            shaped(data.a, a, what.transa, m, k, what.a_scale),
            shaped(data.b, b, what.transb, k, n, what.b_scale),
            shaped(data.c, c, op_n, m, n, what.c_scale),
            shaped(data.d, d, op_n, m, n, what.d_scale)};
  p.relu = what.steps & epilogue_relu, p.gelu = what.steps & epilogue_gelu, p.largest = what.d_largest;
  p.gelu_gradient = what.steps == epilogue_dgelu || what.steps == epilogue_dgelu_bgrad;
  p.bias_from = what.steps == epilogue_dgelu_bgrad ? product::rows_of_d
                : what.steps == epilogue_bgrada    ? product::rows_of_a
                : what.steps == epilogue_bgradb    ? product::columns_of_b
                                                   : product::caller;
  if (what.steps & epilogue_bias || p.bias_from != product::caller) {
    // 8-bit products have a 16-bit bias, even for a wider or narrower result.
    const data_type usual = !is_float8(p.a.type) ? d->type : c->type == real_16f ? real_16f : real_16bf;
    p.bias = {what.bias, what.bias_type < 0 ? usual : data_type(what.bias_type), 0, what.bias_stride};
  }
  if (what.steps == epilogue_gelu_aux || what.steps == epilogue_gelu_aux_bias || p.gelu_gradient)
    p.before_activation = {what.aux, what.aux_type < 0 ? d->type : data_type(what.aux_type), what.aux_ld,
                           what.aux_stride};
  return p;
}

} // namespace detail

/// Fills in a descriptor that the caller holds.
inline status init_matrix_layout(matrix_layout layout, data_type type, uint64_t rows, uint64_t columns,
                                 int64_t ld) {
  return detail::checked(
      [&] { detail::pointee(layout) = {type, order_col, int64_t(rows), int64_t(columns), ld, 0, 1}; });
}
inline status init_matmul_descriptor(matmul_descriptor what, compute_type compute, data_type scale) {
  return detail::checked([&] {
    detail::pointee(what) = {};
    what->compute = compute, what->scale = scale, what->steps = epilogue_default,
    what->bias_type = what->aux_type = -1;
  });
}
inline status init_matmul_preference(matmul_preference preference) {
  return detail::checked([&] { detail::pointee(preference) = {}; });
}

/// Creates a descriptor.
inline status create_matrix_layout(matrix_layout *layout, data_type type, uint64_t rows, uint64_t columns,
                                   int64_t ld) {
  return init_matrix_layout(layout ? *layout = new matrix_layout_state : nullptr, type, rows, columns, ld);
}
inline status create_matmul_descriptor(matmul_descriptor *what, compute_type compute, data_type scale) {
  return init_matmul_descriptor(what ? *what = new matmul_descriptor_state : nullptr, compute, scale);
}
inline status create_matmul_preference(matmul_preference *preference) {
  return init_matmul_preference(preference ? *preference = new matmul_preference_state : nullptr);
}

/// Destroys a descriptor of any kind.
template <class State> status destroy_descriptor(State *descriptor) {
  return delete descriptor, status_success;
}

/// Sets or reads an attribute of any descriptor. The size must be the attribute's.
template <class State, class Attribute>
status set_attribute(State *descriptor, Attribute attribute, const void *value, size_t bytes) {
  return detail::checked([&] {
    const detail::field to = detail::field_of(detail::pointee(descriptor), attribute);
    detail::require(value && bytes == to.bytes);
    memcpy(to.at, value, bytes);
  });
}
template <class State, class Attribute>
status get_attribute(State *descriptor, Attribute attribute, void *value, size_t bytes, size_t *written) {
  return detail::checked([&] {
    const detail::field from = detail::field_of(detail::pointee(descriptor), attribute);
    detail::require(bytes == 0 ? written != nullptr : value && bytes == from.bytes);
    if (bytes > 0)
      memcpy(value, from.at, bytes);
    if (written)
      *written = from.bytes;
  });
}

/// Gives the one algorithm, if the product is supported.
inline status find_matmul_algorithms(handle h, matmul_descriptor what, matrix_layout a, matrix_layout b,
                                     matrix_layout c, matrix_layout d, matmul_preference, int wanted,
                                     matmul_heuristic *found, int *count) {
  return detail::checked([&] {
    detail::initialized(h), detail::pointee(count) = 0, detail::require(wanted > 0);
    const double2 any{};
    detail::plan_product(detail::describe(detail::pointee(what), {}, a, b, c, d), what->scale, &any, &any,
                         false);
    detail::pointee(found) = {{}, 0, status_success, 1, {}}, *count = 1;
  });
}

/// D = epilogue(alpha op(A) op(B) + beta C), in rows or columns, with a bias, ReLU or GELU, or the gradients
/// of a bias and of GELU.
inline status matmul(handle h, matmul_descriptor what, const void *alpha, const void *a,
                     matrix_layout a_layout, const void *b, matrix_layout b_layout, const void *beta,
                     const void *c, matrix_layout c_layout, void *d, matrix_layout d_layout,
                     const matmul_algorithm *, void *, size_t, stream on) {
  return detail::checked([&] {
    detail::initialized(h);
    const auto p =
        detail::describe(detail::pointee(what), {a, b, c, d}, a_layout, b_layout, c_layout, d_layout);
    detail::require(what->bias || !(what->steps & epilogue_bias || p.bias_from != p.caller));
    detail::require(what->aux || !p.gelu_gradient);
    detail::enqueue_mkl(
        on, detail::plan_product(p, what->scale, alpha, beta, what->pointers == matmul_pointer_mode_device));
  });
}

} // namespace syclify::blas
