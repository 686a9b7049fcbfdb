// cuBLAS level 3, batches, batched factorisations and cuBLASXt.
#include "blas.h"
#include <cublasXt.h>

namespace {

cublasXtHandle_t xt;
// A routine of cuBLASXt, called as one of cuBLAS.
template <class Routine> struct Xt {
    Routine routine;
    template <class... Arguments> cublasStatus_t operator()(cublasHandle_t, Arguments &&...arguments) const { return routine(xt, arguments...); }
};
template <class Routine> Xt<Routine> onXt(Routine routine) { return {routine}; }

const Place A = columns(lda), B = columns(ldb), C = columns(ldc), whole = columns(0);

template <class T, class F> void gemm(F f) {
    for (auto ta : operations) for (auto tb : operations) inEachPointerMode<T>([&](const T *alpha, const T *beta) {
        Array<T> a, b, c;
        OK(f(handle, ta, tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc));
        EXPECT(c.holds(products(a, b, c, ta, tb, value(*alpha), value(*beta), 1), whole));
        EXPECT(f(handle, ta, tb, m, n, k, alpha, a, ta ? k - 1 : m - 1, b, ldb, beta, c, ldc) == CUBLAS_STATUS_INVALID_VALUE);
        OK(f(handle, ta, tb, 0, n, k, alpha, nullptr, lda, b, ldb, beta, nullptr, ldc));
    });
}
template <class T, class F> void gemmBatched(F f) {
    for (auto ta : operations) inEachPointerMode<T>([&](const T *alpha, const T *beta) {
        Array<T> a, b, c;
        const Buffer<T *> as(a.pointers(batch, 31)), bs(b.pointers(batch, 5)), cs(c.pointers(batch, 41));
        OK(f(handle, ta, CUBLAS_OP_T, m, n, k, alpha, as.data, lda, bs.data, ldb, beta, cs, ldc, batch));
        EXPECT(c.holds(products(a, b, c, ta, 1, value(*alpha), value(*beta), batch, 31, 5, 41), whole));
    });
}
// Operands that overlap or are shared, and results that interleave.
template <class T, class F> void gemmStrided(F f) {
    for (auto tb : operations) for (int strideC : {41, m}) inEachPointerMode<T>([&](const T *alpha, const T *beta) {
        Array<T> a, b, c;
        const int count = strideC == m ? 2 : batch;
        OK(f(handle, CUBLAS_OP_T, tb, m, n, k, alpha, a, lda, 13, b, ldb, 0, beta, c, ldc, strideC, count));
        EXPECT(c.holds(products(a, b, c, 1, tb, value(*alpha), value(*beta), count, 13, 0, strideC), whole));
    });
}
template <class T, bool Strided = false, class F> void gemvBatched(F f) {
    for (auto op : operations) {
        Array<T> a, x, y;
        const Buffer<T *> as(a.pointers(batch, 65)), xs(x.pointers(batch, 17)), ys(y.pointers(batch, 23));
        if constexpr (Strided) OK(f(handle, op, m, k, &alphaOf<T>, a, lda, 65, x, 2, 17, &betaOf<T>, y, 3, 23, batch));
        else OK(f(handle, op, m, k, &alphaOf<T>, as.data, lda, xs.data, 2, &betaOf<T>, ys, 3, batch));
        for (int i = 0; i < batch; ++i) {
            const Dense M = a.was(m, k, columns(lda, 65 * i)).op(op);
            EXPECT(near<T>(y.now(M.rows, 1, rows(3, 23 * i)), M * x.was(M.cols, 1, rows(2, 17 * i)) * value(alphaOf<T>) + y.was(M.rows, 1, rows(3, 23 * i)) * value(betaOf<T>)));
        }
    }
}
template <class T, class F> void gemvStrided(F f) { gemvBatched<T, true>(f); }

Dense onSide(cublasSideMode_t side, const Dense &a, const Dense &b) { return side == CUBLAS_SIDE_LEFT ? a * b : b * a; }

template <class T, bool Hermitian = false, class F> void symm(F f) {
    for (auto side : sides) for (auto fill : fills) {
        Array<T> a, b, c;
        const int size = side == CUBLAS_SIDE_LEFT ? m : n;
        OK(f(handle, side, fill, m, n, &alphaOf<T>, a, lda, b, ldb, &betaOf<T>, c, ldc));
        EXPECT(c.holds(onSide(side, a.was(size, size, A).mirrored(fill, Hermitian), b.was(m, n, B)) * value(alphaOf<T>) + c.was(m, n, C) * value(betaOf<T>), C));
    }
}
template <class T, class F> void hemm(F f) { symm<T, true>(f); }

enum Update { RankK, Rank2K, Mixed };
template <class T, int How, Update U, class F> void rankUpdate(F f) {
    for (auto fill : fills) for (auto op : {CUBLAS_OP_N, operations[How]}) {
        Array<T> a, b, c;
        const auto alpha = alphaOf<std::conditional_t<How == 2 && U == RankK, Real<T>, T>>;
        const auto beta = betaOf<std::conditional_t<How == 2, Real<T>, T>>;
        if constexpr (U == RankK) OK(f(handle, fill, op, m, k, &alpha, a, lda, &beta, c, ldc));
        else OK(f(handle, fill, op, m, k, &alpha, a, lda, b, ldb, &beta, c, ldc));
        const Dense x = a.operand(op, m, k, A), outer = x * (U == RankK ? x : b.operand(op, m, k, B)).op(How) * value(alpha);
        EXPECT(c.holds(c.was(m, m, C).mirrored(fill, How == 2) * value(beta) + outer + outer.op(How) * (U == Rank2K), half_of(fill, C)));
    }
}
template <class T, class F> void syrk(F f) { rankUpdate<T, 1, RankK>(f); }
template <class T, class F> void herk(F f) { rankUpdate<T, 2, RankK>(f); }
template <class T, class F> void syr2k(F f) { rankUpdate<T, 1, Rank2K>(f); }
template <class T, class F> void her2k(F f) { rankUpdate<T, 2, Rank2K>(f); }
template <class T, class F> void syrkx(F f) { rankUpdate<T, 1, Mixed>(f); }

enum Triangular { Multiply, Solve, SolveBatch };
template <class T, Triangular Kind = Multiply, class F> void trmm(F f) {
    for (auto side : sides) for (auto fill : fills) for (auto op : operations) for (auto unit : diagonals) {
        Array<T> a, b, c;
        const int size = side == CUBLAS_SIDE_LEFT ? m : n, last = Kind == SolveBatch ? 50 : 0;
        a.dominant(size, A);
        const Dense M = a.was(size, size, A).triangle(fill, unit).op(op), scaled = b.was(m, n, columns(ldb, last)) * value(alphaOf<T>);
        if constexpr (Kind == Multiply) {
            EXPECT(f(handle, side, fill, op, unit, m, n, &alphaOf<T>, a, lda, b, ldb, c, ldc) == 0 && c.holds(onSide(side, M, scaled), C));
            EXPECT(f(handle, side, fill, op, unit, m, n, &alphaOf<T>, a, lda, b, ldb, b, ldb) == 0 && b.holds(onSide(side, M, scaled), B));
        } else {
            const Buffer<T *> as(a.pointers(2, 0)), bs(b.pointers(2, last));
            if constexpr (Kind == Solve) OK(f(handle, side, fill, op, unit, m, n, &alphaOf<T>, a, lda, b, ldb));
            else OK(f(handle, side, fill, op, unit, m, n, &alphaOf<T>, as.data, lda, bs, ldb, 2));
            EXPECT(near<T>(onSide(side, M, b.now(m, n, columns(ldb, last))), scaled));
        }
    }
}
template <class T, class F> void trsm(F f) { trmm<T, Solve>(f); }
template <class T, class F> void trsmBatched(F f) { trmm<T, SolveBatch>(f); }

template <class T, class F> void geam(F f) {
    const T zero = make<T>(0), *alpha = &alphaOf<T>, *beta = &betaOf<T>;
    for (auto ta : operations) for (auto tb : operations) {
        Array<T> a, b, c, d;
        const Dense x = a.operand(ta, m, n, A) * value(*alpha), y = b.operand(tb, m, n, B) * value(*beta);
        EXPECT(f(handle, ta, tb, m, n, alpha, a, lda, beta, b, ldb, c, ldc) == 0 && c.holds(x + y, C));
        EXPECT(f(handle, ta, tb, m, n, alpha, a, lda, &zero, nullptr, ldb, c, ldc) == 0 && c.holds(x, C));
        EXPECT(f(handle, ta, tb, m, n, &zero, nullptr, lda, beta, b, ldb, c, ldc) == 0 && c.holds(y, C));
        EXPECT(f(handle, ta, CUBLAS_OP_N, m, n, alpha, a, lda, beta, c, ldc, c, ldc) == 0 && c.holds(x + y * value(*beta), C));
        EXPECT(f(handle, ta, tb, m, n, &zero, a, lda, &zero, b, ldb, c, ldc) == 0 && c.holds(x * 0, C));
        EXPECT(f(handle, CUBLAS_OP_N, tb, m, n, alpha, d, ldc, &zero, b, ldb, d, ldc) == 0 && d.holds(d.was(m, n, C) * value(*alpha), C));
    }
}
template <class T, class F> void dgmm(F f) {
    for (auto side : sides) {
        Array<T> a, x, c;
        OK(f(handle, side, m, n, a, lda, x, 2, c, ldc));
        EXPECT(c.holds(onSide(side, diagonal(side == CUBLAS_SIDE_LEFT ? m : n, [&](int i) { return x.before[2 * i]; }), a.was(m, n, A)), C));
    }
}

constexpr int stride = 61;
template <class T, class Factor, class Solve, class Invert, class Direct> void lu(Factor getrf, Solve getrs, Invert getri, Direct matinv) {
    for (bool pivoting : {true, false}) {
        Array<T> a, b, c, d;
        const Buffer<T *> as(a.pointers(batch, stride)), bs(b.pointers(batch, stride)), cs(c.pointers(batch, stride)), ds(d.pointers(batch, stride));
        // The large elements are off the diagonal, so that rows are exchanged.
        for (int i = 0; i < batch; ++i) a.dominant(m, [&](int r, int) { return i * stride + (r + pivoting) % m + r * lda; });
        Buffer<int> pivots(m * batch), info(std::vector<int>(3 * batch, -1));
        int *p = pivoting ? pivots.data : nullptr, bad = -1;
        OK(matinv(handle, m, as.data, lda, ds, ldc, info + 2 * batch, batch));
        OK(getrf(handle, m, as, lda, p, info, batch));
        EXPECT(getrs(handle, CUBLAS_OP_C, m, n, as.data, lda, p, bs, ldb, &bad, batch) == 0 && bad == 0);
        OK(getri(handle, m, as.data, lda, p, cs, ldc, info + batch, batch));
        EXPECT(info.all() == std::vector<int>(3 * batch, 0) && (!pivoting || pivots[0] == 2));
        for (int i = 0; i < batch; ++i) {
            const Dense M = a.was(m, m, columns(lda, i * stride));
            EXPECT(near<T>(M.op(2) * b.now(m, n, columns(ldb, i * stride)), b.was(m, n, columns(ldb, i * stride))));
            EXPECT(near<T>(M * c.now(m, m, columns(ldc, i * stride)), identity(m)) && near<T>(M * d.now(m, m, columns(ldc, i * stride)), identity(m)));
        }
        a.set(diagonal(m, [](int i) { return i != m - 1; }), columns(lda, stride));
        EXPECT(getrf(handle, m, as, lda, p, info, batch) == 0 && info.all()[1] == m && info[0] == 0 && info[2] == 0);
    }
}
template <class T, class F> void geqrf(F f) {
    Array<T> a, tau;
    const Buffer<T *> as(a.pointers(batch, stride)), taus(tau.pointers(batch, n));
    int bad = -1;
    EXPECT(f(handle, m, n, as, lda, taus, &bad, batch) == 0 && bad == 0);
    for (int i = 0; i < batch; ++i) {
        const Dense packed = a.now(m, n, columns(lda, i * stride));
        Dense product = packed.triangle(true);
        for (int j = n - 1; j >= 0; --j) {
            const Dense v(m, 1, [&](int r, int) { return r < j ? 0 : r == j ? 1 : packed(r, j); });
            product = product + v * (v.op(2) * product) * -value(tau[i * n + j]);
        }
        EXPECT(near<T>(product, a.was(m, n, columns(lda, i * stride))));
    }
}
template <class T, class F> void gels(F f) {
    Array<T> a, c;
    const Buffer<T *> as(a.pointers(batch, stride)), cs(c.pointers(batch, stride));
    Buffer<int> deficient(std::vector<int>(batch, -1));
    int bad = -1;
    EXPECT(f(handle, CUBLAS_OP_N, k, n, 2, as, lda, cs, ldc, &bad, deficient, batch) == 0 && bad == 0 && deficient.all() == std::vector<int>(batch, 0));
    for (int i = 0; i < batch; ++i) {
        const Dense M = a.was(k, n, columns(lda, i * stride));
        EXPECT(near<T>(M.op(2) * M * c.now(n, 2, columns(ldc, i * stride)), M.op(2) * c.was(k, 2, columns(ldc, i * stride))));
    }
}

// An empty problem succeeds, writes nothing and leaves the device usable.
void emptyProblems() {
    constexpr auto N = CUBLAS_OP_N, T = CUBLAS_OP_T;
    const auto side = sides[0];
    const auto fill = fills[0];
    const auto unit = diagonals[0];
    const float *two = &alphaOf<float>, one = 1, param[] = {-1, 2, 3, 4, 5};
    Array<float> a, c;
    const Buffer<float *> as(a.pointers(2, 0)), cs(c.pointers(2, 50));
    Buffer<int> info(20);
    int bad;
#define EMPTY(...) EXPECT(__VA_ARGS__ == 0 && cudaDeviceSynchronize() == cudaSuccess && c.holds(c.was(0, 0, C), C))
    for (int none = 0; none < 4; ++none) {
        const int m = none == 0 ? 0 : 3, n = none == 1 ? 0 : 3, k = none == 2 ? 0 : 3, count = none == 3 ? 0 : 2;
        EMPTY(cublasSgemmStridedBatched(handle, N, T, m, n, k, two, a, lda, 0, a, ldb, 0, &one, c, ldc, 50, count));
        EMPTY(cublasSgemmBatched(handle, N, T, m, n, k, two, as.data, lda, as.data, ldb, &one, cs, ldc, count));
        if (k == 0) {
            EMPTY(cublasSgemm(handle, N, N, m, n, k, two, a, lda, a, ldb, &one, c, ldc));
            EMPTY(cublasSsyrk(handle, fill, N, n, k, two, a, lda, &one, c, ldc));
            EMPTY(cublasSsyrkx(handle, fill, N, n, k, two, a, lda, a, ldb, &one, c, ldc));
            continue;
        }
        EMPTY(cublasSgemvStridedBatched(handle, N, m, n, two, a, lda, 50, a, 1, 50, &one, c, 1, 50, count));
        EMPTY(cublasSgemvBatched(handle, N, m, n, two, as.data, lda, as.data, 1, &one, cs, 1, count));
        EMPTY(cublasStrsmBatched(handle, side, fill, N, unit, m, n, two, as.data, lda, cs, ldc, count));
        EMPTY(cublasSgetrsBatched(handle, N, m, n, as.data, lda, nullptr, cs, ldc, &bad, count));
        EMPTY(cublasSgeqrfBatched(handle, m, n, cs, ldc, as, &bad, count));
        EMPTY(cublasSgetrfBatched(handle, std::min(m, n), cs, ldc, nullptr, info, count));
        if (count == 0) continue;
        EMPTY(cublasSgemv(handle, N, m, n, two, a, lda, a, 1, &one, c, 1));
        EMPTY(cublasSger(handle, m, n, two, a, 1, a, 1, c, ldc));
        EMPTY(cublasSsymm(handle, side, fill, m, n, two, a, lda, a, ldb, two, c, ldc));
        EMPTY(cublasStrsm(handle, side, fill, N, unit, m, n, two, a, lda, c, ldc));
        EMPTY(cublasStrmm(handle, side, fill, N, unit, m, n, two, a, lda, a, ldb, c, ldc));
        EMPTY(cublasSgeam(handle, T, N, m, n, two, a, lda, two, a, ldb, c, ldc));
        EMPTY(cublasSdgmm(handle, side, m, n, a, lda, a, 1, c, ldc));
    }
    for (int none : {0, -1}) {
        EMPTY(cublasSaxpy(handle, none, two, a, 1, c, 1));
        EMPTY(cublasSscal(handle, none, two, c, 1));
        EMPTY(cublasScopy(handle, none, a, 1, c, 1));
        EMPTY(cublasSswap(handle, none, a, 1, c, 1));
        EMPTY(cublasSrot(handle, none, a, 1, c, 1, two, two));
        EMPTY(cublasSrotm(handle, none, a, 1, c, 1, param));
    }
}

template <class T, class F> void gemmOnHost(F f) {
    for (auto ta : operations) for (auto tb : operations) {
        Array<T> a, b, c;
        std::vector<T> result = c.all();
        OK(f(xt, ta, tb, m, n, k, &alphaOf<T>, a.all().data(), lda, b.all().data(), ldb, &betaOf<T>, result.data(), ldc));
        std::copy(result.begin(), result.end(), c.data);
        EXPECT(c.holds(products(a, b, c, ta, tb, value(alphaOf<T>), value(betaOf<T>), 1), whole));
        EXPECT(f(xt, ta, tb, m, n, k, &alphaOf<T>, a, lda, b, ldb, &betaOf<T>, c, m - 1) == CUBLAS_STATUS_INVALID_VALUE);
    }
}
void anyMemory() {
    int device = 0, tile;
    cublasXtPinnedMemMode_t pinning;
    OK(cublasXtCreate(&xt)), OK(cublasXtDeviceSelect(xt, 1, &device));
    EXPECT(cublasXtSetBlockDim(xt, 64) == 0 && cublasXtGetBlockDim(xt, &tile) == 0 && tile == 64);
    EXPECT(cublasXtSetPinningMemMode(xt, CUBLASXT_PINNING_ENABLED) == 0 && cublasXtGetPinningMemMode(xt, &pinning) == 0 && pinning == CUBLASXT_PINNING_ENABLED);
    OK(cublasXtSetPinningMemMode(xt, CUBLASXT_PINNING_DISABLED));
    EACH(gemmOnHost, cublasXtSgemm, cublasXtDgemm, cublasXtCgemm, cublasXtZgemm);
    EACH(symm, onXt(cublasXtSsymm), onXt(cublasXtDsymm), onXt(cublasXtCsymm), onXt(cublasXtZsymm));
    COMPLEX(hemm, onXt(cublasXtChemm), onXt(cublasXtZhemm));
    EACH(syrk, onXt(cublasXtSsyrk), onXt(cublasXtDsyrk), onXt(cublasXtCsyrk), onXt(cublasXtZsyrk));
    COMPLEX(herk, onXt(cublasXtCherk), onXt(cublasXtZherk));
    EACH(syr2k, onXt(cublasXtSsyr2k), onXt(cublasXtDsyr2k), onXt(cublasXtCsyr2k), onXt(cublasXtZsyr2k));
    COMPLEX(her2k, onXt(cublasXtCher2k), onXt(cublasXtZher2k));
    EACH(syrkx, onXt(cublasXtSsyrkx), onXt(cublasXtDsyrkx), onXt(cublasXtCsyrkx), onXt(cublasXtZsyrkx));
    EACH(trsm, onXt(cublasXtStrsm), onXt(cublasXtDtrsm), onXt(cublasXtCtrsm), onXt(cublasXtZtrsm));
    EACH(trmm, onXt(cublasXtStrmm), onXt(cublasXtDtrmm), onXt(cublasXtCtrmm), onXt(cublasXtZtrmm));
    OK(cublasXtDestroy(xt));
}

void checks() {
    emptyProblems(), anyMemory();
    EACH(gemm, cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm), COMPLEX(gemm, cublasCgemm3m, cublasZgemm3m);
    EACH(gemm, cublasSgemm_v2, cublasDgemm_v2, cublasCgemm_v2, cublasZgemm_v2);
    EACH(gemm, cublasSgemm_64, cublasDgemm_64, cublasCgemm_64, cublasZgemm_64), COMPLEX(gemm, cublasCgemm3m_64, cublasZgemm3m_64);
    EACH(gemm, cublasSgemm_v2_64, cublasDgemm_v2_64, cublasCgemm_v2_64, cublasZgemm_v2_64);
    EACH(gemmBatched, cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched, cublasZgemmBatched);
    EACH(gemmBatched, cublasSgemmBatched_64, cublasDgemmBatched_64, cublasCgemmBatched_64, cublasZgemmBatched_64);
    EACH(gemmStrided, cublasSgemmStridedBatched, cublasDgemmStridedBatched, cublasCgemmStridedBatched, cublasZgemmStridedBatched);
    EACH(gemmStrided, cublasSgemmStridedBatched_64, cublasDgemmStridedBatched_64, cublasCgemmStridedBatched_64, cublasZgemmStridedBatched_64);
    EACH(gemvBatched, cublasSgemvBatched, cublasDgemvBatched, cublasCgemvBatched, cublasZgemvBatched);
    EACH(gemvBatched, cublasSgemvBatched_64, cublasDgemvBatched_64, cublasCgemvBatched_64, cublasZgemvBatched_64);
    EACH(gemvStrided, cublasSgemvStridedBatched, cublasDgemvStridedBatched, cublasCgemvStridedBatched, cublasZgemvStridedBatched);
    EACH(gemvStrided, cublasSgemvStridedBatched_64, cublasDgemvStridedBatched_64, cublasCgemvStridedBatched_64, cublasZgemvStridedBatched_64);
    EACH(symm, cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm), COMPLEX(hemm, cublasChemm, cublasZhemm);
    EACH(symm, cublasSsymm_v2, cublasDsymm_v2, cublasCsymm_v2, cublasZsymm_v2), COMPLEX(hemm, cublasChemm_v2, cublasZhemm_v2);
    EACH(symm, cublasSsymm_64, cublasDsymm_64, cublasCsymm_64, cublasZsymm_64), COMPLEX(hemm, cublasChemm_64, cublasZhemm_64);
    EACH(symm, cublasSsymm_v2_64, cublasDsymm_v2_64, cublasCsymm_v2_64, cublasZsymm_v2_64), COMPLEX(hemm, cublasChemm_v2_64, cublasZhemm_v2_64);
    EACH(syrk, cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk), COMPLEX(herk, cublasCherk, cublasZherk);
    EACH(syrk, cublasSsyrk_v2, cublasDsyrk_v2, cublasCsyrk_v2, cublasZsyrk_v2), COMPLEX(herk, cublasCherk_v2, cublasZherk_v2);
    EACH(syrk, cublasSsyrk_64, cublasDsyrk_64, cublasCsyrk_64, cublasZsyrk_64), COMPLEX(herk, cublasCherk_64, cublasZherk_64);
    EACH(syrk, cublasSsyrk_v2_64, cublasDsyrk_v2_64, cublasCsyrk_v2_64, cublasZsyrk_v2_64), COMPLEX(herk, cublasCherk_v2_64, cublasZherk_v2_64);
    EACH(syr2k, cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k), COMPLEX(her2k, cublasCher2k, cublasZher2k);
    EACH(syr2k, cublasSsyr2k_v2, cublasDsyr2k_v2, cublasCsyr2k_v2, cublasZsyr2k_v2), COMPLEX(her2k, cublasCher2k_v2, cublasZher2k_v2);
    EACH(syr2k, cublasSsyr2k_64, cublasDsyr2k_64, cublasCsyr2k_64, cublasZsyr2k_64), COMPLEX(her2k, cublasCher2k_64, cublasZher2k_64);
    EACH(syr2k, cublasSsyr2k_v2_64, cublasDsyr2k_v2_64, cublasCsyr2k_v2_64, cublasZsyr2k_v2_64), COMPLEX(her2k, cublasCher2k_v2_64, cublasZher2k_v2_64);
    EACH(syrkx, cublasSsyrkx, cublasDsyrkx, cublasCsyrkx, cublasZsyrkx);
    EACH(syrkx, cublasSsyrkx_64, cublasDsyrkx_64, cublasCsyrkx_64, cublasZsyrkx_64);
    EACH(trmm, cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm);
    EACH(trmm, cublasStrmm_v2, cublasDtrmm_v2, cublasCtrmm_v2, cublasZtrmm_v2);
    EACH(trmm, cublasStrmm_64, cublasDtrmm_64, cublasCtrmm_64, cublasZtrmm_64);
    EACH(trmm, cublasStrmm_v2_64, cublasDtrmm_v2_64, cublasCtrmm_v2_64, cublasZtrmm_v2_64);
    EACH(trsm, cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm);
    EACH(trsm, cublasStrsm_v2, cublasDtrsm_v2, cublasCtrsm_v2, cublasZtrsm_v2);
    EACH(trsm, cublasStrsm_64, cublasDtrsm_64, cublasCtrsm_64, cublasZtrsm_64);
    EACH(trsm, cublasStrsm_v2_64, cublasDtrsm_v2_64, cublasCtrsm_v2_64, cublasZtrsm_v2_64);
    EACH(trsmBatched, cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched, cublasZtrsmBatched);
    EACH(trsmBatched, cublasStrsmBatched_64, cublasDtrsmBatched_64, cublasCtrsmBatched_64, cublasZtrsmBatched_64);
    EACH(geam, cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam);
    EACH(geam, cublasSgeam_64, cublasDgeam_64, cublasCgeam_64, cublasZgeam_64);
    EACH(dgmm, cublasSdgmm, cublasDdgmm, cublasCdgmm, cublasZdgmm);
    EACH(dgmm, cublasSdgmm_64, cublasDdgmm_64, cublasCdgmm_64, cublasZdgmm_64);
    lu<float>(cublasSgetrfBatched, cublasSgetrsBatched, cublasSgetriBatched, cublasSmatinvBatched);
    lu<double>(cublasDgetrfBatched, cublasDgetrsBatched, cublasDgetriBatched, cublasDmatinvBatched);
    lu<cuComplex>(cublasCgetrfBatched, cublasCgetrsBatched, cublasCgetriBatched, cublasCmatinvBatched);
    lu<cuDoubleComplex>(cublasZgetrfBatched, cublasZgetrsBatched, cublasZgetriBatched, cublasZmatinvBatched);
    EACH(geqrf, cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched, cublasZgeqrfBatched);
    EACH(gels, cublasSgelsBatched, cublasDgelsBatched, cublasCgelsBatched, cublasZgelsBatched);
}

const Suite suite([] { withHandle(checks); });

} // namespace
