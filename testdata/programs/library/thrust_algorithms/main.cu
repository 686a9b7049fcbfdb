// Thrust's algorithms, on the host and on the device, against the standard library's.
#include <algorithm>
#include <cstdio>
#include <iterator>
#include <numeric>
#include <vector>
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

using Ints = std::vector<int>;
static int failures = 0;
static const char *where;
#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("failed on the %s, line %d: %s\n", where, __LINE__, #__VA_ARGS__), ++failures
#define ALL(v) v.begin(), v.end()

template <class It> Ints held(It first, It last) {
  Ints items(last - first);
  thrust::copy(first, last, items.begin());
  return items;
}
template <class Vector> Ints held(const Vector &v) { return held(ALL(v)); }
template <class Make> Ints made(int n, Make make) {
  Ints items;
  for (int i = 0; i < n; ++i) items.push_back(make(i));
  return items;
}
template <class Keep> Ints kept(const Ints &from, Keep keep) {
  Ints items;
  for (int i = 0; i < int(from.size()); ++i)
    if (keep(i)) items.push_back(from[i]);
  return items;
}

// It can be copied only by its constructor, and called only if it is not const.
struct Above {
  int limit;
  __host__ __device__ Above(int limit) : limit(limit) {}
  __host__ __device__ Above(const Above &other) : limit(other.limit) {}
  __host__ __device__ bool operator()(int x) { return x > limit; }
};
struct ByTens {
  __host__ __device__ bool operator()(int a, int b) const { return a / 10 < b / 10; }
};
struct Seven {
  __host__ __device__ int operator()() const { return 7; }
};
struct Double {
  __host__ __device__ void operator()(int &x) const { x *= 2; }
};

template <class Vector> void elementwise(const Ints &x) {
  const int n = x.size();
  const Ints backwards = made(n, [=](int i) { return n - 1 - i; });
  const Vector in = x, map = backwards;
  const thrust::negate<int> minus;
  const Above big(20);
  Vector v(n), w(n);
  const auto holds = [&](auto item) { return held(v) == made(n, item); };
  thrust::sequence(ALL(v), 5, 3);
  EXPECT(holds([](int i) { return 5 + 3 * i; }));
  thrust::tabulate(ALL(v), minus);
  thrust::for_each(ALL(v), Double());
  EXPECT(thrust::for_each_n(v.begin(), n / 2, Double()) == v.begin() + n / 2);
  EXPECT(holds([=](int i) { return i < n / 2 ? -4 * i : -2 * i; }));
  thrust::generate(ALL(v), Seven());
  thrust::fill_n(v.begin(), n / 2, 1);
  thrust::generate_n(v.begin(), n / 3, Seven());
  EXPECT(holds([=](int i) { return i >= n / 3 && i < n / 2 ? 1 : 7; }));
  thrust::uninitialized_fill(ALL(v), 2);
  thrust::uninitialized_fill_n(v.begin(), n / 2, 3);
  thrust::uninitialized_copy_n(in.begin(), n / 3, v.begin());
  EXPECT(holds([&](int i) { return i < n / 3 ? x[i] : i < n / 2 ? 3 : 2; }));
  thrust::transform(ALL(in), map.begin(), v.begin(), thrust::minus<int>());
  thrust::transform_if(ALL(in), v.begin(), minus, big);
  EXPECT(holds([&](int i) { return x[i] > 20 ? -x[i] : x[i] - backwards[i]; }));
  thrust::uninitialized_copy(ALL(in), v.begin());
  thrust::replace(ALL(v), 11, -1);
  thrust::replace_if(ALL(v), map.begin(), big, -2);
  EXPECT(holds([&](int i) { return backwards[i] > 20 ? -2 : x[i] == 11 ? -1 : x[i]; }));
  thrust::replace_copy(ALL(in), w.begin(), 11, 99);
  thrust::replace_copy_if(ALL(w), v.begin(), big, 0);
  EXPECT(holds([&](int i) { return x[i] == 11 || x[i] > 20 ? 0 : x[i]; }));
  const auto reversed = [&](int i) { return x[n - 1 - i]; };
  thrust::gather(ALL(map), in.begin(), v.begin());
  EXPECT(holds(reversed));
  thrust::reverse(ALL(v));
  EXPECT(held(v) == x);
  thrust::scatter(ALL(in), map.begin(), v.begin());
  EXPECT(holds(reversed));
  thrust::fill(ALL(v), 0);
  thrust::gather_if(ALL(map), in.begin(), in.begin(), v.begin(), big);
  EXPECT(holds([&](int i) { return x[i] > 20 ? reversed(i) : 0; }));
  thrust::copy_n(in.begin(), n, v.begin());
  thrust::scatter_if(ALL(in), map.begin(), in.begin(), v.begin(), big);
  EXPECT(holds([&](int i) { return reversed(i) > 20 ? reversed(i) : x[i]; }));
  thrust::reverse_copy(ALL(in), w.begin());
  thrust::swap_ranges(ALL(v), w.begin());
  EXPECT(holds(reversed));
  thrust::adjacent_difference(ALL(v), v.begin());
  EXPECT(holds([&](int i) { return reversed(i) - (i ? reversed(i - 1) : 0); }));
}

