// Running a cuSOLVER routine through oneMKL's LAPACK.
#pragma once

#include <syclify/detail/lapack.hpp>
#include <syclify/solver.hpp>

namespace syclify::solver::detail {

using blas::detail::to_mkl;

// Runs routine(queue), unless the problem is empty, and stores what it returns in `info` on the device.
template <class Routine> status call(handle h, bool valid, bool any, int *info, Routine routine) {
  return checked([&] {
    initialized(h), require(valid);
    enqueue_mkl(h->stream, [=](sycl::queue &queue) {
      const int result = any ? routine(queue) : 0;
      if (info)
        upload(queue, info, std::vector<int>{result});
    });
  });
}

// Returns routine(null pointer to the element type), for the 64-bit interface.
template <class Routine> status typed(data_type type, bool agree, Routine routine) {
  status result = status_success;
  const status refusal = checked([&] {
    require(agree), with_element_type(type, [&](auto t) {
      result = routine(static_cast<typename decltype(t)::type *>(nullptr));
    });
  });
  return refusal ? refusal : result;
}

template <class T> T *as(T *, const void *pointer) { return static_cast<T *>(const_cast<void *>(pointer)); }
template <class T> real_t<T> *as_real(T *, void *pointer) { return static_cast<real_t<T> *>(pointer); }
template <class E> native_t<E> *writable(const E *pointer) { return native(const_cast<E *>(pointer)); }

} // namespace syclify::solver::detail
