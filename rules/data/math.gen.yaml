# Generated from helpers/families/templates/math.tmpl. DO NOT EDIT.
area: math
defaults: {include: math.hpp, plain: true}
rules:
  rsqrt: syclify::rsqrt
  rsqrtf: {to: syclify::rsqrtf, example: "float scale = rsqrtf(variance + epsilon);"}
  sinpi: syclify::sinpi
  sinpif: syclify::sinpif
  cospi: syclify::cospi
  cospif: syclify::cospif
  sincospi: syclify::sincospi
  sincospif: syclify::sincospif
  fdividef: syclify::fdividef
  fdivide: syclify::fdivide
---
area: math
defaults: {include: math.hpp, plain: true, device: true}
rules:
  exp10: syclify::exp10
  exp10f: syclify::exp10f
  sincos: syclify::sincos
  sincosf: syclify::sincosf
  lrint: syclify::lrint
  lrintf: syclify::lrintf
  lround: syclify::lround
  lroundf: syclify::lroundf
  llrint: syclify::llrint
  llrintf: syclify::llrintf
  llround: syclify::llround
  llroundf: syclify::llroundf
---
area: math
defaults: {include: math.hpp, plain: true, device: true, function: true}
rules:
  nan: {to: syclify::nan, differs: "The tag does not choose the payload."}
  nanf: {to: syclify::nanf, differs: "The tag does not choose the payload."}
---
area: math
defaults: {include: math.hpp}
rules:
  __expf: {to: syclify::fast_exp, example: "float weight = __expf(x - largest);", differs: "It has full precision."}
  __exp10f: syclify::fast_exp10
  __logf: syclify::fast_log
  __log2f: syclify::fast_log2
  __log10f: syclify::fast_log10
  __sinf: syclify::fast_sin
  __cosf: syclify::fast_cos
  __tanf: syclify::fast_tan
  __tanhf: syclify::fast_tanh
  __sincosf: syclify::fast_sincos
  __powf: syclify::fast_pow
  __fdividef: syclify::fast_divide
  __saturatef: syclify::saturatef
