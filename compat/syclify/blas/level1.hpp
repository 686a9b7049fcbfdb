// cuBLAS level 1: vectors. T is float, double, float2 or double2, for the S, D, C and Z forms.
#pragma once

#include <syclify/detail/blas_call.hpp>

#include <numeric>

namespace syclify::blas {
namespace detail {

template <bool Largest, class T, class Index>
status extreme(handle h, int64_t n, const T *x, int64_t incx, Index *position) {
  const auto find = [](auto &&...arguments) {
    if constexpr (Largest)
      mkl::blas::column_major::iamax(arguments..., mkl::index_base::one);
    else
      mkl::blas::column_major::iamin(arguments..., mkl::index_base::one);
  };
  return reduce(h, n > 0 && incx > 0, position, find, n, x, incx);
}

// A negative increment walks a vector from its end.
inline int64_t position(int64_t i, int64_t n, int64_t increment) {
  return (increment < 0 ? i + 1 - n : i) * increment;
}

// cuBLAS adds in a tree, as oneMKL does on a GPU. On a CPU it keeps a few running totals, and a long sum of
// floats is then wrong in its fourth digit.
inline bool drifts(sycl::queue &queue, int64_t n) { return n > 1024 && queue.get_device().is_cpu(); }

// Calls finish(sum) on the device. Terms and sum are complex floats, which are added as doubles.
template <class Term, class Finish>
void sum_in_double(sycl::queue &queue, int64_t n, Term term, Finish finish) {
  constexpr int64_t parts = 256;
  temporary<std::complex<double>> totals(queue, parts);
  for_each_index(queue, parts, [=, to = totals.get()](int64_t part) {
    std::complex<double> total;
    for (int64_t i = n * part / parts, end = n * (part + 1) / parts; i < end; ++i)
      total += std::complex<float>(term(i));
    to[part] = total;
  });
  queue.single_task([=, from = totals.get()] {
    finish(std::complex<float>(std::accumulate(from, from + parts, std::complex<double>())));
  });
}

template <class T>
void sum_magnitudes(sycl::queue &queue, int64_t n, const T *x, int64_t incx, real_t<T> *sum) {
  if constexpr (std::is_same_v<real_t<T>, float>) {
    if (drifts(queue, n))
      return sum_in_double(
          queue, n,
          [=](int64_t i) { return sycl::fabs(std::real(x[i * incx])) + sycl::fabs(std::imag(x[i * incx])); },
          [=](std::complex<float> total) { *sum = total.real(); });
  }
  mkl::blas::column_major::asum(queue, n, x, incx, sum);
}

template <bool Conjugate, class T>
void sum_products(sycl::queue &queue, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy, T *sum) {
  namespace routines = mkl::blas::column_major;
  if constexpr (std::is_same_v<T, float>) {
    if (drifts(queue, n))
      return void(routines::sdsdot(queue, n, 0.0f, x, incx, y, incy, sum));
  } else if constexpr (std::is_same_v<T, std::complex<float>>) {
    const auto term = [=](int64_t i) {
      const T a = x[position(i, n, incx)];
      return (Conjugate ? conjugate(a) : a) * y[position(i, n, incy)];
    };
    if (drifts(queue, n))
      return sum_in_double(queue, n, term, [=](T total) { *sum = total; });
  }
  if constexpr (!is_complex<T>)
    routines::dot(queue, n, x, incx, y, incy, sum);
  else if constexpr (Conjugate)
    routines::dotc(queue, n, x, incx, y, incy, sum);
  else
    routines::dotu(queue, n, x, incx, y, incy, sum);
}

} // namespace detail

/// Finds the first element of largest or smallest magnitude, counting from 1.
template <class T> status iamax(handle h, int64_t n, const T *x, int64_t incx, int *position) {
  return detail::extreme<true>(h, n, x, incx, position);
}
template <class T> status iamin(handle h, int64_t n, const T *x, int64_t incx, int *position) {
  return detail::extreme<false>(h, n, x, incx, position);
}
template <class T> status iamax_64(handle h, int64_t n, const T *x, int64_t incx, int64_t *position) {
  return detail::extreme<true>(h, n, x, incx, position);
}
template <class T> status iamin_64(handle h, int64_t n, const T *x, int64_t incx, int64_t *position) {
  return detail::extreme<false>(h, n, x, incx, position);
}

/// The sum of magnitudes, and the Euclidean norm.
template <class T> status asum(handle h, int64_t n, const T *x, int64_t incx, detail::real_t<T> *sum) {
  return detail::reduce(h, n > 0 && incx > 0, sum, detail::sum_magnitudes<detail::native_t<T>>, n, x, incx);
}
template <class T> status nrm2(handle h, int64_t n, const T *x, int64_t incx, detail::real_t<T> *norm) {
  return detail::reduce(h, n > 0 && incx > 0, norm, SYCLIFY_MKL_BLAS(nrm2), n, x, incx);
}

/// The dot product. dotc conjugates x.
template <class T>
status dot(handle h, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy, T *sum) {
  return detail::reduce(h, n > 0, sum, detail::sum_products<false, detail::native_t<T>>, n, x, incx, y, incy);
}
template <class T>
status dotc(handle h, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy, T *sum) {
  return detail::reduce(h, n > 0, sum, detail::sum_products<true, detail::native_t<T>>, n, x, incx, y, incy);
}

/// y += alpha x.
template <class T>
status axpy(handle h, int64_t n, const T *alpha, const T *x, int64_t incx, T *y, int64_t incy) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(axpy), n, detail::by(alpha), x, incx, y, incy);
}

