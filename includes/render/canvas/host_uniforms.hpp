// The uniforms that the web's hosts set.
#pragma once

#include "gl/program.hpp"
#include "scene/canvas_input.hpp"

namespace render {

/// One step of a canvas.
struct Moment {
    double time = 0;
    int64_t step = 0;
    scene::CanvasInput input{};
    bool clicked = false;  ///< since the step before
};

/// These set those that the program has, where their types are the host's. `size` is that of the pass's picture.
void offerShadertoyUniforms(const gl::Program& program, glm::vec2 size, const Moment& moment);
void offerPageUniforms(const gl::Program& program, glm::vec2 size, const Moment& moment);
void offerHostUniforms(const gl::Program& program, const glsl::CanvasPass& pass, glm::vec2 size, const Moment& moment);

bool readsHostClock(const gl::Program& program);

}  // namespace render
