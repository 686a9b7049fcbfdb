area: libcu++
rules:
  <cuda/std/algorithm>: <algorithm>
  <cuda/std/array>: <array>
  <cuda/std/bitset>: <bitset>
  <cuda/std/cassert>: <cassert>
  <cuda/std/ccomplex>: <complex>
  <cuda/std/cfloat>: <cfloat>
  <cuda/std/chrono>: <chrono>
  <cuda/std/climits>: <climits>
  <cuda/std/cmath>: <cmath>
  <cuda/std/complex>: <complex>
  <cuda/std/cstddef>: <cstddef>
  <cuda/std/cstdint>: <cstdint>
  <cuda/std/cstdlib>: <cstdlib>
  <cuda/std/cstring>: <cstring>
  <cuda/std/ctime>: <ctime>
  <cuda/std/functional>: <functional>
  <cuda/std/initializer_list>: <initializer_list>
  <cuda/std/iterator>: <iterator>
  <cuda/std/limits>: <limits>
  <cuda/std/memory>: <memory>
  <cuda/std/numeric>: <numeric>
  <cuda/std/optional>: <optional>
  <cuda/std/ratio>: <ratio>
  <cuda/std/string_view>: <string_view>
  <cuda/std/tuple>: <tuple>
  <cuda/std/type_traits>: <type_traits>
  <cuda/std/utility>: <utility>
  <cuda/std/variant>: <variant>
  <cuda/std/version>: <version>
  <cuda/functional>: <functional>
  <cuda/type_traits>: <type_traits>
  <cuda/cmath>: <cmath>
---
area: libcu++
defaults: {drop: true}
rules:
  <cuda/atomic>: {include: scoped_atomic.hpp}
  <cuda/std/atomic>: {include: scoped_atomic.hpp}
  <cuda/barrier>: {include: pipeline.hpp}
  <cuda/pipeline>: {include: pipeline.hpp}
  <cuda_pipeline.h>: {include: pipeline.hpp}
  <cuda_pipeline_primitives.h>: {include: pipeline.hpp}
  <cuda/std/bit>: {include: standard.hpp}
  <cuda/std/span>: {include: core.hpp}
  <cuda/version>:
---
area: libcu++
rules:
  cuda: {namespace: true, plain: true, to: syclify::scoped, include: scoped_atomic.hpp}
  cuda::std: {namespace: true, to: std}
  "cuda::std::*":
    rewrite: standard-library
    differs: The name is the standard library's own.
    example: cuda::std::array<int, 4> counts{};
  cuda::std::span: sycl::span
  cuda::std::dynamic_extent: sycl::dynamic_extent
  cuda::std::bit_cast: sycl::bit_cast
  cuda::memory_order: std::memory_order
  cuda::memory_order_relaxed: std::memory_order_relaxed
  cuda::memory_order_consume: std::memory_order_consume
  cuda::memory_order_acquire: std::memory_order_acquire
  cuda::memory_order_release: std::memory_order_release
  cuda::memory_order_acq_rel: std::memory_order_acq_rel
  cuda::memory_order_seq_cst: std::memory_order_seq_cst
---
area: libcu++
defaults: {include: scoped_atomic.hpp}
rules:
  cuda::thread_scope: syclify::scoped::thread_scope
  cuda::thread_scope_system: syclify::scoped::thread_scope_system
  cuda::thread_scope_device: syclify::scoped::thread_scope_device
  cuda::thread_scope_block: syclify::scoped::thread_scope_block
  cuda::thread_scope_thread: syclify::scoped::thread_scope_thread
  cuda::atomic_thread_fence: syclify::scoped::atomic_thread_fence
  cuda::std::atomic_thread_fence: syclify::scoped::atomic_thread_fence
---
area: libcu++
defaults: {include: scoped_atomic.hpp, effects: [varying]}
rules:
  cuda::atomic: syclify::scoped::atomic
  cuda::atomic_ref: syclify::scoped::atomic_ref
  cuda::std::atomic: syclify::scoped::atomic
  cuda::std::atomic_ref: syclify::scoped::atomic_ref
