area: curand
defaults: {include: library_status.hpp}
rules:
  curandStatus_t: syclify::rng::status
  curandStatus: syclify::rng::status
  CURAND_STATUS_SUCCESS: syclify::rng::status_success
  CURAND_STATUS_VERSION_MISMATCH: syclify::rng::status_version_mismatch
  CURAND_STATUS_NOT_INITIALIZED: syclify::rng::status_not_initialized
  CURAND_STATUS_ALLOCATION_FAILED: syclify::rng::status_allocation_failed
  CURAND_STATUS_TYPE_ERROR: syclify::rng::status_type_error
  CURAND_STATUS_OUT_OF_RANGE: syclify::rng::status_out_of_range
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: syclify::rng::status_length_not_multiple
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: syclify::rng::status_double_precision_required
  CURAND_STATUS_LAUNCH_FAILURE: syclify::rng::status_launch_failure
  CURAND_STATUS_PREEXISTING_FAILURE: syclify::rng::status_preexisting_failure
  CURAND_STATUS_INITIALIZATION_FAILED: syclify::rng::status_initialization_failed
  CURAND_STATUS_ARCH_MISMATCH: syclify::rng::status_arch_mismatch
  CURAND_STATUS_INTERNAL_ERROR: syclify::rng::status_internal_error
---
area: curand
defaults: {include: rng/types.hpp, drop: true}
rules:
  <curand.h>:
  <curand_kernel.h>:
  <curand_normal.h>:
  <curand_uniform.h>:
  <curand_lognormal.h>:
  <curand_poisson.h>:
  <curand_philox4x32_x.h>:
  <curand_mrg32k3a.h>:
  <curand_globals.h>:
---
area: curand
defaults: {include: rng/types.hpp}
rules:
  CURAND_VER_MAJOR: {to: SYCLIFY_RNG_MAJOR, value: 10}
  CURAND_VER_MINOR: {to: SYCLIFY_RNG_MINOR, value: 3}
  CURAND_VER_PATCH: {to: SYCLIFY_RNG_PATCH, value: 10}
  CURAND_VERSION: {to: SYCLIFY_RNG_VERSION, value: 10310}
---
# Code tests these to learn whether the library's header was included.
area: curand
rules:
  CURAND_H_: SYCLIFY_RNG
