// oneMKL's types and exceptions, as seen from CUDA's libraries.
#pragma once

#include <syclify/detail/library.hpp>
#include <syclify/vector_types.hpp>

#include <oneapi/mkl/exceptions.hpp>
#include <oneapi/mkl/types.hpp>

#include <complex>

namespace syclify::detail::library {

namespace mkl = oneapi::mkl;

// The type, of the same layout, that oneMKL takes for an element type of CUDA's.
template <class T> struct native_of : tag<T> {};
template <> struct native_of<float2> : tag<std::complex<float>> {};
template <> struct native_of<double2> : tag<std::complex<double>> {};
template <class T> struct native_of<const T> : tag<const typename native_of<T>::type> {};
template <class T> struct native_of<T *> : tag<typename native_of<T>::type *> {};
template <class T> using native_t = typename native_of<T>::type;

template <class T> native_t<T> *native(T *pointer) { return reinterpret_cast<native_t<T> *>(pointer); }

template <class T> struct real_of : tag<T> {};
template <class T> struct real_of<std::complex<T>> : tag<T> {};
template <class T> using real_t = typename real_of<native_t<T>>::type;
template <class T> constexpr bool is_complex = !std::is_same_v<real_t<T>, native_t<T>>;

template <class T> T conjugate(T value) {
  if constexpr (is_complex<T>)
    return {value.real(), -value.imag()};
  else
    return value;
}

// Calls body(tag<T>()) with the element type, which must be one of the four that all of oneMKL takes.
template <class Body> void with_element_type(data_type type, Body &&body) {
  switch (type) {
  case real_32f:
    return body(tag<float>());
  case real_64f:
    return body(tag<double>());
  case complex_32f:
    return body(tag<std::complex<float>>());
  case complex_64f:
    return body(tag<std::complex<double>>());
  default:
    throw failure::not_supported;
  }
}

template <class Body> void translating_exceptions(Body &&body) {
  try {
    body();
  } catch (const mkl::invalid_argument &) {
    throw failure::invalid_value;
  } catch (const mkl::unimplemented &) {
    throw failure::not_supported;
  } catch (const mkl::unsupported_device &) {
    throw failure::not_supported;
  } catch (const mkl::device_bad_alloc &) {
    throw failure::allocation;
  } catch (const mkl::host_bad_alloc &) {
    throw failure::allocation;
  }
}

// Adds work that calls oneMKL to a stream. On a CPU, oneMKL does not keep to the queue's order: it reads
// coefficients at the call, and runs some routines, such as dot, there and then.
template <class Work> void enqueue_mkl(stream on, Work &&work) {
  translating_exceptions([&] {
    stream_state &s = resolve(on);
    enqueue(s, [work = std::forward<Work>(work), on_cpu = s.device.device.is_cpu()](sycl::queue &queue) {
      if (on_cpu)
        queue.wait_and_throw();
      work(queue);
    });
  });
}

} // namespace syclify::detail::library
