area: math
defaults: {drop: true, include: core.hpp}
rules:
  <math_functions.h>:
  <device_functions.h>:
  <device_double_functions.h>:
  <device_atomic_functions.h>:
  <sm_20_atomic_functions.h>:
  <sm_32_atomic_functions.h>:
  <sm_35_atomic_functions.h>:
  <sm_60_atomic_functions.h>:
  <sm_20_intrinsics.h>:
  <sm_30_intrinsics.h>:
  <sm_32_intrinsics.h>:
  <sm_35_intrinsics.h>:
  <sm_61_intrinsics.h>:
  <math_constants.h>:
  <cuComplex.h>: {include: complex.hpp}
---
area: math
defaults: {include: integer.hpp}
rules:
  __popc: syclify::popc
  __popcll: syclify::popcll
  __clz: syclify::clz
  __clzll: syclify::clzll
  __brev: syclify::brev
  __brevll: syclify::brevll
  __byte_perm: syclify::byte_perm
  __funnelshift_l: syclify::funnelshift_l
  __funnelshift_lc: syclify::funnelshift_lc
  __funnelshift_r: syclify::funnelshift_r
  __funnelshift_rc: syclify::funnelshift_rc
  __mul24: syclify::mul24
  __umul24: syclify::umul24
  __mulhi: syclify::mulhi
  __umulhi: syclify::umulhi
  __mul64hi: syclify::mul64hi
  __umul64hi: syclify::umul64hi
  __hadd: syclify::hadd
  __rhadd: syclify::rhadd
  __uhadd: syclify::uhadd
  __urhadd: syclify::urhadd
  __sad: syclify::sad
  __usad: syclify::usad
  __ffs: syclify::find_first_set
  __ffsll: syclify::find_first_set_ll
  __fns: syclify::find_nth_set
  __nv_bswap16: syclify::bswap16
  __nv_bswap32: syclify::bswap32
  __nv_bswap64: syclify::bswap64
---
# The C library's own names, which SYCL's device code lacks.
area: math
defaults: {plain: true, function: true, device: true}
rules:
  __isnan: std::isnan
  __isnanf: std::isnan
  __isinf: std::isinf
  __isinff: std::isinf
  __finite: std::isfinite
  __finitef: std::isfinite
  __signbit: std::signbit
  __signbitf: std::signbit
---
# Names that CUDA dropped in version 12.
area: math
defaults: {plain: true, function: true, device: true, include: convert.hpp}
rules:
  float_as_int: syclify::float_as_int
  float_as_uint: syclify::float_as_uint
  int_as_float: syclify::int_as_float
  uint_as_float: syclify::uint_as_float
  saturate: {to: syclify::saturatef, include: math.hpp}
---
# Standard functions that mean the same in SYCL's device code.
area: math
defaults: {keep: true, plain: true, function: true, device: true}
rules:
  acos:
  acosf:
  acosh:
  acoshf:
  asin:
  asinf:
  asinh:
  asinhf:
  atan:
  atanf:
  atan2:
  atan2f:
  atanh:
  atanhf:
  cbrt:
  cbrtf:
  ceil:
  ceilf:
  copysign:
  copysignf:
  cos:
  cosf:
  cosh:
  coshf:
  erf:
  erff:
  erfc:
  erfcf:
  exp:
  expf:
  exp2:
  exp2f:
  expm1:
  expm1f:
  fabs:
  fabsf:
  fdim:
  fdimf:
  floor:
  floorf:
  fma:
  fmaf:
  fmax:
  fmaxf:
  fmin:
  fminf:
  fmod:
  fmodf:
  frexp:
  frexpf:
  hypot:
  hypotf:
  ilogb:
  ilogbf:
  ldexp:
  ldexpf:
  lgamma:
  lgammaf:
  log:
  logf:
  log10:
  log10f:
  log1p:
  log1pf:
  log2:
  log2f:
  logb:
  logbf:
  modf:
  modff:
  nearbyint:
  nearbyintf:
  nextafter:
  nextafterf:
  pow:
  powf:
  remainder:
  remainderf:
  remquo:
  remquof:
  rint:
  rintf:
  round:
  roundf:
  scalbln:
  scalblnf:
  scalbn:
  scalbnf:
  sin:
  sinf:
  sinh:
  sinhf:
  sqrt:
  sqrtf:
  tan:
  tanf:
  tanh:
  tanhf:
  tgamma:
  tgammaf:
  trunc:
  truncf:
  abs:
  labs:
  llabs:
  isfinite:
  isinf:
  isnan:
  signbit:
