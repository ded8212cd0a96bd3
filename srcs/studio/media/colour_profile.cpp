#include "studio/media/colour_profile.hpp"

#include <lcms2.h>
#include <turbojpeg.h>
#include <zlib.h>

#include <glm/gtc/color_space.hpp>

#include "core/error.hpp"
#include "studio/media/chunks.hpp"

namespace studio {
namespace {

using Handle = std::unique_ptr<void, void (*)(void*)>;

/// After the profile's name come a zero, and the number of its compression.
std::string profileInPng(std::string_view bytes) {
    constexpr size_t kMostBytes = 8U << 20U;
    for (const std::string_view chunk : pngChunksIn(bytes)) {
        if (!chunk.starts_with("iCCP")) continue;
        const std::string_view packed = chunk.substr(std::min(chunk.find('\0') + 2, chunk.size()));
        std::string profile(kMostBytes, '\0');
        uLongf length = kMostBytes;
        uncompress(reinterpret_cast<Bytef*>(profile.data()), &length, reinterpret_cast<const Bytef*>(packed.data()),
                   packed.size());
        return profile.substr(0, length);
    }
    return "";
}

/// A JPEG has its profile in numbered parts.
std::string profileIn(std::string_view bytes) {
    constexpr size_t kNumberAt = 16;
    if (bytes.starts_with("\x89PNG")) return profileInPng(bytes);
    std::map<uint8_t, std::string_view> parts;
    for (const auto& [type, data] : riffChunksIn(isWebp(bytes) ? bytes : "")) {
        if (type == "ICCP") parts[0] = data;
    }
    for (const std::string_view segment : jpegSegmentsIn(bytes.starts_with("\xFF\xD8") ? bytes : "")) {
        if (segment.size() > kNumberAt + 2 && segment.substr(4).starts_with("ICC_PROFILE"))
            parts[segment[kNumberAt]] = segment.substr(kNumberAt + 2);
    }
    std::string profile;
    for (const auto& [number, part] : parts) profile += part;
    return profile;
}

/// stb has mixed a CMYK JPEG's inks by a formula, so they are decoded again, as Photoshop stores them: 0 is full ink.
std::vector<uint8_t> inksIn(std::string_view bytes, glm::ivec2 size) {
    std::vector<uint8_t> inks(size_t{4} * size.x * size.y);
    const Handle decoder(tjInitDecompress(), [](void* handle) { tjDestroy(handle); });
    const int status = tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                                     inks.data(), size.x, 0, size.y, TJPF_CMYK, 0);
    return status == 0 || tjGetErrorCode(decoder.get()) == TJERR_WARNING ? inks : std::vector<uint8_t>();
}

/// `sample` is Little CMS's format of one of a pixel's four channels. The alpha is left as it is.
void convert(void* pixels, glm::ivec2 size, uint32_t sample, std::string_view bytes,
             const std::filesystem::path& file) {
    const std::string stored = profileIn(bytes);
    if (stored.empty()) return;
    const auto close = [](void* profile) { cmsCloseProfile(profile); };
    const Handle profile(cmsOpenProfileFromMem(stored.data(), stored.size()), close),
        srgb(cmsCreate_sRGBProfile(), close);
    const cmsColorSpaceSignature space = profile ? cmsGetColorSpace(profile.get()) : cmsSigRgbData;
    const std::vector<uint8_t> inks =
        space == cmsSigCmykData && bytes.starts_with("\xFF\xD8") ? inksIn(bytes, size) : std::vector<uint8_t>();
    const uint32_t rgba = sample | COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1),
                   grey = sample | COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3);
    const uint32_t format = !inks.empty() ? TYPE_CMYK_8_REV : space == cmsSigGrayData ? grey : rgba;
    const Handle transform(
        profile ? cmsCreateTransform(profile.get(), format, srgb.get(), rgba, INTENT_PERCEPTUAL, 0) : nullptr,
        cmsDeleteTransform);
    if (transform) {
        cmsDoTransform(transform.get(), inks.empty() ? pixels : inks.data(), pixels, size.x * size.y);
    } else {
        core::warn({file}, "its colour profile is damaged, or does not suit it, so it is taken for sRGB");
    }
}

}  // namespace

void convertToSrgb(core::Image& image, std::string_view bytes, const std::filesystem::path& file) {
    convert(image.pixels.data(), image.size, BYTES_SH(1), bytes, file);
}

/// A Radiance file has no profile, and holds linear light.
void convertToSrgb(core::FloatImage& image, std::string_view bytes, const std::filesystem::path& file) {
    convert(image.pixels.data(), image.size, BYTES_SH(4) | FLOAT_SH(1), bytes, file);
    for (glm::vec4& pixel : image.pixels) {
        pixel = glm::clamp(pixel, 0.F, 1.F);
        if (bytes.starts_with("#?")) pixel = glm::convertLinearToSRGB(pixel, 2.4F);
    }
}

}  // namespace studio
