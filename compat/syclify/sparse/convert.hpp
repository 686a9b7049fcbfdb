// cuSPARSE's conversions between formats. Sorts and the transposition order their indices on the host.
#pragma once

#include <syclify/detail/sparse_matrix.hpp>

namespace syclify::sparse {
namespace detail {

template <class T> std::vector<int64_t> nonzero_offsets(sycl::queue &queue, const dense_matrix_state &lines) {
  return offsets_of(queue, lines.rows, 0, [=](int64_t row) {
    int64_t count = 0;
    for (int64_t column = 0; column < lines.columns; ++column)
      count += lines.at<T>(row, column) != T();
    return count;
  });
}

inline status dense_to_sparse(handle h, const_dense_matrix from, matrix to, bool with_elements) {
  return checked([&] {
    require(from && to && from->rows == to->rows && from->columns == to->columns);
    run_typed(h, to->type, {from->type},
              [=, lines = from->turned(to->form == format_csc), m = *to](sycl::queue &queue, auto zero) {
                using T = decltype(zero);
                const std::vector<int64_t> offsets = nonzero_offsets<T>(queue, lines);
                if (!with_elements) // a captured conversion may outlive the descriptor
                  to->nnz = offsets.back();
                temporary<int64_t> starts(queue, offsets.size());
                upload(queue, starts.get(), offsets);
                for_each_index(queue, offsets.size(), [=, starts = starts.get()](int64_t line) {
                  int64_t e = starts[line];
                  if (m.form != format_coo && m.outer.data)
                    m.outer.set(line, e + m.base);
                  for (int64_t i = 0; with_elements && line < lines.rows && i < lines.columns; ++i)
                    if (const T value = lines.at<T>(line, i); value != T()) {
                      if (m.form == format_coo)
                        m.outer.set(e, line + m.base);
                      m.inner.set(e, i + m.base), static_cast<T *>(m.values)[e++] = value;
                    }
                });
              });
  });
}

inline std::vector<int> expand(const std::vector<int> &offsets, int nnz) {
  std::vector<int> lines(nnz);
  for (size_t line = 0; line + 1 < offsets.size(); ++line)
    for (int e = offsets[line] - offsets[0]; e < std::min(offsets[line + 1] - offsets[0], nnz); ++e)
      lines[e] = line + offsets[0];
  return lines;
}

inline std::vector<int> sorted_order(const std::vector<int> &lines, const std::vector<int> &within) {
  std::vector<int> order(lines.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return std::tie(lines[a], within[a]) < std::tie(lines[b], within[b]);
  });
  return order;
}

template <class T>
void upload_in_order(sycl::queue &queue, T *to, const std::vector<T> &from, const std::vector<int> &order) {
  std::vector<T> ordered(order.size());
  std::transform(order.begin(), order.end(), ordered.begin(), [&](int e) { return from[e]; });
  upload(queue, to, ordered);
}

// Sorts by line, then by the first array, and moves each array that is not null.
inline void sort_elements(sycl::queue &queue, const std::vector<int> &lines,
                          std::initializer_list<int *> arrays) {
  const std::vector<int> order = sorted_order(lines, download(queue, *arrays.begin(), lines.size()));
  for (int *array : arrays)
    if (array)
      upload_in_order(queue, array, download(queue, array, order.size()), order);
}

} // namespace detail

/// Fills a dense matrix from a sparse one.
inline status sparse_to_dense(handle h, const_matrix from, dense_matrix to, sparse_to_dense_algorithm,
                              void *) {
  return detail::checked([&] {
    detail::require(from && to && from->rows == to->rows && from->columns == to->columns);
    detail::run_typed(h, to->type, {from->type}, [m = *from, dense = *to](sycl::queue &queue, auto zero) {
      using T = decltype(zero);
      const dense_matrix_state by_columns = dense.turned(dense.order == order_row);
      detail::for_each_element(queue, by_columns.rows, by_columns.columns, 1,
                               [=](int64_t i, int64_t j, int64_t) { by_columns.at<T>(i, j) = T(); });
      detail::for_each_index(queue, m.nnz, [=](int64_t e) {
        const auto [row, column] = m.position(e);
        dense.at<T>(row, column) = static_cast<T *>(m.values)[e];
      });
    });
  });
}

