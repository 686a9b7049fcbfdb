// Room for an object that no constructor has run on, as CUDA's variables are.
#pragma once

#include <syclify/core.hpp>

namespace syclify::detail {

template <class T, size_t Alignment> struct storage {
  alignas(Alignment > alignof(T) ? Alignment : alignof(T)) unsigned char bytes[sizeof(T)];
  T &object() { return *reinterpret_cast<T *>(bytes); }
};

} // namespace syclify::detail
