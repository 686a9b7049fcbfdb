// Cooperative groups of every kind, against sequential loops over each group's members.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

namespace cg = cooperative_groups;

static int failures = 0;
static const char *subject = "";
static void expect(bool ok, const char *what) {
    if (!ok && ++failures < 20) printf("failed: %s: %s\n", subject, what);
}

constexpr int THREADS = 256;

struct Odd { char tag; short parts[3]; char end; };

struct Result {
    unsigned rank, size, part, parts, ballot, peers, matched;
    int sum, least, greatest, ands, ors, xors, inclusive, exclusive, leastBefore, last, any, all, up, down, agreed, chosen;
    Odd odd;
};

template <class Group> __device__ void collectives(const Group &group, int v, Result &r) {
    r.rank = cg::thread_rank(group);
    r.size = cg::group_size(group);
    r.part = group.meta_group_rank();
    r.parts = group.meta_group_size();
    r.sum = cg::reduce(group, v, cg::plus<int>());
    r.least = cg::reduce(group, v, cg::less<int>());
    r.greatest = cg::reduce(group, v, cg::greater<int>());
    r.ands = cg::reduce(group, v, cg::bit_and<int>());
    r.ors = cg::reduce(group, v, cg::bit_or<int>());
    r.xors = cg::reduce(group, v, cg::bit_xor<int>());
    r.inclusive = cg::inclusive_scan(group, v);
    r.exclusive = cg::exclusive_scan(group, v);
    r.leastBefore = cg::exclusive_scan(group, v, [](int a, int b) { return a < b ? a : b; });
    r.last = group.shfl(v, group.size() - 1);
    r.any = group.any(v % 64 == 0);
    r.all = group.all(v % 64);
    r.chosen = cg::invoke_one_broadcast(group, [](int k) { return k + 1; }, r.sum);
    group.sync();
}

template <class Group> __device__ void withinWarp(const Group &group, int v, Result &r) {
    collectives(group, v, r);
    r.up = group.shfl_up(v, 2);
    r.down = group.shfl_down(v, 3);
    r.ballot = group.ballot(v & 1);
    r.peers = group.match_any(v & 3);
    r.matched = group.match_all(v % 8 == 0, r.agreed);
    r.odd = group.shfl(Odd{char(v), {1, 2, short(v)}, 'e'}, 0);
}

enum Kind { ALONE, TILE, NESTED, COALESCED, LABELED, BINARY, CUT };

__global__ void narrow(Kind kind, const int *in, Result *out) {
    const cg::thread_block block = cg::this_thread_block();
    const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
    const int v = in[block.thread_rank()];
    Result &r = out[block.thread_rank()];
    if (kind == ALONE) withinWarp(cg::this_thread(), v, r);
    else if (kind == TILE) withinWarp(warp, v, r);
    else if (kind == NESTED) withinWarp(cg::tiled_partition<4>(warp), v, r);
    else {
        cg::coalesced_group group = kind == LABELED ? cg::labeled_partition(warp, v & 7) : cg::binary_partition(warp, v & 4);
        if (kind == COALESCED && v & 4) group = cg::coalesced_threads();
        if (kind == CUT) group = cg::tiled_partition(group, 4);
        withinWarp(group, v, r);
    }
}

__global__ void wide(const int *in, Result *out) {
    __shared__ cg::block_tile_memory<THREADS> scratch;
    const cg::thread_block block = cg::this_thread_block(scratch);
    collectives(cg::tiled_partition<128>(block), in[block.thread_rank()], out[block.thread_rank()]);
}

