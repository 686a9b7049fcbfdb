// The devices of the process, their streams, and the order between streams.
#pragma once

#include <syclify/backend/queue.hpp>
#include <syclify/status.hpp>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace syclify::detail {
struct device_state;
struct recorder;
} // namespace syclify::detail

namespace syclify::types {

struct graph_node_state;

/// What a node of a graph does.
enum graph_node_type {
  kernel_node,
  copy_node,
  fill_node,
  host_node,
  child_graph_node,
  empty_node,
  event_wait_node,
  event_record_node,
  allocation_node = 10,
  free_node,
  conditional_node = 13,
  graph_node_type_count
};

struct stream_state {
  detail::device_state &device;
  sycl::queue queue;
  // Whether the stream and the device's default stream wait for each other.
  bool blocking;
  int priority = 0;
  uint64_t id = 0;
  // Whether it has work that the default stream has not been ordered after.
  std::atomic<bool> unseen_work{false};
  // How much of the other side's work it has been ordered after.
  std::atomic<uint64_t> seen_work{0};
  // A destroyed stream stays until its work is done.
  bool destroyed = false;
  // While it is capturing: where its work goes, and the nodes that the next one follows.
  std::shared_ptr<detail::recorder> capture = {};
  std::vector<graph_node_state *> frontier = {};

  template <class Nodes> void follow(const Nodes &nodes) {
    for (graph_node_state *node : nodes)
      if (std::find(frontier.begin(), frontier.end(), node) == frontier.end())
        frontier.push_back(node);
  }
};

/// An in-order queue of work on one device. A null stream is the current device's default stream.
using stream = stream_state *;

} // namespace syclify::types

namespace syclify::detail {

// CUDA's handles for the default stream and for the calling thread's own.
enum : uintptr_t { legacy_handle = 1, per_thread_handle = 2 };

// Work kept to be run later, any number of times. It is far cheaper to compile than std::function.
class command {
public:
  command() = default;
  template <class Work> static command of(Work work) {
    return {new Work(std::move(work)), [](void *own) { delete static_cast<Work *>(own); },
            [](void *own, sycl::queue &queue) { (*static_cast<Work *>(own))(queue); }};
  }
  void operator()(sycl::queue &queue) const {
    if (run)
      run(work.get(), queue);
  }

private:
  command(void *work, void (*destroy)(void *), void (*run)(void *, sycl::queue &))
      : work(work, destroy), run(run) {}
  std::shared_ptr<void> work;
  void (*run)(void *, sycl::queue &) = nullptr;
};

// Takes the work of capturing streams in place of their queues.
struct recorder {
  virtual ~recorder() = default;
  virtual void record(stream_state &from, graph_node_type type, command work) = 0;
  virtual void join(stream_state &joining) = 0;
  // Fails a call that a capture does not allow, and the capture with it.
  [[noreturn]] void refuse(status error) {
    spoiled = true;
    throw error;
  }
  std::atomic<bool> spoiled{false}, ended{false};
};

struct device_state {
  device_state(int number, const sycl::device &chosen, const sycl::context &context)
      : number(number), device(chosen), context(context), default_stream{*this, make_queue(false), false},
        max_block_items(std::min<size_t>(1024, chosen.get_info<sycl::info::device::max_work_group_size>())),
        local_bytes(usable_local_bytes(chosen)), has_warps(offers_warps(chosen)) {}

  static bool offers_warps(const sycl::device &device) {
    const std::vector<size_t> sizes = device.get_info<sycl::info::device::sub_group_sizes>();
    return std::count(sizes.begin(), sizes.end(), 32);
  }

  // The CPU runtime keeps a little of what it reports for itself.
  static size_t usable_local_bytes(const sycl::device &device) {
    return device.get_info<sycl::info::device::local_mem_size>() - (device.is_cpu() ? 1024 : 0);
  }

  sycl::queue make_queue(bool urgent) {
    auto note_failure = [this](const sycl::exception_list &errors) {
      for (const std::exception_ptr &error : errors) {
        try {
          std::rethrow_exception(error);
        } catch (const std::exception &cause) {
          fprintf(stderr, "SYCL error: %s\n", cause.what());
        } catch (...) { // a host function can throw anything
        }
        failure = error_launch_failure;
      }
    };
    return {context, device, note_failure, backend::in_order(urgent)};
  }

