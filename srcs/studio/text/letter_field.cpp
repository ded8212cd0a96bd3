#include "studio/text/letter_field.hpp"

#include <fontconfig/fontconfig.h>

#include "studio/text/typesetting.hpp"

namespace studio {
namespace {

std::string utf8Of(char32_t letter) {
    std::array<FcChar8, FC_UTF8_MAX_LEN> bytes{};
    return {bytes.begin(), bytes.begin() + FcUcs4ToUtf8(letter, bytes.data())};
}

}  // namespace

std::vector<float> distancesToLetter(char32_t letter, int side) {
    core::Image ink({side, side});
    typeset(ink, {{.text = utf8Of(letter), .size = 0.85F * static_cast<float>(side), .centred = true}}, {0, 0});
    std::vector<glm::vec2> edge;
    for (int i = 0; i < side * (side - 1); ++i) {
        const float here = ink.pixels[i].a;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
            const float next = ink.pixels[i + step.x + side * step.y].a;
            if ((here < 128) == (next < 128)) continue;
            edge.push_back(glm::vec2(i % side, i / side) + glm::vec2(step) * (127.5F - here) / (next - here));
        }
    }
    std::vector<float> distances(ink.pixels.size());
    for (int i = 0; i < side * side; ++i) {
        const glm::vec2 at(i % side, i / side);
        auto nearest = static_cast<float>(side * side);
        for (const glm::vec2 point : edge) nearest = std::min(nearest, glm::dot(at - point, at - point));
        distances[i] = std::sqrt(nearest) * (ink.pixels[i].a < 128 ? 1.F : -1.F);
    }
    return distances;
}

}  // namespace studio
