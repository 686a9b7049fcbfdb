// Atomic operations on global or local memory. All are relaxed, and return the old value.
#pragma once
// Generated from helpers/families/templates/atomic.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/detail/atomic.hpp>
#include <syclify/vector_types.hpp>

namespace syclify {

// Each is a template so that the user's own overload wins, and does not clash.

/// Adds, atomically among the device's work-items.
template <class = void> int atomic_add(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_add(value); }
template <class = void> unsigned atomic_add(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_add(value); }
template <class = void> unsigned long long atomic_add(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_add(value); }
template <class = void> float atomic_add(float *address, float value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_add(value); }
template <class = void> double atomic_add(double *address, double value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_add(value); }

/// Adds each element in an atomic operation of its own.
template <class = void> float2 atomic_add(float2 *address, float2 value) { return {atomic_add(&address->x, value.x), atomic_add(&address->y, value.y)}; }
template <class = void> float4 atomic_add(float4 *address, float4 value) {
  return {atomic_add(&address->x, value.x), atomic_add(&address->y, value.y), atomic_add(&address->z, value.z), atomic_add(&address->w, value.w)};
}

/// Subtracts, atomically among the device's work-items.
template <class = void> int atomic_sub(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_sub(value); }
template <class = void> unsigned atomic_sub(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_sub(value); }
template <class = void> unsigned long long atomic_sub(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_sub(value); }
template <class = void> float atomic_sub(float *address, float value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_sub(value); }
template <class = void> double atomic_sub(double *address, double value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_sub(value); }

/// Stores, atomically among the device's work-items.
template <class = void> int atomic_exchange(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).exchange(value); }
template <class = void> unsigned atomic_exchange(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).exchange(value); }
template <class = void> unsigned long long atomic_exchange(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).exchange(value); }
template <class = void> float atomic_exchange(float *address, float value) { return detail::atomic_at<sycl::memory_scope::device>(address).exchange(value); }
template <class = void> double atomic_exchange(double *address, double value) { return detail::atomic_at<sycl::memory_scope::device>(address).exchange(value); }

/// Keeps the smaller value, atomically among the device's work-items.
template <class = void> int atomic_min(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_min(value); }
template <class = void> unsigned atomic_min(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_min(value); }
template <class = void> long long atomic_min(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_min(value); }
template <class = void> unsigned long long atomic_min(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_min(value); }

/// Keeps the larger value, atomically among the device's work-items.
template <class = void> int atomic_max(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_max(value); }
template <class = void> unsigned atomic_max(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_max(value); }
template <class = void> long long atomic_max(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_max(value); }
template <class = void> unsigned long long atomic_max(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_max(value); }

/// Bitwise and, atomically among the device's work-items.
template <class = void> int atomic_and(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_and(value); }
template <class = void> unsigned atomic_and(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_and(value); }
template <class = void> long long atomic_and(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_and(value); }
template <class = void> unsigned long long atomic_and(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_and(value); }

/// Bitwise or, atomically among the device's work-items.
template <class = void> int atomic_or(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_or(value); }
template <class = void> unsigned atomic_or(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_or(value); }
template <class = void> long long atomic_or(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_or(value); }
template <class = void> unsigned long long atomic_or(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_or(value); }

/// Bitwise exclusive or, atomically among the device's work-items.
template <class = void> int atomic_xor(int *address, int value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_xor(value); }
template <class = void> unsigned atomic_xor(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_xor(value); }
template <class = void> long long atomic_xor(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_xor(value); }
template <class = void> unsigned long long atomic_xor(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::device>(address).fetch_xor(value); }

/// Stores `value` if the old value is `expected`, atomically among the device's work-items.
template <class = void> int atomic_compare_exchange(int *address, int expected, int value) { return detail::compare_exchange<sycl::memory_scope::device>(address, expected, value); }
template <class = void> unsigned atomic_compare_exchange(unsigned *address, unsigned expected, unsigned value) { return detail::compare_exchange<sycl::memory_scope::device>(address, expected, value); }
template <class = void> unsigned long long atomic_compare_exchange(unsigned long long *address, unsigned long long expected, unsigned long long value) { return detail::compare_exchange<sycl::memory_scope::device>(address, expected, value); }
template <class = void> unsigned short atomic_compare_exchange(unsigned short *address, unsigned short expected, unsigned short value) { return detail::compare_exchange<sycl::memory_scope::device>(address, expected, value); }

/// Counts up, and wraps from `limit` or above to 0, atomically among the device's work-items.
template <class = void> unsigned atomic_increment(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

/// Counts down, and wraps from 0 or above `limit` to `limit`, atomically among the device's work-items.
template <class = void> unsigned atomic_decrement(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::device>(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

/// Adds, atomically among the work-items of one work-group.
template <class = void> int atomic_add_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_add(value); }
template <class = void> unsigned atomic_add_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_add(value); }
template <class = void> unsigned long long atomic_add_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_add(value); }
template <class = void> float atomic_add_block(float *address, float value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_add(value); }
template <class = void> double atomic_add_block(double *address, double value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_add(value); }

/// Adds each element in an atomic operation of its own.
template <class = void> float2 atomic_add_block(float2 *address, float2 value) { return {atomic_add_block(&address->x, value.x), atomic_add_block(&address->y, value.y)}; }
template <class = void> float4 atomic_add_block(float4 *address, float4 value) {
  return {atomic_add_block(&address->x, value.x), atomic_add_block(&address->y, value.y), atomic_add_block(&address->z, value.z), atomic_add_block(&address->w, value.w)};
}

/// Subtracts, atomically among the work-items of one work-group.
template <class = void> int atomic_sub_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_sub(value); }
template <class = void> unsigned atomic_sub_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_sub(value); }
template <class = void> unsigned long long atomic_sub_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_sub(value); }
template <class = void> float atomic_sub_block(float *address, float value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_sub(value); }
template <class = void> double atomic_sub_block(double *address, double value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_sub(value); }

/// Stores, atomically among the work-items of one work-group.
template <class = void> int atomic_exchange_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).exchange(value); }
template <class = void> unsigned atomic_exchange_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).exchange(value); }
template <class = void> unsigned long long atomic_exchange_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).exchange(value); }
template <class = void> float atomic_exchange_block(float *address, float value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).exchange(value); }
template <class = void> double atomic_exchange_block(double *address, double value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).exchange(value); }

/// Keeps the smaller value, atomically among the work-items of one work-group.
template <class = void> int atomic_min_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_min(value); }
template <class = void> unsigned atomic_min_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_min(value); }
template <class = void> long long atomic_min_block(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_min(value); }
template <class = void> unsigned long long atomic_min_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_min(value); }

/// Keeps the larger value, atomically among the work-items of one work-group.
template <class = void> int atomic_max_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_max(value); }
template <class = void> unsigned atomic_max_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_max(value); }
template <class = void> long long atomic_max_block(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_max(value); }
template <class = void> unsigned long long atomic_max_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_max(value); }

/// Bitwise and, atomically among the work-items of one work-group.
template <class = void> int atomic_and_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_and(value); }
template <class = void> unsigned atomic_and_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_and(value); }
template <class = void> long long atomic_and_block(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_and(value); }
template <class = void> unsigned long long atomic_and_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_and(value); }

/// Bitwise or, atomically among the work-items of one work-group.
template <class = void> int atomic_or_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_or(value); }
template <class = void> unsigned atomic_or_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_or(value); }
template <class = void> long long atomic_or_block(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_or(value); }
template <class = void> unsigned long long atomic_or_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_or(value); }

/// Bitwise exclusive or, atomically among the work-items of one work-group.
template <class = void> int atomic_xor_block(int *address, int value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_xor(value); }
template <class = void> unsigned atomic_xor_block(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_xor(value); }
template <class = void> long long atomic_xor_block(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_xor(value); }
template <class = void> unsigned long long atomic_xor_block(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::work_group>(address).fetch_xor(value); }

/// Stores `value` if the old value is `expected`, atomically among the work-items of one work-group.
template <class = void> int atomic_compare_exchange_block(int *address, int expected, int value) { return detail::compare_exchange<sycl::memory_scope::work_group>(address, expected, value); }
template <class = void> unsigned atomic_compare_exchange_block(unsigned *address, unsigned expected, unsigned value) { return detail::compare_exchange<sycl::memory_scope::work_group>(address, expected, value); }
template <class = void> unsigned long long atomic_compare_exchange_block(unsigned long long *address, unsigned long long expected, unsigned long long value) { return detail::compare_exchange<sycl::memory_scope::work_group>(address, expected, value); }
template <class = void> unsigned short atomic_compare_exchange_block(unsigned short *address, unsigned short expected, unsigned short value) { return detail::compare_exchange<sycl::memory_scope::work_group>(address, expected, value); }

