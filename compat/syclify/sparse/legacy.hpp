// The routines of cuSPARSE 10 and 11 that take separate arrays, made from those that take descriptors.
#pragma once

#include <syclify/sparse/convert.hpp>
#include <syclify/sparse/products.hpp>
#include <syclify/sparse/vectors.hpp>

namespace syclify::sparse {
namespace detail {

template <class E>
constexpr data_type type_code = std::is_same_v<real_t<E>, float> ? (is_complex<E> ? complex_32f : real_32f)
                                                                 : (is_complex<E> ? complex_64f : real_64f);

template <class E> dense_matrix_state by_columns(int rows, int columns, const E *values, int ld) {
  return {rows, columns, ld, const_cast<E *>(values), type_code<E>, order_col};
}

// Returns use(matrix). A symmetric or Hermitian matrix would hold only one triangle.
template <class E, class Use>
status with_arrays(handle h, format form, int m, int n, int nnz, properties p, const E *values,
                   const int *offsets, const int *inner, Use use) {
  if (!h)
    return status_not_initialized;
  if (!p || m < 0 || n < 0 || nnz < 0)
    return status_invalid_value;
  if (p->type == matrix_type_symmetric || p->type == matrix_type_hermitian)
    return status_matrix_type_not_supported;
  return use(matrix_state{form, m, n, nnz, offsets, inner, const_cast<E *>(values), p->base, type_code<E>});
}

template <class E>
status compress_dense(handle h, format form, int m, int n, properties p, const E *a, int lda, E *values,
                      int *offsets, int *inner) {
  return with_arrays(h, form, m, n, 0, p, values, offsets, inner, [&](matrix_state to) {
    const dense_matrix_state from = by_columns(m, n, a, lda);
    return spans(lda, m) ? dense_to_sparse(h, &from, &to, true) : status_invalid_value;
  });
}

// The number of elements is known only on the device, so one work-item fills each line.
template <class E>
status expand_to_dense(handle h, format form, int m, int n, properties p, const E *values, const int *offsets,
                       const int *inner, E *a, int lda) {
  return with_arrays(h, form, m, n, 0, p, values, offsets, inner, [&](const matrix_state &from) {
    const dense_matrix_state lines = by_columns(m, n, a, lda).turned(form == format_csc);
    return submit(h, spans(lda, m), [=, base = from.base](sycl::queue &queue) {
      for_each_index(queue, lines.rows, [=](int64_t line) {
        for (int64_t i = 0; i < lines.columns; ++i)
          lines.at<E>(line, i) = E();
        for (int e = offsets[line] - base; e < offsets[line + 1] - base; ++e)
          lines.at<E>(line, inner[e] - base) = values[e];
      });
    });
  });
}

// Runs body(element of x, the element of y at its place).
template <class E, class Body>
status for_each_indexed(handle h, int nnz, const E *x, const int *where, const E *y, index_base base,
                        Body body) {
  const vector_state sparse{0, nnz, where, const_cast<E *>(x), base, type_code<E>};
  const dense_vector_state dense{0, const_cast<E *>(y), type_code<E>};
  return submit(h, nnz >= 0,
                [=](sycl::queue &queue) { for_each_pair<native_t<E>>(queue, sparse, dense, body); });
}

} // namespace detail

/// C = alpha op(A) op(B) + beta C, for a CSR matrix A of m by k, and with one column for csrmv. A symmetric
/// or Hermitian type gives status_matrix_type_not_supported.
template <class E>
status csrmm2(handle h, operation op_a, operation op_b, int m, int n, int k, int nnz, const E *alpha,
              properties p, const E *values, const int *offsets, const int *columns, const E *b, int ldb,
              const E *beta, E *c, int ldc) {
  return detail::with_arrays(
      h, format_csr, m, k, nnz, p, values, offsets, columns, [&](const matrix_state &a) {
        const int rows = op_a == operation_non_transpose ? m : k, inner = m + k - rows;
        const auto from = op_b == operation_non_transpose ? detail::by_columns(inner, n, b, ldb)
                                                          : detail::by_columns(n, inner, b, ldb);
        auto to = detail::by_columns(rows, n, c, ldc);
        return n >= 0 && ldb >= from.rows && ldc >= rows
                   ? spmm(h, op_a, op_b, alpha, &a, &from, beta, &to, a.type, {}, nullptr)
                   : status_invalid_value;
      });
}
template <class E>
status csrmm(handle h, operation op, int m, int n, int k, int nnz, const E *alpha, properties p,
             const E *values, const int *offsets, const int *columns, const E *b, int ldb, const E *beta,
             E *c, int ldc) {
  return csrmm2(h, op, operation_non_transpose, m, n, k, nnz, alpha, p, values, offsets, columns, b, ldb,
                beta, c, ldc);
}
template <class E>
status csrmv(handle h, operation op, int m, int k, int nnz, const E *alpha, properties p, const E *values,
             const int *offsets, const int *columns, const E *x, const E *beta, E *y) {
  return csrmm(h, op, m, 1, k, nnz, alpha, p, values, offsets, columns, x, std::max(m, k), beta, y,
               std::max(m, k));
}

/// Transposes a CSR matrix, on the host.
template <class E>
status csr2csc(handle h, int m, int n, int nnz, const E *values, const int *offsets, const int *columns,
               E *csc_values, int *csc_rows, int *csc_offsets, action copy, index_base base) {
  return csr_to_csc(h, m, n, nnz, values, offsets, columns, csc_values, csc_offsets, csc_rows,
                    detail::type_code<E>, copy, base, {}, nullptr);
}

/// Convert between a column-major matrix and CSR or CSC. The counts of elements are found again.
template <class E>
status dense2csr(handle h, int m, int n, properties p, const E *a, int lda, const int * /*counts*/, E *values,
                 int *offsets, int *columns) {
  return detail::compress_dense(h, format_csr, m, n, p, a, lda, values, offsets, columns);
}
template <class E>
status dense2csc(handle h, int m, int n, properties p, const E *a, int lda, const int * /*counts*/, E *values,
                 int *rows, int *offsets) {
  return detail::compress_dense(h, format_csc, m, n, p, a, lda, values, offsets, rows);
}
template <class E>
status csr2dense(handle h, int m, int n, properties p, const E *values, const int *offsets,
                 const int *columns, E *a, int lda) {
  return detail::expand_to_dense(h, format_csr, m, n, p, values, offsets, columns, a, lda);
}
template <class E>
status csc2dense(handle h, int m, int n, properties p, const E *values, const int *rows, const int *offsets,
                 E *a, int lda) {
  return detail::expand_to_dense(h, format_csc, m, n, p, values, offsets, rows, a, lda);
}

/// Copy the elements of a sparse vector from a dense one, or to it.
template <class E> status gthr(handle h, int nnz, const E *y, E *x, const int *where, index_base base) {
  return detail::for_each_indexed<E>(h, nnz, x, where, y, base,
                                     [](auto &sparse, auto &dense) { sparse = dense; });
}
template <class E> status sctr(handle h, int nnz, const E *x, const int *where, E *y, index_base base) {
  return detail::for_each_indexed<E>(h, nnz, x, where, y, base,
                                     [](auto &sparse, auto &dense) { dense = sparse; });
}

} // namespace syclify::sparse
