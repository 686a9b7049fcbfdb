// Special functions: inverse error functions, the normal distribution, Bessel functions and lengths.
#pragma once
// Generated from helpers/families/templates/special_math.tmpl. DO NOT EDIT.
// clang-format off

#include <syclify/backend/special_math.hpp>

namespace syclify {

/// The inverses of erf and erfc, `exp(x * x) * erfc(x)`, and the standard normal distribution with its inverse.
template <class = void> double erfinv(double x) { return backend::special::erfinv(x); }
template <class = void> float erfinv(float x) { return backend::special::erfinv(x); }
template <class = void> float erfinvf(float x) { return backend::special::erfinv(x); }
template <class = void> double erfcinv(double x) { return backend::special::erfcinv(x); }
template <class = void> float erfcinv(float x) { return backend::special::erfcinv(x); }
template <class = void> float erfcinvf(float x) { return backend::special::erfcinv(x); }
template <class = void> double erfcx(double x) { return backend::special::erfcx(x); }
template <class = void> float erfcx(float x) { return backend::special::erfcx(x); }
template <class = void> float erfcxf(float x) { return backend::special::erfcx(x); }
template <class = void> double normcdf(double x) { return backend::special::normcdf(x); }
template <class = void> float normcdf(float x) { return backend::special::normcdf(x); }
template <class = void> float normcdff(float x) { return backend::special::normcdf(x); }
template <class = void> double normcdfinv(double x) { return backend::special::normcdfinv(x); }
template <class = void> float normcdfinv(float x) { return backend::special::normcdfinv(x); }
template <class = void> float normcdfinvf(float x) { return backend::special::normcdfinv(x); }

/// `1 / cbrt(x)`.
template <class = void> double rcbrt(double x) { return backend::special::rcbrt(x); }
template <class = void> float rcbrt(float x) { return backend::special::rcbrt(x); }
template <class = void> float rcbrtf(float x) { return backend::special::rcbrt(x); }

/// The modified Bessel functions of orders 0 and 1.
template <class = void> double cyl_bessel_i0(double x) { return backend::special::cyl_bessel_i0(x); }
template <class = void> float cyl_bessel_i0(float x) { return backend::special::cyl_bessel_i0(x); }
template <class = void> float cyl_bessel_i0f(float x) { return backend::special::cyl_bessel_i0(x); }
template <class = void> double cyl_bessel_i1(double x) { return backend::special::cyl_bessel_i1(x); }
template <class = void> float cyl_bessel_i1f(float x) { return x == 0 ? x : backend::special::cyl_bessel_i1(x); }
template <class = void> float cyl_bessel_i1(float x) { return syclify::cyl_bessel_i1f(x); }

/// A vector's length or (r) its reciprocal, with no overflow on the way.
template <class = void> double rhypot(double x, double y) { return backend::special::rhypot(x, y); }
template <class = void> float rhypotf(float x, float y) { return backend::special::rhypot(x, y); }
template <class = void> double norm3d(double x, double y, double z) { return backend::special::norm3d(x, y, z); }
template <class = void> float norm3df(float x, float y, float z) { return backend::special::norm3d(x, y, z); }
template <class = void> double rnorm3d(double x, double y, double z) { return backend::special::rnorm3d(x, y, z); }
template <class = void> float rnorm3df(float x, float y, float z) { return backend::special::rnorm3d(x, y, z); }
template <class = void> double norm4d(double x, double y, double z, double w) { return backend::special::norm4d(x, y, z, w); }
template <class = void> float norm4df(float x, float y, float z, float w) { return backend::special::norm4d(x, y, z, w); }
template <class = void> double rnorm4d(double x, double y, double z, double w) { return backend::special::rnorm4d(x, y, z, w); }
template <class = void> float rnorm4df(float x, float y, float z, float w) { return backend::special::rnorm4d(x, y, z, w); }
template <class = void> double norm(int count, const double *coordinates) { return backend::special::norm(count, coordinates); }
template <class = void> float normf(int count, const float *coordinates) { return backend::special::norm(count, coordinates); }
template <class = void> double rnorm(int count, const double *coordinates) { return backend::special::rnorm(count, coordinates); }
template <class = void> float rnormf(int count, const float *coordinates) { return backend::special::rnorm(count, coordinates); }

/// The Bessel functions of the first (j) and second (y) kind, of order 0, 1 or n. A negative order gives NaN.
template <class = void> double j0(double x) { return backend::special::j0(x); }
template <class = void> float j0(float x) { return backend::special::j0(x); }
template <class = void> float j0f(float x) { return backend::special::j0(x); }
template <class = void> double j1(double x) { return backend::special::j1(x); }
template <class = void> float j1(float x) { return backend::special::j1(x); }
template <class = void> float j1f(float x) { return backend::special::j1(x); }
template <class = void> double y0(double x) { return backend::special::y0(x); }
template <class = void> float y0(float x) { return backend::special::y0(x); }
template <class = void> float y0f(float x) { return backend::special::y0(x); }
template <class = void> double y1(double x) { return backend::special::y1(x); }
template <class = void> float y1(float x) { return backend::special::y1(x); }
template <class = void> float y1f(float x) { return backend::special::y1(x); }
template <class = void> double jn(int order, double x) { return order < 0 ? NAN : backend::special::jn(order, x); }
template <class = void> float jnf(int order, float x) { return order < 0 ? NAN : backend::special::jn(order, x); }
template <class = void> float jn(int order, float x) { return syclify::jnf(order, x); }
template <class = void> double yn(int order, double x) { return order < 0 ? NAN : backend::special::yn(order, x); }
template <class = void> float ynf(int order, float x) { return order < 0 ? NAN : backend::special::yn(order, x); }
template <class = void> float yn(int order, float x) { return syclify::ynf(order, x); }

} // namespace syclify
