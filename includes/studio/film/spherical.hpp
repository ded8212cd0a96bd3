// The metadata by which a viewer knows a picture or a video for an equirectangular panorama.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Adds Photo Sphere XMP to a PNG or a JPEG, and leaves any other picture as it is.
std::string withPhotoSphere(std::string picture, glm::ivec2 size);

/// The XML of Spherical Video V1. Matroska holds it in a tag.
std::string sphericalVideoXml();

/// Adds that to the first track of an MP4 whose index is at its end.
void markSphericalMp4(const std::filesystem::path& file, const std::filesystem::path& name);

}  // namespace studio
