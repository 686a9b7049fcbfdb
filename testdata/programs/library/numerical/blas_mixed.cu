// cuBLAS in mixed precision, and cuBLASLt.
#include "blas.h"
#include <cublasLt.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <string>

namespace {

template <class T> constexpr cudaDataType typeOf = CUDA_R_32F;
template <> constexpr cudaDataType typeOf<double> = CUDA_R_64F;
template <> constexpr cudaDataType typeOf<__half> = CUDA_R_16F;
template <> constexpr cudaDataType typeOf<__nv_bfloat16> = CUDA_R_16BF;
template <> constexpr cudaDataType typeOf<__nv_fp8_e4m3> = CUDA_R_8F_E4M3;
template <> constexpr cudaDataType typeOf<cuComplex> = CUDA_C_32F;
template <> constexpr cudaDataType typeOf<cuDoubleComplex> = CUDA_C_64F;
const Place whole = columns(0);
constexpr auto T = CUBLAS_OP_T, N = CUBLAS_OP_N;

// Calls a routine or its 64-bit form. A compute type that is given as a data type has only the first.
bool wide;
#define BOTH(narrow, wider) [](auto &&...all) { \
    if constexpr (std::is_invocable_v<decltype(&wider), decltype(all)...>) if (wide) return wider(all...); \
    return narrow(all...); }

