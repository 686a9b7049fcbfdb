// A matrix product of any types and layouts, with cuBLASLt's final steps. oneMKL does the product, directly
// where it has the whole operation, and otherwise into a wide temporary that a kernel finishes.
#pragma once

#include <syclify/blas/batched.hpp>
#include <syclify/detail/typed_memory.hpp>

#include <functional>

// Hgemm and its batches are the plain templates.
template <> struct syclify::detail::library::native_of<syclify::half> : tag<sycl::half> {};

namespace syclify::blas::detail {

struct operand {
  const void *data;
  data_type type;
  int64_t ld, stride = 0;
  operation op = op_n;
  // Whether data is a device array of pointers.
  bool indirect = false, row_major = false;
  // A factor on the device, for 8-bit floats.
  const float *scale = nullptr;

  void *matrix(int64_t i) const {
    return const_cast<void *>(indirect ? static_cast<const void *const *>(data)[i] : data);
  }
  int64_t index(int64_t row, int64_t column, int64_t i) const {
    return (indirect ? 0 : i * stride) + (row_major ? row * ld + column : row + column * ld);
  }
  template <class Wide> Wide read(int64_t row, int64_t column, int64_t i) const {
    return load<Wide>(matrix(i), type, index(row, column, i));
  }
  // Reads from op(this).
  template <class Wide> Wide read_turned(int64_t row, int64_t column, int64_t i) const {
    return op == op_n ? read<Wide>(row, column, i) : read<Wide>(column, row, i);
  }
  float factor() const { return scale ? *scale : 1; }
  // What makes op(this), or its transpose, from the same memory read by columns.
  operation by_columns(bool transposed) const {
    if (row_major == transposed)
      return op;
    require(op != op_c || (type != complex_32f && type != complex_64f), failure::not_supported);
    return op == op_n ? op_t : op_n;
  }
};

// D = activation(alpha op(A) op(B) + beta C + bias).
struct product {
  int64_t m, n, k, batch;
  operand a, b, c, d;
  // With a leading dimension of 0, so that it is the same for each column.
  operand bias{}, before_activation{};
  bool relu = false, gelu = false, gelu_gradient = false;
  // A bias that is not the caller's is a gradient: it is written, as sums over a matrix.
  enum { caller, rows_of_a, columns_of_b, rows_of_d } bias_from = caller;
  float *largest = nullptr;

