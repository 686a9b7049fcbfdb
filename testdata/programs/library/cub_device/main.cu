// CUB's device-wide algorithms and iterators, against serial references.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
#include <cub/cub.cuh>
#include <cuda_fp16.h>

using Ints = std::vector<int>;
constexpr int N = 1001;
static int failures = 0;
static int *in, *runs, *places, *a, *b, *c, *found, *offsets;
static cub::CachingDeviceAllocator allocator(true);

#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("failed: line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures
#define RUN(algorithm, ...) { \
    void *storage = nullptr; \
    size_t bytes = 0; \
    CubDebugExit(algorithm(storage, bytes, __VA_ARGS__)); \
    CubDebugExit(allocator.DeviceAllocate(&storage, bytes)); \
    CubDebugExit(algorithm(storage, bytes, __VA_ARGS__)); \
    CubDebugExit(cudaDeviceSynchronize()); \
    CubDebugExit(allocator.DeviceFree(storage)); \
  }

template <class Expected> bool holds(const int *items, int count, Expected expected) {
  for (int i = 0; i < count; ++i)
    if (items[i] != int(expected(i))) return false;
  return true;
}
template <class Keep> Ints kept(const int *from, Keep keep) {
  Ints items;
  for (int i = 0; i < N; ++i)
    if (keep(i)) items.push_back(from[i]);
  return items;
}
static Ints chosen(const int *items) { return Ints(items, items + *found); }
static int sum(int first, int end) { return std::accumulate(in + first, in + end, 0); }
static int head(int i) { return std::lower_bound(runs, runs + N, runs[i]) - runs; }
static bool isHead(int i) { return head(i) == i; }

struct Above {
  int limit;
  __host__ __device__ bool operator()(int x) const { return x > limit; }
};
struct ByTens {
  __host__ __device__ bool operator()(int x, int y) const { return x / 10 < y / 10; }
};
struct Square {
  __host__ __device__ int operator()(int x) const { return x * x; }
};
struct Mark {
  int *marks;
  __device__ void operator()(int i) const { marks[i] += i; }
};

static void reductions() {
  cub::KeyValuePair<int, int> *pairs;
  cudaMallocManaged(&pairs, 4 * sizeof *pairs);
  RUN(cub::DeviceReduce::Sum, in, a, N);
  RUN(cub::DeviceReduce::Min, in, a + 1, N);
  RUN(cub::DeviceReduce::Max, in, a + 2, 0);
  RUN(cub::DeviceReduce::Reduce, in, a + 3, 9, cub::Max(), -99);
  RUN(cub::DeviceReduce::TransformReduce, cub::CountingInputIterator<int>(1), a + 4, 10, cub::Sum(), Square(), 1000);
  EXPECT(Ints(a, a + 5) == Ints{sum(0, N), -30, INT_MIN, *std::max_element(in, in + 9), 1385});
  RUN(cub::DeviceReduce::ArgMin, in, pairs, N);
  RUN(cub::DeviceReduce::ArgMax, in, a, b, N);
  EXPECT(pairs->key == std::min_element(in, in + N) - in && pairs->value == -30 && *a == 30 && *b == std::max_element(in, in + N) - in);
  RUN(cub::DeviceReduce::ReduceByKey, runs, cub::DiscardOutputIterator<>(), in, a, found, cub::Sum(), N);
  const Ints heads = kept(places, isHead);
  EXPECT(*found == int(heads.size()) && holds(a, *found, [&](int i) { return sum(heads[i], i + 1 < *found ? heads[i + 1] : N); }));

  RUN(cub::DeviceSegmentedReduce::Sum, in, a, 4, offsets, offsets + 1);
  EXPECT(holds(a, 4, [](int i) { return sum(offsets[i], offsets[i + 1]); }));
  RUN(cub::DeviceSegmentedReduce::Min, in, a, 2, offsets, offsets + 1);
  RUN(cub::DeviceSegmentedReduce::Max, in, b, 1, offsets, offsets + 1);
  RUN(cub::DeviceSegmentedReduce::Reduce, in, c, 2, offsets, offsets + 1, cub::Sum(), 5);
  EXPECT(a[0] == *std::min_element(in + 3, in + 8) && a[1] == INT_MAX && *b == *std::max_element(in + 3, in + 8) && c[0] == 5 + sum(3, 8) && c[1] == 5);
  RUN(cub::DeviceSegmentedReduce::ArgMax, in, pairs, 3, offsets, offsets + 1);
  RUN(cub::DeviceSegmentedReduce::ArgMin, in, pairs + 3, 1, offsets + 3, offsets + 4);
  EXPECT(pairs[1].key == 1 && pairs[2].key == std::max_element(in + 8, in + 137) - in - 8 && pairs[3].key == std::min_element(in + 137, in + 990) - in - 137);
}

