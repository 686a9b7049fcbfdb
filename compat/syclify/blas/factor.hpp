// cuBLAS's batched factorisations and solvers. Each waits for its stream.
#pragma once

#include <syclify/detail/lapack.hpp>

namespace syclify::blas {
namespace detail {

// `info` is on the host, and gets the position of the first bad argument, negated.
inline bool accept(int *info, std::initializer_list<std::pair<int, bool>> arguments) {
  const auto bad =
      std::find_if(arguments.begin(), arguments.end(), [](auto argument) { return !argument.second; });
  if (info)
    *info = bad == arguments.end() ? 0 : -bad->first;
  return bad == arguments.end();
}

template <class T>
void invert(sycl::queue &queue, int n, const packed_batch<T> &lu, int64_t *pivots, T *const *to, int ld,
            int *info, int batch) {
  lu.report_zeros(info);
  SYCLIFY_LAPACK(getri_batch, (n, lu.ld, lu.stride, n, batch), n, lu.get(), lu.ld, lu.stride, pivots, n,
                 batch);
  lu.unpack(to, ld);
}

// Calls routine(queue, arguments...) unless there is nothing to do.
template <class Routine, class... Arguments>
status call_lapack(handle h, bool valid, bool any, Routine routine, Arguments... arguments) {
  return call(
      h, valid,
      [=](sycl::queue &queue, auto... adapted) {
        if (any)
          routine(queue, adapted...);
      },
      arguments...);
}

} // namespace detail

/// Factors each matrix as P A = L U, with no pivoting if `pivots` is null.
template <class E>
status getrf_batched(handle h, int n, E *const *a, int lda, int *pivots, int *info, int batch) {
  using T = detail::native_t<E>;
  const auto factor = [=](sycl::queue &queue, T *const *a) {
    const detail::packed_batch<T> lu(queue, n, n, batch, a, lda);
    if (pivots) {
      detail::temporary<int64_t> wide(queue, int64_t(n) * batch);
      SYCLIFY_LAPACK(getrf_batch, (n, n, lu.ld, lu.stride, n, batch), n, n, lu.get(), lu.ld, lu.stride,
                     wide.get(), n, batch);
      detail::copy_pivots(queue, pivots, wide.get(), int64_t(n) * batch);
    } else {
      SYCLIFY_LAPACK(getrfnp_batch, (n, n, lu.ld, lu.stride, batch), n, n, lu.get(), lu.ld, lu.stride, batch);
    }
    lu.report_zeros(info), lu.unpack(a, lda);
  };
  return detail::call_lapack(h, detail::spans(lda, n) && batch >= 0, n && batch, factor, a);
}

/// Solves op(A) X = B from getrf_batched's factors.
template <class E>
status getrs_batched(handle h, operation trans, int n, int nrhs, const E *const *a, int lda,
                     const int *pivots, E *const *b, int ldb, int *info, int batch) {
  using T = detail::native_t<E>;
  const auto solve = [=](sycl::queue &queue, auto op, const T *const *a, T *const *b) {
    const detail::packed_batch<T> lu(queue, n, n, batch, a, lda), x(queue, n, nrhs, batch, b, ldb);
    const detail::wide_pivots wide(queue, pivots, n, batch);
    SYCLIFY_LAPACK(getrs_batch, (op, n, nrhs, lu.ld, lu.stride, n, x.ld, x.stride, batch), op, n, nrhs,
                   lu.get(), lu.ld, lu.stride, wide.get(), n, x.get(), x.ld, x.stride, batch);
    x.unpack(b, ldb);
  };
  const bool valid = detail::accept(info, {{2, n >= 0},
                                           {3, nrhs >= 0},
                                           {5, detail::spans(lda, n)},
                                           {8, detail::spans(ldb, n)},
                                           {10, batch >= 0}});
  return detail::call_lapack(h, valid, n && nrhs && batch, solve, trans, a, b);
}

/// Inverts each matrix, from getrf_batched's factors or from the matrix itself.
template <class E>
status getri_batched(handle h, int n, const E *const *a, int lda, const int *pivots, E *const *c, int ldc,
                     int *info, int batch) {
  using T = detail::native_t<E>;
  const auto invert = [=](sycl::queue &queue, const T *const *a, T *const *c) {
    detail::invert<T>(queue, n, {queue, n, n, batch, a, lda},
                      detail::wide_pivots(queue, pivots, n, batch).get(), c, ldc, info, batch);
  };
  return detail::call_lapack(h, detail::spans(lda, n) && detail::spans(ldc, n) && batch >= 0, n && batch,
                             invert, a, c);
}
template <class E>
status matinv_batched(handle h, int n, const E *const *a, int lda, E *const *c, int ldc, int *info,
                      int batch) {
  using T = detail::native_t<E>;
  const auto invert = [=](sycl::queue &queue, const T *const *a, T *const *c) {
    const detail::packed_batch<T> lu(queue, n, n, batch, a, lda);
    detail::temporary<int64_t> pivots(queue, int64_t(n) * batch);
    SYCLIFY_LAPACK(getrf_batch, (n, n, lu.ld, lu.stride, n, batch), n, n, lu.get(), lu.ld, lu.stride,
                   pivots.get(), n, batch);
    detail::invert(queue, n, lu, pivots.get(), c, ldc, info, batch);
  };
  return detail::call_lapack(h, detail::spans(lda, n) && detail::spans(ldc, n) && batch >= 0, n && batch,
                             invert, a, c);
}

namespace detail {

template <class T>
void factor_qr(sycl::queue &queue, int m, int n, const packed_batch<T> &qr, const packed_batch<T> &tau,
               int batch) {
  SYCLIFY_LAPACK(geqrf_batch, (m, n, qr.ld, qr.stride, tau.stride, batch), m, n, qr.get(), qr.ld, qr.stride,
                 tau.get(), tau.stride, batch);
}

} // namespace detail

/// Factors each matrix as Q R.
template <class E>
status geqrf_batched(handle h, int m, int n, E *const *a, int lda, E *const *tau, int *info, int batch) {
  using T = detail::native_t<E>;
  const auto factor = [=](sycl::queue &queue, T *const *a, T *const *tau) {
    const detail::packed_batch<T> qr(queue, m, n, batch, a, lda), factors(queue, std::min(m, n), 1, batch);
    detail::factor_qr(queue, m, n, qr, factors, batch);
    qr.unpack(a, lda), factors.unpack(tau, 1);
  };
  const bool valid =
      detail::accept(info, {{1, m >= 0}, {2, n >= 0}, {4, detail::spans(lda, m)}, {7, batch >= 0}});
  return detail::call_lapack(h, valid, m && n && batch, factor, a, tau);
}

/// Solves overdetermined systems by least squares. The rows of C below each solution are left as they were.
template <class E>
status gels_batched(handle h, operation trans, int m, int n, int nrhs, E *const *a, int lda, E *const *c,
                    int ldc, int *info, int *deficient, int batch) {
  using T = detail::native_t<E>;
  // oneMKL's own gels_batch does not run on every device.
  const auto solve = [=](sycl::queue &queue, T *const *a, T *const *c) {
    using namespace detail;
    const packed_batch<T> q(queue, m, n, batch, a, lda), tau(queue, n, 1, batch),
        b(queue, m, nrhs, batch, c, ldc), x(queue, n, nrhs, batch);
    factor_qr(queue, m, n, q, tau, batch);
    q.report_zeros(deficient), q.unpack(a, lda);
    const packed_batch<T> r(queue, n, n, batch, a, lda);
    if constexpr (is_complex<T>)
      SYCLIFY_LAPACK(ungqr_batch, (m, n, n, q.ld, q.stride, n, batch), m, n, n, q.get(), q.ld, q.stride,
                     tau.get(), n, batch);
    else
      SYCLIFY_LAPACK(orgqr_batch, (m, n, n, q.ld, q.stride, n, batch), m, n, n, q.get(), q.ld, q.stride,
                     tau.get(), n, batch);
    mkl::blas::column_major::gemm_batch(queue, to_mkl(op_c), to_mkl(op_n), n, nrhs, m, T(1), q.get(), q.ld,
                                        q.stride, b.get(), b.ld, b.stride, T(0), x.get(), x.ld, x.stride,
                                        batch);
    mkl::blas::column_major::trsm_batch(queue, mkl::side::left, mkl::uplo::upper, to_mkl(op_n),
                                        mkl::diag::nonunit, n, nrhs, T(1), r.get(), r.ld, r.stride, x.get(),
                                        x.ld, x.stride, batch);
    x.unpack(c, ldc);
  };
  const bool valid = detail::accept(info, {{2, m >= 0},
                                           {3, n >= 0},
                                           {4, nrhs >= 0},
                                           {6, detail::spans(lda, m)},
                                           {8, detail::spans(ldc, m)},
                                           {11, batch >= 0}});
  if (valid && (trans != op_n || m < n))
    return status_not_supported;
  return detail::call_lapack(h, valid, n && nrhs && batch, solve, a, c);
}

} // namespace syclify::blas
