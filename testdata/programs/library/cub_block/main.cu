// CUB's block-wide and warp-wide collectives against serial references, with odd sizes and an operator that
// does not commute.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
#include <cub/cub.cuh>

constexpr int X = 15, Y = 5, THREADS = X * Y, ITEMS = 3, TILE = THREADS * ITEMS, ROWS = 24;
typedef int Row[TILE];
static int failures = 0;
static Row *out;
static int *in;

template <class Expected> void expect(const char *what, int row, int count, Expected expected) {
  cudaDeviceSynchronize();
  for (int i = 0; i < count; ++i)
    if (out[row][i] != int(expected(i))) {
      printf("failed: %s: [%d] is %d, not %d\n", what, i, out[row][i], int(expected(i)));
      ++failures;
      return;
    }
}

// The map x -> a * x + b.
struct Affine { unsigned a, b; };
struct Compose {
  __host__ __device__ Affine operator()(const Affine &f, const Affine &g) { return {f.a * g.a, g.a * f.b + g.b}; }
};
static unsigned composed(int first, int end, unsigned x = 0) {
  for (int i = first; i < end; ++i) x = 3 * x + in[i];
  return x;
}
static int sum(int first, int end) { return std::accumulate(in + first, in + end, 0); }

struct Running {
  int total;
  __device__ int operator()(int tile) { total += tile; return total - tile; }
};
struct ByTens {
  __host__ __device__ bool operator()(int a, int b) const { return a / 10 < b / 10; }
};

using SharedReduce = cub::BlockReduce<int, X, cub::BLOCK_REDUCE_RAKING, Y>;

__global__ void reduceAndScan(const int *in, Row *out) {
  typedef cub::KeyValuePair<int, int> Pair;
  typedef cub::BlockReduce<Affine, X, cub::BLOCK_REDUCE_WARP_REDUCTIONS, Y> Ordered;
  typedef cub::BlockReduce<Pair, X, cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, Y> Search;
  typedef cub::BlockScan<int, X, cub::BLOCK_SCAN_WARP_SCANS, Y> Scan;
  typedef cub::BlockScan<Affine, X, cub::BLOCK_SCAN_RAKING_MEMOIZE, Y> OrderedScan;
  __shared__ union {
    SharedReduce::TempStorage reduce;
    Ordered::TempStorage ordered;
    Search::TempStorage search;
    Scan::TempStorage scan;
    OrderedScan::TempStorage orderedScan;
  } s;
  const int t = cub::RowMajorTid(X, Y, 1);
  int items[ITEMS], result[ITEMS], total;
  cub::LoadDirectBlocked(t, in, items);
  int found[7];
  found[0] = SharedReduce(s.reduce).Sum(items);
  __syncthreads();
  found[1] = SharedReduce(s.reduce).Sum(in[t], 41);
  __syncthreads();
  found[2] = SharedReduce(s.reduce).Reduce(in[t], cub::Max(), 7);
  found[3] = SharedReduce().Reduce(cub::ThreadReduce(items, cub::Min()), cub::Min());
  __syncthreads();
  found[4] = Ordered(s.ordered).Reduce(Affine{3, unsigned(in[t])}, Compose(), 70).b;
  __syncthreads();
  found[5] = Search(s.search).Reduce(Pair(t, in[t]), cub::ArgMax()).key;
  __syncthreads();
  found[6] = Search(s.search).Reduce(Pair(t, in[t]), cub::ArgMin()).key;
  __syncthreads();
  if (t == 0)
    for (int i = 0; i < 7; ++i) out[0][i] = found[i];

  Scan(s.scan).InclusiveSum(items, result, total);
  cub::StoreDirectBlocked(t, out[1], result);
  out[2][t] = total;
  __syncthreads();
  Running running{100};
  for (int pass = 0; pass < 2; ++pass) {
    Scan(s.scan).ExclusiveSum(in[t], out[3][pass * THREADS + t], running);
    __syncthreads();
  }
  Scan(s.scan).ExclusiveScan(items, items, -5, cub::Max());
  cub::StoreDirectBlockedVectorized(t, out[4], items);
  __syncthreads();
  Affine f{3, unsigned(in[t])}, g;
  OrderedScan(s.orderedScan).InclusiveScan(f, g, Compose());
  out[5][t] = g.b;
  __syncthreads();
  OrderedScan(s.orderedScan).ExclusiveScan(f, g, Affine{1, 9}, Compose(), f);
  out[6][t] = g.b;
  out[7][t] = f.b;
}

