#pragma once
#include "check.h"
#include <cublas_v2.h>

inline cublasHandle_t handle;
constexpr cublasOperation_t operations[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
constexpr cublasFillMode_t fills[] = {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};
constexpr cublasDiagType_t diagonals[] = {CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT};
constexpr cublasSideMode_t sides[] = {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT};
constexpr int m = 5, n = 3, k = 7, lda = 9, ldb = 8, ldc = 11, batch = 3;

// Runs checks with a fresh handle, on a stream of their own.
inline void withHandle(void (*checks)()) {
    cudaStream_t stream, got;
    cudaStreamCreate(&stream);
    OK(cublasCreate(&handle));
    OK(cublasSetStream(handle, stream));
    EXPECT(cublasGetStream(handle, &got) == CUBLAS_STATUS_SUCCESS && got == stream);
    checks();
    OK(cublasDestroy(handle));
    cudaStreamDestroy(stream);
}

// Runs check(alpha, beta) with the coefficients on the host, then on the device.
template <class T, class Check> void inEachPointerMode(Check check) {
    const Buffer<T> onDevice({alphaOf<T>, betaOf<T>});
    OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    check(&onDevice[0], &onDevice[1]);
    OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
    check(&alphaOf<T>, &betaOf<T>);
}

// Sets each matrix of a batch of products in `want`, which is one column of all C's memory.
template <class In, class Out>
Dense products(const Array<In> &a, const Array<In> &b, const Array<Out> &c, int ta, int tb, Z alpha, Z beta, int count,
               int strideA = 0, int strideB = 0, int strideC = 0) {
    Dense want = c.was(c.size, 1, columns(0));
    for (int i = 0; i < count; ++i) {
        const Place place = columns(ldc, i * strideC);
        const Dense one = a.operand(ta, m, k, columns(lda, i * strideA)) * b.operand(tb, k, n, columns(ldb, i * strideB)) * alpha + c.was(m, n, place) * beta;
        for (int e = 0; e < m * n; ++e) want.at[place(e % m, e / m)] = one.at[e];
    }
    return want;
}
