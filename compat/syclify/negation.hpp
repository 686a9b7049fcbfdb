// Negations that DPC++ and its CPU device would otherwise get wrong.
#pragma once

#include <syclify/backend/work_item.hpp>

namespace syclify {

/// Returns a number, hidden from the optimiser. DPC++ converts `c ? -1 : 0` to floating point as 1 or 0, and
/// makes a negation of `x * -1`.
template <class Number> constexpr Number opaque(Number value) {
#ifdef __SYCL_DEVICE_ONLY__
  if (!__builtin_is_constant_evaluated())
    return backend::item().get_group_range(0) != 0 ? value : 2;
#endif
  return value;
}

namespace detail {

// Negates exactly, in a way that the optimiser does not turn back into a negation.
template <class Real> constexpr Real negative(Real x) {
#ifdef __SYCL_DEVICE_ONLY__
  using Bits = std::conditional_t<sizeof x == 4, uint32_t, uint64_t>;
  if (!__builtin_is_constant_evaluated())
    return sycl::copysign(x, sycl::bit_cast<Real>(~sycl::bit_cast<Bits>(x)));
#endif
  return -x;
}

template <class Real> struct negatable {
  Real value;
  constexpr Real operator-() const { return negative(value); }
};

template <> struct negatable<bool> {
  bool value;
  constexpr int operator-() const { return value ? opaque(-1) : 0; }
};

} // namespace detail

/// `-per_thread(x)` is `-x`, for any type. The CPU device takes a plain `-x` in floating point to be the same
/// for a whole work-group, so after a barrier each work-item would have the last one's.
template <class Scalar, std::enable_if_t<std::is_scalar_v<Scalar>, int> = 0>
constexpr auto per_thread(Scalar x) {
  if constexpr (std::is_same_v<Scalar, float> || std::is_same_v<Scalar, double> ||
                std::is_same_v<Scalar, bool>)
    return detail::negatable<Scalar>{x};
  else
    return x;
}
template <class Object, std::enable_if_t<!std::is_scalar_v<std::remove_reference_t<Object>>, int> = 0>
constexpr Object &&per_thread(Object &&x) {
  return static_cast<Object &&>(x);
}

} // namespace syclify
