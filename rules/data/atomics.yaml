area: atomics
rules:
  __NV_ATOMIC_RELAXED: sycl::memory_order::relaxed
  __NV_ATOMIC_CONSUME: sycl::memory_order::acquire
  __NV_ATOMIC_ACQUIRE: sycl::memory_order::acquire
  __NV_ATOMIC_RELEASE: sycl::memory_order::release
  __NV_ATOMIC_ACQ_REL: sycl::memory_order::acq_rel
  __NV_ATOMIC_SEQ_CST: sycl::memory_order::seq_cst
  __NV_THREAD_SCOPE_THREAD: {to: sycl::memory_scope::work_group, differs: "SYCL allows no atomic operation a narrower scope."}
  __NV_THREAD_SCOPE_BLOCK: sycl::memory_scope::work_group
  __NV_THREAD_SCOPE_CLUSTER: {to: sycl::memory_scope::device, differs: "SYCL has no clusters, so the scope is the next wider one."}
  __NV_THREAD_SCOPE_DEVICE: sycl::memory_scope::device
  __NV_THREAD_SCOPE_SYSTEM: sycl::memory_scope::system
