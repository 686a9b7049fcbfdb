// Memory in rows and slices: allocating, copying and filling in two and three dimensions.
#pragma once

#include <syclify/backend/rows.hpp>
#include <syclify/channel_types.hpp>
#include <syclify/memory.hpp>

namespace syclify {
namespace detail {
struct opaque_array;
}
namespace types {

/// A size and a place in three dimensions. Across a row they count an array's elements, or else bytes.
struct extent_3d {
  size_t width, height, depth;
};
struct position_3d {
  size_t x, y, z;
};

/// Rows that lie `pitch` bytes apart, `ysize` of them to a slice.
struct pitched_pointer {
  void *ptr;
  size_t pitch, xsize, ysize;
};

struct mipmapped_array;

/// Image memory of one, two or three dimensions. Layers and a cubemap's faces count as depth.
struct image_array {
  // As copies see it: `slices` of `rows`, whose `xsize` counts bytes.
  pitched_pointer rows;
  size_t slices, element_bytes;
  channel_format format;
  extent_3d extent;
  unsigned flags;
  const mipmapped_array *owner;
  const detail::opaque_array *opaque = nullptr;
};

/// A copy of a box. Each side is either an array or a pointer.
struct copy_3d_parameters {
  image_array *srcArray;
  position_3d srcPos;
  pitched_pointer srcPtr;
  image_array *dstArray;
  position_3d dstPos;
  pitched_pointer dstPtr;
  extent_3d extent;
  copy_kind kind;
};

} // namespace types

/// Make the structures above.
constexpr extent_3d make_extent(size_t width, size_t height, size_t depth) { return {width, height, depth}; }
constexpr position_3d make_position(size_t x, size_t y, size_t z) { return {x, y, z}; }
constexpr pitched_pointer make_pitched_pointer(void *start, size_t pitch, size_t xsize, size_t ysize) {
  return {start, pitch, xsize, ysize};
}

namespace detail {

inline size_t checked_product(size_t a, size_t b, status overflow = error_invalid_value) {
  require(b == 0 || a <= PTRDIFF_MAX / b, overflow);
  return a * b;
}

inline size_t pitch_for(size_t width) {
  return require(width <= PTRDIFF_MAX, error_memory_allocation), round_up(width, allocation_alignment);
}

inline bool is_empty(extent_3d size) { return size.width == 0 || size.height == 0 || size.depth == 0; }

// One side of a copy or a fill.
struct box {
  char *start;
  size_t pitch, slice_pitch;
  residence where;
};

// Finds a box in pitched memory. `at.x` and `size.width` count bytes.
inline box box_in(const pitched_pointer &memory, position_3d at, extent_3d size, timing when) {
  require(memory.ptr);
  require(at.x + size.width <= memory.pitch || at.y + size.height + at.z + size.depth == 2,
          error_invalid_pitch_value);
  require(at.y + size.height <= memory.ysize || at.z + size.depth == 1);
  const size_t slice_pitch = checked_product(memory.pitch, memory.ysize);
  char *start = static_cast<char *>(memory.ptr) + at.z * slice_pitch + at.y * memory.pitch + at.x;
  const size_t span = checked_product(size.depth - 1, slice_pitch) +
                      checked_product(size.height - 1, memory.pitch) + size.width;
  return {start, memory.pitch, slice_pitch, locate(start, span, when)};
}

// Checks that a box is inside an array, and gives its place with `x` in bytes.
inline position_3d place_in(const image_array &array, const pitched_pointer &unused, position_3d at,
                            extent_3d size) {
  at.x *= array.element_bytes;
  require(!unused.ptr && at.x + size.width <= array.rows.xsize && at.y + size.height <= array.rows.ysize &&
          at.z + size.depth <= array.slices);
  return at;
}

// An array in a layout of the device's own, which makes its own copies. `size.width` counts bytes.
struct opaque_array {
  virtual status copy(const copy_3d_parameters &copy, extent_3d size, stream s, timing when) const = 0;

protected:
  ~opaque_array() = default;
};

inline box box_in(const image_array *array, const pitched_pointer &memory, position_3d at, extent_3d size,
                  timing when) {
  return array ? box_in(array->rows, place_in(*array, memory, at, size), size, when)
               : box_in(memory, at, size, when);
}

// Slices with no rows between them are moved as one.
inline bool is_one_slice(const box &side, extent_3d size) {
  return side.slice_pitch == side.pitch * size.height;
}

inline status copy_box(const copy_3d_parameters &copy, stream s, timing when) {
  return guarded([&] {
    require_direction(copy.kind);
    extent_3d size = copy.extent;
    if (is_empty(size))
      return success;
    require(!copy.srcArray || !copy.dstArray || copy.srcArray->element_bytes == copy.dstArray->element_bytes);
    if (const image_array *array = copy.srcArray ? copy.srcArray : copy.dstArray) {
      size.width *= array->element_bytes;
      if (array->opaque)
        return array->opaque->copy(copy, size, s, when);
    }
    const box to = box_in(copy.dstArray, copy.dstPtr, copy.dstPos, size, when);
    const box from = box_in(copy.srcArray, copy.srcPtr, copy.srcPos, size, when);
    if (is_one_slice(to, size) && is_one_slice(from, size))
      size = {size.width, size.height * size.depth, 1};
    return transfer(s, when, copy_node, std::min(to.where, from.where), [=](sycl::queue &queue) {
      for (size_t z = 0; z < size.depth; ++z)
        backend::copy_rows(queue, to.start + z * to.slice_pitch, to.pitch, from.start + z * from.slice_pitch,
                           from.pitch, size.width, size.height);
    });
  });
}

inline copy_3d_parameters plane_copy(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                                     size_t width, size_t height, copy_kind kind) {
  return {nullptr,
          {},
          {const_cast<void *>(from), from_pitch, width, height},
          nullptr,
          {},
          {to, to_pitch, width, height},
          {width, height, 1},
          kind};
}

// `size.width` counts patterns.
template <class Pattern>
status fill_box(const pitched_pointer &memory, Pattern pattern, extent_3d size, stream s, timing when) {
  return guarded([&] {
    if (is_empty(size))
      return success;
    size.width = checked_product(size.width, sizeof pattern);
    const box to = box_in(memory, {}, size, when);
    require((uintptr_t(to.start) | (size.height > 1 ? to.pitch : 0)) % sizeof pattern == 0);
    if (is_one_slice(to, size))
      size = {size.width, size.height * size.depth, 1};
    return transfer(s, when, fill_node, to.where, [=](sycl::queue &queue) {
      for (size_t z = 0; z < size.depth; ++z)
        backend::fill_rows(queue, to.start + z * to.slice_pitch, to.pitch, pattern, size.width, size.height);
    });
  });
}

template <class Pattern>
status fill_plane(void *to, size_t pitch, Pattern pattern, size_t width, size_t height, stream s,
                  timing when) {
  return fill_box({to, pitch, width, height}, pattern, {width, height, 1}, s, when);
}

} // namespace detail

/// Allocate device memory whose rows each start on a 256-byte boundary. Widths count bytes.
template <class Element = void>
status malloc_pitched(Element **pointer, size_t *pitch, size_t width, size_t height) {
  return detail::guarded([&] {
    detail::give(pitch, detail::pitch_for(width));
    return malloc_device(pointer, detail::checked_product(*pitch, height, error_memory_allocation));
  });
}
inline status malloc_3d(pitched_pointer *memory, extent_3d size) {
  return detail::guarded([&] {
    detail::give(memory, pitched_pointer{nullptr, 0, size.width, size.height});
    return malloc_pitched(&memory->ptr, &memory->pitch, size.width,
                          detail::checked_product(size.height, size.depth, error_memory_allocation));
  });
}

/// Copy `height` rows of `width` bytes. They wait as copy_bytes and copy_bytes_async do.
inline status copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                      size_t height, copy_kind kind) {
  return detail::copy_box(detail::plane_copy(to, to_pitch, from, from_pitch, width, height, kind), nullptr,
                          detail::timing::synchronous);
}
inline status copy_2d_async(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                            size_t height, copy_kind kind, stream s = nullptr) {
  return detail::copy_box(detail::plane_copy(to, to_pitch, from, from_pitch, width, height, kind), s,
                          detail::timing::asynchronous);
}

