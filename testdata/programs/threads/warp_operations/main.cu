// Every warp operation against a model on the host, with seeded values and masks, in blocks of
// several shapes. Also the fences, lock-step through volatile memory, and ids in a shared function.
#include <algorithm>
#include <cstdio>
#include <random>

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok && ++failures < 20) printf("failed: %s\n", what);
}

struct Input { int value, operand, width; unsigned mask; };
struct Output {
    int at, up, down, across, fromPeer, sum, least, greatest, any, all, uniform, agreed;
    unsigned ballot, peers, matched, unsignedSum, unsignedLeast, unsignedGreatest, ands, ors, xors, active;
    uint3 id, global;
};

__device__ unsigned rankInGrid() {
    const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ void recordIds(Output &r) {
    r.id = threadIdx;
    r.global.x = blockIdx.x * blockDim.x + threadIdx.x;
    r.global.y = blockIdx.y * blockDim.y + threadIdx.y;
    r.global.z = blockIdx.z * blockDim.z + threadIdx.z;
}

__global__ void withoutWarps(Output *out) { recordIds(out[rankInGrid()]); }

__global__ void operate(const Input *in, Output *out) {
    const Input mine = in[rankInGrid()];
    Output &r = out[rankInGrid()];
    const int v = mine.value;
    const unsigned mask = mine.mask, present = __activemask();
    recordIds(r);
    r.at = __shfl_sync(present, v, mine.operand, mine.width);
    r.up = __shfl_up_sync(present, v, mine.operand, mine.width);
    r.down = __shfl_down_sync(present, v, mine.operand, mine.width);
    r.across = __shfl_xor_sync(present, v, mine.operand, mine.width);
    r.fromPeer = __shfl_sync(mask, v, __ffs(mask) - 1);
    r.ballot = __ballot_sync(mask, v & 1);
    r.any = __any_sync(mask, v % 16 == 0);
    r.all = __all_sync(mask, v % 16);
    r.uniform = __uni_sync(mask, v % 16 == 1);
    r.peers = __match_any_sync(mask, (long long)(v & 3) << 40);
    r.matched = __match_all_sync(mask, float(v % 16 == 2), &r.agreed);
    r.sum = __reduce_add_sync(mask, v);
    r.least = __reduce_min_sync(mask, v);
    r.greatest = __reduce_max_sync(mask, v);
    r.unsignedSum = __reduce_add_sync(mask, unsigned(v));
    r.unsignedLeast = __reduce_min_sync(mask, unsigned(v));
    r.unsignedGreatest = __reduce_max_sync(mask, unsigned(v));
    r.ands = __reduce_and_sync(mask, unsigned(v));
    r.ors = __reduce_or_sync(mask, unsigned(v));
    r.xors = __reduce_xor_sync(mask, unsigned(v));
    r.active = present;
    __syncwarp(mask);
}

static void checkIds(const Output &r, unsigned t, unsigned b, dim3 grid, dim3 block) {
    const unsigned x = t % block.x, y = t / block.x % block.y, z = t / (block.x * block.y);
    expect(r.id.x == x && r.id.y == y && r.id.z == z, "thread index");
    expect(r.global.x == b % grid.x * block.x + x && r.global.y == b / grid.x % grid.y * block.y + y &&
               r.global.z == b / (grid.x * grid.y) * block.z + z, "global index");
}

static void checkWarp(const Input *in, const Output *out, int lanes) {
    for (int lane = 0; lane < lanes; ++lane) {
        const Output &r = out[lane];
        const int width = in[lane].width, n = in[lane].operand, first = lane / width * width, v = in[lane].value;
        auto from = [&](int got, int source) { return source >= lanes || got == in[source].value; };
        expect(from(r.at, first + n % width), "shuffle");
        expect(from(r.up, lane - n < first ? lane : lane - n), "shuffle up");
        expect(from(r.down, lane + n >= first + width ? lane : lane + n), "shuffle down");
        expect(from(r.across, (lane ^ n) >= first + width ? lane : lane ^ n), "shuffle xor");
        unsigned odd = 0, peers = 0, sum = 0, least = ~0u, greatest = 0, ands = ~0u, ors = 0, xors = 0;
        int members = 0, zeros = 0, ones = 0, twos = 0, low = v, high = v;
        for (int other = 0; other < lanes; ++other) {
            if (!(in[lane].mask >> other & 1)) continue;
            const int w = in[other].value;
            if (members++ == 0) expect(r.fromPeer == w, "shuffle within a mask");
            odd |= unsigned(w & 1) << other;
            peers |= unsigned((w & 3) == (v & 3)) << other;
            zeros += w % 16 == 0, ones += w % 16 == 1, twos += w % 16 == 2;
            sum += w, ands &= w, ors |= w, xors ^= w;
            low = std::min(low, w), high = std::max(high, w);
            least = std::min<unsigned>(least, w), greatest = std::max<unsigned>(greatest, w);
        }
        expect(r.ballot == odd && !!r.any == !!zeros && !!r.all == !zeros, "votes");
        expect(!!r.uniform == (ones % members == 0), "uniform vote");
        expect(r.peers == peers, "match any");
        expect(!!r.agreed == (twos % members == 0) && r.matched == (r.agreed ? in[lane].mask : 0), "match all");
        expect(r.sum == int(sum) && r.least == low && r.greatest == high, "signed reductions");
        expect(r.unsignedSum == sum && r.unsignedLeast == least && r.unsignedGreatest == greatest, "unsigned reductions");
        expect(r.ands == ands && r.ors == ors && r.xors == xors, "bitwise reductions");
        expect(r.active == ~0u >> (32 - lanes), "active mask");
    }
}

static void checkShape(dim3 block, Input *in, Output *out, std::mt19937 &random) {
    const dim3 grid(2, 3, 2);
    const int threads = block.x * block.y * block.z, blocks = 12;
    for (int b = 0; b < blocks; ++b)
        for (int first = 0; first < threads; first += 32) {
            const unsigned present = ~0u >> (32 - std::min(32, threads - first)), side = b % 3 ? random() : 0;
            const int width = 1 << random() % 6;
            for (int lane = 0; lane < 32 && first + lane < threads; ++lane)
                in[b * threads + first + lane] = {int(random()), int(random() % 32), width, present & (side >> lane & 1 ? side : ~side)};
        }
    for (bool warps : {false, true}) {
        cudaMemset(out, 0xff, blocks * threads * sizeof(Output));
        if (warps) operate<<<grid, block>>>(in, out);
        else withoutWarps<<<grid, block>>>(out);
        expect(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, "launch");
        for (int i = 0; i < blocks * threads; ++i) checkIds(out[i], i % threads, i / threads, grid, block);
    }
    for (int b = 0; b < blocks; ++b)
        for (int first = 0; first < threads; first += 32)
            checkWarp(in + b * threads + first, out + b * threads + first, std::min(32, threads - first));
}

// These exist only up to sm_62.
__global__ void legacy(Output *out) {
    const int t = threadIdx.x;
    Output &r = out[t];
    r.at = __shfl(t, 3, 8);
    r.up = __shfl_up(t, 2);
    r.down = __shfl_down(t, 2);
    r.across = __shfl_xor(t, 1);
    if (t % 2) {
        r.ballot = __ballot(t < warpSize / 2);
        r.any = __any(t % 2 == 0);
        r.all = __all(t % 2);
    }
}

__device__ void lastSteps(volatile int *partial, int t) {
    partial[t] += partial[t + 32];
    partial[t] += partial[t + 16];
    partial[t] += partial[t + 8];
    partial[t] += partial[t + 4];
    partial[t] += partial[t + 2];
    partial[t] += partial[t + 1];
}

// Each block sums in lock-step, and the last to finish adds the blocks' sums.
__global__ void lockStep(int *sums, unsigned *finished) {
    __shared__ int partial[64];
    const int t = threadIdx.y * blockDim.x + threadIdx.x;
    partial[t] = t * t + blockIdx.x;
    __threadfence_block();
    __barrier_sync(1);
    if (t < 32) lastSteps(partial, t);
    if (t == 0) {
        sums[1 + blockIdx.x] = partial[0];
        __threadfence();
        if (atomicAdd(finished, 1) == gridDim.x - 1) {
            sums[0] = 0;
            for (unsigned b = 0; b < gridDim.x; ++b) sums[0] += sums[1 + b];
            __threadfence_system();
        }
    }
}

// A compiler that merges neighbouring barriers must keep the block's.
__global__ void neighbouringBarriers(int *out) {
    __shared__ int first[64], second[64], third[64];
    const int t = threadIdx.x;
    first[t] = t;
    __syncwarp();
    __syncthreads();
    second[t] = first[63 - t] + 1;
    __syncthreads();
    __syncwarp();
    const int mine = second[63 - t] + 1;
    third[t] = mine;
    const int beside = __shfl_xor_sync(~0u, mine, 1);
    __syncthreads();
    out[t] = 100 * third[63 - t] + beside;
}

int main() {
    Input *in;
    Output *out;
    int *sums;
    cudaMallocManaged(&in, 12 * 1024 * sizeof(Input));
    cudaMallocManaged(&out, 12 * 1024 * sizeof(Output));
    cudaMallocManaged(&sums, 10 * sizeof(int));
    std::mt19937 random(7);
    for (dim3 block : {dim3(1), dim3(20), dim3(77), dim3(1024), dim3(32, 3), dim3(64, 2, 2), dim3(8, 8), dim3(5, 7, 3), dim3(1, 1024), dim3(1, 1, 64)})
        checkShape(block, in, out, random);

    legacy<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    for (int t = 0; t < 32; ++t) {
        const Output &r = out[t];
        expect(r.at == t / 8 * 8 + 3 && r.up == (t < 2 ? t : t - 2) && r.down == (t > 29 ? t : t + 2) && r.across == (t ^ 1), "legacy shuffles");
        expect(t % 2 == 0 || (r.ballot == 0xaaaa && !r.any && r.all), "legacy votes count the active lanes");
    }

    for (dim3 block : {dim3(64), dim3(4, 16)}) {
        sums[9] = 0;
        lockStep<<<8, block>>>(sums, (unsigned *)sums + 9);
        cudaDeviceSynchronize();
        expect(sums[0] == 8 * (63 * 64 * 127 / 6) + 64 * 28, "lock-step through volatile shared memory");
    }

    neighbouringBarriers<<<1, 64>>>((int *)out);
    cudaDeviceSynchronize();
    for (int t = 0; t < 64; ++t) expect(((int *)out)[t] == 100 * (65 - t) + (t ^ 1) + 2, "neighbouring barriers");
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
