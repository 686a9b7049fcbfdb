// Conversions from float to integer, where no compiler flag makes them saturate.
#pragma once

#include <syclify/core.hpp>

#include <limits>

namespace syclify {

/// Converts to an integer. A floating value out of range gives the nearest, and NaN gives 0.
template <class Integer, class Value> constexpr Integer saturate_cast(Value x) {
  using limits = std::numeric_limits<Integer>;
  if constexpr (std::is_floating_point_v<Value>)
    return x >= Value(limits::max())  ? limits::max()
           : x > Value(limits::min()) ? Integer(x)
           : x == x                   ? limits::min()
                                      : 0;
  else
    return Integer(x);
}

} // namespace syclify
