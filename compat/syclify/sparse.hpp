// cuSPARSE handles, and the descriptors of vectors and matrices.
#pragma once

#include <syclify/detail/library.hpp>
#include <syclify/sparse/types.hpp>

#include <tuple>

namespace syclify::sparse {
namespace detail {
using namespace syclify::detail::library;

// Indices of either width.
struct indices {
  void *data;
  index_type type;

  indices(const void *data = nullptr, index_type type = index_32i)
      : data(const_cast<void *>(data)), type(type) {}
  bool wide() const { return type == index_64i; }
  int64_t operator[](int64_t i) const {
    return wide() ? static_cast<int64_t *>(data)[i] : static_cast<int *>(data)[i];
  }
  void set(int64_t i, int64_t value) const {
    wide() ? void(static_cast<int64_t *>(data)[i] = value) : void(static_cast<int *>(data)[i] = int(value));
  }
  indices from(int64_t i) const { return {static_cast<char *>(data) + i * (wide() ? 8 : 4), type}; }

  // The number of the first `count` indices, which are in order, that are less than `value`.
  int64_t count_below(int64_t count, int64_t value) const {
    int64_t low = 0;
    while (low < count) {
      const int64_t middle = (low + count) / 2;
      (*this)[middle] < value ? low = middle + 1 : count = middle;
    }
    return low;
  }
};

} // namespace detail

namespace types {

/// The stream and the pointer mode that calls use.
struct handle_state {
  syclify::stream stream = nullptr;
  pointer_mode pointers = pointer_mode_host;
};
using handle = handle_state *;

/// The properties of a matrix that is passed as separate arrays.
struct properties_state {
  matrix_type type = matrix_type_general;
  fill_mode fill = fill_mode_lower;
  diag_type diagonal = diag_type_non_unit;
  index_base base = index_base_zero;
};
using properties = properties_state *;

/// A matrix in CSR, CSC or COO form.
struct matrix_state {
  format form;
  int64_t rows, columns, nnz;
  // Offsets, or COO's rows; and the index of each element within its row or column.
  detail::indices outer, inner;
  void *values;
  index_base base;
  data_type type;
  fill_mode fill = fill_mode_lower;
  diag_type diagonal = diag_type_non_unit;
  int batch = 1;
  int64_t outer_stride = 0, stride = 0;

  int64_t lines() const { return form == format_csc ? columns : rows; }
  // The row and column of a stored element, from 0.
  std::pair<int64_t, int64_t> position(int64_t e) const {
    const int64_t line =
        form == format_coo ? outer[e] - base : outer.count_below(lines() + 1, e + base + 1) - 1;
    return form == format_csc ? std::pair{inner[e] - base, line} : std::pair{line, inner[e] - base};
  }
  template <class T> matrix_state member(int64_t i) const {
    matrix_state one = *this;
    i = batch > 1 ? i : 0;
    one.outer = outer.from(i * outer_stride), one.inner = inner.from(i * stride),
    one.values = static_cast<T *>(values) + i * stride;
    return one;
  }
};
using matrix = matrix_state *;
using const_matrix = const matrix_state *;

/// A sparse vector.
struct vector_state {
  int64_t size, nnz;
  detail::indices where;
  void *values;
  index_base base;
  data_type type;
};
using vector = vector_state *;
using const_vector = const vector_state *;

/// A dense vector.
struct dense_vector_state {
  int64_t size;
  void *values;
  data_type type;
};
using dense_vector = dense_vector_state *;
using const_dense_vector = const dense_vector_state *;

/// A dense matrix.
struct dense_matrix_state {
  int64_t rows, columns, ld;
  void *values;
  data_type type;
  sparse::types::order order;
  int batch = 1;
  int64_t stride = 0;

