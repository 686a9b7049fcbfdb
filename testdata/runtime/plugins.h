// Finding the entries of a copy of plugin.cpp.
#include <dlfcn.h>

#define ENTRY(library, name, ...) ((int (*)(__VA_ARGS__))dlsym(dlopen(library, RTLD_NOW | RTLD_LOCAL), #name))