template <class Key> static void check(const char *name, const int *in, const Result *out, Key key) {
    subject = name;
    expect(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, "launch");
    for (int t = 0; t < THREADS; ++t) {
        std::vector<int> values;
        unsigned rank = 0;
        for (int other = 0; other < THREADS; ++other) {
            if (other == t) rank = values.size();
            if (key(other) == key(t)) values.push_back(in[other]);
        }
        const Result &r = out[t];
        const unsigned size = values.size();
        int sum = 0, before = 0, ands = -1, ors = 0, xors = 0, zeros = 0, eights = 0;
        unsigned odd = 0, peers = 0;
        for (unsigned i = 0; i < size; ++i) {
            const int v = values[i];
            if (i == rank) before = sum;
            sum += v, ands &= v, ors |= v, xors ^= v, zeros += v % 64 == 0, eights += v % 8 == 0;
            odd |= unsigned(v & 1) << i % 32, peers |= unsigned((v & 3) == (in[t] & 3)) << i % 32;
        }
        expect(r.rank == rank && r.size == size, "rank and size");
        expect(r.sum == sum && r.ands == ands && r.ors == ors && r.xors == xors, "reductions");
        expect(r.least == *std::min_element(values.begin(), values.end()), "least");
        expect(r.greatest == *std::max_element(values.begin(), values.end()), "greatest");
        expect(r.exclusive == before && r.inclusive == before + in[t], "scans");
        expect(rank == 0 || r.leastBefore == *std::min_element(values.begin(), values.begin() + rank), "scan with a lambda");
        expect(r.last == values.back() && !!r.any == !!zeros && !!r.all == !zeros, "shuffle and votes");
        expect(r.chosen == sum + 1, "broadcast of one call");
        if (size > 32) continue;
        expect((rank < 2 || r.up == values[rank - 2]) && (rank + 3 >= size || r.down == values[rank + 3]), "shifts");
        expect(r.ballot == odd && r.peers == peers, "masks count ranks");
        expect(!!r.agreed == (eights % size == 0) && r.matched == (r.agreed ? ~0u >> (32 - size) : 0), "match all");
        expect(r.odd.tag == char(values[0]) && r.odd.parts[2] == short(values[0]) && r.odd.end == 'e', "shuffle of a struct");
    }
}

namespace opened {
using namespace cooperative_groups;

__global__ void copies(const int *in, int *out, int *calls) {
    __shared__ int words[THREADS], few[THREADS];
    __shared__ char bytes[THREADS];
    thread_block block = this_thread_block();
    const int t = block.thread_rank();
    few[t] = 0;
    block.barrier_wait(block.barrier_arrive());
    memcpy_async(block, words, in, sizeof words);
    memcpy_async(block, few, size_t(THREADS), in, size_t(10));
    wait_prior<1>(block);
    memcpy_async(block, bytes, (const char *)in + 1, THREADS - 1);
    wait(block);
    const int across = THREADS - 1 - t;
    out[t] = words[across] + few[across] + bytes[across / 2];
    thread_group eight = tiled_partition(block, 8);
    sync(eight);
    if (eight.size() == 8 && eight.thread_rank() == t % 8 && block.num_threads() == block.size() &&
        block.dim_threads().y == 16 && block.group_dim().x == 16)
        atomicAdd(calls, 1000);
    invoke_one(block, [](int *counter) { atomicAdd(counter, 1); }, calls);
    auto warp = tiled_partition<32>(block);
    reduce_store_async(warp, calls + 1 + warp.meta_group_rank(), warp.shfl_xor(t, 1), plus<int>());
}
} // namespace opened

// Each thread claims two ranges of three slots.
__global__ void claims(int *counters, int *starts, int *ends) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    using Counter = cuda::atomic_ref<int, cuda::thread_scope_device>;
    starts[threadIdx.x] = cg::exclusive_scan_update(warp, Counter(counters[0]), 3);
    ends[threadIdx.x] = cg::inclusive_scan_update(warp, Counter(counters[1]), 3);
    cg::reduce_update_async(warp, Counter(counters[2]), int(threadIdx.x), cg::greater<int>());
}

__global__ void places(int *out) {
    const cg::grid_group grid = cg::this_grid();
    const dim3 at = grid.thread_index(), all = grid.dim_threads(), block = grid.block_index();
    out[grid.thread_rank()] = grid.size() == 96 && grid.num_threads() == 96 && grid.num_blocks() == 6 && all.x == 8 && all.y == 12 &&
                              grid.dim_blocks().y == 3 && grid.group_dim().x == 2 && grid.block_rank() == block.y * 2 + block.x
                                  ? at.y * 8 + at.x : -1;
}

