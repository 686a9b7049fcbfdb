// CUB's device-wide histograms. They need no oneDPL.
#pragma once

#include <syclify/algorithm_search.hpp>
#include <syclify/detail/two_calls.hpp>

namespace syclify::detail {

// Counts each sample in bin `bin_of(sample)`, if there is one.
template <class In, class Counter, class Bin>
void count_samples(const on_device &on, In in, ptrdiff_t count, Counter *bins, int levels, Bin bin_of) {
  algorithms::fill_n(on, bins, levels - 1, Counter());
  algorithms::for_each_n(on, in, count, [bins, levels, bin_of](auto &sample) mutable {
    if (const ptrdiff_t bin = bin_of(sample); bin >= 0 && bin < levels - 1)
      sycl::atomic_ref<Counter, sycl::memory_order::relaxed, sycl::memory_scope::device>(bins[bin]) += 1;
  });
}

// One channel of an image whose rows are `row_bytes` apart, as a range with no gaps.
template <int Channels, class In> auto channel_of(In in, int channel, ptrdiff_t columns, size_t row_bytes) {
  const ptrdiff_t pitch = row_bytes / sizeof(value_of<In>);
  return algorithms::make_transform_iterator(
      algorithms::counting_iterator<ptrdiff_t>(0), [=](ptrdiff_t i) -> value_of<In> {
        return detail::at(in, i / columns * pitch + i % columns * Channels + channel);
      });
}

} // namespace syclify::detail

namespace syclify::collectives::device_histogram {

/// Counts samples in the `levels - 1` bins between levels that are evenly spread, or are given.
template <class In, class Counter, class Level>
status histogram_even(void *storage, size_t &bytes, In in, Counter *bins, int levels, Level lower,
                      Level upper, ptrdiff_t count, stream s = nullptr, bool = false) {
  using T = std::common_type_t<Level, detail::value_of<In>>;
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::count_samples(
        on, in, count, bins, levels, [levels, lower = T(lower), upper = T(upper)](T sample) -> ptrdiff_t {
          if (!(sample >= lower && sample < upper))
            return -1;
          if constexpr (std::is_integral_v<T>)
            return (uint64_t(sample) - uint64_t(lower)) * (levels - 1) / (uint64_t(upper) - uint64_t(lower));
          else // rounding can reach the upper level
            return std::min<ptrdiff_t>((sample - lower) * (T(levels - 1) / (upper - lower)), levels - 2);
        });
  });
}
template <class In, class Counter, class Level>
status histogram_range(void *storage, size_t &bytes, In in, Counter *bins, int levels, const Level *bounds,
                       ptrdiff_t count, stream s = nullptr, bool = false) {
  return detail::two_calls(storage, bytes, s, [=](auto on) {
    detail::count_samples(on, in, count, bins, levels,
                          [above = detail::searcher<detail::bound::upper>(bounds, levels, std::less<>())](
                              Level sample) mutable { return above(sample) - 1; });
  });
}

/// The same for each of the first `Active` channels of an image's pixels, in rows or in one run.
template <int Channels, int Active, class In, class Counter, class Level>
status multi_histogram_even(void *storage, size_t &bytes, In in, Counter *const *bins, const int *levels,
                            const Level *lower, const Level *upper, ptrdiff_t columns, ptrdiff_t rows,
                            size_t row_bytes, stream s = nullptr, bool = false) {
  status outcome = success;
  for (int c = 0; c < Active && outcome == success; ++c)
    outcome = device_histogram::histogram_even(storage, bytes,
                                               detail::channel_of<Channels>(in, c, columns, row_bytes),
                                               bins[c], levels[c], lower[c], upper[c], columns * rows, s);
  return outcome;
}
template <int Channels, int Active, class In, class Counter, class Level>
status multi_histogram_range(void *storage, size_t &bytes, In in, Counter *const *bins, const int *levels,
                             Level *const *bounds, ptrdiff_t columns, ptrdiff_t rows, size_t row_bytes,
                             stream s = nullptr, bool = false) {
  status outcome = success;
  for (int c = 0; c < Active && outcome == success; ++c)
    outcome = device_histogram::histogram_range(storage, bytes,
                                                detail::channel_of<Channels>(in, c, columns, row_bytes),
                                                bins[c], levels[c], bounds[c], columns * rows, s);
  return outcome;
}
template <int Channels, int Active, class In, class Counter, class Level>
status multi_histogram_even(void *storage, size_t &bytes, In in, Counter *const *bins, const int *levels,
                            const Level *lower, const Level *upper, ptrdiff_t count, stream s = nullptr,
                            bool = false) {
  return device_histogram::multi_histogram_even<Channels, Active>(storage, bytes, in, bins, levels, lower,
                                                                  upper, count, 1, 0, s);
}
template <int Channels, int Active, class In, class Counter, class Level>
status multi_histogram_range(void *storage, size_t &bytes, In in, Counter *const *bins, const int *levels,
                             Level *const *bounds, ptrdiff_t count, stream s = nullptr, bool = false) {
  return device_histogram::multi_histogram_range<Channels, Active>(storage, bytes, in, bins, levels, bounds,
                                                                   count, 1, 0, s);
}

/// The same for rows of single samples.
template <class In, class Counter, class Level>
status histogram_even(void *storage, size_t &bytes, In in, Counter *bins, int levels, Level lower,
                      Level upper, ptrdiff_t columns, ptrdiff_t rows, size_t row_bytes, stream s = nullptr,
                      bool = false) {
  return device_histogram::multi_histogram_even<1, 1>(storage, bytes, in, &bins, &levels, &lower, &upper,
                                                      columns, rows, row_bytes, s);
}
template <class In, class Counter, class Level>
status histogram_range(void *storage, size_t &bytes, In in, Counter *bins, int levels, const Level *bounds,
                       ptrdiff_t columns, ptrdiff_t rows, size_t row_bytes, stream s = nullptr,
                       bool = false) {
  return device_histogram::multi_histogram_range<1, 1>(storage, bytes, in, &bins, &levels, &bounds, columns,
                                                       rows, row_bytes, s);
}

} // namespace syclify::collectives::device_histogram
