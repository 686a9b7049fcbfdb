// cuSOLVER's eigenvalues and singular values. Each waits for its stream. A vector's sign or phase may differ
// from cuSOLVER's.
#pragma once

#include <syclify/detail/solver_call.hpp>

namespace syclify::solver {
namespace detail {

inline mkl::job job_of(eig_mode mode) { return mode == eig_mode_vector ? mkl::job::vec : mkl::job::novec; }

inline mkl::jobsvd job_of(signed char letter) {
  require(letter == 'A' || letter == 'S' || letter == 'O' || letter == 'N');
  return letter == 'A'   ? mkl::jobsvd::vectors
         : letter == 'S' ? mkl::jobsvd::somevec
         : letter == 'O' ? mkl::jobsvd::vectorsina
                         : mkl::jobsvd::novec;
}

template <class T>
int eigen(sycl::queue &queue, eig_mode mode, blas::fill_mode uplo, int64_t n, T *a, int64_t lda,
          real_t<T> *w) {
  if constexpr (is_complex<T>)
    return SYCLIFY_LAPACK(heevd, (job_of(mode), to_mkl(uplo), n, lda), job_of(mode), to_mkl(uplo), n, a, lda,
                          w);
  else
    return SYCLIFY_LAPACK(syevd, (job_of(mode), to_mkl(uplo), n, lda), job_of(mode), to_mkl(uplo), n, a, lda,
                          w);
}

template <class T>
int singular(sycl::queue &queue, signed char left, signed char right, int64_t m, int64_t n, T *a, int64_t lda,
             real_t<T> *s, T *u, int64_t ldu, T *vt, int64_t ldvt) {
  return SYCLIFY_LAPACK(gesvd, (job_of(left), job_of(right), m, n, lda, ldu, ldvt), job_of(left),
                        job_of(right), m, n, a, lda, s, u, ldu, vt, ldvt);
}

// Runs one(queue, i) for each member of a batch, which has an info each.
template <class One> status each(handle h, bool valid, bool any, int *info, int batch, One one) {
  status result = batch < 0 ? status_invalid_value : status_success;
  for (int64_t i = 0; i < batch && !result; ++i)
    result = call(h, valid, any, info + i, [=](sycl::queue &queue) { return one(queue, i); });
  return result;
}

template <class T>
status singular_with_v(handle h, eig_mode mode, bool thin, int64_t m, int64_t n, T *a, int64_t lda,
                       real_t<T> *s, T *u, int64_t ldu, T *v, int64_t ldv, int *info, int batch) {
  return each(h, n >= 0 && spans(lda, m), m && n, info, batch, [=](sycl::queue &queue, int64_t i) {
    const signed char job = mode != eig_mode_vector ? 'N' : thin ? 'S' : 'A';
    const int64_t values = std::min(m, n),
                  vectors = job == 'N' ? 0
                            : thin     ? values
                                       : n,
                  ld = std::max<int64_t>(vectors, 1);
    temporary<T> vt(queue, ld * n);
    const int result = singular(queue, job, job, m, n, a + i * lda * n, lda, s + i * values, u + i * ldu * m,
                                ldu, vt.get(), ld);
    for_each_element(queue, n, vectors, 1, [=, vt = vt.get()](int64_t row, int64_t column, int64_t) {
      v[row + (column + i * n) * ldv] = conjugate(vt[column + row * ld]);
    });
    return result;
  });
}

} // namespace detail

/// The eigenvalues of a symmetric or Hermitian matrix, in ascending order, and its eigenvectors if asked.
template <class E>
status syevd(handle h, eig_mode mode, blas::fill_mode uplo, int64_t n, E *a, int64_t lda,
             detail::real_t<E> *w, E *, int, int *info) {
  return detail::call(h, detail::spans(lda, n), n, info, [=](sycl::queue &queue) {
    return detail::eigen(queue, mode, uplo, n, detail::native(a), lda, w);
  });
}
template <class Options>
status syevd_64(handle h, Options, eig_mode mode, blas::fill_mode uplo, int64_t n, data_type type, void *a,
                int64_t lda, data_type, void *w, data_type compute, void *, size_t, void *, size_t,
                int *info) {
  return detail::typed(type, compute == type, [&](auto *t) {
    return syevd(h, mode, uplo, n, detail::as(t, a), lda, detail::as_real(t, w), t, 0, info);
  });
}

/// syevd in place of the Jacobi method. A batch is solved one matrix at a time.
template <class E>
status syevj_batched(handle h, eig_mode mode, blas::fill_mode uplo, int n, E *a, int lda,
                     detail::real_t<E> *w, E *, int, int *info, syevj_options, int batch) {
  return detail::each(h, detail::spans(lda, n), n, info, batch, [=](sycl::queue &queue, int64_t i) {
    return detail::eigen(queue, mode, uplo, n, detail::native(a) + i * lda * n, lda, w + i * n);
  });
}
template <class E>
status syevj(handle h, eig_mode mode, blas::fill_mode uplo, int n, E *a, int lda, detail::real_t<E> *w, E *,
             int, int *info, syevj_options) {
  return syevd<E>(h, mode, uplo, n, a, lda, w, nullptr, 0, info);
}
template <class Options>
status syev_batched_64(handle h, Options, eig_mode mode, blas::fill_mode uplo, int64_t n, data_type type,
                       void *a, int64_t lda, data_type, void *w, data_type compute, void *, size_t, void *,
                       size_t, int *info, int64_t batch) {
  return detail::typed(type, compute == type, [&](auto *t) {
    return syevj_batched(h, mode, uplo, n, detail::as(t, a), lda, detail::as_real(t, w), t, 0, info, nullptr,
                         batch);
  });
}

/// The eigenvalues in a range of values or of positions, which are the first `*found` of w.
template <class E, class Count = int>
status syevdx(handle h, eig_mode mode, eig_range range, blas::fill_mode uplo, int n, E *a, int lda,
              detail::real_t<E> above, detail::real_t<E> up_to, int first, int last, Count *found,
              detail::real_t<E> *w, E *, int, int *info) {
  using namespace detail;
  const bool valid =
      found && spans(lda, n) && (range != eig_range_i || (first >= 1 && last <= n && first <= last + 1));
  if (found)
    *found = 0;
  return call(h, valid, n, info, [=](sycl::queue &queue) {
    const int result = eigen(queue, mode, uplo, n, native(a), lda, w);
    const auto all = download(queue, w, n);
    const auto bound = [&](auto value, int position, int otherwise) -> int64_t {
      return range == eig_range_v   ? std::upper_bound(all.begin(), all.end(), value) - all.begin()
             : range == eig_range_i ? position
                                    : otherwise;
    };
    const int64_t begin = bound(above, first - 1, 0),
                  count = *found = std::max<int64_t>(0, bound(up_to, last, n) - begin);
    upload(queue, w, {all.begin() + begin, all.begin() + begin + count});
    for (int64_t j = 0; mode == eig_mode_vector && begin > 0 && j < count; ++j)
      queue.memcpy(a + j * lda, a + (begin + j) * lda, n * sizeof(E));
    return result;
  });
}
template <class Options>
status syevdx_64(handle h, Options, eig_mode mode, eig_range range, blas::fill_mode uplo, int64_t n,
                 data_type type, void *a, int64_t lda, void *above, void *up_to, int64_t first, int64_t last,
                 int64_t *found, data_type, void *w, data_type compute, void *, size_t, void *, size_t,
                 int *info) {
  using namespace detail;
  return typed(type, compute == type && (range != eig_range_v || (above && up_to)), [&](auto *t) {
    const auto limit = [&](void *at) { return range == eig_range_v ? *as_real(t, at) : 0; };
    return syevdx(h, mode, range, uplo, n, as(t, a), lda, limit(above), limit(up_to), first, last, found,
                  as_real(t, w), t, 0, info);
  });
}

/// The generalised problem, for a positive definite B.
template <class E>
status sygvd(handle h, eig_type type, eig_mode mode, blas::fill_mode uplo, int n, E *a, int lda, E *b,
             int ldb, detail::real_t<E> *w, E *, int, int *info) {
  using namespace detail;
  using T = native_t<E>;
  return call(h, spans(lda, n) && spans(ldb, n), n, info, [=](sycl::queue &queue) {
    if constexpr (is_complex<T>)
      return SYCLIFY_LAPACK(hegvd, (type, job_of(mode), to_mkl(uplo), n, lda, ldb), type, job_of(mode),
                            to_mkl(uplo), n, native(a), lda, native(b), ldb, w);
    else
      return SYCLIFY_LAPACK(sygvd, (type, job_of(mode), to_mkl(uplo), n, lda, ldb), type, job_of(mode),
                            to_mkl(uplo), n, a, lda, b, ldb, w);
  });
}
template <class E>
status sygvj(handle h, eig_type type, eig_mode mode, blas::fill_mode uplo, int n, E *a, int lda, E *b,
             int ldb, detail::real_t<E> *w, E *, int, int *info, syevj_options) {
  return sygvd<E>(h, type, mode, uplo, n, a, lda, b, ldb, w, nullptr, 0, info);
}

/// A = U S V', with V' stored.
template <class E>
status gesvd(handle h, signed char left, signed char right, int64_t m, int64_t n, E *a, int64_t lda,
             detail::real_t<E> *s, E *u, int64_t ldu, E *vt, int64_t ldvt, E *, int, detail::real_t<E> *,
             int *info) {
  using namespace detail;
  return call(h, n >= 0 && spans(lda, m), m && n, info, [=](sycl::queue &queue) {
    return singular(queue, left, right, m, n, native(a), lda, s, native(u), ldu, native(vt), ldvt);
  });
}
template <class Options>
status gesvd_64(handle h, Options, signed char left, signed char right, int64_t m, int64_t n, data_type type,
                void *a, int64_t lda, data_type, void *s, data_type, void *u, int64_t ldu, data_type,
                void *vt, int64_t ldvt, data_type compute, void *, size_t, void *, size_t, int *info) {
  using namespace detail;
  return typed(type, compute == type, [&](auto *t) {
    return gesvd(h, left, right, m, n, as(t, a), lda, as_real(t, s), as(t, u), ldu, as(t, vt), ldvt, t, 0,
                 nullptr, info);
  });
}

/// A = U S V', with V stored, by gesvd in place of the Jacobi method. A batch is solved one matrix at a time.
template <class E>
status gesvdj(handle h, eig_mode mode, int thin, int m, int n, E *a, int lda, detail::real_t<E> *s, E *u,
              int ldu, E *v, int ldv, E *, int, int *info, gesvdj_options) {
  return detail::singular_with_v(h, mode, thin, m, n, detail::native(a), lda, s, detail::native(u), ldu,
                                 detail::native(v), ldv, info, 1);
}
template <class E>
status gesvdj_batched(handle h, eig_mode mode, int m, int n, E *a, int lda, detail::real_t<E> *s, E *u,
                      int ldu, E *v, int ldv, E *, int, int *info, gesvdj_options, int batch) {
  return detail::singular_with_v(h, mode, false, m, n, detail::native(a), lda, s, detail::native(u), ldu,
                                 detail::native(v), ldv, info, batch);
}

} // namespace syclify::solver
