#include "base/media/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>
#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/media/orientation.hpp"

namespace base {

namespace {

const stbi_uc* dataOf(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

/// Some versions of stb fill in the rest of a JPEG that is cut off. Its end marker must follow the start of its scan.
bool isCutJpeg(std::string_view bytes) {
    if (!bytes.starts_with("\xFF\xD8")) return false;
    const auto byte = [&](size_t at) -> size_t { return static_cast<uint8_t>(bytes[at]); };
    size_t at = 2;
    while (at + 4 <= bytes.size() && byte(at) == 0xFF && byte(at + 1) != 0xDA)
        at += byte(at + 1) == 0xFF ? 1 : 2 + 256 * byte(at + 2) + byte(at + 3);
    return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

/// `load` is one of stb's functions, each of which gives another type of sample.
template <typename Pixel, typename Load>
Picture<Pixel> decode(std::string_view bytes, const std::filesystem::path& origin, Load load) {
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size{};
    stbi_info_from_memory(dataOf(bytes), length, &size.x, &size.y, nullptr);
    if (std::max(size.x, size.y) > kLargestImage) {
        throw Error({origin}, fmt::format("larger than the limit of {} pixels a side", kLargestImage));
    }
    if (isCutJpeg(bytes)) throw Error({origin}, "not a whole image: it is cut off");
    auto* samples = load(dataOf(bytes), length, &size.x, &size.y, nullptr, 4);
    const std::unique_ptr<void, void (*)(void*)> owned(samples, stbi_image_free);
    if (!owned) throw Error({origin}, fmt::format("not a whole image: {}", stbi_failure_reason()));
    Picture<Pixel> picture(size);
    std::copy_n(samples, picture.pixels.size() * 4, &picture.pixels.front().r);
    return picture;
}

bool holdsFloats(std::string_view bytes) {
    return stbi_is_hdr_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) != 0;
}

}  // namespace

Image decodeImage(std::string_view bytes, const std::filesystem::path& origin) {
    return decode<glm::u8vec4>(bytes, origin, stbi_load_from_memory);
}

bool isDeepImage(std::string_view bytes) {
    return holdsFloats(bytes) || stbi_is_16_bit_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) != 0;
}

FloatImage decodeFloatImage(std::string_view bytes, const std::filesystem::path& origin) {
    if (holdsFloats(bytes)) return decode<glm::vec4>(bytes, origin, stbi_loadf_from_memory);
    FloatImage image = decode<glm::vec4>(bytes, origin, stbi_load_16_from_memory);
    for (glm::vec4& pixel : image.pixels) pixel /= 65535.F;
    return image;
}

Image loadImage(const std::filesystem::path& file) { return decodeImage(readBytes(file, 1024), file); }

glm::ivec2 sizeOfImage(const std::filesystem::path& file) {
    constexpr size_t kHeader = 1U << 18U;  // bytes, which hold any EXIF block
    const std::string header = readPrefix(file, std::min(checkedSize(file, 1024), kHeader));
    glm::ivec2 size{};
    if (stbi_info(file.c_str(), &size.x, &size.y, nullptr) == 0 || std::max(size.x, size.y) > kLargestImage)
        size = loadImage(file).size;  // which names the fault
    return orientationOf(header) >= 5 ? glm::ivec2(size.y, size.x) : size;
}

bool isPictureName(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg";
}

bool isReadablePictureName(const std::filesystem::path& file) {
    static const std::set<std::string> others{".hdr", ".bmp", ".tga", ".gif", ".psd", ".ppm", ".pgm"};
    return isPictureName(file) || others.contains(extensionOf(file));
}

std::string encodeImage(const Image& image, const std::filesystem::path& file, bool withAlpha) {
    const int channels = withAlpha ? 4 : 3;
    std::vector<uint8_t> rgb;
    rgb.reserve(image.pixels.size() * channels);
    for (const glm::u8vec4& pixel : image.pixels) rgb.insert(rgb.end(), &pixel.r, &pixel.r + channels);

    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    const int encoded =
        extensionOf(file) == ".png"
            ? stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, channels, rgb.data(), 0)
            : stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, channels, rgb.data(), 91);
    if (encoded == 0) throw Error({file}, "out of memory while encoding it");
    return bytes;
}

void saveImage(const Image& image, const std::filesystem::path& file) { writeFile(file, encodeImage(image, file)); }

}  // namespace base
