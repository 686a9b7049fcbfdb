// Times migrated library calls against direct oneMKL and oneDPL calls. Each line is a name and the two times, in nanoseconds.
#include <chrono>
#include <cstdio>
#include <cublas_v2.h>
#include <cufft.h>
#include <oneapi/mkl/blas.hpp>
#include <oneapi/mkl/dft.hpp>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>

namespace mkl = oneapi::mkl;

// The two take turns, and each keeps its best time, so that other load counts against neither.
template <class Helper, class Direct> void compare(const char *name, sycl::queue &queue, int calls, Helper helper, Direct direct) {
    double best[2] = {1e30, 1e30};
    for (int round = 0; round < 60; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < calls; ++i) round % 2 ? direct() : helper();
        round % 2 ? queue.wait() : void(cudaDeviceSynchronize());
        best[round % 2] = std::min(best[round % 2], std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / calls);
    }
    printf("%s %.0f %.0f\n", name, best[0], best[1]);
}

struct Scrambled {
    __device__ int operator()(unsigned i) const { return i * 2654435761u >> 8; }
};

// A radix sort does the same work whatever the order of its keys, so they are scrambled only once.
static void compareAlgorithms(sycl::queue &queue) {
    constexpr int most = 1 << 24;
    int *keys;
    cudaMalloc(&keys, most * sizeof(int));
    thrust::tabulate(thrust::device, keys, keys + most, Scrambled());
    const oneapi::dpl::execution::device_policy<> policy(queue);
    for (int n : {1000, most})
        compare(n == most ? "large-reduce" : "small-reduce", queue, n == most ? 1 : 20,
                [&] { thrust::reduce(thrust::device, keys, keys + n, 0u); },
                [&] { oneapi::dpl::reduce(policy, keys, keys + n, 0u); });
    for (int n : {1000, most / 16})
        compare(n == 1000 ? "small-sort" : "large-sort", queue, 1, [&] { thrust::sort(thrust::device, keys, keys + n); },
                [&] { oneapi::dpl::stable_sort(policy, keys, keys + n); });
    cudaFree(keys);
}

int main() {
    constexpr int most = 1 << 20;
    sycl::queue queue{sycl::property::queue::in_order()};
    compareAlgorithms(queue);
    float *a, *b;
    cudaMalloc(&a, 8 * most), cudaMalloc(&b, 8 * most), cudaMemset(a, 0, 8 * most);
    cublasHandle_t handle;
    cublasCreate(&handle);
    const float one = 1, zero = 0;
    for (int n : {8, 768})
        compare(n == 8 ? "small-gemm" : "large-gemm", queue, n == 8 ? 100 : 1,
                [&] { if (cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, a, n, &zero, b, n)) exit(1); },
                [&] { mkl::blas::gemm(queue, mkl::transpose::N, mkl::transpose::N, n, n, n, one, a, n, a, n, zero, b, n); });
    for (int n : {64, most}) {
        cufftHandle plan;
        cufftPlan1d(&plan, n, CUFFT_C2C, 1);
        mkl::dft::descriptor<mkl::dft::precision::SINGLE, mkl::dft::domain::COMPLEX> descriptor(n);
        descriptor.set_value(mkl::dft::config_param::PLACEMENT, mkl::dft::config_value::NOT_INPLACE);
        descriptor.commit(queue);
        compare(n == 64 ? "small-fft" : "large-fft", queue, n == 64 ? 100 : 1,
                [&] { if (cufftExecC2C(plan, (cufftComplex *)a, (cufftComplex *)b, CUFFT_FORWARD)) exit(1); },
                [&] { mkl::dft::compute_forward(descriptor, (std::complex<float> *)a, (std::complex<float> *)b); });
        cufftDestroy(plan);
    }
}
