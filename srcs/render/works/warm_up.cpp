#include "render/works/warm_up.hpp"

namespace render {

void warmUp(Work& work, double time, ShadowMaps& shadows, LayerScratch& scratch) {
    const scene::Gallery& gallery = work.gallery();
    const scene::Exhibit& exhibit = work.exhibit();
    Frame frame = Frame::of(gallery);
    frame.time = time;
    frame.size = {60, 36};
    frame.samples = 1;
    frame.camera.eye = exhibit.viewpoint;
    frame.camera.lookAt(exhibit.focus);
    work.follow(frame);

    const scene::SpotFrustum frustum(exhibit.box, exhibit.tuning.light);
    if (gallery.hasHall()) ShadowMaps::warmUp(work, frustum);

    const scene::Hall noHall;
    MeshPass noMeshes(gallery, noHall);
    gl::Target target({{gl::Format::Bgra8}, {gl::Format::Depth}});
    target.resize(frame.size);
    work.warmUp({.target = target, .view = View::of(frame), .displayColours = true, .blank = !gallery.hasHall()},
                {frame,
                 VisibleSet(gallery, frame),
                 shadows.unshadowed({{work.id(), exhibit.tuning.light, frustum, exhibit.spotlight}}),
                 noMeshes,
                 scratch,
                 {}});
    work.forgetSurroundings();
}

}  // namespace render
