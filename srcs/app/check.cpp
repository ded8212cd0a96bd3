#include <fmt/core.h>

#include "app/commands.hpp"
#include "gl/context.hpp"
#include "render/renderer.hpp"
#include "scene/collection.hpp"
#include "scene/layout.hpp"

namespace app {

int reportFailures(const render::Renderer& renderer) {
    int status = 0;
    for (const render::Work& work : renderer.works()) {
        if (work.status() != render::Status::Failed) continue;
        fmt::print(stderr, "{}\n", work.error());
        status = 1;
    }
    return status;
}

int check(const Options& options) {
    scene::Gallery gallery = scene::collect(options.paths);
    if (options.exhibit) gallery.exhibits = {gallery.exhibits[gallery.indexOf(*options.exhibit)]};
    if (options.solo && gallery.exhibits.size() != 1)
        throw base::UsageError("--solo needs --exhibit NAME, since this gallery has several");
    if (options.solo) {
        scene::isolate(gallery, 0);
    } else {
        scene::arrange(gallery);
    }

    const gl::Context context;
    const scene::Hall noHall;
    render::Renderer renderer(gallery, noHall);
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        renderer.prepare(i);
        if (renderer.work(i).status() == render::Status::Ready) fmt::print("{}: ok\n", gallery.exhibits[i].name);
    }
    gl::checkErrors();
    return reportFailures(renderer);
}

}  // namespace app
