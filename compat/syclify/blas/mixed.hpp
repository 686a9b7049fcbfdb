// cuBLAS's Ex products, whose element types are arguments.
#pragma once

#include <syclify/blas/level3.hpp>
#include <syclify/detail/blas_product.hpp>

namespace syclify::blas {
namespace detail {

// A compute type, or the data type that older code gives in its place.
struct precision {
  precision(data_type type) : scale(type) {}
  precision(compute_type type)
      : scale(type == compute_16f || type == compute_16f_pedantic   ? real_16f
              : type == compute_64f || type == compute_64f_pedantic ? real_64f
              : type == compute_32i || type == compute_32i_pedantic ? real_32i
                                                                    : real_32f) {}
  data_type scale;
};

inline status run_product(handle h, const product &p, precision compute, const void *alpha,
                          const void *beta) {
  return checked([&] {
    const bool device_mode = initialized(h).pointers == pointer_mode_device;
    const data_type scale = p.d.type == complex_32f || p.d.type == complex_64f ? p.d.type : compute.scale;
    enqueue_mkl(h->stream, plan_product(p, scale, alpha, beta, device_mode));
  });
}

} // namespace detail

/// C = alpha op(A) op(B) + beta C, alone or in a batch. The fast compute types get full precision.
inline status gemm_strided_batched_ex(handle h, operation transa, operation transb, int64_t m, int64_t n,
                                      int64_t k, const void *alpha, const void *a, data_type a_type,
                                      int64_t lda, int64_t stride_a, const void *b, data_type b_type,
                                      int64_t ldb, int64_t stride_b, const void *beta, void *c,
                                      data_type c_type, int64_t ldc, int64_t stride_c, int64_t batch,
                                      detail::precision compute, gemm_algorithm) {
  const detail::operand result{c, c_type, ldc, stride_c};
  return detail::run_product(h,
                             {m,
                              n,
                              k,
                              batch,
                              {a, a_type, lda, stride_a, transa},
                              {b, b_type, ldb, stride_b, transb},
                              result,
                              result},
                             compute, alpha, beta);
}
inline status gemm_batched_ex(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                              const void *alpha, const void *const *a, data_type a_type, int64_t lda,
                              const void *const *b, data_type b_type, int64_t ldb, const void *beta,
                              void *const *c, data_type c_type, int64_t ldc, int64_t batch,
                              detail::precision compute, gemm_algorithm) {
  const detail::operand result{c, c_type, ldc, 0, op_n, true};
  return detail::run_product(
      h,
      {m, n, k, batch, {a, a_type, lda, 0, transa, true}, {b, b_type, ldb, 0, transb, true}, result, result},
      compute, alpha, beta);
}
inline status gemm_ex(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                      const void *alpha, const void *a, data_type a_type, int64_t lda, const void *b,
                      data_type b_type, int64_t ldb, const void *beta, void *c, data_type c_type, int64_t ldc,
                      detail::precision compute, gemm_algorithm algorithm) {
  return gemm_strided_batched_ex(h, transa, transb, m, n, k, alpha, a, a_type, lda, 0, b, b_type, ldb, 0,
                                 beta, c, c_type, ldc, 0, 1, compute, algorithm);
}

/// Batches of several shapes. Each argument but the arrays of matrices is on the host, with one item a group.
template <class Count>
status gemm_grouped_ex(handle h, const operation *transa, const operation *transb, const Count *m,
                       const Count *n, const Count *k, const void *alpha, const void *const *a,
                       data_type a_type, const Count *lda, const void *const *b, data_type b_type,
                       const Count *ldb, const void *beta, void *const *c, data_type c_type, const Count *ldc,
                       int64_t groups, const Count *sizes, compute_type compute) {
  const data_type scale = detail::precision(compute).scale;
  const auto item = [&](const void *coefficients, int64_t g) {
    return static_cast<const char *>(coefficients) + g * (scale == real_64f ? 8 : scale == real_16f ? 2 : 4);
  };
  status result = detail::checked([&] {
    detail::require(detail::initialized(h).pointers == pointer_mode_host, detail::failure::not_supported);
    detail::require(groups >= 0);
  });
  for (int64_t g = 0, first = 0; g < groups && !result; first += sizes[g++])
    result = gemm_batched_ex(h, transa[g], transb[g], m[g], n[g], k[g], item(alpha, g), a + first, a_type,
                             lda[g], b + first, b_type, ldb[g], item(beta, g), c + first, c_type, ldc[g],
                             sizes[g], compute, gemm_default);
  return result;
}
template <class T, class Count>
status gemm_grouped(handle h, const operation *transa, const operation *transb, const Count *m,
                    const Count *n, const Count *k, const T *alpha, const T *const *a, const Count *lda,
                    const T *const *b, const Count *ldb, const T *beta, T *const *c, const Count *ldc,
                    int64_t groups, const Count *sizes) {
  constexpr bool single = std::is_same_v<T, float>;
  constexpr data_type type = single ? real_32f : real_64f;
  return gemm_grouped_ex(h, transa, transb, m, n, k, alpha, reinterpret_cast<const void *const *>(a), type,
                         lda, reinterpret_cast<const void *const *>(b), type, ldb, beta,
                         reinterpret_cast<void *const *>(c), type, ldc, groups, sizes,
                         single ? compute_32f : compute_64f);
}

/// gemm_ex in single precision, real or complex.
inline status gemm_single_ex(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                             const void *alpha, const void *a, data_type a_type, int64_t lda, const void *b,
                             data_type b_type, int64_t ldb, const void *beta, void *c, data_type c_type,
                             int64_t ldc) {
  return gemm_ex(h, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                 compute_32f, gemm_default);
}

} // namespace syclify::blas
