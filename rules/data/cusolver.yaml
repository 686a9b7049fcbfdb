area: cusolver
defaults: {include: library_status.hpp}
rules:
  cusolverStatus_t: syclify::solver::status
  CUSOLVER_STATUS_SUCCESS: syclify::solver::status_success
  CUSOLVER_STATUS_NOT_INITIALIZED: syclify::solver::status_not_initialized
  CUSOLVER_STATUS_ALLOC_FAILED: syclify::solver::status_alloc_failed
  CUSOLVER_STATUS_INVALID_VALUE: syclify::solver::status_invalid_value
  CUSOLVER_STATUS_ARCH_MISMATCH: syclify::solver::status_arch_mismatch
  CUSOLVER_STATUS_MAPPING_ERROR: syclify::solver::status_mapping_error
  CUSOLVER_STATUS_EXECUTION_FAILED: syclify::solver::status_execution_failed
  CUSOLVER_STATUS_INTERNAL_ERROR: syclify::solver::status_internal_error
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: syclify::solver::status_matrix_type_not_supported
  CUSOLVER_STATUS_NOT_SUPPORTED: syclify::solver::status_not_supported
  CUSOLVER_STATUS_ZERO_PIVOT: syclify::solver::status_zero_pivot
  CUSOLVER_STATUS_INVALID_LICENSE: syclify::solver::status_invalid_license
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: syclify::solver::status_irs_params_not_initialized
  CUSOLVER_STATUS_IRS_PARAMS_INVALID: syclify::solver::status_irs_params_invalid
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: syclify::solver::status_irs_params_invalid_prec
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: syclify::solver::status_irs_params_invalid_refine
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: syclify::solver::status_irs_params_invalid_maxiter
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR: syclify::solver::status_irs_internal_error
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED: syclify::solver::status_irs_not_supported
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE: syclify::solver::status_irs_out_of_range
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: syclify::solver::status_irs_nrhs_not_supported_for_refine_gmres
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: syclify::solver::status_irs_infos_not_initialized
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: syclify::solver::status_irs_infos_not_destroyed
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: syclify::solver::status_irs_matrix_singular
  CUSOLVER_STATUS_INVALID_WORKSPACE: syclify::solver::status_invalid_workspace
---
area: cusolver
defaults: {include: solver/types.hpp, drop: true}
rules:
  <cusolverDn.h>:
  <cusolver_common.h>:
  <cusolverSp.h>:
  <cusolverSp_LOWLEVEL_PREVIEW.h>:
  <cusolverRf.h>:
---
area: cusolver
defaults: {include: solver/types.hpp}
rules:
  CUSOLVER_VER_MAJOR: {to: SYCLIFY_SOLVER_MAJOR, value: 11}
  CUSOLVER_VER_MINOR: {to: SYCLIFY_SOLVER_MINOR, value: 7}
  CUSOLVER_VER_PATCH: {to: SYCLIFY_SOLVER_PATCH, value: 5}
  CUSOLVER_VERSION: {to: SYCLIFY_SOLVER_VERSION, value: 11705}
---
# Code tests these to learn whether the library's header was included.
area: cusolver
rules:
  CUSOLVER_COMMON_H_: SYCLIFY_SOLVER
---
area: cusolver
defaults: {include: solver/types.hpp}
rules:
  cusolverEigType_t: syclify::solver::eig_type
  CUSOLVER_EIG_TYPE_1: syclify::solver::eig_type_1
  CUSOLVER_EIG_TYPE_2: syclify::solver::eig_type_2
  CUSOLVER_EIG_TYPE_3: syclify::solver::eig_type_3
  cusolverEigMode_t: syclify::solver::eig_mode
  CUSOLVER_EIG_MODE_NOVECTOR: syclify::solver::eig_mode_novector
  CUSOLVER_EIG_MODE_VECTOR: syclify::solver::eig_mode_vector
  cusolverEigRange_t: syclify::solver::eig_range
  CUSOLVER_EIG_RANGE_ALL: syclify::solver::eig_range_all
  CUSOLVER_EIG_RANGE_I: syclify::solver::eig_range_i
  CUSOLVER_EIG_RANGE_V: syclify::solver::eig_range_v
