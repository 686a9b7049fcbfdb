// Launching a kernel that is given as a value, with its arguments in an array or its shape in a struct.
#pragma once

#include <syclify/launch.hpp>

#include <map>

namespace syclify {
namespace types {

/// What a launch attribute sets. Those that allow an overlap or give a hint are accepted and have no effect.
enum launch_attribute_id {
  launch_ignore = 0,
  launch_access_window = 1,
  launch_cooperative = 2,
  launch_wait_policy = 3,
  launch_cluster_shape = 4,
  launch_early_start = 6,
  launch_priority = 8,
  launch_local_carveout = 14
};

/// Hints on how to cache a range of memory, and on how the host should wait.
enum access_property { access_normal, access_streaming, access_persisting };
struct access_window {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  access_property hitProp, missProp;
};
enum wait_policy { wait_auto = 1, wait_spin, wait_yield, wait_blocking };

/// The value of a launch attribute.
union launch_attribute_value {
  char pad[64];
  int cooperative, programmaticStreamSerializationAllowed, priority;
  unsigned sharedMemCarveout;
  access_window accessPolicyWindow;
  wait_policy syncPolicy;
  struct {
    unsigned x, y, z;
  } clusterDim;
};

/// An option of one launch.
struct launch_attribute {
  launch_attribute_id id;
  char pad[8 - sizeof(launch_attribute_id)];
  launch_attribute_value val;
};

/// A launch's shape, stream and attributes.
struct launch_description {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  types::stream stream;
  launch_attribute *attrs;
  unsigned numAttrs;
};

} // namespace types

namespace detail {

// How to call a kernel whose type is forgotten.
struct kernel_signature {
  void (*call)(const void *kernel, const launch_config &, void **arguments);
  std::vector<size_t> argument_bytes, argument_alignments;
  unsigned (*bound)(const void *kernel) = nullptr;
};

template <class... Parameters, size_t... I>
void call_with(void (*kernel)(launch_config, Parameters...), const launch_config &launch,
               [[maybe_unused]] void **arguments, std::index_sequence<I...>) {
  kernel(launch, *static_cast<std::remove_reference_t<Parameters> *>(arguments[I])...);
}

template <class... Parameters>
void call_erased(const void *kernel, const launch_config &launch, void **arguments) {
  call_with(reinterpret_cast<void (*)(launch_config, Parameters...)>(const_cast<void *>(kernel)), launch,
            arguments, std::index_sequence_for<Parameters...>{});
}

// The most work-items that a kernel allows in a work-group, or 0. It is asked with blank arguments, which a
// copy constructor might not survive.
template <class... Parameters> unsigned bound_erased([[maybe_unused]] const void *kernel) {
  unsigned bound = 0;
  if constexpr ((std::is_trivially_copyable_v<Parameters> && ...)) {
    alignas(Parameters...) char blank[std::max({size_t(1), sizeof(Parameters)...})] = {};
    void *arguments[] = {((void)sizeof(Parameters), blank)..., blank};
    launch_config question(0, 0);
    question.bound_wanted = &bound;
    call_erased<Parameters...>(kernel, question, arguments);
  }
  return bound;
}

struct kernel_table {
  std::mutex lock;
  std::map<const void *, kernel_signature> signatures;
};

inline const kernel_signature &signature_of(const void *kernel) {
  kernel_table &table = backend::process_wide<kernel_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  auto found = table.signatures.find(kernel);
  require(found != table.signatures.end(), error_invalid_device_function);
  return found->second;
}

// A kernel returns nothing, so this reads the error that its launch records.
template <class Launch> status outcome_of(Launch launch) {
  return guarded([&] {
    const status earlier = get_last_error();
    launch();
    const status own = get_last_error();
    return fail(earlier), own;
  });
}

inline status launch_erased(const void *kernel, const launch_config &launch, void **arguments) {
  return outcome_of([&] {
    const kernel_signature &signature = signature_of(kernel);
    require(arguments || signature.argument_bytes.empty());
    signature.call(kernel, launch, arguments);
  });
}

inline launch_config config_of(const launch_description *launch) {
  launch_config config(given(launch).gridDim, launch->blockDim, launch->dynamicSmemBytes, launch->stream);
  for (unsigned i = 0; i < launch->numAttrs; ++i) {
    const auto &[id, pad, value] = launch->attrs[i];
    require(id != launch_cluster_shape || value.clusterDim.x * value.clusterDim.y * value.clusterDim.z == 1,
            error_not_supported);
    config.cooperative |= id == launch_cooperative && value.cooperative;
  }
  return config;
}

} // namespace detail

/// Returns its argument. If that is a kernel, it can then be launched through a `void *`.
template <class... Parameters> auto known_kernel(void (*kernel)(launch_config, Parameters...)) {
  detail::kernel_table &table = backend::process_wide<detail::kernel_table>();
  std::lock_guard<std::mutex> hold(table.lock);
  if (const void *address = reinterpret_cast<const void *>(kernel); !table.signatures.count(address))
    table.signatures[address] = {detail::call_erased<Parameters...>,
                                 {sizeof(Parameters)...},
                                 {alignof(Parameters)...},
                                 detail::bound_erased<Parameters...>};
  return kernel;
}
template <class Other, class = std::enable_if_t<!std::is_function_v<std::remove_pointer_t<Other>>>>
Other known_kernel(Other other) {
  return other;
}

/// Launch a kernel, with a pointer to each of its arguments. A `void *` must come from known_kernel.
template <class... Parameters>
status launch_kernel(void (*kernel)(launch_config, Parameters...), dim3 grid, dim3 block, void **arguments,
                     size_t local_bytes = 0, stream s = nullptr) {
  return detail::outcome_of([&] {
    detail::require(kernel, error_invalid_device_function);
    detail::require(arguments || sizeof...(Parameters) == 0);
    detail::call_with(kernel, {grid, block, local_bytes, s}, arguments,
                      std::index_sequence_for<Parameters...>{});
  });
}
inline status launch_kernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                            size_t local_bytes = 0, stream s = nullptr) {
  return detail::launch_erased(kernel, {grid, block, local_bytes, s}, arguments);
}

/// launch_kernel for a grid whose work-groups must all run at once. It fails with
/// error_cooperative_launch_too_large if the device does not promise that, as a CPU does for one group only.
template <class Kernel>
status launch_cooperative_kernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                                 size_t local_bytes = 0, stream s = nullptr) {
  launch_config launch(grid, block, local_bytes, s);
  launch.cooperative = true;
  return detail::launch_erased(reinterpret_cast<const void *>(known_kernel(kernel)), launch, arguments);
}

/// Launch a kernel as a struct describes. A cluster of more than one work-group is error_not_supported.
template <class... Parameters, class... Arguments>
status launch_described(const launch_description *launch, void (*kernel)(launch_config, Parameters...),
                        Arguments &&...arguments) {
  return detail::outcome_of(
      [&] { kernel(detail::config_of(launch), std::forward<Arguments>(arguments)...); });
}
inline status launch_described_array(const launch_description *launch, const void *kernel, void **arguments) {
  return detail::guarded([&] { return detail::launch_erased(kernel, detail::config_of(launch), arguments); });
}

} // namespace syclify
