// Error codes, and each thread's last error.
#pragma once

#include <syclify/core.hpp>

namespace syclify {
namespace types {

/// The result of a host call, with CUDA's values.
enum status {
  success = 0,
  error_invalid_value = 1,
  error_memory_allocation = 2,
  error_invalid_configuration = 9,
  error_no_device = 100,
  error_invalid_device = 101,
  error_launch_out_of_resources = 701,
  error_launch_failure = 719,
  error_not_supported = 801,
  error_unknown = 999,
};

} // namespace types

namespace detail {

SYCLIFY_PROCESS_WIDE inline status &last_error() {
  thread_local status error = success;
  return error;
}

// Records an error for get_last_error, and returns it.
inline status fail(status error) { return error == success ? success : last_error() = error; }

inline status status_of(const sycl::exception &error) {
  if (error.code() == sycl::errc::memory_allocation)
    return error_memory_allocation;
  if (error.code() == sycl::errc::nd_range)
    return error_invalid_configuration;
  if (error.code() == sycl::errc::invalid)
    return error_invalid_value;
  if (error.code() == sycl::errc::feature_not_supported || error.code() == sycl::errc::kernel_not_supported)
    return error_not_supported;
  return error_unknown;
}

// Runs the body of a host helper, which returns a status or throws one, and records any error.
template <class Body> status guarded(Body &&body) {
  try {
    return fail(body());
  } catch (status error) {
    return fail(error);
  } catch (const sycl::exception &error) {
    return fail(status_of(error));
  }
}

} // namespace detail

/// Returns this thread's last error, and clears it.
inline status get_last_error() { return std::exchange(detail::last_error(), success); }

/// Returns this thread's last error.
inline status peek_last_error() { return detail::last_error(); }

/// Describes an error.
inline const char *error_string(status error) { return error == success ? "no error" : "an error occurred"; }

} // namespace syclify
