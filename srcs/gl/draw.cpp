#include "gl/draw.hpp"

#include "gl/caps.hpp"
#include "gl/reset_watch.hpp"

namespace gl {
namespace {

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
    if (inspectDraw != nullptr) inspectDraw(draw);
    const Rect viewport = draw.viewport.value_or(draw.target.rect());
    draw.target.bind();
    if (draw.state.firstOutputOnly) draw.target.drawInto(1);
    glViewport(viewport.low.x, viewport.low.y, viewport.size().x, viewport.size().y);

    const Rect covered = viewport.intersection(draw.state.scissor.value_or(viewport));
    const std::string& work = draw.program.work();
    if ((work.empty() && !draw.costly) || caps().software || covered.empty()) {
        drawOnce(draw, draw.state);
    } else {
        State state = draw.state;
        draw.program.strips().draw(covered, [&](const Rect& strip) {
            state.scissor = strip;
            drawOnce(draw, state);
        });
    }
    if (draw.state.firstOutputOnly) draw.target.drawInto();
    if (!work.empty()) resetWatch().noteDrawOf(work);
}

}  // namespace gl
