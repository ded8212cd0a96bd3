// The stills that a site shows while it loads, in a link's preview, and where its player cannot run.
#include "gl/driver.hpp"
#include "studio/media/image_file.hpp"
#include "studio/site/site.hpp"

namespace studio {
namespace {

/// From the work's viewpoint, through a lens that the work fills. A canvas is shown by itself.
void frameWork(player::Frame& frame, const show::Exhibit& work, size_t index) {
    frame.size = {640, 400};
    frame.camera.eye = work.viewpoint;
    frame.camera.lookAt(work.box.centre);
    const float half = work.box.scale * std::max(work.box.halfSize.y, work.box.halfSize.x / frame.aspect());
    frame.camera.fov = 2 * glm::degrees(std::atan(1.3F * half / glm::distance(work.viewpoint, work.box.centre)));
    if (!work.kind().flat) return;
    frame.fullscreenCanvas = index;
    frame.size =
        glm::max(glm::min(glm::vec2(frame.size), glm::vec2(400 * work.source.aspect, 640 / work.source.aspect)), 1.F);
}

}  // namespace

void writeSitePictures(const LoadedShow& loaded, const std::map<size_t, Verdict>& verdicts, const AtomicFolder& folder,
                       const core::Progress& progress) {
    constexpr double kTime = 2;  // by which a canvas with a history has something to show
    const show::Show& show = loaded.show;
    player::Renderer renderer(show);
    WorkingSet works(renderer, verdicts, kTime);
    const auto write = [&](const std::string& name, player::Frame frame) {
        frame.time = kTime;
        frame.samples = 2;
        works.require(frame.fullscreenCanvas ? std::set{*frame.fullscreenCanvas}
                                             : player::VisibleSet(show, frame).everyone());
        folder.write(name, encodeImage(renderer.draw(frame).readImage(), name));
        gl::checkErrors();
        for (const player::Work& work : renderer.works().all()) {
            if (work.status() == player::Status::Failed) throw core::Error::worded(work.error());
        }
    };
    player::Frame entrance = loaded.frame;
    entrance.size = {1200, 630};
    write("poster.jpg", entrance);
    for (size_t i = 0; i < show.exhibits.size(); ++i) {
        player::Frame frame = loaded.frame;
        frameWork(frame, show.exhibits[i], i);
        write(fmt::format("works/{}.jpg", i), frame);
        progress("pictures", static_cast<int64_t>(i) + 1, std::ssize(show.exhibits));
    }
}

}  // namespace studio
