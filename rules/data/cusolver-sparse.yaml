area: cusolver
defaults: {include: solver/sparse.hpp}
rules:
  cusolverSpHandle_t: syclify::solver::sparse_handle
  cusolverSpContext: syclify::solver::sparse_handle_state
  csrcholInfo_t: syclify::solver::cholesky_factors
  csrcholInfoHost_t: syclify::solver::host_cholesky_factors
  csrqrInfo_t: syclify::solver::qr_factors
  csrqrInfoHost_t: syclify::solver::host_qr_factors
  cusolverSpSetStream: syclify::solver::set_stream
  cusolverSpGetStream: syclify::solver::get_stream
  cusolverSpCreate: syclify::solver::create
  cusolverSpDestroy: syclify::solver::destroy
  cusolverSpCreateCsrcholInfo: syclify::solver::create
  cusolverSpDestroyCsrcholInfo: syclify::solver::destroy
  cusolverSpCreateCsrcholInfoHost: syclify::solver::create
  cusolverSpDestroyCsrcholInfoHost: syclify::solver::destroy
  cusolverSpCreateCsrqrInfo: syclify::solver::create
  cusolverSpDestroyCsrqrInfo: syclify::solver::destroy
  cusolverSpCreateCsrqrInfoHost: syclify::solver::create
  cusolverSpDestroyCsrqrInfoHost: syclify::solver::destroy
  cusolverSpXcsrcholAnalysis: syclify::solver::analyse
  cusolverSpXcsrcholAnalysisHost: syclify::solver::analyse
  cusolverSpXcsrqrAnalysis: syclify::solver::analyse
  cusolverSpXcsrqrAnalysisHost: syclify::solver::analyse
  cusolverSpXcsrqrAnalysisBatched: syclify::solver::analyse
  cusolverSpXcsrissymHost: syclify::solver::is_symmetric
  cusolverSpXcsrpermHost: syclify::solver::permute
---
area: cusolver
defaults: {include: solver/sparse.hpp, differs: "The order has the same aim as cuSOLVER's, and is not the same order."}
rules:
  cusolverSpXcsrsymrcmHost: syclify::solver::order_by_band
  cusolverSpXcsrsymamdHost: syclify::solver::order_by_degree
  cusolverSpXcsrsymmdqHost: syclify::solver::order_by_degree
  cusolverSpXcsrmetisndHost: syclify::solver::order_by_dissection
---
area: cusolver
defaults:
  include: solver/sparse.hpp
  differs: oneMKL's PARDISO solves on the host, with LU in place of QR. A small pivot's place is counted in its order of the rows.
