// Elements whose type is known only at run time, so that one kernel serves every mix of precisions.
#pragma once

#include <syclify/detail/library.hpp>
#include <syclify/half.hpp>
#include <syclify/tiny_convert.hpp>

namespace syclify::detail::library {

// Calls body(tag<T>()) for a real type that arithmetic in Wide is used for. Doubles stay out of other
// kernels, since not every device has them.
template <class Wide, class Body> bool with_storage_type(data_type type, Body &&body) {
  if constexpr (std::is_same_v<Wide, double>) {
    return type == real_64f && (body(tag<double>()), true);
  } else {
    switch (type) {
    case real_32f:
      return body(tag<float>()), true;
    case real_16f:
      return body(tag<half>()), true;
    case real_16bf:
      return body(tag<bfloat16>()), true;
    case real_8f_e4m3:
      return body(tag<fp8_e4m3>()), true;
    case real_8f_e5m2:
      return body(tag<fp8_e5m2>()), true;
    default:
      return false;
    }
  }
}

template <class Wide> bool widens_to(data_type type) {
  return with_storage_type<Wide>(type, [](auto) {});
}

template <class Wide> Wide load(const void *from, data_type type, int64_t index) {
  Wide value = 0;
  with_storage_type<Wide>(
      type, [&](auto t) { value = Wide(static_cast<const typename decltype(t)::type *>(from)[index]); });
  return value;
}

template <class Wide> void store(void *to, data_type type, int64_t index, Wide value) {
  with_storage_type<Wide>(type, [&](auto t) {
    using stored = typename decltype(t)::type;
    static_cast<stored *>(to)[index] = stored(value);
  });
}

} // namespace syclify::detail::library
