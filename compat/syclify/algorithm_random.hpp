// Thrust's random engines and distributions, which give the same numbers for the same seed.
#pragma once

#include <syclify/special_math.hpp>

#include <limits>

namespace syclify::algorithms {
namespace random {

/// The engine `x = (Multiplier * x + Increment) % Modulus`. It discards any number of values in logarithmic
/// time.
template <class Word, Word Multiplier, Word Increment, Word Modulus> class linear_congruential_engine {
public:
  using result_type = Word;
  static constexpr Word min = Increment == 0, max = Modulus - 1, default_seed = 1;

  explicit linear_congruential_engine(Word first = default_seed) { seed(first); }
  void seed(Word first = default_seed) {
    state = step(1, first, 0);
    state += state == 0 && Increment == 0;
  }
  Word operator()() { return state = step(Multiplier, state, Increment); }
  void discard(unsigned long long count) {
    for (Word a = Multiplier, c = Increment; count != 0; count /= 2, c = step(a, c, c), a = step(a, a, 0))
      if (count % 2)
        state = step(a, state, c);
  }
  bool operator==(const linear_congruential_engine &other) const { return state == other.state; }
  bool operator!=(const linear_congruential_engine &other) const { return state != other.state; }

private:
  static_assert(uint64_t(Modulus) <= uint64_t(1) << 32, "the modulus must be 0, or at most 2 to the 32nd");
  static Word step(uint64_t a, uint64_t x, uint64_t c) {
    if constexpr (Modulus == 0)
      return a * x + c;
    else
      return (a * x + c) % Modulus;
  }
  Word state;
};

/// Park and Miller's engines.
using minstd_rand0 = linear_congruential_engine<uint32_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<uint32_t, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand;

/// L'Ecuyer's combination of three shift registers.
class taus88 {
public:
  using result_type = uint32_t;
  static constexpr uint32_t min = 0, max = UINT32_MAX, default_seed = 341;

  explicit taus88(uint32_t first = default_seed) { seed(first); }
  void seed(uint32_t first = default_seed) { a = b = c = first; }
  uint32_t operator()() { return step(a, 31, 13, 12) ^ step(b, 29, 2, 4) ^ step(c, 28, 3, 17); }
  void discard(unsigned long long count) {
    while (count-- > 0)
      (*this)();
  }

private:
  static uint32_t step(uint32_t &x, int k, int q, int s) {
    return x = (x & ~0u << (32 - k)) << s ^ (x << q ^ x) >> (k - s);
  }
  uint32_t a, b, c;
};

/// Numbers spread evenly over `[a, b)`.
template <class Real = double> class uniform_real_distribution {
public:
  using result_type = Real;
  explicit uniform_real_distribution(Real a = 0, Real b = 1) : low(a), high(b) {}
  template <class Engine> Real operator()(Engine &engine) const {
    return Real(engine() - Engine::min) / (Real(1) + Real(Engine::max - Engine::min)) * (high - low) + low;
  }
  Real a() const { return low; }
  Real b() const { return high; }
  Real min() const { return low; }
  Real max() const { return high; }
  void reset() {}

private:
  Real low, high;
};

/// Integers spread evenly over `[a, b]`.
template <class Integer = int> class uniform_int_distribution {
public:
  using result_type = Integer;
  explicit uniform_int_distribution(Integer a = 0, Integer b = std::numeric_limits<Integer>::max())
      : low(a), high(b) {}
  template <class Engine> Integer operator()(Engine &engine) const {
    return Integer(uniform_real_distribution<double>(low, double(high) + 1)(engine));
  }
  Integer a() const { return low; }
  Integer b() const { return high; }
  Integer min() const { return low; }
  Integer max() const { return high; }
  void reset() {}

private:
  Integer low, high;
};

/// Normal numbers, each from one draw of the engine.
template <class Real = double> class normal_distribution {
public:
  using result_type = Real;
  explicit normal_distribution(Real mean = 0, Real stddev = 1) : centre(mean), spread(stddev) {}
  // The upper half mirrors the lower, where a probability has more precision.
  template <class Engine> Real operator()(Engine &engine) const {
    constexpr auto range = Engine::max - Engine::min;
    constexpr Real unit = Real(1. / range), root_two = Real(1.4142135623730950488);
    const auto draw = engine() - Engine::min;
    const bool upper = draw > range / 2;
    const Real tail = Real(upper ? range - draw : draw) * unit + unit / 2;
    return centre + spread * (upper ? root_two : -root_two) * syclify::erfcinv(2 * tail);
  }
  Real mean() const { return centre; }
  Real stddev() const { return spread; }
  void reset() {}

private:
  Real centre, spread;
};

} // namespace random

using namespace random;

} // namespace syclify::algorithms
