area: language
defaults:
  plain: true
  to: SYCLIFY_OWN_SYCL
  note: nvcc never took this arm, so it stays off. Define SYCLIFY_OWN_SYCL to take it.
rules:
  SYCL_LANGUAGE_VERSION:
  CL_SYCL_LANGUAGE_VERSION:
  __SYCL_COMPILER_VERSION:
  __SYCL_DEVICE_ONLY__:
