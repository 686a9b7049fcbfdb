// cuFFT's plans, on oneMKL's DFT. As in cuFFT, no transform is normalised.
// syclify-link: -lmkl_sycl_dft -lmkl_intel_lp64 -lmkl_tbb_thread -lmkl_core
#pragma once

#include <syclify/detail/mkl.hpp>
#include <syclify/fft/types.hpp>

#include <oneapi/mkl/dft.hpp>

#include <functional>
#include <map>

namespace syclify::fft {
namespace detail {
using namespace syclify::detail::library;

template <class Body> status checked(Body &&body) {
  return library_call<status>({setup_failed, alloc_failed, invalid_value, not_supported, exec_failed}, body);
}

// Where the elements of a batch lie. The first stride is oneMKL's offset.
struct layout {
  std::vector<int64_t> strides;
  int64_t distance;

  template <class Size> static layout of(int rank, const Size *extents, int64_t stride, int64_t distance) {
    layout made{std::vector<int64_t>(rank + 1), distance};
    for (int i = rank; i > 0; --i)
      made.strides[i] = i == rank ? stride : made.strides[i + 1] * extents[i];
    return made;
  }
  static layout packed(std::vector<int64_t> extents, int64_t last) {
    extents.back() = last;
    layout made = of(extents.size(), extents.data(), 1, 0);
    made.distance = made.strides[1] * extents[0];
    return made;
  }
  bool operator==(const layout &other) const {
    return strides == other.strides && distance == other.distance;
  }
};

// A batch of transforms. oneMKL fixes the queue and the placement when it commits, and cuFFT only when it
// runs, so each combination is committed on first use.
class transform {
public:
  template <class Size>
  transform(int rank, const Size *n, const Size *in_extents, int64_t in_stride, int64_t in_distance,
            const Size *out_extents, int64_t out_stride, int64_t out_distance, kind type, int64_t batch)
      : type(type), batch(batch), packed(!in_extents || !out_extents) {
    if (!is_real() && type != c2c && type != z2z)
      throw invalid_type;
    if (rank < 1 || rank > 3 || !n || batch < 1 || *std::min_element(n, n + rank) < 1)
      throw invalid_size;
    lengths.assign(n, n + rank);
    if (!packed) {
      require(in_stride > 0 && out_stride > 0);
      input = layout::of(rank, in_extents, in_stride, in_distance);
      output = layout::of(rank, out_extents, out_stride, out_distance);
    }
  }
  transform(const transform &) = delete;
  ~transform() {
    for (auto &each : committed)
      each.queue.wait();
  }

  void run(sycl::queue &queue, void *from, void *to, bool is_forward) {
    // Both directions share a descriptor unless they would read different layouts.
    const bool in_place = from == to, reversed = !is_forward && (is_real() || !(input == output));
    std::lock_guard<std::mutex> hold(lock);
    auto found = std::find_if(committed.begin(), committed.end(), [&](const variant &v) {
      return v.queue == queue && v.in_place == in_place && v.reversed == reversed;
    });
    if (found == committed.end())
      found = committed.insert(found, {queue, in_place, reversed, commit(queue, in_place, reversed)});
    found->run(from, to, is_forward);
  }

  const kind type;

private:
  using runner = std::function<void(void *, void *, bool)>;
  struct variant {
    sycl::queue queue;
    bool in_place, reversed;
    runner run;
  };

  bool is_real() const { return type == r2c || type == c2r || type == d2z || type == z2d; }

  runner commit(sycl::queue &queue, bool in_place, bool reversed) const {
    layout signal = reversed ? output : input, spectrum = reversed ? input : output;
    if (packed) {
      const int64_t bins = is_real() ? lengths.back() / 2 + 1 : lengths.back();
      signal = layout::packed(lengths, is_real() && in_place ? 2 * bins : lengths.back());
      spectrum = layout::packed(lengths, bins);
    }
    const auto with = [&](auto sample) {
      return commit<decltype(sample)>(queue, in_place, signal, spectrum);
    };
    return type == c2c                  ? with(std::complex<float>())
           : type == z2z                ? with(std::complex<double>())
           : type == r2c || type == c2r ? with(float())
                                        : with(double());
  }

