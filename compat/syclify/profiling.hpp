// Marks and ranges for a profiler. They do what NVTX does when no profiler is attached.
#pragma once

#include <syclify/status.hpp>

namespace syclify {
namespace types {

/// Handles of a range, of a family of ranges, and of a registered text.
using trace_range = uint64_t;
using trace_domain = struct trace_domain_state *;
using trace_text = struct trace_text_state *;

/// Which member of an annotation's colour, payload and message is set.
enum trace_colour_type { trace_colour_unknown, trace_colour_argb };
enum trace_payload_type {
  trace_payload_unknown,
  trace_payload_uint64,
  trace_payload_int64,
  trace_payload_double,
  trace_payload_uint32,
  trace_payload_int32,
  trace_payload_float
};
enum trace_message_type {
  trace_message_unknown,
  trace_message_ascii,
  trace_message_wide,
  trace_message_registered
};

/// What a mark or a range is annotated with.
struct trace_attributes {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  union {
    const char *ascii;
    const wchar_t *unicode;
    trace_text registered;
  } message;
};

} // namespace types

/// The values for an annotation's `version` and `size`.
inline constexpr uint16_t trace_version = 3, trace_attributes_size = sizeof(trace_attributes);

/// What a push or a pop returns when nothing follows the depth of ranges.
inline constexpr int trace_untracked = -2;

/// Open and close a nested range.
template <class... Description> int trace_push(const Description &...) { return trace_untracked; }
inline int trace_pop(trace_domain = nullptr) { return trace_untracked; }

/// Opens a range that any thread can close.
template <class... Description> trace_range trace_start(const Description &...) { return 0; }

/// Marks a moment, closes a range, or names or destroys an object.
template <class... Description> void trace_note(const Description &...) {}

/// Register the name of a family of ranges, and a text.
template <class Character> trace_domain trace_make_domain(const Character *) { return nullptr; }
template <class Character> trace_text trace_register_text(trace_domain, const Character *) { return nullptr; }

/// A range that lasts as long as the object.
struct [[maybe_unused]] trace_scope {
  template <class... Description> explicit trace_scope(const Description &...) {}
};

/// Starts or stops a profiler's collection.
inline status profiler_switch() { return success; }

} // namespace syclify
