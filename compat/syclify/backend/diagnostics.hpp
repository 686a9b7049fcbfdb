// Printing and failing from device code.
#pragma once

#include <syclify/core.hpp>

#if !defined(SYCL_EXT_ONEAPI_ASSERT)
#error "syclify's helpers need the sycl_ext_oneapi_assert extension"
#endif

namespace syclify::backend {

// The format must reach the extension as a literal, which it does not through an unoptimised wrapper.
using sycl::ext::oneapi::experimental::printf;

// Fails as an assert does, whether or not NDEBUG is defined.
inline void fail([[maybe_unused]] const char *what, [[maybe_unused]] const char *file,
                 [[maybe_unused]] unsigned line, [[maybe_unused]] const char *function) {
#if !defined(__SYCL_DEVICE_ONLY__)
  abort();
#elif defined(_WIN32)
  _wassert(L"trap", L"", line);
#else
  __assert_fail(what, file, line, function);
#endif
}

} // namespace syclify::backend
