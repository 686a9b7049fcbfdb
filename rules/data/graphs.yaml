area: graphs
defaults: {include: capture.hpp}
rules:
  cudaStreamBeginCapture:
    to: syclify::stream_begin_capture
    differs: Calls that CUDA forbids during a capture, such as cudaMalloc, are allowed.
    example: |
      cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
      cudaMemsetAsync(data, 0, bytes, stream);
      cudaStreamEndCapture(stream, &graph);
  cudaStreamBeginCaptureToGraph: syclify::stream_begin_capture_to
  cudaStreamEndCapture: syclify::stream_end_capture
  cudaStreamIsCapturing: syclify::stream_is_capturing
  cudaStreamGetCaptureInfo: syclify::stream_capture_info
  cudaStreamGetCaptureInfo_v2: syclify::stream_capture_info
  cudaStreamGetCaptureInfo_v3: syclify::stream_capture_info
  cudaStreamUpdateCaptureDependencies: syclify::stream_update_capture
  cudaStreamUpdateCaptureDependencies_v2: syclify::stream_update_capture
  cudaThreadExchangeStreamCaptureMode: syclify::exchange_capture_mode
  cudaStreamCaptureMode: syclify::capture_mode
  cudaStreamCaptureModeGlobal: syclify::capture_global
  cudaStreamCaptureModeThreadLocal: syclify::capture_thread_local
  cudaStreamCaptureModeRelaxed: syclify::capture_relaxed
  cudaStreamCaptureStatus: syclify::capture_status
  cudaStreamCaptureStatusNone: syclify::capture_none
  cudaStreamCaptureStatusActive: syclify::capture_active
  cudaStreamCaptureStatusInvalidated: syclify::capture_invalidated
  cudaStreamUpdateCaptureDependenciesFlags: syclify::capture_update
  cudaStreamAddCaptureDependencies: syclify::capture_add_dependencies
  cudaStreamSetCaptureDependencies: syclify::capture_set_dependencies
---
area: graphs
defaults: {include: graph.hpp}
rules:
  cudaGraph_t: syclify::graph
  CUgraph_st: syclify::graph_state
  cudaGraphNode_t: syclify::graph_node
  cudaGraphEdgeData: syclify::graph_edge_data
  cudaGraphCreate: syclify::graph_create
  cudaGraphClone: syclify::graph_clone
  cudaGraphDestroy: syclify::graph_destroy
  cudaGraphNodeFindInClone: syclify::graph_find_in_clone
  cudaGraphAddEmptyNode: syclify::graph_add_empty
  cudaGraphAddChildGraphNode: syclify::graph_add_child
  cudaGraphChildGraphNodeGetGraph: syclify::graph_get_child
  cudaGraphDestroyNode: syclify::graph_destroy_node
  cudaGraphAddDependencies: syclify::graph_add_edges
  cudaGraphAddDependencies_v2: syclify::graph_add_edges
  cudaGraphRemoveDependencies: syclify::graph_remove_edges
  cudaGraphRemoveDependencies_v2: syclify::graph_remove_edges
  cudaGraphGetNodes: syclify::graph_get_nodes
  cudaGraphGetRootNodes: syclify::graph_get_roots
  cudaGraphGetEdges: syclify::graph_get_edges
  cudaGraphGetEdges_v2: syclify::graph_get_edges
  cudaGraphNodeGetDependencies: syclify::graph_get_dependencies
  cudaGraphNodeGetDependencies_v2: syclify::graph_get_dependencies
  cudaGraphNodeGetDependentNodes: syclify::graph_get_dependents
  cudaGraphNodeGetDependentNodes_v2: syclify::graph_get_dependents
  cudaGraphNodeGetType: syclify::graph_get_node_type
  cudaGraphNodeType: syclify::graph_node_type
  cudaGraphNodeTypeKernel: syclify::kernel_node
  cudaGraphNodeTypeMemcpy: syclify::copy_node
  cudaGraphNodeTypeMemset: syclify::fill_node
  cudaGraphNodeTypeHost: syclify::host_node
  cudaGraphNodeTypeGraph: syclify::child_graph_node
  cudaGraphNodeTypeEmpty: syclify::empty_node
  cudaGraphNodeTypeWaitEvent: syclify::event_wait_node
  cudaGraphNodeTypeEventRecord: syclify::event_record_node
  cudaGraphNodeTypeMemAlloc: syclify::allocation_node
  cudaGraphNodeTypeMemFree: syclify::free_node
  cudaGraphNodeTypeConditional: syclify::conditional_node
  cudaGraphNodeTypeCount: syclify::graph_node_type_count
  cudaGraphDebugDotPrint:
    to: syclify::graph_print
    differs: It prints each node's type and the edges, whatever the flags.
  cudaGraphDebugDotFlagsVerbose: syclify::graph_print_verbose
  cudaUserObject_t: syclify::user_object
  cudaUserObjectCreate: syclify::user_object_create
  cudaUserObjectRetain: syclify::user_object_retain
  cudaUserObjectRelease: syclify::user_object_release
  cudaGraphRetainUserObject: syclify::graph_retain
  cudaGraphReleaseUserObject: syclify::graph_release
  cudaUserObjectNoDestructorSync: syclify::user_object_no_sync
  cudaGraphUserObjectMove: syclify::user_object_move
