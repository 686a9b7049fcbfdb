// cuSOLVER's sparse solvers and orderings. Each waits for its stream and runs on the host, so its arrays may
// be anywhere.
#pragma once

#include <syclify/detail/mkl.hpp>
#include <syclify/detail/pardiso.hpp>
#include <syclify/solver.hpp>
#include <syclify/sparse.hpp>

namespace syclify::solver {
namespace detail {

// A CSR matrix as the caller gives it. E is void for a pattern.
template <class E> struct csr {
  int rows, columns, nnz;
  sparse::properties properties;
  const E *values;
  const int *offsets, *indices;

  std::vector<entry> read(sycl::queue &queue) const {
    require(rows > 0 && columns > 0 && nnz >= 0 && properties && offsets);
    if (properties->type != sparse::matrix_type_general)
      throw status_matrix_type_not_supported;
    const int base = properties->base;
    const std::vector<int> starts = download(queue, offsets, rows + 1),
                           places = download(queue, indices, nnz);
    require(starts[0] == base && starts[rows] == nnz + base && std::is_sorted(starts.begin(), starts.end()));
    std::vector<entry> entries;
    for (int row = 0; row < rows; ++row)
      for (int e = starts[row] - base; e < starts[row + 1] - base; ++e)
        require(places[e] >= base && places[e] < columns + base),
            entries.push_back({row, places[e] - base, 1});
    if constexpr (!std::is_void_v<E>) {
      const auto numbers = download(queue, native(values), nnz);
      for (int e = 0; e < nnz; ++e)
        entries[e].value = numbers[e];
    }
    return entries;
  }
};
using pattern = csr<void>;

// Runs work(queue) now, after what the stream holds.
template <class Work> status on_host(handle h, Work work) {
  return checked([&] {
    auto &on = resolve(initialized(h).stream);
    syclify::detail::refuse_capture(on), enqueue(on, work);
  });
}

// The factors of a matrix. One with more rows than columns is solved for the least squares.
class factors {
public:
  void load(std::vector<entry> given, int m, int n, bool complex) {
    require(m >= n), entries = std::move(given), rows = m, columns = n, is_complex = complex, solver.reset();
  }
  void shift(wide_number by) {
    for (int i = 0; i < columns; ++i)
      entries.push_back({i, i, -by});
  }
  void factor(bool cholesky) {
    require(rows > 0);
    std::vector<entry> system;
    // The least squares solve [I A; A' 0] [r; x] = [b; 0].
    const int residuals = rows > columns ? rows : 0;
    for (int i = 0; i < residuals; ++i)
      system.push_back({i, i, 1});
    for (const entry &e : entries) {
      if (!cholesky)
        system.push_back({e.row, residuals + e.column, e.value});
      if (cholesky ? e.column <= e.row : residuals > 0)
        system.push_back({residuals + e.column, e.row, std::conj(e.value)});
    }
    solver = std::make_unique<direct_solver>(residuals + columns, std::move(system), is_complex, cholesky);
    solver->factor(), squared = cholesky || residuals > 0;
  }
  int small_pivot(double tolerance) const {
    tolerance = std::max(tolerance, 0.0);
    return std::min(pointee(solver.get()).small_pivot(squared ? tolerance * tolerance : tolerance),
                    columns - 1);
  }
  template <class E> void solve(sycl::queue &queue, const E *b, E *x) {
    using T = native_t<E>;
    require(solver && b && x && is_complex == detail::is_complex<T>);
    const std::vector<T> given = download(queue, native(b), rows);
    wide_vector right(given.begin(), given.end());
    right.resize(rows > columns ? rows + columns : rows);
    const wide_vector all = solver->solve(right);
    std::vector<T> result;
    for (auto value = all.end() - columns; value != all.end(); ++value) {
      if constexpr (detail::is_complex<T>)
        result.emplace_back(*value);
      else
        result.push_back(T(value->real()));
    }
    upload(queue, native(x), result);
  }

private:
  std::vector<entry> entries;
  int rows = 0, columns = 0;
  // Whether the pivots are the squares of those that cuSOLVER would test.
  bool is_complex = false, squared = false;
  std::unique_ptr<direct_solver> solver;
};

template <class E> void load(sycl::queue &queue, factors &into, const csr<E> &a) {
  into.load(a.read(queue), a.rows, a.columns, is_complex<E>);
}

template <class E, bool Cholesky>
status solve_once(handle h, int n, int nnz, sparse::properties p, const E *values, const int *offsets,
                  const int *columns, const E *b, real_t<E> tolerance, int /*reorder*/, E *x,
                  int *singularity) {
  return on_host(h, [=](sycl::queue &queue) {
    factors f;
    load<E>(queue, f, {n, n, nnz, p, values, offsets, columns}), f.factor(Cholesky), f.solve(queue, b, x);
    pointee(singularity) = f.small_pivot(tolerance);
  });
}

// The elements of A + A' that lie above the diagonal.
inline std::vector<entry> edges(sycl::queue &queue, const pattern &a) {
  std::vector<entry> upper;
  for (const entry &e : a.read(queue))
    if (e.row != e.column)
      upper.push_back({std::min(e.row, e.column), std::max(e.row, e.column), 1});
  return upper;
}

inline status order_for_fill(handle h, const pattern &a, direct_solver::ordering method, int *order) {
  return on_host(h, [=](sycl::queue &queue) {
    const auto found = direct_solver(a.rows, edges(queue, a), false, true).reorder(method);
    std::copy(found.begin(), found.end(), &pointee(order));
  });
}

} // namespace detail

namespace types {

/// A handle for the sparse routines, and the factors that they keep between calls.
struct sparse_handle_state : handle_state {};
using sparse_handle = sparse_handle_state *;
template <int Kind> struct factors_state : detail::factors {};
using cholesky_factors = factors_state<0> *;
using host_cholesky_factors = factors_state<1> *;
using qr_factors = factors_state<2> *;
using host_qr_factors = factors_state<3> *;

} // namespace types

/// Solves A x = b by Cholesky's method, from A's lower triangle, or by LU. The singularity is -1, or the
/// place of a small pivot in oneMKL's order of the rows.
template <class E> constexpr auto solve_definite = detail::solve_once<E, true>;
template <class E> constexpr auto solve_square = detail::solve_once<E, false>;

/// The analysis of a pattern, which is left until the values are known.
template <class... Arguments> status analyse(handle h, const Arguments &...) {
  return h ? status_success : status_not_initialized;
}

/// Factors a positive definite matrix from its lower triangle, or solves with the factors.
template <class E>
status factor_definite(handle h, int n, int nnz, sparse::properties p, const E *values, const int *offsets,
                       const int *columns, detail::factors *f, void *) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    detail::load<E>(queue, detail::pointee(f), {n, n, nnz, p, values, offsets, columns}), f->factor(true);
  });
}
template <class E> status solve_factored(handle h, int, const E *b, E *x, detail::factors *f, void *) {
  return detail::on_host(h, [=](sycl::queue &queue) { detail::pointee(f).solve(queue, b, x); });
}