static void scans() {
  RUN(cub::DeviceScan::ExclusiveSum, in, a, N);
  std::copy(in, in + N, b);
  RUN(cub::DeviceScan::InclusiveSum, b, N);
  EXPECT(holds(a, N, [](int i) { return sum(0, i); }) && holds(b, N, [](int i) { return sum(0, i + 1); }));
  RUN(cub::DeviceScan::ExclusiveScan, in, a, cub::Sum(), 7, N);
  RUN(cub::DeviceScan::InclusiveScanInit, in, b, cub::Sum(), 7, N);
  RUN(cub::DeviceScan::InclusiveScan, cub::ConstantInputIterator<char>(100), c, cub::Sum(), N);
  EXPECT(holds(a, N, [](int i) { return 7 + sum(0, i); }) && holds(b, N, [](int i) { return 7 + sum(0, i + 1); }) && c[N - 1] == 100 * N);
  RUN(cub::DeviceScan::InclusiveSumByKey, runs, in, a, N);
  RUN(cub::DeviceScan::InclusiveScanByKey, runs, in, b, cub::Sum(), N);
  EXPECT(holds(a, N, [](int i) { return sum(head(i), i + 1); }) && std::equal(a, a + N, b));
  RUN(cub::DeviceScan::ExclusiveSumByKey, runs, in, a, N);
  RUN(cub::DeviceScan::ExclusiveScanByKey, runs, in, b, cub::Sum(), 7, N);
  EXPECT(holds(a, N, [](int i) { return sum(head(i), i); }) && holds(b, N, [](int i) { return 7 + a[i]; }));
}

template <class Less> static Ints order(Less less, bool segmented = false) {
  Ints indices(places, places + N);
  const auto sort = [&](int first, int end) {
    std::stable_sort(indices.begin() + first, indices.begin() + end, [&](int x, int y) { return less(in[x], in[y]); });
  };
  for (int i = 0; i < (segmented ? 4 : 1); ++i) segmented ? sort(offsets[i], offsets[i + 1]) : sort(0, N);
  return indices;
}
static bool keysAre(const Ints &indices, int first = 0, int end = N) {
  return holds(a + first, end - first, [&](int i) { return in[indices[first + i]]; });
}

