# Generated from helpers/families/templates/special_math.tmpl. DO NOT EDIT.
area: math
defaults: {include: special_math.hpp, plain: true}
rules:
  erfinv: syclify::erfinv
  erfinvf: syclify::erfinvf
  erfcinv: syclify::erfcinv
  erfcinvf: syclify::erfcinvf
  erfcx: syclify::erfcx
  erfcxf: syclify::erfcxf
  normcdf: syclify::normcdf
  normcdff: syclify::normcdff
  normcdfinv: syclify::normcdfinv
  normcdfinvf: syclify::normcdfinvf
  rcbrt: syclify::rcbrt
  rcbrtf: syclify::rcbrtf
  cyl_bessel_i0: syclify::cyl_bessel_i0
  cyl_bessel_i0f: syclify::cyl_bessel_i0f
  cyl_bessel_i1: syclify::cyl_bessel_i1
  cyl_bessel_i1f: syclify::cyl_bessel_i1f
  rhypot: syclify::rhypot
  rhypotf: syclify::rhypotf
  norm3d: syclify::norm3d
  norm3df: syclify::norm3df
  rnorm3d: syclify::rnorm3d
  rnorm3df: syclify::rnorm3df
  norm4d: syclify::norm4d
  norm4df: syclify::norm4df
  rnorm4d: syclify::rnorm4d
  rnorm4df: syclify::rnorm4df
---
area: math
defaults: {include: special_math.hpp, plain: true, device: true, function: true, rewrite: join-overloads}
rules:
  norm: syclify::norm
  normf: syclify::normf
  rnorm: syclify::rnorm
  rnormf: syclify::rnormf
---
area: math
defaults: {include: special_math.hpp, plain: true, device: true, function: true}
rules:
  j0: syclify::j0
  j0f: syclify::j0f
  j1: syclify::j1
  j1f: syclify::j1f
  y0: syclify::y0
  y0f: syclify::y0f
  y1: syclify::y1
  y1f: syclify::y1f
  jn: syclify::jn
  jnf: syclify::jnf
  yn: syclify::yn
  ynf: syclify::ynf