---
area: graphs
defaults: {include: graph_executable.hpp}
rules:
  cudaGraphExec_t: syclify::executable
  CUgraphExec_st: syclify::executable_state
  cudaGraphInstantiate: syclify::graph_instantiate
  cudaGraphInstantiateWithFlags: syclify::graph_instantiate_with_flags
  cudaGraphInstantiateWithParams: syclify::graph_instantiate_with
  cudaGraphInstantiateParams: syclify::instantiate_parameters
  cudaGraphInstantiateResult: syclify::instantiate_result
  cudaGraphInstantiateSuccess: syclify::instantiate_success
  cudaGraphInstantiateError: syclify::instantiate_error
  cudaGraphInstantiateInvalidStructure: syclify::instantiate_invalid_structure
  cudaGraphInstantiateFlagAutoFreeOnLaunch: syclify::instantiate_auto_free
  cudaGraphInstantiateFlagUpload: syclify::instantiate_upload
  cudaGraphInstantiateFlagUseNodePriority: syclify::instantiate_node_priority
  cudaGraphLaunch:
    to: syclify::graph_launch
    differs: The nodes are submitted one after another, so branches do not overlap.
  cudaGraphUpload: syclify::graph_upload
  cudaGraphExecDestroy: syclify::executable_destroy
  cudaGraphExecGetFlags: syclify::executable_get_flags
  cudaGraphExecChildGraphNodeSetParams: syclify::executable_set_child
  cudaGraphNodeSetEnabled: syclify::executable_set_enabled
  cudaGraphNodeGetEnabled: syclify::executable_get_enabled
  cudaGraphExecUpdate:
    to: syclify::executable_update
    differs: Only a change of nodes, edges or node types is refused.
  cudaGraphExecUpdateResultInfo: syclify::update_report
  cudaGraphExecUpdateResult: syclify::update_result
  cudaGraphExecUpdateSuccess: syclify::update_success
  cudaGraphExecUpdateError: syclify::update_error
  cudaGraphExecUpdateErrorTopologyChanged: syclify::update_topology_changed
  cudaGraphExecUpdateErrorNodeTypeChanged: syclify::update_node_type_changed
  cudaGraphExecUpdateErrorFunctionChanged: syclify::update_function_changed
  cudaGraphExecUpdateErrorParametersChanged: syclify::update_parameters_changed
  cudaGraphExecUpdateErrorNotSupported: syclify::update_not_supported
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: syclify::update_unsupported_function_change
  cudaGraphExecUpdateErrorAttributesChanged: syclify::update_attributes_changed
