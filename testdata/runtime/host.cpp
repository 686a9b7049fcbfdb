// The runtime as hand-written SYCL meets it: plug-ins, the user's queues, foreign kernels, locks and
// failures.
#include <syclify/interop.hpp>
#include <syclify/memory.hpp>
#include <syclify/stream.hpp>

#include "../programs/host/memory/check.h"
#include "plugins.h"
#include <fstream>
#include <future>
#include <sstream>

using namespace syclify;

static void add(launch_config launch, int *data, int amount) {
  parallel_for(launch, [data, amount] { data[local_id().x] += amount; });
}

static void plugins() {
  void *memory;
  EXPECT(ENTRY("./first.so", allocate, void **)(&memory) == 0 && free_device(memory) == success);
  EXPECT(ENTRY("./second.so", release, void *)(memory) == error_invalid_value &&
         get_last_error() == error_invalid_value);
}

static void own_queues(int *data) {
  sycl::queue own{sycl::property::queue::in_order()};
  stream s;
  EXPECT(stream_from_queue(&s, sycl::queue()) == error_invalid_value &&
         stream_from_queue(&s, own) == success && get_queue(s) == own);
  int *theirs = sycl::malloc_device<int>(4, own);
  get_queue().fill(theirs, 5, 4);
  add({1, 4, 0, s}, theirs, 2);
  EXPECT(copy_bytes(data, theirs, 4 * sizeof(int), any_direction) == success && data[3] == 7);
}

// Every table is locked while another thread launches.
static void launches_take_no_lock(int *data) {
  stream s;
  OK(stream_create(&s));
  OK(device_synchronize());
  std::future<void> launched;
  detail::with_settings([&](auto &) {
    std::lock_guard<std::mutex> hold(detail::current_device().streams_lock);
    detail::allocations().take(data, [&](auto &) {
      launched = std::async(std::launch::async, [&] { add({1, 4}, data, 1), add({1, 4, 0, s}, data, 1); });
      EXPECT(launched.wait_for(std::chrono::minutes(2)) == std::future_status::ready);
      return true;
    });
    return success;
  });
  EXPECT(device_synchronize() == success && data[3] == 9);
}

struct counter final : detail::recorder {
  void record(stream_state &, graph_node_type, detail::command) override { ++commands; }
  void join(stream_state &) override {}
  int commands = 0;
};

static void foreign_kernel(int *data) {
  std::ostringstream file;
  file << std::ifstream("scale.spv", std::ios::binary).rdbuf();
  const std::string binary = file.str();
  function scale;
  int factor = 3;
  void *arguments[] = {&data, &factor};
  OK(function_from_spirv<int *, int>(&scale, binary.data(), binary.size(), "scale"));
  OK(driver::launch_kernel(scale, 2, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT(device_synchronize() == success && data[0] == 27 && data[3] == 27);

  stream s;
  const auto counted = std::make_shared<counter>();
  OK(stream_create(&s, stream_non_blocking));
  s->capture = counted;
  EXPECT(!driver::launch_kernel(scale, 1, 1, 1, 1, 1, 1, 0, s, arguments, nullptr) && counted->commands == 1);
}

static void failure_lasts_until_a_reset(int *data) {
  OK(launch_host_function(
      nullptr, [](void *) { throw std::runtime_error("a failure on purpose"); }, nullptr));
  EXPECT(device_synchronize() == error_launch_failure && get_last_error() == error_launch_failure);
  add({1, 4}, data, 1);
  EXPECT(get_last_error() == error_launch_failure && stream_query(nullptr) == error_launch_failure &&
         data[0] == 27);
  EXPECT(device_reset() == success && device_synchronize() == success);
}

int main() {
  int *data;
  OK(malloc_shared(&data, 4 * sizeof(int)));
  EXPECT(get_local_mem_size() > 0 &&
         get_local_mem_size() <= get_queue().get_device().get_info<sycl::info::device::local_mem_size>());
  EXPECT(get_local_mem_size(99) == 0 && use_devices({sycl::device()}) == error_set_on_active_process);
  plugins();
  own_queues(data);
  launches_take_no_lock(data);
  foreign_kernel(data);
  failure_lasts_until_a_reset(data);
  return verdict();
}
