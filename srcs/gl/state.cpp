#include "gl/state.hpp"

#include "gl/api.hpp"
#include "gl/caps.hpp"

namespace gl {
namespace {

/// The factors of the source and the target, for colour and then for alpha. In the order of Blend.
constexpr std::array<std::array<GLenum, 4>, 9> kBlendFactors{{
    {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
    {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    {GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE},
    {GL_DST_COLOR, GL_ONE, GL_ZERO, GL_ONE},
    {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE},
    {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
    {GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_ZERO, GL_ONE},
    {GL_ZERO, GL_ONE, GL_ZERO, GL_ONE},
}};

void enable(GLenum feature, bool on) { (on ? glEnable : glDisable)(feature); }

}  // namespace

void apply(const State& state) {
    enable(GL_DEPTH_TEST, state.depth != Depth::Ignore);
    glDepthFunc(state.depth == Depth::Write ? GL_ALWAYS : GL_LEQUAL);
    glDepthMask(state.depth >= Depth::Write ? GL_TRUE : GL_FALSE);

    enable(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    if (caps().clipDistances) enable(GL_CLIP_DISTANCE0, state.clipped);

    const auto& factors = kBlendFactors.at(static_cast<size_t>(state.blend));
    const GLboolean writes = state.blend == Blend::Keep ? GL_FALSE : GL_TRUE;
    enable(GL_BLEND, state.blend != Blend::Replace && state.blend != Blend::Keep);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    glColorMask(writes, writes, writes, writes);

    enable(GL_SCISSOR_TEST, state.scissor.has_value());
    if (state.scissor)
        glScissor(state.scissor->low.x, state.scissor->low.y, state.scissor->size().x, state.scissor->size().y);
}

}  // namespace gl
