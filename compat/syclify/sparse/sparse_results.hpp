// cuSPARSE's operations whose result is a sparse matrix.
#pragma once

#include <syclify/detail/sparse_matrix.hpp>

namespace syclify::sparse {
namespace types {

/// Holds a product of sparse matrices, between its computation and its copy to the caller's arrays.
struct spgemm_state {
  matrix_state product{};
  std::shared_ptr<void> arrays[3];
};
using spgemm_record = spgemm_state *;

} // namespace types

namespace detail {

template <class T>
void compute_product(sycl::queue &queue, const matrix_state &a, const matrix_state &b, spgemm_state &record) {
  using namespace mkl::sparse;
  const auto allocate = [&](int which, size_t bytes) {
    return (record.arrays[which] = temporary<char>(queue, bytes).share()).get();
  };
  matrix_state &c =
      record.product = {format_csr, a.rows, b.columns, 0, a.outer, a.outer, nullptr, a.base, a.type};
  c.outer.data = allocate(0, 8 * (a.rows + 1)), c.inner.data = allocate(1, 8),
  c.values = allocate(2, sizeof(T));
  if (a.nnz == 0 || b.nnz == 0)
    return for_each_index(queue, c.rows + 1, [c](int64_t i) { c.outer.set(i, c.base); });
  mkl_matrix<T> left(queue, a), right(queue, b), result(queue, c);
  matmat_descr_t steps = nullptr;
  init_matmat_descr(&steps);
  const std::unique_ptr<matmat_descr_t, void (*)(matmat_descr_t *)> release(&steps, release_matmat_descr);
  set_matmat_data(steps, matrix_view_descr::general, left.op, matrix_view_descr::general, right.op,
                  matrix_view_descr::general);
  temporary<int64_t> size(queue, 1, sycl::usm::alloc::host);
  const auto step = [&](matmat_request request, void *buffer = nullptr) {
    matmat(queue, left.handle, right.handle, result.handle, request, steps, size.get(), buffer, {})
        .wait_and_throw();
    return *size.get();
  };
  temporary<char> estimate(queue, step(matmat_request::get_work_estimation_buf_size));
  step(matmat_request::work_estimation, estimate.get());
  temporary<char> work(queue, step(matmat_request::get_compute_buf_size));
  step(matmat_request::compute, work.get());
  c.nnz = step(matmat_request::get_nnz);
  c.inner.data = allocate(1, 8 * c.nnz), c.values = allocate(2, sizeof(T) * c.nnz);
  result.point_at(c);
  step(matmat_request::finalize);
  sort_matrix(queue, result.handle).wait_and_throw();
}

// The union of one row of two CSR matrices, whose columns are in order.
struct row_union {
  const int *offsets[2], *columns[2];
  int bases[2];

