// cuBLASXt: level 3 on matrices in any memory. One device does the work, on whole copies of them.
#pragma once

#include <syclify/blas/level3.hpp>
#include <syclify/device.hpp>
#include <syclify/memory.hpp>

namespace syclify::blas::xt {
namespace types {

/// Whether host memory may be pinned for a call. It never is.
enum pinning_mode : int { pinning_disabled = 0, pinning_enabled = 1 };

/// The device that calls use, and settings that are only remembered.
struct handle_state {
  blas::handle_state plain;
  int device = -1, tile = 1024;
  pinning_mode pinning = pinning_disabled;
};
using handle = handle_state *;

} // namespace types
using namespace types;

namespace detail {
using namespace syclify::detail::library;
using blas::detail::checked;

inline void succeed(status result) {
  if (result != status_success)
    throw result;
}

template <class T> struct matrix {
  T *at;
  int64_t rows, columns, ld;
};
template <class T> matrix<T> stored(T *at, size_t rows, size_t columns, size_t ld, operation op = op_n) {
  return {at, int64_t(op == op_n ? rows : columns), int64_t(op == op_n ? columns : rows), int64_t(ld)};
}
template <class T> matrix<T> square(T *at, side_mode side, size_t m, size_t n, size_t ld) {
  return stored(at, side == side_left ? m : n, side == side_left ? m : n, ld);
}

// A null matrix, which is allowed beside a coefficient of zero, is not copied.
template <class T> auto copy_to_device(const matrix<T> &m) {
  using element = std::remove_const_t<T>;
  require(m.columns >= 0 && spans(m.ld, m.rows));
  element *copy = nullptr;
  require(malloc_device(&copy, std::max<size_t>(m.ld * m.columns, 1) * sizeof(T)) == success,
          failure::allocation);
  std::shared_ptr<element> owner(copy, free_device);
  if (m.at)
    succeed(copy_matrix(m.rows, m.columns, sizeof(T), m.at, m.ld, copy, m.ld));
  return owner;
}

// Calls routine(plain handle, result, operands...) with copies on the handle's device, and copies the result
// back.
template <class Routine, class T, class... Operands>
status on_copies(handle h, Routine routine, matrix<T> result, Operands... operands) {
  int before = 0;
  get_device(&before);
  const status outcome = checked([&] {
    require(initialized(h).device >= 0 && set_device(h->device) == success, failure::not_initialized);
    const auto copy = copy_to_device(result);
    const auto run = [&](const auto &...copies) {
      succeed(routine(&h->plain, copy.get(), copies.get()...));
      succeed(
          copy_matrix(result.rows, result.columns, sizeof(T), copy.get(), result.ld, result.at, result.ld));
    };
    run(copy_to_device(operands)...);
  });
  return set_device(before), outcome;
}

// The shape that symm and hemm share.
template <class T, auto routine>
status product(handle h, side_mode side, fill_mode uplo, size_t m, size_t n, const T *alpha, const T *a,
               size_t lda, const T *b, size_t ldb, const T *beta, T *c, size_t ldc) {
  const auto run = [&](blas::handle plain, T *z, T *x, T *y) {
    return routine(plain, side, uplo, m, n, alpha, x, lda, y, ldb, beta, z, ldc);
  };
  return on_copies(h, run, stored(c, m, n, ldc), square(a, side, m, n, lda), stored(b, m, n, ldb));
}

template <class T, class Scalar, auto routine>
status rank_k(handle h, fill_mode uplo, operation trans, size_t n, size_t k, const Scalar *alpha, const T *a,
              size_t lda, const Scalar *beta, T *c, size_t ldc) {
  const auto run = [&](blas::handle plain, T *z, T *x) {
    return routine(plain, uplo, trans, n, k, alpha, x, lda, beta, z, ldc);
  };
  return on_copies(h, run, stored(c, n, n, ldc), stored(a, n, k, lda, trans));
}

template <class T, class Beta, auto routine>
status rank_2k(handle h, fill_mode uplo, operation trans, size_t n, size_t k, const T *alpha, const T *a,
               size_t lda, const T *b, size_t ldb, const Beta *beta, T *c, size_t ldc) {
  const auto run = [&](blas::handle plain, T *z, T *x, T *y) {
    return routine(plain, uplo, trans, n, k, alpha, x, lda, y, ldb, beta, z, ldc);
  };
  return on_copies(h, run, stored(c, n, n, ldc), stored(a, n, k, lda, trans), stored(b, n, k, ldb, trans));
}

} // namespace detail

/// Creates or destroys a handle.
inline status create(handle *created) {
  return detail::checked([&] { detail::pointee(created), *created = new handle_state; });
}
inline status destroy(handle h) {
  return detail::checked([&] { delete &detail::initialized(h); });
}

/// Names the devices that calls may use. They use the first.
inline status select_devices(handle h, int count, const int *devices) {
  return detail::checked([&] {
    int present = 0;
    detail::initialized(h), detail::require(count > 0 && devices), get_device_count(&present);
    detail::require(std::all_of(devices, devices + count, [&](int id) { return id >= 0 && id < present; }));
    h->device = devices[0];
  });
}

/// The size of a tile, and whether to pin memory. Neither changes how a call runs.
inline status set_tile_size(handle h, int size) {
  return detail::checked([&] { detail::initialized(h), detail::require(size > 0), h->tile = size; });
}
inline status get_tile_size(handle h, int *size) {
  return detail::checked([&] { detail::pointee(size) = detail::initialized(h).tile; });
}
inline status set_pinning_mode(handle h, pinning_mode mode) {
  return detail::checked([&] { detail::initialized(h).pinning = mode; });
}
inline status get_pinning_mode(handle h, pinning_mode *mode) {
  return detail::checked([&] { detail::pointee(mode) = detail::initialized(h).pinning; });
}

/// The routines of level 3. Each returns when its result is in place.
template <class T>
status gemm(handle h, operation transa, operation transb, size_t m, size_t n, size_t k, const T *alpha,
            const T *a, size_t lda, const T *b, size_t ldb, const T *beta, T *c, size_t ldc) {
  using detail::stored;
  const auto run = [&](blas::handle plain, T *z, T *x, T *y) {
    return blas::gemm(plain, transa, transb, m, n, k, alpha, x, lda, y, ldb, beta, z, ldc);
  };
  return detail::on_copies(h, run, stored(c, m, n, ldc), stored(a, m, k, lda, transa),
                           stored(b, k, n, ldb, transb));
}
template <class T>
status trsm(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, size_t m, size_t n,
            const T *alpha, const T *a, size_t lda, T *b, size_t ldb) {
  const auto run = [&](blas::handle plain, T *y, T *x) {
    return blas::trsm(plain, side, uplo, trans, diag, m, n, alpha, x, lda, y, ldb);
  };
  return detail::on_copies(h, run, detail::stored(b, m, n, ldb), detail::square(a, side, m, n, lda));
}
template <class T>
status trmm(handle h, side_mode side, fill_mode uplo, operation trans, diag_type diag, size_t m, size_t n,
            const T *alpha, const T *a, size_t lda, const T *b, size_t ldb, T *c, size_t ldc) {
  using detail::stored;
  const auto run = [&](blas::handle plain, T *z, T *x, T *y) {
    return blas::trmm(plain, side, uplo, trans, diag, m, n, alpha, x, lda, y, ldb, z, ldc);
  };
  return detail::on_copies(h, run, stored(c, m, n, ldc), detail::square(a, side, m, n, lda),
                           stored(b, m, n, ldb));
}
template <class T> constexpr auto symm = detail::product<T, blas::symm<T>>;
template <class T> constexpr auto hemm = detail::product<T, blas::hemm<T>>;
template <class T> constexpr auto syrk = detail::rank_k<T, T, blas::syrk<T>>;
template <class T> constexpr auto herk = detail::rank_k<T, detail::real_t<T>, blas::herk<T>>;
template <class T> constexpr auto syr2k = detail::rank_2k<T, T, blas::syr2k<T>>;
template <class T> constexpr auto syrkx = detail::rank_2k<T, T, blas::syrkx<T>>;
template <class T> constexpr auto her2k = detail::rank_2k<T, detail::real_t<T>, blas::her2k<T>>;

} // namespace syclify::blas::xt
