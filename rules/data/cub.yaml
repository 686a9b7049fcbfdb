area: cub
defaults: {include: collectives.hpp}
rules:
  "<cub/*": {drop: true}
  cub: {namespace: true, to: syclify::collectives}
  CUB_NS_QUALIFIER: {namespace: true, to: syclify::collectives}
  CUB_VERSION: {to: SYCLIFY_COLLECTIVES_VERSION, value: 200802}
  CUB_MAX: SYCLIFY_MAX
  CUB_MIN: SYCLIFY_MIN
  CUB_QUOTIENT_FLOOR: SYCLIFY_QUOTIENT_FLOOR
  CUB_QUOTIENT_CEILING: SYCLIFY_QUOTIENT_CEILING
  CUB_ROUND_UP_NEAREST: SYCLIFY_ROUND_UP
  CUB_ROUND_DOWN_NEAREST: SYCLIFY_ROUND_DOWN
  CUB_PTX_WARP_THREADS: {to: syclify::warp_size, include: ids.hpp}
  CUB_WARP_THREADS: {calls: {1: syclify::warp_size}, include: ids.hpp}
  CUB_PTX_ARCH: {blocker: "Test `__CUDA_ARCH__`, which migrates. CUB ignores an architecture among its template arguments, so give 0 there."}
  CUB_RUNTIME_FUNCTION: {drop: true}
  cub::NullType: syclify::collectives::null_type
  cub::KeyValuePair: syclify::collectives::key_value_pair
  cub::DoubleBuffer: syclify::collectives::double_buffer
  cub::Uninitialized: syclify::collectives::uninitialized
  cub::Sum: syclify::collectives::sum_op
  cub::Difference: syclify::collectives::difference_op
  cub::Division: syclify::collectives::division_op
  cub::Equality: syclify::collectives::equality_op
  cub::Inequality: syclify::collectives::inequality_op
  cub::Max: syclify::collectives::max_op
  cub::Min: syclify::collectives::min_op
  cub::ArgMax: syclify::collectives::arg_max_op
  cub::ArgMin: syclify::collectives::arg_min_op
  cub::CastOp: syclify::collectives::cast_op
  cub::InequalityWrapper: syclify::collectives::inequality_wrapper
  cub::ReduceByKeyOp: syclify::collectives::reduce_by_key_op
  cub::Int2Type: syclify::collectives::int_type
  cub::Log2: syclify::collectives::log2_ceiling
  cub::PowerOfTwo: syclify::collectives::power_of_two
  cub::Traits: syclify::collectives::numeric_traits
  cub::NumericTraits: syclify::collectives::numeric_traits
  cub::FpLimits: syclify::collectives::numeric_traits
  cub::DivideAndRoundUp: syclify::collectives::divide_and_round_up
  cub::CacheLoadModifier: syclify::collectives::cache_load_modifier
  cub::CacheStoreModifier: syclify::collectives::cache_store_modifier
  cub::LOAD_DEFAULT: syclify::collectives::load_default
  cub::LOAD_CA: syclify::collectives::load_ca
  cub::LOAD_CG: syclify::collectives::load_cg
  cub::LOAD_CS: syclify::collectives::load_cs
  cub::LOAD_CV: syclify::collectives::load_cv
  cub::LOAD_LDG: syclify::collectives::load_ldg
  cub::LOAD_VOLATILE: syclify::collectives::load_volatile
  cub::STORE_DEFAULT: syclify::collectives::store_default
  cub::STORE_WB: syclify::collectives::store_wb
  cub::STORE_CG: syclify::collectives::store_cg
  cub::STORE_CS: syclify::collectives::store_cs
  cub::STORE_WT: syclify::collectives::store_wt
  cub::STORE_VOLATILE: syclify::collectives::store_volatile
---
area: cub
defaults:
  include: collective_reduce.hpp
  effects: [barrier, varying]
  differs: Floating-point items are combined in another order, so the last bits of a sum can differ.
