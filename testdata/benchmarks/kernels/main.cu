// Times migrated kernels against the same ones written in SYCL, and prints each ratio as `name value`.
#include <chrono>
#include <cstdio>

constexpr int COUNT = 1 << 21, BLOCK = 256, SIDE = 512, TILE = 16;

__global__ void touch(float *v) { v[threadIdx.x] = 1; }

__global__ void stream(float *out, const float *in, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = 2 * in[i];
}

__global__ void plane(float *out, const float *in, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < n && y < n) out[y * n + x] = 2 * in[y * n + x];
}

__global__ void blockSums(float *out, const float *in) {
    extern __shared__ float sums[];
    int t = threadIdx.x;
    sums[t] = in[blockIdx.x * blockDim.x + threadIdx.x];
    for (int step = blockDim.x / 2; step > 0; step /= 2) {
        __syncthreads();
        if (t < step) sums[t] += sums[t + step];
    }
    if (t == 0) out[blockIdx.x] = sums[0];
}

__global__ void warpSums(float *out, const float *in) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = in[i];
    for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
    out[i] = sum;
}

// The two take turns, and each is given its best time, so that other load on the machine cancels out.
template <class Migrated, class Bare> static void compare(const char *name, int launches, sycl::queue &queue, Migrated migrated, Bare bare) {
    double best[2] = {1e9, 1e9};
    for (int round = 0; round < 60; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < launches; ++i) round % 2 ? bare() : migrated();
        if (round % 2) queue.wait();
        else cudaDeviceSynchronize();
        best[round % 2] = std::min(best[round % 2], std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    printf("%s %.3f\n", name, best[0] / best[1]);
}

int main() {
    float *in, *out;
    cudaMalloc(&in, COUNT * sizeof(float));
    cudaMalloc(&out, COUNT * sizeof(float));
    cudaMemset(in, 0, COUNT * sizeof(float));
    sycl::queue queue{sycl::property::queue::in_order()};
    const sycl::nd_range<1> all(COUNT, BLOCK);
    int n = COUNT, side = SIDE;

    compare("launch", 100, queue, [&] { touch<<<1, 32>>>(out); }, [&] {
        queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1> item) { out[item.get_local_id(0)] = 1; });
    });
    compare("stream", 1, queue, [&] { stream<<<COUNT / BLOCK, BLOCK>>>(out, in, n); }, [&] {
        queue.parallel_for(all, [=](sycl::nd_item<1> item) {
            int i = item.get_global_id(0);
            if (i < n) out[i] = 2 * in[i];
        });
    });
    compare("plane", 10, queue, [&] { plane<<<dim3(SIDE / TILE, SIDE / TILE), dim3(TILE, TILE)>>>(out, in, side); }, [&] {
        queue.parallel_for(sycl::nd_range<2>({SIDE, SIDE}, {TILE, TILE}), [=](sycl::nd_item<2> item) {
            int x = item.get_global_id(1), y = item.get_global_id(0);
            if (x < side && y < side) out[y * side + x] = 2 * in[y * side + x];
        });
    });
    compare("dynamic-shared", 1, queue, [&] { blockSums<<<COUNT / BLOCK, BLOCK, BLOCK * sizeof(float)>>>(out, in); }, [&] {
        queue.submit([&](sycl::handler &handler) {
            sycl::local_accessor<float> sums(BLOCK, handler);
            handler.parallel_for(all, [=](sycl::nd_item<1> item) {
                int t = item.get_local_id(0);
                sums[t] = in[item.get_global_id(0)];
                for (int step = item.get_local_range(0) / 2; step > 0; step /= 2) {
                    sycl::group_barrier(item.get_group());
                    if (t < step) sums[t] += sums[t + step];
                }
                if (t == 0) out[item.get_group(0)] = sums[0];
            });
        });
    });
    compare("shuffle", 1, queue, [&] { warpSums<<<COUNT / BLOCK, BLOCK>>>(out, in); }, [&] {
        queue.parallel_for(all, [=](sycl::nd_item<1> item) [[sycl::reqd_sub_group_size(32)]] {
            int i = item.get_global_id(0);
            float sum = in[i];
            for (int step = 16; step > 0; step /= 2) sum += sycl::shift_group_left(item.get_sub_group(), sum, step);
            out[i] = sum;
        });
    });
}