static void checkReduceAndScan() {
  reduceAndScan<<<1, dim3(X, Y)>>>(in, out);
  const long found[] = {sum(0, TILE), sum(0, 41), *std::max_element(in, in + 7), *std::min_element(in, in + TILE),
                        composed(0, 70), std::max_element(in, in + THREADS) - in, std::min_element(in, in + THREADS) - in};
  expect("BlockReduce", 0, 7, [&](int i) { return found[i]; });
  expect("InclusiveSum", 1, TILE, [](int i) { return sum(0, i + 1); });
  expect("the aggregate", 2, THREADS, [](int) { return sum(0, TILE); });
  expect("a running prefix", 3, 2 * THREADS, [](int i) { return 100 + i / THREADS * sum(0, THREADS) + sum(0, i % THREADS); });
  expect("ExclusiveScan", 4, TILE, [](int i) { return i ? std::max(-5, *std::max_element(in, in + i)) : -5; });
  expect("InclusiveScan in order", 5, THREADS, [](int i) { return composed(0, i + 1); });
  expect("ExclusiveScan in order", 6, THREADS, [](int i) { return composed(0, i, 9); });
  expect("the aggregate lacks the seed", 7, THREADS, [](int) { return composed(0, THREADS); });
}

__global__ void moveAndSort(const int *in, Row *out) {
  using namespace cub;
  typedef BlockLoad<int, THREADS, ITEMS, BLOCK_LOAD_TRANSPOSE> Load;
  typedef BlockStore<int, THREADS, ITEMS, BLOCK_STORE_TRANSPOSE> Store;
  typedef BlockExchange<int, THREADS, ITEMS> Exchange;
  typedef BlockRadixSort<float, THREADS, ITEMS, int> Radix;
  typedef BlockMergeSort<int, THREADS, ITEMS> Merge;
  typedef BlockAdjacentDifference<int, THREADS> Differences;
  typedef BlockDiscontinuity<int, THREADS> Runs;
  typedef BlockHistogram<int, THREADS, ITEMS, 7, BLOCK_HISTO_ATOMIC> Histogram;
  __shared__ Load::TempStorage load;
  __shared__ Store::TempStorage store;
  __shared__ Exchange::TempStorage exchange;
  __shared__ Radix::TempStorage radix;
  __shared__ Merge::TempStorage merge;
  __shared__ Differences::TempStorage differences;
  __shared__ Runs::TempStorage runs;
  __shared__ Histogram::TempStorage histogram;
  const int t = threadIdx.x;
  int items[ITEMS], a[ITEMS], b[ITEMS];
  Load(load).Load(in, items, 100, -1);
  Store(store).Store(out[0], items);
  BlockLoad<int, THREADS, ITEMS, BLOCK_LOAD_STRIPED>().Load(in, a);
  Exchange(exchange).StripedToBlocked(a, items);
  StoreDirectBlocked(t, out[1], items);
  for (int i = 0; i < ITEMS; ++i) b[i] = TILE - 1 - (t * ITEMS + i);
  __syncthreads();
  Exchange(exchange).ScatterToStriped(items, a, b);
  BlockStore<int, THREADS, ITEMS, BLOCK_STORE_STRIPED>().Store(out[2], a);

  float keys[ITEMS];
  for (int i = 0; i < ITEMS; ++i) keys[i] = items[i] * 0.5f, a[i] = t * ITEMS + i;
  Radix(radix).SortDescendingBlockedToStriped(keys, a);
  StoreDirectStriped<THREADS>(t, out[3], a);
  LoadDirectBlockedVectorized(t, const_cast<int *>(in), a);
  BlockRadixSort<int, THREADS, ITEMS>().Sort(a, 1, 4);
  StoreDirectBlocked(t, out[4], a);
  LoadDirectBlocked(t, in, a);
  Merge(merge).StableSort(a, ByTens(), 200, 1000);
  StoreDirectBlocked(t, out[5], a, 200);

  LoadDirectBlocked(t, in, a);
  Differences(differences).SubtractLeft(a, a, Difference());
  StoreDirectBlocked(t, out[6], a);
  __syncthreads();
  Differences(differences).SubtractRightPartialTile(items, a, Difference(), 100);
  StoreDirectBlocked(t, out[7], a);
  Runs(runs).FlagHeadsAndTails(a, 1000, b, items, ByTens());
  StoreDirectBlocked(t, out[8], a);
  StoreDirectBlocked(t, out[9], b);
  BlockShuffle<int, THREADS>().Rotate(in[t], out[10][t], 4);
  for (int i = 0; i < ITEMS; ++i) a[i] = (items[i] + 70) % 7;
  Histogram(histogram).Histogram(a, out[11]);
}

