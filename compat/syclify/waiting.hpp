// Loops in which a work-item waits for another.
//
// A CPU runs one sub-group of a work-group at a time, and one work-group on each core, so a wait for any
// other work-item never ends. A host thread looks for that, and ends the program with a message.
// syclify-link: -pthread
#pragma once

#include <syclify/ids.hpp>
#include <syclify/variable.hpp>

#include <chrono>
#include <string_view>
#include <thread>

namespace syclify {
namespace detail {

// What a work-group tells the host. It is in host memory, which a CPU device can reach.
struct alignas(64) wait_report {
  int running;
  // The host clears both. `moved` is set when a wait ends and when a work-group begins or ends.
  enum { moved, waited };
  unsigned lines[2];
  uintptr_t file;
};

// A prime, since the work-groups that run together are often a power of two apart.
inline constexpr size_t wait_report_count = 1021;

// The address of the reports on a CPU, and 0 on any other device.
inline uintptr_t wait_reports;

inline wait_report *own_wait_report() {
  auto *const all = reinterpret_cast<wait_report *>(var<wait_reports>());
  return all ? all + backend::item().get_group_linear_id() % wait_report_count : nullptr;
}

inline void count_running(bool speaks_for_group, int change) {
  if (wait_report *const report = own_wait_report(); report && speaks_for_group) {
    sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>(report->running) += change;
    report->lines[wait_report::moved] = true;
  }
}

class wait_watcher {
public:
  wait_watcher() {
    const char *const setting = getenv("SYCLIFY_WAIT_LIMIT");
    char *end = nullptr;
    const long asked = setting ? strtol(setting, &end, 10) : limit;
    if (setting && (end == setting || *end || asked < 0))
      fprintf(stderr, "syclify: SYCLIFY_WAIT_LIMIT is not a number of seconds, and is ignored\n");
    else
      limit = asked;
    if (limit > 0)
      std::thread([this] { watch(); }).detach();
  }

  uintptr_t address() { return reinterpret_cast<uintptr_t>(reports); }

private:
  struct place {
    const char *file;
    unsigned line;
  };

  // No wait can end while every running work-group is in one, memory stays the same, and the host is waiting
  // too. The limit allows for what cannot be seen, such as another host thread.
  [[noreturn]] void watch() {
    long stalled = 0;
    for (size_t memory = 0;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
      if (something_moved())
        stalled = 0;
      const place stuck = take_if_all_wait();
      if (!stuck.line)
        continue;
      const size_t before = std::exchange(memory, digest_of_memory());
      if (stalled = memory == before ? stalled + 1 : 0; stalled == limit)
        explain(stuck);
      if (stalled >= limit && host_wait::count() > 0)
        abort();
    }
  }

  bool something_moved() {
    bool moved = false;
    for (volatile wait_report &report : reports)
      if (report.lines[wait_report::moved])
        moved = true, report.lines[wait_report::moved] = 0;
    return moved;
  }

  // If every running work-group has gone round a wait since the last time that they all had, says where one
  // did.
  place take_if_all_wait() {
    place found{};
    for (const volatile wait_report &report : reports)
      if (report.running > 0 && !report.lines[wait_report::waited])
        return found;
    for (volatile wait_report &report : reports)
      if (const unsigned line = report.lines[wait_report::waited]) {
        found = {reinterpret_cast<const char *>(report.file), line};
        report.lines[wait_report::waited] = 0;
      }
    return found;
  }

  static size_t digest_of_memory() {
    size_t digest = 0;
    allocations().each([&](const allocation &memory) {
      if (memory.kind != sycl::usm::alloc::unknown && memory.device->device.is_cpu())
        digest = digest * 31 + std::hash<std::string_view>()({memory.base, memory.bytes});
    });
    return digest;
  }

  void explain(place stuck) const {
    fflush(stdout);
    fprintf(stderr,
            "%s:%u: syclify: this loop waits for work-items that the device is not running, and nothing has "
            "changed for %ld s.\nA CPU device runs one sub-group of a work-group at a time, and one "
            "work-group on each core. Run on a GPU, or wait at a barrier or between launches. If the "
            "loop waits for the host, set SYCLIFY_WAIT_LIMIT to more seconds, or to 0 for no limit.\n",
            stuck.file, stuck.line, limit);
  }

  long limit = 4;
  wait_report reports[wait_report_count] = {};
};

} // namespace detail

/// Wraps the body of a kernel that reaches `waiting`.
template <class Body> auto watched(Body body) {
  detail::guarded([] {
    using namespace detail;
    (void)&registered<wait_reports, false>;
    if (device_state &device = current_device(); device.device.is_cpu())
      *reinterpret_cast<uintptr_t *>(variable_table::get().address(describe<wait_reports, false>(), device)) =
          backend::process_wide<wait_watcher>().address();
    return success;
  });
  return [body]() mutable {
    detail::count_running(local_linear_id() == 0, 1);
    body();
    detail::count_running(local_linear_id() + 1 == local_linear_range(), -1);
  };
}

/// Returns the condition of a loop that may wait for another work-item. If a CPU device can never run that
/// work-item, the program prints the loop's place and ends, as it does for a failed assert.
template <class Condition>
bool waiting(const Condition &condition, [[maybe_unused]] const char *file = __builtin_FILE(),
             [[maybe_unused]] unsigned line = __builtin_LINE()) {
  const bool goes_on = bool(condition);
#ifdef __SYCL_DEVICE_ONLY__
  // A work-item that is alone can only be waiting for the host or for another kernel.
  if (volatile detail::wait_report *const report = detail::own_wait_report();
      report && backend::item().get_global_range().size() > 1) {
    // With a branch here, one store moves out of the loop, and the CPU device gives it a wrong address.
    report->file = reinterpret_cast<uintptr_t>(file);
    report->lines[goes_on] = line;
  }
#endif
  return goes_on;
}

} // namespace syclify
