area: thrust
defaults: {include: device_pointer.hpp}
rules:
  "<thrust/*": {drop: true, include: core.hpp}
  thrust: {namespace: true, to: syclify::algorithms}
  THRUST_NS_QUALIFIER: {namespace: true, to: syclify::algorithms}
  THRUST_VERSION: {to: SYCLIFY_ALGORITHMS_VERSION, value: 200802}
  thrust::system: {namespace: true, to: syclify::algorithms}
  thrust::system::system_error: std::system_error
  thrust::system::cuda_category: syclify::algorithms::device_category
  thrust::system_error: std::system_error
  thrust::error_code: std::error_code
  thrust::device_ptr: syclify::algorithms::device_ptr
  thrust::universal_ptr: syclify::algorithms::universal_ptr
  thrust::detail: {namespace: true, to: syclify::algorithms}
  thrust::detail::normal_iterator: syclify::algorithms::normal_iterator
  thrust::device_reference: syclify::algorithms::device_reference
  thrust::device_pointer_cast: syclify::algorithms::device_pointer_cast
  thrust::raw_pointer_cast: syclify::algorithms::raw_pointer_cast
  thrust::raw_reference_cast: syclify::algorithms::raw_reference_cast
  thrust::device_malloc: syclify::algorithms::device_malloc
  thrust::device_free: syclify::algorithms::device_free
  thrust::swap: syclify::algorithms::swap
  thrust::any_system_tag: syclify::algorithms::any_system_tag
  thrust::host_system_tag: syclify::algorithms::host_system_tag
  thrust::device_system_tag: syclify::algorithms::device_system_tag
  thrust::cuda_category: syclify::algorithms::device_category
---
area: thrust
defaults: {include: <tuple>}
rules:
  thrust::tuple: std::tuple
  thrust::make_tuple: std::make_tuple
  thrust::tie: std::tie
  thrust::get: std::get
  thrust::tuple_size: std::tuple_size
  thrust::tuple_element: std::tuple_element
  thrust::pair: std::pair
  thrust::make_pair: std::make_pair
---
area: thrust
defaults: {include: <functional>}
rules:
  thrust::plus: std::plus
  thrust::minus: std::minus
  thrust::multiplies: std::multiplies
  thrust::divides: std::divides
  thrust::modulus: std::modulus
  thrust::negate: std::negate
  thrust::equal_to: std::equal_to
  thrust::not_equal_to: std::not_equal_to
  thrust::greater: std::greater
  thrust::less: std::less
  thrust::greater_equal: std::greater_equal
  thrust::less_equal: std::less_equal
  thrust::logical_and: std::logical_and
  thrust::logical_or: std::logical_or
  thrust::logical_not: std::logical_not
  thrust::bit_and: std::bit_and
  thrust::bit_or: std::bit_or
  thrust::bit_xor: std::bit_xor
  thrust::not_fn: std::not_fn
  thrust::not1: std::not_fn
  thrust::not2: std::not_fn
---
area: thrust
defaults: {include: <iterator>}
rules:
  thrust::distance: std::distance
  thrust::advance: std::advance
  thrust::next: std::next
  thrust::prev: std::prev
  thrust::iterator_traits: std::iterator_traits
  thrust::random_access_traversal_tag: std::random_access_iterator_tag
---
area: thrust
defaults: {include: <algorithm>}
rules:
  thrust::min: std::min
  thrust::max: std::max
---
area: thrust
rules:
  thrust::numeric_limits: {to: std::numeric_limits, include: <limits>}
  thrust::addressof: {to: std::addressof, include: <memory>}
---
area: thrust
defaults: {include: <optional>}
rules:
  thrust::optional: std::optional
  thrust::nullopt: std::nullopt
  thrust::make_optional: std::make_optional
---
area: thrust
defaults: {include: algorithm_functors.hpp}
rules:
  thrust::unary_function: syclify::algorithms::unary_function
  thrust::binary_function: syclify::algorithms::binary_function
  thrust::maximum: syclify::algorithms::maximum
  thrust::minimum: syclify::algorithms::minimum
  thrust::identity: syclify::algorithms::identity
  thrust::square: syclify::algorithms::square
  thrust::project1st: syclify::algorithms::project1st
  thrust::project2nd: syclify::algorithms::project2nd
  thrust::zip_function: syclify::algorithms::zip_function
  thrust::make_zip_function: syclify::algorithms::make_zip_function
  thrust::placeholders: {namespace: true, to: syclify::algorithms::placeholders}
  thrust::placeholders::_1: syclify::algorithms::placeholders::_1
  thrust::placeholders::_2: syclify::algorithms::placeholders::_2
  thrust::placeholders::_3: syclify::algorithms::placeholders::_3
  thrust::placeholders::_4: syclify::algorithms::placeholders::_4
