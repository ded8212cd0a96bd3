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

}  // namespace render
