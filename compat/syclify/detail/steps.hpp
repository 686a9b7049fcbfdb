// The steps from which algorithms are made: loops, temporary memory, and functors of an index.
#pragma once

#include <syclify/execution.hpp>
#include <syclify/launch.hpp>

#include <vector>

namespace syclify::detail {

// It is no template, because a program has one call of it for each of many kernels.
[[gnu::noinline]] inline void submit_command(const on_device &on, const command &work, bool capturable) {
  if (on.queue)
    return work(*on.queue);
  throw_unless_success(guarded([&] {
    stream_state &stream = resolve(on.stream);
    if (!capturable)
      refuse_capture(stream);
    enqueue(stream, work);
    if (on.waits)
      synchronize(stream);
    return success;
  }));
}

// Gives work to the policy's stream. Only work that owns all it needs may be captured.
template <bool Capturable = false, class Work> void submit_to(const on_device &on, Work work) {
  submit_command(on, command::of(work), Capturable);
}

// The policy for a step that need not be waited for, since a later one will be.
inline in_thread early(in_thread on) { return on; }
inline on_device early(on_device on) { return on.waits = false, on; }

template <class Body, uint64_t Unit = backend::this_unit>
void launch_groups(sycl::queue &queue, size_t groups, size_t size, const Body &body) {
  backend::launch<false>(queue, sycl::nd_range<3>({1, 1, groups * size}, {1, 1, size}), 0,
                         kernel<Body, Unit, layout::any, 0>{{}, body});
}

// Calls `body` with each index below `count`: in order in a thread, and in any order on a device.
template <class Body> void each_index(in_thread, ptrdiff_t count, Body body) {
  for (ptrdiff_t i = 0; i < count; ++i)
    body(i);
}

template <class Body> void each_index(const on_device &on, ptrdiff_t count, Body body) {
  // A kernel's ids must fit an int.
  static constexpr ptrdiff_t group = 256, launch = ptrdiff_t(1) << 30;
  const auto call = detail::make_portable<bool>([body](ptrdiff_t i) mutable { return (void)body(i), true; });
  detail::submit_to<true>(on, [call, count](sycl::queue &queue) {
    for (ptrdiff_t first = 0; first < count; first += launch)
      detail::launch_groups(queue, (std::min(count - first, launch) + group - 1) / group, group,
                            [call, first, count] {
                              if (const ptrdiff_t i = first + backend::item().get_global_id(2); i < count)
                                call(i);
                            });
  });
}

// Calls a functor with items. They are lvalues, so that it may take them in any way.
template <class Functor, class... Items> decltype(auto) call_with(Functor &functor, Items &&...items) {
  if constexpr (std::is_reference_v<decltype(functor(items...))>)
    return std::decay_t<decltype(functor(items...))>(functor(items...));
  else
    return functor(items...);
}

// Temporary memory for items that are copied as bytes on a device, and constructed in a thread.
template <class T, bool OnDevice> class scratch;

template <class T> class scratch<T, true> {
public:
  template <class Value> scratch(const on_device &on, ptrdiff_t count, Value value) : scratch(on, count) {
    detail::each_index(early(on), count,
                       [items = items, value](ptrdiff_t i) mutable { new (items + i) T(value(i)); });
  }
  scratch(const on_device &on, ptrdiff_t count) {
    detail::submit_to(early(on), [&](sycl::queue &chosen) {
      items = sycl::malloc_device<T>(std::max<ptrdiff_t>(count, 1), *(queue = &chosen));
      require(items != nullptr, error_memory_allocation);
    });
  }
  scratch(const scratch &) = delete;
  ~scratch() {
    queue->wait();
    sycl::free(items, *queue);
  }
  T *get() const { return items; }
  T read(ptrdiff_t i) const {
    boxed<T> item;
    queue->memcpy(&item, items + i, sizeof item).wait();
    return detail::unboxed(item);
  }

private:
  sycl::queue *queue;
  T *items;
};

template <class T> class scratch<T, false> {
  struct item { // std::vector<bool> has no array
    T value;
  };

public:
  template <class Value> scratch(in_thread, ptrdiff_t count, Value value) {
    items.reserve(count);
    for (ptrdiff_t i = 0; i < count; ++i)
      items.push_back({T(value(i))});
  }
  T *get() { return reinterpret_cast<T *>(items.data()); }

private:
  std::vector<item> items;
};

// A functor that gives a copy of an iterator's item at an index.
template <class Iterator> auto items_of(Iterator first) {
  return [first](ptrdiff_t i) -> value_of<Iterator> { return detail::at(first, i); };
}

// A functor that applies another to the items that iterators have at an index.
template <class Functor, class... Iterators> auto applied(Functor functor, Iterators... firsts) {
  return [functor, firsts...](ptrdiff_t i) mutable {
    return detail::call_with(functor, detail::at(firsts, i)...);
  };
}

// A functor that says whether an index begins a run of equal items.
template <class Iterator, class Equal> auto run_heads(Iterator first, Equal equal) {
  return [first, equal](ptrdiff_t i) mutable {
    return i == 0 || !detail::call_with(equal, detail::items_of(first)(i - 1), detail::items_of(first)(i));
  };
}

// The array behind an iterator, or nullptr_t if its items are not known to lie side by side.
template <class Iterator> auto array_of(Iterator first) {
  using Value = value_of<Iterator>;
  if constexpr (std::is_pointer_v<Iterator>) {
    return first;
  } else if constexpr (!std::is_object_v<Value> || std::is_same_v<Value, bool>) {
    return nullptr;
  } else if constexpr (std::is_same_v<Iterator, typename std::vector<Value>::iterator> ||
                       std::is_same_v<Iterator, typename std::vector<Value>::const_iterator>) {
    return first.operator->();
  } else {
    return nullptr;
  }
}
template <class T, bool Shared> T *array_of(algorithms::device_ptr<T, Shared> first) { return first.get(); }

template <class T, class Iterator>
constexpr bool is_array_of = std::is_same_v<decltype(detail::array_of(std::declval<Iterator>())), T *> ||
                             std::is_same_v<decltype(detail::array_of(std::declval<Iterator>())), const T *>;

} // namespace syclify::detail
