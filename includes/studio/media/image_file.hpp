// Reading and writing PNG and JPEG files, and reading WebP and the other formats that stb_image knows.
#pragma once

#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include "core/image.hpp"

namespace studio {

/// The image's pixels as they are stored, in 8 bits. `origin` is the file that an error names.
core::Image decodeImage(std::string_view bytes, const std::filesystem::path& origin);
core::Image loadImage(const std::filesystem::path& file);

/// The size at which the image is shown, turned by its EXIF orientation. Only its header is read.
glm::ivec2 sizeOfImage(const std::filesystem::path& file);

/// Whether it holds floats or 16 bits, which `decodeImage` would lose.
bool isDeepImage(std::string_view bytes);
/// Floats are kept as they are, and whole numbers run from 0 to 1.
core::FloatImage decodeFloatImage(std::string_view bytes, const std::filesystem::path& origin);

/// Whether the name is that of a picture format that can be written.
bool isPictureName(const std::filesystem::path& file);
bool isReadablePictureName(const std::filesystem::path& file);
/// Whether it is the name of a picture in a format that is not read.
bool isForeignPictureName(const std::filesystem::path& file);

/// A PNG or JPEG, by the file's extension.
std::string encodeImage(const core::Image& image, const std::filesystem::path& file, bool withAlpha = false);
void saveImage(const core::Image& image, const std::filesystem::path& file);

}  // namespace studio
