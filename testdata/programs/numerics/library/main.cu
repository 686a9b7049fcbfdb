// libcu++: the standard library in device code, scoped atomics, barriers and pipelines.
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda_bf16.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;
namespace cs = cuda::std;

static int failures = 0;
static void expect(bool ok, const char *what) {
    if (!ok) { printf("failed: %s\n", what); ++failures; }
}

#define FACTS(X) \
    X(cuda::std::get<1>(cuda::std::make_tuple(1, one * 2.5)) == 2.5 && (cs::array<int, 2>{one, 7}.back()) == 7) \
    X(cuda::std::optional<int>().value_or(one) == 1 && ::cuda::std::max(one, 3) == 3 && cuda::std::lround(one * 2.5f) == 3) \
    X((cuda::std::complex<float>(one, 2) * cs::complex<float>(3, 4)).imag() == 10) \
    X((cuda::std::span<const int, cuda::std::dynamic_extent>(&one, 1).size()) == 1 && cuda::std::bit_cast<float>(one << 30) == 2) \
    X(cuda::std::numeric_limits<int>::max() == 0x7fffffff && (float)cs::numeric_limits<__half>::max() == 65504) \
    X((float)cs::numeric_limits<__half>::epsilon() == 0x1p-10f && (float)cs::numeric_limits<__nv_bfloat16>::min() == 0x1p-126f) \
    X((float)cs::numeric_limits<__nv_bfloat16>::lowest() == -0x1.fep127f && cs::numeric_limits<__half>::min_exponent == -13) \
    X((cuda::std::is_same_v<cuda::std::remove_cvref_t<const int &>, cuda::std::type_identity_t<int>>)) \
    X((cs::is_same_v<cuda::std::remove_cvref<int &>::type, cuda::std::type_identity<int>::type>) && cuda::std::identity()(one) == 1) \
    X(cuda::std::popcount(one * 0xf1u) == 5 && cuda::std::bit_width(one * 9u) == 4 && cuda::std::has_single_bit(one * 8u)) \
    X(cuda::std::countl_zero((unsigned char)one) == 7 && cuda::std::countr_zero(one * 8u) == 3 && cuda::std::countr_zero(one - 1u) == 32) \
    X(cuda::std::bit_floor(one * 9u) == 8 && cuda::std::bit_ceil(one * 9u) == 16 && cuda::std::bit_ceil(one * 8u) == 8) \
    X(cuda::ceil_div(one * 9, 4) == 3 && cuda::round_up(one * 9, 4) == 12 && cuda::round_down(one * 9, 4) == 8) \
    X(cuda::maximum<>()(one, 2.5) == 2.5 && cuda::minimum<int>()(one, -3) == -3) \
    X(cuda::proclaim_return_type<int>([=] { return one + 1; })() == 2)
#define EVALUATE(condition) *passed++ = (condition);
#define DESCRIBE(condition) #condition,

__global__ void facts(bool *passed, int one) { FACTS(EVALUATE) }

struct Pair { short low, high; };
struct Counters {
    cuda::atomic<int, cuda::thread_scope_device> sum{0}, lowest{0}, winners{0}, flag{0};
    cuda::std::atomic<unsigned long long> bits{0};
    cuda::atomic<float, cuda::thread_scope_system> real{0};
    cuda::atomic<int *> cursor{nullptr};
    cuda::atomic<Pair> pair{Pair{0, 0}};
    cuda::atomic<unsigned char> bytes[2] = {{0}, {0}};
    int plain = 0, blocks = 0;
};

__global__ void count(Counters *c) {
    constexpr cuda::thread_scope scope = cuda::thread_scope_block;
    __shared__ cuda::atomic<int, scope> local;
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x == 0) local = 0;
    __syncthreads();
    ++local;
    c->sum.fetch_add(i, cuda::memory_order_relaxed);
    c->sum -= 1;
    c->lowest.fetch_min(-i, cuda::std::memory_order_acq_rel);
    const cuda::memory_order order = cuda::memory_order_acq_rel;
    int expected = 0;
    if (c->flag.compare_exchange_strong(expected, i + 1, order)) c->winners++;
    c->bits |= 1ull << i % 40;
    c->real.fetch_add(0.5f, cuda::memory_order_release);
    *c->cursor++ = 1;
    Pair seen = c->pair.load(cuda::memory_order_acquire);
    while (!c->pair.compare_exchange_weak(seen, {short(seen.low + 1), short(seen.high - 2)}, cuda::memory_order_seq_cst, cuda::memory_order_consume)) {}
    c->bytes[i % 2] += 1 + i % 2;
    cuda::atomic_ref<int, cuda::thread_scope_device>(c->plain).fetch_max(i);
    cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_device);
    cuda::std::atomic_thread_fence(cuda::std::memory_order_seq_cst);
    __syncthreads();
    if (threadIdx.x == 0) cuda::std::atomic_ref<int>(c->blocks) += local;
}

