// The driver API's functions: kernels as handles, their attributes, and launching them.
#pragma once

#include <syclify/detail/driver_call.hpp>
#include <syclify/kernel_pointer.hpp>
#include <syclify/occupancy.hpp>
#include <syclify/stream_hints.hpp>

#include <string>

namespace syclify {
namespace types {

struct module_state;

struct function_state {
  // What the signature's `call` is given.
  const void *kernel;
  const detail::kernel_signature &signature;
  std::string name = {};
  module_state *module = nullptr;
};

/// A kernel, from a module, from its address or from a sycl::kernel. It lasts as long as the process.
using function = function_state *;

/// One number among a kernel's attributes.
enum function_attribute {
  function_max_block_items,
  function_static_local_bytes,
  function_constant_bytes,
  function_private_bytes,
  function_registers,
  function_virtual_version,
  function_binary_version,
  function_cache_mode,
  function_max_dynamic_local_bytes,
  function_preferred_carveout
};

/// A launch's shape, stream and attributes.
struct function_launch {
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  stream hStream;
  launch_attribute *attrs;
  unsigned numAttrs;
};

} // namespace types

/// Keys in a launch's `extra` list, which gives the arguments in one buffer, each at its own alignment.
inline void *const extra_end = nullptr, *const extra_buffer = reinterpret_cast<void *>(1),
                   *const extra_buffer_bytes = reinterpret_cast<void *>(2);

namespace detail {

struct function_table {
  std::mutex lock;
  std::map<const void *, function_state> by_kernel;
};

inline function function_at(const void *kernel, const std::string &name = {},
                            module_state *module = nullptr) {
  function_table &table = backend::process_wide<function_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  return &table.by_kernel.try_emplace(kernel, function_state{kernel, signature_of(kernel), name, module})
              .first->second;
}

inline const function_state &resolve_function(function f) { return given(f, error_invalid_resource_handle); }

inline std::vector<size_t> argument_offsets(const kernel_signature &signature) {
  std::vector<size_t> offsets;
  for (size_t i = 0, end = 0; i < signature.argument_bytes.size(); ++i)
    end = offsets.emplace_back(round_up(end, signature.argument_alignments[i])) + signature.argument_bytes[i];
  return offsets;
}

// The user's buffer need not be aligned, so the arguments are found in a copy of it.
inline std::vector<void *> unpack(const kernel_signature &signature, void **extra,
                                  std::vector<std::max_align_t> &copy) {
  const void *buffer = nullptr;
  size_t bytes = 0;
  for (; *extra != extra_end; extra += 2) {
    require(extra[1] && (*extra == extra_buffer || *extra == extra_buffer_bytes));
    if (*extra == extra_buffer)
      buffer = extra[1];
    else
      bytes = *static_cast<const size_t *>(extra[1]);
  }
  const std::vector<size_t> offsets = argument_offsets(signature);
  const size_t needed = offsets.empty() ? 0 : offsets.back() + signature.argument_bytes.back();
  require(needed == 0 || (buffer && bytes >= needed));
  copy.resize(needed / sizeof copy[0] + 1);
  std::copy_n(static_cast<const char *>(buffer), needed, reinterpret_cast<char *>(copy.data()));
  std::vector<void *> arguments;
  for (size_t offset : offsets)
    arguments.push_back(reinterpret_cast<char *>(copy.data()) + offset);
  return arguments;
}

inline status launch_described_function(const function_launch *l, function f, void **arguments,
                                        void **extra) {
  const function_state &state = resolve_function(f);
  require(l && !(arguments && extra) && (arguments || extra || state.signature.argument_bytes.empty()));
  const launch_description launch = {{l->gridDimX, l->gridDimY, l->gridDimZ},
                                     {l->blockDimX, l->blockDimY, l->blockDimZ},
                                     l->sharedMemBytes,
                                     l->hStream,
                                     l->attrs,
                                     l->numAttrs};
  std::vector<std::max_align_t> copy;
  std::vector<void *> unpacked = extra ? unpack(state.signature, extra, copy) : std::vector<void *>();
  return outcome_of(
      [&] { state.signature.call(state.kernel, config_of(&launch), extra ? unpacked.data() : arguments); });
}

inline status launch_function(function f, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                              unsigned block_y, unsigned block_z, unsigned local_bytes, stream s,
                              void **arguments, void **extra) {
  const function_launch launch = {grid_x,  grid_y,      grid_z, block_x, block_y,
                                  block_z, local_bytes, s,      nullptr, 0};
  return launch_described_function(&launch, f, arguments, extra);
}

inline status launch_function_cooperatively(function f, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                            unsigned block_x, unsigned block_y, unsigned block_z,
                                            unsigned local_bytes, stream s, void **arguments) {
  launch_attribute cooperative = {launch_cooperative, {}, {}};
  cooperative.val.cooperative = 1;
  const function_launch launch = {grid_x,  grid_y,      grid_z, block_x,      block_y,
                                  block_z, local_bytes, s,      &cooperative, 1};
  return launch_described_function(&launch, f, arguments, nullptr);
}

inline status function_attribute_of(int *value, function_attribute which, function f) {
  kernel_attributes a;
  const status outcome = kernel_get_attributes(&a, resolve_function(f).kernel);
  require(outcome == success, outcome);
  const int values[] = {a.maxThreadsPerBlock,
                        int(a.sharedSizeBytes),
                        int(a.constSizeBytes),
                        int(a.localSizeBytes),
                        a.numRegs,
                        a.ptxVersion,
                        a.binaryVersion,
                        a.cacheModeCA,
                        a.maxDynamicSharedSizeBytes,
                        a.preferredShmemCarveout};
  return require(size_t(which) < std::size(values)), give(value, values[which]);
}

inline status function_name(const char **name, function f) {
  return give(name, resolve_function(f).name.c_str());
}

inline status function_parameter(function f, size_t index, size_t *offset, size_t *bytes) {
  const kernel_signature &signature = resolve_function(f).signature;
  require(index < signature.argument_bytes.size());
  give(offset, argument_offsets(signature)[index]);
  return bytes ? give(bytes, signature.argument_bytes[index]) : success;
}

inline status function_blocks(int *blocks, function f, int block_items, size_t local_bytes) {
  return max_active_blocks(blocks, resolve_function(f).kernel, block_items, local_bytes);
}

inline status function_blocks_with_flags(int *blocks, function f, int block_items, size_t local_bytes,
                                         unsigned) {
  return function_blocks(blocks, f, block_items, local_bytes);
}

inline status function_block_size(int *grid, int *block, function f, size_t (*local_bytes_for)(int),
                                  size_t local_bytes, int limit) {
  return best_block_size_for(
      grid, block, resolve_function(f).kernel,
      [&](int items) { return local_bytes_for ? local_bytes_for(items) : local_bytes; }, limit);
}

} // namespace detail

/// Gives the function for a kernel's address, which must come from known_kernel.
inline status get_function(function *found, const void *kernel) {
  return detail::guarded([&] { return detail::give(found, detail::function_at(kernel)); });
}

namespace driver {

using namespace types::driver_codes;

/// Launch a function, with a pointer to each argument or with a buffer of them all.
inline constexpr auto &launch_kernel = detail::driver_call<detail::launch_function>;
inline constexpr auto &launch_cooperative_kernel = detail::driver_call<detail::launch_function_cooperatively>;
inline constexpr auto &launch_described = detail::driver_call<detail::launch_described_function>;

/// Give a function's name, and the offset and size of a parameter.
inline constexpr auto &function_get_name = detail::driver_call<detail::function_name>;
inline constexpr auto &function_get_parameter = detail::driver_call<detail::function_parameter>;

/// The runtime's calls on a kernel's attributes.
inline constexpr auto &function_get_attribute = detail::driver_call<detail::function_attribute_of>;
inline constexpr auto &function_set_attribute =
    detail::driver_call_taking<kernel_set_attribute<function>, function, function_attribute, int>;
inline constexpr auto &function_set_cache_preference =
    detail::driver_call<kernel_set_cache_preference<function>>;
inline constexpr auto &function_set_bank_size = detail::driver_call<kernel_set_bank_size<function>>;

/// The runtime's calls on the hints that a stream gives its launches.
inline constexpr auto &stream_set_attribute = detail::driver_call<syclify::stream_set_attribute>;
inline constexpr auto &stream_get_attribute = detail::driver_call<syclify::stream_get_attribute>;
inline constexpr auto &stream_copy_attributes = detail::driver_call<syclify::stream_copy_attributes>;
inline constexpr auto &reset_persisting_cache = detail::driver_call<syclify::reset_persisting_cache>;

/// The runtime's occupancy calculations.
inline constexpr auto &max_active_blocks = detail::driver_call<detail::function_blocks>;
inline constexpr auto &max_active_blocks_with_flags = detail::driver_call<detail::function_blocks_with_flags>;
inline constexpr auto &best_block_size = detail::driver_call<detail::function_block_size>;
inline constexpr auto &available_local_bytes = detail::driver_call<syclify::available_local_bytes<function>>;

} // namespace driver
} // namespace syclify
