#include "gl/state.hpp"

namespace gl {
namespace {

void enable(GLenum feature, bool on) { (on ? glEnable : glDisable)(feature); }

}  // namespace

void apply(const State& state) {
    enable(GL_DEPTH_TEST, state.depth != Depth::Ignore);
    glDepthFunc(state.depth == Depth::Write ? GL_ALWAYS : state.depth == Depth::Behind ? GL_GEQUAL : GL_LEQUAL);
    glDepthMask(state.depth >= Depth::Write ? GL_TRUE : GL_FALSE);
    enable(GL_DEPTH_CLAMP, state.clampDepth);
    enable(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    enable(GL_CLIP_DISTANCE0, state.clipped);

    enable(GL_BLEND, state.blend != Blend::Replace);
    glBlendEquationSeparate(GL_FUNC_ADD, state.blend == Blend::AddLight ? GL_MAX : GL_FUNC_ADD);
    if (state.blend == Blend::Multiply) {
        glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
    } else {
        glBlendFunc(GL_ONE, state.blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    }
    enable(GL_SCISSOR_TEST, state.scissor.has_value());
    if (state.scissor) {
        const auto [low, high] = *state.scissor;
        glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    }
}

}  // namespace gl
