// Thrust's random engines and distributions, which give the same numbers for the same seed.
#pragma once

#include <syclify/special_math.hpp>

#include <limits>

namespace syclify::detail {

// A distribution with two parameters, from which `Derived::draw` makes a number.
template <class Derived, class T> class distribution {
public:
  using result_type = T;
  using param_type = std::pair<T, T>;

  explicit distribution(const param_type &parameters) : first(parameters.first), second(parameters.second) {}

  template <class Engine> T operator()(Engine &engine) const { return Derived::draw(engine, first, second); }
  template <class Engine> T operator()(Engine &engine, const param_type &parameters) const {
    return Derived::draw(engine, parameters.first, parameters.second);
  }
  param_type param() const { return {first, second}; }
  void param(const param_type &parameters) { *this = distribution(parameters); }
  void reset() {}
  bool operator==(const distribution &other) const { return param() == other.param(); }
  bool operator!=(const distribution &other) const { return param() != other.param(); }

private:
  // A pair would not be trivially copyable.
  T first, second;
};

template <class Derived, class T> struct even_distribution : distribution<Derived, T> {
  using even_distribution::distribution::distribution;

  T a() const { return this->param().first; }
  T b() const { return this->param().second; }
  T min() const { return a(); }
  T max() const { return b(); }
};

} // namespace syclify::detail

namespace syclify::algorithms {
namespace random {

/// The engine `x = (Multiplier * x + Increment) % Modulus`. It discards any number of values in logarithmic
/// time.
template <class Word, Word Multiplier, Word Increment, Word Modulus> class linear_congruential_engine {
public:
  using result_type = Word;
  static constexpr Word multiplier = Multiplier, increment = Increment, modulus = Modulus;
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

  bool operator==(const taus88 &other) const { return a == other.a && b == other.b && c == other.c; }
  bool operator!=(const taus88 &other) const { return !(*this == other); }

private:
  static uint32_t step(uint32_t &x, int k, int q, int s) {
    return x = (x & ~0u << (32 - k)) << s ^ (x << q ^ x) >> (k - s);
  }
  uint32_t a, b, c;
};

/// The engine `x[i] = (x[i - Short] - x[i - Long] - borrow) % 2^Bits`, of Marsaglia and Zaman.
template <class Word, size_t Bits, size_t Short, size_t Long> class subtract_with_carry_engine {
public:
  using result_type = Word;
  static constexpr Word min = 0, max = Word(~Word(0)) >> (8 * sizeof(Word) - Bits), default_seed = 19780503;

  explicit subtract_with_carry_engine(Word first = default_seed) { seed(first); }
  void seed(Word first = default_seed) {
    linear_congruential_engine<Word, 40014, 0, 2147483563> filler(first ? first : default_seed);
    for (Word &word : words)
      word = filler() & max;
    borrow = words[Long - 1] == 0, oldest = 0;
  }
  Word operator()() {
    const Word recent = words[(oldest + Long - Short) % Long], taken = words[oldest] + borrow;
    borrow = recent < taken;
    return words[std::exchange(oldest, (oldest + 1) % Long)] = (recent - taken) & max;
  }
  void discard(unsigned long long count) {
    while (count-- > 0)
      (*this)();
  }

private:
  Word words[Long];
  unsigned oldest;
  bool borrow;
};

/// The first `Used` of each `Block` values of another engine.
template <class Engine, size_t Block, size_t Used> class discard_block_engine {
public:
  using result_type = typename Engine::result_type;
  static constexpr result_type min = Engine::min, max = Engine::max;

  explicit discard_block_engine(result_type first = Engine::default_seed) : engine(first) {}
  explicit discard_block_engine(const Engine &engine) : engine(engine) {}
  void seed(result_type first = Engine::default_seed) { engine.seed(first), used = 0; }
  result_type operator()() {
    if (used == Used)
      engine.discard(Block - Used), used = 0;
    return ++used, engine();
  }
  void discard(unsigned long long count) {
    while (count-- > 0)
      (*this)();
  }
  const Engine &base() const { return engine; }

private:
  Engine engine;
  unsigned used = 0;
};

/// Luescher's engines, and those that they draw on.
using ranlux24_base = subtract_with_carry_engine<uint32_t, 24, 10, 24>;
using ranlux48_base = subtract_with_carry_engine<uint64_t, 48, 5, 12>;
using ranlux24 = discard_block_engine<ranlux24_base, 223, 23>;
using ranlux48 = discard_block_engine<ranlux48_base, 389, 11>;

/// Numbers spread evenly over `[a, b)`.
template <class Real = double>
struct uniform_real_distribution : detail::even_distribution<uniform_real_distribution<Real>, Real> {
  using uniform_real_distribution::even_distribution::even_distribution;
  explicit uniform_real_distribution(Real a = 0, Real b = 1) : uniform_real_distribution(std::pair(a, b)) {}

  template <class Engine> static Real draw(Engine &engine, Real a, Real b) {
    return Real(engine() - Engine::min) / (Real(1) + Real(Engine::max - Engine::min)) * (b - a) + a;
  }
};

/// Integers spread evenly over `[a, b]`.
template <class Integer = int>
struct uniform_int_distribution : detail::even_distribution<uniform_int_distribution<Integer>, Integer> {
  using uniform_int_distribution::even_distribution::even_distribution;
  explicit uniform_int_distribution(Integer a = 0, Integer b = std::numeric_limits<Integer>::max())
      : uniform_int_distribution(std::pair(a, b)) {}

  template <class Engine> static Integer draw(Engine &engine, Integer a, Integer b) {
    return Integer(uniform_real_distribution<double>::draw(engine, a, double(b) + 1));
  }
};

/// Normal numbers, each from one draw of the engine.
template <class Real = double>
struct normal_distribution : detail::distribution<normal_distribution<Real>, Real> {
  using normal_distribution::distribution::distribution;
  explicit normal_distribution(Real mean = 0, Real stddev = 1)
      : normal_distribution(std::pair(mean, stddev)) {}

  Real mean() const { return this->param().first; }
  Real stddev() const { return this->param().second; }

  // The upper half mirrors the lower, where a probability has more precision.
  template <class Engine> static Real draw(Engine &engine, Real mean, Real stddev) {
    constexpr auto range = Engine::max - Engine::min;
    constexpr Real unit = Real(1. / range), root_two = Real(1.4142135623730950488);
    const auto drawn = engine() - Engine::min;
    const bool upper = drawn > range / 2;
    const Real tail = Real(upper ? range - drawn : drawn) * unit + unit / 2;
    return mean + stddev * (upper ? root_two : -root_two) * syclify::erfcinv(2 * tail);
  }
};

} // namespace random

using namespace random;

} // namespace syclify::algorithms
