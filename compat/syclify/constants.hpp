// Mathematical constants.
#pragma once
// Generated from helpers/families/templates/constants.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/core.hpp>

#include <limits>

namespace syclify::constants {

/// A name that ends in `_f` is a float. One with `_lo` is what rounding left out of the one with `_hi`.
inline constexpr auto infinity_f = std::numeric_limits<float>::infinity();
inline constexpr auto not_a_number_f = __builtin_bit_cast(float, 0x7fffffffu);
inline constexpr auto min_denorm_f = 0x1p-149f;
inline constexpr auto max_normal_f = 0x1.fffffep127f;
inline constexpr auto negative_zero_f = -0.0f;
inline constexpr auto zero_f = 0.0f;
inline constexpr auto one_f = 1.0f;
inline constexpr auto sqrt_half_f = 0.70710677f;
inline constexpr auto sqrt_half_hi_f = 0.70710677f;
inline constexpr auto sqrt_half_lo_f = 1.21016175e-08f;
inline constexpr auto sqrt_two_f = 1.4142135f;
inline constexpr auto third_f = 0.33333334f;
inline constexpr auto quarter_pi_f = 0.7853982f;
inline constexpr auto half_pi_f = 1.5707964f;
inline constexpr auto three_quarters_pi_f = 2.3561945f;
inline constexpr auto two_over_pi_f = 0.63661975f;
inline constexpr auto sqrt_two_over_pi_f = 0.7978846f;
inline constexpr auto pi_f = 3.1415927f;
inline constexpr auto log2_e_f = 1.442695f;
inline constexpr auto log2_10_f = 3.321928f;
inline constexpr auto log10_2_f = 0.30103f;
inline constexpr auto log10_e_f = 0.4342945f;
inline constexpr auto ln_2_f = 0.6931472f;
inline constexpr auto ln_10_f = 2.3025851f;
inline constexpr auto ln_pi_f = 1.1447299f;
inline constexpr auto two_to_m126_f = 1.1754944e-38f;
inline constexpr auto two_to_126_f = 8.507059e+37f;
inline constexpr auto largest_f = 3.4028235e+38f;
inline constexpr auto two_to_23_f = 8388608.0f;
inline constexpr auto two_to_24_f = 16777216.0f;
inline constexpr auto two_to_31_f = 2147483600.0f;
inline constexpr auto two_to_32_f = 4294967300.0f;
inline constexpr auto remquo_bits_f = 3u;
inline constexpr auto remquo_mask_f = 7u;
inline constexpr auto trig_loss_bound_f = 105615.0f;
inline constexpr auto infinity = std::numeric_limits<double>::infinity();
inline constexpr auto not_a_number = __builtin_bit_cast(double, 0xfff8000000000000ull);
inline constexpr auto negative_zero = -0.0;
inline constexpr auto min_denorm = 0x1p-1074;
inline constexpr auto zero = 0.0;
inline constexpr auto one = 1.0;
inline constexpr auto sqrt_two = 1.4142135623730951;
inline constexpr auto sqrt_half = 0.7071067811865476;
inline constexpr auto sqrt_half_hi = 0.7071067811865476;
inline constexpr auto sqrt_half_lo = -4.833646656726457e-17;
inline constexpr auto third = 0.3333333333333333;
inline constexpr auto two_thirds = 0.6666666666666666;
inline constexpr auto quarter_pi = 0.7853981633974483;
inline constexpr auto quarter_pi_hi = 0.7853981633974483;
inline constexpr auto quarter_pi_lo = 3.061616997868383e-17;
inline constexpr auto half_pi = 1.5707963267948966;
inline constexpr auto half_pi_hi = 1.5707963267948966;
inline constexpr auto half_pi_lo = 6.123233995736766e-17;
inline constexpr auto three_quarters_pi = 2.356194490192345;
inline constexpr auto two_over_pi = 0.6366197723675814;
inline constexpr auto pi = 3.141592653589793;
inline constexpr auto pi_hi = 3.141592653589793;
inline constexpr auto pi_lo = 1.2246467991473532e-16;
inline constexpr auto sqrt_two_pi = 2.5066282746310007;
inline constexpr auto sqrt_two_pi_hi = 2.5066282746310007;
inline constexpr auto sqrt_two_pi_lo = -1.8328579980459167e-16;
inline constexpr auto sqrt_half_pi = 1.2533141373155003;
inline constexpr auto sqrt_half_pi_hi = 1.2533141373155003;
inline constexpr auto sqrt_half_pi_lo = -9.164289990229583e-17;
inline constexpr auto sqrt_two_over_pi = 0.7978845608028654;
inline constexpr auto log2_e = 1.4426950408889634;
inline constexpr auto log2_e_hi = 1.4426950408889634;
inline constexpr auto log2_e_lo = 2.0355273740931033e-17;
inline constexpr auto log2_10 = 3.321928094887362;
inline constexpr auto log10_2 = 0.3010299956639812;
inline constexpr auto log10_2_hi = 0.3010299956639812;
inline constexpr auto log10_2_lo = -2.8037281277851704e-18;
inline constexpr auto log10_e = 0.4342944819032518;
inline constexpr auto log10_e_hi = 0.4342944819032518;
inline constexpr auto log10_e_lo = 1.098319650216765e-17;
inline constexpr auto ln_2 = 0.6931471805599453;
inline constexpr auto ln_2_hi = 0.6931471805599453;
inline constexpr auto ln_2_lo = 2.3190468138462996e-17;
inline constexpr auto ln_10 = 2.302585092994046;
inline constexpr auto ln_10_hi = 2.302585092994046;
inline constexpr auto ln_10_lo = -2.1707562233822494e-16;
inline constexpr auto ln_pi = 1.1447298858494002;
inline constexpr auto ln_2_x_1024 = 709.782712893384;
inline constexpr auto ln_2_x_1025 = 710.475860073944;
inline constexpr auto ln_2_x_1075 = 745.1332191019412;
inline constexpr auto log10_2_x_1024 = 308.25471555991675;
inline constexpr auto log10_2_x_1075 = 323.60724533877976;
inline constexpr auto two_to_23 = 8388608.0;
inline constexpr auto two_to_52 = 4503599627370496.0;
inline constexpr auto two_to_53 = 9007199254740992.0;
inline constexpr auto two_to_54 = 1.8014398509481984e+16;
inline constexpr auto two_to_m54 = 5.551115123125783e-17;
inline constexpr auto two_to_m1022 = 2.2250738585072014e-308;
inline constexpr auto trig_loss_bound = 2147483648.0;
inline constexpr auto integer_shifter = 6755399441055744.0;

} // namespace syclify::constants
