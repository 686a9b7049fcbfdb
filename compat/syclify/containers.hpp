// Vectors in host, device and shared memory.
#pragma once

#include <syclify/allocators.hpp>
#include <syclify/iterators.hpp>

#include <stdexcept>

namespace syclify::detail {

// What the vectors share. Items are made, copied and destroyed where they are.
template <class T, class Allocator, class Iterator, class ConstIterator> class basic_vector {
  using where = policy_for<Iterator>;
  static constexpr bool on_host = std::is_same_v<where, in_thread>;
  template <class In> using if_iterator = std::enable_if_t<is_iterator<In>>;

public:
  using value_type = T;
  using allocator_type = Allocator;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using iterator = Iterator;
  using const_iterator = ConstIterator;
  using pointer = Iterator;
  using const_pointer = ConstIterator;
  using reference = reference_of<Iterator>;
  using const_reference = reference_of<ConstIterator>;
  using reverse_iterator = algorithms::reverse_iterator<Iterator>;
  using const_reverse_iterator = algorithms::reverse_iterator<ConstIterator>;

  basic_vector() = default;
  explicit basic_vector(const Allocator &allocator) : allocator(allocator) {}
  explicit basic_vector(size_t count, const Allocator &allocator = {}) : basic_vector(allocator) {
    resize(count);
  }
  basic_vector(size_t count, const T &value, const Allocator &allocator = {}) : basic_vector(allocator) {
    resize(count, value);
  }
  template <class In, class = if_iterator<In>>
  basic_vector(In first, In last, const Allocator &allocator = {}) : basic_vector(allocator) {
    assign(first, last);
  }
  basic_vector(std::initializer_list<T> list) : basic_vector(list.begin(), list.end()) {}
  basic_vector(const basic_vector &other) : basic_vector(other.begin(), other.end(), other.allocator) {}
  basic_vector(basic_vector &&other) noexcept : basic_vector(other.allocator) { swap(other); }
  template <class... Other>
  basic_vector(const basic_vector<Other...> &other) : basic_vector(other.begin(), other.end()) {}
  template <class... Other>
  basic_vector(const std::vector<Other...> &other) : basic_vector(other.begin(), other.end()) {}
  ~basic_vector() {
    clear();
    if (room > 0)
      allocator.deallocate(typename std::allocator_traits<Allocator>::pointer(items), room);
  }

  // An assignment keeps the memory if it is large enough, so pointers to it stay valid.
  basic_vector &operator=(const basic_vector &other) { return this == &other ? *this : assigned(other); }
  basic_vector &operator=(basic_vector &&other) noexcept {
    return basic_vector(std::move(other)).swap(*this), *this;
  }
  basic_vector &operator=(std::initializer_list<T> list) { return assigned(list); }
  template <class... Other> basic_vector &operator=(const basic_vector<Other...> &other) {
    return assigned(other);
  }
  template <class... Other> basic_vector &operator=(const std::vector<Other...> &other) {
    return assigned(other);
  }
  void assign(size_t count, T value) { clear(), resize(count, value); }
  template <class In, class = if_iterator<In>> void assign(In first, In last) {
    clear(), append(first, last);
  }

  iterator begin() { return iterator(items); }
  iterator end() { return begin() + length; }
  const_iterator begin() const { return const_iterator(items); }
  const_iterator end() const { return begin() + length; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
  reverse_iterator rbegin() { return reverse_iterator(end()); }
  reverse_iterator rend() { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
  const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
  const_reverse_iterator crbegin() const { return rbegin(); }
  const_reverse_iterator crend() const { return rend(); }
  pointer data() { return begin(); }
  const_pointer data() const { return begin(); }
  reference operator[](size_t i) { return begin()[i]; }
  const_reference operator[](size_t i) const { return begin()[i]; }
  reference front() { return *begin(); }
  const_reference front() const { return *begin(); }
  reference back() { return end()[-1]; }
  const_reference back() const { return end()[-1]; }

  size_t size() const { return length; }
  size_t capacity() const { return room; }
  size_t max_size() const { return PTRDIFF_MAX / sizeof(T); }
  bool empty() const { return length == 0; }
  Allocator get_allocator() const { return allocator; }

  void reserve(size_t count) {
    if (count > room)
      move_to(std::max(count, 2 * room));
  }
  void shrink_to_fit() { move_to(length); }
  void resize(size_t count) {
    if constexpr (std::is_trivial_v<T> && !on_host) {
      reserve(count);
      if (count > length)
        submit_to(where(),
                  [&](sycl::queue &queue) { queue.memset(items + length, 0, (count - length) * sizeof(T)); });
      length = count;
    } else {
      grow_or_shrink(count, [](T &item) { new (std::addressof(item)) T(); });
    }
  }
  void resize(size_t count, const T &value) {
    grow_or_shrink(count, [value](T &item) { new (std::addressof(item)) T(value); });
  }
  void clear() { truncate(0); }
  void push_back(T value) { append(std::addressof(value), std::addressof(value) + 1); }
  void pop_back() { truncate(length - 1); }

  template <class In, class = if_iterator<In>> iterator insert(const_iterator place, In first, In last) {
    const size_t before = place - cbegin();
    const basic_vector added(first, last), after(place, cend());
    truncate(before), append(added.begin(), added.end()), append(after.begin(), after.end());
    return begin() + before;
  }
  iterator insert(const_iterator place, size_t count, const T &value) {
    const basic_vector added(count, value);
    return insert(place, added.begin(), added.end());
  }
  iterator insert(const_iterator place, const T &value) {
    return insert(place, std::addressof(value), std::addressof(value) + 1);
  }
  iterator erase(const_iterator first, const_iterator last) {
    const size_t before = first - cbegin();
    const basic_vector after(last, cend());
    truncate(before), append(after.begin(), after.end());
    return begin() + before;
  }
  iterator erase(const_iterator place) { return erase(place, place + 1); }

  void swap(basic_vector &other) noexcept {
    std::swap(allocator, other.allocator), std::swap(items, other.items);
    std::swap(length, other.length), std::swap(room, other.room);
  }

private:
  template <class Range> basic_vector &assigned(const Range &range) {
    return assign(range.begin(), range.end()), *this;
  }

  template <class Make> void grow_or_shrink(size_t count, Make make) {
    if (count <= length)
      return truncate(count);
    reserve(count);
    algorithms::for_each_n(where(), items + length, count - length, make);
    length = count;
  }

  void truncate(size_t count) {
    if constexpr (!std::is_trivially_destructible_v<T>)
      algorithms::for_each_n(where(), items + count, length - count, [](T &item) { item.~T(); });
    length = count;
  }

  template <class In> void append(In first, In last) {
    if constexpr (!std::is_base_of_v<std::forward_iterator_tag,
                                     typename std::iterator_traits<In>::iterator_category>) {
      for (; first != last; ++first)
        push_back(*first);
    } else {
      const size_t count = std::distance(first, last);
      reserve(length + count);
      if constexpr (std::is_trivially_copyable_v<T> ||
                    (!on_host && any_in<algorithms::host_system_tag, In>)) {
        algorithms::copy(first, last, end());
      } else if constexpr (!on_host) {
        algorithms::uninitialized_copy(first, last, end());
      } else if constexpr (any_in<algorithms::device_system_tag, In>) {
        std::vector<value_of<In>> staged;
        algorithms::copy(first, last, std::back_inserter(staged));
        std::uninitialized_copy(staged.begin(), staged.end(), end());
      } else {
        std::uninitialized_copy(first, last, end());
      }
      length += count;
    }
  }

  void move_to(size_t count) {
    if (count > max_size())
      throw std::length_error("a vector cannot hold so many items");
    basic_vector moved(allocator);
    if (count > 0)
      moved.items = algorithms::raw_pointer_cast(moved.allocator.allocate(count)), moved.room = count;
    moved.append(cbegin(), cend());
    swap(moved);
  }

  Allocator allocator;
  T *items = nullptr;
  size_t length = 0, room = 0;
};

template <class... A, class... B> bool operator==(const basic_vector<A...> &a, const basic_vector<B...> &b) {
  const auto on_host = [](const auto &vector) {
    std::vector<typename std::decay_t<decltype(vector)>::value_type> items;
    return algorithms::copy(vector.begin(), vector.end(), std::back_inserter(items)), items;
  };
  const auto left = on_host(a);
  const auto right = on_host(b);
  return std::equal(left.begin(), left.end(), right.begin(), right.end());
}
template <class... A, class... B> bool operator==(const basic_vector<A...> &a, const std::vector<B...> &b) {
  std::vector<typename basic_vector<A...>::value_type> items;
  algorithms::copy(a.begin(), a.end(), std::back_inserter(items));
  return std::equal(items.begin(), items.end(), b.begin(), b.end());
}
template <class... A, class... B> bool operator==(const std::vector<A...> &a, const basic_vector<B...> &b) {
  return b == a;
}
template <class... A, class Other>
auto operator!=(const basic_vector<A...> &a, const Other &b) -> decltype(a == b) {
  return !(a == b);
}
template <class... A, class... B> bool operator!=(const std::vector<A...> &a, const basic_vector<B...> &b) {
  return !(b == a);
}

} // namespace syclify::detail

namespace syclify::algorithms {

/// Vectors that can be made from and assigned to each other, and from a `std::vector`.
template <class T, class Allocator = std::allocator<T>>
class host_vector : public detail::basic_vector<T, Allocator, T *, const T *> {
public:
  using host_vector::basic_vector::basic_vector;
  using host_vector::basic_vector::operator=;
};
template <class T, class Allocator = device_allocator<T>>
class device_vector : public detail::basic_vector<T, Allocator, device_ptr<T>, device_ptr<const T>> {
public:
  using device_vector::basic_vector::basic_vector;
  using device_vector::basic_vector::operator=;
};
template <class T, class Allocator = universal_allocator<T>>
class universal_vector : public detail::basic_vector<T, Allocator, universal_ptr<T>, universal_ptr<const T>> {
public:
  using universal_vector::basic_vector::basic_vector;
  using universal_vector::basic_vector::operator=;
};
template <class T> using pinned_vector = universal_vector<T, pinned_allocator<T>>;

template <class T> host_vector(std::initializer_list<T>) -> host_vector<T>;
template <class T> device_vector(std::initializer_list<T>) -> device_vector<T>;
template <class T> universal_vector(std::initializer_list<T>) -> universal_vector<T>;

} // namespace syclify::algorithms
