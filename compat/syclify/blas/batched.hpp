// Batches of cuBLAS products and triangular solves, given by strides or by device arrays of pointers.
#pragma once

#include <syclify/detail/blas_call.hpp>

namespace syclify::blas {
namespace detail {

struct gemm_shape {
  operation transa, transb;
  int64_t m, n, k, lda, ldb, ldc, batch;

  bool valid() const {
    return fits(transa, m, k, lda) && fits(transb, k, n, ldb) && spans(ldc, m) && batch >= 0;
  }
};

template <class S, class In, class Out>
void gemm_indirect(sycl::queue &queue, const gemm_shape &s, const mkl::value_or_pointer<S> &alpha,
                   const In *const *a, const In *const *b, const mkl::value_or_pointer<S> &beta,
                   Out *const *c) {
  call_group(queue, SYCLIFY_MKL_BLAS(gemm_batch), s.batch, to_mkl(s.transa), to_mkl(s.transb), s.m, s.n, s.k,
             on_host(queue, alpha), a, s.lda, b, s.ldb, on_host(queue, beta), c, s.ldc);
}

// The addresses of a strided batch. oneMKL's strided forms refuse results that interleave, and cuBLAS does
// not.
template <class T> struct addresses : temporary<T *> {
  addresses(sycl::queue &queue, T *first, int64_t stride, int64_t batch)
      : temporary<T *>(queue, batch, sycl::usm::alloc::host) {
    for (int64_t i = 0; i < batch; ++i)
      this->get()[i] = first + i * stride;
  }
};

template <class S, class In, class Out>
void gemm_strided(sycl::queue &queue, const gemm_shape &s, const mkl::value_or_pointer<S> &alpha, const In *a,
                  int64_t stride_a, const In *b, int64_t stride_b, const mkl::value_or_pointer<S> &beta,
                  Out *c, int64_t stride_c) {
  namespace routines = mkl::blas::column_major;
  if (s.batch == 0) // oneMKL would fail the queue
    return;
  if (s.batch == 1)
    routines::gemm(queue, to_mkl(s.transa), to_mkl(s.transb), s.m, s.n, s.k, alpha, a, s.lda, b, s.ldb, beta,
                   c, s.ldc);
  else if (stride_a >= 0 && stride_b >= 0 && stride_c >= s.ldc * s.n)
    routines::gemm_batch(queue, to_mkl(s.transa), to_mkl(s.transb), s.m, s.n, s.k, alpha, a, s.lda, stride_a,
                         b, s.ldb, stride_b, beta, c, s.ldc, stride_c, s.batch);
  else
    gemm_indirect(queue, s, alpha, addresses(queue, a, stride_a, s.batch).get(),
                  addresses(queue, b, stride_b, s.batch).get(), beta,
                  addresses(queue, c, stride_c, s.batch).get());
}

} // namespace detail

/// C[i] = alpha op(A[i]) op(B[i]) + beta C[i]. With arrays of pointers, coefficients on the device cost a
/// wait.
template <class T>
status gemm_batched(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                    const T *alpha, const T *const *a, int64_t lda, const T *const *b, int64_t ldb,
                    const T *beta, T *const *c, int64_t ldc, int64_t batch) {
  const detail::gemm_shape shape{transa, transb, m, n, k, lda, ldb, ldc, batch};
  return detail::call(
      h, shape.valid(), [](auto &&...arguments) { detail::gemm_indirect(arguments...); }, shape,
      detail::by(alpha), a, b, detail::by(beta), c);
}
template <class T>
status gemm_strided_batched(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                            const T *alpha, const T *a, int64_t lda, int64_t stride_a, const T *b,
                            int64_t ldb, int64_t stride_b, const T *beta, T *c, int64_t ldc, int64_t stride_c,
                            int64_t batch) {
  const detail::gemm_shape shape{transa, transb, m, n, k, lda, ldb, ldc, batch};
  return detail::call(
      h, shape.valid(), [](auto &&...arguments) { detail::gemm_strided(arguments...); }, shape,
      detail::by(alpha), a, stride_a, b, stride_b, detail::by(beta), c, stride_c);
}

/// y[i] = alpha op(A[i]) x[i] + beta y[i].
template <class T>
status gemv_batched(handle h, operation trans, int64_t m, int64_t n, const T *alpha, const T *const *a,
                    int64_t lda, const T *const *x, int64_t incx, const T *beta, T *const *y, int64_t incy,
                    int64_t batch) {
  const auto multiply = [=](sycl::queue &queue, auto op, auto alpha, auto beta) {
    using namespace detail;
    call_group(queue, SYCLIFY_MKL_BLAS(gemv_batch), batch, op, m, n, on_host(queue, alpha), native(a), lda,
               native(x), incx, on_host(queue, beta), native(y), incy);
  };
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy && batch >= 0, multiply, trans,
                      detail::by(alpha), detail::by(beta));
}
template <class T>
status gemv_strided_batched(handle h, operation trans, int64_t m, int64_t n, const T *alpha, const T *a,
                            int64_t lda, int64_t stride_a, const T *x, int64_t incx, int64_t stride_x,
                            const T *beta, T *y, int64_t incy, int64_t stride_y, int64_t batch) {
  const auto multiply = [=](auto &&...arguments) {
    if (batch > 0)
      oneapi::mkl::blas::column_major::gemv_batch(arguments...);
  };
  return detail::call(h, detail::fits(op_n, m, n, lda) && incx && incy && batch >= 0, multiply, trans, m, n,
                      detail::by(alpha), a, lda, stride_a, x, incx, stride_x, detail::by(beta), y, incy,
                      stride_y, batch);
}

/// Solves op(A[i]) X = alpha B[i], or with X first, in place.
template <class T>
status trsm_batched(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, int64_t m,
                    int64_t n, const T *alpha, const T *const *a, int64_t lda, T *const *b, int64_t ldb,
                    int64_t batch) {
  const auto solve = [=](sycl::queue &queue, auto alpha, auto... modes) {
    using namespace detail;
    call_group(queue, SYCLIFY_MKL_BLAS(trsm_batch), batch, modes..., m, n, on_host(queue, alpha), native(a),
               lda, native(b), ldb);
  };
  return detail::call(
      h, detail::spans(lda, side == side_left ? m : n) && detail::fits(op_n, m, n, ldb) && batch >= 0, solve,
      detail::by(alpha), side, uplo, trans, diag);
}

} // namespace syclify::blas
