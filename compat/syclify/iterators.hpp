// Iterators that count, repeat, transform, permute, zip or discard their items.
#pragma once

#include <syclify/collectives.hpp>
#include <syclify/iterator_adaptor.hpp>

namespace syclify::detail {

template <class Derived, class Base, class Value, class System, class Reference>
using adaptor =
    algorithms::iterator_adaptor<Derived, Base, Value, System, algorithms::use_default, Reference>;

template <class From, class To> using if_converts = std::enable_if_t<std::is_convertible_v<From, To>>;

template <class System> using or_any = or_default<System, given_type<algorithms::any_system_tag>>;

// It lets an iterator that holds a lambda be assigned.
template <class Functor> struct assignable {
  assignable() = default;
  assignable(const Functor &functor) : functor(functor) {}
  assignable(const assignable &) = default;
  assignable &operator=(const assignable &other) {
    if (this != &other)
      functor.~Functor(), new (&functor) Functor(other.functor);
    return *this;
  }
  mutable Functor functor;
};

template <class Functor, class Iterator> struct transformed {
  using type = std::invoke_result_t<Functor &, typename unwrap<reference_of<Iterator>>::type &>;
};

// Passes what is assigned to it to a function.
template <class Write> struct sink {
  Write write;
  template <class T> const sink &operator=(const T &value) const { return write(value), *this; }
};

template <class Functor, class Iterator> struct write_transformed {
  Iterator to;
  mutable Functor functor;
  template <class T> void operator()(const T &value) const { *to = functor(value); }
};

template <class Functor> struct write_at_index {
  ptrdiff_t index;
  mutable Functor functor;
  template <class T> void operator()(const T &value) const { functor(index, value); }
};

// An item that is read through one functor, and written through another.
template <class Read, class Write, class Iterator> struct transformed_item {
  using value_type = std::decay_t<std::invoke_result_t<Read &, value_of<Iterator> &>>;

  transformed_item(Read read, write_transformed<Write, Iterator> write) : read(read), write(write) {}
  transformed_item(const transformed_item &) = default;

  operator value_type() const {
    value_of<Iterator> item = *write.to;
    return read(item);
  }
  template <class T> const transformed_item &operator=(const T &value) const { return write(value), *this; }
  const transformed_item &operator=(const transformed_item &other) const { return *this = value_type(other); }

  mutable Read read;
  write_transformed<Write, Iterator> write;
};

// A `Reference` to a value, or a tuple of references to its parts.
template <class Reference> struct refer {
  template <class Value> static Reference to(Value &value) { return value; }
};
template <class... References> struct refer<std::tuple<References...>> {
  template <class Values> static std::tuple<References...> to(Values &values) {
    return std::apply([](auto &...part) { return std::tuple<References...>(refer<References>::to(part)...); },
                      values);
  }
};

// It takes any value and keeps none.
struct discarded {
  discarded() = default;
  template <class T> discarded(const T &) {}
};

} // namespace syclify::detail

