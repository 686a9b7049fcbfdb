// The numerical libraries' status codes. Code that only reports them needs no oneMKL.
#pragma once

#include <syclify/core.hpp>

namespace syclify::blas {
namespace types {
/// The result of a call, with cuBLAS's values.
enum status : int {
  status_success = 0,
  status_not_initialized = 1,
  status_alloc_failed = 3,
  status_invalid_value = 7,
  status_arch_mismatch = 8,
  status_mapping_error = 11,
  status_execution_failed = 13,
  status_internal_error = 14,
  status_not_supported = 15,
  status_license_error = 16
};
} // namespace types
using namespace types;
} // namespace syclify::blas

namespace syclify::fft {
namespace types {
/// The result of a call, with cuFFT's values.
enum status : int {
  success = 0,
  invalid_plan = 1,
  alloc_failed = 2,
  invalid_type = 3,
  invalid_value = 4,
  internal_error = 5,
  exec_failed = 6,
  setup_failed = 7,
  invalid_size = 8,
  unaligned_data = 9,
  incomplete_parameter_list = 10,
  invalid_device = 11,
  parse_error = 12,
  no_workspace = 13,
  not_implemented = 14,
  license_error = 15,
  not_supported = 16,
  missing_dependency = 17,
  nvrtc_failure = 18,
  nvjitlink_failure = 19,
  nvshmem_failure = 20
};
} // namespace types
using namespace types;
} // namespace syclify::fft

namespace syclify::rng {
namespace types {
/// The result of a call, with cuRAND's values.
enum status : int {
  status_success = 0,
  status_version_mismatch = 100,
  status_not_initialized = 101,
  status_allocation_failed = 102,
  status_type_error = 103,
  status_out_of_range = 104,
  status_length_not_multiple = 105,
  status_double_precision_required = 106,
  status_launch_failure = 201,
  status_preexisting_failure = 202,
  status_initialization_failed = 203,
  status_arch_mismatch = 204,
  status_internal_error = 999
};
} // namespace types
using namespace types;
} // namespace syclify::rng

namespace syclify::solver {
namespace types {
/// The result of a call, with cuSOLVER's values.
enum status : int {
  status_success = 0,
  status_not_initialized = 1,
  status_alloc_failed = 2,
  status_invalid_value = 3,
  status_arch_mismatch = 4,
  status_mapping_error = 5,
  status_execution_failed = 6,
  status_internal_error = 7,
  status_matrix_type_not_supported = 8,
  status_not_supported = 9,
  status_zero_pivot = 10,
  status_invalid_license = 11,
  status_irs_params_not_initialized = 12,
  status_irs_params_invalid = 13,
  status_irs_params_invalid_prec = 14,
  status_irs_params_invalid_refine = 15,
  status_irs_params_invalid_maxiter = 16,
  status_irs_internal_error = 20,
  status_irs_not_supported = 21,
  status_irs_out_of_range = 22,
  status_irs_nrhs_not_supported_for_refine_gmres = 23,
  status_irs_infos_not_initialized = 25,
  status_irs_infos_not_destroyed = 26,
  status_irs_matrix_singular = 30,
  status_invalid_workspace = 31
};
} // namespace types
using namespace types;
} // namespace syclify::solver

namespace syclify::sparse {
namespace types {
/// The result of a call, with cuSPARSE's values.
enum status : int {
  status_success = 0,
  status_not_initialized = 1,
  status_alloc_failed = 2,
  status_invalid_value = 3,
  status_arch_mismatch = 4,
  status_mapping_error = 5,
  status_execution_failed = 6,
  status_internal_error = 7,
  status_matrix_type_not_supported = 8,
  status_zero_pivot = 9,
  status_not_supported = 10,
  status_insufficient_resources = 11
};
} // namespace types
using namespace types;
} // namespace syclify::sparse
