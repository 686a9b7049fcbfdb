// Reaching a device variable from the host.
#pragma once

#include <syclify/detail/variables.hpp>
#include <syclify/memory.hpp>

namespace syclify {
namespace types {

/// A device variable, given as itself or as a `const void *` to it.
struct symbol {
  symbol(const void *address) : address(address) {}
  template <class T>
  symbol(const T &variable)
      : address(const_cast<const void *>(static_cast<const volatile void *>(__builtin_addressof(variable)))) {
  }
  const void *address;
};

} // namespace types

namespace detail {

// Where part of a variable is on a device.
inline char *symbol_address(symbol name, size_t offset, size_t bytes, device_state &device) {
  const variable_info variable = variable_table::get().find(name.address);
  require(offset <= variable.bytes && bytes <= variable.bytes - offset);
  return variable_table::get().address(variable, device) + offset;
}

inline status copy_to(symbol to, const void *from, size_t bytes, size_t offset, copy_kind kind, stream s,
                      timing when) {
  return guarded([&] {
    require(kind != host_to_host && kind != device_to_host, error_invalid_memcpy_direction);
    return copy_linear(symbol_address(to, offset, bytes, resolve(s).device), from, bytes, kind, s, when);
  });
}

inline status copy_from(void *to, symbol from, size_t bytes, size_t offset, copy_kind kind, stream s,
                        timing when) {
  return guarded([&] {
    require(kind != host_to_host && kind != host_to_device, error_invalid_memcpy_direction);
    return copy_linear(to, symbol_address(from, offset, bytes, resolve(s).device), bytes, kind, s, when);
  });
}

} // namespace detail

/// Copy into a variable, from a byte offset on. They wait as copy_bytes and copy_bytes_async do.
inline status copy_to_symbol(symbol to, const void *from, size_t bytes, size_t offset = 0,
                             copy_kind kind = host_to_device) {
  return detail::copy_to(to, from, bytes, offset, kind, nullptr, detail::timing::synchronous);
}
inline status copy_to_symbol_async(symbol to, const void *from, size_t bytes, size_t offset = 0,
                                   copy_kind kind = host_to_device, stream s = nullptr) {
  return detail::copy_to(to, from, bytes, offset, kind, s, detail::timing::asynchronous);
}

/// Copy out of a variable, from a byte offset on.
inline status copy_from_symbol(void *to, symbol from, size_t bytes, size_t offset = 0,
                               copy_kind kind = device_to_host) {
  return detail::copy_from(to, from, bytes, offset, kind, nullptr, detail::timing::synchronous);
}
inline status copy_from_symbol_async(void *to, symbol from, size_t bytes, size_t offset = 0,
                                     copy_kind kind = device_to_host, stream s = nullptr) {
  return detail::copy_from(to, from, bytes, offset, kind, s, detail::timing::asynchronous);
}

/// Gives a variable's address on the current device.
inline status get_symbol_address(void **address, symbol name) {
  return detail::guarded(
      [&] { return detail::give(address, detail::symbol_address(name, 0, 0, detail::current_device())); });
}

/// Gives a variable's size in bytes.
inline status get_symbol_size(size_t *bytes, symbol name) {
  return detail::guarded(
      [&] { return detail::give(bytes, detail::variable_table::get().find(name.address).bytes); });
}

} // namespace syclify
