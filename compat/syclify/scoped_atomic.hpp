// libcu++'s atomics: std::atomic's interface with a thread scope, in host and device code.
#pragma once

#include <syclify/ordered_atomic.hpp>

#include <atomic>

namespace syclify {
namespace scoped {

/// The threads among which an operation is atomic.
enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };

} // namespace scoped

namespace detail {

constexpr sycl::memory_scope to_sycl(scoped::thread_scope scope) {
  return scope == scoped::thread_scope_system   ? sycl::memory_scope::system
         : scope == scoped::thread_scope_device ? sycl::memory_scope::device
                                                : sycl::memory_scope::work_group;
}

constexpr sycl::memory_order to_sycl(std::memory_order order) {
  switch (order) {
  case std::memory_order_relaxed:
    return sycl::memory_order::relaxed;
  case std::memory_order_consume:
  case std::memory_order_acquire:
    return sycl::memory_order::acquire;
  case std::memory_order_release:
    return sycl::memory_order::release;
  case std::memory_order_acq_rel:
    return sycl::memory_order::acq_rel;
  default:
    return sycl::memory_order::seq_cst;
  }
}

// The operations of both atomic and atomic_ref, on the object that Storage::address gives.
template <class T, scoped::thread_scope Scope, class Storage> class atomic_operations : public Storage {
  using order = std::memory_order;
  static constexpr order strictest = std::memory_order_seq_cst;
  static constexpr sycl::memory_scope scope = to_sycl(Scope);
  using Storage::address;

  // The part of an order that applies when nothing is stored.
  static constexpr order for_load(order o) {
    return o == std::memory_order_release   ? std::memory_order_relaxed
           : o == std::memory_order_acq_rel ? std::memory_order_acquire
                                            : o;
  }

public:
  using value_type = T;
  using difference_type = std::conditional_t<std::is_pointer_v<T>, ptrdiff_t, T>;
  using Storage::Storage;

  static constexpr bool is_always_lock_free = true;
  bool is_lock_free() const { return true; }

  T load(order o = strictest) const { return ordered::load(address(), to_sycl(o), scope); }
  void store(T value, order o = strictest) const { ordered::store(address(), value, to_sycl(o), scope); }
  T exchange(T value, order o = strictest) const {
    return ordered::exchange(address(), value, to_sycl(o), scope);
  }
  operator T() const { return load(); }

  bool compare_exchange_strong(T &expected, T value, order success, order failure) const {
    return ordered::compare_exchange(address(), &expected, value, false, to_sycl(success), to_sycl(failure),
                                     scope);
  }
  bool compare_exchange_strong(T &expected, T value, order o = strictest) const {
    return compare_exchange_strong(expected, value, o, for_load(o));
  }
  template <class... Orders> bool compare_exchange_weak(T &expected, T value, Orders... orders) const {
    return compare_exchange_strong(expected, value, orders...);
  }

  T fetch_add(difference_type value, order o = strictest) const {
    if constexpr (std::is_pointer_v<T>)
      return atomic_update<scope>(address(), [=](T old) { return old + value; }, to_sycl(o));
    else
      return ordered::fetch_add(address(), value, to_sycl(o), scope);
  }
  T fetch_sub(difference_type value, order o = strictest) const {
    if constexpr (std::is_pointer_v<T>)
      return fetch_add(-value, o);
    else
      return ordered::fetch_sub(address(), value, to_sycl(o), scope);
  }
  T fetch_and(T value, order o = strictest) const {
    return ordered::fetch_and(address(), value, to_sycl(o), scope);
  }
  T fetch_or(T value, order o = strictest) const {
    return ordered::fetch_or(address(), value, to_sycl(o), scope);
  }
  T fetch_xor(T value, order o = strictest) const {
    return ordered::fetch_xor(address(), value, to_sycl(o), scope);
  }
  T fetch_min(T value, order o = strictest) const {
    return ordered::fetch_min(address(), value, to_sycl(o), scope);
  }
  T fetch_max(T value, order o = strictest) const {
    return ordered::fetch_max(address(), value, to_sycl(o), scope);
  }

  T operator+=(difference_type value) const { return fetch_add(value) + value; }
  T operator-=(difference_type value) const { return fetch_sub(value) - value; }
  T operator&=(T value) const { return fetch_and(value) & value; }
  T operator|=(T value) const { return fetch_or(value) | value; }
  T operator^=(T value) const { return fetch_xor(value) ^ value; }
  T operator++() const { return *this += 1; }
  T operator--() const { return *this -= 1; }
  T operator++(int) const { return fetch_add(1); }
  T operator--(int) const { return fetch_sub(1); }

  // Waiting polls, so there is nobody to notify.
  void wait(T old, order o = strictest) const {
    using bits = unsigned_of_size<sizeof(T)>;
    while (__builtin_bit_cast(bits, load(o)) == __builtin_bit_cast(bits, old)) {
    }
  }
  void notify_one() const {}
  void notify_all() const {}
};

template <class T> class owned_object {
  alignas(sizeof(T)) mutable T value;

public:
  owned_object() = default;
  constexpr owned_object(T value) : value(value) {}
  owned_object(const owned_object &) = delete;

protected:
  T *address() const { return &value; }
};

template <class T> class borrowed_object {
  T *object;

public:
  static constexpr size_t required_alignment = sizeof(T);
  explicit borrowed_object(T &object) : object(&object) {}

protected:
  T *address() const { return object; }
};

} // namespace detail

namespace scoped {

/// An atomic object of up to 8 bytes. `wait` ends only if the device runs the writer meanwhile, which SYCL
/// does not promise within one kernel.
template <class T, thread_scope Scope = thread_scope_system>
struct atomic : detail::atomic_operations<T, Scope, detail::owned_object<T>> {
  using detail::atomic_operations<T, Scope, detail::owned_object<T>>::atomic_operations;
  T operator=(T value) { return this->store(value), value; }
};

/// Atomic access to an ordinary object.
template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : detail::atomic_operations<T, Scope, detail::borrowed_object<T>> {
  explicit atomic_ref(T &object) : atomic_ref::atomic_operations(object) {}
  T operator=(T value) const { return this->store(value), value; }
};

/// Orders the caller's accesses to memory, as seen within a scope.
inline void atomic_thread_fence(std::memory_order order, thread_scope scope = thread_scope_system) {
  ordered::fence(detail::to_sycl(order), detail::to_sycl(scope));
}

} // namespace scoped
} // namespace syclify
