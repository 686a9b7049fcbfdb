// cuSOLVER's dense routines, each judged by multiplying its result back out.
#include "check.h"
#include <cusolverDn.h>

namespace {

cusolverDnHandle_t handle;
static_assert(std::is_same_v<cusolverDnHandle_t, cusolverDnContext *>);
syevjInfo_t jacobi;
gesvdjInfo_t svdJacobi;
constexpr int m = 7, n = 5, k = 3, lda = 9, ldb = 8, next = lda * n;
constexpr cublasFillMode_t fills[] = {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};
constexpr cusolverEigMode_t vectors = CUSOLVER_EIG_MODE_VECTOR;
const Place A = columns(lda), B = columns(ldb);
int *info, lwork;
void *work;

// The info of a call that succeeded, or a value that no info has.
int outcome(cusolverStatus_t status, int which = 0) {
    cudaDeviceSynchronize();
    return status == CUSOLVER_STATUS_SUCCESS ? std::exchange(info[which], -99) : -100;
}
template <class T> struct Definite : Array<T> {
    Definite() { this->dominant(n, A), this->dominant(n, columns(lda, next)); }
    Dense full(bool upper, int i = 0) const { return this->was(n, n, columns(lda, i * next)).mirrored(upper, true); }
};
template <class T> Dense diagonalOf(const Array<T> &w, int count, int first = 0) { return diagonal(count, [&](int i) { return w[first + i]; }); }

template <class T, class Factor, class Solve, class Invert> void cholesky(Factor potrf, Solve potrs, Invert potri) {
    for (auto fill : fills) {
        Definite<T> a, bad;
        Array<T> b;
        OK(outcome(potrf(handle, fill, n, a, lda, (T *)work, lwork, info))), OK(outcome(potrs(handle, fill, n, k, a, lda, b, ldb, info)));
        EXPECT(near<T>(a.full(fill) * b.now(n, k, B), b.was(n, k, B)));
        EXPECT(outcome(potri(handle, fill, n, a, lda, (T *)work, lwork, info)) == 0 && near<T>(a.full(fill) * a.now(n, n, A).mirrored(fill, true), identity(n)));
        bad.set(A(2, 2), -1);
        EXPECT(outcome(potrf(handle, fill, n, bad, lda, (T *)work, lwork, info)) == 3);
        EXPECT(potrf(handle, fill, n, bad, n - 1, (T *)work, lwork, info) == CUSOLVER_STATUS_INVALID_VALUE);
    }
}
template <class T, class Factor, class Solve> void choleskyBatch(Factor potrf, Solve potrs) {
    Definite<T> a;
    Array<T> b;
    const Buffer<T *> as(a.pointers(2, next)), bs(b.pointers(2, 20));
    a.set(A(3, 3), -1);
    EXPECT(outcome(potrf(handle, fills[0], n, as, lda, info, 2)) == 4 && info[1] == 0);
    EXPECT(outcome(potrs(handle, fills[0], n, 1, as + 1, lda, bs + 1, ldb, info, 1)) == 0 && near<T>(a.full(false, 1) * b.now(n, 1, columns(ldb, 20)), b.was(n, 1, columns(ldb, 20))));
}
template <class T, class Factor, class Solve> void lu(Factor getrf, Solve getrs) {
    for (auto op : {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C}) {
        Array<T> a, b;
        Buffer<int> exchanges(n);
        int *pivots = op == CUBLAS_OP_T ? nullptr : exchanges.data;
        a.dominant(n, [&](int i, int) { return A((i + bool(pivots)) % n, i); });
        OK(outcome(getrf(handle, n, n, a, lda, (T *)work, pivots, info))), OK(outcome(getrs(handle, op, n, k, a, lda, pivots, b, ldb, info)));
        EXPECT(near<T>(a.was(n, n, A).op(op) * b.now(n, k, B), b.was(n, k, B)));
        a.set(diagonal(n, [](int i) { return i != 1; }), A);
        EXPECT(outcome(getrf(handle, n, n, a, lda, (T *)work, exchanges, info)) == 2);
    }
}
template <class T, class Factor, class Form, class Apply> void qr(Factor geqrf, Form orgqr, Apply ormqr) {
    Array<T> a, tau, b;
    OK(outcome(geqrf(handle, m, n, a, lda, tau, (T *)work, lwork, info)));
    const Dense r = a.now(n, n, A).triangle(true);
    OK(outcome(ormqr(handle, CUBLAS_SIDE_LEFT, isComplex<T> ? CUBLAS_OP_C : CUBLAS_OP_T, m, k, n, a, lda, tau, b, ldb, (T *)work, lwork, info)));
    OK(outcome(orgqr(handle, m, n, n, a, lda, tau, (T *)work, lwork, info)));
    EXPECT(near<T>(a.now(m, n, A) * r, a.was(m, n, A)) && near<T>(a.now(m, n, A).op(2) * b.was(m, k, B), b.now(n, k, B)));
}

template <class T> bool areEigen(const Definite<T> &a, bool upper, const Array<Real<T>> &w, int count = n, int i = 0) {
    const Dense v = a.now(n, count, columns(lda, i * next));
    return near<T>(a.full(upper, i) * v, v * diagonalOf(w, count, i * n)) && near<T>(v.op(2) * v, identity(count)) && std::is_sorted(w + i * n, w + i * n + count);
}
template <class T, class F, class... Extra> void eigen(F f, Extra... extra) {
    for (auto fill : fills) {
        Definite<T> a;
        Array<Real<T>> w;
        EXPECT(outcome(f(handle, vectors, fill, n, a, lda, w, (T *)work, lwork, info, extra...)) == 0 && areEigen(a, fill, w, n, sizeof...(extra) == 2));
        Definite<T> again;
        Array<Real<T>> alone;
        for (int i = 0; i < int(a.size); ++i) again.set(i, a.before[i]);
        OK(outcome(f(handle, CUSOLVER_EIG_MODE_NOVECTOR, fill, n, again, lda, alone, (T *)work, lwork, info, extra...)));
        EXPECT(near<T>(diagonalOf(alone, n), diagonalOf(w, n)));
    }
}
template <class T, class F> void eigenJacobi(F f) { eigen<T>(f, jacobi); }
template <class T, class F> void eigenBatch(F f) { eigen<T>(f, jacobi, 2); }
template <class T, class F> void eigenRange(F f) {
    Definite<T> a, b;
    Array<Real<T>> w;
    int found = 0;
    OK(outcome(f(handle, vectors, CUSOLVER_EIG_RANGE_I, fills[0], n, a, lda, 0, 0, 2, 4, &found, w, (T *)work, lwork, info)));
    EXPECT(found == 3 && areEigen(a, false, w, 3));
    b.set(diagonal(n, [](int i) { return 9 - i; }), A);
    EXPECT(outcome(f(handle, vectors, CUSOLVER_EIG_RANGE_V, fills[0], n, b, lda, 6, 8, 0, 0, &found, w, (T *)work, lwork, info)) == 0 && found == 2 && w[0] == 7);
}
template <class T, class F, class... Extra> void generalised(F f, Extra... extra) {
    for (auto type : {CUSOLVER_EIG_TYPE_1, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3}) {
        Definite<T> a, b;
        Array<Real<T>> w;
        OK(outcome(f(handle, type, vectors, fills[1], n, a, lda, b, lda, w, (T *)work, lwork, info, extra...)));
        const Dense v = a.now(n, n, A), M = a.full(true), N = b.full(true), scaled = v * diagonal(n, [&](int i) { return 1 / w[i]; });
        EXPECT(type == CUSOLVER_EIG_TYPE_1 ? near<T>(M * scaled, N * v) : near<T>((type == CUSOLVER_EIG_TYPE_2 ? M * N : N * M) * scaled, v));
        EXPECT(type == CUSOLVER_EIG_TYPE_3 || near<T>(v.op(2) * N * v, identity(n)));
    }
}
template <class T, class F> void generalisedJacobi(F f) { generalised<T>(f, jacobi); }

template <class T, class F> void svd(F f) {
    for (char job : {'A', 'S'}) {
        Array<T> a, u, vt;
        Array<Real<T>> s;
        OK(outcome(f(handle, job, job, m, n, a, lda, s, u, ldb, vt, lda, (T *)work, lwork, nullptr, info)));
        EXPECT(near<T>(u.now(m, n, B) * diagonalOf(s, n) * vt.now(n, n, A), a.was(m, n, A)));
    }
}
template <class T, int Last = 0, class F> void svdOfWide(F f) {
    Array<T> a, u, v;
    Array<Real<T>> s;
    if constexpr (Last) OK(outcome(f(handle, vectors, k, n, a, lda, s, u, ldb, v, lda, (T *)work, lwork, info, svdJacobi, 2), 1));
    else OK(outcome(f(handle, vectors, 1, k, n, a, lda, s, u, ldb, v, lda, (T *)work, lwork, info, svdJacobi)));
    const Place last = columns(lda, Last * next);
    EXPECT(near<T>(u.now(k, k, columns(ldb, Last * ldb * k)) * diagonalOf(s, k, Last * k) * v.now(n, k, last).op(2), a.was(k, n, last)));
}
template <class T, class F> void svdBatch(F f) { svdOfWide<T, 1>(f); }

template <class T, class SquareSize, class Square, class TallSize, class Tall> void systems(SquareSize squareSize, Square gesv, TallSize tallSize, Tall gels) {
    Array<T> a, tall, b, x, y;
    Buffer<cusolver_int_t> pivots(n);
    a.dominant(n, [](int i, int) { return A((i + 1) % n, i); }), tall.dominant(n, A);
    size_t bytes = 0;
    int refinements = -99;
    OK(squareSize(handle, n, k, a.data, lda, pivots.data, b.data, ldb, x.data, ldb, nullptr, &bytes));
    OK(outcome(gesv(handle, n, k, a, lda, pivots, b, ldb, x, ldb, Buffer<char>(bytes), bytes, &refinements, info)));
    EXPECT(near<T>(a.was(n, n, A) * x.now(n, k, B), b.was(n, k, B)) && pivots[0] == 2 && refinements >= 0 && a.holds(a.was(n, n, A), A));
    OK(tallSize(handle, m, n, k, tall.data, lda, b.data, ldb, y.data, ldb, nullptr, &bytes));
    OK(outcome(gels(handle, m, n, k, tall, lda, b, ldb, y, ldb, Buffer<char>(bytes), bytes, &refinements, info)));
    const Dense M = tall.was(m, n, A);
    EXPECT(near<T>(M.op(2) * M * y.now(n, k, B), M.op(2) * b.was(m, k, B)));
}
#define SYSTEMS(T, squareSize, gesv, tallSize, gels) systems<T>(CALL(squareSize), gesv, CALL(tallSize), gels)
void systemsInEachPrecision() {
    SYSTEMS(float, cusolverDnSSgesv_bufferSize, cusolverDnSSgesv, cusolverDnSSgels_bufferSize, cusolverDnSSgels);
    SYSTEMS(float, cusolverDnSHgesv_bufferSize, cusolverDnSHgesv, cusolverDnSHgels_bufferSize, cusolverDnSHgels);
    SYSTEMS(float, cusolverDnSBgesv_bufferSize, cusolverDnSBgesv, cusolverDnSBgels_bufferSize, cusolverDnSBgels);
    SYSTEMS(float, cusolverDnSXgesv_bufferSize, cusolverDnSXgesv, cusolverDnSXgels_bufferSize, cusolverDnSXgels);
    SYSTEMS(double, cusolverDnDDgesv_bufferSize, cusolverDnDDgesv, cusolverDnDDgels_bufferSize, cusolverDnDDgels);
    SYSTEMS(double, cusolverDnDSgesv_bufferSize, cusolverDnDSgesv, cusolverDnDSgels_bufferSize, cusolverDnDSgels);
    SYSTEMS(double, cusolverDnDHgesv_bufferSize, cusolverDnDHgesv, cusolverDnDHgels_bufferSize, cusolverDnDHgels);
    SYSTEMS(double, cusolverDnDBgesv_bufferSize, cusolverDnDBgesv, cusolverDnDBgels_bufferSize, cusolverDnDBgels);
    SYSTEMS(double, cusolverDnDXgesv_bufferSize, cusolverDnDXgesv, cusolverDnDXgels_bufferSize, cusolverDnDXgels);
    SYSTEMS(cuComplex, cusolverDnCCgesv_bufferSize, cusolverDnCCgesv, cusolverDnCCgels_bufferSize, cusolverDnCCgels);
    SYSTEMS(cuComplex, cusolverDnCKgesv_bufferSize, cusolverDnCKgesv, cusolverDnCKgels_bufferSize, cusolverDnCKgels);
    SYSTEMS(cuComplex, cusolverDnCEgesv_bufferSize, cusolverDnCEgesv, cusolverDnCEgels_bufferSize, cusolverDnCEgels);
    SYSTEMS(cuComplex, cusolverDnCYgesv_bufferSize, cusolverDnCYgesv, cusolverDnCYgels_bufferSize, cusolverDnCYgels);
    SYSTEMS(cuDoubleComplex, cusolverDnZZgesv_bufferSize, cusolverDnZZgesv, cusolverDnZZgels_bufferSize, cusolverDnZZgels);
    SYSTEMS(cuDoubleComplex, cusolverDnZCgesv_bufferSize, cusolverDnZCgesv, cusolverDnZCgels_bufferSize, cusolverDnZCgels);
    SYSTEMS(cuDoubleComplex, cusolverDnZKgesv_bufferSize, cusolverDnZKgesv, cusolverDnZKgels_bufferSize, cusolverDnZKgels);
    SYSTEMS(cuDoubleComplex, cusolverDnZEgesv_bufferSize, cusolverDnZEgesv, cusolverDnZEgels_bufferSize, cusolverDnZEgels);
    SYSTEMS(cuDoubleComplex, cusolverDnZYgesv_bufferSize, cusolverDnZYgesv, cusolverDnZYgels_bufferSize, cusolverDnZYgels);
}

// Each query gives a size that the workspace here has room for.
bool fits(cusolverStatus_t status, int &size) { return status == CUSOLVER_STATUS_SUCCESS && unsigned(std::exchange(size, -1)) <= unsigned(lwork); }
#define SIZES(T, potrf, potri, getrf, geqrf, orgqr, ormqr, syevd, syevdx, syevj, syevjBatched, sygvd, sygvj, gesvd, gesvdj, gesvdjBatched) { \
    Array<T> a; \
    Array<Real<T>> w; \
    int size = -1, found; \
    EXPECT(fits(potrf(handle, fills[0], n, a, lda, &size), size) && fits(potri(handle, fills[0], n, a, lda, &size), size)); \
    EXPECT(fits(getrf(handle, m, n, a, lda, &size), size) && fits(geqrf(handle, m, n, a, lda, &size), size)); \
    EXPECT(fits(orgqr(handle, m, n, n, a, lda, a, &size), size)); \
    EXPECT(fits(ormqr(handle, CUBLAS_SIDE_LEFT, CUBLAS_OP_N, m, k, n, a, lda, a, a, ldb, &size), size)); \
    EXPECT(fits(syevd(handle, vectors, fills[0], n, a, lda, w, &size), size)); \
    EXPECT(fits(syevdx(handle, vectors, CUSOLVER_EIG_RANGE_ALL, fills[0], n, a, lda, 0, 0, 0, 0, &found, w, &size), size)); \
    EXPECT(fits(syevj(handle, vectors, fills[0], n, a, lda, w, &size, jacobi), size)); \
    EXPECT(fits(syevjBatched(handle, vectors, fills[0], n, a, lda, w, &size, jacobi, 2), size)); \
    EXPECT(fits(sygvd(handle, CUSOLVER_EIG_TYPE_1, vectors, fills[0], n, a, lda, a, lda, w, &size), size)); \
    EXPECT(fits(sygvj(handle, CUSOLVER_EIG_TYPE_1, vectors, fills[0], n, a, lda, a, lda, w, &size, jacobi), size)); \
    EXPECT(fits(gesvd(handle, m, n, &size), size) && fits(gesvdj(handle, vectors, 1, k, n, a, lda, w, a, ldb, a, lda, &size, svdJacobi), size)); \
    EXPECT(fits(gesvdjBatched(handle, vectors, k, n, a, lda, w, a, ldb, a, lda, &size, svdJacobi, 2), size)); \
}
void sizes() {
    SIZES(float, cusolverDnSpotrf_bufferSize, cusolverDnSpotri_bufferSize, cusolverDnSgetrf_bufferSize, cusolverDnSgeqrf_bufferSize,
          cusolverDnSorgqr_bufferSize, cusolverDnSormqr_bufferSize, cusolverDnSsyevd_bufferSize, cusolverDnSsyevdx_bufferSize,
          cusolverDnSsyevj_bufferSize, cusolverDnSsyevjBatched_bufferSize, cusolverDnSsygvd_bufferSize, cusolverDnSsygvj_bufferSize,
          cusolverDnSgesvd_bufferSize, cusolverDnSgesvdj_bufferSize, cusolverDnSgesvdjBatched_bufferSize);
    SIZES(double, cusolverDnDpotrf_bufferSize, cusolverDnDpotri_bufferSize, cusolverDnDgetrf_bufferSize, cusolverDnDgeqrf_bufferSize,
          cusolverDnDorgqr_bufferSize, cusolverDnDormqr_bufferSize, cusolverDnDsyevd_bufferSize, cusolverDnDsyevdx_bufferSize,
          cusolverDnDsyevj_bufferSize, cusolverDnDsyevjBatched_bufferSize, cusolverDnDsygvd_bufferSize, cusolverDnDsygvj_bufferSize,
          cusolverDnDgesvd_bufferSize, cusolverDnDgesvdj_bufferSize, cusolverDnDgesvdjBatched_bufferSize);
    SIZES(cuComplex, cusolverDnCpotrf_bufferSize, cusolverDnCpotri_bufferSize, cusolverDnCgetrf_bufferSize, cusolverDnCgeqrf_bufferSize,
          cusolverDnCungqr_bufferSize, cusolverDnCunmqr_bufferSize, cusolverDnCheevd_bufferSize, cusolverDnCheevdx_bufferSize,
          cusolverDnCheevj_bufferSize, cusolverDnCheevjBatched_bufferSize, cusolverDnChegvd_bufferSize, cusolverDnChegvj_bufferSize,
          cusolverDnCgesvd_bufferSize, cusolverDnCgesvdj_bufferSize, cusolverDnCgesvdjBatched_bufferSize);
    SIZES(cuDoubleComplex, cusolverDnZpotrf_bufferSize, cusolverDnZpotri_bufferSize, cusolverDnZgetrf_bufferSize, cusolverDnZgeqrf_bufferSize,
          cusolverDnZungqr_bufferSize, cusolverDnZunmqr_bufferSize, cusolverDnZheevd_bufferSize, cusolverDnZheevdx_bufferSize,
          cusolverDnZheevj_bufferSize, cusolverDnZheevjBatched_bufferSize, cusolverDnZhegvd_bufferSize, cusolverDnZhegvj_bufferSize,
          cusolverDnZgesvd_bufferSize, cusolverDnZgesvdj_bufferSize, cusolverDnZgesvdjBatched_bufferSize);
}

