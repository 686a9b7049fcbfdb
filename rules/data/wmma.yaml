area: wmma
defaults: {include: warp_matrix.hpp}
rules:
  <mma.h>: {drop: true}
  nvcuda: {namespace: true, to: syclify::tensor}
  nvcuda::wmma: {namespace: true, to: syclify::tensor::warp_matrix}
  nvcuda::wmma::precision: {namespace: true, to: syclify::tensor::warp_matrix::precision}
  nvcuda::wmma::experimental: {namespace: true, to: syclify::tensor::warp_matrix::experimental}
  nvcuda::wmma::experimental::precision: {namespace: true, to: syclify::tensor::warp_matrix::experimental::precision}
  nvcuda::wmma::matrix_a: syclify::tensor::warp_matrix::matrix_a
  nvcuda::wmma::matrix_b: syclify::tensor::warp_matrix::matrix_b
  nvcuda::wmma::accumulator: syclify::tensor::warp_matrix::accumulator
  nvcuda::wmma::row_major: syclify::tensor::warp_matrix::row_major
  nvcuda::wmma::col_major: syclify::tensor::warp_matrix::col_major
  nvcuda::wmma::layout_t: syclify::tensor::warp_matrix::layout_t
  nvcuda::wmma::mem_row_major: syclify::tensor::warp_matrix::mem_row_major
  nvcuda::wmma::mem_col_major: syclify::tensor::warp_matrix::mem_col_major
  nvcuda::wmma::fill_fragment: syclify::tensor::warp_matrix::fill_fragment
  nvcuda::wmma::precision::tf32: syclify::tensor::warp_matrix::precision::tf32
  nvcuda::wmma::experimental::precision::u4: syclify::tensor::warp_matrix::experimental::precision::u4
  nvcuda::wmma::experimental::precision::s4: syclify::tensor::warp_matrix::experimental::precision::s4
  nvcuda::wmma::experimental::precision::b1: syclify::tensor::warp_matrix::experimental::precision::b1
  nvcuda::wmma::experimental::bmmaBitOp: syclify::tensor::warp_matrix::experimental::bit_operation
  nvcuda::wmma::experimental::bmmaBitOpXOR: syclify::tensor::warp_matrix::experimental::bit_operation_xor
  nvcuda::wmma::experimental::bmmaBitOpAND: syclify::tensor::warp_matrix::experimental::bit_operation_and
  nvcuda::wmma::experimental::bmmaAccumulateOp: syclify::tensor::warp_matrix::experimental::bit_total
  nvcuda::wmma::experimental::bmmaAccumulateOpPOPC: syclify::tensor::warp_matrix::experimental::bit_total_count
  nvcuda::wmma::__float_to_tf32: syclify::tensor::warp_matrix::round_to_tf32
---
area: wmma
defaults: {include: warp_matrix.hpp, effects: [warp, varying]}
rules:
  nvcuda::wmma::fragment: syclify::tensor::warp_matrix::fragment
  nvcuda::wmma::load_matrix_sync: syclify::tensor::warp_matrix::load_matrix_sync
  nvcuda::wmma::store_matrix_sync: syclify::tensor::warp_matrix::store_matrix_sync
  nvcuda::wmma::bmma_sync: syclify::tensor::warp_matrix::bmma_sync
  nvcuda::wmma::mma_sync:
    to: syclify::tensor::warp_matrix::mma_sync
    differs: It multiplies through sub-group shuffles, not a matrix unit, and rounds each partial sum to the nearest.
    example: |
      using namespace nvcuda;
      wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
      wmma::fill_fragment(c, 0.0f);
      wmma::mma_sync(c, a, b, c);
