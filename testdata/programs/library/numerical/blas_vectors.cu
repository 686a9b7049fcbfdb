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

void copies() {
    Array<double> source;
    const std::vector<double> host = source.all();
    double *device;
    cudaMalloc(&device, sizeof(double) * host.size());
    for (bool async : {false, true}) {
        Array<double> matrix, vector;
        OK(async ? cublasSetMatrixAsync(m, n, 8, host.data(), lda, device, ldb, 0) : cublasSetMatrix(m, n, 8, host.data(), lda, device, ldb));
        OK(async ? cublasGetMatrixAsync(m, n, 8, device, ldb, matrix, ldc, 0) : cublasGetMatrix(m, n, 8, device, ldb, matrix, ldc));
        EXPECT(matrix.holds(source.was(m, n, columns(lda)), columns(ldc)));
        OK(async ? cublasSetVectorAsync(k, 8, host.data(), 2, device, 3, 0) : cublasSetVector(k, 8, host.data(), 2, device, 3));
        OK(async ? cublasGetVectorAsync(k, 8, device, 3, vector, 1, 0) : cublasGetVector(k, 8, device, 3, vector, 1));
        EXPECT(vector.holds(source.was(k, 1, X), columns(1)));
    }
    EXPECT(cublasSetVector(k, 8, host.data(), 0, device, 1) == CUBLAS_STATUS_INVALID_VALUE);
    cudaFree(device);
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
    copies(), settings();
    EACH(amax, cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax);
    EACH(amin, cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin);
    EACH(amax64, cublasIsamax_64, cublasIdamax_64, cublasIcamax_64, cublasIzamax_64);
    EACH(amin64, cublasIsamin_64, cublasIdamin_64, cublasIcamin_64, cublasIzamin_64);
    EACH(asum, cublasSasum, cublasDasum, cublasScasum, cublasDzasum);
    EACH(nrm2, cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2);
    EACH(dot, cublasSdot, cublasDdot, cublasCdotu, cublasZdotu), COMPLEX(dotc, cublasCdotc, cublasZdotc);
    EACH(axpy, cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy), REAL(axpy, cublasSaxpy_v2, cublasDaxpy_64);
    EACH(scal, cublasSscal, cublasDscal, cublasCscal, cublasZscal), COMPLEX(scalReal, cublasCsscal, cublasZdscal);
    EACH(copy, cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy);
    EACH(swap, cublasSswap, cublasDswap, cublasCswap, cublasZswap);
    EACH(rot, cublasSrot, cublasDrot, cublasCrot, cublasZrot), COMPLEX(rotReal, cublasCsrot, cublasZdrot);
    EACH(rotg, cublasSrotg, cublasDrotg, cublasCrotg, cublasZrotg);
    REAL(rotm, cublasSrotm, cublasDrotm), REAL(rotmg, cublasSrotmg, cublasDrotmg);

    EACH(gemv, cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv);
    EACH(gbmv, cublasSgbmv, cublasDgbmv, cublasCgbmv, cublasZgbmv);
    EACH(symv, cublasSsymv, cublasDsymv, cublasCsymv, cublasZsymv), COMPLEX(hemv, cublasChemv, cublasZhemv);
    EACH(hbmv, cublasSsbmv, cublasDsbmv, cublasChbmv, cublasZhbmv);
    EACH(hpmv, cublasSspmv, cublasDspmv, cublasChpmv, cublasZhpmv);
    EACH(trmv, cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv);
    EACH(tbmv, cublasStbmv, cublasDtbmv, cublasCtbmv, cublasZtbmv);
    EACH(tpmv, cublasStpmv, cublasDtpmv, cublasCtpmv, cublasZtpmv);
    EACH(trsv, cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv);
    EACH(tbsv, cublasStbsv, cublasDtbsv, cublasCtbsv, cublasZtbsv);
    EACH(tpsv, cublasStpsv, cublasDtpsv, cublasCtpsv, cublasZtpsv);
    EACH(ger, cublasSger, cublasDger, cublasCgeru, cublasZgeru), COMPLEX(gerc, cublasCgerc, cublasZgerc);
    EACH(syr, cublasSsyr, cublasDsyr, cublasCsyr, cublasZsyr), COMPLEX(her, cublasCher, cublasZher);
    EACH(hpr, cublasSspr, cublasDspr, cublasChpr, cublasZhpr);
    EACH(syr2, cublasSsyr2, cublasDsyr2, cublasCsyr2, cublasZsyr2), COMPLEX(her2, cublasCher2, cublasZher2);
    EACH(hpr2, cublasSspr2, cublasDspr2, cublasChpr2, cublasZhpr2);
}

const Suite suite([] { withHandle(checks); });

} // namespace
