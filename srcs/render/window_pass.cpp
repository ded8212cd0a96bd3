#include "render/window_pass.hpp"

#include "render/proxy_box.hpp"

namespace render {

void drawWindow(const Shot& shot, Work& window, const gl::Shapes& shapes) {
    shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);
    shot.buffer.drawn.bind();
    drawProxyBox(window.use("box.vert", "window.frag"), shot, window.exhibit().box, shapes);
}

void drawFarSide(const Shot& shot, Work& window, const gl::Shapes& shapes) {
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::Write});
    shot.describeTo(window.use("screen.vert", "far_side.frag"), window.exhibit().box);
    shapes.screen();
}

scene::Footing FootingProbe::at(glm::vec3 point, Work& window, const gl::Shapes& shapes) {
    const scene::Box& box = window.exhibit().box;
    answer_.resize({2, 1});
    answer_.bind();
    gl::apply({});
    window.use("screen.vert", "footing.frag").set("uPoint", box.toObject(point));
    shapes.screen();

    const auto values = answer_.readFloats();
    if (glm::any(glm::isnan(values[0] + values[1]))) return {.clearance = 1, .drop = scene::kEyeHeight};
    return {glm::mat3(box.worldFromObject()) * glm::vec3(values[0]) / box.scale, values[0].w * box.scale,
            values[1].x * box.scale};
}

}  // namespace render
