// Each of CUB's algorithm choices and cache hints gives the same result, and its small operators and traits.
#include <cfloat>
#include <climits>
#include <cstdio>
#include <cub/cub.cuh>

constexpr int THREADS = 64, ITEMS = 4, TILE = THREADS * ITEMS, VALID = 201;
static int failures = 0;
static int *in, *out;

#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("failed: line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures

// Whether the first items are as expected, and the rest unwritten.
template <class Expected> bool wrote(int count, Expected expected) {
  bool same = cudaDeviceSynchronize() == cudaSuccess;
  for (int i = 0; i < TILE; ++i) same &= out[i] == (i < count ? expected(i) : -1), out[i] = -1;
  return same;
}

// Adding the thread's rank shows which thread held each item.
template <cub::BlockLoadAlgorithm Load, cub::BlockStoreAlgorithm Store> __global__ void byBlock(const int *in, int *out) {
  int items[ITEMS];
  cub::BlockLoad<int, THREADS, ITEMS, Load>().Load(in, items, VALID, 0);
  for (int &item : items) item += 1000 * threadIdx.x;
  __syncthreads();
  cub::BlockStore<int, THREADS, ITEMS, Store>().Store(out, items, VALID);
}
template <cub::WarpLoadAlgorithm Load, cub::WarpStoreAlgorithm Store> __global__ void byWarp(const int *in, int *out) {
  __shared__ typename cub::WarpLoad<int, ITEMS, Load>::TempStorage load[2];
  __shared__ typename cub::WarpStore<int, ITEMS, Store>::TempStorage store[2];
  const int warp = threadIdx.x / 32;
  int items[ITEMS];
  cub::WarpLoad<int, ITEMS, Load>(load[warp]).Load(in + warp * 32 * ITEMS, items);
  for (int &item : items) item += 1000 * threadIdx.x;
  cub::WarpStore<int, ITEMS, Store>(store[warp]).Store(out + warp * 32 * ITEMS, items);
}
// In teams of ITEMS lanes, this transposes each square of items.
template <cub::WarpExchangeAlgorithm How> __global__ void exchange(const int *in, int *out) {
  using Exchange = cub::WarpExchange<int, ITEMS, ITEMS, 0, How>;
  __shared__ typename Exchange::TempStorage storage[THREADS / ITEMS];
  int items[ITEMS], turned[ITEMS];
  cub::LoadDirectBlocked(threadIdx.x, in, items);
  Exchange(storage[threadIdx.x / ITEMS]).BlockedToStriped(items, turned);
  cub::StoreDirectBlocked(threadIdx.x, out, turned);
}

static void moves() {
  const auto blocked = [](int i) { return in[i] + 1000 * (i / ITEMS); };
  for (auto kernel : {byBlock<cub::BLOCK_LOAD_DIRECT, cub::BLOCK_STORE_VECTORIZE>, byBlock<cub::BLOCK_LOAD_VECTORIZE, cub::BLOCK_STORE_WARP_TRANSPOSE>,
                      byBlock<cub::BLOCK_LOAD_WARP_TRANSPOSE, cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED>,
                      byBlock<cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, cub::BLOCK_STORE_DIRECT>}) {
    kernel<<<1, THREADS>>>(in, out);
    EXPECT(wrote(VALID, blocked));
  }
  byWarp<cub::WARP_LOAD_DIRECT, cub::WARP_STORE_TRANSPOSE><<<1, THREADS>>>(in, out);
  EXPECT(wrote(TILE, blocked));
  byWarp<cub::WARP_LOAD_TRANSPOSE, cub::WARP_STORE_VECTORIZE><<<1, THREADS>>>(in, out);
  EXPECT(wrote(TILE, blocked));
  byWarp<cub::WARP_LOAD_VECTORIZE, cub::WARP_STORE_STRIPED><<<1, THREADS>>>(in, out);
  EXPECT(wrote(TILE, [&](int i) { return blocked(i / 128 * 128 + i % 32 * ITEMS + i % 128 / 32); }));
  const auto transposed = [](int i) { return in[i / 16 * 16 + i % 4 * 4 + i % 16 / 4]; };
  exchange<cub::WARP_EXCHANGE_SMEM><<<1, THREADS>>>(in, out);
  EXPECT(wrote(TILE, transposed));
  exchange<cub::WARP_EXCHANGE_SHUFFLE><<<1, THREADS>>>(in, out);
  EXPECT(wrote(TILE, transposed));
}

template <cub::CacheLoadModifier Load, cub::CacheStoreModifier Store> __device__ void hinted(const int *in, int *out, int i) {
  cub::CacheModifiedOutputIterator<Store, int> to(out);
  to[2 * i] = cub::ThreadLoad<Load>(in + 2 * i);
  cub::ThreadStore<Store>(out + 2 * i + 1, cub::ThreadLoad<Load>(in + 2 * i + 1));
}
__global__ void hints(const int *in, int *out) {
  hinted<cub::LOAD_DEFAULT, cub::STORE_DEFAULT>(in, out, 0), hinted<cub::LOAD_CA, cub::STORE_WB>(in, out, 1), hinted<cub::LOAD_CS, cub::STORE_CS>(in, out, 2);
  hinted<cub::LOAD_CV, cub::STORE_WT>(in, out, 3), hinted<cub::LOAD_VOLATILE, cub::STORE_VOLATILE>(in, out, 4);
}