namespace syclify::algorithms {

/// The numbers from one on.
template <class T, class System = use_default, class Traversal = use_default, class Difference = use_default>
class counting_iterator : public detail::adaptor<counting_iterator<T, System, Traversal, Difference>, T, T,
                                                 detail::or_any<System>, T> {
public:
  counting_iterator() = default;
  explicit counting_iterator(T first) : counting_iterator::iterator_adaptor(first) {}
  template <class Other>
  counting_iterator(const counting_iterator<T, Other> &other) : counting_iterator(other.base()) {}
  T dereference() const { return this->base(); }
};
template <class T> counting_iterator<T> make_counting_iterator(T first) {
  return counting_iterator<T>(first);
}

/// One value, again and again.
template <class T, class Index = use_default, class System = use_default>
class constant_iterator
    : public detail::adaptor<constant_iterator<T, Index, System>, ptrdiff_t, T, detail::or_any<System>, T> {
public:
  constant_iterator() = default;
  constant_iterator(const T &value, ptrdiff_t index = 0)
      : constant_iterator::iterator_adaptor(index), item(value) {}
  const T &value() const { return item; }
  T dereference() const { return item; }

private:
  T item{};
};
template <class T> constant_iterator<T> make_constant_iterator(T value, ptrdiff_t index = 0) {
  return {value, index};
}

/// An output that keeps nothing.
template <class System = use_default>
struct discard_iterator : detail::adaptor<discard_iterator<System>, ptrdiff_t, detail::discarded,
                                          detail::or_any<System>, detail::discarded> {
  discard_iterator(ptrdiff_t index = 0) : discard_iterator::iterator_adaptor(index) {}
  detail::discarded dereference() const { return {}; }
};
inline discard_iterator<> make_discard_iterator(ptrdiff_t index = 0) { return index; }

/// What a functor makes of each item of another iterator.
template <class Functor, class Iterator, class Reference = use_default, class Value = use_default>
class transform_iterator
    : public detail::adaptor<
          transform_iterator<Functor, Iterator, Reference, Value>, Iterator,
          detail::or_default<
              Value, std::decay<detail::or_default<Reference, detail::transformed<Functor, Iterator>>>>,
          use_default, detail::or_default<Reference, detail::transformed<Functor, Iterator>>> {
public:
  transform_iterator() = default;
  transform_iterator(const Iterator &base, Functor functor)
      : transform_iterator::iterator_adaptor(base), held(functor) {}
  explicit transform_iterator(const Iterator &base) : transform_iterator(base, Functor()) {}
  template <class Other, class... Rest, class = detail::if_converts<Other, Iterator>>
  transform_iterator(const transform_iterator<Functor, Other, Rest...> &other)
      : transform_iterator(other.base(), other.functor()) {}
  Functor functor() const { return held.functor; }

  typename transform_iterator::iterator_facade::reference dereference() const {
#ifndef __SYCL_DEVICE_ONLY__
    // The host reads a copy of a device's item. A functor that gives a reference needs the item itself.
    if constexpr (detail::any_in<device_system_tag, Iterator> &&
                  !std::is_reference_v<typename transform_iterator::reference>) {
      detail::value_of<Iterator> copy = *this->base();
      auto &&item = detail::refer<decltype(detail::at(this->base(), 0))>::to(copy);
      return held.functor(item);
    }
#endif
    auto &&item = detail::at(this->base(), 0);
    return held.functor(item);
  }

private:
  detail::assignable<Functor> held;
};
template <class Functor, class Iterator>
transform_iterator<Functor, Iterator> make_transform_iterator(Iterator base, Functor functor) {
  return {base, functor};
}

/// An output that writes what a functor makes of each value.
template <class Functor, class Iterator>
class transform_output_iterator
    : public detail::adaptor<transform_output_iterator<Functor, Iterator>, Iterator, use_default, use_default,
                             detail::sink<detail::write_transformed<Functor, Iterator>>> {
public:
  transform_output_iterator() = default;
  transform_output_iterator(const Iterator &base, Functor functor)
      : transform_output_iterator::iterator_adaptor(base), held(functor) {}
  detail::sink<detail::write_transformed<Functor, Iterator>> dereference() const {
    return {{this->base(), held.functor}};
  }

private:
  detail::assignable<Functor> held;
};
template <class Functor, class Iterator>
transform_output_iterator<Functor, Iterator> make_transform_output_iterator(Iterator base, Functor functor) {
  return {base, functor};
}

/// Items that are read through one functor, and written through another.
template <class Read, class Write, class Iterator>
class transform_input_output_iterator
    : public detail::adaptor<transform_input_output_iterator<Read, Write, Iterator>, Iterator,
                             typename detail::transformed_item<Read, Write, Iterator>::value_type,
                             use_default, detail::transformed_item<Read, Write, Iterator>> {
public:
  transform_input_output_iterator() = default;
  transform_input_output_iterator(const Iterator &base, Read read, Write write)
      : transform_input_output_iterator::iterator_adaptor(base), read(read), write(write) {}

  detail::transformed_item<Read, Write, Iterator> dereference() const {
    return {read.functor, {this->base(), write.functor}};
  }

private:
  detail::assignable<Read> read;
  detail::assignable<Write> write;
};
template <class Read, class Write, class Iterator>
transform_input_output_iterator<Read, Write, Iterator>
make_transform_input_output_iterator(Iterator base, Read read, Write write) {
  return {base, read, write};
}

/// An output that calls a functor with each index and value.
template <class Functor>
class tabulate_output_iterator
    : public detail::adaptor<tabulate_output_iterator<Functor>, ptrdiff_t, detail::discarded, any_system_tag,
                             detail::sink<detail::write_at_index<Functor>>> {
public:
  tabulate_output_iterator(Functor functor = {}) : held(functor) {}
  detail::sink<detail::write_at_index<Functor>> dereference() const { return {{this->base(), held.functor}}; }

private:
  detail::assignable<Functor> held;
};
template <class Functor> tabulate_output_iterator<Functor> make_tabulate_output_iterator(Functor functor) {
  return functor;
}

/// The items of one iterator at the indices that another gives.
template <class Items, class Indices>
class permutation_iterator
    : public detail::adaptor<permutation_iterator<Items, Indices>, Indices, detail::value_of<Items>,
                             detail::common_system<Items, Indices>, detail::reference_of<Items>> {
public:
  permutation_iterator() = default;
  permutation_iterator(Items items, Indices indices)
      : permutation_iterator::iterator_adaptor(indices), items(items) {}
  template <class A, class B, class = detail::if_converts<A, Items>, class = detail::if_converts<B, Indices>>
  permutation_iterator(const permutation_iterator<A, B> &other)
      : permutation_iterator(other.items, other.base()) {}
  detail::reference_of<Items> dereference() const {
    return *(items + detail::value_of<Indices>(*this->base()));
  }

private:
  template <class, class> friend class permutation_iterator;

  Items items{};
};
template <class Items, class Indices>
permutation_iterator<Items, Indices> make_permutation_iterator(Items items, Indices indices) {
  return {items, indices};
}

/// The items before a place, from last to first.
template <class Iterator>
class reverse_iterator : public iterator_adaptor<reverse_iterator<Iterator>, Iterator> {
public:
  reverse_iterator() = default;
  explicit reverse_iterator(Iterator end) : reverse_iterator::iterator_adaptor(end) {}
  template <class Other, class = detail::if_converts<Other, Iterator>>
  reverse_iterator(const reverse_iterator<Other> &other) : reverse_iterator(Iterator(other.base())) {}
  decltype(auto) dereference() const { return *std::prev(this->base()); }
  void increment() { --this->base_reference(); }
  void decrement() { ++this->base_reference(); }
  void advance(ptrdiff_t n) { this->base_reference() -= n; }
  ptrdiff_t distance_to(const reverse_iterator &other) const { return this->base() - other.base(); }
};
template <class Iterator> reverse_iterator<Iterator> make_reverse_iterator(Iterator end) {
  return reverse_iterator<Iterator>(end);
}

/// Tuples of the items that several iterators have at one place.
template <class Tuple> class zip_iterator;
template <class... Iterators>
class zip_iterator<std::tuple<Iterators...>>
    : public iterator_facade<zip_iterator<std::tuple<Iterators...>>,
                             std::tuple<detail::value_of<Iterators>...>, detail::common_system<Iterators...>,
                             use_default, std::tuple<detail::reference_of<Iterators>...>> {
  using references = std::tuple<detail::reference_of<Iterators>...>;

public:
  using iterator_tuple = std::tuple<Iterators...>;
  zip_iterator() = default;
  zip_iterator(iterator_tuple iterators) : iterators(iterators) {}
  template <class... Others, class = std::enable_if_t<(std::is_convertible_v<Others, Iterators> && ...)>>
  zip_iterator(const zip_iterator<std::tuple<Others...>> &other) : iterators(other.get_iterator_tuple()) {}
  const iterator_tuple &get_iterator_tuple() const { return iterators; }

  references dereference() const {
    return std::apply([](auto &...each) { return references(*each...); }, iterators);
  }
  void increment() { advance(1); }
  void decrement() { advance(-1); }
  void advance(ptrdiff_t n) {
    std::apply([n](auto &...each) { (std::advance(each, n), ...); }, iterators);
  }
  bool equal(const zip_iterator &other) const {
    return std::get<0>(iterators) == std::get<0>(other.iterators);
  }
  ptrdiff_t distance_to(const zip_iterator &other) const {
    return std::get<0>(other.iterators) - std::get<0>(iterators);
  }

private:
  iterator_tuple iterators;
};
template <class... Iterators>
zip_iterator(std::tuple<Iterators...>) -> zip_iterator<std::tuple<Iterators...>>;
template <class... Iterators>
zip_iterator<std::tuple<Iterators...>> make_zip_iterator(std::tuple<Iterators...> iterators) {
  return iterators;
}
template <class... Iterators>
zip_iterator<std::tuple<Iterators...>> make_zip_iterator(Iterators... iterators) {
  return std::tuple<Iterators...>(iterators...);
}

} // namespace syclify::algorithms