template <class Less> static std::vector<int> order(int first, int count, Less less) {
  std::vector<int> places(count);
  std::iota(places.begin(), places.end(), first);
  std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return less(in[a], in[b]); });
  return places;
}

static void checkMoveAndSort() {
  moveAndSort<<<1, THREADS>>>(in, out);
  expect("a partial load", 0, TILE, [](int i) { return i < 100 ? in[i] : -1; });
  expect("StripedToBlocked", 1, TILE, [](int i) { return in[i]; });
  expect("ScatterToStriped", 2, TILE, [](int i) { return in[TILE - 1 - i]; });
  expect("a descending sort", 3, TILE, [p = order(0, TILE, std::greater<int>())](int i) { return p[i]; });
  expect("a sort by some bits", 4, TILE, [p = order(0, TILE, [](int a, int b) { return (a & 14) < (b & 14); })](int i) { return in[p[i]]; });
  expect("a partial merge sort", 5, 200, [p = order(0, 200, ByTens())](int i) { return in[p[i]]; });
  expect("SubtractLeft", 6, TILE, [](int i) { return in[i] - (i ? in[i - 1] : 0); });
  expect("SubtractRightPartialTile", 7, TILE, [](int i) { return in[i] - (i < 99 ? in[i + 1] : 0); });
  expect("heads", 8, TILE, [](int i) { return i && ByTens()(in[i - 1], in[i]); });
  expect("tails", 9, TILE, [](int i) { return i == TILE - 1 || ByTens()(in[i], in[i + 1]); });
  expect("Rotate", 10, THREADS, [](int i) { return in[(i + 4) % THREADS]; });
  expect("Histogram", 11, 7, [](int i) { return std::count_if(in, in + TILE, [=](int x) { return (x + 70) % 7 == i; }); });
}

// Nothing in the kernel that uses these names CUB.
using EightLanes = cub::WarpReduce<Affine, 8>;
struct Scanner {
  typedef cub::WarpScan<int, 32> Scan;
};

__global__ void throughAliases(const int *in, Row *out) {
  __shared__ EightLanes::TempStorage eight[8];
  const int t = threadIdx.y * 4 + threadIdx.x;
  const unsigned total = EightLanes(eight[t / 8]).Reduce(Affine{3, unsigned(in[t])}, Compose(), 7).b;
  if (t % 8 == 0) out[0][t / 8] = total;
}

template <class Traits> __global__ void throughTraits(const int *in, Row *out) {
  __shared__ typename Traits::Scan::TempStorage storage[2];
  const int t = threadIdx.y * 4 + threadIdx.x;
  typename Traits::Scan(storage[t / 32]).Scan(in[t], out[1][t], out[2][t], 50, [](int a, int b) { return a + b; });
}