  int number;
  sycl::device device;
  sycl::context context;
  stream_state default_stream;
  size_t max_block_items, local_bytes;
  bool has_warps;
  // Once work has failed on the device, all later work and waits give this, until a reset.
  std::atomic<status> failure{success};

  // Counts of the work given to the default stream, and to those that it waits for.
  std::atomic<uint64_t> default_work{0}, blocking_work{0};
  std::atomic<int> blocking_captures{0};
  // The last of kernel_setup's requests that the device has met.
  std::atomic<uint64_t> setup_done{0};
  std::mutex streams_lock;
  std::vector<std::shared_ptr<stream_state>> streams;
};

// Counts a host thread while it waits for a device, and so cannot end a kernel's wait.
struct host_wait {
  host_wait() { ++count(); }
  ~host_wait() { --count(); }
  static std::atomic<int> &count() {
    struct waiting_threads : std::atomic<int> {};
    return backend::process_wide<waiting_threads>();
  }
};

inline void wait_for_queues(device_state &device) {
  const host_wait waiting;
  std::unique_lock<std::mutex> hold(device.streams_lock);
  auto streams = device.streams;
  hold.unlock();
  for (auto &s : streams)
    s->queue.wait_and_throw();
  device.default_stream.queue.wait_and_throw();
}

// What use_devices chose, and whether it is too late to choose.
struct device_choice {
  std::vector<sycl::device> devices;
  bool settled = false;
};

struct device_list {
  device_list() {
    device_choice &choice = backend::process_wide<device_choice>();
    choice.settled = true;
    try {
      open(choice.devices.empty() ? usual_devices() : choice.devices);
    } catch (const sycl::exception &error) { // every later call reports that there is no device
      fprintf(stderr, "SYCL error: %s\n", error.what());
    }
    // The SYCL runtime can crash if it is torn down under running work.
    atexit([] {
      for (device_state *device : backend::process_wide<device_list>().all)
        wait_for_queues(*device);
    });
  }

  // The default device, then the others of its platform and type.
  static std::vector<sycl::device> usual_devices() {
    std::vector<sycl::device> found(1);
    const sycl::device first = found[0];
    for (auto &other : first.get_platform().get_devices(first.get_info<sycl::info::device::device_type>()))
      if (other != first)
        found.push_back(other);
    return found;
  }

  // One context gives them one address space. A plain sycl::queue's is used if it has them all, so that
  // hand-written SYCL can share memory with migrated code.
  void open(const std::vector<sycl::device> &chosen) {
    sycl::context context = sycl::queue(chosen[0]).get_context();
    const std::vector<sycl::device> held = context.get_devices();
    for (const sycl::device &device : chosen)
      if (std::find(held.begin(), held.end(), device) == held.end()) {
        context = sycl::context(chosen);
        break;
      }
    for (const sycl::device &device : chosen)
      all.push_back(new device_state(int(all.size()), device, context));
  }