template <class In, class Out, class S, class Compute> void gemmEx(Compute compute) {
    for (auto op : operations) inEachPointerMode<S>([&](const S *alpha, const S *beta) {
        Array<In> a, b;
        Array<Out> c, d, e;
        const Buffer<In *> as(a.pointers(batch, 13)), bs(b.pointers(batch, 5));
        const Buffer<Out *> es(e.pointers(batch, 41));
        OK(BOTH(cublasGemmEx, cublasGemmEx_64)(handle, op, T, m, n, k, alpha, a, typeOf<In>, lda, b, typeOf<In>, ldb, beta, c, typeOf<Out>, ldc, compute, CUBLAS_GEMM_DEFAULT));
        OK(BOTH(cublasGemmStridedBatchedEx, cublasGemmStridedBatchedEx_64)(handle, N, op, m, n, k, alpha, a, typeOf<In>, lda, 13, b, typeOf<In>, ldb, 5, beta, d, typeOf<Out>, ldc, 41, batch, compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
        OK(BOTH(cublasGemmBatchedEx, cublasGemmBatchedEx_64)(handle, op, N, m, n, k, alpha, (void **)as.data, typeOf<In>, lda, (void **)bs.data, typeOf<In>, ldb, beta, (void **)es.data, typeOf<Out>, ldc, batch, compute, CUBLAS_GEMM_ALGO0));
        EXPECT(c.holds(products(a, b, c, op, T, value(*alpha), value(*beta), 1), whole));
        EXPECT(d.holds(products(a, b, d, N, op, value(*alpha), value(*beta), batch, 13, 5, 41), whole));
        EXPECT(e.holds(products(a, b, e, op, N, value(*alpha), value(*beta), batch, 13, 5, 41), whole));
    });
}

// Over the whole range of a byte, where 16-bit partial sums would saturate.
void integers() {
    constexpr int size = 64;
    Buffer<int8_t> a(size * size), b(size * size);
    Buffer<int> c(std::vector<int>(size * size, 5));
    for (int i = 0; i < size * size; ++i) a[i] = i < 2 * size ? 127 : i * 37, b[i] = i < size ? -128 : i < 2 * size ? 127 : i * 101;
    const int alpha = 2, beta = -3;
    OK(cublasGemmEx(handle, T, N, size, size, size, &alpha, a, CUDA_R_8I, size, b, CUDA_R_8I, size, &beta, c, CUDA_R_32I, size, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT));
    std::vector<int> want(size * size, -15);
    for (int i = 0; i < size * size; ++i)
        for (int j = 0; j < size; ++j) want[i] += 2 * a[i % size * size + j] * b[i / size * size + j];
    EXPECT(c.all() == want);
    EXPECT(cublasGemmEx(handle, T, N, 1, 1, 1, &alpha, a, CUDA_R_8I, 1, b, CUDA_R_32F, 1, &beta, c, CUDA_R_32I, 1, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_NOT_SUPPORTED);
}

void halves() {
    using H = __half;
    Array<H> a, b, c, d, e;
    Array<float> f;
    const Buffer<H *> as(a.pointers(batch, 13)), bs(b.pointers(batch, 5)), es(e.pointers(batch, 41));
    const H alpha = 1.5f, beta = -0.75f;
    OK(BOTH(cublasHgemm, cublasHgemm_64)(handle, T, N, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc));
    OK(BOTH(cublasHgemmStridedBatched, cublasHgemmStridedBatched_64)(handle, T, N, m, n, k, &alpha, a, lda, 13, b, ldb, 5, &beta, d, ldc, 41, batch));
    OK(BOTH(cublasHgemmBatched, cublasHgemmBatched_64)(handle, T, N, m, n, k, &alpha, as.data, lda, bs.data, ldb, &beta, es, ldc, batch));
    OK(BOTH(cublasSgemmEx, cublasSgemmEx_64)(handle, T, N, m, n, k, &alphaOf<float>, a, CUDA_R_16F, lda, b, CUDA_R_16F, ldb, &betaOf<float>, f, CUDA_R_32F, ldc));
    EXPECT(c.holds(products(a, b, c, T, N, 1.5, -0.75, 1), whole) && f.holds(products(a, b, f, T, N, 1.5, -0.75, 1), whole));
    EXPECT(d.holds(products(a, b, d, T, N, 1.5, -0.75, batch, 13, 5, 41), whole) && e.holds(products(a, b, e, T, N, 1.5, -0.75, batch, 13, 5, 41), whole));
    Array<cuComplex> x, y, z;
    OK(BOTH(cublasCgemmEx, cublasCgemmEx_64)(handle, T, N, m, n, k, &alphaOf<cuComplex>, x, CUDA_C_32F, lda, y, CUDA_C_32F, ldb, &betaOf<cuComplex>, z, CUDA_C_32F, ldc));
    EXPECT(z.holds(products(x, y, z, T, N, value(alphaOf<cuComplex>), value(betaOf<cuComplex>), 1), whole));
    // A sum in half precision would stop at 2048.
    const Buffer<H> ones(std::vector<H>(5000, 1.0f));
    H sum;
    EXPECT(cublasDotEx(handle, 5000, ones, CUDA_R_16F, 1, ones, CUDA_R_16F, 1, &sum, CUDA_R_16F, CUDA_R_32F) == 0 && float(sum) == 5000);
    // A running total in float would round to the next half.
    const Buffer<H> many(std::vector<H>(1 << 20, 0.2498779296875f));
    EXPECT(cublasDotEx(handle, 1 << 20, many, CUDA_R_16F, 1, many, CUDA_R_16F, 1, &sum, CUDA_R_16F, CUDA_R_32F) == 0 && float(sum) == 65472);
}

template <class E, class S, class Norm = E> void vectors() {
    Array<E> x, y;
    const Place X = strided(k, 2), Y = strided(k, -3);
    const Dense u = x.was(k, 1, X), v = y.was(k, 1, Y);
    constexpr cudaDataType_t type = typeOf<E>;
    E got;
    Norm norm;
    EXPECT(BOTH(cublasDotEx, cublasDotEx_64)(handle, k, x, type, 2, y, type, -3, &got, type, typeOf<S>) == 0 && near<E>(value(got), (u.op(1) * v)(0)));
    EXPECT(BOTH(cublasDotcEx, cublasDotcEx_64)(handle, k, x, type, 2, y, type, -3, &got, type, typeOf<S>) == 0 && near<E>(value(got), (u.op(2) * v)(0)));
    EXPECT(BOTH(cublasNrm2Ex, cublasNrm2Ex_64)(handle, k, x, type, 2, &norm, typeOf<Norm>, typeOf<S>) == 0 && near<E>(value(norm), sqrt((u.op(2) * u)(0))));
    EXPECT(BOTH(cublasAxpyEx, cublasAxpyEx_64)(handle, k, &alphaOf<S>, typeOf<S>, x, type, 2, y, type, -3, typeOf<S>) == 0 && y.holds(u * value(alphaOf<S>) + v, Y));
    EXPECT(BOTH(cublasScalEx, cublasScalEx_64)(handle, k, &alphaOf<S>, typeOf<S>, x, type, 2, typeOf<S>) == 0 && x.holds(u * value(alphaOf<S>), X));
}

double gelu(double x) { return 0.5 * x * (1 + tanh(sqrt(2 / acos(-1.0)) * (x + 0.044715 * x * x * x))); }

// `orders` has a bit for each of A, B and the result that is stored by rows.
template <class In, class Out, class S> void matmul(cublasLtHandle_t lt, cublasComputeType_t compute, cublasLtEpilogue_t epilogue, int orders) {
    constexpr bool scaled = sizeof(In) == 1;
    Array<In> a(300), b(300);
    Array<Out> c(300), d(300), bias, aux;
    Buffer<float> factors({2, 0.25, -1});
    cublasLtMatmulDesc_t what;
    OK(cublasLtMatmulDescCreate(&what, compute, typeOf<S>));
    const auto set = [&](cublasLtMatmulDescAttributes_t attribute, auto setting) { OK(cublasLtMatmulDescSetAttribute(what, attribute, &setting, sizeof(setting))); };
    set(CUBLASLT_MATMUL_DESC_TRANSA, T), set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue), set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.data);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux.data), set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(8)), set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, int64_t(32));
    if (scaled) set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, factors + 0), set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, factors + 1), set(CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, factors + 2);

    cublasLtMatrixLayout_t layouts[3];
    const int shapes[][3] = {{k, m, lda}, {k, n, ldb}, {m, n, ldc}}, count = 2;
    const int64_t stride = 97;
    for (int i = 0; i < 3; ++i) {
        const cublasLtOrder_t order = orders >> i & 1 ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL;
        OK(cublasLtMatrixLayoutCreate(&layouts[i], i < 2 ? typeOf<In> : typeOf<Out>, shapes[i][0], shapes[i][1], shapes[i][2]));
        OK(cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof(order)));
        OK(cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count, sizeof(count)));
        OK(cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof(stride)));
    }
    cublasLtMatmulPreference_t preference;
    cublasLtMatmulHeuristicResult_t found = {};
    int results = 0;
    OK(cublasLtMatmulPreferenceCreate(&preference));
    EXPECT(cublasLtMatmulAlgoGetHeuristic(lt, what, layouts[0], layouts[1], layouts[2], layouts[2], preference, 1, &found, &results) == 0 && results == 1);
    const cublasLtMatmulAlgo_t algorithm = found.algo;
    OK(cublasLtMatmul(lt, what, &alphaOf<S>, a, layouts[0], b, layouts[1], &betaOf<S>, c, layouts[2], d, layouts[2], &algorithm, nullptr, found.workspaceSize, 0));

    double largest = 0;
    for (int i = 0; i < count; ++i) {
        const auto place = [&](int which) { return (orders >> which & 1 ? rows : columns)(shapes[which][2], i * stride); };
        const Dense sum = a.operand(T, m, k, place(0)) * b.was(k, n, place(1)) * value(alphaOf<S>) * (scaled ? 0.5 : 1) + c.was(m, n, place(2)) * value(betaOf<S>) +
                          bias.was(m, n, columns(0)) * bool(epilogue & CUBLASLT_EPILOGUE_BIAS);
        const Dense want(m, n, [&](int r, int s) {
            const double x = sum(r, s).real();
            return epilogue & CUBLASLT_EPILOGUE_RELU ? fmax(x, 0) : epilogue & CUBLASLT_EPILOGUE_GELU ? gelu(x) : x;
        });
        for (Z z : want.at) largest = fmax(largest, std::abs(z));
        EXPECT(near<Out>(d.now(m, n, place(2)), want));
        if (epilogue == CUBLASLT_EPILOGUE_GELU_AUX_BIAS) EXPECT(near<Out>(aux.now(m, n, columns(8, 32 * i)), sum));
    }
    EXPECT(!scaled || near<float>(factors[2], largest));
    for (auto layout : layouts) OK(cublasLtMatrixLayoutDestroy(layout));
    OK(cublasLtMatmulPreferenceDestroy(preference)), OK(cublasLtMatmulDescDestroy(what));
}

