#include "render/canvas/host_uniforms.hpp"

#include <algorithm>
#include <chrono>

#include "audio/track.hpp"
#include "render/canvas/canvas_clock.hpp"

namespace render {
namespace {

/// Of shaders/engine/canvas/canvas.vert.
struct SurfaceUniforms {
    glm::vec2 uSurfaceSize;
    GL_UNIFORMS(uSurfaceSize)
};

/// The clock starts on 1 January 2000, so that a picture depends on the time alone.
glm::vec4 dateAt(double time) {
    using namespace std::chrono;
    constexpr double kDay = 86400;
    const year_month_day date = sys_days(2000y / January / 1) + days(static_cast<int>(time / kDay));
    return {static_cast<int>(date.year()), static_cast<unsigned>(date.month()) - 1, static_cast<unsigned>(date.day()),
            std::fmod(time, kDay)};
}

glm::vec4 shadertoyMouse(const Moment& moment, glm::vec2 size) {
    const scene::CanvasInput& input = moment.input;
    if (input.clicks == 0) return glm::vec4(0);
    const glm::vec2 signs(input.held || moment.clicked ? 1 : -1, moment.clicked ? 1 : -1);
    return {glm::floor(input.dragged * size), signs * glm::floor(input.pressedAt * size)};
}

constexpr auto kRate = static_cast<float>(kStepsPerSecond);

}  // namespace

void offerShadertoyUniforms(const gl::Program& program, glm::vec2 size, const Moment& moment) {
    const auto offer = [&](const char* name, const auto& value) { program.offer(glsl::driverName(name), value); };
    for (const char* clock : {"iTime", "iGlobalTime", "uTime"}) offer(clock, static_cast<float>(moment.time));
    offer("iResolution", glm::vec3(size, 1));
    offer("iResolution", size);  // as many pages declare it
    offer("iTimeDelta", 1 / kRate);
    offer("iFrameRate", kRate);
    offer("iSampleRate", static_cast<float>(audio::kSampleRate));
    offer("iFrame", static_cast<int>(moment.step));
    offer("iDate", dateAt(moment.time));
    offer("iMouse", shadertoyMouse(moment, size));
}

void offerPageUniforms(const gl::Program& program, glm::vec2 size, const Moment& moment) {
    const auto offer = [&](const char* name, const auto& value) { program.offer(glsl::driverName(name), value); };
    for (const char* clock : {"time", "u_time"}) offer(clock, static_cast<float>(moment.time));
    offer("resolution", size);
    offer("mouse", moment.input.pointer.value_or(glm::vec2(0.5F)));
    offer("surfaceSize", glm::vec2(size.x / size.y, 1));
    offer("u_delta", 1 / kRate);
    offer("u_date", dateAt(moment.time));
    offer("u_resolution", size);
    offer("u_mouse", moment.input.pointer.value_or(glm::vec2(0)) * size);
}

void offerHostUniforms(const gl::Program& program, const glsl::CanvasPass& pass, glm::vec2 size, const Moment& moment) {
    program.set(SurfaceUniforms{{size.x / size.y, 1}});
    (pass.shadertoy ? offerShadertoyUniforms : offerPageUniforms)(program, size, moment);
}

bool readsHostClock(const gl::Program& program) {
    constexpr std::array kClocks{"iTime",        "iGlobalTime", "uTime",  "iFrame", "iDate",
                                 "iChannelTime", "time",        "u_time", "u_date"};
    return std::ranges::any_of(kClocks, [&](const char* name) { return program.reads(glsl::driverName(name)); });
}

}  // namespace render