void wide() {
    constexpr cudaDataType R = CUDA_R_64F;
    cusolverDnParams_t p;
    Definite<double> a, c, e;
    Array<double> b, d, w, g, u, vt, h, tau;
    Buffer<int64_t> pivots(n);
    size_t device = 0, host = 0;
    OK(cusolverDnCreateParams(&p));
    const auto run = [&](auto f) { OK(outcome(f(Buffer<char>(device).data, device, std::vector<char>(host).data(), host, info))); };
    OK(cusolverDnXpotrf_bufferSize(handle, p, fills[0], n, R, a, lda, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXpotrf(handle, p, fills[0], n, R, a, lda, R, rest...); });
    EXPECT(outcome(cusolverDnXpotrs(handle, p, fills[0], n, k, R, a, lda, R, b, ldb, info)) == 0 && near<double>(a.full(false) * b.now(n, k, B), b.was(n, k, B)));
    OK(cusolverDnXgetrf_bufferSize(handle, p, n, n, R, c, lda, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXgetrf(handle, p, n, n, R, c, lda, pivots, R, rest...); });
    EXPECT(outcome(cusolverDnXgetrs(handle, p, CUBLAS_OP_N, n, k, R, c, lda, pivots, R, d, ldb, info)) == 0 && near<double>(c.was(n, n, A) * d.now(n, k, B), d.was(n, k, B)));
    OK(cusolverDnXsyevd_bufferSize(handle, p, vectors, fills[0], n, R, e, lda, R, w, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXsyevd(handle, p, vectors, fills[0], n, R, e, lda, R, w, R, rest...); });
    EXPECT(areEigen(e, false, w));
    OK(cusolverDnXgesvd_bufferSize(handle, p, 'S', 'S', m, n, R, g, lda, R, w, R, u, ldb, R, vt, lda, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXgesvd(handle, p, 'S', 'S', m, n, R, g, lda, R, w, R, u, ldb, R, vt, lda, R, rest...); });
    EXPECT(near<double>(u.now(m, n, B) * diagonalOf(w, n) * vt.now(n, n, A), g.was(m, n, A)));
    OK(cusolverDnXgeqrf_bufferSize(handle, p, m, n, R, h, lda, R, tau, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXgeqrf(handle, p, m, n, R, h, lda, R, tau, R, rest...); });
    const Dense r = h.now(n, n, A).triangle(true);
    EXPECT(near<double>(r.op(1) * r, h.was(m, n, A).op(1) * h.was(m, n, A)));
    Definite<double> t, pair, part;
    OK(cusolverDnXtrtri_bufferSize(handle, fills[1], CUBLAS_DIAG_NON_UNIT, n, R, t, lda, &device, &host));
    run([&](auto... rest) { return cusolverDnXtrtri(handle, fills[1], CUBLAS_DIAG_NON_UNIT, n, R, t, lda, rest...); });
    EXPECT(near<double>(t.now(n, n, A).triangle(true) * t.was(n, n, A).triangle(true), identity(n)));
    OK(cusolverDnXsyevBatched_bufferSize(handle, p, vectors, fills[0], n, R, pair, lda, R, w, R, &device, &host, 2));
    run([&](auto... rest) { return cusolverDnXsyevBatched(handle, p, vectors, fills[0], n, R, pair, lda, R, w, R, rest..., 2); });
    EXPECT(areEigen(pair, false, w, n, 0) && areEigen(pair, false, w, n, 1));
    double above = 6, upTo = 8;
    int64_t found = 0;
    part.set(diagonal(n, [](int i) { return 9 - i; }), A);
    OK(cusolverDnXsyevdx_bufferSize(handle, p, vectors, CUSOLVER_EIG_RANGE_V, fills[0], n, R, part, lda, &above, &upTo, 0, 0, &found, R, w, R, &device, &host));
    run([&](auto... rest) { return cusolverDnXsyevdx(handle, p, vectors, CUSOLVER_EIG_RANGE_V, fills[0], n, R, part, lda, &above, &upTo, 0, 0, &found, R, w, R, rest...); });
    EXPECT(found == 2 && w[0] == 7 && areEigen(part, false, w, 2));
    OK(cusolverDnDestroyParams(p));
}

