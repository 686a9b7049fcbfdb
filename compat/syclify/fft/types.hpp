// cuFFT's enumerations.
#pragma once

#include <syclify/library_status.hpp>
#include <syclify/library_types.hpp>

/// Defined where the CUDA library's header was included, with the version that these helpers follow.
#define SYCLIFY_FFT
#define SYCLIFY_FFT_MAJOR 11
#define SYCLIFY_FFT_MINOR 4
#define SYCLIFY_FFT_PATCH 1
#define SYCLIFY_FFT_VERSION 11401

namespace syclify::fft::types {

/// Names a plan.
using handle = int;

/// The domains and precision of a transform.
enum kind : int { r2c = 42, c2r = 44, c2c = 41, d2z = 106, z2d = 108, z2z = 105 };

/// The sign of a transform's exponent.
constexpr int forward = -1, inverse = 1;

} // namespace syclify::fft::types
