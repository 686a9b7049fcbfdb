// The driver API's virtual memory: reserving addresses, and mapping memory to them.
#pragma once

#include <syclify/backend/virtual_memory.hpp>
#include <syclify/detail/allocations.hpp>
#include <syclify/detail/driver_call.hpp>
#include <syclify/location.hpp>

namespace syclify {
namespace types {

/// Where memory for mapping lies. It cannot be shared with another process, and `allocFlags` are unused.
struct physical_properties {
  allocation_type type;
  share_handle_type requestedHandleTypes;
  memory_location location;
  void *win32HandleMetaData;
  struct {
    unsigned char compressionType, gpuDirectRDMACapable;
    unsigned short usage;
    unsigned char reserved[4];
  } allocFlags;
};

/// Memory that can be mapped.
using physical_handle = unsigned long long;

/// Which unit of mapping is asked for. The two are equal.
enum granularity_kind { granularity_minimum, granularity_recommended };

} // namespace types

namespace detail {

class virtual_memory {
public:
  virtual_memory() {
    const device_state &device = device_at(0);
    require(backend::has_virtual_memory(device.device), error_not_supported);
    if (device.device.is_cpu())
      space = std::make_unique<backend::host_address_space>();
    else
      space = std::make_unique<backend::device_address_space>(device.context);
    unit = space->granularity();
  }

  status granularity(size_t *bytes, const physical_properties *properties, granularity_kind) {
    return device_of(given(properties).location), give(bytes, unit);
  }

  // A larger range is taken, so that an aligned one lies within it.
  status reserve(device_address *start, size_t bytes, size_t alignment, device_address wanted,
                 unsigned long long flags) {
    require(start && is_whole(bytes) && wanted % unit == 0 && (alignment & (alignment - 1)) == 0 &&
            flags == 0);
    alignment = std::max(alignment, unit);
    const size_t taken = bytes + alignment - unit;
    char *base = space->reserve(pointer_at(wanted), taken);
    reserved[ *start = round_up(uintptr_t(base), alignment)] = {bytes, base, taken};
    return success;
  }

  status unreserve(device_address start, size_t bytes) {
    const auto found = reserved.find(start);
    require(found != reserved.end() && found->second.bytes == bytes && !overlaps_mapping(start, bytes));
    space->unreserve(found->second.base, found->second.taken);
    return reserved.erase(found), success;
  }

  status create(physical_handle *handle, size_t bytes, const physical_properties *properties,
                unsigned long long flags) {
    require(handle && is_whole(bytes) && flags == 0 && given(properties).type == allocation_pinned);
    require(properties->requestedHandleTypes == share_none, error_not_supported);
    const sycl::device &device = given(device_of(properties->location), error_not_supported).device;
    require(bytes <= device.get_info<sycl::info::device::global_mem_size>(), error_memory_allocation);
    const physical made = {space->allocate(device, bytes), bytes, *properties, ++handles_made};
    return held.emplace(made.handle, made), give(handle, made.handle);
  }

  status release(physical_handle handle) { return held.erase(find_held(handle)), success; }

  status retain(physical_handle *handle, void *address) {
    const physical &memory = mapping_at(uintptr_t(address)).memory;
    return give(handle, memory.handle), held.emplace(memory.handle, memory), success;
  }

  status properties(physical_properties *properties, physical_handle handle) {
    return give(properties, find_held(handle)->second.properties);
  }

  status map(device_address start, size_t bytes, size_t offset, physical_handle handle,
             unsigned long long flags) {
    const physical &memory = find_held(handle)->second;
    require(is_whole(bytes) && (start | offset) % unit == 0 && flags == 0 && bytes <= memory.bytes &&
            offset <= memory.bytes - bytes);
    require(is_reserved(start, bytes) && !overlaps_mapping(start, bytes));
    space->map(pointer_at(start), bytes, memory.pages, offset);
    return mapped[start] = {bytes, memory, {}}, success;
  }

  status unmap(device_address start, size_t bytes) {
    for (device_state *device : devices())
      wait_for_queues(*device);
    for (device_address part : mappings_of(start, bytes)) {
      space->unmap(pointer_at(part), mapped[part].bytes);
      mapped.erase(part);
    }
    return success;
  }

