#include "player/works/warm_up.hpp"

#include "player/works/abilities.hpp"

namespace player {

void warmUp(Work& work, double time, bool dive, ShadowMaps& shadows, LayerScratch& scratch) {
    const show::Show& show = work.show();
    const show::Exhibit& exhibit = work.exhibit();
    Frame frame = Frame::of(show);
    frame.time = time;
    frame.size = {60, 36};
    frame.samples = 1;
    frame.quality = kStill;
    frame.camera.eye = exhibit.viewpoint;
    frame.camera.lookAt(exhibit.focus);
    work.follow(frame);

    const core::SpotFrustum frustum(exhibit.box, exhibit.tuning.light);
    if (auto* marched = work.as<MarchedWork>(); marched != nullptr && !show.soloWork())
        ShadowMaps::warmUp(*marched, frustum);

    Scheduler scheduler;
    scheduler.beginFrame(frame, 0, false);
    const show::Hall noHall;
    MeshPass noMeshes(show, noHall);
    gl::Target target({{gl::Format::Bgra8}, {gl::Format::Depth}});
    target.resize(frame.size);
    const SceneTarget scene{.target = target, .view = View::of(frame), .blank = show.soloWork().has_value()};
    const VisibleSet visible(show, frame);
    const LightList lights = shadows.unshadowed({{work.id(), exhibit.tuning.light, frustum, exhibit.spotlight}});
    const core::Progress silent;
    const FrameContext context{frame, visible, lights, noMeshes, scratch, scheduler, silent};
    work.warmUp(scene, context);
    if (auto* field = work.as<FieldWork>(); field != nullptr && dive) field->warmUpDive(scene, context);
    work.forgetSurroundings();
}

}  // namespace player