static void sorts() {
  const Ints down = order(std::greater<int>()), byBits = order([](int x, int y) { return (x & 14) < (y & 14); }), byTens = order(ByTens());
  RUN(cub::DeviceRadixSort::SortKeys, in, a, N, 1, 4);
  EXPECT(keysAre(byBits));
  float *reals;
  cudaMallocManaged(&reals, 2 * N * sizeof(float));
  for (int i = 0; i < N; ++i) reals[i] = in[i] ? in[i] * 0.25f : i % 2 ? 0.f : -0.f, b[i] = i;
  cub::DoubleBuffer<float> keys(reals, reals + N);
  cub::DoubleBuffer<int> values(b, c);
  RUN(cub::DeviceRadixSort::SortPairsDescending, keys, values, N);
  EXPECT(Ints(values.Current(), values.Current() + N) == down && keys.Current()[0] == 7.5f);

  const Ints within = order(std::less<int>(), true), downWithin = order(std::greater<int>(), true);
#define EXPECT_SEGMENTS(sortKeys, sortPairs, indices) \
  a[2] = a[990] = 777; \
  RUN(sortKeys, in, a, N, 4, offsets, offsets + 1); \
  RUN(sortPairs, in, c, places, b, N, 4, offsets, offsets + 1); \
  EXPECT(keysAre(indices, 3, 990) && std::equal(b + 3, b + 990, indices.begin() + 3) && a[2] == 777 && a[990] == 777)
  EXPECT_SEGMENTS(cub::DeviceSegmentedRadixSort::SortKeys, cub::DeviceSegmentedRadixSort::SortPairs, within);
  EXPECT_SEGMENTS(cub::DeviceSegmentedRadixSort::SortKeysDescending, cub::DeviceSegmentedRadixSort::SortPairsDescending, downWithin);
  EXPECT_SEGMENTS(cub::DeviceSegmentedSort::SortKeys, cub::DeviceSegmentedSort::StableSortPairs, within);
  EXPECT_SEGMENTS(cub::DeviceSegmentedSort::SortKeysDescending, cub::DeviceSegmentedSort::StableSortPairsDescending, downWithin);
  EXPECT_SEGMENTS(cub::DeviceSegmentedSort::StableSortKeys, cub::DeviceSegmentedSort::SortPairs, within);
  EXPECT_SEGMENTS(cub::DeviceSegmentedSort::StableSortKeysDescending, cub::DeviceSegmentedSort::SortPairsDescending, downWithin);

  RUN(cub::DeviceMergeSort::StableSortKeysCopy, in, a, N, ByTens());
  EXPECT(keysAre(byTens));
  RUN(cub::DeviceMergeSort::SortPairsCopy, in, places, a, b, N, ByTens());
  EXPECT(keysAre(byTens) && Ints(b, b + N) == byTens);
  std::copy(in, in + N, a), std::copy(in, in + N, c), std::iota(b, b + N, 0);
  RUN(cub::DeviceMergeSort::StableSortKeys, a, N, ByTens());
  RUN(cub::DeviceMergeSort::StableSortPairs, c, b, N, ByTens());
  EXPECT(keysAre(byTens) && Ints(b, b + N) == byTens);
  std::copy(in, in + N, a), std::copy(in, in + N, c), std::iota(b, b + N, 0);
  RUN(cub::DeviceMergeSort::SortKeys, a, N, ByTens());
  RUN(cub::DeviceMergeSort::SortPairs, c, b, N, ByTens());
  EXPECT(keysAre(byTens) && Ints(b, b + N) == byTens);
  std::fill(a, a + N, 0);
  RUN(cub::DeviceMergeSort::SortKeysCopy, in, a, N, ByTens());
  EXPECT(keysAre(byTens));
  RUN(cub::DeviceMerge::MergeKeys, places, 3, places + 1, 2, a);
  RUN(cub::DeviceMerge::MergePairs, places, in, 2, places + 1, in + 7, 1, c, b);
  EXPECT(Ints(a, a + 5) == Ints{0, 1, 1, 2, 2} && Ints(b, b + 3) == Ints{in[0], in[1], in[7]});
}

