# Generated from helpers/families/templates/ordered_atomic.tmpl. DO NOT EDIT.
area: atomics
defaults: {include: ordered_atomic.hpp, effects: [varying]}
rules:
  __nv_atomic_load_n: syclify::ordered::load
  __nv_atomic_exchange_n: syclify::ordered::exchange
  __nv_atomic_store_n: syclify::ordered::store
  __nv_atomic_compare_exchange_n: syclify::ordered::compare_exchange
  __nv_atomic_load: syclify::ordered::load_to
  __nv_atomic_store: syclify::ordered::store_from
  __nv_atomic_exchange: syclify::ordered::exchange_from
  __nv_atomic_compare_exchange: syclify::ordered::compare_exchange_from
  __nv_atomic_add: syclify::ordered::fetch_add
  __nv_atomic_fetch_add: syclify::ordered::fetch_add
  __nv_atomic_sub: syclify::ordered::fetch_sub
  __nv_atomic_fetch_sub: syclify::ordered::fetch_sub
  __nv_atomic_and: syclify::ordered::fetch_and
  __nv_atomic_fetch_and: syclify::ordered::fetch_and
  __nv_atomic_xor: syclify::ordered::fetch_xor
  __nv_atomic_fetch_xor: syclify::ordered::fetch_xor
  __nv_atomic_min: syclify::ordered::fetch_min
  __nv_atomic_fetch_min: syclify::ordered::fetch_min
  __nv_atomic_max: syclify::ordered::fetch_max
  __nv_atomic_fetch_max: syclify::ordered::fetch_max
  __nv_atomic_or: syclify::ordered::fetch_or
  __nv_atomic_fetch_or: syclify::ordered::fetch_or
  __nv_atomic_thread_fence: syclify::ordered::fence