/// x *= alpha. scal_real scales a complex vector by a real number.
template <class T> status scal(handle h, int64_t n, const T *alpha, T *x, int64_t incx) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(scal), incx > 0 ? n : 0, detail::by(alpha), x, incx);
}
template <class T> status scal_real(handle h, int64_t n, const detail::real_t<T> *alpha, T *x, int64_t incx) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(scal), incx > 0 ? n : 0, detail::by(alpha), x, incx);
}

/// Copies x to y, or exchanges them.
template <class T> status copy(handle h, int64_t n, const T *x, int64_t incx, T *y, int64_t incy) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(copy), n, x, incx, y, incy);
}
template <class T> status swap(handle h, int64_t n, T *x, int64_t incx, T *y, int64_t incy) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(swap), n, x, incx, y, incy);
}

/// Applies a Givens rotation. rot_real has a real sine for complex vectors.
template <class T>
status rot(handle h, int64_t n, T *x, int64_t incx, T *y, int64_t incy, const detail::real_t<T> *c,
           const T *s) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(rot), n, x, incx, y, incy, detail::by(c), detail::by(s));
}
template <class T>
status rot_real(handle h, int64_t n, T *x, int64_t incx, T *y, int64_t incy, const detail::real_t<T> *c,
                const detail::real_t<T> *s) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(rot), n, x, incx, y, incy, detail::by(c), detail::by(s));
}

/// Constructs a Givens rotation.
template <class T> status rotg(handle h, T *a, T *b, detail::real_t<T> *c, T *s) {
  using detail::via;
  return detail::call(h, true, SYCLIFY_MKL_BLAS(rotg), via(a), via(b), via(c), via(s));
}

/// Applies or constructs a modified Givens rotation.
template <class T> status rotm(handle h, int64_t n, T *x, int64_t incx, T *y, int64_t incy, const T *param) {
  return detail::call(h, true, SYCLIFY_MKL_BLAS(rotm), n, x, incx, y, incy, detail::via(param, 5));
}
template <class T> status rotmg(handle h, T *d1, T *d2, T *x1, const T *y1, T *param) {
  using detail::via;
  return detail::call(h, true, SYCLIFY_MKL_BLAS(rotmg), via(d1), via(d2), via(x1), detail::by(y1),
                      via(param, 5));
}

} // namespace syclify::blas
