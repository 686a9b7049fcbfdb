# Generated from helpers/families/templates/complex.tmpl. DO NOT EDIT.
area: math
defaults: {include: complex.hpp}
rules:
  cuFloatComplex: syclify::float_complex
  cuComplex: syclify::float_complex
  cuDoubleComplex: syclify::double_complex
  make_cuFloatComplex: syclify::make_float_complex
  cuCrealf: syclify::complex_realf
  cuCimagf: syclify::complex_imagf
  cuConjf: syclify::complex_conjf
  cuCaddf: syclify::complex_addf
  cuCsubf: syclify::complex_subf
  cuCmulf: syclify::complex_mulf
  cuCfmaf: syclify::complex_fmaf
  cuCabsf: syclify::complex_absf
  cuCdivf: syclify::complex_divf
  make_cuDoubleComplex: syclify::make_double_complex
  cuCreal: syclify::complex_real
  cuCimag: syclify::complex_imag
  cuConj: syclify::complex_conj
  cuCadd: syclify::complex_add
  cuCsub: syclify::complex_sub
  cuCmul: syclify::complex_mul
  cuCfma: syclify::complex_fma
  cuCabs: syclify::complex_abs
  cuCdiv: syclify::complex_div
  make_cuComplex: syclify::make_float_complex
  cuComplexFloatToDouble: syclify::to_double_complex
  cuComplexDoubleToFloat: syclify::to_float_complex