---
area: cusolver
defaults: {include: solver.hpp}
rules:
  cusolver_int_t: int
  syevjInfo_t: syclify::solver::syevj_options
  gesvdjInfo_t: syclify::solver::gesvdj_options
  cusolverDnHandle_t: syclify::solver::handle
  cusolverDnContext: syclify::solver::handle_state
  cusolverDnParams_t: syclify::solver::options
  cusolverDnCreate: syclify::solver::create
  cusolverDnCreateParams: syclify::solver::create
  cusolverDnCreateSyevjInfo: syclify::solver::create
  cusolverDnCreateGesvdjInfo: syclify::solver::create
  cusolverDnDestroy: syclify::solver::destroy
  cusolverDnDestroyParams: syclify::solver::destroy
  cusolverDnDestroySyevjInfo: syclify::solver::destroy
  cusolverDnDestroyGesvdjInfo: syclify::solver::destroy
  cusolverDnSetStream: syclify::solver::set_stream
  cusolverDnGetStream: syclify::solver::get_stream
---
area: cusolver
defaults: {include: solver.hpp, differs: "A direct method stands in for Jacobi's, so results are sorted and fully accurate."}
rules:
  cusolverDnXsyevjSetTolerance: syclify::solver::set_limit
  cusolverDnXsyevjSetMaxSweeps: syclify::solver::set_limit
  cusolverDnXsyevjSetSortEig: syclify::solver::set_limit
  cusolverDnXgesvdjSetTolerance: syclify::solver::set_limit
  cusolverDnXgesvdjSetMaxSweeps: syclify::solver::set_limit
  cusolverDnXgesvdjSetSortEig: syclify::solver::set_limit
---
area: cusolver
defaults: {include: solver/linear.hpp, differs: It waits for its stream.}
rules:
  cusolverDnSpotrf: syclify::solver::potrf<float>
  cusolverDnDpotrf: syclify::solver::potrf<double>
  cusolverDnCpotrf: syclify::solver::potrf<syclify::float2>
  cusolverDnZpotrf: syclify::solver::potrf<syclify::double2>
  cusolverDnXpotrf: syclify::solver::potrf_64
  cusolverDnSpotrs: syclify::solver::potrs<float>
  cusolverDnDpotrs: syclify::solver::potrs<double>
  cusolverDnCpotrs: syclify::solver::potrs<syclify::float2>
  cusolverDnZpotrs: syclify::solver::potrs<syclify::double2>
  cusolverDnXtrtri: syclify::solver::trtri_64
  cusolverDnXpotrs: syclify::solver::potrs_64
  cusolverDnSpotri: syclify::solver::potri<float>
  cusolverDnDpotri: syclify::solver::potri<double>
  cusolverDnCpotri: syclify::solver::potri<syclify::float2>
  cusolverDnZpotri: syclify::solver::potri<syclify::double2>
  cusolverDnSpotrfBatched: syclify::solver::potrf_batched<float>
  cusolverDnDpotrfBatched: syclify::solver::potrf_batched<double>
  cusolverDnCpotrfBatched: syclify::solver::potrf_batched<syclify::float2>
  cusolverDnZpotrfBatched: syclify::solver::potrf_batched<syclify::double2>
  cusolverDnSpotrsBatched: syclify::solver::potrs_batched<float>
  cusolverDnDpotrsBatched: syclify::solver::potrs_batched<double>
  cusolverDnCpotrsBatched: syclify::solver::potrs_batched<syclify::float2>
  cusolverDnZpotrsBatched: syclify::solver::potrs_batched<syclify::double2>
  cusolverDnSgetrf: syclify::solver::getrf<float>
  cusolverDnDgetrf: syclify::solver::getrf<double>
  cusolverDnCgetrf: syclify::solver::getrf<syclify::float2>
  cusolverDnZgetrf: syclify::solver::getrf<syclify::double2>
  cusolverDnXgetrf: syclify::solver::getrf_64
  cusolverDnSgetrs: syclify::solver::getrs<float>
  cusolverDnDgetrs: syclify::solver::getrs<double>
  cusolverDnCgetrs: syclify::solver::getrs<syclify::float2>
  cusolverDnZgetrs: syclify::solver::getrs<syclify::double2>
  cusolverDnXgetrs: syclify::solver::getrs_64
  cusolverDnSgeqrf: syclify::solver::geqrf<float>
  cusolverDnDgeqrf: syclify::solver::geqrf<double>
  cusolverDnCgeqrf: syclify::solver::geqrf<syclify::float2>
  cusolverDnZgeqrf: syclify::solver::geqrf<syclify::double2>
  cusolverDnXgeqrf: syclify::solver::geqrf_64
  cusolverDnSorgqr: syclify::solver::orgqr<float>
  cusolverDnDorgqr: syclify::solver::orgqr<double>
  cusolverDnCungqr: syclify::solver::orgqr<syclify::float2>
  cusolverDnZungqr: syclify::solver::orgqr<syclify::double2>
  cusolverDnSormqr: syclify::solver::ormqr<float>
  cusolverDnDormqr: syclify::solver::ormqr<double>
  cusolverDnCunmqr: syclify::solver::ormqr<syclify::float2>
  cusolverDnZunmqr: syclify::solver::ormqr<syclify::double2>
