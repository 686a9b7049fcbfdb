// Prints the limits of the default SYCL device, a name and a value on each line.
#include <sycl/device.hpp> // all of SYCL takes three times as long to compile

#include <algorithm>
#include <iostream>

int main() try {
  namespace info = sycl::info::device;
  const sycl::device device;
  const auto sizes = device.get_info<info::sub_group_sizes>();
  std::cout << "name " << device.get_info<info::name>() << '\n'
            << "sub-group-32 " << std::count(sizes.begin(), sizes.end(), 32u) << '\n'
            << "fp64 " << device.has(sycl::aspect::fp64) << '\n'
            << "fp16 " << device.has(sycl::aspect::fp16) << '\n'
            << "atomic64 " << device.has(sycl::aspect::atomic64) << '\n'
            << "work-group " << device.get_info<info::max_work_group_size>() << '\n'
            << "local-memory " << device.get_info<info::local_mem_size>() << '\n';
} catch (const sycl::exception &error) {
  std::cout << error.what() << '\n';
  return 1;
}
