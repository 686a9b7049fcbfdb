// Pointers and references that the host can use to reach device memory.
#pragma once

#include <syclify/detail/carrier.hpp>
#include <syclify/memory.hpp>

#include <iterator>
#include <system_error>
#include <tuple>

/// The release of Thrust whose interface the algorithms have, for code that chooses by it.
#define SYCLIFY_ALGORITHMS_VERSION 200802

namespace syclify::algorithms {

/// Where an iterator's items are. Those of `any_system_tag`, such as a count, are made where they are read.
struct any_system_tag {};
struct host_system_tag {};
struct device_system_tag {};

/// The category of the `std::system_error` that a failed algorithm throws. Its codes are `status` values.
inline const std::error_category &device_category() {
  static const struct : std::error_category {
    const char *name() const noexcept override { return "sycl"; }
    std::string message(int code) const override { return error_string(status(code)); }
  } category;
  return category;
}

template <class T> class device_reference;

} // namespace syclify::algorithms

namespace syclify::detail {

// Thrust reports a failure by its exception alone.
inline void throw_unless_success(status result) {
  if (result == success)
    return;
  get_last_error();
  if (result == error_memory_allocation)
    throw std::bad_alloc();
  throw std::system_error(result, algorithms::device_category());
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// A pointer that makes algorithms run on the device. Unless it is `Shared`, the host reaches an item by a
/// copy.
template <class T, bool Shared = false> class device_ptr {
  template <class U> using if_converts = std::enable_if_t<std::is_convertible_v<U *, T *>>;

public:
  using element_type = T;
  using value_type = std::remove_cv_t<T>;
  using difference_type = ptrdiff_t;
  using pointer = device_ptr;
  using reference = std::conditional_t<Shared, std::add_lvalue_reference_t<T>, device_reference<T>>;
  using iterator_category = std::random_access_iterator_tag;
  using system = device_system_tag;
  template <class U> using rebind = device_ptr<U, Shared>;

  device_ptr() = default;
  device_ptr(std::nullptr_t) {}
  explicit device_ptr(T *address) : address(address) {}
  template <class U, bool Other, class = if_converts<U>>
  device_ptr(device_ptr<U, Other> other) : address(other.get()) {}
  template <bool Other, class U = T, class = std::enable_if_t<!std::is_void_v<U>>>
  explicit device_ptr(device_ptr<void, Other> other) : address(static_cast<T *>(other.get())) {}

  T *get() const { return address; }
  T *operator->() const { return address; }
  device_ptr base() const { return *this; }
  explicit operator bool() const { return address != nullptr; }
  reference operator*() const {
    if constexpr (Shared)
      return *address;
    else
      return reference(*this);
  }
  reference operator[](ptrdiff_t n) const { return *(*this + n); }

  device_ptr &operator+=(ptrdiff_t n) { return address += n, *this; }
  device_ptr &operator-=(ptrdiff_t n) { return *this += -n; }
  device_ptr &operator++() { return *this += 1; }
  device_ptr &operator--() { return *this -= 1; }
  device_ptr operator++(int) { return device_ptr(address++); }
  device_ptr operator--(int) { return device_ptr(address--); }
  friend device_ptr operator+(device_ptr p, ptrdiff_t n) { return p += n; }
  friend device_ptr operator+(ptrdiff_t n, device_ptr p) { return p += n; }
  friend device_ptr operator-(device_ptr p, ptrdiff_t n) { return p -= n; }
  friend ptrdiff_t operator-(device_ptr a, device_ptr b) { return a.address - b.address; }
  friend bool operator==(device_ptr a, device_ptr b) { return a.address == b.address; }
  friend bool operator!=(device_ptr a, device_ptr b) { return a.address != b.address; }
  friend bool operator<(device_ptr a, device_ptr b) { return a.address < b.address; }
  friend bool operator>(device_ptr a, device_ptr b) { return b < a; }
  friend bool operator<=(device_ptr a, device_ptr b) { return !(b < a); }
  friend bool operator>=(device_ptr a, device_ptr b) { return !(a < b); }
  friend std::ostream &operator<<(std::ostream &out, device_ptr p) { return out << p.address; }

private:
  T *address = nullptr;
};

/// A pointer to memory that the host and the device share.
template <class T> using universal_ptr = device_ptr<T, true>;

/// The iterator of a vector that has this pointer, which is the pointer itself.
template <class Pointer> using normal_iterator = Pointer;

/// An item in device memory. On the host, each read or write of it is a copy on the default stream.
template <class T> class device_reference {
public:
  using value_type = std::remove_cv_t<T>;
  using pointer = device_ptr<T>;

  explicit device_reference(pointer to) : to(to) {}
  device_reference(const device_reference &) = default;
  template <class U, class = std::enable_if_t<std::is_convertible_v<U *, T *>>>
  device_reference(const device_reference<U> &other) : to(&other) {}

  pointer operator&() const { return to; }
  operator value_type() const {
#ifdef __SYCL_DEVICE_ONLY__
    return *to.get();
#else
    detail::boxed<value_type> value;
    detail::throw_unless_success(copy_bytes(&value, to.get(), sizeof value, device_to_host));
    return detail::unboxed(value);
#endif
  }
  const device_reference &operator=(const value_type &value) const {
#ifdef __SYCL_DEVICE_ONLY__
    *to.get() = value;
#else
    detail::throw_unless_success(copy_bytes(to.get(), std::addressof(value), sizeof value, host_to_device));
#endif
    return *this;
  }
  const device_reference &operator=(const device_reference &other) const {
    return *this = other.operator value_type();
  }
  template <class U> const device_reference &operator=(const device_reference<U> &other) const {
    const std::remove_cv_t<U> value = other;
    return *this = value;
  }

#define SYCLIFY_UPDATE(op)                                                                                   \
  template <class U> const device_reference &operator op(const U & operand) const {                          \
    value_type value = *this;                                                                                \
    value op operand;                                                                                        \
    return *this = value;                                                                                    \
  }
  SYCLIFY_UPDATE(+=);
  SYCLIFY_UPDATE(-=);
  SYCLIFY_UPDATE(*=);
  SYCLIFY_UPDATE(/=);
  SYCLIFY_UPDATE(%=);
  SYCLIFY_UPDATE(&=);
  SYCLIFY_UPDATE(|=);
  SYCLIFY_UPDATE(^=);
  SYCLIFY_UPDATE(<<=);
  SYCLIFY_UPDATE(>>=);
#undef SYCLIFY_UPDATE
  const device_reference &operator++() const { return *this += 1; }
  const device_reference &operator--() const { return *this -= 1; }
  value_type operator++(int) const {
    const value_type old = *this;
    return *this = old + 1, old;
  }
  value_type operator--(int) const {
    const value_type old = *this;
    return *this = old - 1, old;
  }
  void swap(device_reference other) const {
    const value_type own = *this;
    *this = other, other = own;
  }

private:
  pointer to;
};

/// Prints the item.
template <class T> std::ostream &operator<<(std::ostream &out, device_reference<T> item) {
  const std::remove_cv_t<T> value = item;
  return out << value;
}

/// Exchanges two values, or the items that two references name.
using std::swap;
template <class T> void swap(device_reference<T> &&a, device_reference<T> &&b) { a.swap(b); }
template <class T> void swap(device_reference<T> &a, device_reference<T> &b) { a.swap(b); }

/// Converts between plain and device pointers.
template <class T> device_ptr<T> device_pointer_cast(T *address) { return device_ptr<T>(address); }
template <class T> device_ptr<T> device_pointer_cast(device_ptr<T> address) { return address; }
template <class T> T *raw_pointer_cast(T *address) { return address; }
template <class T, bool Shared> T *raw_pointer_cast(device_ptr<T, Shared> address) { return address.get(); }

} // namespace syclify::algorithms

namespace syclify::detail {

// What a functor is given for an item: a plain reference for a device reference, within tuples too.
template <class Reference> struct unwrap {
  using type = Reference;
  static type from(Reference item) { return static_cast<Reference>(item); }
};
template <class T> struct unwrap<algorithms::device_reference<T>> {
  using type = T &;
  static type from(algorithms::device_reference<T> item) { return *(&item).get(); }
};
template <class... References> struct unwrap<std::tuple<References...>> {
  using type = std::tuple<typename unwrap<References>::type...>;
  static type from(std::tuple<References...> items) {
    return std::apply([](auto &...item) { return type(unwrap<References>::from(item)...); }, items);
  }
};

template <class Iterator>
using value_of = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;
template <class Iterator> using reference_of = decltype(*std::declval<const Iterator &>());

template <class Iterator> decltype(auto) at(const Iterator &first, ptrdiff_t i) {
  using Item = decltype(*(first + i));
  return unwrap<Item>::from(*(first + i));
}

template <class Iterator, class = void> struct system_of {
  using type = algorithms::host_system_tag;
};
template <class Iterator> struct system_of<Iterator, std::void_t<typename Iterator::system>> {
  using type = typename Iterator::system;
};

template <class System, class... Iterators>
constexpr bool any_in = (std::is_same_v<typename system_of<Iterators>::type, System> || ...);

template <class... Iterators>
using common_system =
    std::conditional_t<any_in<algorithms::device_system_tag, Iterators...>, algorithms::device_system_tag,
                       std::conditional_t<any_in<algorithms::host_system_tag, Iterators...>,
                                          algorithms::host_system_tag, algorithms::any_system_tag>>;

} // namespace syclify::detail

namespace syclify::algorithms {

/// The plain reference behind a device reference.
template <class T> T &raw_reference_cast(T &item) { return item; }
template <class T> T &raw_reference_cast(device_reference<T> item) { return *(&item).get(); }

/// Allocates or frees device memory. A failure throws.
template <class T = void> device_ptr<T> device_malloc(size_t count) {
  constexpr size_t size = sizeof(std::conditional_t<std::is_void_v<T>, char, T>);
  T *address = nullptr;
  detail::throw_unless_success(count > SIZE_MAX / size ? error_memory_allocation
                                                       : malloc_device(&address, count * size));
  return device_ptr<T>(address);
}
inline void device_free(device_ptr<void> address) {
  detail::throw_unless_success(free_device(address.get()));
}

} // namespace syclify::algorithms
