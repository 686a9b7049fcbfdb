// CUB's device-wide reductions and scans.
//
// Here and in the other device-wide headers, a call with null storage only sets the size of the storage. A
// call that uses oneDPL returns when its work is done. A last `bool` is older CUB's request to wait and log.
#pragma once

#include <syclify/algorithm_scan.hpp>
#include <syclify/collective_reduce.hpp>
#include <syclify/detail/two_calls.hpp>

namespace syclify::detail {

// The items in the type that CUB accumulates in. An array of that type stays one, for oneDPL's sake.
template <class Combine, class In> auto widened_for(In in) {
  using Total = accumulator<Combine, value_of<In>, In>;
  if constexpr (std::is_same_v<Total, value_of<In>>)
    return in;
  else
    return algorithms::make_transform_iterator(in, collectives::cast_op<Total>());
}

// The pair of an item and its index, and what stands for it in an empty range.
template <class In> using indexed = collectives::key_value_pair<ptrdiff_t, value_of<In>>;

template <class Combine, class In> indexed<In> no_extreme() {
  using limits = collectives::numeric_traits<value_of<In>>;
  return {1, std::is_same_v<Combine, collectives::arg_min_op> ? limits::Max() : limits::Lowest()};
}

template <class Combine, class In> indexed<In> find_extreme(const on_device &on, In in, ptrdiff_t count) {
  if (count <= 0)
    return no_extreme<Combine, In>();
  const collectives::arg_index_input_iterator<In> pairs(in);
  const indexed<In> first = scratch<indexed<In>, true>(on, 1, detail::items_of(pairs)).read(0);
  return detail::fold(on, count, detail::items_of(pairs), first, Combine());
}

template <class Out, class In> auto as_output(const indexed<In> &found) {
  return output_value<Out, collectives::key_value_pair<int, value_of<In>>>(found.key, found.value);
}

// Writes `result(total, empty)` for each segment, where `value(i, begin)` gives what is combined.
template <class T, class Begins, class Ends, class Out, class Value, class Combine, class Result>
void fold_segments(const on_device &on, ptrdiff_t segments, Begins begins, Ends ends, Out out, Value value,
                   Combine combine, Result result) {
  detail::each_segment(
      on, segments, begins, ends,
      [out, value, combine, result](ptrdiff_t segment, ptrdiff_t begin, ptrdiff_t end) mutable {
        // Each work-item folds a run of the items, so the operands stay in order.
        const ptrdiff_t count = std::max<ptrdiff_t>(end - begin, 0), run = count / segment_group + 1;
        const ptrdiff_t first = begin + run * local_linear_id(), last = std::min(first + run, end);
        T total{};
        for (ptrdiff_t i = first; i < last; ++i)
          total = i == first ? T(value(i, begin)) : T(detail::call_with(combine, total, T(value(i, begin))));
        total = collectives::block_reduce<T, segment_group>().Reduce(total, combine, (count + run - 1) / run);
        if (local_linear_id() == 0)
          detail::at(out, segment) = result(total, count == 0);
      });
}

template <class Combine, class In, class Out, class Begins, class Ends>
void find_extremes(const on_device &on, In in, Out out, ptrdiff_t segments, Begins begins, Ends ends) {
  detail::fold_segments<indexed<In>>(
      on, segments, begins, ends, out,
      [in](ptrdiff_t i, ptrdiff_t begin) { return indexed<In>(i - begin, detail::at(in, i)); }, Combine(),
      [](indexed<In> &found, bool empty) {
        return detail::as_output<Out, In>(empty ? no_extreme<Combine, In>() : found);
      });
}

} // namespace syclify::detail

namespace syclify::collectives::device_reduce {

/// Writes the combination of an initial value and the items, or what a functor makes of them.
template <class In, class Out, class Combine, class T>
status reduce(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, Combine combine, T initial,
              stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(
        on, out,
        detail::fold(on, count, detail::items_of(in), detail::accumulator<Combine, T, In>(initial), combine));
  });
}
template <class In, class Out, class Combine, class Functor, class T>
status transform_reduce(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, Combine combine,
                        Functor functor, T initial, stream s = nullptr, bool = false) {
  return device_reduce::reduce(storage, bytes, algorithms::make_transform_iterator(in, functor), out, count,
                               combine, initial, s);
}

