area: warp
rules:
  warpSize: {to: syclify::warp_size, include: ids.hpp, plain: true}
---
area: warp
defaults:
  include: warp.hpp
  effects: [warp, varying]
  differs: Lanes that name each other must meet at one call, not at two calls in different branches.
rules:
  __activemask: syclify::active_mask
  __syncwarp: syclify::warp_barrier
  __shfl_sync: syclify::shuffle
  __shfl_up_sync: syclify::shuffle_up
  __shfl_down_sync:
    to: syclify::shuffle_down
    example: |
      for (int step = 16; step > 0; step /= 2)
        sum += __shfl_down_sync(0xffffffff, sum, step);
  __shfl_xor_sync: syclify::shuffle_xor
  __ballot_sync:
    to: syclify::ballot
    example: unsigned positive = __ballot_sync(0xffffffff, x > 0);
  __any_sync: syclify::vote_any
  __all_sync: syclify::vote_all
  __uni_sync: syclify::vote_uniform
  __match_any_sync: syclify::match_any
  __match_all_sync: syclify::match_all
  __reduce_add_sync: syclify::warp_reduce_add
  __reduce_min_sync: syclify::warp_reduce_min
  __reduce_max_sync: syclify::warp_reduce_max
  __reduce_and_sync: syclify::warp_reduce_and
  __reduce_or_sync: syclify::warp_reduce_or
  __reduce_xor_sync: syclify::warp_reduce_xor
---
area: warp
defaults: {include: warp.hpp, effects: [warp, varying]}
rules:
  __shfl: syclify::active_shuffle
  __shfl_up: syclify::active_shuffle_up
  __shfl_down: syclify::active_shuffle_down
  __shfl_xor: syclify::active_shuffle_xor
  __ballot: syclify::active_ballot
  __any: syclify::active_any
  __all: syclify::active_all
