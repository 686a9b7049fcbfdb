// cuRAND's host interface. XORWOW, MRG32k3a and Philox fill memory with cuRAND's numbers, in cuRAND's order.
#pragma once

#include <syclify/detail/library.hpp>
#include <syclify/rng/device.hpp>
#include <syclify/rng/directions.hpp>

namespace syclify::rng {
namespace types {

struct generator_state {
  rng_type type;
  bool on_host;
  stream on = nullptr;
  ordering order = ordering_pseudo_default;
  uint64_t seed = 0, offset = 0;
  unsigned dimensions = 1;
  // The engines of the interleaved sequences, or Sobol's tables. A change of settings discards them.
  std::shared_ptr<void> memory{};
  // How much has been generated, counting from the offset.
  uint64_t position = 0;
};

/// A source of random numbers for device memory or for host memory.
using generator = generator_state *;

} // namespace types

namespace detail {
using namespace syclify::detail::library;

template <class Body> status checked(Body &&body) {
  return library_call<status>({status_not_initialized, status_allocation_failed, status_out_of_range,
                               status_type_error, status_launch_failure},
                              body);
}

inline bool is_quasi(const generator_state &g) { return g.type >= rng_quasi_default; }
inline bool is_wide(const generator_state &g) {
  return g.type == rng_quasi_sobol64 || g.type == rng_quasi_scrambled_sobol64;
}

template <class T>
status configure(generator g, bool for_pseudo, bool for_quasi, T generator_state::*setting, T value,
                 bool valid = true) {
  return checked([&] {
    require(is_quasi(initialized(g)) ? for_quasi : for_pseudo, failure::not_supported), require(valid);
    g->memory.reset(), g->*setting = value;
  });
}

template <class T> T *allocate(generator_state &g, size_t count) {
  if (g.on_host) {
    g.memory.reset(new T[count], std::default_delete<T[]>());
  } else {
    auto &device = resolve(g.on).device;
    T *memory = sycl::malloc_device<T>(count, device.device, device.context);
    require(memory, failure::allocation);
    // Kernels may still be using it, on a stream that has since been replaced or destroyed.
    g.memory.reset(memory, [&device](void *p) { wait_for_queues(device), sycl::free(p, device.context); });
  }
  return g.position = g.offset, static_cast<T *>(g.memory.get());
}

template <class Body> void run(const generator_state &g, int64_t count, Body body) {
  if (!g.on_host)
    return enqueue(resolve(g.on),
                   [=, keep = g.memory](sycl::queue &queue) { for_each_index(queue, count, body); });
  for (int64_t i = 0; i < count; ++i)
    body(i);
}

// Each distribution writes `width` values from a pseudorandom engine, and makes one from a quasirandom word.
template <class Word> struct bits {
  static constexpr int width = 1;
  template <class State> void draw(State &state, Word *to) const { *to = state.next(); }
  template <class From> Word convert(From x) const { return Word(x); }
};

template <class Real> struct uniform_values {
  static constexpr int width = 1;
  template <class State> void draw(State &state, Real *to) const {
    if constexpr (std::is_same_v<Real, float>) {
      *to = uniform(&state);
    } else if constexpr (std::is_same_v<State, philox>) {
      const unsigned first = state.next();
      *to = wide_fraction(first, state.next());
    } else {
      *to = uniform_double(&state);
    }
  }
  template <class Word> Real convert(Word x) const {
    if constexpr (std::is_same_v<Real, float>)
      return fraction(x);
    else
      return wide_fraction(x);
  }
};

template <class Real> struct normal_values {
  static constexpr int width = 2;
  Real mean, deviation;
  bool logarithmic;

  Real shaped(Real z) const { return logarithmic ? log_normal(z, mean, deviation) : mean + deviation * z; }
  template <class State> void draw(State &state, Real *to) const {
    Real u, turns;
    uniform_values<Real>().draw(state, &u), uniform_values<Real>().draw(state, &turns);
    const auto pair = box_muller(u, turns);
    to[0] = shaped(pair.x), to[1] = shaped(pair.y);
  }
  template <class Word> Real convert(Word x) const { return shaped(normal_quantile<Real>(x)); }
};

struct poisson_values {
  static constexpr int width = 1;
  double mean;