  template <class T> T &at(int64_t row, int64_t column, int64_t i = 0) const {
    return static_cast<T *>(
        values)[(batch > 1 ? i * stride : 0) + (order == order_row ? row * ld + column : row + column * ld)];
  }
  // The transpose, over the same memory, if it is asked for.
  dense_matrix_state turned(bool transpose) const {
    return transpose ? dense_matrix_state{columns, rows,  ld,
                                          values,  type,  order == order_row ? order_col : order_row,
                                          batch,   stride}
                     : *this;
  }
};
using dense_matrix = dense_matrix_state *;
using const_dense_matrix = const dense_matrix_state *;

} // namespace types

namespace detail {

// A null handle is an invalid value, except to the older routines that take separate arrays.
template <class Body> status checked(Body &&body) {
  return library_call<status>({status_invalid_value, status_alloc_failed, status_invalid_value,
                               status_not_supported, status_execution_failed},
                              body);
}

template <class State, class Made> status make(State **descriptor, Made made, bool valid = true) {
  return checked([&] { require(descriptor && valid), *descriptor = new Made(std::move(made)); });
}

template <class State> status make_matrix(State **descriptor, const matrix_state &m) {
  if (m.outer.type == index_16u || m.inner.type == index_16u)
    return status_not_supported;
  const bool fits = m.rows >= 0 && m.columns >= 0 && m.nnz >= 0 && m.nnz <= double(m.rows) * m.columns;
  return make(descriptor, m, fits && (m.base == 0 || m.base == 1));
}

// Runs body with the descriptor, which must not be null.
template <class State, class Body> status with(State *descriptor, Body body) {
  return checked([&] { body(pointee(descriptor)); });
}

template <class T> scalar<T> coefficient(handle h, const void *at) {
  return scalar<T>::at(at, h->pointers == pointer_mode_device);
}

// Stores a result that the pointer mode governs, when the stream has been waited for.
template <class T> void deliver(sycl::queue &queue, T *to, T value) {
  upload(queue, &pointee(to), std::vector<T>{value});
}

// What helpers ask for, although they allocate their own memory: callers tell a query from a call by a null
// buffer.
constexpr int token_bytes = 256;

} // namespace detail

/// Creates a handle, a set of properties, or the record that an operation keeps.
template <class State> status create(State **created) { return detail::make(created, State()); }

/// Destroys a handle or any descriptor.
template <class State> status destroy(const State *state) { return delete state, status_success; }

/// The stream that a handle's calls use, and whether scalars are on the host or on the device.
inline status set_stream(handle h, stream on) {
  return detail::checked([&] { detail::initialized(h).stream = on; });
}
inline status get_stream(handle h, stream *on) {
  return detail::checked([&] { detail::pointee(on) = detail::initialized(h).stream; });
}
inline status set_pointer_mode(handle h, pointer_mode mode) {
  return detail::checked([&] { detail::initialized(h).pointers = mode; });
}
inline status get_pointer_mode(handle h, pointer_mode *mode) {
  return detail::checked([&] { detail::pointee(mode) = detail::initialized(h).pointers; });
}

/// Gives the version of cuSPARSE that these helpers follow.
inline status get_version(handle, int *version) {
  return detail::with(version, [](int &to) { to = SYCLIFY_SPARSE_VERSION; });
}

/// Names a status, or describes it.
inline const char *status_name(status code) { return detail::text_of(code).name; }
inline const char *status_string(status code) { return detail::text_of(code).description; }

/// Gives the size of an operation's buffer, in its last argument. It is a token: the helpers allocate what
/// they need.
template <class... Arguments> status buffer_size(handle h, const Arguments &...arguments) {
  auto *bytes = std::get<sizeof...(Arguments) - 1>(std::tie(arguments...));
  return detail::checked([&] { detail::initialized(h), detail::pointee(bytes) = detail::token_bytes; });
}

/// An optional analysis. There is nothing to keep, since each operation reads its matrices as they are then.
template <class... Arguments> status analyse(handle h, const Arguments &...) {
  return h ? status_success : status_invalid_value;
}

/// Sets or reads a matrix's properties.
inline status set_type(properties p, matrix_type type) {
  return detail::with(
      p, [&](auto &s) { detail::require(unsigned(type) <= matrix_type_triangular), s.type = type; });
}
inline status set_fill_mode(properties p, fill_mode fill) {
  return detail::with(p, [&](auto &s) { detail::require(unsigned(fill) <= fill_mode_upper), s.fill = fill; });
}
inline status set_diag_type(properties p, diag_type diagonal) {
  return detail::with(
      p, [&](auto &s) { detail::require(unsigned(diagonal) <= diag_type_unit), s.diagonal = diagonal; });
}
inline status set_index_base(properties p, index_base base) {
  return detail::with(p, [&](auto &s) { detail::require(unsigned(base) <= index_base_one), s.base = base; });
}
inline matrix_type type_of(properties p) { return p->type; }
inline fill_mode fill_mode_of(properties p) { return p->fill; }
inline diag_type diag_type_of(properties p) { return p->diagonal; }
inline index_base index_base_of(properties p) { return p->base; }

/// Describes a sparse matrix in the caller's arrays. State is const for a constant descriptor.
template <class State>
status create_csr(State **m, int64_t rows, int64_t columns, int64_t nnz, const void *offsets,
                  const void *indices, const void *values, index_type offset_type, index_type inner_type,
                  index_base base, data_type type) {
  return detail::make_matrix(m, {format_csr,
                                 rows,
                                 columns,
                                 nnz,
                                 {offsets, offset_type},
                                 {indices, inner_type},
                                 const_cast<void *>(values),
                                 base,
                                 type});
}
template <class State>
status create_csc(State **m, int64_t rows, int64_t columns, int64_t nnz, const void *offsets,
                  const void *indices, const void *values, index_type offset_type, index_type inner_type,
                  index_base base, data_type type) {
  return detail::make_matrix(m, {format_csc,
                                 rows,
                                 columns,
                                 nnz,
                                 {offsets, offset_type},
                                 {indices, inner_type},
                                 const_cast<void *>(values),
                                 base,
                                 type});
}
template <class State>
status create_coo(State **m, int64_t rows, int64_t columns, int64_t nnz, const void *row_indices,
                  const void *column_indices, const void *values, index_type width, index_base base,
                  data_type type) {
  return detail::make_matrix(m, {format_coo,
                                 rows,
                                 columns,
                                 nnz,
                                 {row_indices, width},
                                 {column_indices, width},
                                 const_cast<void *>(values),
                                 base,
                                 type});
}

/// Describes a sparse vector, a dense vector or a dense matrix.
template <class State>
status create_vector(State **v, int64_t size, int64_t nnz, const void *indices, const void *values,
                     index_type width, index_base base, data_type type) {
  return detail::make(v, vector_state{size, nnz, {indices, width}, const_cast<void *>(values), base, type},
                      nnz >= 0 && nnz <= size);
}
template <class State>
status create_dense_vector(State **v, int64_t size, const void *values, data_type type) {
  return detail::make(v, dense_vector_state{size, const_cast<void *>(values), type}, size >= 0);
}
template <class State>
status create_dense_matrix(State **m, int64_t rows, int64_t columns, int64_t ld, const void *values,
                           data_type type, order layout) {
  return detail::make(m, dense_matrix_state{rows, columns, ld, const_cast<void *>(values), type, layout},
                      rows >= 0 && columns >= 0 &&
                          (layout == order_row ? ld >= columns : layout == order_col && ld >= rows));
}

/// Sets or reads the values, or reads the index base, of any descriptor that has them.
template <class State> status set_values(State *d, void *values) {
  return detail::with(d, [&](auto &s) { s.values = values; });
}
template <class State, class Void> status get_values(State *d, Void **values) {
  return detail::with(d, [&](auto &s) { detail::pointee(values) = s.values; });
}
template <class State> status get_index_base(State *d, index_base *base) {
  return detail::with(d, [&](auto &s) { detail::pointee(base) = s.base; });
}

/// Gives a sparse matrix other arrays.
inline status set_pointers(matrix m, void *outer, void *inner, void *values) {
  return detail::with(m, [&](auto &s) { s.outer.data = outer, s.inner.data = inner, s.values = values; });
}

/// Reads back what a descriptor was given.
inline status get_format(const_matrix m, format *form) {
  return detail::with(m, [&](auto &s) { detail::pointee(form) = s.form; });
}
inline status get_size(const_matrix m, int64_t *rows, int64_t *columns, int64_t *nnz) {
  using detail::pointee;
  return detail::with(
      m, [&](auto &s) { pointee(rows) = s.rows, pointee(columns) = s.columns, pointee(nnz) = s.nnz; });
}
template <class Void>
status get_compressed(const_matrix m, int64_t *rows, int64_t *columns, int64_t *nnz, Void **outer,
                      Void **inner, Void **values, index_type *outer_type, index_type *inner_type,
                      index_base *base, data_type *type) {
  using detail::pointee;
  return detail::with(m, [&](auto &s) {
    pointee(rows) = s.rows, pointee(columns) = s.columns, pointee(nnz) = s.nnz, pointee(values) = s.values;
    pointee(outer) = s.outer.data, pointee(inner) = s.inner.data, pointee(outer_type) = s.outer.type;
    pointee(inner_type) = s.inner.type, pointee(base) = s.base, pointee(type) = s.type;
  });
}
template <class Void>
status get_coo(const_matrix m, int64_t *rows, int64_t *columns, int64_t *nnz, Void **row_indices,
               Void **column_indices, Void **values, index_type *width, index_base *base, data_type *type) {
  return get_compressed(m, rows, columns, nnz, row_indices, column_indices, values, width, width, base, type);
}
template <class Void>
status get_vector(const_vector v, int64_t *size, int64_t *nnz, Void **indices, Void **values,
                  index_type *width, index_base *base, data_type *type) {
  using detail::pointee;
  return detail::with(v, [&](auto &s) {
    pointee(size) = s.size, pointee(nnz) = s.nnz, pointee(indices) = s.where.data, pointee(values) = s.values;
    pointee(width) = s.where.type, pointee(base) = s.base, pointee(type) = s.type;
  });
}
template <class Void>
status get_dense_vector(const_dense_vector v, int64_t *size, Void **values, data_type *type) {
  using detail::pointee;
  return detail::with(
      v, [&](auto &s) { pointee(size) = s.size, pointee(values) = s.values, pointee(type) = s.type; });
}
template <class Void>
status get_dense_matrix(const_dense_matrix m, int64_t *rows, int64_t *columns, int64_t *ld, Void **values,
                        data_type *type, order *layout) {
  using detail::pointee;
  return detail::with(m, [&](auto &s) {
    pointee(rows) = s.rows, pointee(columns) = s.columns, pointee(ld) = s.ld;
    pointee(values) = s.values, pointee(type) = s.type, pointee(layout) = s.order;
  });
}

/// Makes a descriptor stand for a batch of matrices.
inline status set_csr_batch(matrix m, int batch, int64_t offsets_stride, int64_t stride) {
  return detail::with(m, [&](auto &s) {
    detail::require(batch > 0), s.batch = batch, s.outer_stride = offsets_stride, s.stride = stride;
  });
}
inline status set_coo_batch(matrix m, int batch, int64_t stride) {
  return set_csr_batch(m, batch, stride, stride);
}
inline status set_dense_batch(dense_matrix m, int batch, int64_t stride) {
  return detail::with(m, [&](auto &s) { detail::require(batch > 0), s.batch = batch, s.stride = stride; });
}

/// Reads back a descriptor's batch.
inline status get_batch(const_matrix m, int *batch) {
  return detail::with(m, [&](auto &s) { detail::pointee(batch) = s.batch; });
}
inline status get_dense_batch(const_dense_matrix m, int *batch, int64_t *stride) {
  return detail::with(m,
                      [&](auto &s) { detail::pointee(batch) = s.batch, detail::pointee(stride) = s.stride; });
}

/// Sets or reads which triangle of a sparse matrix a solve uses, or whether its diagonal is taken as ones.
inline status set_attribute(matrix m, attribute which, const void *value, size_t bytes) {
  return detail::with(m, [&](auto &s) {
    detail::require(value && bytes == sizeof(int));
    memcpy(which == spmat_fill_mode ? static_cast<void *>(&s.fill) : &s.diagonal, value, bytes);
  });
}
inline status get_attribute(const_matrix m, attribute which, void *value, size_t bytes) {
  return detail::with(m, [&](auto &s) {
    detail::require(value && bytes == sizeof(int));
    memcpy(value, which == spmat_fill_mode ? static_cast<const void *>(&s.fill) : &s.diagonal, bytes);
  });
}

} // namespace syclify::sparse