---
area: curand
defaults: {include: rng/types.hpp}
rules:
  curandRngType: syclify::rng::rng_type
  curandRngType_t: syclify::rng::rng_type
  CURAND_RNG_PSEUDO_DEFAULT: syclify::rng::rng_pseudo_default
  CURAND_RNG_PSEUDO_XORWOW: syclify::rng::rng_pseudo_xorwow
  CURAND_RNG_PSEUDO_MRG32K3A: syclify::rng::rng_pseudo_mrg32k3a
  CURAND_RNG_PSEUDO_MTGP32:
    to: syclify::rng::rng_pseudo_mtgp32
    note: Philox stands in for this generator, so the numbers are not cuRAND's.
  CURAND_RNG_PSEUDO_MT19937:
    to: syclify::rng::rng_pseudo_mt19937
    note: Philox stands in for this generator, so the numbers are not cuRAND's.
  CURAND_RNG_PSEUDO_PHILOX4_32_10: syclify::rng::rng_pseudo_philox4_32_10
  CURAND_RNG_QUASI_DEFAULT:
    to: syclify::rng::rng_quasi_default
    note: Beyond 16 dimensions the points are those of another Sobol sequence than cuRAND's.
  CURAND_RNG_QUASI_SOBOL32:
    to: syclify::rng::rng_quasi_sobol32
    note: Beyond 16 dimensions the points are those of another Sobol sequence than cuRAND's.
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32:
    to: syclify::rng::rng_quasi_scrambled_sobol32
    note: The scramble is not cuRAND's, so neither are the points.
  CURAND_RNG_QUASI_SOBOL64:
    to: syclify::rng::rng_quasi_sobol64
    note: Beyond 16 dimensions the points are those of another Sobol sequence than cuRAND's.
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64:
    to: syclify::rng::rng_quasi_scrambled_sobol64
    note: The scramble is not cuRAND's, so neither are the points.
  curandOrdering: syclify::rng::ordering
  curandOrdering_t: syclify::rng::ordering
  CURAND_ORDERING_PSEUDO_BEST: syclify::rng::ordering_pseudo_best
  CURAND_ORDERING_PSEUDO_DEFAULT: syclify::rng::ordering_pseudo_default
  CURAND_ORDERING_PSEUDO_SEEDED:
    to: syclify::rng::ordering_pseudo_seeded
    note: The default ordering stands in for this one, so the numbers are not cuRAND's.
  CURAND_ORDERING_PSEUDO_LEGACY: syclify::rng::ordering_pseudo_legacy
  CURAND_ORDERING_PSEUDO_DYNAMIC:
    to: syclify::rng::ordering_pseudo_dynamic
    note: The default ordering stands in for this one, so the numbers are not cuRAND's.
  CURAND_ORDERING_QUASI_DEFAULT: syclify::rng::ordering_quasi_default
  curandDirectionVectorSet: syclify::rng::direction_vector_set
  curandDirectionVectorSet_t: syclify::rng::direction_vector_set
  CURAND_DIRECTION_VECTORS_32_JOEKUO6:
    to: syclify::rng::direction_vectors_32_joekuo6
    note: Beyond 16 dimensions the points are those of another Sobol sequence than cuRAND's.
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6:
    to: syclify::rng::scrambled_direction_vectors_32_joekuo6
    note: The scramble is not cuRAND's, so neither are the points.
  CURAND_DIRECTION_VECTORS_64_JOEKUO6:
    to: syclify::rng::direction_vectors_64_joekuo6
    note: Beyond 16 dimensions the points are those of another Sobol sequence than cuRAND's.
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6:
    to: syclify::rng::scrambled_direction_vectors_64_joekuo6
    note: The scramble is not cuRAND's, so neither are the points.
  curandDirectionVectors32_t: syclify::rng::direction_vectors32
  curandDirectionVectors64_t: syclify::rng::direction_vectors64
---
area: curand
defaults: {include: rng/directions.hpp}
rules:
  curandGetDirectionVectors32: syclify::rng::get_direction_vectors
  curandGetDirectionVectors64: syclify::rng::get_direction_vectors
  curandGetScrambleConstants32:
    to: syclify::rng::get_scramble_constants
    note: The scramble is not cuRAND's, so neither are the points.
  curandGetScrambleConstants64:
    to: syclify::rng::get_scramble_constants
    note: The scramble is not cuRAND's, so neither are the points.
---
area: curand
defaults: {include: rng.hpp}
rules:
  curandCreateGenerator:
    to: syclify::rng::create_generator
    example: |
      curandGenerator_t generator;
      curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
      curandGenerateUniform(generator, values, n);
  curandGenerator_t: syclify::rng::generator
  curandGenerator_st: syclify::rng::generator_state
  curandCreateGeneratorHost: syclify::rng::create_host_generator
  curandDestroyGenerator: syclify::rng::destroy_generator
  curandSetStream: syclify::rng::set_stream
  curandSetPseudoRandomGeneratorSeed: syclify::rng::set_seed
  curandSetGeneratorOffset: syclify::rng::set_offset
  curandSetGeneratorOrdering: syclify::rng::set_ordering
  curandSetQuasiRandomGeneratorDimensions: syclify::rng::set_dimensions
  curandGenerate: syclify::rng::generate
  curandGenerateLongLong: syclify::rng::generate<unsigned long long>
  curandGenerateSeeds: syclify::rng::generate_seeds
  curandGetVersion: syclify::rng::get_version
  curandGenerateUniform: syclify::rng::generate_uniform<float>
  curandGenerateUniformDouble: syclify::rng::generate_uniform<double>
  curandGenerateNormal: syclify::rng::generate_normal<float>
  curandGenerateNormalDouble: syclify::rng::generate_normal<double>
  curandGenerateLogNormal: syclify::rng::generate_log_normal<float>
  curandGenerateLogNormalDouble: syclify::rng::generate_log_normal<double>
  curandGeneratePoisson:
    to: syclify::rng::generate_poisson
    note: The values have the same distribution as cuRAND's, and are not the same values.
