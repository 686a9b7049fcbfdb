// Taking any value or functor to the device byte for byte, as CUDA does.
#pragma once

#include <syclify/backend/kernel.hpp>

namespace syclify::detail {

// It stands in for a `T` that SYCL might refuse to copy, or oneDPL to construct.
template <class T> struct boxed {
  boxed() = default;
  boxed(const T &value) {
    __builtin_memcpy(bytes, static_cast<const void *>(std::addressof(value)), sizeof(T));
  }
  alignas(T) unsigned char bytes[sizeof(T)];
};

template <class T> T &unboxed(T &value) { return value; }
template <class T> T &unboxed(boxed<T> &box) { return *reinterpret_cast<T *>(box.bytes); }

// The type in which oneDPL sees a `T`. It has the same size and alignment.
template <class T> using carrier = std::conditional_t<std::is_arithmetic_v<T>, T, boxed<T>>;

template <class T> carrier<T> *as_carriers(T *items) { return reinterpret_cast<carrier<T> *>(items); }

// Calls a fresh copy of a functor, whose operator() need not be const, and gives the result as a `Result`.
// `Unit` tells apart the kernels of same-named functors in different files.
template <class Result, class Functor, uint64_t Unit> struct portable {
  std::conditional_t<std::is_trivially_copyable_v<Functor>, Functor, boxed<Functor>> functor;
  template <class... Arguments> carrier<Result> operator()(Arguments... arguments) const {
    auto own = functor;
    return static_cast<Result>(detail::unboxed(own)(detail::unboxed(arguments)...));
  }
};

template <class Result, class Functor, uint64_t Unit = backend::this_unit>
portable<Result, Functor, Unit> make_portable(const Functor &functor) {
  return {functor};
}

} // namespace syclify::detail
