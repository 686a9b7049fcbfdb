// Address ranges and the memory behind them: the extension's, or for a CPU device on Linux, the system's.
#pragma once

#include <syclify/status.hpp>

#include <memory>
#include <sys/mman.h>
#include <unistd.h>

#if !defined(SYCL_EXT_ONEAPI_VIRTUAL_MEM)
#error "this helper needs the sycl_ext_oneapi_virtual_mem extension"
#endif

namespace syclify::backend {

struct address_space {
  // Memory that lasts while anything points to this.
  using pages = std::shared_ptr<void>;

  virtual ~address_space() = default;
  virtual size_t granularity() const = 0;
  virtual char *reserve(char *wanted, size_t bytes) const = 0;
  virtual void unreserve(char *start, size_t bytes) const = 0;
  virtual pages allocate(const sycl::device &device, size_t bytes) const = 0;
  // A new mapping allows no access.
  virtual void map(char *start, size_t bytes, const pages &memory, size_t offset) const = 0;
  virtual void unmap(char *start, size_t bytes) const = 0;
  virtual void protect(char *start, size_t bytes, bool read, bool write) const = 0;
};

namespace virtual_ext = sycl::ext::oneapi::experimental;

struct device_address_space final : address_space {
  using mode = virtual_ext::address_access_mode;

  explicit device_address_space(const sycl::context &context) : context(context) {}
  size_t granularity() const override { return virtual_ext::get_mem_granularity(context); }
  char *reserve(char *wanted, size_t bytes) const override {
    return reinterpret_cast<char *>(virtual_ext::reserve_virtual_mem(uintptr_t(wanted), bytes, context));
  }
  void unreserve(char *start, size_t bytes) const override {
    virtual_ext::free_virtual_mem(uintptr_t(start), bytes, context);
  }
  pages allocate(const sycl::device &device, size_t bytes) const override {
    return pages(new virtual_ext::physical_mem(device, context, bytes));
  }
  void map(char *start, size_t bytes, const pages &memory, size_t offset) const override {
    static_cast<virtual_ext::physical_mem *>(memory.get())->map(uintptr_t(start), bytes, mode::none, offset);
  }
  void unmap(char *start, size_t bytes) const override { virtual_ext::unmap(start, bytes, context); }
  void protect(char *start, size_t bytes, bool read, bool write) const override {
    virtual_ext::set_access_mode(start, bytes,
                                 write  ? mode::read_write
                                 : read ? mode::read
                                        : mode::none,
                                 context);
  }

  sycl::context context;
};

struct host_address_space final : address_space {
  static constexpr int unbacked = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

  static char *checked(void *mapped) {
    return detail::require(mapped != MAP_FAILED, error_memory_allocation), static_cast<char *>(mapped);
  }
  size_t granularity() const override { return sysconf(_SC_PAGESIZE); }
  char *reserve(char *wanted, size_t bytes) const override {
    return checked(mmap(wanted, bytes, PROT_NONE, unbacked, -1, 0));
  }
  void unreserve(char *start, size_t bytes) const override { munmap(start, bytes); }
  pages allocate(const sycl::device &, size_t bytes) const override {
    std::shared_ptr<int> file(new int(memfd_create("syclify-pages", MFD_CLOEXEC)),
                              [](int *own) { close(*own), delete own; });
    detail::require(*file >= 0 && ftruncate(*file, off_t(bytes)) == 0, error_memory_allocation);
    return file;
  }
  void map(char *start, size_t bytes, const pages &memory, size_t offset) const override {
    checked(mmap(start, bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, *static_cast<int *>(memory.get()),
                 off_t(offset)));
  }
  void unmap(char *start, size_t bytes) const override {
    checked(mmap(start, bytes, PROT_NONE, unbacked | MAP_FIXED, -1, 0));
  }
  void protect(char *start, size_t bytes, bool read, bool write) const override {
    detail::require(mprotect(start, bytes, (read ? PROT_READ : 0) | (write ? PROT_WRITE : 0)) == 0);
  }
};

} // namespace syclify::backend
