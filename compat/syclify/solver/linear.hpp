// cuSOLVER's Cholesky, LU and QR factorisations and solvers. Each waits for its stream.
#pragma once

#include <syclify/detail/solver_call.hpp>

namespace syclify::solver {
namespace detail {

template <class T, class Pivot>
status factor_lu(handle h, int64_t m, int64_t n, T *a, int64_t lda, Pivot *pivots, int *info) {
  return call(h, n >= 0 && spans(lda, m), m && n, info, [=](sycl::queue &queue) {
    if (!pivots)
      return SYCLIFY_LAPACK(getrfnp, (m, n, lda), m, n, a, lda);
    temporary<int64_t> wide(queue, std::min(m, n));
    const int result = SYCLIFY_LAPACK(getrf, (m, n, lda), m, n, a, lda, wide.get());
    return copy_pivots(queue, pivots, wide.get(), std::min(m, n)), result;
  });
}

template <class T, class Pivot>
status solve_lu(handle h, blas::operation trans, int64_t n, int64_t nrhs, T *a, int64_t lda,
                const Pivot *pivots, T *b, int64_t ldb, int *info) {
  return call(h, nrhs >= 0 && spans(lda, n) && spans(ldb, n), n && nrhs, info, [=](sycl::queue &queue) {
    const wide_pivots wide(queue, pivots, n, 1);
    return SYCLIFY_LAPACK(getrs, (to_mkl(trans), n, nrhs, lda, ldb), to_mkl(trans), n, nrhs, a, lda,
                          wide.get(), b, ldb);
  });
}

template <class T>
int multiply_by_q(sycl::queue &queue, mkl::side side, mkl::transpose op, int64_t m, int64_t n, int64_t k,
                  T *a, int64_t lda, T *tau, T *c, int64_t ldc) {
  if constexpr (is_complex<T>)
    return SYCLIFY_LAPACK(unmqr, (side, op, m, n, k, lda, ldc), side, op, m, n, k, a, lda, tau, c, ldc);
  else
    return SYCLIFY_LAPACK(ormqr, (side, op, m, n, k, lda, ldc), side, op, m, n, k, a, lda, tau, c, ldc);
}

} // namespace detail

/// Factors a positive definite matrix, solves with the factor, or inverts from it.
template <class E>
status potrf(handle h, blas::fill_mode uplo, int64_t n, E *a, int64_t lda, E *, int, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, spans(lda, n), n, info, [=](sycl::queue &queue) {
    return SYCLIFY_LAPACK(potrf, (to_mkl(uplo), n, lda), to_mkl(uplo), n, native(a), lda);
  });
}
template <class E>
status potrs(handle h, blas::fill_mode uplo, int64_t n, int64_t nrhs, const E *a, int64_t lda, E *b,
             int64_t ldb, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, nrhs >= 0 && spans(lda, n) && spans(ldb, n), n && nrhs, info, [=](sycl::queue &queue) {
    return SYCLIFY_LAPACK(potrs, (to_mkl(uplo), n, nrhs, lda, ldb), to_mkl(uplo), n, nrhs, writable(a), lda,
                          native(b), ldb);
  });
}
template <class E> status potri(handle h, blas::fill_mode uplo, int n, E *a, int lda, E *, int, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, spans(lda, n), n, info, [=](sycl::queue &queue) {
    return SYCLIFY_LAPACK(potri, (to_mkl(uplo), n, lda), to_mkl(uplo), n, native(a), lda);
  });
}

/// potrf and potrs for a device array of pointers.
template <class E>
status potrf_batched(handle h, blas::fill_mode uplo, int n, E *const *a, int lda, int *info, int batch) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, spans(lda, n) && batch >= 0, n && batch, nullptr, [=](sycl::queue &queue) {
    const packed_batch<T> l(queue, n, n, batch, native(a), lda);
    SYCLIFY_LAPACK(potrf_batch, (to_mkl(uplo), n, l.ld, l.stride, batch), to_mkl(uplo), n, l.get(), l.ld,
                   l.stride, batch);
    l.report(info, [](T pivot) { return !(std::real(pivot) > 0); });
    return l.unpack(native(a), lda), 0;
  });
}
template <class E>
status potrs_batched(handle h, blas::fill_mode uplo, int n, int nrhs, E *const *a, int lda, E *const *b,
                     int ldb, int *info, int batch) {
  using namespace detail;
  using T = native_t<E>;
  return call(
      h, nrhs >= 0 && spans(lda, n) && spans(ldb, n) && batch >= 0, n && nrhs && batch, info,
      [=](sycl::queue &queue) {
        const packed_batch<T> l(queue, n, n, batch, native(a), lda), x(queue, n, nrhs, batch, native(b), ldb);
        SYCLIFY_LAPACK(potrs_batch, (to_mkl(uplo), n, nrhs, l.ld, l.stride, x.ld, x.stride, batch),
                       to_mkl(uplo), n, nrhs, l.get(), l.ld, l.stride, x.get(), x.ld, x.stride, batch);
        return x.unpack(native(b), ldb), 0;
      });
}

