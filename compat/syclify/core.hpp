// SYCL, and the standard headers that CUDA's compiler includes unasked.
#pragma once

// A warning made fatal, unlike #error, stops the compiler before a flood of other errors.
#if defined(__INTEL_LLVM_COMPILER) && __INTEL_LLVM_COMPILER < 20250100
#pragma clang diagnostic fatal "-W#warnings"
#warning "syclify's helpers need Intel DPC++ 2025.1 or later"
#endif

#include <sycl/sycl.hpp>

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

#include <syclify/backend/conversions.hpp>
#include <syclify/backend/standard_math.hpp>

// CUDA's compiler accepts these with a warning at most, and Clang is stricter.
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wdynamic-exception-spec"
#pragma clang diagnostic ignored "-Wincrement-bool"
#pragma clang diagnostic ignored "-Winvalid-constexpr"
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic ignored "-Wvla-cxx-extension"

// State must be one per process, even among shared libraries built with hidden visibility.
#ifdef _WIN32
#define SYCLIFY_PROCESS_WIDE
#else
#define SYCLIFY_PROCESS_WIDE __attribute__((visibility("default")))
#endif

namespace syclify {

// Types that user code holds are declared here, apart from every function. Otherwise argument-dependent
// lookup would offer helpers for the user's own unqualified calls.
namespace types {}
using namespace types;

} // namespace syclify