---
area: curand
defaults: {include: rng/engines.hpp}
rules:
  curandState: syclify::rng::xorwow
  curandState_t: syclify::rng::xorwow
  curandStateXORWOW: syclify::rng::xorwow
  curandStateXORWOW_t: syclify::rng::xorwow
  curandStatePhilox4_32_10: syclify::rng::philox
  curandStatePhilox4_32_10_t: syclify::rng::philox
  curandStateMRG32k3a: syclify::rng::mrg32k3a
  curandStateMRG32k3a_t: syclify::rng::mrg32k3a
  curandStateSobol32: syclify::rng::sobol32
  curandStateSobol32_t: syclify::rng::sobol32
  curandStateSobol64: syclify::rng::sobol64
  curandStateSobol64_t: syclify::rng::sobol64
  curandStateScrambledSobol32: syclify::rng::scrambled_sobol32
  curandStateScrambledSobol32_t: syclify::rng::scrambled_sobol32
  curandStateScrambledSobol64: syclify::rng::scrambled_sobol64
  curandStateScrambledSobol64_t: syclify::rng::scrambled_sobol64
---
area: curand
defaults: {include: rng/device.hpp}
rules:
  curand_init:
    to: syclify::rng::init
    example: |
      __global__ void draw(float *out) {
        curandState state;
        curand_init(42, threadIdx.x, 0, &state);
        out[threadIdx.x] = curand_uniform(&state);
      }
  curand: syclify::rng::next
  curand4: syclify::rng::next4
  curand_Philox4x32_10: syclify::rng::philox_block
  skipahead: syclify::rng::skip_ahead
  skipahead_sequence: syclify::rng::skip_sequences
  skipahead_subsequence: syclify::rng::skip_subsequences
  curand_uniform: syclify::rng::uniform
  curand_uniform_double: syclify::rng::uniform_double
  curand_uniform4: syclify::rng::uniform4
  curand_uniform2_double: syclify::rng::uniform2_double
  curand_uniform4_double: syclify::rng::uniform4_double
  curand_normal: syclify::rng::normal
  curand_normal_double: syclify::rng::normal_double
  curand_normal2: syclify::rng::normal2
  curand_normal2_double: syclify::rng::normal2_double
  curand_normal4: syclify::rng::normal4
  curand_normal4_double: syclify::rng::normal4_double
  curand_log_normal: syclify::rng::log_normal
  curand_log_normal_double: syclify::rng::log_normal_double
  curand_log_normal2: syclify::rng::log_normal2
  curand_log_normal2_double: syclify::rng::log_normal2_double
  curand_log_normal4: syclify::rng::log_normal4
  curand_log_normal4_double: syclify::rng::log_normal4_double
  curand_poisson:
    to: syclify::rng::poisson
    note: For a mean from 64 to 4000, the values have the same distribution as cuRAND's, and are not the same values.
  curand_poisson4:
    to: syclify::rng::poisson4
    note: The values have the same distribution as cuRAND's, and are not the same values.
---
area: curand
defaults:
  blocker: MTGP32 needs NVIDIA's parameter tables. Give each thread a curandStatePhilox4_32_10_t, which migrates and needs no set-up on the host.
rules:
  <curand_mtgp32.h>:
  <curand_mtgp32_host.h>:
  <curand_mtgp32_kernel.h>:
  <curand_mtgp32dc_p_11213.h>:
  "curandStateMtgp32*":
  "curandMakeMTGP32*":
  "curand_mtgp32_*":
  "mtgp32_*":
  "mtgp32dc_*":
---
area: curand
defaults:
  blocker: There are no precomputed distributions. Call curand_poisson with the mean, which migrates.
rules:
  curandCreatePoissonDistribution:
  curandDestroyDistribution:
  "curandDiscreteDistribution*":
  "curand_discrete*":