/// Factors a matrix as P A = L U, with no pivoting if `pivots` is null, or solves with the factors.
template <class E> status getrf(handle h, int m, int n, E *a, int lda, E *, int *pivots, int *info) {
  return detail::factor_lu(h, m, n, detail::native(a), lda, pivots, info);
}
template <class E>
status getrs(handle h, blas::operation trans, int n, int nrhs, const E *a, int lda, const int *pivots, E *b,
             int ldb, int *info) {
  return detail::solve_lu(h, trans, n, nrhs, detail::writable(a), lda, pivots, detail::native(b), ldb, info);
}

/// Factors a matrix as Q R, forms Q, or multiplies by it. The last two are also ungqr and unmqr.
template <class E>
status geqrf(handle h, int64_t m, int64_t n, E *a, int64_t lda, E *tau, E *, int, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, n >= 0 && spans(lda, m), m && n, info, [=](sycl::queue &queue) {
    return SYCLIFY_LAPACK(geqrf, (m, n, lda), m, n, native(a), lda, native(tau));
  });
}
template <class E>
status orgqr(handle h, int m, int n, int k, E *a, int lda, const E *tau, E *, int, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, k >= 0 && n >= k && m >= n && spans(lda, m), n, info, [=](sycl::queue &queue) {
    if constexpr (is_complex<T>)
      return SYCLIFY_LAPACK(ungqr, (m, n, k, lda), m, n, k, native(a), lda, writable(tau));
    else
      return SYCLIFY_LAPACK(orgqr, (m, n, k, lda), m, n, k, a, lda, writable(tau));
  });
}
template <class E>
status ormqr(handle h, blas::side_mode side, blas::operation trans, int m, int n, int k, const E *a, int lda,
             const E *tau, E *c, int ldc, E *, int, int *info) {
  using namespace detail;
  return call(h, n >= 0 && k >= 0 && spans(ldc, m), m && n, info, [=](sycl::queue &queue) {
    return multiply_by_q(queue, to_mkl(side), to_mkl(trans), m, n, k, writable(a), lda, writable(tau),
                         native(c), ldc);
  });
}

/// The 64-bit forms, whose element types are arguments.
template <class Options>
status potrf_64(handle h, Options, blas::fill_mode uplo, int64_t n, data_type type, void *a, int64_t lda,
                data_type compute, void *, size_t, void *, size_t, int *info) {
  return detail::typed(type, compute == type,
                       [&](auto *t) { return potrf(h, uplo, n, detail::as(t, a), lda, t, 0, info); });
}
template <class Options>
status potrs_64(handle h, Options, blas::fill_mode uplo, int64_t n, int64_t nrhs, data_type type,
                const void *a, int64_t lda, data_type b_type, void *b, int64_t ldb, int *info) {
  return detail::typed(type, b_type == type, [&](auto *t) {
    return potrs(h, uplo, n, nrhs, detail::as(t, a), lda, detail::as(t, b), ldb, info);
  });
}
template <class Options>
status getrf_64(handle h, Options, int64_t m, int64_t n, data_type type, void *a, int64_t lda,
                int64_t *pivots, data_type compute, void *, size_t, void *, size_t, int *info) {
  return detail::typed(type, compute == type, [&](auto *t) {
    return detail::factor_lu(h, m, n, detail::as(t, a), lda, pivots, info);
  });
}
template <class Options>
status getrs_64(handle h, Options, blas::operation trans, int64_t n, int64_t nrhs, data_type type,
                const void *a, int64_t lda, const int64_t *pivots, data_type b_type, void *b, int64_t ldb,
                int *info) {
  return detail::typed(type, b_type == type, [&](auto *t) {
    return detail::solve_lu(h, trans, n, nrhs, detail::as(t, a), lda, pivots, detail::as(t, b), ldb, info);
  });
}
template <class Options>
status geqrf_64(handle h, Options, int64_t m, int64_t n, data_type type, void *a, int64_t lda,
                data_type tau_type, void *tau, data_type, void *, size_t, void *, size_t, int *info) {
  return detail::typed(type, tau_type == type, [&](auto *t) {
    return geqrf(h, m, n, detail::as(t, a), lda, detail::as(t, tau), t, 0, info);
  });
}

/// Inverts a triangular matrix in place.
inline status trtri_64(handle h, blas::fill_mode uplo, blas::diag_type diag, int64_t n, data_type type,
                       void *a, int64_t lda, void *, size_t, void *, size_t, int *info) {
  using namespace detail;
  return typed(type, true, [&](auto *t) {
    using T = std::remove_pointer_t<decltype(t)>;
    return call(h, spans(lda, n), n, info, [=](sycl::queue &queue) {
      return SYCLIFY_LAPACK(trtri, (to_mkl(uplo), to_mkl(diag), n, lda), to_mkl(uplo), to_mkl(diag), n,
                            as(t, a), lda);
    });
  });
}

} // namespace syclify::solver