  // SYCL has one protection for all devices, so it is the widest that any has.
  status set_access(device_address start, size_t bytes, const access_description *wanted, size_t count) {
    require(wanted && count > 0);
    for (device_address part : mappings_of(start, bytes)) {
      mapping &changed = mapped[part];
      for (const access_description *one = wanted; one < wanted + count; ++one) {
        open_to(device_of(one->location), *device_of(changed.memory.properties.location), one->flags);
        changed.access[device_of(one->location)] = one->flags;
      }
      memory_access widest = access_none;
      for (const auto &entry : changed.access)
        widest = std::max(widest, entry.second);
      space->protect(pointer_at(part), changed.bytes, widest != access_none, widest == access_read_write);
    }
    return success;
  }

  status get_access(unsigned long long *access, const memory_location *location, device_address address) {
    return give(access, mapping_at(address).access[device_of(given(location))]);
  }

  std::mutex lock;

private:
  struct reservation {
    size_t bytes;
    char *base;
    size_t taken;
  };
  struct physical {
    backend::address_space::pages pages;
    size_t bytes;
    physical_properties properties;
    physical_handle handle;
  };
  struct mapping {
    size_t bytes;
    physical memory;
    std::map<const device_state *, memory_access> access;
  };

  bool is_whole(size_t bytes) const { return bytes > 0 && bytes <= PTRDIFF_MAX && bytes % unit == 0; }

  std::multimap<physical_handle, physical>::iterator find_held(physical_handle handle) {
    return require(held.count(handle)), held.find(handle);
  }

  // A range may run through reservations that lie end to end.
  bool is_reserved(device_address start, size_t bytes) const {
    for (const device_address end = start + bytes; start < end;) {
      const auto found = reserved.lower_bound(start);
      if (found == reserved.end() || found->first + found->second.bytes <= start)
        return false;
      start = found->first + found->second.bytes;
    }
    return true;
  }

  bool overlaps_mapping(device_address start, size_t bytes) const {
    const auto found = mapped.lower_bound(start + bytes - 1);
    return found != mapped.end() && found->first + found->second.bytes > start;
  }

  mapping &mapping_at(device_address address) {
    return require(overlaps_mapping(address, 1)), mapped.lower_bound(address)->second;
  }

  // The mappings that make up exactly this range.
  std::vector<device_address> mappings_of(device_address start, size_t bytes) const {
    std::vector<device_address> parts;
    device_address next = start;
    for (; next < start + bytes && mapped.count(next); next += mapped.at(next).bytes)
      parts.push_back(next);
    return require(next == start + bytes), parts;
  }

  std::unique_ptr<backend::address_space> space;
  size_t unit;
  physical_handle handles_made = 0;
  // Each retain adds an entry.
  std::multimap<physical_handle, physical> held;
  std::map<device_address, reservation, std::greater<>> reserved;
  std::map<device_address, mapping, std::greater<>> mapped;
};

template <auto Method> struct virtual_memory_call;
template <class... Parameters, status (virtual_memory::*Method)(Parameters...)>
struct virtual_memory_call<Method> {
  static status call(Parameters... arguments) {
    virtual_memory &all = backend::process_wide<virtual_memory>();
    std::lock_guard<std::mutex> hold(all.lock);
    return (all.*Method)(arguments...);
  }
};

template <auto Method> inline constexpr auto &virtual_call = driver_call<virtual_memory_call<Method>::call>;

} // namespace detail

namespace driver {

using namespace types::driver_codes;

/// Gives the unit of every size and address below. On a device with no virtual memory, each call is
/// error_not_supported.
inline constexpr auto &get_granularity = detail::virtual_call<&detail::virtual_memory::granularity>;

/// Reserve and free a range of addresses.
inline constexpr auto &address_reserve = detail::virtual_call<&detail::virtual_memory::reserve>;
inline constexpr auto &address_free = detail::virtual_call<&detail::virtual_memory::unreserve>;

/// Make, hold, describe and let go of memory, which lasts while it is held or mapped.
inline constexpr auto &physical_create = detail::virtual_call<&detail::virtual_memory::create>;
inline constexpr auto &physical_retain = detail::virtual_call<&detail::virtual_memory::retain>;
inline constexpr auto &physical_get_properties = detail::virtual_call<&detail::virtual_memory::properties>;
inline constexpr auto &physical_release = detail::virtual_call<&detail::virtual_memory::release>;

/// Map and unmap memory, and set and give who may use it. Copies to and from it always wait.
inline constexpr auto &map_memory = detail::virtual_call<&detail::virtual_memory::map>;
inline constexpr auto &unmap_memory = detail::virtual_call<&detail::virtual_memory::unmap>;
inline constexpr auto &set_access = detail::virtual_call<&detail::virtual_memory::set_access>;
inline constexpr auto &get_access = detail::virtual_call<&detail::virtual_memory::get_access>;

} // namespace driver
} // namespace syclify