rules:
  cusolverSpScsrlsvchol: syclify::solver::solve_definite<float>
  cusolverSpDcsrlsvchol: syclify::solver::solve_definite<double>
  cusolverSpCcsrlsvchol: syclify::solver::solve_definite<syclify::float2>
  cusolverSpZcsrlsvchol: syclify::solver::solve_definite<syclify::double2>
  cusolverSpScsrlsvcholHost: syclify::solver::solve_definite<float>
  cusolverSpDcsrlsvcholHost: syclify::solver::solve_definite<double>
  cusolverSpCcsrlsvcholHost: syclify::solver::solve_definite<syclify::float2>
  cusolverSpZcsrlsvcholHost: syclify::solver::solve_definite<syclify::double2>
  cusolverSpScsrlsvqr: syclify::solver::solve_square<float>
  cusolverSpDcsrlsvqr: syclify::solver::solve_square<double>
  cusolverSpCcsrlsvqr: syclify::solver::solve_square<syclify::float2>
  cusolverSpZcsrlsvqr: syclify::solver::solve_square<syclify::double2>
  cusolverSpScsrlsvqrHost: syclify::solver::solve_square<float>
  cusolverSpDcsrlsvqrHost: syclify::solver::solve_square<double>
  cusolverSpCcsrlsvqrHost: syclify::solver::solve_square<syclify::float2>
  cusolverSpZcsrlsvqrHost: syclify::solver::solve_square<syclify::double2>
  cusolverSpScsrlsvluHost: syclify::solver::solve_square<float>
  cusolverSpDcsrlsvluHost: syclify::solver::solve_square<double>
  cusolverSpCcsrlsvluHost: syclify::solver::solve_square<syclify::float2>
  cusolverSpZcsrlsvluHost: syclify::solver::solve_square<syclify::double2>
  cusolverSpScsrcholFactor: syclify::solver::factor_definite<float>
  cusolverSpDcsrcholFactor: syclify::solver::factor_definite<double>
  cusolverSpCcsrcholFactor: syclify::solver::factor_definite<syclify::float2>
  cusolverSpZcsrcholFactor: syclify::solver::factor_definite<syclify::double2>
  cusolverSpScsrcholFactorHost: syclify::solver::factor_definite<float>
  cusolverSpDcsrcholFactorHost: syclify::solver::factor_definite<double>
  cusolverSpCcsrcholFactorHost: syclify::solver::factor_definite<syclify::float2>
  cusolverSpZcsrcholFactorHost: syclify::solver::factor_definite<syclify::double2>
  cusolverSpScsrcholSolve: syclify::solver::solve_factored<float>
  cusolverSpDcsrcholSolve: syclify::solver::solve_factored<double>
  cusolverSpCcsrcholSolve: syclify::solver::solve_factored<syclify::float2>
  cusolverSpZcsrcholSolve: syclify::solver::solve_factored<syclify::double2>
  cusolverSpScsrcholSolveHost: syclify::solver::solve_factored<float>
  cusolverSpDcsrcholSolveHost: syclify::solver::solve_factored<double>
  cusolverSpCcsrcholSolveHost: syclify::solver::solve_factored<syclify::float2>
  cusolverSpZcsrcholSolveHost: syclify::solver::solve_factored<syclify::double2>
  cusolverSpScsrcholZeroPivot: syclify::solver::zero_pivot
  cusolverSpDcsrcholZeroPivot: syclify::solver::zero_pivot
  cusolverSpCcsrcholZeroPivot: syclify::solver::zero_pivot
  cusolverSpZcsrcholZeroPivot: syclify::solver::zero_pivot
  cusolverSpScsrcholZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpDcsrcholZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpCcsrcholZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpZcsrcholZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpScsrqrSetup: syclify::solver::load_least_squares<float>
  cusolverSpDcsrqrSetup: syclify::solver::load_least_squares<double>
  cusolverSpCcsrqrSetup: syclify::solver::load_least_squares<syclify::float2>
  cusolverSpZcsrqrSetup: syclify::solver::load_least_squares<syclify::double2>
  cusolverSpScsrqrSetupHost: syclify::solver::load_least_squares<float>
  cusolverSpDcsrqrSetupHost: syclify::solver::load_least_squares<double>
  cusolverSpCcsrqrSetupHost: syclify::solver::load_least_squares<syclify::float2>
  cusolverSpZcsrqrSetupHost: syclify::solver::load_least_squares<syclify::double2>
  cusolverSpScsrqrFactor: syclify::solver::factor_least_squares<float>
  cusolverSpDcsrqrFactor: syclify::solver::factor_least_squares<double>
  cusolverSpCcsrqrFactor: syclify::solver::factor_least_squares<syclify::float2>
  cusolverSpZcsrqrFactor: syclify::solver::factor_least_squares<syclify::double2>
  cusolverSpScsrqrFactorHost: syclify::solver::factor_least_squares<float>
  cusolverSpDcsrqrFactorHost: syclify::solver::factor_least_squares<double>
  cusolverSpCcsrqrFactorHost: syclify::solver::factor_least_squares<syclify::float2>
  cusolverSpZcsrqrFactorHost: syclify::solver::factor_least_squares<syclify::double2>
  cusolverSpScsrqrSolve: syclify::solver::solve_least_squares<float>
  cusolverSpDcsrqrSolve: syclify::solver::solve_least_squares<double>
  cusolverSpCcsrqrSolve: syclify::solver::solve_least_squares<syclify::float2>
  cusolverSpZcsrqrSolve: syclify::solver::solve_least_squares<syclify::double2>
  cusolverSpScsrqrSolveHost: syclify::solver::solve_least_squares<float>
  cusolverSpDcsrqrSolveHost: syclify::solver::solve_least_squares<double>
  cusolverSpCcsrqrSolveHost: syclify::solver::solve_least_squares<syclify::float2>
  cusolverSpZcsrqrSolveHost: syclify::solver::solve_least_squares<syclify::double2>
  cusolverSpScsrqrZeroPivot: syclify::solver::zero_pivot
  cusolverSpDcsrqrZeroPivot: syclify::solver::zero_pivot
  cusolverSpCcsrqrZeroPivot: syclify::solver::zero_pivot
  cusolverSpZcsrqrZeroPivot: syclify::solver::zero_pivot
  cusolverSpScsrqrZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpDcsrqrZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpCcsrqrZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpZcsrqrZeroPivotHost: syclify::solver::zero_pivot
  cusolverSpScsrqrsvBatched: syclify::solver::solve_least_squares_batched<float>
  cusolverSpDcsrqrsvBatched: syclify::solver::solve_least_squares_batched<double>
  cusolverSpCcsrqrsvBatched: syclify::solver::solve_least_squares_batched<syclify::float2>
  cusolverSpZcsrqrsvBatched: syclify::solver::solve_least_squares_batched<syclify::double2>
