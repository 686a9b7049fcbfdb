// cuBLAS's Ex operations on vectors, whose element types are arguments.
#pragma once

#include <syclify/blas/level1.hpp>
#include <syclify/detail/typed_memory.hpp>

namespace syclify::blas {
namespace detail {

// Runs `full` with the element type, or `narrow` for halves and bfloat16s, which are computed as floats.
template <class Full, class Narrow> status by_type(data_type type, bool agree, Full full, Narrow narrow) {
  status result = status_success;
  const status refusal = checked([&] {
    require(agree, failure::not_supported);
    if (type == real_16f || type == real_16bf)
      result = narrow();
    else
      with_element_type(type, [&](auto t) { result = full(typename decltype(t)::type()); });
  });
  return refusal ? refusal : result;
}

// oneMKL has no promise to sum narrow types as floats.
inline status narrow_dot(handle h, int64_t n, data_type type, const void *x, int64_t incx, const void *y,
                         int64_t incy, void *result, bool root) {
  const auto term = [=](int64_t i) {
    return load<float>(x, type, position(i, n, incx)) * load<float>(y, type, position(i, n, incy));
  };
  const auto add_terms = [=](sycl::queue &queue, uint16_t *to) {
    const auto finish = [=](std::complex<float> sum) {
      store(to, type, 0, root ? sycl::sqrt(sum.real()) : sum.real());
    };
    if (drifts(queue, n))
      return sum_in_double(queue, n, term, finish);
    temporary<float> sum(queue, 1);
    queue.parallel_for(
        sycl::range<1>(n),
        sycl::reduction(sum.get(), sycl::plus<float>(), sycl::property::reduction::initialize_to_identity()),
        [=](sycl::id<1> i, auto &total) { total += term(i); });
    queue.single_task([=, sum = sum.get()] { finish(*sum); });
  };
  return reduce(h, n > 0, static_cast<uint16_t *>(result), add_terms);
}

// y = alpha x, with y itself added if asked.
inline status narrow_scale(handle h, int64_t n, data_type type, const void *alpha, const void *x,
                           int64_t incx, void *y, int64_t incy, bool add) {
  const auto update = [=](sycl::queue &queue, const mkl::value_or_pointer<float> &weight) {
    for_each_index(queue, n, [=](int64_t i) {
      const int64_t at = position(i, n, incy);
      store(y, type, at,
            weight.get() * load<float>(x, type, position(i, n, incx)) +
                (add ? load<float>(y, type, at) : -0.0f));
    });
  };
  return call(h, true, update, by(static_cast<const float *>(alpha)));
}

template <bool Conjugate>
status dot_ex(handle h, int64_t n, const void *x, data_type type, int64_t incx, const void *y,
              data_type y_type, int64_t incy, void *result, data_type result_type) {
  const auto full = [&](auto element) {
    using T = decltype(element);
    if constexpr (Conjugate && is_complex<T>)
      return dotc(h, n, static_cast<const T *>(x), incx, static_cast<const T *>(y), incy,
                  static_cast<T *>(result));
    else
      return dot(h, n, static_cast<const T *>(x), incx, static_cast<const T *>(y), incy,
                 static_cast<T *>(result));
  };
  return by_type(type, y_type == type && result_type == type, full,
                 [&] { return narrow_dot(h, n, type, x, incx, y, incy, result, false); });
}

inline data_type coefficient_type(data_type type) {
  return type == real_16f || type == real_16bf ? real_32f : type;
}

} // namespace detail

/// The dot product. dotc_ex conjugates x.
inline status dot_ex(handle h, int64_t n, const void *x, data_type x_type, int64_t incx, const void *y,
                     data_type y_type, int64_t incy, void *result, data_type result_type, data_type) {
  return detail::dot_ex<false>(h, n, x, x_type, incx, y, y_type, incy, result, result_type);
}
inline status dotc_ex(handle h, int64_t n, const void *x, data_type x_type, int64_t incx, const void *y,
                      data_type y_type, int64_t incy, void *result, data_type result_type, data_type) {
  return detail::dot_ex<true>(h, n, x, x_type, incx, y, y_type, incy, result, result_type);
}

/// The Euclidean norm.
inline status nrm2_ex(handle h, int64_t n, const void *x, data_type type, int64_t incx, void *result,
                      data_type result_type, data_type) {
  const auto full = [&](auto element) {
    using T = decltype(element);
    return nrm2(h, n, static_cast<const T *>(x), incx, static_cast<detail::real_t<T> *>(result));
  };
  return detail::by_type(
      type,
      result_type == (type == complex_32f   ? real_32f
                      : type == complex_64f ? real_64f
                                            : type),
      full, [&] { return detail::narrow_dot(h, incx > 0 ? n : 0, type, x, incx, x, incx, result, true); });
}

/// y += alpha x.
inline status axpy_ex(handle h, int64_t n, const void *alpha, data_type alpha_type, const void *x,
                      data_type type, int64_t incx, void *y, data_type y_type, int64_t incy, data_type) {
  const auto full = [&](auto element) {
    using T = decltype(element);
    return axpy(h, n, static_cast<const T *>(alpha), static_cast<const T *>(x), incx, static_cast<T *>(y),
                incy);
  };
  return detail::by_type(type, y_type == type && alpha_type == detail::coefficient_type(type), full,
                         [&] { return detail::narrow_scale(h, n, type, alpha, x, incx, y, incy, true); });
}

/// x *= alpha.
inline status scal_ex(handle h, int64_t n, const void *alpha, data_type alpha_type, void *x, data_type type,
                      int64_t incx, data_type) {
  const auto full = [&](auto element) {
    using T = decltype(element);
    return scal(h, n, static_cast<const T *>(alpha), static_cast<T *>(x), incx);
  };
  return detail::by_type(type, alpha_type == detail::coefficient_type(type), full, [&] {
    return detail::narrow_scale(h, incx > 0 ? n : 0, type, alpha, x, incx, x, incx, false);
  });
}

} // namespace syclify::blas
