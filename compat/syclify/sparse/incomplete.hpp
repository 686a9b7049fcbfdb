// Incomplete LU and Cholesky factors with no fill. oneMKL has neither for SYCL, so they are computed on the
// host.
#pragma once

#include <syclify/detail/sparse_matrix.hpp>

namespace syclify::sparse {
namespace types {

/// Remembers a factorisation's first pivot that is missing or zero.
template <bool Cholesky> struct factor_state {
  static constexpr bool cholesky = Cholesky;
  int zero_pivot = -1;
};
using ilu_record = factor_state<false> *;
using ic_record = factor_state<true> *;

} // namespace types

namespace detail {

// The pattern of a square CSR matrix, from 0.
struct pattern {
  pattern(sycl::queue &queue, int m, int nnz, const int *device_offsets, const int *device_columns, int base)
      : offsets(download(queue, device_offsets, m + 1)), columns(download(queue, device_columns, nnz)),
        diagonal(m, -1) {
    for (auto *array : {&offsets, &columns})
      for (int &index : *array)
        index -= base;
    for (int row = 0; row < m; ++row)
      for (int e = offsets[row]; e < offsets[row + 1]; ++e)
        diagonal[row] = columns[e] == row ? e : diagonal[row];
  }
  std::vector<int> offsets, columns, diagonal;
};

// Factors a row at a time, and returns the first row with no usable pivot, or -1.
template <bool Cholesky, class T> int factor(const pattern &p, std::vector<T> &a) {
  std::vector<int> in_row(p.diagonal.size(), -1);
  for (int i = 0; i < int(in_row.size()); ++i) {
    const int first = p.offsets[i], end = p.offsets[i + 1], pivot = p.diagonal[i];
    if (pivot < 0)
      return i;
    for (int e = first; e < end; ++e)
      in_row[p.columns[e]] = e;
    for (int e = first; e < pivot; ++e) {
      const int k = p.columns[e];
      if constexpr (Cholesky) {
        for (int f = p.offsets[k]; f < p.diagonal[k]; ++f)
          if (const int own = in_row[p.columns[f]]; own >= first)
            a[e] -= a[own] * conjugate(a[f]);
        a[e] /= a[p.diagonal[k]];
        a[pivot] -= a[e] * conjugate(a[e]);
      } else {
        a[e] /= a[p.diagonal[k]];
        for (int f = p.diagonal[k] + 1; f < p.offsets[k + 1]; ++f)
          if (const int own = in_row[p.columns[f]]; own >= first)
            a[own] -= a[e] * a[f];
      }
    }
    if (Cholesky ? !(std::real(a[pivot]) > 0) : a[pivot] == T())
      return i;
    if (Cholesky)
      a[pivot] = std::sqrt(std::real(a[pivot]));
  }
  return -1;
}

} // namespace detail

/// Looks for a row with no diagonal element.
template <class State>
status analyse_pivots(handle h, int m, int nnz, properties p, const void *, const int *offsets,
                      const int *columns, State *record, solve_policy, void *) {
  return detail::submit(
      h, m >= 0 && nnz >= 0 && p && record, [=, base = p ? p->base : 0](sycl::queue &queue) {
        const std::vector<int> diagonal = detail::pattern(queue, m, nnz, offsets, columns, base).diagonal;
        const auto missing = std::find(diagonal.begin(), diagonal.end(), -1);
        record->zero_pivot = missing == diagonal.end() ? -1 : int(missing - diagonal.begin()) + base;
      });
}

/// Factors a CSR matrix in place, by the kind of the record. It stops at a zero pivot.
template <class E, class State>
status incomplete_factor(handle h, int m, int nnz, properties p, E *values, const int *offsets,
                         const int *columns, State *record, solve_policy, void *) {
  using namespace detail;
  return submit(h, m >= 0 && nnz >= 0 && p && record, [=, base = p ? p->base : 0](sycl::queue &queue) {
    auto a = download(queue, native(values), nnz);
    const int row = factor<State::cholesky>(pattern(queue, m, nnz, offsets, columns, base), a);
    record->zero_pivot = row < 0 ? -1 : row + base;
    upload(queue, native(values), a);
  });
}

/// Gives the row of the first pivot that is missing or zero, or -1.
template <class State> status zero_pivot(handle h, State *record, int *position) {
  const status error = detail::submit(
      h, record, [=](sycl::queue &queue) { detail::deliver(queue, position, record->zero_pivot); });
  return error || record->zero_pivot < 0 ? error : status_zero_pivot;
}

} // namespace syclify::sparse
