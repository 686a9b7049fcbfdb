// cuSPARSE's operations between a sparse vector and a dense one.
#pragma once

#include <syclify/detail/sparse_matrix.hpp>

namespace syclify::sparse {
namespace detail {

// Runs body(element of x, the element of y at its place) for each element that x stores.
template <class T, class Body>
void for_each_pair(sycl::queue &queue, const vector_state &x, const dense_vector_state &y, Body body) {
  for_each_index(queue, x.nnz, [=](int64_t e) {
    body(static_cast<T *>(x.values)[e], static_cast<T *>(y.values)[x.where[e] - x.base]);
  });
}

template <class Work, class... Coefficients>
status with_vectors(handle h, const_vector x, const_dense_vector y, Work work, Coefficients... at) {
  return checked([&] {
    require(x && y && x->size == y->size);
    run_typed(
        h, x->type, {y->type},
        [work, x = *x, y = *y](sycl::queue &queue, auto... rest) { work(queue, x, y, rest...); }, at...);
  });
}

inline status move_elements(handle h, const_vector x, const_dense_vector y, bool to_dense) {
  return with_vectors(h, x, y, [=](sycl::queue &queue, auto x, auto y, auto zero) {
    for_each_pair<decltype(zero)>(
        queue, x, y, [=](auto &sparse, auto &dense) { to_dense ? dense = sparse : sparse = dense; });
  });
}

} // namespace detail

/// Copies the elements that x stores from y, or to it.
inline status gather(handle h, const_dense_vector y, vector x) {
  return detail::move_elements(h, x, y, false);
}
inline status scatter(handle h, const_vector x, dense_vector y) {
  return detail::move_elements(h, x, y, true);
}

/// y = alpha x + beta y.
inline status axpby(handle h, const void *alpha, const_vector x, const void *beta, dense_vector y) {
  const auto work = [](sycl::queue &queue, auto x, auto y, auto zero, auto a, auto b) {
    using T = decltype(zero);
    detail::for_each_index(queue, y.size,
                           [=, all = static_cast<T *>(y.values)](int64_t i) { all[i] = b.times(all[i]); });
    detail::for_each_pair<T>(queue, x, y, [=](T &sparse, T &dense) { dense += a.times(sparse); });
  };
  return detail::with_vectors(h, x, y, work, alpha, beta);
}

/// The dot product of x, or of its conjugate, with y. It waits for its stream.
inline status spvv(handle h, operation op, const_vector x, const_dense_vector y, void *result,
                   data_type compute, void *) {
  if (x && x->type != compute)
    return status_not_supported;
  return detail::with_vectors(h, x, y, [=](sycl::queue &queue, auto x, auto y, auto zero) {
    using T = decltype(zero);
    detail::temporary<T> terms(queue, x.nnz);
    detail::for_each_pair<T>(queue, x, y, [=, terms = terms.get()](T &sparse, T &dense) {
      terms[&sparse - static_cast<T *>(x.values)] =
          (op == operation_conjugate_transpose ? detail::conjugate(sparse) : sparse) * dense;
    });
    const std::vector<T> all = detail::download(queue, terms.get(), x.nnz);
    detail::deliver(queue, static_cast<T *>(result), std::reduce(all.begin(), all.end()));
  });
}

} // namespace syclify::sparse
