// What a C file needs once it is compiled as C++.
#pragma once

#include <syclify/core.hpp>

// These are ordinary C.
#pragma clang diagnostic ignored "-Waddress-of-temporary"
#pragma clang diagnostic ignored "-Wc99-designator"
#pragma clang diagnostic ignored "-Wmain"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreorder-init-list"
#pragma clang diagnostic ignored "-Wwritable-strings"

// MPI's header would declare its C++ interface, which cannot have C linkage.
#ifndef OMPI_SKIP_MPICXX
#define OMPI_SKIP_MPICXX 1
#endif
#ifndef MPICH_SKIP_MPICXX
#define MPICH_SKIP_MPICXX 1
#endif

namespace syclify {
namespace detail {

template <class From> struct c_value {
  From value;
  template <class To, class = std::enable_if_t<std::is_pointer_v<To> || std::is_enum_v<To>>>
  constexpr operator To() const {
    return (To)value;
  }
};

template <class Enum> using if_enum = std::enable_if_t<std::is_enum_v<Enum>, Enum>;

} // namespace detail

/// Converts to any pointer or enum that is wanted, as C does without a cast.
template <class From> constexpr detail::c_value<From> convert_as_c(From value) { return {value}; }

} // namespace syclify

// In C an enum is an integer, and can be counted with and combined.
#define SYCLIFY_ENUM_ASSIGNMENT(op)                                                                          \
  template <class Enum> syclify::detail::if_enum<Enum> &operator op##=(Enum & e, long long n) {              \
    return e = Enum(static_cast<long long>(e) op n);                                                         \
  }
SYCLIFY_ENUM_ASSIGNMENT(+)
SYCLIFY_ENUM_ASSIGNMENT(-)
SYCLIFY_ENUM_ASSIGNMENT(|)
SYCLIFY_ENUM_ASSIGNMENT(&)
SYCLIFY_ENUM_ASSIGNMENT(^)
#undef SYCLIFY_ENUM_ASSIGNMENT
template <class Enum> syclify::detail::if_enum<Enum> &operator++(Enum &e) { return e += 1; }
template <class Enum> syclify::detail::if_enum<Enum> &operator--(Enum &e) { return e -= 1; }
template <class Enum> syclify::detail::if_enum<Enum> operator++(Enum &e, int) { return Enum((e += 1) - 1); }
template <class Enum> syclify::detail::if_enum<Enum> operator--(Enum &e, int) { return Enum((e -= 1) + 1); }
