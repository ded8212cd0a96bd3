#include "scene/assets/media.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/media/orientation.hpp"
#include "scene/assets/stand_in.hpp"

namespace scene {
namespace {

using Source = glsl::Channel::Source;

template <typename Pixel>
base::Picture<Pixel> decoded(const std::string& bytes, const std::filesystem::path& file,
                             const glsl::Channel& channel) {
    if constexpr (std::is_same_v<Pixel, glm::u8vec4>) {
        return base::upright(base::decodeImage(bytes, file), base::orientationOf(bytes));
    } else {
        base::FloatImage image = base::upright(base::decodeFloatImage(bytes, file), base::orientationOf(bytes));
        // OpenGL decodes only bytes from sRGB.
        if (channel.srgb)
            std::ranges::for_each(image.pixels, [](glm::vec4& pixel) { pixel = glm::convertSRGBToLinear(pixel); });
        return image;
    }
}

/// One picture, or a cubemap's six. Flipping a cubemap also swaps its +Y and -Y faces, as on Shadertoy.
template <typename Pixel>
Media stacked(std::vector<base::Picture<Pixel>> layers, const glsl::Channel& channel) {
    const glm::ivec2 side(layers[0].size.x);
    for (int face = 0; face < 6 && layers.size() == 6; ++face) {
        if (layers[face].size == side) continue;
        throw base::Error({glsl::faceFile(channel.file, face)},
                          "a cubemap's faces must be square, and all of one size");
    }
    if (channel.flipped) std::ranges::for_each(layers, &base::Picture<Pixel>::flip);
    if (channel.flipped && layers.size() == 6) std::swap(layers[2], layers[3]);

    base::Picture<Pixel> all = std::move(layers[0]);
    for (const auto& layer : std::span(layers).subspan(1))
        all.pixels.insert(all.pixels.end(), layer.pixels.begin(), layer.pixels.end());
    all.size.y *= static_cast<int>(layers.size());
    const Pixel opaque(0, 0, 0, std::is_same_v<Pixel, glm::vec4> ? 1 : 255);
    if (channel.redOnly)
        std::ranges::for_each(all.pixels, [&](Pixel& pixel) { pixel = Pixel(pixel.r, 0, 0, opaque.a); });
    return {std::move(all), static_cast<int>(layers.size())};
}

template <typename Pixel>
Media decodeAll(const std::vector<std::string>& files, const glsl::Channel& channel) {
    std::vector<base::Picture<Pixel>> layers;
    layers.reserve(files.size());
    for (int face = 0; face < std::ssize(files); ++face)
        layers.push_back(decoded<Pixel>(files[face], glsl::faceFile(channel.file, face), channel));
    return stacked(std::move(layers), channel);
}

Media loadPictures(const glsl::Channel& channel) {
    const bool cube = channel.source == Source::Cubemap;
    std::vector<base::Image> standIns;
    std::vector<std::string> files;
    for (int face = 0; face < (cube ? 6 : 1); ++face) {
        if (channel.standsIn) {
            standIns.push_back(cube ? skyStandIn(face) : pictureStandIn(channel.file.filename()));
        } else {
            files.push_back(base::readBytes(glsl::faceFile(channel.file, face), 1024));
        }
    }
    if (channel.standsIn) return stacked(std::move(standIns), channel);
    return std::ranges::any_of(files, base::isDeepImage) ? decodeAll<glm::vec4>(files, channel)
                                                         : decodeAll<glm::u8vec4>(files, channel);
}

Media loadVolume(const std::filesystem::path& file) {
    struct Header {
        uint32_t signature;
        std::array<uint32_t, 3> size;
        uint8_t channels;
        uint8_t layout;
        uint16_t format;
    } header{};
    const std::string bytes = base::readBytes(file, 256);
    std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof header));
    const auto [width, height, depth] = header.size;
    const size_t texels = size_t{width} * height * depth;
    if (std::max({width, height, depth}) > 2048 || texels == 0 || header.format != 0 || header.channels == 0 ||
        header.channels > 4 || bytes.size() < sizeof header + texels * header.channels) {
        throw base::Error({file}, "not a whole Shadertoy volume of bytes");
    }
    base::Image slices({width, height * depth}, {0, 0, 0, 255});
    for (size_t i = 0; i < texels; ++i) {
        std::memcpy(&slices.pixels[i].r, &bytes[sizeof header + i * header.channels], header.channels);
    }
    return {std::move(slices), static_cast<int>(depth)};
}

}  // namespace

Media loadMedia(const glsl::Channel& channel) {
    constexpr int kVolumeSide = 32;
    if (channel.source != Source::Volume) return loadPictures(channel);
    if (channel.standsIn) return {whiteNoise({kVolumeSide, kVolumeSide * kVolumeSide}), kVolumeSide};
    return loadVolume(channel.file);
}

}  // namespace scene
