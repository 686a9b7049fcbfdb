// The driver API's memory: allocating, copying, filling and asking about it.
#pragma once

#include <syclify/detail/driver_memory.hpp>

namespace syclify::driver {

using namespace types::driver_codes;

/// A pointer, as an integer.
using address = detail::device_address;

/// Allocate and free memory. The current context owns device and shared memory.
inline constexpr auto &malloc_device = detail::driver_call<detail::allocate_device>;
inline constexpr auto &malloc_pitched = detail::driver_call<detail::allocate_pitched>;
inline constexpr auto &malloc_shared = detail::driver_call<detail::allocate_shared>;
inline constexpr auto &malloc_host = detail::driver_call<detail::allocate_host>;
inline constexpr auto &malloc_host_with_flags = detail::driver_call<syclify::malloc_host<void>>;
inline constexpr auto &free_device = detail::driver_call_taking<syclify::free_device, address>;
inline constexpr auto &free_host = detail::driver_call<syclify::free_host>;

/// Copy a run of bytes. They wait as copy_bytes and copy_bytes_async do.
inline constexpr auto &copy_bytes = detail::driver_call_taking<detail::copy_now, address, address, size_t>;
inline constexpr auto &copy_bytes_async =
    detail::driver_call_taking<detail::copy_later, address, address, size_t, stream>;
inline constexpr auto &copy_to_device =
    detail::driver_call_taking<detail::copy_now, address, const void *, size_t>;
inline constexpr auto &copy_to_device_async =
    detail::driver_call_taking<detail::copy_later, address, const void *, size_t, stream>;
inline constexpr auto &copy_to_host = detail::driver_call_taking<detail::copy_now, void *, address, size_t>;
inline constexpr auto &copy_to_host_async =
    detail::driver_call_taking<detail::copy_later, void *, address, size_t, stream>;
inline constexpr auto &copy_peer = detail::driver_call<detail::copy_between_now>;
inline constexpr auto &copy_peer_async = detail::driver_call<detail::copy_between_later>;

/// Copy a rectangle or a box.
inline constexpr auto &copy_2d = detail::driver_call<detail::copy_region_now<driver_copy_2d>>;
inline constexpr auto &copy_2d_async = detail::driver_call<detail::copy_region_later<driver_copy_2d>>;
inline constexpr auto &copy_3d = detail::driver_call<detail::copy_region_now<driver_copy_3d>>;
inline constexpr auto &copy_3d_async = detail::driver_call<detail::copy_region_later<driver_copy_3d>>;

/// Set a run or a rectangle of 8-, 16- or 32-bit elements.
inline constexpr auto &fill_8 = detail::driver_call<detail::fill_now<uint8_t>>;
inline constexpr auto &fill_8_async = detail::driver_call<detail::fill_later<uint8_t>>;
inline constexpr auto &fill_2d_8 = detail::driver_call<detail::fill_plane_now<uint8_t>>;
inline constexpr auto &fill_2d_8_async = detail::driver_call<detail::fill_plane_later<uint8_t>>;
inline constexpr auto &fill_16 = detail::driver_call<detail::fill_now<uint16_t>>;
inline constexpr auto &fill_16_async = detail::driver_call<detail::fill_later<uint16_t>>;
inline constexpr auto &fill_2d_16 = detail::driver_call<detail::fill_plane_now<uint16_t>>;
inline constexpr auto &fill_2d_16_async = detail::driver_call<detail::fill_plane_later<uint16_t>>;
inline constexpr auto &fill_32 = detail::driver_call<detail::fill_now<uint32_t>>;
inline constexpr auto &fill_32_async = detail::driver_call<detail::fill_later<uint32_t>>;
inline constexpr auto &fill_2d_32 = detail::driver_call<detail::fill_plane_now<uint32_t>>;
inline constexpr auto &fill_2d_32_async = detail::driver_call<detail::fill_plane_later<uint32_t>>;

/// Write one value in a stream's order.
inline constexpr auto &stream_write_32 = detail::driver_call<detail::write_value<uint32_t>>;
inline constexpr auto &stream_write_64 = detail::driver_call<detail::write_value<uint64_t>>;

/// Give the allocation that an address is in, and one or several of its attributes.
inline constexpr auto &get_address_range = detail::driver_call<detail::address_range>;
inline constexpr auto &pointer_get_attribute = detail::driver_call<detail::pointer_attribute_of>;
inline constexpr auto &pointer_get_attributes = detail::driver_call<detail::pointer_attributes_of>;

/// The runtime's calls on host memory and free memory.
inline constexpr auto &get_memory_info = detail::driver_call<syclify::get_memory_info>;
inline constexpr auto &host_register = detail::driver_call<syclify::host_register>;
inline constexpr auto &host_unregister = detail::driver_call<syclify::host_unregister>;
inline constexpr auto &host_get_flags = detail::driver_call<syclify::host_get_flags>;
inline constexpr auto &host_get_device_pointer = detail::driver_call<detail::mapped_address>;

/// The runtime's calls on peers. Access is between the contexts' devices.
inline constexpr auto &can_access_peer = detail::driver_call<syclify::can_access_peer>;
inline constexpr auto &get_peer_attribute = detail::driver_call<syclify::get_peer_attribute>;
inline constexpr auto &enable_peer_access = detail::driver_call<detail::enable_peer_context>;
inline constexpr auto &disable_peer_access = detail::driver_call<detail::disable_peer_context>;

/// The runtime's calls on pools.
inline constexpr auto &get_default_pool = detail::driver_call<syclify::get_default_pool>;
inline constexpr auto &get_current_pool = detail::driver_call<syclify::get_current_pool>;
inline constexpr auto &set_current_pool = detail::driver_call<syclify::set_current_pool>;
inline constexpr auto &pool_create = detail::driver_call<syclify::pool_create>;
inline constexpr auto &pool_destroy = detail::driver_call<syclify::pool_destroy>;
inline constexpr auto &pool_trim = detail::driver_call<syclify::pool_trim>;
inline constexpr auto &pool_set_attribute = detail::driver_call<syclify::pool_set_attribute>;
inline constexpr auto &pool_get_attribute = detail::driver_call<syclify::pool_get_attribute>;
inline constexpr auto &pool_set_access = detail::driver_call<syclify::pool_set_access>;
inline constexpr auto &pool_get_access = detail::driver_call<syclify::pool_get_access>;
inline constexpr auto &malloc_async = detail::driver_call<detail::allocate_later>;
inline constexpr auto &malloc_from_pool_async = detail::driver_call<detail::allocate_from_pool>;
inline constexpr auto &free_async = detail::driver_call_taking<syclify::free_async, address, stream>;

/// The runtime's hints on shared memory. A place is a device's number or a memory_location.
inline constexpr auto &stream_attach_memory =
    detail::driver_call_taking<syclify::stream_attach_memory, stream, address, size_t, unsigned>;
inline result prefetch_async(address start, size_t bytes, memory_location to, unsigned flags, stream s) {
  return detail::driver_call<detail::prefetch_address>(start, bytes, to, flags, s);
}
inline result prefetch_async(address start, size_t bytes, int device, stream s) {
  return prefetch_async(start, bytes, detail::location_of(device), 0, s);
}
inline result advise(address start, size_t bytes, memory_advice advice, memory_location where) {
  return detail::driver_call<detail::advise_address>(start, bytes, advice, where);
}
inline result advise(address start, size_t bytes, memory_advice advice, int device) {
  return advise(start, bytes, advice, detail::location_of(device));
}

} // namespace syclify::driver
