#include "render/develop_pass.hpp"

#include "gl/state.hpp"

namespace render {

DevelopPass::DevelopPass(bool blooms)
    : blooms_(blooms), program_("screen.vert", "develop.frag", {blooms ? "BLOOM" : "NO_BLOOM"}) {}

const gl::Target& DevelopPass::draw(const Shot& shot, const gl::Shapes& shapes) {
    if (blooms_ && !shot.isTile()) spreadGlare(shot, shapes);
    picture_.resize(shot.rays);
    picture_.bind();
    gl::apply({});
    shot.describeTo(program_.use().set("uScene", shot.buffer.drawn[0]));
    if (blooms_)
        program_.set("uBloom", glare_[0][0])
            .set("uBloomFromPixel", 1.F / glm::vec2(shot.isTile() ? shot.pixels : shot.rays));
    shapes.screen();
    return picture_;
}

/// At a fixed height, so that the glow is as wide in a picture of any size.
void DevelopPass::spreadGlare(const Shot& shot, const gl::Shapes& shapes) {
    constexpr float kRows = 60;
    const glm::ivec2 size(glm::clamp(kRows * shot.frame.aspect(), 1.F, 10 * kRows), kRows);
    for (gl::Target& target : glare_) target.resize(size);
    gl::apply({});

    const auto pass = [&](const gl::Program& program, const gl::Texture& from, const gl::Target& to, glm::vec2 axis) {
        to.bind();
        program.use().set("uSource", from).set("uPixelSize", 1.F / glm::vec2(size)).set("uAxis", axis);
        shapes.screen();
    };
    pass(glareProgram_, shot.buffer.drawn[0], glare_[0], {});
    pass(blurProgram_, glare_[0][0], glare_[1], {1, 0});
    pass(blurProgram_, glare_[1][0], glare_[0], {0, 1});
}

}  // namespace render
