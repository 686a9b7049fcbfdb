// Loading a shared library from its bytes, on Linux.
// syclify-link: -ldl
#pragma once

#include <syclify/status.hpp>

#include <dlfcn.h>
#include <string>
#include <string_view>
#include <sys/mman.h>

namespace syclify::backend {

// The bytes of the 64-bit ELF file that starts at `image`, or none. Its section headers come last.
inline std::string_view elf_file_at(const char *image) {
  constexpr size_t table_offset_at = 0x28, entry_bytes_at = 0x3a, entry_count_at = 0x3c;
  if (strncmp(image, "\177ELF\2", 5) != 0)
    return {};
  auto field = [image](auto value, size_t at) {
    return memcpy(&value, image + at, sizeof value), size_t(value);
  };
  return {image, field(uint64_t(), table_offset_at) +
                     field(uint16_t(), entry_bytes_at) * field(uint16_t(), entry_count_at)};
}

// Returns null, and says why, if the library cannot be loaded. The loader tells libraries apart by path, so
// the file behind this one stays open.
inline void *load_library(std::string_view bytes) {
  const int descriptor = memfd_create("syclify-module", MFD_CLOEXEC);
  FILE *file = descriptor < 0 ? nullptr : fdopen(descriptor, "w");
  detail::require(file && fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && fflush(file) == 0,
                  error_operating_system);
  void *library = dlopen(("/proc/self/fd/" + std::to_string(descriptor)).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!library)
    fprintf(stderr, "syclify: a module could not be loaded: %s\n", dlerror()), fclose(file);
  return library;
}

inline void *find_symbol(void *library, const std::string &name) { return dlsym(library, name.c_str()); }

} // namespace syclify::backend
