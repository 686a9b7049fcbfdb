// cuBLAS handles and their settings, and copies of vectors and matrices.
#pragma once

#include <syclify/blas/types.hpp>
#include <syclify/detail/library.hpp>
#include <syclify/pitched.hpp>

namespace syclify::blas {
namespace types {

struct handle_state {
  syclify::stream stream = nullptr;
  pointer_mode pointers = pointer_mode_host;
  math_mode math = default_math;
  atomics_mode atomics = atomics_not_allowed;
  // Results that are bound for ordinary host memory pass through here, one call at a time.
  std::shared_ptr<char> staging;
  std::mutex staging_lock;
};

/// The stream and the modes that calls use.
using handle = handle_state *;

} // namespace types

namespace detail {
using namespace syclify::detail::library;

template <class Body> status checked(Body &&body) {
  return library_call<status>({status_not_initialized, status_alloc_failed, status_invalid_value,
                               status_not_supported, status_execution_failed},
                              body);
}

template <class T> status set(handle h, T handle_state::*setting, T value, bool valid = true) {
  return checked([&] { initialized(h), require(valid), h->*setting = value; });
}

template <class T> status get(handle h, T handle_state::*setting, T *value) {
  return checked([&] { initialized(h), pointee(value) = h->*setting; });
}

// Calls copy(to, its pitch, from, its pitch, width, height, direction) for a column-major matrix.
template <class Copy>
status copy_columns(Copy copy, int64_t rows, int64_t columns, int64_t element_bytes, const void *from,
                    int64_t ld_from, void *to, int64_t ld_to) {
  if (rows < 0 || columns < 0 || element_bytes <= 0 || ld_from <= 0 || ld_to <= 0)
    return status_invalid_value;
  if (ld_from == rows && ld_to == rows)
    ld_from = ld_to = rows *= std::exchange(columns, 1);
  const auto error = copy(to, ld_to * element_bytes, from, ld_from * element_bytes, rows * element_bytes,
                          columns, any_direction);
  return error == success ? status_success : status_mapping_error;
}

} // namespace detail

/// Creates a handle on the default stream, or destroys one.
inline status create(handle *created) {
  return detail::checked(
      [&] { detail::current_device(), detail::pointee(created), *created = new handle_state; });
}
inline status destroy(handle h) {
  return detail::checked([&] { delete &detail::initialized(h); });
}

/// The stream that a handle's calls use.
inline status set_stream(handle h, stream on) { return detail::set(h, &handle_state::stream, on); }
inline status get_stream(handle h, stream *on) { return detail::get(h, &handle_state::stream, on); }

/// Whether scalar arguments and results are on the host or on the device.
inline status set_pointer_mode(handle h, pointer_mode mode) {
  return detail::set(h, &handle_state::pointers, mode,
                     mode == pointer_mode_host || mode == pointer_mode_device);
}
inline status get_pointer_mode(handle h, pointer_mode *mode) {
  return detail::get(h, &handle_state::pointers, mode);
}

/// Permissions to lose precision or repeatability. They are remembered, and never taken up.
inline status set_math_mode(handle h, math_mode mode) { return detail::set(h, &handle_state::math, mode); }
inline status get_math_mode(handle h, math_mode *mode) { return detail::get(h, &handle_state::math, mode); }
inline status set_atomics_mode(handle h, atomics_mode mode) {
  return detail::set(h, &handle_state::atomics, mode);
}
inline status get_atomics_mode(handle h, atomics_mode *mode) {
  return detail::get(h, &handle_state::atomics, mode);
}

/// Offers a workspace, which oneMKL has no need of.
inline status set_workspace(handle h, void *, size_t) {
  return detail::checked([&] { detail::initialized(h); });
}

/// Accepts a request for no log, and refuses any other: oneMKL logs through MKL_VERBOSE.
inline status configure_logger(int on, int, int, const char *) {
  return on ? status_not_supported : status_success;
}

/// Gives the version of cuBLAS that these helpers follow.
inline status get_version(handle, int *version) {
  return detail::checked([&] { detail::pointee(version) = SYCLIFY_BLAS_VERSION; });
}

/// Copies a column-major matrix or a strided vector between the host and the device, in stream order.
inline status copy_matrix_async(int64_t rows, int64_t columns, int64_t element_bytes, const void *from,
                                int64_t ld_from, void *to, int64_t ld_to, stream on) {
  return detail::copy_columns([=](auto... box) { return copy_2d_async(box..., on); }, rows, columns,
                              element_bytes, from, ld_from, to, ld_to);
}
inline status copy_vector_async(int64_t n, int64_t element_bytes, const void *from, int64_t inc_from,
                                void *to, int64_t inc_to, stream on) {
  return copy_matrix_async(1, n, element_bytes, from, inc_from, to, inc_to, on);
}

/// Copies a column-major matrix or a strided vector on the default stream, and waits.
inline status copy_matrix(int64_t rows, int64_t columns, int64_t element_bytes, const void *from,
                          int64_t ld_from, void *to, int64_t ld_to) {
  return detail::copy_columns(copy_2d, rows, columns, element_bytes, from, ld_from, to, ld_to);
}
inline status copy_vector(int64_t n, int64_t element_bytes, const void *from, int64_t inc_from, void *to,
                          int64_t inc_to) {
  return copy_matrix(1, n, element_bytes, from, inc_from, to, inc_to);
}

/// Names a status, or describes it.
inline const char *status_name(status code) { return detail::text_of(code).name; }
inline const char *status_string(status code) { return detail::text_of(code).description; }

} // namespace syclify::blas
