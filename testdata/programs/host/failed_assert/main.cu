// A failed assert stops its thread and fails each later wait, and the host carries on.
#include <cassert>
#include <cstdio>

__global__ void mark(int *marks, int limit) {
    assert(threadIdx.x % 64 < limit);
    marks[threadIdx.x] = limit;
}

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok) { printf("failed: %s\n", what); ++failures; }
}

int main() {
    int *marks;
    cudaMallocHost(&marks, 32 * sizeof(int));
    cudaEvent_t done;
    cudaEventCreate(&done);
    mark<<<1, 32>>>(marks, 32);
    expect(cudaDeviceSynchronize() == cudaSuccess && marks[31] == 32, "asserts that hold change nothing");

    mark<<<1, 32>>>(marks, 31);
    cudaEventRecord(done);
    expect(cudaEventSynchronize(done) == cudaErrorAssert, "an event's wait gives the error");
    expect(marks[31] == 32, "the thread stopped at its assert");
    expect(cudaDeviceSynchronize() == cudaErrorAssert && cudaStreamSynchronize(nullptr) == cudaErrorAssert, "the error stays");
    int *more;
    expect(cudaMalloc(&more, 4) == cudaErrorAssert, "later calls give it too");

    expect(cudaDeviceReset() == cudaSuccess, "a reset succeeds");
    puts(failures ? "FAIL" : "PASS");
    return failures;
}
