// Thrust's containers, references, iterators, functors, policies, random numbers and complex numbers.
#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdio>
#include <iterator>
#include <list>
#include <random>
#include <sstream>
#include <string>
#include <vector>
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/system_error.h>
#include <thrust/universal_vector.h>
#include <thrust/zip_function.h>

using Ints = std::vector<int>;
static int failures = 0;
#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("failed: line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures
#define ALL(v) v.begin(), v.end()

template <class It> Ints held(It first, It last) {
  Ints items;
  thrust::copy(first, last, std::back_inserter(items));
  return items;
}
template <class Vector> Ints held(const Vector &v) { return held(ALL(v)); }

struct Counted {
  int value;
  __host__ __device__ Counted(int value = 42) : value(value) {}
  __host__ __device__ Counted(const Counted &other) : value(other.value) {}
  Counted &operator=(const Counted &) = default;
};

static void containers() {
  thrust::device_vector<int> v(3);
  v.push_back(4), v.insert(v.begin() + 1, 2, 9), v.erase(v.begin()), v.resize(7, 5), v.pop_back();
  EXPECT(held(v) == Ints{9, 9, 0, 0, 4, 5});
  v[0] += 2, v[1] = v[4], ++v[2], v.back()--;
  thrust::swap(v[0], v[3]);
  EXPECT(held(v) == Ints{0, 4, 1, 11, 4, 4} && v[3] * 2 == 22 && thrust::raw_pointer_cast(&v[2]) == v.data().get() + 2);
  const int *before = thrust::raw_pointer_cast(v.data());
  v = Ints{1, 2, 3};
  EXPECT(thrust::raw_pointer_cast(v.data()) == before && held(v.rbegin(), v.rend()) == Ints{3, 2, 1});
  const std::list<short> list{7, 8};
  thrust::device_vector<float> converted(ALL(list));
  thrust::host_vector<int> h = converted;
  EXPECT(held(h) == Ints{7, 8} && h == thrust::device_vector<int>(h) && h != v);
  std::ostringstream text;
  thrust::copy(ALL(v), std::ostream_iterator<int>(text, ","));
  text << v[1];
  EXPECT(text.str() == "1,2,3,2");

  thrust::device_vector<Counted> objects(2);
  objects.push_back(7);
  thrust::host_vector<Counted> back = objects;
  EXPECT(back[1].value == 42 && back[2].value == 7);
  thrust::host_vector<std::string> words(2, std::string(40, 'x'));
  words.insert(words.begin(), "y"), words.resize(9);
  EXPECT(words[0] == "y" && words[2].size() == 40 && words[8].empty());
  thrust::host_vector<bool> flags(3, true);
  EXPECT(*flags.data());
  thrust::universal_vector<int> shared(3, 6);
  int &direct = shared[1];
  direct = 1;
  EXPECT(held(shared) == Ints{6, 1, 6});

  thrust::device_ptr<int> p = thrust::device_malloc<int>(2);
  p[1] = 8;
  EXPECT(*thrust::device_pointer_cast(p.get() + 1) == 8 && thrust::distance(p, p + 2) == 2);
  thrust::device_free(p);
  bool refused = false;
  try {
    thrust::device_vector<char> huge(size_t(1) << 60);
  } catch (const std::bad_alloc &) {
    refused = true;
  }
  EXPECT(refused);
}

struct Twice : thrust::unary_function<int, int> {
  __host__ __device__ int operator()(int x) const { return 2 * x; }
};
struct AddInto {
  __host__ __device__ void operator()(int a, int &b) const { b += a; }
};
struct Product {
  __host__ __device__ int operator()(thrust::tuple<int, int> t) const { return thrust::get<0>(t) * thrust::get<1>(t); }
};
struct StoreBackwards {
  int *end;
  __host__ __device__ void operator()(ptrdiff_t i, int x) const { end[-1 - i] = x; }
};

// Each item of another iterator, twice.
template <class It> struct Stutter : thrust::iterator_adaptor<Stutter<It>, It> {
  typedef thrust::iterator_adaptor<Stutter<It>, It> Base;
  __host__ __device__ Stutter(It first) : Base(first), first(first) {}

private:
  friend class thrust::iterator_core_access;
  __host__ __device__ typename Base::reference dereference() const { return *(first + (this->base() - first) / 2); }
  It first;
};

static void iterators() {
  using namespace thrust::placeholders;
  thrust::device_vector<int> a = Ints{3, 1, 3, 2, 1}, b(5);
  thrust::copy_n(thrust::make_transform_iterator(thrust::make_counting_iterator(1), Twice()), 5, b.begin());
  const auto both = thrust::make_zip_iterator(a.begin(), b.begin());
  thrust::for_each(both, both + 5, thrust::make_zip_function(AddInto()));
  EXPECT(held(b) == Ints{5, 5, 9, 10, 11});
  thrust::sort(both, both + 5, thrust::greater<thrust::tuple<int, int>>());
  EXPECT(held(a) == Ints{3, 3, 2, 1, 1} && held(b) == Ints{9, 5, 10, 11, 5});
  const auto products = thrust::make_transform_iterator(both, Product());
  EXPECT(products[2] == 20 && thrust::get<1>(both[3]) == 11);
  EXPECT(thrust::reduce(both, both + 5, thrust::make_tuple(9, 9), thrust::minimum<thrust::tuple<int, int>>()) == thrust::make_tuple(1, 5));
  both[0] = thrust::make_tuple(4, 7);
  const auto picked = thrust::make_permutation_iterator(b.begin(), a.begin());
  EXPECT(held(picked, picked + 3) == Ints{5, 11, 10} && picked[1] == 11 && b[0] == 7);
  thrust::transform(ALL(a), thrust::make_constant_iterator(10), thrust::make_transform_output_iterator(b.begin(), Twice()), -_1 + _2 * 2);
  EXPECT(held(b) == Ints{32, 34, 36, 38, 38});
  thrust::for_each(ALL(b), _1 -= 30);
  EXPECT(held(Stutter(b.begin()), Stutter(b.begin()) + 5) == Ints{2, 2, 4, 4, 6});
  thrust::copy(ALL(a), thrust::make_tabulate_output_iterator(StoreBackwards{b.data().get() + 5}));
  EXPECT(held(b) == Ints{1, 1, 2, 3, 4} && *thrust::make_reverse_iterator(b.end()) == 4);
  EXPECT(thrust::square<int>()(3) == 9 && thrust::identity<int>()(3) == 3 && thrust::project2nd<int, int>()(1, 2) == 2 &&
         thrust::project1st<int, int>()(1, 2) == 1 && thrust::max(1, 2) == 2 && thrust::min(1, 2) == 1);
}