// Each thread sums what its mirror image copied, over four tiles and by four routes.
__global__ void copies(const int *in, int *out) {
    __shared__ alignas(16) int tile[2][64];
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const cg::thread_block block = cg::this_thread_block();
    const int own = threadIdx.x, other = 63 - own;
    if (own == 0) init(&barrier, block.size());
    block.sync();

    int sums[4] = {};
    for (int n = 0; n < 4; ++n) {
        cuda::memcpy_async(block, tile[0], in + 64 * n, cuda::aligned_size_t<16>(sizeof tile[0]), barrier);
        barrier.arrive_and_wait();
        sums[0] += tile[0][other];
        auto token = barrier.arrive();
        barrier.wait(std::move(token));
    }

    auto shared = cuda::make_pipeline(block, &state);
    for (int n = 0, fetched = 0; n < 4; ++n) {
        for (; fetched < 4 && fetched < n + 2; ++fetched) {
            shared.producer_acquire();
            cuda::memcpy_async(block, tile[fetched % 2], in + 64 * fetched, sizeof tile[0], shared);
            shared.producer_commit();
        }
        shared.consumer_wait();
        sums[1] += tile[n % 2][other];
        shared.consumer_release();
    }
    block.sync();

    cuda::pipeline<cuda::thread_scope_thread> alone = cuda::make_pipeline();
    for (int n = 0; n < 4; ++n) {
        alone.producer_acquire();
        cuda::memcpy_async(&tile[0][own], in + 64 * n + own, sizeof(int), alone);
        cuda::pipeline_producer_commit(alone, barrier);
        alone.producer_commit();
        cuda::pipeline_consumer_wait_prior<0>(alone);
        tile[1][own] = -1;
        __pipeline_memcpy_async(&tile[1][own], in + 64 * n + own, sizeof(int), 2);
        __pipeline_commit();
        __pipeline_wait_prior(0);
        barrier.arrive_and_wait();
        sums[2] += tile[0][other];
        sums[3] += tile[1][other];
        block.sync();
    }
    for (int route = 0; route < 4; ++route) out[64 * route + own] = sums[route];
}

int main() {
    const char *names[] = {FACTS(DESCRIBE)};
    bool *passed;
    Counters *c;
    int *in, *out;
    cudaMallocManaged(&passed, sizeof names);
    cudaMallocManaged(&c, sizeof(Counters));
    cudaMallocManaged(&in, 256 * sizeof(int));
    cudaMallocManaged(&out, 256 * sizeof(int));
    for (int i = 0; i < 256; ++i) in[i] = 0x10000 + i, out[i] = 0;
    new (c) Counters;
    c->cursor = out;

    facts<<<1, 1>>>(passed, 1);
    count<<<3, 64>>>(c);
    expect(cudaDeviceSynchronize() == cudaSuccess, "the kernels run");
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) expect(passed[i], names[i]);
    c->sum.wait(0);
    expect(c->sum == 192 * 191 / 2 - 192 && c->lowest.load() == -191 && c->winners == 1, "integer atomics");
    expect(c->bits.exchange(0) == (1ull << 40) - 1 && c->real == 96, "wide and float atomics");
    expect(c->cursor == out + 192 && out[0] && out[191] && !out[192], "an atomic pointer");
    expect(c->pair.load().low == 192 && c->pair.load().high == -384, "an atomic struct");
    expect(c->bytes[0] == 96 && c->bytes[1] == 192, "atomic bytes that share a word");
    expect(c->plain == 191 && c->blocks == 192, "atomic_ref, and an atomic in shared memory");

    copies<<<1, 64>>>(in, out);
    expect(cudaDeviceSynchronize() == cudaSuccess, "the copies run");
    const char *routes[] = {"memcpy_async with a barrier", "a block's pipeline", "a thread's pipeline", "the pipeline primitives"};
    for (int route = 0; route < 4; ++route) {
        bool ok = true;
        for (int i = 0; i < 64; ++i) ok &= out[64 * route + i] == 4 * (63 - i) + 6 * 64 + (route < 3 ? 0x40000 : 0);
        expect(ok, routes[route]);
    }
    puts(failures ? "FAIL" : "PASS");
    return failures ? 1 : 0;
}
