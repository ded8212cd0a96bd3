// Pictures in memory and in files.
#pragma once

#include <filesystem>
#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <string_view>
#include <vector>

namespace base {

constexpr int kLargestImage = 16384;

/// 8-bit RGBA, the top row first.
struct Image {
    glm::ivec2 size{};
    std::vector<glm::u8vec4> pixels;

    explicit Image(glm::ivec2 extent = {}, glm::u8vec4 fill = {})
        : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

    glm::u8vec4& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
    const glm::u8vec4& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }
    void flip();
};

/// `origin` is the file that an error names.
Image decodeImage(std::string_view bytes, const std::filesystem::path& origin);
Image loadImage(const std::filesystem::path& file);

bool isPictureName(const std::filesystem::path& file);

/// An opaque PNG or JPEG, by the file's extension.
std::string encodeImage(const Image& image, const std::filesystem::path& file);
void saveImage(const Image& image, const std::filesystem::path& file);

}  // namespace base
