// Variables in device memory, and variables that the host and the device share.
#pragma once

#include <syclify/backend/global_storage.hpp>
#include <syclify/detail/variables.hpp>

namespace syclify {
namespace detail {

template <auto &Variable, bool Managed> variable_info describe() {
  using Element = std::remove_all_extents_t<std::remove_reference_t<decltype(Variable)>>;
  using Pointee = std::remove_cv_t<std::remove_pointer_t<Element>>;
  constexpr bool holds_pointers = std::is_pointer_v<Element> && !std::is_function_v<Pointee>;
  return {const_cast<const void *>(static_cast<const volatile void *>(__builtin_addressof(Variable))),
          sizeof Variable,
          Managed,
          backend::set_global_pointer<backend::key_of<Variable>>,
          holds_pointers,
          std::is_same_v<Pointee, char>};
}

template <auto &Variable, bool Managed> struct registration {
  registration() {
    backend::declare_global_pointer<backend::key_of<Variable>>();
    variable_table::get().add(describe<Variable, Managed>());
  }
};

// Naming this anywhere registers the variable when the program starts.
template <auto &Variable, bool Managed> inline registration<Variable, Managed> registered;

template <auto &Variable> using type_of = std::remove_reference_t<decltype(Variable)>;

template <class Statics> inline Statics first_statics{};

} // namespace detail

/// In device code, the device's copy of a variable. In host code, the variable itself, which holds the copy's
/// first value and is its symbol.
template <auto &Variable> detail::type_of<Variable> &var() {
#ifdef __SYCL_DEVICE_ONLY__
  return *backend::get_global_pointer<backend::key_of<Variable>, detail::type_of<Variable>>();
#else
  (void)&detail::registered<Variable, false>;
  return Variable;
#endif
}

/// The one copy of a variable that the host and all devices share. Without a device, host code uses the
/// variable itself.
template <auto &Variable> detail::type_of<Variable> &managed() {
#ifdef __SYCL_DEVICE_ONLY__
  return var<Variable>();
#else
  (void)&detail::registered<Variable, true>;
  static auto *const shared =
      detail::devices().empty()
          ? __builtin_addressof(Variable)
          : reinterpret_cast<detail::type_of<Variable> *>(detail::variable_table::get().address(
                detail::describe<Variable, true>(), detail::device_at(0)));
  return *shared;
#endif
}

/// The device's one object of a class whose members are a device function's static variables.
template <class Statics> Statics &static_local() { return var<detail::first_statics<Statics>>(); }

} // namespace syclify

/// After a variable's definition, gives it a copy on each device, or one that is shared with the host.
#define SYCLIFY_DEVICE_VARIABLE(name) static_assert(&::syclify::detail::registered<name, false> != nullptr)
#define SYCLIFY_MANAGED_VARIABLE(name) static_assert(&::syclify::detail::registered<name, true> != nullptr)
