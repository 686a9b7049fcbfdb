// The data types that the numerical libraries share.
#pragma once

#include <syclify/core.hpp>

namespace syclify::types {

/// The type of the elements that an untyped pointer leads to.
enum data_type : int {
  real_16f = 2,
  complex_16f = 6,
  real_16bf = 14,
  complex_16bf = 15,
  real_32f = 0,
  complex_32f = 4,
  real_64f = 1,
  complex_64f = 5,
  real_4i = 16,
  complex_4i = 17,
  real_4u = 18,
  complex_4u = 19,
  real_8i = 3,
  complex_8i = 7,
  real_8u = 8,
  complex_8u = 9,
  real_16i = 20,
  complex_16i = 21,
  real_16u = 22,
  complex_16u = 23,
  real_32i = 10,
  complex_32i = 11,
  real_32u = 12,
  complex_32u = 13,
  real_64i = 24,
  complex_64i = 25,
  real_64u = 26,
  complex_64u = 27,
  real_8f_e4m3 = 28,
  real_8f_ue4m3 = 28,
  real_8f_e5m2 = 29,
  real_8f_ue8m0 = 30,
  real_6f_e2m3 = 31,
  real_6f_e3m2 = 32,
  real_4f_e2m1 = 33
};

} // namespace syclify::types