const Suite suite([] {
    Buffer<int> infos(2);
    Buffer<char> memory(1 << 24);
    cudaStream_t stream;
    info = infos, work = memory, cudaStreamCreate(&stream);
    OK(cusolverDnCreate(&handle)), OK(cusolverDnSetStream(handle, stream)), OK(cusolverDnCreateSyevjInfo(&jacobi)), OK(cusolverDnCreateGesvdjInfo(&svdJacobi));
    cudaStream_t used;
    EXPECT(cusolverDnGetStream(handle, &used) == 0 && used == stream);
    OK(cusolverDnXsyevjSetTolerance(jacobi, 0)), OK(cusolverDnXsyevjSetMaxSweeps(jacobi, 100)), OK(cusolverDnXsyevjSetSortEig(jacobi, 1));
    OK(cusolverDnXgesvdjSetTolerance(svdJacobi, 0)), OK(cusolverDnXgesvdjSetMaxSweeps(svdJacobi, 100)), OK(cusolverDnXgesvdjSetSortEig(svdJacobi, 1));
    lwork = 1 << 20;
    sizes(), systemsInEachPrecision();
    cholesky<float>(cusolverDnSpotrf, cusolverDnSpotrs, cusolverDnSpotri), cholesky<double>(cusolverDnDpotrf, cusolverDnDpotrs, cusolverDnDpotri);
    cholesky<cuComplex>(cusolverDnCpotrf, cusolverDnCpotrs, cusolverDnCpotri), cholesky<cuDoubleComplex>(cusolverDnZpotrf, cusolverDnZpotrs, cusolverDnZpotri);
    choleskyBatch<float>(cusolverDnSpotrfBatched, cusolverDnSpotrsBatched), choleskyBatch<double>(cusolverDnDpotrfBatched, cusolverDnDpotrsBatched);
    choleskyBatch<cuComplex>(cusolverDnCpotrfBatched, cusolverDnCpotrsBatched), choleskyBatch<cuDoubleComplex>(cusolverDnZpotrfBatched, cusolverDnZpotrsBatched);
    lu<float>(cusolverDnSgetrf, cusolverDnSgetrs), lu<double>(cusolverDnDgetrf, cusolverDnDgetrs);
    lu<cuComplex>(cusolverDnCgetrf, cusolverDnCgetrs), lu<cuDoubleComplex>(cusolverDnZgetrf, cusolverDnZgetrs);
    qr<float>(cusolverDnSgeqrf, cusolverDnSorgqr, cusolverDnSormqr), qr<double>(cusolverDnDgeqrf, cusolverDnDorgqr, cusolverDnDormqr);
    qr<cuComplex>(cusolverDnCgeqrf, cusolverDnCungqr, cusolverDnCunmqr), qr<cuDoubleComplex>(cusolverDnZgeqrf, cusolverDnZungqr, cusolverDnZunmqr);
    EACH(eigen, cusolverDnSsyevd, cusolverDnDsyevd, cusolverDnCheevd, cusolverDnZheevd);
    EACH(eigenJacobi, cusolverDnSsyevj, cusolverDnDsyevj, cusolverDnCheevj, cusolverDnZheevj);
    EACH(eigenBatch, cusolverDnSsyevjBatched, cusolverDnDsyevjBatched, cusolverDnCheevjBatched, cusolverDnZheevjBatched);
    EACH(eigenRange, cusolverDnSsyevdx, cusolverDnDsyevdx, cusolverDnCheevdx, cusolverDnZheevdx);
    EACH(generalised, cusolverDnSsygvd, cusolverDnDsygvd, cusolverDnChegvd, cusolverDnZhegvd);
    EACH(generalisedJacobi, cusolverDnSsygvj, cusolverDnDsygvj, cusolverDnChegvj, cusolverDnZhegvj);
    EACH(svd, cusolverDnSgesvd, cusolverDnDgesvd, cusolverDnCgesvd, cusolverDnZgesvd);
    EACH(svdOfWide, cusolverDnSgesvdj, cusolverDnDgesvdj, cusolverDnCgesvdj, cusolverDnZgesvdj);
    EACH(svdBatch, cusolverDnSgesvdjBatched, cusolverDnDgesvdjBatched, cusolverDnCgesvdjBatched, cusolverDnZgesvdjBatched);
    wide();
    OK(cusolverDnDestroySyevjInfo(jacobi)), OK(cusolverDnDestroyGesvdjInfo(svdJacobi)), OK(cusolverDnDestroy(handle));
    cudaStreamDestroy(stream);
});

} // namespace
