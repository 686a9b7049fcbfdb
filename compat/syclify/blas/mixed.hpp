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

/// gemm_ex in single precision, real or complex.
inline status gemm_single_ex(handle h, operation transa, operation transb, int64_t m, int64_t n, int64_t k,
                             const void *alpha, const void *a, data_type a_type, int64_t lda, const void *b,
                             data_type b_type, int64_t ldb, const void *beta, void *c, data_type c_type,
                             int64_t ldc) {
  return gemm_ex(h, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                 compute_32f, gemm_default);
}

} // namespace syclify::blas
