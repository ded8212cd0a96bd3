#include "render/panel_pass.hpp"

#include <algorithm>

#include "gl/state.hpp"

namespace render {
namespace {

void drawEach(const std::vector<Panel>& panels, const gl::Program& program, const Lens& lens,
              const gl::Shapes& shapes) {
    lens.describeTo(program);
    for (const Panel& panel : panels) {
        program.set("uClipFromQuad", lens.clipFromWorld * panel.quad.worldFromQuad)
            .set("uImage", *panel.image)
            .set("uNormal", panel.quad.normal())
            .set("uChange", static_cast<int>(panel.change));
        shapes.quad();
    }
}

}  // namespace

void PanelPass::draw(const Shot& shot, const std::vector<Panel>& panels, const gl::Shapes& shapes) const {
    shot.buffer.surfaces.bind();
    gl::apply({.depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back});
    drawEach(panels, program_.use(), shot, shapes);
}

void PanelPass::inscribe(const Shot& shot, const std::vector<Panel>& inscriptions, const gl::Shapes& shapes) const {
    if (shot.view > View::Boxes) return;
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::Test, .cull = gl::Cull::Back, .blend = gl::Blend::AddLight});
    drawEach(inscriptions, letteringProgram_.use(), shot, shapes);
}

void PanelPass::sharpen(const Shot& shot, std::vector<Panel> panels, const gl::Target& picture,
                        const gl::Shapes& shapes) const {
    if (shot.view > View::Boxes) return;
    std::ranges::sort(panels, std::greater(),
                      [&](const Panel& panel) { return glm::distance(panel.quad.centre(), shot.camera.eye); });
    gl::apply({.cull = gl::Cull::Back});
    sharpProgram_.use()
        .set("uPicture", picture[0])
        .set("uPixelSize", 1.F / glm::vec2(shot.pixels))
        .set("uShift", shot.jitter / glm::vec2(shot.rays));
    drawEach(panels, sharpProgram_, Lens(shot.camera, shot.pixels, shot.pixels), shapes);
}

}  // namespace render
