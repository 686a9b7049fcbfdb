// Making a driver function of a runtime helper.
#pragma once

#include <syclify/status.hpp>

// A program may overload on the runtime's error type and the driver's, so they must differ.
namespace syclify::types::driver_codes {
enum result { SYCLIFY_ERRORS(SYCLIFY_ENUMERATOR) };
}

namespace syclify::detail {

using device_address = unsigned long long;

inline char *pointer_at(device_address address) { return reinterpret_cast<char *>(address); }

// The driver has fewer codes than the runtime.
inline driver_codes::result driver_code(status code) {
  if (code == error_invalid_configuration || code == error_invalid_pitch_value)
    return driver_codes::error_invalid_value;
  if (code == error_invalid_symbol)
    return driver_codes::error_symbol_not_found;
  return driver_codes::result(code == error_invalid_device_function ? error_invalid_resource_handle : code);
}

// A driver call leaves the runtime's last error alone.
template <class Body> driver_codes::result as_driver(Body body) {
  const status earlier = last_error();
  const status own = guarded(body);
  return last_error() = earlier, driver_code(own);
}

template <auto Helper> struct driver_form;
template <class... Parameters, status (*Helper)(Parameters...)> struct driver_form<Helper> {
  // The casts turn addresses into pointers.
  template <class... Arguments> static driver_codes::result call(Arguments... arguments) {
    return as_driver([&] { return Helper((Parameters)arguments...); });
  }
  static driver_codes::result same(Parameters... arguments) { return call(arguments...); }
};

// The driver's form of a helper, which may throw its status: with the helper's parameters, or with others.
template <auto Helper> inline constexpr auto &driver_call = driver_form<Helper>::same;
template <auto Helper, class... Arguments>
inline constexpr auto &driver_call_taking = driver_form<Helper>::template call<Arguments...>;

} // namespace syclify::detail