/// Writes the sum, the least or the greatest of the items.
template <class In, class Out>
status sum(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr, bool = false) {
  return device_reduce::reduce(storage, bytes, in, out, count, sum_op(),
                               detail::output_value<Out, detail::value_of<In>>{}, s);
}
template <class In, class Out>
status min(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr, bool = false) {
  return device_reduce::reduce(storage, bytes, in, out, count, min_op(),
                               numeric_traits<detail::value_of<In>>::Max(), s);
}
template <class In, class Out>
status max(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr, bool = false) {
  return device_reduce::reduce(storage, bytes, in, out, count, max_op(),
                               numeric_traits<detail::value_of<In>>::Lowest(), s);
}

#define SYCLIFY_EXTREME(name)                                                                                \
  template <class In, class Out>                                                                             \
  status name(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr,             \
              bool = false) {                                                                                \
    return detail::two_calls(storage, bytes, s, [=](auto on) {                                               \
      detail::put(on, out, detail::as_output<Out, In>(detail::find_extreme<name##_op>(on, in, count)));      \
    });                                                                                                      \
  }                                                                                                          \
  template <class In, class Out, class Index, class = std::enable_if_t<detail::is_iterator<Index>>>          \
  status name(void *storage, size_t &bytes, In in, Out out, Index index, ptrdiff_t count,                    \
              stream s = nullptr, bool = false) {                                                            \
    return detail::two_calls(storage, bytes, s, [=](auto on) {                                               \
      const auto found = detail::find_extreme<name##_op>(on, in, count);                                     \
      detail::put(on, out, found.value), detail::put(on, index, found.key);                                  \
    });                                                                                                      \
  }
/// Writes the first of the least or greatest items and its index, as a pair or to two outputs.
SYCLIFY_EXTREME(arg_min)
SYCLIFY_EXTREME(arg_max)
#undef SYCLIFY_EXTREME

/// Writes the key and the combined values of each run of equal keys, and the number of runs.
template <class Keys, class KeysOut, class In, class Out, class Runs, class Combine>
status reduce_by_key(void *storage, size_t &bytes, Keys keys, KeysOut keys_out, In in, Out out, Runs runs,
                     Combine combine, ptrdiff_t count, stream s = nullptr, bool = false) {
  const auto widened = detail::widened_for<Combine>(in);
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::put(
        on, runs,
        algorithms::reduce_by_key(on, keys, keys + count, widened, keys_out, out, equality_op(), combine)
                .first -
            keys_out);
  });
}

} // namespace syclify::collectives::device_reduce

namespace syclify::collectives::device_segmented_reduce {

/// The reductions of `device_reduce`, for each segment `[begins[i], ends[i])`. An index counts from its
/// segment.
template <class In, class Out, class Begins, class Ends, class Combine, class T>
status reduce(void *storage, size_t &bytes, In in, Out out, ptrdiff_t segments, Begins begins, Ends ends,
              Combine combine, T initial, stream s = nullptr, bool = false) {
  using Total = detail::accumulator<Combine, T, In>;
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::fold_segments<Total>(
        on, segments, begins, ends, out, [in](ptrdiff_t i, ptrdiff_t) { return detail::items_of(in)(i); },
        combine,
        [combine = combine, initial = Total(initial)](Total &total, bool empty) mutable {
          return empty ? initial : Total(combine(initial, total));
        });
  });
}

#define SYCLIFY_SEGMENTED(name, ...)                                                                         \
  template <class In, class Out, class Begins, class Ends>                                                   \
  status name(void *storage, size_t &bytes, In in, Out out, ptrdiff_t segments, Begins begins, Ends ends,    \
              stream s = nullptr, bool = false) {                                                            \
    return __VA_ARGS__;                                                                                      \
  }
