#include "studio/layout/flagstones.hpp"

#include <glm/gtc/noise.hpp>

namespace studio {

/// Courses of flags in running bond. Each flag has its own tone, and its own piece of one mottled bed.
show::SharedImage flagstones() {
    static const show::SharedImage map = std::make_shared<show::ImageSource>([] {
        constexpr int kSide = 512;
        constexpr glm::ivec2 kFlag{kSide / 2, kSide / 4};
        constexpr glm::vec3 kLimestone{170, 162, 148};
        core::Image image({kSide, kSide});
        for (int i = 0; i < kSide * kSide; ++i) {
            const int y = i / kSide;
            const glm::ivec2 at((i + y / kFlag.y * kFlag.x / 2) % kSide, y), flag = at / kFlag, within = at % kFlag;
            const float chance = glm::fract(0.618F * static_cast<float>(3 * flag.y + 5 * flag.x * (flag.y + 1)));
            const glm::vec2 inBed = glm::vec2(within) + 1000 * chance;
            const float mottle = 0.022F * glm::simplex(inBed / glm::vec2(70, 25)) + 0.014F * glm::simplex(inBed / 5.F);
            const float joint = within.x == 0 || within.y == 0 ? 0.62F : 1;
            const glm::vec3 tone = 1.F + (chance - 0.5F) * glm::vec3(0.07F, 0.085F, 0.11F);
            image.at(i % kSide, y) = {kLimestone * tone * (1 + mottle) * joint, 255};
        }
        return image;
    });
    return map;
}

}  // namespace studio
