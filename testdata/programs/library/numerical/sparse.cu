// cuSPARSE in each format, index width, base and order, against dense references.
#include "check.h"
#include <cstring>
#include <cusparse.h>

namespace {

cusparseHandle_t handle;
constexpr cusparseOperation_t N = CUSPARSE_OPERATION_NON_TRANSPOSE, operations[] = {N, CUSPARSE_OPERATION_TRANSPOSE, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE};
constexpr cusparseFormat_t CSR = CUSPARSE_FORMAT_CSR, CSC = CUSPARSE_FORMAT_CSC, COO = CUSPARSE_FORMAT_COO;
constexpr cusparseIndexBase_t ZERO = CUSPARSE_INDEX_BASE_ZERO, ONE = CUSPARSE_INDEX_BASE_ONE;
template <class T> constexpr cudaDataType typeOf = isComplex<T> ? (sizeof(T) == 8 ? CUDA_C_32F : CUDA_C_64F) : sizeof(T) == 4 ? CUDA_R_32F : CUDA_R_64F;
template <class I> constexpr cusparseIndexType_t widthOf = sizeof(I) == 4 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
constexpr int m = 7, n = 5, k = 3, ld = 9;
size_t bytes;
void *buffer;

template <class T> Dense scattered(int rows, int cols, double diagonal = 0) {
    return {rows, cols, [&](int i, int j) { return i == j && diagonal ? diagonal : i == 2 || arbitrary() < 0 ? 0 : value(make<T>({arbitrary() + 1, arbitrary()})); }};
}

template <class T, class Outer = int, class Inner = Outer> struct Sparse {
    Buffer<Outer> outer{std::vector<Outer>(100)};
    Buffer<Inner> inner{std::vector<Inner>(100)};
    Buffer<T> values{std::vector<T>(100)};
    int nnz = 0;
    cusparseSpMatDescr_t descr;
    Sparse(const Dense &a, cusparseFormat_t format = CSR, cusparseIndexBase_t base = ZERO) {
        const Dense lines = a.op(format == CSC);
        for (int i = 0; i <= lines.rows; ++i) {
            if (format != COO) outer[i] = nnz + base;
            for (int j = 0; i < lines.rows && j < lines.cols; ++j) {
                if (lines(i, j) == 0.0) continue;
                if (format == COO) outer[nnz] = i + base;
                inner[nnz] = j + base, values[nnz++] = make<T>(lines(i, j));
            }
        }
        if (format == CSR) OK(cusparseCreateCsr(&descr, a.rows, a.cols, nnz, outer, inner, values, widthOf<Outer>, widthOf<Inner>, base, typeOf<T>));
        if (format == CSC) OK(cusparseCreateCsc(&descr, a.rows, a.cols, nnz, outer, inner, values, widthOf<Outer>, widthOf<Inner>, base, typeOf<T>));
        if (format == COO) OK(cusparseCreateCoo(&descr, a.rows, a.cols, nnz, outer, inner, values, widthOf<Outer>, base, typeOf<T>));
    }
    ~Sparse() { OK(cusparseDestroySpMat(descr)); }
    bool operator==(const Sparse &want) const {
        const auto got = values.all();
        return outer.all() == want.outer.all() && inner.all() == want.inner.all() && std::equal(got.begin(), got.end(), want.values.data, [](T a, T b) { return near<T>(value(a), value(b)); });
    }
};
template <class T> struct Matrix : Array<T> {
    Place place;
    Dense start;
    cusparseDnMatDescr_t descr;
    Matrix(int r, int c, bool byRows) : place((byRows ? rows : columns)(ld, 0)), start(this->was(r, c, place)) {
        OK(cusparseCreateDnMat(&descr, r, c, ld, this->data, typeOf<T>, byRows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    }
    ~Matrix() { OK(cusparseDestroyDnMat(descr)); }
    Dense result() const { return this->now(start.rows, start.cols, place); }
};
template <class T> struct Vector : Array<T> {
    Dense start;
    cusparseDnVecDescr_t descr;
    Vector(int size) : start(this->was(size, 1, columns(1))) { OK(cusparseCreateDnVec(&descr, size, this->data, typeOf<T>)); }
    ~Vector() { OK(cusparseDestroyDnVec(descr)); }
};

template <class T, class Outer, class Inner> void products(cusparseFormat_t format) {
    const T *alpha = &alphaOf<T>, *beta = &betaOf<T>;
    for (auto op : operations) for (int variant = 0; variant < 4; ++variant) {
        const Dense dense = scattered<T>(m, n) * (op || variant), A = dense.op(op);
        const auto base = (variant + op) % 2 ? ONE : ZERO;
        const auto opB = operations[(variant + op) % 3];
        Sparse<T, Outer, Inner> a(dense, format, base);
        Vector<T> x(A.cols), y(A.rows);
        OK(cusparseSpMV_bufferSize(handle, op, alpha, a.descr, x.descr, beta, y.descr, typeOf<T>, CUSPARSE_SPMV_ALG_DEFAULT, &bytes));
        OK(cusparseSpMV_preprocess(handle, op, alpha, a.descr, x.descr, beta, y.descr, typeOf<T>, CUSPARSE_SPMV_ALG_DEFAULT, buffer));
        OK(cusparseSpMV(handle, op, alpha, a.descr, x.descr, beta, y.descr, typeOf<T>, CUSPARSE_SPMV_ALG_DEFAULT, buffer));
        EXPECT(y.holds(A * x.start * value(*alpha) + y.start * value(*beta), columns(1)));
        EXPECT(cusparseSpMV(handle, op, alpha, a.descr, y.descr, beta, x.descr, typeOf<T>, CUSPARSE_SPMV_ALG_DEFAULT, buffer) == CUSPARSE_STATUS_INVALID_VALUE);
        Matrix<T> b(opB ? k : A.cols, opB ? A.cols : k, variant & 1), c(A.rows, k, variant & 2);
        OK(cusparseSpMM_bufferSize(handle, op, opB, alpha, a.descr, b.descr, beta, c.descr, typeOf<T>, CUSPARSE_SPMM_ALG_DEFAULT, &bytes));
        OK(cusparseSpMM_preprocess(handle, op, opB, alpha, a.descr, b.descr, beta, c.descr, typeOf<T>, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
        OK(cusparseSpMM(handle, op, opB, alpha, a.descr, b.descr, beta, c.descr, typeOf<T>, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
        EXPECT(c.holds(A * b.start.op(opB) * value(*alpha) + c.start * value(*beta), c.place));

        const Dense square = scattered<T>(m, m, 6);
        Sparse<T, Outer, Inner> t(square, format, base);
        cusparseFillMode_t fill = variant & 1 ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER;
        cusparseDiagType_t unit = variant & 2 ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
        OK(cusparseSpMatSetAttribute(t.descr, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof(fill))), OK(cusparseSpMatSetAttribute(t.descr, CUSPARSE_SPMAT_DIAG_TYPE, &unit, sizeof(unit)));
        const Dense L = square.triangle(fill, unit).op(op);
        Vector<T> v(m);
        Matrix<T> right(opB ? k : m, opB ? m : k, variant & 1), solved(m, k, op & 1);
        cusparseSpSVDescr_t one;
        cusparseSpSMDescr_t many;
        OK(cusparseSpSV_createDescr(&one)), OK(cusparseSpSM_createDescr(&many));
        OK(cusparseSpSV_bufferSize(handle, op, alpha, t.descr, v.descr, v.descr, typeOf<T>, CUSPARSE_SPSV_ALG_DEFAULT, one, &bytes));
        OK(cusparseSpSV_analysis(handle, op, alpha, t.descr, v.descr, v.descr, typeOf<T>, CUSPARSE_SPSV_ALG_DEFAULT, one, buffer));
        OK(cusparseSpSV_solve(handle, op, alpha, t.descr, v.descr, v.descr, typeOf<T>, CUSPARSE_SPSV_ALG_DEFAULT, one));
        EXPECT(near<T>(L * v.now(m, 1, columns(1)), v.start * value(*alpha)));
        OK(cusparseSpSM_bufferSize(handle, op, opB, alpha, t.descr, right.descr, solved.descr, typeOf<T>, CUSPARSE_SPSM_ALG_DEFAULT, many, &bytes));
        OK(cusparseSpSM_analysis(handle, op, opB, alpha, t.descr, right.descr, solved.descr, typeOf<T>, CUSPARSE_SPSM_ALG_DEFAULT, many, buffer));
        OK(cusparseSpSM_solve(handle, op, opB, alpha, t.descr, right.descr, solved.descr, typeOf<T>, CUSPARSE_SPSM_ALG_DEFAULT, many));
        EXPECT(near<T>(L * solved.result(), right.start.op(opB) * value(*alpha)));
        OK(cusparseSpSV_destroyDescr(one)), OK(cusparseSpSM_destroyDescr(many));

        Matrix<T> full(m, n, variant & 1);
        Sparse<T, Outer, Inner> back(dense * 0, format, base);
        OK(cusparseSparseToDense_bufferSize(handle, a.descr, full.descr, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, &bytes));
        EXPECT(cusparseSparseToDense(handle, a.descr, full.descr, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, buffer) == 0 && full.holds(dense, full.place));
        int64_t r, s, nnz;
        OK(cusparseDenseToSparse_bufferSize(handle, full.descr, back.descr, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, &bytes));
        OK(cusparseDenseToSparse_analysis(handle, full.descr, back.descr, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
        EXPECT(cusparseSpMatGetSize(back.descr, &r, &s, &nnz) == 0 && r == m && s == n && nnz == a.nnz);
        OK((format == CSR ? cusparseCsrSetPointers : format == CSC ? cusparseCscSetPointers : cusparseCooSetPointers)(back.descr, back.outer, back.inner, back.values));
        EXPECT(cusparseDenseToSparse_convert(handle, full.descr, back.descr, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer) == 0 && back == a);
    }
}

template <class T> void sparseResults(cusparseIndexBase_t base) {
    const T *alpha = &alphaOf<T>, *beta = &betaOf<T>, zero = make<T>(0);
    const Dense A = scattered<T>(m, n), B = scattered<T>(n, k);
    Sparse<T> a(A, CSR, base), b(B, CSR, base), c(A * B * 0, CSR, base);
    cusparseSpGEMMDescr_t record;
    OK(cusparseSpGEMM_createDescr(&record));
    for (void *given : {(void *)nullptr, buffer}) OK(cusparseSpGEMM_workEstimation(handle, N, N, alpha, a.descr, b.descr, &zero, c.descr, typeOf<T>, CUSPARSE_SPGEMM_DEFAULT, record, &bytes, given));
    for (void *given : {(void *)nullptr, buffer}) OK(cusparseSpGEMM_compute(handle, N, N, alpha, a.descr, b.descr, &zero, c.descr, typeOf<T>, CUSPARSE_SPGEMM_DEFAULT, record, &bytes, given));
    OK(cusparseCsrSetPointers(c.descr, c.outer, c.inner, c.values));
    OK(cusparseSpGEMM_copy(handle, N, N, alpha, a.descr, b.descr, &zero, c.descr, typeOf<T>, CUSPARSE_SPGEMM_DEFAULT, record)), OK(cusparseSpGEMM_destroyDescr(record));
    EXPECT(c == Sparse<T>(A * B * value(*alpha), CSR, base));

    Matrix<T> left(m, k, true), right(n, k, false);
    const Dense sum = left.start * right.start.op(1) * value(*alpha) + A * value(*beta);
    OK(cusparseSDDMM_bufferSize(handle, N, operations[1], alpha, left.descr, right.descr, beta, a.descr, typeOf<T>, CUSPARSE_SDDMM_ALG_DEFAULT, &bytes));
    OK(cusparseSDDMM_preprocess(handle, N, operations[1], alpha, left.descr, right.descr, beta, a.descr, typeOf<T>, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
    OK(cusparseSDDMM(handle, N, operations[1], alpha, left.descr, right.descr, beta, a.descr, typeOf<T>, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
    EXPECT(a == Sparse<T>(Dense(m, n, [&](int i, int j) { return A(i, j) == 0.0 ? 0 : sum(i, j) + 1e-20; }), CSR, base));

    Buffer<int> where({1 + base, 4 + base});
    Array<T> values;
    Vector<T> y(m), z(m);
    cusparseSpVecDescr_t x;
    T dot;
    OK(cusparseCreateSpVec(&x, m, 2, where, values, CUSPARSE_INDEX_32I, base, typeOf<T>));
    const Dense X(m, 1, [&](int i, int) { return i % 3 == 1 ? values.before[i / 3] : 0; });
    constexpr auto conjugated = isComplex<T> ? operations[2] : N;
    OK(cusparseSpVV_bufferSize(handle, conjugated, x, y.descr, &dot, typeOf<T>, &bytes));
    EXPECT(cusparseSpVV(handle, conjugated, x, y.descr, &dot, typeOf<T>, buffer) == 0 && near<T>(value(dot), (X.op(2) * y.start)(0)));
    EXPECT(cusparseAxpby(handle, alpha, x, beta, y.descr) == 0 && y.holds(X * value(*alpha) + y.start * value(*beta), columns(1)));
    EXPECT(cusparseGather(handle, y.descr, x) == 0 && cusparseScatter(handle, x, z.descr) == 0 && z.holds(y.now(2, 1, rows(3, 1)), rows(3, 1)));
    OK(cusparseDestroySpVec(x));
}

void batches(cusparseFormat_t format) {
    const Dense A = scattered<float>(m, n);
    Sparse<float> a(A, format);
    for (int e = 0; e < a.nnz; ++e) a.outer[50 + e] = a.outer[e], a.inner[50 + e] = a.inner[e], a.values[50 + e] = 2 * a.values[e];
    Matrix<float> b(n, k, false), c(m, k, false);
    Buffer<float> scalars({1, 0});
    std::fill_n(c.data, c.size, NAN);
    OK(format == CSR ? cusparseCsrSetStridedBatch(a.descr, 2, 0, 50) : cusparseCooSetStridedBatch(a.descr, 2, 50));
    OK(cusparseDnMatSetStridedBatch(b.descr, 2, 40)), OK(cusparseDnMatSetStridedBatch(c.descr, 2, 60));
    OK(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE));
    OK(cusparseSpMM(handle, N, N, scalars, a.descr, b.descr, scalars + 1, c.descr, CUDA_R_32F, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
    OK(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_HOST));
    EXPECT(near<float>(c.result(), A * b.start) && near<float>(c.now(m, k, columns(ld, 60)), A * b.was(n, k, columns(ld, 40)) * 2));
    int64_t r, s, nnz;
    void *outer, *inner, *values;
    cusparseIndexType_t width;
    cusparseIndexBase_t base;
    cusparseFormat_t got;
    cudaDataType type;
    if (format == CSR) EXPECT(cusparseCsrGet(a.descr, &r, &s, &nnz, &outer, &inner, &values, &width, &width, &base, &type) == 0 && nnz == a.nnz && inner == a.inner && values == a.values);
    EXPECT(cusparseDnMatSetValues(b.descr, c) == 0 && cusparseDnMatGetValues(b.descr, &values) == 0 && values == c.data && cusparseSpMatGetFormat(a.descr, &got) == 0 && got == format);
    EXPECT(!strcmp(cusparseGetErrorName(CUSPARSE_STATUS_ZERO_PIVOT), "CUSPARSE_STATUS_ZERO_PIVOT") && *cusparseGetErrorString(CUSPARSE_STATUS_SUCCESS));
}

// With a beta of zero, what the result held before is ignored.
void unordered() {
    const Dense A = scattered<float>(m, n);
    Sparse<float> a(A, COO);
    std::reverse(a.outer + 0, a.outer + a.nnz), std::reverse(a.inner + 0, a.inner + a.nnz), std::reverse(a.values + 0, a.values + a.nnz);
    Vector<float> x(n), y(m);
    const float one = 1, zero = 0;
    std::fill_n(y.data, m, NAN);
    EXPECT(cusparseSpMV(handle, N, &one, a.descr, x.descr, &zero, y.descr, CUDA_R_32F, CUSPARSE_SPMV_COO_ALG1, buffer) == 0 && y.holds(A * x.start, columns(1)));
}

// Each descriptor gives back what it was given.
void descriptors() {
    int indices[4];
    float numbers[4];
    int64_t r, s, nnz;
    const void *first, *second, *values;
    cusparseIndexType_t width;
    cusparseIndexBase_t base;
    cusparseOrder_t order;
    cusparseDiagType_t unit;
    cudaDataType type;
    cusparseConstSpMatDescr_t csr, csc, coo;
    cusparseConstDnMatDescr_t matrix;
    cusparseConstDnVecDescr_t vector;
    cusparseConstSpVecDescr_t sparse;
    constexpr auto I = CUSPARSE_INDEX_32I;
    OK(cusparseCreateConstCsr(&csr, 2, 3, 1, indices, indices + 1, numbers, I, I, ONE, CUDA_R_32F)), OK(cusparseCreateConstCsc(&csc, 4, 3, 1, indices, indices + 2, numbers, I, I, ZERO, CUDA_R_32F));
    OK(cusparseCreateConstCoo(&coo, 2, 5, 1, indices, indices + 3, numbers, I, ONE, CUDA_R_32F)), OK(cusparseCreateConstSpVec(&sparse, 4, 1, indices, numbers + 1, I, ONE, CUDA_R_32F));
    OK(cusparseCreateConstDnMat(&matrix, 1, 2, 3, numbers + 2, CUDA_R_32F, CUSPARSE_ORDER_ROW)), OK(cusparseCreateConstDnVec(&vector, 1, numbers + 3, CUDA_R_32F));
    EXPECT(cusparseConstCsrGet(csr, &r, &s, &nnz, &first, &second, &values, &width, &width, &base, &type) == 0 && r == 2 && second == indices + 1 && base == ONE);
    EXPECT(cusparseConstCscGet(csc, &r, &s, &nnz, &first, &second, &values, &width, &width, &base, &type) == 0 && r == 4 && second == indices + 2 && base == ZERO);
    EXPECT(cusparseConstCooGet(coo, &r, &s, &nnz, &first, &second, &values, &width, &base, &type) == 0 && s == 5 && second == indices + 3 && width == I);
    EXPECT(cusparseConstDnMatGet(matrix, &r, &s, &nnz, &values, &type, &order) == 0 && nnz == 3 && values == numbers + 2 && order == CUSPARSE_ORDER_ROW);
    EXPECT(cusparseConstDnVecGet(vector, &r, &values, &type) == 0 && r == 1 && values == numbers + 3 && type == CUDA_R_32F);
    EXPECT(cusparseConstSpVecGetValues(sparse, &values) == 0 && values == numbers + 1 && cusparseSpVecGetIndexBase(sparse, &base) == 0 && base == ONE);
    EXPECT(cusparseSpMatGetAttribute(csr, CUSPARSE_SPMAT_DIAG_TYPE, &unit, sizeof(unit)) == 0 && unit == CUSPARSE_DIAG_TYPE_NON_UNIT);
    EXPECT(cusparseConstSpMatGetValues(csr, &values) == 0 && values == numbers && cusparseSpMatGetIndexBase(csr, &base) == 0 && base == ONE);
    EXPECT(cusparseConstDnMatGetValues(matrix, &values) == 0 && values == numbers + 2 && cusparseConstDnVecGetValues(vector, &values) == 0 && values == numbers + 3);
    EXPECT(cusparseConstSpVecGet(sparse, &r, &nnz, &first, &values, &width, &base, &type) == 0 && r == 4 && nnz == 1 && first == indices && values == numbers + 1);
    for (auto each : {csr, csc, coo}) OK(cusparseDestroySpMat(each));
    OK(cusparseDestroyDnMat(matrix)), OK(cusparseDestroyDnVec(vector)), OK(cusparseDestroySpVec(sparse));
    EXPECT(cusparseCreateConstDnMat(&matrix, 4, 2, 3, numbers, CUDA_R_32F, CUSPARSE_ORDER_COL) == CUSPARSE_STATUS_INVALID_VALUE);
}

// A matrix with no elements scales the result, and leaves the device usable.
void noElements(cusparseFormat_t format) {
    Sparse<float> a(scattered<float>(m, n) * 0, format);
    Matrix<float> b(n, k, false), c(m, k, false);
    Vector<float> x(n), y(m);
    const float *alpha = &alphaOf<float>, *beta = &betaOf<float>;
    EXPECT(cusparseSpMV(handle, N, alpha, a.descr, x.descr, beta, y.descr, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, buffer) == 0 && y.holds(y.start * *beta, columns(1)));
    EXPECT(cusparseSpMM(handle, N, N, alpha, a.descr, b.descr, beta, c.descr, CUDA_R_32F, CUSPARSE_SPMM_ALG_DEFAULT, buffer) == 0 && c.holds(c.start * *beta, c.place));
    OK(cudaDeviceSynchronize());
}

void refusals() {
    constexpr auto invalid = CUSPARSE_STATUS_INVALID_VALUE;
    int indices[5];
    float numbers[5];
    cusparseSpMatDescr_t sparse;
    cusparseDnMatDescr_t dense;
    cusparseMatDescr_t p;
    EXPECT(cusparseCreateCoo(&sparse, 2, 2, 5, indices, indices, numbers, CUSPARSE_INDEX_32I, ZERO, CUDA_R_32F) == invalid);
    EXPECT(cusparseCreateDnMat(&dense, 2, 2, 2, numbers, CUDA_R_32F, cusparseOrder_t(0)) == invalid);
    EXPECT(cusparseSetStream(nullptr, 0) == invalid && cusparseXcoo2csr(nullptr, indices, 1, 1, indices, ZERO) == CUSPARSE_STATUS_NOT_INITIALIZED);
    OK(cusparseCreateMatDescr(&p));
    EXPECT(cusparseSetMatIndexBase(p, cusparseIndexBase_t(2)) == invalid && cusparseSetMatType(p, cusparseMatrixType_t(9)) == invalid);
    EXPECT(cusparseSetMatFillMode(p, cusparseFillMode_t(2)) == invalid && cusparseSetMatDiagType(p, cusparseDiagType_t(2)) == invalid);
    OK(cusparseDestroyMatDescr(p));
}

void changedDescriptors() {
    const Dense A = scattered<float>(m, n);
    Sparse<float> csc(A, CSC), coo(A, COO, ONE);
    Matrix<float> matrix(m, n, true);
    Vector<float> vector(m);
    cusparseSpVecDescr_t sparse;
    int64_t r, s, nnz;
    int count;
    void *outer, *inner, *values;
    cusparseIndexType_t width;
    cusparseIndexBase_t base;
    cusparseOrder_t order;
    cudaDataType type;
    EXPECT(cusparseCscGet(csc.descr, &r, &s, &nnz, &outer, &inner, &values, &width, &width, &base, &type) == 0 && r == m && s == n && outer == csc.outer && inner == csc.inner);
    EXPECT(cusparseCooGet(coo.descr, &r, &s, &nnz, &outer, &inner, &values, &width, &base, &type) == 0 && nnz == coo.nnz && outer == coo.outer && base == ONE);
    EXPECT(cusparseSpMatSetValues(coo.descr, matrix) == 0 && cusparseSpMatGetValues(coo.descr, &values) == 0 && values == matrix.data);
    EXPECT(cusparseCooSetStridedBatch(coo.descr, 2, 50) == 0 && cusparseSpMatGetStridedBatch(coo.descr, &count) == 0 && count == 2);
    EXPECT(cusparseDnMatGet(matrix.descr, &r, &s, &nnz, &values, &type, &order) == 0 && r == m && s == n && nnz == ld && order == CUSPARSE_ORDER_ROW);
    EXPECT(cusparseDnMatSetStridedBatch(matrix.descr, 3, 65) == 0 && cusparseDnMatGetStridedBatch(matrix.descr, &count, &s) == 0 && count == 3 && s == 65);
    EXPECT(cusparseDnVecGet(vector.descr, &r, &values, &type) == 0 && r == m && values == vector.data && type == CUDA_R_32F);
    EXPECT(cusparseDnVecSetValues(vector.descr, matrix) == 0 && cusparseDnVecGetValues(vector.descr, &values) == 0 && values == matrix.data);
    OK(cusparseCreateSpVec(&sparse, m, 2, coo.inner, coo.values, CUSPARSE_INDEX_32I, ONE, CUDA_R_32F));
    EXPECT(cusparseSpVecSetValues(sparse, vector) == 0 && cusparseSpVecGetValues(sparse, &values) == 0 && values == vector.data);
    EXPECT(cusparseSpVecGet(sparse, &r, &nnz, &inner, &values, &width, &base, &type) == 0 && r == m && nnz == 2 && inner == coo.inner && base == ONE);
    OK(cusparseDestroySpVec(sparse));
}

cusparseMatDescr_t properties;

void conversions() {
    const Dense A = scattered<double>(m, n);
    const Sparse<double> csr(A, CSR, ONE), csc(A, CSC, ONE), coo(A, COO, ONE), turned(A.op(1), COO, ONE);
    Sparse<double> a(A * 0), b(A * 0), c(A * 0);
    OK(cusparseCsr2cscEx2_bufferSize(handle, m, n, csr.nnz, csr.values, csr.outer, csr.inner, a.values, a.outer, a.inner, CUDA_R_64F, CUSPARSE_ACTION_NUMERIC, ONE, CUSPARSE_CSR2CSC_ALG1, &bytes));
    OK(cusparseCsr2cscEx2(handle, m, n, csr.nnz, csr.values, csr.outer, csr.inner, a.values, a.outer, a.inner, CUDA_R_64F, CUSPARSE_ACTION_NUMERIC, ONE, CUSPARSE_CSR2CSC_ALG1, buffer));
    OK(cusparseXcsr2coo(handle, csr.outer, csr.nnz, m, b.outer, ONE)), OK(cusparseXcoo2csr(handle, coo.outer, coo.nnz, m, c.outer, ONE));
    EXPECT(a == csc && b.outer.all() == coo.outer.all() && c.outer.all() == csr.outer.all());
    Sparse<double> d(A, COO, ONE);
    Buffer<int> order(d.nnz);
    OK(cusparseXcoosort_bufferSizeExt(handle, m, n, d.nnz, d.outer, d.inner, &bytes));
    OK(cusparseXcsrsort_bufferSizeExt(handle, m, n, d.nnz, csr.outer, d.inner, &bytes)), OK(cusparseXcscsort_bufferSizeExt(handle, m, n, d.nnz, a.outer, a.inner, &bytes));
    OK(cusparseCreateIdentityPermutation(handle, d.nnz, order)), OK(cusparseXcoosortByColumn(handle, m, n, d.nnz, d.outer, d.inner, order, buffer));
    EXPECT(d.inner.all() == turned.outer.all() && d.outer.all() == turned.inner.all() && d.values[order[3]] == turned.values[3]);
    EXPECT(cusparseXcoosortByRow(handle, m, n, d.nnz, d.outer, d.inner, order, buffer) == 0 && d == coo && order[3] == 3);
    for (int i = 0; i < m; ++i) std::reverse(d.inner + csr.outer[i] - 1, d.inner + csr.outer[i + 1] - 1);
    EXPECT(cusparseXcsrsort(handle, m, n, d.nnz, properties, csr.outer, d.inner, order, buffer) == 0 && d == coo);
    for (int j = 0; j < n; ++j) std::reverse(a.inner + a.outer[j] - 1, a.inner + a.outer[j + 1] - 1);
    EXPECT(cusparseXcscsort(handle, m, n, d.nnz, properties, a.outer, a.inner, order, buffer) == 0 && a == csc);
}

template <class T, class F> void nonzeros(F f) {
    const Dense A = scattered<T>(m, n);
    Array<T> dense;
    dense.set(A, columns(ld));
    const Sparse<T> want(A, CSC);
    Buffer<int> each(n);
    int total;
    EXPECT(f(handle, CUSPARSE_DIRECTION_COLUMN, m, n, properties, dense, ld, each, &total) == 0 && total == want.nnz && each.all()[3] == want.outer[4] - want.outer[3]);
}
// CUDA 12 has none of these, so define CUDA_12_NAMES for its nvcc.
template <class T, class Mv, class Mm, class Mm2, class Turn, class Pack, class Unpack, class Gather, class Scatter>
void older(Mv mv, Mm mm, Mm2 mm2, Turn turn, Pack toCsr, Pack toCsc, Unpack fromCsr, Unpack fromCsc, Gather gather, Scatter scatter) {
    const T *alpha = &alphaOf<T>, *beta = &betaOf<T>;
    const Dense A = scattered<T>(m, n);
    const Sparse<T> a(A, CSR, ONE), csc(A, CSC, ONE), turned(A * 0), byRows(A * 0), byColumns(A * 0, CSC);
    for (auto op : operations) {
        const Dense L = A.op(op);
        Vector<T> x(L.cols), y(L.rows);
        Matrix<T> b(L.cols, k, false), across(k, L.cols, false), c(L.rows, k, false), d(L.rows, k, false);
        OK(mv(handle, op, m, n, a.nnz, alpha, properties, a.values, a.outer, a.inner, x, beta, y));
        OK(mm(handle, op, m, k, n, a.nnz, alpha, properties, a.values, a.outer, a.inner, b, ld, beta, c, ld));
        OK(mm2(handle, op, operations[1], m, k, n, a.nnz, alpha, properties, a.values, a.outer, a.inner, across, ld, beta, d, ld));
        EXPECT(y.holds(L * x.start * value(*alpha) + y.start * value(*beta), columns(1)));
        EXPECT(c.holds(L * b.start * value(*alpha) + c.start * value(*beta), c.place));
        EXPECT(d.holds(L * across.start.op(1) * value(*alpha) + d.start * value(*beta), d.place));
    }
    Matrix<T> one(m, n, false), other(m, n, false);
    EXPECT(fromCsr(handle, m, n, properties, a.values, a.outer, a.inner, one, ld) == 0 && one.holds(A, one.place));
    EXPECT(fromCsc(handle, m, n, properties, csc.values, csc.inner, csc.outer, other, ld) == 0 && other.holds(A, other.place));
    EXPECT(toCsr(handle, m, n, properties, one, ld, nullptr, byRows.values, byRows.outer, byRows.inner) == 0 && byRows == a);
    EXPECT(toCsc(handle, m, n, properties, one, ld, nullptr, byColumns.values, byColumns.inner, byColumns.outer) == 0 && byColumns == csc);
    EXPECT(turn(handle, m, n, a.nnz, a.values, a.outer, a.inner, turned.values, turned.inner, turned.outer, CUSPARSE_ACTION_NUMERIC, ONE) == 0 && turned == csc);
    Vector<T> from(m), few(2), to(m);
    const Buffer<int> where(std::vector<int>{6, 2});
    const Place places = [](int i, int) { return i ? 1 : 5; };
    OK(gather(handle, 2, from, few, where, ONE)), OK(scatter(handle, 2, few, where, to, ONE));
    EXPECT(few.holds(from.was(2, 1, places), columns(1)) && to.holds(from.was(2, 1, places), places));
    OK(cusparseSetMatType(properties, CUSPARSE_MATRIX_TYPE_SYMMETRIC));
    EXPECT(mv(handle, N, n, n, 0, alpha, properties, a.values, a.outer, a.inner, from, beta, to) == CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
    OK(cusparseSetMatType(properties, CUSPARSE_MATRIX_TYPE_GENERAL));
}
template <class T, class Size, class F> void geam(Size size, F f) {
    const Dense A = scattered<T>(m, n), B = scattered<T>(m, n);
    const Sparse<T> a(A, CSR, ONE), b(B, CSR, ONE), c(A * 0), want(A * value(alphaOf<T>) + B * value(alphaOf<T>), CSR, ONE);
    int nnz;
    OK(size(handle, m, n, &alphaOf<T>, properties, a.nnz, a.values.data, a.outer.data, a.inner.data, &alphaOf<T>, properties, b.nnz, b.values.data, b.outer.data, b.inner.data, properties, c.values.data, c.outer.data, c.inner.data, &bytes));
    OK(cusparseXcsrgeam2Nnz(handle, m, n, properties, a.nnz, a.outer, a.inner, properties, b.nnz, b.outer, b.inner, properties, c.outer, &nnz, buffer));
    OK(f(handle, m, n, &alphaOf<T>, properties, a.nnz, a.values, a.outer, a.inner, &alphaOf<T>, properties, b.nnz, b.values, b.outer, b.inner, properties, c.values, c.outer, c.inner, buffer));
    EXPECT(nnz == want.nnz && c == want);
}

// The product of incomplete factors is the matrix, wherever that has an element.
template <class T, bool Cholesky, class Factor> void incomplete(Factor factor) {
    const Dense pattern = scattered<T>(m, m, 12), A = Cholesky ? pattern.mirrored(false, true) : pattern;
    Sparse<T> a(A, CSR, ONE);
    Matrix<T> full(m, m, false);
    OK(factor(a)), OK(cusparseSparseToDense(handle, a.descr, full.descr, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, buffer));
    const Dense lower = full.result().triangle(false, !Cholesky), product = lower * (Cholesky ? lower.op(2) : full.result().triangle(true));
    for (int i = 0; i < m * m; ++i) EXPECT(A.at[i] == 0.0 || near<T>(product.at[i], A.at[i]));
}
#define INCOMPLETE(T, cholesky, size, analyse, factor, record) incomplete<T, cholesky>([&](auto &a) { \
    int needed = -1; \
    EXPECT(size(handle, m, a.nnz, properties, a.values, a.outer, a.inner, record, &needed) == 0 && needed > 0); \
    OK(analyse(handle, m, a.nnz, properties, a.values, a.outer, a.inner, record, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer)); \
    return factor(handle, m, a.nnz, properties, a.values, a.outer, a.inner, record, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer); })

// Row i of system s is at place(i, s). A diagonal that is not dominant needs rows to be exchanged.
template <class T, class Solve> void tridiagonal(bool pivots, Place matrices, Place sides, Solve solve) {
    Array<T> below, diagonal, above, x;
    for (int s = 0; s < k; ++s) {
        for (int i = 0; i < m; ++i) below.set(matrices(i, s), i ? Z(2, arbitrary()) : 0), diagonal.set(matrices(i, s), !pivots ? 6 + arbitrary() : i == 0 ? 0 : 1.0 + i % 3);
        for (int i = 0; i < m; ++i) above.set(matrices(i, s), i + 1 < m ? -1 + arbitrary() / 2 : 0);
    }
    OK(solve(below.data, diagonal.data, above.data, x.data));
    for (int s = 0; s < k; ++s) {
        const Dense A(m, m, [&](int i, int j) { return abs(i - j) > 1 ? 0 : (j < i ? below : j > i ? above : diagonal).before[matrices(i, s)]; });
        const Place column = [&](int i, int) { return sides(i, s); };
        EXPECT(near<T>(A * x.now(m, 1, column), x.was(m, 1, column)));
    }
}
#define TRIDIAGONAL(T, size, solve, plainSize, plain, stridedSize, strided, interleavedSize, interleaved) \
    tridiagonal<T>(true, columns(0), columns(ld), [](auto... a) { return size(handle, m, k, a..., ld, &bytes) || solve(handle, m, k, a..., ld, buffer); }); \
    tridiagonal<T>(false, columns(0), columns(ld), [](auto... a) { return plainSize(handle, m, k, a..., ld, &bytes) || plain(handle, m, k, a..., ld, buffer); }); \
    tridiagonal<T>(false, columns(ld), columns(ld), [](auto... a) { return stridedSize(handle, m, a..., k, ld, &bytes) || strided(handle, m, a..., k, ld, buffer); }); \
    tridiagonal<T>(true, rows(k), rows(k), [](auto... a) { return interleavedSize(handle, 1, m, a..., k, &bytes) || interleaved(handle, 1, m, a..., k, buffer); })
void tridiagonals() {
    TRIDIAGONAL(float, cusparseSgtsv2_bufferSizeExt, cusparseSgtsv2, cusparseSgtsv2_nopivot_bufferSizeExt, cusparseSgtsv2_nopivot,
                cusparseSgtsv2StridedBatch_bufferSizeExt, cusparseSgtsv2StridedBatch, cusparseSgtsvInterleavedBatch_bufferSizeExt, cusparseSgtsvInterleavedBatch);
    TRIDIAGONAL(double, cusparseDgtsv2_bufferSizeExt, cusparseDgtsv2, cusparseDgtsv2_nopivot_bufferSizeExt, cusparseDgtsv2_nopivot,
                cusparseDgtsv2StridedBatch_bufferSizeExt, cusparseDgtsv2StridedBatch, cusparseDgtsvInterleavedBatch_bufferSizeExt, cusparseDgtsvInterleavedBatch);
    TRIDIAGONAL(cuComplex, cusparseCgtsv2_bufferSizeExt, cusparseCgtsv2, cusparseCgtsv2_nopivot_bufferSizeExt, cusparseCgtsv2_nopivot,
                cusparseCgtsv2StridedBatch_bufferSizeExt, cusparseCgtsv2StridedBatch, cusparseCgtsvInterleavedBatch_bufferSizeExt, cusparseCgtsvInterleavedBatch);
    TRIDIAGONAL(cuDoubleComplex, cusparseZgtsv2_bufferSizeExt, cusparseZgtsv2, cusparseZgtsv2_nopivot_bufferSizeExt, cusparseZgtsv2_nopivot,
                cusparseZgtsv2StridedBatch_bufferSizeExt, cusparseZgtsv2StridedBatch, cusparseZgtsvInterleavedBatch_bufferSizeExt, cusparseZgtsvInterleavedBatch);
}

const Suite suite([] {
    Buffer<char> memory(1 << 20);
    cudaStream_t stream;
    buffer = memory, cudaStreamCreate(&stream);
    OK(cusparseCreate(&handle)), OK(cusparseSetStream(handle, stream));
    OK(cusparseCreateMatDescr(&properties)), OK(cusparseSetMatType(properties, CUSPARSE_MATRIX_TYPE_GENERAL)), OK(cusparseSetMatIndexBase(properties, ONE));
    OK(cusparseSetMatFillMode(properties, CUSPARSE_FILL_MODE_UPPER)), OK(cusparseSetMatDiagType(properties, CUSPARSE_DIAG_TYPE_UNIT));
    EXPECT(cusparseGetMatIndexBase(properties) == ONE && cusparseGetMatType(properties) == 0 && cusparseGetMatFillMode(properties) == 1 && cusparseGetMatDiagType(properties) == 1);
    OK(cusparseSetMatFillMode(properties, CUSPARSE_FILL_MODE_LOWER)), OK(cusparseSetMatDiagType(properties, CUSPARSE_DIAG_TYPE_NON_UNIT));
    cudaStream_t used;
    cusparsePointerMode_t mode;
    int version;
    EXPECT(cusparseGetStream(handle, &used) == 0 && used == stream && cusparseGetPointerMode(handle, &mode) == 0 && mode == CUSPARSE_POINTER_MODE_HOST);
    EXPECT(cusparseGetVersion(handle, &version) == 0 && version == CUSPARSE_VERSION);
    for (auto format : {CSR, CSC, COO}) products<float, int, int>(format), products<cuDoubleComplex, int64_t, int64_t>(format);
    for (auto format : {CSR, CSC, COO}) noElements(format);
    products<double, int64_t, int>(CSR); // cuSPARSE 12.5 itself refuses mixed widths
    sparseResults<float>(ZERO), sparseResults<cuDoubleComplex>(ONE), batches(CSR), batches(COO), unordered(), descriptors(), refusals(), changedDescriptors(), conversions(), tridiagonals();
    EACH(nonzeros, cusparseSnnz, cusparseDnnz, cusparseCnnz, cusparseZnnz);
#ifndef CUDA_12_NAMES
    older<float>(cusparseScsrmv, cusparseScsrmm, cusparseScsrmm2, cusparseScsr2csc, cusparseSdense2csr, cusparseSdense2csc, cusparseScsr2dense, cusparseScsc2dense, cusparseSgthr, cusparseSsctr);
    older<double>(cusparseDcsrmv, cusparseDcsrmm, cusparseDcsrmm2, cusparseDcsr2csc, cusparseDdense2csr, cusparseDdense2csc, cusparseDcsr2dense, cusparseDcsc2dense, cusparseDgthr, cusparseDsctr);
    older<cuComplex>(cusparseCcsrmv, cusparseCcsrmm, cusparseCcsrmm2, cusparseCcsr2csc, cusparseCdense2csr, cusparseCdense2csc, cusparseCcsr2dense, cusparseCcsc2dense, cusparseCgthr, cusparseCsctr);
    older<cuDoubleComplex>(cusparseZcsrmv, cusparseZcsrmm, cusparseZcsrmm2, cusparseZcsr2csc, cusparseZdense2csr, cusparseZdense2csc, cusparseZcsr2dense, cusparseZcsc2dense, cusparseZgthr, cusparseZsctr);
#endif
    geam<float>(CALL(cusparseScsrgeam2_bufferSizeExt), cusparseScsrgeam2);
    geam<double>(CALL(cusparseDcsrgeam2_bufferSizeExt), cusparseDcsrgeam2);
    geam<cuComplex>(CALL(cusparseCcsrgeam2_bufferSizeExt), cusparseCcsrgeam2);
    geam<cuDoubleComplex>(CALL(cusparseZcsrgeam2_bufferSizeExt), cusparseZcsrgeam2);
    csrilu02Info_t lu;
    csric02Info_t ll;
    int position;
    OK(cusparseCreateCsrilu02Info(&lu)), OK(cusparseCreateCsric02Info(&ll));
    INCOMPLETE(float, false, cusparseScsrilu02_bufferSize, cusparseScsrilu02_analysis, cusparseScsrilu02, lu);
    INCOMPLETE(double, false, cusparseDcsrilu02_bufferSize, cusparseDcsrilu02_analysis, cusparseDcsrilu02, lu);
    INCOMPLETE(cuComplex, false, cusparseCcsrilu02_bufferSize, cusparseCcsrilu02_analysis, cusparseCcsrilu02, lu);
    INCOMPLETE(cuDoubleComplex, false, cusparseZcsrilu02_bufferSize, cusparseZcsrilu02_analysis, cusparseZcsrilu02, lu);
    INCOMPLETE(float, true, cusparseScsric02_bufferSize, cusparseScsric02_analysis, cusparseScsric02, ll);
    INCOMPLETE(double, true, cusparseDcsric02_bufferSize, cusparseDcsric02_analysis, cusparseDcsric02, ll);
    INCOMPLETE(cuComplex, true, cusparseCcsric02_bufferSize, cusparseCcsric02_analysis, cusparseCcsric02, ll);
    INCOMPLETE(cuDoubleComplex, true, cusparseZcsric02_bufferSize, cusparseZcsric02_analysis, cusparseZcsric02, ll);
    EXPECT(cusparseXcsric02_zeroPivot(handle, ll, &position) == 0 && position == -1);
    Sparse<double> gap(diagonal(m, [](int i) { return i != 3; }), CSR, ONE);
    OK(cusparseDcsrilu02_analysis(handle, m, gap.nnz, properties, gap.values, gap.outer, gap.inner, lu, CUSPARSE_SOLVE_POLICY_NO_LEVEL, buffer));
    EXPECT(cusparseXcsrilu02_zeroPivot(handle, lu, &position) == CUSPARSE_STATUS_ZERO_PIVOT && position == 4);
    OK(cusparseDestroyCsrilu02Info(lu)), OK(cusparseDestroyCsric02Info(ll)), OK(cusparseDestroyMatDescr(properties)), OK(cusparseDestroy(handle));
    cudaStreamDestroy(stream);
});

} // namespace
