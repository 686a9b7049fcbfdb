// cuSOLVER's sparse solvers and orderings. The arrays are managed, so they serve the host's routines and the device's.
#include "check.h"
#include <cusolverSp.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>
#include <numeric>

namespace {

cusolverSpHandle_t handle;
static_assert(std::is_same_v<cusolverSpHandle_t, cusolverSpContext *>);
cusparseMatDescr_t properties;
constexpr int m = 11, n = 7;
const Place V = columns(1);
int base;
size_t inner, bytes;

template <class T> struct Csr {
    Buffer<int> offsets{100}, indices{200};
    Buffer<T> values{200};
    int nnz = 0;
    Csr(const Dense &a) {
        for (int i = 0; i <= a.rows; ++i) {
            offsets[i] = nnz + base;
            for (int j = 0; i < a.rows && j < a.cols; ++j)
                if (a(i, j) != 0.0) indices[nnz] = j + base, values[nnz++] = make<T>(a(i, j));
        }
    }
};
// The large elements lie `skew` places from the diagonal.
template <class T> Dense scattered(int rows, int skew = 0) {
    return {rows, n, [&](int i, int j) { return j == (i + skew) % n ? 9 + i : i == j || arbitrary() < 0.2 ? 0 : value(make<T>({arbitrary(), arbitrary()})); }};
}
template <class T> bool isLeast(const Dense &a, const Dense &x, const Dense &b) { return near<T>(a.op(2) * a * x * 0.01, a.op(2) * b * 0.01); }

template <class T, bool Definite = false, class F> void square(F solve) {
    for (int reorder : {0, 1}) {
        const Dense given = scattered<T>(n, Definite ? 0 : 2), A = Definite ? given.mirrored(false, true) : given;
        const Csr<T> a(Definite && reorder ? A : given);
        const Csr<T> singular(Dense(n, n, [](int i, int j) { return Definite ? (i == j) * (i == 3 ? -1 : 1) : i == j || (i + j == 5 && abs(i - j) == 1); }));
        Array<T> b, x;
        int pivot = 0;
        EXPECT(solve(handle, n, a.nnz, properties, a.values, a.offsets, a.indices, b, 1e-6, reorder, x, &pivot) == 0 && pivot == -1);
        EXPECT(near<T>(A * x.now(n, 1, V), b.was(n, 1, V)));
        EXPECT(solve(handle, n, singular.nnz, properties, singular.values, singular.offsets, singular.indices, b, 1e-6, reorder, x, &pivot) == 0 && pivot >= 0 && pivot < n);
        EXPECT(solve(handle, -1, a.nnz, properties, a.values, a.offsets, a.indices, b, 0, reorder, x, &pivot) == CUSOLVER_STATUS_INVALID_VALUE);
    }
}
template <class T, class F> void definite(F solve) { square<T, true>(solve); }

template <class T, class Info, class Create, class Destroy, class Analyse, class Size, class Factor, class Pivot, class Solve>
void cholesky(Create create, Destroy destroy, Analyse analyse, Size size, Factor factor, Pivot zeroPivot, Solve solve) {
    const Dense A = scattered<T>(n).mirrored(false, true);
    const Csr<T> a(A);
    Array<T> b, x;
    Info info;
    int pivot = 0;
    OK(create(&info)), OK(analyse(handle, n, a.nnz, properties, a.offsets, a.indices, info));
    OK(size(handle, n, a.nnz, properties, a.values.data, a.offsets.data, a.indices.data, info, &inner, &bytes));
    Buffer<char> work(bytes);
    OK(factor(handle, n, a.nnz, properties, a.values, a.offsets, a.indices, info, work));
    // The diagonal of L lies between 2 and 4.
    EXPECT(zeroPivot(handle, info, 2, &pivot) == 0 && pivot == -1 && zeroPivot(handle, info, 4, &pivot) == 0 && pivot >= 0);
    EXPECT(solve(handle, n, b, x, info, work) == 0 && near<T>(A * x.now(n, 1, V), b.was(n, 1, V)));
    OK(destroy(info));
}
#define CHOLESKY(T, size, factor, pivot, solve) \
    cholesky<T, csrcholInfo_t>(CALL(cusolverSpCreateCsrcholInfo), CALL(cusolverSpDestroyCsrcholInfo), CALL(cusolverSpXcsrcholAnalysis), CALL(size), factor, pivot, solve)
#define HOST_CHOLESKY(T, size, factor, pivot, solve) \
    cholesky<T, csrcholInfoHost_t>(CALL(cusolverSpCreateCsrcholInfoHost), CALL(cusolverSpDestroyCsrcholInfoHost), CALL(cusolverSpXcsrcholAnalysisHost), CALL(size), factor, pivot, solve)

template <class T, class Info, class Create, class Destroy, class Analyse, class Size, class Setup, class Factor, class Pivot, class Solve>
void qr(Create create, Destroy destroy, Analyse analyse, Size size, Setup setup, Factor factor, Pivot zeroPivot, Solve solve) {
    for (int rows : {n, m}) {
        const Dense given = scattered<T>(rows);
        const T shift = rows == n ? alphaOf<T> : make<T>(0);
        const Dense A(rows, n, [&](int i, int j) { return given(i, j) - (i == j ? value(shift) : 0); });
        const Csr<T> a(given);
        Array<T> b, c, x, y;
        Info info;
        int pivot = 0;
        OK(create(&info)), OK(analyse(handle, rows, n, a.nnz, properties, a.offsets, a.indices, info));
        OK(size(handle, rows, n, a.nnz, properties, a.values.data, a.offsets.data, a.indices.data, info, &inner, &bytes));
        Buffer<char> work(bytes);
        OK(setup(handle, rows, n, a.nnz, properties, a.values, a.offsets, a.indices, shift, info));
        EXPECT(factor(handle, rows, n, a.nnz, b, x, info, work) == 0 && isLeast<T>(A, x.now(n, 1, V), b.was(rows, 1, V)));
        EXPECT(zeroPivot(handle, info, 1e-6, &pivot) == 0 && pivot == -1);
        OK(setup(handle, rows, n, a.nnz, properties, a.values, a.offsets, a.indices, shift, info)), OK(factor(handle, rows, n, a.nnz, nullptr, nullptr, info, work));
        EXPECT(solve(handle, rows, n, c, y, info, work) == 0 && isLeast<T>(A, y.now(n, 1, V), c.was(rows, 1, V)));
        OK(destroy(info));
    }
}
#define QR(T, size, setup, factor, pivot, solve) \
    qr<T, csrqrInfo_t>(CALL(cusolverSpCreateCsrqrInfo), CALL(cusolverSpDestroyCsrqrInfo), CALL(cusolverSpXcsrqrAnalysis), CALL(size), setup, factor, pivot, solve)
#define HOST_QR(T, size, setup, factor, pivot, solve) \
    qr<T, csrqrInfoHost_t>(CALL(cusolverSpCreateCsrqrInfoHost), CALL(cusolverSpDestroyCsrqrInfoHost), CALL(cusolverSpXcsrqrAnalysisHost), CALL(size), setup, factor, pivot, solve)

template <class T, class Size, class Solve> void qrBatch(Size size, Solve solve) {
    const Dense A = scattered<T>(m);
    Csr<T> a(A);
    for (int e = 0; e < a.nnz; ++e) a.values[a.nnz + e] = make<T>(value(a.values[e]) * -0.5);
    Array<T> b, x;
    csrqrInfo_t info;
    OK(cusolverSpCreateCsrqrInfo(&info)), OK(cusolverSpXcsrqrAnalysisBatched(handle, m, n, a.nnz, properties, a.offsets, a.indices, info));
    OK(size(handle, m, n, a.nnz, properties, a.values.data, a.offsets.data, a.indices.data, 2, info, &inner, &bytes));
    Buffer<char> work(bytes);
    OK(solve(handle, m, n, a.nnz, properties, a.values, a.offsets, a.indices, b, x, 2, info, work));
    EXPECT(isLeast<T>(A, x.now(n, 1, V), b.was(m, 1, V)) && isLeast<T>(A * -0.5, x.now(n, 1, columns(1, n)), b.was(m, 1, columns(1, m))));
    OK(cusolverSpDestroyCsrqrInfo(info));
}

// Taking the hub of a star early would fill the factors. A path can be laid along the diagonal.
void orderings() {
    constexpr int size = 31, hub = 4;
    const Csr<double> star(Dense(size, size, [](int i, int j) { return i == j || i == hub || j == hub; }));
    const Dense chain(size, size, [](int i, int j) { return abs((i * 7 + 3) % size - (j * 7 + 3) % size) < 2; });
    const Csr<double> path(chain);
    std::vector<int> order(size), natural(size);
    std::iota(natural.begin(), natural.end(), 0);
    const auto hubIsLate = [&] { return std::is_permutation(order.begin(), order.end(), natural.begin()) && std::count(order.end() - 2, order.end(), hub); };
    EXPECT(cusolverSpXcsrsymamdHost(handle, size, star.nnz, properties, star.offsets, star.indices, order.data()) == 0 && hubIsLate());
    EXPECT(cusolverSpXcsrsymmdqHost(handle, size, star.nnz, properties, star.offsets, star.indices, order.data()) == 0 && hubIsLate());
    EXPECT(cusolverSpXcsrmetisndHost(handle, size, star.nnz, properties, star.offsets, star.indices, nullptr, order.data()) == 0 && hubIsLate());
    OK(cusolverSpXcsrsymrcmHost(handle, size, path.nnz, properties, path.offsets, path.indices, order.data()));
    EXPECT(std::is_permutation(order.begin(), order.end(), natural.begin()));
    for (int i = 1; i < size; ++i) EXPECT(chain(order[i - 1] % size, order[i] % size) == 1.0);
    int symmetric = 0;
    EXPECT(cusolverSpXcsrissymHost(handle, size, path.nnz, properties, path.offsets, path.offsets + 1, path.indices, &symmetric) == 0 && symmetric == 1);
    const Csr<double> lower(chain.triangle(false));
    EXPECT(cusolverSpXcsrissymHost(handle, size, lower.nnz, properties, lower.offsets, lower.offsets + 1, lower.indices, &symmetric) == 0 && symmetric == 0);
}

void permutation() {
    const Dense A = scattered<double>(m);
    std::vector<int> p(m), q(n), map(200);
    for (int i = 0; i < m; ++i) p[i] = (3 * i + 1) % m, q[i % n] = (2 * i + 5) % n;
    std::iota(map.begin(), map.end(), 0);
    const Csr<double> a(A), want(Dense(m, n, [&](int i, int j) { return A(p[i], q[j]); }));
    OK(cusolverSpXcsrperm_bufferSizeHost(handle, m, n, a.nnz, properties, a.offsets, a.indices, p.data(), q.data(), &bytes));
    OK(cusolverSpXcsrpermHost(handle, m, n, a.nnz, properties, a.offsets, a.indices, p.data(), q.data(), map.data(), std::vector<char>(bytes).data()));
    EXPECT(std::equal(a.offsets + 0, a.offsets + m + 1, want.offsets + 0) && std::equal(a.indices + 0, a.indices + a.nnz, want.indices + 0));
    for (int e = 0; e < a.nnz; ++e) EXPECT(a.values[map[e]] == want.values[e]);
}

void solvers() {
    EACH(definite, cusolverSpScsrlsvchol, cusolverSpDcsrlsvchol, cusolverSpCcsrlsvchol, cusolverSpZcsrlsvchol);
    EACH(definite, cusolverSpScsrlsvcholHost, cusolverSpDcsrlsvcholHost, cusolverSpCcsrlsvcholHost, cusolverSpZcsrlsvcholHost);
    EACH(square, cusolverSpScsrlsvqr, cusolverSpDcsrlsvqr, cusolverSpCcsrlsvqr, cusolverSpZcsrlsvqr);
    EACH(square, cusolverSpScsrlsvqrHost, cusolverSpDcsrlsvqrHost, cusolverSpCcsrlsvqrHost, cusolverSpZcsrlsvqrHost);
    EACH(square, cusolverSpScsrlsvluHost, cusolverSpDcsrlsvluHost, cusolverSpCcsrlsvluHost, cusolverSpZcsrlsvluHost);
    CHOLESKY(float, cusolverSpScsrcholBufferInfo, cusolverSpScsrcholFactor, cusolverSpScsrcholZeroPivot, cusolverSpScsrcholSolve);
    CHOLESKY(double, cusolverSpDcsrcholBufferInfo, cusolverSpDcsrcholFactor, cusolverSpDcsrcholZeroPivot, cusolverSpDcsrcholSolve);
    CHOLESKY(cuComplex, cusolverSpCcsrcholBufferInfo, cusolverSpCcsrcholFactor, cusolverSpCcsrcholZeroPivot, cusolverSpCcsrcholSolve);
    CHOLESKY(cuDoubleComplex, cusolverSpZcsrcholBufferInfo, cusolverSpZcsrcholFactor, cusolverSpZcsrcholZeroPivot, cusolverSpZcsrcholSolve);
    HOST_CHOLESKY(float, cusolverSpScsrcholBufferInfoHost, cusolverSpScsrcholFactorHost, cusolverSpScsrcholZeroPivotHost, cusolverSpScsrcholSolveHost);
    HOST_CHOLESKY(double, cusolverSpDcsrcholBufferInfoHost, cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholZeroPivotHost, cusolverSpDcsrcholSolveHost);
    HOST_CHOLESKY(cuComplex, cusolverSpCcsrcholBufferInfoHost, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholZeroPivotHost, cusolverSpCcsrcholSolveHost);
    HOST_CHOLESKY(cuDoubleComplex, cusolverSpZcsrcholBufferInfoHost, cusolverSpZcsrcholFactorHost, cusolverSpZcsrcholZeroPivotHost, cusolverSpZcsrcholSolveHost);
    QR(float, cusolverSpScsrqrBufferInfo, cusolverSpScsrqrSetup, cusolverSpScsrqrFactor, cusolverSpScsrqrZeroPivot, cusolverSpScsrqrSolve);
    QR(double, cusolverSpDcsrqrBufferInfo, cusolverSpDcsrqrSetup, cusolverSpDcsrqrFactor, cusolverSpDcsrqrZeroPivot, cusolverSpDcsrqrSolve);
    QR(cuComplex, cusolverSpCcsrqrBufferInfo, cusolverSpCcsrqrSetup, cusolverSpCcsrqrFactor, cusolverSpCcsrqrZeroPivot, cusolverSpCcsrqrSolve);
    QR(cuDoubleComplex, cusolverSpZcsrqrBufferInfo, cusolverSpZcsrqrSetup, cusolverSpZcsrqrFactor, cusolverSpZcsrqrZeroPivot, cusolverSpZcsrqrSolve);
    HOST_QR(float, cusolverSpScsrqrBufferInfoHost, cusolverSpScsrqrSetupHost, cusolverSpScsrqrFactorHost, cusolverSpScsrqrZeroPivotHost, cusolverSpScsrqrSolveHost);
    HOST_QR(double, cusolverSpDcsrqrBufferInfoHost, cusolverSpDcsrqrSetupHost, cusolverSpDcsrqrFactorHost, cusolverSpDcsrqrZeroPivotHost, cusolverSpDcsrqrSolveHost);
    HOST_QR(cuComplex, cusolverSpCcsrqrBufferInfoHost, cusolverSpCcsrqrSetupHost, cusolverSpCcsrqrFactorHost, cusolverSpCcsrqrZeroPivotHost, cusolverSpCcsrqrSolveHost);
    HOST_QR(cuDoubleComplex, cusolverSpZcsrqrBufferInfoHost, cusolverSpZcsrqrSetupHost, cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrZeroPivotHost, cusolverSpZcsrqrSolveHost);
    qrBatch<float>(CALL(cusolverSpScsrqrBufferInfoBatched), cusolverSpScsrqrsvBatched);
    qrBatch<double>(CALL(cusolverSpDcsrqrBufferInfoBatched), cusolverSpDcsrqrsvBatched);
    qrBatch<cuComplex>(CALL(cusolverSpCcsrqrBufferInfoBatched), cusolverSpCcsrqrsvBatched);
    qrBatch<cuDoubleComplex>(CALL(cusolverSpZcsrqrBufferInfoBatched), cusolverSpZcsrqrsvBatched);
}

const Suite suite([] {
    cudaStream_t stream, used;
    cudaStreamCreate(&stream);
    OK(cusolverSpCreate(&handle)), OK(cusolverSpSetStream(handle, stream)), OK(cusparseCreateMatDescr(&properties));
    EXPECT(cusolverSpGetStream(handle, &used) == 0 && used == stream);
    for (auto first : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE}) {
        OK(cusparseSetMatIndexBase(properties, first)), base = first;
        solvers(), orderings(), permutation();
    }
    OK(cusparseDestroyMatDescr(properties)), OK(cusolverSpDestroy(handle));
    cudaStreamDestroy(stream);
});

} // namespace
