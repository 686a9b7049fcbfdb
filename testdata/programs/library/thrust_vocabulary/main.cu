// Thrust's functors, traits, named iterator types, allocators and second names, and policies in code for both sides.
// CUDA 12.9 lacks three of the pinned allocator's names, so define CUDA_12_NAMES for its nvcc.
#include <cmath>
#include <cstdio>
#include <vector>
#include <thrust/complex.h>
#include <thrust/device_delete.h>
#include <thrust/device_malloc_allocator.h>
#include <thrust/device_new.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/limits.h>
#include <thrust/optional.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>
#include <thrust/universal_vector.h>
#include <thrust/zip_function.h>

using Ints = std::vector<int>;
static int failures = 0;
#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("failed: line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures
#define ALL(v) v.begin(), v.end()

template <class Vector> Ints held(const Vector &v) {
  Ints items(v.size());
  return THRUST_NS_QUALIFIER::copy(ALL(v), items.begin()), items;
}

struct Odd : thrust::unary_function<int, bool> {
  __host__ __device__ bool operator()(int x) const { return x % 2; }
};
struct Divides : thrust::binary_function<int, int, bool> {
  __host__ __device__ bool operator()(int x, int y) const { return x % y == 0; }
};
template <class... Functors> __device__ void applyEach(int *&out, int x, int y, Functors... each) { ((*out++ = each(x, y)), ...); }

__global__ void vocabulary(int *out, int x, int y) {
  using namespace thrust::placeholders;
  applyEach(out, x, y, thrust::multiplies<int>(), thrust::divides<int>(), thrust::modulus<int>(), thrust::bit_and<int>(), thrust::bit_or<int>(), thrust::bit_xor<int>());
  applyEach(out, x, y, thrust::equal_to<int>(), thrust::not_equal_to<int>(), thrust::less<int>(), thrust::less_equal<int>(), thrust::greater_equal<int>());
  applyEach(out, x, 0, thrust::logical_and<int>(), thrust::logical_or<int>());
  applyEach(out, x, y, thrust::not2(Divides()), thrust::not_fn(thrust::greater<int>()));
  *out++ = thrust::logical_not<int>()(x), *out++ = thrust::not1(Odd())(y), *out++ = (_3 * _4 - _1)(x, y, y, x);
  const thrust::pair<int, int> both = thrust::make_pair(x, y);
  int first, second, third;
  thrust::tie(first, second, third) = thrust::make_tuple(both.second, both.first, 5);
  thrust::optional<int> maybe = thrust::nullopt;
  *out++ = first * 1000 + second * 10 + third, *out++ = maybe.value_or(-1);
  maybe = thrust::make_optional(x);
  *out++ = *maybe;
}

// The numbers 0, 3, 6 and so on.
class Threes : public thrust::iterator_facade<Threes, int, thrust::any_system_tag, thrust::random_access_traversal_tag, int> {
  friend class thrust::iterator_core_access;
  ptrdiff_t at = 0;
  __host__ __device__ int dereference() const { return 3 * at; }
  __host__ __device__ void increment() { ++at; }
  __host__ __device__ void decrement() { --at; }
  __host__ __device__ void advance(ptrdiff_t n) { at += n; }
  __host__ __device__ bool equal(const Threes &other) const { return at == other.at; }
  __host__ __device__ ptrdiff_t distance_to(const Threes &other) const { return other.at - at; }
};
struct Plain : thrust::iterator_adaptor<Plain, const int *, thrust::use_default, thrust::host_system_tag> {};
struct Record {
  int *last;
  __host__ __device__ void operator()(ptrdiff_t i, int x) const { last[-i] = x; }
};

using Device = thrust::device_vector<int>::iterator;
template <class A, class... B> constexpr bool same = (std::is_same_v<A, B> && ...);
static_assert(same<int, thrust::iterator_value<Device>::type, thrust::iterator_value_t<Plain>, thrust::iterator_traits<Threes>::value_type>);
static_assert(same<thrust::device_reference<int>, thrust::iterator_reference<Device>::type, thrust::iterator_reference_t<Device>>);
static_assert(same<ptrdiff_t, thrust::iterator_difference<Device>::type, thrust::iterator_difference_t<Threes>>);
static_assert(same<thrust::device_system_tag, thrust::iterator_system<Device>::type> && same<thrust::host_system_tag, thrust::iterator_system_t<Plain>>);
static_assert(thrust::tuple_size<thrust::tuple<int, char>>::value == 2 && same<char, thrust::tuple_element<1, thrust::tuple<int, char>>::type>);
static_assert(THRUST_VERSION == THRUST_MAJOR_VERSION * 100000 + THRUST_MINOR_VERSION * 100 + THRUST_SUBMINOR_VERSION);

