// Texture and surface references: variables at file scope that are bound to memory.
#pragma once

#include <syclify/image_object.hpp>
#include <syclify/symbol.hpp>
#include <syclify/texture.hpp>

namespace syclify {

/// The shapes of references.
inline constexpr int shape_1d = 1, shape_2d = 2, shape_3d = 3, shape_cubemap = 0x0c, shape_1d_layered = 0xf1,
                     shape_2d_layered = 0xf2, shape_cubemap_layered = 0xfc;

namespace types {

/// How a texture reference is sampled. Each launch takes the settings that it has then.
struct texture_settings {
  int normalized;
  filter_mode filterMode;
  address_mode addressMode[3];
  channel_format channelDesc;
  int sRGB = 0;
  unsigned maxAnisotropy = 0;
  filter_mode mipmapFilterMode = filter_point;
  float mipmapLevelBias = 0, minMipmapLevelClamp = 0, maxMipmapLevelClamp = 0;
  int disableTrilinearOptimization = 0;
  read_mode reads = read_element;
  mutable texture_object bound = 0;
};

/// A device variable that kernels sample in place of a texture object.
template <class Texel, int Shape = shape_1d, read_mode Mode = read_element>
struct texture_reference : texture_settings {
  texture_reference(int normalized_coordinates = 0, filter_mode filter = filter_point,
                    address_mode address = address_clamp,
                    channel_format format = make_channel_format<Texel>())
      : texture_settings{normalized_coordinates, filter, {address, address, address}, format} {
    reads = Mode;
  }
};

/// A device variable that kernels read and write in place of a surface object, and its untyped base.
struct surface_settings {
  channel_format channelDesc;
  mutable surface_object bound = 0;
  operator surface_object() const { return bound; }
};
template <class Texel, int Shape = shape_1d> struct surface_reference : surface_settings {
  surface_reference(channel_format format = make_channel_format<Texel>()) : surface_settings{format} {}
};

} // namespace types

namespace detail {

// Declared for their result types: a channel's vector of four, and a texel with floats for channels.
char4 four_of(char), four_of(signed char);
uchar4 four_of(unsigned char);
short4 four_of(short);
ushort4 four_of(unsigned short);
int4 four_of(int);
uint4 four_of(unsigned);
float4 four_of(float);
template <class Texel, int Channels = channels_of<Texel>::count>
using as_floats = std::conditional_t<
    std::is_arithmetic_v<Texel>, float,
    std::conditional_t<Channels == 1, float1, std::conditional_t<Channels == 2, float2, float4>>>;

template <class T, class Texel, int Shape, read_mode Mode>
struct texture_traits<T, texture_reference<Texel, Shape, Mode>> {
  using texel_type = std::conditional_t<Mode == read_normalized, as_floats<Texel>, Texel>;
  using gathered_type = decltype(four_of(typename channels_of<texel_type>::type()));
  static constexpr bool may_be_unbound = true;
  static texture_object handle(const texture_settings &reference) { return reference.bound; }
};

inline texture_description sampling_of(const texture_settings &t) {
  texture_description how = {};
  copy_shared_settings(how, t);
  how.readMode = t.reads;
  how.sRGB = t.sRGB;
  how.normalizedCoords = t.normalized;
  return how;
}

// Binding makes an object, and stores its handle in the device's copy of the reference.
class binding_table {
public:
  static binding_table &get() { return backend::process_wide<binding_table>(); }

  template <class Settings> status bind(const Settings *reference, const image_object &wanted) {
    std::lock_guard<std::mutex> hold(lock);
    device_state &device = current_device();
    const size_t offset =
        reinterpret_cast<const char *>(&reference->bound) - reinterpret_cast<const char *>(reference);
    char *on_device =
        symbol_address(static_cast<const void *>(reference), offset, sizeof reference->bound, device);
    binding &own = bindings[{reference, &device}];
    own.on_host = &reference->bound;
    own.on_device = on_device;
    replace_object(own, wanted, device);
    if constexpr (std::is_same_v<Settings, texture_settings>) {
      own.watched = reference;
      backend::process_wide<kernel_setup>().before_each = [](device_state &user) {
        get().follow_settings(user);
      };
    }
    return success;
  }

