// Thrust's complex numbers.
#pragma once

#include <syclify/core.hpp>

#include <complex>

namespace syclify::algorithms {

/// A `std::complex` that is aligned to its size, and whose arithmetic takes operands of other types.
template <class T> struct alignas(2 * sizeof(T)) complex : std::complex<T> {
  constexpr complex(const T &real = T(), const T &imaginary = T()) : std::complex<T>(real, imaginary) {}
  template <class U>
  constexpr complex(const std::complex<U> &other) : complex(T(other.real()), T(other.imag())) {}

  template <class U> complex &operator+=(const U &other) { return *this = *this + other; }
  template <class U> complex &operator-=(const U &other) { return *this = *this - other; }
  template <class U> complex &operator*=(const U &other) { return *this = *this * other; }
  template <class U> complex &operator/=(const U &other) { return *this = *this / other; }
};

} // namespace syclify::algorithms

namespace syclify::detail {

template <class T> constexpr bool is_own_complex = false;
template <class T> constexpr bool is_own_complex<algorithms::complex<T>> = true;

template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>> T real_part_type(const T &);
template <class T> T real_part_type(const std::complex<T> &);

// The result of arithmetic on two numbers, of which at least one is Thrust's.
template <class A, class B>
using mixed_complex = std::enable_if_t<
    is_own_complex<A> || is_own_complex<B>,
    algorithms::complex<std::common_type_t<decltype(detail::real_part_type(std::declval<A>())),
                                           decltype(detail::real_part_type(std::declval<B>()))>>>;

template <class Result, class Number> auto promoted(const Number &number) {
  using Real = typename Result::value_type;
  if constexpr (std::is_arithmetic_v<Number>)
    return Real(number);
  else
    return std::complex<Real>(Result(number));
}

} // namespace syclify::detail

namespace syclify::algorithms {

#define SYCLIFY_MIXED(Type, name, expression)                                                                \
  template <class A, class B, class Result = detail::mixed_complex<A, B>>                                    \
  Type name(const A &left, const B &right) {                                                                 \
    const auto a = detail::promoted<Result>(left);                                                           \
    const auto b = detail::promoted<Result>(right);                                                          \
    return expression;                                                                                       \
  }
#define SYCLIFY_COMPLEX(name)                                                                                \
  template <class T> complex<T> name(const complex<T> &z) {                                                  \
    return std::name(static_cast<const std::complex<T> &>(z));                                               \
  }

// clang-format off
/// Arithmetic, and the functions of `<complex>`.
SYCLIFY_MIXED(Result, operator+, a + b) SYCLIFY_MIXED(Result, operator-, a - b) SYCLIFY_MIXED(Result, operator*, a * b)
SYCLIFY_MIXED(Result, operator/, a / b) SYCLIFY_MIXED(Result, pow, std::exp(std::log(detail::promoted<Result>(Result(a))) * b))
SYCLIFY_MIXED(bool, operator==, a == b) SYCLIFY_MIXED(bool, operator!=, a != b)
SYCLIFY_COMPLEX(operator+) SYCLIFY_COMPLEX(operator-) SYCLIFY_COMPLEX(conj) SYCLIFY_COMPLEX(proj) SYCLIFY_COMPLEX(sqrt)
SYCLIFY_COMPLEX(exp) SYCLIFY_COMPLEX(log) SYCLIFY_COMPLEX(log10)
SYCLIFY_COMPLEX(sin) SYCLIFY_COMPLEX(cos) SYCLIFY_COMPLEX(tan) SYCLIFY_COMPLEX(asin) SYCLIFY_COMPLEX(acos) SYCLIFY_COMPLEX(atan)
SYCLIFY_COMPLEX(sinh) SYCLIFY_COMPLEX(cosh) SYCLIFY_COMPLEX(tanh) SYCLIFY_COMPLEX(asinh) SYCLIFY_COMPLEX(acosh) SYCLIFY_COMPLEX(atanh)
// clang-format on
#undef SYCLIFY_MIXED
#undef SYCLIFY_COMPLEX

    /// The number with this magnitude and angle.
    template <class A, class B = A, class Real = std::common_type_t<A, B>>
    complex<Real> polar(const A &magnitude, const B &angle = B()) {
  return {magnitude * std::cos(Real(angle)), magnitude * std::sin(Real(angle))};
}

} // namespace syclify::algorithms
