#include "render/medium_pass.hpp"

#include "render/proxy_box.hpp"

namespace render {
namespace {

void describeBackdrop(const gl::Program& program, const Shot& shot, Backdrop& backdrop) {
    if (shot.overview) {
        backdrop.light.resize(shot.rays);
        backdrop.depth.resize(shot.rays);
        shot.buffer.drawn.copyColourTo(backdrop.light, {{}, shot.rays});
        shot.buffer.drawn.copyDepthTo(backdrop.depth);
    }
    if (!shot.isTile()) backdrop.clipFromWorld = shot.clipFromWorld;
    program.set("uBehind", (shot.isTile() ? backdrop.light : shot.buffer.lightSoFar)[0])
        .set("uBehindDepth", (shot.isTile() ? backdrop.depth : shot.buffer.depthSoFar)[0])
        .set("uBehindFromWorld", backdrop.clipFromWorld);
    if (backdrop.panorama) program.set("uPanorama", *backdrop.panorama);
}

}  // namespace

void drawMedium(const Shot& shot, Work& work, const Shadows& shadows, const LightGrid& grid, Backdrop& backdrop,
                const gl::Shapes& shapes) {
    const scene::Box& box = work.exhibit().box;
    const bool bends = work.kind() == glsl::Kind::Glass;
    shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);
    shot.buffer.drawn.copyColourTo(shot.buffer.lightSoFar, bends ? gl::Region{{}, shot.rays} : shot.regionOf(box));

    const gl::Program& program = work.use("box.vert", bends ? "glass.frag" : "volume.frag");
    if (bends) {
        describeBackdrop(program.set("uPanoramaCentre", box.centre), shot, backdrop);
    } else {
        program.set("uBehind", shot.buffer.lightSoFar[0]);
    }
    program.set("uLightGrid", grid.cells());
    shadows.describeTo(program);
    shot.buffer.drawn.bind();
    drawProxyBox(program, shot, box, shapes);
}

}  // namespace render
