// cuBLAS level 3: matrices. T is float, double, float2 or double2.
#pragma once

#include <syclify/detail/blas_call.hpp>

namespace syclify::blas {

/// C = alpha op(A) op(B) + beta C.
template <class T>
status gemm(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k, const T *alpha,
            const T *a, int64_t lda, const T *b, int64_t ldb, const T *beta, T *c, int64_t ldc) {
  return detail::call(
      h, detail::fits(transa, m, k, lda) && detail::fits(transb, k, n, ldb) && detail::spans(ldc, m),
      SYCLIFY_MKL_BLAS(gemm), transa, transb, m, n, k, detail::by(alpha), a, lda, b, ldb, detail::by(beta), c,
      ldc);
}

/// C = alpha A B + beta C, or with B first, for a symmetric or Hermitian A.
template <class T>
status symm(handle h, side_mode side, fill_mode uplo, int64_t m, int64_t n, const T *alpha, const T *a,
            int64_t lda, const T *b, int64_t ldb, const T *beta, T *c, int64_t ldc) {
  return detail::call(
      h,
      detail::spans(lda, side == side_left ? m : n) && detail::fits(op_n, m, n, ldb) && detail::spans(ldc, m),
      SYCLIFY_MKL_BLAS(symm), side, uplo, m, n, detail::by(alpha), a, lda, b, ldb, detail::by(beta), c, ldc);
}
template <class T>
status hemm(handle h, side_mode side, fill_mode uplo, int64_t m, int64_t n, const T *alpha, const T *a,
            int64_t lda, const T *b, int64_t ldb, const T *beta, T *c, int64_t ldc) {
  return detail::call(
      h,
      detail::spans(lda, side == side_left ? m : n) && detail::fits(op_n, m, n, ldb) && detail::spans(ldc, m),
      SYCLIFY_MKL_BLAS(hemm), side, uplo, m, n, detail::by(alpha), a, lda, b, ldb, detail::by(beta), c, ldc);
}

/// Updates of rank k and 2k to one triangle of a symmetric or Hermitian matrix.
template <class T>
status syrk(handle h, fill_mode uplo, operation trans, int64_t n, int64_t k, const T *alpha, const T *a,
            int64_t lda, const T *beta, T *c, int64_t ldc) {
  return detail::call(h, detail::fits(trans, n, k, lda) && detail::spans(ldc, n), SYCLIFY_MKL_BLAS(syrk),
                      uplo, trans, n, k, detail::by(alpha), a, lda, detail::by(beta), c, ldc);
}
template <class T>
status herk(handle h, fill_mode uplo, operation trans, int64_t n, int64_t k, const detail::real_t<T> *alpha,
            const T *a, int64_t lda, const detail::real_t<T> *beta, T *c, int64_t ldc) {
  return detail::call(h, detail::fits(trans, n, k, lda) && detail::spans(ldc, n), SYCLIFY_MKL_BLAS(herk),
                      uplo, trans, n, k, detail::by(alpha), a, lda, detail::by(beta), c, ldc);
}
template <class T>
status syr2k(handle h, fill_mode uplo, operation trans, int64_t n, int64_t k, const T *alpha, const T *a,
             int64_t lda, const T *b, int64_t ldb, const T *beta, T *c, int64_t ldc) {
  return detail::call(
      h, detail::fits(trans, n, k, lda) && detail::spans(ldc, n) && detail::fits(trans, n, k, ldb),
      SYCLIFY_MKL_BLAS(syr2k), uplo, trans, n, k, detail::by(alpha), a, lda, b, ldb, detail::by(beta), c,
      ldc);
}
template <class T>
status her2k(handle h, fill_mode uplo, operation trans, int64_t n, int64_t k, const T *alpha, const T *a,
             int64_t lda, const T *b, int64_t ldb, const detail::real_t<T> *beta, T *c, int64_t ldc) {
  return detail::call(
      h, detail::fits(trans, n, k, lda) && detail::spans(ldc, n) && detail::fits(trans, n, k, ldb),
      SYCLIFY_MKL_BLAS(her2k), uplo, trans, n, k, detail::by(alpha), a, lda, b, ldb, detail::by(beta), c,
      ldc);
}

/// One triangle of C = alpha op(A) op(B)' + beta C.
template <class T>
status syrkx(handle h, fill_mode uplo, operation trans, int64_t n, int64_t k, const T *alpha, const T *a,
             int64_t lda, const T *b, int64_t ldb, const T *beta, T *c, int64_t ldc) {
  return detail::call(
      h, detail::fits(trans, n, k, lda) && detail::fits(trans, n, k, ldb) && detail::spans(ldc, n),
      SYCLIFY_MKL_BLAS(gemmt), uplo, trans, trans == op_n ? op_t : op_n, n, k, detail::by(alpha), a, lda, b,
      ldb, detail::by(beta), c, ldc);
}

/// Solves op(A) X = alpha B, or with X first, in place, for a triangular A.
template <class T>
status trsm(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, int64_t m, int64_t n,
            const T *alpha, const T *a, int64_t lda, T *b, int64_t ldb) {
  return detail::call(h, detail::spans(lda, side == side_left ? m : n) && detail::fits(op_n, m, n, ldb),
                      SYCLIFY_MKL_BLAS(trsm), side, uplo, trans, diag, m, n, detail::by(alpha), a, lda, b,
                      ldb);
}

/// C = alpha op(A) B, or with B first, for a triangular A. C may be B.
template <class T>
status trmm(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, int64_t m, int64_t n,
            const T *alpha, const T *a, int64_t lda, const T *b, int64_t ldb, T *c, int64_t ldc) {
  const auto multiply = [=](sycl::queue &queue, auto... arguments) {
    namespace routines = oneapi::mkl::blas::column_major;
    if (b != c)
      routines::omatcopy(queue, oneapi::mkl::transpose::nontrans, m, n, 1.0f, detail::native(b), ldb,
                         detail::native(c), ldc);
    routines::trmm(queue, arguments...);
  };
  return detail::call(h,
                      detail::spans(lda, side == side_left ? m : n) && detail::fits(op_n, m, n, ldb) &&
                          detail::spans(ldc, m),
                      multiply, side, uplo, trans, diag, m, n, detail::by(alpha), a, lda, c, ldc);
}
template <class T>
status trmm_in_place(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, int64_t m,
                     int64_t n, const T *alpha, const T *a, int64_t lda, T *b, int64_t ldb) {
  return trmm(h, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, b, ldb);
}

/// C = alpha op(A) + beta op(B). An operand whose coefficient is zero is not read, and may be null.
template <class T>
status geam(handle h, operation transa, operation transb, int64_t m, int64_t n, const T *alpha, const T *a,
            int64_t lda, const T *beta, const T *b, int64_t ldb, T *c, int64_t ldc) {
  const auto add = [=](sycl::queue &queue, auto op_a, auto op_b, auto weight_a, auto weight_b, auto *a,
                       auto *b, auto *c) {
    namespace routines = oneapi::mkl::blas::column_major;
    const detail::native_t<T> x = detail::on_host(queue, weight_a), y = detail::on_host(queue, weight_b),
                              zero{};
    const auto scale = [&](auto op, auto weight, auto *from, int64_t ld) {
      if (from == c)
        routines::imatcopy(queue, op, m, n, weight, c, ldc, ldc);
      else if (op == oneapi::mkl::transpose::nontrans)
        routines::omatcopy(queue, op, m, n, weight, from, ld, c, ldc);
      else
        routines::omatcopy(queue, op, n, m, weight, from, ld, c, ldc);
    };
    if (x == zero && y == zero)
      detail::for_each_element(queue, m, n, 1, [=](int64_t i, int64_t j, int64_t) { c[i + j * ldc] = {}; });
    else if (y == zero)
      scale(op_a, x, a, lda);
    else if (x == zero)
      scale(op_b, y, b, ldb);
    else
      routines::omatadd(queue, op_a, op_b, m, n, x, a, lda, y, b, ldb, c, ldc);
  };
  const auto usable = [&](const T *operand, operation op, int64_t ld) {
    return detail::fits(op, m, n, ld) && (operand != c || (op == op_n && ld == ldc));
  };
  return detail::call(h, usable(a, transa, lda) && usable(b, transb, ldb) && detail::spans(ldc, m), add,
                      transa, transb, detail::by(alpha), detail::by(beta), a, b, c);
}

/// C = diag(x) A, or A diag(x).
template <class T>
status dgmm(handle h, side_mode side, int64_t m, int64_t n, const T *a, int64_t lda, const T *x, int64_t incx,
            T *c, int64_t ldc) {
  return detail::call(h, detail::fits(op_n, m, n, lda) && detail::spans(ldc, m), SYCLIFY_MKL_BLAS(dgmm), side,
                      m, n, a, lda, x, incx, c, ldc);
}

} // namespace syclify::blas
