// Atomic operations with a memory order and a scope, on any trivial type of up to 8 bytes.
#pragma once
// Generated from helpers/families/templates/ordered_atomic.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/atomic.hpp>
#include <syclify/detail/fence.hpp>

namespace syclify::ordered {

namespace detail {

using order = sycl::memory_order;
using scope = sycl::memory_scope;
using syclify::detail::atomic_word;

// The operand's type follows the address alone, so that it converts.
template <class T> using operand = std::remove_cv_t<T>;

template <class T> auto at(T *address) {
  return syclify::detail::atomic_at<scope::system>(const_cast<operand<T> *>(address));
}

// Whether sycl::atomic_ref has the type's arithmetic.
template <class T> inline constexpr bool is_native = std::is_arithmetic_v<T> && sizeof(T) >= 4;

template <class T, class Change> operand<T> update(T *address, Change change, order o, scope s) {
  return syclify::detail::atomic_update<scope::system>(const_cast<operand<T> *>(address), change, o, s);
}

} // namespace detail

/// Reads an object.
template <class T>
detail::operand<T> load(T *address, sycl::memory_order order, sycl::memory_scope scope = detail::scope::system) {
  const detail::atomic_word<detail::operand<T>> part(address);
  return part.get(detail::at(part.at).load(order, scope));
}

/// Stores a value, and returns the old one.
template <class T>
detail::operand<T> exchange(T *address, detail::operand<T> value, sycl::memory_order order,
                            sycl::memory_scope scope = detail::scope::system) {
  const detail::atomic_word<detail::operand<T>> part(address);
  if constexpr (sizeof(T) >= 4)
    return part.get(detail::at(part.at).exchange(part.put(0, value), order, scope));
  else
    return detail::update(address, [=](auto) { return value; }, order, scope);
}

/// Stores a value.
template <class T>
void store(T *address, detail::operand<T> value, sycl::memory_order order,
           sycl::memory_scope scope = detail::scope::system) {
  const detail::atomic_word<detail::operand<T>> part(address);
  if constexpr (sizeof(T) >= 4)
    detail::at(part.at).store(part.put(0, value), order, scope);
  else
    exchange(address, value, order, scope);
}

/// Stores `value` if the object has the bits of `*expected`, and otherwise copies it there. It is never weak.
template <class T>
bool compare_exchange(T *address, detail::operand<T> *expected, detail::operand<T> value, bool /*weak*/,
                      sycl::memory_order success, sycl::memory_order failure,
                      sycl::memory_scope scope = detail::scope::system) {
  const detail::atomic_word<detail::operand<T>> part(address);
  const auto whole = detail::at(part.at);
  // A change to the rest of the word is no reason to fail.
  for (auto seen = whole.load(failure, scope);;) {
    if (seen != part.put(seen, *expected)) {
      *expected = part.get(seen);
      return false;
    }
    if (whole.compare_exchange_weak(seen, part.put(seen, value), success, failure, scope))
      return true;
  }
}

/// The same operations with each value behind a pointer.
template <class T>
void load_to(T *address, detail::operand<T> *old, sycl::memory_order order,
             sycl::memory_scope scope = detail::scope::system) {
  *old = load(address, order, scope);
}
template <class T>
void store_from(T *address, const detail::operand<T> *value, sycl::memory_order order,
                sycl::memory_scope scope = detail::scope::system) {
  store(address, *value, order, scope);
}
template <class T>
void exchange_from(T *address, const detail::operand<T> *value, detail::operand<T> *old, sycl::memory_order order,
                   sycl::memory_scope scope = detail::scope::system) {
  *old = exchange(address, *value, order, scope);
}
template <class T>
bool compare_exchange_from(T *address, detail::operand<T> *expected, const detail::operand<T> *value, bool weak,
                           sycl::memory_order success, sycl::memory_order failure,
                           sycl::memory_scope scope = detail::scope::system) {
  return compare_exchange(address, expected, *value, weak, success, failure, scope);
}

/// Combines the object with a value, and returns the old one.
template <class T>
detail::operand<T> fetch_add(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_add(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(old + value); }, order, scope);
}
template <class T>
detail::operand<T> fetch_sub(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_sub(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(old - value); }, order, scope);
}
template <class T>
detail::operand<T> fetch_and(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_and(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(old & value); }, order, scope);
}
template <class T>
detail::operand<T> fetch_xor(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_xor(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(old ^ value); }, order, scope);
}
template <class T>
detail::operand<T> fetch_min(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_min(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(value < old ? value : old); }, order, scope);
}
template <class T>
detail::operand<T> fetch_max(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_max(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(value > old ? value : old); }, order, scope);
}
template <class T>
detail::operand<T> fetch_or(T *address, detail::operand<T> value, sycl::memory_order order,
                             sycl::memory_scope scope = detail::scope::system) {
  if constexpr (detail::is_native<T>)
    return detail::at(address).fetch_or(value, order, scope);
  else
    return detail::update(address, [=](auto old) { return detail::operand<T>(old | value); }, order, scope);
}

/// Orders this work-item's accesses to memory.
inline void fence(sycl::memory_order order, sycl::memory_scope scope = detail::scope::system) {
  syclify::detail::fence(order, scope);
}

} // namespace syclify::ordered