  bool has_final_steps() const {
    return bias.data || relu || gelu || gelu_gradient || largest || a.scale || b.scale || c.scale || d.scale;
  }
  bool in_place() const {
    return c.data == d.data && c.ld == d.ld && c.type == d.type && c.row_major == d.row_major;
  }
  // A result in rows is the transposed product in columns.
  const operand &left() const { return d.row_major ? b : a; }
  const operand &right() const { return d.row_major ? a : b; }
  gemm_shape shape() const {
    const bool t = d.row_major;
    return {left().by_columns(t),
            right().by_columns(t),
            t ? n : m,
            t ? m : n,
            k,
            left().ld,
            right().ld,
            d.ld,
            batch};
  }
};

template <class In, class Out, class S>
void multiply(sycl::queue &queue, const product &p, scalar<S> alpha, scalar<S> beta) {
  const operand &a = p.left(), &b = p.right();
  if (p.d.indirect)
    gemm_indirect(queue, p.shape(), to_mkl(alpha), static_cast<const In *const *>(a.data),
                  static_cast<const In *const *>(b.data), to_mkl(beta), static_cast<Out *const *>(p.d.data));
  else
    gemm_strided(queue, p.shape(), to_mkl(alpha), static_cast<const In *>(a.data), a.stride,
                 static_cast<const In *>(b.data), b.stride, to_mkl(beta), static_cast<Out *>(p.d.matrix(0)),
                 p.d.stride);
}

// oneMKL accumulates into its result, so C is copied to D first unless it will be ignored.
template <class In, class Out, class S>
void multiply_directly(sycl::queue &queue, const product &p, scalar<S> alpha, scalar<S> beta) {
  require(p.c.type == p.d.type && !p.has_final_steps(), failure::not_supported);
  if (!p.in_place() && p.c.data && (beta.on_device || beta.value != S(0)))
    for_each_element(queue, p.m, p.n, p.batch, [c = p.c, d = p.d](int64_t row, int64_t column, int64_t i) {
      using bytes = std::array<char, sizeof(Out)>;
      static_cast<bytes *>(d.matrix(i))[d.index(row, column, i)] =
          static_cast<bytes *>(c.matrix(i))[c.index(row, column, i)];
    });
  multiply<In, Out>(queue, p, alpha, beta);
}

// Every 8-bit float is a half exactly. Returns the operand as halves in `to`, with op applied.
inline operand widened(sycl::queue &queue, const operand &from, int64_t rows, int64_t columns, int64_t batch,
                       sycl::half *to) {
  const operand wide{to, real_16f, std::max<int64_t>(rows, 1), rows * columns};
  for_each_element(queue, rows, columns, batch, [=](int64_t row, int64_t column, int64_t i) {
    to[wide.index(row, column, i)] = from.read_turned<float>(row, column, i);
  });
  return wide;
}

template <class Wide> void multiply_unscaled(sycl::queue &queue, product p) {
  const scalar<Wide> one{1}, zero{0};
  if constexpr (std::is_same_v<Wide, double>) {
    multiply<double, double>(queue, p, one, zero);
  } else if (p.a.type == real_32f) {
    multiply<float, float>(queue, p, one, zero);
  } else if (p.a.type == real_16f) {
    multiply<sycl::half, float>(queue, p, one, zero);
  } else if (p.a.type == real_16bf) {
    multiply<mkl::bfloat16, float>(queue, p, one, zero);
  } else {
    require(!p.d.indirect, failure::not_supported);
    temporary<sycl::half> a(queue, p.m * p.k * p.batch), b(queue, p.k * p.n * p.batch);
    p.a = widened(queue, p.a, p.m, p.k, p.batch, a.get()),
    p.b = widened(queue, p.b, p.k, p.n, p.batch, b.get());
    multiply<sycl::half, float>(queue, p, one, zero);
  }
}

// The approximation by tanh, which is cuBLASLt's.
template <class Wide> struct gelu_at {
  static constexpr Wide root_2_over_pi = 0.7978845608028654, cubic = 0.044715;
  Wide x, t = sycl::tanh(root_2_over_pi * (x + cubic * x * x * x));
  Wide value() const { return x / 2 * (1 + t); }
  Wide slope() const { return (1 + t + x * (1 - t * t) * root_2_over_pi * (1 + 3 * cubic * x * x)) / 2; }
};

// `d` is the result before it is rounded.
template <class Wide> void write_bias_gradient(sycl::queue &queue, const product &p, const Wide *d) {
  const int64_t length = p.bias_from == product::columns_of_b ? p.n : p.m,
                terms = p.bias_from == product::rows_of_d ? p.n : p.k;
  for_each_element(queue, length, 1, p.batch, [=](int64_t at, int64_t, int64_t i) {
    Wide sum = 0;
    for (int64_t j = 0; j < terms; ++j)
      sum += p.bias_from == product::rows_of_a      ? p.a.read_turned<Wide>(at, j, i)
             : p.bias_from == product::columns_of_b ? p.b.read_turned<Wide>(j, at, i)
                                                    : d[at + (j + i * p.n) * p.m];
    store(p.bias.matrix(i), p.bias.type, p.bias.index(at, 0, i), sum);
  });
}

template <class Wide>
void multiply_in_steps(sycl::queue &queue, const product &p, scalar<Wide> alpha, scalar<Wide> beta) {
  const int64_t size = p.m * p.n;
  temporary<Wide> sums(queue, size * p.batch);
  product raw = p;
  raw.d = {sums.get(), p.d.type, p.m, size, op_n, p.d.indirect};
  if (p.d.indirect) {
    addresses<Wide> each(queue, sums.get(), size, p.batch);
    raw.d.data = each.get(), multiply_unscaled<Wide>(queue, raw);
  } else {
    multiply_unscaled<Wide>(queue, raw);
  }
  if (p.largest)
    queue.memset(p.largest, 0, sizeof(float));
  for_each_element(queue, p.m, p.n, p.batch, [=, sums = sums.get()](int64_t row, int64_t column, int64_t i) {
    Wide &sum = sums[row + column * p.m + i * size];
    Wide value = alpha.in_kernel() * p.a.factor() * p.b.factor() * sum;
    if (const Wide weight = beta.in_kernel(); weight != 0)
      value += weight * p.c.factor() * p.c.read<Wide>(row, column, i);
    if (p.bias.data && p.bias_from == product::caller)
      value += p.bias.read<Wide>(row, column, i);
    if (const operand &aux = p.before_activation; p.gelu_gradient)
      sum = value *= gelu_at<Wide>{aux.read<Wide>(row, column, i)}.slope();
    else if (aux.data)
      store(aux.matrix(i), aux.type, aux.index(row, column, i), value);
    value = p.relu ? sycl::fmax(value, Wide(0)) : p.gelu ? gelu_at<Wide>{value}.value() : value;
    if (p.largest)
      sycl::atomic_ref<float, sycl::memory_order::relaxed, sycl::memory_scope::device>(*p.largest)
          .fetch_max(sycl::fabs(value));
    store(p.d.matrix(i), p.d.type, p.d.index(row, column, i), value * p.d.factor());
  });
  if (p.bias_from != product::caller)
    write_bias_gradient(queue, p, sums.get());
}

inline bool is_float8(data_type type) { return type == real_8f_e4m3 || type == real_8f_e5m2; }

// Returns the work for a product whose coefficients have the type `scale`, or throws if there is none.
inline std::function<void(sycl::queue &)> plan_product(const product &p, data_type scale, const void *alpha,
                                                       const void *beta, bool device_mode) {
  require(p.shape().valid());
  const data_type in = p.a.type, out = p.d.type;
  require(in == p.b.type || (is_float8(in) && is_float8(p.b.type)), failure::not_supported);
  const auto with = [&](auto coefficient, auto run) -> std::function<void(sycl::queue &)> {
    using S = scalar<decltype(coefficient)>;
    return [=, alpha = S::at(alpha, device_mode), beta = S::at(beta, device_mode)](sycl::queue &queue) {
      if (p.m > 0 && p.n > 0 && p.batch > 0)
        run(queue, p, alpha, beta);
    };
  };
  using single = std::complex<float>;
  using twice = std::complex<double>;
  const auto is = [&](data_type s, data_type i, data_type o) { return scale == s && in == i && out == o; };
  if (!p.has_final_steps() && p.c.type == out) {
    if (is(real_32f, real_32f, real_32f))
      return with(float(), multiply_directly<float, float, float>);
    if (is(real_64f, real_64f, real_64f))
      return with(double(), multiply_directly<double, double, double>);
    if (is(complex_32f, complex_32f, complex_32f))
      return with(single(), multiply_directly<single, single, single>);
    if (is(complex_64f, complex_64f, complex_64f))
      return with(twice(), multiply_directly<twice, twice, twice>);
    if (is(real_16f, real_16f, real_16f))
      return with(sycl::half(), multiply_directly<sycl::half, sycl::half, sycl::half>);
    if (is(real_32f, real_16f, real_32f))
      return with(float(), multiply_directly<sycl::half, float, float>);
    if (is(real_32f, real_16bf, real_32f))
      return with(float(), multiply_directly<mkl::bfloat16, float, float>);
    if (is(real_32f, real_16bf, real_16bf))
      return with(float(), multiply_directly<mkl::bfloat16, mkl::bfloat16, float>);
    if (is(real_32f, real_8i, real_32f))
      return with(float(), multiply_directly<int8_t, float, float>);
    if (is(real_32i, real_8i, real_32i))
      return with(int32_t(), [](sycl::queue &queue, const product &p, auto x, auto y) {
        multiply_directly<int8_t, int32_t, float>(queue, p, {float(x.on_host(queue))},
                                                  {float(y.on_host(queue))});
      });
  }
  if (is(real_64f, real_64f, real_64f))
    return with(double(), multiply_in_steps<double>);
  require(widens_to<float>(in) && widens_to<float>(p.c.type) && widens_to<float>(out),
          failure::not_supported);
  if (scale == real_16f)
    return with(sycl::half(), [](sycl::queue &queue, const product &p, auto x, auto y) {
      multiply_in_steps<float>(queue, p, {x.on_host(queue)}, {y.on_host(queue)});
    });
  require(scale == real_32f, failure::not_supported);
  return with(float(), multiply_in_steps<float>);
}

} // namespace syclify::blas::detail