static void selections() {
  const Above big{9};
  const Ints high = kept(in, [](int i) { return in[i] > 9; }), low = kept(in, [](int i) { return in[i] <= 9; });
  RUN(cub::DeviceSelect::If, in, a, found, N, big);
  EXPECT(chosen(a) == high);
  std::copy(in, in + N, a);
  RUN(cub::DeviceSelect::If, a, found, N, big);
  EXPECT(chosen(a) == high);
  std::copy(in, in + N, a);
  RUN(cub::DeviceSelect::If, a, a, found, N, big, 0, false);
  EXPECT(chosen(a) == high);
  RUN(cub::DeviceSelect::Flagged, places, in, a, found, N);
  EXPECT(chosen(a) == kept(places, [](int i) { return in[i]; }));
  RUN(cub::DeviceSelect::FlaggedIf, places, in, a, found, N, big);
  EXPECT(chosen(a) == kept(places, [](int i) { return in[i] > 9; }));
  RUN(cub::DeviceSelect::Unique, runs, a, found, N);
  RUN(cub::DeviceSelect::UniqueByKey, runs, in, c, b, found, N);
  EXPECT(chosen(a) == kept(runs, isHead) && chosen(b) == kept(in, isHead));
  RUN(cub::DevicePartition::If, in, a, found, N, big);
  RUN(cub::DevicePartition::Flagged, in, (cub::TransformInputIterator<bool, Above, int *>(in, big)), b, found, N);
  EXPECT(chosen(a) == high && std::equal(low.rbegin(), low.rend(), a + *found) && std::equal(a, a + N, b));
  RUN(cub::DevicePartition::If, in, a, b, c, found, N, big, Above{0});
  EXPECT(chosen(a) == high && Ints(b, b + found[1]) == kept(in, [](int i) { return in[i] > 0 && in[i] <= 9; }));
  RUN(cub::DeviceRunLengthEncode::Encode, runs, a, b, found, N);
  EXPECT(chosen(a) == kept(runs, isHead) && holds(b, *found, [](int i) { return std::count(runs, runs + N, a[i]); }));
  RUN(cub::DeviceRunLengthEncode::NonTrivialRuns, runs, a, b, found, N);
  EXPECT(chosen(a) == kept(places, [](int i) { return isHead(i) && i + 1 < N && !isHead(i + 1); }));
  EXPECT(holds(b, *found, [](int i) { return std::count(runs, runs + N, runs[a[i]]); }));
}

static void others() {
  const auto between = [](int low, int high) { return std::count_if(in, in + N, [=](int x) { return x >= low && x < high; }); };
  RUN(cub::DeviceHistogram::HistogramEven, in, a, 6, -10, 25, N);
  RUN(cub::DeviceHistogram::HistogramRange, in, b, 4, offsets, N);
  EXPECT(holds(a, 5, [&](int i) { return between(7 * i - 10, 7 * i - 3); }) && holds(b, 3, [&](int i) { return between(offsets[i], offsets[i + 1]); }));
  std::copy(in, in + N, b);
  RUN(cub::DeviceAdjacentDifference::SubtractLeftCopy, in, a, N);
  RUN(cub::DeviceAdjacentDifference::SubtractRight, b, N);
  EXPECT(holds(a, N, [](int i) { return in[i] - (i ? in[i - 1] : 0); }) && holds(b, N, [](int i) { return in[i] - (i + 1 < N ? in[i + 1] : 0); }));
  std::copy(in, in + N, c);
  RUN(cub::DeviceAdjacentDifference::SubtractLeft, c, N);
  EXPECT(std::equal(a, a + N, c));
  RUN(cub::DeviceAdjacentDifference::SubtractRightCopy, in, c, N);
  EXPECT(std::equal(b, b + N, c));
  std::fill(a, a + N, 0);
  cub::DeviceFor::ForEachCopy(places, places + N, Mark{a});
  cub::DeviceFor::ForEachCopyN(places, N, Mark{a});
  cub::DeviceFor::Bulk(N, Mark{a});
  cub::DeviceFor::ForEach(places, places + N, Mark{a});
  RUN(cub::DeviceFor::ForEachN, (cub::CacheModifiedInputIterator<cub::LOAD_LDG, int>(places)), N, Mark{a});
  EXPECT(holds(a, N, [](int i) { return 5 * i; }) && cub::ArgIndexInputIterator<int *>(in)[5].value == in[5]);

  // A captured call runs at each launch, on the items of that time.
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t launchable;
  size_t bytes;
  void *storage;
  cudaStreamCreate(&stream);
  cub::DeviceReduce::Sum(nullptr, bytes, a, b, N, stream);
  cudaMalloc(&storage, bytes);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  EXPECT(CubDebug(cub::DeviceReduce::Sum(storage, bytes, a, b, N, stream)) == cudaSuccess);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&launchable, graph, 0);
  std::fill(a, a + N, 2);
  cudaGraphLaunch(launchable, stream);
  cudaStreamSynchronize(stream);
  EXPECT(*b == 2 * N);
  bytes = 0;
  EXPECT(cub::DeviceReduce::Sum(storage, bytes, a, b, N) == cudaErrorInvalidValue);
}

