#include "studio/media/channel_media.hpp"

#include <cstring>
#include <glm/gtc/color_space.hpp>

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/media/colour_profile.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/orientation.hpp"
#include "studio/media/stand_in.hpp"

namespace studio {
namespace {

using Source = show::Channel::Source;

template <typename Pixel>
core::Picture<Pixel> decoded(const std::string& bytes, const std::filesystem::path& file,
                             const show::Channel& channel) {
    core::Picture<Pixel> image;
    if constexpr (std::is_same_v<Pixel, glm::u8vec4>) {
        image = decodeImage(bytes, file);
    } else {
        image = decodeFloatImage(bytes, file);
        // OpenGL decodes only bytes from sRGB.
        if (channel.srgb)
            std::ranges::for_each(image.pixels, [](glm::vec4& pixel) { pixel = glm::convertSRGBToLinear(pixel); });
    }
    if (channel.colourManaged) convertToSrgb(image, bytes, file);
    return upright(std::move(image), orientationOf(bytes));
}

/// One picture, or a cubemap's six. Flipping a cubemap also swaps its +Y and -Y faces, as on Shadertoy.
template <typename Pixel>
show::Media stacked(std::vector<core::Picture<Pixel>> layers, const show::Channel& channel) {
    const glm::ivec2 side(layers[0].size.x);
    for (int face = 0; face < 6 && layers.size() == 6; ++face) {
        if (layers[face].size == side) continue;
        throw core::Error({glsl::faceFile(channel.file, face)},
                          "a cubemap's faces must be square, and all of one size");
    }
    if (channel.flipped) std::ranges::for_each(layers, &core::Picture<Pixel>::flip);
    if (channel.flipped && layers.size() == 6) std::swap(layers[2], layers[3]);

    core::Picture<Pixel> all = std::move(layers[0]);
    for (const auto& layer : std::span(layers).subspan(1))
        all.pixels.insert(all.pixels.end(), layer.pixels.begin(), layer.pixels.end());
    all.size.y *= static_cast<int>(layers.size());
    const Pixel opaque(0, 0, 0, std::is_same_v<Pixel, glm::vec4> ? 1 : 255);
    if (channel.redOnly)
        std::ranges::for_each(all.pixels, [&](Pixel& pixel) { pixel = Pixel(pixel.r, 0, 0, opaque.a); });
    return {std::move(all), static_cast<int>(layers.size())};
}

template <typename Pixel>
show::Media decodeAll(const std::vector<std::string>& files, const show::Channel& channel) {
    std::vector<core::Picture<Pixel>> layers;
    layers.reserve(files.size());
    for (int face = 0; face < std::ssize(files); ++face)
        layers.push_back(decoded<Pixel>(files[face], glsl::faceFile(channel.file, face), channel));
    return stacked(std::move(layers), channel);
}

show::Media loadPictures(const show::Channel& channel) {
    const bool cube = channel.source == Source::Cubemap;
    std::vector<core::Image> standIns;
    std::vector<std::string> files;
    for (int face = 0; face < (cube ? 6 : 1); ++face) {
        if (channel.standsIn) {
            standIns.push_back(cube ? skyStandIn(face) : pictureStandIn(channel.file.filename()));
        } else {
            files.push_back(readBytes(glsl::faceFile(channel.file, face), 1024));
        }
    }
    if (channel.standsIn) return stacked(std::move(standIns), channel);
    return std::ranges::any_of(files, isDeepImage) ? decodeAll<glm::vec4>(files, channel)
                                                   : decodeAll<glm::u8vec4>(files, channel);
}

show::Media loadVolume(const std::filesystem::path& file) {
    struct Header {
        uint32_t signature;
        std::array<uint32_t, 3> size;
        uint8_t channels;
        uint8_t layout;
        uint16_t format;
    } header{};
    const std::string bytes = readBytes(file, 256);
    std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof header));
    const auto [width, height, depth] = header.size;
    const size_t texels = size_t{width} * height * depth;
    if (std::max({width, height, depth}) > 2048 || texels == 0 || header.format != 0 || header.channels == 0 ||
        header.channels > 4 || bytes.size() < sizeof header + texels * header.channels) {
        throw core::Error({file}, "not a whole Shadertoy volume of bytes");
    }
    core::Image slices({width, height * depth}, {0, 0, 0, 255});
    for (size_t i = 0; i < texels; ++i) {
        std::memcpy(&slices.pixels[i].r, &bytes[sizeof header + i * header.channels], header.channels);
    }
    return {std::move(slices), static_cast<int>(depth)};
}

}  // namespace

show::Media loadMedia(const show::Channel& channel) {
    constexpr int kVolumeSide = 32;
    if (channel.source != Source::Volume) return loadPictures(channel);
    if (channel.standsIn) return {whiteNoise({kVolumeSide, kVolumeSide * kVolumeSide}), kVolumeSide};
    return loadVolume(channel.file);
}

}  // namespace studio