  // The object stays, since kernels that were launched before may still use it.
  void unbind(const texture_settings *reference) {
    std::lock_guard<std::mutex> hold(lock);
    bindings[{reference, &current_device()}].watched = nullptr;
  }

  bool is_bound(const texture_settings *reference) {
    std::lock_guard<std::mutex> hold(lock);
    const binding &own = bindings[{reference, &current_device()}];
    return own.watched && !own.current.alive.expired();
  }

private:
  struct made_object {
    uint64_t handle = 0;
    // A reset of the device destroys the object.
    std::weak_ptr<image_object> alive;
  };

  struct binding {
    unsigned long long *on_host;
    char *on_device;
    const texture_settings *watched;
    image_object wanted;
    // A launch that is being made may hold a copy of the reference, with the handle before the current one.
    made_object current, previous;
  };

  static void replace_object(binding &own, const image_object &wanted, device_state &device) {
    const uint64_t handle = create_image_object(wanted, false, device);
    wait_for_queues(device);
    upload(device, own.on_device, &handle, sizeof handle);
    if (!own.previous.alive.expired())
      release_at(reinterpret_cast<void *>(own.previous.handle));
    own.previous = std::exchange(
        own.current, {handle, image_table<image_object>::get().find(handle, error_invalid_value)});
    own.wanted = wanted;
    *own.on_host = handle;
  }

  void follow_settings(device_state &device) {
    std::lock_guard<std::mutex> hold(lock);
    for (auto &[key, own] : bindings) {
      if (key.second != &device || !own.watched || own.current.alive.expired())
        continue;
      const texture_description now = sampling_of(*own.watched);
      if (memcmp(&now, &own.wanted.sampling, sizeof now) == 0)
        continue;
      own.wanted.sampling = now;
      if (!has_lost_memory(own.wanted.resource))
        replace_object(own, own.wanted, device);
    }
  }

  // Programs free a reference's memory without unbinding it, and then set it up for its next use.
  static bool has_lost_memory(const resource_description &resource) {
    try {
      return view_resource(resource, nullptr), false;
    } catch (status) {
      return true;
    }
  }

  std::mutex lock;
  std::map<std::pair<const void *, const device_state *>, binding> bindings;
};

// `describe` fills in the memory. The offset that CUDA gives for an unaligned pointer is always 0.
template <class Describe>
status bind_texture(size_t *offset, const texture_settings *reference, resource_type type,
                    Describe describe) {
  return guarded([&] {
    image_object wanted = {false, {type, {}, 0}, sampling_of(given(reference, error_invalid_texture)), {}};
    describe(wanted.resource.res);
    if (offset)
      *offset = 0;
    return binding_table::get().bind(reference, wanted);
  });
}

inline void require_same_texels(const channel_format *format, const image_array &array) {
  require(texel_bytes(given(format)) == texel_bytes(array.format), error_invalid_channel_descriptor);
}

} // namespace detail

/// Bind a reference to linear memory, after waiting for the device. Any texel's address needs no offset.
inline status bind_texture(size_t *offset, const texture_settings *texture, const void *memory,
                           const channel_format *format, size_t bytes = UINT_MAX) {
  return detail::bind_texture(offset, texture, resource_linear, [&](auto &resource) {
    resource.linear = {const_cast<void *>(memory), detail::given(format), bytes};
  });
}
inline status bind_texture(size_t *offset, const texture_settings &texture, const void *memory,
                           const channel_format &format, size_t bytes = UINT_MAX) {
  return bind_texture(offset, &texture, memory, &format, bytes);
}
inline status bind_texture(size_t *offset, const texture_settings &texture, const void *memory,
                           size_t bytes = UINT_MAX) {
  return bind_texture(offset, texture, memory, texture.channelDesc, bytes);
}

/// Bind a reference to pitched memory.
inline status bind_texture_2d(size_t *offset, const texture_settings *texture, const void *memory,
                              const channel_format *format, size_t width, size_t height, size_t pitch) {
  return detail::bind_texture(offset, texture, resource_pitched, [&](auto &resource) {
    resource.pitch2D = {const_cast<void *>(memory), detail::given(format), width, height, pitch};
  });
}
inline status bind_texture_2d(size_t *offset, const texture_settings &texture, const void *memory,
                              const channel_format &format, size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, &texture, memory, &format, width, height, pitch);
}
inline status bind_texture_2d(size_t *offset, const texture_settings &texture, const void *memory,
                              size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, texture, memory, texture.channelDesc, width, height, pitch);
}