template <class Vector> void reductions(const Ints &x) {
  const Vector in = x;
  const auto at = [&](auto it) { return x.begin() + (it - in.begin()); };
  Above big(50);
  EXPECT(thrust::reduce(ALL(in)) == std::accumulate(ALL(x), 0));
  EXPECT(thrust::transform_reduce(ALL(in), thrust::negate<int>(), -99, thrust::maximum<int>()) == (x.empty() ? -99 : -*std::min_element(ALL(x))));
  EXPECT(thrust::inner_product(ALL(in), in.begin(), 3) == std::inner_product(ALL(x), x.begin(), 3));
  EXPECT(thrust::count(ALL(in), 11) == std::count(ALL(x), 11) && thrust::count_if(ALL(in), big) == std::count_if(ALL(x), big));
  const auto both = thrust::minmax_element(ALL(in), ByTens());
  EXPECT(at(both.first) == std::min_element(ALL(x), ByTens()) && x.empty() == (both.second == in.end()));
  EXPECT(at(thrust::max_element(ALL(in), ByTens())) == std::max_element(ALL(x), ByTens()));
  EXPECT(at(thrust::min_element(ALL(in), ByTens())) == std::min_element(ALL(x), ByTens()));
  EXPECT(at(thrust::find(ALL(in), 40)) == std::find(ALL(x), 40) && at(thrust::find_if(ALL(in), big)) == std::find_if(ALL(x), big));
  EXPECT(at(thrust::find_if_not(ALL(in), Above(2))) == std::find_if_not(ALL(x), Above(2)));
  EXPECT(thrust::all_of(ALL(in), Above(-1)) && thrust::any_of(ALL(in), big) == std::any_of(ALL(x), big) && thrust::none_of(ALL(in), Above(60)));
  EXPECT(thrust::is_partitioned(ALL(in), big) == std::is_partitioned(ALL(x), big) && thrust::partition_point(ALL(in), Above(-1)) == in.end());
  EXPECT(at(thrust::is_sorted_until(ALL(in))) == std::is_sorted_until(ALL(x)) && thrust::is_sorted(ALL(in)) == std::is_sorted(ALL(x)));
  Vector other = in;
  EXPECT(thrust::equal(ALL(in), other.begin()));
  if (x.size() > 9) other[9] += 1;
  EXPECT(thrust::mismatch(ALL(in), other.begin()).first - in.begin() == std::min<int>(9, x.size()));
}

