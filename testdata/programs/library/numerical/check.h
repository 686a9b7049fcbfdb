#pragma once
#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cuComplex.h>
#include <cuda_runtime.h>
#include <functional>
#include <utility>
#include <vector>

inline int failures = 0;
inline void expect(bool ok, const char *file, int line, const char *where) {
    if (!ok && ++failures < 40) printf("failed: %s:%d in %s\n", file, line, where);
}
#define EXPECT(...) expect(__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__)
#define OK(...) EXPECT((__VA_ARGS__) == 0)
#define CALL(f) [](auto &&...arguments) { return f(arguments...); }
#define REAL(test, s, d) test<float>(s), test<double>(d)
#define COMPLEX(test, c, z) test<cuComplex>(c), test<cuDoubleComplex>(z)
#define EACH(test, s, d, c, z) REAL(test, s, d), COMPLEX(test, c, z)

struct Suite {
    static std::vector<void (*)()> &all() {
        static std::vector<void (*)()> suites;
        return suites;
    }
    Suite(void (*suite)()) { all().push_back(suite); }
};

using Z = std::complex<double>;
template <class T> constexpr bool isComplex = std::is_same_v<T, cuComplex> || std::is_same_v<T, cuDoubleComplex>;
template <class T> using Real = std::conditional_t<std::is_same_v<T, double> || std::is_same_v<T, cuDoubleComplex>, double, float>;
template <class T> Z value(T x) {
    if constexpr (isComplex<T>) return {x.x, x.y};
    else return Real<T>(x);
}
template <class T> T make(Z z) {
    if constexpr (isComplex<T>) return {Real<T>(z.real()), Real<T>(z.imag())};
    else return T(Real<T>(z.real()));
}
template <class T> constexpr double tolerance = sizeof(T) == 2 ? 2e-2 : sizeof(Real<T>) == 4 ? 3e-4 : 1e-11;
template <class T> bool near(Z got, Z want) { return std::abs(got - want) <= tolerance<T> * (1 + std::abs(want)); }

// Eighths, which every type holds exactly.
inline double arbitrary() {
    static unsigned state = 1;
    return int((state = state * 1664525 + 1013904223) >> 28) / 8.0 - 0.875;
}

struct Dense {
    int rows, cols;
    std::vector<Z> at;
    Dense(int rows, int cols, std::function<Z(int, int)> element) : rows(rows), cols(cols) {
        for (int i = 0; i < rows * cols; ++i) at.push_back(element(i % rows, i / rows));
    }
    Z operator()(int i, int j = 0) const { return at[i + j * rows]; }
    // 0 for itself, 1 for its transpose, 2 for its conjugate transpose.
    Dense op(int how) const {
        return how ? Dense(cols, rows, [&](int i, int j) { return how == 2 ? conj((*this)(j, i)) : (*this)(j, i); }) : *this;
    }
    Dense operator*(const Dense &b) const {
        return {rows, b.cols, [&](int i, int j) {
            Z sum = 0;
            for (int k = 0; k < cols; ++k) sum += (*this)(i, k) * b(k, j);
            return sum;
        }};
    }
    Dense operator*(Z k) const { return {rows, cols, [&](int i, int j) { return k * (*this)(i, j); }}; }
    Dense operator+(const Dense &b) const { return {rows, cols, [&](int i, int j) { return (*this)(i, j) + b(i, j); }}; }
    Dense triangle(bool upper, bool unit = false) const {
        return {rows, cols, [&](int i, int j) { return i == j && unit ? 1 : i == j || (i < j) == upper ? (*this)(i, j) : 0; }};
    }
    // Completes a matrix from one triangle.
    Dense mirrored(bool upper, bool hermitian) const {
        const Dense other = op(hermitian ? 2 : 1);
        return {rows, cols, [&](int i, int j) { return i == j && hermitian ? other(i, i).real() : (i < j) == upper ? (*this)(i, j) : other(i, j); }};
    }
};
inline Dense diagonal(int n, std::function<Z(int)> d) { return {n, n, [&](int i, int j) { return i == j ? d(i) : 0; }}; }
inline Dense identity(int n) { return diagonal(n, [](int) { return 1; }); }
template <class T> bool near(const Dense &got, const Dense &want) {
    return std::equal(got.at.begin(), got.at.end(), want.at.begin(), want.at.end(), [](Z a, Z b) { return near<T>(a, b); });
}

// Where an element is stored, or -1.
using Place = std::function<int(int, int)>;
inline Place columns(int ld, int first = 0) { return [=](int i, int j) { return first + i + j * ld; }; }
inline Place rows(int ld, int first = 0) { return [=](int i, int j) { return first + i * ld + j; }; }
inline Place strided(int n, int inc) { return [=](int i, int) { return (inc < 0 ? i + 1 - n : i) * inc; }; }
inline Place half_of(bool upper, Place place) { return [=](int i, int j) { return i == j || (i < j) == upper ? place(i, j) : -1; }; }

// Managed memory.
template <class T> struct Buffer {
    T *data;
    size_t size;
    Buffer(size_t size) : size(size) { cudaMallocManaged(&data, std::max<size_t>(size, 1) * sizeof(T)); }
    Buffer(const std::vector<T> &from) : Buffer(from.size()) { std::copy(from.begin(), from.end(), data); }
    Buffer(const Buffer &) = delete;
    ~Buffer() { cudaFree(data); }
    operator T *() const { return data; }
    std::vector<T> all() const { return cudaDeviceSynchronize(), std::vector<T>(data, data + size); }
};

// A buffer of arbitrary numbers that remembers them.
template <class T> struct Array : Buffer<T> {
    std::vector<Z> before;
    Array(int size = 200) : Buffer<T>(size), before(size) {
        for (int i = 0; i < size; ++i) set(i, {arbitrary(), arbitrary()});
    }
    void set(int i, Z z) { before[i] = value(this->data[i] = make<T>(z)); }
    void set(const Dense &m, Place place) {
        for (int i = 0; i < m.rows * m.cols; ++i) set(place(i % m.rows, i / m.rows), m.at[i]);
    }
    void dominant(int n, Place place) {
        for (int i = 0; i < n; ++i) set(place(i, i), 2 * n + i);
    }
    Dense was(int m, int n, Place place) const {
        return {m, n, [&](int i, int j) { return place(i, j) < 0 ? 0 : before.at(place(i, j)); }};
    }
    // op(A) as it was, m by n.
    Dense operand(int how, int m, int n, Place place) const { return (how ? was(n, m, place) : was(m, n, place)).op(how); }
    Dense now(int m, int n, Place place) const {
        cudaDeviceSynchronize();
        return {m, n, [&](int i, int j) { return place(i, j) < 0 ? 0 : value(this->data[place(i, j)]); }};
    }
    // Whether it holds `want` there, and is unchanged everywhere else.
    bool holds(const Dense &want, Place place) const {
        std::vector<Z> expected = before;
        for (int i = 0; i < want.rows * want.cols; ++i)
            if (int at = place(i % want.rows, i / want.rows); at >= 0) expected.at(at) = want.at[i];
        const auto got = this->all();
        return std::equal(got.begin(), got.end(), expected.begin(), [](T a, Z b) { return near<T>(value(a), b); });
    }
    std::vector<T *> pointers(int count, int stride) const {
        std::vector<T *> each;
        for (int i = 0; i < count; ++i) each.push_back(this->data + i * stride);
        return each;
    }
};

template <class T> const T alphaOf = make<T>({1.5, -0.5});
template <class T> const T betaOf = make<T>({-0.75, 0.25});
