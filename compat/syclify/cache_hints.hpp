// Loads and stores that carry a hint for CUDA's caches.
#pragma once
// Generated from helpers/families/templates/cache_hints.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/atomic.hpp>

namespace syclify {
namespace detail {

// Reads an object from memory each time, in the widest parts that its alignment allows.
template <class T> T load_afresh(const T *address) {
  using part [[gnu::may_alias]] = unsigned_of_size<alignof(T)>;
  part parts[sizeof(T) / sizeof(part)];
  for (size_t i = 0; i < std::size(parts); ++i)
    parts[i] = reinterpret_cast<const volatile part *>(address)[i];
  return __builtin_bit_cast(T, parts);
}

} // namespace detail

/// A plain load: the hint changes no result.
template <class T> T ldg(const T *address) { return *address; }
template <class T> T ldca(const T *address) { return *address; }
template <class T> T ldcs(const T *address) { return *address; }
template <class T> T ldlu(const T *address) { return *address; }

/// A volatile load, since these two are used to see what another work-group wrote.
template <class T> T ldcg(const T *address) { return detail::load_afresh(address); }
template <class T> T ldcv(const T *address) { return detail::load_afresh(address); }

/// A plain store: the hint changes no result.
template <class T> void stwb(T *address, std::remove_cv_t<T> value) { *address = value; }
template <class T> void stcg(T *address, std::remove_cv_t<T> value) { *address = value; }
template <class T> void stcs(T *address, std::remove_cv_t<T> value) { *address = value; }
template <class T> void stwt(T *address, std::remove_cv_t<T> value) { *address = value; }

} // namespace syclify