/// Copy a box.
inline status copy_3d(const copy_3d_parameters *copy) {
  return detail::guarded(
      [&] { return detail::copy_box(detail::given(copy), nullptr, detail::timing::synchronous); });
}
inline status copy_3d_async(const copy_3d_parameters *copy, stream s = nullptr) {
  return detail::guarded(
      [&] { return detail::copy_box(detail::given(copy), s, detail::timing::asynchronous); });
}

/// Set the bytes of a rectangle or a box.
inline status fill_2d(void *to, size_t pitch, int value, size_t width, size_t height) {
  return detail::fill_plane(to, pitch, uint8_t(value), width, height, nullptr, detail::timing::synchronous);
}
inline status fill_2d_async(void *to, size_t pitch, int value, size_t width, size_t height,
                            stream s = nullptr) {
  return detail::fill_plane(to, pitch, uint8_t(value), width, height, s, detail::timing::asynchronous);
}
inline status fill_3d(pitched_pointer to, int value, extent_3d size) {
  return detail::fill_box(to, uint8_t(value), size, nullptr, detail::timing::synchronous);
}
inline status fill_3d_async(pitched_pointer to, int value, extent_3d size, stream s = nullptr) {
  return detail::fill_box(to, uint8_t(value), size, s, detail::timing::asynchronous);
}

} // namespace syclify