namespace syclify::collectives {

/// CUB's names for iterators. A cache hint changes nothing.
template <class T, class = ptrdiff_t> using counting_input_iterator = algorithms::counting_iterator<T>;
template <class T, class = ptrdiff_t> using constant_input_iterator = algorithms::constant_iterator<T>;
template <class = ptrdiff_t> using discard_output_iterator = algorithms::discard_iterator<>;
template <class T, class Functor, class Iterator, class = ptrdiff_t>
using transform_input_iterator = algorithms::transform_iterator<Functor, Iterator, T>;
template <cache_load_modifier, class T, class = ptrdiff_t>
using hinted_input_iterator = algorithms::device_ptr<const T, true>;
template <cache_store_modifier, class T, class = ptrdiff_t>
using hinted_output_iterator = algorithms::device_ptr<T, true>;

/// Each item of another iterator, with its index as the key.
template <class Iterator, class Index = ptrdiff_t, class T = detail::value_of<Iterator>>
class arg_index_input_iterator
    : public detail::adaptor<arg_index_input_iterator<Iterator, Index, T>, ptrdiff_t,
                             key_value_pair<Index, T>, detail::common_system<Iterator>,
                             key_value_pair<Index, T>> {
public:
  arg_index_input_iterator(Iterator items, ptrdiff_t index = 0)
      : arg_index_input_iterator::iterator_adaptor(index), items(items) {}
  key_value_pair<Index, T> dereference() const { return {Index(this->base()), items[this->base()]}; }

private:
  Iterator items;
};

} // namespace syclify::collectives
