// Calling oneMKL's LAPACK, which wants a scratchpad and 64-bit pivots, and reports through exceptions.
// syclify-link: -lmkl_sycl_lapack -lmkl_sycl_blas -lmkl_intel_lp64 -lmkl_tbb_thread -lmkl_core
#pragma once

#include <syclify/detail/blas_call.hpp>

#include <oneapi/mkl/lapack.hpp>

// Calls a routine on `queue` with a scratchpad of T for the sizes in parentheses, and gives LAPACK's info.
#define SYCLIFY_LAPACK(routine, sizes, ...)                                                                  \
  syclify::detail::library::with_scratchpad<T>(                                                              \
      queue,                                                                                                 \
      [&](auto... size) { return oneapi::mkl::lapack::routine##_scratchpad_size<T>(queue, size...); } sizes, \
      [&](T *pad, int64_t count) { oneapi::mkl::lapack::routine(queue, __VA_ARGS__, pad, count); })

namespace syclify::detail::library {

template <class T, class Routine> int with_scratchpad(sycl::queue &queue, int64_t count, Routine routine) {
  temporary<T> pad(queue, count);
  try {
    routine(pad.get(), count);
    queue.wait_and_throw();
  } catch (const mkl::lapack::computation_error &error) {
    return error.info();
  } catch (const mkl::lapack::batch_error &error) {
    return error.info();
  }
  return 0;
}

// Converts pivots between CUDA's width and oneMKL's.
template <class To, class From>
void copy_pivots(sycl::queue &queue, To *to, const From *from, int64_t count) {
  for_each_index(queue, count, [=](int64_t i) { to[i] = To(from[i]); });
}

// Null pivots stand for no exchanges.
struct wide_pivots : temporary<int64_t> {
  template <class Pivot>
  wide_pivots(sycl::queue &queue, const Pivot *from, int64_t n, int64_t batch) : temporary(queue, n * batch) {
    for_each_index(queue, n * batch, [=, to = get()](int64_t i) { to[i] = from ? from[i] : i % n + 1; });
  }
};

// A batch that was given by a device array of pointers, copied to be contiguous, as oneMKL's LAPACK likes it.
template <class T> class packed_batch : public temporary<T> {
public:
  packed_batch(sycl::queue &queue, int64_t rows, int64_t columns, int64_t batch)
      : temporary<T>(queue, rows * columns * batch), ld(std::max<int64_t>(rows, 1)),
        stride(ld * std::max<int64_t>(columns, 1)), queue(queue), rows(rows), columns(columns), batch(batch) {
  }

  packed_batch(sycl::queue &queue, int64_t rows, int64_t columns, int64_t batch, const T *const *from,
               int64_t ld_from)
      : packed_batch(queue, rows, columns, batch) {
    for_each_element(queue, rows, columns, batch,
                     [=, to = this->get(), ld = ld, stride = stride](int64_t i, int64_t j, int64_t b) {
                       to[i + j * ld + b * stride] = from[b][i + j * ld_from];
                     });
  }

  void unpack(T *const *to, int64_t ld_to) const {
    for_each_element(queue, rows, columns, batch,
                     [=, from = this->get(), ld = ld, stride = stride](int64_t i, int64_t j, int64_t b) {
                       to[b][i + j * ld_to] = from[i + j * ld + b * stride];
                     });
  }

  // Gives each matrix's first diagonal element that is bad, counting from 1, or 0.
  template <class Test> void report(int *info, Test bad) const {
    if (info)
      for_each_index(queue, batch, [=, a = this->get(), n = columns, ld = ld, stride = stride](int64_t b) {
        int64_t i = 0;
        while (i < n && !bad(a[i + i * ld + b * stride]))
          ++i;
        info[b] = i < n ? i + 1 : 0;
      });
  }
  void report_zeros(int *info) const {
    report(info, [](T value) { return value == T(0); });
  }

  const int64_t ld, stride;

private:
  sycl::queue &queue;
  const int64_t rows, columns, batch;
};

} // namespace syclify::detail::library
