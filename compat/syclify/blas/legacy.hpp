// The interface of cublas.h, which has no handles: letters for modes, coefficients by value, and results
// returned.
#pragma once

#include <syclify/blas.hpp>
#include <syclify/memory.hpp>

#include <string_view>
#include <tuple>

namespace syclify::blas {
namespace detail {

inline handle shared_handle() { return &backend::process_wide<handle_state>(); }

struct legacy_state {
  status last_error = status_success;
};

inline status &legacy_error() { return backend::per_thread<legacy_state>().last_error; }

// Converts an argument to the parameter that takes its place in the interface with handles.
template <class Parameter, class Argument> auto modern(const Argument &argument) {
  using pointee = std::remove_const_t<std::remove_pointer_t<Parameter>>;
  if constexpr (std::is_enum_v<Parameter>) {
    const std::string_view letters = std::is_same_v<Parameter, operation>   ? "NTC"
                                     : std::is_same_v<Parameter, fill_mode> ? "LU"
                                     : std::is_same_v<Parameter, side_mode> ? "LR"
                                                                            : "NU";
    const size_t position = letters.find(char(toupper(argument)));
    require(position != letters.npos);
    return Parameter(position);
  } else if constexpr (std::is_pointer_v<Parameter> && !std::is_convertible_v<Argument, Parameter>) {
    struct held {
      mutable pointee value; // rotg overwrites its second number
      operator Parameter() const { return &value; }
    };
    return held{pointee(argument)};
  } else {
    return Parameter(argument);
  }
}

template <class... Parameters, size_t... Index, class Arguments>
void call_legacy(status (*routine)(handle, Parameters...), std::index_sequence<Index...>,
                 const Arguments &arguments) {
  legacy_error() = checked([&] {
    if (status error = routine(shared_handle(), modern<Parameters>(std::get<Index>(arguments))...))
      throw error;
  });
}

} // namespace detail

/// Calls a routine with the arguments that cublas.h gives it, and returns its result, if it has one.
template <class... Parameters, class... Arguments>
auto legacy(status (*routine)(handle, Parameters...), const Arguments &...arguments) {
  const std::index_sequence_for<Parameters...> each;
  if constexpr (sizeof...(Arguments) == sizeof...(Parameters)) {
    detail::call_legacy(routine, each, std::tie(arguments...));
  } else {
    std::remove_pointer_t<std::tuple_element_t<sizeof...(Arguments), std::tuple<Parameters...>>> result{};
    detail::call_legacy(routine, each, std::forward_as_tuple(arguments..., &result));
    return result;
  }
}

/// Starts and ends the use of the interface.
inline status initialize() {
  return detail::checked([] { detail::current_device(); });
}
inline status shut_down() { return set_stream(detail::shared_handle(), nullptr); }

/// Returns the status of this thread's last call, and clears it.
inline status get_error() { return std::exchange(detail::legacy_error(), status_success); }

/// Sets the stream of later calls.
inline status set_legacy_stream(stream on) { return set_stream(detail::shared_handle(), on); }

/// Allocates and frees device memory.
inline status allocate(int count, int element_bytes, void **pointer) {
  if (count <= 0 || element_bytes <= 0)
    return status_invalid_value;
  return malloc_device(pointer, size_t(count) * element_bytes) == success ? status_success
                                                                          : status_alloc_failed;
}
inline status release(void *pointer) {
  return free_device(pointer) == success ? status_success : status_internal_error;
}

} // namespace syclify::blas
