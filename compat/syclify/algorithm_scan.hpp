// Prefixes of a range, and prefixes and totals of its runs of equal keys.
#pragma once

#include <syclify/detail/primitives.hpp>

namespace syclify::detail {

template <class T, bool OnDevice, class Value, class Out, class Combine>
Out scan_inclusive(algorithms::policy<OnDevice> on, ptrdiff_t count, Value value, Out out, Combine combine) {
  detail::prefixes_of<T>(on, count, value, combine,
                         [out](ptrdiff_t i, T &, T &through) { detail::at(out, i) = through; });
  return out + count;
}

template <class T, bool OnDevice, class Value, class Out, class Combine>
Out scan_seeded(algorithms::policy<OnDevice> on, ptrdiff_t count, Value value, Out out, T initial,
                Combine combine) {
  using Total = std::decay_t<std::invoke_result_t<Combine &, T &, decltype(value(0)) &>>;
  auto seeded = [value, initial, combine](ptrdiff_t i) mutable {
    return i == 0 ? Total(detail::call_with(combine, initial, value(i))) : Total(value(i));
  };
  return detail::scan_inclusive<Total>(on, count, seeded, out, combine);
}

template <class T, bool OnDevice, class Value, class Out, class Combine>
Out scan_exclusive(algorithms::policy<OnDevice> on, ptrdiff_t count, Value value, Out out, T initial,
                   Combine combine) {
  detail::prefixes_of<T>(on, count, value, combine,
                         [out, initial, combine](ptrdiff_t i, T &before, T &) mutable {
                           detail::at(out, i) = i == 0 ? initial : T(combine(initial, before));
                         });
  return out + count;
}

// A prefix within a run, and the number of runs that begin up to it.
template <class T> struct run_prefix {
  ptrdiff_t runs;
  T value;
};

// Calls `use(i, before, through)` with prefixes that begin afresh at each head of a run.
template <class T, bool OnDevice, class Heads, class Value, class Combine, class Use>
void run_prefixes_of(algorithms::policy<OnDevice> on, ptrdiff_t count, Heads is_head, Value value,
                     Combine combine, Use use) {
  detail::prefixes_of<run_prefix<T>>(
      on, count, [is_head, value](ptrdiff_t i) mutable { return run_prefix<T>{is_head(i), T(value(i))}; },
      [combine](run_prefix<T> &a, run_prefix<T> &b) mutable {
        return run_prefix<T>{a.runs + b.runs, b.runs ? b.value : T(combine(a.value, b.value))};
      },
      use);
}

// The heads of runs, found before any output is written, since that may overwrite the keys.
template <bool OnDevice, class Keys, class Equal> struct found_heads : scratch<bool, OnDevice> {
  found_heads(algorithms::policy<OnDevice> on, Keys keys, ptrdiff_t count, Equal same)
      : scratch<bool, OnDevice>(on, count, detail::run_heads(keys, same)) {}
  auto test() { return detail::items_of(this->get()); }
};

} // namespace syclify::detail

