area: cub
defaults:
  include: collective_device_reduce.hpp
  differs: The call returns when its work is done, and the temporary storage is not used.
rules:
  cub::DeviceReduce: {namespace: true, to: syclify::collectives::device_reduce}
  cub::DeviceReduce::Reduce: syclify::collectives::device_reduce::reduce
  cub::DeviceReduce::TransformReduce: syclify::collectives::device_reduce::transform_reduce
  cub::DeviceReduce::Sum: syclify::collectives::device_reduce::sum
  cub::DeviceReduce::Min: syclify::collectives::device_reduce::min
  cub::DeviceReduce::Max: syclify::collectives::device_reduce::max
  cub::DeviceReduce::ArgMin: syclify::collectives::device_reduce::arg_min
  cub::DeviceReduce::ArgMax: syclify::collectives::device_reduce::arg_max
  cub::DeviceReduce::ReduceByKey: syclify::collectives::device_reduce::reduce_by_key
  cub::DeviceScan: {namespace: true, to: syclify::collectives::device_scan}
  cub::DeviceScan::InclusiveScan: syclify::collectives::device_scan::inclusive_scan
  cub::DeviceScan::InclusiveScanInit: syclify::collectives::device_scan::inclusive_scan_init
  cub::DeviceScan::ExclusiveScan: syclify::collectives::device_scan::exclusive_scan
  cub::DeviceScan::InclusiveSum: syclify::collectives::device_scan::inclusive_sum
  cub::DeviceScan::ExclusiveSum: syclify::collectives::device_scan::exclusive_sum
  cub::DeviceScan::InclusiveScanByKey: syclify::collectives::device_scan::inclusive_scan_by_key
  cub::DeviceScan::ExclusiveScanByKey: syclify::collectives::device_scan::exclusive_scan_by_key
  cub::DeviceScan::InclusiveSumByKey: syclify::collectives::device_scan::inclusive_sum_by_key
  cub::DeviceScan::ExclusiveSumByKey: syclify::collectives::device_scan::exclusive_sum_by_key
---
area: cub
defaults: {include: collective_device_reduce.hpp}
rules:
  cub::DeviceSegmentedReduce: {namespace: true, to: syclify::collectives::device_segmented_reduce}
  cub::DeviceSegmentedReduce::Reduce: syclify::collectives::device_segmented_reduce::reduce
  cub::DeviceSegmentedReduce::Sum: syclify::collectives::device_segmented_reduce::sum
  cub::DeviceSegmentedReduce::Min: syclify::collectives::device_segmented_reduce::min
  cub::DeviceSegmentedReduce::Max: syclify::collectives::device_segmented_reduce::max
  cub::DeviceSegmentedReduce::ArgMin: syclify::collectives::device_segmented_reduce::arg_min
  cub::DeviceSegmentedReduce::ArgMax: syclify::collectives::device_segmented_reduce::arg_max
---
area: cub
defaults:
  include: collective_device_sort.hpp
  differs: The call returns when its work is done, and the temporary storage is not used.
rules:
  cub::DeviceRadixSort: {namespace: true, to: syclify::collectives::device_radix_sort}
  cub::DeviceRadixSort::SortKeys: syclify::collectives::device_radix_sort::sort_keys
  cub::DeviceRadixSort::SortPairs: syclify::collectives::device_radix_sort::sort_pairs
  cub::DeviceRadixSort::SortKeysDescending: syclify::collectives::device_radix_sort::sort_keys_descending
  cub::DeviceRadixSort::SortPairsDescending: syclify::collectives::device_radix_sort::sort_pairs_descending
  cub::DeviceSegmentedRadixSort: {namespace: true, to: syclify::collectives::device_segmented_radix_sort}
  cub::DeviceSegmentedRadixSort::SortKeys: syclify::collectives::device_segmented_radix_sort::sort_keys
  cub::DeviceSegmentedRadixSort::SortPairs: syclify::collectives::device_segmented_radix_sort::sort_pairs
  cub::DeviceSegmentedRadixSort::SortKeysDescending: syclify::collectives::device_segmented_radix_sort::sort_keys_descending
  cub::DeviceSegmentedRadixSort::SortPairsDescending: syclify::collectives::device_segmented_radix_sort::sort_pairs_descending
  cub::DeviceSegmentedSort: {namespace: true, to: syclify::collectives::device_segmented_sort}
  cub::DeviceSegmentedSort::SortKeys: syclify::collectives::device_segmented_sort::sort_keys
  cub::DeviceSegmentedSort::SortPairs: syclify::collectives::device_segmented_sort::sort_pairs
  cub::DeviceSegmentedSort::SortKeysDescending: syclify::collectives::device_segmented_sort::sort_keys_descending
  cub::DeviceSegmentedSort::SortPairsDescending: syclify::collectives::device_segmented_sort::sort_pairs_descending
  cub::DeviceSegmentedSort::StableSortKeys: syclify::collectives::device_segmented_sort::sort_keys
  cub::DeviceSegmentedSort::StableSortPairs: syclify::collectives::device_segmented_sort::sort_pairs
  cub::DeviceSegmentedSort::StableSortKeysDescending: syclify::collectives::device_segmented_sort::sort_keys_descending
  cub::DeviceSegmentedSort::StableSortPairsDescending: syclify::collectives::device_segmented_sort::sort_pairs_descending
  cub::DeviceMergeSort: {namespace: true, to: syclify::collectives::device_merge_sort}
  cub::DeviceMergeSort::SortKeys: syclify::collectives::device_merge_sort::sort_keys
  cub::DeviceMergeSort::SortPairs: syclify::collectives::device_merge_sort::sort_pairs
  cub::DeviceMergeSort::SortKeysCopy: syclify::collectives::device_merge_sort::sort_keys_copy
  cub::DeviceMergeSort::SortPairsCopy: syclify::collectives::device_merge_sort::sort_pairs_copy
  cub::DeviceMergeSort::StableSortKeys: syclify::collectives::device_merge_sort::sort_keys
  cub::DeviceMergeSort::StableSortPairs: syclify::collectives::device_merge_sort::sort_pairs
  cub::DeviceMergeSort::StableSortKeysCopy: syclify::collectives::device_merge_sort::sort_keys_copy
  cub::DeviceMerge: {namespace: true, to: syclify::collectives::device_merge}
  cub::DeviceMerge::MergeKeys: syclify::collectives::device_merge::merge_keys
  cub::DeviceMerge::MergePairs: syclify::collectives::device_merge::merge_pairs
