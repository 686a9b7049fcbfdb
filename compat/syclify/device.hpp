// Choosing, setting up and resetting devices.
#pragma once

#include <syclify/detail/allocations.hpp>

namespace syclify {
namespace types {

/// The limits of a device that a program can set.
enum device_limit {
  limit_stack_size,
  limit_printf_fifo_size,
  limit_malloc_heap_size,
  limit_nested_sync_depth,
  limit_pending_launch_count,
  limit_l2_fetch_granularity,
  limit_persisting_l2_size
};

/// Hints on how to divide on-chip memory, and on the width of its banks.
enum cache_preference { prefer_none, prefer_local_memory, prefer_l1, prefer_equal };
enum bank_size { bank_size_default, bank_size_four_bytes, bank_size_eight_bytes };

} // namespace types

/// Flags for a device. They are hints, since the SYCL runtime chooses how to wait and always maps host
/// memory.
inline constexpr int schedule_auto = 0, schedule_spin = 1, schedule_yield = 2, schedule_blocking_sync = 4,
                     schedule_mask = 7, device_map_host = 8, device_keep_private_memory = 0x10,
                     device_sync_memory_operations = 0x80, device_flags_mask = 0xff;

/// Tells init_device to set the device's flags.
inline constexpr int init_device_flags_are_valid = 1;

namespace detail {

struct device_settings {
  size_t limits[limit_persisting_l2_size + 1] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};
  unsigned flags = 0;
  cache_preference cache = prefer_none;
  bank_size banks = bank_size_four_bytes;
  // The devices whose memory this one has been given access to.
  std::vector<int> peers;
};

struct all_settings {
  std::mutex lock;
  std::map<int, device_settings> by_device;
};

// Runs the body of a helper on a device's settings.
template <class Body> status with_settings(int device, Body body) {
  return guarded([&] {
    all_settings &all = backend::process_wide<all_settings>();
    std::lock_guard<std::mutex> hold(all.lock);
    return body(all.by_device[device_at(device).number]);
  });
}

template <class Body> status with_settings(Body body) { return with_settings(current_device_number(), body); }

inline status set_flags(int device, unsigned flags) {
  return with_settings(device, [&](device_settings &settings) {
    const unsigned schedule = flags & schedule_mask;
    require(flags <= device_flags_mask && (schedule & (schedule - 1)) == 0);
    return settings.flags = flags, success;
  });
}

inline status reset(int number) {
  return guarded([&] {
    device_state &device = device_at(number);
    wait_for_queues(device);
    for (const allocation &held : allocations().on(device))
      release_at(held.base);
    device.failure = success;
    return with_settings(number, [](device_settings &settings) { return settings = {}, success; });
  });
}

} // namespace detail

/// Chooses the devices that migrated code sees, all of one platform, before any other helper uses one.
/// Otherwise they are SYCL's default device, and then the others of its platform and type.
inline status use_devices(const std::vector<sycl::device> &chosen) {
  return detail::guarded([&] {
    detail::device_choice &choice = backend::process_wide<detail::device_choice>();
    detail::require(!chosen.empty());
    detail::require(!choice.settled, error_set_on_active_process);
    return choice.devices = chosen, success;
  });
}

/// Gives the number of devices.
inline status get_device_count(int *count) {
  return detail::guarded([&] {
    detail::give(count, detail::devices().size());
    return *count > 0 ? success : error_no_device;
  });
}

/// Set and give the calling thread's current device.
inline status set_device(int device) {
  return detail::guarded(
      [&] { return detail::current_device_number() = detail::device_at(device).number, success; });
}
inline status get_device(int *device) {
  return detail::guarded([&] { return detail::give(device, detail::current_device().number); });
}

/// Returns the bytes of local memory that a work-group can have, or 0 if there is no such device. A launch
/// can use them all.
inline size_t get_local_mem_size(int device = detail::current_device_number()) {
  size_t bytes = 0;
  detail::guarded([&] { return bytes = detail::device_at(device).local_bytes, success; });
  return bytes;
}

/// Waits for the current device, frees its memory, and clears its settings and any failure. Its streams,
/// events and device variables stay as they are.
inline status device_reset() { return detail::reset(detail::current_device_number()); }

/// Set and give a device's flags.
inline status set_device_flags(unsigned flags) {
  return detail::set_flags(detail::current_device_number(), flags);
}
inline status get_device_flags(unsigned *flags) {
  return detail::with_settings(
      [&](auto &settings) { return detail::give(flags, settings.flags | device_map_host); });
}
inline status init_device(int device, unsigned device_flags, unsigned flags) {
  return flags & init_device_flags_are_valid ? detail::set_flags(device, device_flags)
                                             : detail::with_settings(device, [](auto &) { return success; });
}

/// Set and give a limit. The SYCL runtime sizes stacks and the printf buffer itself.
inline status device_set_limit(device_limit limit, size_t value) {
  return detail::with_settings([&](auto &settings) {
    detail::require(size_t(limit) < std::size(settings.limits), error_unsupported_limit);
    return settings.limits[limit] = value, success;
  });
}
inline status device_get_limit(size_t *value, device_limit limit) {
  return detail::with_settings([&](auto &settings) {
    detail::require(size_t(limit) < std::size(settings.limits), error_unsupported_limit);
    return detail::give(value, settings.limits[limit]);
  });
}

/// Keep and give back hints on on-chip memory, which SYCL has no use for.
inline status device_set_cache_preference(cache_preference cache) {
  return detail::with_settings([&](auto &settings) { return settings.cache = cache, success; });
}
inline status device_get_cache_preference(cache_preference *cache) {
  return detail::with_settings([&](auto &settings) { return detail::give(cache, settings.cache); });
}
inline status device_set_bank_size(bank_size banks) {
  return detail::with_settings([&](auto &settings) {
    return settings.banks = banks == bank_size_default ? bank_size_four_bytes : banks, success;
  });
}
inline status device_get_bank_size(bank_size *banks) {
  return detail::with_settings([&](auto &settings) { return detail::give(banks, settings.banks); });
}

} // namespace syclify
