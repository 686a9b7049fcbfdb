// WMMA in every shape, element type and layout, against three loops on the host. The values are
// small integers, so every order of summation gives the same result.
#include <cuda_bf16.h>
#include <mma.h>

#include <climits>
#include <cstdio>
#include <random>
#include <type_traits>

using namespace nvcuda;

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok && ++failures < 20) printf("failed: %s\n", what);
}

constexpr int STRIDE = 128, CELLS = STRIDE * STRIDE;
static std::mt19937 numbers(3);

template <class T> static T *allocate() {
    T *cells;
    cudaMallocManaged(&cells, CELLS * sizeof(T));
    return cells;
}

template <class T> static T *smallIntegers(int least) {
    T *cells = allocate<T>();
    for (int i = 0; i < CELLS; ++i) cells[i] = T(float(least + int(numbers() % 8)));
    return cells;
}

template <class Layout> static int at(int row, int column) {
    return std::is_same<Layout, wmma::row_major>::value ? row * STRIDE + column : column * STRIDE + row;
}

// The second warp of the block does the work: d = a * b + 2 * c.
template <int M, int N, int K, class Element, class LayoutA, class LayoutB, class In, class Out>
__global__ void multiply(const In *a, const In *b, const Out *c, Out *d, wmma::layout_t layout) {
    if (threadIdx.y < 2) return;
    wmma::fragment<wmma::matrix_a, M, N, K, Element, LayoutA> left;
    wmma::fragment<wmma::matrix_b, M, N, K, Element, LayoutB> right;
    wmma::fragment<wmma::accumulator, M, N, K, Out> sum;
    wmma::load_matrix_sync(left, a, STRIDE);
    wmma::load_matrix_sync(right, b, STRIDE);
    wmma::load_matrix_sync(sum, c, STRIDE, layout);
    for (int i = 0; i < sum.num_elements; ++i) sum.x[i] += sum.x[i];
    wmma::mma_sync(sum, left, right, sum);
    wmma::store_matrix_sync(d, sum, STRIDE, wmma::mem_row_major);
}

template <int M, int N, int K, class Element, class In, class Out, class LayoutA, class LayoutB>
static void check(const char *what, wmma::layout_t layout) {
    const int least = std::is_unsigned<In>::value ? 200 : -4;
    In *a = smallIntegers<In>(least), *b = smallIntegers<In>(least);
    Out *c = smallIntegers<Out>(-4), *d = allocate<Out>();
    multiply<M, N, K, Element, LayoutA, LayoutB><<<1, dim3(16, 4)>>>(a, b, c, d, layout);
    expect(cudaDeviceSynchronize() == cudaSuccess, what);
    for (int row = 0; row < M; ++row)
        for (int column = 0; column < N; ++column) {
            float sum = 2 * float(c[layout == wmma::mem_row_major ? row * STRIDE + column : column * STRIDE + row]);
            for (int k = 0; k < K; ++k) sum += float(a[at<LayoutA>(row, k)]) * float(b[at<LayoutB>(k, column)]);
            expect(float(d[row * STRIDE + column]) == sum, what);
        }
}

namespace bits = nvcuda::wmma::experimental;

template <class Element, int K> __device__ void packed(const unsigned *a, const unsigned *b, int *d, int start, bits::bmmaBitOp operation) {
    wmma::fragment<wmma::matrix_a, 8, 8, K, Element, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, 8, 8, K, Element, wmma::col_major> right;
    wmma::fragment<wmma::accumulator, 8, 8, K, int> sum;
    wmma::fill_fragment(sum, start);
    wmma::load_matrix_sync(left, a, K);
    wmma::load_matrix_sync(right, b, K);
    const bits::bmmaAccumulateOp count = bits::bmmaAccumulateOpPOPC;
    if constexpr (K == 128) wmma::bmma_sync(sum, left, right, sum, operation, count);
    else wmma::mma_sync(sum, left, right, sum, true);
    wmma::store_matrix_sync(d, sum, 8, wmma::mem_row_major);
}

__global__ void narrowElements(const unsigned *a, const unsigned *b, int *d, float *rounded) {
    packed<wmma::experimental::precision::u4, 32>(a, b, d, INT_MAX - 1800, bits::bmmaBitOpXOR);
    packed<bits::precision::s4, 32>(a, b, d + 64, 0, bits::bmmaBitOpXOR);
    packed<bits::precision::b1, 128>(a, b, d + 128, 0, bits::bmmaBitOpXOR);
    packed<bits::precision::b1, 128>(a, b, d + 192, 0, bits::bmmaBitOpAND);
    rounded[threadIdx.x] = wmma::__float_to_tf32(1 + threadIdx.x / 4096.0f);
}

static void checkNarrowElements() {
    unsigned *a = allocate<unsigned>(), *b = allocate<unsigned>();
    int *d = allocate<int>();
    float *rounded = allocate<float>();
    for (int i = 0; i < 32; ++i) a[i] = numbers(), b[i] = numbers();
    narrowElements<<<1, 32>>>(a, b, d, rounded);
    cudaDeviceSynchronize();
    for (int cell = 0; cell < 64; ++cell) {
        int plain = 0, withSign = 0, differ = 0, both = 0;
        for (int k = 0; k < 32; ++k) {
            const int x = a[cell / 8 * 4 + k / 8] >> k % 8 * 4 & 15, y = b[cell % 8 * 4 + k / 8] >> k % 8 * 4 & 15;
            plain += x * y, withSign += (x - x / 8 * 16) * (y - y / 8 * 16);
            for (int bit = 0; bit < 4; ++bit) differ += (x ^ y) >> bit & 1, both += (x & y) >> bit & 1;
        }
        expect(d[cell] == INT_MAX - 1800 + (plain < 1800 ? plain : 1800), "unsigned nibbles, saturated");
        expect(d[64 + cell] == withSign, "signed nibbles");
        expect(d[128 + cell] == differ && d[192 + cell] == both, "bits");
    }
    for (int i = 0; i < 32; ++i) expect(rounded[i] == 1 + (i + 2) / 4 / 1024.0f, "rounding to tf32");
}

int main() {
    using wmma::col_major;
    using wmma::row_major;
    check<16, 16, 16, half, half, float, row_major, col_major>("half to float", wmma::mem_row_major);
    check<32, 8, 16, half, half, half, col_major, row_major>("half, 32 by 8", wmma::mem_col_major);
    check<8, 32, 16, __nv_bfloat16, __nv_bfloat16, float, row_major, row_major>("bfloat16, 8 by 32", wmma::mem_row_major);
    check<16, 16, 16, signed char, signed char, int, col_major, col_major>("signed bytes", wmma::mem_col_major);
    check<32, 8, 16, unsigned char, unsigned char, int, row_major, col_major>("unsigned bytes", wmma::mem_row_major);
    check<16, 16, 8, wmma::precision::tf32, float, float, row_major, col_major>("tf32", wmma::mem_row_major);
    check<8, 8, 4, double, double, double, col_major, row_major>("double", wmma::mem_col_major);
    checkNarrowElements();
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
