// Negating a floating-point value in a kernel that has a barrier.
#pragma once

#include <syclify/core.hpp>

namespace syclify {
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

} // namespace detail

/// `-per_thread(x)` is `-x`, for any type. The CPU device takes a plain `-x` in floating point to be the same
/// for a whole work-group, so after a barrier each work-item would have the last one's.
template <class Scalar, std::enable_if_t<std::is_scalar_v<Scalar>, int> = 0>
constexpr auto per_thread(Scalar x) {
  if constexpr (std::is_same_v<Scalar, float> || std::is_same_v<Scalar, double>)
    return detail::negatable<Scalar>{x};
  else
    return x;
}
template <class Object, std::enable_if_t<!std::is_scalar_v<std::remove_reference_t<Object>>, int> = 0>
constexpr Object &&per_thread(Object &&x) {
  return static_cast<Object &&>(x);
}

} // namespace syclify