/// The steps from a dense matrix to a sparse one: its offsets and size, then its elements.
inline status dense_to_sparse_analysis(handle h, const_dense_matrix from, matrix to,
                                       dense_to_sparse_algorithm, void *) {
  return detail::dense_to_sparse(h, from, to, false);
}
inline status dense_to_sparse(handle h, const_dense_matrix from, matrix to, dense_to_sparse_algorithm,
                              void *) {
  return detail::dense_to_sparse(h, from, to, true);
}

/// Counts the elements of a dense matrix that are not zero, in each row or column and in all.
template <class E>
status count_nonzeros(handle h, direction by, int m, int n, properties, const E *a, int lda, int *each,
                      int *total) {
  return detail::submit(h, m >= 0 && n >= 0 && lda >= m, [=](sycl::queue &queue) {
    const dense_matrix_state dense{m, n, lda, const_cast<E *>(a), {}, order_col};
    const auto offsets =
        detail::nonzero_offsets<detail::native_t<E>>(queue, dense.turned(by == direction_column));
    std::vector<int> counts(offsets.size() - 1);
    std::transform(offsets.begin() + 1, offsets.end(), offsets.begin(), counts.begin(), std::minus<>());
    detail::upload(queue, each, counts), detail::deliver(queue, total, int(offsets.back()));
  });
}

/// Converts between the row of each element and the offset of each row.
inline status coo_to_csr(handle h, const int *rows, int nnz, int m, int *offsets, index_base base) {
  return detail::submit(h, nnz >= 0 && m >= 0,
                        [=](sycl::queue &queue) { detail::compress(queue, rows, nnz, m, base, offsets); });
}
inline status csr_to_coo(handle h, const int *offsets, int nnz, int m, int *rows, index_base base) {
  return detail::submit(h, nnz >= 0 && m >= 0, [=](sycl::queue &queue) {
    detail::for_each_index(queue, nnz, [=](int64_t e) {
      rows[e] = detail::indices(offsets).count_below(m + 1, e + base + 1) - 1 + base;
    });
  });
}

/// Transposes a CSR matrix.
inline status csr_to_csc(handle h, int m, int n, int nnz, const void *values, const int *offsets,
                         const int *columns, void *csc_values, int *csc_offsets, int *csc_rows,
                         data_type type, action copy, index_base base, csr_to_csc_algorithm, void *) {
  using namespace detail;
  return submit(h, m >= 0 && n >= 0 && nnz >= 0, [=](sycl::queue &queue) {
    const std::vector<int> row_of = expand(download(queue, offsets, m + 1), nnz),
                           column_of = download(queue, columns, nnz);
    const std::vector<int> order = sorted_order(column_of, row_of);
    upload_in_order(queue, csc_rows, column_of, order);
    compress(queue, csc_rows, nnz, n, base, csc_offsets);
    upload_in_order(queue, csc_rows, row_of, order);
    if (copy == action_numeric)
      with_element_type(type, [&](auto t) {
        using T = typename decltype(t)::type;
        upload_in_order(queue, static_cast<T *>(csc_values),
                        download(queue, static_cast<const T *>(values), nnz), order);
      });
  });
}

/// Fills an array with 0, 1, 2 and so on.
inline status identity_permutation(handle h, int n, int *permutation) {
  return detail::submit(h, n >= 0, [=](sycl::queue &queue) {
    detail::for_each_index(queue, n, [=](int64_t i) { permutation[i] = i; });
  });
}

/// Sorts a matrix's indices, and moves the entries of `permutation` with them.
inline status sort_coo_by_row(handle h, int, int, int nnz, int *rows, int *columns, int *permutation,
                              void *) {
  return detail::submit(h, nnz >= 0, [=](sycl::queue &queue) {
    detail::sort_elements(queue, detail::download(queue, rows, nnz), {columns, rows, permutation});
  });
}
inline status sort_coo_by_column(handle h, int m, int n, int nnz, int *rows, int *columns, int *permutation,
                                 void *buffer) {
  return sort_coo_by_row(h, n, m, nnz, columns, rows, permutation, buffer);
}
inline status sort_csr(handle h, int m, int, int nnz, properties, const int *offsets, int *columns,
                       int *permutation, void *) {
  return detail::submit(h, m >= 0 && nnz >= 0, [=](sycl::queue &queue) {
    detail::sort_elements(queue, detail::expand(detail::download(queue, offsets, m + 1), nnz),
                          {columns, permutation});
  });
}
inline status sort_csc(handle h, int m, int n, int nnz, properties p, const int *offsets, int *rows,
                       int *permutation, void *buffer) {
  return sort_csr(h, n, m, nnz, p, offsets, rows, permutation, buffer);
}

} // namespace syclify::sparse
