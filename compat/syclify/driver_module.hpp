// The driver API's modules. A module is a migrated file built as a shared library, in place of PTX or a
// cubin.
#pragma once

#include <syclify/backend/shared_object.hpp>
#include <syclify/driver_function.hpp>
#include <syclify/symbol.hpp>

#include <fstream>
#include <sstream>

namespace syclify {
namespace types {

struct module_state {
  void *library = nullptr;
};

/// Options for loading a module. It is compiled already, so logs come back empty and the rest are unused.
enum module_option {
  option_max_registers,
  option_block_items,
  option_wall_time,
  option_info_log,
  option_info_log_bytes,
  option_error_log,
  option_error_log_bytes,
  option_optimisation_level,
  option_target_from_context,
  option_target,
  option_fallback,
  option_debug_info,
  option_verbose,
  option_line_info,
  option_cache_mode
};

} // namespace types

namespace detail {

// SYCL finds kernels by name, so the same library must not be loaded twice.
struct module_table {
  std::mutex lock;
  std::map<std::string, module_state, std::less<>> by_image;
};

inline status load_image(module_state **loaded, std::string_view image) {
  require(loaded);
  if (image.empty())
    fputs("syclify: a module must be a migrated file built with -shared, and this is PTX or another format\n",
          stderr);
  require(!image.empty(), error_invalid_kernel_image);
  module_table &table = backend::process_wide<module_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  module_state &state = table.by_image[std::string(image)];
  if (!state.library)
    state.library = backend::load_library(image);
  return state.library ? give(loaded, &state) : error_invalid_kernel_image;
}

inline status load_module_data(module_state **loaded, const void *image) {
  return load_image(loaded, backend::elf_file_at(&given(static_cast<const char *>(image))));
}

inline status load_module_file(module_state **loaded, const char *path) {
  std::ifstream file(&given(path), std::ios::binary);
  require(file.is_open(), error_file_not_found);
  std::ostringstream contents;
  contents << file.rdbuf();
  const std::string image = contents.str();
  return load_image(loaded, image.rfind("\177ELF", 0) == 0 ? image : std::string_view());
}

inline status load_module_with(module_state **loaded, const void *image, unsigned count,
                               const module_option *options, void **values) {
  require(count == 0 || (options && values));
  for (unsigned i = 0; i < count; ++i) {
    if (options[i] == option_wall_time || options[i] == option_info_log_bytes ||
        options[i] == option_error_log_bytes)
      values[i] = nullptr;
    else if ((options[i] == option_info_log || options[i] == option_error_log) && values[i])
      *static_cast<char *>(values[i]) = '\0';
  }
  return load_module_data(loaded, image);
}

inline status unload_module(module_state *module) {
  return require(module, error_invalid_resource_handle), synchronize(current_device()), success;
}

// A migrated kernel has another signature, so a mangled name counts only for its last identifier.
inline std::string plain_name(const char *name) {
  if (strncmp(name, "_Z", 2) != 0)
    return name;
  const bool nested = name[2] == 'N';
  std::string last;
  for (const char *next = name + 2 + nested; isdigit(*next) && (nested || last.empty());
       next += last.size()) {
    char *letters;
    const size_t length = strtoul(next, &letters, 10);
    last = std::string_view(next = letters).substr(0, length);
  }
  return last;
}

inline const void *module_entry(module_state *module, const char *prefix, const char *name) {
  void *entry = backend::find_symbol(given(module, error_invalid_resource_handle).library,
                                     prefix + plain_name(&given(name)));
  require(entry, error_symbol_not_found);
  return reinterpret_cast<const void *(*)()>(entry)();
}

inline status module_function(function *found, module_state *module, const char *name) {
  const void *kernel = module_entry(module, "syclify_kernel_", name);
  return give(found, function_at(kernel, name, module));
}

inline status module_variable(device_address *address, size_t *bytes, module_state *module,
                              const char *name) {
  const void *variable = module_entry(module, "syclify_variable_", name);
  if (address)
    *address = reinterpret_cast<uintptr_t>(symbol_address(variable, 0, 0, current_device()));
  return bytes ? get_symbol_size(bytes, variable) : success;
}

inline status function_module(module_state **module, function f) {
  return give(module, &given(resolve_function(f).module, error_symbol_not_found));
}

} // namespace detail

namespace driver {

/// A loaded module. Loads of the same bytes give one module, with one set of variables.
using module = module_state *;

/// Load a module from a file or from its bytes, on Linux.
inline constexpr auto &module_load = detail::driver_call<detail::load_module_file>;
inline constexpr auto &module_load_data = detail::driver_call<detail::load_module_data>;
inline constexpr auto &module_load_data_with = detail::driver_call<detail::load_module_with>;

/// Waits for the device. The module's code stays in the process.
inline constexpr auto &module_unload = detail::driver_call<detail::unload_module>;

/// Find a kernel or a variable by name, and give a kernel's module.
inline constexpr auto &module_get_function = detail::driver_call<detail::module_function>;
inline constexpr auto &module_get_variable = detail::driver_call<detail::module_variable>;
inline constexpr auto &function_get_module = detail::driver_call<detail::function_module>;

} // namespace driver
} // namespace syclify
