// Calls through function pointers in a kernel.
//
// A pointer holds the function's address on the host, wherever it is kept. A call compares it with each
// function that it may be, and calls that one by name.
#pragma once

#include <syclify/diagnostics.hpp>
#include <syclify/variable.hpp>

namespace syclify {
namespace detail {

template <auto Function> inline auto host_address = Function;

} // namespace detail

/// A function's address, in a kernel too.
template <auto Function> constexpr decltype(Function) address_of() {
  if (__builtin_is_constant_evaluated()) // the compiler then makes a call of it direct
    return Function;
  return var<detail::host_address<Function>>();
}

namespace detail {

template <class Pointer, auto... Functions> struct choice;

template <class Result, class... Parameters, auto... Functions>
struct choice<Result (*)(Parameters...), Functions...> {
  using Pointer = Result (*)(Parameters...);
  Pointer pointer;

  const choice &operator*() const { return *this; }
  Result operator()(Parameters... arguments) const {
    return call<Functions...>(static_cast<Parameters &&>(arguments)...);
  }

private:
  template <auto First, auto... Rest> Result call(Parameters &&...arguments) const {
    constexpr bool fits = std::is_convertible_v<decltype(First), Pointer>;
    if constexpr (!(std::is_convertible_v<decltype(Rest), Pointer> || ...)) {
      static_assert(fits, "no function whose address is taken has this pointer's type");
      if (pointer != address_of<First>())
        trap();
      return First(static_cast<Parameters &&>(arguments)...);
    } else {
      if constexpr (fits)
        if (pointer == address_of<First>())
          return First(static_cast<Parameters &&>(arguments)...);
      return call<Rest...>(static_cast<Parameters &&>(arguments)...);
    }
  }
};

} // namespace detail

/// Makes a pointer to one of these functions callable: `one_of<add, subtract>(op)(1, 2)`. A pointer to any
/// other fails the kernel as `trap` does. On the host it is the pointer itself.
template <auto... Functions, class Result, class... Parameters>
auto one_of(Result (*pointer)(Parameters...)) {
#ifdef __SYCL_DEVICE_ONLY__
  return detail::choice<Result (*)(Parameters...), Functions...>{pointer};
#else
  ((void)address_of<Functions>(), ...);
  return pointer;
#endif
}

} // namespace syclify