__global__ void reverseGrid(int *data) {
    const cg::grid_group grid = cg::this_grid();
    const int other = data[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
    data[grid.thread_rank()] = grid.is_valid() ? other : -1;
}

int main() {
    int *in, *words, *calls;
    Result *out;
    cudaMallocManaged(&in, THREADS * sizeof(int));
    cudaMallocManaged(&words, THREADS * sizeof(int));
    cudaMallocManaged(&calls, 9 * sizeof(int));
    cudaMallocManaged(&out, THREADS * sizeof(Result));
    std::mt19937 random(11);
    for (int t = 0; t < THREADS; ++t) in[t] = int(random() % 200000) - 100000;

    const dim3 block(16, 16);
    auto side = [&](int t) { return t / 32 * 8 + (in[t] & 4); };
    narrow<<<1, block>>>(ALONE, in, out);
    check("one thread", in, out, [](int t) { return t; });
    narrow<<<1, block>>>(TILE, in, out);
    check("tile", in, out, [](int t) { return t / 32; });
    narrow<<<1, block>>>(NESTED, in, out);
    check("tile of a tile", in, out, [](int t) { return t / 4; });
    expect(out[45].part == 3 && out[45].parts == 8, "place in the parent");
    narrow<<<1, block>>>(COALESCED, in, out);
    check("coalesced", in, out, side);
    narrow<<<1, block>>>(BINARY, in, out);
    check("binary partition", in, out, side);
    narrow<<<1, block>>>(LABELED, in, out);
    check("labeled partition", in, out, [&](int t) { return t / 32 * 8 + (in[t] & 7); });
    narrow<<<1, block>>>(CUT, in, out);
    check("tile of a coalesced group", in, out, [&](int t) {
        int rank = 0;
        for (int other = 0; other < t; ++other) rank += side(other) == side(t);
        return side(t) * 8 + rank / 4;
    });
    wide<<<1, block>>>(in, out);
    check("tile of four warps", in, out, [](int t) { return t / 128; });
    expect(out[200].part == 1 && out[200].parts == 2, "place in the parent");

    subject = "block";
    calls[0] = 0;
    opened::copies<<<1, block>>>(in, words, calls);
    cudaDeviceSynchronize();
    for (int i = 0; i < THREADS; ++i)
        expect(words[THREADS - 1 - i] == in[i] + (i < 10 ? in[i] : 0) + ((char *)in)[1 + i / 2], "copies");
    expect(calls[0] == 1000 * THREADS + 1, "run-time tiles, and a call by one thread");
    for (int warp = 0; warp < 8; ++warp) expect(calls[1 + warp] == 1024 * warp + 496, "stored reduction");

    subject = "atomic objects";
    calls[0] = calls[1] = calls[2] = 10;
    claims<<<1, 96>>>(calls, words, words + 96);
    cudaDeviceSynchronize();
    std::sort(words, words + 96), std::sort(words + 96, words + 192);
    for (int i = 0; i < 96; ++i) expect(words[i] == 10 + 3 * i && words[96 + i] == 13 + 3 * i, "scans that claim ranges");
    expect(calls[0] == 298 && calls[1] == 298 && calls[2] == 95, "totals");

    subject = "grid";
    places<<<dim3(2, 3), dim3(4, 4)>>>(words);
    expect(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, "a grid that never synchronises has no limit");
    for (int i = 0; i < 96; ++i) expect(words[i] == (i / 32 * 4 + i % 16 / 4) * 8 + i / 16 % 2 * 4 + i % 4, "places");

    for (int i = 0; i < THREADS; ++i) words[i] = i;
    void *arguments[] = {&words};
    expect(cudaLaunchCooperativeKernel((void *)reverseGrid, 1, THREADS, arguments) == cudaSuccess, "cooperative launch");
    cudaDeviceSynchronize();
    for (int i = 0; i < THREADS; ++i) expect(words[i] == THREADS - 1 - i, "grid sync");
    expect(cudaLaunchCooperativeKernel((void *)reverseGrid, 1 << 20, THREADS, arguments) == cudaErrorCooperativeLaunchTooLarge, "too many blocks");
    expect(cudaLaunchCooperativeKernel((void *)places, 1 << 20, THREADS, arguments) == cudaErrorCooperativeLaunchTooLarge, "too many blocks, with no grid sync");
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
