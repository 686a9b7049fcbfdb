// CUDA's overloads of min and max, which take mixed types and ignore a NaN.
#pragma once
// Generated from helpers/families/templates/min_max.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/core.hpp>

namespace syclify {

/// The smaller value. Signed and unsigned compare as unsigned, and a NaN loses to a number.
template <class = void> constexpr int min(int a, int b) { return b < a ? b : a; }
template <class = void> constexpr unsigned int min(int a, unsigned int b) { using U = unsigned int; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned int min(unsigned int a, int b) { using U = unsigned int; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned int min(unsigned int a, unsigned int b) { return b < a ? b : a; }
template <class = void> constexpr long min(long a, long b) { return b < a ? b : a; }
template <class = void> constexpr unsigned long min(long a, unsigned long b) { using U = unsigned long; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long min(unsigned long a, long b) { using U = unsigned long; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long min(unsigned long a, unsigned long b) { return b < a ? b : a; }
template <class = void> constexpr long long min(long long a, long long b) { return b < a ? b : a; }
template <class = void> constexpr unsigned long long min(long long a, unsigned long long b) { using U = unsigned long long; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long long min(unsigned long long a, long long b) { using U = unsigned long long; return U(b) < U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long long min(unsigned long long a, unsigned long long b) { return b < a ? b : a; }
template <class = void> float min(float a, float b) { return ::fminf(a, b); }
template <class = void> double min(double a, double b) { return ::fmin(a, b); }
template <class = void> double min(float a, double b) { return ::fmin(double(a), b); }
template <class = void> double min(double a, float b) { return ::fmin(a, double(b)); }

/// The smaller value, after both are converted to one type.
template <class = void> constexpr unsigned umin(unsigned a, unsigned b) { return min(a, b); }
template <class = void> constexpr long long llmin(long long a, long long b) { return min(a, b); }
template <class = void> constexpr unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }

/// The larger value. Signed and unsigned compare as unsigned, and a NaN loses to a number.
template <class = void> constexpr int max(int a, int b) { return b > a ? b : a; }
template <class = void> constexpr unsigned int max(int a, unsigned int b) { using U = unsigned int; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned int max(unsigned int a, int b) { using U = unsigned int; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned int max(unsigned int a, unsigned int b) { return b > a ? b : a; }
template <class = void> constexpr long max(long a, long b) { return b > a ? b : a; }
template <class = void> constexpr unsigned long max(long a, unsigned long b) { using U = unsigned long; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long max(unsigned long a, long b) { using U = unsigned long; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long max(unsigned long a, unsigned long b) { return b > a ? b : a; }
template <class = void> constexpr long long max(long long a, long long b) { return b > a ? b : a; }
template <class = void> constexpr unsigned long long max(long long a, unsigned long long b) { using U = unsigned long long; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long long max(unsigned long long a, long long b) { using U = unsigned long long; return U(b) > U(a) ? U(b) : U(a); }
template <class = void> constexpr unsigned long long max(unsigned long long a, unsigned long long b) { return b > a ? b : a; }
template <class = void> float max(float a, float b) { return ::fmaxf(a, b); }
template <class = void> double max(double a, double b) { return ::fmax(a, b); }
template <class = void> double max(float a, double b) { return ::fmax(double(a), b); }
template <class = void> double max(double a, float b) { return ::fmax(a, double(b)); }

/// The larger value, after both are converted to one type.
template <class = void> constexpr unsigned umax(unsigned a, unsigned b) { return max(a, b); }
template <class = void> constexpr long long llmax(long long a, long long b) { return max(a, b); }
template <class = void> constexpr unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }

} // namespace syclify
