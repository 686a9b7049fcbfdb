// cuRAND's device interface: seeding a state, and drawing from it. It also works on the host.
#pragma once

#include <syclify/rng/engines.hpp>
#include <syclify/special_math.hpp>

namespace syclify::rng {
namespace detail {

template <class State> constexpr bool is_mrg = std::is_same_v<State, mrg32k3a>;

// Fractions in (0, 1].
inline float fraction(unsigned x) { return x * 0x1p-32f + 0x1p-33f; }
inline float fraction(unsigned long long x) { return fraction(unsigned(x >> 32)); }
inline double wide_fraction(unsigned x) { return x * 0x1p-32 + 0x1p-32; }
inline double wide_fraction(unsigned long long x) { return (x >> 11) * 0x1p-53 + 0x1p-54; }
inline double wide_fraction(unsigned x, unsigned y) { return (x ^ uint64_t(y) << 21) * 0x1p-53 + 0x1p-54; }
inline double wide_fraction(mrg32k3a &state) { return state.draw() * 2.3283065498378288e-10; }

inline float2 box_muller(float u, float turns) {
  const float radius = sycl::sqrt(-2 * sycl::log(u)), angle = turns * 6.2831855f;
  return {radius * sycl::sin(angle), radius * sycl::cos(angle)};
}
inline double2 box_muller(double u, double turns) {
  const double radius = sycl::sqrt(-2 * sycl::log(u));
  return {radius * sycl::sinpi(2 * turns), radius * sycl::cospi(2 * turns)};
}

// The normal value that has this share of the distribution below it. Symmetry keeps the upper tail accurate.
template <class Real, class Word> Real normal_quantile(Word x) {
  constexpr Word middle = Word(1) << (8 * sizeof(Word) - 1);
  const Word lower = x > middle ? ~x : x;
  const Real z = syclify::normcdfinv((Real(lower) + Real(0.5)) / 2 / Real(middle));
  return x > middle ? -z : z;
}

template <class Real> Real log_normal(Real normal, Real mean, Real deviation) {
  return sycl::exp(mean + deviation * normal);
}

// Returns the spare value if it is of the kind wanted. Otherwise it draws a pair, and keeps the second.
template <class Stored, class Draw>
auto one_of_pair(spare_normals::kind &held, Stored &spare, spare_normals::kind wanted, Draw draw) {
  if (held == wanted)
    return held = spare_normals::none, sycl::bit_cast<decltype(draw().x)>(spare);
  const auto pair = draw();
  return held = wanted, spare = sycl::bit_cast<Stored>(pair.y), pair.x;
}

} // namespace detail

/// Seeds a state, and moves it to an offset in one of its independent subsequences.
template <class State>
void init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State *state) {
  State local;
  local.seed(seed);
  if constexpr (detail::is_mrg<State>)
    local.skip_subsequences(subsequence);
  else
    local.skip_sequences(subsequence);
  local.skip(offset);
  *state = local;
}

/// Starts a Sobol sequence from its direction vectors, at an offset.
template <class Word>
void init(const Word *directions, std::common_type_t<Word> scramble, std::common_type_t<Word> offset,
          sobol<Word, true> *state) {
  state->start(directions, scramble, offset);
}
template <class Word>
void init(const Word *directions, std::common_type_t<Word> offset, sobol<Word, false> *state) {
  state->start(directions, 0, offset);
}

/// Moves a state forward by values, subsequences or sequences.
template <class State> void skip_ahead(unsigned long long n, State *state) { state->skip(n); }
template <class State> void skip_sequences(unsigned long long n, State *state) { state->skip_sequences(n); }
inline void skip_subsequences(unsigned long long n, mrg32k3a *state) { state->skip_subsequences(n); }

/// Draws random bits.
template <class State> auto next(State *state) { return state->next(); }
inline uint4 next4(philox *state) { return state->next4(); }

/// Philox's block function, with no state.
inline uint4 philox_block(uint4 counter, uint2 key) { return philox::encrypt(counter, key); }

/// Draws uniformly from (0, 1].
template <class State> float uniform(State *state) {
  if constexpr (detail::is_mrg<State>)
    return detail::wide_fraction(*state);
  else
    return detail::fraction(state->next());
}
template <class State> double uniform_double(State *state) {
  if constexpr (detail::is_mrg<State>) {
    return detail::wide_fraction(*state);
  } else if constexpr (std::is_same_v<State, xorwow>) {
    const unsigned first = state->next();
    return detail::wide_fraction(first, state->next());
  } else {
    return detail::wide_fraction(state->next());
  }
}
inline float4 uniform4(philox *state) {
  const uint4 bits = state->next4();
  return {detail::fraction(bits.x), detail::fraction(bits.y), detail::fraction(bits.z),
          detail::fraction(bits.w)};
}
inline double2 uniform2_double(philox *state) {
  const uint4 bits = state->next4();
  return {detail::wide_fraction(bits.x, bits.y), detail::wide_fraction(bits.z, bits.w)};
}
inline double4 uniform4_double(philox *state) {
  const double2 a = uniform2_double(state), b = uniform2_double(state);
  return {a.x, a.y, b.x, b.y};
}

