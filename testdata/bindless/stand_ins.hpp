// Stand-ins for the SYCL runtime's bindless image calls. They keep images in host memory, and record handles.
#pragma once

#include <dlfcn.h>
#include <ur_api.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

struct Image {
  ur_image_format_t format;
  ur_image_desc_t shape;
  std::vector<char> bytes;
  std::vector<std::shared_ptr<Image>> levels;
};

struct Sampling {
  bool normalized;
  ur_sampler_filter_mode_t filter;
  ur_exp_sampler_addr_modes_t address;
  ur_exp_sampler_mip_properties_t levels;
};

struct Handle {
  uintptr_t memory;
  ur_image_format_t format;
  ur_image_desc_t shape;
  Sampling sampling;
};

inline std::map<uintptr_t, std::shared_ptr<Image>> images;
inline std::map<uintptr_t, Handle> handles;
inline uintptr_t last_image, last_handle;
inline Sampling last_sampling;

inline size_t texel_size(const ur_image_format_t &format) {
  const size_t channels = format.channelOrder == UR_IMAGE_CHANNEL_ORDER_R    ? 1
                          : format.channelOrder == UR_IMAGE_CHANNEL_ORDER_RG ? 2
                                                                             : 4;
  switch (format.channelType) {
  case UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8:
    return channels;
  case UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16:
    return 2 * channels;
  default:
    return 4 * channels;
  }
}

inline std::shared_ptr<Image> make_image(const ur_image_format_t &format, ur_image_desc_t shape,
                                         unsigned level) {
  for (size_t *side : {&shape.width, &shape.height, &shape.depth})
    *side = std::max<size_t>(*side >> level, 1);
  const size_t bytes =
      shape.width * shape.height * std::max(shape.depth, shape.arraySize) * texel_size(format);
  return std::make_shared<Image>(Image{format, shape, std::vector<char>(bytes), {}});
}

inline void note_sampling(const ur_sampler_desc_t *sampler) {
  last_sampling = {sampler->normalizedCoords, sampler->filterMode, {}, {}};
  for (auto *next = static_cast<const ur_base_desc_t *>(sampler->pNext); next;
       next = static_cast<const ur_base_desc_t *>(next->pNext))
    if (next->stype == UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES)
      memcpy(&last_sampling.address, next, sizeof last_sampling.address);
    else if (next->stype == UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES)
      memcpy(&last_sampling.levels, next, sizeof last_sampling.levels);
}

// Some runtimes make a sampler first, and pass its handle.
inline void note_sampling(ur_sampler_handle_t) {}
template <class A, class B, class C, class D, class E, class Sampler, class G>
Sampler sixth(ur_result_t (*)(A, B, C, D, E, Sampler, G));
using sampler_argument = decltype(sixth(urBindlessImagesSampledImageCreateExp));

inline ur_result_t result_of(bool ok) { return ok ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_INVALID_VALUE; }

ur_result_t urDeviceGetInfo(ur_device_handle_t device, ur_device_info_t name, size_t size, void *value,
                            size_t *given) {
  if (name == UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP ||
      name == UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP)
    return *static_cast<ur_bool_t *>(value) = true, UR_RESULT_SUCCESS;
  static const auto real = reinterpret_cast<decltype(&urDeviceGetInfo)>(dlsym(RTLD_NEXT, "urDeviceGetInfo"));
  return real(device, name, size, value, given);
}

ur_result_t urSamplerCreate(ur_context_handle_t, const ur_sampler_desc_t *sampler,
                            ur_sampler_handle_t *made) {
  return note_sampling(sampler), *made = nullptr, UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t, ur_device_handle_t,
                                             const ur_image_format_t *format, const ur_image_desc_t *shape,
                                             ur_exp_image_mem_native_handle_t *made) {
  const auto image = make_image(*format, *shape, 0);
  for (unsigned level = 0; level < shape->numMipLevel; ++level)
    image->levels.push_back(make_image(*format, *shape, level));
  images[ *made = last_image = uintptr_t(image.get())] = image;
  return UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t, ur_device_handle_t,
                                              ur_exp_image_mem_native_handle_t mipmap, uint32_t level,
                                              ur_exp_image_mem_native_handle_t *found) {
  return *found = uintptr_t(images.at(mipmap)->levels.at(level).get()), UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t, ur_device_handle_t,
                                         ur_exp_image_mem_native_handle_t image) {
  return result_of(images.at(image)->levels.size() <= 1 && images.erase(image));
}

ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t, ur_device_handle_t,
                                          ur_exp_image_mem_native_handle_t image) {
  return result_of(images.at(image)->levels.size() > 1 && images.erase(image));
}

ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t, ur_device_handle_t,
                                                  ur_exp_image_mem_native_handle_t memory,
                                                  const ur_image_format_t *format,
                                                  const ur_image_desc_t *shape, sampler_argument sampler,
                                                  ur_exp_image_native_handle_t *made) {
  note_sampling(sampler);
  return handles[*made = ++last_handle] = {memory, *format, *shape, last_sampling}, UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t, ur_device_handle_t,
                                                    ur_exp_image_mem_native_handle_t memory,
                                                    const ur_image_format_t *format,
                                                    const ur_image_desc_t *shape,
                                                    ur_exp_image_native_handle_t *made) {
  return handles[*made = ++last_handle] = {memory, *format, *shape, {}}, UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t,
                                                         ur_exp_image_native_handle_t handle) {
  return result_of(handles.erase(handle));
}

ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t,
                                                           ur_exp_image_native_handle_t handle) {
  return result_of(handles.erase(handle));
}

// The start of a row on one side of a copy, which is an image or plain memory.
inline char *row_at(const void *side, const ur_image_desc_t &shape, size_t texel, ur_rect_offset_t at,
                    size_t y, size_t z) {
  char *start = static_cast<char *>(const_cast<void *>(side));
  size_t pitch = shape.rowPitch ? shape.rowPitch : shape.width * texel;
  for (const auto &[handle, whole] : images)
    if (handle == uintptr_t(side) || std::any_of(whole->levels.begin(), whole->levels.end(),
                                                 [&](auto &level) { return level.get() == side; })) {
      start = static_cast<Image *>(const_cast<void *>(side))->bytes.data();
      pitch = shape.width * texel;
    }
  return start + ((at.z + z) * std::max<size_t>(shape.height, 1) + at.y + y) * pitch + at.x * texel;
}

ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t queue, const void *from, void *to,
                                         const ur_image_desc_t *from_shape, const ur_image_desc_t *to_shape,
                                         const ur_image_format_t *format, const ur_image_format_t *,
                                         ur_exp_image_copy_region_t *region, ur_exp_image_copy_flags_t,
                                         uint32_t waits, const ur_event_handle_t *events,
                                         ur_event_handle_t *done) {
  const auto wait = reinterpret_cast<decltype(&urEnqueueEventsWait)>(dlsym(RTLD_NEXT, "urEnqueueEventsWait"));
  const auto finish = reinterpret_cast<decltype(&urQueueFinish)>(dlsym(RTLD_NEXT, "urQueueFinish"));
  wait(queue, waits, events, done);
  const ur_result_t outcome = finish(queue);
  const size_t texel = texel_size(*format);
  for (size_t z = 0; z < region->copyExtent.depth; ++z)
    for (size_t y = 0; y < region->copyExtent.height; ++y)
      memcpy(row_at(to, *to_shape, texel, region->dstOffset, y, z),
             row_at(from, *from_shape, texel, region->srcOffset, y, z), region->copyExtent.width * texel);
  return outcome;
}
