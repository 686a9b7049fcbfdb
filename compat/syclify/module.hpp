// Offering kernels and variables by name, from a file that is built as a module: a shared library.
#pragma once

#include <syclify/kernel_pointer.hpp>

#define SYCLIFY_MODULE_ENTRY(symbol)                                                                         \
  extern "C" SYCLIFY_PROCESS_WIDE __attribute__((weak)) const void *symbol()

/// After a definition, let driver::module_get_function or driver::module_get_variable find it.
#define SYCLIFY_MODULE_KERNEL(name)                                                                          \
  SYCLIFY_MODULE_ENTRY(syclify_kernel_##name) { return (const void *)::syclify::known_kernel(name); }
#define SYCLIFY_MODULE_VARIABLE(name)                                                                        \
  SYCLIFY_MODULE_ENTRY(syclify_variable_##name) { return (const void *)&name; }
