// The driver's memory calls whose parameters are not the runtime's.
#pragma once

#include <syclify/advice.hpp>
#include <syclify/detail/contexts.hpp>
#include <syclify/detail/driver_call.hpp>
#include <syclify/peer.hpp>
#include <syclify/pool.hpp>

namespace syclify::types {

/// Which member gives one side of a copy, or where memory lies.
enum driver_memory_type { in_host = 1, in_device, in_array, in_any };

/// A copy of a rectangle. Across a row, places and sizes count bytes.
struct driver_copy_2d {
  size_t srcXInBytes, srcY;
  driver_memory_type srcMemoryType;
  const void *srcHost;
  detail::device_address srcDevice;
  image_array *srcArray;
  size_t srcPitch, dstXInBytes, dstY;
  driver_memory_type dstMemoryType;
  void *dstHost;
  detail::device_address dstDevice;
  image_array *dstArray;
  size_t dstPitch, WidthInBytes, Height;
};

/// A copy of a box.
struct driver_copy_3d {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  driver_memory_type srcMemoryType;
  const void *srcHost;
  detail::device_address srcDevice;
  image_array *srcArray;
  void *reserved0;
  size_t srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD;
  driver_memory_type dstMemoryType;
  void *dstHost;
  detail::device_address dstDevice;
  image_array *dstArray;
  void *reserved1;
  size_t dstPitch, dstHeight, WidthInBytes, Height, Depth;
};

/// What can be asked about an address.
enum pointer_attribute {
  pointer_context = 1,
  pointer_memory_type,
  pointer_on_device,
  pointer_on_host,
  pointer_is_shared = 8,
  pointer_device,
  pointer_range_start = 11,
  pointer_range_bytes
};

} // namespace syclify::types