---
area: cusolver
defaults: {include: solver/systems.hpp, differs: "It waits for its stream, and factors in full precision, so it reports no refinements."}
rules:
  cusolverDnSSgesv: syclify::solver::gesv<float>
  cusolverDnSHgesv: syclify::solver::gesv<float>
  cusolverDnSBgesv: syclify::solver::gesv<float>
  cusolverDnSXgesv: syclify::solver::gesv<float>
  cusolverDnDDgesv: syclify::solver::gesv<double>
  cusolverDnDSgesv: syclify::solver::gesv<double>
  cusolverDnDHgesv: syclify::solver::gesv<double>
  cusolverDnDBgesv: syclify::solver::gesv<double>
  cusolverDnDXgesv: syclify::solver::gesv<double>
  cusolverDnCCgesv: syclify::solver::gesv<syclify::float2>
  cusolverDnCKgesv: syclify::solver::gesv<syclify::float2>
  cusolverDnCEgesv: syclify::solver::gesv<syclify::float2>
  cusolverDnCYgesv: syclify::solver::gesv<syclify::float2>
  cusolverDnZZgesv: syclify::solver::gesv<syclify::double2>
  cusolverDnZCgesv: syclify::solver::gesv<syclify::double2>
  cusolverDnZKgesv: syclify::solver::gesv<syclify::double2>
  cusolverDnZEgesv: syclify::solver::gesv<syclify::double2>
  cusolverDnZYgesv: syclify::solver::gesv<syclify::double2>
  cusolverDnSSgels: syclify::solver::gels<float>
  cusolverDnSHgels: syclify::solver::gels<float>
  cusolverDnSBgels: syclify::solver::gels<float>
  cusolverDnSXgels: syclify::solver::gels<float>
  cusolverDnDDgels: syclify::solver::gels<double>
  cusolverDnDSgels: syclify::solver::gels<double>
  cusolverDnDHgels: syclify::solver::gels<double>
  cusolverDnDBgels: syclify::solver::gels<double>
  cusolverDnDXgels: syclify::solver::gels<double>
  cusolverDnCCgels: syclify::solver::gels<syclify::float2>
  cusolverDnCKgels: syclify::solver::gels<syclify::float2>
  cusolverDnCEgels: syclify::solver::gels<syclify::float2>
  cusolverDnCYgels: syclify::solver::gels<syclify::float2>
  cusolverDnZZgels: syclify::solver::gels<syclify::double2>
  cusolverDnZCgels: syclify::solver::gels<syclify::double2>
  cusolverDnZKgels: syclify::solver::gels<syclify::double2>
  cusolverDnZEgels: syclify::solver::gels<syclify::double2>
  cusolverDnZYgels: syclify::solver::gels<syclify::double2>