  template <class Sample>
  runner commit(sycl::queue &queue, bool in_place, const layout &signal, const layout &spectrum) const {
    using namespace mkl::dft;
    using Bin = std::complex<real_t<Sample>>;
    constexpr precision width = std::is_same_v<real_t<Sample>, float> ? precision::SINGLE : precision::DOUBLE;
    auto plan =
        std::make_shared<descriptor<width, is_complex<Sample> ? domain::COMPLEX : domain::REAL>>(lengths);
    plan->set_value(config_param::PLACEMENT, in_place ? config_value::INPLACE : config_value::NOT_INPLACE);
    plan->set_value(config_param::FWD_STRIDES, signal.strides);
    plan->set_value(config_param::BWD_STRIDES, spectrum.strides);
    if (batch > 1) {
      plan->set_value(config_param::NUMBER_OF_TRANSFORMS, batch);
      plan->set_value(config_param::FWD_DISTANCE, signal.distance);
      plan->set_value(config_param::BWD_DISTANCE, spectrum.distance);
    }
    plan->commit(queue);
    return [plan](void *from, void *to, bool is_forward) {
      if (from == to)
        is_forward ? compute_forward(*plan, static_cast<Sample *>(to))
                   : compute_backward(*plan, static_cast<Sample *>(to));
      else if (is_forward)
        compute_forward(*plan, static_cast<Sample *>(from), static_cast<Bin *>(to));
      else
        compute_backward(*plan, static_cast<Bin *>(from), static_cast<Sample *>(to));
    };
  }

