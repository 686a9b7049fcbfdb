// cuSOLVER's dense handles and options.
#pragma once

#include <syclify/blas/types.hpp>
#include <syclify/detail/library.hpp>
#include <syclify/solver/types.hpp>

namespace syclify::solver {
namespace types {

/// The stream that calls use.
struct handle_state {
  syclify::stream stream = nullptr;
};
using handle = handle_state *;

/// Options of the 64-bit interface and of the Jacobi methods. oneMKL's direct methods need none.
template <int Kind> struct options_state {};
using options = options_state<0> *;
using syevj_options = options_state<1> *;
using gesvdj_options = options_state<2> *;

} // namespace types

namespace detail {
using namespace syclify::detail::library;

template <class Body> status checked(Body &&body) {
  return library_call<status>({status_not_initialized, status_alloc_failed, status_invalid_value,
                               status_not_supported, status_execution_failed},
                              body);
}

} // namespace detail

/// Creates or destroys a handle or a set of options.
template <class State> status create(State **created) {
  return detail::checked([&] { detail::pointee(created), *created = new State; });
}
template <class State> status destroy(State *state) {
  return detail::checked([&] { delete &detail::initialized(state); });
}

/// The stream that a handle's calls use.
inline status set_stream(handle h, stream on) {
  return detail::checked([&] { detail::initialized(h).stream = on; });
}
inline status get_stream(handle h, stream *on) {
  return detail::checked([&] { detail::pointee(on) = detail::initialized(h).stream; });
}

/// Accepts a limit on a Jacobi method. Results are always sorted, and accurate to the precision of their
/// type.
template <class State> status set_limit(State *options, double) {
  return options ? status_success : status_not_initialized;
}

/// Gives the sizes of a routine's workspaces. They are tokens: the helpers allocate what they need.
template <class... Arguments> status buffer_size(handle h, const Arguments &...arguments) {
  constexpr bool in_bytes = (std::is_same_v<Arguments, size_t *> || ...);
  int *elements = nullptr; // the last such argument
  const auto visit = [&](const auto &argument) {
    using type = std::decay_t<decltype(argument)>;
    if constexpr (std::is_same_v<type, size_t *>)
      detail::pointee(argument) = 256;
    else if constexpr (std::is_same_v<type, int *>)
      elements = argument;
  };
  return detail::checked([&] {
    detail::initialized(h), (visit(arguments), ...);
    if (elements && !in_bytes)
      *elements = 32;
  });
}

} // namespace syclify::solver