/// The steps to the x that makes (A - shift I) x - b least. The factoring solves too, if it is given b and x.
template <class E>
status load_least_squares(handle h, int m, int n, int nnz, sparse::properties p, const E *values,
                          const int *offsets, const int *columns, E shift, detail::factors *f) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    detail::load<E>(queue, detail::pointee(f), {m, n, nnz, p, values, offsets, columns});
    f->shift(*detail::native(&shift));
  });
}
template <class E>
status factor_least_squares(handle h, int, int, int, E *b, E *x, detail::factors *f, void *) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    detail::pointee(f).factor(false);
    if (b && x)
      f->solve(queue, b, x);
  });
}
template <class E> status solve_least_squares(handle h, int, int n, E *b, E *x, detail::factors *f, void *) {
  return solve_factored<E>(h, n, b, x, f, nullptr);
}

/// Solves for the least squares of each matrix of a batch that shares a pattern.
template <class E>
status solve_least_squares_batched(handle h, int m, int n, int nnz, sparse::properties p, const E *values,
                                   const int *offsets, const int *columns, const E *b, E *x, int batch,
                                   detail::factors *f, void *) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    for (int64_t i = 0; i < batch; ++i) {
      detail::load<E>(queue, detail::pointee(f), {m, n, nnz, p, values + i * nnz, offsets, columns});
      f->factor(false), f->solve(queue, b + i * m, x + i * n);
    }
  });
}

