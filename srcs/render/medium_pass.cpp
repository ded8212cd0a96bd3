#include "render/medium_pass.hpp"

#include "render/proxy_box.hpp"

namespace render {

void drawMedium(const Shot& shot, Work& work, const Shadows& shadows, const LightGrid& grid,
                const std::optional<gl::Texture>& panorama, const gl::Shapes& shapes) {
    const scene::Box& box = work.exhibit().box;
    const bool bends = work.kind() == glsl::Kind::Glass;
    shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);
    shot.buffer.lightOnly.copyColourTo(shot.buffer.lightSoFar, bends ? gl::Region{{}, shot.rays} : shot.regionOf(box));

    const gl::Program& program = work.use("box.vert", bends ? "glass.frag" : "volume.frag");
    program.set("uBehind", shot.buffer.lightSoFar[0]).set("uLightGrid", grid.cells());
    if (panorama) program.set("uPanorama", *panorama).set("uPanoramaCentre", box.centre);
    shadows.describeTo(program);
    shot.buffer.drawn.bind();
    drawProxyBox(program, shot, box, shapes);
}

}  // namespace render
