#include "studio/media/stand_in.hpp"

#include <glm/gtc/noise.hpp>
#include <random>

#include "studio/text/letter_field.hpp"

namespace studio {
namespace {

template <typename Paint>
core::Image painted(int side, Paint paint) {
    core::Image image({side, side});
    for (int i = 0; i < side * side; ++i) {
        const glm::vec3 colour = paint((glm::vec2(i % side, i / side) + 0.5F) / static_cast<float>(side));
        image.pixels[i] = glm::vec4(glm::clamp(colour, 0.F, 1.F), 1) * 255.F;
    }
    return image;
}

float heightOfStone(glm::vec2 at) {
    float height = 0;
    for (const float cells : {4.F, 8.F, 16.F, 32.F})
        height += glm::perlin(at * cells, glm::vec2(cells)) / std::sqrt(cells);
    return height;
}

glm::vec3 stone(glm::vec2 at) {
    return glm::mix(glm::vec3(0.25F, 0.19F, 0.15F), glm::vec3(0.8F, 0.7F, 0.55F), 0.5F + heightOfStone(at));
}

/// Hills under a sun. It has the edges, the gradients and the colours that a filter needs to show what it does.
core::Image landscape(glm::vec3 sky, glm::vec3 horizon, glm::vec2 sun) {
    return painted(512, [=](glm::vec2 at) {
        glm::vec3 colour = glm::mix(sky, horizon, std::min(1.6F * at.y, 1.F));
        colour = glm::mix({1, 0.95F, 0.75F}, colour,
                          glm::smoothstep(0.12F, 0.124F, glm::length((at - sun) * glm::vec2(16.F / 9, 1))));
        for (const float hill : {0.F, 1.F, 2.F, 3.F}) {
            const float crest = 0.55F + 0.11F * hill + 0.05F * std::sin((9 - 2 * hill) * at.x + 4 * hill);
            colour = glm::mix(colour, glm::mix(0.7F * horizon, {0.03F, 0.25F, 0.2F}, hill / 3),
                              glm::smoothstep(0.F, 0.004F, at.y - crest));
        }
        return colour;
    });
}

/// Green is red, and alpha is blue, offset by (37, 17) texels. So one fetch gives a shader two slices of 3D noise.
core::Image pairedNoise(int side, bool grey) {
    core::Image image = whiteNoise({side, side});
    for (int i = 0; i < side * side; ++i) {
        const glm::u8vec4 earlier = image.at((i % side + side - 37) % side, (i / side + side - 17) % side);
        glm::u8vec4& texel = image.pixels[i];
        texel =
            grey ? glm::u8vec4(texel.r, texel.r, texel.r, 255) : glm::u8vec4(texel.r, earlier.r, texel.b, earlier.b);
    }
    return image;
}

glm::vec3 bayer(glm::vec2 at) {
    const glm::ivec2 cell = at * 8.F;
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit) rank = 4 * rank + 2 * ((cell.x ^ cell.y) >> bit & 1) + (cell.y >> bit & 1);
    return glm::vec3(static_cast<float>(rank) / 63);
}

/// A font atlas. Red is coverage, alpha the signed distance to the glyph, and green and blue that distance's gradient.
core::Image font() {
    constexpr int kCell = 64;
    core::Image atlas(glm::ivec2(16 * kCell), {0, 128, 128, 255});
    for (char32_t letter = '!'; letter < 256; ++letter) {
        const std::vector<float> distances = distancesToLetter(letter, kCell);
        const auto at = [&](int x, int y) {
            return distances[glm::clamp(y, 0, kCell - 1) * kCell + glm::clamp(x, 0, kCell - 1)];
        };
        for (int i = 0; i < kCell * kCell; ++i) {
            const int x = i % kCell;
            const int y = i / kCell;
            const glm::vec4 texel(0.5F - at(x, y), 0.5F + (at(x + 1, y) - at(x - 1, y)) / 4,
                                  0.5F + (at(x, y + 1) - at(x, y - 1)) / 4, 0.5F + at(x, y) / kCell);
            const glm::ivec2 corner = glm::ivec2(letter % 16, letter / 16) * kCell;
            atlas.at(corner.x + x, corner.y + y) = glm::clamp(texel, 0.F, 1.F) * 255.F;
        }
    }
    return atlas;
}

}  // namespace

core::Image whiteNoise(glm::ivec2 size) {
    std::mt19937 random;  // the default seed gives the same noise on every machine
    core::Image image(size);
    for (glm::u8vec4& texel : image.pixels) texel = glm::uvec4(random()) >> glm::uvec4(0, 8, 16, 24);
    return image;
}

core::Image pictureStandIn(const std::string& name) {
    if (name.starts_with("f735bee5")) return pairedNoise(256, false);
    if (name.starts_with("3083c722")) return pairedNoise(64, false);
    if (name.starts_with("0c7bf5fe")) return pairedNoise(256, true);
    if (name.starts_with("0a405623")) return pairedNoise(64, true);
    if (name.starts_with("cb49c003")) return whiteNoise({1024, 1024});
    if (name.starts_with("85a6d686")) return painted(8, bayer);
    if (name.starts_with("08b42b43")) return font();
    if (name == "inputImage.png" || name == "startImage.png")
        return landscape({0.2F, 0.3F, 0.7F}, {1, 0.55F, 0.3F}, {0.62F, 0.36F});
    if (name == "endImage.png") return landscape({0.02F, 0.03F, 0.15F}, {0.4F, 0.3F, 0.6F}, {0.3F, 0.25F});
    if (name.starts_with("texNoise"))
        return painted(256, [](glm::vec2 at) { return glm::vec3(0.5F + heightOfStone(at)); });
    if (name.starts_with("texChecker"))
        return painted(256, [](glm::vec2 at) { return glm::vec3((at.x < 0.5F) == (at.y < 0.5F) ? 0.8F : 0.2F); });
    return painted(256, stone);
}

core::Image skyStandIn(int face) {
    return painted(128, [face](glm::vec2 at) {
        const glm::vec2 p = 2.F * at - 1.F;
        const std::array<glm::vec3, 6> onCube{
            {{1, -p.y, -p.x}, {-1, -p.y, p.x}, {p.x, 1, p.y}, {p.x, -1, -p.y}, {p.x, -p.y, 1}, {-p.x, -p.y, -1}}};
        const glm::vec3 way = glm::normalize(onCube.at(face));
        const glm::vec3 haze(0.85F, 0.82F, 0.76F);
        if (way.y < 0)
            return glm::mix(haze, 0.7F * stone(0.2F * glm::vec2(way.x, way.z) / way.y), std::min(-3 * way.y, 1.F));
        const float sun = std::exp(40 * (glm::dot(way, {0.48F, 0.6F, 0.64F}) - 1));
        return glm::mix(haze, {0.2F, 0.4F, 0.75F}, std::sqrt(way.y)) + sun * glm::vec3(1, 0.85F, 0.55F);
    });
}

}  // namespace studio
