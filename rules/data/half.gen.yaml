# Generated from helpers/families/templates/half.tmpl. DO NOT EDIT.
area: half
defaults: {include: half.hpp}
rules:
  __half_raw: syclify::half_raw
  __half2: syclify::half2
  __half2_raw: syclify::half2_raw
  __half: {to: syclify::half, example: "__half sum = __float2half(x) + y;"}
  CUDART_INF_FP16: syclify::constants::infinity_half
  CUDART_NAN_FP16: syclify::constants::not_a_number_half
  CUDART_MIN_DENORM_FP16: syclify::constants::min_denorm_half
  CUDART_MAX_NORMAL_FP16: syclify::constants::max_normal_half
  CUDART_NEG_ZERO_FP16: syclify::constants::negative_zero_half
  CUDART_ZERO_FP16: syclify::constants::zero_half
  CUDART_ONE_FP16: syclify::constants::one_half
  __nv_bfloat16_raw: syclify::bfloat16_raw
  __nv_bfloat162: syclify::bfloat162
  __nv_bfloat162_raw: syclify::bfloat162_raw
  __nv_bfloat16: {to: syclify::bfloat16, example: "__nv_bfloat16 b = __float2bfloat16(x);"}
  CUDART_INF_BF16: syclify::constants::infinity_bfloat16
  CUDART_NAN_BF16: syclify::constants::not_a_number_bfloat16
  CUDART_MIN_DENORM_BF16: syclify::constants::min_denorm_bfloat16
  CUDART_MAX_NORMAL_BF16: syclify::constants::max_normal_bfloat16
  CUDART_NEG_ZERO_BF16: syclify::constants::negative_zero_bfloat16
  CUDART_ZERO_BF16: syclify::constants::zero_bfloat16
  CUDART_ONE_BF16: syclify::constants::one_bfloat16