#define SYCLIFY_FOLD(name, initial)                                                                          \
  SYCLIFY_SEGMENTED(name, device_segmented_reduce::reduce(storage, bytes, in, out, segments, begins, ends,   \
                                                          name##_op(), initial, s))
#define SYCLIFY_EXTREME(name)                                                                                \
  SYCLIFY_SEGMENTED(name, detail::two_calls(storage, bytes, s, [=](auto on) {                                \
                      detail::find_extremes<name##_op>(on, in, out, segments, begins, ends);                 \
                    }))
SYCLIFY_FOLD(sum, (detail::output_value<Out, detail::value_of<In>>{}))
SYCLIFY_FOLD(min, numeric_traits<detail::value_of<In>>::Max())
SYCLIFY_FOLD(max, numeric_traits<detail::value_of<In>>::Lowest())
SYCLIFY_EXTREME(arg_min)
SYCLIFY_EXTREME(arg_max)
#undef SYCLIFY_SEGMENTED
#undef SYCLIFY_FOLD
#undef SYCLIFY_EXTREME

} // namespace syclify::collectives::device_segmented_reduce

namespace syclify::collectives::device_scan {

/// Writes each item's prefix, with or without the item.
template <class In, class Out, class Combine>
status inclusive_scan(void *storage, size_t &bytes, In in, Out out, Combine combine, ptrdiff_t count,
                      stream s = nullptr, bool = false) {
  const auto first = detail::widened_for<Combine>(in);
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::inclusive_scan(on, first, first + count, out, combine);
  });
}
template <class In, class Out, class Combine, class T>
status inclusive_scan_init(void *storage, size_t &bytes, In in, Out out, Combine combine, T initial,
                           ptrdiff_t count, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::inclusive_scan(on, in, in + count, out, initial, combine);
  });
}
template <class In, class Out, class Combine, class T>
status exclusive_scan(void *storage, size_t &bytes, In in, Out out, Combine combine, T initial,
                      ptrdiff_t count, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::exclusive_scan(on, in, in + count, out, detail::accumulator<Combine, T, In>(initial),
                               combine);
  });
}
template <class In, class Out>
status inclusive_sum(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr,
                     bool = false) {
  return device_scan::inclusive_scan(storage, bytes, in, out, sum_op(), count, s);
}
template <class In, class Out>
status exclusive_sum(void *storage, size_t &bytes, In in, Out out, ptrdiff_t count, stream s = nullptr,
                     bool = false) {
  return device_scan::exclusive_scan(storage, bytes, in, out, sum_op(), detail::value_of<In>{}, count, s);
}

/// The same in place.
template <class Items, class Combine>
status inclusive_scan(void *storage, size_t &bytes, Items items, Combine combine, ptrdiff_t count,
                      stream s = nullptr, bool = false) {
  return device_scan::inclusive_scan(storage, bytes, items, items, combine, count, s);
}
template <class Items, class Combine, class T>
status exclusive_scan(void *storage, size_t &bytes, Items items, Combine combine, T initial, ptrdiff_t count,
                      stream s = nullptr, bool = false) {
  return device_scan::exclusive_scan(storage, bytes, items, items, combine, initial, count, s);
}
template <class Items>
status inclusive_sum(void *storage, size_t &bytes, Items items, ptrdiff_t count, stream s = nullptr,
                     bool = false) {
  return device_scan::inclusive_sum(storage, bytes, items, items, count, s);
}
template <class Items>
status exclusive_sum(void *storage, size_t &bytes, Items items, ptrdiff_t count, stream s = nullptr,
                     bool = false) {
  return device_scan::exclusive_sum(storage, bytes, items, items, count, s);
}

/// Scans the values of each run of equal keys.
template <class Keys, class In, class Out, class Combine, class Equal = equality_op>
status inclusive_scan_by_key(void *storage, size_t &bytes, Keys keys, In in, Out out, Combine combine,
                             ptrdiff_t count, Equal same = {}, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::inclusive_scan_by_key(on, keys, keys + count, detail::widened_for<Combine>(in), out, same,
                                      combine);
  });
}
template <class Keys, class In, class Out, class Combine, class T, class Equal = equality_op>
status exclusive_scan_by_key(void *storage, size_t &bytes, Keys keys, In in, Out out, Combine combine,
                             T initial, ptrdiff_t count, Equal same = {}, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    algorithms::exclusive_scan_by_key(on, keys, keys + count, in, out,
                                      detail::accumulator<Combine, T, In>(initial), same, combine);
  });
}
template <class Keys, class In, class Out, class Equal = equality_op>
status inclusive_sum_by_key(void *storage, size_t &bytes, Keys keys, In in, Out out, ptrdiff_t count,
                            Equal same = {}, stream s = nullptr, bool = false) {
  return device_scan::inclusive_scan_by_key(storage, bytes, keys, in, out, sum_op(), count, same, s);
}
template <class Keys, class In, class Out, class Equal = equality_op>
status exclusive_sum_by_key(void *storage, size_t &bytes, Keys keys, In in, Out out, ptrdiff_t count,
                            Equal same = {}, stream s = nullptr, bool = false) {
  return device_scan::exclusive_scan_by_key(storage, bytes, keys, in, out, sum_op(), detail::value_of<In>{},
                                            count, same, s);
}

} // namespace syclify::collectives::device_scan
