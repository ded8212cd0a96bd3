#include "gl/state.hpp"

namespace gl {
namespace {

void enable(GLenum feature, bool on) { (on ? glEnable : glDisable)(feature); }

}  // namespace

void apply(const State& state) {
    enable(GL_DEPTH_TEST, state.depth != Depth::Ignore);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(state.depth == Depth::TestAndWrite ? GL_TRUE : GL_FALSE);
    enable(GL_DEPTH_CLAMP, state.clampDepth);
    enable(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    enable(GL_BLEND, state.blend == Blend::Add);
    glBlendFunc(GL_ONE, GL_ONE);
    enable(GL_SCISSOR_TEST, state.scissor.has_value());
    if (state.scissor) {
        const auto [low, high] = *state.scissor;
        glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    }
}

}  // namespace gl