---
area: graphs
defaults: {include: graph_nodes.hpp}
rules:
  cudaKernelNodeParams: syclify::kernel_node_parameters
  cudaKernelNodeParamsV2: syclify::kernel_node_parameters
  cudaMemsetParams: syclify::fill_node_parameters
  cudaMemsetParamsV2: syclify::fill_node_parameters
  cudaHostNodeParams: syclify::host_node_parameters
  cudaHostNodeParamsV2: syclify::host_node_parameters
  cudaMemAllocNodeParams: syclify::allocation_node_parameters
  cudaMemAllocNodeParamsV2: syclify::allocation_node_parameters
  cudaMemFreeNodeParams: syclify::free_node_parameters
  cudaMemcpyNodeParams: syclify::copy_node_parameters
  cudaChildGraphNodeParams: syclify::child_node_parameters
  cudaEventRecordNodeParams: syclify::event_node_parameters
  cudaEventWaitNodeParams: syclify::event_node_parameters
  cudaConditionalNodeParams: syclify::conditional_node_parameters
  cudaGraphNodeParams: syclify::node_parameters
  cudaGraphAddNode: syclify::graph_add_node
  cudaGraphAddNode_v2: syclify::graph_add_node
  cudaGraphAddKernelNode: syclify::graph_add_node
  cudaGraphAddMemcpyNode: syclify::graph_add_node
  cudaGraphAddMemsetNode: syclify::graph_add_node
  cudaGraphAddHostNode: syclify::graph_add_node
  cudaGraphAddMemAllocNode:
    to: syclify::graph_add_node
    differs: The memory is held for as long as the graph, and no other node reuses it.
  cudaGraphNodeSetParams: syclify::graph_set_parameters
  cudaGraphKernelNodeSetParams: syclify::graph_set_parameters
  cudaGraphMemcpyNodeSetParams: syclify::graph_set_parameters
  cudaGraphMemsetNodeSetParams: syclify::graph_set_parameters
  cudaGraphHostNodeSetParams: syclify::graph_set_parameters
  cudaGraphExecNodeSetParams: syclify::executable_set_parameters
  cudaGraphExecKernelNodeSetParams: syclify::executable_set_parameters
  cudaGraphExecMemcpyNodeSetParams: syclify::executable_set_parameters
  cudaGraphExecMemsetNodeSetParams: syclify::executable_set_parameters
  cudaGraphExecHostNodeSetParams: syclify::executable_set_parameters
  cudaGraphAddMemcpyNode1D: syclify::graph_add_copy
  cudaGraphMemcpyNodeSetParams1D: syclify::graph_set_copy
  cudaGraphExecMemcpyNodeSetParams1D: syclify::executable_set_copy
  cudaGraphAddMemcpyNodeToSymbol: syclify::graph_add_copy_to_symbol
  cudaGraphMemcpyNodeSetParamsToSymbol: syclify::graph_set_copy_to_symbol
  cudaGraphExecMemcpyNodeSetParamsToSymbol: syclify::executable_set_copy_to_symbol
  cudaGraphAddMemcpyNodeFromSymbol: syclify::graph_add_copy_from_symbol
  cudaGraphMemcpyNodeSetParamsFromSymbol: syclify::graph_set_copy_from_symbol
  cudaGraphExecMemcpyNodeSetParamsFromSymbol: syclify::executable_set_copy_from_symbol
  cudaGraphAddEventRecordNode: syclify::graph_add_event_record
  cudaGraphAddEventWaitNode: syclify::graph_add_event_wait
  cudaGraphEventRecordNodeSetEvent: syclify::graph_set_event
  cudaGraphEventWaitNodeSetEvent: syclify::graph_set_event
  cudaGraphExecEventRecordNodeSetEvent: syclify::executable_set_event
  cudaGraphExecEventWaitNodeSetEvent: syclify::executable_set_event
  cudaGraphAddMemFreeNode: syclify::graph_add_free
  cudaGraphConditionalHandleCreate:
    to: syclify::graph_create_condition
    differs: A launch waits on the host at each conditional node.
  cudaGraphConditionalHandle: syclify::graph_condition
  cudaGraphSetConditional: syclify::graph_set_condition
  cudaGraphCondAssignDefault: syclify::condition_assign_default
  cudaGraphConditionalNodeType: syclify::condition_type
  cudaGraphCondTypeIf: syclify::condition_if
  cudaGraphCondTypeWhile: syclify::condition_while
  cudaGraphCondTypeSwitch: syclify::condition_switch
  cudaDeviceGetGraphMemAttribute: syclify::get_graph_memory
  cudaDeviceSetGraphMemAttribute: syclify::set_graph_memory
  cudaDeviceGraphMemTrim: syclify::trim_graph_memory
  cudaGraphMemAttributeType: syclify::graph_memory_attribute
  cudaGraphMemAttrUsedMemCurrent: syclify::graph_used_bytes
  cudaGraphMemAttrUsedMemHigh: syclify::graph_most_used_bytes
  cudaGraphMemAttrReservedMemCurrent: syclify::graph_reserved_bytes
  cudaGraphMemAttrReservedMemHigh: syclify::graph_most_reserved_bytes
---
area: graphs
defaults: {include: graph_nodes.hpp, to: "syclify::graph_get_parameters", differs: "A captured node keeps no parameters, and gives an error."}
rules:
  cudaGraphKernelNodeGetParams: {note: "a captured launch keeps no parameters, so this returns an error for one"}
  cudaGraphMemcpyNodeGetParams:
  cudaGraphMemsetNodeGetParams:
  cudaGraphHostNodeGetParams:
  cudaGraphMemAllocNodeGetParams:
  cudaGraphMemFreeNodeGetParams:
  cudaGraphEventRecordNodeGetEvent:
  cudaGraphEventWaitNodeGetEvent:
