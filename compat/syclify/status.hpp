// Error codes, and each thread's last error.
#pragma once

#include <syclify/backend/process.hpp>
#include <syclify/detail/errors.hpp>

namespace syclify {
namespace types {

#define SYCLIFY_ENUMERATOR(name, value, description) name = value,
/// The result of a host call, with CUDA's values.
enum status { SYCLIFY_ERRORS(SYCLIFY_ENUMERATOR) };

} // namespace types

namespace detail {

// It has no destructor, so that static objects can still call helpers from theirs.
struct thread_state {
  status last_error = success;
  int device = 0;
};

inline status &last_error() { return backend::per_thread<thread_state>().last_error; }

// Records an error for get_last_error, and returns it. Unfinished work is no error.
inline status fail(status error) {
  return error == success || error == error_not_ready ? error : last_error() = error;
}

inline status status_of(const sycl::exception &error) {
  if (error.code() == sycl::errc::memory_allocation)
    return error_memory_allocation;
  if (error.code() == sycl::errc::nd_range)
    return error_invalid_configuration;
  if (error.code() == sycl::errc::invalid || error.code() == sycl::errc::kernel_argument)
    return error_invalid_value;
  if (error.code() == sycl::errc::feature_not_supported || error.code() == sycl::errc::kernel_not_supported)
    return error_not_supported;
  if (error.code() == sycl::errc::build)
    return error_invalid_kernel_image;
  return error_unknown;
}

// The status for the exception being handled. A status cannot carry the SYCL runtime's explanation, and
// many programs check none, so that is printed.
inline status current_status() {
  try {
    throw;
  } catch (status error) {
    return error;
  } catch (const sycl::exception &error) {
    fprintf(stderr, "SYCL error: %s\n", error.what());
    return status_of(error);
  } catch (const std::bad_alloc &) {
    return error_memory_allocation;
  } catch (const std::exception &error) { // from oneMKL or oneDPL
    fprintf(stderr, "SYCL error: %s\n", error.what());
    return error_unknown;
  }
}

// Runs the body of a host helper, which returns a status or throws one, and records any error.
template <class Body> status guarded(Body &&body) {
  try {
    return fail(body());
  } catch (...) {
    return fail(current_status());
  }
}

inline void require(bool condition, status otherwise = error_invalid_value) {
  if (!condition)
    throw otherwise;
}

// What a pointer argument points to.
template <class Object> Object &given(Object *pointer, status otherwise = error_invalid_value) {
  return require(pointer != nullptr, otherwise), *pointer;
}

// Stores a helper's answer through its pointer argument.
template <class Place, class Answer> status give(Place *place, const Answer &answer) {
  return given(place) = static_cast<Place>(answer), success;
}

struct error_text {
  int value;
  const char *name, *description;
};

inline const error_text *find_error(int value) {
#define SYCLIFY_ERROR_TEXT(name, value, description) {value, #name, description},
  static constexpr error_text texts[] = {SYCLIFY_ERRORS(SYCLIFY_ERROR_TEXT)};
  for (const error_text &text : texts)
    if (text.value == value)
      return &text;
  return nullptr;
}

} // namespace detail

/// Returns this thread's last error, and clears it.
inline status get_last_error() { return std::exchange(detail::last_error(), success); }

/// Returns this thread's last error.
inline status peek_last_error() { return detail::last_error(); }

/// Describes an error, in other words than CUDA's.
inline const char *error_string(status error) {
  const detail::error_text *text = detail::find_error(error);
  return text ? text->description : "not an error code";
}

/// Returns an error's name in this library, such as "error_invalid_value".
inline const char *error_name(status error) {
  const detail::error_text *text = detail::find_error(error);
  return text ? text->name : error_string(error);
}

} // namespace syclify
