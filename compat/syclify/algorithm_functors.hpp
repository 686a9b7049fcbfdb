// Thrust's functors that C++ lacks, and placeholders, which make functors from expressions.
#pragma once

#include <syclify/core.hpp>

#include <functional>
#include <tuple>

namespace syclify::detail {

// A functor's parameter: `T`, or the argument's own type if that is void.
template <class T, class Argument>
using operand = std::conditional_t<std::is_void_v<T>, std::decay_t<Argument>, T>;

template <class T> struct equals {
  T value;
  template <class Item> bool operator()(const Item &item) const { return item == value; }
};

} // namespace syclify::detail

namespace syclify::algorithms {

/// Bases that name a functor's types.
template <class Argument, class Result> struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};
template <class First, class Second, class Result> struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

/// The greater or lesser of two values, and the first of two that are equal.
template <class T = void> struct maximum : binary_function<T, T, T> {
  constexpr T operator()(const T &a, const T &b) const { return a < b ? b : a; }
};
template <class T = void> struct minimum : binary_function<T, T, T> {
  constexpr T operator()(const T &a, const T &b) const { return b < a ? b : a; }
};
template <> struct maximum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const {
    return a < b ? b : a;
  }
};
template <> struct minimum<void> {
  template <class A, class B> constexpr auto operator()(const A &a, const B &b) const {
    return b < a ? b : a;
  }
};

/// The argument, its square, or one of two arguments.
template <class T = void> struct identity : unary_function<T, T> {
  template <class A> constexpr detail::operand<T, A> operator()(const A &a) const { return a; }
};
template <class T = void> struct square : unary_function<T, T> {
  template <class A> constexpr detail::operand<T, A> operator()(const A &a) const {
    return identity<T>()(a) * identity<T>()(a);
  }
};
template <class T = void, class U = void> struct project1st {
  template <class A, class B> constexpr detail::operand<T, A> operator()(const A &a, const B &) const {
    return a;
  }
};
template <class T = void, class U = void> struct project2nd {
  template <class A, class B> constexpr detail::operand<U, B> operator()(const A &, const B &b) const {
    return b;
  }
};

/// Calls a functor with the parts of a tuple.
template <class Functor> struct zip_function {
  zip_function(Functor functor = {}) : functor(functor) {}
  template <class Tuple> decltype(auto) operator()(Tuple &&parts) const { return std::apply(functor, parts); }
  Functor &underlying_function() const { return functor; }
  mutable Functor functor;
};
template <class Functor> zip_function<Functor> make_zip_function(Functor functor) { return functor; }

namespace placeholders {

// An expression. `Evaluate` takes the tuple of a call's arguments.
template <class Evaluate> struct actor {
  Evaluate evaluate;
  template <class... Arguments> constexpr auto operator()(Arguments &&...arguments) const {
    return evaluate(std::tie(arguments...));
  }
  template <class Value> constexpr auto operator=(const Value &value) const;
};
template <class Evaluate> actor(Evaluate) -> actor<Evaluate>;

template <class T> constexpr bool is_actor = false;
template <class Evaluate> constexpr bool is_actor<actor<Evaluate>> = true;

template <class T, class Arguments>
constexpr decltype(auto) evaluated(const T &part, const Arguments &arguments) {
  if constexpr (is_actor<T>)
    return part.evaluate(arguments);
  else
    return part;
}

template <size_t Index> struct argument {
  template <class Arguments> constexpr auto &operator()(const Arguments &all) const {
    return std::get<Index>(all);
  }
};

#define SYCLIFY_ACTOR(expression, ...)                                                                       \
  return placeholders::actor{[__VA_ARGS__](const auto &all) { return expression; }};
#define SYCLIFY_BINARY(op)                                                                                   \
  template <class A, class B, class = std::enable_if_t<is_actor<A> || is_actor<B>>>                          \
  constexpr auto operator op(const A &a, const B &b) {                                                       \
    SYCLIFY_ACTOR(evaluated(a, all) op evaluated(b, all), a, b)                                              \
  }
#define SYCLIFY_ARITHMETIC(op) SYCLIFY_BINARY(op) SYCLIFY_BINARY(op## =)
#define SYCLIFY_UNARY(op)                                                                                    \
  template <class Evaluate> constexpr auto operator op(const actor<Evaluate> &a) {                           \
    SYCLIFY_ACTOR(op evaluated(a, all), a)                                                                   \
  }
#define SYCLIFY_STEP(op)                                                                                     \
  SYCLIFY_UNARY(op)                                                                                          \
  template <class Evaluate> constexpr auto operator op(const actor<Evaluate> &a, int) {                      \
    SYCLIFY_ACTOR(evaluated(a, all) op, a)                                                                   \
  }
// clang-format off
SYCLIFY_ARITHMETIC(+) SYCLIFY_ARITHMETIC(-) SYCLIFY_ARITHMETIC(*) SYCLIFY_ARITHMETIC(/) SYCLIFY_ARITHMETIC(%)
SYCLIFY_ARITHMETIC(&) SYCLIFY_ARITHMETIC(|) SYCLIFY_ARITHMETIC(^) SYCLIFY_ARITHMETIC(<<) SYCLIFY_ARITHMETIC(>>)
SYCLIFY_BINARY(==) SYCLIFY_BINARY(!=) SYCLIFY_BINARY(<) SYCLIFY_BINARY(>) SYCLIFY_BINARY(<=) SYCLIFY_BINARY(>=)
SYCLIFY_BINARY(&&) SYCLIFY_BINARY(||)
SYCLIFY_UNARY(+) SYCLIFY_UNARY(-) SYCLIFY_UNARY(!) SYCLIFY_UNARY(~) SYCLIFY_STEP(++) SYCLIFY_STEP(--)
    // clang-format on

    template <class Evaluate>
    template <class Value>
    constexpr auto actor<Evaluate>::operator=(const Value & value) const {
  SYCLIFY_ACTOR(evaluated(target, all) = evaluated(value, all), target = *this, value)
}
#undef SYCLIFY_ACTOR
#undef SYCLIFY_BINARY
#undef SYCLIFY_ARITHMETIC
#undef SYCLIFY_UNARY
#undef SYCLIFY_STEP

/// A functor's arguments, as in `2 * _1 + _2`.
inline constexpr actor<argument<0>> _1{};
inline constexpr actor<argument<1>> _2{};
inline constexpr actor<argument<2>> _3{};
inline constexpr actor<argument<3>> _4{};

} // namespace placeholders
} // namespace syclify::algorithms