namespace syclify::detail {

// Stores the pointer that a runtime helper allocates as an address.
template <class Allocate> status give_address(device_address *address, Allocate allocate) {
  void *pointer = nullptr;
  require(address);
  const status outcome = allocate(&pointer);
  return *address = reinterpret_cast<uintptr_t>(pointer), outcome;
}

inline status allocate_in_context(device_address *address, size_t bytes, sycl::usm::alloc kind) {
  require(bytes > 0);
  const context owner = current_context();
  return give_address(
      address, [&](void **pointer) { return allocate(pointer, bytes, kind, owner ? owner->number : 0); });
}

inline status allocate_device(device_address *address, size_t bytes) {
  return allocate_in_context(address, bytes, sycl::usm::alloc::device);
}

inline status allocate_shared(device_address *address, size_t bytes, unsigned flags) {
  require(flags == attach_global || flags == attach_host);
  return allocate_in_context(address, bytes, sycl::usm::alloc::shared);
}

inline status allocate_pitched(device_address *address, size_t *pitch, size_t width, size_t height,
                               unsigned) {
  give(pitch, pitch_for(width));
  return allocate_device(address, checked_product(*pitch, height, error_memory_allocation));
}

inline status allocate_host(void **pointer, size_t bytes) { return malloc_host(pointer, bytes); }

inline status allocate_later(device_address *address, size_t bytes, stream s) {
  return give_address(address, [&](void **pointer) { return malloc_async(pointer, bytes, s); });
}

inline status allocate_from_pool(device_address *address, size_t bytes, memory_pool pool, stream s) {
  return give_address(address, [&](void **pointer) { return malloc_async(pointer, bytes, pool, s); });
}

inline status mapped_address(device_address *address, void *on_host, unsigned flags) {
  return give_address(address,
                      [&](void **pointer) { return host_get_device_pointer(pointer, on_host, flags); });
}

inline status copy_now(void *to, const void *from, size_t bytes) {
  return copy_bytes(to, from, bytes, any_direction);
}

inline status copy_later(void *to, const void *from, size_t bytes, stream s) {
  return copy_bytes_async(to, from, bytes, any_direction, s);
}

inline status copy_between_now(device_address to, context to_owner, device_address from, context from_owner,
                               size_t bytes) {
  return copy_peer(pointer_at(to), live(to_owner).device, pointer_at(from), live(from_owner).device, bytes);
}

inline status copy_between_later(device_address to, context to_owner, device_address from, context from_owner,
                                 size_t bytes, stream s) {
  return copy_peer_async(pointer_at(to), live(to_owner).device, pointer_at(from), live(from_owner).device,
                         bytes, s);
}

// One side of a driver's copy, in the runtime's terms.
inline void set_side(image_array *&array, pitched_pointer &memory, driver_memory_type type, const void *host,
                     device_address device) {
  require(type >= in_host && type <= in_any);
  if (type == in_array)
    return require(array);
  array = nullptr;
  memory.ptr = type == in_host ? const_cast<void *>(host) : pointer_at(device);
}

template <class Region> status copy_region(const Region *region, stream s, timing when) {
  const Region &r = given(region);
  copy_3d_parameters copy = {r.srcArray,
                             {r.srcXInBytes, r.srcY, 0},
                             {nullptr, r.srcPitch, 0, 0},
                             r.dstArray,
                             {r.dstXInBytes, r.dstY, 0},
                             {nullptr, r.dstPitch, 0, 0},
                             {r.WidthInBytes, r.Height, 1},
                             any_direction};
  if constexpr (std::is_same_v<Region, driver_copy_3d>) {
    copy.srcPos.z = r.srcZ, copy.dstPos.z = r.dstZ, copy.extent.depth = r.Depth;
    copy.srcPtr.ysize = r.srcHeight, copy.dstPtr.ysize = r.dstHeight;
  }
  set_side(copy.srcArray, copy.srcPtr, r.srcMemoryType, r.srcHost, r.srcDevice);
  set_side(copy.dstArray, copy.dstPtr, r.dstMemoryType, r.dstHost, r.dstDevice);
  // The runtime counts an array's elements.
  if (copy.srcArray)
    copy.srcPos.x /= copy.srcArray->element_bytes;
  if (copy.dstArray)
    copy.dstPos.x /= copy.dstArray->element_bytes;
  if (const image_array *array = copy.srcArray ? copy.srcArray : copy.dstArray) {
    require(copy.extent.width % array->element_bytes == 0);
    copy.extent.width /= array->element_bytes;
  }
  return copy_box(copy, s, when);
}
template <class Region> status copy_region_now(const Region *region) {
  return copy_region(region, nullptr, timing::synchronous);
}
template <class Region> status copy_region_later(const Region *region, stream s) {
  return copy_region(region, s, timing::asynchronous);
}

template <class Pattern>
status fill_plane_now(device_address to, size_t pitch, Pattern pattern, size_t width, size_t height) {
  return fill_plane(pointer_at(to), pitch, pattern, width, height, nullptr, timing::synchronous);
}
template <class Pattern>
status fill_plane_later(device_address to, size_t pitch, Pattern pattern, size_t width, size_t height,
                        stream s) {
  return fill_plane(pointer_at(to), pitch, pattern, width, height, s, timing::asynchronous);
}
template <class Pattern> status fill_now(device_address to, Pattern pattern, size_t count) {
  return fill_plane_now(to, 0, pattern, count, 1);
}
template <class Pattern> status fill_later(device_address to, Pattern pattern, size_t count, stream s) {
  return fill_plane_later(to, 0, pattern, count, 1, s);
}
template <class Value> status write_value(stream s, device_address to, Value value, unsigned) {
  return fill_later(to, value, 1, s);
}

inline status address_range(device_address *start, size_t *bytes, device_address address) {
  const std::optional<allocation> found = allocations().find(pointer_at(address));
  require(found.has_value(), error_symbol_not_found);
  if (start)
    *start = reinterpret_cast<uintptr_t>(found->base);
  return bytes ? give(bytes, found->bytes) : success;
}

// For memory that is not known, each answer is null or 0.
inline status pointer_attributes_of(unsigned count, const pointer_attribute *attributes, void **answers,
                                    device_address address) {
  pointer_attributes known;
  const status outcome = get_pointer_attributes(&known, pointer_at(address));
  require(outcome == success, outcome);
  require(attributes && answers);
  const allocation range = allocations().find(pointer_at(address)).value_or(allocation{});
  const bool found = known.type != memory_unregistered;
  for (unsigned i = 0; i < count; ++i) {
    auto answer = [place = &given(static_cast<char *>(answers[i]))](auto value) {
      memcpy(place, &value, sizeof value);
    };
    switch (attributes[i]) {
    case pointer_context:
      answer(found ? owner_of(known.device, range.is_host() ? 0 : range.flags) : nullptr);
      break;
    case pointer_memory_type:
      answer(unsigned(known.memoryType));
      break;
    case pointer_on_device:
      answer(known.devicePointer);
      break;
    case pointer_on_host:
      answer(found ? known.hostPointer : nullptr);
      break;
    case pointer_is_shared:
      answer(known.isManaged);
      break;
    case pointer_device:
      answer(known.device);
      break;
    case pointer_range_start:
      answer(range.base);
      break;
    case pointer_range_bytes:
      answer(range.bytes);
      break;
    default:
      return error_invalid_value;
    }
  }
  return success;
}

inline status pointer_attribute_of(void *answer, pointer_attribute attribute, device_address address) {
  require(identify(pointer_at(address)).has_value());
  return pointer_attributes_of(1, &attribute, &answer, address);
}

inline status enable_peer_context(context other, unsigned flags) {
  return enable_peer_access(live(other).device, flags);
}

inline status disable_peer_context(context other) { return disable_peer_access(live(other).device); }

inline status prefetch_address(device_address start, size_t bytes, memory_location to, unsigned flags,
                               stream s) {
  return prefetch_async(pointer_at(start), bytes, to, flags, s);
}

inline status advise_address(device_address start, size_t bytes, memory_advice advice,
                             memory_location where) {
  return advise(pointer_at(start), bytes, advice, where);
}

} // namespace syclify::detail
