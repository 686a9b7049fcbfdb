// A pointer for each variable, which the host sets and any device code can read.
#pragma once

#include <syclify/backend/kernel.hpp>

#if !defined(SYCL_EXT_ONEAPI_DEVICE_GLOBAL)
#error "syclify's helpers need the sycl_ext_oneapi_device_global extension"
#endif

#include <sycl/detail/device_global_map.hpp>

namespace syclify::backend {

// The compiler spells each device_global's name in generated code, and cannot spell every variable's. So the
// pointer is keyed by a number, which differs between translation units where the variable does.
template <auto &Variable> inline constexpr char key_anchor = 0;
template <auto &Variable>
inline constexpr uint64_t key_of = hash(__builtin_sycl_unique_stable_id(key_anchor<Variable>)) >> 1;

template <uint64_t Key> inline sycl::ext::oneapi::experimental::device_global<void *> global_pointer;

// Generated code does this too, but only after the constructors of the file's objects, which may launch.
template <uint64_t Key> void declare_global_pointer() {
  sycl::detail::device_global_map::add(&global_pointer<Key>,
                                       __builtin_sycl_unique_stable_id(global_pointer<Key>));
}

template <uint64_t Key> void set_global_pointer(sycl::queue &queue, void *address) {
  queue.memcpy(global_pointer<Key>, &address).wait();
}

template <uint64_t Key, class T> T *get_global_pointer() {
  using sycl::access::address_space;
  using global = sycl::multi_ptr<char, address_space::global_space, sycl::access::decorated::yes>;
  return reinterpret_cast<T *>(global((global::pointer)global_pointer<Key>.get()).get_raw());
}

} // namespace syclify::backend