---
area: cub
defaults:
  include: collective_device_select.hpp
  differs: The call returns when its work is done, and the temporary storage is not used.
rules:
  cub::DeviceSelect: {namespace: true, to: syclify::collectives::device_select}
  cub::DeviceSelect::Flagged: syclify::collectives::device_select::flagged
  cub::DeviceSelect::FlaggedIf: syclify::collectives::device_select::flagged_if
  cub::DeviceSelect::If: syclify::collectives::device_select::passing
  cub::DeviceSelect::Unique: syclify::collectives::device_select::unique
  cub::DeviceSelect::UniqueByKey: syclify::collectives::device_select::unique_by_key
  cub::DevicePartition: {namespace: true, to: syclify::collectives::device_partition}
  cub::DevicePartition::Flagged: syclify::collectives::device_partition::flagged
  cub::DevicePartition::If: syclify::collectives::device_partition::passing
  cub::DeviceRunLengthEncode: {namespace: true, to: syclify::collectives::device_run_length_encode}
  cub::DeviceRunLengthEncode::Encode: syclify::collectives::device_run_length_encode::encode
  cub::DeviceRunLengthEncode::NonTrivialRuns: syclify::collectives::device_run_length_encode::non_trivial_runs
---
area: cub
defaults: {include: collective_device.hpp}
rules:
  cub::DeviceFor: {namespace: true, to: syclify::collectives::device_for}
  cub::DeviceFor::ForEach: syclify::collectives::device_for::for_each
  cub::DeviceFor::ForEachN: syclify::collectives::device_for::for_each_n
  cub::DeviceFor::ForEachCopy: syclify::collectives::device_for::for_each
  cub::DeviceFor::ForEachCopyN: syclify::collectives::device_for::for_each_n
  cub::DeviceFor::Bulk: syclify::collectives::device_for::bulk
  cub::DeviceAdjacentDifference: {namespace: true, to: syclify::collectives::device_adjacent_difference}
  cub::DeviceAdjacentDifference::SubtractLeft: syclify::collectives::device_adjacent_difference::subtract_left
  cub::DeviceAdjacentDifference::SubtractRight: syclify::collectives::device_adjacent_difference::subtract_right
  cub::DeviceAdjacentDifference::SubtractLeftCopy: syclify::collectives::device_adjacent_difference::subtract_left_copy
  cub::DeviceAdjacentDifference::SubtractRightCopy: syclify::collectives::device_adjacent_difference::subtract_right_copy
  cub::DeviceTransform: {namespace: true, to: syclify::collectives::device_transform}
  cub::DeviceTransform::Transform: syclify::collectives::device_transform::transform
  cub::DeviceCopy: {namespace: true, to: syclify::collectives::device_copy}
  cub::DeviceCopy::Batched: syclify::collectives::device_copy::batched
  cub::DeviceMemcpy: {namespace: true, to: syclify::collectives::device_copy}
  cub::DeviceMemcpy::Batched: syclify::collectives::device_copy::batched_bytes
  cub::CachingDeviceAllocator: {to: syclify::collectives::caching_device_allocator, differs: It keeps no cache.}
  CubDebugExit: SYCLIFY_EXIT_ON_ERROR
  CubDebug: {calls: {1: ($1)}, differs: An error is not printed under CUB_STDERR.}
---
area: cub
defaults: {include: collective_histogram.hpp}
rules:
  cub::DeviceHistogram: {namespace: true, to: syclify::collectives::device_histogram}
  cub::DeviceHistogram::HistogramEven: syclify::collectives::device_histogram::histogram_even
  cub::DeviceHistogram::HistogramRange: syclify::collectives::device_histogram::histogram_range
  cub::DeviceHistogram::MultiHistogramEven: syclify::collectives::device_histogram::multi_histogram_even
  cub::DeviceHistogram::MultiHistogramRange: syclify::collectives::device_histogram::multi_histogram_range
---
area: cub
defaults: {include: iterators.hpp}
rules:
  cub::CountingInputIterator: syclify::collectives::counting_input_iterator
  cub::ConstantInputIterator: syclify::collectives::constant_input_iterator
  cub::DiscardOutputIterator: syclify::collectives::discard_output_iterator
  cub::TransformInputIterator: syclify::collectives::transform_input_iterator
  cub::ArgIndexInputIterator: syclify::collectives::arg_index_input_iterator
  cub::CacheModifiedInputIterator: syclify::collectives::hinted_input_iterator
  cub::CacheModifiedOutputIterator: syclify::collectives::hinted_output_iterator
---
area: cub
defaults:
  blocker: CUB has withdrawn it. Use cuSPARSE's cusparseSpMV, which is migrated to oneMKL.
rules:
  cub::DeviceSpmv:
---
area: cub
defaults:
  blocker: SYCL does not promise that work-groups run at once. End the kernel at the barrier, and launch another.
rules:
  cub::GridBarrier:
  cub::GridBarrierLifetime:
