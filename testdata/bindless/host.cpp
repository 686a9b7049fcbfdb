// The native path's host side: what it asks of the SYCL runtime, and that it gives everything back.
#include <syclify/device.hpp>
#include <syclify/image_copy.hpp>
#include <syclify/image_object.hpp>

#include "stand_ins.hpp"
#include <numeric>

using namespace syclify;

static int failures = 0;
#define EXPECT(condition)                                                                                    \
  if (!(condition))                                                                                          \
  printf("line %d: %s\n", __LINE__, #condition), ++failures
#define CHECK(call) EXPECT((call) == success)

static const channel_format bytes4 = make_channel_format<uchar4>();

// The handle that a kernel would use. The CPU device's memory is the host's.
static const Handle &handle_of(texture_object object) {
  return handles.at(reinterpret_cast<detail::sampler *>(object)->hardware);
}

static_assert(backend::bindless::copies_on_device<sycl::queue> || __INTEL_LLVM_COMPILER < 20250300);

static void copies() {
  std::vector<char> source(256), got(256);
  std::iota(source.begin(), source.end(), 0);
  image_array *layers, *plane;
  CHECK(malloc_array_3d(&layers, &bytes4, {3, 2, 2}, array_layered));
  const Image &layered = *images.at(last_image);
  EXPECT(layered.shape.type == UR_MEM_TYPE_IMAGE2D_ARRAY && layered.shape.arraySize == 2);
  copy_3d_parameters box = {nullptr,   {4, 1, 0},     {source.data(), 16, 16, 4}, layers, {1, 0, 0}, {},
                            {2, 2, 2}, host_to_device};
  CHECK(copy_3d(&box));
  EXPECT(layered.bytes[0] == 0 && layered.bytes[4] == 20 && layered.bytes[16] == 36 &&
         layered.bytes[47] == 107);
  box.dstPos.x = 2;
  EXPECT(copy_3d(&box) == error_invalid_value);

  CHECK(malloc_array(&plane, &bytes4, 3, 4));
  const Image &flat = *images.at(last_image);
  CHECK(copy_2d_to_array(plane, 0, 0, source.data(), 13, 12, 4, host_to_device));
  EXPECT(flat.bytes[12] == 13 && flat.bytes[47] == 50);
  CHECK(copy_from_array(got.data(), plane, 8, 0, 32, device_to_host));
  EXPECT(memcmp(got.data(), &flat.bytes[8], 32) == 0);
  EXPECT(copy_2d_to_array(plane, 1, 0, source.data(), 4, 4, 1, host_to_device) == error_not_supported);

  char *device;
  CHECK(malloc_device(&device, 256));
  CHECK(copy_bytes(device, source.data(), 256, host_to_device));
  if (backend::bindless::copies_on_device<sycl::queue>) {
    CHECK(copy_2d_to_array_async(plane, 4, 1, device + 64, 32, 8, 2, device_to_device));
    CHECK(copy_2d_between_arrays(layers, 0, 0, plane, 4, 2, 8, 1));
    CHECK(copy_2d_from_array(device, 16, plane, 4, 1, 4, 2, device_to_device));
    CHECK(copy_bytes(got.data(), device, 32, device_to_host));
    EXPECT(flat.bytes[16] == 64 && flat.bytes[28] == 96 && layered.bytes[7] == 103 && got[16] == 96 &&
           got[4] == 4);
  } else {
    EXPECT(copy_to_array(plane, 0, 0, device, 4, device_to_device) == error_not_supported);
  }
  CHECK(free_array(layers));
  CHECK(free_array(plane));
  EXPECT(images.empty());
}

static void mipmaps_and_surfaces() {
  resource_description resource = {resource_mipmap, {}, 0};
  CHECK(malloc_mipmap(&resource.res.mipmap.mipmap, &bytes4, {8, 4, 0}, 3));
  const Image &pyramid = *images.at(last_image);
  texture_description how = {{address_mirror, address_border, address_wrap},
                             filter_linear,
                             read_normalized,
                             0,
                             {},
                             1,
                             4,
                             filter_linear,
                             0,
                             0.5f,
                             9,
                             0,
                             0};
  texture_object texture;
  CHECK(create_texture(&texture, &resource, &how, nullptr));
  const Handle made = handle_of(texture);
  EXPECT(made.memory == last_image && made.shape.numMipLevel == 3 &&
         made.format.channelType == UR_IMAGE_CHANNEL_TYPE_UNORM_INT8);
  const Sampling &s = made.sampling;
  EXPECT(s.normalized && s.filter == UR_SAMPLER_FILTER_MODE_LINEAR &&
         s.levels.mipFilterMode == UR_SAMPLER_FILTER_MODE_LINEAR);
  EXPECT(s.levels.minMipmapLevelClamp == 0.5f && s.levels.maxMipmapLevelClamp == 2 &&
         s.levels.maxAnisotropy == 4);
  EXPECT(s.address.addrModes[0] == UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT &&
         s.address.addrModes[1] == UR_SAMPLER_ADDRESSING_MODE_CLAMP &&
         s.address.addrModes[2] == UR_SAMPLER_ADDRESSING_MODE_REPEAT);
  CHECK(destroy_texture(texture));
  EXPECT(handles.empty());
  how.borderColor[0] = 1;
  EXPECT(create_texture(&texture, &resource, &how, nullptr) == error_not_supported);

  resource_description level = {};
  surface_object surface;
  CHECK(get_mipmap_level(&level.res.array.array, resource.res.mipmap.mipmap, 2));
  CHECK(copy_to_array(level.res.array.array, 0, 0, "1234567", 8, host_to_device));
  EXPECT(pyramid.levels[2]->bytes[6] == '7');
  CHECK(create_surface(&surface, &level));
  const Handle opened = handle_of(surface);
  EXPECT(opened.memory == uintptr_t(pyramid.levels[2].get()) && opened.shape.width == 2 &&
         texel_size(opened.format) == 4);
  image_array *cubes;
  CHECK(malloc_array_3d(&cubes, &bytes4, {2, 2, 12}, array_cubemap | array_layered));
  EXPECT(images.at(last_image)->shape.arraySize == 12);
  mipmapped_array *refused;
  EXPECT(malloc_mipmap(&refused, &bytes4, {2, 2, 2}, 2, array_layered) == error_not_supported);
}

// One buffer under a new layout on each turn: the hardware is given the buffer itself, and nothing is
// allocated.
static void views() {
  void *buffer;
  CHECK(malloc_device(&buffer, 4096));
  const size_t allocated = images.size(), opened = handles.size();
  for (size_t turn = 1; turn <= 4; ++turn) {
    resource_description resource = {resource_pitched, {}, 0};
    resource.res.pitch2D = {buffer, turn % 2 ? make_channel_format<float>() : make_channel_format<short2>(),
                            2 * turn, turn, 256 * turn};
    const texture_description how = {};
    texture_object texture;
    CHECK(create_texture(&texture, &resource, &how, nullptr));
    const Handle made = handle_of(texture);
    EXPECT(made.memory == uintptr_t(buffer) && made.shape.width == 2 * turn && made.shape.height == turn &&
           made.shape.rowPitch == 256 * turn);
    EXPECT(made.format.channelType ==
           (turn % 2 ? UR_IMAGE_CHANNEL_TYPE_FLOAT : UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16));
    EXPECT(!made.sampling.normalized &&
           made.sampling.address.addrModes[0] == UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE);
    CHECK(destroy_texture(texture));
    EXPECT(images.size() == allocated && handles.size() == opened);
  }
}

int main() {
  copies();
  mipmaps_and_surfaces();
  views();
  CHECK(device_reset());
  EXPECT(images.empty() && handles.empty());
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
