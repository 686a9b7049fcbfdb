// Reduce, scan, select and sort, in a thread or through oneDPL. Every other algorithm is made from these.
#pragma once

#include <syclify/algorithm_elementwise.hpp>
#include <syclify/backend/dpl.hpp>

namespace syclify::detail {

template <class Work> void with_dpl(const on_device &on, Work work) {
  detail::submit_to(on, [&](sycl::queue &queue) { work(oneapi::dpl::execution::device_policy<>(queue)); });
}

template <template <class> class Known, class T, class Functor>
constexpr bool is_known =
    std::is_arithmetic_v<T> && (std::is_same_v<Functor, Known<T>> || std::is_same_v<Functor, Known<void>>);

// oneDPL has faster ways with the standard functors, if it sees them as they are.
template <class T, class Combine> auto for_dpl(const Combine &combine) {
  if constexpr (is_known<std::plus, T, Combine> && !std::is_same_v<T, bool>)
    return std::plus<T>();
  else
    return detail::make_portable<T>(combine);
}

template <class T, class Less> auto order_for_dpl(const Less &less) {
  if constexpr (is_known<std::less, T, Less> || is_known<std::greater, T, Less>)
    return less;
  else
    return detail::make_portable<bool>(less);
}

// Combines `initial` with `value(i)` for each index, in any order.
template <class T, class Value, class Combine>
T fold(in_thread, ptrdiff_t count, Value value, T initial, Combine combine) {
  for (ptrdiff_t i = 0; i < count; ++i)
    initial = detail::call_with(combine, initial, value(i));
  return initial;
}

template <class T, class Value, class Combine>
T fold(const on_device &on, ptrdiff_t count, Value value, T initial, Combine combine) {
  carrier<T> total = initial;
  const oneapi::dpl::counting_iterator<ptrdiff_t> first(0);
  detail::with_dpl(on, [&](auto dpl) {
    total = oneapi::dpl::transform_reduce(dpl, first, first + count, total, detail::for_dpl<T>(combine),
                                          detail::make_portable<T>(value));
  });
  return detail::unboxed(total);
}

// The least index that passes a test, or `count`.
template <class Test> ptrdiff_t first_index(in_thread, ptrdiff_t count, Test passes) {
  ptrdiff_t i = 0;
  while (i < count && !passes(i))
    ++i;
  return i;
}

template <class Test> ptrdiff_t first_index(const on_device &on, ptrdiff_t count, Test passes) {
  // Unlike a reduction, this skips the tests after a match, and is one kernel to compile.
  const scratch<ptrdiff_t, true> least(on, 1, [count](ptrdiff_t) { return count; });
  detail::each_index(on, count, [found = least.get(), passes](ptrdiff_t i) mutable {
    sycl::atomic_ref<ptrdiff_t, sycl::memory_order::relaxed, sycl::memory_scope::device> first(*found);
    if (i < first.load() && passes(i))
      first.fetch_min(i);
  });
  return least.read(0);
}

template <class T, class Combine>
void scan_array(const on_device &on, const T *in, ptrdiff_t count, T *out, Combine combine) {
  carrier<T> *first = detail::as_carriers(const_cast<T *>(in));
  detail::with_dpl(on, [&](auto dpl) {
    oneapi::dpl::inclusive_scan(dpl, first, first + count, detail::as_carriers(out),
                                detail::for_dpl<T>(combine));
  });
}

// Calls `use(i, before, through)` with the prefixes of the values without and with that at `i`. At index 0
// the first means nothing. A value is read before its index is used, so the output may be the input.
template <class T, class Value, class Combine, class Use>
void prefixes_of(in_thread, ptrdiff_t count, Value value, Combine combine, Use use) {
  if (count <= 0)
    return;
  T before = value(0);
  use(0, before, before);
  for (ptrdiff_t i = 1; i < count; ++i) {
    T through = detail::call_with(combine, before, T(value(i)));
    use(i, before, through);
    before = through;
  }
}

template <class T, class Value, class Combine, class Use>
void prefixes_of(const on_device &on, ptrdiff_t count, Value value, Combine combine, Use use) {
  const scratch<T, true> all(on, count, value);
  detail::scan_array(early(on), all.get(), count, all.get(), combine);
  detail::each_index(on, count, [through = all.get(), use](ptrdiff_t i) mutable {
    use(i, through[i - (i > 0)], through[i]);
  });
}

// Calls `use(i, rank, passed)` for each index, with its rank among those that pass the test, or among those
// that fail it. It returns how many pass.
template <class Test, class Use> ptrdiff_t split(in_thread, ptrdiff_t count, Test passes, Use use) {
  ptrdiff_t passed = 0;
  for (ptrdiff_t i = 0; i < count; ++i) {
    if (passes(i))
      use(i, passed++, true);
    else
      use(i, i - passed, false);
  }
  return passed;
}

template <class Test, class Use> ptrdiff_t split(const on_device &on, ptrdiff_t count, Test passes, Use use) {
  const scratch<ptrdiff_t, true> ranks(on, count + 1,
                                       [passes](ptrdiff_t i) mutable { return i > 0 && passes(i - 1); });
  detail::scan_array(early(on), ranks.get(), count + 1, ranks.get(), std::plus<>());
  detail::each_index(on, count, [before = ranks.get(), use](ptrdiff_t i) mutable {
    const bool passed = before[i + 1] != before[i];
    use(i, passed ? before[i] : i - before[i], passed);
  });
  return ranks.read(count);
}

// Writes `value(i)` for each index that passes a test, and returns the end of the output.
template <bool OnDevice, class Test, class Value, class Out>
Out write_chosen(algorithms::policy<OnDevice> on, ptrdiff_t count, Test passes, Value value, Out out) {
  return out +
         detail::split(on, count, passes, [value, out](ptrdiff_t i, ptrdiff_t rank, bool passed) mutable {
           if (passed)
             detail::at(out, rank) = value(i);
         });
}

// Runs `work` on an array that has a range's items, and leaves the result in the range.
template <bool OnDevice, class Iterator, class Work>
void as_array(algorithms::policy<OnDevice> on, Iterator first, ptrdiff_t count, Work work) {
  if constexpr (is_array_of<value_of<Iterator>, Iterator>) {
    work(detail::array_of(first));
  } else {
    scratch<value_of<Iterator>, OnDevice> staged(on, count, detail::items_of(first));
    work(staged.get());
    detail::write_each(on, first, count, detail::items_of(staged.get()));
  }
}

// Sorts keys stably, and any values with them.
template <class Less, class Keys, class... Values>
void sort_range(const on_device &on, ptrdiff_t count, Less less, Keys keys, Values... values) {
  const auto order = detail::order_for_dpl<value_of<Keys>>(less);
  detail::as_array(on, keys, count, [&](auto *key_array) {
    auto *first = detail::as_carriers(key_array);
    if constexpr (sizeof...(Values) == 0)
      detail::with_dpl(on, [&](auto dpl) { oneapi::dpl::stable_sort(dpl, first, first + count, order); });
    else
      detail::as_array(on, values..., count, [&](auto *value_array) {
        detail::with_dpl(on, [&](auto dpl) {
          oneapi::dpl::stable_sort_by_key(dpl, first, first + count, detail::as_carriers(value_array), order);
        });
      });
  });
}

template <class Iterator> void move_back(Iterator first, ptrdiff_t from, ptrdiff_t to) {
  const value_of<Iterator> held = detail::at(first, from);
  for (; from > to; --from)
    detail::at(first, from) = detail::at(first, from - 1);
  detail::at(first, to) = held;
}

template <class Less, class Keys, class... Values>
void sort_range(in_thread on, ptrdiff_t count, Less less, Keys keys, Values... values) {
  using Key = value_of<Keys>;
  const auto precedes = [&](const Key &a, const Key &b) -> bool {
    return less(const_cast<Key &>(a), const_cast<Key &>(b));
  };
#ifdef __SYCL_DEVICE_ONLY__
  // A work-item can neither allocate nor recurse.
  (void)on;
  for (ptrdiff_t i = 1; i < count; ++i) {
    ptrdiff_t place = i;
    while (place > 0 && precedes(detail::at(keys, i), detail::at(keys, place - 1)))
      --place;
    (detail::move_back(keys, i, place), ..., detail::move_back(values, i, place));
  }
#else
  if constexpr (sizeof...(Values) == 0) {
    detail::as_array(on, keys, count, [&](Key *array) { std::stable_sort(array, array + count, precedes); });
  } else {
    using Entry = std::tuple<Key, value_of<Values>...>;
    scratch<Entry, false> entries(
        on, count, [&](ptrdiff_t i) { return Entry(detail::at(keys, i), detail::at(values, i)...); });
    std::stable_sort(entries.get(), entries.get() + count, [&](const Entry &a, const Entry &b) {
      return precedes(std::get<0>(a), std::get<0>(b));
    });
    for (ptrdiff_t i = 0; i < count; ++i) {
      detail::at(keys, i) = std::get<0>(entries.get()[i]);
      ((detail::at(values, i) = std::get<1>(entries.get()[i])), ...);
    }
  }
#endif
}

} // namespace syclify::detail
