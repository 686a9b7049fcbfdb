// Chooses how images are stored and sampled. A device without bindless images refuses a kernel that names
// one, even in a branch that is not taken, so the choice is made at compile time, for the whole program.
#pragma once

#ifdef SYCLIFY_BINDLESS_IMAGES
#include <syclify/backend/bindless_sampler.hpp>
namespace syclify::detail {
namespace image_path = backend::bindless;
}
#else
#include <syclify/detail/portable_sampler.hpp>
namespace syclify::detail {
namespace image_path = portable_images;
}
#endif