---
area: thrust
defaults: {include: execution.hpp}
rules:
  thrust::seq: syclify::algorithms::seq
  thrust::host: syclify::algorithms::host
  thrust::device: {to: syclify::algorithms::device, rewrite: device-policy}
  thrust::cuda: {namespace: true, to: syclify::algorithms::gpu}
  thrust::cuda::par: {to: syclify::algorithms::gpu::par, rewrite: device-policy}
  thrust::cuda::par_nosync:
    to: syclify::algorithms::gpu::par_nosync
    rewrite: device-policy
    differs: Only algorithms that treat each item alone return before they are done, or can be captured.
  thrust::system::cuda: {namespace: true, to: syclify::algorithms::gpu}
  thrust::system::cuda::par: {to: syclify::algorithms::gpu::par, rewrite: device-policy}
  thrust::system::cuda::par_nosync:
    to: syclify::algorithms::gpu::par_nosync
    rewrite: device-policy
    differs: Only algorithms that treat each item alone return before they are done, or can be captured.
  thrust::cuda_cub: {namespace: true, to: syclify::algorithms::gpu}
  thrust::cuda_cub::par: {to: syclify::algorithms::gpu::par, rewrite: device-policy}
  thrust::cuda::experimental: {namespace: true, to: syclify::algorithms}
  thrust::system::cuda::experimental: {namespace: true, to: syclify::algorithms}
---
area: thrust
defaults: {include: iterator_adaptor.hpp}
rules:
  thrust::iterator_adaptor: syclify::algorithms::iterator_adaptor
  thrust::iterator_facade: syclify::algorithms::iterator_facade
  thrust::iterator_core_access: syclify::algorithms::iterator_core_access
  thrust::use_default: syclify::algorithms::use_default
  thrust::iterator_value: syclify::algorithms::iterator_value
  thrust::iterator_value_t: syclify::algorithms::iterator_value_t
  thrust::iterator_reference: syclify::algorithms::iterator_reference
  thrust::iterator_reference_t: syclify::algorithms::iterator_reference_t
  thrust::iterator_difference: syclify::algorithms::iterator_difference
  thrust::iterator_difference_t: syclify::algorithms::iterator_difference_t
  thrust::iterator_system: syclify::algorithms::iterator_system
  thrust::iterator_system_t: syclify::algorithms::iterator_system_t
---
area: thrust
defaults: {include: iterators.hpp}
rules:
  thrust::counting_iterator: syclify::algorithms::counting_iterator
  thrust::make_counting_iterator: syclify::algorithms::make_counting_iterator
  thrust::constant_iterator: syclify::algorithms::constant_iterator
  thrust::make_constant_iterator: syclify::algorithms::make_constant_iterator
  thrust::discard_iterator: syclify::algorithms::discard_iterator
  thrust::make_discard_iterator: syclify::algorithms::make_discard_iterator
  thrust::transform_iterator: syclify::algorithms::transform_iterator
  thrust::make_transform_iterator: syclify::algorithms::make_transform_iterator
  thrust::transform_output_iterator: syclify::algorithms::transform_output_iterator
  thrust::make_transform_output_iterator: syclify::algorithms::make_transform_output_iterator
  thrust::transform_input_output_iterator: syclify::algorithms::transform_input_output_iterator
  thrust::make_transform_input_output_iterator: syclify::algorithms::make_transform_input_output_iterator
  thrust::tabulate_output_iterator: syclify::algorithms::tabulate_output_iterator
  thrust::make_tabulate_output_iterator: syclify::algorithms::make_tabulate_output_iterator
  thrust::permutation_iterator: syclify::algorithms::permutation_iterator
  thrust::make_permutation_iterator: syclify::algorithms::make_permutation_iterator
  thrust::reverse_iterator: syclify::algorithms::reverse_iterator
  thrust::make_reverse_iterator: syclify::algorithms::make_reverse_iterator
  thrust::zip_iterator: syclify::algorithms::zip_iterator
  thrust::make_zip_iterator: syclify::algorithms::make_zip_iterator
---
area: thrust
defaults: {include: containers.hpp}
rules:
  thrust::device_vector:
    to: syclify::algorithms::device_vector
    example: |
      thrust::device_vector<float> v(n, 1.0f);
      scale<<<blocks, 256>>>(thrust::raw_pointer_cast(v.data()), n);
  thrust::host_vector: syclify::algorithms::host_vector
  thrust::universal_vector: syclify::algorithms::universal_vector
  thrust::universal_host_pinned_vector: syclify::algorithms::pinned_vector
