// A kernel can wait on the device's clock.
#include <cstdio>

__global__ void wait(long long *waited, long long cycles) {
    const clock_t first = clock();
    const long long start = clock64();
    while (clock64() - start < cycles) {}
    waited[0] = clock64() - start;
    waited[1] = unsigned(clock() - first);
}

int main() {
    long long *waited;
    cudaMallocManaged(&waited, 2 * sizeof *waited);
    wait<<<1, 1>>>(waited, 100000);
    const bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess && waited[0] >= 100000 && waited[1] >= 100000;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