---
area: cusolver
defaults: {include: solver.hpp, differs: "The size is a token, since the helpers allocate what they need."}
rules:
  cusolverSpXcsrperm_bufferSizeHost: syclify::solver::buffer_size
  cusolverSpScsrcholBufferInfo: syclify::solver::buffer_size
  cusolverSpDcsrcholBufferInfo: syclify::solver::buffer_size
  cusolverSpCcsrcholBufferInfo: syclify::solver::buffer_size
  cusolverSpZcsrcholBufferInfo: syclify::solver::buffer_size
  cusolverSpScsrcholBufferInfoHost: syclify::solver::buffer_size
  cusolverSpDcsrcholBufferInfoHost: syclify::solver::buffer_size
  cusolverSpCcsrcholBufferInfoHost: syclify::solver::buffer_size
  cusolverSpZcsrcholBufferInfoHost: syclify::solver::buffer_size
  cusolverSpScsrqrBufferInfo: syclify::solver::buffer_size
  cusolverSpDcsrqrBufferInfo: syclify::solver::buffer_size
  cusolverSpCcsrqrBufferInfo: syclify::solver::buffer_size
  cusolverSpZcsrqrBufferInfo: syclify::solver::buffer_size
  cusolverSpScsrqrBufferInfoHost: syclify::solver::buffer_size
  cusolverSpDcsrqrBufferInfoHost: syclify::solver::buffer_size
  cusolverSpCcsrqrBufferInfoHost: syclify::solver::buffer_size
  cusolverSpZcsrqrBufferInfoHost: syclify::solver::buffer_size
  cusolverSpScsrqrBufferInfoBatched: syclify::solver::buffer_size
  cusolverSpDcsrqrBufferInfoBatched: syclify::solver::buffer_size
  cusolverSpCcsrqrBufferInfoBatched: syclify::solver::buffer_size
  cusolverSpZcsrqrBufferInfoBatched: syclify::solver::buffer_size
---
area: cusolver
defaults:
  blocker: oneMKL's sparse solver does not give out its factors, ranks or eigenvalues. Use cusolverSp's csrlsv, csrchol or csrqr routines, which migrate, or a dense routine for a small matrix.
rules:
  "cusolverSp*":
  "cusolverRf*":
  "CUSOLVERRF_*":
