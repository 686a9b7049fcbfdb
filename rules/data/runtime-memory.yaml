area: runtime
defaults: {include: pitched.hpp}
rules:
  cudaExtent: syclify::extent_3d
  cudaPos: syclify::position_3d
  cudaPitchedPtr: syclify::pitched_pointer
  cudaMemcpy3DParms: syclify::copy_3d_parameters
  make_cudaExtent: syclify::make_extent
  make_cudaPos: syclify::make_position
  make_cudaPitchedPtr: syclify::make_pitched_pointer
  cudaMallocPitch:
    to: syclify::malloc_pitched
    differs: The pitch is a multiple of 256 bytes.
  cudaMalloc3D: syclify::malloc_3d
  cudaMemcpy2D: syclify::copy_2d
  cudaMemcpy2DAsync: syclify::copy_2d_async
  cudaMemcpy3D: syclify::copy_3d
  cudaMemcpy3DAsync: syclify::copy_3d_async
  cudaMemset2D: syclify::fill_2d
  cudaMemset2DAsync: syclify::fill_2d_async
  cudaMemset3D: syclify::fill_3d
  cudaMemset3DAsync: syclify::fill_3d_async
---
area: runtime
defaults: {include: peer.hpp}
rules:
  cudaDeviceCanAccessPeer: syclify::can_access_peer
  cudaDeviceEnablePeerAccess: syclify::enable_peer_access
  cudaDeviceDisablePeerAccess: syclify::disable_peer_access
  cudaPeerAccessDefault: syclify::peer_access_default
  cudaDeviceGetP2PAttribute: syclify::get_peer_attribute
  cudaDeviceP2PAttr: syclify::peer_attribute
  cudaDevP2PAttrPerformanceRank: syclify::peer_performance_rank
  cudaDevP2PAttrAccessSupported: syclify::peer_access_supported
  cudaDevP2PAttrNativeAtomicSupported: syclify::peer_atomics_supported
  cudaDevP2PAttrCudaArrayAccessSupported: syclify::peer_array_access_supported
  cudaMemcpyPeer: syclify::copy_peer
  cudaMemcpyPeerAsync: syclify::copy_peer_async
  cudaMemcpy3DPeer: syclify::copy_3d_peer
  cudaMemcpy3DPeerAsync: syclify::copy_3d_peer_async
  cudaMemcpy3DPeerParms: syclify::peer_copy_3d_parameters
---
area: runtime
defaults: {include: location.hpp}
rules:
  cudaMemLocation: syclify::memory_location
  cudaMemLocationType: syclify::location_type
  cudaMemLocationTypeInvalid: syclify::location_invalid
  cudaMemLocationTypeNone: syclify::location_invalid
  cudaMemLocationTypeDevice: syclify::location_device
  cudaMemLocationTypeHost: syclify::location_host
  cudaMemLocationTypeHostNuma: syclify::location_host_node
  cudaMemLocationTypeHostNumaCurrent: syclify::location_current_host_node
  cudaMemAccessFlags: syclify::memory_access
  cudaMemAccessFlagsProtNone: syclify::access_none
  cudaMemAccessFlagsProtRead: syclify::access_read
  cudaMemAccessFlagsProtReadWrite: syclify::access_read_write
  cudaMemAccessDesc: syclify::access_description
  cudaMemAllocationType: syclify::allocation_type
  cudaMemAllocationTypeInvalid: syclify::allocation_invalid
  cudaMemAllocationTypePinned: syclify::allocation_pinned
  cudaMemAllocationHandleType: syclify::share_handle_type
  cudaMemHandleTypeNone: syclify::share_none
  cudaMemHandleTypePosixFileDescriptor: syclify::share_file_descriptor
  cudaMemHandleTypeWin32: syclify::share_win32
  cudaMemHandleTypeWin32Kmt: syclify::share_win32_kmt
  cudaMemHandleTypeFabric: syclify::share_fabric
---
area: runtime
defaults: {include: advice.hpp}
rules:
  cudaMemPrefetchAsync:
    to: syclify::prefetch_async
    differs: Only a move to the stream's own device is started early.
  cudaMemPrefetchAsync_v2:
    to: syclify::prefetch_async
    differs: Only a move to the stream's own device is started early.
  cudaMemAdvise:
    to: syclify::advise
    differs: The advice is checked and not passed on.
  cudaMemAdvise_v2:
    to: syclify::advise
    differs: The advice is checked and not passed on.
  cudaStreamAttachMemAsync:
    to: syclify::stream_attach_memory
    differs: Every stream can use all managed memory.
  cudaMemoryAdvise: syclify::memory_advice
  cudaMemAdviseSetReadMostly: syclify::advise_read_mostly
  cudaMemAdviseUnsetReadMostly: syclify::advise_not_read_mostly
  cudaMemAdviseSetPreferredLocation: syclify::advise_preferred_location
  cudaMemAdviseUnsetPreferredLocation: syclify::advise_no_preferred_location
  cudaMemAdviseSetAccessedBy: syclify::advise_accessed_by
  cudaMemAdviseUnsetAccessedBy: syclify::advise_not_accessed_by
---
area: runtime
defaults: {include: pool.hpp}
rules:
  cudaMallocAsync: syclify::malloc_async
  cudaMallocFromPoolAsync: syclify::malloc_async
  cudaFreeAsync:
    to: syclify::free_async
    differs: For memory that came from no pool, it waits for the stream.
  cudaMemPool_t: syclify::memory_pool
  cudaMemPoolProps: syclify::pool_properties
  cudaDeviceGetDefaultMemPool: syclify::get_default_pool
  cudaDeviceGetMemPool: syclify::get_current_pool
  cudaDeviceSetMemPool: syclify::set_current_pool
  cudaMemPoolCreate:
    to: syclify::pool_create
    differs: A pool that other processes could share is refused.
  cudaMemPoolDestroy: syclify::pool_destroy
  cudaMemPoolTrimTo: syclify::pool_trim
  cudaMemPoolSetAttribute: syclify::pool_set_attribute
  cudaMemPoolGetAttribute: syclify::pool_get_attribute
  cudaMemPoolSetAccess: syclify::pool_set_access
  cudaMemPoolGetAccess: syclify::pool_get_access
  cudaMemPoolAttr: syclify::pool_attribute
  cudaMemPoolReuseFollowEventDependencies: syclify::pool_reuse_after_events
  cudaMemPoolReuseAllowOpportunistic: syclify::pool_reuse_when_idle
  cudaMemPoolReuseAllowInternalDependencies: syclify::pool_reuse_by_waiting
  cudaMemPoolAttrReleaseThreshold: syclify::pool_release_threshold
  cudaMemPoolAttrReservedMemCurrent: syclify::pool_reserved_bytes
  cudaMemPoolAttrReservedMemHigh: syclify::pool_most_reserved_bytes
  cudaMemPoolAttrUsedMemCurrent: syclify::pool_used_bytes
  cudaMemPoolAttrUsedMemHigh: syclify::pool_most_used_bytes