  template <class State> void draw(State &state, unsigned *to) const { *to = poisson(&state, mean); }
  // One word must give one value, so this inverts the distribution. What lies beyond 9 deviations is out of
  // its reach.
  template <class Word> unsigned convert(Word x) const {
    const double reach = 9 * sycl::sqrt(mean) + 9, share = wide_fraction(x);
    double k = sycl::fmax(0.0, sycl::floor(mean - reach)),
           term = sycl::exp(k * sycl::log(mean) - mean - sycl::lgamma(k + 1));
    for (double sum = term; sum < share && k < mean + reach; sum += term)
      term *= mean / ++k;
    return unsigned(k);
  }
};

// Apart from the distributions, so that they share one kernel.
template <class State> void seed_lanes(generator_state &g, uint64_t lanes, uint64_t unit) {
  run(g, lanes,
      [=, states = allocate<State>(g, lanes), seed = g.seed, groups = g.offset / unit](uint64_t lane) {
        init(seed, lane, (groups / lanes + (lane < groups % lanes)) * unit, &states[lane]);
      });
}

// The output takes a group of values from each of `lanes` subsequences in turn. Philox's groups are 4 values
// and its position counts values. The others' groups are one draw, and their position counts draws.
template <class State, class T, class Distribution>
void interleave(generator_state &g, uint64_t lanes, T *to, uint64_t count, Distribution distribution) {
  constexpr bool by_fours = std::is_same_v<State, philox>;
  constexpr uint64_t size = by_fours ? 4 : Distribution::width, unit = by_fours ? 4 : 1;
  if (count % (size / unit) != 0)
    throw status_length_not_multiple;
  if (!g.memory)
    seed_lanes<State>(g, lanes, unit);
  const uint64_t first = g.position / unit, begin = g.position % unit, end = begin + count;
  run(g, std::min(lanes, (end + size - 1) / size),
      [=, states = static_cast<State *>(g.memory.get())](uint64_t turn) {
        State &saved = states[(first + turn) % lanes], state = saved;
        for (uint64_t at = turn * size; at < end; at += lanes * size) {
          if (at + size > end) // the next call needs the rest of this group
            saved = state;
          T values[size];
          for (uint64_t i = 0; i < size; i += Distribution::width)
            distribution.draw(state, &values[i]);
          for (uint64_t i = 0; i < size; ++i)
            if (at + i >= begin && at + i < end)
              to[at + i - begin] = values[i];
          if (at + size > end)
            return;
        }
        saved = state;
      });
  g.position += count / (size / unit);
}

// The output holds all the values of one dimension, then those of the next.
template <class Word, class T, class Distribution>
void fill_quasi(generator_state &g, T *to, uint64_t count, Distribution distribution) {
  constexpr size_t width = 8 * sizeof(Word);
  if (count % g.dimensions != 0)
    throw status_length_not_multiple;
  if (!g.memory) {
    std::vector<Word> tables = directions<Word>(g.dimensions), shifts(g.dimensions);
    if (g.type == rng_quasi_scrambled_sobol32 || g.type == rng_quasi_scrambled_sobol64)
      shifts = scrambles<Word>(g.dimensions);
    tables.insert(tables.end(), shifts.begin(), shifts.end());
    Word *copy = allocate<Word>(g, tables.size());
    g.on_host ? void(std::copy(tables.begin(), tables.end(), copy))
              : upload(resolve(g.on).queue, copy, tables);
  }
  const Word *vectors = static_cast<Word *>(g.memory.get()), *shifts = vectors + g.dimensions * width;
  const uint64_t each = count / g.dimensions;
  run(g, count, [=, first = g.position](uint64_t i) {
    to[i] = distribution.convert(
        Word(shifts[i / each] ^ sobol<Word, true>::point(vectors + i / each * width, first + i % each)));
  });
  g.position += each;
}

template <class T, class Distribution>
status fill(generator handle, T *to, size_t count, Distribution distribution) {
  return checked([&] {
    generator_state &g = initialized(handle);
    if (is_wide(g))
      fill_quasi<unsigned long long>(g, to, count, distribution);
    else if (is_quasi(g))
      fill_quasi<unsigned>(g, to, count, distribution);
    else if (g.type == rng_pseudo_default || g.type == rng_pseudo_xorwow)
      interleave<xorwow>(g, 4096, to, count, distribution);
    else if (g.type == rng_pseudo_mrg32k3a)
      interleave<mrg32k3a>(g, g.order == ordering_pseudo_legacy ? 4096 : 81920, to, count, distribution);
    else
      interleave<philox>(g, 65536, to, count, distribution);
  });
}

inline status create(generator *created, rng_type type, bool on_host) {
  return checked([&] {
    const rng_type known[] = {rng_pseudo_default, rng_pseudo_xorwow,          rng_pseudo_mrg32k3a,
                              rng_pseudo_mtgp32,  rng_pseudo_mt19937,         rng_pseudo_philox4_32_10,
                              rng_quasi_default,  rng_quasi_sobol32,          rng_quasi_scrambled_sobol32,
                              rng_quasi_sobol64,  rng_quasi_scrambled_sobol64};
    require(std::count(std::begin(known), std::end(known), type), failure::not_supported);
    initialized(created), *created = new generator_state{type, on_host};
  });
}

} // namespace detail

/// Creates a generator that fills device memory or host memory. Philox stands in for the Mersenne Twisters.
inline status create_generator(generator *created, rng_type type) {
  return detail::create(created, type, false);
}
inline status create_host_generator(generator *created, rng_type type) {
  return detail::create(created, type, true);
}

/// Destroys a generator, once its work is done.
inline status destroy_generator(generator g) {
  return detail::checked([&] { delete &detail::initialized(g); });
}

/// Sets the stream that a generator runs on.
inline status set_stream(generator g, stream on) {
  return detail::checked([&] { detail::initialized(g).on = on; });
}

/// Each of these starts the generator's sequence again.
inline status set_seed(generator g, unsigned long long seed) {
  return detail::configure(g, true, false, &generator_state::seed, uint64_t(seed));
}
inline status set_offset(generator g, unsigned long long offset) {
  // The Mersenne twisters cannot skip ahead.
  return detail::configure(g, !g || (g->type != rng_pseudo_mtgp32 && g->type != rng_pseudo_mt19937), true,
                           &generator_state::offset, uint64_t(offset));
}
inline status set_dimensions(generator g, unsigned dimensions) {
  return detail::configure(g, false, true, &generator_state::dimensions, dimensions,
                           dimensions >= 1 && dimensions <= detail::most_dimensions);
}
inline status set_ordering(generator g, ordering order) {
  const bool pseudo = order >= ordering_pseudo_best && order <= ordering_pseudo_dynamic;
  return detail::configure(g, true, true, &generator_state::order, order,
                           g && (detail::is_quasi(*g) ? order == ordering_quasi_default : pseudo));
}

// These are templates so that a program compiles only the kernels that it uses.

/// Fills memory with random bits. Words of 64 bits come from the 64-bit Sobol generators, and only from them.
template <class Word = unsigned> status generate(generator g, std::common_type_t<Word> *to, size_t count) {
  return g && detail::is_wide(*g) != (sizeof(Word) == 8) ? status_type_error
                                                         : detail::fill(g, to, count, detail::bits<Word>());
}

/// Seeds the generator now, which its first use would do.
template <class Word = unsigned> status generate_seeds(generator g) {
  return detail::fill<Word>(g, nullptr, 0, detail::bits<Word>());
}

/// Fills memory with values from (0, 1].
template <class Real> status generate_uniform(generator g, Real *to, size_t count) {
  return detail::fill(g, to, count, detail::uniform_values<Real>());
}

/// Fills memory with normal or log-normal values. XORWOW and MRG32k3a need an even count.
template <class Real> status generate_normal(generator g, Real *to, size_t count, Real mean, Real deviation) {
  return detail::fill(g, to, count, detail::normal_values<Real>{mean, deviation, false});
}
template <class Real>
status generate_log_normal(generator g, Real *to, size_t count, Real mean, Real deviation) {
  return detail::fill(g, to, count, detail::normal_values<Real>{mean, deviation, true});
}

/// Fills memory with Poisson values, which are not cuRAND's.
template <class Word = unsigned>
status generate_poisson(generator g, std::common_type_t<Word> *to, size_t count, double mean) {
  return mean > 0 && mean <= 400000 ? detail::fill(g, to, count, detail::poisson_values{mean})
                                    : status_out_of_range;
}

/// Gives the version of cuRAND that these helpers follow.
inline status get_version(int *version) {
  return detail::checked([&] { detail::pointee(version) = SYCLIFY_RNG_VERSION; });
}

} // namespace syclify::rng
