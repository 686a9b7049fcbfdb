// Giving a function to a template in a kernel.
#pragma once

/// A functor that calls a function by name. A template that is given the function itself would call it
/// through a pointer, which a kernel cannot.
#define SYCLIFY_FUNCTOR(...)                                                                                 \
  [](auto &&...syclify_arguments) -> decltype(__VA_ARGS__(                                                   \
                                      static_cast<decltype(syclify_arguments)>(syclify_arguments)...)) {     \
    return __VA_ARGS__(static_cast<decltype(syclify_arguments)>(syclify_arguments)...);                      \
  }
