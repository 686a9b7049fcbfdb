// CUDA's conversions from float to integer, for every cast and assignment in device code.
#pragma once

#include <cstdint>
#include <limits>

#if defined(__SPIR__) && defined(__INTEL_LLVM_COMPILER)
#define SYCLIFY_DEFINES_CONVERSIONS
#pragma clang system_header // only here does -fno-sycl-rdc allow an external function
#endif

namespace syclify::backend {

// The power of two just above Integer's largest value.
template <class Integer, class Real>
inline constexpr Real integer_bound = Real(std::numeric_limits<Integer>::max() / 2 + 1) * 2;

template <class Integer, class Real> [[gnu::always_inline]] inline Integer truncate_in_range(Real x) {
#ifdef SYCLIFY_DEFINES_CONVERSIONS
  // A cast would call one of the definitions below. A vector's conversion does not.
  using reals = Real __attribute__((ext_vector_type(2)));
  using integers = Integer __attribute__((ext_vector_type(2)));
  return __builtin_convertvector(reals(x), integers)[0];
#else
  return Integer(x);
#endif
}

// Saturates. NaN gives 0 from a float to 32 bits or fewer, and otherwise only the top bit set.
template <class Integer, class Real> [[gnu::always_inline]] inline Integer truncate_saturating(Real x) {
  constexpr Integer least = std::numeric_limits<Integer>::min(), most = std::numeric_limits<Integer>::max();
  constexpr auto top_bit = Integer(1ull << (8 * sizeof(Integer) - 1));
  constexpr Integer from_nan = sizeof(Integer) == 8 || sizeof(Real) == 8 ? top_bit : 0;
  const Real raised = x > Real(least) ? x : Real(least); // NaN too
  const Integer whole = raised < integer_bound<Integer, Real> ? truncate_in_range<Integer>(raised) : most;
  return from_nan == least || x == x ? whole : from_nan;
}

// Under -fno-strict-float-cast-overflow, Clang makes each conversion a call of an LLVM intrinsic. Those
// are not enough: nvcc reaches a char or a short by way of 32 bits, and Intel's CPU runtime lacks them for
// 32-wide sub-groups. So they are defined here. LLVM would refuse such a definition in its output, but each
// is inlined and dropped before that.
#ifdef SYCLIFY_DEFINES_CONVERSIONS

#define SYCLIFY_CONVERSIONS_FROM(X, Real, from)                                                              \
  X(Real, int8_t, int32_t, "llvm.fptosi.sat.i8." from)                                                       \
  X(Real, int16_t, int32_t, "llvm.fptosi.sat.i16." from)                                                     \
  X(Real, int32_t, int32_t, "llvm.fptosi.sat.i32." from)                                                     \
  X(Real, int64_t, int64_t, "llvm.fptosi.sat.i64." from)                                                     \
  X(Real, uint8_t, uint32_t, "llvm.fptoui.sat.i8." from)                                                     \
  X(Real, uint16_t, uint32_t, "llvm.fptoui.sat.i16." from)                                                   \
  X(Real, uint32_t, uint32_t, "llvm.fptoui.sat.i32." from)                                                   \
  X(Real, uint64_t, uint64_t, "llvm.fptoui.sat.i64." from)
#define SYCLIFY_CONVERSIONS(X)                                                                               \
  SYCLIFY_CONVERSIONS_FROM(X, float, "f32") SYCLIFY_CONVERSIONS_FROM(X, double, "f64")

#define SYCLIFY_DEFINE(Real, Integer, Through, intrinsic)                                                    \
  [[gnu::always_inline, gnu::nodebug]] inline Integer to_##Integer(Real x) __asm__(intrinsic);               \
  inline Integer to_##Integer(Real x) { return Integer(truncate_saturating<Through>(x)); }
SYCLIFY_CONVERSIONS(SYCLIFY_DEFINE)

// The compiler emits an inline function only if it sees a use.
#define SYCLIFY_USE(Real, Integer, Through, intrinsic) to_##Integer(Real(0));
__attribute__((sycl_device, weak)) void use_conversions() { SYCLIFY_CONVERSIONS(SYCLIFY_USE) }

#undef SYCLIFY_USE
#undef SYCLIFY_DEFINE
#undef SYCLIFY_CONVERSIONS
#undef SYCLIFY_CONVERSIONS_FROM
#undef SYCLIFY_DEFINES_CONVERSIONS
#endif

} // namespace syclify::backend
