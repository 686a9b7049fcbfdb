// Every read and write that the native path has. The CPU device cannot run them, so they are only compiled.
#include <syclify/image_reference.hpp>
#include <syclify/surface.hpp>

using namespace syclify;

template <class T> void sample_all(texture_object t, T *out, float x, int layer) {
  const float2 flat = {x, 1};
  const float4 deep = {x, 1, 2, 0};
  *out++ = fetch_1d<T>(t, layer);
  *out++ = sample_1d<T>(t, x);
  *out++ = sample_2d<T>(t, x, x);
  *out++ = sample_3d<T>(t, x, x, x);
  *out++ = sample_1d_layered<T>(t, x, layer);
  *out++ = sample_2d_layered<T>(t, x, x, layer);
  *out++ = sample_cubemap<T>(t, x, x, x);
  *out++ = sample_cubemap_layered<T>(t, x, x, x, layer);
  *out++ = sample_1d_lod<T>(t, x, x);
  *out++ = sample_2d_lod<T>(t, x, x, x);
  *out++ = sample_3d_lod<T>(t, x, x, x, x);
  *out++ = sample_2d_layered_lod<T>(t, x, x, layer, x);
  *out++ = sample_1d_grad<T>(t, x, x, x);
  *out++ = sample_2d_grad<T>(t, x, x, flat, flat);
  *out++ = sample_3d_grad<T>(t, x, x, x, deep, deep);
  *out++ = sample_cubemap_grad<T>(t, x, x, x, deep, deep);
}

template <class T> void copy_all(surface_object s, int x) {
  surface_write_1d(surface_read_1d<T>(s, 0), s, x);
  surface_write_2d(surface_read_2d<T>(s, 0, x), s, x, x, boundary_zero);
  surface_write_3d(surface_read_3d<T>(s, 0, x, x), s, x, x, x, boundary_clamp);
  surface_write_1d_layered(surface_read_1d_layered<T>(s, 0, x), s, x, x);
  surface_write_2d_layered(surface_read_2d_layered<T>(s, 0, x, x), s, x, x, x);
}

void launch(sycl::queue &queue, texture_object t, float4 *out, float x, int i) {
  queue.single_task([=] {
    sample_all(t, &out->x, x, i);
    sample_all(t, reinterpret_cast<short2 *>(out + 16), x, i);
    sample_all(t, out + 32, x, i);
    out[48] = gather_2d<float4>(t, x, x, i);
    copy_all<char>(t, i);
    copy_all<uchar2>(t, i);
    copy_all<float>(t, i);
    copy_all<short4>(t, i);
    copy_all<float4>(t, i);
  });
}