---
area: cusolver
defaults: {include: solver/spectral.hpp, differs: "It waits for its stream, and a vector's sign or phase may differ."}
rules:
  cusolverDnSsyevd: syclify::solver::syevd<float>
  cusolverDnDsyevd: syclify::solver::syevd<double>
  cusolverDnCheevd: syclify::solver::syevd<syclify::float2>
  cusolverDnZheevd: syclify::solver::syevd<syclify::double2>
  cusolverDnXsyevdx: syclify::solver::syevdx_64
  cusolverDnXsyevBatched: syclify::solver::syev_batched_64
  cusolverDnXsyevd: syclify::solver::syevd_64
  cusolverDnSsyevdx: syclify::solver::syevdx<float>
  cusolverDnDsyevdx: syclify::solver::syevdx<double>
  cusolverDnCheevdx: syclify::solver::syevdx<syclify::float2>
  cusolverDnZheevdx: syclify::solver::syevdx<syclify::double2>
  cusolverDnSsyevj: syclify::solver::syevj<float>
  cusolverDnDsyevj: syclify::solver::syevj<double>
  cusolverDnCheevj: syclify::solver::syevj<syclify::float2>
  cusolverDnZheevj: syclify::solver::syevj<syclify::double2>
  cusolverDnSsyevjBatched: syclify::solver::syevj_batched<float>
  cusolverDnDsyevjBatched: syclify::solver::syevj_batched<double>
  cusolverDnCheevjBatched: syclify::solver::syevj_batched<syclify::float2>
  cusolverDnZheevjBatched: syclify::solver::syevj_batched<syclify::double2>
  cusolverDnSsygvd: syclify::solver::sygvd<float>
  cusolverDnDsygvd: syclify::solver::sygvd<double>
  cusolverDnChegvd: syclify::solver::sygvd<syclify::float2>
  cusolverDnZhegvd: syclify::solver::sygvd<syclify::double2>
  cusolverDnSsygvj: syclify::solver::sygvj<float>
  cusolverDnDsygvj: syclify::solver::sygvj<double>
  cusolverDnChegvj: syclify::solver::sygvj<syclify::float2>
  cusolverDnZhegvj: syclify::solver::sygvj<syclify::double2>
  cusolverDnSgesvd: syclify::solver::gesvd<float>
  cusolverDnDgesvd: syclify::solver::gesvd<double>
  cusolverDnCgesvd: syclify::solver::gesvd<syclify::float2>
  cusolverDnZgesvd: syclify::solver::gesvd<syclify::double2>
  cusolverDnXgesvd: syclify::solver::gesvd_64
  cusolverDnSgesvdj: syclify::solver::gesvdj<float>
  cusolverDnDgesvdj: syclify::solver::gesvdj<double>
  cusolverDnCgesvdj: syclify::solver::gesvdj<syclify::float2>
  cusolverDnZgesvdj: syclify::solver::gesvdj<syclify::double2>
  cusolverDnSgesvdjBatched: syclify::solver::gesvdj_batched<float>
  cusolverDnDgesvdjBatched: syclify::solver::gesvdj_batched<double>
  cusolverDnCgesvdjBatched: syclify::solver::gesvdj_batched<syclify::float2>
  cusolverDnZgesvdjBatched: syclify::solver::gesvdj_batched<syclify::double2>