template <class Vector> void scans(const Ints &x) {
  const int n = x.size();
  const Ints k = made(n, [](int i) { return i / 7 + i / 100; });
  const auto sum = [&](int first, int end) { return std::accumulate(&x[0] + first, &x[0] + end, 0); };
  const auto head = [&](int i) { return std::lower_bound(ALL(k), k[i]) - k.begin(); };
  const Vector in = x, keys = k;
  Vector v = in, w(n);
  const auto holds = [&](auto item) { return held(v) == made(n, item); };
  thrust::inclusive_scan(ALL(v), v.begin());
  EXPECT(holds([&](int i) { return sum(0, i + 1); }));
  v = in;
  thrust::exclusive_scan(ALL(v), v.begin(), 4);
  EXPECT(holds([&](int i) { return 4 + sum(0, i); }));
  thrust::transform_inclusive_scan(ALL(in), v.begin(), thrust::negate<int>(), 7, thrust::plus<>());
  EXPECT(holds([&](int i) { return 7 - sum(0, i + 1); }));
  thrust::transform_inclusive_scan(ALL(in), v.begin(), thrust::negate<int>(), thrust::plus<>());
  EXPECT(holds([&](int i) { return -sum(0, i + 1); }));
  thrust::transform_exclusive_scan(ALL(in), v.begin(), thrust::negate<int>(), 4, thrust::plus<>());
  EXPECT(holds([&](int i) { return 4 - sum(0, i); }));
  thrust::inclusive_scan_by_key(ALL(keys), in.begin(), v.begin());
  EXPECT(holds([&](int i) { return sum(head(i), i + 1); }));
  v = keys;
  thrust::exclusive_scan_by_key(ALL(v), in.begin(), v.begin(), 4);
  EXPECT(holds([&](int i) { return 4 + sum(head(i), i); }));
  const auto ends = thrust::reduce_by_key(ALL(keys), in.begin(), w.begin(), v.begin());
  const auto tail = [&](int i) { return i + 1 == n || k[i] != k[i + 1]; };
  EXPECT(held(w.begin(), ends.first) == kept(k, tail));
  EXPECT(held(v.begin(), ends.second) == kept(made(n, [&](int i) { return sum(head(i), i + 1); }), tail));
}

template <class Vector> void selections(const Ints &x) {
  const int n = x.size();
  const Ints k = made(n, [](int i) { return i / 3; });
  const Ints high = kept(x, [&](int i) { return x[i] > 20; }), low = kept(x, [&](int i) { return x[i] <= 20; });
  const Ints others = kept(x, [&](int i) { return x[i] != 11; });
  const auto head = [](int i) { return i % 3 == 0; };
  const Vector in = x, keys = k;
  const Above big(20);
  Vector v(n), w(n);
  EXPECT(held(v.begin(), thrust::copy_if(ALL(in), v.begin(), big)) == high);
  EXPECT(held(v.begin(), thrust::copy_if(ALL(in), keys.begin(), v.begin(), big)) == kept(x, [](int i) { return i > 62; }));
  EXPECT(held(v.begin(), thrust::remove_copy_if(ALL(in), v.begin(), big)) == low);
  EXPECT(held(v.begin(), thrust::remove_copy(ALL(in), v.begin(), 11)) == others);
  v = in, w = in;
  EXPECT(held(v.begin(), thrust::remove_if(ALL(v), big)) == low && held(w.begin(), thrust::remove(ALL(w), 11)) == others);
  v = keys;
  EXPECT(held(v.begin(), thrust::unique(ALL(v))) == kept(k, head) && thrust::unique_count(ALL(keys)) == (n + 2) / 3);
  EXPECT(held(w.begin(), thrust::unique_copy(ALL(keys), w.begin())) == kept(k, head));
  v = keys, w = in;
  EXPECT(held(w.begin(), thrust::unique_by_key(ALL(v), w.begin()).second) == kept(x, head));
  EXPECT(held(v.begin(), thrust::unique_by_key_copy(ALL(keys), in.begin(), thrust::make_discard_iterator(), v.begin()).second) == kept(x, head));
  const auto ends = thrust::stable_partition_copy(ALL(in), v.begin(), w.begin(), big);
  EXPECT(held(v.begin(), ends.first) == high && held(w.begin(), ends.second) == low);
  EXPECT(thrust::partition_copy(ALL(in), v.begin(), w.begin(), big) == ends);
  v = in, w = in;
  const auto middle = thrust::stable_partition(ALL(v), big);
  EXPECT(held(v.begin(), middle) == high && held(middle, v.end()) == low);
  EXPECT(thrust::partition(ALL(w), big) - w.begin() == int(high.size()));
}

