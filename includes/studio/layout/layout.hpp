// Gives each work its place, size, light and viewpoint.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// Places every work, and adds as many rooms as the works need.
void arrange(Gallery& gallery);

/// Leaves one work, at the origin of its own coordinates, and no hall.
void isolate(Gallery& gallery, size_t exhibit);

}  // namespace studio
