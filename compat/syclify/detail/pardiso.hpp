// oneMKL's sparse direct solver, which runs on the host, in double precision.
// syclify-link: -lmkl_intel_lp64 -lmkl_tbb_thread -lmkl_core
#pragma once

#include <syclify/detail/library.hpp>

#include <mkl_pardiso.h>

#include <complex>
#include <numeric>

namespace syclify::detail::library {

using wide_number = std::complex<double>;
using wide_vector = std::vector<wide_number>;

// An element of a sparse matrix, with indices from 0.
struct entry {
  int row, column;
  wide_number value;
  bool operator<(const entry &other) const {
    return std::pair(row, column) < std::pair(other.row, other.column);
  }
};

class direct_solver {
public:
  enum ordering { minimum_degree = 0, nested_dissection = 2 };

  // A definite matrix is given by its upper triangle.
  direct_solver(int size, std::vector<entry> given, bool is_complex, bool definite)
      : n(size), kind(definite ? (is_complex ? 4 : 2) : (is_complex ? 13 : 11)), is_complex(is_complex),
        offsets(size + 1), order(size) {
    // PARDISO wants each diagonal element stored, and no element twice.
    for (int i = 0; i < size; ++i)
      given.push_back({i, i, 0});
    std::sort(given.begin(), given.end());
    for (const entry &e : given) {
      if (entries.empty() || entries.back() < e)
        entries.push_back(e), columns.push_back(e.column), ++offsets[e.row + 1];
      else
        entries.back().value += e.value;
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    for (const entry &e : entries)
      append(values, e.value);
    pardisoinit(state, &kind, settings);
    settings[from_zero] = 1;
  }
  direct_solver(const direct_solver &) = delete;
  ~direct_solver() { run(-1); }

  // Gives the row that takes each place in an order that keeps the factors sparse.
  std::vector<MKL_INT> reorder(ordering method) {
    settings[reordering] = method, settings[permutation] = 2;
    return check(run(11)), order;
  }

  void factor() {
    // Without scaling, the pivots can be held against the caller's tolerance.
    settings[scaling] = 0, settings[keep_pivots] = 1, settings[refinements] = 10;
    if (const MKL_INT error = run(12); error == zero_pivot) {
      failed_at = std::clamp<int>(settings[bad_pivot] - 1, 0, n - 1);
    } else {
      check(error);
      std::vector<double> factored(n * (1 + is_complex)), original(factored.size());
      MKL_INT failure = 0;
      pardiso_getdiag(state, factored.data(), original.data(), &one, &failure), check(failure);
      for (const wide_number pivot : unpacked(factored))
        pivots.push_back(std::abs(pivot));
      // A pivot that PARDISO had to enlarge may only be the fault of its fixed order.
      if (settings[enlarged_pivots] > 0 && !is_invertible())
        failed_at = std::min_element(pivots.begin(), pivots.end()) - pivots.begin();
    }
  }

  // The place of a pivot that is not above the tolerance, or -1.
  int small_pivot(double tolerance) const {
    if (failed_at >= 0 || settings[enlarged_pivots] > 0)
      return failed_at;
    const auto found = std::find_if(pivots.begin(), pivots.end(), [=](double p) { return !(p > tolerance); });
    return found == pivots.end() ? -1 : int(found - pivots.begin());
  }

  // A matrix that could not be factored gives NaNs.
  wide_vector solve(const wide_vector &b) {
    if (failed_at >= 0)
      return wide_vector(n, std::numeric_limits<double>::quiet_NaN());
    std::vector<double> right, x(n * (1 + is_complex));
    for (const wide_number value : b)
      append(right, value);
    return check(run(33, right.data(), x.data())), unpacked(x);
  }

private:
  // Places in PARDISO's array of settings and results.
  enum {
    reordering = 1,
    permutation = 4,
    refinements = 7,
    scaling = 10,
    enlarged_pivots = 13,
    bad_pivot = 29,
    from_zero = 34,
    keep_pivots = 55
  };
  static constexpr MKL_INT one = 1, silent = 0, no_memory = -2, zero_pivot = -4;

  MKL_INT run(MKL_INT phase, double *b = nullptr, double *x = nullptr) {
    MKL_INT error = 0;
    pardiso(state, &one, &one, &kind, &phase, &n, values.data(), offsets.data(), columns.data(), order.data(),
            &one, settings, &silent, b, x, &error);
    return error;
  }
  static void check(MKL_INT error) {
    require(error == 0, error == no_memory ? failure::allocation : failure::execution);
  }
  void append(std::vector<double> &to, wide_number value) const {
    to.push_back(value.real());
    if (is_complex)
      to.push_back(value.imag());
  }
  wide_vector unpacked(const std::vector<double> &from) const {
    wide_vector numbers(n);
    for (size_t i = 0; i < numbers.size(); ++i)
      numbers[i] = is_complex ? wide_number(from[2 * i], from[2 * i + 1]) : from[i];
    return numbers;
  }
  // Whether an irregular vector can be had back from its product with the matrix.
  bool is_invertible() {
    const auto probe = [](int i) { return std::sin(i + 1.0); };
    wide_vector product(n);
    for (const entry &e : entries)
      product[e.row] += e.value * probe(e.column);
    int i = 0;
    const wide_vector back = solve(product);
    return std::all_of(back.begin(), back.end(),
                       [&](wide_number x) { return std::abs(x - probe(i++)) < 1e-4; });
  }

  const MKL_INT n, kind;
  const bool is_complex;
  std::vector<entry> entries;
  std::vector<MKL_INT> offsets, columns, order;
  std::vector<double> values, pivots;
  void *state[64] = {};
  MKL_INT settings[64] = {};
  int failed_at = -1;
};

} // namespace syclify::detail::library