---
area: thrust
defaults: {include: allocators.hpp}
rules:
  thrust::device_new: syclify::algorithms::device_new
  thrust::device_delete: syclify::algorithms::device_delete
  thrust::device_allocator: syclify::algorithms::device_allocator
  thrust::device_malloc_allocator: syclify::algorithms::device_allocator
  thrust::universal_allocator: syclify::algorithms::universal_allocator
  thrust::universal_host_pinned_allocator: syclify::algorithms::pinned_allocator
  thrust::cuda::universal_host_pinned_allocator: syclify::algorithms::pinned_allocator
  thrust::system::cuda::universal_host_pinned_allocator: syclify::algorithms::pinned_allocator
  thrust::cuda::experimental::pinned_allocator: syclify::algorithms::pinned_allocator
  thrust::system::cuda::experimental::pinned_allocator: syclify::algorithms::pinned_allocator
---
area: thrust
defaults: {include: algorithm_elementwise.hpp, rewrite: qualified-call}
rules:
  thrust::copy: syclify::algorithms::copy
  thrust::copy_n: syclify::algorithms::copy_n
  thrust::for_each_n: syclify::algorithms::for_each_n
  thrust::for_each: syclify::algorithms::for_each
  thrust::fill_n: syclify::algorithms::fill_n
  thrust::fill: syclify::algorithms::fill
  thrust::generate_n: syclify::algorithms::generate_n
  thrust::generate: syclify::algorithms::generate
  thrust::tabulate: syclify::algorithms::tabulate
  thrust::sequence: syclify::algorithms::sequence
  thrust::uninitialized_fill_n: syclify::algorithms::uninitialized_fill_n
  thrust::uninitialized_fill: syclify::algorithms::uninitialized_fill
  thrust::uninitialized_copy_n: syclify::algorithms::uninitialized_copy_n
  thrust::uninitialized_copy: syclify::algorithms::uninitialized_copy
  thrust::transform: syclify::algorithms::transform
  thrust::transform_if: syclify::algorithms::transform_if
  thrust::replace_if: syclify::algorithms::replace_if
  thrust::replace: syclify::algorithms::replace
  thrust::replace_copy_if: syclify::algorithms::replace_copy_if
  thrust::replace_copy: syclify::algorithms::replace_copy
  thrust::gather_if: syclify::algorithms::gather_if
  thrust::gather: syclify::algorithms::gather
  thrust::scatter_if: syclify::algorithms::scatter_if
  thrust::scatter: syclify::algorithms::scatter
  thrust::swap_ranges: syclify::algorithms::swap_ranges
  thrust::reverse: syclify::algorithms::reverse
  thrust::reverse_copy: syclify::algorithms::reverse_copy
  thrust::adjacent_difference: syclify::algorithms::adjacent_difference
---
area: thrust
defaults:
  include: algorithm_reduce.hpp
  rewrite: qualified-call
  differs: Floating-point items are combined in another order, so the last bits of a sum can differ.
rules:
  thrust::reduce:
    to: syclify::algorithms::reduce
    example: float total = thrust::reduce(thrust::device, data, data + n, 0.0f);
  thrust::transform_reduce: syclify::algorithms::transform_reduce
  thrust::inner_product: syclify::algorithms::inner_product
---
area: thrust
defaults: {include: algorithm_reduce.hpp, rewrite: qualified-call}
rules:
  thrust::count_if: syclify::algorithms::count_if
  thrust::count: syclify::algorithms::count
  thrust::min_element: syclify::algorithms::min_element
  thrust::max_element: syclify::algorithms::max_element
  thrust::minmax_element: syclify::algorithms::minmax_element
  thrust::find_if: syclify::algorithms::find_if
  thrust::find_if_not: syclify::algorithms::find_if_not
  thrust::find: syclify::algorithms::find
  thrust::partition_point: syclify::algorithms::partition_point
  thrust::all_of: syclify::algorithms::all_of
  thrust::any_of: syclify::algorithms::any_of
  thrust::none_of: syclify::algorithms::none_of
  thrust::is_partitioned: syclify::algorithms::is_partitioned
  thrust::mismatch: syclify::algorithms::mismatch
  thrust::equal: syclify::algorithms::equal
  thrust::is_sorted_until: syclify::algorithms::is_sorted_until
  thrust::is_sorted: syclify::algorithms::is_sorted
---
area: thrust
defaults:
  include: algorithm_scan.hpp
  rewrite: qualified-call
  differs: Floating-point items are combined in another order, so the last bits of a sum can differ.