template <cub::BlockReduceAlgorithm Reduce, cub::BlockScanAlgorithm Scan, cub::BlockHistogramAlgorithm Count>
__global__ void combine(int *out) {
  using Sum = cub::BlockReduce<int, THREADS, Reduce>;
  __shared__ CUB_NS_QUALIFIER::Uninitialized<typename Sum::TempStorage> storage;
  const int t = threadIdx.x, total = Sum(storage.Alias()).Sum(t);
  int bins[1] = {t % 3}, count = t;
  cub::BlockScan<int, THREADS, Scan>().InclusiveSum(count, out[t], count);
  cub::BlockHistogram<int, THREADS, 1, 3, Count>().Histogram(bins, out + THREADS);
  // The hardware chooses a warp's number, so only its lanes' agreement is certain.
  const int agreed = __all_sync(~0u, __shfl_sync(~0u, cub::WarpId(), 0) == cub::WarpId());
  if (t == 0) out[THREADS + 3] = total, out[THREADS + 4] = agreed && count == total && cub::ThreadReduce(bins, cub::Sum(), 5) == 5;
}

// Calls that state their template arguments, and a function as the operator.
struct Span {
  int low, high;
};
__device__ Span joined(Span a, Span b) { return {min(a.low, b.low), max(a.high, b.high)}; }
template <class Op> __device__ int twice(Op op, int x) { return op(op(x)); }
template <class T> __device__ T next(T x) { return x + 1; }
__global__ void stated(int *out) {
  using Join = cub::BlockReduce<Span, THREADS>;
  __shared__ Join::TempStorage storage;
  const int t = threadIdx.x;
  int ones[2] = {1, 1}, sums[2], steps[2], heads[2], turned[2];
  cub::BlockScan<int, THREADS>().InclusiveSum<2>(ones, sums);
  cub::BlockAdjacentDifference<int, THREADS>().SubtractLeft<2>(sums, steps, cub::Difference());
  cub::BlockDiscontinuity<int, THREADS>().FlagHeads<2>(heads, steps, cub::Inequality());
  cub::BlockExchange<int, THREADS, 2>().BlockedToStriped<int>(sums, turned);
  const int runs = cub::BlockReduce<int, THREADS>().Sum<2>(heads);
  const Span all = Join(storage).Reduce({t + 5, t}, joined);
  out[t] = t ? twice(&next<int>, turned[1]) : runs * 10000 + all.low * 100 + all.high;
}

CUB_RUNTIME_FUNCTION static int tiles(int items) { return cub::DivideAndRoundUp(items, TILE); }

static void operators() {
  using Pair = cub::KeyValuePair<int, int>;
  cub::ReduceByKeyOp<cub::Sum> byKey;
  cub::InequalityWrapper<cub::Equality> differ{cub::Equality()};
  EXPECT(cub::Division()(7, 2) == 3 && cub::CastOp<int>()(2.75f) == 2 && cub::Inequality()(1, 2) && differ(1, 2) && !differ(2, 2));
  EXPECT(byKey(Pair(1, 10), Pair(1, 5)).value == 15 && byKey(Pair(1, 10), Pair(2, 5)).value == 5 && tiles(TILE) == 1 && tiles(TILE + 1) == 2);
  EXPECT(cub::Traits<int>::Max() == INT_MAX && cub::NumericTraits<short>::Lowest() == SHRT_MIN && cub::FpLimits<float>::Lowest() == -FLT_MAX);
  using Float = cub::Traits<float>;
  const Float::UnsignedBits minusTwo = 0xc0000000, minusOne = 0xbf800000, one = 0x3f800000;
  EXPECT(Float::TwiddleIn(minusTwo) < Float::TwiddleIn(minusOne) && Float::TwiddleIn(minusOne) < Float::TwiddleIn(one));
  EXPECT(Float::TwiddleOut(Float::TwiddleIn(minusOne)) == minusOne && Float::TwiddleOut(Float::TwiddleIn(one)) == one);
  EXPECT(cub::Traits<short>::TwiddleIn(0xffff) == 0x7fff && cub::Traits<unsigned>::TwiddleOut(5) == 5);
  static_assert(CUB_VERSION == CUB_MAJOR_VERSION * 100000 + CUB_MINOR_VERSION * 100 + CUB_SUBMINOR_VERSION, "");
  static_assert(std::is_empty<cub::NullType>::value && CUB_WARP_THREADS(0) == 32, "");
}

int main() {
  cudaMallocManaged(&in, TILE * sizeof(int));
  cudaMallocManaged(&out, TILE * sizeof(int));
  for (int i = 0; i < TILE; ++i) in[i] = (i * 73 + 11) % 257, out[i] = -1;
  moves(), operators();
  hints<<<1, 1>>>(in, out);
  EXPECT(wrote(10, [](int i) { return in[i]; }));
  combine<cub::BLOCK_REDUCE_RAKING, cub::BLOCK_SCAN_RAKING, cub::BLOCK_HISTO_SORT><<<1, THREADS>>>(out);
  const int rest[] = {22, 21, 21, 63 * 32, 1};
  EXPECT(wrote(THREADS + 5, [&](int i) { return i < THREADS ? i * (i + 1) / 2 : rest[i - THREADS]; }));
  stated<<<1, THREADS>>>(out);
  EXPECT(wrote(THREADS, [](int i) { return i ? THREADS + i + 3 : 10563; }));
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
