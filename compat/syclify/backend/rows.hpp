// Copying and setting rows of memory that lie a pitch apart.
#pragma once

#include <syclify/backend/copy.hpp>
#include <syclify/backend/device.hpp>

namespace syclify::backend {

// The extension's stand-in for OpenCL is a kernel, which not every device lets near pageable memory.
inline bool moves_rows_at_once(const sycl::queue &queue) {
  return queue.get_backend() != sycl::backend::opencl || reaches_pageable_memory(queue.get_device());
}

inline void copy_rows(sycl::queue &queue, char *to, size_t to_pitch, const char *from, size_t from_pitch,
                      size_t width, size_t rows) {
  if (rows == 1 || (to_pitch == width && from_pitch == width))
    return copy_run(queue, to, from, width * rows);
#ifdef SYCL_EXT_ONEAPI_MEMCPY2D
  if (moves_rows_at_once(queue))
    return void(queue.ext_oneapi_memcpy2d(to, to_pitch, from, from_pitch, width, rows));
#endif
  for (size_t row = 0; row < rows; ++row)
    copy_run(queue, to + row * to_pitch, from + row * from_pitch, width);
}

// `width` counts bytes, and `pitch` is a multiple of the pattern's size.
template <class Pattern>
void fill_rows(sycl::queue &queue, char *to, size_t pitch, Pattern pattern, size_t width, size_t rows) {
  if (pitch == width)
    width *= std::exchange(rows, 1);
#ifdef SYCL_EXT_ONEAPI_MEMCPY2D
  if (sizeof pattern == 1 && rows > 1)
    return void(queue.ext_oneapi_memset2d(to, pitch, int(pattern), width, rows));
#endif
  for (size_t row = 0; row < rows; ++row)
    queue.fill(to + row * pitch, pattern, width / sizeof pattern);
}

} // namespace syclify::backend