---
area: cusolver
defaults: {include: solver.hpp, to: syclify::solver::buffer_size, differs: "The size is a token, since the helpers allocate what they need."}
rules:
  cusolverDnSpotrf_bufferSize:
  cusolverDnDpotrf_bufferSize:
  cusolverDnCpotrf_bufferSize:
  cusolverDnZpotrf_bufferSize:
  cusolverDnXpotrf_bufferSize:
  cusolverDnXtrtri_bufferSize:
  cusolverDnXsyevdx_bufferSize:
  cusolverDnXsyevBatched_bufferSize:
  cusolverDnSSgesv_bufferSize:
  cusolverDnSHgesv_bufferSize:
  cusolverDnSBgesv_bufferSize:
  cusolverDnSXgesv_bufferSize:
  cusolverDnDDgesv_bufferSize:
  cusolverDnDSgesv_bufferSize:
  cusolverDnDHgesv_bufferSize:
  cusolverDnDBgesv_bufferSize:
  cusolverDnDXgesv_bufferSize:
  cusolverDnCCgesv_bufferSize:
  cusolverDnCKgesv_bufferSize:
  cusolverDnCEgesv_bufferSize:
  cusolverDnCYgesv_bufferSize:
  cusolverDnZZgesv_bufferSize:
  cusolverDnZCgesv_bufferSize:
  cusolverDnZKgesv_bufferSize:
  cusolverDnZEgesv_bufferSize:
  cusolverDnZYgesv_bufferSize:
  cusolverDnSSgels_bufferSize:
  cusolverDnSHgels_bufferSize:
  cusolverDnSBgels_bufferSize:
  cusolverDnSXgels_bufferSize:
  cusolverDnDDgels_bufferSize:
  cusolverDnDSgels_bufferSize:
  cusolverDnDHgels_bufferSize:
  cusolverDnDBgels_bufferSize:
  cusolverDnDXgels_bufferSize:
  cusolverDnCCgels_bufferSize:
  cusolverDnCKgels_bufferSize:
  cusolverDnCEgels_bufferSize:
  cusolverDnCYgels_bufferSize:
  cusolverDnZZgels_bufferSize:
  cusolverDnZCgels_bufferSize:
  cusolverDnZKgels_bufferSize:
  cusolverDnZEgels_bufferSize:
  cusolverDnZYgels_bufferSize:
  cusolverDnSpotri_bufferSize:
  cusolverDnDpotri_bufferSize:
  cusolverDnCpotri_bufferSize:
  cusolverDnZpotri_bufferSize:
  cusolverDnSgetrf_bufferSize:
  cusolverDnDgetrf_bufferSize:
  cusolverDnCgetrf_bufferSize:
  cusolverDnZgetrf_bufferSize:
  cusolverDnXgetrf_bufferSize:
  cusolverDnSgeqrf_bufferSize:
  cusolverDnDgeqrf_bufferSize:
  cusolverDnCgeqrf_bufferSize:
  cusolverDnZgeqrf_bufferSize:
  cusolverDnXgeqrf_bufferSize:
  cusolverDnSorgqr_bufferSize:
  cusolverDnDorgqr_bufferSize:
  cusolverDnCungqr_bufferSize:
  cusolverDnZungqr_bufferSize:
  cusolverDnSormqr_bufferSize:
  cusolverDnDormqr_bufferSize:
  cusolverDnCunmqr_bufferSize:
  cusolverDnZunmqr_bufferSize:
  cusolverDnSsyevd_bufferSize:
  cusolverDnDsyevd_bufferSize:
  cusolverDnCheevd_bufferSize:
  cusolverDnZheevd_bufferSize:
  cusolverDnXsyevd_bufferSize:
  cusolverDnSsyevdx_bufferSize:
  cusolverDnDsyevdx_bufferSize:
  cusolverDnCheevdx_bufferSize:
  cusolverDnZheevdx_bufferSize:
  cusolverDnSsyevj_bufferSize:
  cusolverDnDsyevj_bufferSize:
  cusolverDnCheevj_bufferSize:
  cusolverDnZheevj_bufferSize:
  cusolverDnSsyevjBatched_bufferSize:
  cusolverDnDsyevjBatched_bufferSize:
  cusolverDnCheevjBatched_bufferSize:
  cusolverDnZheevjBatched_bufferSize:
  cusolverDnSsygvd_bufferSize:
  cusolverDnDsygvd_bufferSize:
  cusolverDnChegvd_bufferSize:
  cusolverDnZhegvd_bufferSize:
  cusolverDnSsygvj_bufferSize:
  cusolverDnDsygvj_bufferSize:
  cusolverDnChegvj_bufferSize:
  cusolverDnZhegvj_bufferSize:
  cusolverDnSgesvd_bufferSize:
  cusolverDnDgesvd_bufferSize:
  cusolverDnCgesvd_bufferSize:
  cusolverDnZgesvd_bufferSize:
  cusolverDnXgesvd_bufferSize:
  cusolverDnSgesvdj_bufferSize:
  cusolverDnDgesvdj_bufferSize:
  cusolverDnCgesvdj_bufferSize:
  cusolverDnZgesvdj_bufferSize:
  cusolverDnSgesvdjBatched_bufferSize:
  cusolverDnDgesvdjBatched_bufferSize:
  cusolverDnCgesvdjBatched_bufferSize:
  cusolverDnZgesvdjBatched_bufferSize:
---
area: cusolver
defaults:
  blocker: A direct method stands in for Jacobi's, so there are no sweeps and no residual to report. Remove the call, or compute the residual from the result.
rules:
  "cusolverDnXsyevjGet*":
  "cusolverDnXgesvdjGet*":
---
area: cusolver
defaults:
  blocker: oneMKL's LAPACK runs on one device. Use the cusolverDn routine, which migrates, or ScaLAPACK.
rules:
  <cusolverMg.h>:
  "cusolverMg*":
  "cudaLibMg*":
