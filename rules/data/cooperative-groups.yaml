area: cooperative-groups
defaults: {drop: true, include: groups.hpp}
rules:
  <cooperative_groups.h>:
  <cooperative_groups/memcpy_async.h>:
  <cooperative_groups/reduce.h>:
  <cooperative_groups/scan.h>:
---
area: cooperative-groups
defaults: {include: groups.hpp}
rules:
  cooperative_groups::thread_group: syclify::groups::thread_group
  cooperative_groups::thread_block: syclify::groups::thread_block
  cooperative_groups::grid_group: syclify::groups::grid_group
  cooperative_groups::block_tile_memory: syclify::groups::block_tile_memory
  cooperative_groups::group_size: syclify::groups::group_size
  cooperative_groups::sync: syclify::groups::sync
  cooperative_groups: {namespace: true, to: syclify::groups}
  cooperative_groups::thread_rank: {to: syclify::groups::thread_rank, effects: [varying]}
  cooperative_groups::this_thread_block:
    to: syclify::groups::this_thread_block
    example: |
      cooperative_groups::thread_block block = cooperative_groups::this_thread_block();
      block.sync();
  cooperative_groups::this_grid:
    to: syclify::groups::this_grid
    effects: [grid-sync]
    differs: A kernel that synchronises the grid launches only with as many blocks as the device promises to run at once, which is one on a CPU.
---
area: cooperative-groups
defaults: {include: group_tiles.hpp, effects: [warp]}
rules:
  cooperative_groups::tiled_partition: syclify::groups::tiled_partition
  cooperative_groups::this_thread: syclify::groups::this_thread
  cooperative_groups::coalesced_group: syclify::groups::coalesced_group
  cooperative_groups::thread_block_tile:
    to: syclify::groups::thread_block_tile
    differs: Tiles of more than 32 threads wait at the block's barrier, so all the tiles of a block must make the same calls.
---
area: cooperative-groups
defaults: {include: group_tiles.hpp, effects: [warp, varying]}
rules:
  cooperative_groups::coalesced_threads: syclify::groups::coalesced_threads
  cooperative_groups::labeled_partition: syclify::groups::labeled_partition
  cooperative_groups::binary_partition: syclify::groups::binary_partition
---
area: cooperative-groups
defaults: {include: group_algorithms.hpp}
rules:
  cooperative_groups::plus: syclify::groups::plus
  cooperative_groups::less: syclify::groups::less
  cooperative_groups::greater: syclify::groups::greater
  cooperative_groups::bit_and: syclify::groups::bit_and
  cooperative_groups::bit_or: syclify::groups::bit_or
  cooperative_groups::bit_xor: syclify::groups::bit_xor
  cooperative_groups::wait: syclify::groups::wait
  cooperative_groups::wait_prior: syclify::groups::wait_prior
  cooperative_groups::memcpy_async: {to: syclify::groups::memcpy_async, differs: "Each thread copies its share at once, so the copy does not overlap other work."}
---
area: cooperative-groups
defaults: {include: group_algorithms.hpp, effects: [varying]}
rules:
  cooperative_groups::reduce: syclify::groups::reduce
  cooperative_groups::reduce_update_async: syclify::groups::reduce_update_async
  cooperative_groups::reduce_store_async: syclify::groups::reduce_store_async
  cooperative_groups::inclusive_scan: syclify::groups::inclusive_scan
  cooperative_groups::exclusive_scan: syclify::groups::exclusive_scan
  cooperative_groups::inclusive_scan_update: syclify::groups::inclusive_scan_update
  cooperative_groups::exclusive_scan_update: syclify::groups::exclusive_scan_update
  cooperative_groups::invoke_one: syclify::groups::invoke_one
  cooperative_groups::invoke_one_broadcast: syclify::groups::invoke_one_broadcast
---
area: cooperative-groups
rules:
  cudaLaunchCooperativeKernel:
    to: syclify::launch_cooperative_kernel
    include: kernel_pointer.hpp
    differs: A CPU promises to run only one block at once, so a larger grid fails there with cudaErrorCooperativeLaunchTooLarge's value.
---
area: cooperative-groups
defaults:
  blocker: SYCL has no clusters of work-groups. Exchange the data through global memory, and end the kernel where the cluster synchronised.
rules:
  cooperative_groups::cluster_group:
  cooperative_groups::this_cluster:
  __threadfence_cluster:
---
area: cooperative-groups
defaults:
  blocker: A SYCL kernel cannot wait for one on another device. Launch a kernel on each device, and order them with events.
rules:
  cooperative_groups::multi_grid_group:
  cooperative_groups::this_multi_grid:
  cudaLaunchCooperativeKernelMultiDevice:
