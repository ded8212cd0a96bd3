#include "player/works/warm_up.hpp"

namespace player {

void warmUp(Work& work, double time, ShadowMaps& shadows, LayerScratch& scratch) {
    const show::Show& show = work.show();
    const show::Exhibit& exhibit = work.exhibit();
    Frame frame = Frame::of(show);
    frame.time = time;
    frame.size = {60, 36};
    frame.samples = 1;
    frame.camera.eye = exhibit.viewpoint;
    frame.camera.lookAt(exhibit.focus);
    work.follow(frame);

    const core::SpotFrustum frustum(exhibit.box, exhibit.tuning.light);
    if (show.hasHall()) ShadowMaps::warmUp(work, frustum);

    const show::Hall noHall;
    MeshPass noMeshes(show, noHall);
    gl::Target target({{gl::Format::Bgra8}, {gl::Format::Depth}});
    target.resize(frame.size);
    work.warmUp({.target = target, .view = View::of(frame), .displayColours = true, .blank = !show.hasHall()},
                {frame,
                 VisibleSet(show, frame),
                 shadows.unshadowed({{work.id(), exhibit.tuning.light, frustum, exhibit.spotlight}}),
                 noMeshes,
                 scratch,
                 {}});
    work.forgetSurroundings();
}

}  // namespace player
