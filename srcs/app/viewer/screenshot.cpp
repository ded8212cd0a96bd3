#include "app/viewer/screenshot.hpp"

#include <fmt/format.h>

#include "base/atomic_file.hpp"

namespace app {

Screenshot::Screenshot(render::Frame frame) : frame_(std::move(frame)) {
    frame_.quality = {.pixelsPerRay = std::min(frame_.quality.pixelsPerRay, render::kMedium.pixelsPerRay),
                      .rests = true,
                      .detailedHall = true};
}

std::optional<std::string> Screenshot::offer(const gl::Target& picture, const render::Renderer& renderer) {
    constexpr int kMostDrawings = 300;  // a canvas may have many steps to catch up on
    if (!renderer.converged() && ++drawings_ < kMostDrawings) return std::nullopt;
    return saveScreenshot(picture);
}

std::string saveScreenshot(const gl::Target& picture) {
    const auto name = [](int number) {
        return std::filesystem::absolute(fmt::format("shaderpixel-{:03}.png", number));
    };
    try {
        const base::AtomicFile draft(name(1));
        draft.write(base::encodeImage(picture.readImage(), name(1)));
        int number = 1;
        while (!draft.publishAsNew(name(number))) ++number;
        return "Saved " + name(number).string();
    } catch (const std::exception& fault) {
        return "No screenshot. " + base::messageOf(fault);
    }
}

}  // namespace app