template <class Vector> void orders(const Ints &x) {
  const int n = x.size();
  const Ints indices = made(n, [](int i) { return i; });
  Ints s = x, order = indices;
  std::stable_sort(ALL(s), ByTens());
  std::stable_sort(ALL(order), [&](int a, int b) { return ByTens()(x[a], x[b]); });
  Vector v = x, w = indices;
  thrust::stable_sort_by_key(ALL(v), w.begin(), ByTens());
  EXPECT(held(v) == s && held(w) == order);
  v = x, w = indices;
  thrust::sort_by_key(ALL(v), w.begin(), ByTens());
  EXPECT(held(w) == order);
  v = x;
  thrust::stable_sort(ALL(v), ByTens());
  EXPECT(held(v) == s);
  thrust::default_random_engine random(5);
  thrust::shuffle_copy(ALL(v), w.begin(), random);
  thrust::shuffle(ALL(v), random);
  EXPECT(n < 100 || (held(v) != s && held(w) != s && held(w) != held(v)));
  thrust::sort(v.rbegin(), v.rend(), ByTens());
  EXPECT(std::is_permutation(ALL(x), held(v).begin()) && thrust::is_sorted(v.rbegin(), v.rend(), ByTens()));

  // Keys are equal by their tens, so the units show which range an item came from.
  Ints t = made(n / 2, [](int i) { return (i * 37 + 20) % 83; });
  std::stable_sort(ALL(t), ByTens());
  const Vector a = s, b = t;
  Vector out(2 * n), values(2 * n);
  const auto lower = [&](int i) { return std::lower_bound(ALL(s), t[i], ByTens()) - s.begin(); };
  const auto upper = [&](int i) { return std::upper_bound(ALL(s), t[i], ByTens()) - s.begin(); };
  EXPECT(held(out.begin(), thrust::lower_bound(ALL(a), ALL(b), out.begin(), ByTens())) == made(n / 2, lower));
  EXPECT(held(out.begin(), thrust::upper_bound(ALL(a), ALL(b), out.begin(), ByTens())) == made(n / 2, upper));
  EXPECT(held(out.begin(), thrust::binary_search(ALL(a), ALL(b), out.begin(), ByTens())) == made(n / 2, [&](int i) { return lower(i) != upper(i); }));
  const auto range = thrust::equal_range(ALL(a), 15, ByTens());
  EXPECT(held(range.first, range.second) == kept(s, [&](int i) { return s[i] / 10 == 1; }) && !thrust::binary_search(ALL(a), 99, ByTens()));
#define EXPECT_SET(name, name_by_key, reference, ...) { \
    Ints want; \
    reference(ALL(s), ALL(t), std::back_inserter(want), ByTens()); \
    EXPECT(held(out.begin(), name(ALL(a), ALL(b), out.begin(), ByTens())) == want); \
    EXPECT(held(values.begin(), name_by_key(ALL(a), ALL(b), __VA_ARGS__, out.begin(), values.begin(), ByTens()).second) == want); \
  }
  EXPECT_SET(thrust::merge, thrust::merge_by_key, std::merge, a.begin(), b.begin())
  EXPECT_SET(thrust::set_union, thrust::set_union_by_key, std::set_union, a.begin(), b.begin())
  EXPECT_SET(thrust::set_difference, thrust::set_difference_by_key, std::set_difference, a.begin(), b.begin())
  EXPECT_SET(thrust::set_symmetric_difference, thrust::set_symmetric_difference_by_key, std::set_symmetric_difference, a.begin(), b.begin())
  EXPECT_SET(thrust::set_intersection, thrust::set_intersection_by_key, std::set_intersection, a.begin())
}

template <class Vector> void check(const char *name) {
  where = name;
  for (int n : {1001, 1, 0}) {
    Ints x = made(n, [](int i) { return (i * 73 + 11) % 61; });
    x.reserve(1);
    elementwise<Vector>(x), reductions<Vector>(x), scans<Vector>(x), selections<Vector>(x), orders<Vector>(x);
  }
}

int main() {
  check<thrust::host_vector<int>>("host");
  check<thrust::device_vector<int>>("device");
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
