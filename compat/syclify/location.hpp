// Where memory lies, and who may use it.
#pragma once

#include <syclify/backend/device.hpp>
#include <syclify/detail/runtime.hpp>

namespace syclify {
namespace types {

/// A device or the host.
enum location_type {
  location_invalid,
  location_device,
  location_host,
  location_host_node,
  location_current_host_node
};
struct memory_location {
  location_type type;
  int id;
};

/// What a location may do with memory.
enum memory_access { access_none = 0, access_read = 1, access_read_write = 3 };
struct access_description {
  memory_location location;
  memory_access flags;
};

/// The kind of a pool's or a mapping's memory, and how another process could share it, which none can.
enum allocation_type { allocation_invalid, allocation_pinned };
enum share_handle_type {
  share_none = 0,
  share_file_descriptor = 1,
  share_win32 = 2,
  share_win32_kmt = 4,
  share_fabric = 8
};

} // namespace types

namespace detail {

// The device that a location names, or null for the host.
inline device_state *device_of(memory_location location) {
  require(location.type > location_invalid && location.type <= location_current_host_node);
  return location.type == location_device ? &device_at(location.id) : nullptr;
}

// Lets a device into memory that `owner` holds.
inline void open_to(const device_state *user, const device_state &owner, memory_access access) {
  if (user == &owner || access == access_none)
    return;
  require(user && backend::is_peer(user->device, owner.device, false), error_invalid_device);
  backend::set_peer_access(user->device, owner.device, true);
}

} // namespace detail
} // namespace syclify
