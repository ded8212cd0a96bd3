#include "player/frame/view.hpp"

namespace player {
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

}  // namespace

View View::of(const Frame& frame) {
    constexpr float kDetailAtRest = 0.25F;  // a moving picture's history gathers about 16 samples
    View view{.camera = frame.camera,
              .pixels = frame.size,
              .mode = frame.viewMode,
              .finestDetail = kDetailAtRest,
              .mipBias = -0.7F};
    if (!frame.isStill()) return view;
    view.finestDetail = 1 / std::sqrt(static_cast<float>(frame.samples));
    view.mipBias = -1.3F;
    view.footprint = std::min(2 * view.finestDetail, 1.F);
    return view;
}

View View::respaced(float pixelsPerSample) const {
    View view = *this;
    view.spacing = pixelsPerSample;
    view.samples = {{}, glm::ceil(glm::vec2(pixels) / pixelsPerSample)};
    return view;
}

View View::jittered(int sample, int period) const {
    View view = *this;
    view.jitter = sobol(sample % period) + 0.5F / static_cast<float>(period) - 0.5F;
    view.number = sample;
    return view;
}

glm::mat4 View::clipFromView() const {
    const glm::vec2 covered = glm::vec2(size()) * spacing;
    const glm::vec2 offset = (glm::vec2(pixels) - 2.F * pixelFromSample().offset) / covered - 1.F;
    const glm::mat4 shifted = glm::translate(glm::mat4(1), glm::vec3(offset, 0));
    return glm::scale(shifted, glm::vec3(glm::vec2(pixels) / covered, 1)) * camera.clipFromView(aspect());
}

glm::mat4 View::clipFromObject(const core::Box& box) const {
    return clipFromView() * glm::mat4(glm::inverse(camera.preciseWorldFromView()) * box.preciseWorldFromObject());
}

ScreenRect View::screenRectOf(const core::Box& box) const {
    if (box.isWithin(camera.nearReach(aspect()), camera.eye)) return {};
    const glm::mat4 viewFromObject = glm::inverse(camera.worldFromView()) * box.worldFromObject();
    return ScreenRect::of(box.own(), camera.clipFromView(aspect()) * viewFromObject);
}

ScreenRect View::screenRectOf(const core::Aabb& inWorld) const {
    return ScreenRect::of(inWorld, camera.clipFromView(aspect()) * glm::inverse(camera.worldFromView()));
}

gl::Rect View::samplesIn(const ScreenRect& rect) const {
    if (rect.empty()) return {};
    const glm::vec2 half = glm::vec2(pixels) / (2 * spacing);
    return gl::Rect{glm::floor((rect.low + 1.F) * half), glm::ceil((rect.high + 1.F) * half)}.grown(1);
}

gl::Rect View::scissorFor(const ScreenRect& rect) const {
    const gl::Rect drawn = samplesIn(rect).intersection(samples);
    return drawn.empty() ? gl::Rect() : gl::Rect{drawn.low - samples.low, drawn.high - samples.low};
}

ViewUniforms View::uniforms() const {
    return {.uClipFromSample = 2.F / glm::vec2(size()),
            .uFirstSample = samples.low,
            .uNear = camera.near,
            .uPixelAngle = std::clamp(kCoarsestDetail, finestDetail * pixelAngle(), pixelAngle()),
            .uRayAngle = pixelAngle() * spacing,
            .uNoiseShift = static_cast<float>(std::fmod(number * 0.6180339887, 1))};
}

void SceneTarget::operator()(const gl::Program& program) const {
    program.set(view.uniforms());
    program.set({{"uToneMapped", isToneMapped() && showsLight(view.mode)}});
}

}  // namespace player