  std::vector<int64_t> lengths;
  int64_t batch;
  bool packed;
  layout input{}, output{};
  std::mutex lock;
  std::vector<variant> committed;
};

struct plan_state {
  stream on = nullptr;
  std::shared_ptr<transform> work;
};

// Handles are integers, as cuFFT's are, and 0 is never one.
struct plan_table {
  std::mutex lock;
  std::map<handle, plan_state> plans;
  handle last = 0;
};

inline plan_table &table() { return backend::process_wide<plan_table>(); }

inline plan_state &find(handle plan) {
  std::lock_guard<std::mutex> hold(table().lock);
  const auto found = table().plans.find(plan);
  return found == table().plans.end() ? throw invalid_plan : found->second;
}

inline handle add(plan_state state) {
  current_device();
  std::lock_guard<std::mutex> hold(table().lock);
  table().plans[++table().last] = std::move(state);
  return table().last;
}

template <class... Shape> status make(handle plan, size_t *work_bytes, Shape... shape) {
  return checked([&] {
    find(plan).work = std::make_shared<transform>(shape...);
    if (work_bytes)
      *work_bytes = 0;
  });
}

inline kind kind_of(data_type in, data_type out) {
  const std::tuple<data_type, data_type, kind> kinds[] = {
      {complex_32f, complex_32f, c2c}, {real_32f, complex_32f, r2c}, {complex_32f, real_32f, c2r},
      {complex_64f, complex_64f, z2z}, {real_64f, complex_64f, d2z}, {complex_64f, real_64f, z2d}};
  for (auto [from, to, type] : kinds)
    if (from == in && to == out)
      return type;
  throw not_supported;
}

inline status execute(handle plan, const kind *expected, void *from, void *to, int direction) {
  return checked([&] {
    const plan_state &state = find(plan);
    if (!state.work)
      throw invalid_plan;
    const kind type = state.work->type;
    if (expected && *expected != type)
      throw invalid_type;
    if (type != c2c && type != z2z)
      direction = type == r2c || type == d2z ? forward : inverse;
    require(from && to && (direction == forward || direction == inverse));
    enqueue_mkl(state.on, [=, work = state.work](sycl::queue &queue) {
      work->run(queue, from, to, direction == forward);
    });
  });
}

inline status execute(handle plan, kind expected, void *from, void *to, int direction = 0) {
  return execute(plan, &expected, from, to, direction);
}

} // namespace detail

/// Creates a handle that has no plan yet, or destroys one once its work is done.
inline status create(handle *plan) {
  return detail::checked([&] { detail::pointee(plan), *plan = detail::add({}); });
}
inline status destroy(handle plan) {
  return detail::checked([&] {
    const detail::plan_state last = std::move(detail::find(plan));
    std::lock_guard<std::mutex> hold(detail::table().lock);
    detail::table().plans.erase(plan);
  });
}

/// Creates a plan. With no extents, data is packed, and real data is padded for a transform in place.
inline status plan_many(handle *plan, int rank, const int *n, const int *in_extents, int in_stride,
                        int in_distance, const int *out_extents, int out_stride, int out_distance, kind type,
                        int batch) {
  return detail::checked([&] {
    detail::pointee(plan);
    *plan = detail::add(
        {nullptr, std::make_shared<detail::transform>(rank, n, in_extents, in_stride, in_distance,
                                                      out_extents, out_stride, out_distance, type, batch)});
  });
}
inline status plan_1d(handle *plan, int nx, kind type, int batch) {
  return plan_many(plan, 1, &nx, nullptr, 1, 0, nullptr, 1, 0, type, batch);
}
inline status plan_2d(handle *plan, int nx, int ny, kind type) {
  return plan_many(plan, 2, std::array{nx, ny}.data(), nullptr, 1, 0, nullptr, 1, 0, type, 1);
}
inline status plan_3d(handle *plan, int nx, int ny, int nz, kind type) {
  return plan_many(plan, 3, std::array{nx, ny, nz}.data(), nullptr, 1, 0, nullptr, 1, 0, type, 1);
}

/// Gives a handle its plan. The work area that it asks for is always empty.
inline status make_plan_many(handle plan, int rank, const int *n, const int *in_extents, int in_stride,
                             int in_distance, const int *out_extents, int out_stride, int out_distance,
                             kind type, int batch, size_t *work_bytes) {
  return detail::make(plan, work_bytes, rank, n, in_extents, in_stride, in_distance, out_extents, out_stride,
                      out_distance, type, batch);
}
inline status make_plan_many_64(handle plan, int rank, const long long *n, const long long *in_extents,
                                long long in_stride, long long in_distance, const long long *out_extents,
                                long long out_stride, long long out_distance, kind type, long long batch,
                                size_t *work_bytes) {
  return detail::make(plan, work_bytes, rank, n, in_extents, in_stride, in_distance, out_extents, out_stride,
                      out_distance, type, batch);
}
inline status make_plan_1d(handle plan, int nx, kind type, int batch, size_t *work_bytes) {
  return make_plan_many(plan, 1, &nx, nullptr, 1, 0, nullptr, 1, 0, type, batch, work_bytes);
}
inline status make_plan_2d(handle plan, int nx, int ny, kind type, size_t *work_bytes) {
  return make_plan_many(plan, 2, std::array{nx, ny}.data(), nullptr, 1, 0, nullptr, 1, 0, type, 1,
                        work_bytes);
}
inline status make_plan_3d(handle plan, int nx, int ny, int nz, kind type, size_t *work_bytes) {
  return make_plan_many(plan, 3, std::array{nx, ny, nz}.data(), nullptr, 1, 0, nullptr, 1, 0, type, 1,
                        work_bytes);
}

/// Gives a handle a plan by its data types. Those of 16 bits return not_supported.
inline status make_typed_plan(handle plan, int rank, const long long *n, const long long *in_extents,
                              long long in_stride, long long in_distance, data_type in,
                              const long long *out_extents, long long out_stride, long long out_distance,
                              data_type out, long long batch, size_t *work_bytes, data_type) {
  return detail::checked([&] {
    if (status error = detail::make(plan, work_bytes, rank, n, in_extents, in_stride, in_distance,
                                    out_extents, out_stride, out_distance, detail::kind_of(in, out), batch))
      throw error;
  });
}

/// Gives the size of the work area, which is 0 for any plan: oneMKL allocates its own.
template <class... Arguments> status work_size(Arguments... arguments) {
  size_t *bytes = std::get<size_t *>(std::tuple(arguments...));
  return detail::checked([&] { detail::pointee(bytes) = 0; });
}

/// Accept the caller's management of a work area that is not needed.
inline status set_work_area(handle plan, void *) {
  return detail::checked([&] { detail::find(plan); });
}
inline status set_auto_allocation(handle plan, int) { return set_work_area(plan, nullptr); }

/// Sets the stream that a plan runs on.
inline status set_stream(handle plan, stream on) {
  return detail::checked([&] { detail::find(plan).on = on; });
}

/// Runs a plan, in place if the pointers are equal. The first run of each placement and stream also prepares
/// it.
inline status execute_c2c(handle plan, float2 *in, float2 *out, int direction) {
  return detail::execute(plan, c2c, in, out, direction);
}
inline status execute_z2z(handle plan, double2 *in, double2 *out, int direction) {
  return detail::execute(plan, z2z, in, out, direction);
}
inline status execute_r2c(handle plan, float *in, float2 *out) { return detail::execute(plan, r2c, in, out); }
inline status execute_d2z(handle plan, double *in, double2 *out) {
  return detail::execute(plan, d2z, in, out);
}
inline status execute_c2r(handle plan, float2 *in, float *out) { return detail::execute(plan, c2r, in, out); }
inline status execute_z2d(handle plan, double2 *in, double *out) {
  return detail::execute(plan, z2d, in, out);
}
inline status execute(handle plan, void *in, void *out, int direction) {
  return detail::execute(plan, nullptr, in, out, direction);
}

/// Gives the version of cuFFT that these helpers follow.
inline status get_version(int *version) {
  return detail::checked([&] { detail::pointee(version) = SYCLIFY_FFT_VERSION; });
}

} // namespace syclify::fft
