// Shifts by the width of a type or more.
#pragma once

#include <syclify/core.hpp>

namespace syclify {
namespace types {

/// The count of a shift that may be the width of its type or more. As on a GPU, every bit is then shifted
/// out:
/// `(1u << any_count(32)) - 1` has all its bits set.
struct any_count {
  template <class Integer> constexpr explicit any_count(Integer count) : bits(unsigned(count)) {}

  template <class Value> friend constexpr auto operator<<(const Value &value, any_count count) {
    using Result = decltype(value << 1);
    if constexpr (std::is_integral_v<Result>)
      return count.bits < 8 * sizeof(Result) ? value << count.bits : 0;
    else
      return value << count.bits;
  }

  template <class Value> friend constexpr auto operator>>(const Value &value, any_count count) {
    using Result = decltype(value >> 1);
    if constexpr (std::is_integral_v<Result>)
      return count.bits < 8 * sizeof(Result) ? value >> count.bits : value >> (8 * sizeof(Result) - 1) >> 1;
    else
      return value >> count.bits;
  }

  unsigned bits;
};

} // namespace types
} // namespace syclify
