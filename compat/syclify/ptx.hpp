// What inline PTX is translated into. A PTX register is untyped, so values move between types by their bits.
#pragma once

#include <syclify/detail/fence.hpp>

#include <limits>
#include <type_traits>

namespace syclify {
namespace detail {

template <size_t Bytes>
using register_bits = std::conditional_t<
    Bytes == 1, uint8_t,
    std::conditional_t<Bytes == 2, uint16_t, std::conditional_t<Bytes == 4, uint32_t, uint64_t>>>;

template <class T> constexpr bool is_whole = std::is_integral_v<T> || std::is_enum_v<T>;

template <class To, class From> To reinterpret_register(const From &from) {
  if constexpr (std::is_array_v<From>) {
    return reinterpret_register<To>(+from);
  } else if constexpr ((is_whole<To> && is_whole<From>) ||
                       (std::is_floating_point_v<To> && std::is_floating_point_v<From>)) {
    return static_cast<To>(from);
  } else if constexpr (is_whole<From>) {
    return __builtin_bit_cast(To, static_cast<register_bits<sizeof(To)>>(from));
  } else {
    return reinterpret_register<To>(__builtin_bit_cast(register_bits<sizeof(From)>, from));
  }
}

template <class T> constexpr unsigned width_of = 8 * sizeof(T);

template <class T> constexpr T low_bits(unsigned count) {
  return count >= width_of<T> ? ~T(0) : (T(1) << count) - 1;
}

} // namespace detail

namespace ptx {

/// Reads a register as a type.
template <class T> uint8_t as_u8(const T &r) { return detail::reinterpret_register<uint8_t>(r); }
template <class T> int8_t as_s8(const T &r) { return detail::reinterpret_register<int8_t>(r); }
template <class T> uint16_t as_u16(const T &r) { return detail::reinterpret_register<uint16_t>(r); }
template <class T> int16_t as_s16(const T &r) { return detail::reinterpret_register<int16_t>(r); }
template <class T> uint32_t as_u32(const T &r) { return detail::reinterpret_register<uint32_t>(r); }
template <class T> int32_t as_s32(const T &r) { return detail::reinterpret_register<int32_t>(r); }
template <class T> uint64_t as_u64(const T &r) { return detail::reinterpret_register<uint64_t>(r); }
template <class T> int64_t as_s64(const T &r) { return detail::reinterpret_register<int64_t>(r); }
template <class T> sycl::half as_f16(const T &r) { return detail::reinterpret_register<sycl::half>(r); }
template <class T> sycl::half2 as_f16x2(const T &r) { return detail::reinterpret_register<sycl::half2>(r); }
template <class T> float as_f32(const T &r) { return detail::reinterpret_register<float>(r); }
template <class T> double as_f64(const T &r) { return detail::reinterpret_register<double>(r); }

/// Writes a register.
template <class To, class From> void set(To &r, const From &value) {
  r = detail::reinterpret_register<std::remove_volatile_t<To>>(value);
}

/// Turns a subnormal into a zero of its sign.
inline float flush(float x) {
  return sycl::fabs(x) < std::numeric_limits<float>::min() ? sycl::copysign(0.0f, x) : x;
}

/// The value of type `To` that is nearest to an integer.
template <class To, class From> To clamp(From x) {
  constexpr To least = std::numeric_limits<To>::min(), most = std::numeric_limits<To>::max();
  if (x < From(0))
    return int64_t(x) < int64_t(least) ? least : To(x);
  return uint64_t(x) > uint64_t(most) ? most : To(x);
}

/// The halves and the whole of a product, as unsigned bits so that adding to them wraps.
template <class T> std::make_unsigned_t<T> low(T a, T b) { return uint64_t(a) * uint64_t(b); }
template <class T> std::make_unsigned_t<T> high(T a, T b) { return sycl::mul_hi(a, b); }
template <class T> detail::register_bits<2 * sizeof(T)> wide(T a, T b) { return uint64_t(a) * uint64_t(b); }

/// The absolute value, which for the least integer is itself.
template <class T> std::make_unsigned_t<T> magnitude(T x) { return x < 0 ? 0 - uint64_t(x) : uint64_t(x); }

/// A division that never traps. PTX leaves the result for 0 unspecified.
template <class T> T quotient(T a, T b) {
  if (std::is_signed_v<T> && b == T(-1))
    return T(0 - uint64_t(a));
  return b == 0 ? T(-1) : T(a / b);
}

/// A sum or a difference with a carry or a borrow, in and out.
template <class T> T add_carry(T a, T b, bool in, bool &out) {
  const T sum = a + b + in;
  out = in ? sum <= a : sum < a;
  return sum;
}
template <class T> T sub_borrow(T a, T b, bool in, bool &out) {
  out = in ? a <= b : a < b;
  return a - b - in;
}

/// Shifts that take any count.
template <class T> T shift_left(T x, unsigned count) {
  return count < detail::width_of<T> ? T(x << count) : T(0);
}
template <class T> T shift_right(T x, unsigned count) {
  return count < detail::width_of<T> ? T(x >> count) : T(x < T(0) ? -1 : 0);
}

/// The place of the highest bit that is not a sign bit, or its distance from the top. All ones if there is
/// none.
template <class T> unsigned find_top_bit(T x, bool distance) {
  const std::make_unsigned_t<T> bits = x < T(0) ? ~x : x;
  const unsigned zeros = sycl::clz(bits);
  return bits == 0 ? ~0u : distance ? zeros : detail::width_of<T> - 1 - zeros;
}

/// Reads a field of bits, extending its sign if `T` has one.
template <class T> T extract_bits(T x, unsigned start, unsigned length) {
  using bits = std::make_unsigned_t<T>;
  length %= 256;
  const bits mask = detail::low_bits<bits>(length), field = bits(shift_right(x, start % 256)) & mask;
  return std::is_signed_v<T> && (field & (mask ^ mask >> 1)) ? field | ~mask : field;
}

/// Puts the low bits of `field` into `x`.
template <class T> T insert_bits(T field, T x, unsigned start, unsigned length) {
  const T mask = shift_left(detail::low_bits<T>(length % 256), start % 256);
  return (x & ~mask) | (shift_left(field, start % 256) & mask);
}

/// Picks four of eight bytes. The high bit of a selector's digit spreads that byte's sign.
inline uint32_t permute(uint32_t a, uint32_t b, uint32_t selector) {
  uint32_t picked = 0;
  for (unsigned i = 0; i < 4; ++i, selector >>= 4) {
    const int8_t byte = int8_t((uint64_t(b) << 32 | a) >> 8 * (selector & 7));
    picked |= uint32_t(uint8_t(selector & 8 ? byte >> 7 : byte)) << 8 * i;
  }
  return picked;
}

/// The function of three bits whose truth table is given, applied to each bit.
inline uint32_t logic3(uint32_t a, uint32_t b, uint32_t c, uint32_t table) {
  uint32_t result = 0;
  for (unsigned row = 0; row < 8; ++row)
    if (table >> row & 1)
      result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

/// Applies an operation to each pair of `Width`-bit fields, then packs the results or folds them into `c`.
enum video_step { then_pack, then_add, then_min, then_max };
template <unsigned Width, bool Saturate, video_step Then, class A, class B, class C, class Operation>
uint32_t video(A a, B b, C c, Operation operation) {
  constexpr int64_t most = (int64_t(1) << (Width - std::is_signed_v<C>)) - 1,
                    least = std::is_signed_v<C> ? ~most : 0;
  int64_t result = c;
  for (unsigned start = 0; start < 32; start += Width) {
    int64_t field = operation(extract_bits(a, start, Width), extract_bits(b, start, Width));
    if (Saturate)
      field = field < least ? least : field > most ? most : field;
    if (Then == then_pack)
      result = insert_bits(uint32_t(field), uint32_t(result), start, Width);
    else if (Then == then_add)
      result += field;
    else if ((field < result) == (Then == then_min))
      result = field;
  }
  return uint32_t(result);
}

/// Adds the products of four pairs of bytes, each signed if its word is.
template <class A, class B> uint32_t dot_bytes(A a, B b, uint32_t sum) {
  for (unsigned start = 0; start < 32; start += 8)
    sum += uint32_t(extract_bits(a, start, 8)) * uint32_t(extract_bits(b, start, 8));
  return sum;
}

/// Loads and stores at an address, whatever type the memory holds.
template <class T> std::remove_volatile_t<T> load(uint64_t address, int element) {
  using aliasing [[gnu::may_alias]] = T;
  return reinterpret_cast<const aliasing *>(address)[element];
}
template <class T, class... Values> void store(uint64_t address, const Values &...values) {
  using aliasing [[gnu::may_alias]] = T;
  auto *to = reinterpret_cast<aliasing *>(address);
  ((*to++ = detail::reinterpret_register<std::remove_volatile_t<T>>(values)), ...);
}

/// Copies `read` bytes and fills the rest of `size` with zeros. The copy is complete on return.
inline void copy(uint64_t to, uint64_t from, unsigned size, unsigned read) {
  for (unsigned i = 0; i < size; ++i)
    store<uint8_t>(to + i, i < read ? load<uint8_t>(from, i) : 0);
}
template <class T> unsigned bytes_to_read(T count_or_ignore, unsigned size) {
  return std::is_same_v<T, bool> ? (count_or_ignore ? 0 : size) : unsigned(count_or_ignore);
}

/// Keeps the compiler from moving memory accesses across it.
inline void compiler_fence() { detail::fence(sycl::memory_order::acq_rel, sycl::memory_scope::work_item); }

} // namespace ptx
} // namespace syclify
