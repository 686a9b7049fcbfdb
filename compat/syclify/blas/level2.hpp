// cuBLAS level 2: a matrix and vectors. T is float, double, float2 or double2.
#pragma once

#include <syclify/detail/blas_call.hpp>

namespace syclify::blas {

/// y = alpha op(A) x + beta y, for a general or a banded matrix.
template <class T>
status gemv(handle h, operation trans, int64_t m, int64_t n, const T *alpha, const T *a, int64_t lda,
            const T *x, int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy, SYCLIFY_MKL_BLAS(gemv), trans, m, n,
                      detail::by(alpha), a, lda, x, incx, detail::by(beta), y, incy);
}
template <class T>
status gbmv(handle h, operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const T *alpha,
            const T *a, int64_t lda, const T *x, int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, std::min({m, n, kl, ku}) >= 0 && lda > kl + ku && incx && incy,
                      SYCLIFY_MKL_BLAS(gbmv), trans, m, n, kl, ku, detail::by(alpha), a, lda, x, incx,
                      detail::by(beta), y, incy);
}

/// y = alpha A x + beta y, for a symmetric or Hermitian matrix that is full, banded or packed.
template <class T>
status symv(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *a, int64_t lda, const T *x,
            int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, detail::spans(lda, n) && incx && incy, SYCLIFY_MKL_BLAS(symv), uplo, n,
                      detail::by(alpha), a, lda, x, incx, detail::by(beta), y, incy);
}
template <class T>
status hemv(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *a, int64_t lda, const T *x,
            int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, detail::spans(lda, n) && incx && incy, SYCLIFY_MKL_BLAS(hemv), uplo, n,
                      detail::by(alpha), a, lda, x, incx, detail::by(beta), y, incy);
}
template <class T>
status sbmv(handle h, fill_mode uplo, int64_t n, int64_t k, const T *alpha, const T *a, int64_t lda,
            const T *x, int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, n >= 0 && k >= 0 && lda > k && incx && incy, SYCLIFY_MKL_BLAS(sbmv), uplo, n, k,
                      detail::by(alpha), a, lda, x, incx, detail::by(beta), y, incy);
}
template <class T>
status hbmv(handle h, fill_mode uplo, int64_t n, int64_t k, const T *alpha, const T *a, int64_t lda,
            const T *x, int64_t incx, const T *beta, T *y, int64_t incy) {
  return detail::call(h, n >= 0 && k >= 0 && lda > k && incx && incy, SYCLIFY_MKL_BLAS(hbmv), uplo, n, k,
                      detail::by(alpha), a, lda, x, incx, detail::by(beta), y, incy);
}
template <class T>
status spmv(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *a, const T *x, int64_t incx,
            const T *beta, T *y, int64_t incy) {
  return detail::call(h, n >= 0 && incx && incy, SYCLIFY_MKL_BLAS(spmv), uplo, n, detail::by(alpha), a, x,
                      incx, detail::by(beta), y, incy);
}
template <class T>
status hpmv(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *a, const T *x, int64_t incx,
            const T *beta, T *y, int64_t incy) {
  return detail::call(h, n >= 0 && incx && incy, SYCLIFY_MKL_BLAS(hpmv), uplo, n, detail::by(alpha), a, x,
                      incx, detail::by(beta), y, incy);
}

/// x = op(A) x, for a triangular matrix that is full, banded or packed.
template <class T>
status trmv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, const T *a, int64_t lda,
            T *x, int64_t incx) {
  return detail::call(h, detail::spans(lda, n) && incx, SYCLIFY_MKL_BLAS(trmv), uplo, trans, diag, n, a, lda,
                      x, incx);
}
template <class T>
status tbmv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, int64_t k, const T *a,
            int64_t lda, T *x, int64_t incx) {
  return detail::call(h, n >= 0 && k >= 0 && lda > k && incx, SYCLIFY_MKL_BLAS(tbmv), uplo, trans, diag, n, k,
                      a, lda, x, incx);
}
template <class T>
status tpmv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, const T *a, T *x,
            int64_t incx) {
  return detail::call(h, n >= 0 && incx, SYCLIFY_MKL_BLAS(tpmv), uplo, trans, diag, n, a, x, incx);
}