// The slope of GELU is judged by a difference quotient.
void gradients(cublasLtHandle_t lt, cublasLtEpilogue_t epilogue) {
    constexpr int ld = 8;
    const Place place = columns(ld);
    const auto ta = epilogue == CUBLASLT_EPILOGUE_DGELU ? T : N, tb = epilogue == CUBLASLT_EPILOGUE_BGRADB ? T : N;
    Array<float> a, b, d, bias, aux;
    cublasLtMatmulDesc_t what;
    cublasLtMatrixLayout_t layouts[3];
    OK(cublasLtMatmulDescCreate(&what, CUBLAS_COMPUTE_32F, CUDA_R_32F));
    const auto set = [&](cublasLtMatmulDescAttributes_t attribute, auto setting) { OK(cublasLtMatmulDescSetAttribute(what, attribute, &setting, sizeof(setting))); };
    set(CUBLASLT_MATMUL_DESC_TRANSA, ta), set(CUBLASLT_MATMUL_DESC_TRANSB, tb), set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.data), set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux.data), set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(ld));
    const int shapes[][2] = {{ta ? k : m, ta ? m : k}, {tb ? n : k, tb ? k : n}, {m, n}};
    for (int i = 0; i < 3; ++i) OK(cublasLtMatrixLayoutCreate(&layouts[i], CUDA_R_32F, shapes[i][0], shapes[i][1], ld));
    const float one = 1, zero = 0;
    OK(cublasLtMatmul(lt, what, &one, a, layouts[0], b, layouts[1], &zero, d, layouts[2], d, layouts[2], nullptr, nullptr, 0, 0));
    const Dense A = a.operand(ta, m, k, place), B = b.operand(tb, k, n, place), product = A * B, x = aux.was(m, n, place);
    const auto slope = [](double x) { return (gelu(x + 1e-5) - gelu(x - 1e-5)) / 2e-5; };
    const Dense want(m, n, [&](int i, int j) { return product(i, j) * (epilogue & CUBLASLT_EPILOGUE_DGELU ? slope(x(i, j).real()) : 1); });
    const Dense summed = epilogue == CUBLASLT_EPILOGUE_BGRADA ? A : epilogue == CUBLASLT_EPILOGUE_BGRADB ? B.op(1) : want;
    EXPECT(d.holds(want, place) && aux.holds(x, place));
    EXPECT(bias.holds(epilogue == CUBLASLT_EPILOGUE_DGELU ? bias.was(m, 1, whole) : summed * Dense(summed.cols, 1, [](int, int) { return 1; }), whole));
    for (auto layout : layouts) OK(cublasLtMatrixLayoutDestroy(layout));
    OK(cublasLtMatmulDescDestroy(what));
}

