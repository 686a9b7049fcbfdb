// Every error code: its name, CUDA's value for it, and a description.
#pragma once

// clang-format off
#define SYCLIFY_ERRORS(ROW) \
  ROW(success, 0, "no error") \
  ROW(error_invalid_value, 1, "an argument has a value that is not allowed") \
  ROW(error_memory_allocation, 2, "out of memory") \
  ROW(error_initialization_error, 3, "the runtime could not start") \
  ROW(error_runtime_unloading, 4, "the runtime is shutting down") \
  ROW(error_profiler_disabled, 5, "profiling is turned off") \
  ROW(error_profiler_not_initialized, 6, "the profiler has not been set up") \
  ROW(error_profiler_already_started, 7, "the profiler is running already") \
  ROW(error_profiler_already_stopped, 8, "the profiler is stopped already") \
  ROW(error_invalid_configuration, 9, "the device cannot run a grid or block of this shape") \
  ROW(error_invalid_pitch_value, 12, "a pitch is out of range") \
  ROW(error_invalid_symbol, 13, "this is not a device variable") \
  ROW(error_invalid_host_pointer, 16, "this is not a host pointer") \
  ROW(error_invalid_device_pointer, 17, "this is not a device pointer") \
  ROW(error_invalid_texture, 18, "this is not a texture") \
  ROW(error_invalid_texture_binding, 19, "the texture is bound wrongly") \
  ROW(error_invalid_channel_descriptor, 20, "the channel format is not allowed") \
  ROW(error_invalid_memcpy_direction, 21, "this is not a direction of copy") \
  ROW(error_address_of_constant, 22, "a constant's address cannot be taken") \
  ROW(error_texture_fetch_failed, 23, "a texture could not be read") \
  ROW(error_texture_not_bound, 24, "the texture is bound to nothing") \
  ROW(error_synchronization_error, 25, "a wait failed") \
  ROW(error_invalid_filter_setting, 26, "this texture cannot be filtered linearly") \
  ROW(error_invalid_norm_setting, 27, "this texture cannot be read as normalised values") \
  ROW(error_mixed_device_execution, 28, "device and emulated code were mixed") \
  ROW(error_not_yet_implemented, 31, "this call has no implementation") \
  ROW(error_memory_value_too_large, 32, "a pointer does not fit the device's addresses") \
  ROW(error_stub_library, 34, "the loaded driver is only a stub") \
  ROW(error_insufficient_driver, 35, "the driver is too old") \
  ROW(error_call_requires_newer_driver, 36, "this call needs a later driver") \
  ROW(error_invalid_surface, 37, "this is not a surface") \
  ROW(error_duplicate_variable_name, 43, "two device variables have one name") \
  ROW(error_duplicate_texture_name, 44, "two textures have one name") \
  ROW(error_duplicate_surface_name, 45, "two surfaces have one name") \
  ROW(error_devices_unavailable, 46, "every device is busy or out of service") \
  ROW(error_incompatible_driver_context, 49, "the current context does not suit the runtime") \
  ROW(error_missing_configuration, 52, "a launch has no grid and block") \
  ROW(error_prior_launch_failure, 53, "an earlier launch failed") \
  ROW(error_launch_max_depth_exceeded, 65, "launches are nested too deeply") \
  ROW(error_launch_file_scoped_tex, 66, "a nested launch uses a file-scope texture") \
  ROW(error_launch_file_scoped_surf, 67, "a nested launch uses a file-scope surface") \
  ROW(error_sync_depth_exceeded, 68, "a nested launch waits at too great a depth") \
  ROW(error_launch_pending_count_exceeded, 69, "too many nested launches are pending") \
  ROW(error_invalid_device_function, 98, "this is not a kernel") \
  ROW(error_no_device, 100, "no SYCL device was found") \
  ROW(error_invalid_device, 101, "no device has this number") \
  ROW(error_device_not_licensed, 102, "the device lacks a licence") \
  ROW(error_software_validity_not_established, 103, "the runtime failed its self-check") \
  ROW(error_startup_failure, 127, "start-up failed inside the runtime") \
  ROW(error_invalid_kernel_image, 200, "the device code is not valid") \
  ROW(error_device_uninitialized, 201, "there is no valid context") \
  ROW(error_context_already_current, 202, "the context is current already") \
  ROW(error_map_buffer_object_failed, 205, "a buffer could not be mapped") \
  ROW(error_unmap_buffer_object_failed, 206, "a buffer could not be unmapped") \
  ROW(error_array_is_mapped, 207, "the array is still mapped") \
  ROW(error_already_mapped, 208, "the resource is mapped already") \
  ROW(error_no_kernel_image_for_device, 209, "the program has no code for this device") \
  ROW(error_already_acquired, 210, "the resource is held already") \
  ROW(error_not_mapped, 211, "the resource is not mapped") \
  ROW(error_not_mapped_as_array, 212, "the resource is mapped, but not as an array") \
  ROW(error_not_mapped_as_pointer, 213, "the resource is mapped, but not as a pointer") \
  ROW(error_ecc_uncorrectable, 214, "device memory has a fault that cannot be corrected") \
  ROW(error_unsupported_limit, 215, "the device has no such limit") \
  ROW(error_device_already_in_use, 216, "another thread holds the device") \
  ROW(error_peer_access_unsupported, 217, "these devices cannot reach each other's memory") \
  ROW(error_invalid_ptx, 218, "the assembly text did not compile") \
  ROW(error_invalid_graphics_context, 219, "the graphics context is not valid") \
  ROW(error_nvlink_uncorrectable, 220, "a link between devices has a fault that cannot be corrected") \
  ROW(error_jit_compiler_not_found, 221, "there is no run-time compiler") \
  ROW(error_unsupported_ptx_version, 222, "the assembly text is of an unknown version") \
  ROW(error_jit_compilation_disabled, 223, "run-time compilation is turned off") \
  ROW(error_unsupported_exec_affinity, 224, "the device lacks this kind of affinity") \
  ROW(error_unsupported_dev_side_sync, 225, "a kernel cannot wait for the device") \
  ROW(error_contained, 226, "a device fault was contained, and the process must restart") \
  ROW(error_invalid_source, 300, "the kernel source is not valid") \
  ROW(error_file_not_found, 301, "there is no such file") \
  ROW(error_shared_object_symbol_not_found, 302, "a shared library lacks a symbol") \
  ROW(error_shared_object_init_failed, 303, "a shared library failed to start") \
  ROW(error_operating_system, 304, "a system call failed") \
  ROW(error_invalid_resource_handle, 400, "the handle is not valid") \
  ROW(error_illegal_state, 401, "the object's state does not allow this call") \
  ROW(error_lossy_query, 402, "the answer would leave information out") \
  ROW(error_symbol_not_found, 500, "nothing has this name") \
  ROW(error_not_ready, 600, "the work has not finished") \
  ROW(error_illegal_address, 700, "a kernel used an address that it may not") \
  ROW(error_launch_out_of_resources, 701, "the launch needs more than the device has") \
  ROW(error_launch_timeout, 702, "a kernel ran past its time limit") \
  ROW(error_launch_incompatible_texturing, 703, "a launch mixes texturing modes") \
  ROW(error_peer_access_already_enabled, 704, "peer access is on already") \
  ROW(error_peer_access_not_enabled, 705, "peer access is not on") \
  ROW(error_set_on_active_process, 708, "the device is in use, so this cannot be set") \
  ROW(error_context_is_destroyed, 709, "the context has been destroyed") \
  ROW(error_assert, 710, "an assertion failed in a kernel") \
  ROW(error_too_many_peers, 711, "the device can have no more peers") \
  ROW(error_host_memory_already_registered, 712, "this host memory is registered already") \
  ROW(error_host_memory_not_registered, 713, "this host memory is not registered") \
  ROW(error_hardware_stack_error, 714, "a kernel overran or damaged its stack") \
  ROW(error_illegal_instruction, 715, "a kernel met an instruction that it cannot run") \
  ROW(error_misaligned_address, 716, "a kernel used a misaligned address") \
  ROW(error_invalid_address_space, 717, "a kernel used an address in the wrong space") \
  ROW(error_invalid_pc, 718, "a kernel jumped outside its code") \
  ROW(error_launch_failure, 719, "work on the device failed") \
  ROW(error_cooperative_launch_too_large, 720, "the grid's blocks cannot all run at once") \
  ROW(error_tensor_memory_leak, 721, "a kernel ended without freeing its tensor memory") \
  ROW(error_not_permitted, 800, "this is not permitted") \
  ROW(error_not_supported, 801, "the device or the runtime cannot do this") \
  ROW(error_system_not_ready, 802, "the system is not ready for device work") \
  ROW(error_system_driver_mismatch, 803, "the system's drivers do not match") \
  ROW(error_compat_not_supported_on_device, 804, "the device cannot run in compatibility mode") \
  ROW(error_mps_connection_failed, 805, "the multi-process server could not be reached") \
  ROW(error_mps_rpc_failure, 806, "a call to the multi-process server failed") \
  ROW(error_mps_server_not_ready, 807, "the multi-process server is not ready") \
  ROW(error_mps_max_clients_reached, 808, "the multi-process server has too many clients") \
  ROW(error_mps_max_connections_reached, 809, "the multi-process server has too many connections") \
  ROW(error_mps_client_terminated, 810, "the multi-process server ended this client") \
  ROW(error_cdp_not_supported, 811, "kernels cannot launch kernels here") \
  ROW(error_cdp_version_mismatch, 812, "two versions of nested launching were mixed") \
  ROW(error_stream_capture_unsupported, 900, "this cannot be done while the stream is capturing") \
  ROW(error_stream_capture_invalidated, 901, "an earlier error spoiled the capture") \
  ROW(error_stream_capture_merge, 902, "this would join two separate captures") \
  ROW(error_stream_capture_unmatched, 903, "the capture began on another stream") \
  ROW(error_stream_capture_unjoined, 904, "a forked stream has not rejoined the capture") \
  ROW(error_stream_capture_isolation, 905, "a capture cannot depend on work outside it") \
  ROW(error_stream_capture_implicit, 906, "the default stream would depend on a capturing stream") \
  ROW(error_captured_event, 907, "the event was last recorded in a capture") \
  ROW(error_stream_capture_wrong_thread, 908, "the capture began on another thread") \
  ROW(error_timeout, 909, "the wait ran out of time") \
  ROW(error_graph_exec_update_failure, 910, "the graph changed too much to be updated in place") \
  ROW(error_external_device, 911, "an external device failed") \
  ROW(error_invalid_cluster_size, 912, "the cluster's size is not allowed") \
  ROW(error_function_not_loaded, 913, "the kernel has not been loaded") \
  ROW(error_invalid_resource_type, 914, "a resource is of the wrong type") \
  ROW(error_invalid_resource_configuration, 915, "the resources do not suit this call") \
  ROW(error_key_rotation, 916, "an encryption key could not be changed") \
  ROW(error_unknown, 999, "an error of no known kind") \
  ROW(error_api_failure_base, 10000, "the driver failed")
// clang-format on
