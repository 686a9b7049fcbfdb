// Access and copies between devices.
#pragma once

#include <syclify/device.hpp>
#include <syclify/pitched.hpp>

namespace syclify {
namespace types {

/// What can be asked about the link between two devices. SYCL does not rank links, so each ranks 0.
enum peer_attribute {
  peer_performance_rank = 1,
  peer_access_supported,
  peer_atomics_supported,
  peer_array_access_supported
};

/// A copy of a box from one device to another.
struct peer_copy_3d_parameters {
  image_array *srcArray;
  position_3d srcPos;
  pitched_pointer srcPtr;
  int srcDevice;
  image_array *dstArray;
  position_3d dstPos;
  pitched_pointer dstPtr;
  int dstDevice;
  extent_3d extent;
};

} // namespace types

/// The only flag for peer access.
inline constexpr int peer_access_default = 0;

namespace detail {

inline bool is_peer(int device, int other, bool with_atomics = false) {
  const device_state &from = device_at(device), &to = device_at(other);
  return device != other && backend::is_peer(from.device, to.device, with_atomics);
}

inline status set_peer_access(int other, bool enabled) {
  return with_settings([&](device_settings &settings) {
    require(device_at(other).number != current_device_number(), error_invalid_device);
    const auto known = std::find(settings.peers.begin(), settings.peers.end(), other);
    require(enabled == (known == settings.peers.end()),
            enabled ? error_peer_access_already_enabled : error_peer_access_not_enabled);
    require(is_peer(current_device_number(), other), error_peer_access_unsupported);
    backend::set_peer_access(current_device().device, device_at(other).device, enabled);
    enabled ? settings.peers.push_back(other) : void(settings.peers.erase(known));
    return success;
  });
}

inline status copy_between(const peer_copy_3d_parameters &copy, stream s, timing when) {
  return guarded([&] {
    for (device_state *device : {&device_at(copy.srcDevice), &device_at(copy.dstDevice)})
      if (when == timing::synchronous)
        synchronize(*device);
    return copy_box({copy.srcArray, copy.srcPos, copy.srcPtr, copy.dstArray, copy.dstPos, copy.dstPtr,
                     copy.extent, any_direction},
                    s, when);
  });
}

inline peer_copy_3d_parameters linear_peer_copy(void *to, int to_device, const void *from, int from_device,
                                                size_t bytes) {
  return {nullptr,
          {},
          {const_cast<void *>(from), bytes, bytes, 1},
          from_device,
          nullptr,
          {},
          {to, bytes, bytes, 1},
          to_device,
          {bytes, 1, 1}};
}

} // namespace detail

/// Tells whether one device's kernels can be let into another's memory.
inline status can_access_peer(int *answer, int device, int other) {
  return detail::guarded([&] { return detail::give(answer, detail::is_peer(device, other)); });
}

/// Let the current device's kernels into another's memory, and shut them out again.
inline status enable_peer_access(int other, unsigned flags) {
  return flags == peer_access_default ? detail::set_peer_access(other, true)
                                      : detail::fail(error_invalid_value);
}
inline status disable_peer_access(int other) { return detail::set_peer_access(other, false); }

/// Gives a property of the link between two devices.
inline status get_peer_attribute(int *value, peer_attribute attribute, int device, int other) {
  return detail::guarded([&] {
    detail::require(device != other, error_invalid_device);
    detail::require(attribute >= peer_performance_rank && attribute <= peer_array_access_supported);
    const bool supported = detail::is_peer(device, other, attribute == peer_atomics_supported);
    return detail::give(value, supported && attribute != peer_performance_rank);
  });
}

/// Copy between devices. The synchronous forms first wait for both.
inline status copy_peer(void *to, int to_device, const void *from, int from_device, size_t bytes) {
  return detail::copy_between(detail::linear_peer_copy(to, to_device, from, from_device, bytes), nullptr,
                              detail::timing::synchronous);
}
inline status copy_peer_async(void *to, int to_device, const void *from, int from_device, size_t bytes,
                              stream s = nullptr) {
  return detail::copy_between(detail::linear_peer_copy(to, to_device, from, from_device, bytes), s,
                              detail::timing::asynchronous);
}
inline status copy_3d_peer(const peer_copy_3d_parameters *copy) {
  return detail::guarded(
      [&] { return detail::copy_between(detail::given(copy), nullptr, detail::timing::synchronous); });
}
inline status copy_3d_peer_async(const peer_copy_3d_parameters *copy, stream s = nullptr) {
  return detail::guarded(
      [&] { return detail::copy_between(detail::given(copy), s, detail::timing::asynchronous); });
}

} // namespace syclify