// A group of two products, and one of a single product with other operations and coefficients.
template <class E, class Count, class F> void grouped(F f) {
    Array<E> a, b, c;
    const Buffer<E *> as(a.pointers(batch, 13)), bs(b.pointers(batch, 5)), cs(c.pointers(batch, 41));
    const cublasOperation_t ta[] = {N, T}, tb[] = {T, N};
    const Count ms[] = {m, 2}, ns[] = {n, 1}, ks[] = {k, 3}, ldas[] = {lda, 3}, ldbs[] = {ldb, 5}, ldcs[] = {ldc, 2}, sizes[] = {2, 1};
    const E alpha[] = {2, -1}, beta[] = {0.5, 0};
    OK(f(handle, ta, tb, ms, ns, ks, alpha, as.data, ldas, bs.data, ldbs, beta, cs.data, ldcs, 2, sizes));
    Dense want = products(a, b, c, N, T, 2, 0.5, 2, 13, 5, 41);
    const Dense last = a.operand(T, 2, 3, columns(3, 26)) * b.was(3, 1, columns(5, 10)) * -1;
    want.at[82] = last(0), want.at[83] = last(1);
    EXPECT(c.holds(want, whole));
}
template <class Count, class F> void groupedEx(F f) {
    grouped<float, Count>([&](auto h, auto ta, auto tb, auto m, auto n, auto k, auto alpha, auto a, auto lda, auto b, auto ldb, auto beta, auto c, auto... rest) {
        return f(h, ta, tb, m, n, k, alpha, (void **)a, CUDA_R_32F, lda, (void **)b, CUDA_R_32F, ldb, beta, (void **)c, CUDA_R_32F, rest..., CUBLAS_COMPUTE_32F);
    });
}

__global__ void setSlowly(float *coefficient, volatile int *counter) {
    while (*counter < 5000000) *counter = *counter + 1;
    *coefficient = 2;
}

// A coefficient on the device is read in stream order.
void lateCoefficients() {
    cudaStream_t stream;
    cublasGetStream(handle, &stream), cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
    for (bool product : {false, true}) {
        Array<float> a, b, c;
        const Buffer<float> late(std::vector<float>(1));
        const Buffer<int> counter(std::vector<int>(1));
        setSlowly<<<1, 1, 0, stream>>>(late, counter);
        OK(product ? cublasSgemmEx(handle, N, N, m, n, k, late, a, CUDA_R_32F, lda, b, CUDA_R_32F, ldb, late, c, CUDA_R_32F, ldc) : cublasSscal(handle, c.size, late, c, 1));
        EXPECT(c.holds(product ? products(a, b, c, N, N, 2, 2, 1) : c.was(c.size, 1, whole) * 2, whole));
    }
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
}

