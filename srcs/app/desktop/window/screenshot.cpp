#include "app/desktop/window/screenshot.hpp"

#include "studio/files/atomic_file.hpp"
#include "studio/media/image_file.hpp"

namespace app {

Screenshot::Screenshot(player::Frame frame) : frame_(std::move(frame)) {
    frame_.quality = {.pixelsPerRay = std::min(frame_.quality.pixelsPerRay, player::kMedium.pixelsPerRay),
                      .rests = true,
                      .detailedHall = true};
}

std::optional<std::string> Screenshot::offer(const gl::Target& picture, const player::Renderer& renderer) {
    constexpr int kMostDrawings = 300;  // a canvas may have many steps to catch up on
    if (!renderer.converged() && ++drawings_ < kMostDrawings) return std::nullopt;
    return saveScreenshot(picture);
}

std::string saveScreenshot(const gl::Target& picture) {
    const auto name = [](int number) {
        return std::filesystem::absolute(fmt::format("shaderpixel-{:03}.png", number));
    };
    try {
        const studio::AtomicFile draft(name(1));
        draft.write(studio::encodeImage(picture.readImage(), name(1)));
        int number = 1;
        while (!draft.publishAsNew(name(number))) ++number;
        return "Saved " + name(number).string();
    } catch (const std::exception& fault) {
        return "No screenshot. " + core::messageOf(fault);
    }
}

}  // namespace app