/// Gives -1, or the place of a pivot that is not above the tolerance, in oneMKL's order of the rows.
inline status zero_pivot(handle h, detail::factors *f, double tolerance, int *position) {
  return detail::checked(
      [&] { detail::initialized(h), detail::pointee(position) = detail::pointee(f).small_pivot(tolerance); });
}

/// Orders the rows of a matrix in host memory so that its factors stay sparse.
inline status order_by_degree(handle h, int n, int nnz, sparse::properties p, const int *offsets,
                              const int *columns, int *order) {
  return detail::order_for_fill(h, {n, n, nnz, p, nullptr, offsets, columns},
                                detail::direct_solver::minimum_degree, order);
}
inline status order_by_dissection(handle h, int n, int nnz, sparse::properties p, const int *offsets,
                                  const int *columns, const int64_t * /*options*/, int *order) {
  return detail::order_for_fill(h, {n, n, nnz, p, nullptr, offsets, columns},
                                detail::direct_solver::nested_dissection, order);
}

/// Orders the rows for a narrow band, by the reverse of Cuthill and McKee's search.
inline status order_by_band(handle h, int n, int nnz, sparse::properties p, const int *offsets,
                            const int *columns, int *order) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    const auto edges = detail::edges(queue, {n, n, nnz, p, nullptr, offsets, columns});
    std::vector<std::vector<int>> neighbours(n);
    for (const detail::entry &e : edges)
      neighbours[e.row].push_back(e.column), neighbours[e.column].push_back(e.row);
    const auto by_degree = [&](std::vector<int> rows) {
      std::stable_sort(rows.begin(), rows.end(),
                       [&](int a, int b) { return neighbours[a].size() < neighbours[b].size(); });
      return rows;
    };
    std::vector<int> all(n), visited;
    std::vector<bool> seen(n);
    const auto visit = [&](int row) {
      if (!seen[row])
        seen[row] = true, visited.push_back(row);
    };
    std::iota(all.begin(), all.end(), 0);
    size_t next = 0;
    for (const int start : by_degree(all))
      for (visit(start); next < visited.size(); ++next)
        for (const int row : by_degree(neighbours[visited[next]]))
          visit(row);
    std::reverse_copy(visited.begin(), visited.end(), &detail::pointee(order));
  });
}

/// Replaces a pattern in host memory by A(row_order, column_order), and moves `map` as the values would move.
inline status permute(handle h, int m, int n, int nnz, sparse::properties p, int *offsets, int *columns,
                      const int *row_order, const int *column_order, int *map, void *) {
  return detail::on_host(h, [=](sycl::queue &queue) {
    const auto inverse = [](const int *order, int count) {
      std::vector<int> place(count, -1);
      for (int i = 0; i < count; ++i)
        detail::require(order && order[i] >= 0 && order[i] < count && place[order[i]] < 0),
            place[order[i]] = i;
      return place;
    };
    auto entries = detail::pattern{m, n, nnz, p, nullptr, offsets, columns}.read(queue);
    const std::vector<int> new_row = inverse(row_order, m), new_column = inverse(column_order, n);
    for (int e = 0; e < nnz; ++e)
      entries[e] = {new_row[entries[e].row], new_column[entries[e].column], double(map ? map[e] : 0)};
    std::sort(entries.begin(), entries.end());
    std::fill_n(offsets + 1, m, 0);
    for (int e = 0; e < nnz; ++e) {
      ++offsets[entries[e].row + 1], columns[e] = entries[e].column + p->base;
      if (map)
        map[e] = int(entries[e].value.real());
    }
    std::partial_sum(offsets, offsets + m + 1, offsets);
  });
}

/// Whether a pattern in host memory is symmetric. Each row has its own start and end.
inline status is_symmetric(handle h, int n, int, sparse::properties p, const int *starts, const int *ends,
                           const int *columns, int *symmetric) {
  return detail::checked([&] {
    detail::initialized(h), detail::require(n > 0 && p && starts && ends && columns);
    std::vector<std::pair<int, int>> elements, mirrored;
    for (int row = 0; row < n; ++row)
      for (int e = starts[row] - p->base; e < ends[row] - p->base; ++e)
        elements.emplace_back(row, columns[e] - p->base), mirrored.emplace_back(columns[e] - p->base, row);
    std::sort(elements.begin(), elements.end()), std::sort(mirrored.begin(), mirrored.end());
    detail::pointee(symmetric) = elements == mirrored;
  });
}

} // namespace syclify::solver
