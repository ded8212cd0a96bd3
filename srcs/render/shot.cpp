#include "render/shot.hpp"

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
    if (!surfaces.resize(size)) return;
    drawn.share(surfaces, {kLight, kDepth});
    depthOnly.share(surfaces, {kDepth});
    depthSoFar.resize(size);
    lightSoFar.resize(size);
    headStart.resize(offPowersOfTwo((size + kBlock - 1) / kBlock));
}

Shot::Shot(const Frame& ofFrame, const SceneBuffer& into, int numbered, std::optional<gl::Region> tile)
    : Lens(ofFrame.camera, into.drawn.size(), ofFrame.size, jitterOf(ofFrame, numbered), tile),
      frame(ofFrame),
      buffer(into) {
    view = frame.view;
    number = numbered;
}

}  // namespace render