rules:
  cub::BlockReduce:
    to: syclify::collectives::block_reduce
    example: |
      using Reduce = cub::BlockReduce<float, 256>;
      __shared__ Reduce::TempStorage storage;
      float total = Reduce(storage).Sum(x);
  cub::BlockScan: syclify::collectives::block_scan
---
area: cub
defaults: {include: collective_reduce.hpp, effects: [warp, varying]}
rules:
  cub::WarpReduce: syclify::collectives::warp_reduce
  cub::WarpScan: syclify::collectives::warp_scan
---
area: cub
defaults: {include: collective_reduce.hpp}
rules:
  cub::ThreadReduce: syclify::collectives::thread_reduce
  cub::BlockReduceAlgorithm: syclify::collectives::block_reduce_algorithm
  cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY: syclify::collectives::block_reduce_raking_commutative_only
  cub::BLOCK_REDUCE_RAKING: syclify::collectives::block_reduce_raking
  cub::BLOCK_REDUCE_WARP_REDUCTIONS: syclify::collectives::block_reduce_warp_reductions
  cub::BlockScanAlgorithm: syclify::collectives::block_scan_algorithm
  cub::BLOCK_SCAN_RAKING: syclify::collectives::block_scan_raking
  cub::BLOCK_SCAN_RAKING_MEMOIZE: syclify::collectives::block_scan_raking_memoize
  cub::BLOCK_SCAN_WARP_SCANS: syclify::collectives::block_scan_warp_scans
---
area: cub
defaults:
  include: collective_move.hpp
  effects: [varying]
  differs: Each thread reaches its own items in memory, so the transposing algorithms hold no barrier.
rules:
  cub::BlockLoad: syclify::collectives::block_load
  cub::BlockStore: syclify::collectives::block_store
---
area: cub
defaults: {include: collective_move.hpp, effects: [barrier, varying]}
rules:
  cub::BlockExchange: syclify::collectives::block_exchange
---
area: cub
defaults: {include: collective_move.hpp, effects: [warp, varying]}
rules:
  cub::WarpLoad: syclify::collectives::warp_load
  cub::WarpStore: syclify::collectives::warp_store
  cub::WarpExchange: syclify::collectives::warp_exchange
---
area: cub
defaults: {include: collective_move.hpp}
rules:
  cub::LoadDirectBlocked: syclify::collectives::load_direct_blocked
  cub::LoadDirectBlockedVectorized: syclify::collectives::load_direct_blocked
  cub::LoadDirectStriped: syclify::collectives::load_direct_striped
  cub::LoadDirectWarpStriped: syclify::collectives::load_direct_warp_striped
  cub::StoreDirectBlocked: syclify::collectives::store_direct_blocked
  cub::StoreDirectBlockedVectorized: syclify::collectives::store_direct_blocked
  cub::StoreDirectStriped: syclify::collectives::store_direct_striped
  cub::StoreDirectWarpStriped: syclify::collectives::store_direct_warp_striped
  cub::BlockLoadAlgorithm: syclify::collectives::block_load_algorithm
  cub::BlockStoreAlgorithm: syclify::collectives::block_store_algorithm
  cub::WarpLoadAlgorithm: syclify::collectives::warp_load_algorithm
  cub::WarpStoreAlgorithm: syclify::collectives::warp_store_algorithm
  cub::WarpExchangeAlgorithm: syclify::collectives::warp_exchange_algorithm
  cub::WARP_EXCHANGE_SMEM: syclify::collectives::warp_exchange_smem
  cub::WARP_EXCHANGE_SHUFFLE: syclify::collectives::warp_exchange_shuffle
  cub::BLOCK_LOAD_DIRECT: syclify::collectives::block_load_direct
  cub::BLOCK_LOAD_STRIPED: syclify::collectives::block_load_striped
  cub::BLOCK_LOAD_VECTORIZE: syclify::collectives::block_load_vectorize
  cub::BLOCK_LOAD_TRANSPOSE: syclify::collectives::block_load_transpose
  cub::BLOCK_LOAD_WARP_TRANSPOSE: syclify::collectives::block_load_warp_transpose
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: syclify::collectives::block_load_warp_transpose_timesliced
  cub::BLOCK_STORE_DIRECT: syclify::collectives::block_store_direct
  cub::BLOCK_STORE_STRIPED: syclify::collectives::block_store_striped
  cub::BLOCK_STORE_VECTORIZE: syclify::collectives::block_store_vectorize
  cub::BLOCK_STORE_TRANSPOSE: syclify::collectives::block_store_transpose
  cub::BLOCK_STORE_WARP_TRANSPOSE: syclify::collectives::block_store_warp_transpose
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: syclify::collectives::block_store_warp_transpose_timesliced
  cub::WARP_LOAD_DIRECT: syclify::collectives::warp_load_direct
  cub::WARP_LOAD_STRIPED: syclify::collectives::warp_load_striped
  cub::WARP_LOAD_VECTORIZE: syclify::collectives::warp_load_vectorize
  cub::WARP_LOAD_TRANSPOSE: syclify::collectives::warp_load_transpose
  cub::WARP_STORE_DIRECT: syclify::collectives::warp_store_direct
  cub::WARP_STORE_STRIPED: syclify::collectives::warp_store_striped
  cub::WARP_STORE_VECTORIZE: syclify::collectives::warp_store_vectorize
  cub::WARP_STORE_TRANSPOSE: syclify::collectives::warp_store_transpose
