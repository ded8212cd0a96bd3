// Sets the uniforms that a dialect lists.
#pragma once

#include "gl/program.hpp"

namespace player {

/// One step of a canvas.
struct Moment {
    double time = 0;
    int64_t step = 0;
    show::CanvasInput input{};
    bool clicked = false;  ///< since the step before
    glm::vec3 visitor{0};
};

/// Sets the host's uniforms that the program has, with the host's types. `size` is that of the pass's picture.
void setHostUniforms(const gl::Program& program, const show::CanvasPass& pass, glm::vec2 size, const Moment& moment);

/// The sampler, and the uniforms that give its size and its time.
void setChannel(const gl::Program& program, const std::string& sampler, const gl::Texture& texture, float time);
bool readsChannel(const gl::Program& program, const std::string& sampler);

bool readsAny(const gl::Program& program, const show::CanvasPass& pass,
              std::initializer_list<show::Quantity> quantities);
/// Whether the program reads the clock, through a uniform, a video or the sound.
bool readsClock(const gl::Program& program, const show::CanvasPass& pass);

}  // namespace player
