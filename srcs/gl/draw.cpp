#include "gl/draw.hpp"

namespace gl {
namespace {

constexpr int kPixelsInAStrip = 1 << 20;

void drawOnce(const Draw& draw, const State& state) {
    apply(state);
    if (draw.mesh != nullptr) {
        draw.mesh->draw();
    } else {
        draw.program.drawVertices(draw.shape.mode, draw.shape.vertices);
    }
}

}  // namespace

void submit(const Draw& draw) {
    draw.program.checkComplete();
    const Rect viewport = draw.viewport.value_or(draw.target.rect());
    draw.target.bind();
    glViewport(viewport.low.x, viewport.low.y, viewport.size().x, viewport.size().y);

    const Rect covered = viewport.intersection(draw.state.scissor.value_or(viewport));
    if (!draw.costly || covered.area() <= kPixelsInAStrip) {
        drawOnce(draw, draw.state);
        return;
    }
    const int rows = std::max(kPixelsInAStrip / covered.size().x / 2 * 2, 2);
    State state = draw.state;
    for (int row = covered.low.y; row < covered.high.y; row += rows) {
        state.scissor = covered.intersection({{covered.low.x, row}, {covered.high.x, row + rows}});
        drawOnce(draw, state);
        glFlush();
    }
}

}  // namespace gl