static void images() {
  // Four channels of which two are counted, and rows of 10 pixels or samples that start 50 samples apart.
  const auto count = [](int rows, int columns, int step, int channel, int low, int high) {
    int total = 0;
    for (int i = 0; i < rows * columns; ++i) {
      const int sample = in[i / columns * 50 + i % columns * step + channel];
      total += sample >= low && sample < high;
    }
    return total;
  };
  int *bins[] = {a, b}, *bounds[] = {offsets, offsets + 1}, levels[] = {3, 4}, lower[] = {-10, 0}, upper[] = {10, 30};
  RUN((cub::DeviceHistogram::MultiHistogramEven<4, 2>), in, bins, levels, lower, upper, 10, 20, 50 * sizeof(int));
  EXPECT(holds(a, 2, [&](int i) { return count(20, 10, 4, 0, 10 * i - 10, 10 * i); }) && holds(b, 3, [&](int i) { return count(20, 10, 4, 1, 10 * i, 10 * i + 10); }));
  RUN((cub::DeviceHistogram::MultiHistogramRange<4, 2>), in, bins, levels, bounds, 250);
  EXPECT(holds(b, 3, [&](int i) { return count(1, 250, 4, 1, offsets[i + 1], offsets[i + 2]); }));
  RUN(cub::DeviceHistogram::HistogramEven, in, a, 3, -10, 10, 10, 20, 50 * sizeof(int));
  RUN(cub::DeviceHistogram::HistogramRange, in, b, 3, offsets, 10, 20, 50 * sizeof(int));
  EXPECT(holds(a, 2, [&](int i) { return count(20, 10, 1, 0, 10 * i - 10, 10 * i); }) && b[0] == count(20, 10, 1, 0, 3, 8));
}

static void copies() {
  cub::DeviceTransform::Transform(in, a, N, Square());
  cub::DeviceTransform::Transform(cuda::std::make_tuple(a, places), b, N, cub::Sum());
  int **ends;
  cudaMallocManaged(&ends, 4 * sizeof(int *));
  EXPECT(cudaDeviceSynchronize() == cudaSuccess && holds(b, N, [](int i) { return in[i] * in[i] + i; }));
  std::fill(a, a + N, -1);
  ends[0] = places + 7, ends[1] = places + 300, ends[2] = a + 200, ends[3] = a, found[0] = 4, found[1] = 100;
  RUN(cub::DeviceCopy::Batched, ends, ends + 2, found, 2);
  EXPECT(holds(a, N, [](int i) { return i < 100 ? 300 + i : i >= 200 && i < 204 ? i - 193 : -1; }));
  std::fill(a, a + N, -1);
  RUN(cub::DeviceMemcpy::Batched, (void **)ends, (void **)ends + 2, found, 2);
  EXPECT(holds(a, N, [](int i) { return i < 25 ? 300 + i : i == 200 ? 7 : -1; }));

  __half *halves = reinterpret_cast<__half *>(c);
  for (int i = 0; i < 9; ++i) halves[i] = -3.0f - i;
  RUN(cub::DeviceReduce::Max, halves, halves + 9, 9);
  void *memory;
  EXPECT(float(halves[9]) == -3 && !allocator.DeviceAllocate(0, &memory, 8) && !allocator.DeviceFree(0, memory));
}

int main() {
  for (int **items : {&in, &runs, &places, &a, &b, &c, &found, &offsets}) cudaMallocManaged(items, N * sizeof(int));
  for (int i = 0; i < N; ++i) in[i] = (i * 73 + 11) % 61 - 30, runs[i] = i / 7 + i / 10, places[i] = i;
  const int bounds[] = {3, 8, 8, 137, 990};
  std::copy(bounds, bounds + 5, offsets);
  reductions(), scans(), sorts(), selections(), others(), images(), copies();
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