  std::vector<device_state *> all;
  std::atomic<uint64_t> streams_made{0};
};

inline std::vector<device_state *> &devices() { return backend::process_wide<device_list>().all; }

inline device_state &device_at(int number) {
  require(!devices().empty(), error_no_device);
  require(size_t(number) < devices().size(), error_invalid_device);
  return *devices()[number];
}

inline int &current_device_number() { return backend::per_thread<thread_state>().device; }

inline device_state &current_device() { return device_at(current_device_number()); }

inline stream add_stream(device_state &device, const sycl::queue &queue, bool blocking, int priority = 0) {
  const uint64_t id = ++backend::process_wide<device_list>().streams_made;
  std::shared_ptr<stream_state> made(new stream_state{device, queue, blocking, priority, id});
  std::lock_guard<std::mutex> hold(device.streams_lock);
  auto &all = device.streams;
  for (size_t i = all.size(); i-- > 0;)
    if (all[i]->destroyed && !all[i]->capture && backend::is_idle(all[i]->queue)) {
      all[i].swap(all.back());
      all.pop_back();
    }
  all.push_back(made);
  return made.get();
}

inline void retire(stream_state &s) {
  std::lock_guard<std::mutex> hold(s.device.streams_lock);
  s.destroyed = true;
}

// A thread's own default stream on each device.
struct thread_streams {
  ~thread_streams() {
    for (stream s : all)
      if (s)
        retire(*s);
  }
  stream_state &on(device_state &device) {
    all.resize(devices().size());
    stream &own = all[device.number];
    return *(own ? own : own = add_stream(device, device.make_queue(false), true));
  }
  std::vector<stream> all;
};

inline stream_state &resolve(stream s) {
  const auto handle = reinterpret_cast<uintptr_t>(s);
  if (handle == per_thread_handle)
    return backend::per_thread<thread_streams>().on(current_device());
  return handle > legacy_handle ? *s : current_device().default_stream;
}

// Makes the next work on a stream wait as CUDA's default stream requires. Only the default stream takes a
// lock, and only after work on another.
inline void order(stream_state &s) {
  device_state &device = s.device;
  if (&s != &device.default_stream) {
    if (uint64_t work = device.default_work; s.blocking && s.seen_work != work) {
      backend::wait_on_device(s.queue, backend::mark(device.default_stream.queue));
      s.seen_work = work;
    }
  } else if (uint64_t work = device.blocking_work; s.seen_work != work || device.blocking_captures) {
    std::lock_guard<std::mutex> hold(device.streams_lock);
    for (auto &other : device.streams) {
      if (other->blocking && other->capture)
        other->capture->refuse(error_stream_capture_implicit);
      if (other->unseen_work.exchange(false))
        backend::wait_on_device(s.queue, backend::mark(other->queue));
    }
    s.seen_work = work;
  }
}

// Notes that a stream has new work, for the streams that must follow it.
inline void announce(stream_state &s) {
  if (&s == &s.device.default_stream) {
    ++s.device.default_work;
  } else if (s.blocking) {
    s.unseen_work = true;
    ++s.device.blocking_work;
  }
}

inline void require_healthy(const device_state &device) {
  const status failure = device.failure;
  require(failure == success, failure);
}

// What must be done on a device before it runs a kernel: giving it the program's variables.
struct kernel_setup {
  std::atomic<void (*)(device_state &)> run{nullptr};
  std::atomic<uint64_t> requests{0};
  // Once a texture reference is bound, its settings are looked at before every kernel.
  std::atomic<void (*)(device_state &)> before_each{nullptr};
  // In a program that survives failed asserts, this looks for one after every wait.
  std::atomic<void (*)(device_state &)> after_wait{nullptr};
  std::mutex loading;
};

// How the work that a device has finished went.
inline status outcome_so_far(device_state &device) {
  if (const auto look = backend::process_wide<kernel_setup>().after_wait.load())
    look(device);
  return device.failure;
}

inline void require_success_so_far(device_state &device) {
  const status outcome = outcome_so_far(device);
  require(outcome == success, outcome);
}

inline void set_up_for_kernels(device_state &device) {
  kernel_setup &setup = backend::process_wide<kernel_setup>();
  if (const uint64_t requests = setup.requests; requests != device.setup_done) {
    setup.run.load()(device);
    device.setup_done = requests;
  }
}

// Adds work to a stream. Every helper submits through here. `work` takes the queue, and owns what it needs:
// a capturing stream keeps it, to be run at each launch of the graph.
template <class Work> void enqueue(stream_state &s, Work &&work, graph_node_type type = kernel_node) {
  set_up_for_kernels(s.device);
  if (const auto before = backend::process_wide<kernel_setup>().before_each.load();
      before && type == kernel_node)
    before(s.device);
  if (s.capture)
    return s.capture->record(s, type, command::of(std::forward<Work>(work)));
  require_healthy(s.device);
  order(s);
  work(s.queue);
  announce(s);
}

inline void refuse_capture(stream_state &s) {
  if (s.capture)
    s.capture->refuse(error_stream_capture_unsupported);
}

inline void synchronize(stream_state &s) {
  refuse_capture(s);
  order(s);
  const host_wait waiting;
  s.queue.wait_and_throw();
  require_success_so_far(s.device);
}

inline void synchronize(device_state &device) {
  wait_for_queues(device);
  require_success_so_far(device);
}

} // namespace syclify::detail
