// Pictures in memory and in files.
#pragma once

#include <algorithm>
#include <filesystem>
#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <string_view>
#include <vector>

namespace base {

constexpr int kLargestImage = 16384;

/// RGBA, the top row first.
template <typename Pixel>
struct Picture {
    glm::ivec2 size{};
    std::vector<Pixel> pixels;

    explicit Picture(glm::ivec2 extent = {}, Pixel fill = {})
        : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }

    void flip() {
        for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(&at(0, y), &at(0, y) + size.x, &at(0, size.y - 1 - y));
    }
};

using Image = Picture<glm::u8vec4>;
using FloatImage = Picture<glm::vec4>;

/// Its pixels as they are stored, in 8 bits. `origin` is the file that an error names.
Image decodeImage(std::string_view bytes, const std::filesystem::path& origin);
Image loadImage(const std::filesystem::path& file);

/// From its header alone, as it is shown: turned by its EXIF orientation.
glm::ivec2 sizeOfImage(const std::filesystem::path& file);

/// Whether it holds floats or 16 bits, which `decodeImage` would lose.
bool isDeepImage(std::string_view bytes);
/// Floats are kept as they are, and whole numbers run from 0 to 1.
FloatImage decodeFloatImage(std::string_view bytes, const std::filesystem::path& origin);

/// One that can be written.
bool isPictureName(const std::filesystem::path& file);
bool isReadablePictureName(const std::filesystem::path& file);

/// A PNG or JPEG, by the file's extension.
std::string encodeImage(const Image& image, const std::filesystem::path& file, bool withAlpha = false);
void saveImage(const Image& image, const std::filesystem::path& file);

}  // namespace base
