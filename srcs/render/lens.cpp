#include "render/lens.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace render {
namespace {

glm::mat4 partFromWhole(const gl::Region& part, glm::vec2 pixels) {
    const glm::vec2 size = part.high - part.low;
    const glm::vec2 offset = (pixels - glm::vec2(part.low + part.high)) / size;
    return glm::scale(glm::translate(glm::mat4(1), glm::vec3(offset, 0)), glm::vec3(pixels / size, 1));
}

}  // namespace

Lens::Lens(const scene::Camera& ofCamera, glm::ivec2 rayCount, glm::ivec2 pixelCount, glm::vec2 shift,
           std::optional<gl::Region> tile)
    : camera(ofCamera),
      rays(rayCount),
      pixels(pixelCount),
      part(tile.value_or(gl::Region{{}, pixels})),
      jitter(shift),
      worldFromView(camera.worldFromView()),
      clipFromView(glm::translate(glm::mat4(1), glm::vec3(2.F * jitter / glm::vec2(rays), 0)) *
                   partFromWhole(part, pixels) *
                   camera.clipFromView(static_cast<float>(pixels.x) / static_cast<float>(pixels.y))),
      clipFromWorld(clipFromView * glm::inverse(worldFromView)),
      viewFromClip(glm::inverse(clipFromView)) {}

void Lens::describeTo(const gl::Program& program) const {
    const float viewHeight = 2 * camera.slope();
    program.set("uViewFromClip", viewFromClip)
        .set("uClipFromPixel", 2.F / glm::vec2(rays))
        .set("uClipFromWorld", clipFromWorld)
        .set("uNear", camera.near)
        .set("uPixelAngle", viewHeight / static_cast<float>(pixels.y))
        .set("uRayAngle", viewHeight / static_cast<float>(isTile() ? pixels.y : rays.y))
        .set("uFirstPixel", glm::vec2(part.low))
        .set("uNoiseShift", static_cast<float>(std::fmod(number * 0.6180339887, 1)))
        .set("uView", static_cast<int>(view));
}

void Lens::describeTo(const gl::Program& program, const scene::Box& box) const {
    describeTo(program);
    program.set("uObjectFromView", glm::inverse(box.worldFromObject()) * worldFromView)
        .set("uClipFromObject", clipFromWorld * box.worldFromObject());
}

gl::Region Lens::regionOf(const scene::Box& box) const {
    return regionOf(scene::ScreenRect::of(box.own(), clipFromWorld * box.worldFromObject()));
}

gl::Region Lens::regionOf(const scene::ScreenRect& rect) const {
    const auto inRays = [&](glm::vec2 point) { return glm::ivec2((point + 1.F) / 2.F * glm::vec2(rays)); };
    return {glm::max(inRays(rect.low) - 1, 0), glm::min(inRays(rect.high) + 2, rays)};
}

}  // namespace render