/// Solves op(A) x = b in place, for a triangular matrix that is full, banded or packed.
template <class T>
status trsv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, const T *a, int64_t lda,
            T *x, int64_t incx) {
  return detail::call(h, detail::spans(lda, n) && incx, SYCLIFY_MKL_BLAS(trsv), uplo, trans, diag, n, a, lda,
                      x, incx);
}
template <class T>
status tbsv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, int64_t k, const T *a,
            int64_t lda, T *x, int64_t incx) {
  return detail::call(h, n >= 0 && k >= 0 && lda > k && incx, SYCLIFY_MKL_BLAS(tbsv), uplo, trans, diag, n, k,
                      a, lda, x, incx);
}
template <class T>
status tpsv(handle h, fill_mode uplo, operation trans, diag_type diag, int64_t n, const T *a, T *x,
            int64_t incx) {
  return detail::call(h, n >= 0 && incx, SYCLIFY_MKL_BLAS(tpsv), uplo, trans, diag, n, a, x, incx);
}

/// A += alpha x y'. geru and gerc are for complex numbers, and gerc conjugates y.
template <class T>
status ger(handle h, int64_t m, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y, int64_t incy,
           T *a, int64_t lda) {
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy, SYCLIFY_MKL_BLAS(ger), m, n,
                      detail::by(alpha), x, incx, y, incy, a, lda);
}
template <class T>
status geru(handle h, int64_t m, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a, int64_t lda) {
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy, SYCLIFY_MKL_BLAS(geru), m, n,
                      detail::by(alpha), x, incx, y, incy, a, lda);
}
template <class T>
status gerc(handle h, int64_t m, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a, int64_t lda) {
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy, SYCLIFY_MKL_BLAS(gerc), m, n,
                      detail::by(alpha), x, incx, y, incy, a, lda);
}

/// Updates of rank 1 to a symmetric or Hermitian matrix that is full or packed.
template <class T>
status syr(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, T *a, int64_t lda) {
  return detail::call(h, detail::spans(lda, n) && incx, SYCLIFY_MKL_BLAS(syr), uplo, n, detail::by(alpha), x,
                      incx, a, lda);
}
template <class T>
status her(handle h, fill_mode uplo, int64_t n, const detail::real_t<T> *alpha, const T *x, int64_t incx,
           T *a, int64_t lda) {
  return detail::call(h, detail::spans(lda, n) && incx, SYCLIFY_MKL_BLAS(her), uplo, n, detail::by(alpha), x,
                      incx, a, lda);
}
template <class T>
status spr(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, T *a) {
  return detail::call(h, n >= 0 && incx, SYCLIFY_MKL_BLAS(spr), uplo, n, detail::by(alpha), x, incx, a);
}
template <class T>
status hpr(handle h, fill_mode uplo, int64_t n, const detail::real_t<T> *alpha, const T *x, int64_t incx,
           T *a) {
  return detail::call(h, n >= 0 && incx, SYCLIFY_MKL_BLAS(hpr), uplo, n, detail::by(alpha), x, incx, a);
}

/// Updates of rank 2 to a symmetric or Hermitian matrix that is full or packed.
template <class T>
status syr2(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a, int64_t lda) {
  return detail::call(h, detail::spans(lda, n) && incx && incy, SYCLIFY_MKL_BLAS(syr2), uplo, n,
                      detail::by(alpha), x, incx, y, incy, a, lda);
}
template <class T>
status her2(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a, int64_t lda) {
  return detail::call(h, detail::spans(lda, n) && incx && incy, SYCLIFY_MKL_BLAS(her2), uplo, n,
                      detail::by(alpha), x, incx, y, incy, a, lda);
}
template <class T>
status spr2(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a) {
  return detail::call(h, n >= 0 && incx && incy, SYCLIFY_MKL_BLAS(spr2), uplo, n, detail::by(alpha), x, incx,
                      y, incy, a);
}
template <class T>
status hpr2(handle h, fill_mode uplo, int64_t n, const T *alpha, const T *x, int64_t incx, const T *y,
            int64_t incy, T *a) {
  return detail::call(h, n >= 0 && incx && incy, SYCLIFY_MKL_BLAS(hpr2), uplo, n, detail::by(alpha), x, incx,
                      y, incy, a);
}

} // namespace syclify::blas