  // Calls visit(column, element of the first or -1, element of the second or -1).
  template <class Visit> void each(int64_t row, Visit visit) const {
    int i = offsets[0][row] - bases[0], j = offsets[1][row] - bases[1];
    for (;;) {
      const int x = i < offsets[0][row + 1] - bases[0] ? columns[0][i] - bases[0] : INT_MAX;
      const int y = j < offsets[1][row + 1] - bases[1] ? columns[1][j] - bases[1] : INT_MAX;
      if (x == INT_MAX && y == INT_MAX)
        return;
      visit(std::min(x, y), x <= y ? i++ : -1, y <= x ? j++ : -1);
    }
  }
};

} // namespace detail

/// The steps of C = alpha A B + beta C for CSR matrices. A step that is given a null buffer only sizes it.
inline status spgemm_estimate(handle h, operation, operation, const void *, const_matrix, const_matrix,
                              const void *, matrix, data_type, spgemm_algorithm, spgemm_record, size_t *bytes,
                              void *) {
  return buffer_size(h, bytes);
}
inline status spgemm_compute(handle h, operation op_a, operation op_b, const void *, const_matrix a,
                             const_matrix b, const void *, matrix c, data_type compute, spgemm_algorithm,
                             spgemm_record record, size_t *bytes, void *buffer) {
  if (!buffer)
    return buffer_size(h, bytes);
  return detail::checked([&] {
    detail::require(a && b && c && record && a->columns == b->rows && c->rows == a->rows &&
                    c->columns == b->columns);
    detail::require(op_a == operation_non_transpose && op_b == op_a && a->form == format_csr &&
                        b->form == format_csr && c->form == format_csr && a->outer.type == a->inner.type,
                    detail::failure::not_supported);
    detail::run_typed(h, compute, {a->type, b->type, c->type},
                      [a = *a, b = *b, record](sycl::queue &queue, auto zero) {
                        detail::compute_product<decltype(zero)>(queue, a, b, *record);
                      });
    c->nnz = record->product.nnz;
  });
}
inline status spgemm_copy(handle h, operation, operation, const void *alpha, const_matrix, const_matrix,
                          const void *beta, matrix c, data_type compute, spgemm_algorithm,
                          spgemm_record record) {
  return detail::checked([&] {
    detail::require(c && record && record->arrays[0]);
    const auto copy = [to = *c, from = record->product](sycl::queue &queue, auto zero, auto x, auto y) {
      using T = decltype(zero);
      detail::for_each_index(queue, std::max(from.nnz, from.rows + 1), [=](int64_t i) {
        if (i <= from.rows)
          to.outer.set(i, from.outer[i] - from.base + to.base);
        if (i >= from.nnz)
          return;
        to.inner.set(i, from.inner[i] - from.base + to.base);
        T &value = static_cast<T *>(to.values)[i];
        value = x.in_kernel() * static_cast<T *>(from.values)[i] + y.times(value);
      });
      queue.wait_and_throw(); // the record may be destroyed next
    };
    detail::run_typed(h, compute, {c->type, record->product.type}, copy, alpha, beta);
  });
}

/// C = alpha op(A) op(B) + beta C, at only the elements that C stores.
inline status sddmm(handle h, operation op_a, operation op_b, const void *alpha, const_dense_matrix a,
                    const_dense_matrix b, const void *beta, matrix c, data_type compute, sddmm_algorithm,
                    void *) {
  return detail::checked([&] {
    detail::require(op_a != operation_conjugate_transpose && op_b != operation_conjugate_transpose,
                    detail::failure::not_supported);
    const dense_matrix_state left = detail::pointee(a).turned(op_a), right = detail::pointee(b).turned(op_b);
    detail::require(c && left.rows == c->rows && right.columns == c->columns && left.columns == right.rows);
    const auto sample = [=, all = *c](sycl::queue &queue, auto zero, auto x, auto y) {
      using T = decltype(zero);
      detail::for_each_element(queue, all.nnz, 1, all.batch, [=](int64_t e, int64_t, int64_t i) {
        const matrix_state one = all.member<T>(i);
        const auto [row, column] = one.position(e);
        T sum{}, &value = static_cast<T *>(one.values)[e];
        for (int64_t k = 0; k < left.columns; ++k)
          sum += left.at<T>(row, k, i) * right.at<T>(k, column, i);
        value = x.in_kernel() * sum + y.times(value);
      });
    };
    detail::run_typed(h, compute, {a->type, b->type, c->type}, sample, alpha, beta);
  });
}

/// The steps of C = alpha A + beta B for CSR matrices: the offsets and size of C, then its elements.
inline status csrgeam_nnz(handle h, int m, int, properties a, int, const int *a_offsets, const int *a_columns,
                          properties b, int, const int *b_offsets, const int *b_columns, properties c,
                          int *c_offsets, int *nnz, void *) {
  if (!a || !b || !c)
    return status_invalid_value;
  const detail::row_union both{{a_offsets, b_offsets}, {a_columns, b_columns}, {a->base, b->base}};
  return detail::submit(h, m >= 0, [=, base = c->base](sycl::queue &queue) {
    const auto offsets = detail::offsets_of(queue, m, base, [=](int64_t row) {
      int count = 0;
      return both.each(row, [&](int, int, int) { ++count; }), count;
    });
    detail::upload(queue, c_offsets, std::vector<int>(offsets.begin(), offsets.end()));
    detail::deliver(queue, nnz, int(offsets.back() - base));
  });
}
template <class E>
status csrgeam(handle h, int m, int, const E *alpha, properties a, int, const E *a_values,
               const int *a_offsets, const int *a_columns, const E *beta, properties b, int,
               const E *b_values, const int *b_offsets, const int *b_columns, properties c, E *c_values,
               int *c_offsets, int *c_columns, void *) {
  using namespace detail;
  using T = native_t<E>;
  return checked([&] {
    initialized(h), require(a && b && c && m >= 0);
    const row_union both{{a_offsets, b_offsets}, {a_columns, b_columns}, {a->base, b->base}};
    enqueue_mkl(h->stream, [=, base = c->base, x = coefficient<T>(h, alpha),
                            y = coefficient<T>(h, beta)](sycl::queue &queue) {
      for_each_index(queue, m, [=](int64_t row) {
        int at = c_offsets[row] - base;
        both.each(row, [&](int column, int i, int j) {
          c_columns[at] = column + base;
          native(c_values)[at++] =
              (i < 0 ? T() : x.times(native(a_values)[i])) + (j < 0 ? T() : y.times(native(b_values)[j]));
        });
      });
    });
  });
}

} // namespace syclify::sparse
