// Execution policies: where an algorithm runs.
#pragma once

#include <syclify/device_pointer.hpp>

namespace syclify::algorithms {

/// Runs an algorithm in the calling thread, which may be a work-item.
template <bool OnDevice> struct policy {
  template <class Allocator> policy operator()(Allocator &&) const { return *this; }
};

/// Runs an algorithm on a stream. An allocator is accepted, and temporary memory comes from SYCL.
template <> struct policy<true> {
  policy on(types::stream chosen) const { return {chosen, waits}; }
  template <class Allocator> policy operator()(Allocator &&) const { return *this; }

  types::stream stream = nullptr;
  bool waits = true;
  // Set within work that a stream is already running.
  sycl::queue *queue = nullptr;
};

/// The policies. An algorithm that is given none runs where its iterators' items are.
inline constexpr policy<false> seq, host;
inline constexpr policy<true> device;
namespace gpu {
inline constexpr policy<true> par, par_nosync{nullptr, false};
} // namespace gpu

/// Gives `call` the device policy on the host, and `seq` within a kernel.
template <class Call> decltype(auto) where_called([[maybe_unused]] policy<true> on, Call call) {
#ifdef __SYCL_DEVICE_ONLY__
  // This compiles the kernels that the host's call launches, without making them part of the caller.
  using compiled [[maybe_unused]] = decltype(call(on));
  return call(seq);
#else
  return call(on);
#endif
}

} // namespace syclify::algorithms

namespace syclify::detail {

using in_thread = algorithms::policy<false>;
using on_device = algorithms::policy<true>;

template <class T, class = void> constexpr bool is_iterator = false;
template <class T>
constexpr bool is_iterator<T, std::void_t<typename std::iterator_traits<T>::iterator_category>> =
    !std::is_function_v<std::remove_pointer_t<T>>;

template <class... Arguments>
using policy_for = algorithms::policy<
    !std::is_same_v<common_system<std::conditional_t<is_iterator<Arguments>, Arguments, void>...>,
                    algorithms::host_system_tag>>;

// An argument that is no iterator has no say in where an algorithm runs.
template <> struct system_of<void> {
  using type = algorithms::any_system_tag;
};

// Declares the form of an algorithm that takes no policy.
#define SYCLIFY_CHOOSE_POLICY(name)                                                                          \
  template <class First, class... Rest, class = std::enable_if_t<detail::is_iterator<First>>>                \
  auto name(First first, Rest... rest) {                                                                     \
    return algorithms::name(detail::policy_for<First, Rest...>(), first, rest...);                           \
  }

} // namespace syclify::detail
