// Printing and failing from device code.
#pragma once

#include <syclify/backend/diagnostics.hpp>

namespace syclify {

/// Prints from device or host code. The format must be a literal, with no `*` for a width or a precision.
using backend::printf;

/// Prints where it was called and the work-item's ids, and ends the program. CUDA fails the next
/// synchronisation instead.
inline void trap(const char *file = __builtin_FILE(), unsigned line = __builtin_LINE(),
                 const char *function = __builtin_FUNCTION()) {
  backend::fail("trap", file, line, function);
}

} // namespace syclify