__global__ void sortRows(int *rows, int *found) {
  int *row = rows + 5 * threadIdx.x;
  thrust::sort(thrust::seq, row, row + 5);
  found[threadIdx.x] = thrust::lower_bound(thrust::device, row, row + 5, 4) - row + 100 * thrust::reduce(thrust::device, row, row + 5);
}

static void policies() {
  thrust::device_vector<int> rows = Ints{5, 1, 4, 2, 3, 9, 0, 8, 7, 6}, found(2);
  int *raw = thrust::raw_pointer_cast(rows.data());
  sortRows<<<1, 2>>>(raw, thrust::raw_pointer_cast(found.data()));
  EXPECT(held(rows) == Ints{1, 2, 3, 4, 5, 0, 6, 7, 8, 9} && held(found) == Ints{1503, 3001});
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  thrust::sequence(thrust::cuda::par_nosync.on(stream), raw, raw + 10);
  thrust::transform(thrust::cuda::par.on(stream), raw, raw + 10, raw, Twice());
  EXPECT(rows[9] == 18);
  cudaStreamDestroy(stream);
  // The sum is made in float, though the initial value is an int.
  const thrust::constant_iterator<float> halves(0.5f);
  EXPECT(thrust::reduce(thrust::device, halves, halves + 9, 0, thrust::plus<float>()) == 4);
  int host[3], next = 0;
  thrust::generate(thrust::host, host, host + 3, [next]() mutable { return ++next; });
  EXPECT(host[2] == 3);
}

struct Draw {
  __host__ __device__ int operator()(int i) const {
    thrust::default_random_engine engine(7);
    engine.discard(i * 1000);
    return engine();
  }
};

static void randomNumbers() {
  thrust::device_vector<int> drawn(5);
  thrust::tabulate(ALL(drawn), Draw());
  std::minstd_rand reference(7);
  reference.discard(4000);
  EXPECT(drawn[4] == int(reference()));
  // The 10,000th values are the published checks of these engines.
  thrust::minstd_rand0 old;
  thrust::random::minstd_rand engine;
  thrust::taus88 shifts;
  old.discard(9999), engine.discard(9999), shifts.discard(9999);
  EXPECT(old() == 1043618065 && engine() == 399268537 && shifts() == 3535848941u);
  // These are what Thrust gives.
  engine.seed(12345);
  EXPECT(thrust::uniform_int_distribution<int>(-50, 1000)(engine) == 241);
  EXPECT(thrust::uniform_real_distribution<float>(2, 5)(engine) == 4.176754f);
  thrust::normal_distribution<double> normal(1, 2);
  EXPECT(std::abs(normal(engine) - 2.036812906788) < 1e-9 && std::abs(normal(engine) - 4.130118558631) < 1e-9);
}

struct Formula {
  template <class Z> __host__ __device__ Z operator()(Z z) const {
    return thrust::exp(z) * 2 + thrust::conj(z) / thrust::sqrt(z) - thrust::pow(z, 3) + thrust::abs(z) + thrust::polar(2.f, thrust::arg(z));
  }
};

static void complexNumbers() {
  static_assert(alignof(thrust::complex<float>) == 8 && sizeof(thrust::complex<double>) == 16, "");
  const std::complex<float> z(0.5f, -1.25f);
  thrust::device_vector<thrust::complex<float>> v(1, z);
  thrust::transform(ALL(v), v.begin(), Formula());
  const thrust::complex<float> got = v[0], w = z;
  const auto near = [](std::complex<float> a, std::complex<float> b) { return std::abs(a - b) < 1e-4f; };
  EXPECT(near(got, std::exp(z) * 2.f + std::conj(z) / std::sqrt(z) - z * z * z + std::abs(z) + std::polar(2.f, std::arg(z))));
  EXPECT(near(thrust::asin(thrust::sin(w)), z) && near(thrust::acos(thrust::cos(w)), z) && near(thrust::atan(thrust::tan(w)), z));
  EXPECT(near(thrust::asinh(thrust::sinh(w)), z) && near(thrust::acosh(thrust::cosh(w)), z) && near(thrust::atanh(thrust::tanh(w)), z));
  EXPECT(near(thrust::log10(w) * std::log(10.f), thrust::log(w)) && thrust::norm(-w) == 1.8125f && thrust::proj(w) == w);
}

int main() {
  containers(), iterators(), policies(), randomNumbers(), complexNumbers();
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
