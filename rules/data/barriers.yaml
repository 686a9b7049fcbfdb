area: synchronisation
defaults: {include: barrier.hpp, effects: [barrier]}
rules:
  __syncthreads:
    to: syclify::barrier
    example: |
      tile[threadIdx.x] = in[i];
      __syncthreads();
      out[i] = tile[blockDim.x - 1 - threadIdx.x];
  __syncthreads_count: syclify::barrier_count
  __syncthreads_and: syclify::barrier_and
  __syncthreads_or: syclify::barrier_or
  __barrier_sync: {calls: {1: "syclify::barrier()"}}
---
area: synchronisation
rules:
  __barrier_sync_count:
    blocker: SYCL has no barrier for some of a block's warps. Have every thread of the block call __syncthreads here.
---
area: synchronisation
defaults: {include: barrier.hpp}
rules:
  __threadfence_block: syclify::fence_group
  __threadfence: syclify::fence_device
  __threadfence_system: syclify::fence_system
