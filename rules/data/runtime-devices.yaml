area: runtime
defaults: {include: device.hpp}
rules:
  cudaGetDeviceCount:
    to: syclify::get_device_count
    differs: The devices are SYCL's default one and the others of its platform and type.
  cudaSetDevice: syclify::set_device
  cudaGetDevice: syclify::get_device
  cudaInitDevice: syclify::init_device
  cudaInitDeviceFlagsAreValid: syclify::init_device_flags_are_valid
  cudaDeviceReset:
    to: syclify::device_reset
    differs: Streams, events and device variables stay as they are.
  cudaThreadExit:
    to: syclify::device_reset
    differs: Streams, events and device variables stay as they are.
  cudaSetDeviceFlags:
    to: syclify::set_device_flags
    differs: The flags are hints, since the SYCL runtime chooses how to wait.
  cudaGetDeviceFlags: syclify::get_device_flags
  cudaDeviceScheduleAuto: syclify::schedule_auto
  cudaDeviceScheduleSpin: syclify::schedule_spin
  cudaDeviceScheduleYield: syclify::schedule_yield
  cudaDeviceScheduleBlockingSync: syclify::schedule_blocking_sync
  cudaDeviceBlockingSync: syclify::schedule_blocking_sync
  cudaDeviceScheduleMask: syclify::schedule_mask
  cudaDeviceMapHost: syclify::device_map_host
  cudaDeviceLmemResizeToMax: syclify::device_keep_private_memory
  cudaDeviceSyncMemops: syclify::device_sync_memory_operations
  cudaDeviceMask: syclify::device_flags_mask
  cudaDeviceSetLimit:
    to: syclify::device_set_limit
    differs: The SYCL runtime sizes stacks and the printf buffer itself.
  cudaThreadSetLimit:
    to: syclify::device_set_limit
    differs: The SYCL runtime sizes stacks and the printf buffer itself.
  cudaDeviceGetLimit: syclify::device_get_limit
  cudaThreadGetLimit: syclify::device_get_limit
  cudaLimit: syclify::device_limit
  cudaLimitStackSize: syclify::limit_stack_size
  cudaLimitPrintfFifoSize: syclify::limit_printf_fifo_size
  cudaLimitMallocHeapSize: syclify::limit_malloc_heap_size
  cudaLimitDevRuntimeSyncDepth: syclify::limit_nested_sync_depth
  cudaLimitDevRuntimePendingLaunchCount: syclify::limit_pending_launch_count
  cudaLimitMaxL2FetchGranularity: syclify::limit_l2_fetch_granularity
  cudaLimitPersistingL2CacheSize: syclify::limit_persisting_l2_size
  cudaDeviceSetCacheConfig: syclify::device_set_cache_preference
  cudaThreadSetCacheConfig: syclify::device_set_cache_preference
  cudaDeviceGetCacheConfig: syclify::device_get_cache_preference
  cudaThreadGetCacheConfig: syclify::device_get_cache_preference
  cudaFuncCache: syclify::cache_preference
  cudaFuncCachePreferNone: syclify::prefer_none
  cudaFuncCachePreferShared: syclify::prefer_local_memory
  cudaFuncCachePreferL1: syclify::prefer_l1
  cudaFuncCachePreferEqual: syclify::prefer_equal
  cudaDeviceSetSharedMemConfig: syclify::device_set_bank_size
  cudaDeviceGetSharedMemConfig: syclify::device_get_bank_size
  cudaSharedMemConfig: syclify::bank_size
  cudaSharedMemBankSizeDefault: syclify::bank_size_default
  cudaSharedMemBankSizeFourByte: syclify::bank_size_four_bytes
  cudaSharedMemBankSizeEightByte: syclify::bank_size_eight_bytes
---
area: runtime
defaults: {include: occupancy.hpp}
rules:
  cudaFuncAttributes: syclify::kernel_attributes
  cudaFuncAttribute: syclify::kernel_setting
  cudaFuncGetAttributes:
    to: syclify::kernel_get_attributes
    differs: A kernel's own use of registers and of static memory is not known, and reads as 0.
  cudaFuncSetAttribute:
    to: syclify::kernel_set_attribute
    differs: Every kernel can have all the local memory without asking.
  cudaFuncAttributeMaxDynamicSharedMemorySize: syclify::max_dynamic_local_bytes
  cudaFuncAttributePreferredSharedMemoryCarveout: syclify::preferred_local_carveout
  cudaSharedCarveout: syclify::local_carveout
  cudaSharedmemCarveoutDefault: syclify::carveout_default
  cudaSharedmemCarveoutMaxL1: syclify::carveout_max_l1
  cudaSharedmemCarveoutMaxShared: syclify::carveout_max_local
  cudaFuncSetCacheConfig: syclify::kernel_set_cache_preference
  cudaFuncSetSharedMemConfig: syclify::kernel_set_bank_size
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    to: syclify::max_active_blocks
    differs: It counts work-items and dynamic local memory, but not registers or static local memory.
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: syclify::max_active_blocks
  cudaOccupancyMaxPotentialBlockSize: syclify::best_block_size
  cudaOccupancyMaxPotentialBlockSizeWithFlags: syclify::best_block_size
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: syclify::best_block_size_for
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: syclify::best_block_size_for
  cudaOccupancyAvailableDynamicSMemPerBlock: syclify::available_local_bytes
  cudaOccupancyDefault: syclify::occupancy_default
  cudaOccupancyDisableCachingOverride: syclify::occupancy_disable_caching_override
