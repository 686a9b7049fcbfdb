// Error checks, options, timers and comparisons, for projects that borrow those of cuda-samples.
#pragma once

#include <syclify/device.hpp>
#include <syclify/properties.hpp>

// Code that includes the borrowed headers counts on most of these.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

/// Ends the program with a message if a call returns any status but 0.
#define SYCLIFY_CHECK(...) ::syclify::samples::detail::check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
/// Print and clear this thread's last error, if there is one. The first then ends the program.
#define SYCLIFY_CHECK_LAST(message)                                                                          \
  ::syclify::samples::detail::check(::syclify::get_last_error(), message, __FILE__, __LINE__)
#define SYCLIFY_PRINT_LAST(message)                                                                          \
  ::syclify::samples::detail::complain(::syclify::get_last_error(), message, __FILE__, __LINE__)
/// Give the larger and the smaller of two values, of any types.
#define SYCLIFY_SAMPLE_MAX(a, b) ((a) > (b) ? (a) : (b))
#define SYCLIFY_SAMPLE_MIN(a, b) ((a) < (b) ? (a) : (b))

namespace syclify::samples {

/// The exit status of a test that does not apply to the device.
inline constexpr int exit_waived = 2;

/// Names a status. That of a library is named by its number, in text that lasts until the thread's next call.
template <class Status> const char *name_of(Status code) {
  if constexpr (std::is_same_v<Status, status>) {
    return error_name(code);
  } else {
    thread_local std::string name;
    return (name = "status " + std::to_string(static_cast<int>(code))).c_str();
  }
}

namespace detail {

template <class Status> void complain(Status code, const char *what, const char *file, int line) {
  if (static_cast<int>(code) != 0)
    fprintf(stderr, "%s:%d: error %d (%s): %s\n", file, line, static_cast<int>(code), name_of(code), what);
}

template <class Status> void check(Status code, const char *what, const char *file, int line) {
  if (static_cast<int>(code) != 0)
    complain(code, what, file, line), exit(EXIT_FAILURE);
}

// What follows `name` in an argument that begins with it, after any dashes and in either case.
inline const char *after_name(const char *argument, const char *name) {
  argument += strspn(argument, "-");
  for (; *name; ++name, ++argument)
    if (tolower(static_cast<unsigned char>(*argument)) != tolower(static_cast<unsigned char>(*name)))
      return nullptr;
  return argument;
}

inline const char *last_value(int count, const char *const *arguments, const char *name) {
  while (--count > 0)
    if (const char *rest = after_name(arguments[count], name))
      return rest + (*rest == '=');
  return nullptr;
}

inline device_properties properties_of_current() {
  int device = 0;
  device_properties properties;
  SYCLIFY_CHECK(get_device(&device));
  SYCLIFY_CHECK(get_device_properties(&properties, device));
  return properties;
}

} // namespace detail

/// Says whether the command line has `-name` or `-name=value`, with any number of dashes and in either case.
inline bool has_option(int count, const char *const *arguments, const char *name) {
  while (--count > 0)
    if (const char *rest = detail::after_name(arguments[count], name);
        rest && (*rest == '\0' || *rest == '='))
      return true;
  return false;
}

/// Give the value of the last option that begins with `name`, or 0 if there is none.
inline int int_option(int count, const char *const *arguments, const char *name) {
  const char *value = detail::last_value(count, arguments, name);
  return value ? atoi(value) : 0;
}
inline float float_option(int count, const char *const *arguments, const char *name) {
  const char *value = detail::last_value(count, arguments, name);
  return value ? static_cast<float>(atof(value)) : 0;
}
inline bool string_option(int count, const char *const *arguments, const char *name, char **value) {
  return (*value = const_cast<char *>(detail::last_value(count, arguments, name))) != nullptr;
}

/// Looks for a file from the working directory and from the program's, in them, in the three directories
/// above and in their `data` folders. The caller frees the path, which is null if there is no such file.
inline char *find_file(const char *name, const char *program) {
  const std::string path = program ? program : "";
  for (std::string dir : {std::string("./"), path.substr(0, path.find_last_of("/\\") + 1)})
    for (int up = 0; up <= 3; ++up, dir += "../")
      for (const std::string &candidate : {dir + name, dir + "data/" + name})
        if (std::ifstream(candidate))
          return strcpy(static_cast<char *>(malloc(candidate.size() + 1)), candidate.c_str());
  return nullptr;
}

/// Gives the device that SYCL ranks first.
inline int best_device() {
  int count = 0;
  SYCLIFY_CHECK(get_device_count(&count));
  return 0;
}

/// Makes a device current, prints its name and returns its number. For one that does not exist it returns
/// the number negated.
inline int use_device(int device) {
  int count = 0;
  SYCLIFY_CHECK(get_device_count(&count));
  if ((device = std::max(device, 0)) >= count) {
    fprintf(stderr, "There is no device %d: the last is %d.\n", device, count - 1);
    return -device;
  }
  SYCLIFY_CHECK(set_device(device));
  printf("Using device %d: %s\n", device, detail::properties_of_current().name);
  return device;
}

/// Uses the device that `-device=N` names, or else the best. It ends the program if there is no such device.
inline int choose_device(int count, const char *const *arguments) {
  const int device =
      has_option(count, arguments, "device") ? int_option(count, arguments, "device=") : best_device();
  if (device < 0 || use_device(device) < 0) {
    fprintf(stderr, "Device %d cannot be used.\n", device);
    exit(EXIT_FAILURE);
  }
  return device;
}

/// Says whether the compute capability that the current device reports is at least this one.
inline bool has_capability(int major_version, int minor_version) {
  const device_properties properties = detail::properties_of_current();
  return std::pair(properties.major, properties.minor) >= std::pair(major_version, minor_version);
}

/// Describe the current device, whatever the capability asked about: how many floats a compute unit works
/// on at once, and its name.
inline int lanes_per_unit(int, int) {
  return syclify::detail::current_device().device.get_info<sycl::info::device::native_vector_width_float>();
}
inline const char *architecture_name(int, int) {
  thread_local std::string name;
  return (name = detail::properties_of_current().name).c_str();
}

/// Adds up intervals of wall-clock time, in milliseconds.
class stopwatch {
  using clock = std::chrono::steady_clock;
  clock::time_point started = clock::now();
  float total = 0;
  int intervals = 0;
  bool running = false;

