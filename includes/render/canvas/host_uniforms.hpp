// Sets the uniforms that a dialect lists.
#pragma once

#include "gl/program.hpp"
#include "glsl/dialects/dialect.hpp"
#include "scene/canvas_input.hpp"

namespace render {

/// One step of a canvas.
struct Moment {
    double time = 0;
    int64_t step = 0;
    scene::CanvasInput input{};
    bool clicked = false;  ///< since the step before
};

/// Those that the program has, where their types are the host's. `size` is that of the pass's picture.
void offerHostUniforms(const gl::Program& program, const glsl::Dialect& dialect, glm::vec2 size, const Moment& moment);

/// The sampler, and the uniforms that give its size and its time.
void offerChannel(const gl::Program& program, const std::string& sampler, const gl::Texture& texture, float time);
bool readsChannel(const gl::Program& program, const std::string& sampler);

bool readsAny(const gl::Program& program, const glsl::Dialect& dialect,
              std::initializer_list<glsl::Quantity> quantities);
/// Through a uniform, a video or the sound.
bool readsClock(const gl::Program& program, const glsl::CanvasPass& pass);

}  // namespace render
