// Kernel parameters that do not alias.
#pragma once

#include <syclify/core.hpp>

namespace syclify {

/// Makes a kernel's body of a lambda that takes the kernel's `__restrict__` pointers. The qualifier has its
/// effect on a parameter, and none on a capture.
template <class Body, class... Pointers> auto restricted(Body body, Pointers... pointers) {
  return [body, pointers...]() mutable { body(pointers...); };
}

} // namespace syclify
