#include "studio/media/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/demux.h>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/orientation.hpp"
#include "studio/media/png_file.hpp"

namespace studio {

namespace {

const stbi_uc* dataOf(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

/// Some versions of stb fill in the rest of a JPEG that is cut off.
bool isCutJpeg(std::string_view bytes) {
    if (!bytes.starts_with("\xFF\xD8")) return false;
    const std::vector<std::string_view> segments = jpegSegmentsIn(bytes);
    return segments.empty() || segments.back() != "\xFF\xD9";
}

void checkSize(glm::ivec2 size, const std::filesystem::path& origin) {
    if (std::max(size.x, size.y) > core::kLargestImage)
        throw core::Error({origin}, fmt::format("larger than the limit of {} pixels a side", core::kLargestImage));
}

/// Of an animation, this is the first frame.
core::Image decodeWebp(std::string_view bytes, const std::filesystem::path& origin) {
    glm::ivec2 size{};
    WebPGetInfo(dataOf(bytes), bytes.size(), &size.x, &size.y);
    checkSize(size, origin);
    const WebPData data{dataOf(bytes), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                               WebPAnimDecoderDelete);
    uint8_t* samples = nullptr;
    int time = 0;
    if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &samples, &time) == 0)
        throw core::Error({origin}, "not a whole image: this WebP is damaged or cut off");
    if (WebPAnimDecoderHasMoreFrames(decoder.get()) != 0)
        core::warn({origin}, "only the first frame of an animated WebP is shown; save it as a video or a GIF");
    core::Image image(size);
    std::copy_n(samples, image.pixels.size() * 4, &image.pixels.front().r);
    return image;
}

/// `load` is one of stb's functions, each of which gives another type of sample.
template <typename Pixel, typename Load>
core::Picture<Pixel> decode(std::string_view bytes, const std::filesystem::path& origin, Load load) {
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size{};
    stbi_info_from_memory(dataOf(bytes), length, &size.x, &size.y, nullptr);
    checkSize(size, origin);
    refuseForeignFormat(bytes, origin);
    if (isCutJpeg(bytes)) throw core::Error({origin}, "not a whole image: it is cut off");
    auto* samples = load(dataOf(bytes), length, &size.x, &size.y, nullptr, 4);
    const std::unique_ptr<void, void (*)(void*)> owned(samples, stbi_image_free);
    if (!owned) throw core::Error({origin}, fmt::format("not a whole image: {}", stbi_failure_reason()));
    core::Picture<Pixel> picture(size);
    std::copy_n(samples, picture.pixels.size() * 4, &picture.pixels.front().r);
    return picture;
}

bool holdsFloats(std::string_view bytes) {
    return stbi_is_hdr_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) != 0;
}

}  // namespace

core::Image decodeImage(std::string_view bytes, const std::filesystem::path& origin) {
    return isWebp(bytes) ? decodeWebp(bytes, origin) : decode<glm::u8vec4>(bytes, origin, stbi_load_from_memory);
}

bool isDeepImage(std::string_view bytes) {
    return holdsFloats(bytes) || stbi_is_16_bit_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) != 0;
}

core::FloatImage decodeFloatImage(std::string_view bytes, const std::filesystem::path& origin) {
    if (holdsFloats(bytes)) return decode<glm::vec4>(bytes, origin, stbi_loadf_from_memory);
    core::FloatImage image = decode<glm::vec4>(bytes, origin, stbi_load_16_from_memory);
    for (glm::vec4& pixel : image.pixels) pixel /= 65535.F;
    return image;
}

core::Image loadImage(const std::filesystem::path& file) { return decodeImage(readBytes(file, 1024), file); }

glm::ivec2 sizeOfImage(const std::filesystem::path& file) {
    constexpr size_t kHeader = 1U << 18U;  // bytes, which hold any EXIF block
    std::string header = readPrefix(file, std::min(checkedSize(file, 1024), kHeader));
    if (isWebp(header)) header = readBytes(file, 1024);  // it has its EXIF block at its end
    glm::ivec2 size{};
    const int known = isWebp(header) ? WebPGetInfo(dataOf(header), header.size(), &size.x, &size.y)
                                     : stbi_info(file.c_str(), &size.x, &size.y, nullptr);
    if (known == 0 || std::max(size.x, size.y) > core::kLargestImage)
        size = loadImage(file).size;  // which names the fault
    return orientationOf(header) >= 5 ? glm::ivec2(size.y, size.x) : size;
}

bool isPictureName(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg";
}

bool isReadablePictureName(const std::filesystem::path& file) {
    static const std::set<std::string> others{".webp", ".jfif", ".hdr", ".bmp", ".tga", ".gif", ".psd", ".ppm", ".pgm"};
    return isPictureName(file) || others.contains(extensionOf(file));
}

std::string encodeImage(const core::Image& image, const std::filesystem::path& file, bool withAlpha) {
    if (extensionOf(file) == ".png") return encodePng(image, withAlpha);
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), 91) == 0)
        throw core::Error({file}, "out of memory while encoding it");
    return bytes;
}

void saveImage(const core::Image& image, const std::filesystem::path& file) {
    writeFile(file, encodeImage(image, file));
}

bool isForeignPictureName(const std::filesystem::path& file) {
    static const std::set<std::string> all{".heic", ".heif", ".avif", ".tif", ".tiff",
                                           ".jxl",  ".jp2",  ".svg",  ".exr", ".dng"};
    return all.contains(extensionOf(file));
}

}  // namespace studio
