area: half
defaults: {drop: true}
rules:
  <cuda_fp16.h>: {include: half.hpp}
  <cuda_fp16.hpp>: {include: half.hpp}
  <cuda_bf16.h>: {include: half.hpp}
  <cuda_bf16.hpp>: {include: half.hpp}
  <cuda_fp8.h>: {include: tiny_float.hpp}
  <cuda_fp6.h>: {include: tiny_float.hpp}
  <cuda_fp4.h>: {include: tiny_float.hpp}
---
area: half
defaults: {include: half.hpp}
rules:
  half: {to: syclify::half, plain: true}
  half2: syclify::half2
  nv_half: syclify::half
  nv_half2: syclify::half2
  __nv_half: syclify::half
  __nv_half2: syclify::half2
  __nv_half_raw: syclify::half_raw
  __nv_half2_raw: syclify::half2_raw
  nv_bfloat16: syclify::bfloat16
  nv_bfloat162: syclify::bfloat162
---
area: half
defaults: {include: tiny_float.hpp}
rules:
  __nv_fp8_storage_t: uint8_t
  __nv_fp8x2_storage_t: uint16_t
  __nv_fp8x4_storage_t: uint32_t
  __nv_fp6_storage_t: uint8_t
  __nv_fp6x2_storage_t: uint16_t
  __nv_fp6x4_storage_t: uint32_t
  __nv_fp4_storage_t: uint8_t
  __nv_fp4x2_storage_t: uint8_t
  __nv_fp4x4_storage_t: uint16_t
  __nv_fp8_interpretation_t: syclify::tiny_format
  __nv_fp6_interpretation_t: syclify::tiny_format
  __nv_fp4_interpretation_t: syclify::tiny_format
  __NV_E4M3: syclify::e4m3
  __NV_E5M2: syclify::e5m2
  __NV_E2M3: syclify::e2m3
  __NV_E3M2: syclify::e3m2
  __NV_E2M1: syclify::e2m1
  __nv_saturation_t: syclify::saturation
  __NV_NOSAT: syclify::no_saturation
  __NV_SATFINITE: syclify::saturate_finite
  cudaRoundMode: syclify::round_mode
  cudaRoundNearest: syclify::round_nearest
  cudaRoundZero: syclify::round_toward_zero
  cudaRoundPosInf: syclify::round_upward
  cudaRoundMinInf: syclify::round_downward