__global__ void warps(const int *in, Row *out) {
  typedef cub::WarpExchange<int, ITEMS, 16> Exchange;
  typedef cub::WarpLoad<int, ITEMS, cub::WARP_LOAD_STRIPED, 16> Load;
  typedef cub::WarpStore<int, ITEMS, cub::WARP_STORE_DIRECT, 16> Store;
  typedef cub::WarpMergeSort<int, ITEMS, 16> Sort;
  __shared__ Exchange::TempStorage exchange[4];
  __shared__ Load::TempStorage load[4];
  __shared__ Store::TempStorage store[4];
  __shared__ Sort::TempStorage sort[4];
  __shared__ cub::WarpReduce<int>::TempStorage reduce[2];
  __shared__ cub::WarpScan<int, 7>::TempStorage seven[2];
  const int t = threadIdx.x, team = t / 16, first = team * 16 * ITEMS;
  int items[ITEMS];
  Load(load[team]).Load(in + first, items);
  Exchange(exchange[team]).StripedToBlocked(items, items);
  Sort(sort[team]).StableSort(items, ByTens());
  Store(store[team]).Store(out[3] + first, items);
  const int segment = cub::WarpReduce<int>(reduce[t / 32]).HeadSegmentedSum(in[t], t % 5 == 0);
  if (t % 5 == 0) out[4][t / 5] = segment;
  if (cub::LaneId() < 7) cub::WarpScan<int, 7>(seven[t / 32]).ExclusiveSum(in[t], out[5][t / 32 * 7 + t % 32]);
  __syncwarp();
  out[6][t] = cub::ShuffleUp<32>(in[t], 2, 0, 0xffffffff);
  out[7][t] = cub::ShuffleDown<8>(in[t], 3, 7, cub::WarpMask<8>(t % 32 / 8));
  cub::ThreadStore<cub::STORE_CG>(out[8] + t, cub::ShuffleIndex<32>(cub::ThreadLoad<cub::LOAD_CG>(in + t), 5, 0xffffffff));
  out[9][t] = __popc(cub::LaneMaskLt()) + 100 * __popc(cub::LaneMaskGe()) + 10000 * (__popc(cub::LaneMaskLe()) - __popc(cub::LaneMaskGt()));
  cub::LoadDirectWarpStriped(t, in, items);
  cub::BlockExchange<int, 64, ITEMS>().WarpStripedToBlocked(items, items);
  cub::StoreDirectBlocked(t, out[10], items);
  cub::LoadDirectStriped<64>(t, in, items);
  cub::StoreDirectWarpStriped(t, out[11], items);
}

static void checkWarps() {
  throughAliases<<<1, dim3(4, 16)>>>(in, out);
  throughTraits<Scanner><<<1, dim3(4, 16)>>>(in, out);
  warps<<<1, 64>>>(in, out);
  expect("WarpReduce of 8 lanes", 0, 8, [](int i) { return composed(8 * i, 8 * i + 7); });
  expect("Scan, inclusive", 1, 64, [](int i) { return 50 + sum(i & 32, i + 1); });
  expect("Scan, exclusive", 2, 64, [](int i) { return 50 + sum(i & 32, i); });
  expect("WarpMergeSort", 3, 64 * ITEMS, [](int i) { return in[order(i / 48 * 48, 48, ByTens())[i % 48]]; });
  expect("HeadSegmentedSum", 4, 13, [](int i) { return sum(5 * i, std::min(5 * i + 5, (5 * i | 31) + 1)); });
  expect("WarpScan of 7 lanes", 5, 14, [](int i) { return sum(i / 7 * 32, i / 7 * 32 + i % 7); });
  expect("ShuffleUp", 6, 64, [](int i) { return in[i % 32 < 2 ? i : i - 2]; });
  expect("ShuffleDown", 7, 64, [](int i) { return in[i % 8 > 4 ? i : i + 3]; });
  expect("ShuffleIndex", 8, 64, [](int i) { return in[(i & 32) + 5]; });
  expect("lane masks", 9, 32, [](int i) { return i + 100 * (32 - i) + 10000 * (2 * i - 30); });
  expect("WarpStripedToBlocked", 10, 64 * ITEMS, [](int i) { return in[i]; });
  expect("striped to warp-striped", 11, 64 * ITEMS, [](int i) { return in[i % 96 / 32 * 64 + i / 96 * 32 + i % 32]; });
}

static_assert(cub::Log2<5>::VALUE == 3 && cub::PowerOfTwo<8>::VALUE && cub::Int2Type<3>::VALUE == 3, "");
static_assert(CUB_MAX(2, 3) == 3 && CUB_MIN(2, 3) == 2 && CUB_QUOTIENT_CEILING(7, 2) == 4 && CUB_QUOTIENT_FLOOR(7, 2) == 3, "");
static_assert(CUB_ROUND_UP_NEAREST(7, 4) == 8 && CUB_ROUND_DOWN_NEAREST(7, 4) == 4 && CUB_PTX_WARP_THREADS == 32, "");
#if CUB_VERSION < 200000
#error "code that chooses by the version takes the old way"
#endif

int main() {
  cudaMallocManaged(&in, sizeof(Row));
  cudaMallocManaged(&out, ROWS * sizeof(Row));
  for (int i = 0; i < TILE; ++i) in[i] = (i * 73 + 11) % 61 - 30;
  checkReduceAndScan();
  checkMoveAndSort();
  checkWarps();
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
