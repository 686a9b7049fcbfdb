// Device functions that call themselves.
//
// A kernel cannot recurse, so each level of calls is another instance of a template.
#pragma once

#include <syclify/backend/diagnostics.hpp>

/// How many calls deep a function can go in device code. Define it for the whole program to change it.
#ifndef SYCLIFY_RECURSION_DEPTH
#define SYCLIFY_RECURSION_DEPTH 64
#endif

/// Marks a recursive function. Inlined, one that calls itself twice would double in size at each level.
#define SYCLIFY_RECURSIVE __attribute__((noinline))

namespace syclify {

/// A recursive function's last parameter. On the host every level is the first, so there is no limit.
template <int Level = 0> struct call_depth {
  static constexpr bool exceeded = Level == SYCLIFY_RECURSION_DEPTH;
#ifdef __SYCL_DEVICE_ONLY__
  call_depth<Level + 1> next() const { return {}; }
#else
  call_depth next() const { return {}; }
#endif
};

/// Fails the kernel as `trap` does.
[[noreturn]] inline void too_deep(const char *file = __builtin_FILE(), unsigned line = __builtin_LINE(),
                                  const char *function = __builtin_FUNCTION()) {
  backend::fail("calls nest less deep than SYCLIFY_RECURSION_DEPTH", file, line, function);
  __builtin_unreachable();
}

} // namespace syclify
