#include "base/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/files.hpp"

namespace base {

void Image::flip() {
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(&at(0, y), &at(0, y) + size.x, &at(0, size.y - 1 - y));
}

Image decodeImage(std::string_view bytes, const std::filesystem::path& origin) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size{};
    stbi_info_from_memory(data, length, &size.x, &size.y, nullptr);
    if (std::max(size.x, size.y) > kLargestImage) {
        throw Error({origin}, fmt::format("larger than the limit of {} pixels a side", kLargestImage));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!decoded) throw Error({origin}, fmt::format("not a whole image: {}", stbi_failure_reason()));
    Image image(size);
    std::copy_n(decoded.get(), image.pixels.size() * 4, &image.pixels.front().r);
    return image;
}

Image loadImage(const std::filesystem::path& file) { return decodeImage(readBytes(file, 1024), file); }

bool isPictureName(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg";
}

std::string encodeImage(const Image& image, const std::filesystem::path& file) {
    std::vector<uint8_t> rgb;
    rgb.reserve(image.pixels.size() * 3);
    for (const glm::u8vec4& pixel : image.pixels) rgb.insert(rgb.end(), {pixel.r, pixel.g, pixel.b});

    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    const int encoded = extensionOf(file) == ".png"
                            ? stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data(), 0)
                            : stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data(), 91);
    if (encoded == 0) throw Error({file}, "out of memory while encoding it");
    return bytes;
}

void saveImage(const Image& image, const std::filesystem::path& file) { writeFile(file, encodeImage(image, file)); }

}  // namespace base
