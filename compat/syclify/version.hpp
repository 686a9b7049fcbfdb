// The version of CUDA whose interface the helpers follow.
#pragma once

#include <syclify/status.hpp>

/// CUDA's version as 1000 * major + 10 * minor, for the source's own version tests.
#define SYCLIFY_API_VERSION 12090

namespace syclify {

/// Gives SYCLIFY_API_VERSION, which stands for both the runtime's version and the driver's.
inline status get_api_version(int *version) {
  return detail::guarded([&] { return detail::give(version, SYCLIFY_API_VERSION); });
}

} // namespace syclify