---
area: libcu++
defaults: {include: standard.hpp}
rules:
  cuda::std::numeric_limits: syclify::scoped::numeric_limits
  cuda::std::remove_cvref: syclify::scoped::remove_cvref
  cuda::std::remove_cvref_t: syclify::scoped::remove_cvref_t
  cuda::std::type_identity: syclify::scoped::type_identity
  cuda::std::type_identity_t: syclify::scoped::type_identity_t
  cuda::std::identity: syclify::scoped::identity
  cuda::std::popcount: syclify::scoped::popcount
  cuda::std::bit_width: syclify::scoped::bit_width
  cuda::std::countl_zero: syclify::scoped::countl_zero
  cuda::std::countr_zero: syclify::scoped::countr_zero
  cuda::std::has_single_bit: syclify::scoped::has_single_bit
  cuda::std::bit_floor: syclify::scoped::bit_floor
  cuda::std::bit_ceil: syclify::scoped::bit_ceil
  cuda::ceil_div: syclify::scoped::ceil_div
  cuda::round_up: syclify::scoped::round_up
  cuda::round_down: syclify::scoped::round_down
  cuda::maximum: syclify::scoped::maximum
  cuda::minimum: syclify::scoped::minimum
  cuda::proclaim_return_type: syclify::scoped::proclaim_return_type
---
area: libcu++
defaults: {include: pipeline.hpp}
rules:
  cuda::aligned_size_t: syclify::scoped::aligned_size_t
  cuda::pipeline: syclify::scoped::pipeline
  cuda::pipeline_shared_state: syclify::scoped::pipeline_shared_state
  cuda::make_pipeline: syclify::scoped::make_pipeline
  cuda::pipeline_consumer_wait_prior: syclify::scoped::pipeline_consumer_wait_prior
  cuda::pipeline_producer_commit: syclify::scoped::pipeline_producer_commit
  cuda::barrier:
    to: syclify::scoped::barrier
    effects: [fails]
    differs: Every thread of the block must arrive and then wait. Any other use ends the program.
  cuda::memcpy_async: {to: syclify::scoped::memcpy_async, differs: "The copy is done at once, so it does not overlap other work."}
  __pipeline_memcpy_async: syclify::scoped::pipeline_copy
  __pipeline_commit: syclify::scoped::pipeline_commit
  __pipeline_wait_prior: syclify::scoped::pipeline_wait_prior
---
area: libcu++
defaults:
  blocker: SYCL does not promise that one work-item runs while another waits for it. Have the whole block meet at __syncthreads, or split the kernel.
rules:
  cuda::pipeline_role:
  cuda::latch:
  cuda::binary_semaphore:
  cuda::counting_semaphore:
  cuda::std::barrier:
  cuda::std::latch:
  cuda::std::binary_semaphore:
  cuda::std::counting_semaphore:
  __pipeline_arrive_on:
  "__mbarrier_*":
  <cuda/latch>:
  <cuda/semaphore>:
  <cuda/std/barrier>:
  <cuda/std/latch>:
  <cuda/std/semaphore>:
  <cuda_awbarrier_primitives.h>:
---
area: libcu++
defaults:
  blocker: The standard library's version does not work in device code. Use cuda::atomic<T> and its member functions.
rules:
  "cuda::std::atomic_*":
---
area: libcu++
defaults:
  blocker: The C++17 standard library has no counterpart. Write it out, or build as a later C++ and use the name in std.
rules:
  cuda::std::mdspan:
  cuda::std::extents:
  cuda::std::dextents:
  cuda::std::layout_left:
  cuda::std::layout_right:
  cuda::std::layout_stride:
  cuda::std::expected:
  cuda::std::unexpected:
  cuda::std::inplace_vector:
  cuda::std::ranges:
  cuda::std::execution:
  cuda::std::source_location:
  cuda::std::bind_front:
  cuda::std::rotl:
  cuda::std::rotr:
  cuda::std::countl_one:
  cuda::std::countr_one:
  cuda::std::byteswap:
  "cuda::std::__*":
  <cuda/std/mdspan>:
  <cuda/std/expected>:
  <cuda/std/inplace_vector>:
  <cuda/std/ranges>:
  <cuda/std/concepts>:
  <cuda/std/source_location>:
---
area: libcu++
defaults: {to: SYCL_LANGUAGE_VERSION, rewrite: library-version}
rules:
  CCCL_VERSION: {value: 2008002}
  CCCL_MAJOR_VERSION: {value: 2}
  CCCL_MINOR_VERSION: {value: 8}
  CCCL_PATCH_VERSION: {value: 2}
---
area: libcu++
defaults:
  blocker: Choose between host and device code with `#ifdef __CUDA_ARCH__`, which migrates.
rules:
  <nv/target>:
  NV_IF_TARGET:
  NV_IF_ELSE_TARGET:
  NV_DISPATCH_TARGET:
---
area: libcu++
defaults:
  blocker: This is one of the library's internals. Write `__host__` and `__device__`, which migrate.
rules:
  _CCCL_HOST:
  _CCCL_DEVICE:
  _CCCL_HOST_DEVICE:
