// A sparse matrix as oneMKL takes it.
// syclify-link: -lmkl_sycl_sparse -lmkl_sycl_blas -lmkl_intel_lp64 -lmkl_tbb_thread -lmkl_core
#pragma once

#include <syclify/detail/mkl.hpp>
#include <syclify/sparse.hpp>

#include <oneapi/mkl/spblas.hpp>

#include <numeric>
#include <optional>

namespace syclify::sparse::detail {

template <class Work> status submit(handle h, bool valid, Work work) {
  return h ? checked([&] { require(valid), enqueue_mkl(h->stream, work); }) : status_not_initialized;
}

// Runs work(queue, T(), coefficients...) on the handle's stream, for operands that are all of one type.
template <class Work, class... Coefficients>
void run_typed(handle h, data_type compute, std::initializer_list<data_type> operands, Work work,
               Coefficients... at) {
  initialized(h);
  require(std::all_of(operands.begin(), operands.end(), [=](data_type type) { return type == compute; }),
          failure::not_supported);
  with_element_type(compute, [&](auto t) {
    using T = typename decltype(t)::type;
    enqueue_mkl(h->stream, [work, scalars = std::tuple<std::conditional_t<true, scalar<T>, Coefficients>...>{
                                      coefficient<T>(h, at)...}](sycl::queue &queue) {
      std::apply([&](auto... each) { work(queue, T(), each...); }, scalars);
    });
  });
}

// Gives the offset at which each line starts, from the line of each element, which must be in order.
inline void compress(sycl::queue &queue, indices line_of, int64_t nnz, int64_t lines, int base,
                     indices offsets) {
  for_each_index(queue, lines + 1,
                 [=](int64_t line) { offsets.set(line, line_of.count_below(nnz, line + base) + base); });
}

// Waits, and gives the offsets of lines whose lengths a kernel computes as length(line).
template <class Length>
std::vector<int64_t> offsets_of(sycl::queue &queue, int64_t lines, int base, Length length) {
  temporary<int64_t> lengths(queue, lines + 1);
  for_each_index(queue, lines + 1,
                 [=, to = lengths.get()](int64_t i) { to[i] = i == 0 ? base : length(i - 1); });
  std::vector<int64_t> offsets = download(queue, lengths.get(), lines + 1);
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  return offsets;
}

// op(A) as an operation on a CSR matrix, which is the one form that oneMKL takes everywhere. It is made for
// each call, over the caller's own arrays where it can be, so that changes to them are always seen.
template <class T> class mkl_matrix {
public:
  mkl_matrix(sycl::queue &queue, matrix_state m, operation wanted = operation_non_transpose,
             bool takes_coo = false)
      : queue(queue) {
    if (m.form == format_coo && !takes_coo) {
      const indices rows = m.outer;
      m.outer.data = offsets.emplace(queue, m.rows + 1).get();
      compress(queue, rows, m.nnz, m.rows, m.base, m.outer), m.form = format_csr;
    }
    if (m.outer.wide() != m.inner.wide()) {
      indices &narrow = m.outer.wide() ? m.inner : m.outer;
      const int64_t count = m.outer.wide() ? m.nnz : m.lines() + 1;
      int64_t *to = widened.emplace(queue, count).get();
      for_each_index(queue, count, [=, from = narrow](int64_t i) { to[i] = from[i]; });
      narrow = {to, index_64i};
    }
    const bool by_columns = m.form == format_csc,
               conjugated = is_complex<T> && wanted == operation_conjugate_transpose;
    if (by_columns && conjugated) {
      T *to = conjugates.emplace(queue, m.nnz).get();
      for_each_index(queue, m.nnz,
                     [=, from = static_cast<T *>(m.values)](int64_t i) { to[i] = conjugate(from[i]); });
      m.values = to;
    }
    op = by_columns == (wanted != operation_non_transpose) ? mkl::transpose::nontrans
         : conjugated                                      ? mkl::transpose::conjtrans
                                                           : mkl::transpose::trans;
    triangle = by_columns == (m.fill == fill_mode_upper) ? mkl::uplo::lower : mkl::uplo::upper;
    diagonal = m.diagonal == diag_type_unit ? mkl::diag::unit : mkl::diag::nonunit;
    mkl::sparse::init_matrix_handle(&handle);
    point_at(m);
  }
  mkl_matrix(const mkl_matrix &) = delete;
  ~mkl_matrix() { mkl::sparse::release_matrix_handle(queue, &handle); }

  void point_at(const matrix_state &m) { m.outer.wide() ? point_at<int64_t>(m) : point_at<int32_t>(m); }

  mkl::sparse::matrix_handle_t handle = nullptr;
  mkl::transpose op;
  mkl::uplo triangle;
  mkl::diag diagonal;

private:
  template <class Index> void point_at(const matrix_state &m) {
    const auto set = [&](auto routine) {
      routine(queue, handle, m.lines(), m.rows + m.columns - m.lines(), m.nnz, mkl::index_base(m.base),
              static_cast<Index *>(m.outer.data), static_cast<Index *>(m.inner.data),
              static_cast<T *>(m.values));
    };
    if (m.form == format_coo)
      set([](auto &&...arguments) { mkl::sparse::set_coo_data(arguments...); });
    else
      set([](auto &&...arguments) { mkl::sparse::set_csr_data(arguments...); });
  }

  sycl::queue &queue;
  std::optional<temporary<int64_t>> offsets, widened;
  std::optional<temporary<T>> conjugates;
};

} // namespace syclify::sparse::detail