  float elapsed() const { return std::chrono::duration<float, std::milli>(clock::now() - started).count(); }

public:
  void start() { started = clock::now(), running = true; }
  void stop() { total += elapsed(), ++intervals, running = false; }
  void reset() { total = 0, intervals = 0, started = clock::now(); }
  float getTime() const { return running ? total + elapsed() : total; }
  float getAverageTime() const { return intervals > 0 ? total / static_cast<float>(intervals) : 0; }
};

/// Make, free and work a stopwatch through its pointer, which may be null.
inline bool create_timer(stopwatch **timer) { return *timer = new stopwatch, true; }
inline bool delete_timer(stopwatch **timer) { return delete std::exchange(*timer, nullptr), true; }
inline bool start_timer(stopwatch **timer) { return *timer ? (*timer)->start() : void(), true; }
inline bool stop_timer(stopwatch **timer) { return *timer ? (*timer)->stop() : void(), true; }
inline bool reset_timer(stopwatch **timer) { return *timer ? (*timer)->reset() : void(), true; }
inline float timer_total(stopwatch **timer) { return *timer ? (*timer)->getTime() : 0; }
inline float timer_average(stopwatch **timer) { return *timer ? (*timer)->getAverageTime() : 0; }

/// Rounds to the nearest integer, and halves away from zero.
inline int nearest_int(float value) { return static_cast<int>(lroundf(value)); }

/// Says whether two arrays agree to within `tolerance`, in all elements or in all but less than a share of
/// them.
template <class Element, class Tolerance>
bool nearly_equal(const Element *expected, const Element *actual, unsigned count, Tolerance tolerance,
                  float share) {
  unsigned wrong = 0;
  for (unsigned i = 0; i < count; ++i)
    wrong += !(fabsf(static_cast<float>(expected[i]) - static_cast<float>(actual[i])) <= tolerance);
  return share == 0 ? wrong == 0 : static_cast<float>(wrong) < static_cast<float>(count) * share;
}

/// Says whether the L2 norm of the difference, relative to that of `expected`, is below `tolerance`.
/// It is false if `expected` is all but zero.
inline bool close_in_norm(const float *expected, const float *actual, unsigned count, float tolerance) {
  float error = 0, size = 0;
  for (unsigned i = 0; i < count; ++i)
    error += (expected[i] - actual[i]) * (expected[i] - actual[i]), size += expected[i] * expected[i];
  return size >= 1e-7f && sqrtf(error) / sqrtf(size) < tolerance;
}

} // namespace syclify::samples
