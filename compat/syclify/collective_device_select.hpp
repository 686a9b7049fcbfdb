// CUB's device-wide selections, partitions and runs. Each writes how many items it found to `found`.
#pragma once

#include <syclify/algorithm_scan.hpp>
#include <syclify/algorithm_select.hpp>
#include <syclify/detail/two_calls.hpp>

namespace syclify::collectives::device_select {

/// Keeps the items whose flags pass a test, whose flags are set, or that pass a test themselves.
template <class In, class Flags, class Out, class Found, class Test>
status flagged_if(void *storage, size_t &bytes, In in, Flags flags, Out out, Found found, ptrdiff_t count,
                  Test test, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(on, found, algorithms::copy_if(on, in, in + count, flags, out, test) - out);
  });
}
template <class In, class Flags, class Out, class Found>
status flagged(void *storage, size_t &bytes, In in, Flags flags, Out out, Found found, ptrdiff_t count,
               stream s = nullptr, bool = false) {
  return device_select::flagged_if(storage, bytes, in, flags, out, found, count, cast_op<bool>(), s);
}
template <class In, class Out, class Found, class Test>
status passing(void *storage, size_t &bytes, In in, Out out, Found found, ptrdiff_t count, Test test,
               stream s = nullptr, bool = false) {
  return device_select::flagged_if(storage, bytes, in, in, out, found, count, test, s);
}

/// The same in place.
template <class Items, class Flags, class Found, class Test>
status flagged_if(void *storage, size_t &bytes, Items items, Flags flags, Found found, ptrdiff_t count,
                  Test test, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(on, found, detail::compact(on, items, items + count, detail::applied(test, flags)) - items);
  });
}
template <class Items, class Flags, class Found>
status flagged(void *storage, size_t &bytes, Items items, Flags flags, Found found, ptrdiff_t count,
               stream s = nullptr, bool = false) {
  return device_select::flagged_if(storage, bytes, items, flags, found, count, cast_op<bool>(), s);
}
template <class Items, class Found, class Test>
status passing(void *storage, size_t &bytes, Items items, Found found, ptrdiff_t count, Test test,
               stream s = nullptr, bool = false) {
  return device_select::flagged_if(storage, bytes, items, items, found, count, test, s);
}

/// Keeps the first item of each run of equal items or keys.
template <class In, class Out, class Found>
status unique(void *storage, size_t &bytes, In in, Out out, Found found, ptrdiff_t count, stream s = nullptr,
              bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(on, found, algorithms::unique_copy(on, in, in + count, out) - out);
  });
}
template <class Keys, class In, class KeysOut, class Out, class Found, class Equal,
          class = std::enable_if_t<std::is_class_v<Equal>>>
status unique_by_key(void *storage, size_t &bytes, Keys keys, In in, KeysOut keys_out, Out out, Found found,
                     ptrdiff_t count, Equal same, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(on, found,
                algorithms::unique_by_key_copy(on, keys, keys + count, in, keys_out, out, same).first -
                    keys_out);
  });
}
template <class Keys, class In, class KeysOut, class Out, class Found>
status unique_by_key(void *storage, size_t &bytes, Keys keys, In in, KeysOut keys_out, Out out, Found found,
                     ptrdiff_t count, stream s = nullptr, bool = false) {
  return device_select::unique_by_key(storage, bytes, keys, in, keys_out, out, found, count, equality_op(),
                                      s);
}

} // namespace syclify::collectives::device_select

namespace syclify::collectives::device_partition {

/// Writes the chosen items from the front of the output, and the others from its back.
template <class In, class Flags, class Out, class Found>
status flagged(void *storage, size_t &bytes, In in, Flags flags, Out out, Found found, ptrdiff_t count,
               stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    const auto back = algorithms::make_reverse_iterator(out + count);
    detail::put(on, found,
                algorithms::partition_copy(on, in, in + count, flags, out, back, cast_op<bool>()).first -
                    out);
  });
}
template <class In, class Out, class Found, class Test>
status passing(void *storage, size_t &bytes, In in, Out out, Found found, ptrdiff_t count, Test test,
               stream s = nullptr, bool = false) {
  return device_partition::flagged(storage, bytes, in, algorithms::make_transform_iterator(in, test), out,
                                   found, count, s);
}

/// Writes each item to the output of the first of two tests that it passes, or to a third. It finds two
/// counts.
template <class In, class First, class Second, class Rest, class Found, class FirstTest, class SecondTest>
status passing(void *storage, size_t &bytes, In in, First first, Second second, Rest rest, Found found,
               ptrdiff_t count, FirstTest first_test, SecondTest second_test, stream s = nullptr,
               bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    const detail::scratch<detail::value_of<In>, true> others(on, count);
    const auto ends = algorithms::partition_copy(on, in, in + count, first, others.get(), first_test);
    detail::put(on, found, ends.first - first);
    detail::put(on, found + 1,
                algorithms::partition_copy(on, others.get(), ends.second, second, rest, second_test).first -
                    second);
  });
}

} // namespace syclify::collectives::device_partition

namespace syclify::collectives::device_run_length_encode {

/// Writes the item and the length of each run of equal items.
template <class In, class Out, class Lengths, class Found>
status encode(void *storage, size_t &bytes, In in, Out out, Lengths lengths, Found found, ptrdiff_t count,
              stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    const algorithms::constant_iterator<ptrdiff_t> ones(1);
    detail::put(on, found, algorithms::reduce_by_key(on, in, in + count, ones, out, lengths).first - out);
  });
}

/// Writes the offset and the length of each run of two or more equal items.
template <class In, class Offsets, class Lengths, class Found>
status non_trivial_runs(void *storage, size_t &bytes, In in, Offsets offsets, Lengths lengths, Found found,
                        ptrdiff_t count, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    const detail::scratch<ptrdiff_t, true> heads(on, count + 1);
    ptrdiff_t *head = heads.get();
    const ptrdiff_t runs = detail::write_chosen(on, count, detail::run_heads(in, equality_op()),
                                                algorithms::identity<>(), head) -
                           head;
    detail::put(on, head + runs, count);
    const auto out = algorithms::make_zip_iterator(offsets, lengths);
    const auto end = detail::write_chosen(
        on, runs, [head](ptrdiff_t i) { return head[i + 1] - head[i] > 1; },
        [head](ptrdiff_t i) { return std::make_tuple(head[i], head[i + 1] - head[i]); }, out);
    detail::put(on, found, end - out);
  });
}

} // namespace syclify::collectives::device_run_length_encode
