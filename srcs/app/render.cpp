#include "app/commands.hpp"
#include "app/progress_bar.hpp"
#include "app/trial.hpp"
#include "gl/context.hpp"
#include "render/renderer.hpp"

namespace app {

int renderPicture(const Options& options) {
    Setting setting(options);
    setting.frame.samples = options.samples;
    const auto verdicts = tryAll(options, setting, render::Cast(setting.gallery, setting.frame).everyone(), true);
    const gl::Context context;
    render::Renderer renderer(setting.gallery, setting.hall);
    for (const auto& [index, verdict] : verdicts) admit(renderer, index, verdict, options.time);

    // The rest of a gallery is still worth its picture, but not a gallery of one.
    const int status = reportFailures(renderer);
    if (status != 0 && setting.gallery.exhibits.size() == 1) return status;

    const base::Image picture = renderer.draw(setting.frame, progressBar()).readImage();
    gl::checkErrors();
    base::saveImage(picture, options.output);
    return status;
}

}  // namespace app