static void iterators() {
  thrust::device_vector<int> v(Threes(), thrust::next(Threes(), 4)), places = Ints{3, 0, 2, 1}, out(4);
  const thrust::permutation_iterator<Device, Device> picked(v.begin(), places.begin());
  const thrust::transform_iterator<thrust::negate<int>, thrust::reverse_iterator<Device>> negated(thrust::reverse_iterator<Device>(v.end()), {});
  const thrust::zip_iterator<thrust::tuple<Device, Device>> both(thrust::make_tuple(v.begin(), places.begin()));
  thrust::transform(picked, picked + 4, negated, out.begin(), thrust::minus<int>());
  EXPECT(held(v) == Ints{0, 3, 6, 9} && held(out) == Ints{18, 6, 9, 3});
  thrust::transform(both, both + 4, thrust::transform_output_iterator<thrust::negate<int>, Device>(out.begin(), {}), thrust::zip_function<thrust::plus<int>>(thrust::plus<int>()));
  EXPECT(held(out) == Ints{-3, -3, -8, -10});
  thrust::copy(ALL(v), thrust::tabulate_output_iterator<Record>(Record{out.data().get() + 3}));
  EXPECT(held(out) == Ints{9, 6, 3, 0} && thrust::copy(ALL(v), thrust::discard_iterator<>()) - thrust::discard_iterator<>() == 4);
  Device third = v.begin();
  thrust::advance(third, 2);
  EXPECT(*third == 6 && *thrust::prev(third) == 3 && &thrust::raw_reference_cast(*third) == v.data().get() + 2);
}

// A kernel can write what each allocator gives.
template <class Vector> bool fills() {
  Vector v(3);
  int *raw = thrust::raw_pointer_cast(v.data());
  thrust::sequence(thrust::system::cuda::par_nosync, raw, raw + 3);
  thrust::sequence(thrust::system::cuda::par, raw + 1, raw + 3);
  return held(v) == Ints{0, 0, 1};
}
static void allocators() {
  EXPECT(fills<thrust::device_vector<int, thrust::device_allocator<int>>>() && fills<thrust::device_vector<int, thrust::device_malloc_allocator<int>>>());
  EXPECT(fills<thrust::universal_vector<int, thrust::universal_allocator<int>>>() && fills<thrust::universal_host_pinned_vector<int>>());
  EXPECT(fills<thrust::host_vector<int, thrust::cuda::universal_host_pinned_allocator<int>>>());
  EXPECT(fills<thrust::host_vector<int, thrust::system::cuda::universal_host_pinned_allocator<int>>>());
#ifndef CUDA_12_NAMES
  EXPECT(fills<thrust::host_vector<int, thrust::universal_host_pinned_allocator<int>>>());
  EXPECT(fills<thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>>>());
  EXPECT(fills<thrust::host_vector<int, thrust::system::cuda::experimental::pinned_allocator<int>>>());
#endif
  thrust::universal_vector<int> shared(2, 7);
  const thrust::universal_ptr<int> second = shared.data() + 1;
  EXPECT(*second.get() == 7);
  try {
    throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category());
  } catch (const thrust::system::system_error &error) {
    EXPECT(error.code() == thrust::error_code(cudaErrorInvalidValue, thrust::system::cuda_category()));
  }
}

static_assert(same<thrust::minstd_rand, thrust::random::default_random_engine, thrust::random::linear_congruential_engine<uint32_t, 48271, 0, 2147483647>>);
static_assert(same<thrust::random::minstd_rand0, thrust::linear_congruential_engine<uint32_t, 16807, 0, 2147483647>> && same<thrust::taus88, thrust::random::taus88>);
static_assert(same<thrust::uniform_int_distribution<int>, thrust::random::uniform_int_distribution<int>>);
static_assert(same<thrust::uniform_real_distribution<float>, thrust::random::uniform_real_distribution<float>>);
static_assert(same<thrust::normal_distribution<float>, thrust::random::normal_distribution<float>>);

// The host launches these algorithms, and a kernel runs them in its own thread.
__host__ __device__ int scaledSum(int *row, int count) {
  thrust::transform(thrust::cuda::par.on(0), row, row + count, row, thrust::placeholders::_1 * 2);
  return thrust::reduce(thrust::device, row, row + count, 100);
}
struct SumRow {
  int *rows;
  __host__ __device__ int operator()(int i) const { return scaledSum(rows + 3 * i, 3); }
};
static void bothSides() {
  thrust::device_vector<int> rows = Ints{1, 2, 3, 4, 5, 6}, sums(2);
  thrust::tabulate(ALL(sums), SumRow{rows.data().get()});
  EXPECT(held(sums) == Ints{112, 130} && scaledSum(rows.data().get(), 6) == 184);
}

