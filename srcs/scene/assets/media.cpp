#include "scene/assets/media.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"
#include "scene/assets/stand_in.hpp"

namespace scene {
namespace {

using Source = glsl::Channel::Source;

/// Flipping a cubemap also swaps its +Y and -Y faces, as on Shadertoy.
Media loadCubemap(const glsl::Channel& channel) {
    Media cube{base::Image(), 6};
    for (const int slot : {0, 1, 2, 3, 4, 5}) {
        const int face = channel.flipped && slot / 2 == 1 ? 5 - slot : slot;
        const std::filesystem::path file = glsl::faceFile(channel.file, face);
        base::Image image = channel.standsIn ? skyStandIn(face) : base::loadImage(file);
        if (image.size.x != image.size.y || (slot > 0 && image.size.x != cube.layers.size.x)) {
            throw base::Error({file}, "a cubemap's faces must be square, and all of one size");
        }
        if (channel.flipped) image.flip();
        cube.layers.size = image.size * glm::ivec2(1, slot + 1);
        cube.layers.pixels.insert(cube.layers.pixels.end(), image.pixels.begin(), image.pixels.end());
    }
    return cube;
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
    Media volume{base::Image({width, height * depth}, {0, 0, 0, 255}), static_cast<int>(depth)};
    for (size_t i = 0; i < texels; ++i) {
        std::memcpy(&volume.layers.pixels[i].r, &bytes[sizeof header + i * header.channels], header.channels);
    }
    return volume;
}

}  // namespace

Media loadMedia(const glsl::Channel& channel) {
    constexpr int kVolumeSide = 32;
    if (channel.source == Source::Cubemap) return loadCubemap(channel);
    if (channel.source == Source::Volume) {
        if (channel.standsIn) return {whiteNoise({kVolumeSide, kVolumeSide * kVolumeSide}), kVolumeSide};
        return loadVolume(channel.file);
    }
    base::Image image = channel.standsIn ? pictureStandIn(channel.file.filename()) : base::loadImage(channel.file);
    if (channel.flipped) image.flip();
    return {std::move(image)};
}

}  // namespace scene
