// Spin locks that every thread takes, and threads that wait for other blocks. A fault here is a hang.
#include <cstdio>
#include <cstring>
#include <cuda/atomic>
#include <unistd.h>

#define LOCKED 1
#define FREE 0
constexpr int BLOCKS = 6, THREADS = 70;

struct Counter {
    int lock, value;
    __device__ void acquire() { while (atomicCAS(&lock, 0, 1) != 0); }
    __device__ void release() { atomicExch(&lock, 0); }
    __device__ void add(int n) {
        __threadfence();
        *(volatile int *)&value += n;
        __threadfence();
    }
};

__global__ void waitsThenWorks(Counter *c) {
    c->acquire();
    c->add(1);
    c->release();
}

__global__ void worksInTheLoop(Counter *c) {
    for (bool done = false; !done;) {
        if (atomicExch(&c->lock, LOCKED) == FREE) {
            c->add(1);
            done = true;
            atomicExch(&c->lock, FREE);
        }
    }
}

__global__ void returnsFromTheLoop(volatile int *lock, Counter *c) {
    while (true) {
        if (atomicCAS((int *)&lock[0], 0, 1)) continue;
        c->add(1);
        lock[0] = 0;
        return;
    }
}

__global__ void oneLocksForAll(Counter *c) {
    const int count = __syncthreads_count(1);
    if (threadIdx.x + threadIdx.y > 0) return;
    c->acquire();
    c->add(count);
    c->release();
}

__global__ void locksUnderItsNumber(Counter *c) {
    while (atomicCAS(&c->lock, 0, threadIdx.x + 1) != 0) {}
    c->add(1);
    c->release();
}

__global__ void locksThroughTheLibrary(Counter *c) {
    cuda::atomic_ref<int, cuda::thread_scope_device> lock(c->lock);
    int seen = FREE;
    while (!lock.compare_exchange_strong(seen, LOCKED)) seen = FREE;
    c->add(1);
    lock.store(FREE);
}

// Each thread waits for the one with the ticket before its own, which has begun.
__global__ void followsTheLastTicket(Counter *c) {
    const int ticket = atomicAdd(&c->lock, 1);
    while (*(volatile int *)&c->value != ticket) {}
    c->add(1);
}

int main() {
    alarm(60);
    Counter *c;
    cudaMallocManaged(&c, sizeof *c);
    memset(c, 0, sizeof *c);
    waitsThenWorks<<<BLOCKS, THREADS>>>(c);
    worksInTheLoop<<<BLOCKS, dim3(THREADS / 10, 10)>>>(c);
    returnsFromTheLoop<<<BLOCKS, THREADS>>>(&c->lock, c);
    oneLocksForAll<<<BLOCKS, THREADS>>>(c);
    locksUnderItsNumber<<<BLOCKS, THREADS>>>(c);
    locksThroughTheLibrary<<<BLOCKS, THREADS>>>(c);
    bool right = cudaDeviceSynchronize() == cudaSuccess && c->value == 6 * BLOCKS * THREADS;
    memset(c, 0, sizeof *c);
    followsTheLastTicket<<<BLOCKS, THREADS>>>(c);
    right = right && cudaDeviceSynchronize() == cudaSuccess && c->value == BLOCKS * THREADS;
    puts(right ? "PASS" : "FAIL");
    return !right;
}