---
area: runtime
defaults: {include: properties.hpp}
rules:
  cudaDeviceProp: syclify::device_properties
  cudaUUID_t: syclify::device_uuid
  cudaDeviceAttr: syclify::device_attribute
  cudaGetDeviceProperties:
    to: syclify::get_device_properties
    differs: The compute capability is 8.0, and what the device cannot tell or do is 0.
    example: |
      cudaDeviceProp properties;
      cudaGetDeviceProperties(&properties, 0);
  cudaGetDeviceProperties_v2: syclify::get_device_properties
  cudaDeviceGetAttribute: syclify::device_get_attribute
  cudaChooseDevice: syclify::choose_device
  cudaDeviceGetPCIBusId: syclify::device_get_pci_address
  cudaDeviceGetByPCIBusId: syclify::device_from_pci_address
  cudaComputeMode: syclify::compute_mode
  cudaComputeModeDefault: syclify::compute_mode_default
  cudaComputeModeExclusive: syclify::compute_mode_exclusive
  cudaComputeModeProhibited: syclify::compute_mode_prohibited
  cudaComputeModeExclusiveProcess: syclify::compute_mode_exclusive_process
  cudaDevAttrMaxThreadsPerBlock: syclify::attribute_max_threads_per_block
  cudaDevAttrMaxBlockDimX: syclify::attribute_max_block_dim_x
  cudaDevAttrMaxBlockDimY: syclify::attribute_max_block_dim_y
  cudaDevAttrMaxBlockDimZ: syclify::attribute_max_block_dim_z
  cudaDevAttrMaxGridDimX: syclify::attribute_max_grid_dim_x
  cudaDevAttrMaxGridDimY: syclify::attribute_max_grid_dim_y
  cudaDevAttrMaxGridDimZ: syclify::attribute_max_grid_dim_z
  cudaDevAttrMaxSharedMemoryPerBlock: syclify::attribute_max_shared_memory_per_block
  cudaDevAttrTotalConstantMemory: syclify::attribute_total_constant_memory
  cudaDevAttrWarpSize: syclify::attribute_warp_size
  cudaDevAttrMaxPitch: syclify::attribute_max_pitch
  cudaDevAttrMaxRegistersPerBlock: syclify::attribute_max_registers_per_block
  cudaDevAttrClockRate: syclify::attribute_clock_rate
  cudaDevAttrTextureAlignment: syclify::attribute_texture_alignment
  cudaDevAttrGpuOverlap: syclify::attribute_gpu_overlap
  cudaDevAttrMultiProcessorCount: syclify::attribute_multiprocessor_count
  cudaDevAttrKernelExecTimeout: syclify::attribute_kernel_exec_timeout
  cudaDevAttrIntegrated: syclify::attribute_integrated
  cudaDevAttrCanMapHostMemory: syclify::attribute_can_map_host_memory
  cudaDevAttrComputeMode: syclify::attribute_compute_mode
  cudaDevAttrMaxTexture1DWidth: syclify::attribute_max_texture1d_width
  cudaDevAttrMaxTexture2DWidth: syclify::attribute_max_texture2d_width
  cudaDevAttrMaxTexture2DHeight: syclify::attribute_max_texture2d_height
  cudaDevAttrMaxTexture3DWidth: syclify::attribute_max_texture3d_width
  cudaDevAttrMaxTexture3DHeight: syclify::attribute_max_texture3d_height
  cudaDevAttrMaxTexture3DDepth: syclify::attribute_max_texture3d_depth
  cudaDevAttrMaxTexture2DLayeredWidth: syclify::attribute_max_texture2d_layered_width
  cudaDevAttrMaxTexture2DLayeredHeight: syclify::attribute_max_texture2d_layered_height
  cudaDevAttrMaxTexture2DLayeredLayers: syclify::attribute_max_texture2d_layered_layers
  cudaDevAttrSurfaceAlignment: syclify::attribute_surface_alignment
  cudaDevAttrConcurrentKernels: syclify::attribute_concurrent_kernels
  cudaDevAttrEccEnabled: syclify::attribute_ecc_enabled
  cudaDevAttrPciBusId: syclify::attribute_pci_bus_id
  cudaDevAttrPciDeviceId: syclify::attribute_pci_device_id
  cudaDevAttrTccDriver: syclify::attribute_tcc_driver
  cudaDevAttrMemoryClockRate: syclify::attribute_memory_clock_rate
  cudaDevAttrGlobalMemoryBusWidth: syclify::attribute_global_memory_bus_width
  cudaDevAttrL2CacheSize: syclify::attribute_l2_cache_size
  cudaDevAttrMaxThreadsPerMultiProcessor: syclify::attribute_max_threads_per_multiprocessor
  cudaDevAttrAsyncEngineCount: syclify::attribute_async_engine_count
  cudaDevAttrUnifiedAddressing: syclify::attribute_unified_addressing
  cudaDevAttrMaxTexture1DLayeredWidth: syclify::attribute_max_texture1d_layered_width
  cudaDevAttrMaxTexture1DLayeredLayers: syclify::attribute_max_texture1d_layered_layers
  cudaDevAttrMaxTexture2DGatherWidth: syclify::attribute_max_texture2d_gather_width
  cudaDevAttrMaxTexture2DGatherHeight: syclify::attribute_max_texture2d_gather_height
  cudaDevAttrMaxTexture3DWidthAlt: syclify::attribute_max_texture3d_width_alt
  cudaDevAttrMaxTexture3DHeightAlt: syclify::attribute_max_texture3d_height_alt
  cudaDevAttrMaxTexture3DDepthAlt: syclify::attribute_max_texture3d_depth_alt
  cudaDevAttrPciDomainId: syclify::attribute_pci_domain_id
  cudaDevAttrTexturePitchAlignment: syclify::attribute_texture_pitch_alignment
  cudaDevAttrMaxTextureCubemapWidth: syclify::attribute_max_texture_cubemap_width
  cudaDevAttrMaxTextureCubemapLayeredWidth: syclify::attribute_max_texture_cubemap_layered_width
  cudaDevAttrMaxTextureCubemapLayeredLayers: syclify::attribute_max_texture_cubemap_layered_layers
  cudaDevAttrMaxSurface1DWidth: syclify::attribute_max_surface1d_width
  cudaDevAttrMaxSurface2DWidth: syclify::attribute_max_surface2d_width
  cudaDevAttrMaxSurface2DHeight: syclify::attribute_max_surface2d_height
  cudaDevAttrMaxSurface3DWidth: syclify::attribute_max_surface3d_width
  cudaDevAttrMaxSurface3DHeight: syclify::attribute_max_surface3d_height
  cudaDevAttrMaxSurface3DDepth: syclify::attribute_max_surface3d_depth
  cudaDevAttrMaxSurface1DLayeredWidth: syclify::attribute_max_surface1d_layered_width
  cudaDevAttrMaxSurface1DLayeredLayers: syclify::attribute_max_surface1d_layered_layers
  cudaDevAttrMaxSurface2DLayeredWidth: syclify::attribute_max_surface2d_layered_width
  cudaDevAttrMaxSurface2DLayeredHeight: syclify::attribute_max_surface2d_layered_height
  cudaDevAttrMaxSurface2DLayeredLayers: syclify::attribute_max_surface2d_layered_layers
  cudaDevAttrMaxSurfaceCubemapWidth: syclify::attribute_max_surface_cubemap_width
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: syclify::attribute_max_surface_cubemap_layered_width
  cudaDevAttrMaxSurfaceCubemapLayeredLayers: syclify::attribute_max_surface_cubemap_layered_layers
  cudaDevAttrMaxTexture1DLinearWidth: syclify::attribute_max_texture1d_linear_width
  cudaDevAttrMaxTexture2DLinearWidth: syclify::attribute_max_texture2d_linear_width
  cudaDevAttrMaxTexture2DLinearHeight: syclify::attribute_max_texture2d_linear_height
  cudaDevAttrMaxTexture2DLinearPitch: syclify::attribute_max_texture2d_linear_pitch
  cudaDevAttrMaxTexture2DMipmappedWidth: syclify::attribute_max_texture2d_mipmapped_width
  cudaDevAttrMaxTexture2DMipmappedHeight: syclify::attribute_max_texture2d_mipmapped_height
  cudaDevAttrComputeCapabilityMajor: syclify::attribute_compute_capability_major
  cudaDevAttrComputeCapabilityMinor: syclify::attribute_compute_capability_minor
  cudaDevAttrMaxTexture1DMipmappedWidth: syclify::attribute_max_texture1d_mipmapped_width
  cudaDevAttrStreamPrioritiesSupported: syclify::attribute_stream_priorities_supported
  cudaDevAttrGlobalL1CacheSupported: syclify::attribute_global_l1_cache_supported
  cudaDevAttrLocalL1CacheSupported: syclify::attribute_local_l1_cache_supported
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: syclify::attribute_max_shared_memory_per_multiprocessor
  cudaDevAttrMaxRegistersPerMultiprocessor: syclify::attribute_max_registers_per_multiprocessor
  cudaDevAttrManagedMemory: syclify::attribute_managed_memory
  cudaDevAttrIsMultiGpuBoard: syclify::attribute_is_multi_gpu_board
  cudaDevAttrMultiGpuBoardGroupID: syclify::attribute_multi_gpu_board_group_id
  cudaDevAttrHostNativeAtomicSupported: syclify::attribute_host_native_atomic_supported
  cudaDevAttrSingleToDoublePrecisionPerfRatio: syclify::attribute_single_to_double_precision_perf_ratio
  cudaDevAttrPageableMemoryAccess: syclify::attribute_pageable_memory_access
  cudaDevAttrConcurrentManagedAccess: syclify::attribute_concurrent_managed_access
  cudaDevAttrComputePreemptionSupported: syclify::attribute_compute_preemption_supported
  cudaDevAttrCanUseHostPointerForRegisteredMem: syclify::attribute_can_use_host_pointer_for_registered_mem
  cudaDevAttrCooperativeLaunch: syclify::attribute_cooperative_launch
  cudaDevAttrCooperativeMultiDeviceLaunch: syclify::attribute_cooperative_multi_device_launch
  cudaDevAttrMaxSharedMemoryPerBlockOptin: syclify::attribute_max_shared_memory_per_block_optin
  cudaDevAttrCanFlushRemoteWrites: syclify::attribute_can_flush_remote_writes
  cudaDevAttrHostRegisterSupported: syclify::attribute_host_register_supported
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: syclify::attribute_pageable_memory_access_uses_host_page_tables
  cudaDevAttrDirectManagedMemAccessFromHost: syclify::attribute_direct_managed_mem_access_from_host
  cudaDevAttrMaxBlocksPerMultiprocessor: syclify::attribute_max_blocks_per_multiprocessor
  cudaDevAttrMaxPersistingL2CacheSize: syclify::attribute_max_persisting_l2_cache_size
  cudaDevAttrMaxAccessPolicyWindowSize: syclify::attribute_max_access_policy_window_size
  cudaDevAttrReservedSharedMemoryPerBlock: syclify::attribute_reserved_shared_memory_per_block
  cudaDevAttrSparseCudaArraySupported: syclify::attribute_sparse_array_supported
  cudaDevAttrHostRegisterReadOnlySupported: syclify::attribute_host_register_read_only_supported
  cudaDevAttrTimelineSemaphoreInteropSupported: syclify::attribute_timeline_semaphore_interop_supported
  cudaDevAttrMaxTimelineSemaphoreInteropSupported: syclify::attribute_timeline_semaphore_interop_supported
  cudaDevAttrMemoryPoolsSupported: syclify::attribute_memory_pools_supported
  cudaDevAttrGPUDirectRDMASupported: syclify::attribute_gpu_direct_rdma_supported
  cudaDevAttrGPUDirectRDMAFlushWritesOptions: syclify::attribute_gpu_direct_rdma_flush_writes_options
  cudaDevAttrGPUDirectRDMAWritesOrdering: syclify::attribute_gpu_direct_rdma_writes_ordering
  cudaDevAttrMemoryPoolSupportedHandleTypes: syclify::attribute_memory_pool_supported_handle_types
  cudaDevAttrClusterLaunch: syclify::attribute_cluster_launch
  cudaDevAttrDeferredMappingCudaArraySupported: syclify::attribute_deferred_mapping_array_supported
  cudaDevAttrIpcEventSupport: syclify::attribute_ipc_event_support
  cudaDevAttrMemSyncDomainCount: syclify::attribute_mem_sync_domain_count
  cudaDevAttrNumaConfig: syclify::attribute_numa_config
  cudaDevAttrNumaId: syclify::attribute_numa_id
  cudaDevAttrMpsEnabled: syclify::attribute_mps_enabled
  cudaDevAttrHostNumaId: syclify::attribute_host_numa_id
  cudaDevAttrD3D12CigSupported: syclify::attribute_d3_d12_cig_supported
  cudaDevAttrVulkanCigSupported: syclify::attribute_vulkan_cig_supported
  cudaDevAttrGpuPciDeviceId: syclify::attribute_gpu_pci_device_id
  cudaDevAttrGpuPciSubsystemId: syclify::attribute_gpu_pci_subsystem_id
  cudaDevAttrHostNumaMemoryPoolsSupported: syclify::attribute_host_numa_memory_pools_supported
  cudaDevAttrHostNumaMultinodeIpcSupported: syclify::attribute_host_numa_multinode_ipc_supported
