// The table of device variables, and their memory on each device.
#pragma once

#include <syclify/detail/allocations.hpp>

namespace syclify::detail {

// A variable as the host declares it.
struct variable_info {
  // The host's object, which holds the first value.
  const void *symbol;
  size_t bytes;
  bool managed;
  // Tells device code where the variable is. Each shared library that uses the variable has one of its own.
  void (*publish)(sycl::queue &, void *address);
  // Whether it is a pointer or an array of them, and whether those may point to strings.
  bool holds_pointers = false, holds_text = false;
};

class variable_table {
public:
  void add(const variable_info &variable) {
    std::lock_guard<std::mutex> hold(lock);
    declared.push_back(variable);
    backend::process_wide<kernel_setup>().run = [](device_state &device) { get().set_up(device); };
    ++backend::process_wide<kernel_setup>().requests;
  }

  static variable_table &get() { return backend::process_wide<variable_table>(); }

  // The variable that a host object stands for. Host code knows a managed one by its shared memory.
  variable_info find(const void *symbol) {
    std::lock_guard<std::mutex> hold(lock);
    for (const variable_info &variable : declared) {
      auto made = variable.managed ? copies.find({variable.symbol, 0}) : copies.end();
      if (variable.symbol == symbol || (made != copies.end() && made->second.memory == symbol))
        return variable;
    }
    throw error_invalid_symbol;
  }

  char *address(const variable_info &variable, device_state &device) {
    std::lock_guard<std::mutex> hold(lock);
    return materialise(variable, device);
  }

private:
  struct copy {
    char *memory = nullptr;
    bool has_value = false;
  };

  char *materialise(const variable_info &variable, device_state &user) {
    device_state &device = variable.managed ? device_at(0) : user;
    const auto kind = variable.managed ? sycl::usm::alloc::shared : sycl::usm::alloc::device;
    copy &own = copies[{variable.symbol, device.number}];
    if (!own.memory)
      own.memory = obtain(variable.bytes, kind, device);
    if (!own.has_value) {
      own.has_value = true;
      std::vector<const char *> pointers(variable.holds_pointers ? variable.bytes / sizeof(char *) : 0);
      for (size_t i = 0; i < pointers.size(); ++i)
        pointers[i] =
            relocated(static_cast<const char *const *>(variable.symbol)[i], variable.holds_text, device);
      fill(own.memory, pointers.empty() ? variable.symbol : pointers.data(), variable.bytes, device);
      allocations().add({own.memory, variable.bytes, kind, &device, 0,
                         [this, &own, variable](stream) { forget_value(own, variable); }});
    }
    return own.memory;
  }

  // A queue of its own keeps this out of any capture.
  static void fill(void *to, const void *from, size_t bytes, device_state &device) {
    device.make_queue(false).memcpy(to, from, bytes).wait();
  }

  // What a pointer in a first value must be on a device: into the copy of a variable, or to a copy of a
  // string.
  const char *relocated(const char *pointer, bool may_be_text, device_state &device) {
    for (const size_t past_end : {0, 1})
      for (const variable_info &target : declared)
        if (const size_t offset = uintptr_t(pointer) - uintptr_t(target.symbol);
            offset < target.bytes + past_end)
          return materialise(target, device) + offset;
    if (!pointer || !may_be_text)
      return pointer;
    const size_t bytes = strlen(pointer) + 1;
    char *const text = obtain(bytes, sycl::usm::alloc::device, device);
    allocations().add({text, bytes, sycl::usm::alloc::device, &device});
    return fill(text, pointer, bytes, device), text;
  }

  // A reset of the device gives each variable its first value again, at the same address.
  void forget_value(copy &own, const variable_info &variable) {
    std::lock_guard<std::mutex> hold(lock);
    own.has_value = false;
    if (variable.managed)
      materialise(variable, device_at(0));
    ++backend::process_wide<kernel_setup>().requests;
  }

  void set_up(device_state &device) {
    std::lock_guard<std::mutex> hold(lock);
    sycl::queue queue = device.make_queue(false);
    size_t &done = published[device.number];
    for (size_t i = 0; i < declared.size(); ++i)
      if (char *memory = materialise(declared[i], device); i == done) {
        declared[i].publish(queue, memory);
        ++done;
      }
  }

  std::mutex lock;
  std::vector<variable_info> declared;
  // By host object and device.
  std::map<std::pair<const void *, int>, copy> copies;
  // How many of the declared variables each device has been told of.
  std::map<int, size_t> published;
};

} // namespace syclify::detail
