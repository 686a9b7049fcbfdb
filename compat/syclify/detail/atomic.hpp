// Atomic access to an object of 1, 2, 4 or 8 bytes in any address space.
#pragma once

#include <syclify/core.hpp>

namespace syclify::detail {

template <sycl::memory_scope Scope, class T> auto atomic_at(T *address) {
  return sycl::atomic_ref<T, sycl::memory_order::relaxed, Scope>(*address);
}

template <size_t Bytes>
using unsigned_of_size = std::conditional_t<
    Bytes == 1, uint8_t,
    std::conditional_t<Bytes == 2, uint16_t, std::conditional_t<Bytes == 4, uint32_t, uint64_t>>>;

// An object as part of the word that holds it, since SYCL has no atomics below 32 bits.
template <class T> struct atomic_word {
  static_assert(sizeof(T) <= 8 && (sizeof(T) & (sizeof(T) - 1)) == 0,
                "an atomic object has 1, 2, 4 or 8 bytes");
  using bits = unsigned_of_size<sizeof(T)>;
  using word = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

  explicit atomic_word(const volatile T *address) {
    const unsigned offset = sizeof(T) < 4 ? reinterpret_cast<uintptr_t>(address) % 4 : 0;
    at = reinterpret_cast<word *>(reinterpret_cast<char *>(const_cast<T *>(address)) - offset);
    shift = 8 * offset;
  }
  T get(word whole) const { return __builtin_bit_cast(T, bits(whole >> shift)); }
  word put(word whole, T value) const {
    return (whole & ~(word(bits(-1)) << shift)) | word(__builtin_bit_cast(bits, value)) << shift;
  }

  word *at;
  unsigned shift;
};

// Replaces an object by change(old), and returns old.
template <sycl::memory_scope Scope, class T, class Change>
T atomic_update(T *address, Change change, sycl::memory_order order = sycl::memory_order::relaxed,
                sycl::memory_scope scope = Scope) {
  const atomic_word<T> part(address);
  const auto whole = atomic_at<Scope>(part.at);
  auto seen = whole.load();
  while (!whole.compare_exchange_weak(seen, part.put(seen, change(part.get(seen))), order,
                                      sycl::memory_order::relaxed, scope)) {
  }
  return part.get(seen);
}

// Stores value if the object is expected, and returns what it was.
template <sycl::memory_scope Scope, class T> T compare_exchange(T *address, T expected, T value) {
  if constexpr (sizeof(T) < 4) {
    return atomic_update<Scope>(address, [=](T old) { return old == expected ? value : old; });
  } else {
    atomic_at<Scope>(address).compare_exchange_strong(expected, value);
    return expected;
  }
}

} // namespace syclify::detail
