// oneDPL, with only its device back end.
#pragma once

#include <syclify/core.hpp>

#if !__has_include(<oneapi/dpl/execution>)
#error                                                                                                       \
    "Thrust's and CUB's device-wide algorithms need oneDPL: install it (pip install onedpl-devel) and put its include folder on CPATH"
#endif

// Otherwise a program would have to link whichever threading library has its headers installed.
#ifndef ONEDPL_USE_TBB_BACKEND
#define ONEDPL_USE_TBB_BACKEND 0
#endif
#ifndef ONEDPL_USE_OPENMP_BACKEND
#define ONEDPL_USE_OPENMP_BACKEND 0
#endif

// Its warnings are not the program's, however it is found.
#pragma GCC system_header
#include <oneapi/dpl/execution>

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>
