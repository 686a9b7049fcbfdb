// Turns a cuBLAS call's arguments into oneMKL's.
// syclify-link: -lmkl_sycl_blas -lmkl_intel_lp64 -lmkl_tbb_thread -lmkl_core
#pragma once

#include <syclify/blas.hpp>
#include <syclify/detail/mkl.hpp>

#include <oneapi/mkl/blas.hpp>

#include <tuple>

// A routine's overloads as one object.
#define SYCLIFY_MKL_BLAS(routine)                                                                            \
  [](auto &&...arguments) { oneapi::mkl::blas::column_major::routine(arguments...); }

namespace syclify::blas::detail {

inline mkl::transpose to_mkl(operation op) {
  require(op == op_n || op == op_t || op == op_c);
  return op == op_n   ? mkl::transpose::nontrans
         : op == op_t ? mkl::transpose::trans
                      : mkl::transpose::conjtrans;
}
inline mkl::uplo to_mkl(fill_mode fill) {
  require(fill == fill_mode_lower || fill == fill_mode_upper);
  return fill == fill_mode_lower ? mkl::uplo::lower : mkl::uplo::upper;
}
inline mkl::diag to_mkl(diag_type diagonal) {
  require(diagonal == diag_unit || diagonal == diag_non_unit);
  return diagonal == diag_unit ? mkl::diag::unit : mkl::diag::nonunit;
}
inline mkl::side to_mkl(side_mode side) {
  require(side == side_left || side == side_right);
  return side == side_left ? mkl::side::left : mkl::side::right;
}
template <class T> auto to_mkl(T *pointer) { return native(pointer); }
template <class T> mkl::value_or_pointer<T> to_mkl(scalar<T> s) {
  return s.on_device ? mkl::value_or_pointer<T>(s.on_device) : mkl::value_or_pointer<T>(s.value);
}
template <class T> T to_mkl(T value) { return value; }

// Whether op(A), of these rows and columns, fits its leading dimension.
inline bool fits(operation op, int64_t rows, int64_t columns, int64_t leading) {
  return rows >= 0 && columns >= 0 && spans(leading, op == op_n ? rows : columns);
}

// Mark the arguments that the pointer mode governs: a coefficient, and values that oneMKL takes by address.
template <class T> struct factor {
  const T *at;
};
template <class T> struct values {
  T *at;
  size_t count;
};
template <class T> factor<T> by(const T *at) { return {at}; }
template <class T> values<T> via(T *at, size_t count = 1) { return {at, count}; }

// One call. Values that are on the host are lent to the device, and read back by finish.
class invocation {
public:
  explicit invocation(handle h) : owner(initialized(h)), device_mode(h->pointers == pointer_mode_device) {}

  template <class T> auto operator()(factor<T> f) { return scalar<native_t<T>>::at(f.at, device_mode); }
  template <class T> T *operator()(values<T> v) {
    require(v.at);
    if (device_mode)
      return v.at;
    void *slot = memcpy(next_slot(), v.at, v.count * sizeof(T));
    if constexpr (!std::is_const_v<T>)
      results[used - 1] = {v.at, v.count * sizeof(T)};
    return static_cast<T *>(slot);
  }
  template <class T> T operator()(T other) { return other; }

  void finish() {
    if (used > 0)
      synchronize(resolve(owner.stream));
    for (size_t i = 0; i < used; ++i)
      if (results[i].first)
        memcpy(results[i].first, owner.staging.get() + i * slot_bytes, results[i].second);
  }

private:
  // rotmg has the most such arguments, and the largest.
  static constexpr size_t slots = 5, slot_bytes = 64;

  char *next_slot() {
    if (used == 0)
      hold = std::unique_lock<std::mutex>(owner.staging_lock);
    if (!owner.staging) {
      const sycl::context &context = resolve(owner.stream).device.context;
      owner.staging.reset(sycl::malloc_host<char>(slots * slot_bytes, context),
                          [context](char *p) { sycl::free(p, context); });
      require(bool(owner.staging), failure::allocation);
    }
    return owner.staging.get() + slot_bytes * used++;
  }

  handle_state &owner;
  bool device_mode;
  std::unique_lock<std::mutex> hold;
  std::pair<void *, size_t> results[slots]{};
  size_t used = 0;
};

// Calls routine(queue, arguments...) on the handle's stream, with each argument in oneMKL's form.
template <class Routine, class... Arguments>
status call(handle h, bool valid, Routine routine, Arguments... arguments) {
  return checked([&] {
    invocation lend(h);
    require(valid);
    enqueue_mkl(h->stream, [routine, all = std::tuple{to_mkl(lend(arguments))...}](sycl::queue &queue) {
      std::apply([&](auto... each) { routine(queue, each...); }, all);
    });
    lend.finish();
  });
}

// Calls a routine whose last argument is its result, which is zero for an empty vector.
template <class Result, class Routine, class... Arguments>
status reduce(handle h, bool any, Result *result, Routine routine, Arguments... arguments) {
  if (any)
    return call(h, true, routine, arguments..., via(result));
  return call(
      h, true, [](sycl::queue &queue, auto *sum) { queue.memset(sum, 0, sizeof(*sum)); }, via(result));
}

template <class T> T on_host(sycl::queue &queue, const mkl::value_or_pointer<T> &v) {
  return scalar<T>{v.get_fixed_value(), v.get_pointer()}.on_host(queue);
}

// oneMKL's forms for arrays of pointers take an array of each other argument, one element a group, and read
// them as the work runs. This passes one group.
template <class Routine, class... Arguments>
void call_group(sycl::queue &queue, Routine routine, int64_t batch, Arguments... arguments) {
  if (batch == 0)
    return;
  const auto pass = [](auto &argument) {
    using type = std::remove_reference_t<decltype(argument)>;
    if constexpr (std::is_pointer_v<type>)
      return const_cast<std::remove_const_t<std::remove_pointer_t<type>> *>(argument);
    else
      return &argument;
  };
  const auto kept =
      std::make_shared<std::pair<std::tuple<Arguments...>, int64_t>>(std::tuple{arguments...}, batch);
  std::apply([&](auto &...each) { routine(queue, pass(each)..., int64_t(1), &kept->second); }, kept->first);
  keep_until(backend::mark(queue), kept);
}

} // namespace syclify::blas::detail
