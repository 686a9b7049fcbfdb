// Tridiagonal systems, for which oneMKL has no solver in SYCL. One work-item solves each, with pivoting.
#pragma once

#include <syclify/detail/mkl.hpp>
#include <syclify/sparse.hpp>

namespace syclify::sparse {
namespace detail {

// How far apart the rows of a system are, and its matrix and its right side from the next system's.
struct spacing {
  int64_t row, matrix, side;
};

template <class E>
status solve_tridiagonal(handle h, bool valid, int64_t m, int64_t systems, spacing apart, const E *below,
                         const E *diagonal, const E *above, E *sides) {
  using T = native_t<E>;
  const auto solve = [=, dl = native(below), d = native(diagonal), du = native(above),
                      all = native(sides)](sycl::queue &queue) {
    // A row of U, from its diagonal on. An exchange of rows fills the third place.
    struct row {
      T first, second, third;
    };
    temporary<row> factors(queue, m * systems);
    for_each_index(queue, systems, [=, upper = factors.get()](int64_t s) {
      const auto of = [&](const T *band, int64_t i) { return band[s * apart.matrix + i * apart.row]; };
      const auto x = [&](int64_t i) -> T & { return all[s * apart.side + i * apart.row]; };
      const auto size = [](T value) { return sycl::fabs(std::real(value)) + sycl::fabs(std::imag(value)); };
      row pivot{of(d, 0), m > 1 ? of(du, 0) : T(), T()};
      for (int64_t i = 1; i < m; ++i) {
        row next{of(dl, i), of(d, i), i + 1 < m ? of(du, i) : T()};
        if (size(next.first) > size(pivot.first))
          std::swap(pivot, next), std::swap(x(i - 1), x(i));
        const T multiple = next.first / pivot.first;
        upper[(i - 1) * systems + s] = pivot, x(i) -= multiple * x(i - 1);
        pivot = {next.second - multiple * pivot.second, next.third - multiple * pivot.third, T()};
      }
      T after = x(m - 1) /= pivot.first, beyond = T();
      for (int64_t i = m - 2; i >= 0; --i) {
        const row u = upper[i * systems + s];
        x(i) = (x(i) - u.second * after - u.third * beyond) / u.first;
        beyond = std::exchange(after, x(i));
      }
    });
  };
  return !h ? status_not_initialized : checked([&] {
    require(valid && m >= 0 && systems >= 0);
    if (m > 0)
      enqueue_mkl(h->stream, solve);
  });
}

} // namespace detail

/// Solves one system for each column of B.
template <class E>
status gtsv(handle h, int m, int n, const E *below, const E *diagonal, const E *above, E *b, int ldb,
            void *) {
  return detail::solve_tridiagonal(h, detail::spans(ldb, m), m, n, {1, 0, ldb}, below, diagonal, above, b);
}

/// Solves a batch of systems that lie one after another, or with their rows interleaved.
template <class E>
status gtsv_strided(handle h, int m, const E *below, const E *diagonal, const E *above, E *x, int batch,
                    int stride, void *) {
  return detail::solve_tridiagonal(h, stride >= m, m, batch, {1, stride, stride}, below, diagonal, above, x);
}
template <class E>
status gtsv_interleaved(handle h, int algorithm, int m, E *below, E *diagonal, E *above, E *x, int batch,
                        void *) {
  return detail::solve_tridiagonal<E>(h, algorithm >= 0 && algorithm <= 2, m, batch, {batch, 1, 1}, below,
                                      diagonal, above, x);
}

} // namespace syclify::sparse
