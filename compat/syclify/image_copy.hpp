// Copying rectangles and runs of bytes to, from and between arrays.
#pragma once

#include <syclify/image_array.hpp>

namespace syclify {
namespace detail {

// Where a copy starts: at byte `x` of row `y` of an array, or at a pointer.
struct copy_end {
  const image_array *array;
  size_t x, y;
  const void *pointer = nullptr;
  size_t pitch = 0;
};

inline status copy_rectangle(const copy_end &to, const copy_end &from, size_t width, size_t height,
                             copy_kind kind, stream s, timing when) {
  return guarded([&] {
    require(kind != host_to_host && !(to.array && kind == device_to_host) &&
                !(from.array && kind == host_to_device),
            error_invalid_memcpy_direction);
    copy_3d_parameters copy =
        plane_copy(const_cast<void *>(to.pointer), to.pitch, from.pointer, from.pitch, width, height, kind);
    image_array as_bytes[2];
    auto place = [](const copy_end &end, image_array &view, image_array *&array, position_3d &at) {
      if (!end.array)
        return;
      require(std::max(end.x, end.y) <= INT_MAX);
      view = *known(end.array);
      view.element_bytes = 1;
      array = &view;
      at = {end.x, end.y, 0};
    };
    place(to, as_bytes[0], copy.dstArray, copy.dstPos);
    place(from, as_bytes[1], copy.srcArray, copy.srcPos);
    return copy_box(copy, s, when);
  });
}

// Copies bytes that run on from the end of one row to the start of the next.
inline status copy_run(copy_end to, copy_end from, size_t bytes, copy_kind kind, stream s, timing when) {
  return guarded([&] {
    require(to.array || from.array, error_invalid_resource_handle);
    for (const copy_end *end : {&to, &from})
      if (end->array) {
        const pitched_pointer rows = known(end->array)->rows;
        require(end->x < rows.xsize && end->y < rows.ysize &&
                bytes <= (rows.ysize - end->y) * rows.xsize - end->x);
      }
    while (bytes > 0) {
      size_t width = bytes;
      for (const copy_end *end : {&to, &from})
        if (end->array)
          width = std::min(width, end->array->rows.xsize - end->x);
      auto fills_rows = [&](const copy_end &end) { return !end.array || end.array->rows.xsize == width; };
      const size_t height = fills_rows(to) && fills_rows(from) ? bytes / width : 1, moved = width * height;
      to.pitch = from.pitch = width;
      const status result = copy_rectangle(to, from, width, height, kind, s, when);
      require(result == success, result);
      for (copy_end *end : {&to, &from})
        if (end->array) {
          end->y += (end->x + moved) / end->array->rows.xsize;
          end->x = (end->x + moved) % end->array->rows.xsize;
        } else {
          end->pointer = static_cast<const char *>(end->pointer) + moved;
        }
      bytes -= moved;
    }
    return success;
  });
}

} // namespace detail

/// Copy `height` rows of `width` bytes. `x` counts bytes too. They wait as copy_bytes and copy_bytes_async
/// do.
inline status copy_2d_to_array(image_array *to, size_t x, size_t y, const void *from, size_t pitch,
                               size_t width, size_t height, copy_kind kind) {
  return detail::copy_rectangle({to, x, y}, {nullptr, 0, 0, from, pitch}, width, height, kind, nullptr,
                                detail::timing::synchronous);
}
inline status copy_2d_to_array_async(image_array *to, size_t x, size_t y, const void *from, size_t pitch,
                                     size_t width, size_t height, copy_kind kind, stream s = nullptr) {
  return detail::copy_rectangle({to, x, y}, {nullptr, 0, 0, from, pitch}, width, height, kind, s,
                                detail::timing::asynchronous);
}
inline status copy_2d_from_array(void *to, size_t pitch, const image_array *from, size_t x, size_t y,
                                 size_t width, size_t height, copy_kind kind) {
  return detail::copy_rectangle({nullptr, 0, 0, to, pitch}, {from, x, y}, width, height, kind, nullptr,
                                detail::timing::synchronous);
}
inline status copy_2d_from_array_async(void *to, size_t pitch, const image_array *from, size_t x, size_t y,
                                       size_t width, size_t height, copy_kind kind, stream s = nullptr) {
  return detail::copy_rectangle({nullptr, 0, 0, to, pitch}, {from, x, y}, width, height, kind, s,
                                detail::timing::asynchronous);
}
inline status copy_2d_between_arrays(image_array *to, size_t to_x, size_t to_y, const image_array *from,
                                     size_t from_x, size_t from_y, size_t width, size_t height,
                                     copy_kind kind = device_to_device) {
  return detail::copy_rectangle({to, to_x, to_y}, {from, from_x, from_y}, width, height, kind, nullptr,
                                detail::timing::synchronous);
}

/// Copy bytes that start at byte `x` of row `y`, and run on through the rows after it.
inline status copy_to_array(image_array *to, size_t x, size_t y, const void *from, size_t bytes,
                            copy_kind kind) {
  return detail::copy_run({to, x, y}, {nullptr, 0, 0, from}, bytes, kind, nullptr,
                          detail::timing::synchronous);
}
inline status copy_to_array_async(image_array *to, size_t x, size_t y, const void *from, size_t bytes,
                                  copy_kind kind, stream s = nullptr) {
  return detail::copy_run({to, x, y}, {nullptr, 0, 0, from}, bytes, kind, s, detail::timing::asynchronous);
}
inline status copy_from_array(void *to, const image_array *from, size_t x, size_t y, size_t bytes,
                              copy_kind kind) {
  return detail::copy_run({nullptr, 0, 0, to}, {from, x, y}, bytes, kind, nullptr,
                          detail::timing::synchronous);
}
inline status copy_from_array_async(void *to, const image_array *from, size_t x, size_t y, size_t bytes,
                                    copy_kind kind, stream s = nullptr) {
  return detail::copy_run({nullptr, 0, 0, to}, {from, x, y}, bytes, kind, s, detail::timing::asynchronous);
}
inline status copy_between_arrays(image_array *to, size_t to_x, size_t to_y, const image_array *from,
                                  size_t from_x, size_t from_y, size_t bytes,
                                  copy_kind kind = device_to_device) {
  return detail::copy_run({to, to_x, to_y}, {from, from_x, from_y}, bytes, kind, nullptr,
                          detail::timing::synchronous);
}

} // namespace syclify
