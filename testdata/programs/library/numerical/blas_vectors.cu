// cuBLAS levels 1 and 2, handles and copies.
#include "blas.h"
#include <cstring>

namespace {

constexpr int incx = 2, incy = -3;
const Place X = strided(k, incx), Y = strided(k, incy);
double magnitude(Z z) { return fabs(z.real()) + fabs(z.imag()); }

template <class T, int Sign, class Index, class F> void extreme(F f) {
    Array<T> x;
    const auto v = x.was(k, 1, X).at;
    Index got = -1;
    OK(f(handle, k, x, incx, &got));
    EXPECT(got == 1 + std::max_element(v.begin(), v.end(), [](Z a, Z b) { return Sign * magnitude(a) < Sign * magnitude(b); }) - v.begin());
    EXPECT(f(handle, 0, x, 1, &got) == 0 && got == 0);
}
template <class T, class F> void amax(F f) { extreme<T, 1, int>(f); }
template <class T, class F> void amin(F f) { extreme<T, -1, int>(f); }
template <class T, class F> void amax64(F f) { extreme<T, 1, int64_t>(f); }
template <class T, class F> void amin64(F f) { extreme<T, -1, int64_t>(f); }

template <class T, class F> void asum(F f) {
    Array<T> x;
    Real<T> got, want = 0;
    for (Z z : x.was(k, 1, X).at) want += magnitude(z);
    EXPECT(f(handle, k, x, incx, &got) == 0 && near<T>(got, want));
    EXPECT(f(handle, k, x, -1, &got) == 0 && got == 0);
}
template <class T, class F> void nrm2(F f) {
    Array<T> x;
    Real<T> got;
    const Dense v = x.was(k, 1, X);
    EXPECT(f(handle, k, x, incx, &got) == 0 && near<T>(got, sqrt((v.op(2) * v)(0))));
}
template <class T, int How = 1, class F> void dot(F f) {
    Array<T> x, y, onDevice(1);
    const Dense want = x.was(k, 1, X).op(How) * y.was(k, 1, Y);
    T got;
    EXPECT(f(handle, k, x, incx, y, incy, &got) == 0 && near<T>(value(got), want(0)));
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
    EXPECT(f(handle, k, x, incx, y, incy, onDevice) == 0 && onDevice.holds(want, columns(1)));
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
}
template <class T, class F> void dotc(F f) { dot<T, 2>(f); }
// A running total in float would be wrong in its fourth digit.
template <class T, class Sum, class Dot> void longSums(Sum asum, Dot dot, int how) {
    constexpr int size = 1000003;
    const T item = make<T>({0.3, 0.1}), last = make<T>({100, -200});
    Buffer<T> x(std::vector<T>(size, item));
    x[size - 1] = last;
    const Z a = value(item), z = value(last), first = how == 2 ? conj(a) : a, end = how == 2 ? conj(z) : z;
    float sum;
    T product;
    EXPECT(asum(handle, size, x, 1, &sum) == 0 && fabs(sum / (magnitude(a) * (size - 1) + magnitude(z)) - 1) < 2e-6);
    EXPECT(dot(handle, size, x, 1, x, -1, &product) == 0 && std::abs(value(product) / (first * a * (size - 2.0) + first * z + end * a) - 1.0) < 2e-6);
}
template <class T, class F> void axpy(F f) {
    inEachPointerMode<T>([&](const T *alpha, const T *) {
        Array<T> x, y;
        EXPECT(f(handle, k, alpha, x, incx, y, incy) == 0 && y.holds(x.was(k, 1, X) * value(*alpha) + y.was(k, 1, Y), Y));
        OK(f(handle, 0, alpha, nullptr, 1, nullptr, 1));
    });
}
template <class T, class S = T, class F> void scal(F f) {
    inEachPointerMode<S>([&](const S *alpha, const S *) {
        Array<T> x;
        EXPECT(f(handle, k, alpha, x, incx) == 0 && x.holds(x.was(k, 1, X) * value(*alpha), X));
    });
}
template <class T, class F> void scalReal(F f) { scal<T, Real<T>>(f); }
template <class T, class F> void copy(F f) {
    Array<T> x, y;
    EXPECT(f(handle, k, x, incx, y, incy) == 0 && y.holds(x.was(k, 1, X), Y));
}
template <class T, class F> void swap(F f) {
    Array<T> x, y;
    EXPECT(f(handle, k, x, incx, y, incy) == 0 && y.holds(x.was(k, 1, X), Y) && x.holds(y.was(k, 1, Y), X));
}
template <class T> bool rotated(const Array<T> &x, const Array<T> &y, Z xx, Z xy, Z yx, Z yy) {
    const Dense u = x.was(k, 1, X), v = y.was(k, 1, Y);
    return x.holds(u * xx + v * xy, X) && y.holds(u * yx + v * yy, Y);
}
template <class T, class S = T, class F> void rot(F f) {
    Array<T> x, y;
    const Real<T> c = 0.5;
    EXPECT(f(handle, k, x, incx, y, incy, &c, &betaOf<S>) == 0 && rotated(x, y, c, value(betaOf<S>), -conj(value(betaOf<S>)), c));
}
template <class T, class F> void rotReal(F f) { rot<T, Real<T>>(f); }
template <class T, class F> void rotg(F f) {
    T a = alphaOf<T>, b = betaOf<T>, s;
    Real<T> c;
    OK(f(handle, &a, &b, &c, &s));
    const Z x = value(alphaOf<T>), y = value(betaOf<T>);
    EXPECT(near<T>(Z(c) * x + value(s) * y, value(a)) && near<T>(Z(c) * y, conj(value(s)) * x) && near<T>(c * c + norm(value(s)), 1));
}
template <class T, class F> void rotm(F f) {
    Array<T> x, y;
    const T param[] = {-1, 2, 3, 4, 5};
    EXPECT(f(handle, k, x, incx, y, incy, param) == 0 && rotated(x, y, 2, 4, 3, 5));
}
template <class T, class F> void rotmg(F f) {
    T d1 = 4, d2 = 1, x = 3, y = 1, param[5] = {};
    EXPECT(f(handle, &d1, &d2, &x, &y, param) == 0 && param[0] == 0);
    EXPECT(near<T>(param[2] * 3 + y, 0) && near<T>(3 + param[3] * y, x) && near<T>(d1 * x * x, 37));
}

enum Storage { Full, Band, Packed };
constexpr int bands = 2;
Place band(int below, int above) { return [=](int i, int j) { return i - j > below || j - i > above ? -1 : above + i - j + j * lda; }; }
Place stored(Storage storage, bool upper) {
    if (storage == Band) return upper ? band(0, bands) : band(bands, 0);
    if (storage == Full) return half_of(upper, columns(lda));
    return half_of(upper, [=](int i, int j) { return upper ? i + j * (j + 1) / 2 : i + (2 * k - j - 1) * j / 2; });
}

template <class T, Storage S = Full, class F> void gemv(F f) {
    for (auto op : operations) inEachPointerMode<T>([&](const T *alpha, const T *beta) {
        Array<T> a, x, y;
        const Dense A = a.was(m, k, S == Band ? band(1, bands) : columns(lda)).op(op);
        if constexpr (S == Band) OK(f(handle, op, m, k, 1, bands, alpha, a, lda, x, incx, beta, y, incy));
        else OK(f(handle, op, m, k, alpha, a, lda, x, incx, beta, y, incy));
        const Place out = strided(A.rows, incy);
        EXPECT(y.holds(A * x.was(A.cols, 1, X) * value(*alpha) + y.was(A.rows, 1, out) * value(*beta), out));
    });
}
template <class T, class F> void gbmv(F f) { gemv<T, Band>(f); }

template <class T, Storage S, bool Hermitian, class F> void mirroredProduct(F f) {
    for (auto fill : fills) {
        Array<T> a, x, y;
        const T *alpha = &alphaOf<T>, *beta = &betaOf<T>;
        if constexpr (S == Full) OK(f(handle, fill, k, alpha, a, lda, x, incx, beta, y, incy));
        else if constexpr (S == Band) OK(f(handle, fill, k, bands, alpha, a, lda, x, incx, beta, y, incy));
        else OK(f(handle, fill, k, alpha, a, x, incx, beta, y, incy));
        EXPECT(y.holds(a.was(k, k, stored(S, fill)).mirrored(fill, Hermitian) * x.was(k, 1, X) * value(*alpha) + y.was(k, 1, Y) * value(*beta), Y));
    }
}
template <class T, class F> void symv(F f) { mirroredProduct<T, Full, false>(f); }
template <class T, class F> void hemv(F f) { mirroredProduct<T, Full, true>(f); }
template <class T, class F> void hbmv(F f) { mirroredProduct<T, Band, true>(f); }
template <class T, class F> void hpmv(F f) { mirroredProduct<T, Packed, true>(f); }

template <class T, Storage S, bool Solve, class F> void triangular(F f) {
    for (auto fill : fills) for (auto op : operations) for (auto unit : diagonals) {
        Array<T> a, x;
        a.dominant(k, stored(S, fill));
        if constexpr (S == Full) OK(f(handle, fill, op, unit, k, a, lda, x, incy));
        else if constexpr (S == Band) OK(f(handle, fill, op, unit, k, bands, a, lda, x, incy));
        else OK(f(handle, fill, op, unit, k, a, x, incy));
        const Dense A = a.was(k, k, stored(S, fill)).triangle(fill, unit).op(op);
        EXPECT(Solve ? near<T>(A * x.now(k, 1, Y), x.was(k, 1, Y)) : x.holds(A * x.was(k, 1, Y), Y));
    }
}
template <class T, class F> void trmv(F f) { triangular<T, Full, false>(f); }
template <class T, class F> void tbmv(F f) { triangular<T, Band, false>(f); }
template <class T, class F> void tpmv(F f) { triangular<T, Packed, false>(f); }
template <class T, class F> void trsv(F f) { triangular<T, Full, true>(f); }
template <class T, class F> void tbsv(F f) { triangular<T, Band, true>(f); }
template <class T, class F> void tpsv(F f) { triangular<T, Packed, true>(f); }

template <class T, int How = 1, class F> void ger(F f) {
    Array<T> a, x, y;
    OK(f(handle, m, k, &alphaOf<T>, x, incx, y, incy, a, lda));
    EXPECT(a.holds(a.was(m, k, columns(lda)) + x.was(m, 1, X) * y.was(k, 1, Y).op(How) * value(alphaOf<T>), columns(lda)));
}
template <class T, class F> void gerc(F f) { ger<T, 2>(f); }

template <class T, Storage S, int How, int Rank, class F> void update(F f) {
    for (auto fill : fills) {
        Array<T> a, x, y;
        const auto alpha = alphaOf<std::conditional_t<How == 2 && Rank == 1, Real<T>, T>>;
        const auto run = [&](auto... matrix) {
            if constexpr (Rank == 1) OK(f(handle, fill, k, &alpha, x, incx, matrix...));
            else OK(f(handle, fill, k, &alpha, x, incx, y, incy, matrix...));
        };
        if constexpr (S == Full) run(a.data, lda);
        else run(a.data);
        const Dense u = x.was(k, 1, X), outer = u * (Rank == 1 ? u : y.was(k, 1, Y)).op(How) * value(alpha);
        EXPECT(a.holds(a.was(k, k, stored(S, fill)).mirrored(fill, How == 2) + outer + outer.op(How) * (Rank - 1), stored(S, fill)));
    }
}
template <class T, class F> void syr(F f) { update<T, Full, 1, 1>(f); }
template <class T, class F> void her(F f) { update<T, Full, 2, 1>(f); }
template <class T, class F> void hpr(F f) { update<T, Packed, 2, 1>(f); }
template <class T, class F> void syr2(F f) { update<T, Full, 1, 2>(f); }
template <class T, class F> void her2(F f) { update<T, Full, 2, 2>(f); }
template <class T, class F> void hpr2(F f) { update<T, Packed, 2, 2>(f); }

template <class Set, class Get, class SetAsync, class GetAsync> void copyMatrices(Set set, Get get, SetAsync setAsync, GetAsync getAsync) {
    Array<double> source;
    const std::vector<double> host = source.all();
    for (bool async : {false, true}) {
        Array<double> device, matrix;
        OK(async ? setAsync(m, n, 8, host.data(), lda, device, ldb, 0) : set(m, n, 8, host.data(), lda, device, ldb));
        OK(async ? getAsync(m, n, 8, device, ldb, matrix, ldc, 0) : get(m, n, 8, device, ldb, matrix, ldc));
        EXPECT(matrix.holds(source.was(m, n, columns(lda)), columns(ldc)));
    }
}
template <class Set, class Get, class SetAsync, class GetAsync> void copyVectors(Set set, Get get, SetAsync setAsync, GetAsync getAsync) {
    Array<double> source;
    const std::vector<double> host = source.all();
    for (bool async : {false, true}) {
        Array<double> device, vector;
        OK(async ? setAsync(k, 8, host.data(), 2, device, 3, 0) : set(k, 8, host.data(), 2, device, 3));
        OK(async ? getAsync(k, 8, device, 3, vector, 1, 0) : get(k, 8, device, 3, vector, 1));
        EXPECT(vector.holds(source.was(k, 1, X), columns(1)));
        EXPECT(set(k, 8, host.data(), 0, device, 1) == CUBLAS_STATUS_INVALID_VALUE);
    }
}

void secondNames() {
    cublasHandle_t other;
    cudaStream_t stream;
    cublasPointerMode_t pointers;
    int version;
    OK(cublasCreate_v2(&other)), OK(cublasSetWorkspace_v2(other, nullptr, 0));
    EXPECT(cublasSetStream_v2(other, cudaStreamPerThread) == 0 && cublasGetStream_v2(other, &stream) == 0 && stream == cudaStreamPerThread);
    EXPECT(cublasSetPointerMode_v2(other, CUBLAS_POINTER_MODE_DEVICE) == 0 && cublasGetPointerMode_v2(other, &pointers) == 0 && pointers == CUBLAS_POINTER_MODE_DEVICE);
    EXPECT(cublasGetVersion_v2(other, &version) == 0 && version == CUBLAS_VERSION);
    OK(cublasDestroy_v2(other));
}

void settings() {
    cublasPointerMode_t pointers;
    cublasMath_t math;
    cublasAtomicsMode_t atomics;
    int version;
    EXPECT(cublasGetPointerMode(handle, &pointers) == 0 && pointers == CUBLAS_POINTER_MODE_HOST);
    EXPECT(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH) == 0 && cublasGetMathMode(handle, &math) == 0 && math == 3);
    OK(cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH));
    EXPECT(cublasSetAtomicsMode(handle, CUBLAS_ATOMICS_ALLOWED) == 0 && cublasGetAtomicsMode(handle, &atomics) == 0 && atomics == 1);
    EXPECT(cublasGetVersion(handle, &version) == 0 && version / 10000 == CUBLAS_VER_MAJOR);
    OK(cublasSetWorkspace(handle, nullptr, 0));
    OK(cublasLoggerConfigure(0, 0, 0, nullptr));
    EXPECT(!strcmp(cublasGetStatusName(CUBLAS_STATUS_ALLOC_FAILED), "CUBLAS_STATUS_ALLOC_FAILED") && *cublasGetStatusString(CUBLAS_STATUS_SUCCESS));
    Array<float> a;
    const float one = 1;
    EXPECT(cublasSscal(nullptr, 1, &one, a, 1) == CUBLAS_STATUS_NOT_INITIALIZED);
    EXPECT(cublasSgemv(handle, CUBLAS_OP_N, m, n, &one, a, m - 1, a, 1, &one, a, 1) == CUBLAS_STATUS_INVALID_VALUE);
    EXPECT(cublasSgemv(handle, CUBLAS_OP_N, m, n, &one, a, m, a, 0, &one, a, 1) == CUBLAS_STATUS_INVALID_VALUE);
    EXPECT(cublasSgemv(handle, cublasOperation_t(7), m, n, &one, a, m, a, 1, &one, a, 1) == CUBLAS_STATUS_INVALID_VALUE);
    OK(cudaGetLastError());
}

