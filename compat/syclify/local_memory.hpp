// Memory that the work-items of a work-group share.
#pragma once

#include <syclify/backend/local_storage.hpp>
#include <syclify/detail/storage.hpp>

namespace syclify {

/// An uninitialised `T` that the work-group shares. Pass `[] {}`: its type tells declarations apart.
template <class T, size_t Alignment = 1, class Declaration> T &local_memory(Declaration) {
  return backend::local_static<detail::storage<T, Alignment>, Declaration>().object();
}

/// The local memory whose size the launch gives, as an array such as `float[]`. Every call gives the same
/// address.
template <class Array> Array &dynamic_local_memory() {
  return *static_cast<Array *>(backend::local_scratch());
}

/// Names local memory where a reference will not do: outside a function, in a lambda, or before a label.
/// `Tag` tells declarations apart, and an array of unknown bound is the memory whose size the launch gives.
template <class Tag, class T, size_t Alignment = 1> struct local_variable {};

/// The object that a local variable names.
template <class Tag, class T, size_t Alignment> T &var(local_variable<Tag, T, Alignment>) {
  if constexpr (std::is_array_v<T> && std::extent_v<T> == 0)
    return dynamic_local_memory<T>();
  else
    return local_memory<T, Alignment>(static_cast<Tag *>(nullptr));
}

} // namespace syclify
