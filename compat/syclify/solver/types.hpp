// cuSOLVER's enumerations.
#pragma once

#include <syclify/blas/types.hpp>

/// Defined where the CUDA library's header was included, with the version that these helpers follow.
#define SYCLIFY_SOLVER
#define SYCLIFY_SOLVER_MAJOR 11
#define SYCLIFY_SOLVER_MINOR 7
#define SYCLIFY_SOLVER_PATCH 5
#define SYCLIFY_SOLVER_VERSION 11705

namespace syclify::solver::types {

/// Which eigenvalue problem is solved, and how much of it.
enum eig_type : int { eig_type_1 = 1, eig_type_2 = 2, eig_type_3 = 3 };
enum eig_mode : int { eig_mode_novector = 0, eig_mode_vector = 1 };
enum eig_range : int { eig_range_all = 1001, eig_range_i = 1002, eig_range_v = 1003 };

} // namespace syclify::solver::types