namespace syclify::algorithms {

/// Writes each item's prefix, with or without the item. The output may be the input.
template <bool D, class In, class Out, class Combine = std::plus<>>
Out inclusive_scan(policy<D> on, In first, In last, Out out, Combine combine = {}) {
  using T = detail::value_of<In>;
  if constexpr (D && detail::is_array_of<T, In> && detail::is_array_of<T, Out>)
    return detail::scan_array<T>(on, detail::array_of(first), last - first, detail::array_of(out), combine),
           out + (last - first);
  else
    return detail::scan_inclusive<T>(on, last - first, detail::items_of(first), out, combine);
}
template <bool D, class In, class Out, class T, class Combine>
Out inclusive_scan(policy<D> on, In first, In last, Out out, T initial, Combine combine) {
  return detail::scan_seeded(on, last - first, detail::items_of(first), out, initial, combine);
}
template <bool D, class In, class Out, class T = detail::value_of<In>, class Combine = std::plus<>>
Out exclusive_scan(policy<D> on, In first, In last, Out out, T initial = T(), Combine combine = {}) {
  if constexpr (D && std::is_arithmetic_v<T> && detail::is_array_of<T, In> && detail::is_array_of<T, Out>) {
    T *in = const_cast<T *>(detail::array_of(first));
    detail::with_dpl(on, [&](auto dpl) {
      oneapi::dpl::exclusive_scan(dpl, in, in + (last - first), detail::array_of(out), initial,
                                  detail::for_dpl<T>(combine));
    });
    return out + (last - first);
  } else {
    return detail::scan_exclusive(on, last - first, detail::items_of(first), out, initial, combine);
  }
}

/// Scans what a functor makes of the items.
template <bool D, class In, class Out, class Functor, class Combine>
Out transform_inclusive_scan(policy<D> on, In first, In last, Out out, Functor functor, Combine combine) {
  auto value = detail::applied(functor, first);
  return detail::scan_inclusive<decltype(value(0))>(on, last - first, value, out, combine);
}
template <bool D, class In, class Out, class Functor, class T, class Combine>
Out transform_inclusive_scan(policy<D> on, In first, In last, Out out, Functor functor, T initial,
                             Combine combine) {
  return detail::scan_seeded(on, last - first, detail::applied(functor, first), out, initial, combine);
}
template <bool D, class In, class Out, class Functor, class T, class Combine>
Out transform_exclusive_scan(policy<D> on, In first, In last, Out out, Functor functor, T initial,
                             Combine combine) {
  return detail::scan_exclusive(on, last - first, detail::applied(functor, first), out, initial, combine);
}

/// Scans the values of each run of equal keys.
template <bool D, class Keys, class In, class Out, class Equal = std::equal_to<>, class Combine = std::plus<>>
Out inclusive_scan_by_key(policy<D> on, Keys keys, Keys keys_end, In in, Out out, Equal same = {},
                          Combine combine = {}) {
  detail::found_heads heads(on, keys, keys_end - keys, same);
  detail::run_prefixes_of<detail::value_of<In>>(
      on, keys_end - keys, heads.test(), detail::items_of(in), combine,
      [out](ptrdiff_t i, auto &, auto &through) { detail::at(out, i) = through.value; });
  return out + (keys_end - keys);
}
template <bool D, class Keys, class In, class Out, class T = detail::value_of<In>,
          class Equal = std::equal_to<>, class Combine = std::plus<>>
Out exclusive_scan_by_key(policy<D> on, Keys keys, Keys keys_end, In in, Out out, T initial = T(),
                          Equal same = {}, Combine combine = {}) {
  detail::found_heads heads(on, keys, keys_end - keys, same);
  detail::run_prefixes_of<T>(
      on, keys_end - keys, heads.test(), detail::items_of(in), combine,
      [out, initial, combine, is_head = heads.test()](ptrdiff_t i, auto &before, auto &) mutable {
        detail::at(out, i) = is_head(i) ? initial : T(combine(initial, before.value));
      });
  return out + (keys_end - keys);
}

/// Writes the first key and the combined values of each run of equal keys.
template <bool D, class Keys, class In, class KeysOut, class Out, class Equal = std::equal_to<>,
          class Combine = std::plus<>>
std::pair<KeysOut, Out> reduce_by_key(policy<D> on, Keys keys, Keys keys_end, In in, KeysOut keys_out,
                                      Out out, Equal same = {}, Combine combine = {}) {
  const ptrdiff_t count = keys_end - keys;
  detail::found_heads heads(on, keys, count, same);
  detail::run_prefixes_of<detail::value_of<In>>(
      on, count, heads.test(), detail::items_of(in), combine,
      [out, count, is_head = heads.test()](ptrdiff_t i, auto &, auto &through) {
        if (i + 1 == count || is_head(i + 1))
          detail::at(out, through.runs - 1) = through.value;
      });
  detail::scratch<detail::value_of<Keys>, D> kept(on, count, detail::items_of(keys));
  const KeysOut end = detail::write_chosen(on, count, heads.test(), detail::items_of(kept.get()), keys_out);
  return {end, out + (end - keys_out)};
}

SYCLIFY_CHOOSE_POLICY(inclusive_scan)
SYCLIFY_CHOOSE_POLICY(exclusive_scan)
SYCLIFY_CHOOSE_POLICY(transform_inclusive_scan)
SYCLIFY_CHOOSE_POLICY(transform_exclusive_scan)
SYCLIFY_CHOOSE_POLICY(inclusive_scan_by_key)
SYCLIFY_CHOOSE_POLICY(exclusive_scan_by_key)
SYCLIFY_CHOOSE_POLICY(reduce_by_key)

} // namespace syclify::algorithms
