#include "player/frame/image_passes.hpp"

#include "gl/draw.hpp"
#include "player/provider.hpp"

namespace player {

void paste(const gl::Texture& source, const gl::Target& into, std::optional<gl::Rect> viewport, gl::Blend blend) {
    const gl::Program& program = engineProgram("common/paste.vert", "common/paste.frag");
    gl::draw({.target = into, .program = program, .state = {.blend = blend}, .shape = gl::kQuad, .viewport = viewport},
             gl::Uniforms{{"uSource", source}});
}

void blur(const gl::Texture& source, float spread, gl::Target& between, const gl::Target& into,
          std::optional<gl::Rect> viewport) {
    const gl::Program& program = engineProgram("common/paste.vert", "common/blur.frag");
    const glm::vec2 step = spread * source.texelSize();
    between.resize(source.size());
    gl::draw({.target = between, .program = program, .shape = gl::kQuad},
             gl::Uniforms{{"uSource", source}, {"uStep", glm::vec2(step.x, 0)}});
    gl::draw({.target = into, .program = program, .shape = gl::kQuad, .viewport = viewport},
             gl::Uniforms{{"uSource", between[0]}, {"uStep", glm::vec2(0, step.y)}});
}

}  // namespace player
