// The compiler flag for a program that has kernels with warps.
//
// Intel's CPU runtime lacks the saturating conversions from float to integer for 32-wide sub-groups, so here
// the compiler must not use them.
// syclify-compile: -Xarch_device -fstrict-float-cast-overflow
#pragma once
