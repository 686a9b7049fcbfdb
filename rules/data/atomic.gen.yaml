# Generated from helpers/families/templates/atomic.tmpl. DO NOT EDIT.
area: atomics
defaults: {include: atomic.hpp, effects: [varying]}
rules:
  atomicAdd: {to: syclify::atomic_add, example: "atomicAdd(&bins[value], 1);"}
  atomicSub: syclify::atomic_sub
  atomicExch: syclify::atomic_exchange
  atomicMin: syclify::atomic_min
  atomicMax: syclify::atomic_max
  atomicAnd: syclify::atomic_and
  atomicOr: syclify::atomic_or
  atomicXor: syclify::atomic_xor
  atomicCAS: {to: syclify::atomic_compare_exchange, example: "bool won = atomicCAS(&owner, -1, id) == -1;"}
  atomicInc: syclify::atomic_increment
  atomicDec: syclify::atomic_decrement
  atomicAdd_block: syclify::atomic_add_block
  atomicSub_block: syclify::atomic_sub_block
  atomicExch_block: syclify::atomic_exchange_block
  atomicMin_block: syclify::atomic_min_block
  atomicMax_block: syclify::atomic_max_block
  atomicAnd_block: syclify::atomic_and_block
  atomicOr_block: syclify::atomic_or_block
  atomicXor_block: syclify::atomic_xor_block
  atomicCAS_block: syclify::atomic_compare_exchange_block
  atomicInc_block: syclify::atomic_increment_block
  atomicDec_block: syclify::atomic_decrement_block
  atomicAdd_system: syclify::atomic_add_system
  atomicSub_system: syclify::atomic_sub_system
  atomicExch_system: syclify::atomic_exchange_system
  atomicMin_system: syclify::atomic_min_system
  atomicMax_system: syclify::atomic_max_system
  atomicAnd_system: syclify::atomic_and_system
  atomicOr_system: syclify::atomic_or_system
  atomicXor_system: syclify::atomic_xor_system
  atomicCAS_system: syclify::atomic_compare_exchange_system
  atomicInc_system: syclify::atomic_increment_system
  atomicDec_system: syclify::atomic_decrement_system
