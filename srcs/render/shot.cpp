#include "render/shot.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace render {
namespace {

/// Sobol's sequence in the unit square: each aligned run of 4 points visits every quarter, each run of 16 every
/// sixteenth, and so on.
glm::vec2 sobol(unsigned number) {
    glm::uvec2 bits(0);
    for (glm::uvec2 column(1U << 31U); number != 0; number >>= 1U) {
        if ((number & 1U) != 0) bits ^= column;
        column = {column.x >> 1U, column.y ^ (column.y >> 1U)};
    }
    return glm::vec2(bits) / 4294967296.F;
}

glm::vec2 jitterOf(const Frame& frame, int number) {
    const int period = frame.samples > 0 ? frame.samples : 32;
    return sobol(number % period) + 0.5F / static_cast<float>(period) - 0.5F;
}

}  // namespace

void SceneBuffer::resize(glm::ivec2 size) {
    drawn.resize(size);
    depthSoFar.resize(size);
    headStart.resize((size + kBlock - 1) / kBlock);
}

Shot::Shot(const Frame& ofFrame, const SceneBuffer& into, int numbered)
    : frame(ofFrame),
      buffer(into),
      number(numbered),
      jitter(jitterOf(frame, number)),
      worldFromView(frame.camera.worldFromView()),
      clipFromView(glm::translate(glm::mat4(1), glm::vec3(2.F * jitter / glm::vec2(buffer.drawn.size()), 0)) *
                   frame.camera.clipFromView(frame.aspect())),
      clipFromWorld(clipFromView * glm::inverse(worldFromView)),
      viewFromClip(glm::inverse(clipFromView)) {}

void Shot::describeTo(const gl::Program& program) const {
    const float viewHeight = 2 * std::tan(glm::radians(frame.camera.fov) / 2);
    program.set("uViewFromClip", viewFromClip)
        .set("uClipFromPixel", 2.F / glm::vec2(buffer.drawn.size()))
        .set("uNear", frame.camera.near)
        .set("uPixelAngle", viewHeight / static_cast<float>(frame.size.y))
        .set("uRayAngle", viewHeight / static_cast<float>(buffer.drawn.size().y))
        .set("uNoiseShift", static_cast<float>(std::fmod(number * 0.6180339887, 1)))
        .set("uView", static_cast<int>(frame.view))
        .set("uDepthSoFar", buffer.depthSoFar[0]);
}

}  // namespace render
