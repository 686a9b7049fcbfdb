# Generated from helpers/families/templates/cache_hints.tmpl. DO NOT EDIT.
area: math
defaults: {include: cache_hints.hpp}
rules:
  __ldg: {to: syclify::ldg, example: "float x = __ldg(&in[i]);", differs: "It is a plain load."}
  __ldca: syclify::ldca
  __ldcs: syclify::ldcs
  __ldlu: syclify::ldlu
---
area: math
defaults: {include: cache_hints.hpp, effects: [varying]}
rules:
  __ldcg: syclify::ldcg
  __ldcv: syclify::ldcv
---
area: math
defaults: {include: cache_hints.hpp}
rules:
  __stwb: syclify::stwb
  __stcg: syclify::stcg
  __stcs: syclify::stcs
  __stwt: syclify::stwt
