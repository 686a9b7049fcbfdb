// libcu++'s barrier, pipeline and memcpy_async. A copy is done when its call returns, so it overlaps no other
// work.
#pragma once

#include <syclify/diagnostics.hpp>
#include <syclify/group_algorithms.hpp>
#include <syclify/scoped_atomic.hpp>

namespace syclify::scoped {

/// A size in bytes, with a promise of alignment.
template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;
  explicit constexpr aligned_size_t(size_t value) : value(value) {}
  constexpr operator size_t() const { return value; }
};

/// A barrier at which every work-item of the block arrives and then waits. SYCL has none for part of a block,
/// so any other count, or a wait before all have arrived, ends the program.
template <thread_scope Scope> class barrier {
  static_assert(Scope == thread_scope_block,
                "SYCL has barriers only for a block: split the kernel to wait for more");
  atomic<uint64_t, Scope> arrivals;

public:
  using arrival_token = uint64_t;

  friend void init(barrier *self, ptrdiff_t expected) {
    if (expected != local_linear_range())
      trap();
    self->arrivals.store(0, std::memory_order_relaxed);
  }
  arrival_token arrive() { return arrivals.fetch_add(1, std::memory_order_relaxed) / local_linear_range(); }
  void wait(arrival_token &&phase) const {
    syclify::barrier();
    if (arrivals.load(std::memory_order_relaxed) / local_linear_range() <= phase)
      trap();
  }
  void arrive_and_wait() { wait(arrive()); }
  void arrive_and_drop() {
    static_assert(Scope != thread_scope_block,
                  "a work-item cannot leave a SYCL barrier: let it keep waiting");
  }
};

/// Stands for the memory of a pipeline that a group shares, which needs none here.
template <thread_scope Scope, uint8_t Stages> struct pipeline_shared_state {};

/// A pipeline of a group in which every member both produces and consumes.
template <thread_scope Scope> class pipeline {
  groups::thread_group group;

public:
  explicit pipeline(const groups::thread_group &group) : group(group) {}
  void producer_acquire() {}
  void producer_commit() {}
  // The first makes the others' shares visible, and the second keeps them until all have read them.
  void consumer_wait() { group.sync(); }
  void consumer_release() { group.sync(); }
};

/// One work-item's pipeline, which never has anything to wait for.
template <> class pipeline<thread_scope_thread> {
public:
  void producer_acquire() {}
  void producer_commit() {}
  void consumer_wait() {}
  void consumer_release() {}
};

/// A pipeline for the caller alone, or for a group.
inline pipeline<thread_scope_thread> make_pipeline() { return {}; }
template <thread_scope Scope, uint8_t Stages>
pipeline<Scope> make_pipeline(const groups::thread_group &group, pipeline_shared_state<Scope, Stages> *) {
  return pipeline<Scope>(group);
}

/// Waits for the caller's copies, which are already done.
template <uint8_t Stages> void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}
template <thread_scope Scope>
void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier<Scope> &) {}

/// Copies bytes, alone or shared among a group. `done` is the pipeline or barrier that will be waited on.
template <class Completion>
void memcpy_async(void *to, const void *from, size_t bytes, Completion & /*done*/) {
  memcpy(to, from, bytes);
}
template <class Group, class Completion>
void memcpy_async(const Group &group, void *to, const void *from, size_t bytes, Completion & /*done*/) {
  groups::memcpy_async(group, to, from, bytes);
}

/// The C interface to the caller's pipeline. The copy's last `zeros` bytes are set to 0 and not read.
inline void pipeline_copy(void *to, const void *from, size_t bytes, size_t zeros = 0) {
  memcpy(to, from, bytes - zeros);
  memset(static_cast<char *>(to) + bytes - zeros, 0, zeros);
}
inline void pipeline_commit() {}
inline void pipeline_wait_prior(size_t /*stages*/) {}

} // namespace syclify::scoped
