// cuSOLVER's solvers that factor and solve in one call. They work in full precision, so none has to refine.
#pragma once

#include <syclify/solver/linear.hpp>

namespace syclify::solver {
namespace detail {

template <class T>
void copy_matrix(sycl::queue &queue, int64_t rows, int64_t columns, const T *from, int64_t ld_from, T *to,
                 int64_t ld_to) {
  for_each_element(queue, rows, columns, 1,
                   [=](int64_t i, int64_t j, int64_t) { to[i + j * ld_to] = from[i + j * ld_from]; });
}

} // namespace detail

/// Solves A X = B, and leaves A and B as they were.
template <class E>
status gesv(handle h, int n, int nrhs, E *a, int lda, int *pivots, E *b, int ldb, E *x, int ldx, void *,
            size_t, int *refinements, int *info) {
  using namespace detail;
  using T = native_t<E>;
  if (refinements)
    *refinements = 0;
  const bool valid = nrhs >= 0 && spans(lda, n) && spans(ldb, n) && spans(ldx, n);
  return call(h, valid, n && nrhs, info, [=](sycl::queue &queue) {
    const temporary<T> factors(queue, int64_t(n) * n);
    const temporary<int64_t> wide(queue, n);
    copy_matrix(queue, n, n, native(a), lda, factors.get(), n);
    const int singular = SYCLIFY_LAPACK(getrf, (n, n, n), n, n, factors.get(), n, wide.get());
    copy_pivots(queue, pivots, wide.get(), pivots ? n : 0);
    if (singular)
      return singular;
    constexpr auto as_is = mkl::transpose::nontrans;
    copy_matrix(queue, n, nrhs, native(b), ldb, native(x), ldx);
    return SYCLIFY_LAPACK(getrs, (as_is, n, nrhs, n, ldx), as_is, n, nrhs, factors.get(), n, wide.get(),
                          native(x), ldx);
  });
}

/// Finds the X that makes A X - B least, and leaves A and B as they were. A has at least as many rows as
/// columns.
template <class E>
status gels(handle h, int m, int n, int nrhs, E *a, int lda, E *b, int ldb, E *x, int ldx, void *, size_t,
            int *refinements, int *info) {
  using namespace detail;
  using T = native_t<E>;
  if (refinements)
    *refinements = 0;
  const bool valid = nrhs >= 0 && m >= n && spans(lda, m) && spans(ldb, m) && spans(ldx, n);
  return call(h, valid, n && nrhs, info, [=](sycl::queue &queue) {
    const temporary<T> factors(queue, int64_t(m) * n), sides(queue, int64_t(m) * nrhs), tau(queue, n);
    copy_matrix(queue, m, n, native(a), lda, factors.get(), m);
    copy_matrix(queue, m, nrhs, native(b), ldb, sides.get(), m);
    // oneMKL's own gels passes wrong arguments on a CPU.
    SYCLIFY_LAPACK(geqrf, (m, n, m), m, n, factors.get(), m, tau.get());
    multiply_by_q(queue, mkl::side::left, is_complex<T> ? mkl::transpose::conjtrans : mkl::transpose::trans,
                  m, nrhs, n, factors.get(), m, tau.get(), sides.get(), m);
    copy_matrix(queue, n, nrhs, sides.get(), m, native(x), ldx);
    mkl::blas::column_major::trsm(queue, mkl::side::left, mkl::uplo::upper, mkl::transpose::nontrans,
                                  mkl::diag::nonunit, n, nrhs, T(1), factors.get(), m, native(x), ldx);
    return 0;
  });
}

} // namespace syclify::solver