/// Draws from the standard normal distribution. Values match cuRAND's to within the rounding of log, sin and
/// cos.
template <class State> float2 normal2(State *state) {
  const float u = uniform(state);
  return detail::box_muller(u, uniform(state));
}
template <class State> double2 normal2_double(State *state) {
  double2 u;
  if constexpr (std::is_same_v<State, philox>)
    u = uniform2_double(state);
  else
    u = {uniform_double(state), uniform_double(state)};
  return detail::box_muller(u.x, u.y);
}
template <class State> float normal(State *state) {
  return detail::one_of_pair(state->spare.float_kind, state->spare.as_float, detail::spare_normals::normal,
                             [&] { return normal2(state); });
}
template <class State> double normal_double(State *state) {
  return detail::one_of_pair(state->spare.double_kind, state->spare.double_bits,
                             detail::spare_normals::normal, [&] { return normal2_double(state); });
}
template <class Word, bool Scrambled> float normal(sobol<Word, Scrambled> *state) {
  return detail::normal_quantile<float>(state->next());
}
template <class Word, bool Scrambled> double normal_double(sobol<Word, Scrambled> *state) {
  return detail::normal_quantile<double>(state->next());
}
inline float4 normal4(philox *state) {
  const float4 u = uniform4(state);
  const float2 a = detail::box_muller(u.x, u.y), b = detail::box_muller(u.z, u.w);
  return {a.x, a.y, b.x, b.y};
}
inline double4 normal4_double(philox *state) {
  const double2 a = normal2_double(state), b = normal2_double(state);
  return {a.x, a.y, b.x, b.y};
}

/// Draws a value whose logarithm is normal, with this mean and deviation.
template <class State> float2 log_normal2(State *state, float mean, float deviation) {
  const float2 z = normal2(state);
  return {detail::log_normal(z.x, mean, deviation), detail::log_normal(z.y, mean, deviation)};
}
template <class State> double2 log_normal2_double(State *state, double mean, double deviation) {
  const double2 z = normal2_double(state);
  return {detail::log_normal(z.x, mean, deviation), detail::log_normal(z.y, mean, deviation)};
}
template <class State> float log_normal(State *state, float mean, float deviation) {
  return detail::one_of_pair(state->spare.float_kind, state->spare.as_float,
                             detail::spare_normals::log_normal,
                             [&] { return log_normal2(state, mean, deviation); });
}
template <class State> double log_normal_double(State *state, double mean, double deviation) {
  return detail::one_of_pair(state->spare.double_kind, state->spare.double_bits,
                             detail::spare_normals::log_normal,
                             [&] { return log_normal2_double(state, mean, deviation); });
}
template <class Word, bool Scrambled>
float log_normal(sobol<Word, Scrambled> *state, float mean, float deviation) {
  return detail::log_normal(normal(state), mean, deviation);
}
template <class Word, bool Scrambled>
double log_normal_double(sobol<Word, Scrambled> *state, double mean, double deviation) {
  return detail::log_normal(normal_double(state), mean, deviation);
}
inline float4 log_normal4(philox *state, float mean, float deviation) {
  const float2 a = log_normal2(state, mean, deviation), b = log_normal2(state, mean, deviation);
  return {a.x, a.y, b.x, b.y};
}
inline double4 log_normal4_double(philox *state, double mean, double deviation) {
  const double2 a = log_normal2_double(state, mean, deviation),
                b = log_normal2_double(state, mean, deviation);
  return {a.x, a.y, b.x, b.y};
}

/// Draws from a Poisson distribution. From a mean of 64 to one of 4000, the values are not cuRAND's.
template <class State> unsigned poisson(State *state, double mean) {
  if (mean < 64) { // Knuth's product of uniform values
    unsigned count = 0;
    for (float product = sycl::exp(float(mean)); (product *= uniform(state)) > 1;)
      ++count;
    return count;
  }
  const double root = sycl::sqrt(mean);
  if (!(mean <= 4000))
    return unsigned(root * normal_double(state) + mean + 0.5);
  // Hormann's transformed rejection.
  const double b = 0.931 + 2.53 * root, a = -0.059 + 0.02483 * b, envelope = 1.1239 + 1.1328 / (b - 3.4);
  for (;;) {
    const double u = uniform_double(state) - 0.5, v = uniform_double(state), edge = 0.5 - sycl::fabs(u);
    const double k = sycl::floor((2 * a / edge + b) * u + mean + 0.43);
    if (k >= 0 && edge > 0 &&
        sycl::log(v * envelope / (a / (edge * edge) + b)) <= k * sycl::log(mean) - mean - sycl::lgamma(k + 1))
      return unsigned(k);
  }
}
inline uint4 poisson4(philox *state, double mean) {
  return {poisson(state, mean), poisson(state, mean), poisson(state, mean), poisson(state, mean)};
}

} // namespace syclify::rng
