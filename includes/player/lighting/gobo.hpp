// The pattern that a glowing work throws from its flame: a cube map of the emission that the flame has round it.
#pragma once

#include "gl/texture.hpp"
#include "gl/uniforms.hpp"
#include "player/works/marched_work.hpp"

namespace player {

/// The uniforms of shaders/engine/lighting/gobo.glsl.
struct GoboUniforms {
    gl::Sampler uGobo;
    glm::vec4 uFlame;
    GL_UNIFORMS(uGobo, uFlame)
};

class Gobo {
public:
    /// `flame` is as the work's pragma gives it.
    Gobo(const core::Box& box, glm::vec4 flame);

    /// Marches the next face. `dark` has no light at all, and `blank` holds nothing.
    void drawNextFace(MarchedWork& work, const gl::Target& blank, const FrameContext& dark);
    bool isWhole() const { return faces_ >= 6; }

    GoboUniforms uniforms() const { return {cube_, flame_}; }

private:
    glm::vec4 flame_;
    gl::Texture cube_;
    int faces_ = 0;  // that have been drawn
};

}  // namespace player