/// Counts up, and wraps from `limit` or above to 0, atomically among the work-items of one work-group.
template <class = void> unsigned atomic_increment_block(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::work_group>(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

/// Counts down, and wraps from 0 or above `limit` to `limit`, atomically among the work-items of one work-group.
template <class = void> unsigned atomic_decrement_block(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::work_group>(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

/// Adds, atomically among all devices and the host.
template <class = void> int atomic_add_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_add(value); }
template <class = void> unsigned atomic_add_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_add(value); }
template <class = void> unsigned long long atomic_add_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_add(value); }
template <class = void> float atomic_add_system(float *address, float value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_add(value); }
template <class = void> double atomic_add_system(double *address, double value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_add(value); }

/// Adds each element in an atomic operation of its own.
template <class = void> float2 atomic_add_system(float2 *address, float2 value) { return {atomic_add_system(&address->x, value.x), atomic_add_system(&address->y, value.y)}; }
template <class = void> float4 atomic_add_system(float4 *address, float4 value) {
  return {atomic_add_system(&address->x, value.x), atomic_add_system(&address->y, value.y), atomic_add_system(&address->z, value.z), atomic_add_system(&address->w, value.w)};
}

/// Subtracts, atomically among all devices and the host.
template <class = void> int atomic_sub_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_sub(value); }
template <class = void> unsigned atomic_sub_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_sub(value); }
template <class = void> unsigned long long atomic_sub_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_sub(value); }
template <class = void> float atomic_sub_system(float *address, float value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_sub(value); }
template <class = void> double atomic_sub_system(double *address, double value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_sub(value); }

/// Stores, atomically among all devices and the host.
template <class = void> int atomic_exchange_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).exchange(value); }
template <class = void> unsigned atomic_exchange_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).exchange(value); }
template <class = void> unsigned long long atomic_exchange_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).exchange(value); }
template <class = void> float atomic_exchange_system(float *address, float value) { return detail::atomic_at<sycl::memory_scope::system>(address).exchange(value); }
template <class = void> double atomic_exchange_system(double *address, double value) { return detail::atomic_at<sycl::memory_scope::system>(address).exchange(value); }

/// Keeps the smaller value, atomically among all devices and the host.
template <class = void> int atomic_min_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_min(value); }
template <class = void> unsigned atomic_min_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_min(value); }
template <class = void> long long atomic_min_system(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_min(value); }
template <class = void> unsigned long long atomic_min_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_min(value); }

/// Keeps the larger value, atomically among all devices and the host.
template <class = void> int atomic_max_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_max(value); }
template <class = void> unsigned atomic_max_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_max(value); }
template <class = void> long long atomic_max_system(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_max(value); }
template <class = void> unsigned long long atomic_max_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_max(value); }

/// Bitwise and, atomically among all devices and the host.
template <class = void> int atomic_and_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_and(value); }
template <class = void> unsigned atomic_and_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_and(value); }
template <class = void> long long atomic_and_system(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_and(value); }
template <class = void> unsigned long long atomic_and_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_and(value); }

/// Bitwise or, atomically among all devices and the host.
template <class = void> int atomic_or_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_or(value); }
template <class = void> unsigned atomic_or_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_or(value); }
template <class = void> long long atomic_or_system(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_or(value); }
template <class = void> unsigned long long atomic_or_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_or(value); }

/// Bitwise exclusive or, atomically among all devices and the host.
template <class = void> int atomic_xor_system(int *address, int value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_xor(value); }
template <class = void> unsigned atomic_xor_system(unsigned *address, unsigned value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_xor(value); }
template <class = void> long long atomic_xor_system(long long *address, long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_xor(value); }
template <class = void> unsigned long long atomic_xor_system(unsigned long long *address, unsigned long long value) { return detail::atomic_at<sycl::memory_scope::system>(address).fetch_xor(value); }

/// Stores `value` if the old value is `expected`, atomically among all devices and the host.
template <class = void> int atomic_compare_exchange_system(int *address, int expected, int value) { return detail::compare_exchange<sycl::memory_scope::system>(address, expected, value); }
template <class = void> unsigned atomic_compare_exchange_system(unsigned *address, unsigned expected, unsigned value) { return detail::compare_exchange<sycl::memory_scope::system>(address, expected, value); }
template <class = void> unsigned long long atomic_compare_exchange_system(unsigned long long *address, unsigned long long expected, unsigned long long value) { return detail::compare_exchange<sycl::memory_scope::system>(address, expected, value); }
template <class = void> unsigned short atomic_compare_exchange_system(unsigned short *address, unsigned short expected, unsigned short value) { return detail::compare_exchange<sycl::memory_scope::system>(address, expected, value); }

/// Counts up, and wraps from `limit` or above to 0, atomically among all devices and the host.
template <class = void> unsigned atomic_increment_system(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::system>(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

/// Counts down, and wraps from 0 or above `limit` to `limit`, atomically among all devices and the host.
template <class = void> unsigned atomic_decrement_system(unsigned *address, unsigned limit) {
  return detail::atomic_update<sycl::memory_scope::system>(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

} // namespace syclify
