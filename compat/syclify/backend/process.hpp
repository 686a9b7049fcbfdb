// State that is one per process, however its shared libraries are built and loaded.
// syclify-link: -Wl,-z,nodelete,--export-dynamic-symbol=syclify_registry
#pragma once

#include <syclify/core.hpp>

#include <mutex>

// Everything hangs from this one pointer. The loader merges a unique symbol even among libraries that are
// opened privately, and clang has no attribute for that. The link flags let such a library see the
// program's copy, and keep in memory the code that the state points to.
#if defined(__ELF__) && !defined(__SYCL_DEVICE_ONLY__)
extern "C" SYCLIFY_PROCESS_WIDE void *syclify_registry;
asm(".ifndef syclify_registry\n"
    ".pushsection .bss.syclify_registry,\"awG\",%nobits,syclify_registry,comdat\n"
    ".type syclify_registry,%gnu_unique_object\n"
    ".size syclify_registry,8\n"
    ".balign 8\n"
    "syclify_registry: .zero 8\n"
    ".popsection\n"
    ".endif");
#else
inline void *syclify_registry;
#endif

namespace syclify::backend {

// Returns the process's object of this name, which the first caller makes.
inline void *find_or_make(const char *name, void *(*make)()) {
  struct entry {
    const char *name;
    entry *next;
    void *object = nullptr;
    std::mutex making = {};
  };
  auto *first = static_cast<entry *>(__atomic_load_n(&syclify_registry, __ATOMIC_ACQUIRE));
  entry *found = first;
  while (found && strcmp(found->name, name) != 0)
    found = found->next;
  if (!found) {
    found = new entry{name, first};
    if (!__sync_bool_compare_and_swap(&syclify_registry, first, found))
      return delete found, find_or_make(name, make);
  }
  std::lock_guard<std::mutex> hold(found->making);
  return found->object ? found->object : found->object = make();
}

// The process's one State. It is never destroyed, since the SYCL runtime may go first.
template <class State> State &process_wide() {
  static void *const one = find_or_make(__PRETTY_FUNCTION__, []() -> void * { return new State(); });
  return *static_cast<State *>(one);
}

template <class State> struct thread_storage {
  State &(*get)() = []() -> State & {
    thread_local State own;
    return own;
  };
};

// The calling thread's one State.
template <class State> State &per_thread() { return process_wide<thread_storage<State>>().get(); }

} // namespace syclify::backend