void descriptors() {
    cublasLtMatmulDescOpaque_t what = {};
    cublasLtMatrixLayoutOpaque_t layout = {};
    cublasLtMatmulPreferenceOpaque_t preference = {};
    OK(cublasLtMatmulDescInit(&what, CUBLAS_COMPUTE_32F, CUDA_R_32F)), OK(cublasLtMatrixLayoutInit(&layout, CUDA_R_32F, 2, 3, 4)), OK(cublasLtMatmulPreferenceInit(&preference));
    size_t wide = 99, written;
    int narrow;
    OK(cublasLtMatmulPreferenceSetAttribute(&preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &wide, 8));
    EXPECT(cublasLtMatrixLayoutGetAttribute(&layout, CUBLASLT_MATRIX_LAYOUT_LD, &wide, 8, &written) == 0 && wide == 4 && written == 8);
    EXPECT(cublasLtMatmulPreferenceGetAttribute(&preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &wide, 8, nullptr) == 0 && wide == 99);
    EXPECT(cublasLtMatmulDescGetAttribute(&what, CUBLASLT_MATMUL_DESC_EPILOGUE, &narrow, 4, nullptr) == 0 && narrow == CUBLASLT_EPILOGUE_DEFAULT);
    EXPECT(std::string(cublasLtGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED)) == "CUBLAS_STATUS_NOT_SUPPORTED" && *cublasLtGetStatusString(CUBLAS_STATUS_SUCCESS));
    EXPECT(cublasLtMatmulDescSetAttribute(&what, CUBLASLT_MATMUL_DESC_TRANSB, &wide, 8) == CUBLAS_STATUS_INVALID_VALUE);
}

void mixedTypes(bool is64) {
    wide = is64;
    gemmEx<float, float, float>(CUBLAS_COMPUTE_32F_FAST_TF32), gemmEx<double, double, double>(CUBLAS_COMPUTE_64F);
    gemmEx<__half, __half, __half>(CUBLAS_COMPUTE_16F), gemmEx<__half, __half, float>(CUBLAS_COMPUTE_32F), gemmEx<__half, float, float>(CUDA_R_32F);
    gemmEx<__nv_bfloat16, __nv_bfloat16, float>(CUBLAS_COMPUTE_32F), gemmEx<__nv_bfloat16, float, float>(CUBLAS_COMPUTE_32F);
    gemmEx<cuComplex, cuComplex, cuComplex>(CUBLAS_COMPUTE_32F), gemmEx<cuDoubleComplex, cuDoubleComplex, cuDoubleComplex>(CUBLAS_COMPUTE_64F);
    vectors<float, float>(), vectors<double, double>(), vectors<__half, float>(), vectors<__nv_bfloat16, float>(), vectors<cuComplex, cuComplex, float>();
    halves();
}

void checks() {
    mixedTypes(false), mixedTypes(true), integers(), descriptors(), lateCoefficients();
    grouped<float, int>(CALL(cublasSgemmGroupedBatched)), grouped<float, int64_t>(CALL(cublasSgemmGroupedBatched_64));
    grouped<double, int>(CALL(cublasDgemmGroupedBatched)), grouped<double, int64_t>(CALL(cublasDgemmGroupedBatched_64));
    groupedEx<int>(cublasGemmGroupedBatchedEx), groupedEx<int64_t>(cublasGemmGroupedBatchedEx_64);
    cublasLtHandle_t lt;
    OK(cublasLtCreate(&lt));
    for (int orders = 0; orders < 8; ++orders)
        for (auto epilogue : {CUBLASLT_EPILOGUE_DEFAULT, CUBLASLT_EPILOGUE_RELU_BIAS, CUBLASLT_EPILOGUE_GELU_AUX_BIAS})
            matmul<float, float, float>(lt, CUBLAS_COMPUTE_32F, epilogue, orders);
    matmul<double, double, double>(lt, CUBLAS_COMPUTE_64F, CUBLASLT_EPILOGUE_BIAS, 0);
    matmul<__half, __half, __half>(lt, CUBLAS_COMPUTE_16F, CUBLASLT_EPILOGUE_RELU, 0);
    matmul<__nv_bfloat16, __nv_bfloat16, float>(lt, CUBLAS_COMPUTE_32F, CUBLASLT_EPILOGUE_GELU_BIAS, 0);
    matmul<__nv_fp8_e4m3, __nv_bfloat16, float>(lt, CUBLAS_COMPUTE_32F, CUBLASLT_EPILOGUE_BIAS, 0);
    for (auto epilogue : {CUBLASLT_EPILOGUE_DGELU, CUBLASLT_EPILOGUE_DGELU_BGRAD, CUBLASLT_EPILOGUE_BGRADA, CUBLASLT_EPILOGUE_BGRADB}) gradients(lt, epilogue);
    OK(cublasLtDestroy(lt));
}

const Suite suite([] { withHandle(checks); });

} // namespace