/// Bind a reference to an array, which is read in its own format.
inline status bind_texture_to_array(const texture_settings &texture, const image_array *array) {
  return detail::bind_texture(nullptr, &texture, resource_array,
                              [&](auto &resource) { resource.array = {const_cast<image_array *>(array)}; });
}
inline status bind_texture_to_array(const texture_settings *texture, const image_array *array,
                                    const channel_format *format) {
  return detail::guarded([&] {
    detail::require_same_texels(format, *detail::known(array));
    return bind_texture_to_array(detail::given(texture, error_invalid_texture), array);
  });
}
inline status bind_texture_to_array(const texture_settings &texture, const image_array *array,
                                    const channel_format &format) {
  return bind_texture_to_array(&texture, array, &format);
}

/// Bind a reference to a mipmapped array, which is read in its own format.
inline status bind_texture_to_mipmap(const texture_settings &texture, const mipmapped_array *mipmap) {
  return detail::bind_texture(nullptr, &texture, resource_mipmap, [&](auto &resource) {
    resource.mipmap = {const_cast<mipmapped_array *>(mipmap)};
  });
}
inline status bind_texture_to_mipmap(const texture_settings *texture, const mipmapped_array *mipmap,
                                     const channel_format *format) {
  return detail::guarded([&] {
    detail::require_same_texels(format, detail::known(mipmap)->levels[0]);
    return bind_texture_to_mipmap(detail::given(texture, error_invalid_texture), mipmap);
  });
}
inline status bind_texture_to_mipmap(const texture_settings &texture, const mipmapped_array *mipmap,
                                     const channel_format &format) {
  return bind_texture_to_mipmap(&texture, mipmap, &format);
}

/// Unbind a reference. Kernels that are running can still read it.
inline status unbind_texture(const texture_settings *texture) {
  return detail::guarded([&] {
    return detail::binding_table::get().unbind(&detail::given(texture, error_invalid_texture)), success;
  });
}
inline status unbind_texture(const texture_settings &texture) { return unbind_texture(&texture); }

/// Give the offset of a bound reference's first texel, which is 0.
inline status get_texture_offset(size_t *offset, const texture_settings *texture) {
  return detail::guarded([&] {
    detail::require(detail::binding_table::get().is_bound(texture), error_invalid_texture_binding);
    return detail::give(offset, 0);
  });
}
inline status get_texture_offset(size_t *offset, const texture_settings &texture) {
  return get_texture_offset(offset, &texture);
}

/// Bind a surface reference to an array, after waiting for the device.
inline status bind_surface_to_array(const surface_settings &surface, const image_array *array) {
  const resource_description resource = {resource_array, {{const_cast<image_array *>(array)}}, 0};
  return detail::guarded(
      [&] { return detail::binding_table::get().bind(&surface, {true, resource, {}, {}}); });
}
inline status bind_surface_to_array(const surface_settings *surface, const image_array *array,
                                    const channel_format *format) {
  return detail::guarded([&] {
    detail::require_same_texels(format, *detail::known(array));
    return bind_surface_to_array(detail::given(surface, error_invalid_surface), array);
  });
}
inline status bind_surface_to_array(const surface_settings &surface, const image_array *array,
                                    const channel_format &format) {
  return bind_surface_to_array(&surface, array, &format);
}

/// Gives the untyped form of the texture or surface reference at an address.
template <class Settings> status get_image_reference(const Settings **reference, const void *address) {
  return detail::guarded([&] {
    detail::require(detail::variable_table::get().find(address).bytes == sizeof(Settings),
                    error_invalid_symbol);
    return detail::give(reference, address);
  });
}

} // namespace syclify