rules:
  thrust::inclusive_scan: syclify::algorithms::inclusive_scan
  thrust::exclusive_scan: syclify::algorithms::exclusive_scan
  thrust::transform_inclusive_scan: syclify::algorithms::transform_inclusive_scan
  thrust::transform_exclusive_scan: syclify::algorithms::transform_exclusive_scan
  thrust::inclusive_scan_by_key: syclify::algorithms::inclusive_scan_by_key
  thrust::exclusive_scan_by_key: syclify::algorithms::exclusive_scan_by_key
  thrust::reduce_by_key: syclify::algorithms::reduce_by_key
---
area: thrust
defaults: {include: algorithm_select.hpp, rewrite: qualified-call}
rules:
  thrust::copy_if: syclify::algorithms::copy_if
  thrust::remove_if: syclify::algorithms::remove_if
  thrust::remove: syclify::algorithms::remove
  thrust::remove_copy_if: syclify::algorithms::remove_copy_if
  thrust::remove_copy: syclify::algorithms::remove_copy
  thrust::unique: syclify::algorithms::unique
  thrust::unique_copy: syclify::algorithms::unique_copy
  thrust::unique_count: syclify::algorithms::unique_count
  thrust::unique_by_key: syclify::algorithms::unique_by_key
  thrust::unique_by_key_copy: syclify::algorithms::unique_by_key_copy
  thrust::partition_copy: syclify::algorithms::partition_copy
  thrust::partition: syclify::algorithms::partition
  thrust::stable_partition: syclify::algorithms::stable_partition
  thrust::stable_partition_copy: syclify::algorithms::stable_partition_copy
---
area: thrust
defaults: {include: algorithm_sort.hpp, rewrite: qualified-call}
rules:
  thrust::sort:
    to: syclify::algorithms::sort
    example: thrust::sort(keys.begin(), keys.end(), thrust::greater<int>());
  thrust::sort_by_key: syclify::algorithms::sort_by_key
  thrust::stable_sort: syclify::algorithms::stable_sort
  thrust::stable_sort_by_key: syclify::algorithms::stable_sort_by_key
---
area: thrust
defaults:
  include: algorithm_sort.hpp
  rewrite: qualified-call
  differs: A seed gives another order than in Thrust.
  note: a seed gives another order than in Thrust
rules:
  thrust::shuffle: syclify::algorithms::shuffle
  thrust::shuffle_copy: syclify::algorithms::shuffle_copy
---
area: thrust
defaults: {include: algorithm_search.hpp, rewrite: qualified-call}
rules:
  thrust::lower_bound: syclify::algorithms::lower_bound
  thrust::upper_bound: syclify::algorithms::upper_bound
  thrust::equal_range: syclify::algorithms::equal_range
  thrust::binary_search: syclify::algorithms::binary_search
---
area: thrust
defaults: {include: algorithm_merge.hpp, rewrite: qualified-call}
rules:
  thrust::merge: syclify::algorithms::merge
  thrust::merge_by_key: syclify::algorithms::merge_by_key
  thrust::set_union: syclify::algorithms::set_union
  thrust::set_union_by_key: syclify::algorithms::set_union_by_key
  thrust::set_difference: syclify::algorithms::set_difference
  thrust::set_difference_by_key: syclify::algorithms::set_difference_by_key
  thrust::set_symmetric_difference: syclify::algorithms::set_symmetric_difference
  thrust::set_symmetric_difference_by_key: syclify::algorithms::set_symmetric_difference_by_key
  thrust::set_intersection: syclify::algorithms::set_intersection
  thrust::set_intersection_by_key: syclify::algorithms::set_intersection_by_key
