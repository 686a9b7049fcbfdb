// The driver API's errors, devices, contexts, streams and events.
#pragma once

#include <syclify/detail/contexts.hpp>
#include <syclify/detail/driver_call.hpp>
#include <syclify/event.hpp>
#include <syclify/profiling.hpp>
#include <syclify/properties.hpp>
#include <syclify/stream.hpp>
#include <syclify/version.hpp>

namespace syclify {
namespace types {

/// Options for a new context. Asking for any is error_not_supported.
struct context_options {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
};

} // namespace types

namespace detail {

template <const char *error_text::*Part> status describe_code(driver_codes::result code, const char **text) {
  const error_text *found = find_error(code);
  give(text, found ? found->*Part : nullptr);
  return found ? success : error_invalid_value;
}

inline status start_driver(unsigned flags) { return require(flags == 0), device_at(0), success; }

inline status device_by_number(int *device, int number) { return give(device, device_at(number).number); }

inline status device_name(char *name, int capacity, int device) {
  require(name && capacity > 0);
  return snprintf(name, capacity, "%s", properties_of(device).name), success;
}

inline status device_memory(size_t *bytes, int device) {
  return give(bytes, properties_of(device).totalGlobalMem);
}

inline status device_identity(device_uuid *uuid, int device) {
  return give(uuid, properties_of(device).uuid);
}

inline status device_capability(int *major, int *minor, int device) {
  return give(major, properties_of(device).major), give(minor, properties_of(device).minor);
}

inline status create_context_with(context *made, const context_options *options, unsigned flags, int device) {
  require(!options || (!options->execAffinityParams && !options->cigParams), error_not_supported);
  return create_context(made, flags, device);
}

inline status context_version(context c, unsigned *version) {
  return live(c ? c : current_context()), give(version, SYCLIFY_API_VERSION);
}

} // namespace detail

namespace driver {

/// A driver call's `result` has the names and values of a status, and never becomes the last error.
using namespace types::driver_codes;

/// A context stands for its device. The contexts of a device share its memory and its default stream.
using context = detail::context;

/// Give an error's description, and its name in this library.
inline constexpr auto &error_string =
    detail::driver_call<detail::describe_code<&detail::error_text::description>>;
inline constexpr auto &error_name = detail::driver_call<detail::describe_code<&detail::error_text::name>>;

/// Check that there is a device, give the version, and start or stop a profiler. No call needs init first.
inline constexpr auto &init = detail::driver_call<detail::start_driver>;
inline constexpr auto &get_api_version = detail::driver_call<syclify::get_api_version>;
inline constexpr auto &profiler_switch = detail::driver_call<syclify::profiler_switch>;

/// Find devices, and give their properties.
inline constexpr auto &get_device_count = detail::driver_call<syclify::get_device_count>;
inline constexpr auto &get_device = detail::driver_call<detail::device_by_number>;
inline constexpr auto &device_get_name = detail::driver_call<detail::device_name>;
inline constexpr auto &device_get_total_memory = detail::driver_call<detail::device_memory>;
inline constexpr auto &device_get_uuid = detail::driver_call<detail::device_identity>;
inline constexpr auto &device_get_capability = detail::driver_call<detail::device_capability>;
inline constexpr auto &device_get_attribute = detail::driver_call<syclify::device_get_attribute>;
inline constexpr auto &device_get_pci_address = detail::driver_call<syclify::device_get_pci_address>;
inline constexpr auto &device_from_pci_address = detail::driver_call<syclify::device_from_pci_address>;

/// Make a context, and make it current. The second form is CUDA 13's.
inline result context_create(context *made, unsigned flags, int device) {
  return detail::driver_call<detail::create_context>(made, flags, device);
}
inline result context_create(context *made, const context_options *options, unsigned flags, int device) {
  return detail::driver_call<detail::create_context_with>(made, options, flags, device);
}

/// Destroys a context, and frees the device memory that was allocated in it.
inline constexpr auto &context_destroy = detail::driver_call<detail::destroy_context>;

/// Work on the calling thread's stack of contexts, whose top sets the current device. It holds up to 64.
inline constexpr auto &context_push = detail::driver_call<detail::push_context>;
inline constexpr auto &context_pop = detail::driver_call<detail::pop_context>;
inline constexpr auto &context_set_current = detail::driver_call<detail::set_context>;
inline constexpr auto &context_get_current = detail::driver_call<detail::get_context>;

/// Work on a device's primary context, which the runtime shares. Only a reset frees its memory.
inline constexpr auto &primary_context_retain = detail::driver_call<detail::retain_primary>;
inline constexpr auto &primary_context_release = detail::driver_call<detail::release_primary>;
inline constexpr auto &primary_context_reset = detail::driver_call<detail::reset>;
inline constexpr auto &primary_context_get_state = detail::driver_call<detail::primary_state>;
inline constexpr auto &primary_context_set_flags = detail::driver_call<detail::set_flags>;

/// Give and set what belongs to a context.
inline constexpr auto &context_get_device = detail::driver_call<detail::context_device>;
inline constexpr auto &context_get_flags = detail::driver_call<detail::context_flags>;
inline constexpr auto &context_set_flags = detail::driver_call<detail::set_context_flags>;
inline constexpr auto &context_get_id = detail::driver_call<detail::context_id>;
inline constexpr auto &context_get_version = detail::driver_call<detail::context_version>;
inline constexpr auto &stream_get_context = detail::driver_call<detail::stream_context>;

/// The runtime's calls on the current device.
inline constexpr auto &device_synchronize = detail::driver_call<syclify::device_synchronize>;
inline constexpr auto &device_set_limit = detail::driver_call<syclify::device_set_limit>;
inline constexpr auto &device_get_limit = detail::driver_call<syclify::device_get_limit>;
inline constexpr auto &device_set_cache_preference =
    detail::driver_call<syclify::device_set_cache_preference>;
inline constexpr auto &device_get_cache_preference =
    detail::driver_call<syclify::device_get_cache_preference>;
inline constexpr auto &device_set_bank_size = detail::driver_call<syclify::device_set_bank_size>;
inline constexpr auto &device_get_bank_size = detail::driver_call<syclify::device_get_bank_size>;

/// The runtime's calls on streams.
inline constexpr auto &stream_create = detail::driver_call<syclify::stream_create>;
inline constexpr auto &stream_create_with_priority =
    detail::driver_call<syclify::stream_create_with_priority>;
inline constexpr auto &stream_destroy = detail::driver_call<syclify::stream_destroy>;
inline constexpr auto &stream_synchronize = detail::driver_call<syclify::stream_synchronize>;
inline constexpr auto &stream_query = detail::driver_call<syclify::stream_query>;
inline constexpr auto &stream_get_flags = detail::driver_call<syclify::stream_get_flags>;
inline constexpr auto &stream_get_priority = detail::driver_call<syclify::stream_get_priority>;
inline constexpr auto &stream_get_device = detail::driver_call<syclify::stream_get_device>;
inline constexpr auto &stream_get_id = detail::driver_call<syclify::stream_get_id>;
inline constexpr auto &get_stream_priority_range = detail::driver_call<syclify::get_stream_priority_range>;
inline constexpr auto &launch_host_function = detail::driver_call<syclify::launch_host_function<>>;

/// Runs host code in a stream's order.
using stream_callback = void (*)(stream on, result state, void *data);
inline constexpr auto &stream_add_callback = detail::driver_call<detail::add_callback<result>>;

/// The runtime's calls on events.
inline constexpr auto &event_create = detail::driver_call<syclify::event_create>;
inline constexpr auto &event_destroy = detail::driver_call<syclify::event_destroy>;
inline constexpr auto &event_record = detail::driver_call<syclify::event_record>;
inline constexpr auto &event_record_with_flags = detail::driver_call<syclify::event_record_with_flags>;
inline constexpr auto &event_synchronize = detail::driver_call<syclify::event_synchronize>;
inline constexpr auto &event_query = detail::driver_call<syclify::event_query>;
inline constexpr auto &event_elapsed_time = detail::driver_call<syclify::event_elapsed_time>;
inline constexpr auto &stream_wait_event = detail::driver_call<syclify::stream_wait_event>;

} // namespace driver
} // namespace syclify