---
area: cub
defaults: {include: collective_sort.hpp, effects: [barrier, varying]}
rules:
  cub::BlockRadixSort: syclify::collectives::block_radix_sort
  cub::BlockMergeSort: syclify::collectives::block_merge_sort
  cub::WarpMergeSort: {to: syclify::collectives::warp_merge_sort, effects: [warp, varying]}
---
area: cub
defaults: {include: collective_neighbours.hpp, effects: [barrier, varying]}
rules:
  cub::BlockAdjacentDifference: syclify::collectives::block_adjacent_difference
  cub::BlockDiscontinuity: syclify::collectives::block_discontinuity
  cub::BlockShuffle: syclify::collectives::block_shuffle
  cub::BlockHistogram: syclify::collectives::block_histogram
---
area: cub
defaults: {include: collective_neighbours.hpp}
rules:
  cub::BlockHistogramAlgorithm: syclify::collectives::block_histogram_algorithm
  cub::BLOCK_HISTO_SORT: syclify::collectives::block_histogram_sort
  cub::BLOCK_HISTO_ATOMIC: syclify::collectives::block_histogram_atomic
---
area: cub
defaults: {include: collective_thread.hpp, effects: [warp, varying]}
rules:
  cub::LaneId: syclify::lane_id
  cub::WarpId: syclify::warp_id
  cub::LaneMaskLt: syclify::collectives::lanes_below
  cub::LaneMaskLe: syclify::collectives::lanes_up_to
  cub::LaneMaskGt: syclify::collectives::lanes_above
  cub::LaneMaskGe: syclify::collectives::lanes_from
  cub::ShuffleUp: syclify::collectives::shuffle_team_up
  cub::ShuffleDown: syclify::collectives::shuffle_team_down
  cub::ShuffleIndex: syclify::collectives::shuffle_team_index
---
area: cub
defaults: {include: collective_thread.hpp}
rules:
  cub::WarpMask: syclify::collectives::warp_mask
  cub::ThreadLoad: syclify::collectives::thread_load
  cub::ThreadStore: syclify::collectives::thread_store
  cub::RowMajorTid: {to: syclify::collectives::row_major_id, effects: [varying]}
---
area: cub
defaults: {to: SYCL_LANGUAGE_VERSION, rewrite: library-version}
rules:
  CUB_MAJOR_VERSION: {value: 2}
  CUB_MINOR_VERSION: {value: 8}
  CUB_SUBMINOR_VERSION: {value: 2}
