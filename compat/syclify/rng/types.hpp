// cuRAND's enumerations.
#pragma once

#include <syclify/library_status.hpp>
#include <syclify/library_types.hpp>

/// Defined where the CUDA library's header was included, with the version that these helpers follow.
#define SYCLIFY_RNG
#define SYCLIFY_RNG_MAJOR 10
#define SYCLIFY_RNG_MINOR 3
#define SYCLIFY_RNG_PATCH 10
#define SYCLIFY_RNG_VERSION 10310

namespace syclify::rng::types {

/// A generator's algorithm.
enum rng_type : int {
  rng_pseudo_default = 100,
  rng_pseudo_xorwow = 101,
  rng_pseudo_mrg32k3a = 121,
  rng_pseudo_mtgp32 = 141,
  rng_pseudo_mt19937 = 142,
  rng_pseudo_philox4_32_10 = 161,
  rng_quasi_default = 200,
  rng_quasi_sobol32 = 201,
  rng_quasi_scrambled_sobol32 = 202,
  rng_quasi_sobol64 = 203,
  rng_quasi_scrambled_sobol64 = 204
};

/// How a generator's sequences are laid out in memory.
enum ordering : int {
  ordering_pseudo_best = 100,
  ordering_pseudo_default = 101,
  ordering_pseudo_seeded = 102,
  ordering_pseudo_legacy = 103,
  ordering_pseudo_dynamic = 104,
  ordering_quasi_default = 201
};

/// A set of Sobol direction vectors, and those of one dimension.
enum direction_vector_set : int {
  direction_vectors_32_joekuo6 = 101,
  scrambled_direction_vectors_32_joekuo6 = 102,
  direction_vectors_64_joekuo6 = 103,
  scrambled_direction_vectors_64_joekuo6 = 104
};
using direction_vectors32 = unsigned[32];
using direction_vectors64 = unsigned long long[64];

} // namespace syclify::rng::types
