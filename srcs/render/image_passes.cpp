#include "render/image_passes.hpp"

namespace render {
namespace {

struct PasteUniforms {
    gl::Sampler uSource;
    GL_UNIFORMS(uSource)
};

struct BlurUniforms {
    gl::Sampler uSource;
    glm::vec2 uStep;
    GL_UNIFORMS(uSource, uStep)
};

}  // namespace

void paste(const gl::Texture& source, const gl::Target& into, std::optional<gl::Rect> viewport, gl::Blend blend) {
    const gl::Program& program = gl::engineProgram("common/paste.vert", "common/paste.frag");
    gl::draw({.target = into, .program = program, .state = {.blend = blend}, .shape = gl::kQuad, .viewport = viewport},
             PasteUniforms{source});
}

void blur(const gl::Texture& source, float spread, gl::Target& between, const gl::Target& into,
          std::optional<gl::Rect> viewport) {
    const gl::Program& program = gl::engineProgram("common/paste.vert", "common/blur.frag");
    const glm::vec2 step = spread * source.texelSize();
    between.resize(source.size());
    gl::draw({.target = between, .program = program, .shape = gl::kQuad}, BlurUniforms{source, {step.x, 0}});
    gl::draw({.target = into, .program = program, .shape = gl::kQuad, .viewport = viewport},
             BlurUniforms{between[0], {0, step.y}});
}

}  // namespace render
