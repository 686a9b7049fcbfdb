// The bases from which fancy iterators are made, and their traits.
#pragma once

#include <syclify/device_pointer.hpp>

namespace syclify::algorithms {

/// Stands for a template argument that is worked out from the others.
struct use_default {};

/// An iterator's types.
template <class Iterator> struct iterator_value {
  using type = detail::value_of<Iterator>;
};
template <class Iterator> struct iterator_reference {
  using type = typename std::iterator_traits<Iterator>::reference;
};
template <class Iterator> struct iterator_difference {
  using type = typename std::iterator_traits<Iterator>::difference_type;
};
template <class Iterator> using iterator_system = detail::system_of<Iterator>;
template <class Iterator> using iterator_value_t = typename iterator_value<Iterator>::type;
template <class Iterator> using iterator_reference_t = typename iterator_reference<Iterator>::type;
template <class Iterator> using iterator_difference_t = typename iterator_difference<Iterator>::type;
template <class Iterator> using iterator_system_t = typename iterator_system<Iterator>::type;

/// The friend through which an iterator's private `dereference`, `advance` and the like are called.
class iterator_core_access {
public:
  template <class It> static typename It::reference dereference(const It &it) { return it.dereference(); }
  template <class It> static void increment(It &it) { it.increment(); }
  template <class It> static void decrement(It &it) { it.decrement(); }
  template <class It> static void advance(It &it, typename It::difference_type n) { it.advance(n); }
  template <class It> static bool equal(const It &a, const It &b) { return a.equal(b); }
  template <class It> static auto distance(const It &from, const It &to) { return from.distance_to(to); }
};

/// Gives `Derived` every operator of a random-access iterator.
template <class Derived, class Value, class System, class Traversal, class Reference,
          class Difference = ptrdiff_t>
class iterator_facade {
  using core = iterator_core_access;
  Derived &self() { return static_cast<Derived &>(*this); }
  const Derived &self() const { return static_cast<const Derived &>(*this); }

public:
  using value_type = std::remove_cv_t<Value>;
  using reference = Reference;
  using pointer = void;
  using difference_type = Difference;
  using iterator_category = std::random_access_iterator_tag;
  using system = System;

  Reference operator*() const { return core::dereference(self()); }
  Reference operator[](Difference n) const { return *(self() + n); }
  Derived &operator++() { return core::increment(self()), self(); }
  Derived &operator--() { return core::decrement(self()), self(); }
  Derived &operator+=(Difference n) { return core::advance(self(), n), self(); }
  Derived &operator-=(Difference n) { return *this += -n; }
  Derived operator++(int) {
    Derived old = self();
    return ++*this, old;
  }
  Derived operator--(int) {
    Derived old = self();
    return --*this, old;
  }
  friend Derived operator+(Derived it, Difference n) { return it += n; }
  friend Derived operator+(Difference n, Derived it) { return it += n; }
  friend Derived operator-(Derived it, Difference n) { return it -= n; }
  friend Difference operator-(const Derived &a, const Derived &b) { return core::distance(b, a); }
  friend bool operator==(const Derived &a, const Derived &b) { return core::equal(a, b); }
  friend bool operator!=(const Derived &a, const Derived &b) { return !(a == b); }
  friend bool operator<(const Derived &a, const Derived &b) { return a - b < 0; }
  friend bool operator>(const Derived &a, const Derived &b) { return b < a; }
  friend bool operator<=(const Derived &a, const Derived &b) { return !(b < a); }
  friend bool operator>=(const Derived &a, const Derived &b) { return !(a < b); }
};

} // namespace syclify::algorithms

namespace syclify::detail {

template <class T> struct given_type {
  using type = T;
};

// `Given`, unless that asks for the default, which is only then worked out.
template <class Given, class Default>
using or_default = typename std::conditional_t<std::is_same_v<Given, algorithms::use_default>, Default,
                                               given_type<Given>>::type;

} // namespace syclify::detail

namespace syclify::algorithms {

/// An iterator that moves as `Base` does, except where `Derived` says otherwise.
template <class Derived, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default, class Difference = use_default>
class iterator_adaptor
    : public iterator_facade<Derived, detail::or_default<Value, iterator_value<Base>>,
                             detail::or_default<System, iterator_system<Base>>, Traversal,
                             detail::or_default<Reference, iterator_reference<Base>>,
                             detail::or_default<Difference, detail::given_type<ptrdiff_t>>> {
public:
  using base_type = Base;
  iterator_adaptor() = default;
  explicit iterator_adaptor(const Base &base) : position(base) {}
  const Base &base() const { return position; }

protected:
  const Base &base_reference() const { return position; }
  Base &base_reference() { return position; }

private:
  friend class iterator_core_access;
  decltype(auto) dereference() const { return *position; }
  void increment() { ++position; }
  void decrement() { --position; }
  void advance(ptrdiff_t n) { position += n; }
  bool equal(const iterator_adaptor &other) const { return position == other.position; }
  ptrdiff_t distance_to(const iterator_adaptor &other) const {
    if constexpr (std::is_integral_v<Base>)
      return ptrdiff_t(other.position) - ptrdiff_t(position);
    else
      return other.position - position;
  }

  Base position{};
};

} // namespace syclify::algorithms