---
area: thrust
defaults: {include: algorithm_random.hpp}
rules:
  thrust::random: {namespace: true, to: syclify::algorithms::random}
  thrust::linear_congruential_engine: syclify::algorithms::linear_congruential_engine
  thrust::minstd_rand0: syclify::algorithms::minstd_rand0
  thrust::minstd_rand: syclify::algorithms::minstd_rand
  thrust::default_random_engine: syclify::algorithms::default_random_engine
  thrust::taus88: syclify::algorithms::taus88
  thrust::subtract_with_carry_engine: syclify::algorithms::subtract_with_carry_engine
  thrust::discard_block_engine: syclify::algorithms::discard_block_engine
  thrust::ranlux24_base: syclify::algorithms::ranlux24_base
  thrust::ranlux48_base: syclify::algorithms::ranlux48_base
  thrust::ranlux24: syclify::algorithms::ranlux24
  thrust::ranlux48: syclify::algorithms::ranlux48
  thrust::uniform_real_distribution: syclify::algorithms::uniform_real_distribution
  thrust::uniform_int_distribution: syclify::algorithms::uniform_int_distribution
  thrust::normal_distribution: syclify::algorithms::normal_distribution
  thrust::random::linear_congruential_engine: syclify::algorithms::random::linear_congruential_engine
  thrust::random::minstd_rand0: syclify::algorithms::random::minstd_rand0
  thrust::random::minstd_rand: syclify::algorithms::random::minstd_rand
  thrust::random::default_random_engine: syclify::algorithms::random::default_random_engine
  thrust::random::taus88: syclify::algorithms::random::taus88
  thrust::random::subtract_with_carry_engine: syclify::algorithms::random::subtract_with_carry_engine
  thrust::random::discard_block_engine: syclify::algorithms::random::discard_block_engine
  thrust::random::ranlux24_base: syclify::algorithms::random::ranlux24_base
  thrust::random::ranlux48_base: syclify::algorithms::random::ranlux48_base
  thrust::random::ranlux24: syclify::algorithms::random::ranlux24
  thrust::random::ranlux48: syclify::algorithms::random::ranlux48
  thrust::random::uniform_real_distribution: syclify::algorithms::random::uniform_real_distribution
  thrust::random::uniform_int_distribution: syclify::algorithms::random::uniform_int_distribution
  thrust::random::normal_distribution: syclify::algorithms::random::normal_distribution
---
area: thrust
defaults: {include: algorithm_complex.hpp}
rules:
  thrust::complex: syclify::algorithms::complex
  thrust::polar: syclify::algorithms::polar
  thrust::pow: syclify::algorithms::pow
  thrust::conj: syclify::algorithms::conj
  thrust::proj: syclify::algorithms::proj
  thrust::sqrt: syclify::algorithms::sqrt
  thrust::exp: syclify::algorithms::exp
  thrust::log: syclify::algorithms::log
  thrust::log10: syclify::algorithms::log10
  thrust::sin: syclify::algorithms::sin
  thrust::cos: syclify::algorithms::cos
  thrust::tan: syclify::algorithms::tan
  thrust::asin: syclify::algorithms::asin
  thrust::acos: syclify::algorithms::acos
  thrust::atan: syclify::algorithms::atan
  thrust::sinh: syclify::algorithms::sinh
  thrust::cosh: syclify::algorithms::cosh
  thrust::tanh: syclify::algorithms::tanh
  thrust::asinh: syclify::algorithms::asinh
  thrust::acosh: syclify::algorithms::acosh
  thrust::atanh: syclify::algorithms::atanh
  thrust::abs: std::abs
  thrust::arg: std::arg
  thrust::norm: std::norm
---
area: thrust
defaults:
  blocker: These are Thrust's internals. Use its public interface, or the standard library's.
rules:
  "thrust::detail::*":
  "thrust::cuda_cub::*":
---
area: thrust
defaults:
  blocker: oneDPL's algorithms return when they are done. Call the plain algorithm with `thrust::cuda::par.on(stream)`.
rules:
  thrust::async:
  thrust::device_event:
  thrust::device_future:
---
area: thrust
defaults:
  blocker: Memory resources have no mapping. Use the default allocators, or `std::pmr` on the host.
rules:
  thrust::mr:
---
area: thrust
defaults:
  blocker: Only the host and one device are systems. Use `thrust::host`, or oneDPL's `par_unseq` policy.
rules:
  thrust::omp:
  thrust::tbb:
---
area: thrust
defaults: {to: SYCL_LANGUAGE_VERSION, rewrite: library-version}
rules:
  THRUST_MAJOR_VERSION: {value: 2}
  THRUST_MINOR_VERSION: {value: 8}
  THRUST_SUBMINOR_VERSION: {value: 2}
---
area: thrust
defaults: {to: SYCL_LANGUAGE_VERSION, rewrite: algorithm-system}
rules:
  THRUST_DEVICE_SYSTEM: {value: 1}
  THRUST_DEVICE_SYSTEM_CUDA: {value: 1}
  THRUST_DEVICE_SYSTEM_OMP: {value: 2}
  THRUST_DEVICE_SYSTEM_TBB: {value: 3}
  THRUST_DEVICE_SYSTEM_CPP: {value: 4}
  THRUST_HOST_SYSTEM: {value: 1}
  THRUST_HOST_SYSTEM_CPP: {value: 1}
  THRUST_HOST_SYSTEM_OMP: {value: 2}
  THRUST_HOST_SYSTEM_TBB: {value: 3}