void checks() {
    settings(), secondNames();
    longSums<float>(cublasSasum, cublasSdot, 1), longSums<cuComplex>(cublasScasum, cublasCdotu, 1), longSums<cuComplex>(cublasScasum, cublasCdotc, 2);
    copyMatrices(cublasSetMatrix, cublasGetMatrix, cublasSetMatrixAsync, cublasGetMatrixAsync);
    copyMatrices(cublasSetMatrix_64, cublasGetMatrix_64, cublasSetMatrixAsync_64, cublasGetMatrixAsync_64);
    copyVectors(cublasSetVector, cublasGetVector, cublasSetVectorAsync, cublasGetVectorAsync);
    copyVectors(cublasSetVector_64, cublasGetVector_64, cublasSetVectorAsync_64, cublasGetVectorAsync_64);
    EACH(amax, cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax);
    EACH(amax, cublasIsamax_v2, cublasIdamax_v2, cublasIcamax_v2, cublasIzamax_v2);
    EACH(amax64, cublasIsamax_64, cublasIdamax_64, cublasIcamax_64, cublasIzamax_64);
    EACH(amax64, cublasIsamax_v2_64, cublasIdamax_v2_64, cublasIcamax_v2_64, cublasIzamax_v2_64);
    EACH(amin, cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin);
    EACH(amin, cublasIsamin_v2, cublasIdamin_v2, cublasIcamin_v2, cublasIzamin_v2);
    EACH(amin64, cublasIsamin_64, cublasIdamin_64, cublasIcamin_64, cublasIzamin_64);
    EACH(amin64, cublasIsamin_v2_64, cublasIdamin_v2_64, cublasIcamin_v2_64, cublasIzamin_v2_64);
    EACH(asum, cublasSasum, cublasDasum, cublasScasum, cublasDzasum);
    EACH(asum, cublasSasum_v2, cublasDasum_v2, cublasScasum_v2, cublasDzasum_v2);
    EACH(asum, cublasSasum_64, cublasDasum_64, cublasScasum_64, cublasDzasum_64);
    EACH(asum, cublasSasum_v2_64, cublasDasum_v2_64, cublasScasum_v2_64, cublasDzasum_v2_64);
    EACH(nrm2, cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2);
    EACH(nrm2, cublasSnrm2_v2, cublasDnrm2_v2, cublasScnrm2_v2, cublasDznrm2_v2);
    EACH(nrm2, cublasSnrm2_64, cublasDnrm2_64, cublasScnrm2_64, cublasDznrm2_64);
    EACH(nrm2, cublasSnrm2_v2_64, cublasDnrm2_v2_64, cublasScnrm2_v2_64, cublasDznrm2_v2_64);
    EACH(dot, cublasSdot, cublasDdot, cublasCdotu, cublasZdotu), COMPLEX(dotc, cublasCdotc, cublasZdotc);
    EACH(dot, cublasSdot_v2, cublasDdot_v2, cublasCdotu_v2, cublasZdotu_v2), COMPLEX(dotc, cublasCdotc_v2, cublasZdotc_v2);
    EACH(dot, cublasSdot_64, cublasDdot_64, cublasCdotu_64, cublasZdotu_64), COMPLEX(dotc, cublasCdotc_64, cublasZdotc_64);
    EACH(dot, cublasSdot_v2_64, cublasDdot_v2_64, cublasCdotu_v2_64, cublasZdotu_v2_64), COMPLEX(dotc, cublasCdotc_v2_64, cublasZdotc_v2_64);
    EACH(axpy, cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy);
    EACH(axpy, cublasSaxpy_v2, cublasDaxpy_v2, cublasCaxpy_v2, cublasZaxpy_v2);
    EACH(axpy, cublasSaxpy_64, cublasDaxpy_64, cublasCaxpy_64, cublasZaxpy_64);
    EACH(axpy, cublasSaxpy_v2_64, cublasDaxpy_v2_64, cublasCaxpy_v2_64, cublasZaxpy_v2_64);
    EACH(scal, cublasSscal, cublasDscal, cublasCscal, cublasZscal), COMPLEX(scalReal, cublasCsscal, cublasZdscal);
    EACH(scal, cublasSscal_v2, cublasDscal_v2, cublasCscal_v2, cublasZscal_v2), COMPLEX(scalReal, cublasCsscal_v2, cublasZdscal_v2);
    EACH(scal, cublasSscal_64, cublasDscal_64, cublasCscal_64, cublasZscal_64), COMPLEX(scalReal, cublasCsscal_64, cublasZdscal_64);
    EACH(scal, cublasSscal_v2_64, cublasDscal_v2_64, cublasCscal_v2_64, cublasZscal_v2_64), COMPLEX(scalReal, cublasCsscal_v2_64, cublasZdscal_v2_64);
    EACH(copy, cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy);
    EACH(copy, cublasScopy_v2, cublasDcopy_v2, cublasCcopy_v2, cublasZcopy_v2);
    EACH(copy, cublasScopy_64, cublasDcopy_64, cublasCcopy_64, cublasZcopy_64);
    EACH(copy, cublasScopy_v2_64, cublasDcopy_v2_64, cublasCcopy_v2_64, cublasZcopy_v2_64);
    EACH(swap, cublasSswap, cublasDswap, cublasCswap, cublasZswap);
    EACH(swap, cublasSswap_v2, cublasDswap_v2, cublasCswap_v2, cublasZswap_v2);
    EACH(swap, cublasSswap_64, cublasDswap_64, cublasCswap_64, cublasZswap_64);
    EACH(swap, cublasSswap_v2_64, cublasDswap_v2_64, cublasCswap_v2_64, cublasZswap_v2_64);
    EACH(rot, cublasSrot, cublasDrot, cublasCrot, cublasZrot), COMPLEX(rotReal, cublasCsrot, cublasZdrot);
    EACH(rot, cublasSrot_v2, cublasDrot_v2, cublasCrot_v2, cublasZrot_v2), COMPLEX(rotReal, cublasCsrot_v2, cublasZdrot_v2);
    EACH(rot, cublasSrot_64, cublasDrot_64, cublasCrot_64, cublasZrot_64), COMPLEX(rotReal, cublasCsrot_64, cublasZdrot_64);
    EACH(rot, cublasSrot_v2_64, cublasDrot_v2_64, cublasCrot_v2_64, cublasZrot_v2_64), COMPLEX(rotReal, cublasCsrot_v2_64, cublasZdrot_v2_64);
    EACH(rotg, cublasSrotg, cublasDrotg, cublasCrotg, cublasZrotg);
    EACH(rotg, cublasSrotg_v2, cublasDrotg_v2, cublasCrotg_v2, cublasZrotg_v2);
    REAL(rotm, cublasSrotm, cublasDrotm), REAL(rotmg, cublasSrotmg, cublasDrotmg);
    REAL(rotm, cublasSrotm_v2, cublasDrotm_v2), REAL(rotmg, cublasSrotmg_v2, cublasDrotmg_v2);
    REAL(rotm, cublasSrotm_64, cublasDrotm_64);
    REAL(rotm, cublasSrotm_v2_64, cublasDrotm_v2_64);

    EACH(gemv, cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv);
    EACH(gemv, cublasSgemv_v2, cublasDgemv_v2, cublasCgemv_v2, cublasZgemv_v2);
    EACH(gemv, cublasSgemv_64, cublasDgemv_64, cublasCgemv_64, cublasZgemv_64);
    EACH(gemv, cublasSgemv_v2_64, cublasDgemv_v2_64, cublasCgemv_v2_64, cublasZgemv_v2_64);
    EACH(gbmv, cublasSgbmv, cublasDgbmv, cublasCgbmv, cublasZgbmv);
    EACH(gbmv, cublasSgbmv_v2, cublasDgbmv_v2, cublasCgbmv_v2, cublasZgbmv_v2);
    EACH(gbmv, cublasSgbmv_64, cublasDgbmv_64, cublasCgbmv_64, cublasZgbmv_64);
    EACH(gbmv, cublasSgbmv_v2_64, cublasDgbmv_v2_64, cublasCgbmv_v2_64, cublasZgbmv_v2_64);
    EACH(symv, cublasSsymv, cublasDsymv, cublasCsymv, cublasZsymv), COMPLEX(hemv, cublasChemv, cublasZhemv);
    EACH(symv, cublasSsymv_v2, cublasDsymv_v2, cublasCsymv_v2, cublasZsymv_v2), COMPLEX(hemv, cublasChemv_v2, cublasZhemv_v2);
    EACH(symv, cublasSsymv_64, cublasDsymv_64, cublasCsymv_64, cublasZsymv_64), COMPLEX(hemv, cublasChemv_64, cublasZhemv_64);
    EACH(symv, cublasSsymv_v2_64, cublasDsymv_v2_64, cublasCsymv_v2_64, cublasZsymv_v2_64), COMPLEX(hemv, cublasChemv_v2_64, cublasZhemv_v2_64);
    EACH(hbmv, cublasSsbmv, cublasDsbmv, cublasChbmv, cublasZhbmv);
    EACH(hbmv, cublasSsbmv_v2, cublasDsbmv_v2, cublasChbmv_v2, cublasZhbmv_v2);
    EACH(hbmv, cublasSsbmv_64, cublasDsbmv_64, cublasChbmv_64, cublasZhbmv_64);
    EACH(hbmv, cublasSsbmv_v2_64, cublasDsbmv_v2_64, cublasChbmv_v2_64, cublasZhbmv_v2_64);
    EACH(hpmv, cublasSspmv, cublasDspmv, cublasChpmv, cublasZhpmv);
    EACH(hpmv, cublasSspmv_v2, cublasDspmv_v2, cublasChpmv_v2, cublasZhpmv_v2);
    EACH(hpmv, cublasSspmv_64, cublasDspmv_64, cublasChpmv_64, cublasZhpmv_64);
    EACH(hpmv, cublasSspmv_v2_64, cublasDspmv_v2_64, cublasChpmv_v2_64, cublasZhpmv_v2_64);
    EACH(trmv, cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv);
    EACH(trmv, cublasStrmv_v2, cublasDtrmv_v2, cublasCtrmv_v2, cublasZtrmv_v2);
    EACH(trmv, cublasStrmv_64, cublasDtrmv_64, cublasCtrmv_64, cublasZtrmv_64);
    EACH(trmv, cublasStrmv_v2_64, cublasDtrmv_v2_64, cublasCtrmv_v2_64, cublasZtrmv_v2_64);
    EACH(tbmv, cublasStbmv, cublasDtbmv, cublasCtbmv, cublasZtbmv);
    EACH(tbmv, cublasStbmv_v2, cublasDtbmv_v2, cublasCtbmv_v2, cublasZtbmv_v2);
    EACH(tbmv, cublasStbmv_64, cublasDtbmv_64, cublasCtbmv_64, cublasZtbmv_64);
    EACH(tbmv, cublasStbmv_v2_64, cublasDtbmv_v2_64, cublasCtbmv_v2_64, cublasZtbmv_v2_64);
    EACH(tpmv, cublasStpmv, cublasDtpmv, cublasCtpmv, cublasZtpmv);
    EACH(tpmv, cublasStpmv_v2, cublasDtpmv_v2, cublasCtpmv_v2, cublasZtpmv_v2);
    EACH(tpmv, cublasStpmv_64, cublasDtpmv_64, cublasCtpmv_64, cublasZtpmv_64);
    EACH(tpmv, cublasStpmv_v2_64, cublasDtpmv_v2_64, cublasCtpmv_v2_64, cublasZtpmv_v2_64);
    EACH(trsv, cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv);
    EACH(trsv, cublasStrsv_v2, cublasDtrsv_v2, cublasCtrsv_v2, cublasZtrsv_v2);
    EACH(trsv, cublasStrsv_64, cublasDtrsv_64, cublasCtrsv_64, cublasZtrsv_64);
    EACH(trsv, cublasStrsv_v2_64, cublasDtrsv_v2_64, cublasCtrsv_v2_64, cublasZtrsv_v2_64);
    EACH(tbsv, cublasStbsv, cublasDtbsv, cublasCtbsv, cublasZtbsv);
    EACH(tbsv, cublasStbsv_v2, cublasDtbsv_v2, cublasCtbsv_v2, cublasZtbsv_v2);
    EACH(tbsv, cublasStbsv_64, cublasDtbsv_64, cublasCtbsv_64, cublasZtbsv_64);
    EACH(tbsv, cublasStbsv_v2_64, cublasDtbsv_v2_64, cublasCtbsv_v2_64, cublasZtbsv_v2_64);
    EACH(tpsv, cublasStpsv, cublasDtpsv, cublasCtpsv, cublasZtpsv);
    EACH(tpsv, cublasStpsv_v2, cublasDtpsv_v2, cublasCtpsv_v2, cublasZtpsv_v2);
    EACH(tpsv, cublasStpsv_64, cublasDtpsv_64, cublasCtpsv_64, cublasZtpsv_64);
    EACH(tpsv, cublasStpsv_v2_64, cublasDtpsv_v2_64, cublasCtpsv_v2_64, cublasZtpsv_v2_64);
    EACH(ger, cublasSger, cublasDger, cublasCgeru, cublasZgeru), COMPLEX(gerc, cublasCgerc, cublasZgerc);
    EACH(ger, cublasSger_v2, cublasDger_v2, cublasCgeru_v2, cublasZgeru_v2), COMPLEX(gerc, cublasCgerc_v2, cublasZgerc_v2);
    EACH(ger, cublasSger_64, cublasDger_64, cublasCgeru_64, cublasZgeru_64), COMPLEX(gerc, cublasCgerc_64, cublasZgerc_64);
    EACH(ger, cublasSger_v2_64, cublasDger_v2_64, cublasCgeru_v2_64, cublasZgeru_v2_64), COMPLEX(gerc, cublasCgerc_v2_64, cublasZgerc_v2_64);
    EACH(syr, cublasSsyr, cublasDsyr, cublasCsyr, cublasZsyr), COMPLEX(her, cublasCher, cublasZher);
    EACH(syr, cublasSsyr_v2, cublasDsyr_v2, cublasCsyr_v2, cublasZsyr_v2), COMPLEX(her, cublasCher_v2, cublasZher_v2);
    EACH(syr, cublasSsyr_64, cublasDsyr_64, cublasCsyr_64, cublasZsyr_64), COMPLEX(her, cublasCher_64, cublasZher_64);
    EACH(syr, cublasSsyr_v2_64, cublasDsyr_v2_64, cublasCsyr_v2_64, cublasZsyr_v2_64), COMPLEX(her, cublasCher_v2_64, cublasZher_v2_64);
    EACH(hpr, cublasSspr, cublasDspr, cublasChpr, cublasZhpr);
    EACH(hpr, cublasSspr_v2, cublasDspr_v2, cublasChpr_v2, cublasZhpr_v2);
    EACH(hpr, cublasSspr_64, cublasDspr_64, cublasChpr_64, cublasZhpr_64);
    EACH(hpr, cublasSspr_v2_64, cublasDspr_v2_64, cublasChpr_v2_64, cublasZhpr_v2_64);
    EACH(syr2, cublasSsyr2, cublasDsyr2, cublasCsyr2, cublasZsyr2), COMPLEX(her2, cublasCher2, cublasZher2);
    EACH(syr2, cublasSsyr2_v2, cublasDsyr2_v2, cublasCsyr2_v2, cublasZsyr2_v2), COMPLEX(her2, cublasCher2_v2, cublasZher2_v2);
    EACH(syr2, cublasSsyr2_64, cublasDsyr2_64, cublasCsyr2_64, cublasZsyr2_64), COMPLEX(her2, cublasCher2_64, cublasZher2_64);
    EACH(syr2, cublasSsyr2_v2_64, cublasDsyr2_v2_64, cublasCsyr2_v2_64, cublasZsyr2_v2_64), COMPLEX(her2, cublasCher2_v2_64, cublasZher2_v2_64);
    EACH(hpr2, cublasSspr2, cublasDspr2, cublasChpr2, cublasZhpr2);
    EACH(hpr2, cublasSspr2_v2, cublasDspr2_v2, cublasChpr2_v2, cublasZhpr2_v2);
    EACH(hpr2, cublasSspr2_64, cublasDspr2_64, cublasChpr2_64, cublasZhpr2_64);
    EACH(hpr2, cublasSspr2_v2_64, cublasDspr2_v2_64, cublasChpr2_v2_64, cublasZhpr2_v2_64);
}

const Suite suite([] { withHandle(checks); });

} // namespace
