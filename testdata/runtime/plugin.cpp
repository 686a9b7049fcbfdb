// A library that is built with hidden visibility, and opened privately under two names.
#include <syclify/memory.hpp>

#define ENTRY extern "C" __attribute__((visibility("default")))

ENTRY int allocate(void **memory) { return syclify::malloc_device(memory, 64); }
ENTRY int release(void *memory) { return syclify::free_device(memory); }
ENTRY int last_error() { return syclify::get_last_error(); }
