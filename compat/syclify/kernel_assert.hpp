// An assert whose failure the host can survive.
#pragma once

#include <syclify/backend/diagnostics.hpp>
#include <syclify/ids.hpp>
#include <syclify/variable.hpp>

namespace syclify::detail {

inline int assert_failed;

inline void look_for_failed_assert(device_state &device) {
  int failed = 0;
  const char *flag = variable_table::get().address(describe<assert_failed, false>(), device);
  device.make_queue(false).memcpy(&failed, flag, sizeof failed).wait();
  if (failed)
    device.failure = error_assert;
}

inline const bool asserts_are_watched =
    (backend::process_wide<kernel_setup>().after_wait = look_for_failed_assert, true);

inline void fail_assert(const char *file, int line, const char *condition) {
  const uint3 block = group_id(), thread = local_id();
  backend::printf("%s:%d: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file, line,
                  block.x, block.y, block.z, thread.x, thread.y, thread.z, condition);
  sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>(var<assert_failed>()) = 1;
}

} // namespace syclify::detail

/// In a kernel's own body, an assert that ends only its work-item. Waits then give error_assert until the
/// device is reset. The message goes to standard output.
#define SYCLIFY_KERNEL_ASSERT(...)                                                                           \
  do {                                                                                                       \
    SYCLIFY_UNLESS_NDEBUG(                                                                                   \
        if (!(__VA_ARGS__)) return ::syclify::detail::fail_assert(__FILE__, __LINE__, #__VA_ARGS__);)        \
  } while (false)

#ifdef NDEBUG
#define SYCLIFY_UNLESS_NDEBUG(...)
#else
#define SYCLIFY_UNLESS_NDEBUG(...) __VA_ARGS__
#endif