static_assert(same<Device, thrust::detail::normal_iterator<thrust::device_ptr<int>>> && same<thrust::maximum<int>::result_type, thrust::identity<int>::argument_type>);
static_assert(same<thrust::device_allocator<char>, thrust::device_allocator<int>::rebind<char>::other> && thrust::numeric_limits<short>::max() == 32767);
#if THRUST_DEVICE_SYSTEM != THRUST_DEVICE_SYSTEM_CUDA || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_OMP || THRUST_HOST_SYSTEM != THRUST_HOST_SYSTEM_CPP
#error the wrong system
#endif
static_assert(THRUST_DEVICE_SYSTEM_TBB == THRUST_HOST_SYSTEM_TBB && THRUST_DEVICE_SYSTEM_CPP != THRUST_HOST_SYSTEM_OMP);

struct Side {
  int onDevice;
#ifdef __CUDA_ARCH__
  __host__ __device__ Side() : onDevice(1) {}
#else
  __host__ __device__ Side() : onDevice(0) {}
#endif
  __host__ __device__ void operator()(thrust::tuple<int &, int &> &&both) const { thrust::get<0>(both) = Side().onDevice, thrust::get<1>(both) += 5; }
};

static void habits() {
  using namespace thrust;
  using namespace thrust::placeholders;
  device_vector v{0, 0, 0}, w{1, 2, 3};
  // The standard library has a for_each too, which would run on the host.
  const auto both = make_zip_iterator(v.begin(), w.begin());
  for_each(both, both + 3, Side());
  for_each(thrust::cuda_cub::par, w.begin(), w.end(), _1++);
  EXPECT(held(v) == Ints{1, 1, 1} && held(w) == Ints{7, 8, 9} && w.rbegin() == w.crbegin());

  using Constant = device_vector<int>::const_iterator;
  const permutation_iterator<Constant, Constant> picked = make_permutation_iterator(w.begin(), v.begin());
  const transform_iterator<negate<int>, Constant> negated = make_transform_iterator(w.begin(), negate<int>());
  const transform_input_output_iterator<square<int>, negate<int>, Device> turned = make_transform_input_output_iterator(w.begin(), square<int>(), negate<int>());
  EXPECT(picked[2] == 8 && negated[2] == -9 && turned[0] == 49);
  copy(turned, turned + 2, turned);
  EXPECT(held(w) == Ints{-49, -64, 9});

  const device_ptr<Side> made = device_new<Side>(2);
  Side second = made[1];
  EXPECT(second.onDevice == 1 && thrust::addressof(second) == &second);
  second.onDevice = 4, device_new(made, second, 2);
  EXPECT(Side(made[1]).onDevice == 4);
  device_delete(made, 2);

  complex<float> z(1, 2);
  EXPECT((z += 1) * 2 == complex<double>(4, 4) && (z *= +z) != 0 && (z /= complex<double>(0, 2)) == 4 && (z -= 4.0) == 0);
}

// The numbers are Thrust's own, from its host system.
template <class Engine> unsigned long long after(Engine engine, int count) { return engine.discard(count), engine(); }
static_assert(same<thrust::random::ranlux24, thrust::discard_block_engine<thrust::random::ranlux24_base, 223, 23>>);
static_assert(same<thrust::random::ranlux48, thrust::random::discard_block_engine<thrust::random::ranlux48_base, 389, 11>>);
static_assert(same<thrust::ranlux24_base, thrust::subtract_with_carry_engine<uint32_t, 24, 10, 24>>);
static_assert(same<thrust::ranlux48_base, thrust::random::subtract_with_carry_engine<uint64_t, 48, 5, 12>>);
struct Luxury {
  __host__ __device__ int operator()(int count) const {
    thrust::ranlux24 engine(7);
    return engine.discard(count), engine();
  }
};
static void engines() {
  EXPECT(after(thrust::ranlux24_base(), 9999) == 7937952 && after(thrust::ranlux48_base(), 9999) == 192113843633948);
  thrust::device_vector<int> v(1, 999);
  thrust::transform(ALL(v), v.begin(), Luxury());
  EXPECT(v[0] == 14185995 && after(thrust::ranlux48(7), 999) == 214693496700180);
  thrust::minstd_rand engine, twin;
  thrust::uniform_int_distribution<int> digit(0, 9), wide(100, 999);
  EXPECT(digit(engine, wide.param()) == wide(twin) && digit != wide && thrust::taus88(3) == thrust::taus88(3));
  digit.param(wide.param());
  EXPECT(digit == wide && digit.b() == 999 && engine.multiplier == 48271);
}

int main() {
  thrust::device_vector<int> out(21);
  vocabulary<<<1, 1>>>(out.data().get(), 14, 4);
  EXPECT(held(out) == Ints{56, 3, 2, 4, 14, 10, 0, 1, 0, 0, 1, 0, 1, 1, 0, 0, 1, 42, 4145, -1, 14});
  iterators(), allocators(), bothSides(), habits(), engines();
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
