// cuSPARSE's products and triangular solves with dense operands. All operands have one type, of 32 or 64
// bits.
#pragma once

#include <syclify/detail/sparse_matrix.hpp>

namespace syclify::sparse {
namespace types {

/// The records of triangular solves, which have nothing to keep.
struct spsv_state {};
struct spsm_state {};
using spsv_record = spsv_state *;
using spsm_record = spsm_state *;

} // namespace types

namespace detail {

inline dense_matrix_state as_column(const_dense_vector v) {
  return {pointee(v).size, 1, v->size, v->values, v->type, order_col};
}

// Calls use(values, ld) with op(B), in C's order and apart from it, as oneMKL needs. B has been turned
// already.
template <class T, class Use>
void with_operand(sycl::queue &queue, const dense_matrix_state &b, bool conjugated,
                  const dense_matrix_state &c, int64_t i, Use use) {
  if (b.order == c.order && !conjugated && b.values != c.values)
    return use(&b.at<T>(0, 0, i), b.ld);
  temporary<T> copy(queue, b.rows * b.columns);
  const dense_matrix_state to{b.rows,     b.columns, c.order == order_row ? b.columns : b.rows,
                              copy.get(), b.type,    c.order};
  for_each_element(queue, b.rows, b.columns, 1, [=](int64_t row, int64_t column, int64_t) {
    const T value = b.at<T>(row, column, i);
    to.at<T>(row, column) = conjugated ? conjugate(value) : value;
  });
  use(copy.get(), to.ld);
}

// C = alpha op(A) op(B) + beta C, or with no beta, the solution of op(A) C = alpha op(B).
inline void multiply_or_solve(handle h, operation op_a, operation op_b, const void *alpha,
                              const matrix_state &a, const dense_matrix_state &given, const void *beta,
                              const dense_matrix_state &c, data_type compute) {
  const dense_matrix_state b = given.turned(op_b != operation_non_transpose);
  const bool plain = op_a == operation_non_transpose, solve = !beta;
  require((plain ? a.rows : a.columns) == c.rows && (plain ? a.columns : a.rows) == b.rows &&
          b.columns == c.columns);
  require((a.batch == 1 || a.batch == c.batch) && (b.batch == 1 || b.batch == c.batch) &&
          (!solve || a.rows == a.columns));
  const auto work = [=](sycl::queue &queue, auto zero, auto weight, auto kept) {
    using T = decltype(zero);
    namespace routines = mkl::sparse;
    const T x = weight.on_host(queue), y = solve ? x : kept.on_host(queue);
    if (a.nnz == 0 || c.columns == 0) // oneMKL refuses the null arrays that an empty matrix may have
      return for_each_element(queue, c.rows, c.columns, c.batch, [=](int64_t row, int64_t column, int64_t i) {
        c.at<T>(row, column, i) = y == T() ? T() : y * (solve ? b : c).template at<T>(row, column, i);
      });
    const mkl::layout layout = c.order == order_row ? mkl::layout::row_major : mkl::layout::col_major;
    const bool one_vector = c.columns == 1 && c.order == order_col;
    for (int i = 0; i < c.batch; ++i) {
      // Programs pass COO rows in any order to SpMV, and oneMKL's gemv takes them so too.
      const mkl_matrix<T> m(queue, a.member<T>(i), op_a, one_vector && !solve);
      T *out = &c.at<T>(0, 0, i);
      with_operand<T>(queue, b, op_b == operation_conjugate_transpose, c, i, [&](const T *in, int64_t ld) {
        if (solve && one_vector)
          routines::trsv(queue, m.triangle, m.op, m.diagonal, x, m.handle, in, out);
        else if (solve)
          routines::trsm(queue, layout, m.op, mkl::transpose::nontrans, m.triangle, m.diagonal, x, m.handle,
                         in, c.columns, ld, out, c.ld);
        else if (one_vector)
          routines::gemv(queue, m.op, x, m.handle, in, y, out);
        else
          routines::gemm(queue, layout, m.op, mkl::transpose::nontrans, x, m.handle, in, c.columns, ld, y,
                         out, c.ld);
      });
    }
  };
  run_typed(h, compute, {a.type, b.type, c.type}, work, alpha, solve ? alpha : beta);
}

} // namespace detail

/// y = alpha op(A) x + beta y, and C = alpha op(A) op(B) + beta C. Coefficients on the device cost a wait.
inline status spmv(handle h, operation op, const void *alpha, const_matrix a, const_dense_vector x,
                   const void *beta, dense_vector y, data_type compute, spmv_algorithm, void *) {
  using namespace detail;
  return checked([&] {
    require(beta), multiply_or_solve(h, op, operation_non_transpose, alpha, pointee(a), as_column(x), beta,
                                     as_column(y), compute);
  });
}
inline status spmm(handle h, operation op_a, operation op_b, const void *alpha, const_matrix a,
                   const_dense_matrix b, const void *beta, dense_matrix c, data_type compute, spmm_algorithm,
                   void *) {
  using namespace detail;
  return checked([&] {
    require(beta), multiply_or_solve(h, op_a, op_b, alpha, pointee(a), pointee(b), beta, pointee(c), compute);
  });
}

/// Solves op(A) y = alpha x, or op(A) C = alpha op(B), with one triangle of A.
inline status spsv(handle h, operation op, const void *alpha, const_matrix a, const_dense_vector x,
                   dense_vector y, data_type compute, spsv_algorithm, spsv_record) {
  using namespace detail;
  return checked([&] {
    multiply_or_solve(h, op, operation_non_transpose, alpha, pointee(a), as_column(x), nullptr, as_column(y),
                      compute);
  });
}
inline status spsm(handle h, operation op_a, operation op_b, const void *alpha, const_matrix a,
                   const_dense_matrix b, dense_matrix c, data_type compute, spsm_algorithm, spsm_record) {
  using namespace detail;
  return checked(
      [&] { multiply_or_solve(h, op_a, op_b, alpha, pointee(a), pointee(b), nullptr, pointee(c), compute); });
}

} // namespace syclify::sparse
