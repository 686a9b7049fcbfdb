// Lets kernels call a constructor or a destructor that another file defines.
// The compiler makes those aliases, which are lost when device code is linked.
// syclify-compile: -Xclang -mno-constructor-aliases
#pragma once

#include <syclify/core.hpp>
